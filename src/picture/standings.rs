//! A league's table.

use anyhow::Result;

use super::canvas::Anchor::{Center, Left, Right};
use super::canvas::{Canvas, area};
use super::text::Style;
use super::theme::{DUSK, GLOW, GOLD, INK, LAND, LEGIBLE, MIST, MUTED, NIGHT, PAPER, WHITE, WIDTH};
use super::{Picture, alt, names};
use crate::lang::Lang;
use crate::language::t;

/// A phone shrinks a picture that is much taller than this makes it.
const MOST_ROWS: usize = 20;
const TITLES_HEIGHT: i32 = 96;
const ROWS_TOP: i32 = TITLES_HEIGHT + 40;
const ROW: i32 = 44;
const MARGIN: i32 = 16;
const NAME_X: i32 = 84;
/// The right edge of each column of figures, which is this wide.
const COLUMNS: [(i32, &str); 3] =
    [(548, "picture-standings-points"), (668, "picture-standings-played"), (784, "picture-standings-wins")];
const COLUMN_WIDTH: i32 = 108;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingRow {
    /// From 1. Those who are tied share one.
    pub place: u32,
    /// As typed.
    pub name: String,
    /// As it should be written.
    pub points: String,
    pub played: u32,
    pub wins: u32,
}

/// The first twenty of `rows`, in the order given, and how many more there are. The titles may be as typed.
pub fn standings(title: &str, subtitle: &str, rows: &[StandingRow], lang: Lang) -> Result<Picture> {
    let shown = &rows[..rows.len().min(MOST_ROWS)];
    let bottom = ROWS_TOP + shown.len() as i32 * ROW;
    let more = rows.len() - shown.len();
    let mut canvas = Canvas::new(bottom + if more > 0 { ROW } else { 0 }, PAPER)?;
    canvas.fill(area(0, 0, WIDTH, TITLES_HEIGHT), NIGHT);
    for (middle, text, size, ink) in [(30, title, 38, WHITE), (73, subtitle, 28, GOLD)] {
        canvas.text(Left(MARGIN), middle, &names::drawn_line(text), Style::new(size, ink).within(WIDTH - 2 * MARGIN));
    }
    canvas.fill(area(0, TITLES_HEIGHT, WIDTH, ROWS_TOP - TITLES_HEIGHT), DUSK);
    for (x, key) in COLUMNS {
        canvas.text(Right(x), ROWS_TOP - 20, &t!(lang, key), Style::new(LEGIBLE, MIST).within(COLUMN_WIDTH));
    }
    for (index, row) in shown.iter().enumerate() {
        let at = area(0, ROWS_TOP + index as i32 * ROW, WIDTH, ROW);
        let middle = at.y + ROW / 2;
        let leads = row.place == 1 && row.played > 0;
        canvas.fill(at, if leads { GLOW } else { [PAPER, LAND][index % 2] });
        if leads {
            canvas.panel(area(MARGIN, at.y + 4, 52, ROW - 8), 8, GOLD);
        }
        canvas.text(Center(MARGIN + 26), middle, &row.place.to_string(), Style::new(28, INK).within(68));
        let name = names::or_numbered(names::drawn_line(&row.name), index + 1, lang);
        canvas.text(Left(NAME_X), middle, &name, Style::new(30, INK).within(COLUMNS[0].0 - COLUMN_WIDTH - NAME_X - 6));
        let figures =
            [(names::drawn_line(&row.points), INK), (row.played.to_string(), MUTED), (row.wins.to_string(), MUTED)];
        for ((x, _), (figure, ink)) in COLUMNS.into_iter().zip(figures) {
            canvas.text(Right(x), middle, &figure, Style::new(30, ink).within(COLUMN_WIDTH));
        }
    }
    if more > 0 {
        canvas.fill(area(0, bottom, WIDTH, ROW), DUSK);
        canvas.text(Left(NAME_X), bottom + ROW / 2, &t!(lang, "picture-standings-more", more), Style::new(28, WHITE));
    }
    Ok(Picture { png: canvas.png()?, alt: description(title, subtitle, rows, lang) })
}

/// As many rows as fit, and how many more there are.
fn description(title: &str, subtitle: &str, rows: &[StandingRow], lang: Lang) -> String {
    let titles: Vec<_> = [title, subtitle].map(names::alt_line).into_iter().filter(|it| !it.is_empty()).collect();
    let mut parts = vec![t!(lang, "picture-alt-standings", titles = alt::shortened(&titles.join(", "), 200))];
    parts.extend(rows.iter().take(MOST_ROWS).zip(1..).map(|(row, number)| {
        let name = alt::short_name(&names::or_numbered(names::alt_line(&row.name), number, lang));
        let place = row.place;
        let points = alt::short_name(&names::alt_line(&row.points));
        t!(lang, "picture-alt-standings-row", place, name, points, played = row.played, wins = row.wins)
    }));
    alt::first_that_fits((0..parts.len()).rev().map(|told| {
        let more = rows.len() - told;
        let rest = (more > 0).then(|| format!("{}.", t!(lang, "picture-standings-more", more)));
        parts[..=told].iter().cloned().chain(rest).collect()
    }))
}
