//! Making a review in the background, on a thread of the lowest priority, and telling the table.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use container_computer::{REVIEW_WORK, Review, review_until};
use container_rules::Record;

use super::overview;
use crate::screen::Screen;
use crate::service::{Change, Job, Letter, Result, Service, Work};
use crate::table::{GameId, Status, Time};

/// Lets the table read the result before the review is posted under it.
const DELAY: Time = 15;
/// Of processor time: what the first attempt may take, and both together.
const FIRST_ATTEMPT: Duration = Duration::from_secs(26);
const BOTH_ATTEMPTS: Duration = Duration::from_secs(29);
/// After this long the first attempt's pace shows whether it will be done in time.
const TRIAL: Duration = Duration::from_secs(3);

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
    let record = finished.and_then(|table| table.record()?.ok());
    let is_reviewed = service.store.review(id).await?.is_some();
    let Some(record) = record.filter(|_| !is_reviewed) else {
        return service.reschedule(&REVIEW, id.key(), None).await;
    };
    // If the bot stops, this is dropped, and the thread gives up.
    let wanted = Arc::new(());
    let watch = Arc::downgrade(&wanted);
    let review = worker.run(move || within_budget(&record, &processor_clock(), &|| watch.strong_count() == 0)).await?;
    tracing::debug!(game = id.0, "a review has been worked out");
    service.until_stored("storing a review", || publish(service, id, &review)).await
}

async fn publish(service: &Service, id: GameId, review: &Review) -> Result<()> {
    let mut work = service.begin().await?;
    work.schedule(&REVIEW, id.key(), None).await?;
    // Loaded again, since a player may have been erased meanwhile.
    if let Some(table) = work.table(id).await? {
        let info = table.info();
        work.tx.save_review(id, review).await?;
        if !info.cut_off && !info.people().is_empty() {
            let reads = |user| table.calendar().person(user).text_boards;
            let screen = overview::screen(&table, review, info.settings.lang, info.users(info.people()).all(reads));
            work.send(Some(id), &Letter::new(info.address(), Screen { silent: true, ..screen })).await?;
        }
    }
    work.commit().await
}

/// The full review if this machine can make it in time, and else one with fewer playouts. It is empty if even that
/// takes too long.
fn within_budget(record: &Record, spent: &dyn Fn() -> Duration, cancelled: &dyn Fn() -> bool) -> Review {
    let moves = Cell::new(0.0);
    let tried = Cell::new(false);
    let projected = || spent().mul_f64(record.moves.len() as f64 / f64::max(moves.get(), 1.0));
    let too_slow = || {
        moves.set(moves.get() + 1.0);
        let spent = spent();
        cancelled() || spent > FIRST_ATTEMPT || (spent > TRIAL && !tried.replace(true) && projected() > FIRST_ATTEMPT)
    };
    let again = || {
        let share = BOTH_ATTEMPTS.saturating_sub(spent()).div_duration_f64(2 * projected()).min(1.0);
        review_until(record, (f64::from(REVIEW_WORK) * share) as u32, &|| cancelled() || spent() > BOTH_ATTEMPTS)
            .ok()?
    };
    review_until(record, REVIEW_WORK, &too_slow).ok().flatten().or_else(again).unwrap_or_default()
}

/// The calling thread's processor time from now on or, where Linux does not tell it, the wall's, which is never less.
fn processor_clock() -> impl Fn() -> Duration {
    let read = || {
        let counters = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        counters.split(' ').next()?.parse().ok().filter(|&nanos| nanos > 0).map(Duration::from_nanos)
    };
    let before = read().unwrap_or_default();
    let started = Instant::now();
    move || read().map_or_else(|| started.elapsed(), |now| now.saturating_sub(before))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The review of a few turns on a machine whose clock moves by `tick` at each reading, and the time it took.
    fn on_a_machine(tick: Duration) -> (Review, Duration) {
        let mut record = Record::parse(include_str!("../../../../assets/learn/game.json")).unwrap();
        record.moves.truncate(12);
        let now = Cell::new(Duration::ZERO);
        (within_budget(&record, &|| now.replace(now.get() + tick), &|| false), now.get())
    }

    #[test]
    fn a_slow_machine_stops_at_the_budget_and_a_fast_one_judges_every_turn() {
        let (review, _) = on_a_machine(Duration::from_millis(1));
        assert_eq!(review.chances.len(), 5);
        let (review, took) = on_a_machine(Duration::from_secs(3));
        assert!(review == Review::default(), "{took:?}");
        assert!(took <= BOTH_ATTEMPTS + Duration::from_secs(6), "{took:?}");
    }
}
