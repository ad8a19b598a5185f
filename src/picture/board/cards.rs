//! Everyone's scoring card, under a position from a game that has since finished.

use container_rules::{BySeat, Card};

use super::{MARGIN, Scene};
use crate::language::t;
use crate::picture::canvas::Anchor::Left;
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::large::card_value;
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, LEGIBLE, MIST, WIDTH};

pub const HEIGHT: i32 = 76;

pub fn draw(canvas: &mut Canvas, scene: &Scene, cards: &BySeat<Card>, top: i32) {
    canvas.fill(area(0, top, WIDTH, HEIGHT), DUSK);
    let values = Card::default().colors().map(|color| card_value(Card::default(), color)).join(" · ");
    let caption = t!(scene.lang, "picture-cards-from-left", values);
    canvas.text(Left(MARGIN), top + 19, &caption, Style::new(LEGIBLE, MIST).within(WIDTH - 2 * MARGIN));
    let size = i32::from(scene.board.size);
    let middle = top + 54;
    for (column, seat) in (0..).zip(scene.board.seats().iter()) {
        let x = MARGIN + column * (WIDTH - MARGIN) / size;
        let colors = cards[seat].colors().map(Drawing::Cube);
        let x = canvas.large_badge(x, middle, seat) + 2;
        // Five large cards do not fit side by side.
        let icon = if size < 5 { Canvas::large_icon } else { Canvas::icon };
        colors.into_iter().fold(x, |x, cube| icon(canvas, x, middle, cube));
    }
}
