//! Letters that are promised and not yet delivered, in order for each address.

use rand::distr::{Alphanumeric, SampleString};
use sqlx::{query, query_scalar};

use super::shapes::letter::Letter;
use super::shapes::{from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::{Address, ChannelId, GameId, Time, UserId};

/// Discord takes up to 25 characters. It shows the nonce to everyone, so a counter would betray secret DMs.
const NONCE_LENGTH: usize = 20;

/// The kind of job that makes a thread, which is its key. While the job stands, the thread's letters are held.
pub const UNMADE_THREAD: &str = "thread";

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
    letter: String,
    pub nonce: String,
    pub attempts: u32,
    pub created_at: Time,
}

impl Queued {
    /// Read apart from its row, so that one corrupt letter holds up no other.
    pub fn letter(&self) -> Result<Letter> {
        from_json(&format!("letter {}", self.id), &self.letter)
    }
}

impl Store {
    /// Letters that may be sent now, longest wait first, but for those `under_way`. Times are in milliseconds.
    pub async fn due_letters(&self, now: i64, most: usize, under_way: &[i64]) -> Result<Vec<Queued>> {
        let under_way = to_json(&under_way)?;
        let select = query!(
            r#"SELECT id AS "id!", is_dm AS "is_dm: bool", target, game AS "game: GameId", letter, nonce,
                attempts AS "attempts: u32", created_at
            FROM outbox WHERE due_at <= ? AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY due_at, id LIMIT ?"#,
            now,
            under_way,
            most as i64
        );
        let queued = select.map(|row| {
            let target = row.target.cast_unsigned();
            let to = if row.is_dm { Address::User(UserId(target)) } else { Address::Channel(ChannelId(target)) };
            Queued {
                id: row.id,
                to,
                game: row.game,
                letter: row.letter,
                nonce: row.nonce,
                attempts: row.attempts,
                created_at: row.created_at,
            }
        });
        Ok(queued.fetch_all(&self.readers).await?)
    }

    pub async fn next_letter_due(&self, after: i64) -> Result<Option<i64>> {
        let select = query_scalar!(r#"SELECT min(due_at) AS "due?: i64" FROM outbox WHERE due_at > ?"#, after);
        Ok(select.fetch_one(&self.readers).await?)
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
        letter: &Letter,
        now: i64,
    ) -> Result<()> {
        let (is_dm, target) = to.columns();
        if topic.is_some() {
            // The oldest may be on its way, and its nonce must outlive a crash.
            let delete = query!(
                "DELETE FROM outbox WHERE is_dm = ?1 AND target = ?2 AND topic = ?3
                    AND id > (SELECT min(id) FROM outbox WHERE is_dm = ?1 AND target = ?2)",
                is_dm,
                target,
                topic
            );
            delete.execute(&mut *self.0).await?;
        }
        let letter = to_json(letter)?;
        let nonce = Alphanumeric.sample_string(&mut rand::rng(), NONCE_LENGTH);
        let insert = query!(
            "INSERT INTO outbox (is_dm, target, game, topic, letter, nonce, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
            is_dm,
            target,
            game,
            topic,
            letter,
            nonce,
            now / 1000
        );
        insert.execute(&mut *self.0).await?;
        self.release(to, now).await
    }

    pub async fn has_letters(&mut self, game: GameId, to: ChannelId) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE game = ? AND target = ?) AS "found!: bool""#,
            game,
            to
        );
        Ok(select.fetch_one(&mut *self.0).await?)
    }

    /// Makes a lane's oldest letter due, unless it already has a time or its thread is yet to be made.
    pub async fn release(&mut self, to: Address, now: i64) -> Result<()> {
        let (is_dm, target) = to.columns();
        let update = query!(
            "UPDATE outbox SET due_at = ? WHERE due_at IS NULL
                AND id = (SELECT min(id) FROM outbox WHERE is_dm = ? AND target = ?)
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND key = target)",
            now,
            is_dm,
            target,
            UNMADE_THREAD
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// A lane whose oldest letter was deleted unsent goes on with the next.
    pub(super) async fn release_headless_lanes(&mut self) -> Result<()> {
        let update = query!(
            "UPDATE outbox SET due_at = created_at * 1000 WHERE due_at IS NULL AND attempts = 0
                AND id IN (SELECT min(id) FROM outbox GROUP BY is_dm, target)
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND key = target)",
            UNMADE_THREAD
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// The letter has arrived, or never will. The next in its lane follows. One that has been redirected stays. Says
    /// whether its words may be stored again: not if someone whom it may name has been erased meanwhile.
    pub async fn dequeue(&mut self, letter: &Queued, now: i64) -> Result<bool> {
        let delete = query_scalar!(
            r#"DELETE FROM outbox WHERE id = ? AND target = ? RETURNING expires_at AS "expires_at?: Time""#,
            letter.id,
            letter.to.columns().1
        );
        let expiry = delete.fetch_optional(&mut *self.0).await?;
        self.release(letter.to, now).await?;
        Ok(expiry == Some(None))
    }

    /// Sets the time of the next try; `None` parks the lane. A letter that has been redirected is left alone.
    pub async fn reschedule(&mut self, letter: &Queued, due: Option<i64>) -> Result<()> {
        let update = query!(
            "UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE id = ? AND target = ?",
            due,
            letter.id,
            letter.to.columns().1
        );
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    /// Sends a game's undelivered posts after it, to its new channel.
    pub async fn redirect(&mut self, game: GameId, from: ChannelId, to: ChannelId, now: i64) -> Result<()> {
        let update = query!(
            "UPDATE outbox SET target = ?1, due_at = NULL, attempts = 0 WHERE game = ?2 AND NOT is_dm AND target = ?3",
            to,
            game,
            from
        );
        update.execute(&mut *self.0).await?;
        // The new lane may have had a letter of its own under way, which is no longer the oldest.
        query!("UPDATE outbox SET due_at = NULL WHERE NOT is_dm AND target = ?", to).execute(&mut *self.0).await?;
        self.release(Address::Channel(from), now).await?;
        self.release(Address::Channel(to), now).await
    }
}
