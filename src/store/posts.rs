//! Posts that are kept up to date, by the name of their slot in a channel.

use sqlx::{SqliteExecutor, query};

use super::shapes::letter::Screen;
use super::shapes::{from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::{ChannelId, EventId, GameId};

/// The message, and the screen that it was sent with if that was kept and can be read.
async fn post(
    db: impl SqliteExecutor<'_>,
    channel: ChannelId,
    slot: &str,
) -> Result<Option<(EventId, Option<Screen>)>> {
    let select = query!(
        r#"SELECT message AS "message: EventId", screen FROM posts WHERE channel = ? AND slot = ?"#,
        channel,
        slot
    );
    let row = select.fetch_optional(db).await?;
    Ok(row.map(|row| (row.message, row.screen.and_then(|json| from_json("a post", &json).ok()))))
}

impl Store {
    pub async fn post(&self, channel: ChannelId, slot: &str) -> Result<Option<(EventId, Option<Screen>)>> {
        post(&self.readers, channel, slot).await
    }
}

impl Tx {
    pub async fn post(&mut self, channel: ChannelId, slot: &str) -> Result<Option<(EventId, Option<Screen>)>> {
        post(&mut *self.0, channel, slot).await
    }

    /// The posts of queues and sign-ups that nobody is in, and that no letter is about to change.
    pub(super) async fn forget_idle_posts(&mut self) -> Result<()> {
        let delete = query!(
            "DELETE FROM posts WHERE game IS NULL AND channel NOT IN (
                SELECT channel FROM queue UNION SELECT channel FROM leagues WHERE stage = 'signup'
                UNION SELECT target FROM outbox)"
        );
        delete.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn note_post(
        &mut self,
        channel: ChannelId,
        slot: &str,
        game: Option<GameId>,
        message: EventId,
        screen: Option<Screen>,
    ) -> Result<()> {
        let screen = screen.as_ref().map(to_json).transpose()?;
        let insert = query!(
            "INSERT OR REPLACE INTO posts VALUES (?, ?, (SELECT id FROM games WHERE id = ?), ?, ?)",
            channel,
            slot,
            game,
            message,
            screen
        );
        insert.execute(&mut *self.0).await?;
        Ok(())
    }
}
