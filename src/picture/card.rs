//! A scoring card, with the two rules that a new player needs to read it.

use anyhow::Result;
use container_rules::{Card, Color, Pile};

use super::canvas::Anchor::{Left, Right};
use super::canvas::{Canvas, area};
use super::drawings::Drawing;
use super::pieces::dollars;
use super::text::Style;
use super::theme::{ALARM, GLOW, GOLD, INK, LAND, MIST, MUTED, NIGHT, OCEAN, PAPER, SAND, WHITE, WIDTH};
use super::{Picture, alt};
use crate::lang::Lang;
use crate::language::t;

const HEIGHT: i32 = 850;
const ROWS_TOP: i32 = 134;
const ROW: i32 = 88;
const LEFT: i32 = 48;
const RIGHT: i32 = WIDTH - LEFT;
/// Where the examples beside the two rules start.
const EXAMPLE_X: i32 = 580;

pub fn card(card: Card, lang: Lang) -> Result<Picture> {
    let mut canvas = Canvas::new(HEIGHT, OCEAN)?;
    let face = area(16, 16, WIDTH - 32, HEIGHT - 32);
    canvas.panel(face, 24, NIGHT);
    canvas.panel(area(face.x + 8, ROWS_TOP - 12, face.width - 16, face.bottom() - ROWS_TOP + 4), 18, PAPER);
    canvas.text(Left(LEFT), 54, &t!(lang, "picture-card"), Style::new(40, WHITE).within(600));
    canvas.text(Left(LEFT), 96, &t!(lang, "picture-card-worth"), Style::new(26, MIST).within(620));
    canvas.draw(RIGHT - 80, 28, Drawing::Disc(40, SAND));
    canvas.draw(RIGHT - 62, 44, Drawing::Palm);
    let mut values = Vec::new();
    for (row, color) in (0..).zip(card.colors()) {
        values.push(value_row(&mut canvas, card, color, ROWS_TOP + row * ROW, lang));
    }
    let top = ROWS_TOP + 5 * ROW + 6;
    let color = alt::color_name(card.0, 1, lang);
    let high = dollars(card.value(card.0, true));
    let full_set = [t!(lang, "picture-card-set-if"), t!(lang, "picture-card-set-then", color, high)];
    rule(&mut canvas, top, &t!(lang, "picture-card-set"), &full_set);
    canvas.pile(EXAMPLE_X + 30, top + 58, Pile::of_each(1), WIDTH, INK);
    let discard = [t!(lang, "picture-card-discard-if"), t!(lang, "picture-card-discard-then")];
    rule(&mut canvas, top + 122, &t!(lang, "picture-card-discard"), &discard);
    let [best, _, middling, _, worst] = card.colors();
    for (row, (color, count)) in (0..).zip([(best, 2), (worst, 3), (middling, 4)]) {
        canvas.pile(EXAMPLE_X + 30, top + 152 + row * 27, Pile::of(color, count), WIDTH, INK);
    }
    let struck = [(EXAMPLE_X + 22, top + 217), (EXAMPLE_X + 126, top + 195)].map(|(x, y)| (x as f32, y as f32));
    canvas.line(&struck, 4.5, &[], WHITE);
    canvas.line(&struck, 2.5, &[], ALARM);
    canvas.text(Right(RIGHT - 6), top + 206, &dollars(0), Style::new(26, INK));
    let opening = t!(lang, "picture-alt-card-values", values = values.join(", "));
    Ok(Picture { png: canvas.png()?, alt: alt::sentences(&[opening, full_set.join(" "), discard.join(" ")]) })
}

/// Returns the row in words.
fn value_row(canvas: &mut Canvas, card: Card, color: Color, top: i32, lang: Lang) -> String {
    let middle = top + ROW / 2 - 2;
    let name = alt::color_name(color, 1, lang);
    let low = dollars(card.value(color, false));
    let high = dollars(card.value(color, true));
    if color == card.0 {
        let band = area(LEFT - 12, top, RIGHT - LEFT + 24, ROW - 4);
        canvas.panel(band.grown(2), 12, GOLD);
        canvas.panel(band.grown(-1), 10, GLOW);
        canvas.text(Left(272), middle - 15, &name, Style::new(36, INK));
        canvas.text(Left(272), middle + 21, &t!(lang, "picture-card-two-values"), Style::new(24, MUTED).within(260));
        canvas.text(Right(RIGHT), middle, &format!("{low} / {high}"), Style::new(56, INK));
    } else {
        canvas.text(Left(272), middle, &name, Style::new(36, INK));
        canvas.text(Right(RIGHT), middle, &low, Style::new(56, INK));
    }
    canvas.icon(LEFT, middle, Drawing::BigContainer(color));
    format!("{name} {low}")
}

fn rule(canvas: &mut Canvas, top: i32, title: &str, lines: &[String; 2]) {
    canvas.panel(area(LEFT - 12, top, RIGHT - LEFT + 24, 114), 12, LAND);
    canvas.text(Left(LEFT + 4), top + 24, title, Style::new(29, INK));
    for (row, line) in (0..).zip(lines) {
        canvas.text(Left(LEFT + 4), top + 59 + row * 31, line, Style::new(26, MUTED).within(EXAMPLE_X - LEFT));
    }
}
