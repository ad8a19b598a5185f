//! Tries several moves in the same imagined worlds, for one round each, and lets the value judge what comes of them.

use container_rules::{BySeat, Game, Move, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::candidates::Candidate;
use super::forecast::Forecast;
use super::playout::{Beliefs, World};
use super::ranking::Ranked;
use super::style::Style;
use super::trials::{Objective, Sample, Trials};

/// The dollars that one unit of the policy's log-odds counts for. The policy has seen far more games than any search, and
/// it holds the search near a club player's game. A short search sees a few worlds only, and leans on it more.
const PRIOR_DOLLARS: f32 = 0.3;
const PRIOR_DOLLARS_IF_SHORT: f32 = 0.9;
const SHORT_SEARCH: u32 = 2_000;
/// The worlds that every move is tried in, if the work allows.
const FIRST_WORLDS: usize = 6;
/// The standard errors by which a move must trail to be dropped.
const ERRORS_TO_DROP: f32 = 2.0;
/// The auctions that a bid's chance of taking the cargo is counted over.
const AUCTIONS: u16 = 200;
/// The deals that the rivals' habits are weighed over, and what keeps the odds of a decided game finite there.
const OUTLOOKS: usize = 8;
const LEAST_CHANCE: f32 = 0.01;

pub struct Search<'a> {
    analysis: &'a HistoryAnalysis<'a>,
    beliefs: Beliefs,
    view: SeatView<'a>,
    style: &'a Style,
    dice: Dice,
}

/// Each use of worlds has its own, so that a move which was picked for its luck in some is not measured in the same.
#[derive(Clone, Copy)]
enum Purpose {
    Race,
    Measure,
    Auction,
    Outlook,
}

impl<'a> Search<'a> {
    pub fn new(analysis: &'a HistoryAnalysis, view: SeatView<'a>, style: &'a Style, dice: Dice) -> Search<'a> {
        Search { analysis, beliefs: Beliefs::of(analysis, view.board.seats()), view, style, dice }
    }

    fn world(&self, purpose: Purpose, number: usize) -> World<'_> {
        let dice = self.dice.fork(purpose as u64).fork(number as u64);
        World::imagine(self.analysis, &self.beliefs, self.view, self.style, dice)
    }

    /// Finds the best move, by dropping those that fall behind. Its playouts make about `work` decisions in all.
    pub fn race(&self, candidates: Vec<Candidate>, work: u32) -> Vec<Trials> {
        let prior_weight = if work < SHORT_SEARCH { PRIOR_DOLLARS_IF_SHORT } else { PRIOR_DOLLARS };
        let mut all: Vec<Trials> = candidates.into_iter().map(|it| Trials::new(it, prior_weight)).collect();
        let mut spent = 0;
        let mut worlds = 0;
        let mut next_check = FIRST_WORLDS;
        while worlds < 2 || spent < work {
            spent += self.try_all(&self.world(Purpose::Race, worlds), &mut all);
            worlds += 1;
            if worlds == next_check {
                next_check += next_check.div_ceil(4);
                drop_losers(&mut all, worlds, spent as f32 / work as f32);
                if all.iter().filter(|it| it.active).count() == 1 && worlds >= 3 * FIRST_WORLDS {
                    break;
                }
            }
        }
        all
    }

    /// Tries every move in the same worlds. What it finds for one does not depend on which others there are.
    pub fn measure(&self, candidates: impl IntoIterator<Item = Candidate>, worlds: usize) -> Vec<Trials> {
        let mut all: Vec<Trials> = candidates.into_iter().map(|it| Trials::new(it, PRIOR_DOLLARS)).collect();
        for number in 0..worlds {
            self.try_all(&self.world(Purpose::Measure, number), &mut all);
        }
        all
    }

    /// Moves are compared as if every rival played as well as the computer. This moves all their chances and margins by
    /// what these rivals' habits say of them.
    pub fn allow_for_habits(&self, options: &mut [Ranked]) {
        let mut means = [Forecast::default(); 2];
        for outlooks in (0..OUTLOOKS).filter_map(|number| self.world(Purpose::Outlook, number).outlooks()) {
            means = [0, 1].map(|at| means[at].plus(1.0 / OUTLOOKS as f32, &outlooks[at]));
        }
        let [among_equals, among_these] = means;
        let odds = |win: f32| (win + LEAST_CHANCE) / (1.0 - win + LEAST_CHANCE);
        let factor = odds(among_these.win) / odds(among_equals.win);
        for option in options {
            option.win = factor * option.win / (factor * option.win + 1.0 - option.win);
            option.margin += among_these.margin - among_equals.margin;
        }
    }

    /// Gives each sealed bid its chance of taking the cargo.
    pub fn count_takes(&self, options: &mut [Ranked]) {
        if !options.iter().any(|option| matches!(option.action, Move::Bid { .. })) {
            return;
        }
        let seat = self.view.seat;
        let mut taken = vec![0_u16; options.len()];
        for number in 0..AUCTIONS {
            let world = self.world(Purpose::Auction, number.into());
            let start = world.start();
            for (option, taken) in options.iter().zip(&mut taken) {
                let mut playout = start.clone();
                playout.play(seat, &option.plan());
                world.finish_auction(&mut playout);
                *taken += u16::from(playout.game.board().players[seat].island.len() > self.view.player().island.len());
            }
        }
        for (option, taken) in options.iter_mut().zip(taken) {
            option.takes = Some(f32::from(taken) / f32::from(AUCTIONS));
        }
    }

    /// Returns the work that it took.
    fn try_all(&self, world: &World, all: &mut [Trials]) -> u32 {
        let seat = self.view.seat;
        let board = self.view.board;
        let start = world.start();
        let mut work = start.work;
        let mut seen = Vec::<(Game, Sample)>::new();
        for trials in all.iter_mut().filter(|it| it.active) {
            let mut playout = start.clone();
            playout.play(seat, &trials.candidate.plan);
            world.play_until(&mut playout, board.turn.number + 1);
            // Every losing bid, for one, ends the turn in the same position.
            let sample =
                seen.iter().find(|(game, _)| *game == playout.game).map(|&(_, sample)| sample).unwrap_or_else(|| {
                    let after_turn = playout.game;
                    world.play_until(&mut playout, board.turn.number + u32::from(board.size));
                    let forecasts = world.forecast(&mut playout);
                    let sample = Sample { own: forecasts[seat], scores: BySeat(forecasts.0.map(|it| it.score())) };
                    seen.push((after_turn, sample));
                    sample
                });
            trials.samples.push(sample);
            work += playout.work - start.work + 1;
        }
        work
    }
}

/// Drops the moves that are unlikely to catch up. It takes more of a chance as the work runs out.
fn drop_losers(all: &mut [Trials], worlds: usize, spent: f32) {
    let objective = Objective::of(all);
    let best = objective.leader(all);
    let errors_to_drop = ERRORS_TO_DROP * (1.0 - 0.6 * spent.min(1.0));
    for at in 0..all.len() {
        if all[at].active {
            let (lead, error) = objective.lead(&all[at], &all[best]);
            // A few worlds can all miss the case in which a move pays.
            all[at].active = lead + errors_to_drop * (error + 2.0 / worlds as f32) >= 0.0;
        }
    }
}
