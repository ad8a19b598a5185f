//! One layer of a network.
//!
//! Every sum is taken in a fixed order, with plain multiplications and additions, so that it gives the same bits on
//! any processor.

use serde::{Deserialize, Serialize};

/// Repeats a statement for each lane. Unlike a loop, it also works in a constant.
macro_rules! each_lane {
    ($lane:ident => $body:expr) => {
        each_lane!($lane => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    ($lane:ident => $body:expr; $($index:literal)*) => {{$({
        const $lane: usize = $index;
        $body;
    })*}};
}

/// Outputs come in blocks of this many, which stay in registers while the inputs go by.
pub const LANES: usize = 32;
/// No layer has more inputs.
const MOST_INPUTS: usize = 255;
const EVERY_INPUT: [u8; LANES] = {
    let mut indexes = [0; LANES];
    each_lane!(LANE => indexes[LANE] = LANE as u8);
    indexes
};

pub type Block = [f32; LANES];

/// The weights from one input to one block of outputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(align(64))]
pub struct Row(pub Block);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub inputs: usize,
    /// For each block of outputs: a row for each input, then the biases.
    pub rows: Vec<Row>,
}

impl Layer {
    pub fn zero(inputs: usize, blocks: usize) -> Layer {
        assert!(inputs <= MOST_INPUTS);
        Layer { inputs, rows: vec![Row::default(); (inputs + 1) * blocks] }
    }

    /// The outputs before any activation.
    #[inline]
    pub fn apply<const BLOCKS: usize>(&self, input: &[f32]) -> [Block; BLOCKS] {
        debug_assert_eq!((input.len(), (self.inputs + 1) * BLOCKS), (self.inputs, self.rows.len()));
        let mut output = [[0.0; LANES]; BLOCKS];
        self.apply_to(input, NonZeroInputs::default().of(input), &mut output);
        output
    }

    /// The same, given where the inputs are not zero.
    #[inline]
    pub fn apply_to(&self, input: &[f32], non_zero: &[u8], output: &mut [Block]) {
        for (block, rows) in output.iter_mut().zip(self.rows.chunks_exact(input.len() + 1)) {
            *block = rows[input.len()].0;
            accumulate(block, rows, input, non_zero);
        }
    }

    /// Adds a layer of one block to `sums`, without its biases, and applies the activation. For short inputs.
    #[inline]
    pub fn finish(&self, input: &[f32], mut sums: Block) -> Block {
        accumulate(&mut sums, &self.rows, input, &EVERY_INPUT[..self.inputs]);
        relu([sums])[0]
    }

    /// The biases of a layer of one block.
    #[inline]
    pub fn biases(&self) -> &Block {
        &self.rows[self.inputs].0
    }
}

/// Room for the indexes of the inputs that are not zero. Most are, and listing the others first spares the processor a
/// guess at each.
pub struct NonZeroInputs([u8; MOST_INPUTS + 1]);

impl Default for NonZeroInputs {
    fn default() -> NonZeroInputs {
        NonZeroInputs([0; MOST_INPUTS + 1])
    }
}

impl NonZeroInputs {
    #[inline]
    pub fn of(&mut self, input: &[f32]) -> &[u8] {
        let mut count = 0_u8;
        let mut index = 0;
        let end = input.len();
        while index < end {
            self.0[count as usize] = index as u8;
            count += (input[index].to_bits() != 0) as u8;
            index += 1;
        }
        &self.0[..count as usize]
    }
}

/// Nearly all of a computer's time is spent here. Inlined, it is not always compiled to vector instructions.
#[inline(never)]
fn accumulate(output: &mut Block, rows: &[Row], input: &[f32], mut non_zero: &[u8]) {
    let mut sums = *output;
    while let [index, rest @ ..] = non_zero {
        let value = input[*index as usize];
        let row = &rows[*index as usize].0;
        each_lane!(LANE => sums[LANE] += value * row[LANE]);
        non_zero = rest;
    }
    *output = sums;
}

#[inline]
pub fn relu<const BLOCKS: usize>(mut blocks: [Block; BLOCKS]) -> [Block; BLOCKS] {
    for block in &mut blocks {
        each_lane!(LANE => block[LANE] = if block[LANE] > 0.0 { block[LANE] } else { 0.0 });
    }
    blocks
}

#[inline(never)]
pub fn dot(left: &Block, right: &Block) -> f32 {
    let mut sums = [0.0; 4];
    each_lane!(LANE => sums[LANE % 4] += left[LANE] * right[LANE]);
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// Adds a multiple of `blocks` to `sums`.
#[inline(always)]
pub fn add(sums: &mut [Block], factor: f32, blocks: &[Block]) {
    for (sum, block) in sums.iter_mut().zip(blocks) {
        each_lane!(LANE => sum[LANE] += factor * block[LANE]);
    }
}

/// The mean and the greatest of each output over several seats, which do not depend on how many there are.
#[inline]
pub fn pool<const BLOCKS: usize>(seats: &[[Block; BLOCKS]]) -> [[Block; BLOCKS]; 2] {
    let [mut mean, mut greatest] = [[[0.0; LANES]; BLOCKS]; 2];
    for seat in seats {
        add(&mut mean, 1.0 / seats.len() as f32, seat);
        for (most, block) in greatest.iter_mut().zip(seat) {
            each_lane!(LANE => most[LANE] = if block[LANE] > most[LANE] { block[LANE] } else { most[LANE] });
        }
    }
    [mean, greatest]
}

/// Several lists of numbers as one, which they must fill.
#[inline]
pub fn join<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let mut whole = [0.0; N];
    let mut at = 0;
    for part in parts {
        whole[at..at + part.len()].copy_from_slice(part);
        at += part.len();
    }
    debug_assert_eq!(at, N);
    whole
}

/// Turns scores into chances that sum to 1.
#[inline]
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf((*score - top).max(-40.0)));
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
}
