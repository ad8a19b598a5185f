//! What is a person's own: their settings, holidays, name and data.

mod away;
pub mod names;
mod privacy;
mod settings;

use crate::commands::Feature;

pub const FEATURES: &[Feature] = &[settings::FEATURE, away::FEATURE, privacy::FEATURE, names::FEATURE];
