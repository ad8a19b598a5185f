//! The operator's tools. All of them work while the bot runs, and none changes its database.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::Settings;
use crate::service::Clock;
use crate::store::Store;
use crate::table::GameId;

pub async fn games(settings: &Settings, json: bool, out: &mut impl Write) -> Result<()> {
    let games = Store::inspect(settings.database()).await?.listings().await?;
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&games)?)?);
    }
    writeln!(out, "{:>6}  {:<9}  {:<20}  {:<20}  name", "id", "status", "channel", "last change")?;
    for game in games {
        let changed = jiff::Timestamp::from_second(game.updated_at).unwrap_or_default().to_string();
        writeln!(out, "{:>6}  {:<9}  {:<20}  {changed:<20}  {}", game.id, game.status, game.channel, game.name)?;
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

/// Says whether all is well. It does not contact Discord.
pub async fn doctor(settings: &Settings, out: &mut impl Write) -> Result<bool> {
    let mut problems = Vec::new();
    writeln!(out, "ok: the settings can be read")?;
    match (settings.token(), &settings.token) {
        (Ok(_), _) => writeln!(out, "ok: a token is set; only `run` can tell whether Discord accepts it")?,
        (Err(_), None) => writeln!(out, "note: no token is set; `run` needs DISCORD_TOKEN")?,
        (Err(error), Some(_)) => problems.push(error.to_string()),
    }
    let store = Store::inspect(settings.database()).await?;
    if std::fs::metadata(settings.database())?.permissions().readonly() {
        problems.push(format!("{} is read-only", settings.database().display()));
    }
    // The check itself may trip over the damage.
    match store.damage().await.unwrap_or_else(|error| vec![error.to_string()]).first() {
        Some(damage) => {
            problems.push(format!("the database is damaged, so restore a backup: {}", damage.replace('\n', " ")));
        }
        None => {
            writeln!(out, "ok: the database is sound")?;
            problems.extend(check_games(&store, out).await?);
        }
    }
    problems.iter().try_for_each(|problem| writeln!(out, "problem: {problem}"))?;
    Ok(problems.is_empty())
}

/// Replays every game, and returns what is wrong with any.
async fn check_games(store: &Store, out: &mut impl Write) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let (games, now, mut sound) = (store.listings().await?, Clock::default().now(), 0);
    for game in &games {
        match store.game(game.id, now).await {
            Ok(table) => {
                sound += 1;
                if table.is_some_and(|table| table.info().homeless && table.info().status.is_active()) {
                    writeln!(out, "note: game {} cannot post in its channel; a player can run /game move", game.id)?;
                }
            }
            Err(error) => problems.push(format!("{error:#}")),
        }
    }
    writeln!(out, "{}: {sound} of {} games replay", if sound == games.len() { "ok" } else { "note" }, games.len())?;
    let census = store.census().await?;
    writeln!(out, "note: {} messages wait to be sent; {} channels refuse them", census.letters, census.parked)?;
    Ok(problems)
}
