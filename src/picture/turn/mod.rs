//! The private picture on a player's turn panel: what they have, and below it what they can buy.

mod description;
mod market;
mod own;

use anyhow::Result;
use container_rules::SeatView;

use super::canvas::Canvas;
use super::theme::LAND;
use super::{Picture, names};
use crate::lang::Lang;

/// It shows the seat's card, and no cash. `names` are by seat, as typed.
pub fn turn(view: SeatView, names: &[String], lang: Lang) -> Result<Picture> {
    let mut canvas = Canvas::new(own::HEIGHT + market::height(view.board), LAND)?;
    own::draw(&mut canvas, view, lang);
    market::draw(&mut canvas, own::HEIGHT, view, &names::drawn(names, lang), lang);
    Ok(Picture { png: canvas.indexed_png()?, alt: turn_in_words(view, names, lang) })
}

pub fn turn_in_words(view: SeatView, names: &[String], lang: Lang) -> String {
    description::of(view, &names::for_alt(names, lang), lang)
}
