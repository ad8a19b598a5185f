//! A voided game loses its points, and the league is shown its table without them.

use super::{rounds, screens};
use crate::commands::Feature;
use crate::community::Stage;
use crate::language::t;
use crate::language::text::escape;
use crate::service::{Change, Job, Result, Service, Work};
use crate::table::GameId;

pub const FEATURE: Feature =
    Feature { jobs: &[&ANNOUNCE], listener: Some(|work, change, _| Box::pin(hear(work, change))), ..Feature::NONE };

/// A job, because who can see a channel may have to be asked of Discord. Its key is the game.
static ANNOUNCE: Job =
    Job { kind: "correction", at_once: 1, run: |service, key| Box::pin(announce(service, GameId::from_key(key))) };

async fn hear(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let game = change.after.id();
    if change.voided() && work.tx.void_league_game(game).await? {
        work.schedule(&ANNOUNCE, game.key(), Some(work.now)).await?;
    }
    Ok(())
}

async fn announce(service: &Service, game: GameId) -> Result<()> {
    let done = || service.reschedule(&ANNOUNCE, game.key(), None);
    let Some(table) = service.table(game).await? else { return done().await };
    let Some(id) = table.info().league else { return done().await };
    let Some(league) = service.store.league(id).await? else { return done().await };
    let results = rounds::results_channel(service, &league).await?;
    let mut work = service.begin().await?;
    if let Some(season) = work.tx.season(id).await? {
        let why = t!(league.settings.lang, "league-corrected", game = escape(&table.info().name));
        // The channel for results has heard of a league only once it has a champion.
        let (screen, results) = match season.league.stage {
            Stage::Ended => (screens::champion(&season), results),
            _ => (screens::public_standings(&season), None),
        };
        rounds::announce(&mut work, &season.league, screen.with_outcome(why), results).await?;
    }
    work.schedule(&ANNOUNCE, game.key(), None).await?;
    work.commit().await
}
