//! A move in a game's log.

use container_rules::Played;
use serde::{Deserialize, Serialize};

use crate::table::{self, Time};

#[derive(Serialize, Deserialize)]
pub struct Entry {
    #[serde(rename = "move")]
    played: Played,
    #[serde(with = "Agent")]
    by: table::Agent,
    at: Time,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    joined: bool,
}

impl From<table::Entry> for Entry {
    fn from(it: table::Entry) -> Self {
        Self { played: it.played, by: it.by, at: it.at, joined: it.joined }
    }
}

impl From<Entry> for table::Entry {
    fn from(it: Entry) -> Self {
        Self { played: it.played, by: it.by, at: it.at, joined: it.joined }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "table::Agent", rename_all = "snake_case")]
enum Agent {
    Person,
    Order,
    StandIn,
    Timer,
    Computer,
}
