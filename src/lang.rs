//! The name of a language. What it says is in `language`.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// The name of a folder in `locales/`, such as `es`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lang(ArrayString<8>);

impl Lang {
    /// A name that no folder has is spoken as English.
    pub fn named(id: &str) -> Lang {
        Lang(ArrayString::from(id).unwrap_or_default())
    }

    pub fn id(&self) -> &str {
        &self.0
    }
}

impl Default for Lang {
    fn default() -> Lang {
        Lang::named("en")
    }
}
