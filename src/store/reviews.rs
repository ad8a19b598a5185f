//! The reviews of finished games.

use container_computer::Review;
use sqlx::{query, query_scalar};

use super::{Error, Result, Store, Tx};
use crate::table::GameId;

impl Store {
    /// One that cannot be read counts as none, since it can be made again.
    pub async fn review(&self, game: GameId) -> Result<Option<Review>> {
        let select = query_scalar("SELECT review FROM reviews WHERE game = ?").bind(game);
        let json: Option<String> = select.fetch_optional(&self.readers).await?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }
}

impl Tx {
    pub async fn save_review(&mut self, game: GameId, review: &Review) -> Result<()> {
        let json = serde_json::to_string(review).map_err(|error| Error::Corrupt(error.to_string()))?;
        query("INSERT OR REPLACE INTO reviews VALUES (?, ?)").bind(game).bind(json).execute(&mut *self.0).await?;
        Ok(())
    }
}
