//! What has come in: which events were applied, commands that await a game, and the DMs that bids answer.

use anyhow::Result;
use sqlx::{query, query_as, query_scalar};

use super::{Store, Tx};
use crate::table::{ChannelId, EventId, GameId, Time, UserId};

/// A DM of the bot's about one round of bids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BidMessage {
    pub message: EventId,
    pub game: GameId,
    pub step: u32,
}

impl Store {
    pub async fn was_handled(&self, id: EventId) -> Result<bool> {
        Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM handled WHERE id = ?)").bind(id).fetch_one(&self.readers).await?)
    }

    pub async fn pending_command(&self, id: EventId, user: UserId) -> Result<Option<String>> {
        let select = query_scalar("SELECT command FROM pending WHERE id = ? AND user = ?").bind(id).bind(user);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    pub async fn bid_message(&self, message: EventId, user: UserId) -> Result<Option<BidMessage>> {
        let select = query_as("SELECT game, step FROM bid_messages WHERE message = ? AND user = ?");
        let row = select.bind(message).bind(user).fetch_optional(&self.readers).await?;
        Ok(row.map(|(game, step)| BidMessage { message, game, step }))
    }

    /// The first DM that asked this person for a bid in that round.
    pub async fn bid_request(&self, user: UserId, game: GameId, step: u32) -> Result<Option<EventId>> {
        let select = query_scalar("SELECT min(message) FROM bid_messages WHERE user = ? AND game = ? AND step = ?");
        Ok(select.bind(user).bind(game).bind(step).fetch_one(&self.readers).await?)
    }

    /// The latest of a person's DMs that the bot has answered.
    pub async fn last_read(&self, user: UserId) -> Result<EventId> {
        let select = query_scalar("SELECT last_read FROM people WHERE user = ?").bind(user);
        Ok(select.fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    /// Everyone asked for a bid in a round that is still open, with their DM channel and the message to read on from.
    pub async fn open_bidders(&self) -> Result<Vec<(UserId, ChannelId, EventId)>> {
        // CROSS fixes the order, so that a game's state is read once, and not once for each DM that it has ever sent.
        let sql = "SELECT user, dm_channel, max(min(message), last_read)
                   FROM games CROSS JOIN bid_messages ON game = id CROSS JOIN people USING (user)
                   WHERE status = 'running' AND dm_channel IS NOT NULL
                       AND step = CASE WHEN json_valid(state) THEN state ->> '$.info.step' END
                   GROUP BY user";
        Ok(query_as(sql).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    /// Says whether this is the first time that the event is applied.
    pub async fn claim(&mut self, id: EventId, now: Time) -> Result<bool> {
        let insert = query("INSERT OR IGNORE INTO handled VALUES (?, ?)").bind(id).bind(now);
        Ok(insert.execute(&mut *self.0).await?.rows_affected() == 1)
    }

    pub async fn keep_command(&mut self, id: EventId, user: UserId, command: &str, now: Time) -> Result<()> {
        let insert = query("INSERT OR IGNORE INTO pending VALUES (?, ?, ?, ?)").bind(id).bind(user).bind(command);
        insert.bind(now).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn note_bid_message(&mut self, user: UserId, sent: BidMessage) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO bid_messages SELECT ?, ?, id, ? FROM games WHERE id = ?";
        query(sql).bind(sent.message).bind(user).bind(sent.step).bind(sent.game).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn note_read(&mut self, user: UserId, message: EventId) -> Result<()> {
        let update = query("UPDATE people SET last_read = max(last_read, ?) WHERE user = ?").bind(message).bind(user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }
}
