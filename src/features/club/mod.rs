//! What spans games: the queue, leagues, statistics, ratings and the channel for results.

mod league;
mod queue;
mod ranking;
pub mod restored;
mod results;
mod stats;

use crate::commands::Feature;

pub const FEATURES: &[Feature] =
    &[stats::FEATURE, queue::FEATURE, league::FEATURE, league::corrections::FEATURE, results::FEATURE];
