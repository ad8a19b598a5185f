//! The network that forecasts the end of a game, from a position whose cards are all known or guessed.

use arrayvec::ArrayVec;
use container_rules::{BySeat, Game, MAX_PLAYERS, Seat};

use crate::features::{OPEN_SEAT, TABLE, ValueInput};
use crate::layer::{Block, LANES, Layer, add, join, pool, relu, softmax};

/// In blocks.
pub const WIDTH: usize = 3;
pub const POOLED: usize = 2 * LANES * WIDTH + TABLE;
/// The dollars that one unit of an output stands for.
pub const DOLLARS: f32 = 20.0;

/// How one seat is expected to finish.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// From 0 to 1. A shared win is split.
    pub win: f32,
    /// The final lead over the best rival, in dollars.
    pub margin: f32,
    pub score: f32,
}

impl Forecast {
    /// What came true, once the game is over.
    pub fn settled(game: &Game) -> Option<BySeat<Forecast>> {
        let outcome = game.outcome()?;
        Some(BySeat::from_fn(|seat| {
            let best = game.board().rivals(seat).iter().map(|rival| outcome.scores[rival].total).max().unwrap_or(0);
            let score = outcome.scores[seat].total;
            let win = f32::from(outcome.winners.contains(seat)) / outcome.winners.len() as f32;
            Forecast { win, margin: (score - best) as f32, score: score as f32 }
        }))
    }
}

#[derive(Clone, Debug, PartialEq)]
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
    pub forecasts: BySeat<Forecast>,
}

impl Value {
    pub const SEAT: usize = 0;
    pub const SUMMARY: usize = 1;
    pub const FROM_SUMMARY: usize = 2;
    pub const FROM_SEAT: usize = 3;
    /// Its first outputs are the odds of a win, and what is still to come of the margin and of the score.
    pub const OUTPUT: usize = 4;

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
        let mut forecasts = BySeat::<Forecast>::default();
        let mut wins = [0.0; MAX_PLAYERS];
        for (index, hidden) in compared.iter().enumerate() {
            let [output] = self.0[Value::OUTPUT].apply(hidden.as_flattened());
            let seat = Seat::new(index);
            wins[index] = output[0];
            forecasts[seat].margin = value_input.leads[seat] + DOLLARS * output[1];
            forecasts[seat].score = value_input.totals[seat] + DOLLARS * output[2];
        }
        softmax(&mut wins[..compared.len()]);
        forecasts.0.iter_mut().zip(wins).for_each(|(forecast, win)| forecast.win = win);
        Activations { alone, pooled, summary, compared, forecasts }
    }
}
