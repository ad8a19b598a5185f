//! The rules, through worked records and seeded random games.

mod cases;
mod expected;
mod properties;
mod versions;
