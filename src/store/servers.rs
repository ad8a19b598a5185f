//! What each server's moderators have set.

use sqlx::{SqliteExecutor, query, query_scalar};

use super::shapes::{Server, from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::GuildId;

async fn server(db: impl SqliteExecutor<'_>, guild: GuildId) -> Result<Server> {
    let select = query_scalar!("SELECT settings FROM servers WHERE guild = ?", guild);
    let json = select.fetch_optional(db).await?;
    json.map_or(Ok(Server::default()), |json| from_json(&format!("the settings of server {guild}"), &json))
}

impl Store {
    pub async fn server(&self, guild: GuildId) -> Result<Server> {
        server(&self.readers, guild).await
    }
}

impl Tx {
    pub async fn server(&mut self, guild: GuildId) -> Result<Server> {
        server(&mut *self.0, guild).await
    }

    pub async fn save_server(&mut self, guild: GuildId, server: &Server) -> Result<()> {
        let json = to_json(server)?;
        query!("INSERT OR REPLACE INTO servers VALUES (?, ?)", guild, json).execute(&mut *self.0).await?;
        Ok(())
    }
}
