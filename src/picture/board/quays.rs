//! The coast: for each player a name plate, a factory district and a harbor district.

use container_rules::{District, Money, Player, Seat, Storage};

use super::{CAPTIONS_HEIGHT, MARGIN, PAVING_X, QUAY_HEIGHT, SHORE_X, Scene, plate};
use crate::language::t;
use crate::picture::canvas::Anchor::{Center, Left};
use crate::picture::canvas::{Area, Canvas, area};
use crate::picture::drawings::{Drawing, PLOT};
use crate::picture::pieces::{cheapest_first, dollars, pile_width};
use crate::picture::text::Style;
use crate::picture::theme::{
    GOLD, INK, LAND, LEAF, MUTED, PAPER, Rgb, STEEL, STONE, TIMBER, WHITE, YARD, container_colors, seat_colors,
};

const HARBOR_X: i32 = 218;
/// From one container to the one below it.
const TIER: i32 = 26;
const MOST_FACTORIES: i32 = 4;
const MOST_WAREHOUSES: i32 = 5;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    canvas.fill(area(0, scene.coast_top, SHORE_X, CAPTIONS_HEIGHT), YARD);
    for (x, key) in [(MARGIN, "picture-factories"), (HARBOR_X, "picture-harbors")] {
        canvas.text(Left(x), scene.coast_top + CAPTIONS_HEIGHT / 2, &t!(scene.lang, key), Style::new(20, INK));
    }
    for seat in scene.board.seats().iter() {
        let top = scene.quay_top(seat);
        let player = &scene.board.players[seat];
        let waited_for = scene.board.waits_for(seat);
        ground(canvas, seat, top, if waited_for { PAPER } else { LAND });
        plate::draw(canvas, scene, seat, top);
        let changed = |district| scene.changes.touched(seat, Storage::District(district));
        factory_district(canvas, player, top, changed(District::Factory));
        harbor_district(canvas, player, top, changed(District::Harbor));
        holding_area(canvas, scene, seat, top + 48);
        canvas.draw(PAVING_X - 1, top + 8, Drawing::Crane);
    }
}

fn ground(canvas: &mut Canvas, seat: Seat, top: i32, soil: Rgb) {
    canvas.fill(area(0, top, PAVING_X, QUAY_HEIGHT), soil);
    canvas.fill(area(0, top + QUAY_HEIGHT - 16, PAVING_X, 16), soil.mix(LEAF, 22));
    canvas.fill(area(PAVING_X, top, SHORE_X - PAVING_X, QUAY_HEIGHT), STONE.mix(WHITE, 40));
    canvas.fill(area(SHORE_X - 3, top, 3, QUAY_HEIGHT), STONE.mix(INK, 35));
    canvas.fill(area(0, top, 6, QUAY_HEIGHT), seat_colors(seat).fill);
    canvas.fill(area(0, top + QUAY_HEIGHT - 2, SHORE_X, 2), STONE.mix(INK, 35));
}

/// Each factory stands over the two places that it adds.
fn factory_district(canvas: &mut Canvas, player: &Player, top: i32, changed: bool) {
    let built = i32::from(player.factories.len());
    let at = area(MARGIN, top + 32, built * PLOT, 84);
    vacant_plots(canvas, at, MOST_FACTORIES - built, player.factory_cost());
    if changed {
        highlight(canvas, at);
    }
    canvas.fill(area(at.x, at.y + 31, at.width, at.height - 31), YARD);
    for (plot, color) in (0..).zip(player.factories.iter()) {
        canvas.draw(at.x + plot * PLOT, at.y, Drawing::Factory(color));
    }
    let places = (0..2 * built).map(|place| (at.x + 1 + place % built * PLOT, at.y + 32 + place / built * TIER));
    stock(canvas, player, District::Factory, places);
    if changed {
        canvas.draw(at.right() - 16, at.y - 2, Drawing::Star);
    }
}

