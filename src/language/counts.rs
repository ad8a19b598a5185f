//! What a game counts for, in words.

use super::{Words, t};
use crate::table::{Info, Unrated};

impl Words<'_> {
    /// A sentence that says that the game is unrated, and why. `None` for a rated one.
    pub fn unrated(&self, info: &Info) -> Option<String> {
        Some(match info.counts().unrated? {
            Unrated::Coach if !info.status.is_active() => t!(self.lang, "unrated-had-coach"),
            why => t!(self.lang, &format!("unrated-{}", why.into_str())),
        })
    }
}
