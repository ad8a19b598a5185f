//! Seeded chance that is the same on every platform, and costs nothing to start.
//!
//! A playout starts a fresh stream for every move, so that two playouts that differ in one move still share their luck.

use std::sync::LazyLock;

/// The SplitMix64 generator.
#[derive(Clone, Copy, Debug)]
pub struct Dice(u64);

impl Dice {
    #[inline]
    pub fn new(seed: u64) -> Dice {
        Dice(seed)
    }

    /// An independent stream for each `key`.
    #[inline]
    pub fn fork(self, key: u64) -> Dice {
        Dice(Dice(self.0 ^ key.wrapping_mul(0xd1b5_4a32_d192_ed03)).roll())
    }

    #[inline]
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// From 0 up to 1.
    #[inline]
    pub fn sample_uniform(&mut self) -> f32 {
        (self.roll() >> 40) as f32 / (1 << 24) as f32
    }

    /// Added to the logarithms of some odds, it makes each the greatest with just those odds.
    #[inline]
    pub fn sample_gumbel(&mut self) -> f32 {
        static QUANTILES: LazyLock<[f32; 1024]> =
            LazyLock::new(|| std::array::from_fn(|at| -libm::logf(-libm::logf((at as f32 + 0.5) / 1024.0))));
        QUANTILES[(self.roll() >> 54) as usize]
    }

    /// Nearly normal around 0, with a standard deviation of 1.
    #[inline]
    pub fn sample_normal(&mut self) -> f32 {
        let bits = self.roll();
        let sum = (0..3).map(|part| f32::from((bits >> (16 * part)) as u16)).sum::<f32>();
        sum / 32768.0 - 3.0
    }
}
