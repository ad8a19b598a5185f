//! A move as a short series of questions, each with a handful of options: what to do, which containers, what prices.
//!
//! There are far too many whole moves to score one by one. Any series of answers gives a move that is legal once its
//! loans are taken.

mod auction;
mod goods;
mod turn;

use arrayvec::ArrayVec;
use container_rules::{
    Color, Container, District, Districts, Lot, Money, Move, Phase, Pile, Place, Seat, SeatView, Seizure,
};
use strum::{EnumCount, VariantArray};

use super::evaluation::Evaluation;
use super::funds::Funds;

pub const MOST_OPTIONS: usize = 48;
const MOST_FEATURES: usize = 20;

/// A kind of option, which has its own features and its own part of the policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Head {
    NoAction,
    Factory,
    Warehouse,
    Produce,
    BuyFromFactory,
    Harbor,
    Reprice,
    Sail,
    Deliver,
    CallForGoods,
    CallForCash,
    Sell,
    TakeForHarbor,
    TakeForShip,
    Give,
    FactoryPrice,
    HarborPrice,
    Amount,
    Bid,
    Verdict,
}

impl Head {
    /// How many numbers describe an option.
    pub const fn features(self) -> usize {
        [1, 11, 4, 11, 15, 16, 4, 4, 9, 12, 7, 9, 16, 19, 13, 17, 18, 9, 16, 13][self as usize]
    }
}

/// One answer to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Pass,
    Repay,
    Factory(Color),
    Warehouse,
    Produce(Pile),
    BuyFromFactory(Seat),
    BuyHere,
    Reprice(District),
    Sail(Place),
    CallForGoods(Lot),
    CallForCash(Lot),
    Sell(Container),
    /// One more container for the purchase, the load or the bid, at the price that it has now.
    Pick(District, Container),
    Enough,
    /// The new price of one color.
    Price(District, Container),
    Amount(Money),
    Accept(Seat),
    BuyOut,
}

impl Answer {
    /// Nearly unique, and the same for the same answer in positions that differ a little.
    pub fn key(self) -> u64 {
        let (kind, detail) = match self {
            Answer::Pass => (0, 0),
            Answer::Repay => (1, 0),
            Answer::Factory(color) => (2, color as u64),
            Answer::Warehouse => (3, 0),
            Answer::Produce(make) => (4, make.colors().map(|color| 1 << color as u64).sum()),
            Answer::BuyFromFactory(seat) => (5, seat.index() as u64),
            Answer::BuyHere => (6, 0),
            Answer::Reprice(district) => (7, district as u64),
            Answer::Sail(Place::Harbor(seat)) => (8, seat.index() as u64),
            Answer::Sail(place) => (9, u64::from(place == Place::Island) + 2 * u64::from(place == Place::Bank)),
            Answer::CallForGoods(lot) => (10, lot.index() as u64),
            Answer::CallForCash(_) => (11, 0),
            Answer::Sell(container) => (12, container.color as u64),
            Answer::Pick(district, container) => (13, 5 * district as u64 + container.color as u64),
            Answer::Enough => (14, 0),
            Answer::Price(_, container) => (15, container.price.into()),
            Answer::Amount(amount) => (16, amount as u64),
            Answer::Accept(seat) => (17, seat.index() as u64),
            Answer::BuyOut => (18, 0),
        };
        32 * detail + kind
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub head: Head,
    pub answer: Answer,
    pub features: [f32; MOST_FEATURES],
}

#[derive(Default)]
struct Offers(ArrayVec<Offer, MOST_OPTIONS>);

impl Offers {
    #[inline]
    fn add(&mut self, head: Head, answer: Answer, parts: &[&[f32]]) {
        let mut features = [0.0; MOST_FEATURES];
        let mut at = 0;
        for part in parts {
            features[at..at + part.len()].copy_from_slice(part);
            at += part.len();
        }
        debug_assert_eq!(at, head.features(), "{head:?}");
        self.0.push(Offer { head, answer, features });
    }
}

/// Asks one seat's questions. `pick` gives the index of its answer, and is not asked when there is only one.
pub struct Menu<'a> {
    pub evaluation: &'a Evaluation<'a>,
    pub view: SeatView<'a>,
    pub funds: Funds,
    /// Whether a Produce that ends a lost game is offered. People make that move, and a computer does not.
    pub may_concede: bool,
    pub pick: &'a mut dyn FnMut(&[Offer]) -> usize,
}

impl Menu<'_> {
    /// The move that the answers add up to, which may need loans first.
    pub fn compose(&mut self) -> Move {
        let board = self.view.board;
        let seat = self.view.seat;
        match board.phase {
            Phase::Turn | Phase::Over => self.turn(),
            Phase::Bidding { runoff, .. } => Move::Bid { amount: self.bid(runoff) - board.bids[seat] },
            Phase::Verdict { top, amount } => self.verdict(top, amount),
            Phase::Seize(_) => {
                let marginal_value = &self.evaluation.standings[board.turn.seat].marginal_value;
                let loss = |take: &Seizure| take.price.map_or(marginal_value[take.color], f32::from);
                let choices = board.seizable().into_iter().flat_map(|(_, choices)| choices);
                choices.max_by(|a, b| loss(a).total_cmp(&loss(b))).map_or(Move::EndTurn, |take| Move::Seize { take })
            }
            Phase::Deposit { seat } => super::goods::any_deposit(board, seat),
            Phase::Restock { .. } => {
                let away = self.view.player().away;
                let [factory, harbor] = District::BOTH.map(|it| self.prices(it, away[it].pile(), false));
                Move::Restock { prices: Districts { factory, harbor } }
            }
        }
    }

    #[inline]
    fn ask(&mut self, offers: &Offers) -> Option<Answer> {
        let index = if offers.0.len() > 1 { (self.pick)(&offers.0) } else { 0 };
        offers.0.get(index).map(|offer| offer.answer)
    }
}
