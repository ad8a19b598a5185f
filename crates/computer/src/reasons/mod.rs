//! Why one move beats another.
//!
//! Each move has merits and flaws that can be seen on the board. One of them is a reason only if the part of the expected
//! ledger that it bears on really differs that way between the two moves, and the larger that difference, the earlier
//! it is named.

mod auction;
mod bank;
mod reason;
mod ship;
mod trade;

use container_rules::{Event, Money, Move, Player, Seat, SeatView};
pub use reason::{Habit, Reason};

use super::ledger::Line;
use super::player::before_fresh_loans;
use super::ranking::{Ranked, is_blunder, loss, lost_chance};

/// A difference of fewer dollars explains nothing.
const LEAST_DIFFERENCE: f32 = 0.5;
/// Another reason is named if it has this share of the main one's weight.
const SECOND_REASON: f32 = 0.35;
/// Lines move together, such as purchases and sales, so one may differ by far more than the moves do. It counts for no
/// more than this over their whole difference.
const OVER_THE_WHOLE: f32 = 2.0;
/// What is wrong with a move teaches more than what is right with another.
const FLAW_WEIGHT: f32 = 1.4;
/// With less than this, a seat cannot make a fair bid without a loan.
const SHORT_OF_CASH: Money = 6;
/// The dollars that a sure win counts for.
const WIN_DOLLARS: f32 = 40.0;

/// How a move stands beside a better one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    /// The dollars of margin, and the chance to win, that it gives up. Each is 0 if it is within the estimate's error,
    /// and both are if there is no reason to give: the coach does not accuse where it cannot say why.
    pub loss: f32,
    pub lost_chance: f32,
    /// So sure and so large that a coach should ask once.
    pub is_blunder: bool,
    /// What the weightiest of the merits and the flaws comes down to. There is none if nothing on the board accounts for
    /// the difference.
    pub habit: Option<Habit>,
    /// What is right with the better move, and what is wrong with the worse. Each has two at most, weightiest first.
    pub merits: Vec<Reason>,
    pub flaws: Vec<Reason>,
    /// What is wrong with the better move all the same.
    pub cost: Option<Reason>,
}

impl Comparison {
    pub fn is_worse(&self) -> bool {
        self.size() > 0.0
    }

    /// Whether the chance that it gives up says more than the dollars.
    pub fn is_about_chance(&self) -> bool {
        self.size() > self.loss
    }

    /// Both losses on one scale, to put mistakes in order.
    pub fn size(&self) -> f32 {
        size(self.loss, self.lost_chance)
    }
}

pub(crate) fn size(loss: f32, lost_chance: f32) -> f32 {
    loss.max(WIN_DOLLARS * lost_chance)
}

/// The part of the result that a fact bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Lines(&'static [Line]),
    /// The seat's whole score.
    Score,
    /// Less for that rival.
    Rival(Seat),
    Chance,
}

const SALES: Source = Source::Lines(&[Line::Sales]);
const PURCHASES: Source = Source::Lines(&[Line::Purchases]);
const SHIPPING: Source = Source::Lines(&[Line::Deliveries, Line::Leftovers]);
const SCORING: Source = Source::Lines(&[Line::Island, Line::Bids]);
const INTEREST: Source = Source::Lines(&[Line::Interest]);

/// How much a fact tells: one that holds for any such move, one of this position, and one that settles the matter.
#[derive(Clone, Copy)]
enum Force {
    General,
    Particular,
    Decisive,
}

#[derive(Clone, Copy)]
struct Fact {
    reason: Reason,
    source: Source,
    force: Force,
}

/// What can be said of one move beside another.
struct Study<'a> {
    view: SeatView<'a>,
    history: &'a [Event],
    own: &'a Ranked,
    other: &'a Ranked,
    merits: Vec<Fact>,
    flaws: Vec<Fact>,
}

