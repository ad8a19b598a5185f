//! The private picture of an auction: the cargo above everyone's scoring area, in the order of the bidder's card.

use anyhow::Result;
use container_rules::{Card, Pile, Seat, Seats};

use super::canvas::Anchor::{Center, Left};
use super::canvas::{Canvas, area};
use super::large::card_value;
use super::text::Style;
use super::theme::{GLOW, INK, LAND, LEGIBLE, MIST, NIGHT, PAPER, SAND, WHITE, WIDTH};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::language::t;

const ROW: i32 = 42;
const MARGIN: i32 = 8;
const FIRST_COLUMN: i32 = 310;
const COLUMN: i32 = 98;

#[derive(Clone, Debug, PartialEq)]
pub struct ScoringAreas {
    pub seat: Seat,
    pub card: Card,
    /// Left out of the picture if it is empty.
    pub cargo: Pile,
    /// By seat: the name as typed, and the scoring area.
    pub players: Vec<(String, Pile)>,
}

impl ScoringAreas {
    fn names(&self) -> Vec<String> {
        self.players.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The viewer's own comes first.
    fn rows(&self) -> Vec<(Seat, Pile)> {
        let mut rows = Vec::from_iter(Seats::first(self.players.len()).iter().zip(self.players.iter().map(|it| it.1)));
        rows.sort_by_key(|&(seat, _)| seat != self.seat);
        rows
    }
}

pub fn areas(of: &ScoringAreas, lang: Lang) -> Result<Picture> {
    let drawn = names::drawn(&of.names(), lang);
    let players = of.rows();

    let first_row = if of.cargo.is_empty() { 1 } else { 2 };
    let mut canvas = Canvas::new((players.len() as i32 + first_row) * ROW, PAPER)?;
    let label = |color| Style::new(LEGIBLE, color).within(FIRST_COLUMN - 2 * MARGIN);
    canvas.fill(area(0, 0, WIDTH, ROW), NIGHT);
    canvas.text(Left(MARGIN), ROW / 2, &t!(lang, "picture-areas-card"), label(MIST));
    for (column, color) in (0..).zip(of.card.colors()) {
        let x = FIRST_COLUMN + column * COLUMN;
        canvas.text(Center(x + 30), ROW / 2, &card_value(of.card, color), Style::new(28, WHITE));
    }
    let row = |canvas: &mut Canvas, index: i32, pile: Pile, ground| {
        let middle = index * ROW + ROW / 2;
        canvas.fill(area(0, index * ROW, WIDTH, ROW), ground);
        for (column, color) in (0..).zip(of.card.colors()).filter(|&(_, color)| pile.has(color)) {
            canvas.large_tally(FIRST_COLUMN + column * COLUMN + 4, middle, color, pile.count(color), INK);
        }
        middle
    };
    if !of.cargo.is_empty() {
        let middle = row(&mut canvas, 1, of.cargo, GLOW);
        canvas.text(Left(MARGIN), middle, &t!(lang, "picture-areas-cargo"), label(INK));
    }
    for (index, (seat, pile)) in (first_row..).zip(players) {
        let middle =
            row(&mut canvas, index, pile, if seat == of.seat { SAND } else { [LAND, PAPER][index as usize % 2] });
        let x = canvas.large_badge(MARGIN, middle, seat) + 6;
        let name = if seat == of.seat { t!(lang, "picture-areas-yours") } else { drawn[seat].clone() };
        canvas.text(Left(x), middle, &name, Style::new(LEGIBLE, INK).within(FIRST_COLUMN - x - MARGIN));
    }
    Ok(Picture { png: canvas.indexed_png()?, alt: areas_in_words(of, lang) })
}

pub fn areas_in_words(of: &ScoringAreas, lang: Lang) -> String {
    let spoken = names::for_alt(&of.names(), lang);
    let mut told = Vec::new();
    if !of.cargo.is_empty() {
        told.push(format!("{}: {}.", t!(lang, "picture-areas-cargo"), alt::pile(of.cargo, lang)));
    }
    told.push(t!(lang, "picture-alt-areas"));
    for (seat, pile) in of.rows() {
        told.push(format!("{} {}: {}.", seat.number(), alt::short_name(&spoken[seat]), alt::pile(pile, lang)));
    }
    let values =
        of.card.colors().map(|color| format!("{} {}", alt::color_name(color, 1, lang), card_value(of.card, color)));
    told.push(format!("{}: {}.", t!(lang, "picture-areas-card"), values.join(", ")));
    alt::sentences(&told)
}
