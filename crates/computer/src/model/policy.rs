//! The network that scores the options of a [`menu`](crate::menu).
//!
//! It reads the position once, into a summary. Each kind of option then has a small network of its own, which reads
//! that summary and the option's features.

use arrayvec::ArrayVec;
use container_rules::MAX_PLAYERS;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::features::{OWN, PolicyInput, RIVAL};
use crate::layer::{Block, LANES, Layer, dot, join, pool, relu};
use crate::menu::{Head, MOST_OPTIONS, Offer};

/// Widths, in blocks.
pub const OWN_WIDTH: usize = 3;
pub const RIVAL_WIDTH: usize = 2;
pub const SUMMARY_WIDTH: usize = 3;
pub const POOLED: usize = LANES * (OWN_WIDTH + 2 * RIVAL_WIDTH);

pub type Scores = ArrayVec<f32, MOST_OPTIONS>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Policy(pub Vec<Layer>);

/// What the network made of one position.
#[derive(Clone)]
pub struct Activations {
    pub rivals: ArrayVec<[Block; RIVAL_WIDTH], MAX_PLAYERS>,
    pub pooled: [f32; POOLED],
    pub summary: [Block; SUMMARY_WIDTH],
    /// The summary as each head sees it, worked out when first needed.
    heads: [Option<Block>; Head::COUNT],
}

impl Policy {
    pub const OWN: usize = 0;
    pub const RIVAL: usize = 1;
    pub const SUMMARY: usize = 2;

    /// The layers that read the summary and an option. The second one's biases weigh the hidden units into a score.
    pub const fn layers_of(head: Head) -> [usize; 2] {
        [3 + 2 * head as usize, 4 + 2 * head as usize]
    }

    pub fn zero() -> Policy {
        let body = [(OWN, OWN_WIDTH), (RIVAL, RIVAL_WIDTH), (POOLED, SUMMARY_WIDTH)];
        let heads = Head::VARIANTS.iter().flat_map(|head| [(LANES * SUMMARY_WIDTH, 1), (head.features(), 1)]);
        Policy(body.into_iter().chain(heads).map(|(inputs, blocks)| Layer::zero(inputs, blocks)).collect())
    }

    pub fn read(&self, policy_input: &PolicyInput) -> Activations {
        let own: [Block; OWN_WIDTH] = relu(self.0[Policy::OWN].apply(&policy_input.own));
        let rivals: ArrayVec<_, _> =
            policy_input.rivals.iter().map(|it| relu(self.0[Policy::RIVAL].apply(it))).collect();
        let pooled = join(&[own.as_flattened(), pool(&rivals).as_flattened().as_flattened()]);
        let summary = relu(self.0[Policy::SUMMARY].apply(&pooled));
        Activations { rivals, pooled, summary, heads: [None; Head::COUNT] }
    }

    #[inline]
    pub fn hidden(&self, activations: &mut Activations, offer: &Offer) -> Block {
        let [summary, option] = Policy::layers_of(offer.head);
        let start = activations.heads[offer.head as usize]
            .get_or_insert_with(|| self.0[summary].apply::<1>(activations.summary.as_flattened())[0]);
        self.0[option].finish(&offer.features, *start)
    }

    /// The logarithm of each option's odds.
    pub fn scores(&self, activations: &mut Activations, offers: &[Offer]) -> Scores {
        let score =
            |offer: &Offer| dot(&self.hidden(activations, offer), self.0[Policy::layers_of(offer.head)[1]].biases());
        offers.iter().map(score).collect()
    }
}
