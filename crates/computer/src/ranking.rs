//! A move with what it is expected to bring, and how two such compare.

use container_rules::{Money, Move};
use serde::{Deserialize, Serialize};

use super::funds::Plan;

/// Dollars by which the model itself may be wrong about two moves, however many worlds are tried.
const MODEL_ERROR: f32 = 1.0;
/// A blunder costs this many dollars, or this much of the chance to win.
const BLUNDER_DOLLARS: f32 = 6.0;
const BLUNDER_CHANCE: f32 = 0.3;
/// Sealed bids that are this far apart are different options.
const OTHER_BID: Money = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub action: Move,
    /// The loans to take before `action`.
    pub loans: u8,
    /// From 0 to 1, if the seat plays on as well as the computer does.
    pub win: f32,
    /// The expected final lead over the best rival, in dollars.
    pub margin: f32,
    /// The standard error of its difference in margin from the best move.
    pub noise: f32,
}

impl Ranked {
    pub fn plan(&self) -> Plan {
        Plan { action: self.action, loans: self.loans }
    }
}

/// The dollars of margin that `chosen` gives up, or 0 if the difference is within the estimate's noise.
pub fn loss(best: &Ranked, chosen: &Ranked) -> f32 {
    let difference = best.margin - chosen.margin;
    if difference > MODEL_ERROR + 2.0 * chosen.noise { difference } else { 0.0 }
}

/// Whether a move is so plainly worse than the best that a coach should ask once.
pub fn is_blunder(best: &Ranked, chosen: &Ranked) -> bool {
    let loss = loss(best, chosen);
    loss - chosen.noise >= BLUNDER_DOLLARS || (loss > 0.0 && best.win - chosen.win >= BLUNDER_CHANCE)
}

/// The best few of a ranking that differ in more than their prices, their amounts or a container or two.
pub fn distinct(ranking: &[Ranked], count: usize) -> Vec<Ranked> {
    let mut chosen: Vec<Ranked> = Vec::new();
    for option in ranking {
        if chosen.len() < count && !chosen.iter().any(|other| alike(&other.action, &option.action)) {
            chosen.push(*option);
        }
    }
    chosen
}

fn alike(a: &Move, b: &Move) -> bool {
    match (a, b) {
        (Move::Bid { amount: a }, Move::Bid { amount: b }) => (a - b).abs() < OTHER_BID,
        (Move::BuyFactory { from: a, .. }, Move::BuyFactory { from: b, .. }) => a == b,
        (Move::Reprice { district: a, .. }, Move::Reprice { district: b, .. }) => a == b,
        (Move::BuyHarbor { take: a }, Move::BuyHarbor { take: b }) => a.len() == b.len(),
        (Move::Sail { .. } | Move::Accept { .. } | Move::Seize { .. }, _) => a == b,
        _ => a.kind() == b.kind(),
    }
}
