//! The buttons that change a move's containers and prices, and the screen of a Produce or a purchase that has just been
//! made, on which they amend it.

use container_rules::{Container, District, Districts, Move, Pile, Place, Price, Stock};

use super::bar::Page;
use super::overview::LEAST_NEWS;
use super::taps::Make;
use super::{bar, goods, overview};
use crate::commands::{Panel, Spot};
use crate::language::t;
use crate::screen::{Action, Button, Pick, Screen, Style, small};
use crate::table::prices;

/// Past these, containers and prices go into menus.
const MOST_TOGGLES: usize = 6;
const MOST_ROWS: usize = 6;

/// Gives what a button does, from the changed move and a number that no other button of the screen has.
pub(super) type Tapper<'a> = &'a dyn Fn(Move, u8) -> Action;

/// One container that a move could take, and the move without it or with it, if that is possible.
struct Toggle {
    label: String,
    taken: bool,
    to: Option<Move>,
}

/// The prices that a move sets.
fn prices(action: &Move) -> Districts {
    let mut set = Districts::default();
    match *action {
        Move::Produce { prices, .. } => set.factory = prices,
        Move::BuyFactory { prices, .. } => set.harbor = prices,
        Move::Reprice { district, prices } => set[district] = prices,
        Move::Restock { prices } => set = prices,
        _ => {}
    }
    set
}

fn with_prices(mut action: Move, set: Districts) -> Move {
    match &mut action {
        Move::Produce { prices, .. } => *prices = set.factory,
        Move::BuyFactory { prices, .. } => *prices = set.harbor,
        Move::Reprice { district, prices } => *prices = set[*district],
        Move::Restock { prices } => *prices = set,
        _ => {}
    }
    action
}

fn repriced(action: Move, district: District, old: Container, price: Price) -> Move {
    let mut set = prices(&action);
    set[district] = set[district] - Stock::one(old) + Stock::one(Container { price, ..old });
    with_prices(action, set)
}

fn shifted(action: Move, by: i8) -> Move {
    let mut set = prices(&action);
    for district in District::BOTH {
        let (low, high) = district.prices().into_inner();
        let shift = |it: Container| Container { price: it.price.saturating_add_signed(by).clamp(low, high), ..it };
        set[district] = set[district].iter().map(shift).collect();
    }
    with_prices(action, set)
}

/// Whether it is a purchase of nothing, which stands for a basket that is still to be filled.
pub(super) fn is_empty_basket(action: &Move) -> bool {
    matches!(action, Move::BuyFactory { take, .. } | Move::BuyHarbor { take } if take.is_empty())
}

/// Each container of the pool, and whether it is among those taken.
fn marked(pool: Stock, take: Stock) -> impl Iterator<Item = (Container, bool)> {
    pool.groups().flat_map(move |(it, count)| (0..count).map(move |nth| (it, nth < take.count(it))))
}

/// `action` is the player's latest move, or an empty basket.
pub fn editor(panel: &Panel, action: Move) -> Screen {
    let lang = panel.lang;
    let made = !is_empty_basket(&action);
    // What the spot adds comes first, so that the containers keep their places above the bar.
    let mut screen = panel.with(Spot::Decision, bar::page(panel, if made { Page::Overview } else { Page::Other }));
    edit(panel, &mut screen, action, made, &|action, slot| Make { action, amends: made, loans: 0, slot }.into());
    screen.add_outcome(small(match action {
        Move::BuyHarbor { .. } if !made => {
            t!(
                lang,
                "edit-harbor",
                free = u8::from(panel.view.board.turn.docked),
                room = panel.view.player().ship_room()
            )
        }
        _ if !made => t!(lang, "edit-empty"),
        Move::Produce { .. } => t!(lang, "edit-prices"),
        Move::BuyFactory { .. } => t!(lang, "edit-both"),
        _ => t!(lang, "edit-containers"),
    }));
    screen.add_outcome(worth_of_each(panel, action).map(small).unwrap_or_default());
    if panel.me.auto_end.is_some() {
        overview::add_clock(panel, &mut screen);
    }
    // The picture shows the rivals' prices, so they need words only without it.
    let room = match screen
        .room()
        .checked_sub(overview::picture_height(panel))
        .filter(|&room| room >= LEAST_NEWS && !panel.me.text_only)
    {
        Some(room) => {
            screen.picture = overview::picture(panel);
            room
        }
        None => {
            screen.lines(rival_prices(panel, action));
            screen.room()
        }
    };
    screen.lines(overview::news(panel, room));
    screen
}

