//! Which card a player holds, judged by how they have bid and bought.

use container_rules::{ByColor, Card, Color, Pile};

use super::appraisal::MEAN_VALUE;

/// Squared dollars of error that any card is granted, so that one lucky fit proves little.
const SLACK: f32 = 14.0;
/// How much likelier a card gets for each dollar above the mean that it pays for a container chosen.
pub const PURCHASE_HINT: f32 = 0.008;
pub const BUY_OUT_HINT: f32 = 0.05;

/// For each card, how well a player's bids fit some fixed multiple of what that card predicts.
///
/// The multiple is fitted too, so a miser and a spendthrift are read alike.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    bids: u8,
    bid_squares: f32,
    products: ByColor<f32>,
    squares: ByColor<f32>,
}

impl Fit {
    /// Starts from one imagined bid, of `multiple` times a prediction of $8.
    pub fn new(multiple: f32) -> Fit {
        let square = 64.0;
        let products = ByColor([multiple * square; 5]);
        let squares = ByColor([square; 5]);
        Fit { bids: 0, bid_squares: multiple * multiple * square, products, squares }
    }

    /// A bid that is `capped` by the bidder's cash says only that they would pay at least so much.
    pub fn add(&mut self, bid: f32, capped: bool, predicted: &ByColor<f32>) {
        for card in Color::ALL {
            let most = if capped { bid / self.multiple(Card(card)).max(0.1) } else { f32::MAX };
            let predicted = predicted[card].clamp(0.0, most);
            self.products[card] += bid * predicted;
            self.squares[card] += predicted * predicted;
        }
        self.bid_squares += bid * bid;
        self.bids = self.bids.saturating_add(u8::from(!capped));
    }

    pub fn multiple(&self, card: Card) -> f32 {
        self.products[card.0] / self.squares[card.0]
    }

    fn error(&self, card: Card) -> f32 {
        (self.bid_squares - self.multiple(card) * self.products[card.0]).max(0.0) + SLACK
    }

    /// Comparable between fits of the same bids.
    pub fn likelihood(&self, card: Card) -> f64 {
        let factor = f64::from((SLACK / self.error(card)).sqrt());
        (0..=self.bids.min(30)).fold(1.0, |product, _| product * factor)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// Bids against what the cargo was worth.
    pub fit: Fit,
    /// The odds that purchases and buy-outs give.
    pub hints: ByColor<f32>,
    /// By card; they sum to 1.
    pub chances: ByColor<f32>,
}

impl Belief {
    pub fn new(usual_share: f32) -> Belief {
        Belief { fit: Fit::new(usual_share), hints: ByColor([1.0; 5]), chances: ByColor([0.2; 5]) }
    }

    pub fn note_choice(&mut self, chosen: Pile, strength: f32) {
        for color in chosen.iter() {
            for card in Color::ALL {
                self.hints[card] *= 1.0 + strength * (Card(card).value(color, false) as f32 - MEAN_VALUE);
            }
        }
    }

    pub fn note_bid(&mut self, bid: f32, capped: bool, worth: &ByColor<f32>) {
        self.fit.add(bid, capped, worth);
        let odds = ByColor::from_fn(|card| self.fit.likelihood(Card(card)) * f64::from(self.hints[card]));
        let sum: f64 = odds.0.iter().sum();
        self.chances = ByColor::from_fn(|card| (odds[card] / sum) as f32);
    }

    /// The expectation of something that depends on the card.
    #[inline]
    pub fn expect(&self, by_card: impl Fn(Color) -> f32) -> f32 {
        Color::ALL.into_iter().map(|card| self.chances[card] * by_card(card)).sum()
    }
}
