//! What becomes of a letter after an attempt to send it, and of games whose channel or server is lost.

use std::time::Duration;

use anyhow::Result;

use super::{Letter, Service, guarded};
use crate::store::{Address, BidMessage, Queued, Search, is_database_error};
use crate::table::{ChannelId, EventId, GuildId, Table};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(120);
/// Changes to a channel come in bursts, which then cost one try.
const RETRY_AFTER_CHANGE_MILLIS: i64 = 1000;

impl Service {
    pub async fn delivered(
        &self,
        queued: &Queued,
        letter: &Letter,
        channel: ChannelId,
        message: EventId,
    ) -> Result<()> {
        // First, so that a crash in between leaves the letter to do it again.
        if queued.to == Address::Channel(channel) {
            self.update_all(Search::Housed { channel, homeless: true }, Table::regain_home).await?;
        }
        let mut work = self.begin().await?;
        work.tx.dequeue(queued, self.clock.now_millis()).await?;
        if let Address::User(user) = queued.to {
            work.tx.set_dm_channel(user, Some(channel)).await?;
            if let Some((game, step)) = queued.game.zip(letter.round) {
                work.tx.note_bid_message(user, BidMessage { message, game, step }).await?;
            }
        }
        work.commit().await?;
        self.metrics.letters_sent.count();
        Ok(())
    }

    /// Tries again after the time that Discord named, or else after twice as long as the last time.
    pub async fn retry_later(&self, queued: &Queued, after: Option<Duration>) -> Result<()> {
        self.metrics.letters_retried.count();
        let wait = after.unwrap_or_else(|| FIRST_RETRY.saturating_mul(1 << queued.attempts.min(16)).min(LONGEST_RETRY));
        let mut work = self.begin().await?;
        work.tx.reschedule(queued, Some(self.clock.now_millis() + wait.as_millis() as i64)).await?;
        work.commit().await
    }

    /// The letter will never arrive. Its fallback, if it has one, goes instead.
    pub async fn give_up(&self, queued: &Queued, fallback: Option<&Letter>) -> Result<()> {
        self.metrics.letters_refused.count();
        let mut work = self.begin().await?;
        work.tx.dequeue(queued, self.clock.now_millis()).await?;
        if let Some(letter) = fallback {
            work.send(queued.game, letter).await?;
        }
        work.commit().await
    }

    /// A channel refuses the bot. If a game lives there, its posts are kept, and tried again only with each new one
    /// or when the channel changes.
    pub async fn shut_out(&self, queued: &Queued, channel: ChannelId) -> Result<()> {
        self.channel_lost(channel).await?;
        if self.store.find(Search::Housed { channel, homeless: true }).await?.is_empty() {
            return self.give_up(queued, None).await;
        }
        self.metrics.letters_refused.count();
        let mut work = self.begin().await?;
        work.tx.reschedule(queued, None).await?;
        work.commit().await
    }

    pub async fn channel_lost(&self, channel: ChannelId) -> Result<()> {
        self.update_all(Search::Housed { channel, homeless: false }, Table::lose_home).await
    }

    /// Discord says nothing of the threads that go with a channel.
    pub async fn channel_deleted(&self, guild: GuildId, channel: ChannelId) -> Result<()> {
        self.update_all(Search::Under { guild, channel, homeless: false }, Table::lose_home).await
    }

    /// A channel's permissions or a thread's lock may have changed, so the posts that it refused get one more try.
    pub async fn channel_changed(&self, guild: GuildId, channel: ChannelId) -> Result<()> {
        for table in self.tables(Search::Under { guild, channel, homeless: true }).await? {
            let (mut work, home) = (self.begin().await?, Address::Channel(table.info().home.channel));
            work.tx.release(home, self.clock.now_millis() + RETRY_AFTER_CHANGE_MILLIS).await?;
            work.commit().await?;
            self.mail_bell.notify_one();
        }
        Ok(())
    }

    /// The bot has been removed from a server.
    pub async fn server_lost(&self, guild: GuildId) -> Result<()> {
        tracing::info!(guild = guild.0, "removed from a server");
        self.mark_departed(guild, true).await?;
        self.update_all(Search::Server(guild, String::new()), Table::lose_home).await
    }

    /// The bot is in a server. If it had been removed, the games there go on.
    pub async fn server_found(&self, guild: GuildId) -> Result<()> {
        if !self.store.has_departed(guild).await? {
            return Ok(());
        }
        tracing::info!(guild = guild.0, "back in a server");
        for table in self.tables(Search::Server(guild, String::new())).await? {
            let mut work = self.begin().await?;
            work.change(table.id(), |table| table.regain_home().then_some(()).ok_or(())).await?;
            work.tx.release(Address::Channel(table.info().home.channel), self.clock.now_millis()).await?;
            work.commit().await?;
        }
        self.mail_bell.notify_one();
        self.mark_departed(guild, false).await
    }

    /// Catches up with removals that happened while the bot was away. `is_member` is `None` for another shard's.
    pub async fn reconcile_servers(&self, is_member: impl Fn(GuildId) -> Option<bool>) -> Result<()> {
        for (guild, departed) in self.store.guilds().await? {
            match is_member(guild) {
                Some(true) if departed => self.server_found(guild).await?,
                // Its games learn of it when their next post fails.
                Some(false) if !departed => self.mark_departed(guild, true).await?,
                _ => {}
            }
        }
        Ok(())
    }

    async fn mark_departed(&self, guild: GuildId, departed: bool) -> Result<()> {
        let mut work = self.begin().await?;
        work.tx.set_departed(guild, departed.then_some(work.now)).await?;
        work.commit().await
    }

    async fn update_all(&self, search: Search, change: fn(&mut Table) -> bool) -> Result<()> {
        for id in self.store.find(search).await? {
            match guarded(self.update(id, change)).await {
                Err(error) if is_database_error(&error) => return Err(error),
                Err(error) => self.failed("changing a game's home", &error),
                Ok(_) => {}
            }
        }
        Ok(())
    }
}
