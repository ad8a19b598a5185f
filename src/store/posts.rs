//! Posts that are kept up to date, by the name of their slot in a channel.

use sqlx::{query, query_as};

use super::{Result, Store, Tx};
use crate::table::{ChannelId, EventId, GameId};

impl Store {
    /// The message, and the screen that it was sent with if that was kept.
    pub async fn post(&self, channel: ChannelId, slot: &str) -> Result<Option<(EventId, Option<String>)>> {
        let select = query_as("SELECT message, screen FROM posts WHERE channel = ? AND slot = ?");
        Ok(select.bind(channel).bind(slot).fetch_optional(&self.readers).await?)
    }
}

impl Tx {
    /// The posts of queues and sign-ups that nobody is in, and that no letter is about to change.
    pub(super) async fn forget_idle_posts(&mut self) -> Result<()> {
        let sql = "DELETE FROM posts WHERE game IS NULL AND channel NOT IN (
            SELECT channel FROM queue UNION SELECT channel FROM leagues WHERE stage = 'signup' UNION SELECT target FROM outbox)";
        query(sql).execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn note_post(
        &mut self,
        channel: ChannelId,
        slot: &str,
        game: Option<GameId>,
        message: EventId,
        screen: Option<String>,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO posts VALUES (?, ?, (SELECT id FROM games WHERE id = ?), ?, ?)";
        query(sql).bind(channel).bind(slot).bind(game).bind(message).bind(screen).execute(&mut *self.0).await?;
        Ok(())
    }
}
