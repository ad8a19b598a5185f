//! Seeded properties whose failures shrink.

use std::cell::RefCell;

pub use choice::{Choice, steps};
use proptest::prelude::Strategy;

#[path = "../../crates/rules/tests/rules/choice.rs"]
mod choice;

impl Choice {
    /// Shrinks to `false`.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) + percent >= 100
    }

    pub fn coin(&mut self) -> bool {
        self.pick(&[false, true])
    }
}

/// Fails with the smallest value that makes `check` panic. `check` may count what it has seen.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, seed: u64, values: S, check: impl FnMut(S::Value)) {
    let check = RefCell::new(check);
    let result = choice::runner(cases, seed).run(&values, |value| {
        check.borrow_mut()(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
