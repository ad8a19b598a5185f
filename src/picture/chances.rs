//! Everyone's chance to win over a game, with its turning points.

use anyhow::{Result, ensure};
use container_rules::{BySeat, MAX_PLAYERS, Seat, Seats};

use super::canvas::Anchor::{Center, Left};
use super::canvas::{Area, Canvas, area};
use super::graph::{Axis, Graph};
use super::large::TITLE_HEIGHT;
use super::text::Style;
use super::theme::{GOLD, INK, LEGIBLE, MUTED, PAPER, WIDTH};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::language::t;

const HEIGHT: i32 = 480;
const GRAPH: Area = area(82, 120, 520, 288);
/// A turning point's number stands in a square of this size, since a disc is a seat.
const TAG: i32 = 36;
/// As many as fit side by side above the graph.
const MOST_MARKS: usize = (GRAPH.width / (TAG + 2)) as usize;

/// Each of `series` is a round and a chance from 0 to 1 for each of `names`. `marks` are indexes into it, and are
/// numbered in the order given; those past the thirteenth are left out.
pub fn chances(names: &[String], series: &[(f32, Vec<f32>)], marks: &[usize], lang: Lang) -> Result<Picture> {
    ensure!((1..=MAX_PLAYERS).contains(&names.len()), "a chart takes 1 to {MAX_PLAYERS} names, not {}", names.len());
    ensure!(!series.is_empty(), "a chart needs everyone's chance at the start, at least");
    for (round, chances) in series {
        ensure!(chances.len() >= names.len(), "round {round} lacks a chance for some seat");
        ensure!(round.is_finite() && chances.iter().all(|it| it.is_finite()), "round {round} lacks a number");
    }
    ensure!(marks.iter().all(|&mark| mark < series.len()), "a turning point lies outside the game");
    let marks = &marks[..marks.len().min(MOST_MARKS)];
    let mut seats: Vec<Seat> = Seats::first(names.len()).iter().collect();
    let last = &series[series.len() - 1].1;
    seats.sort_by(|a, b| last[b.index()].total_cmp(&last[a.index()]));

    let mut canvas = Canvas::new(HEIGHT, PAPER)?;
    let note = if marks.is_empty() { String::new() } else { t!(lang, "picture-chances-marks") };
    let x = canvas.title(&t!(lang, "picture-chances"), &note);
    if !marks.is_empty() {
        canvas.panel(area(x - 34, TITLE_HEIGHT / 2 - 12, 24, 24), 4, GOLD);
    }
    let rounds = series.iter().map(|&(round, _)| round);
    let first = rounds.clone().fold(f32::MAX, f32::min);
    let end = rounds.fold(f32::MIN, f32::max);
    let across = Axis::exactly(first.floor() as i32, end.ceil() as i32, 8);
    let graph = Graph { at: GRAPH, across, up: Axis::exactly(0, 100, 5) };
    graph.grid(&mut canvas, &t!(lang, "picture-chart-round"), |percent| format!("{percent}%"));
    turning_points(&mut canvas, marks.iter().map(|&mark| graph.point(series[mark].0, 0).0 as i32));
    let line = |seat: Seat| series.iter().map(|(round, by)| graph.point(*round, 100.0 * by[seat.index()])).collect();
    let lines: Vec<_> = seats.iter().map(|&seat| (seat, line(seat))).collect();
    let drawn = names::drawn(names, lang);
    for (seat, x, middle) in graph.seat_lines(&mut canvas, &lines) {
        canvas.text(Left(x + 5), middle, &drawn[seat], Style::new(LEGIBLE, INK).within(WIDTH - x - 13));
    }
    Ok(Picture { png: canvas.png()?, alt: description(&names::for_alt(names, lang), &seats, series, marks, lang) })
}

/// A line at each x, under its number. Numbers that would overlap move apart, and keep a leader to their line.
fn turning_points(canvas: &mut Canvas, places: impl Iterator<Item = i32>) {
    let mut marks: Vec<(i32, usize)> = places.zip(1..).collect();
    marks.sort_unstable();
    let top = TITLE_HEIGHT + 8;
    let mut least = GRAPH.x;
    for (later, (x, number)) in (0..marks.len() as i32).rev().zip(marks) {
        let center = x.min(GRAPH.right() - later * (TAG + 2)).max(least);
        least = center + TAG + 2;
        let leader = [(center, top + TAG), (x, GRAPH.y - 2), (x, GRAPH.bottom())];
        canvas.line(&leader.map(|(x, y)| (x as f32, y as f32)), 2.0, &[], MUTED);
        let tag = area(center - TAG / 2, top, TAG, TAG);
        canvas.panel(tag, 6, INK);
        canvas.panel(tag.grown(-2), 4, GOLD);
        canvas.text(Center(center), top + TAG / 2, &number.to_string(), Style::new(LEGIBLE, INK));
    }
}

fn description(
    names: &BySeat<String>,
    seats: &[Seat],
    series: &[(f32, Vec<f32>)],
    marks: &[usize],
    lang: Lang,
) -> String {
    let percent = |index: usize, seat: Seat| (100.0 * series[index].1[seat.index()].clamp(0.0, 1.0)).round() as u8;
    let round = |index: usize| series[index].0.floor() as i32;
    let last = series.len() - 1;
    let mut parts = vec![t!(lang, "picture-alt-chances")];
    for &seat in seats {
        let best = (0..series.len()).rev().max_by_key(|&index| percent(index, seat)).unwrap_or(last);
        let name = alt::short_name(&names[seat]);
        let end = percent(last, seat);
        let peak = percent(best, seat);
        parts.push(t!(lang, "picture-alt-chances-line", name, end, peak, round = round(best)));
    }
    let points = (1..)
        .zip(marks)
        .map(|(number, &mark): (usize, _)| t!(lang, "picture-alt-chances-mark", number, round = round(mark)));
    let points = points.collect::<Vec<_>>().join("; ");
    parts.extend((!marks.is_empty()).then(|| t!(lang, "picture-alt-chances-marks", points, count = marks.len())));
    alt::sentences(&parts)
}
