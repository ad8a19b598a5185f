//! What has come in: which events were applied, and what each DM was about.

use sqlx::{query, query_scalar};

use super::{Result, Store, Tx};
use crate::table::{ChannelId, EventId, GameId, Time, UserId};

/// A message in a person's DMs: the bot's, or their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dm {
    pub message: EventId,
    pub game: Option<GameId>,
    /// The table's step in the round of bids that it is about.
    pub step: Option<u32>,
    pub kind: DmKind,
    /// The latest edit that has been answered, in milliseconds.
    pub edited_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DmKind {
    /// It asks for a bid, and has not been marked as over.
    Request,
    /// It placed one.
    Bid,
    Other,
}

const KINDS: [(DmKind, &str); 3] = [(DmKind::Request, "request"), (DmKind::Bid, "bid"), (DmKind::Other, "other")];

impl Store {
    pub async fn was_handled(&self, id: EventId) -> Result<bool> {
        let select = query_scalar!(r#"SELECT EXISTS (SELECT 1 FROM handled WHERE id = ?) AS "found!: bool""#, id);
        Ok(select.fetch_one(&self.readers).await?)
    }

    pub async fn dm(&self, message: EventId, user: UserId) -> Result<Option<Dm>> {
        let select = query!(
            r#"SELECT game AS "game: GameId", step AS "step: u32", kind, edited_at
            FROM dm_messages WHERE message = ? AND user = ?"#,
            message,
            user
        );
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        let kind = KINDS.iter().find(|(_, name)| *name == row.kind).map_or(DmKind::Other, |(kind, _)| *kind);
        Ok(Some(Dm { message, game: row.game, step: row.step, kind, edited_at: row.edited_at }))
    }

    /// The first DM to this person about that round.
    pub async fn bid_request(&self, user: UserId, game: GameId, step: u32) -> Result<Option<EventId>> {
        let select = query_scalar!(
            r#"SELECT min(message) AS "message?: EventId" FROM dm_messages WHERE user = ? AND game = ? AND step = ?"#,
            user,
            game,
            step
        );
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// A game's requests for a bid in any round but that one, each with its person and their DM channel.
    pub async fn old_requests(&self, game: GameId, open: Option<u32>) -> Result<Vec<(EventId, UserId, ChannelId)>> {
        let select = query!(
            r#"SELECT message AS "message!: EventId", user AS "user: UserId", dm_channel AS "channel!: ChannelId"
            FROM dm_messages JOIN people USING (user)
            WHERE game = ? AND kind = 'request' AND step IS NOT ? AND dm_channel IS NOT NULL"#,
            game,
            open
        );
        Ok(select.map(|row| (row.message, row.user, row.channel)).fetch_all(&self.readers).await?)
    }

    /// The latest of a person's DMs that the bot has answered.
    pub async fn last_read(&self, user: UserId) -> Result<EventId> {
        let select = query_scalar!(r#"SELECT last_read AS "last_read: EventId" FROM people WHERE user = ?"#, user);
        Ok(select.fetch_optional(&self.readers).await?.unwrap_or_default())
    }

    /// Everyone asked for a bid in a round that is still open, with their DM channel and the message that asked.
    pub async fn open_bidders(&self) -> Result<Vec<(UserId, ChannelId, EventId)>> {
        // CROSS fixes the order, so that a game's state is read once, and not once for each DM that it has ever sent.
        let select = query!(
            r#"SELECT user AS "user!: UserId", dm_channel AS "channel!: ChannelId", min(message) AS "message!: EventId"
            FROM games CROSS JOIN dm_messages ON game = id CROSS JOIN people USING (user)
            WHERE status IN ('lobby', 'running') AND dm_channel IS NOT NULL
                AND step = CASE WHEN json_valid(state) THEN state ->> '$.info.step' END
            GROUP BY user"#
        );
        Ok(select.map(|row| (row.user, row.channel, row.message)).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    /// Says whether this is the first time that the event is applied.
    pub async fn claim(&mut self, id: EventId, now: Time) -> Result<bool> {
        let insert = query!("INSERT OR IGNORE INTO handled VALUES (?, ?)", id, now);
        Ok(insert.execute(&mut *self.0).await?.rows_affected() == 1)
    }

    /// Only for someone who is stored already, so that it cannot bring back a person who was erased.
    pub async fn note_dm(&mut self, user: UserId, dm: Dm, now: Time) -> Result<()> {
        let insert = query!(
            "INSERT OR REPLACE INTO dm_messages
            SELECT ?, user, (SELECT id FROM games WHERE id = ?), ?, ?, ?, ? FROM people WHERE user = ?",
            dm.message,
            dm.game,
            dm.step,
            KINDS[dm.kind as usize].1,
            dm.edited_at,
            now,
            user
        );
        insert.execute(&mut *self.0).await?;
        Ok(())
    }

    /// The message no longer asks for a bid.
    pub async fn close_request(&mut self, message: EventId) -> Result<()> {
        let update = query!("UPDATE dm_messages SET kind = 'other' WHERE message = ? AND kind = 'request'", message);
        update.execute(&mut *self.0).await?;
        Ok(())
    }

    pub async fn note_read(&mut self, user: UserId, message: EventId) -> Result<()> {
        let update = query!("UPDATE people SET last_read = max(last_read, ?) WHERE user = ?", message, user);
        update.execute(&mut *self.0).await?;
        Ok(())
    }
}
