//! Views into words, screens and pictures, and typed words into moves.

pub mod fluent;
pub mod picture;
