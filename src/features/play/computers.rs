//! Has computer players make the moves that they owe. Each debt is a job, so they resume after a restart.

use std::time::Duration;

use container_computer::{Level, choose};
use container_rules::{Move, Phase, Seat};
use tokio::time::{Instant, sleep_until};

use crate::commands::Feature;
use crate::service::{Change, Error, Job, Result, Service, Work};
use crate::table::{GameId, Table, fallback_move};

/// A search takes at most this long, and each of its sealed bids is made to, so that speed tells nothing.
/// The other levels decide in far less than the network's jitter.
const SEARCHED_BID_TIME: Duration = Duration::from_secs(1);

/// Two queues, so that a move that takes no time never waits for a search.
static QUICK: Job =
    Job { kind: "computer", at_once: 4, run: |service, key| Box::pin(play(service, &QUICK, GameId::from_key(key))) };
static SEARCH: Job =
    Job { kind: "search", at_once: 64, run: |service, key| Box::pin(play(service, &SEARCH, GameId::from_key(key))) };

pub const FEATURE: Feature = Feature {
    jobs: &[&QUICK, &SEARCH],
    listener: Some(|work, change, _| Box::pin(queue(work, change))),
    ..Feature::NONE
};

fn job_for(table: &Table) -> Option<&'static Job> {
    table.computer_to_move().map(|(_, level)| if level.searches() { &SEARCH } else { &QUICK })
}

async fn queue(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    for (job, due) in [(change.before.and_then(job_for), None), (job_for(change.after), Some(work.now))] {
        if let Some(job) = job {
            work.schedule(job, change.after.id().key(), due).await?;
        }
    }
    Ok(())
}

async fn play(service: &Service, job: &Job, id: GameId) -> Result<()> {
    let searches = job.kind == SEARCH.kind;
    let worker = if searches { &service.workers.search } else { &service.workers.quick }.take().await;
    let table = service.table(id).await?.filter(|table| job_for(table).is_some_and(|it| it.kind == job.kind));
    let Some((table, (seat, level))) = table.and_then(|table| table.computer_to_move().map(|mover| (table, mover)))
    else {
        drop(worker);
        // Nothing is owed in this queue. Saving the game puts any debt into the right one.
        let mut work = service.begin().await?;
        work.schedule(job, id.key(), None).await?;
        work.update(id, |table| job_for(table).is_some()).await?;
        return work.commit().await;
    };
    let step = table.info().step;
    let started = Instant::now();
    let fallback = table.private(seat).and_then(|me| fallback_move(me.view));
    let sealed = table.public().game.is_some_and(|game| matches!(game.board.phase, Phase::Bidding { .. }));
    let chosen = worker.run(move || decide(table, seat, level)).await.ok().flatten();
    let no_move = || Error::Internal(format!("a computer found no legal move in game {id}"));
    if chosen.is_none() {
        service.failed("choosing a computer's move, so it plays a harmless one", &no_move());
    }
    let moves = chosen.or(fallback.map(|action| vec![action])).ok_or_else(no_move)?;
    if sealed && searches {
        sleep_until(started + SEARCHED_BID_TIME).await;
    }
    // If the table has moved on meanwhile, the job is still due, and chooses again.
    service.update(id, |table| table.computer_moves(seat, step, &moves).is_ok()).await.map(drop)
}

/// A move together with the loans before it, so that a secret loan takes no time of its own.
fn decide(mut table: Table, seat: Seat, level: Level) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while moves.last().is_none_or(|&last| last == Move::TakeLoan) {
        let me = table.private(seat)?;
        let action = choose(level, me.view, me.table.history, table.computer_seed(seat));
        table.computer_moves(seat, table.info().step, &[action]).ok()?;
        moves.push(action);
    }
    Some(moves)
}
