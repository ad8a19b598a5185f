//! How near the end is: the scarcest colors, and whose next Produce could end the game.

use super::{MARGIN, Scene};
use crate::language::t;
use crate::picture::canvas::Anchor::{Center, Left, Right};
use crate::picture::canvas::{Canvas, area};
use crate::picture::large::LARGE_BADGE;
use crate::picture::text::Style;
use crate::picture::theme::{GOLD, INK, LEGIBLE, MIST, NIGHT, WHITE, WIDTH};

pub const HEIGHT: i32 = 42;
/// Each in full, and for when there is little room.
const RULE: [&str; 2] = ["picture-end-rule", "picture-end-rule-short"];
const WARNING: [&str; 2] = ["picture-could-end", "picture-could-end-short"];

/// The strip turns gold once the end can come.
pub fn draw(canvas: &mut Canvas, scene: &Scene, top: i32) {
    let Scene { board, lang, .. } = *scene;
    let middle = top + HEIGHT / 2;
    let seats = board.could_end();
    let last = board.end_triggered() || board.closing;
    let (background, label, ink) = if last || !seats.is_empty() { (GOLD, INK, INK) } else { (NIGHT, MIST, WHITE) };
    canvas.fill(area(0, top, WIDTH, HEIGHT), background);
    if last {
        canvas.text(Center(WIDTH / 2), middle, &t!(lang, "picture-last-turn"), Style::new(30, ink));
        return;
    }
    let style = Style::new(LEGIBLE, label);
    let mut left = canvas.text(Left(MARGIN), middle, &t!(lang, "picture-scarcest"), style.within(150)) + 8;
    for color in board.scarcest() {
        left = canvas.large_tally(left, middle, color, board.supply.count(color), ink) + 8;
    }
    let right = WIDTH - MARGIN - seats.len() as i32 * LARGE_BADGE;
    seats.iter().fold(right, |x, seat| canvas.large_badge(x, middle, seat));
    let keys = if seats.is_empty() { RULE } else { WARNING };
    let room = right - left - 10;
    let [long, short] = keys.map(|key| t!(lang, key, count = seats.len()));
    let words = if canvas.measure(&long, style) <= room { long } else { short };
    canvas.text(Right(right - 4), middle, &words, style.within(room));
}
