//! The board, the scoring card and the final chart as PNG files with alt text.
//!
//! The same input always gives the same bytes. Drawing blocks for some milliseconds, on any number of threads.

mod alt;
mod art;
mod board;
mod canvas;
mod card;
mod chart;
mod fonts;
mod names;
mod pieces;
mod sprites;
mod text;
mod theme;

pub use board::board;
pub use card::card;
pub use chart::chart;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    /// At most 1,024 characters, which is Discord's limit.
    pub alt: String,
}
