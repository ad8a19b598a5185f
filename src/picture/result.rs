//! A finished game: the winner, and how each score adds up.

use anyhow::{Context, Result};
use container_rules::{AFLOAT_VALUE, Board, BySeat, HARBOR_VALUE, Outcome, Player, PublicView, Seat};

use super::canvas::Anchor::{Center, Left};
use super::canvas::{Area, Canvas, area};
use super::drawings::Drawing;
use super::large::LARGE_BADGE;
use super::pieces::{by_place, dollars};
use super::text::Style;
use super::theme::{
    ALARM, DUSK, GLOW, GOLD, INK, LAND, LEGIBLE, MIST, MUTED, NIGHT, PAPER, Rgb, SAND, SHALLOWS, TIMBER, WHITE, WIDTH,
};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::language::t;

const WINNER_HEIGHT: i32 = 92;
const ROWS_TOP: i32 = WINNER_HEIGHT + 36;
const ROW: i32 = 94;
const KEY_HEIGHT: i32 = 42;
const MARGIN: i32 = 8;
/// Where each color of a scoring area starts, and where the last ends. The first two can be worth $10, and are wider.
const COLORS: [i32; 6] = [10, 125, 240, 339, 438, 537];
/// The middle of each column of the sum, which is this wide.
const COLUMNS: [(i32, &str); 5] = [
    (392, "picture-score-cash"),
    (494, "picture-score-island"),
    (588, "picture-score-leftovers"),
    (676, "picture-score-loans"),
    (755, "picture-score"),
];
const COLUMN_WIDTH: i32 = 90;

/// `names` are by seat, as typed. A game that is not over is refused.
pub fn result(view: &PublicView, names: &[String], lang: Lang) -> Result<Picture> {
    let board = &view.board;
    let outcome = &view.outcome.context("the game has not been scored")?;
    let key_top = ROWS_TOP + i32::from(board.size) * ROW;
    let mut canvas = Canvas::new(key_top + KEY_HEIGHT, PAPER)?;
    let drawn = names::drawn(names, lang);
    winners(&mut canvas, board, outcome, &drawn, lang);
    canvas.fill(area(0, WINNER_HEIGHT, WIDTH, ROWS_TOP - WINNER_HEIGHT), DUSK);
    for (x, key) in COLUMNS {
        canvas.text(Center(x), ROWS_TOP - 18, &t!(lang, key), Style::new(LEGIBLE, MIST).within(COLUMN_WIDTH + 4));
    }
    for (row, seat) in (0..).zip(by_place(board.seats(), outcome)) {
        let at = area(0, ROWS_TOP + row * ROW, WIDTH, ROW);
        canvas.fill(at, if outcome.winners.contains(seat) { GLOW } else { PAPER });
        canvas.fill(area(0, at.bottom() - 2, WIDTH, 2), LAND.mix(INK, 25));
        scoring_area(&mut canvas, at, &board.players[seat], outcome, seat);
        leftovers(&mut canvas, at, &board.players[seat]);
        sum(&mut canvas, at.y + 25, outcome, seat, &drawn[seat], lang);
    }
    key(&mut canvas, key_top, board, lang);
    Ok(Picture { png: canvas.png()?, alt: description(board, outcome, &names::for_alt(names, lang), lang) })
}

/// `None` until the game is scored.
pub fn result_in_words(view: &PublicView, names: &[String], lang: Lang) -> Option<String> {
    Some(description(&view.board, view.outcome.as_ref()?, &names::for_alt(names, lang), lang))
}

fn winners(canvas: &mut Canvas, board: &Board, outcome: &Outcome, names: &BySeat<String>, lang: Lang) {
    canvas.fill(area(0, 0, WIDTH, WINNER_HEIGHT), NIGHT);
    let mut x = canvas.large_icon(12, 29, Drawing::Crown) + 10;
    let share = (WIDTH - x) / outcome.winners.len().max(1) as i32;
    let style = Style::new(if outcome.winners.len() > 2 { 30 } else { 42 }, WHITE).within(share - LARGE_BADGE - 20);
    for seat in outcome.winners.iter() {
        x = canvas.large_badge(x, 30, seat);
        x = canvas.text(Left(x + 8), 30, &names[seat], style) + 12;
    }
    canvas.text(Left(12), 72, &alt::win(board, outcome, lang), Style::new(28, GOLD).within(WIDTH - 24));
}

fn sum(canvas: &mut Canvas, middle: i32, outcome: &Outcome, seat: Seat, name: &str, lang: Lang) {
    let score = outcome.scores[seat];
    let place = t!(lang, "picture-place", place = outcome.places[seat]);
    canvas.text(Left(MARGIN), middle, &place, Style::new(LEGIBLE, MUTED).within(46));
    let x = canvas.large_badge(56, middle, seat) + 6;
    canvas.text(Left(x), middle, name, Style::new(30, INK).within(COLUMNS[0].0 - COLUMN_WIDTH / 2 - x));
    let terms = [
        (dollars(score.cash), 28, INK),
        (format!("+{}", dollars(score.island)), 28, INK),
        (format!("+{}", dollars(score.leftovers)), 28, INK),
        (dollars(score.loans), 28, if score.loans < 0 { ALARM } else { MUTED }),
        (dollars(score.total), 38, INK),
    ];
    for ((x, _), (term, size, ink)) in COLUMNS.into_iter().zip(terms) {
        canvas.text(Center(x), middle, &term, Style::new(size, ink).within(COLUMN_WIDTH - 4));
    }
}

