//! The `easy` player: a beginner's rules of thumb, tried in order. It remembers nothing and studies no rival.

use container_rules::{
    Color, District, Districts, Kind, LOAN, Lot, Money, Move, Phase, Pile, Place, Price, Prize, Seat, SeatView, Seats,
    Stock, WAGE,
};

use super::{Dice, goods};

/// Cash that it keeps back from building, repaying and the Bank.
const RESERVE: Money = 6;
const MOST_AT_A_FACTORY: Price = 3;
const MOST_AT_A_HARBOR: Price = 5;
/// A cargo worth the voyage.
const FULL_ENOUGH: u8 = 3;
const FACTORIES: u8 = 2;
const WAREHOUSES: u8 = 3;

#[inline]
pub fn choose(view: SeatView, mut dice: Dice) -> Move {
    let action = match view.board.phase {
        Phase::Turn | Phase::Over => turn(view, &mut dice),
        Phase::Bidding { runoff, .. } => Move::Bid { amount: bid(view, runoff, &mut dice) },
        Phase::Verdict { top, amount } => verdict(view, top, amount),
        Phase::Seize(_) => goods::any_seizure(view.board),
        Phase::Deposit { seat } => goods::any_deposit(view.board, seat),
        Phase::Restock { .. } => Move::Restock { prices: view.player().away },
    };
    if goods::must_borrow(view, &action) { Move::TakeLoan } else { action }
}

/// A cargo at the card's face values, less a share for the discard.
fn worth(view: SeatView, cargo: Pile) -> Money {
    let value = |color| view.hand.card.value(color, false) * Money::from(cargo.count(color));
    Color::ALL.into_iter().map(value).sum::<Money>() * 4 / 5
}

fn bid(view: SeatView, runoff: bool, dice: &mut Dice) -> Money {
    let wish = if runoff {
        dice.below(3) as Money
    } else {
        worth(view, view.board.active().cargo) * (50 + dice.below(35) as Money) / 100
    };
    wish.min(view.hand.cash - view.board.bids[view.seat] - Money::from(view.loans()) - WAGE).max(0)
}

fn verdict(view: SeatView, top: Seats, amount: Money) -> Move {
    // Keeping the cargo costs the bid, and forgoes the bid and the subsidy.
    if amount <= view.hand.cash - Money::from(view.loans()) && worth(view, view.player().cargo) > 3 * amount {
        return Move::BuyOut;
    }
    top.iter().next().map_or(Move::BuyOut, |winner| Move::Accept { winner })
}

#[inline]
fn turn(view: SeatView, dice: &mut Dice) -> Move {
    let turn = &view.board.turn;
    let me = view.player();
    let cash = view.hand.cash;
    if turn.docked
        && let Some(free) = take_aboard(view)
    {
        return free;
    }
    if me.loans > 0 && cash >= LOAN + if view.board.end_triggered() { 0 } else { RESERVE } {
        return Move::RepayLoan;
    }
    if turn.actions == 0 {
        return Move::EndTurn;
    }
    if view.board.rules.allows(Kind::SellDomestic)
        && (me.room(District::Factory) == 0 || spare(view) < 0)
        && let Some(sale) = view.offers(Kind::SellDomestic).pop()
    {
        return sale;
    }
    if cash < WAGE && me.loans == 0 && !view.board.end_triggered() {
        return Move::TakeLoan;
    }
    // Delivering ends the turn, so it waits for the second action.
    if turn.actions == 1 && me.ship == Place::Ocean && me.cargo.len() >= FULL_ENOUGH {
        return Move::Sail { to: Place::Island };
    }
    if let Some(action) = build(view, dice) {
        return action;
    }
    if (me.stock.factory.len() < 2 || dice.below(4) == 0)
        && let Some(action) = produce(view, dice)
    {
        return action;
    }
    if me.stock.harbor.len() < 2
        && let Some(action) = stock_harbor(view, dice)
    {
        return action;
    }
    sail(view).or_else(|| produce(view, dice)).or_else(|| call_bank(view)).unwrap_or(Move::EndTurn)
}

fn take_aboard(view: SeatView) -> Option<Move> {
    let me = view.player();
    if let Place::Harbor(owner) = me.ship {
        let stock = view.board.players[owner].stock.harbor;
        let take = goods::cheapest(stock, me.ship_room(), MOST_AT_A_HARBOR, spare(view));
        return (!take.is_empty()).then_some(Move::BuyHarbor { take });
    }
    let take = goods::some_of(me.holding, me.ship_room());
    (!take.is_empty()).then_some(Move::Load { take })
}

