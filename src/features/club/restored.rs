//! What a restore does to queues and leagues.

use super::league::rounds::update_post;
use super::queue::line;
use crate::community::Stage;
use crate::language::t;
use crate::language::text::escape;
use crate::screen::Screen;
use crate::service::{Letter, Result, Work};
use crate::table::Address;

/// Whoever was in a queue may since have left it or been seated, so they are asked to join again. A league goes on from
/// where it was, and its channel is told.
pub async fn mend(work: &mut Work<'_>) -> Result<()> {
    for (guild, _) in work.service.store.guilds().await? {
        for waiting in work.tx.queue(guild).await? {
            line::remove(work, waiting.user, Some(guild)).await?;
            work.tell(waiting.user, waiting.settings.lang, |lang| t!(lang, "restored-queue")).await?;
        }
        for league in work.tx.leagues(guild).await?.iter().filter(|league| league.stage != Stage::Ended) {
            let text = t!(league.settings.lang, "restored-league", name = escape(&league.name));
            let screen = Screen { silent: true, ..Screen::new(text) };
            work.send(None, &Letter::new(Address::Channel(league.channel), screen)).await?;
            update_post(work, league.id).await?;
        }
    }
    Ok(())
}
