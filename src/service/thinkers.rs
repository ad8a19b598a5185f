//! Has computer players make the moves that they owe. The debt is a row, so they resume after a restart.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::timers::PAUSE_AFTER_FAILURE;
use super::{Service, guarded};
use crate::computer::{Level, choose};
use crate::rules::{Move, Phase, Seat};
use crate::store::Search;
use crate::table::{GameId, Table, fallback_move};

/// A search takes at most this long, and each of its sealed bids is made to, so that speed tells nothing.
/// The other levels decide in far less than the network's jitter.
const SEARCHED_BID_TIME: Duration = Duration::from_secs(1);

impl Service {
    /// Never returns.
    pub async fn run_computers(self: Arc<Self>) {
        let slots = Arc::new(Semaphore::new(self.limits.thinkers));
        let (mut busy, mut tasks) = (HashSet::new(), JoinSet::new());
        loop {
            self.until_online(true).await;
            match self.store.find(Search::Thinking).await {
                Ok(games) => {
                    for id in games.into_iter().filter(|&id| busy.insert(id)) {
                        tasks.spawn(self.clone().play_on(id, slots.clone()));
                    }
                }
                Err(error) => {
                    self.failed("finding computers' moves", &error);
                    sleep(PAUSE_AFTER_FAILURE).await;
                    continue;
                }
            }
            tokio::select! {
                () = self.thinker_bell.notified() => {}
                Some(Ok(id)) = tasks.join_next() => drop(busy.remove(&id)),
            }
        }
    }

    /// Makes moves in one game until it waits for a person.
    async fn play_on(self: Arc<Self>, id: GameId, slots: Arc<Semaphore>) -> GameId {
        let moves = async {
            while self.think(id, &slots).await? {}
            Ok(())
        };
        if let Err(error) = guarded(moves).await
            && self.set_aside(id, &error).await.is_err()
        {
            sleep(PAUSE_AFTER_FAILURE).await;
        }
        id
    }

    /// Says whether a computer owed a move.
    async fn think(&self, id: GameId, slots: &Semaphore) -> Result<bool> {
        let slot = slots.acquire().await?;
        let Some(table) = self.table(id).await? else { return Ok(false) };
        let Some((seat, level)) = table.thinker() else { return Ok(false) };
        let me = table.private(seat).context("the game has not started")?;
        let (step, fallback) = (table.info().step, fallback_move(me.view));
        let sealed = matches!(me.view.board.phase, Phase::Bidding { .. });
        let started = Instant::now();
        let chosen = tokio::task::spawn_blocking(move || decide(&table, seat, level)).await.ok().flatten();
        drop(slot);
        if chosen.is_none() {
            self.failed("thinking", &anyhow::anyhow!("a computer found no legal move in game {id}, and plays it safe"));
        }
        let moves = chosen.or(fallback.map(|action| vec![action])).context("a computer has no move")?;
        if sealed && level == Level::Hard {
            sleep_until(started + SEARCHED_BID_TIME).await;
        }
        // If the table has moved on meanwhile, the next round of the loop thinks again.
        self.update(id, |table| table.computer_moves(seat, step, &moves).is_ok()).await?;
        Ok(true)
    }
}

/// A move together with the loans before it, so that a secret loan takes no time of its own.
fn decide(table: &Table, seat: Seat, level: Level) -> Option<Vec<Move>> {
    let (mut table, mut moves) = (table.clone(), Vec::new());
    while moves.last().is_none_or(|&last| last == Move::TakeLoan) {
        let me = table.private(seat)?;
        let action = choose(level, me.view, me.table.history, table.thinking_seed(seat));
        table.computer_moves(seat, table.info().step, &[action]).ok()?;
        moves.push(action);
    }
    Some(moves)
}
