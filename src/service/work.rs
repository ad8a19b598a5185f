//! One transaction: the moves, the notices about them and the timers are stored together or not at all.

use std::sync::atomic::Ordering;

use anyhow::Result;

use super::{Letter, Service, mail};
use crate::store::Tx;
use crate::table::{GameId, Status, Table, Time};

pub(super) struct Work<'a> {
    service: &'a Service,
    pub tx: Tx,
    pub now: Time,
    /// Whom to wake after the commit.
    mail: bool,
    thinkers: bool,
    pub wake_at: Time,
}

/// A table before and after a request. If that was refused, the two are the same.
pub(super) struct Changed<E> {
    pub before: Table,
    pub after: Table,
    pub result: Result<(), E>,
}

impl Service {
    pub(super) async fn begin(&self) -> Result<Work<'_>> {
        let tx = self.store.begin().await?;
        Ok(Work { service: self, tx, now: self.clock.now(), mail: false, thinkers: false, wake_at: Time::MAX })
    }

    /// A change that the bot makes of its own accord. Says whether it was made.
    pub(super) async fn update(&self, id: GameId, change: impl FnOnce(&mut Table) -> bool) -> Result<bool> {
        let mut work = self.begin().await?;
        let changed = work.change(id, |table| change(table).then_some(()).ok_or(())).await?;
        work.commit().await?;
        Ok(changed.is_some_and(|changed| changed.result.is_ok()))
    }
}

impl Work<'_> {
    /// Loads a table, lets `decide` change it, and stores the outcome. `None` if there is no such game.
    pub async fn change<E>(
        &mut self,
        id: GameId,
        decide: impl FnOnce(&mut Table) -> Result<(), E>,
    ) -> Result<Option<Changed<E>>> {
        let Some(mut changed) = self.try_out(id, decide).await? else { return Ok(None) };
        self.keep(&mut changed).await?;
        Ok(Some(changed))
    }

    /// The first half of [`Work::change`], which stores nothing.
    pub async fn try_out<E>(
        &mut self,
        id: GameId,
        decide: impl FnOnce(&mut Table) -> Result<(), E>,
    ) -> Result<Option<Changed<E>>> {
        let Some(before) = self.tx.game(id, self.now).await? else { return Ok(None) };
        let mut after = before.clone();
        let result = decide(&mut after);
        if result.is_err() {
            after = before.clone();
        }
        Ok(Some(Changed { before, after, result }))
    }

    /// The second half: stores a change that was accepted.
    pub async fn keep<E>(&mut self, changed: &mut Changed<E>) -> Result<()> {
        if changed.result.is_ok() { self.save(&mut changed.after, Some(&changed.before)).await } else { Ok(()) }
    }

    pub async fn save(&mut self, table: &mut Table, before: Option<&Table>) -> Result<()> {
        self.tx.save(table, before).await?;
        let (id, status, home) = (table.id(), table.info().status, table.info().home);
        if before.map(|before| before.info().status) != Some(status) {
            tracing::info!(game = id.0, status = status.id(), "a game's status changes");
            if status == Status::Finished {
                self.tx.record_results(id, home.guild, &table.finishers()).await?;
            }
        }
        if let Some(old) = before.map(|before| before.info().home.channel).filter(|&old| old != home.channel) {
            self.tx.redirect(id, old, home.channel, self.service.clock.now_millis()).await?;
        }
        for notice in table.take_notices() {
            for letter in mail::letters(table, &notice) {
                self.send(Some(id), &letter).await?;
            }
        }
        self.thinkers |= table.thinker().is_some();
        self.wake_at = self.wake_at.min(table.wake_at().unwrap_or(Time::MAX));
        Ok(())
    }

    pub async fn send(&mut self, game: Option<GameId>, letter: &Letter) -> Result<()> {
        self.mail = true;
        self.tx.enqueue(letter.to, game, &serde_json::to_string(letter)?, self.service.clock.now_millis()).await
    }

    /// Commit, then speak.
    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await?;
        let service = self.service;
        let sooner = self.wake_at < service.next_wake.load(Ordering::SeqCst);
        let bells =
            [(self.mail, &service.mail_bell), (self.thinkers, &service.thinker_bell), (sooner, &service.timer_bell)];
        bells.into_iter().filter(|&(ring, _)| ring).for_each(|(_, bell)| bell.notify_one());
        Ok(())
    }
}
