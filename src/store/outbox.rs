//! Letters that are promised and not yet delivered, in order for each address.

use rand::distr::{Alphanumeric, SampleString};
use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, Tx};
use crate::table::{Address, ChannelId, GameId, Time, UserId};

/// Discord takes up to 25 characters. It shows the nonce to everyone, so a counter would betray secret DMs.
const NONCE_LENGTH: usize = 20;

impl Address {
    fn columns(self) -> (bool, i64) {
        match self {
            Address::Channel(channel) => (false, channel.0.cast_signed()),
            Address::User(user) => (true, user.0.cast_signed()),
        }
    }
}

/// The oldest letter for an address.
#[derive(Clone, Debug)]
pub struct Queued {
    pub id: i64,
    pub to: Address,
    pub game: Option<GameId>,
    pub letter: String,
    pub nonce: String,
    pub attempts: u32,
    pub created_at: Time,
}

impl Store {
    /// Letters that may be sent now, longest wait first, but for those `under_way`. Times are in milliseconds.
    pub async fn due_letters(&self, now: i64, most: usize, under_way: &[i64]) -> Result<Vec<Queued>> {
        let sql = "SELECT id, is_dm, target, game, letter, nonce, attempts, created_at FROM outbox
                   WHERE due_at <= ? AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at, id LIMIT ?";
        let select = query_as(sql).bind(now).bind(format!("{under_way:?}")).bind(most as i64);
        let rows: Vec<(_, bool, i64, _, _, _, _, _)> = select.fetch_all(&self.readers).await?;
        let queued = rows.into_iter().map(|(id, is_dm, target, game, letter, nonce, attempts, created_at)| {
            let target = target.cast_unsigned();
            let to = if is_dm { Address::User(UserId(target)) } else { Address::Channel(ChannelId(target)) };
            Queued { id, to, game, letter, nonce, attempts, created_at }
        });
        Ok(queued.collect())
    }

    pub async fn next_letter_due(&self, after: i64) -> Result<Option<i64>> {
        Ok(query_scalar("SELECT min(due_at) FROM outbox WHERE due_at > ?").bind(after).fetch_one(&self.readers).await?)
    }
}

impl Tx {
    /// Adds a letter at the end of its lane, in place of any that wait there with the same `topic`. A parked lane gets
    /// one more try.
    pub async fn enqueue(
        &mut self,
        to: Address,
        game: Option<GameId>,
        topic: Option<&str>,
        letter: &str,
        now: i64,
    ) -> Result<()> {
        let (is_dm, target) = to.columns();
        if topic.is_some() {
            // The oldest may be on its way, and its nonce must outlive a crash.
            let sql = "DELETE FROM outbox WHERE is_dm = ?1 AND target = ?2 AND topic = ?3
                       AND id > (SELECT min(id) FROM outbox WHERE is_dm = ?1 AND target = ?2)";
            query(sql).bind(is_dm).bind(target).bind(topic).execute(&mut *self.0).await?;
        }
        let nonce = Alphanumeric.sample_string(&mut rand::rng(), NONCE_LENGTH);
        let sql =
            "INSERT INTO outbox (is_dm, target, game, topic, letter, nonce, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)";
        let insert = query(sql).bind(is_dm).bind(target).bind(game).bind(topic).bind(letter).bind(nonce);
        insert.bind(now / 1000).execute(&mut *self.0).await?;
        self.release(to, now).await
    }

    pub async fn has_letters(&mut self, game: GameId, to: ChannelId) -> Result<bool> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM outbox WHERE game = ? AND target = ?)");
        Ok(select.bind(game).bind(to).fetch_one(&mut *self.0).await?)
    }

    /// Makes a lane's oldest letter due, unless it already has a time.
    pub async fn release(&mut self, to: Address, now: i64) -> Result<()> {
        let (is_dm, target) = to.columns();
        let sql = "UPDATE outbox SET due_at = ? WHERE due_at IS NULL
                   AND id = (SELECT min(id) FROM outbox WHERE is_dm = ? AND target = ?)";
        query(sql).bind(now).bind(is_dm).bind(target).execute(&mut *self.0).await?;
        Ok(())
    }

    /// A lane whose oldest letter was deleted unsent goes on with the next.
    pub(super) async fn release_headless_lanes(&mut self) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = created_at * 1000 WHERE due_at IS NULL AND attempts = 0
                   AND id IN (SELECT min(id) FROM outbox GROUP BY is_dm, target)";
        query(sql).execute(&mut *self.0).await?;
        Ok(())
    }

    /// The letter has arrived, or never will. The next in its lane follows. One that has been redirected stays.
    pub async fn dequeue(&mut self, letter: &Queued, now: i64) -> Result<()> {
        let delete = query("DELETE FROM outbox WHERE id = ? AND target = ?").bind(letter.id);
        delete.bind(letter.to.columns().1).execute(&mut *self.0).await?;
        self.release(letter.to, now).await
    }

    /// Sets the time of the next try; `None` parks the lane. A letter that has been redirected is left alone.
    pub async fn reschedule(&mut self, letter: &Queued, due: Option<i64>) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE id = ? AND target = ?";
        query(sql).bind(due).bind(letter.id).bind(letter.to.columns().1).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Sends a game's undelivered posts after it, to its new channel.
    pub async fn redirect(&mut self, game: GameId, from: ChannelId, to: ChannelId, now: i64) -> Result<()> {
        let sql = "UPDATE outbox SET target = ?1, due_at = NULL, attempts = 0
                   WHERE game = ?2 AND NOT is_dm AND target = ?3";
        query(sql).bind(to).bind(game).bind(from).execute(&mut *self.0).await?;
        // The new lane may have had a letter of its own under way, which is no longer the oldest.
        let sql = "UPDATE outbox SET due_at = NULL WHERE NOT is_dm AND target = ?";
        query(sql).bind(to).execute(&mut *self.0).await?;
        self.release(Address::Channel(from), now).await?;
        self.release(Address::Channel(to), now).await
    }
}
