//! A player's own districts, ship, holding area and scoring area.

use container_rules::{District, Place, Player, SeatView};

use crate::lang::Lang;
use crate::language::t;
use crate::picture::canvas::Anchor::{Center, Left, Right};
use crate::picture::canvas::{Area, Canvas, area};
use crate::picture::drawings::{Drawing, TILE_WIDTH};
use crate::picture::large::card_value;
use crate::picture::pieces::{cheapest_first, dollars};
use crate::picture::text::Style;
use crate::picture::theme::{ALARM, GLOW, INK, LEGIBLE, MUTED, OCEAN, PAPER, SAND, SHALLOWS, STEEL, WHITE, WIDTH};

pub const HEIGHT: i32 = 250;
const DISTRICTS_HEIGHT: i32 = 94;
const MARGIN: i32 = 10;
const HARBOR_X: i32 = 450;
const WATER: Area = area(0, DISTRICTS_HEIGHT, 336, HEIGHT - DISTRICTS_HEIGHT);
const SCORING: Area = area(WATER.right(), WATER.y, WIDTH - WATER.right(), WATER.height);
/// The width of one color in the scoring area.
const COLUMN: i32 = 90;
const BANK_ICON: i32 = 43;
const CAPTION: Style = Style::new(LEGIBLE, INK);

pub fn draw(canvas: &mut Canvas, view: SeatView, lang: Lang) {
    let player = view.player();
    let x = canvas.text(Left(MARGIN), 24, &t!(lang, "picture-turn-factory"), CAPTION.within(150)) + 12;
    player.factories.iter().fold(x, |x, color| canvas.large_icon(x, 24, Drawing::Factory(color)));
    district(canvas, MARGIN, player, District::Factory);
    canvas.text(Left(HARBOR_X), 24, &t!(lang, "picture-turn-harbor"), CAPTION.within(WIDTH - HARBOR_X));
    district(canvas, HARBOR_X, player, District::Harbor);
    ship(canvas, view, lang);
    scoring_area(canvas, view, lang);
}

/// What is on sale, then what is in a Bank bid, then the free room.
fn district(canvas: &mut Canvas, x: i32, player: &Player, district: District) {
    let middle = DISTRICTS_HEIGHT - 26;
    let mut on_sale = cheapest_first(player.stock[district]);
    let mut away = player.away[district].iter();
    for x in (0..player.capacity(district)).map(|place| x + i32::from(place) * (TILE_WIDTH + 2)) {
        match on_sale.next() {
            Some(container) => canvas.tile(x, middle, container),
            None => canvas.icon(x, middle, away.next().map_or(Drawing::FreeTile, |it| Drawing::TileInBid(it.color))),
        };
    }
}

fn ship(canvas: &mut Canvas, view: SeatView, lang: Lang) {
    let player = view.player();
    let (water, ink) = if player.ship == Place::Ocean { (OCEAN, WHITE) } else { (SHALLOWS, INK) };
    canvas.fill(WATER, water);
    let middle = WATER.y + 22;
    let style = Style::new(LEGIBLE, ink).within(WATER.width - 2 * MARGIN);
    if let Place::Harbor(host) = player.ship {
        let x = canvas.text(Left(MARGIN), middle, &t!(lang, "picture-turn-ship-harbor"), style.within(276));
        canvas.large_badge(x + 6, middle, host);
    } else {
        canvas.text(Left(MARGIN), middle, &t!(lang, &format!("picture-turn-ship-{}", player.ship)), style);
    }
    let x = 64;
    let middle = WATER.y + if player.holding.is_empty() { 92 } else { 76 };
    canvas.large_icon(x, middle, Drawing::Ship(view.seat));
    canvas.large_pile(x + 40, middle - 11, player.cargo, WIDTH, ink);
    canvas.large_badge(x + 3, middle + 12, view.seat);
    canvas.large_icon(x, middle + 33, Drawing::Wake);
    if !player.holding.is_empty() {
        holding_area(canvas, player, lang);
    }
}

/// The words give way to the containers, and then the icon does.
fn holding_area(canvas: &mut Canvas, player: &Player, lang: Lang) {
    let at = area(0, WATER.bottom() - 40, WATER.width, 40);
    let middle = WATER.bottom() - 20;
    canvas.fill(at, STEEL.mix(WHITE, 72));
    let mut x = 6;
    let needed = canvas.least_pile_width(player.holding);
    if x + BANK_ICON + needed <= at.right() {
        canvas.large_icon(x, middle, Drawing::Bank);
        x += BANK_ICON;
    }
    let label = t!(lang, "picture-holding");
    if x + canvas.measure(&label, CAPTION) + 6 + needed <= at.right() {
        x = canvas.text(Left(x), middle, &label, CAPTION) + 6;
    }
    canvas.large_pile(x, middle, player.holding, at.right() - x, INK);
}

/// In the card's order: how many of each color, what one is worth, and which color would be discarded now.
fn scoring_area(canvas: &mut Canvas, view: SeatView, lang: Lang) {
    let card = view.hand.card;
    let pile = view.player().island;
    let island = view.island(pile);
    let top = SCORING.y;
    canvas.fill(SCORING, SAND);
    let worth = t!(lang, "picture-turn-worth", value = dollars(island.value));
    let end = canvas.text(Right(WIDTH - MARGIN), top + 22, &worth, Style::new(28, INK));
    let title = t!(lang, "picture-turn-scoring");
    canvas.text(Left(SCORING.x + MARGIN), top + 22, &title, CAPTION.within(end - SCORING.x - 2 * MARGIN));
    for (column, color) in (0..).zip(card.colors()) {
        let cell = area(SCORING.x + 9 + column * COLUMN, top + 44, COLUMN - 4, 78);
        let center = cell.x + cell.width / 2;
        let count = pile.count(color);
        let discarded = island.discarded == Some(color);
        let doubled = island.full_set && color == card.0;
        canvas.panel(cell, 8, if doubled { GLOW } else { PAPER });
        let x = canvas.large_cube(cell.x + 10, cell.y + 22, color, discarded);
        let style = Style::new(30, if count == 0 { MUTED } else { INK }).within(cell.right() - x - 8);
        canvas.text(Left(x + 7), cell.y + 22, &count.to_string(), style);
        let value = if doubled { dollars(card.value(color, true)) } else { card_value(card, color) };
        canvas.text(
            Center(center - if doubled { 8 } else { 0 }),
            cell.y + 59,
            &value,
            Style::new(28, if discarded { MUTED } else { INK }),
        );
        if doubled {
            canvas.icon(cell.right() - 21, cell.y + 59, Drawing::Star);
        }
        if discarded {
            let style = Style::new(LEGIBLE, ALARM).within(COLUMN + 12);
            canvas.text(Center(center), cell.bottom() + 16, &t!(lang, "picture-discard"), style);
        }
    }
}
