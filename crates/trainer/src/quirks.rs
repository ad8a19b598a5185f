//! `normal`'s play biased in one way, as that of people and exploiters is.

use container_computer::candidates::Decider;
use container_computer::menu::{Answer, Head, Offer};
use container_computer::style::Style;
use container_computer::{Dice, Level, NORMAL_TEMPERATURE};
use container_rules::*;
use strum::VariantArray;

use crate::table::Table;

/// Added to an option's score, it settles the matter.
pub const ALWAYS: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Quirk {
    /// Asks $4 and $6 for everything.
    TopPrices,
    /// Asks $1 and $2 for everything.
    BottomPrices,
    BidsZero,
    BidsOne,
    /// Bids three fifths of what it otherwise would.
    Underbids,
    /// Bids half as much again.
    Overbids,
    /// Bids $3 a container, whatever they are.
    FlatBids,
    /// Delivers at once whatever is cheapest, in one color.
    ShipsJunk,
    /// Is shown every hand, works out the rivals' bids with its own dice, and bids a dollar more if that pays.
    Snipes,
    NeverProduces,
    NeverBuys,
    /// Buys but never delivers.
    Hoards,
    /// Makes the least bid at the Bank whenever that gains.
    WorksTheBank,
    /// Builds three factories and produces whenever it can.
    Rushes,
    /// Keeps every cargo that is worth twice the bid.
    BuysOut,
    /// Builds three factories and four warehouses, borrowing to do so.
    Expands,
    /// Never calls the Bank.
    ShunsTheBank,
    /// Delivers only four containers or more, and never calls the Bank.
    FillsTheShip,
    /// Bids four fifths of what the cargo would add to its score now.
    BidsByScore,
    /// Takes no action and bids nothing.
    Passes,
}

impl Quirk {
    /// The move that it means to make, which may need loans first.
    pub fn plan(self, table: &Table, seat: Seat, dice: Dice) -> Move {
        let view = table.game.view(seat);
        let evaluation = table.evaluation(seat);
        let budget = table.funds(seat).budget();
        let style = Style::default();
        let mut decider =
            Decider::new(&table.analysis.model.policy, &evaluation, view, Some(&style), table.analysis.memory.repaid);
        let sound = decider.sample(NORMAL_TEMPERATURE, dice, |offer| self.bias(view, evaluation.rounds_left, offer));
        match (sound, view.board.phase) {
            (Move::Bid { amount }, Phase::Bidding { runoff, .. }) => Move::Bid {
                amount: self.bid(table, view, amount, runoff, dice).min(budget - view.board.bids[seat]).max(0),
            },
            (_, Phase::Verdict { amount, .. })
                if self == Quirk::BuysOut
                    && amount <= budget
                    && view.cargo_worth(view.player().cargo) >= 2 * amount =>
            {
                Move::BuyOut
            }
            (Move::BuyHarbor { take }, _) if self == Quirk::ShipsJunk => {
                let cheapest = take.iter().min_by_key(|it| it.price).unwrap();
                Move::BuyHarbor { take: take.iter().filter(|it| it.color == cheapest.color).collect() }
            }
            _ => sound,
        }
    }

    fn bias(self, view: SeatView, rounds_left: f32, offer: &Offer) -> f32 {
        use Head::{BuyFromFactory, CallForCash, CallForGoods, Deliver, Factory, Harbor, Produce, Warehouse};
        let me = view.player();
        let bank = &view.board.bank;
        let early = view.board.round() < 8;
        let wanted = |wanted: bool| ALWAYS * f32::from(wanted);
        match (self, offer.head, offer.answer) {
            (Quirk::TopPrices, _, Answer::Price(_, container)) => ALWAYS * f32::from(container.price),
            (Quirk::BottomPrices, _, Answer::Price(_, container)) => -ALWAYS * f32::from(container.price),
            (Quirk::TopPrices | Quirk::BottomPrices, Head::Reprice, _)
            | (Quirk::NeverProduces, Produce | Factory, _)
            | (Quirk::NeverBuys, BuyFromFactory | Harbor | Warehouse, _)
            | (Quirk::Hoards, Deliver, _)
            | (Quirk::ShunsTheBank | Quirk::FillsTheShip, CallForCash | CallForGoods, _) => -ALWAYS,
            (Quirk::FillsTheShip, Deliver, _) => -wanted(me.cargo.len() < 4 && rounds_left > 3.0),
            (Quirk::ShipsJunk, Deliver, _) | (Quirk::Rushes, Produce, _) | (Quirk::Passes, _, Answer::Pass) => ALWAYS,
            (Quirk::Rushes | Quirk::Expands, Factory, _) => 2.0 * wanted(early && me.factories.len() < 3),
            (Quirk::Expands, Warehouse, _) => wanted(early && me.warehouses < 4),
            (Quirk::WorksTheBank, _, Answer::CallForGoods(lot)) => {
                wanted(3 * Money::from(bank.containers[lot.index()].len()) > bank.least_bid(Prize::Containers) + 1)
            }
            (Quirk::WorksTheBank, _, Answer::CallForCash(lot)) => {
                wanted(bank.cash[lot.index()] > bank.least_bid(Prize::Cash) + 1)
            }
            (Quirk::WorksTheBank, Head::Amount, Answer::Amount(amount)) => -ALWAYS * amount as f32,
            (Quirk::WorksTheBank, Head::Give, Answer::Enough) => ALWAYS,
            _ => 0.0,
        }
    }

    fn bid(self, table: &Table, view: SeatView, usual: Money, runoff: bool, mut dice: Dice) -> Money {
        let board = view.board;
        let cargo = view.board.active().cargo;
        match self {
            Quirk::BidsZero | Quirk::Passes => 0,
            Quirk::BidsOne => Money::from(!runoff),
            Quirk::Underbids => usual * 3 / 5,
            Quirk::Overbids => usual * 3 / 2,
            Quirk::FlatBids if !runoff => 3 * Money::from(cargo.len()),
            Quirk::BidsByScore if !runoff => view.cargo_worth(cargo) * 4 / 5,
            Quirk::Snipes if !runoff => {
                let guess = |rival| match table.plan(Level::Normal, rival, dice.roll(), 0.0).action {
                    Move::Bid { amount } => amount,
                    _ => 0,
                };
                let over = board.rivals(view.seat).without(board.turn.seat).iter().map(guess).max().unwrap_or(0) + 1;
                if over as f32 <= 0.85 * table.evaluation(view.seat).worth(view.seat, cargo) { over } else { usual }
            }
            _ => usual,
        }
    }
}

/// Any legal move, with the ones that stall a game made rarer.
pub fn random(view: SeatView, mut dice: Dice) -> Move {
    loop {
        let kind = Kind::VARIANTS[dice.below(Kind::VARIANTS.len() as u32) as usize];
        let rare = matches!(kind, Kind::TakeLoan | Kind::EndTurn | Kind::BidContainers | Kind::BidCash | Kind::Reprice);
        if kind == Kind::Finish || (rare && dice.below(if kind == Kind::TakeLoan { 30 } else { 4 }) > 0) {
            continue;
        }
        let offers = view.offers(kind);
        let Some(&action) = offers.get(dice.below(offers.len() as u32) as usize) else { continue };
        let mut anew = |stock: Stock, lowest: Price| Stock::priced(stock.pile(), |_| lowest + dice.below(4) as Price);
        return match action {
            Move::Produce { make, prices } => Move::Produce { make, prices: anew(prices, 1) },
            Move::BuyFactory { from, take, prices } => Move::BuyFactory { from, take, prices: anew(prices, 2) },
            other => other,
        };
    }
}
