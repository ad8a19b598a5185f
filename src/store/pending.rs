//! Commands that wait for their caller to pick a game.

use serde_json::{Map, Value};
use sqlx::{query, query_scalar};

use super::shapes::{from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::{EventId, Time, UserId};

/// A command's path, such as `buy factory`, and its options.
pub type Pending = (String, Map<String, Value>);

impl Store {
    pub async fn pending_command(&self, id: EventId, user: UserId) -> Result<Option<Pending>> {
        let select = query_scalar!("SELECT command FROM pending WHERE id = ? AND user = ?", id, user);
        let Some(json) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        let what = "a pending command";
        from_json(what, &json).or_else(|error| from_first_release(&from_json(what, &json)?).ok_or(error)).map(Some)
    }
}

impl Tx {
    pub async fn keep_command(&mut self, id: EventId, user: UserId, command: &Pending, now: Time) -> Result<()> {
        let json = to_json(command)?;
        query!("INSERT OR IGNORE INTO pending VALUES (?, ?, ?, ?)", id, user, json, now).execute(&mut *self.0).await?;
        Ok(())
    }
}

/// That release stored `"board"`, `{"vote": OPTIONS}`, `{"play": {"sail": OPTIONS}}` or `{"play": {"plain": MOVE}}`.
fn from_first_release(json: &Value) -> Option<Pending> {
    let json = json.get("play").unwrap_or(json);
    let (name, options) = match json["plain"]["do"].as_str().or(json.as_str()) {
        Some(name) => (name, Map::new()),
        None => json.as_object()?.iter().find_map(|(name, options)| Some((&**name, options.as_object()?.clone())))?,
    };
    let path = match name {
        "join" | "leave" | "start" | "computer" | "export" | "vote" | "resign" | "end" | "move" => {
            format!("game {name}")
        }
        "bid_cash" | "bid_containers" | "restock" | "seize" | "deposit" => format!("bank {}", name.replace('_', "-")),
        "take_loan" | "repay_loan" => format!("loan {}", name.trim_end_matches("_loan")),
        "accept" | "buy_out" => format!("delivery {}", name.replace('_', "")),
        "end_turn" => "end".to_owned(),
        _ => name.replace('_', " "),
    };
    Some((path, options))
}
