//! The coast: for each player a name plate, a factory district and a harbor district.

use super::{CAPTIONS_HEIGHT, MARGIN, QUAY_HEIGHT, SHORE, Scene};
use crate::present::fluent::t;
use crate::present::picture::art::{Art, PLOT};
use crate::present::picture::canvas::Anchor::{Center, Left, Right};
use crate::present::picture::canvas::{Area, Canvas, area};
use crate::present::picture::pieces::{dollars, pile_width};
use crate::present::picture::text::Style;
use crate::present::picture::theme::{
    GOLD, INK, LAND, MUTED, NIGHT, PAPER, STONE, WHITE, YARD, container_coat, seat_coat,
};
use crate::rules::{District, Money, Phase, Player, Seat, Storage};

const HARBOR_X: i32 = 218;
/// Where the paved edge of the quay starts.
const APRON: i32 = 472;
/// From one container to the one below it.
const TIER: i32 = 26;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    canvas.fill(area(0, scene.coast_top, SHORE, CAPTIONS_HEIGHT), YARD);
    for (x, key) in [(MARGIN, "picture-factories"), (HARBOR_X, "picture-harbors")] {
        canvas.text(Left(x), scene.coast_top + CAPTIONS_HEIGHT / 2, &t!(scene.lang, key), Style::new(20, INK));
    }
    for seat in scene.board.seats().iter() {
        let (top, player) = (scene.quay_top(seat), &scene.board.players[seat]);
        let waited_for = scene.board.waits_for(seat);
        canvas.fill(area(0, top, APRON, QUAY_HEIGHT), if waited_for { PAPER } else { LAND });
        canvas.fill(area(APRON, top, SHORE - APRON, QUAY_HEIGHT), STONE.mix(WHITE, 40));
        canvas.fill(area(SHORE - 3, top, 3, QUAY_HEIGHT), STONE.mix(INK, 35));
        canvas.fill(area(0, top, 6, QUAY_HEIGHT), seat_coat(seat).fill);
        canvas.fill(area(0, top + QUAY_HEIGHT - 2, SHORE, 2), STONE);
        name_plate(canvas, scene, seat, top);
        let factories = area(MARGIN, top + 34, 4 * PLOT, 81);
        let harbor = area(HARBOR_X, top + 63, 5 * PLOT, 52);
        let places = [(District::Factory, factories), (District::Harbor, harbor)];
        for (district, at) in places {
            let built = match district {
                District::Factory => factory_district(canvas, player, at),
                District::Harbor => harbor_district(canvas, player, at),
            };
            if scene.changes.touched(seat, Storage::District(district)) {
                canvas.art(
                    at.x + built * PLOT - 12,
                    at.y + if district == District::Factory { 8 } else { 0 },
                    Art::Spark,
                );
            }
        }
        holding_area(canvas, scene, seat, top + 48);
        canvas.art(APRON - 4, top + 8, Art::Crane);
    }
}

/// Filled from the right, so that the name gets whatever is left.
fn name_plate(canvas: &mut Canvas, scene: &Scene, seat: Seat, top: i32) {
    let (middle, coat) = (top + 16, seat_coat(seat));
    let winner = scene.view.outcome.is_some_and(|outcome| outcome.winners.contains(seat));
    let lit = winner || scene.board.waits_for(seat);
    let (plate, ink) = if lit { (NIGHT, WHITE) } else { (coat.fill.mix(PAPER, 72), INK) };
    canvas.fill(area(6, top, APRON - 6, 32), plate);
    let mut right = APRON - 8;
    if let Some(cash) = scene.view.cash {
        right = canvas.text(Right(right), middle, &dollars(cash[seat]), Style::new(24, ink)) - 23;
        canvas.icon(right, middle, Art::Coin);
        right -= 8;
    }
    for _ in 0..scene.board.players[seat].loans {
        right -= 22;
        canvas.icon(right, middle, Art::Loan);
    }
    if let Some((label, icon, urgent)) = standing(scene, seat) {
        let style = Style::new(21, INK);
        let width = canvas.measure(&label, style) + if icon.is_some() { 48 } else { 18 };
        right -= width + 4;
        canvas.panel(area(right, top + 3, width, 26), 6, if urgent { GOLD } else { WHITE });
        let x = icon.map_or(right + 9, |icon| canvas.icon(right + 7, middle, icon) + 4);
        canvas.text(Left(x), middle, &label, style);
    }
    let x = canvas.badge(MARGIN, middle, seat) + 6;
    canvas.text(Left(x), middle, &scene.names[seat], Style::new(25, ink).within(right - x - 6));
}

