//! The network that forecasts the end of a game, from a position whose cards are all known or guessed.
//!
//! It says what is still to come of each line of each ledger, and how sure that is. Chances and margins follow mostly
//! from the scores that these add up to, so that all three tell one story.

use arrayvec::ArrayVec;
use container_rules::{BySeat, MAX_PLAYERS};
use serde::{Deserialize, Serialize};

use crate::features::{OPEN_SEAT, TABLE, ValueInput};
use crate::forecast::Forecast;
use crate::layer::{Block, LANES, Layer, add, join, pool, relu, softmax};
use crate::ledger::Ledger;

/// In blocks.
pub const WIDTH: usize = 3;
pub const POOLED: usize = 2 * LANES * WIDTH + TABLE;
/// The dollars that one unit of an output stands for.
const DOLLARS: f32 = 8.0;
/// The same for the two outputs that are logarithms.
pub const LOG_SCALE: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value(pub Vec<Layer>);

/// What the network made of one position.
#[derive(Clone)]
pub struct Activations {
    /// Each seat by itself.
    pub alone: ArrayVec<[Block; WIDTH], MAX_PLAYERS>,
    pub pooled: [f32; POOLED],
    pub summary: [Block; WIDTH],
    /// Each seat beside the summary.
    pub compared: ArrayVec<[Block; WIDTH], MAX_PLAYERS>,
    /// What a dollar of expected score adds to the logarithm of a seat's odds. It grows toward the end.
    pub sharpness: f32,
    pub forecasts: BySeat<Forecast>,
}

impl Value {
    pub const SEAT: usize = 0;
    pub const SUMMARY: usize = 1;
    pub const FROM_SUMMARY: usize = 2;
    pub const FROM_SEAT: usize = 3;
    pub const OUTPUT: usize = 4;

    /// A seat's outputs: corrections to its odds, to the sharpness and to its margin, then the ledger's lines.
    pub const ODDS: usize = 0;
    pub const SHARPNESS: usize = 1;
    pub const MARGIN: usize = 2;
    pub const LINES: usize = 3;

    pub fn zero() -> Value {
        let hidden = LANES * WIDTH;
        let shapes = [(OPEN_SEAT, WIDTH), (POOLED, WIDTH), (hidden, WIDTH), (hidden, WIDTH), (hidden, 1)];
        Value(shapes.map(|(inputs, blocks)| Layer::zero(inputs, blocks)).into())
    }

    pub fn read(&self, value_input: &ValueInput) -> Activations {
        let alone: ArrayVec<_, _> = value_input.seats.iter().map(|it| relu(self.0[Value::SEAT].apply(it))).collect();
        let pooled = join(&[pool::<WIDTH>(&alone).as_flattened().as_flattened(), &value_input.table]);
        let summary: [Block; WIDTH] = relu(self.0[Value::SUMMARY].apply(&pooled));
        let shared: [Block; WIDTH] = self.0[Value::FROM_SUMMARY].apply(summary.as_flattened());
        let compare = |seat: &[Block; WIDTH]| {
            let mut sums = self.0[Value::FROM_SEAT].apply(seat.as_flattened());
            add(&mut sums, 1.0, &shared);
            relu(sums)
        };
        let compared: ArrayVec<_, _> = alone.iter().map(compare).collect();
        let outputs: ArrayVec<Block, MAX_PLAYERS> =
            compared.iter().map(|hidden| self.0[Value::OUTPUT].apply::<1>(hidden.as_flattened())[0]).collect();
        let correction = outputs.iter().map(|output| output[Value::SHARPNESS]).sum::<f32>() / outputs.len() as f32;
        let sharpness = value_input.sharpness * libm::expf((LOG_SCALE * correction).clamp(-2.0, 2.0));
        let forecasts = forecasts(&value_input.ledgers, &outputs, sharpness);
        Activations { alone, pooled, summary, compared, sharpness, forecasts }
    }
}

/// Each final score is taken to scatter around its forecast by a Gumbel distribution. The chances are then a softmax
/// of the forecasts, and the best of several is their log-sum-exp.
fn forecasts(ledgers: &BySeat<Ledger>, outputs: &[Block], sharpness: f32) -> BySeat<Forecast> {
    let mut forecasts = BySeat::<Forecast>::default();
    let mut logs = ArrayVec::<f32, MAX_PLAYERS>::new();
    for ((forecast, ledger), output) in forecasts.0.iter_mut().zip(&ledgers.0).zip(outputs) {
        forecast.ledger = ledger.plus(DOLLARS, &Ledger(std::array::from_fn(|line| output[Value::LINES + line])));
        logs.push(sharpness * forecast.score());
    }
    let mut wins: ArrayVec<f32, MAX_PLAYERS> =
        logs.iter().zip(outputs).map(|(log, output)| log + LOG_SCALE * output[Value::ODDS]).collect();
    softmax(&mut wins);
    for (index, output) in outputs.iter().enumerate() {
        let rivals = logs.iter().enumerate().filter(|&(other, _)| other != index).map(|(_, &log)| log);
        let top = rivals.clone().fold(f32::MIN, f32::max);
        let best = top + libm::logf(rivals.map(|log| libm::expf((log - top).max(-40.0))).sum());
        forecasts.0[index].win = wins[index];
        forecasts.0[index].margin = (logs[index] - best) / sharpness + output[Value::MARGIN];
    }
    forecasts
}
