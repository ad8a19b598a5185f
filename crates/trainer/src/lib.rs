//! Makes the computer's weights, and measures its strength, calibration and style. `cargo trainer --help` lists the
//! tasks. The bot never builds this crate; the computer's tests borrow its tables and sparring partners.

pub mod blunders;
mod calibration;
mod cli;
mod exploit;
mod honesty;
mod manner;
mod measure;
pub mod players;
pub mod quirks;
mod records;
mod released;
mod report;
pub mod script;
mod sparring;
mod speed;
pub mod table;
mod train;

pub use cli::main;