/// A strip from `left` to `right` that reaches up behind the column that it explains. Returns the strip's middle.
fn strip(canvas: &mut Canvas, row: Area, (left, right): (i32, i32), column: usize, color: Rgb) -> i32 {
    canvas.panel(area(COLUMNS[column].0 - COLUMN_WIDTH / 2, row.y + 6, COLUMN_WIDTH, 70), 8, color);
    canvas.panel(area(left, row.y + 47, right - left, 41), 8, color);
    row.y + 68
}

/// In the card's order: how many of each color, times what the card gives for one.
fn scoring_area(canvas: &mut Canvas, row: Area, player: &Player, outcome: &Outcome, seat: Seat) {
    let card = outcome.cards[seat];
    let score = outcome.scores[seat];
    let middle = strip(canvas, row, (4, COLUMNS[1].0 + COLUMN_WIDTH / 2), 1, SAND.mix(TIMBER, 14));
    for (column, color) in (0..).zip(card.colors()) {
        let left = COLORS[column];
        let count = player.island.count(color);
        let discarded = score.discarded == Some(color);
        let x = canvas.large_cube(left, middle, color, discarded) + 3;
        let style =
            Style::new(LEGIBLE, if count == 0 || discarded { MUTED } else { INK }).within(COLORS[column + 1] - x - 2);
        let end = canvas.text(Left(x), middle, &times(count, card.value(color, score.full_set)), style);
        if discarded {
            canvas.fill(area(x, middle - 1, end - x, 2), ALARM);
        }
    }
    if score.full_set {
        canvas.large_icon(COLUMNS[1].0 - COLUMN_WIDTH / 2 - 17, row.y + 15, Drawing::Star);
    }
}

fn leftovers(canvas: &mut Canvas, row: Area, player: &Player) {
    let left = COLUMNS[2].0 - COLUMN_WIDTH / 2;
    let middle = strip(canvas, row, (left, WIDTH - 4), 2, SHALLOWS.mix(WHITE, 45));
    let counts = [
        (Drawing::SmallShip(None), (player.cargo + player.holding).len(), AFLOAT_VALUE),
        (Drawing::HarborIcon, player.stock.harbor.len(), HARBOR_VALUE),
    ];
    for (column, (icon, count, value)) in (0..).zip(counts) {
        let x = canvas.icon(left + 6 + column * 130, middle, icon) + 4;
        let style = Style::new(LEGIBLE, if count == 0 { MUTED } else { INK }).within(78);
        canvas.text(Left(x), middle, &times(count, value), style);
    }
}

fn times(count: u8, value: i32) -> String {
    format!("{count}×{}", dollars(value))
}

/// What the marks mean.
fn key(canvas: &mut Canvas, top: i32, board: &Board, lang: Lang) {
    canvas.fill(area(0, top, WIDTH, KEY_HEIGHT), LAND);
    let afloat = if board.rules.has_bank() { "picture-result-afloat" } else { "picture-result-ship" };
    let marks = [
        (Drawing::Strike, "picture-discard"),
        (Drawing::Star, "picture-result-set"),
        (Drawing::SmallShip(None), afloat),
        (Drawing::HarborIcon, "picture-result-harbor"),
    ];
    let mut x = MARGIN;
    let middle = top + KEY_HEIGHT / 2;
    for (mark, key) in marks {
        x = canvas.icon(x, middle, mark) + 5;
        x = canvas.text(Left(x), middle, &t!(lang, key), Style::new(LEGIBLE, INK).within(WIDTH - x)) + 22;
    }
}

fn description(board: &Board, outcome: &Outcome, names: &BySeat<String>, lang: Lang) -> String {
    let name = |seat| alt::short_name(&names[seat]);
    let who = outcome.winners.iter().map(name).collect::<Vec<_>>().join(", ");
    let opening = t!(lang, "picture-alt-result", who, win = alt::win(board, outcome, lang));
    let player = |seat: Seat, by_color: bool| {
        let score = outcome.scores[seat];
        let card = outcome.cards[seat];
        let island = board.players[seat].island;
        let colors = card.colors().into_iter().filter(|&color| by_color && island.has(color)).map(|color| {
            let value = dollars(card.value(color, score.full_set));
            alt::scored(island.count(color), color, &value, score.discarded == Some(color), lang)
        });
        let notes: Vec<_> = colors.chain(score.full_set.then(|| t!(lang, "picture-result-set"))).collect();
        let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
        let [total, cash, island, leftovers, loans] =
            [score.total, score.cash, score.island, score.leftovers, score.loans].map(dollars);
        let place = t!(lang, "picture-place", place = outcome.places[seat]);
        let name = name(seat);
        t!(lang, "picture-alt-result-player", place, name, total, cash, island = island + &notes, leftovers, loans)
    };
    alt::first_that_fits([true, false].into_iter().map(|by_color| {
        let players = by_place(board.seats(), outcome).into_iter().map(|seat| player(seat, by_color));
        std::iter::once(opening.clone()).chain(players).collect()
    }))
}
