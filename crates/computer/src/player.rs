//! A computer in one seat: how each level gets from the policy and the search to a move.

use container_rules::{Event, Kind, LOAN, Money, Phase, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::candidates::{Candidate, Decider, UNLIKELY};
use super::evaluation::Evaluation;
use super::funds::{Funds, Plan};
use super::ranking::Ranked;
use super::search::Search;
use super::style::Style;

/// How many sealed bids a search weighs, and how many other things to do.
const MOST_BIDS: usize = 14;
const MOST_FIRST_ANSWERS: usize = 7;
/// The logarithm of the odds below which it does not weigh one.
const LEAST_PRIOR: f32 = -14.0;
/// The variations that the policy's favorite gets. A less likely first answer gets fewer.
const VARIATIONS: f32 = 6.0;

pub struct Player<'a> {
    pub analysis: &'a HistoryAnalysis<'a>,
    pub view: SeatView<'a>,
    pub history: &'a [Event],
    pub style: Style,
    pub dice: Dice,
}

impl Player<'_> {
    /// The loans that the seat has just taken, and not yet used.
    fn fresh_loans(&self) -> u8 {
        if matches!(self.view.board.phase, Phase::Bidding { .. }) {
            return self.view.hand.secret_loans;
        }
        let latest =
            self.history.iter().rev().take_while(|event| matches!(event, Event::LoanTaken { forced: false, .. }));
        latest.filter(|event| matches!(event, Event::LoanTaken { seat, .. } if *seat == self.view.seat)).count() as u8
    }

    /// Shows the policy the position as it was before any fresh loans. The candidates are then the same before a loan
    /// and after it, so the move that it was taken for is still among them.
    fn before_loans<T>(&self, decide: impl FnOnce(&mut Decider) -> T) -> T {
        let seat = self.view.seat;
        let fresh = self.fresh_loans();
        let mut board = *self.view.board;
        let mut hand = *self.view.hand;
        board.players[seat].loans -= fresh - std::mem::take(&mut hand.secret_loans);
        hand.cash -= LOAN * Money::from(fresh);
        let odds = self.analysis.cards.odds(seat, hand.card);
        let mut known = self.analysis.knowledge(&odds);
        known.cash[seat] = hand.cash;
        let evaluation = Evaluation::new(&board, known);
        let view = SeatView { board: &board, seat, hand: &hand };
        decide(&mut Decider::new(
            &self.analysis.model.policy,
            &evaluation,
            view,
            Some(&self.style),
            self.analysis.memory.repaid,
        ))
    }

    /// A candidate as it is played from the real position.
    fn settle(&self, candidate: Candidate) -> Candidate {
        let plan = Funds::of(self.view, self.analysis.memory.repaid).plan(self.view, candidate.plan.action);
        Candidate { plan, ..candidate }
    }

    /// One of the policy's likely moves, with no search. The higher the temperature, the less it keeps to the favorite.
    pub fn by_policy(&self, temperature: f32) -> Plan {
        let fresh = self.fresh_loans();
        let mut dice = self.dice;
        let mut with_noise = |prior: f32| prior + temperature * dice.sample_gumbel();
        let chosen = self.before_loans(|decider| {
            let likely = decider.first_answers().into_iter().filter(|&(_, prior)| prior > UNLIKELY);
            let mut first_answers: Vec<_> =
                likely.map(|first_answer| (first_answer, with_noise(first_answer.1))).collect();
            first_answers.sort_by(|a, b| b.1.total_cmp(&a.1));
            let mut drawn = |first_answer| {
                let moves = decider.moves(first_answer, if temperature > 0.0 { 2 } else { 0 }).into_iter();
                moves
                    .filter(|it| it.plan.loans >= fresh)
                    .map(|it| (it, with_noise(it.prior)))
                    .max_by(|a, b| a.1.total_cmp(&b.1))
            };
            let chosen = first_answers.iter().find_map(|&(first_answer, _)| drawn(first_answer));
            chosen.map_or_else(|| decider.moves(first_answers[0].0, 0)[0], |(candidate, _)| candidate)
        });
        self.settle(chosen).plan
    }

    /// `least` first answers are listed however unlikely, if there are so many.
    fn candidates(&self, least: usize) -> Vec<Candidate> {
        let most = if matches!(self.view.board.phase, Phase::Bidding { .. }) { MOST_BIDS } else { MOST_FIRST_ANSWERS };
        let mut candidates = self.before_loans(|decider| {
            let first_answers = decider.first_answers().into_iter().take(most).enumerate();
            let first_answers: Vec<_> =
                first_answers.filter(|&(at, (_, prior))| at < least || prior > LEAST_PRIOR).collect();
            let variations = |prior: f32| (VARIATIONS + prior).max(0.0) as usize;
            first_answers
                .into_iter()
                .flat_map(|(_, first_answer)| decider.moves(first_answer, variations(first_answer.1)))
                .collect::<Vec<_>>()
        });
        // The policy is not asked about a seizure.
        let seizures = self.view.offers(Kind::Seize).into_iter();
        candidates.extend(seizures.map(|action| Candidate { plan: Plan { action, loans: 0 }, prior: -1.0 }));
        candidates
    }

    /// The candidates as they are played, each once.
    fn settled(&self, candidates: Vec<Candidate>) -> Vec<Candidate> {
        let mut settled: Vec<Candidate> = Vec::new();
        for candidate in candidates.into_iter().map(|it| self.settle(it)) {
            if settled.iter().all(|known| known.plan != candidate.plan) {
                settled.push(candidate);
            }
        }
        settled
    }

    /// The moves that it would search. Having borrowed, it keeps to those that need the loan.
    fn shortlist(&self) -> Vec<Candidate> {
        let mut candidates = self.candidates(1);
        let fresh = self.fresh_loans();
        if candidates.iter().any(|it| it.plan.loans >= fresh) {
            candidates.retain(|it| it.plan.loans >= fresh);
        }
        self.settled(candidates)
    }

    fn search(&self, work: u32) -> Search<'_> {
        Search { analysis: self.analysis, view: self.view, style: &self.style, dice: self.dice, work }
    }

    /// The best move that a search of so much work finds.
    pub fn by_search(&self, work: u32) -> Plan {
        match self.shortlist()[..] {
            [only] => only.plan,
            ref several => self.search(work).rank(several.to_vec(), 0)[0].0.plan(),
        }
    }

    /// All that the same search weighs, best first.
    pub fn weigh(&self, work: u32) -> Vec<Ranked> {
        self.search(work).rank(self.shortlist(), 0).into_iter().map(|(ranked, _)| ranked).collect()
    }

    /// Every candidate and every one of `also`, best first, each with its prior. Those of `also` must be legal once
    /// their loans are taken.
    pub fn rank(&self, also: &[Plan], work: u32) -> Vec<(Ranked, f32)> {
        let has_move = self.view.board.waits_for(self.view.seat) || self.view.check_moment(Kind::Bid).is_ok();
        let mut candidates = if has_move { self.settled(self.candidates(4)) } else { Vec::new() };
        let mut kept: Vec<Candidate> = Vec::new();
        for &plan in also {
            let same = |it: &Candidate| it.plan == plan;
            if !kept.iter().any(same) {
                let known = candidates.iter().position(same).map(|at| candidates.remove(at));
                kept.push(known.unwrap_or(Candidate { plan, prior: UNLIKELY }));
            }
        }
        candidates.extend_from_slice(&kept);
        if candidates.is_empty() { Vec::new() } else { self.search(work).rank(candidates, kept.len()) }
    }
}
