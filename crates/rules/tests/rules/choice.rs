//! What the property tests share: decisions that proptest can shrink, and a seeded runner.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

/// Enough to try dropping and lowering every step of a long game. The default is four times the number of cases.
const MOST_SHRINKS: u32 = 20_000;

/// A few decisions whose options are not known until the game gets there, as the digits of one fraction. The first
/// decision is the highest digit, so a smaller number takes earlier options, and 0 takes the first of each.
#[derive(Clone, Copy, Debug)]
pub struct Choice(u64);

impl Choice {
    pub fn any() -> impl Strategy<Value = Choice> {
        any::<u64>().prop_map(Choice)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.0) * bound as u128;
        self.0 = scaled as u64;
        (scaled >> u64::BITS) as usize
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }
}

/// Up to `most` steps. proptest drops a list's items from the front, so the list is turned round: what follows the first
/// failure then goes first, and cannot stand in for it while the earlier steps are dropped.
pub fn steps<S: Strategy>(step: S, most: usize) -> impl Strategy<Value = Vec<S::Value>> {
    vec(step, 0..=most).prop_map(|steps| steps.into_iter().rev().collect())
}

/// Tries the same cases on every run, and writes no file.
pub fn runner(cases: u32, seed: u64) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        max_shrink_iters: MOST_SHRINKS,
        ..Config::default()
    })
}
