//! The top of the board: who is waited for and for what, and the supply.

use container_rules::{Color, Seats};

use super::{MARGIN, Scene, description};
use crate::language::t;
use crate::picture::canvas::Anchor::{Left, Right};
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::pieces::BADGE;
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, GOLD, LEGIBLE, MIST, NIGHT, WHITE, WIDTH, container_colors};

pub const STATUS_HEIGHT: i32 = 72;
pub const SUPPLY_HEIGHT: i32 = 42;
const NAMES_WIDTH: i32 = 640;
const GAUGE_WIDTH: i32 = 54;

pub fn status(canvas: &mut Canvas, scene: &Scene) {
    let Scene { board, lang, .. } = *scene;
    canvas.fill(area(0, 0, WIDTH, STATUS_HEIGHT), NIGHT);
    let (mut x, seats) = match scene.view.outcome {
        Some(outcome) => (canvas.icon(MARGIN, 22, Drawing::Crown) + 8, outcome.winners),
        None => (MARGIN, board.waiting().map_or(Seats::NONE, |(_, seats)| seats)),
    };
    let share = (NAMES_WIDTH - x) / seats.len().max(1) as i32;
    let style = Style::new(if seats.len() > 2 { 26 } else { 32 }, WHITE).within(share - BADGE - 16);
    for seat in seats.iter() {
        x = canvas.badge(x, 22, seat);
        x = canvas.text(Left(x + 6), 22, &scene.names[seat], style) + 10;
    }
    let round = t!(lang, "picture-round", round = board.round());
    canvas.text(Right(WIDTH - MARGIN), 22, &round, Style::new(26, WHITE).within(WIDTH - NAMES_WIDTH - MARGIN));
    let style = Style::new(LEGIBLE, GOLD).within(WIDTH - 2 * MARGIN);
    canvas.text(Left(MARGIN), 55, &description::task(scene.view, lang), style);
}

pub fn supply(canvas: &mut Canvas, scene: &Scene) {
    let board = scene.board;
    let middle = STATUS_HEIGHT + SUPPLY_HEIGHT / 2;
    canvas.fill(area(0, STATUS_HEIGHT, WIDTH, SUPPLY_HEIGHT), DUSK);
    canvas.text(Left(MARGIN), middle, &t!(scene.lang, "picture-supply"), Style::new(21, MIST).within(96));
    let full = i32::from(board.containers_per_color());
    let count = |canvas: &mut Canvas, x, building, left: Option<u8>| {
        let Some(left) = left else { return };
        let x = canvas.icon(x, middle, building);
        canvas.text(Left(x + 4), middle, &left.to_string(), Style::new(22, if left == 0 { MIST } else { WHITE }));
    };
    for (column, color) in (0..).zip(Color::ALL) {
        let x = 114 + column * 68;
        let left = board.supply.count(color);
        canvas.tally(x, middle - 4, color, left, if left == 0 { GOLD } else { WHITE });
        canvas.fill(area(x, middle + 11, GAUGE_WIDTH, 6), NIGHT);
        canvas.fill(area(x, middle + 11, GAUGE_WIDTH * i32::from(left) / full, 6), container_colors(color).fill);
        count(canvas, 474 + column * 52, Drawing::SmallFactory(color), board.factories_left(color));
    }
    canvas.fill(area(456, middle - 14, 2, 28), NIGHT);
    count(canvas, 736, Drawing::SmallWarehouse, board.warehouses_left());
}
