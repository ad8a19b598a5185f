//! Learning the game: its rules, lessons, hints, reviews and puzzles.

mod attempt;
pub mod exercise;
mod guide;
pub mod hint;
pub mod judgment;
pub mod learn;
pub mod puzzle;
mod puzzle_progress;
pub mod review;

use crate::commands::Feature;

pub const FEATURES: &[Feature] = &[guide::FEATURE, learn::FEATURE, hint::FEATURE, review::FEATURE, puzzle::FEATURE];
