//! The water, and each ship where it lies. Light water belongs to a port; dark water is the ocean.

use container_rules::{Place, Seat, Storage};

use super::{ANCHORAGE_HEIGHT, CAPTIONS_HEIGHT, QUAY_HEIGHT, SHORE_X, Scene};
use crate::language::t;
use crate::picture::canvas::Anchor::Center;
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::{Drawing, SHIP_WIDTH};
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, INK, OCEAN, SAND, SHALLOWS, STONE, WHITE, WIDTH};

/// The width of water that one ship takes.
const BERTH: i32 = SHIP_WIDTH + 5;
/// A harbor holds this many ships before it grows out into the ocean.
const BERTHS_AT_QUAY: i32 = 2;
const OCEAN_X: i32 = SHORE_X + BERTH;
/// How far the outermost ship at the island or the Bank lies from the picture's edge.
const ANCHORAGE_INSET: i32 = 33;

fn ships_at<'a>(scene: &'a Scene, place: Place) -> impl Iterator<Item = Seat> + 'a {
    scene.board.seats().iter().filter(move |&seat| scene.board.players[seat].ship == place)
}

fn crowded(scene: &Scene, harbor: Seat) -> bool {
    ships_at(scene, Place::Harbor(harbor)).count() as i32 > BERTHS_AT_QUAY
}

pub fn water(canvas: &mut Canvas, scene: &Scene) {
    for (row, y) in (0..).zip((scene.coast_top + 36..scene.coast_bottom()).step_by(39)) {
        canvas.draw(OCEAN_X + 14 + row * 53 % 96, y, Drawing::Wave(OCEAN));
    }
    for (column, x) in (0..).zip((20..WIDTH).step_by(73)) {
        canvas.draw(x, scene.coast_bottom() + 12 + column * 17 % 36, Drawing::Wave(OCEAN));
    }
    canvas.fill(area(SHORE_X, scene.coast_top, BERTH, CAPTIONS_HEIGHT), SHALLOWS);
    let middle = scene.coast_top + CAPTIONS_HEIGHT / 2;
    canvas.text(Center(SHORE_X + BERTH / 2), middle, &t!(scene.lang, "picture-docked"), Style::new(20, INK));
    canvas.text(Center(OCEAN_X + BERTH / 2), middle, &t!(scene.lang, "picture-ocean"), Style::new(20, WHITE));
    for seat in scene.board.seats().iter() {
        let basin = area(SHORE_X, scene.quay_top(seat), BERTH * (1 + i32::from(crowded(scene, seat))), QUAY_HEIGHT);
        canvas.fill(basin, SHALLOWS);
        for (x, y) in [(92, 22), (16, 62), (78, 88)] {
            canvas.draw(basin.x + x, basin.y + y, Drawing::Wave(SHALLOWS));
        }
        for y in (basin.y + 8..basin.bottom() - 24).step_by(18) {
            canvas.draw(basin.right() - 4, y, Drawing::Buoy);
        }
        canvas.fill(area(SHORE_X, basin.bottom() - 6, basin.width + 6, 6), STONE.mix(WHITE, 40));
        canvas.fill(area(SHORE_X, basin.bottom() - 2, basin.width + 6, 2), STONE.mix(INK, 35));
        canvas.draw(basin.right() - 6, basin.bottom() - 26, Drawing::Beacon);
    }
    anchorages(canvas, scene);
}

/// Sheltered water that joins the island or the Bank and bears its sign, since five ships stretch past both.
fn anchorages(canvas: &mut Canvas, scene: &Scene) {
    let top = scene.coast_bottom() + 3;
    let [island, bank] = [Place::Island, Place::Bank].map(|place| SHIP_WIDTH * ships_at(scene, place).count() as i32);
    if island > 0 {
        canvas.panel(area(4, top, ANCHORAGE_INSET + island - 4, ANCHORAGE_HEIGHT - 3), 10, SHALLOWS);
        canvas.panel(area(4, top + 51, ANCHORAGE_INSET + island - 4, 8), 3, SAND);
        canvas.draw(0, top + 6, Drawing::Palm);
    }
    if bank > 0 {
        let x = WIDTH - ANCHORAGE_INSET - bank;
        canvas.panel(area(x, top, ANCHORAGE_INSET + bank - 4, ANCHORAGE_HEIGHT - 3), 10, SHALLOWS);
        canvas.panel(area(x, top + 51, ANCHORAGE_INSET + bank - 4, 8), 3, DUSK);
        canvas.fill(area(WIDTH - 140, top + 51, 110, 18), DUSK);
        canvas.draw(WIDTH - ANCHORAGE_INSET + 1, top + 25, Drawing::Bank);
    }
}

pub fn ships(canvas: &mut Canvas, scene: &Scene) {
    let mut draw = |seat: Seat, x, y| {
        canvas.ship(x, y, seat, scene.board.players[seat].cargo);
        canvas.draw(x, y + 45, Drawing::Wake);
        if scene.changes.touched(seat, Storage::Ship) {
            canvas.draw(x + SHIP_WIDTH - 32, y + 26, Drawing::Star);
        }
    };
    for harbor in scene.board.seats().iter() {
        for (berth, seat) in (0..).zip(ships_at(scene, Place::Harbor(harbor))) {
            let column = berth / BERTHS_AT_QUAY;
            let row = berth % BERTHS_AT_QUAY;
            draw(seat, SHORE_X + 3 + column * BERTH, scene.quay_top(harbor) + 58 - row * 55);
        }
    }
    for seat in ships_at(scene, Place::Ocean) {
        // A ship lies off its owner's quay, unless that harbor has grown over the spot.
        let (quay, down) = match seat.index() {
            _ if !crowded(scene, seat) => (seat, 8),
            0 => (scene.board.after(seat), 62),
            _ => (scene.board.on_right(seat), 62),
        };
        draw(seat, OCEAN_X + 4, scene.quay_top(quay) + down);
    }
    let y = scene.coast_bottom() + 4;
    for (berth, seat) in (0..).zip(ships_at(scene, Place::Island)) {
        draw(seat, ANCHORAGE_INSET + berth * SHIP_WIDTH, y);
    }
    for (berth, seat) in (1..).zip(ships_at(scene, Place::Bank)) {
        draw(seat, WIDTH - ANCHORAGE_INSET - berth * SHIP_WIDTH, y);
    }
}
