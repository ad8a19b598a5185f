//! Everyone's worth by round, with the standings and the cards below as its legend.

use std::cmp::Reverse;

use anyhow::{Result, ensure};

use super::art::Art;
use super::canvas::Anchor::{Center, Left, Right};
use super::canvas::{Area, Canvas, WIDTH, area};
use super::pieces::{BADGE, dollars};
use super::text::Style;
use super::theme::{INK, LAND, MIST, MUTED, NIGHT, PAPER, WHITE, seat_coat};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::present::fluent::t;
use crate::rules::{BySeat, MAX_PLAYERS, Money, Outcome, Seat, Seats};

const PLOT: Area = area(82, 100, 650, 420);
const LEGEND_TOP: i32 = 590;
const ROW: i32 = 44;
const CARD_X: i32 = 480;
const MOST_TICKS: i64 = 8;
/// A longer game gets thinner lines, which would otherwise clot.
const MOST_BOLD_ROUNDS: usize = 80;
/// Ink and gap in turn, by seat: what tells the lines apart in grayscale.
const DASHES: [&[f32]; MAX_PLAYERS] = [&[], &[18.0, 10.0], &[0.1, 9.0], &[], &[16.0, 9.0, 0.1, 9.0]];

/// A range that starts and ends on round numbers.
struct Axis {
    low: i64,
    high: i64,
    step: i64,
}

impl Axis {
    fn covering(low: i64, high: i64) -> Axis {
        let steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let step = steps.into_iter().find(|step| step * MOST_TICKS >= high - low).unwrap_or(high - low);
        let low = low.div_euclid(step) * step;
        Axis { low, high: ((high + step - 1).div_euclid(step) * step).max(low + step), step }
    }

    fn ticks(&self) -> impl Iterator<Item = i64> {
        (self.low..=self.high).step_by(self.step as usize)
    }

    /// From 0 at the low end to 1 at the high end.
    fn share(&self, value: i64) -> f32 {
        (value - self.low) as f32 / (self.high - self.low) as f32
    }
}

/// `worth` runs from the start of the game to the final scores. There is one line for each of `names`.
pub fn chart(names: &[String], worth: &[BySeat<Money>], outcome: &Outcome, lang: Lang) -> Result<Picture> {
    ensure!((1..=MAX_PLAYERS).contains(&names.len()), "a chart takes 1 to {MAX_PLAYERS} names, not {}", names.len());
    ensure!(!worth.is_empty(), "a chart needs everyone's worth at the start, at least");
    let mut seats: Vec<Seat> = Seats::first(names.len()).iter().collect();
    seats.sort_by_key(|&seat| Reverse((outcome.scores[seat].total, outcome.winners.contains(seat))));
    let mut canvas = Canvas::new(LEGEND_TOP + 36 + seats.len() as i32 * ROW + 6, PAPER)?;
    canvas.fill(area(0, 0, WIDTH, 72), NIGHT);
    canvas.text(Left(20), 36, &t!(lang, "picture-chart"), Style::new(34, WHITE).within(480));
    let rounds = worth.len() - 1;
    canvas.text(Right(WIDTH - 20), 38, &t!(lang, "picture-chart-rounds", rounds), Style::new(26, MIST));
    plot(&mut canvas, &seats, worth, lang);
    legend(&mut canvas, &seats, &names::drawn(names, lang), outcome, lang);

    let spoken = names::spoken(names, lang);
    let mut told = vec![t!(lang, "picture-alt-chart", rounds)];
    for &seat in &seats {
        let by_round = worth.iter().map(|round| round[seat]).enumerate();
        let (round, peak) = by_round.min_by_key(|&(_, worth)| Reverse(worth)).unwrap_or_default();
        let (name, total) = (alt::short_name(&spoken[seat]), dollars(outcome.scores[seat].total));
        let (won, color) = (u8::from(outcome.winners.contains(seat)), alt::color_name(outcome.cards[seat].0, 1, lang));
        told.push(t!(lang, "picture-alt-line", name, won, total, color, peak = dollars(peak), round));
    }
    Ok(Picture { png: canvas.png()?, alt: alt::sentences(&told) })
}

fn plot(canvas: &mut Canvas, seats: &[Seat], worth: &[BySeat<Money>], lang: Lang) {
    let values = worth.iter().flat_map(|round| seats.iter().map(|&seat| i64::from(round[seat])));
    let money = Axis::covering(values.clone().fold(0, i64::min), values.fold(0, i64::max));
    let last = (worth.len() as i64 - 1).max(1);
    let rounds = Axis { high: last, ..Axis::covering(0, last) };
    let x = |round| PLOT.x as f32 + rounds.share(round) * PLOT.width as f32;
    let y = |amount| PLOT.bottom() as f32 - money.share(amount) * PLOT.height as f32;
    let label = Style::new(22, MUTED).within(PLOT.x - 14);
    for round in rounds.ticks() {
        canvas.fill(area(x(round) as i32 - 1, PLOT.y, 2, PLOT.height + 6), LAND);
        canvas.text(Center(x(round) as i32), PLOT.bottom() + 22, &round.to_string(), label);
    }
    for amount in money.ticks() {
        canvas.fill(area(PLOT.x, y(amount) as i32 - 1, PLOT.width, 2), if amount == 0 { MUTED } else { LAND });
        canvas.text(Right(PLOT.x - 10), y(amount) as i32, &dollars(amount), label);
    }
    canvas.text(Center(PLOT.x + PLOT.width / 2), PLOT.bottom() + 50, &t!(lang, "picture-chart-round"), label);
    let mut ends = Vec::new();
    // The winner's line goes on top.
    for &seat in seats.iter().rev() {
        let points: Vec<_> = (0..).zip(worth).map(|(round, worth)| (x(round), y(worth[seat].into()))).collect();
        seat_line(canvas, &points, seat);
        ends.extend(points.last().map(|&end| (seat, end)));
    }
    // Each line ends in its badge. From the lowest up, a badge makes way for the one below.
    ends.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
    let mut floor = PLOT.bottom();
    for (above, (seat, end)) in (0..ends.len() as i32).rev().zip(ends) {
        let middle = (end.1 as i32).max(PLOT.y + above * BADGE).min(floor);
        canvas.line(&[end, ((PLOT.right() + 28) as f32, middle as f32)], 1.5, &[], MUTED);
        canvas.badge(PLOT.right() + 26, middle, seat);
        floor = middle - BADGE;
    }
}

/// A dark edge keeps the light colors visible, and makes the second solid line a hollow one in grayscale.
fn seat_line(canvas: &mut Canvas, points: &[(f32, f32)], seat: Seat) {
    let (fill, dashes) = (seat_coat(seat).fill, DASHES[seat.index()]);
    let width = if points.len() > MOST_BOLD_ROUNDS { 4.0 } else { 6.0 };
    canvas.line(points, width, dashes, fill.mix(INK, 45));
    canvas.line(points, width * 0.6, dashes, fill);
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
        let x = if outcome.winners.contains(seat) { canvas.icon(x, middle, Art::Crown) + 6 } else { x };
        canvas.text(Left(x), middle, &names[seat], Style::new(27, INK).within(CARD_X - x - 18));
        let score = outcome.scores[seat];
        canvas.small_card(CARD_X, middle, outcome.cards[seat], score.discarded);
        canvas.text(Right(WIDTH - 20), middle, &dollars(score.total), Style::new(30, INK).within(96));
    }
}