/// Cash beyond the next interest and wage.
fn spare(view: SeatView) -> Money {
    view.hand.cash - Money::from(view.loans()) - WAGE
}

fn build(view: SeatView, dice: &mut Dice) -> Option<Move> {
    let board = view.board;
    let me = view.player();
    let affords = |cost: Option<Money>| me.loans == 0 && cost.is_some_and(|cost| cost + RESERVE <= view.hand.cash);
    if me.factories.len() < FACTORIES && affords(me.factory_cost()) && !board.end_triggered() {
        let start = dice.below(5) as usize;
        let mut colors = (0..5).map(|step| Color::ALL[(start + step) % 5]);
        let open = |&color: &Color| !me.factories.has(color) && board.supply.has(color);
        if let Some(color) = colors.find(|color| open(color) && board.factories_left(*color) != Some(0)) {
            return Some(Move::BuildFactory { color });
        }
    }
    let early = board.supply.len() > 6 * board.size;
    (me.warehouses < WAREHOUSES && early && affords(me.warehouse_cost()) && board.warehouses_left() != Some(0))
        .then_some(Move::BuildWarehouse)
}

fn produce(view: SeatView, dice: &mut Dice) -> Option<Move> {
    let make = goods::producible(view.board).filter(|_| view.hand.cash >= WAGE)?;
    let price = 2 + Price::from(dice.below(4) == 0);
    Some(Move::Produce { make, prices: Stock::priced(view.player().stock.factory.pile() + make, |_| price) })
}

fn stock_harbor(view: SeatView, dice: &mut Dice) -> Option<Move> {
    let board = view.board;
    let me = view.player();
    let room = me.room(District::Harbor);
    if room == 0 || board.end_triggered() {
        return None;
    }
    let from = fullest(view, District::Factory, MOST_AT_A_FACTORY, dice.below(5) as usize)?;
    let take = goods::cheapest(board.players[from].stock.factory, room, MOST_AT_A_FACTORY, spare(view));
    let price = 3 + dice.below(2) as Price;
    let prices = Stock::priced(me.stock.harbor.pile() + take.pile(), |_| price);
    (!take.is_empty()).then_some(Move::BuyFactory { from, take, prices })
}

/// The rival with most on sale at a price that it would pay. `first` decides ties.
fn fullest(view: SeatView, district: District, most: Price, first: usize) -> Option<Seat> {
    let most = Money::from(most).min(spare(view)).max(0) as Price;
    let on_sale = |seat: Seat| view.board.players[seat].stock[district].up_to(most).len();
    let ranks = view.board.rivals(view.seat).iter().map(|seat| (on_sale(seat), (seat.index() + first) % 5, seat));
    ranks.max().filter(|&(count, ..)| count > 0).map(|(.., seat)| seat)
}

fn sail(view: SeatView) -> Option<Move> {
    let me = view.player();
    let to = if me.ship != Place::Ocean {
        Place::Ocean
    } else if me.cargo.len() >= FULL_ENOUGH {
        Place::Island
    } else if !me.holding.is_empty() {
        Place::Bank
    } else if let Some(owner) = fullest(view, District::Harbor, MOST_AT_A_HARBOR, view.board.turn.number as usize) {
        Place::Harbor(owner)
    } else if !me.cargo.is_empty() {
        Place::Island
    } else {
        return None;
    };
    Some(Move::Sail { to })
}

/// With nothing better to do: a bargain in containers, or else cash for goods that nobody buys.
fn call_bank(view: SeatView) -> Option<Move> {
    let bank = &view.board.bank;
    let stock = view.player().stock.factory;
    if !goods::may_call_bank(view.board) {
        return None;
    }
    let open = |prize| Lot::ALL.into_iter().filter(move |&lot| view.check_lot(prize, lot).is_ok());
    if let Some(lot) = open(Prize::Containers).max_by_key(|lot| bank.containers[lot.index()].len()) {
        let amount = 2 * Money::from(bank.containers[lot.index()].len());
        if amount >= bank.least_bid(Prize::Containers) && amount + RESERVE <= view.hand.cash {
            return Some(Move::BidCash { lot, amount });
        }
    }
    let lot = open(Prize::Cash).max_by_key(|lot| bank.cash[lot.index()])?;
    let count = bank.least_bid(Prize::Cash);
    let fair = bank.cash[lot.index()] >= 2 * count || (count == 1 && view.player().room(District::Factory) == 0);
    (fair && count <= stock.len().into()).then(|| {
        let factory = stock.iter().take(count as usize).collect();
        Move::BidContainers { lot, offer: Districts { factory, harbor: Stock::EMPTY } }
    })
}
