//! Commands that wait for their caller to pick a game.

use serde_json::{Map, Value, json};
use sqlx::{query, query_scalar};

use super::{Error, Result, Store, Tx};
use crate::table::{EventId, Time, UserId};

/// A command's path, such as `buy factory`, and its options.
pub type Pending = (String, Map<String, Value>);

impl Store {
    pub async fn pending_command(&self, id: EventId, user: UserId) -> Result<Option<Pending>> {
        let select = query_scalar("SELECT command FROM pending WHERE id = ? AND user = ?").bind(id).bind(user);
        let stored: Option<String> = select.fetch_optional(&self.readers).await?;
        let read = |text: String| {
            let json: Value = serde_json::from_str(&text).ok()?;
            serde_json::from_value(json.clone()).ok().or_else(|| from_first_release(&json))
        };
        stored
            .map(|text| read(text).ok_or_else(|| Error::Corrupt("a pending command cannot be read".into())))
            .transpose()
    }
}

impl Tx {
    pub async fn keep_command(
        &mut self,
        id: EventId,
        user: UserId,
        (path, options): &Pending,
        now: Time,
    ) -> Result<()> {
        let insert = query("INSERT OR IGNORE INTO pending VALUES (?, ?, ?, ?)").bind(id).bind(user);
        insert.bind(json!([path, options]).to_string()).bind(now).execute(&mut *self.0).await?;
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
