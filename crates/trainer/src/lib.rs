//! Makes the computer's weights, and measures its strength, calibration and style. `cargo trainer --help` lists the
//! tasks. The bot never builds this crate; the computer's tests borrow its tables and opponents.

mod behavior;
pub mod blunders;
mod calibration;
mod claims;
mod cli;
pub mod club;
mod confirmation;
mod exploit;
pub mod manners;
mod measure;
pub mod opponents;
pub mod players;
pub mod quirks;
pub mod records;
pub mod report;
mod review_checks;
pub mod setting;
mod speed;
pub mod table;
pub mod train;
mod tuner;
mod versus;

pub use cli::main;
