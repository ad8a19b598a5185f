//! What the imagined worlds made of each move, and the ranking that follows from it.

use container_rules::BySeat;

use super::candidates::{Candidate, UNLIKELY};
use super::forecast::Forecast;
use super::ranking::Ranked;

/// The dollars of margin that a sure win is worth beside a sure loss.
const WIN_DOLLARS: f32 = 40.0;
/// Between these chances to win, the margin comes to count for only [`LEAST_MARGIN_WEIGHT`] of itself.
const NEARLY_SURE: [f32; 2] = [0.75, 0.95];
const LEAST_MARGIN_WEIGHT: f32 = 0.1;

/// What one world made of one move.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub own: Forecast,
    pub scores: BySeat<f32>,
}

impl Sample {
    fn plus(&self, factor: f32, other: &Sample) -> Sample {
        let scores = BySeat::from_fn(|seat| self.scores[seat] + factor * other.scores[seat]);
        Sample { own: self.own.plus(factor, &other.own), scores }
    }
}

/// One move's trials.
pub struct Trials {
    pub candidate: Candidate,
    /// One for each world until it was dropped.
    pub samples: Vec<Sample>,
    pub active: bool,
    /// What the policy's opinion of it counts for.
    prior_dollars: f32,
}

/// What a search plays for. A wide margin is the surest guide to a win until the win is near; after that, playing on for
/// a wider one only risks it.
#[derive(Clone, Copy)]
pub struct Objective {
    /// How much a dollar of margin counts.
    margin_weight: f32,
}

impl Objective {
    pub fn of(all: &[Trials]) -> Objective {
        let best = all.iter().filter(|it| it.active).map(|it| it.mean_of(|own| own.win)).fold(0.0, f32::max);
        let [from, to] = NEARLY_SURE;
        Objective { margin_weight: ((to - best) / (to - from)).clamp(LEAST_MARGIN_WEIGHT, 1.0) }
    }

    fn utility(self, own: &Forecast) -> f32 {
        self.margin_weight * own.margin + WIN_DOLLARS * own.win
    }

    /// The index of the best move that has not been dropped. The earlier wins a tie.
    pub fn leader(self, all: &[Trials]) -> usize {
        let merit = |it: &Trials| it.mean_of(|own| self.utility(own)) + it.prior_dollars;
        let active = all.iter().enumerate().filter(|(_, it)| it.active).map(|(at, it)| (at, merit(it)));
        active.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(at, _)| at)
    }

    /// By how much one move beats another, with the standard error.
    pub fn lead(self, one: &Trials, other: &Trials) -> (f32, f32) {
        let (lead, error) = one.lead(other, |own| self.utility(own));
        (lead + one.prior_dollars - other.prior_dollars, error)
    }
}

impl Trials {
    /// One unit of the policy's log-odds counts for `prior_weight` dollars.
    pub fn new(candidate: Candidate, prior_weight: f32) -> Trials {
        Trials {
            candidate,
            samples: Vec::new(),
            active: true,
            prior_dollars: prior_weight * candidate.prior.max(UNLIKELY),
        }
    }

    fn mean_of(&self, measure: impl Fn(&Forecast) -> f32) -> f32 {
        self.samples.iter().map(|sample| measure(&sample.own)).sum::<f32>() / self.samples.len() as f32
    }

    /// Over the first worlds.
    fn mean(&self, worlds: usize) -> Sample {
        self.samples[..worlds].iter().fold(Sample::default(), |sum, sample| sum.plus(1.0 / worlds as f32, sample))
    }

    /// The mean difference from another over the worlds that both were tried in, and its standard error.
    fn lead(&self, other: &Trials, measure: impl Fn(&Forecast) -> f32) -> (f32, f32) {
        let leads =
            self.samples.iter().zip(&other.samples).map(|(own, others)| measure(&own.own) - measure(&others.own));
        let count = leads.len() as f32;
        let (sum, squares) = leads.fold((0.0, 0.0), |(sum, squares), lead| (sum + lead, squares + lead * lead));
        let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0).max(1.0);
        (sum / count, (variance / count).sqrt())
    }

    /// Its figures are the best move's, moved by the differences in the worlds that both were tried in.
    pub fn beside(&self, best: &Trials) -> Ranked {
        let shared = self.samples.len().min(best.samples.len());
        let Sample { own, scores } =
            best.mean(best.samples.len()).plus(-1.0, &best.mean(shared)).plus(1.0, &self.mean(shared));
        Ranked {
            action: self.candidate.plan.action,
            loans: self.candidate.plan.loans,
            borrowed: self.candidate.plan.loans,
            wins_surely: false,
            win: own.win.clamp(0.0, 1.0),
            margin: own.margin,
            error: self.lead(best, |own| own.margin).1,
            win_error: self.lead(best, |own| own.win).1,
            ledger: own.ledger,
            scores,
            takes: None,
        }
    }
}

/// Puts the move at `first` in front, and the rest in order behind it.
pub fn sort(all: &mut Vec<Trials>, first: usize) {
    let objective = Objective::of(all);
    let best = all.remove(first);
    let mut rest: Vec<(f32, Trials)> = all.drain(..).map(|it| (objective.lead(&it, &best).0, it)).collect();
    rest.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.push(best);
    all.extend(rest.into_iter().map(|(_, it)| it));
}

#[cfg(test)]
mod tests {
    use container_rules::Move;

    use super::*;
    use crate::Plan;

    fn best_of(results: [[f32; 2]; 2]) -> f32 {
        let candidate = Candidate { plan: Plan { action: Move::EndTurn, loans: 0 }, prior: 0.0 };
        let sample = |[win, margin]: [f32; 2]| Sample {
            own: Forecast { win, margin, ..Forecast::default() },
            ..Sample::default()
        };
        let all = results.map(|result| Trials {
            candidate,
            samples: vec![sample(result); 2],
            active: true,
            prior_dollars: 0.0,
        });
        results[Objective::of(&all).leader(&all)][1]
    }

    #[test]
    fn a_wider_margin_is_worth_five_points_of_chance_only_while_the_game_is_open() {
        assert_eq!(best_of([[0.45, 1.0], [0.40, 6.0]]), 6.0);
        assert_eq!(best_of([[1.0, 20.0], [0.95, 25.0]]), 20.0);
    }
}