/// Each warehouse holds one container.
fn harbor_district(canvas: &mut Canvas, player: &Player, top: i32, changed: bool) {
    let built = i32::from(player.warehouses);
    let at = area(HARBOR_X, top + 64, built * PLOT, 52);
    vacant_plots(canvas, at, MOST_WAREHOUSES - built, player.warehouse_cost());
    if changed {
        highlight(canvas, at);
    }
    for plot in 0..built {
        canvas.draw(at.x + plot * PLOT, at.y, Drawing::Warehouse);
    }
    stock(canvas, player, District::Harbor, (0..built).map(|plot| (at.x + 1 + plot * PLOT, at.y + 24)));
    if changed {
        canvas.draw(at.right() - 16, at.y - 2, Drawing::Star);
    }
}

/// Goes behind a district that has just changed.
fn highlight(canvas: &mut Canvas, at: Area) {
    canvas.panel(area(at.x - 4, at.y, at.width + 8, at.height), 4, GOLD.mix(WHITE, 25));
}

/// What is on sale, cheapest first, then what is in a Bank bid, then the free room.
fn stock(canvas: &mut Canvas, player: &Player, district: District, places: impl Iterator<Item = (i32, i32)>) {
    let mut on_sale = cheapest_first(player.stock[district]);
    let mut away = player.away[district].iter();
    for (x, y) in places {
        if let Some(container) = on_sale.next() {
            canvas.draw(x, y, Drawing::Container(container.color));
            let style = Style::new(23, container_colors(container.color).ink);
            canvas.text(Center(x + 33), y + 12, &dollars(container.price), style);
        } else {
            canvas.draw(x, y, away.next().map_or(Drawing::FreeRoom, |container| Drawing::InBankBid(container.color)));
        }
    }
}

/// To the right of what is built: a sign with the cost of the next building, then trees.
fn vacant_plots(canvas: &mut Canvas, built: Area, plots: i32, cost: Option<Money>) {
    let Some(cost) = cost else { return };
    let x = built.right();
    let ground = built.bottom() - 4;
    canvas.fill(area(x + PLOT / 2, ground - 12, 3, 12), TIMBER);
    canvas.panel(area(x + 5, ground - 34, PLOT - 6, 23), 3, YARD.mix(LAND, 35));
    let style = Style::new(19, MUTED).within(PLOT - 8);
    canvas.text(Center(x + 2 + PLOT / 2), ground - 23, &format!("+{}", dollars(cost)), style);
    for plot in 1..plots {
        // The plot's place decides, so that a tree stays as it is until it is built over.
        let x = x + plot * PLOT;
        canvas.draw(x + 4, ground - 38, Drawing::Trees { pair: (x / PLOT + ground / QUAY_HEIGHT) % 2 == 0 });
    }
}

/// It lies at the Bank, and is shown with its owner. The words give way to the containers, and then the icon does.
fn holding_area(canvas: &mut Canvas, scene: &Scene, seat: Seat, middle: i32) {
    let holding = scene.board.players[seat].holding;
    if holding.is_empty() {
        return;
    }
    let room = PAVING_X - HARBOR_X - 34;
    let label = t!(scene.lang, "picture-holding");
    let style = Style::new(19, INK);
    let spare = room - pile_width(holding, room);
    let label_width = Some(canvas.measure(&label, style) + 6).filter(|&width| width <= spare);
    let width = (room - spare + label_width.unwrap_or(0) + 36).min(PAVING_X - HARBOR_X + 2);
    let changed = scene.changes.touched(seat, Storage::Holding);
    let ground = if changed { GOLD.mix(WHITE, 25) } else { STEEL.mix(WHITE, 72) };
    canvas.panel(area(HARBOR_X - 2, middle - 15, width, 30), 4, ground);
    let mut x = HARBOR_X;
    if spare >= 0 {
        x = canvas.icon(x, middle, Drawing::Bank) + 3;
    }
    if label_width.is_some() {
        x = canvas.text(Left(x), middle, &label, style) + 6;
    }
    canvas.pile(x, middle, holding, room, INK);
}
