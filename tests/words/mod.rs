//! The messages in both languages, and the parsers of what people type.

mod fuzz;
mod layers;
mod locales;
