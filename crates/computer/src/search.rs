//! Weighs moves against each other, by playing them all in the same imagined worlds.

use container_rules::{Game, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::candidates::{Candidate, UNLIKELY};
use super::funds::Plan;
use super::playout::{Beliefs, World};
use super::ranking::Ranked;
use super::style::Style;

/// The worlds that every move is tried in, if the work allows.
const FIRST_WORLDS: usize = 6;
/// The dollars of margin that a sure win is worth beside a sure loss.
const WIN_DOLLARS: f32 = 30.0;
/// Between these chances to win, the margin comes to count for only [`LEAST_MARGIN_WEIGHT`] of itself.
const NEARLY_SURE: [f32; 2] = [0.75, 0.95];
const LEAST_MARGIN_WEIGHT: f32 = 0.1;
/// The dollars that one unit of the policy's log-odds counts for.
const PRIOR_DOLLARS: f32 = 0.15;
/// The standard errors by which a move must trail to be dropped.
const ERRORS_TO_DROP: f32 = 2.0;

/// What one world made of one move: the chance to win, and the margin.
type Sample = [f32; 2];

struct Entry {
    candidate: Candidate,
    /// One for each world until it was dropped.
    samples: Vec<Sample>,
    active: bool,
}

pub struct Search<'a> {
    pub analysis: &'a HistoryAnalysis<'a>,
    pub view: SeatView<'a>,
    pub style: &'a Style,
    pub dice: Dice,
    /// The decisions that its playouts may make in all.
    pub work: u32,
}

/// What a search plays for. A wide margin is the surest guide to a win until the win is near; after that, playing on for
/// a wider one only risks it.
#[derive(Clone, Copy)]
struct Objective {
    /// How much a dollar of margin counts.
    margin_weight: f32,
}

impl Objective {
    fn of(entries: &[Entry]) -> Objective {
        let best = entries.iter().filter(|entry| entry.active).map(|entry| entry.mean()[0]).fold(0.0, f32::max);
        let [from, to] = NEARLY_SURE;
        Objective { margin_weight: ((to - best) / (to - from)).clamp(LEAST_MARGIN_WEIGHT, 1.0) }
    }

    fn utility(self, [win, margin]: Sample) -> f32 {
        self.margin_weight * margin + WIN_DOLLARS * win
    }
}

/// The mean of some numbers, and its standard error.
fn mean_and_error(values: impl ExactSizeIterator<Item = f32>) -> (f32, f32) {
    let count = values.len() as f32;
    let (sum, squares) = values.fold((0.0, 0.0), |(sum, squares), value| (sum + value, squares + value * value));
    let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0).max(1.0);
    (sum / count, (variance / count).sqrt())
}

impl Entry {
    /// The policy has seen far more games than any search, so its opinion counts for some cents.
    fn prior_penalty(&self) -> f32 {
        -PRIOR_DOLLARS * self.candidate.prior.max(UNLIKELY)
    }

    fn mean(&self) -> Sample {
        [0, 1].map(|at| mean_and_error(self.samples.iter().map(|sample| sample[at])).0)
    }

    /// By how much it beats another, over the worlds that both were tried in.
    fn lead(&self, other: &Entry, measure: impl Fn(Sample) -> f32) -> (f32, f32) {
        mean_and_error(self.samples.iter().zip(&other.samples).map(|(&own, &others)| measure(own) - measure(others)))
    }
}

