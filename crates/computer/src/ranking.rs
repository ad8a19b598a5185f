//! A move with what it is expected to bring, and how two such compare.

use container_rules::{BySeat, Money, Move};

use super::funds::Plan;
use super::ledger::Ledger;

/// Dollars, and the share of a win, by which the model itself may be wrong about two moves, however many worlds are
/// tried.
const MODEL_ERROR: f32 = 1.5;
const MODEL_CHANCE_ERROR: f32 = 0.08;
/// A move that wins this much more often has given up its dollars for something.
const SAFER: f32 = 0.02;
/// The standard errors by which a difference must pass that.
const ERRORS: f32 = 2.0;
/// A blunder surely costs this many dollars, or this much of the chance to win.
const BLUNDER_DOLLARS: f32 = 6.0;
const BLUNDER_CHANCE: f32 = 0.3;
/// Sealed bids that are this far apart are different options.
const OTHER_BID: Money = 3;
/// The same for their chances of taking the cargo, and the chance below which a bid is as good as none.
const OTHER_CHANCE: f32 = 0.3;
const HOPELESS_BID: f32 = 0.03;

/// One option. Its figures are expectations for the end of the game, if the seat plays on as the computer does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub action: Move,
    /// The loans to take before `action`.
    pub loans: u8,
    /// Those, and any that the seat has just taken for it.
    pub borrowed: u8,
    /// It begins a turn that ends the game with a sure win.
    pub wins_surely: bool,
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
    let is_safer = chosen.win - best.win > SAFER + ERRORS * chosen.win_error;
    if difference > MODEL_ERROR + ERRORS * chosen.error && !is_safer { difference } else { 0.0 }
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
        (Move::Sail { .. } | Move::Accept { .. } | Move::Seize { .. }, _) => a == b,
        _ => a.kind() == b.kind(),
    }
}

/// The best of some sealed bids, and up to two whose chances of taking the cargo lie well apart from its own, the nearest
/// above it first. Where the best would never win, to pass says the same more plainly.
pub fn telling_bids(ranking: &[Ranked]) -> Vec<Ranked> {
    let takes = |option: &Ranked| option.takes.unwrap_or(0.0);
    let amount = |option: &Ranked| if let Move::Bid { amount } = option.action { amount } else { 0 };
    let mut bids = ranking.to_vec();
    bids.sort_by_key(amount);
    let best = if takes(&ranking[0]) < HOPELESS_BID { bids[0] } else { ranking[0] };
    let above = |from: Ranked| {
        let mut higher = bids.iter().filter(|it| amount(it) > amount(&from));
        let last = higher.clone().next_back().filter(|it| takes(it) > takes(&from) || amount(&from) == amount(&best));
        higher.find(|it| takes(it) >= takes(&from) + OTHER_CHANCE).or(last).copied()
    };
    let below = bids.iter().rev().find(|it| amount(it) < amount(&best) && takes(it) <= takes(&best) - OTHER_CHANCE);
    let higher = above(best);
    let third = below.copied().or_else(|| above(higher?)).or_else(|| Some(bids[0]).filter(|it| *it != best));
    [Some(best), higher, third].into_iter().flatten().collect()
}
