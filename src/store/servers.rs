//! What each server's moderators have set.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sqlx::{SqliteExecutor, query, query_scalar};

use super::{Error, Result, Store, Tx};
use crate::table::{ChannelId, GuildId};

/// It is stored as it is, so a field keeps its name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Server {
    /// Options of `/game new`, for games that leave them out.
    pub defaults: Map<String, Value>,
    /// Where games may be opened. Empty is anywhere.
    pub channels: Vec<ChannelId>,
    /// The role that may organise.
    pub organisers: Option<u64>,
    pub results: Option<ChannelId>,
}

async fn server(db: impl SqliteExecutor<'_>, guild: GuildId) -> Result<Server> {
    let select = query_scalar("SELECT settings FROM servers WHERE guild = ?").bind(guild);
    let json: Option<String> = select.fetch_optional(db).await?;
    serde_json::from_str(json.as_deref().unwrap_or("{}"))
        .map_err(|_| Error::Corrupt(format!("the settings of server {guild} cannot be read")))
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
        let insert = query("INSERT OR REPLACE INTO servers VALUES (?, ?)").bind(guild);
        insert.bind(serde_json::to_string(server).unwrap_or_default()).execute(&mut *self.0).await?;
        Ok(())
    }
}
