//! Draws a screen's picture.

use std::sync::{Mutex, PoisonError};

use anyhow::Context;

use super::{Error, Result, Service};
use crate::picture::{self, Picture};
use crate::screen::Art;
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Reply,
    Post,
}

/// The pictures that belong to no game. There are a few for each language, so all are kept.
pub(super) type Kept = Mutex<Vec<(Art, Picture)>>;

fn render(art: Art, table: Option<Table>) -> anyhow::Result<Picture> {
    match (art, table) {
        (Art::Card { card, lang }, _) => picture::card(card, lang),
        (Art::AllCards { lang }, _) => picture::cards(lang),
        (Art::Areas { areas, lang }, _) => picture::areas(&areas, lang),
        (Art::Rating { points, lang }, _) => picture::rating(&points, lang),
        (Art::Chances { names, series, marks, lang }, _) => picture::chances(&names, &series, &marks, lang),
        (Art::Now(drawing), _) => drawing.0(),
        (Art::Standings { title, subtitle, rows, lang }, _) => {
            let row = |(place, name, points, played, wins)| picture::StandingRow { place, name, points, played, wins };
            picture::standings(&title, &subtitle, &Vec::from_iter(rows.into_iter().map(row)), lang)
        }
        (Art::Result { lang, .. }, Some(table)) => {
            picture::result(&table.public().game.context("the game has not started")?, &table.info().names(), lang)
        }
        (Art::Board { since, until, lang, .. }, Some(table)) => {
            let position = table.position_after(until).context("the game has not started")?;
            let news = table.public().history.get(since..until).unwrap_or_default();
            picture::board(&position, &table.info().names(), news, lang)
        }
        (Art::Chart { lang, .. }, Some(table)) => {
            let outcome = table.public().game.and_then(|game| game.outcome);
            let (worth, outcome) = table.worth_by_round().zip(outcome).context("the game has not been scored")?;
            picture::chart(&table.info().names(), &worth, &outcome, lang)
        }
        (_, None) => anyhow::bail!("the game is gone"),
    }
}

impl Service {
    /// `None` if there is none or it cannot be drawn. The message then goes without it.
    pub async fn draw(&self, art: Option<&Art>, urgency: Urgency) -> Option<Picture> {
        self.try_draw(art?, urgency).await.inspect_err(|error| self.failed("drawing a picture", error)).ok()
    }

    async fn try_draw(&self, art: &Art, urgency: Urgency) -> Result<Picture> {
        let kept = || self.kept_pictures.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, picture)) = kept().iter().find(|(kept, _)| kept == art) {
            return Ok(picture.clone());
        }
        let worker = if urgency == Urgency::Reply { &self.workers.replies } else { &self.workers.posts }.take().await;
        let table = match *art {
            Art::Board { game, .. } | Art::Chart { game, .. } | Art::Result { game, .. } => self.table(game).await?,
            _ => None,
        };
        let wanted = art.clone();
        let picture =
            worker.run(move || render(wanted, table)).await?.map_err(|error| Error::Internal(error.to_string()))?;
        if matches!(art, Art::Card { .. } | Art::AllCards { .. }) {
            kept().push((art.clone(), picture.clone()));
        }
        Ok(picture)
    }
}
