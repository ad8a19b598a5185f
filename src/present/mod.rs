//! Views into words, screens and pictures, and typed words into moves.
//!
//! Nothing here sees a whole game: only a [`Public`](crate::table::Public) or one player's
//! [`Private`](crate::table::Private) view of it.

mod board;
pub mod code;
pub mod dashboard;
pub mod fluent;
pub mod guide;
pub mod lobby;
pub mod notes;
pub mod panel;
pub mod picture;
pub mod posts;
pub mod preferences;
mod pricing;
mod refusals;
pub mod results;
pub mod screen;
mod story;
pub mod tap;
pub mod text;
pub mod typed;
pub mod views;
mod words;

pub use words::Words;
