//! Games whose threads are yet to be made.

use sqlx::query_scalar;

use super::{Result, Store, Tx, UNMADE_THREAD};
use crate::table::{ChannelId, GameId, UserId};

impl Store {
    pub async fn is_unmade(&self, thread: ChannelId) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND key = ?) AS "found!: bool""#,
            UNMADE_THREAD,
            thread
        );
        Ok(select.fetch_one(&self.readers).await?)
    }
}

impl Tx {
    /// The person's lobbies and running games under that channel.
    pub async fn awaiting_threads(&mut self, user: UserId, parent: ChannelId) -> Result<Vec<GameId>> {
        let select = query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM jobs JOIN games ON channel = key JOIN players ON game = id
            WHERE kind = ? AND user = ? AND seated AND parent = ? AND status IN ('lobby', 'running')"#,
            UNMADE_THREAD,
            user,
            parent
        );
        Ok(select.fetch_all(&mut *self.0).await?)
    }
}
