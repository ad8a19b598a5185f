//! The network that weighs the [clues](crate::clues) to a player's card.
//!
//! It reads every clue once for each card that the player might hold, and sums what it finds. A card is judged by its
//! sum beside the mean of all five, so a player whose bids fit no card is left unread.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::clues::{CLUE, Clue, Source};
use crate::layer::{Block, LANES, Layer, add, dot, join, relu};

/// What one clue adds to the sums, which keeps them small over a whole game.
pub const CLUE_WEIGHT: f32 = 0.25;

/// For each card, the sum over one player's clues.
pub type Evidence = [Block; 5];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reader(pub Vec<Layer>);

impl Reader {
    /// A layer for each source of clues comes first.
    pub const JUDGE: usize = Source::VARIANTS.len();
    pub const OUTPUT: usize = Reader::JUDGE + 1;

    pub fn zero() -> Reader {
        let inputs = Source::VARIANTS.iter().map(|_| CLUE).chain([2 * LANES, 0]);
        Reader(inputs.map(|inputs| Layer::zero(inputs, 1)).collect())
    }

    pub fn hidden(&self, clue: &Clue) -> Evidence {
        let layer = &self.0[clue.source as usize];
        clue.by_card.each_ref().map(|features| layer.finish(features, *layer.biases()))
    }

    pub fn note(&self, evidence: &mut Evidence, clue: &Clue) {
        add(evidence, CLUE_WEIGHT, &self.hidden(clue));
    }

    /// For each card, what the judge is shown and what it makes of that.
    pub fn judge(&self, evidence: &Evidence) -> [([f32; 2 * LANES], Block); 5] {
        let mut mean = [[0.0; LANES]];
        evidence.iter().for_each(|&sums| add(&mut mean, 0.2, &[sums]));
        evidence.map(|sums| {
            let mut apart = [sums];
            add(&mut apart, -1.0, &mean);
            let input = join(&[&apart[0], &mean[0]]);
            (input, relu::<1>(self.0[Reader::JUDGE].apply(&input))[0])
        })
    }

    /// The logarithm of each card's odds, by this player's clues alone.
    pub fn scores(&self, evidence: &Evidence) -> [f32; 5] {
        self.judge(evidence).map(|(_, hidden)| dot(&hidden, self.0[Reader::OUTPUT].biases()))
    }
}
