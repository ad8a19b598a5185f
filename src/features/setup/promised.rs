//! A last look at a promised table, whose people and channel may have gone while it waited.

use crate::community::Opening;
use crate::service::{ASK_AGAIN_AFTER, Absence, Absentee, Job, Loss, Result, Service};

/// Says whether the table can open as it was promised. If not, it has been mended, called off or put off, and `job`
/// is to look at the channel again.
pub async fn still_stands(service: &Service, job: &Job, opening: &Opening) -> Result<bool> {
    // A league's table waits for its league to be moved.
    if opening.fixture.is_none() && service.is_deleted(opening.channel).await {
        return service.channel_deleted(opening.guild, opening.channel).await.map(|()| false);
    }
    let Ok(mut absent) = service.roll_call(opening.place(), &opening.users()).await else {
        let later = service.clock.now() + ASK_AGAIN_AFTER;
        return service.reschedule(job, opening.channel.0.cast_signed(), Some(later)).await.map(|()| false);
    };
    if let Some(at) = opening.fixture
        && let Some(season) = service.store.season(at.league).await?
    {
        let players = season.players();
        let mut dropped = opening.users();
        dropped.retain(|user| !players.contains(user) && absent.iter().all(|it| it.user != *user));
        absent.extend(dropped.into_iter().map(|user| Absentee { user, why: Absence::Gone }));
    }
    if absent.is_empty() {
        return Ok(true);
    }
    let mut work = service.begin().await?;
    work.lose(Loss::Players(opening, &absent)).await?;
    work.commit().await?;
    let called_off = opening.fixture.is_none() || absent.len() == opening.users().len();
    if let Some(post) = opening.message.filter(|_| called_off) {
        // If this fails, all that is left is a post without a thread.
        drop(service.platform.delete(opening.channel, post).await);
    }
    Ok(false)
}
