//! Wakes games whose time has come, and keeps the record of when the bot was up.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;

use super::{Service, guarded};
use crate::store::{Search, is_database_error};
use crate::table::{GameId, HOUR, MINUTE, Time};

/// After a crash, up to this much time before it is counted as downtime too.
const HEARTBEAT: Time = MINUTE;
/// How long a game that fails is left alone.
const QUARANTINE: Time = HOUR;
pub(super) const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

impl Service {
    /// Never returns.
    pub async fn keep_time(&self) {
        loop {
            self.until_online(true).await;
            let mut last_beat = None;
            while self.is_online() {
                match self.wake_games(&mut last_beat).await {
                    Ok(next) => tokio::select! {
                        () = self.clock.sleep_until(next) => {}
                        () = self.timer_bell.notified() => {}
                        () = self.until_online(false) => break,
                    },
                    Err(error) => {
                        self.failed("waking games", &error);
                        tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                    }
                }
            }
        }
    }

    /// Notes that the bot is up until now. With `after_break`, it was down since the last such note.
    pub async fn beat(&self, after_break: bool) -> Result<Time> {
        let mut work = self.begin().await?;
        let now = work.now;
        work.tx.beat(now, after_break).await?;
        work.commit().await.map(|()| now)
    }

    /// Returns when to look again. Downtime is recorded before any game looks at its deadline.
    async fn wake_games(&self, last_beat: &mut Option<Time>) -> Result<Time> {
        let beat = match *last_beat {
            Some(at) if self.clock.now() < at + HEARTBEAT => at,
            _ => *last_beat.insert(self.beat(last_beat.is_none()).await?),
        };
        self.next_wake.store(Time::MAX, Ordering::SeqCst);
        for id in self.store.find(Search::Due(self.clock.now())).await? {
            let tick = self.update(id, |table| {
                table.tick();
                true
            });
            if let Err(error) = guarded(tick).await {
                self.set_aside(id, &error).await?;
            }
        }
        let next = self.store.next_wake().await?.unwrap_or(Time::MAX).min(beat + HEARTBEAT);
        self.next_wake.store(next, Ordering::SeqCst);
        Ok(next)
    }

    /// Keeps a game that fails from being tried over and over. If the database is what failed, so does this.
    pub(super) async fn set_aside(&self, id: GameId, error: &anyhow::Error) -> Result<()> {
        self.failed("moving a game on", error);
        let mut work = self.begin().await?;
        work.wake_at =
            work.now + if is_database_error(error) { PAUSE_AFTER_FAILURE.as_secs() as Time } else { QUARANTINE };
        work.tx.postpone(id, work.wake_at).await?;
        work.commit().await
    }
}
