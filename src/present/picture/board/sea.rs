//! The water, and each ship where it lies. Light water belongs to a port; dark water is the ocean.

use super::{CAPTIONS_HEIGHT, QUAY_HEIGHT, ROADS_HEIGHT, SHORE, Scene};
use crate::present::fluent::t;
use crate::present::picture::art::{Art, SHIP_WIDTH};
use crate::present::picture::canvas::Anchor::Center;
use crate::present::picture::canvas::{Canvas, WIDTH, area};
use crate::present::picture::text::Style;
use crate::present::picture::theme::{DUSK, INK, OCEAN, SAND, SHALLOWS, STONE, WHITE};
use crate::rules::{Place, Seat, Storage};

/// The width of water that one ship takes.
const BERTH: i32 = SHIP_WIDTH + 5;
/// A harbor holds this many ships before it grows out into the ocean.
const BERTHS_AT_QUAY: i32 = 2;
const OCEAN_X: i32 = SHORE + BERTH;
/// How far the outermost ship at the island or the Bank lies from the picture's edge.
const ROADS_INSET: i32 = 33;

fn ships_at<'a>(scene: &'a Scene, place: Place) -> impl Iterator<Item = Seat> + 'a {
    scene.board.seats().iter().filter(move |&seat| scene.board.players[seat].ship == place)
}

fn crowded(scene: &Scene, harbor: Seat) -> bool {
    ships_at(scene, Place::Harbor(harbor)).count() as i32 > BERTHS_AT_QUAY
}

pub fn water(canvas: &mut Canvas, scene: &Scene) {
    for (row, y) in (0..).zip((scene.coast_top + 36..scene.coast_bottom()).step_by(39)) {
        canvas.art(OCEAN_X + 14 + row * 53 % 96, y, Art::Wave(OCEAN));
    }
    for (column, x) in (0..).zip((20..WIDTH).step_by(73)) {
        canvas.art(x, scene.coast_bottom() + 12 + column * 17 % 36, Art::Wave(OCEAN));
    }
    canvas.fill(area(SHORE, scene.coast_top, BERTH, CAPTIONS_HEIGHT), SHALLOWS);
    let middle = scene.coast_top + CAPTIONS_HEIGHT / 2;
    canvas.text(Center(SHORE + BERTH / 2), middle, &t!(scene.lang, "picture-docked"), Style::new(20, INK));
    canvas.text(Center(OCEAN_X + BERTH / 2), middle, &t!(scene.lang, "picture-ocean"), Style::new(20, WHITE));
    for seat in scene.board.seats().iter() {
        let basin = area(SHORE, scene.quay_top(seat), BERTH * (1 + i32::from(crowded(scene, seat))), QUAY_HEIGHT);
        canvas.fill(basin, SHALLOWS);
        for (x, y) in [(92, 22), (16, 62), (78, 88)] {
            canvas.art(basin.x + x, basin.y + y, Art::Wave(SHALLOWS));
        }
        for y in (basin.y + 8..basin.bottom() - 24).step_by(18) {
            canvas.art(basin.right() - 4, y, Art::Buoy);
        }
        canvas.fill(area(SHORE, basin.bottom() - 6, basin.width + 6, 6), STONE.mix(WHITE, 40));
        canvas.fill(area(SHORE, basin.bottom() - 2, basin.width + 6, 2), STONE.mix(INK, 35));
        canvas.art(basin.right() - 6, basin.bottom() - 26, Art::Beacon);
    }
    roadsteads(canvas, scene);
}

/// Sheltered water that joins the island or the Bank and bears its sign, since five ships stretch past both.
fn roadsteads(canvas: &mut Canvas, scene: &Scene) {
    let top = scene.coast_bottom() + 3;
    let [island, bank] = [Place::Island, Place::Bank].map(|place| SHIP_WIDTH * ships_at(scene, place).count() as i32);
    if island > 0 {
        canvas.panel(area(4, top, ROADS_INSET + island - 4, ROADS_HEIGHT - 3), 10, SHALLOWS);
        canvas.panel(area(4, top + 51, ROADS_INSET + island - 4, 8), 3, SAND);
        canvas.art(0, top + 6, Art::Palm);
    }
    if bank > 0 {
        let x = WIDTH - ROADS_INSET - bank;
        canvas.panel(area(x, top, ROADS_INSET + bank - 4, ROADS_HEIGHT - 3), 10, SHALLOWS);
        canvas.panel(area(x, top + 51, ROADS_INSET + bank - 4, 8), 3, DUSK);
        canvas.fill(area(WIDTH - 140, top + 51, 110, 18), DUSK);
        canvas.art(WIDTH - ROADS_INSET + 1, top + 25, Art::Bank);
    }
}

pub fn ships(canvas: &mut Canvas, scene: &Scene) {
    let mut draw = |seat: Seat, x, y| {
        canvas.ship(x, y, seat, scene.board.players[seat].cargo);
        canvas.art(x, y + 45, Art::Wake);
        if scene.changes.touched(seat, Storage::Ship) {
            canvas.art(x + SHIP_WIDTH - 32, y + 26, Art::Spark);
        }
    };
    for harbor in scene.board.seats().iter() {
        for (berth, seat) in (0..).zip(ships_at(scene, Place::Harbor(harbor))) {
            let (column, row) = (berth / BERTHS_AT_QUAY, berth % BERTHS_AT_QUAY);
            draw(seat, SHORE + 3 + column * BERTH, scene.quay_top(harbor) + 58 - row * 55);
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
        draw(seat, ROADS_INSET + berth * SHIP_WIDTH, y);
    }
    for (berth, seat) in (1..).zip(ships_at(scene, Place::Bank)) {
        draw(seat, WIDTH - ROADS_INSET - berth * SHIP_WIDTH, y);
    }
}
