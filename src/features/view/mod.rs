//! Looking at a game, and what the bot posts about it.

mod board;
mod history;
pub mod ledger;
pub mod posts;
mod result;

use crate::commands::Feature;

pub const FEATURES: &[Feature] = &[board::FEATURE, history::FEATURE, ledger::FEATURE, result::FEATURE, posts::FEATURE];
