//! One person's rating after each of their games.

use anyhow::{Context, Result};

use super::canvas::{Area, Canvas, area};
use super::drawings::Drawing;
use super::graph::{Axis, Graph};
use super::theme::{GOLD, INK, OCEAN, PAPER};
use super::{Picture, alt};
use crate::lang::Lang;
use crate::language::t;

const HEIGHT: i32 = 340;
const GRAPH: Area = area(92, 88, 668, 180);
/// Up to this many games, each has a dot.
const MOST_DOTS: usize = 40;
/// More games than this are drawn in groups, each by its lowest and its highest.
const MOST_GROUPS: usize = 300;

/// `points` run from the first game to the latest. None at all is refused.
pub fn rating(points: &[i64], lang: Lang) -> Result<Picture> {
    let now = *points.last().context("a rating needs a game")?;
    let (low, high) = points.iter().fold((now, now), |(low, high), &it| (low.min(it), high.max(it)));
    let mut canvas = Canvas::new(HEIGHT, PAPER)?;
    canvas.title(&t!(lang, "picture-rating"), &t!(lang, "picture-rating-now", now = number(now)));
    // The margin keeps a rating that has hardly moved off the graph's edge.
    let [bottom, top] = [low.saturating_sub(2), high.saturating_add(2)].map(narrowed);
    let across = Axis::exactly(1, narrowed(points.len() as i64), 6);
    let graph = Graph { at: GRAPH, across, up: Axis::covering(bottom, top, 4) };
    graph.grid(&mut canvas, &t!(lang, "picture-rating-game"), number);
    let line: Vec<_> = shown(points).into_iter().map(|at| graph.point(at as f64 + 1.0, points[at] as f64)).collect();
    canvas.line(&line, if points.len() > MOST_GROUPS { 3.0 } else { 5.0 }, &[], OCEAN);
    let mut dot = |(x, y): (f32, f32), radius, color| {
        canvas.icon(x.round() as i32 - radius, y.round() as i32, Drawing::Disc(radius, color));
    };
    if points.len() <= MOST_DOTS {
        line.iter().for_each(|&point| dot(point, 6, OCEAN));
    }
    dot(line[line.len() - 1], 10, INK);
    dot(line[line.len() - 1], 7, GOLD);
    let [first, now, low, high] = [points[0], now, low, high].map(number);
    let words = t!(lang, "picture-alt-rating", games = points.len(), first, now, low, high);
    Ok(Picture { png: canvas.png()?, alt: alt::sentences(&[words]) })
}

fn number(rating: i64) -> String {
    rating.to_string().replace('-', "−")
}

fn narrowed(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The indexes to draw, in order. The first, the last and every group's extremes are among them.
fn shown(points: &[i64]) -> Vec<usize> {
    let size = points.len().div_ceil(MOST_GROUPS);
    let mut shown = vec![0, points.len() - 1];
    for start in (0..points.len()).step_by(size) {
        let group = start..points.len().min(start + size);
        shown.extend(group.clone().min_by_key(|&index| points[index]));
        shown.extend(group.max_by_key(|&index| points[index]));
    }
    shown.sort_unstable();
    shown.dedup();
    shown
}
