//! Making a review in the background, on a thread of the lowest priority, and telling the table.

use std::sync::Arc;

use container_computer::{Review, review_until};

use super::{is_current, overview};
use crate::screen::Screen;
use crate::service::{Change, Job, Letter, Result, Service, Work};
use crate::table::{Agent, GameId, Status, Time};

/// Lets the table read the result before the review is posted under it.
const DELAY: Time = 15;

pub static REVIEW: Job =
    Job { kind: "review", at_once: 1, run: |service, key| Box::pin(run(service, GameId::from_key(key))) };

pub async fn queue(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    if change.became(Status::Finished) {
        work.schedule(&REVIEW, change.after.id().key(), Some(work.now + DELAY)).await?;
    }
    Ok(())
}

async fn run(service: &Service, id: GameId) -> Result<()> {
    let worker = service.workers.reviews.take().await;
    let finished = service.table(id).await?.filter(|table| table.info().status == Status::Finished);
    // Nobody is shown a computer's decisions.
    let in_person =
        finished.iter().flat_map(|table| table.log()).filter(|it| matches!(it.by, Agent::Person | Agent::Order));
    let seats = in_person.map(|entry| entry.played.seat).collect();
    let record = finished.and_then(|table| table.record()?.ok());
    let stored = service.store.review(id).await?;
    let Some(record) = record.filter(|_| !stored.as_ref().is_some_and(is_current)) else {
        return service.reschedule(&REVIEW, id.key(), None).await;
    };
    // If the bot stops, this is dropped, and the thread gives up.
    let wanted = Arc::new(());
    let watch = Arc::downgrade(&wanted);
    let review = worker.run(move || review_until(&record, seats, &|| watch.strong_count() == 0)).await?;
    let Ok(Some(review)) = review else { return service.reschedule(&REVIEW, id.key(), None).await };
    tracing::debug!(game = id.0, "a review has been worked out");
    service.until_stored("storing a review", || publish(service, id, &review, stored.is_none())).await
}

/// The table is told only of a game's first review.
async fn publish(service: &Service, id: GameId, review: &Review, is_first: bool) -> Result<()> {
    let mut work = service.begin().await?;
    work.schedule(&REVIEW, id.key(), None).await?;
    // Loaded again, since a player may have been erased meanwhile.
    if let Some(table) = work.table(id).await? {
        let info = table.info();
        work.tx.save_review(id, review).await?;
        if is_first && !info.cut_off && !info.people().is_empty() {
            let reads = |user| table.calendar().person(user).text_boards;
            let screen = overview::screen(&table, review, info.settings.lang, info.users(info.people()).all(reads));
            work.send(Some(id), &Letter::new(info.address(), Screen { silent: true, ..screen })).await?;
        }
    }
    work.commit().await
}