impl<'a> Study<'a> {
    fn of(view: SeatView<'a>, history: &'a [Event], own: &'a Ranked, other: &'a Ranked) -> Study<'a> {
        let mut study = Study { view, history, own, other, merits: Vec::new(), flaws: Vec::new() };
        study.trade();
        study.prices();
        study.ship();
        study.bank();
        study.auction();
        study.money();
        if own.wins_surely {
            study.merit(Force::Decisive, Source::Chance, Reason::SureWin);
        }
        if view.board.end_triggered() {
            study.merits.retain(|fact| !fact.reason.looks_ahead());
            study.flaws.retain(|fact| !fact.reason.looks_ahead());
        }
        study
    }

    fn merit(&mut self, force: Force, source: Source, reason: Reason) {
        self.merits.push(Fact { reason, source, force });
    }

    fn flaw(&mut self, force: Force, source: Source, reason: Reason) {
        self.flaws.push(Fact { reason, source, force });
    }

    fn rivals(&self) -> impl Iterator<Item = (Seat, &'a Player)> + Clone + use<'a> {
        let board = self.view.board;
        board.rivals(self.view.seat).iter().map(|seat| (seat, &board.players[seat]))
    }

    /// The rival who is expected to finish highest, whichever of the two moves is made.
    fn strongest(&self) -> Seat {
        let score = |seat: Seat| self.own.scores[seat] + self.other.scores[seat];
        self.rivals().map(|(seat, _)| seat).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(self.view.seat)
    }

    /// A payment is worth a word if it leaves little in hand. One that takes a loan is told as that.
    fn payment(&mut self, source: Source, cost: Money) {
        let left = self.view.hand.cash - cost;
        if (0..SHORT_OF_CASH).contains(&left) && !self.view.board.end_triggered() {
            self.flaw(Force::General, source, Reason::Spends { cost, left });
        }
    }

    fn money(&mut self) {
        let turn = &self.view.board.turn;
        let cost = self.view.cost(&self.own.action);
        if self.own.borrowed > self.other.borrowed && cost > self.view.hand.cash {
            self.flaw(Force::Particular, INTEREST, Reason::NeedsLoan { cost, loans: self.own.borrowed });
        }
        if self.own.borrowed < self.other.borrowed && self.own.action == self.other.action {
            self.flaw(Force::Decisive, Source::Score, Reason::RisksDefault);
        }
        match self.own.action {
            Move::RepayLoan if self.view.board.end_triggered() => {
                self.merit(Force::Particular, INTEREST, Reason::SparesPenalty)
            }
            Move::RepayLoan => self.merit(Force::Particular, INTEREST, Reason::SavesInterest),
            Move::EndTurn if turn.actions > 0 => {
                self.flaw(Force::Decisive, Source::Score, Reason::WastesAction { count: turn.actions });
            }
            _ => {}
        }
    }
}

impl Force {
    fn weight(self) -> f32 {
        [0.5, 1.0, 2.0][self as usize]
    }
}

impl Source {
    /// The dollars by which `one` does better than `other` here.
    fn difference(self, one: &Ranked, other: &Ranked) -> f32 {
        match self {
            Source::Lines(lines) => lines.iter().map(|&line| one.ledger[line] - other.ledger[line]).sum(),
            Source::Score => one.ledger.total() - other.ledger.total(),
            Source::Rival(seat) => other.scores[seat] - one.scores[seat],
            Source::Chance => WIN_DOLLARS * (one.win - other.win),
        }
    }
}

/// Those of a move's facts that are not true of the other move too, and that the ledgers bear out in favor of `winner`.
/// They come weightiest first, and one for each source.
fn weigh(facts: &[Fact], others: &[Fact], winner: &Ranked, loser: &Ranked) -> Vec<(f32, Reason)> {
    let whole = (winner.margin - loser.margin).abs().max(Source::Chance.difference(winner, loser).abs());
    let own = facts.iter().filter(|fact| others.iter().all(|it| it.reason != fact.reason));
    let mut weighed: Vec<(f32, &Fact)> = own
        .map(|fact| (fact.source.difference(winner, loser), fact))
        .filter(|&(difference, _)| difference >= LEAST_DIFFERENCE)
        .map(|(difference, fact)| (fact.force.weight() * difference.min(whole + OVER_THE_WHOLE), fact))
        .collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_new = |&(at, (_, fact)): &(usize, &(f32, &Fact))| {
        weighed[..at].iter().all(|(_, it)| it.source != fact.source && it.reason != fact.reason)
    };
    weighed.iter().enumerate().filter(is_new).map(|(_, &(weight, fact))| (weight, fact.reason)).collect()
}

/// Both options must come from one ranking of this view.
pub fn compare(view: SeatView, history: &[Event], better: &Ranked, worse: &Ranked) -> Comparison {
    let (board, hand) = before_fresh_loans(view, history);
    let view = SeatView { board: &board, hand: &hand, ..view };
    let one = Study::of(view, history, better, worse);
    let other = Study::of(view, history, worse, better);
    let merits = weigh(&one.merits, &other.merits, better, worse);
    let flaws = weigh(&other.flaws, &one.flaws, better, worse);
    let firsts = [merits.first().copied(), flaws.first().map(|&(weight, reason)| (FLAW_WEIGHT * weight, reason))];
    let main = firsts.into_iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0));
    let least = main.map_or(0.0, |(weight, _)| SECOND_REASON * weight);
    let named = |all: Vec<(f32, Reason)>| {
        all.into_iter().take(2).filter(|&(weight, _)| weight >= least).map(|(_, reason)| reason).collect()
    };
    Comparison {
        loss: main.map_or(0.0, |_| loss(better, worse)),
        lost_chance: main.map_or(0.0, |_| lost_chance(better, worse)),
        is_blunder: main.is_some() && is_blunder(better, worse),
        habit: main.map(|(_, reason)| Habit::of(&reason, &better.action, &worse.action)),
        merits: named(merits),
        flaws: named(flaws),
        cost: weigh(&one.flaws, &other.flaws, worse, better).first().map(|&(_, reason)| reason),
    }
}

/// What a move is for, whatever else could be played.
pub fn purpose(view: SeatView, history: &[Event], option: &Ranked) -> Option<Reason> {
    let (board, hand) = before_fresh_loans(view, history);
    let view = SeatView { board: &board, hand: &hand, ..view };
    let merits = Study::of(view, history, option, option).merits;
    merits.into_iter().rev().max_by_key(|fact| fact.force as u8).map(|fact| fact.reason)
}
