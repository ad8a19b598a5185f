//! Where a game without a Bank has the room: a wide island with large scoring areas, and the supply beside it.

use container_rules::{Color, Place, Storage};

use super::Scene;
use crate::language::t;
use crate::picture::canvas::Anchor::{Center, Left};
use crate::picture::canvas::{Area, Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, GOLD, INK, LEGIBLE, NIGHT, SAND, TIMBER, WHITE, WIDTH, container_colors};

pub const HEIGHT: i32 = 264;
const ISLAND_WIDTH: i32 = 520;
/// From the top to the first row. The rows share the rest, down to the shore.
const ROWS_TOP: i32 = 48;
const ROWS_HEIGHT: i32 = 190;
const COLUMN: i32 = 80;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let top = scene.offshore_top();
    island(canvas, scene, top);
    supply(canvas, scene, area(ISLAND_WIDTH + 8, top + 6, WIDTH - ISLAND_WIDTH - 16, HEIGHT - 16));
}

fn island(canvas: &mut Canvas, scene: &Scene, top: i32) {
    let board = scene.board;
    canvas.draw(2, top - 2, Drawing::Island(ISLAND_WIDTH, HEIGHT));
    if board.seats().iter().any(|seat| board.players[seat].ship == Place::Island) {
        // The causeway to the ships crosses the surf.
        canvas.fill(area(56, top - 4, 110, 22), SAND);
    }
    let title = Style::new(LEGIBLE, INK).within(300);
    canvas.text(Center(ISLAND_WIDTH / 2), top + 29, &t!(scene.lang, "picture-island"), title);
    canvas.draw(ISLAND_WIDTH - 66, top - 2, Drawing::Palm);
    let step = ROWS_HEIGHT / i32::from(board.size);
    for (row, seat) in (0..).zip(board.seats().iter()) {
        let middle = top + ROWS_TOP + row * step + step / 2;
        let pile = board.players[seat].island;
        let changed = scene.changes.touched(seat, Storage::Island);
        let shelf = area(48, middle - 18, ISLAND_WIDTH - 78, 36).grown(if board.size < 5 { 2 } else { 0 });
        canvas.panel(shelf, 6, if changed { WHITE } else { SAND.mix(TIMBER, 18) });
        canvas.large_badge(32, middle, seat);
        let discarded = scene.view.outcome.and_then(|outcome| outcome.scores[seat].discarded);
        for (column, color) in (0..).zip(Color::ALL).filter(|&(_, color)| pile.has(color)) {
            let x = canvas.large_cube(84 + column * COLUMN, middle, color, discarded == Some(color));
            canvas.text(Left(x + 6), middle, &pile.count(color).to_string(), Style::new(30, INK));
        }
        if changed {
            canvas.icon(shelf.right() - 8, middle, Drawing::Star);
        }
    }
}

/// What is left of each color, beside a bar of what the game began with.
fn supply(canvas: &mut Canvas, scene: &Scene, at: Area) {
    canvas.panel(at, 10, DUSK);
    let title = Style::new(LEGIBLE, WHITE).within(at.width - 24);
    canvas.text(Left(at.x + 12), at.y + 23, &t!(scene.lang, "picture-supply"), title);
    let full = i32::from(scene.board.containers_per_color()).max(1);
    for (row, color) in (0..).zip(Color::ALL) {
        let middle = at.y + 62 + row * 40;
        let left = scene.board.supply.count(color);
        let x = canvas.large_cube(at.x + 12, middle, color, false);
        canvas.text(Center(x + 23), middle, &left.to_string(), Style::new(30, if left == 0 { GOLD } else { WHITE }));
        let bar = area(x + 46, middle - 10, at.right() - x - 58, 20);
        canvas.fill(bar, NIGHT);
        canvas.fill(Area { width: bar.width * i32::from(left).min(full) / full, ..bar }, container_colors(color).fill);
    }
}
