//! Which answers lead to a given move, so that the policy can learn from players who were never asked its questions.

use container_computer::habits::mean_price;
use container_computer::menu::{Answer, Head, Offer};
use container_rules::*;

pub struct AnswerMatcher {
    action: Move,
    /// What a runoff's extra is added to.
    first_bid: Money,
    /// The move's containers that no answer has picked yet.
    left: Districts,
}

impl AnswerMatcher {
    pub fn new(view: SeatView, action: Move) -> AnswerMatcher {
        let left = match action {
            Move::BuyFactory { take, .. } => Districts { factory: take, harbor: Stock::EMPTY },
            Move::BuyHarbor { take } => Districts { factory: Stock::EMPTY, harbor: take },
            Move::Load { take } => Districts { factory: Stock::EMPTY, harbor: Stock::priced(take, |_| 1) },
            Move::BidContainers { offer, .. } => offer,
            _ => Districts::default(),
        };
        AnswerMatcher { action, first_bid: view.board.bids[view.seat], left }
    }

    /// The indexes of the offers that come nearest to the move. There are none if the menu cannot give it.
    pub fn right(&self, offers: &[Offer]) -> Vec<usize> {
        let misses: Vec<Option<u32>> = offers.iter().map(|offer| self.miss(offer)).collect();
        let least = misses.iter().flatten().min().copied();
        (0..offers.len()).filter(|&index| least.is_some() && misses[index] == least).collect()
    }

    pub fn answered(&mut self, answer: Answer) {
        if let Answer::Pick(district, Container { color, .. }) = answer
            && let Some(price) = self.left[district].cheapest(color)
        {
            self.left[district] = self.left[district] - Stock::one(Container { color, price });
        }
    }

    fn miss(&self, offer: &Offer) -> Option<u32> {
        let fits = match (offer.answer, self.action) {
            (Answer::Amount(amount), Move::Bid { amount: bid }) => return Some(amount.abs_diff(self.first_bid + bid)),
            (Answer::Amount(amount), Move::BidCash { amount: bid, .. }) => return Some(amount.abs_diff(bid)),
            (Answer::Price(district, Container { color, price }), action) => {
                let prices = match action {
                    Move::Produce { prices, .. } | Move::BuyFactory { prices, .. } | Move::Reprice { prices, .. } => {
                        prices
                    }
                    Move::Restock { prices } => prices[district],
                    _ => return None,
                };
                return Some(price.abs_diff(prices.cheapest(color).unwrap_or(mean_price(&prices) as Price)).into());
            }
            (Answer::Pick(district, container), _) => self.left[district].pile().has(container.color),
            (Answer::Enough, _) => self.left.pile().is_empty(),
            (Answer::Pass, Move::EndTurn) | (Answer::Repay, Move::RepayLoan) => offer.head == Head::NoAction,
            (Answer::Factory(color), Move::BuildFactory { color: built }) => color == built,
            (Answer::Produce(make), Move::Produce { make: made, .. }) => make == made,
            (Answer::BuyFromFactory(seat), Move::BuyFactory { from, .. }) => seat == from,
            (Answer::Reprice(district), Move::Reprice { district: repriced, .. }) => district == repriced,
            (Answer::Sail(place), Move::Sail { to }) => place == to,
            (Answer::CallForGoods(lot), Move::BidCash { lot: called, .. }) => lot == called,
            (Answer::Sell(container), Move::SellDomestic { take }) => container.color == take.color,
            (Answer::Accept(seat), Move::Accept { winner }) => seat == winner,
            (Answer::Warehouse, Move::BuildWarehouse)
            | (Answer::BuyHere, Move::BuyHarbor { .. })
            | (Answer::CallForCash(_), Move::BidContainers { .. })
            | (Answer::BuyOut, Move::BuyOut) => true,
            _ => false,
        };
        fits.then_some(0)
    }
}