impl Search<'_> {
    /// Best first. The last `kept` candidates are tried in every world, however badly they do.
    pub fn rank(&self, candidates: Vec<Candidate>, kept: usize) -> Vec<(Ranked, f32)> {
        let beliefs = Beliefs::of(self.analysis, self.view.board.seats());
        let droppable = candidates.len() - kept;
        let mut entries: Vec<Entry> =
            candidates.into_iter().map(|candidate| Entry { candidate, samples: Vec::new(), active: true }).collect();
        let mut spent = 0;
        let mut worlds = 0;
        let mut next_check = FIRST_WORLDS;
        while worlds < 2 || spent < self.work {
            let world = World::imagine(self.analysis, &beliefs, self.view, self.style, self.dice.fork(worlds as u64));
            spent += self.try_all(&world, &mut entries);
            worlds += 1;
            if worlds == next_check {
                next_check += next_check.div_ceil(4);
                drop_losers(&mut entries, droppable, worlds, spent as f32 / self.work as f32);
                if entries.iter().filter(|entry| entry.active).count() == 1 && worlds >= 3 * FIRST_WORLDS {
                    break;
                }
            }
        }
        report(&entries)
    }

    /// Returns the work that it took.
    fn try_all(&self, world: &World, entries: &mut [Entry]) -> u32 {
        let seat = self.view.seat;
        let board = self.view.board;
        let mut work = 0;
        let mut seen = Vec::<(Game, Sample)>::new();
        for entry in entries.iter_mut().filter(|entry| entry.active) {
            let mut playout = world.start();
            playout.play(seat, &entry.candidate.plan);
            world.play_until(&mut playout, board.turn.number + 1);
            // Every losing bid, for one, ends the turn in the same position.
            let sample =
                seen.iter().find(|(game, _)| *game == playout.game).map(|&(_, sample)| sample).unwrap_or_else(|| {
                    let after_turn = playout.game;
                    world.play_until(&mut playout, board.turn.number + u32::from(board.size));
                    let forecast = world.forecast(&mut playout)[seat];
                    let sample = [forecast.win, forecast.margin];
                    seen.push((after_turn, sample));
                    sample
                });
            entry.samples.push(sample);
            work += playout.work + 1;
        }
        work
    }
}

fn leader(entries: &[Entry], objective: Objective) -> &Entry {
    let score = |entry: &Entry| objective.utility(entry.mean()) - entry.prior_penalty();
    entries
        .iter()
        .filter(|entry| entry.active)
        .rev()
        .max_by(|a, b| score(a).total_cmp(&score(b)))
        .unwrap_or(&entries[0])
}

/// Drops the moves that are unlikely to catch up. It takes more of a chance as the work runs out.
fn drop_losers(entries: &mut [Entry], droppable: usize, worlds: usize, spent: f32) {
    let objective = Objective::of(entries);
    let best = leader(entries, objective);
    let errors_to_drop = ERRORS_TO_DROP * (1.0 - 0.6 * spent);
    let hopeless = |entry: &Entry| {
        let (lead, error) = entry.lead(best, |sample| objective.utility(sample));
        // A few worlds can all miss the case in which a move pays.
        lead + best.prior_penalty() - entry.prior_penalty() + errors_to_drop * (error + 2.0 / worlds as f32) < 0.0
    };
    let dropped: Vec<bool> = entries[..droppable].iter().map(hopeless).collect();
    entries.iter_mut().zip(dropped).for_each(|(entry, dropped)| entry.active &= !dropped);
}

/// Each move with its prior.
fn report(entries: &[Entry]) -> Vec<(Ranked, f32)> {
    let objective = Objective::of(entries);
    let best = leader(entries, objective);
    let [win, margin] = best.mean();
    let mut ranked: Vec<(Ranked, f32, f32)> = entries
        .iter()
        .map(|entry| {
            let (more_margin, noise) = entry.lead(best, |[_, margin]| margin);
            let more_win = entry.lead(best, |[win, _]| win).0.clamp(-win, 1.0 - win);
            let more_margin = more_margin + best.prior_penalty() - entry.prior_penalty();
            // A move that was dropped early may have been lucky in the few worlds that it saw.
            let more_margin =
                more_margin - objective.utility([more_win, more_margin]).max(0.0) / objective.margin_weight;
            let Candidate { plan: Plan { action, loans }, prior } = entry.candidate;
            let order = if std::ptr::eq(entry, best) { f32::MAX } else { objective.utility([more_win, more_margin]) };
            (
                Ranked { action, loans, win: (win + more_win).clamp(0.0, 1.0), margin: margin + more_margin, noise },
                prior,
                order,
            )
        })
        .collect();
    ranked.sort_by(|a, b| b.2.total_cmp(&a.2));
    ranked.into_iter().map(|(ranked, prior, _)| (ranked, prior)).collect()
}

#[cfg(test)]
mod tests {
    use container_rules::Move;

    use super::*;

    fn best_of(samples: [Sample; 2]) -> f32 {
        let candidate = Candidate { plan: Plan { action: Move::EndTurn, loans: 0 }, prior: 0.0 };
        let entries = samples.map(|sample| Entry { candidate, samples: vec![sample; 2], active: true });
        report(&entries)[0].0.margin
    }

    #[test]
    fn a_wider_margin_is_worth_five_points_of_chance_only_while_the_game_is_open() {
        assert_eq!(best_of([[0.45, 1.0], [0.40, 6.0]]), 6.0);
        assert_eq!(best_of([[1.0, 20.0], [0.95, 25.0]]), 20.0);
    }
}
