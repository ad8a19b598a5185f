//! How a player has played so far, as a few running averages.

use container_rules::{District, Money, Stock};

/// How many numbers describe a player's habits.
pub const HABITS: usize = 24;

/// A mean that starts from a usual value, and counts recent observations for more.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mean {
    /// Of the differences from the usual value.
    sum: f32,
    weight: f32,
}

impl Mean {
    fn add(&mut self, difference: f32, retention: f32) {
        self.sum = self.sum * retention + difference;
        self.weight = self.weight * retention + 1.0;
    }

    fn value(self) -> f32 {
        self.sum / (self.weight + 0.7)
    }
}

const SLOW: f32 = 0.95;
const FAST: f32 = 0.6;
/// The middle of each district's prices.
const USUAL_PRICE: [f32; 2] = [2.3, 4.0];
/// The share of a cargo's worth that an unknown player is expected to bid.
pub const USUAL_SHARE: f32 = 0.6;

/// What an action was spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Produce,
    StockHarbor,
    LoadShip,
    Deliver,
    CallBank,
    Reprice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    turns: u32,
    /// By activity.
    counts: [u32; 6],
    unused_actions: Mean,
    /// By district.
    asks: [Mean; 2],
    pays: [Mean; 2],
    dearest: [u8; 2],
    bid_share: Mean,
    recent_bid_share: Mean,
    bid_scatter: Mean,
    zero_bids: Mean,
    buy_outs: Mean,
    cargo_size: Mean,
    loans_held: Mean,
}

impl Habits {
    pub fn did(&mut self, activity: Activity) {
        self.counts[activity as usize] += 1;
    }

    pub fn ended_turn(&mut self, unused_actions: u8, loans: u8) {
        self.turns += 1;
        self.unused_actions.add(unused_actions.into(), 0.85);
        self.loans_held.add(loans.into(), SLOW);
    }

    pub fn asked(&mut self, district: District, prices: &Stock) {
        if !prices.is_empty() {
            self.asks[district as usize].add(mean_price(prices) - USUAL_PRICE[district as usize], 0.8);
        }
    }

    pub fn bought(&mut self, district: District, take: &Stock) {
        let at = district as usize;
        self.pays[at].add(mean_price(take) - USUAL_PRICE[at], SLOW);
        self.dearest[at] = self.dearest[at].max(take.dearest().unwrap_or(0));
    }

    /// A bid that is `capped` by the bidder's cash says only that they would pay at least so much.
    pub fn bid(&mut self, amount: Money, worth: f32, capped: bool) {
        let share = (amount as f32 / worth.max(3.0)).min(2.0) - USUAL_SHARE;
        if !capped || share > self.bid_share.value() {
            self.bid_scatter.add((share - self.bid_share.value()).abs() - 0.2, SLOW);
            self.bid_share.add(share, SLOW);
            self.recent_bid_share.add(share, FAST);
            self.zero_bids.add(f32::from(amount <= 1), SLOW);
        }
    }

    pub fn delivered(&mut self, count: u8, bought_out: bool) {
        self.cargo_size.add(f32::from(count) - 3.0, SLOW);
        self.buy_outs.add(f32::from(bought_out) - 0.2, SLOW);
    }

    /// All are 0 for a player who has done nothing yet.
    pub fn features(&self) -> [f32; HABITS] {
        let turns = self.turns.min(60) as f32;
        let rate = |at: usize| (2.0 * self.counts[at] as f32 / (self.turns as f32 + 3.0)).min(3.0);
        let dearest =
            |at: usize| if self.dearest[at] == 0 { 0.0 } else { f32::from(self.dearest[at]) - USUAL_PRICE[at] };
        [
            turns / (turns + 6.0),
            rate(0),
            rate(1),
            rate(2),
            2.0 * rate(3),
            2.0 * rate(4),
            2.0 * rate(5),
            self.unused_actions.value(),
            self.loans_held.value(),
            self.asks[0].value(),
            self.asks[1].value(),
            self.pays[0].value(),
            self.pays[1].value(),
            dearest(0) / 2.0,
            dearest(1) / 2.0,
            self.pays[0].weight.min(2.0) / 2.0,
            self.pays[1].weight.min(2.0) / 2.0,
            3.0 * self.bid_share.value(),
            3.0 * self.recent_bid_share.value(),
            4.0 * self.bid_scatter.value(),
            self.bid_share.weight / (self.bid_share.weight + 2.0),
            self.zero_bids.value(),
            2.0 * self.buy_outs.value(),
            self.cargo_size.value() / 2.0,
        ]
    }
}

/// The share of a cargo's worth that a player bids, read back from their features.
#[inline]
pub fn bid_share(features: &[f32; HABITS]) -> f32 {
    USUAL_SHARE + (features[17] + features[18]) / 6.0
}

/// 0 for an empty stock.
#[inline]
pub fn mean_price(stock: &Stock) -> f32 {
    if stock.is_empty() { 0.0 } else { stock.cost() as f32 / stock.len() as f32 }
}
