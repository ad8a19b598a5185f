//! All five scoring cards, side by side.

use anyhow::Result;
use container_rules::{Card, Color};

use super::canvas::Anchor::{Center, Left, Right};
use super::canvas::{Area, Canvas, area};
use super::large::{TITLE_HEIGHT, card_value};
use super::pieces::dollars;
use super::text::Style;
use super::theme::{GLOW, GOLD, INK, LEGIBLE, NIGHT, OCEAN, PAPER, WHITE, WIDTH, container_colors};
use super::{Picture, alt};
use crate::lang::Lang;
use crate::language::t;

const HEIGHT: i32 = 516;
const CARD_WIDTH: i32 = 148;
const GAP: i32 = 10;
const NAME_HEIGHT: i32 = 56;
const ROW: i32 = 56;
const NOTES_TOP: i32 = 428;

pub fn cards(lang: Lang) -> Result<Picture> {
    let mut canvas = Canvas::new(HEIGHT, OCEAN)?;
    canvas.title(&t!(lang, "picture-all-cards"), &t!(lang, "picture-all-cards-each"));
    let mut parts = vec![t!(lang, "picture-alt-cards")];
    for (column, card) in (0..).zip(Color::ALL.map(Card)) {
        let at = area(GAP + column * (CARD_WIDTH + GAP), TITLE_HEIGHT + GAP, CARD_WIDTH, NAME_HEIGHT + 5 * ROW + 12);
        face(&mut canvas, at, card, lang);
        let values = card.colors().map(|it| format!("{} {}", alt::color_name(it, 1, lang), card_value(card, it)));
        let color = alt::color_name(card.0, 1, lang);
        parts.push(t!(lang, "picture-alt-cards-one", color, values = values.join(", ")));
    }
    let [low, high] = [false, true].map(|full_set| dollars(Card::default().value(Card::default().0, full_set)));
    let notes = [t!(lang, "picture-all-cards-set", low, high), t!(lang, "picture-all-cards-discard")];
    canvas.fill(area(0, NOTES_TOP, WIDTH, HEIGHT - NOTES_TOP), NIGHT);
    for ((line, note), ink) in (0..).zip(&notes).zip([GOLD, WHITE]) {
        canvas.text(Left(16), NOTES_TOP + 26 + line * 36, note, Style::new(LEGIBLE + 1, ink).within(WIDTH - 32));
    }
    parts.extend(notes);
    Ok(Picture { png: canvas.png()?, alt: alt::sentences(&parts) })
}

/// A card is headed by the name of its two-value color.
fn face(canvas: &mut Canvas, at: Area, card: Card, lang: Lang) {
    let colors = container_colors(card.0);
    canvas.panel(at, 14, NIGHT);
    canvas.panel(at.grown(-3), 11, PAPER);
    canvas.panel(area(at.x + 3, at.y + 3, at.width - 6, NAME_HEIGHT - 3), 11, colors.fill);
    canvas.fill(area(at.x + 3, at.y + NAME_HEIGHT - 14, at.width - 6, 14), colors.fill);
    canvas.fill(area(at.x, at.y + NAME_HEIGHT, at.width, 3), NIGHT);
    let name = alt::color_name(card.0, 1, lang);
    let style = Style::new(32, colors.ink).within(at.width - 16);
    canvas.text(Center(at.x + at.width / 2), at.y + NAME_HEIGHT / 2 + 1, &name, style);
    for (row, color) in (0..).zip(card.colors()) {
        let band = area(at.x + 5, at.y + NAME_HEIGHT + 8 + row * ROW, at.width - 10, ROW - 4);
        if color == card.0 {
            canvas.panel(band, 8, GOLD);
            canvas.panel(band.grown(-3), 5, GLOW);
        }
        let middle = band.y + band.height / 2;
        let x = canvas.large_cube(band.x + 8, middle, color, false);
        let style = Style::new(36, INK).within(band.right() - x - 12);
        canvas.text(Right(band.right() - 7), middle, &card_value(card, color), style);
    }
}
