//! `games`, `export` and `backup`. All of them work while the bot runs, and none changes its database.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::Settings;
use crate::service::Clock;
use crate::store::{self, Listing, Store};
use crate::table::{GameId, Table};

/// A game that cannot be read is listed all the same, without its players.
async fn describe(store: &Store, game: &Listing) -> Result<Value> {
    let mut json = serde_json::to_value(game)?;
    let table = match store.game(game.id, Clock::default().now()).await {
        Err(store::Error::Corrupt(_)) => None,
        loaded => loaded?,
    };
    json["rated"] = table.as_ref().is_some_and(|table| table.info().is_rated()).into();
    json["league"] = Value::Null;
    if let Some(league) = table.as_ref().and_then(|table| table.info().league) {
        json["league"] = store.league(league).await?.map(|league| league.name).into();
    }
    json["players"] = table.as_ref().map(players).unwrap_or_default().into();
    Ok(json)
}

fn players(table: &Table) -> Vec<Value> {
    let info = table.info();
    let outcome = table.public().game.and_then(|game| game.outcome);
    let player = |seat| {
        let chair = info.chair(seat);
        let mut json = json!({"name": chair.name, "user": chair.user().map(|user| user.to_string())});
        if let Some(outcome) = outcome {
            json["score"] = outcome.scores[seat].total.into();
            json["place"] = outcome.places[seat].into();
        }
        json
    };
    info.seats().iter().map(player).collect()
}

pub async fn games(settings: &Settings, json: bool, out: &mut impl Write) -> Result<()> {
    let store = Store::inspect(settings.database()).await?;
    let games = store.listings().await?;
    if json {
        write!(out, "[")?;
        for (index, game) in games.iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, describe(&store, game).await?)?;
        }
        return Ok(writeln!(out, "]")?);
    }
    writeln!(out, "{:>6}  {:<9}  {:<20}  {:<20}  name", "id", "status", "channel", "last change")?;
    for game in games {
        let changed = jiff::Timestamp::from_second(game.updated_at).unwrap_or_default().to_string();
        let status = if game.void { "voided" } else { &game.status };
        writeln!(out, "{:>6}  {status:<9}  {:<20}  {changed:<20}  {}", game.id, game.channel, game.name)?;
    }
    Ok(())
}

pub async fn export(settings: &Settings, id: u64, out: &mut impl Write) -> Result<()> {
    let table = Store::inspect(settings.database()).await?.game(GameId(id), Clock::default().now()).await?;
    let table = table.with_context(|| format!("there is no game {id}; `container-bot games` lists them"))?;
    let record = table.record().with_context(|| format!("game {id} has not started, so it has no record"))??;
    Ok(write!(out, "{}", record.to_json())?)
}

pub async fn backup(settings: &Settings, file: &Path, out: &mut impl Write) -> Result<()> {
    Store::inspect(settings.database()).await?.backup(file).await?;
    Ok(writeln!(out, "copied {} to {}", settings.database().display(), file.display())?)
}
