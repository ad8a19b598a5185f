//! Games over simulated weeks: the real bot with a clock that the tests move, and restarts in between.

mod absences;
mod afterwards;
mod ballots;
mod bids;
mod clocks;
pub mod club;
mod erasure;
mod hosting;
mod moderators;
mod notifications;
mod outsiders;
mod privacy;
mod properties;
mod reach;
mod restores;
mod server;
mod settings;
mod takebacks;
mod truth;
mod turns;
mod untold;
mod votes;
mod wrong_round;
mod zones;
