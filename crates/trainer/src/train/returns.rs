//! What the result of a game says of its positions and its moves.
//!
//! The reward is the win: 1 for the winner, split in a tie, and nothing else. The margin and the ledger are only further
//! things for the value to foresee.

use container_computer::features::ValueInput;
use container_computer::forecast::Forecast;
use container_computer::layer::{Block, LANES};
use container_computer::model::{Value, value};
use container_rules::{BySeat, Kind, Seat};

use super::questions::Questions;
use super::settings::{self, Settings};

/// Added to the variance of a win, so that a game that is all but decided does not blow its noise up.
const LEAST_VARIANCE: f32 = 0.02;
/// No error and no advantage counts for more dollars than this.
const MOST_DOLLARS: f32 = 30.0;
/// The part of an error that all seats share, such as a longer game, decides nothing. This much of it is left out.
const SHARED_ERROR: f32 = 0.7;

/// What the value was shown, and what it made of it.
type Sample = Box<(ValueInput, value::Activations)>;

pub struct Position {
    pub forecasts: BySeat<Forecast>,
    pub sharpness: f32,
    /// Kept if the value is to learn from it.
    pub sample: Option<Sample>,
    /// The learners' moves from here. The bids of one round share a position.
    pub moves: Vec<(Seat, Kind, Box<Questions>)>,
    /// Whether a learner left its policy here, which must not count against the earlier positions.
    pub off_policy: bool,
}

impl Position {
    /// How far another chance to win lies from this position's, in the dollars of score that would move it so far.
    /// This only evens out the size of the steps: without it the last turns of close games would drown all the rest.
    pub fn dollars(&self, seat: Seat, win: f32) -> f32 {
        let now = self.forecasts[seat].win;
        ((win - now) / (self.sharpness * (now * (1.0 - now) + LEAST_VARIANCE))).clamp(-MOST_DOLLARS, MOST_DOLLARS)
    }
}

pub struct Returns {
    /// Each learner's move, with its advantage in dollars.
    pub moves: Vec<(Seat, Box<Questions>, f32)>,
    /// Each kept position, with the slopes of the value's outputs.
    pub samples: Vec<(Sample, Vec<Block>)>,
}

/// Works back from the end. Each position's target blends the later forecasts with the outcome (TD-lambda).
pub fn work_back(settings: &Settings, positions: Vec<Position>, outcome: BySeat<Forecast>) -> Returns {
    let mut returns = Returns { moves: Vec::new(), samples: Vec::new() };
    let mut target = outcome;
    let mut wins = [outcome.0.map(|it| it.win); 3];
    let mut next = outcome;
    for mut position in positions.into_iter().rev() {
        let forecasts = position.forecasts;
        for (seat, kind, questions) in std::mem::take(&mut position.moves) {
            let [for_turns, for_auctions, for_buildings] = &wins;
            let wins = match kind {
                Kind::BuildFactory | Kind::BuildWarehouse => for_buildings,
                Kind::Bid | Kind::Accept | Kind::BuyOut => for_auctions,
                _ => for_turns,
            };
            returns.moves.push((seat, questions, position.dollars(seat, wins[seat.index()])));
        }
        if let Some(sample) = position.sample.filter(|_| !position.off_policy) {
            let slopes = slopes(&settings.value, &sample.1, &target);
            returns.samples.push((sample, slopes));
        }
        let from = if position.off_policy { next } else { forecasts };
        target =
            BySeat::from_fn(|seat| forecasts[seat].plus(settings.value.lambda, &target[seat].plus(-1.0, &from[seat])));
        for (wins, lambda) in wins.iter_mut().zip(settings.policy.lambdas) {
            *wins = std::array::from_fn(|at| forecasts.0[at].win + lambda * (wins[at] - from.0[at].win));
        }
        next = forecasts;
    }
    returns
}

/// For each seat. The chance moves only the two corrections, so that the ledger stays a forecast of dollars.
fn slopes(settings: &settings::Value, given: &value::Activations, target: &BySeat<Forecast>) -> Vec<Block> {
    let size = given.alone.len();
    let errors: Vec<Forecast> = (0..size).map(|at| target.0[at].plus(-1.0, &given.forecasts.0[at])).collect();
    let shared = errors.iter().map(|error| error.ledger.total()).sum::<f32>() / size as f32;
    let too_blunt: f32 = errors.iter().zip(&given.forecasts.0).map(|(error, given)| error.win * given.score()).sum();
    let bounded = |dollars: f32| dollars.clamp(-MOST_DOLLARS, MOST_DOLLARS);
    let slope = |error: &Forecast| {
        let mut slope = [0.0; LANES];
        slope[Value::ODDS] = value::LOG_SCALE * error.win;
        slope[Value::SHARPNESS] = value::LOG_SCALE * (given.sharpness * too_blunt).clamp(-5.0, 5.0) / size as f32;
        slope[Value::MARGIN] = settings.margin_weight * bounded(error.margin);
        let of_score = settings.score_weight * bounded(error.ledger.total() - SHARED_ERROR * shared);
        for (slope, line) in slope[Value::LINES..].iter_mut().zip(error.ledger.0) {
            *slope = of_score + settings.line_weight * bounded(line);
        }
        slope
    };
    errors.iter().map(slope).collect()
}
