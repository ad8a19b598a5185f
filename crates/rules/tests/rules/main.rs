//! The rules, through seeded random games.

mod properties;
mod versions;
