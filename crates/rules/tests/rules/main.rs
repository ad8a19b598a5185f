//! The rules, through worked records and seeded random games.

mod cases;
mod choice;
mod expected;
mod games;
mod properties;
mod spelling;
mod versions;
