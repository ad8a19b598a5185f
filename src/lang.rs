//! The languages that the bot speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Es,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Es];

    pub const fn id(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    /// From a Discord locale such as `es-419`. Any language that the bot does not speak gets English.
    pub fn from_locale(locale: &str) -> Lang {
        if locale.split('-').next() == Some("es") { Lang::Es } else { Lang::En }
    }
}
