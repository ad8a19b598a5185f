//! What a game counts for, in words.

use super::{Words, t};
use crate::table::Info;

impl Words<'_> {
    /// A sentence that says that the game is unrated, and why. `None` for a rated one.
    pub fn unrated(&self, info: &Info) -> Option<String> {
        info.counts().unrated.map(|why| t!(self.lang, &format!("unrated-{}", why.into_str())))
    }
}
