//! The one path of every change: load, decide, commit. It also wakes timers and computer players.

mod clock;
mod delivery;
mod desk;
mod mail;
mod metrics;
mod painter;
mod thinkers;
mod throttle;
mod timers;
mod upkeep;
mod work;

use std::sync::atomic::AtomicI64;

use anyhow::Result;
use tokio::sync::{Notify, watch};

pub use clock::Clock;
pub use desk::{Caller, Command, GameCommand, Incoming, NewGame, Platform, Preferences, Proposal, Reply, Venue};
pub use mail::Letter;
pub use metrics::Metrics;
pub use painter::Urgency;
pub use upkeep::Backups;

use crate::store::{Search, Store, is_database_error};
use crate::table::{GameId, Table};

/// Bounds on what people and computers may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// For one person; 0 is no limit.
    pub commands_per_second: u32,
    /// Lobbies and running games.
    pub games_per_person: u32,
    pub games_per_server: u32,
    /// Computer players that think at once.
    pub thinkers: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { commands_per_second: 10, games_per_person: 50, games_per_server: 20_000, thinkers: 1 }
    }
}

pub struct Service {
    pub store: Store,
    pub clock: Clock,
    pub metrics: Metrics,
    /// Rung when the outbox has something new.
    pub mail_bell: Notify,
    limits: Limits,
    throttle: throttle::Throttle,
    /// Whether players can reach the bot. Timers and computers wait for it, and time without it is downtime.
    online: watch::Sender<bool>,
    timer_bell: Notify,
    /// When the timers will next look by themselves.
    next_wake: AtomicI64,
    thinker_bell: Notify,
    painter: painter::Painter,
}

impl Service {
    pub fn new(store: Store, clock: Clock, limits: Limits) -> Service {
        Service {
            store,
            clock,
            metrics: Metrics::default(),
            mail_bell: Notify::new(),
            limits,
            throttle: throttle::Throttle::new(limits.commands_per_second),
            online: watch::Sender::new(false),
            timer_bell: Notify::new(),
            next_wake: AtomicI64::new(i64::MAX),
            thinker_bell: Notify::new(),
            painter: painter::Painter::default(),
        }
    }

    pub fn set_online(&self, online: bool) {
        self.online.send_if_modified(|state| std::mem::replace(state, online) != online);
    }

    pub fn is_online(&self) -> bool {
        *self.online.borrow()
    }

    async fn until_online(&self, wanted: bool) {
        // The sender lives in `self`, so the channel cannot close.
        let _ = self.online.subscribe().wait_for(|&online| online == wanted).await;
    }

    async fn table(&self, id: GameId) -> Result<Option<Table>> {
        self.store.game(id, self.clock.now()).await
    }

    async fn tables(&self, search: Search) -> Result<Vec<Table>> {
        self.load_all(self.store.find(search).await?).await
    }

    /// One game that cannot be read hides none of the others.
    async fn load_all(&self, ids: Vec<GameId>) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for id in ids {
            match self.table(id).await {
                Ok(table) => tables.extend(table),
                Err(error) if is_database_error(&error) => return Err(error),
                Err(error) => self.failed("reading a game", &error),
            }
        }
        Ok(tables)
    }

    /// Logs and counts an internal failure.
    pub fn failed(&self, doing: &str, error: &anyhow::Error) {
        self.metrics.failures.count();
        tracing::error!(doing, error = format!("{error:#}"), "something failed");
    }
}

/// Turns a panic into an error, so that it ends one piece of work and nothing else.
///
/// The work is boxed: it holds whole tables, and unoptimized code copies a future onto the stack at each level.
pub fn guarded<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    use futures_util::FutureExt;
    let caught = std::panic::AssertUnwindSafe(Box::pin(work)).catch_unwind();
    caught.map(|outcome| outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("a handler panicked"))))
}
