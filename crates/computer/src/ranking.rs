//! A move with what it is expected to bring, and how two such compare.

use container_rules::{BySeat, Money, Move};

use super::funds::Plan;
use super::ledger::Ledger;

/// Dollars, and the share of a win, by which the model itself may be wrong about two moves, however many worlds are
/// tried.
const MODEL_ERROR: f32 = 1.5;
const MODEL_CHANCE_ERROR: f32 = 0.08;
/// The standard errors by which a difference must pass that.
const ERRORS: f32 = 2.0;
/// A blunder surely costs this many dollars, or this much of the chance to win.
const BLUNDER_DOLLARS: f32 = 7.0;
const BLUNDER_CHANCE: f32 = 0.3;
/// Sealed bids that are this far apart are different options.
const OTHER_BID: Money = 3;

/// One option. Its figures are expectations for the end of the game, if the seat plays on as the computer does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub action: Move,
    /// The loans to take before `action`.
    pub loans: u8,
    /// From 0 to 1.
    pub win: f32,
    /// The lead over the best rival, in dollars.
    pub margin: f32,
    /// The standard errors of its differences from the first option, in `margin` and in `win`.
    pub error: f32,
    pub win_error: f32,
    /// The seat's own.
    pub ledger: Ledger,
    /// Everyone's, which tell who gains by the move.
    pub scores: BySeat<f32>,
    /// A sealed bid's chance of taking the cargo.
    pub takes: Option<f32>,
}

impl Ranked {
    pub fn plan(&self) -> Plan {
        Plan { action: self.action, loans: self.loans }
    }
}

/// The dollars of margin that `chosen` gives up, or 0 if the difference is within the estimate's error.
pub fn loss(best: &Ranked, chosen: &Ranked) -> f32 {
    let difference = best.margin - chosen.margin;
    if difference > MODEL_ERROR + ERRORS * chosen.error { difference } else { 0.0 }
}

/// The same for the chance to win.
pub fn lost_chance(best: &Ranked, chosen: &Ranked) -> f32 {
    let difference = best.win - chosen.win;
    if difference > MODEL_CHANCE_ERROR + ERRORS * chosen.win_error { difference } else { 0.0 }
}

/// Whether a move is so plainly worse than the best that a coach should ask once.
pub fn is_blunder(best: &Ranked, chosen: &Ranked) -> bool {
    loss(best, chosen) - ERRORS * chosen.error >= BLUNDER_DOLLARS
        || lost_chance(best, chosen) - ERRORS * chosen.win_error >= BLUNDER_CHANCE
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

/// Whether two moves are one option, played a little differently.
pub fn alike(a: &Move, b: &Move) -> bool {
    match (a, b) {
        (Move::Bid { amount: a }, Move::Bid { amount: b }) => (a - b).abs() < OTHER_BID,
        (Move::BuyFactory { from: a, .. }, Move::BuyFactory { from: b, .. }) => a == b,
        (Move::Reprice { district: a, .. }, Move::Reprice { district: b, .. }) => a == b,
        (Move::BuyHarbor { take: a }, Move::BuyHarbor { take: b }) => a.len() == b.len(),
        (Move::Sail { .. } | Move::Accept { .. } | Move::Seize { .. }, _) => a == b,
        _ => a.kind() == b.kind(),
    }
}
