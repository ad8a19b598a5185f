//! What a league's buttons stand for.

use container_rules::{DomesticSale, Edition, Length};
use strum::IntoStaticStr;

use crate::screen::actions;
use crate::screen::code::variants;
use crate::table::{LeagueId, Pace};

actions! {
    /// Unless `sure`, what cannot be undone is asked back.
    "league" Ask { league: LeagueId, verb: Verb, sure: bool }
    "standings" ShowStandings { league: LeagueId, page: u32 }
    "lnew" NewLeague {}
    /// A league that is being set up.
    "ldraft" Draft { rounds: u8, seats: u8, pace: Pace, length: Length, edition: Edition, sale: DomesticSale }
    "lname" NameDraft { draft: Draft }
    /// The form that holds its name.
    "lcreate" Create { draft: Draft }
}

/// What someone can do about a league that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Verb {
    Join,
    Leave,
    Start,
    Show,
    End,
}

variants!(Verb { "j" Join, "l" Leave, "s" Start, "v" Show, "e" End });
