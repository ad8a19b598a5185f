//! Draws pictures off the async threads, a few at a time.

use anyhow::{Context, Result};

use super::Service;
use crate::present::picture::{self, Picture};
use crate::present::screen::Art;

#[derive(Clone, Copy, Debug)]
pub enum Urgency {
    Reply,
    Post,
}

impl Service {
    /// `None` if it cannot be drawn. The message then goes without it.
    pub async fn draw(&self, art: Art, urgency: Urgency) -> Option<Picture> {
        self.try_draw(art, urgency).await.inspect_err(|error| self.failed("drawing a picture", error)).ok()
    }

    async fn try_draw(&self, art: Art, urgency: Urgency) -> Result<Picture> {
        let _easel = self.easels[urgency as usize].acquire().await?;
        let table = match art {
            Art::Board { game, .. } | Art::Chart { game, .. } => self.table(game).await?,
            Art::Card { .. } => None,
        };
        let paint = move || match (art, table) {
            (Art::Card { card, lang }, _) => picture::card(card, lang),
            (Art::Board { since, until, lang, .. }, Some(table)) => {
                let position = table.position_after(until).context("the game has not started")?;
                picture::board(
                    &position,
                    &table.info().names(),
                    table.public().history.get(since..until).unwrap_or_default(),
                    lang,
                )
            }
            (Art::Chart { lang, .. }, Some(table)) => {
                let outcome = table.public().game.and_then(|game| game.outcome);
                let (worth, outcome) = table.worth_by_round().zip(outcome).context("the game has not been scored")?;
                picture::chart(&table.info().names(), &worth, &outcome, lang)
            }
            (_, None) => anyhow::bail!("the game is gone"),
        };
        tokio::task::spawn_blocking(paint).await?
    }
}
