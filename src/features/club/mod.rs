//! What spans games: the queue, leagues, statistics and ratings.

mod league;
mod queue;
mod ranking;
pub mod restored;
mod stats;

use crate::commands::Feature;

pub const FEATURES: &[Feature] = &[stats::FEATURE, queue::FEATURE, league::FEATURE, league::corrections::FEATURE];
