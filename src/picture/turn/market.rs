//! What each rival has on sale.

use container_rules::{Board, BySeat, Place, SeatView};

use crate::lang::Lang;
use crate::language::t;
use crate::picture::canvas::Anchor::{Left, Right};
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::{Drawing, TILE_WIDTH};
use crate::picture::pieces::cheapest_first;
use crate::picture::text::Style;
use crate::picture::theme::{INK, LAND, LEGIBLE, MIST, NIGHT, PAPER, SHALLOWS, WHITE, WIDTH};

const HEADING: i32 = 38;
const ROW: i32 = 48;
const MARGIN: i32 = 6;
/// Between a factory and a harbor, where the player's ship can lie.
const BERTH: i32 = 48;
/// The harbors' column is at least this many containers wide, which its heading needs.
const LEAST_PLACES: u8 = 3;

pub fn height(board: &Board) -> i32 {
    HEADING + (i32::from(board.size) - 1) * ROW
}

pub fn draw(canvas: &mut Canvas, top: i32, view: SeatView, names: &BySeat<String>, lang: Lang) {
    let board = view.board;
    let rivals = view.board.rivals(view.seat);
    let places = rivals.iter().map(|seat| board.players[seat].stock.harbor.len()).fold(LEAST_PLACES, u8::max);
    let harbor_x = WIDTH - MARGIN - i32::from(places) * TILE_WIDTH;
    let shore = harbor_x - BERTH;
    let middle = top + HEADING / 2;
    canvas.fill(area(0, top, WIDTH, HEADING), NIGHT);
    let heading = Style::new(LEGIBLE, MIST).within(WIDTH - harbor_x);
    canvas.text(Left(MARGIN + 4), middle, &t!(lang, "picture-turn-on-sale"), Style::new(LEGIBLE, WHITE).within(300));
    canvas.text(Right(shore - MARGIN), middle, &t!(lang, "picture-factories"), heading);
    canvas.text(Left(harbor_x), middle, &t!(lang, "picture-turn-harbors"), heading);
    for (row, seat) in (0..).zip(rivals.iter()) {
        let at = area(0, top + HEADING + row * ROW, WIDTH, ROW);
        let middle = at.y + ROW / 2;
        let stock = board.players[seat].stock;
        let ground = [PAPER, LAND][row as usize % 2];
        let basin = area(shore, at.y, WIDTH - shore, ROW);
        canvas.fill(at, ground);
        canvas.fill(basin, ground.mix(SHALLOWS, 25));
        // A factory's containers stand at the right, so that each name has all the room that its own row leaves.
        let factory_x = shore - MARGIN - i32::from(stock.factory.len()) * TILE_WIDTH;
        let x = canvas.large_badge(MARGIN, middle, seat) + 5;
        canvas.text(Left(x), middle, &names[seat], Style::new(28, INK).within(factory_x - x - 5));
        if view.player().ship == Place::Harbor(seat) {
            canvas.panel(basin, 8, INK);
            canvas.panel(basin.grown(-3), 5, SHALLOWS);
            canvas.icon(basin.x + 6, middle, Drawing::SmallShip(Some(view.seat)));
        }
        for (x, stock) in [(factory_x, stock.factory), (harbor_x, stock.harbor)] {
            cheapest_first(stock).fold(x, |x, container| canvas.tile(x, middle, container));
        }
    }
}
