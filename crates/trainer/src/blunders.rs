//! Gross blunders to plant in a game. Each is known to be one by arithmetic, not by the computer's judgment.

use container_computer::reasons::Habit;
use container_rules::*;
use strum::VariantArray;

use crate::table::Table;

/// Dollars.
const GROSS: Money = 15;
/// In a factory and in a harbor. A higher price that is asked may never be paid.
const ORDINARY_PRICES: [Money; 2] = [2, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Blunder {
    /// Bids that much more than the cargo's printed values.
    Overbid,
    /// Keeps a cargo whose printed values are that much less than the bid, the subsidy and the price together.
    BuyOut,
    /// Bids all its goods for a cash lot that is that much less than their ordinary prices.
    Giveaway,
    /// Builds a factory of $9 or more when one Produce could end the game.
    LateFactory,
    /// Bids the printed values of a cargo that its discard makes worth that much less, and less than nothing.
    SpoiledDiscard,
    /// Sells a cargo that would add that much more to its score than the bid, the subsidy and the price together.
    CheapSale,
}

impl Blunder {
    /// What a review should put it down to.
    pub fn cause(self) -> Habit {
        match self {
            Blunder::Overbid => Habit::Overbidding,
            Blunder::BuyOut | Blunder::CheapSale => Habit::Verdict,
            Blunder::Giveaway => Habit::Bank,
            Blunder::LateFactory => Habit::Building,
            Blunder::SpoiledDiscard => Habit::Discard,
        }
    }

    /// The blunder, if the seat has the chance to make it now.
    pub fn at(self, table: &Table, seat: Seat) -> Option<Move> {
        let view = table.game.view(seat);
        let board = table.game.board();
        let budget = table.funds(seat).budget();
        let printed: Money = board.active().cargo.iter().map(|color| view.hand.card.value(color, true)).sum();
        let worth = view.cargo_worth(board.active().cargo);
        let action = match (self, board.phase) {
            (Blunder::Overbid, Phase::Bidding { runoff: false, .. }) => Move::Bid { amount: printed + GROSS },
            (Blunder::SpoiledDiscard, Phase::Bidding { runoff: false, .. }) if worth < 0 && printed >= GROSS => {
                Move::Bid { amount: printed }
            }
            (Blunder::CheapSale, Phase::Verdict { top, amount }) if worth >= 3 * amount + GROSS && amount <= budget => {
                Move::Accept { winner: top.iter().next()? }
            }
            (Blunder::BuyOut, Phase::Verdict { amount, .. }) if 3 * amount >= printed + GROSS => Move::BuyOut,
            (Blunder::Giveaway, Phase::Turn) => {
                let offer = view.player().stock;
                let lot = Lot::ALL.into_iter().min_by_key(|lot| board.bank.cash[lot.index()])?;
                let thrown_away = ORDINARY_PRICES[0] * Money::from(offer.factory.len())
                    + ORDINARY_PRICES[1] * Money::from(offer.harbor.len())
                    - board.bank.cash[lot.index()];
                (thrown_away >= GROSS).then_some(Move::BidContainers { lot, offer })?
            }
            (Blunder::LateFactory, Phase::Turn)
                if !board.could_end().is_empty() && view.player().factory_cost() >= Some(9) =>
            {
                view.offers(Kind::BuildFactory).pop()?
            }
            _ => return None,
        };
        let legal = matches!(view.check(&action), Ok(()) | Err(Refusal::CannotAfford { .. }));
        (legal && view.cost(&action) <= budget).then_some(action)
    }
}
