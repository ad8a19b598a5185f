//! Everyone's worth by round, with the standings and the cards below as its legend.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use container_rules::{BySeat, MAX_PLAYERS, Money, Outcome, Seat, Seats};

use super::canvas::Anchor::{Left, Right};
use super::canvas::{Area, Canvas, area};
use super::drawings::Drawing;
use super::graph::{Axis, Graph, seat_line};
use super::pieces::{by_place, dollars};
use super::text::Style;
use super::theme::{INK, LAND, MIST, NIGHT, PAPER, WIDTH};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::language::t;

const GRAPH: Area = area(82, 100, 650, 416);
const LEGEND_TOP: i32 = 590;
const ROW: i32 = 44;
const CARD_X: i32 = 480;

/// `worth` runs from the start of the game to the final scores. There is one line for each of `names`.
pub fn chart(names: &[String], worth: &[BySeat<Money>], outcome: &Outcome, lang: Lang) -> Result<Picture> {
    ensure!((1..=MAX_PLAYERS).contains(&names.len()), "a chart takes 1 to {MAX_PLAYERS} names, not {}", names.len());
    ensure!(!worth.is_empty(), "a chart needs everyone's worth at the start, at least");
    let seats = by_place(Seats::first(names.len()), outcome);
    let mut canvas = Canvas::new(LEGEND_TOP + 36 + seats.len() as i32 * ROW + 6, PAPER)?;
    let rounds = worth.len() - 1;
    canvas.title(&t!(lang, "picture-chart"), &t!(lang, "picture-chart-rounds", rounds));
    plot(&mut canvas, &seats, worth, lang);
    legend(&mut canvas, &seats, &names::drawn(names, lang), outcome, lang);

    let for_alt = names::for_alt(names, lang);
    let mut parts = vec![t!(lang, "picture-alt-chart", rounds)];
    for &seat in &seats {
        let by_round = worth.iter().map(|round| round[seat]).enumerate();
        let (round, peak) = by_round.min_by_key(|&(_, worth)| Reverse(worth)).unwrap_or_default();
        let name = alt::short_name(&for_alt[seat]);
        let total = dollars(outcome.scores[seat].total);
        let won = u8::from(outcome.winners.contains(seat));
        let color = alt::color_name(outcome.cards[seat].0, 1, lang);
        parts.push(t!(lang, "picture-alt-line", name, won, total, color, peak = dollars(peak), round));
    }
    Ok(Picture { png: canvas.png()?, alt: alt::sentences(&parts) })
}

fn plot(canvas: &mut Canvas, seats: &[Seat], worth: &[BySeat<Money>], lang: Lang) {
    let values = worth.iter().flat_map(|round| seats.iter().map(|&seat| round[seat]));
    let up = Axis::covering(values.clone().fold(0, Money::min), values.fold(0, Money::max), 8);
    let graph = Graph { at: GRAPH, across: Axis::exactly(0, worth.len() as i32 - 1, 8), up };
    graph.grid(canvas, &t!(lang, "picture-chart-round"), dollars);
    let line = |seat| (0..).zip(worth).map(|(round, worth): (i32, _)| graph.point(round, worth[seat])).collect();
    graph.seat_lines(canvas, &seats.iter().map(|&seat| (seat, line(seat))).collect::<Vec<_>>());
}

fn legend(canvas: &mut Canvas, seats: &[Seat], names: &BySeat<String>, outcome: &Outcome, lang: Lang) {
    canvas.fill(area(0, LEGEND_TOP, WIDTH, 36), NIGHT);
    canvas.text(Left(20), LEGEND_TOP + 18, &t!(lang, "picture-cards"), Style::new(21, MIST));
    canvas.card_heading(CARD_X, LEGEND_TOP + 18, MIST);
    canvas.text(Right(WIDTH - 20), LEGEND_TOP + 18, &t!(lang, "picture-score"), Style::new(21, MIST));
    for (row, &seat) in (0..).zip(seats) {
        let middle = LEGEND_TOP + 36 + row * ROW + ROW / 2;
        if row % 2 == 1 {
            canvas.fill(area(0, middle - ROW / 2, WIDTH, ROW), LAND);
        }
        seat_line(canvas, &[(22.0, middle as f32), (98.0, middle as f32)], seat);
        let x = canvas.badge(110, middle, seat) + 8;
        let x = if outcome.winners.contains(seat) { canvas.icon(x, middle, Drawing::Crown) + 6 } else { x };
        canvas.text(Left(x), middle, &names[seat], Style::new(27, INK).within(CARD_X - x - 18));
        let score = outcome.scores[seat];
        canvas.small_card(CARD_X, middle, outcome.cards[seat], score.discarded);
        canvas.text(Right(WIDTH - 20), middle, &dollars(score.total), Style::new(30, INK).within(96));
    }
}
