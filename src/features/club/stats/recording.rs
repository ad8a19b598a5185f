//! Keeps the results of scored games, and with them the ratings.

use crate::service::{Change, Job, Result, Service, Work};
use crate::table::{GuildId, Status};

/// Few enough that a move never waits long for the database.
const GAMES_AT_ONCE: u32 = 10;

/// Replays the games that the first release scored, for what it did not keep. Its key is a server.
pub static DETAIL: Job =
    Job { kind: "details", at_once: 1, run: |service, key| Box::pin(detail(service, GuildId(key.cast_unsigned()))) };

pub async fn record(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    if change.became(Status::Finished) {
        work.tx.record_results(change.after).await?;
    }
    if change.voided() {
        work.tx.void_results(change.after.info().home.guild, change.after.id()).await?;
    }
    Ok(())
}

async fn detail(service: &Service, guild: GuildId) -> Result<()> {
    let games = service.store.undetailed_games(guild, GAMES_AT_ONCE).await?;
    let tables = service.load_all(games.clone()).await?;
    let mut work = service.begin().await?;
    for &game in &games {
        work.tx.detail_results(game, tables.iter().find(|table| table.id() == game)).await?;
    }
    if games.is_empty() {
        // For the graphs. The ratings themselves stay as they are.
        work.tx.fill_graphs(guild).await?;
    }
    work.schedule(&DETAIL, guild.0.cast_signed(), (!games.is_empty()).then_some(work.now)).await?;
    work.commit().await
}
