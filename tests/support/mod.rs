//! The real bot, on a real SQLite file, against the sandbox.

#![allow(dead_code, unused_imports, reason = "each test crate and benchmark uses its own part of this")]

pub mod cases;
mod game;
pub mod properties;
mod scene;
mod slash;
pub mod tables;
pub mod taps;

pub use cases::case;
pub use game::Match;
pub use scene::{NAMES, Scene, program, until};
pub use slash::slash;

/// Fails with the whole text if it lacks the part.
#[track_caller]
pub fn assert_says(text: impl AsRef<str>, part: &str) {
    assert!(text.as_ref().contains(part), "expected {part:?} in:\n{}", text.as_ref());
}

/// A refusal opens a line with the warning sign, wherever on the screen that is.
pub fn is_refusal(text: impl AsRef<str>) -> bool {
    text.as_ref().lines().any(|line| line.starts_with('⚠'))
}
