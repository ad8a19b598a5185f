//! The fewest taps that make a move, found by searching the panel's own screens.

use std::collections::{BTreeMap, HashSet};

use container_bot::internals::present::code::Code;
use container_bot::internals::present::panel::Panel;
use container_bot::internals::present::screen::Screen;
use container_bot::internals::present::tap::Action;
use container_bot::internals::rules::{Color, District, Districts, Move, SeatView, Stock};

use super::panels::controls;

/// One to open it, and one to choose.
const MENU_TAPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prices {
    Exact,
    /// Whatever the panel suggests for a Produce or a purchase. A Reprice is still exact.
    Suggested,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    pub presses: Vec<Action>,
    pub taps: usize,
    /// How many moves it makes: one press can borrow, move and end the turn.
    pub moves: usize,
}

/// A move without the prices that it sets, and those prices.
fn split(mut action: Move) -> (Move, Districts) {
    let mut set = Districts::default();
    match &mut action {
        Move::Produce { prices, .. } => set.factory = std::mem::take(prices),
        Move::BuyFactory { prices, .. } => set.harbor = std::mem::take(prices),
        Move::Reprice { district, prices } => set[*district] = std::mem::take(prices),
        Move::Restock { prices } => set = std::mem::take(prices),
        _ => {}
    }
    (action, set)
}

/// How many of a draft's containers are at the goal's prices.
fn priced_right(draft: Move, goal: Move) -> u8 {
    let shared = |a: Stock, b: Stock| a.groups().map(|(it, count)| count.min(b.count(it))).sum::<u8>();
    District::BOTH.into_iter().map(|district| shared(split(draft).1[district], split(goal).1[district])).sum()
}

/// The dollars between a draft's prices and the goal's, taking the containers of each color from the cheapest.
fn distance(draft: Move, goal: Move) -> u8 {
    let apart = |a: Stock, b: Stock, color: Color| {
        let of = |stock: Stock| stock.iter().filter(move |it| it.color == color);
        of(a).zip(of(b)).map(|(a, b)| a.price.abs_diff(b.price)).sum::<u8>()
    };
    let (draft, goal) = (split(draft).1, split(goal).1);
    District::BOTH.into_iter().flat_map(|it| Color::ALL.map(|color| apart(draft[it], goal[it], color))).sum()
}

/// Whether adding to a draft and changing its figures could make it the goal.
fn could_become(draft: Move, goal: Move) -> bool {
    match (draft, goal) {
        (Move::BuyFactory { from, take, .. }, Move::BuyFactory { from: seller, take: all, .. }) => {
            from == seller && all.contains(&take)
        }
        (Move::BidCash { lot, amount }, Move::BidCash { lot: wanted, amount: most }) => lot == wanted && amount <= most,
        // These two open already filled, so one that holds too much is on the way to "Start over".
        (Move::BidContainers { lot, .. }, Move::BidContainers { lot: wanted, .. }) => lot == wanted,
        (Move::Load { .. }, Move::Load { .. }) => true,
        _ => split(draft).0 == split(goal).0,
    }
}

/// Leaves out presses that lead away from the goal. A shortcut missed here can only make a count too high.
fn on_the_way(from: Option<Action>, to: Action, in_menu: bool, goal: Move) -> bool {
    match (from, to, goal) {
        (Some(Action::Draft { action: old }), Action::Draft { action: new }, _) => match (new, goal) {
            (Move::BidContainers { offer, .. }, Move::BidContainers { offer: all, .. }) => {
                District::BOTH.into_iter().all(|district| all[district].contains(&offer[district]))
            }
            (Move::Load { take }, Move::Load { take: all }) => all.contains(take),
            _ if split(old).0 != split(new).0 => could_become(new, goal),
            _ if in_menu => priced_right(new, goal) > priced_right(old, goal),
            _ => distance(new, goal) < distance(old, goal),
        },
        (_, Action::Draft { action }, _) => could_become(action, goal),
        (_, Action::Depositing { first }, Move::Deposit { order }) => order.colors().starts_with(first.colors()),
        (_, Action::Open | Action::Choose { .. }, _) => true,
        _ => false,
    }
}

/// From `start` to the first of a seat's next `moves`, or to several where one press makes them.
pub fn route(panel: &Panel, view: SeatView, start: &Screen, moves: &[Move], prices: Prices) -> Option<Route> {
    let borrowed = moves.iter().take_while(|&&action| action == Move::TakeLoan).count();
    let needed = moves.get(borrowed).and_then(|action| view.loans_needed(view.cost(action)));
    let loans = needed.map(usize::from).filter(|&needed| needed == borrowed).unwrap_or(0);
    let (goal, ends) = (moves[loans], moves.get(loans + 1) == Some(&Move::EndTurn));
    let any_prices = prices == Prices::Suggested && matches!(goal, Move::Produce { .. } | Move::BuyFactory { .. });
    let is_goal = |action| action == goal || (any_prices && split(action).0 == split(goal).0);

    // Cheapest first; among equals, the one that makes the most moves.
    let mut queue = BTreeMap::from([((0, 0, 0), Route::default())]);
    let mut seen = HashSet::new();
    while let Some((_, route)) = queue.pop_first() {
        let last = route.presses.last().copied();
        if last.is_some_and(|action| !seen.insert(action.encode())) {
            continue;
        }
        let Some(screen) = last.map_or_else(|| Some(start.clone()), |action| panel.navigate(action)) else {
            return Some(route);
        };
        for (index, control) in controls(&screen).into_iter().enumerate() {
            let moves = match control.tap.action {
                Action::Play { action, loans: taken, then_end, .. }
                    if is_goal(action) && usize::from(taken) == loans && (ends || !then_end) =>
                {
                    loans + 1 + usize::from(then_end)
                }
                action if on_the_way(last, action, control.in_menu, goal) => 0,
                _ => continue,
            };
            let taps = route.taps + if control.in_menu { MENU_TAPS } else { 1 };
            let presses = route.presses.iter().copied().chain([control.tap.action]).collect();
            queue.insert((taps, usize::MAX - moves, seen.len() << u8::BITS | index), Route { presses, taps, moves });
        }
    }
    None
}
