//! The reviews of finished games.

use container_computer::Review;
use sqlx::{query, query_scalar};

use super::shapes::{self, from_json, to_json};
use super::{Result, Store, Tx};
use crate::table::GameId;

impl Store {
    /// One that cannot be read counts as none, since it can be made again.
    pub async fn review(&self, game: GameId) -> Result<Option<Review>> {
        let select = query_scalar!("SELECT review FROM reviews WHERE game = ?", game);
        let json = select.fetch_optional(&self.readers).await?;
        Ok(json.and_then(|json| from_json::<shapes::Review>("a review", &json).ok()).map(Review::from))
    }
}

impl Tx {
    pub async fn save_review(&mut self, game: GameId, review: &Review) -> Result<()> {
        let json = to_json(&shapes::Review::from(review.clone()))?;
        query!("INSERT OR REPLACE INTO reviews VALUES (?, ?)", game, json).execute(&mut *self.0).await?;
        Ok(())
    }
}