/// What one more of each color in this harbor would add to the player's score.
fn worth_of_each(panel: &Panel, action: Move) -> Option<String> {
    let Move::BuyHarbor { .. } = action else { return None };
    let Place::Harbor(owner) = panel.view.player().ship else { return None };
    let colors = panel.view.board.players[owner].stock.harbor.pile().colors();
    let each = Vec::from_iter(
        colors.map(|color| format!("{} {}", panel.words.color(color), goods::adds(panel, Pile::one(color)))),
    );
    (!each.is_empty()).then(|| t!(panel.lang, "edit-worth", goods = each.join(", ")))
}

/// The containers come last, so that they stay where they are when the prices above them change.
pub(super) fn edit(panel: &Panel, screen: &mut Screen, action: Move, made: bool, tap: Tapper) {
    let toggles = toggles(panel, action, made);
    let in_menu = toggles.len() > MOST_TOGGLES;
    if !is_empty_basket(&action) {
        // A draft has one more row, to confirm it.
        let used = if in_menu { 2 } else { toggles.len().div_ceil(2) } + usize::from(!made);
        let rows = MOST_ROWS.saturating_sub(used + screen.groups.len());
        price_buttons(panel, screen, action, rows, tap);
    }
    let label = |it: &Toggle| format!("{} {}", if it.taken { "✓" } else { "+" }, it.label);
    if in_menu {
        let mut picks = Vec::from_iter(toggles.iter().filter_map(|it| Some((label(it), tap(it.to?, 0)))));
        picks.dedup();
        return panel.menu(screen, &t!(panel.lang, "menu-containers"), picks);
    }
    let button = |(slot, it): (u8, &Toggle)| match it.to {
        Some(to) => {
            panel.pick_button((label(it), tap(to, slot))).styled(if it.taken { Style::Confirm } else { Style::Plain })
        }
        None => panel.disabled(label(it), &slot.to_string()),
    };
    Vec::from_iter((1..).zip(&toggles).map(button)).rchunks(2).rev().for_each(|row| screen.buttons(row.to_vec()));
}

fn toggles(panel: &Panel, action: Move, made: bool) -> Vec<Toggle> {
    let board = panel.view.board;
    let player = panel.view.player();
    match (action, player.ship) {
        (Move::BuyFactory { from, take, prices }, _) => {
            let changed = |new: Stock| Move::BuyFactory { from, take: new, prices: refitted(panel, prices, take, new) };
            basket(panel, board.players[from].stock.factory, take, player.room(District::Harbor), made, &changed)
        }
        (Move::BuyHarbor { take }, Place::Harbor(owner)) => {
            basket(panel, board.players[owner].stock.harbor, take, player.ship_room(), made, &|take| Move::BuyHarbor {
                take,
            })
        }
        (Move::Load { take }, _) => {
            let toggle = |color, taken| {
                let to = if taken { take - Pile::one(color) } else { take + Pile::one(color) };
                let to = (to.len() <= player.ship_room()).then_some(Move::Load { take: to });
                Toggle { label: panel.plain.color(color), taken, to }
            };
            let of = |color| (0..player.holding.count(color)).map(move |nth| toggle(color, nth < take.count(color)));
            player.holding.colors().flat_map(of).collect()
        }
        (Move::BidContainers { lot, offer }, _) => {
            let toggle = |district: District, (it, taken)| {
                let mut to = offer;
                let one = Stock::one(it);
                to[district] = if taken { to[district] - one } else { to[district] + one };
                let label = format!(
                    "{} {}",
                    panel.plain.container(it),
                    if district == District::Factory { "🏭" } else { "⚓" }
                );
                Toggle { label, taken, to: Some(Move::BidContainers { lot, offer: to }) }
            };
            let of = |district| marked(player.stock[district], offer[district]).map(move |it| toggle(district, it));
            District::BOTH.into_iter().flat_map(of).collect()
        }
        _ => Vec::new(),
    }
}