/// A seat's part in what is going on: its words, an icon, and whether it stands out.
fn standing(scene: &Scene, seat: Seat) -> Option<(String, Option<Art>, bool)> {
    let Scene { board, lang, .. } = *scene;
    let (active, bid) = (seat == board.turn.seat, dollars(board.bids[seat]));
    Some(match board.phase {
        Phase::Over => return None,
        Phase::Bidding { .. } | Phase::Verdict { .. } if active => {
            (t!(lang, "picture-tag-delivers"), None, board.waits_for(seat))
        }
        Phase::Bidding { runoff: false, missing, .. } if missing.contains(seat) => {
            (t!(lang, "picture-tag-to-bid"), None, true)
        }
        Phase::Bidding { runoff: false, .. } => (t!(lang, "picture-tag-sealed"), Some(Art::Envelope), false),
        Phase::Bidding { missing, .. } if missing.contains(seat) => (format!("{bid} + ?"), Some(Art::Gavel), true),
        Phase::Bidding { bidders, .. } if bidders.contains(seat) => (format!("{bid} + ?"), Some(Art::Envelope), false),
        Phase::Bidding { .. } => (t!(lang, "picture-tag-bid", bid), None, false),
        Phase::Verdict { top, .. } => {
            (t!(lang, "picture-tag-bid", bid), top.contains(seat).then_some(Art::Gavel), top.contains(seat))
        }
        Phase::Seize { .. } if active => (t!(lang, "picture-tag-default"), None, false),
        _ if active && !board.closing => (t!(lang, "picture-tag-turn"), None, board.waits_for(seat)),
        _ if board.waits_for(seat) => (t!(lang, "picture-tag-decides"), None, true),
        _ => return None,
    })
}

/// Each factory stands over the two places that it adds. Returns how many there are.
fn factory_district(canvas: &mut Canvas, player: &Player, at: Area) -> i32 {
    let built = i32::from(player.factories.len());
    canvas.fill(area(at.x, at.y + 28, built * PLOT, at.height - 28), YARD);
    for (plot, color) in (0..).zip(player.factories.iter()) {
        canvas.art(at.x + plot * PLOT, at.y, Art::Factory(color));
    }
    let places = (0..2 * built).map(|place| (at.x + 1 + place % built * PLOT, at.y + 29 + place / built * TIER));
    stock(canvas, player, District::Factory, places);
    next_plot(canvas, at.x + built * PLOT, at.bottom(), player.factory_cost());
    built
}

/// Each warehouse holds one container. Returns how many there are.
fn harbor_district(canvas: &mut Canvas, player: &Player, at: Area) -> i32 {
    let built = i32::from(player.warehouses);
    for plot in 0..built {
        canvas.art(at.x + plot * PLOT, at.y, Art::Warehouse);
    }
    stock(canvas, player, District::Harbor, (0..built).map(|plot| (at.x + 1 + plot * PLOT, at.y + 24)));
    next_plot(canvas, at.x + built * PLOT, at.bottom(), player.warehouse_cost());
    built
}

/// What is on sale, cheapest first, then what is in a Bank bid, then the free room.
fn stock(canvas: &mut Canvas, player: &Player, district: District, places: impl Iterator<Item = (i32, i32)>) {
    let mut on_sale: Vec<_> = player.stock[district].iter().collect();
    on_sale.sort_by_key(|container| container.price);
    let (mut on_sale, mut away) = (on_sale.into_iter(), player.away[district].iter());
    for (x, y) in places {
        if let Some(container) = on_sale.next() {
            canvas.art(x, y, Art::Container(container.color));
            let style = Style::new(23, container_coat(container.color).ink);
            canvas.text(Center(x + 33), y + 12, &dollars(container.price), style);
        } else {
            canvas.art(x, y, away.next().map_or(Art::FreeRoom, |container| Art::Pledged(container.color)));
        }
    }
}

/// A sign with the cost of the next building.
fn next_plot(canvas: &mut Canvas, x: i32, ground: i32, cost: Option<Money>) {
    let Some(cost) = cost else { return };
    canvas.fill(area(x + PLOT / 2 - 1, ground - 10, 3, 11), YARD.mix(MUTED, 40));
    canvas.panel(area(x + 3, ground - 32, PLOT - 5, 23), 3, YARD.mix(LAND, 35));
    canvas.text(Center(x + PLOT / 2), ground - 21, &format!("+{}", dollars(cost)), Style::new(19, MUTED).within(43));
}

fn holding_area(canvas: &mut Canvas, scene: &Scene, seat: Seat, middle: i32) {
    let holding = scene.board.players[seat].holding;
    if holding.is_empty() {
        return;
    }
    let room = APRON - HARBOR_X - 34;
    let mut x = canvas.icon(HARBOR_X - 4, middle, Art::Bank) + 2;
    let label = t!(scene.lang, "picture-holding");
    let style = Style::new(19, MUTED);
    if canvas.measure(&label, style) + pile_width(holding, room) + 8 <= room {
        x = canvas.text(Left(x + 2), middle, &label, style) + 6;
    }
    canvas.pile(x, middle, holding, room, INK);
    if scene.changes.touched(seat, Storage::Holding) {
        canvas.icon(HARBOR_X - 14, middle - 6, Art::Spark);
    }
}
