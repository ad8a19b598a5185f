//! Archives a game's thread once the game is over or has left, and nobody has written there for a day. A server may
//! have only so many active threads.

use crate::commands::Feature;
use crate::service::{Change, Fault, Job, Result, Service, Work};
use crate::store::Search;
use crate::table::{ChannelId, DAY, HOUR, Time};

const QUIET: Time = DAY;
const RETRY: Time = HOUR;

/// Its key is a thread.
static ARCHIVE: Job =
    Job { kind: "archive", at_once: 1, run: |service, key| Box::pin(archive(service, ChannelId(key.cast_unsigned()))) };

pub const FEATURE: Feature =
    Feature { jobs: &[&ARCHIVE], listener: Some(|work, change, _| Box::pin(plan(work, change))), ..Feature::NONE };

/// Any change to a game that is over may post, which reopens its thread.
async fn plan(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let info = change.after.info();
    let left = change.before.map(|before| before.info().home).filter(|&old| old != info.home);
    let over = Some(info.home).filter(|_| !info.status.is_active());
    for home in [left, over].into_iter().flatten().filter(|home| home.has_own_thread()) {
        work.schedule(&ARCHIVE, home.channel.0.cast_signed(), Some(work.now + QUIET)).await?;
    }
    Ok(())
}

async fn archive(service: &Service, thread: ChannelId) -> Result<()> {
    let now = service.clock.now();
    let games = service.tables(Search::Channel(thread)).await?;
    let next = if games.iter().any(|table| table.info().status.is_active()) {
        Some(now + QUIET)
    } else {
        match archive_if_quiet(service, thread, now).await {
            Ok(next) => next,
            Err(Fault::Transient(_)) => Some(now + RETRY),
            // It is gone, locked, or hidden from the bot.
            Err(_) => None,
        }
    };
    service.reschedule(&ARCHIVE, thread.0.cast_signed(), next).await
}

/// Returns when to look again, if it is not quiet yet.
async fn archive_if_quiet(service: &Service, thread: ChannelId, now: Time) -> Result<Option<Time>, Fault> {
    let quiet_at = service.platform.last_written(thread).await?.map(|at| at + QUIET).filter(|&at| at > now);
    if quiet_at.is_none() {
        service.platform.archive_thread(thread).await?;
    }
    Ok(quiet_at)
}
