//! The board: a header, a coast with one quay for each player, the island and the Bank if there is one, and a footer.

mod cards;
mod changes;
mod classic;
mod description;
mod ending;
mod header;
mod news;
mod offshore;
mod plate;
mod quays;
mod results;
mod sea;

use anyhow::Result;
use container_rules::{Board, BySeat, Event, PublicView, Seat};

use self::changes::Changes;
use super::canvas::Canvas;
use super::theme::OCEAN;
use super::{Picture, names};
use crate::lang::Lang;

const MARGIN: i32 = 10;
/// The strip that names the columns of the coast.
const CAPTIONS_HEIGHT: i32 = 26;
const QUAY_HEIGHT: i32 = 118;
/// Where the paved edge of a quay starts.
const PAVING_X: i32 = 472;
/// Where the land ends.
const SHORE_X: i32 = 498;
/// The water in which ships lie off the island and the Bank.
const ANCHORAGE_HEIGHT: i32 = 62;

/// What every part of the board is drawn from.
struct Scene<'a> {
    view: &'a PublicView,
    board: &'a Board,
    names: BySeat<String>,
    changes: Changes,
    lang: Lang,
    /// Where the header ends.
    coast_top: i32,
}

impl Scene<'_> {
    fn quay_top(&self, seat: Seat) -> i32 {
        self.coast_top + CAPTIONS_HEIGHT + seat.index() as i32 * QUAY_HEIGHT
    }

    fn coast_bottom(&self) -> i32 {
        self.coast_top + CAPTIONS_HEIGHT + i32::from(self.board.size) * QUAY_HEIGHT
    }

    fn offshore_top(&self) -> i32 {
        self.coast_bottom() + ANCHORAGE_HEIGHT
    }

    fn footer_top(&self) -> i32 {
        self.offshore_top() + if self.board.rules.has_bank() { offshore::height(self.board) } else { classic::HEIGHT }
    }
}

/// Everything public. `names` are by seat, as typed. `recent` are the events since the last picture.
pub fn board(view: &PublicView, names: &[String], recent: &[Event], lang: Lang) -> Result<Picture> {
    let board = &view.board;
    let bank = view.board.rules.has_bank();
    let (coast_top, footer_height) = match view.outcome {
        Some(_) => (header::STATUS_HEIGHT, results::height(board)),
        None => {
            let supply = if bank { header::SUPPLY_HEIGHT } else { 0 };
            (header::STATUS_HEIGHT + supply + ending::HEIGHT, news::HEIGHT + view.cards.map_or(0, |_| cards::HEIGHT))
        }
    };
    let scene = Scene { view, board, names: names::drawn(names, lang), changes: Changes::of(recent), lang, coast_top };
    let mut canvas = Canvas::new(scene.footer_top() + footer_height, OCEAN)?;
    sea::water(&mut canvas, &scene);
    quays::draw(&mut canvas, &scene);
    if bank {
        offshore::draw(&mut canvas, &scene);
    } else {
        classic::draw(&mut canvas, &scene);
    }
    sea::ships(&mut canvas, &scene);
    header::status(&mut canvas, &scene);
    if let Some(outcome) = &view.outcome {
        results::draw(&mut canvas, &scene, outcome);
    } else {
        if bank {
            header::supply(&mut canvas, &scene);
        }
        ending::draw(&mut canvas, &scene, coast_top - ending::HEIGHT);
        news::draw(&mut canvas, &scene, recent);
        if let Some(known) = &view.cards {
            cards::draw(&mut canvas, &scene, known, scene.footer_top() + news::HEIGHT);
        }
    }
    Ok(Picture { png: canvas.png()?, alt: board_in_words(view, names, lang) })
}

pub fn board_in_words(view: &PublicView, names: &[String], lang: Lang) -> String {
    description::of(view, &names::for_alt(names, lang), lang)
}
