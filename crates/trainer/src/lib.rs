//! Makes the computer's weights, and measures its strength, calibration and style. `cargo trainer --help` lists the
//! tasks. The bot never builds this crate; the computer's tests borrow its tables and opponents.

mod behavior;
pub mod blunders;
mod calibration;
mod cli;
mod exploit;
mod measure;
mod opponents;
pub mod players;
pub mod quirks;
mod records;
mod report;
mod review_checks;
pub mod script;
mod speed;
pub mod table;
mod train;
mod versus;

pub use cli::main;
