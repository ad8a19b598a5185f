//! The public choices that say something of a player's card, described for each card that they might hold.

use container_rules::{Money, Pile, Seat};
use strum::VariantArray;

use super::appraisal::{Appraisal, ByCard, face};
use super::habits::USUAL_SHARE;
use super::layer::join;

/// How many numbers describe a clue, for one card.
pub const CLUE: usize = 23;
/// The bid, in dollars of worth, that the fit of a player's bids starts from.
const IMAGINED_WORTH: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Source {
    Bid,
    Runoff,
    BuyOut,
    Accept,
    HarborPurchase,
    FactoryPurchase,
    NewFactory,
    BankLot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub seat: Seat,
    pub source: Source,
    pub by_card: [[f32; CLUE]; 5],
}

/// What a player chose, and in what circumstances.
pub struct Choice {
    pub source: Source,
    pub goods: Pile,
    /// What was bid or paid.
    pub amount: Money,
    pub cash: Money,
    pub loans: u8,
    /// The mean of the other bids, and the highest.
    pub others: [f32; 2],
    /// The share of the starting supply that is left.
    pub supply_left: f32,
}

impl Choice {
    /// Whether the player's cash may have held the amount down.
    pub fn is_capped(&self) -> bool {
        self.cash - self.amount <= 1 + Money::from(self.loans)
    }
}

/// For three ways to value a cargo, and for each card: the multiple of that value which best fits a player's bids.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    products: [ByCard; 3],
    squares: [ByCard; 3],
    bids: f32,
}

impl Fit {
    /// Describes a choice, and learns from it if it is a bid.
    pub fn clue(&mut self, seat: Seat, choice: &Choice, island: &Appraisal) -> Clue {
        let worths = [face(choice.goods), island.adds(choice.goods), island.adds_now(choice.goods)];
        let means = worths.map(|worth| worth.iter().sum::<f32>() / 5.0);
        let amount = choice.amount as f32;
        let common = [
            amount / 10.0,
            f32::from(choice.goods.len()) / 3.0,
            f32::from(choice.is_capped()),
            (choice.cash - choice.amount).min(20) as f32 / 10.0,
            f32::from(choice.loans),
            choice.supply_left,
            choice.others[0] / 10.0,
            choice.others[1] / 10.0,
            self.bids / (self.bids + 3.0),
            f32::from(choice.amount == 0),
            means[1] / 10.0,
        ];
        let describe = |way: usize, card: usize| {
            let worth = worths[way][card];
            let imagined = IMAGINED_WORTH * IMAGINED_WORTH;
            let multiple = (self.products[way][card] + USUAL_SHARE * imagined) / (self.squares[way][card] + imagined);
            let miss = amount - multiple * worth.max(0.0);
            [(worth - means[way]) / 4.0, (amount - worth) / 8.0, miss / 4.0, (miss.abs() / 3.0).sqrt()]
        };
        let by_card =
            std::array::from_fn(|card| join(&[&common, &describe(0, card), &describe(1, card), &describe(2, card)]));
        if choice.source == Source::Bid && !choice.is_capped() {
            self.bids += 1.0;
            for (way, worth) in worths.iter().enumerate() {
                for (card, worth) in worth.iter().map(|worth| worth.max(0.0)).enumerate() {
                    self.products[way][card] += amount * worth;
                    self.squares[way][card] += worth * worth;
                }
            }
        }
        Clue { seat, source: choice.source, by_card }
    }
}
