//! Games over simulated weeks: the real bot with a clock that the tests move, and restarts in between.

#[path = "../support/mod.rs"]
mod support;

mod absences;
mod afterwards;
mod bids;
mod clocks;
mod club;
mod privacy;
mod properties;
mod settings;
mod turns;
mod votes;