/// `stock` and `room` are as they stand, so after the purchase if it has been made. Where there is no more room,
/// another container takes the place of the dearest.
fn basket(
    panel: &Panel,
    stock: Stock,
    take: Stock,
    room: u8,
    made: bool,
    changed: &dyn Fn(Stock) -> Move,
) -> Vec<Toggle> {
    let paid = if made { take } else { Stock::EMPTY };
    let room = room + paid.len();
    let cash = panel.credit.cash + paid.cost();
    let dearest = take.iter().max_by_key(|it| it.price).filter(|_| take.len() >= room);
    let toggle = |(it, taken)| {
        let to = if taken { take - Stock::one(it) } else { take - dearest.into_iter().collect() + Stock::one(it) };
        let possible = to != take && to.len() <= room && to.cost() <= cash;
        Toggle { label: panel.plain.container(it), taken, to: possible.then(|| changed(to)) }
    };
    marked(stock + paid, take).map(toggle).collect()
}

/// A harbor's prices when a purchase becomes another. One that is dropped is the one at the suggested price, if any is.
fn refitted(panel: &Panel, mut harbor: Stock, old: Stock, new: Stock) -> Stock {
    for (it, _) in marked(old, new).filter(|&(_, kept)| !kept) {
        let suggested = prices::after_buying(panel.view, Stock::EMPTY, Stock::one(it));
        let same_color = harbor.iter().filter(|other| other.color == it.color);
        harbor = harbor - same_color.max_by_key(|&other| suggested.count(other)).into_iter().collect();
    }
    prices::after_buying(panel.view, harbor, marked(new, old).filter_map(|(it, had)| (!had).then_some(it)).collect())
}

/// A row for each container that moves it by $1 if those fit, or else a menu of every change, and a row for all.
fn price_buttons(panel: &Panel, screen: &mut Screen, action: Move, rows: usize, tap: Tapper) {
    let set = prices(&action);
    let count = set.pile().len();
    let both = District::BOTH.iter().all(|&it| !set[it].is_empty());
    let button = |label: String, to: Move, slot: u8| -> Button {
        if to == action { panel.disabled(label, &slot.to_string()) } else { panel.pick_button((label, tap(to, slot))) }
    };
    if count > 1 {
        let all = |key, by, slot| button(t!(panel.lang, key), shifted(action, by), slot);
        screen.buttons([all("button-all-cheaper", -1, 98), all("button-all-dearer", 1, 99)]);
    }
    for district in District::BOTH {
        let (low, high) = district.prices().into_inner();
        if both || set[district].groups().count() + usize::from(count > 1) > rows {
            let change = |old: Container, price| -> Pick {
                (format!("{} → ${price}", panel.plain.container(old)), tap(repriced(action, district, old, price), 0))
            };
            let changes = set[district].groups().flat_map(|(old, _)| {
                district.prices().filter(move |&it| it != old.price).map(move |price| change(old, price))
            });
            panel.menu(screen, &t!(panel.lang, "menu-price", district = panel.words.district(district)), changes);
            continue;
        }
        for (slot, (old, _)) in (20..).step_by(2).zip(set[district].groups()) {
            let step = |start: String, price: Price, slot| {
                let label = if price == old.price { start } else { format!("{start}→{price}") };
                button(label, repriced(action, district, old, price), slot)
            };
            let down = step(panel.plain.container(old), (old.price - 1).max(low), slot);
            screen.buttons([down, step(format!("${}", old.price), (old.price + 1).min(high), slot + 1)]);
        }
    }
}

/// For each district that the move prices, the least that any rival asks for its colors.
pub(super) fn rival_prices(panel: &Panel, action: Move) -> Vec<String> {
    let set = prices(&action);
    let line = |district: District| {
        let least = |color| {
            prices::rival_prices(panel.view, district, color).map(|(_, price)| Container { color, price }).min()
        };
        let goods: Stock = set[district].pile().colors().filter_map(least).collect();
        let key = if goods.is_empty() { "draft-no-rivals" } else { "draft-rivals" };
        small(t!(panel.lang, key, goods = panel.words.stock(goods), district = district.id()))
    };
    District::BOTH.into_iter().filter(|&district| !set[district].is_empty()).map(line).collect()
}

/// The prices that the move sets, in words.
pub(super) fn own_prices(panel: &Panel, action: Move) -> Vec<String> {
    let set = prices(&action);
    let line = |district| {
        t!(
            panel.lang,
            "draft-prices",
            district = panel.words.district(district),
            goods = panel.words.stock(set[district])
        )
    };
    District::BOTH.into_iter().filter(|&district| !set[district].is_empty()).map(line).collect()
}
