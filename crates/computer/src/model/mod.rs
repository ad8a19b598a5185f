//! The learned networks, and the file that holds their weights. `crates/trainer` trains them.

pub mod policy;
pub mod reader;
pub mod value;

use std::sync::LazyLock;

pub use policy::Policy;
pub use reader::Reader;
use serde::{Deserialize, Serialize};
pub use value::Value;

use super::Dice;
use super::layer::{LANES, Layer};

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// How the computer plays.
    pub policy: Policy,
    /// How a rival with given habits is likely to play.
    pub rival: Policy,
    pub value: Value,
    pub reader: Reader,
}

impl Model {
    /// The weights that come with the program.
    pub fn shipped() -> &'static Model {
        static SHIPPED: LazyLock<Model> =
            LazyLock::new(|| Model::from_bytes(WEIGHTS).expect("the weights fit the networks"));
        &SHIPPED
    }

    /// A number that changes with those weights, and with each release. It has 48 bits, so JSON holds it exactly.
    pub fn shipped_id() -> u64 {
        static ID: LazyLock<u64> = LazyLock::new(|| {
            let words = WEIGHTS.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
            words.chain(env!("CARGO_PKG_VERSION").bytes().map(u64::from)).fold(Dice::new(0), Dice::fork).roll() >> 16
        });
        *ID
    }

    pub fn zero() -> Model {
        Model { policy: Policy::zero(), rival: Policy::zero(), value: Value::zero(), reader: Reader::zero() }
    }

    /// In the order of the file.
    pub fn layers(&mut self) -> impl Iterator<Item = &mut Layer> {
        [&mut self.policy.0, &mut self.rival.0, &mut self.value.0, &mut self.reader.0].into_iter().flatten()
    }

    /// Each layer is a 32-bit scale and a 16-bit multiple of it for each weight, little-endian.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Model> {
        let mut model = Model::zero();
        for layer in model.layers() {
            let (scale, rest) = bytes.split_first_chunk()?;
            let (weights, rest) = rest.split_at_checked(2 * LANES * layer.rows.len())?;
            let scale = f32::from_le_bytes(*scale);
            for (weight, pair) in layer.rows.iter_mut().flat_map(|row| &mut row.0).zip(weights.as_chunks().0) {
                *weight = scale * f32::from(i16::from_le_bytes(*pair));
            }
            bytes = rest;
        }
        bytes.is_empty().then_some(model)
    }
}
