//! A computer in one seat: how each level gets from the policy and the search to a move.

use container_rules::{Board, Event, Hand, Kind, LOAN, Money, Phase, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::candidates::{Candidate, Decider, UNLIKELY};
use super::endgame;
use super::evaluation::Evaluation;
use super::funds::{Funds, Plan};
use super::search::Search;
use super::style::Style;
use super::trials::{self, Objective, Trials};

/// How many sealed bids a search weighs, and how many other things to do.
const MOST_BIDS: usize = 14;
const MOST_FIRST_ANSWERS: usize = 7;
/// How many it weighs however unlikely, if it is to name other options.
const LEAST_NAMED: usize = 4;
/// The same for sealed bids: so many likely ones, and one for every few dollars.
const LIKELY_BIDS: usize = 8;
const BID_STEP: usize = 3;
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

/// The loans that a seat has just taken, and not yet used.
pub fn fresh_loans(view: SeatView, history: &[Event]) -> u8 {
    if matches!(view.board.phase, Phase::Bidding { .. }) {
        return view.hand.secret_loans;
    }
    let latest = history.iter().rev().take_while(|event| matches!(event, Event::LoanTaken { forced: false, .. }));
    latest.filter(|event| matches!(event, Event::LoanTaken { seat, .. } if *seat == view.seat)).count() as u8
}

/// The board and the seat's hand as they were before its fresh loans.
pub fn before_fresh_loans(view: SeatView, history: &[Event]) -> (Board, Hand) {
    let fresh = fresh_loans(view, history);
    let mut board = *view.board;
    let mut hand = *view.hand;
    board.players[view.seat].loans -= fresh - std::mem::take(&mut hand.secret_loans);
    hand.cash -= LOAN * Money::from(fresh);
    (board, hand)
}

impl Player<'_> {
    /// The first move of a turn that ends the game with a sure win.
    pub fn winning_move(&self) -> Option<Plan> {
        let odds = self.analysis.cards.odds(self.view.seat, self.view.hand.card);
        endgame::winning_move(self.view, &self.analysis.knowledge(&odds), self.analysis.memory.repaid)
    }

    /// Shows the policy the position as it was before any fresh loans. The candidates are then the same before a loan
    /// and after it, so the move that it was taken for is still among them.
    fn before_loans<T>(&self, decide: impl FnOnce(&mut Decider) -> T) -> T {
        let seat = self.view.seat;
        let (board, hand) = before_fresh_loans(self.view, self.history);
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
        if let Some(plan) = self.winning_move() {
            return plan;
        }
        let fresh = fresh_loans(self.view, self.history);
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
    pub fn shortlist(&self) -> Vec<Candidate> {
        let mut candidates = self.candidates(1);
        let fresh = fresh_loans(self.view, self.history);
        if candidates.iter().any(|it| it.plan.loans >= fresh) {
            candidates.retain(|it| it.plan.loans >= fresh);
        }
        self.settled(candidates)
    }

    /// The same with a few unlikely moves as well, for an answer that is to name other options.
    pub fn wide_list(&self) -> Vec<Candidate> {
        let mut candidates = self.candidates(LEAST_NAMED);
        // Beside the likely bids go some of every size, so that a hint can show what it would take to win.
        if matches!(self.view.board.phase, Phase::Bidding { runoff: false, .. }) {
            candidates.truncate(LIKELY_BIDS);
            candidates.extend(self.before_loans(|decider| {
                let spread = decider.first_answers().into_iter().filter(|&(amount, _)| amount % BID_STEP == 0);
                spread.flat_map(|answer| decider.moves(answer, 0)).collect::<Vec<_>>()
            }));
        }
        self.settled(candidates)
    }

    pub fn search(&self) -> Search<'_> {
        Search::new(self.analysis, self.view, &self.style, self.dice)
    }

    /// The candidates in order, after a search of so much work. A sure win comes before any of them.
    pub fn race(&self, mut candidates: Vec<Candidate>, work: u32) -> Vec<Trials> {
        let winning = self.winning_move();
        if let Some(plan) = winning {
            candidates.retain(|it| it.plan != plan);
            candidates.insert(0, Candidate { plan, prior: 0.0 });
        }
        let mut all = self.search().race(candidates, work);
        let first = if winning.is_some() { 0 } else { Objective::of(&all).leader(&all) };
        trials::sort(&mut all, first);
        all
    }

    /// The best move that a search of so much work finds.
    pub fn by_search(&self, work: u32) -> Plan {
        self.winning_move().unwrap_or_else(|| match self.shortlist()[..] {
            [only] => only.plan,
            ref several => self.race(several.to_vec(), work)[0].candidate.plan,
        })
    }
}
