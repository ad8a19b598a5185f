//! Learning the game: its rules, lessons, hints and reviews.

pub mod exercise;
mod guide;
pub mod hint;
pub mod learn;
pub mod review;

use crate::commands::Feature;

pub const FEATURES: &[Feature] = &[guide::FEATURE, learn::FEATURE, hint::FEATURE, review::FEATURE];
