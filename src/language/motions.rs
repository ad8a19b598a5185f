//! What a vote is about, in words.

use super::{Words, t};
use crate::table::Motion;

impl Words<'_> {
    pub fn motion(&self, motion: Motion) -> String {
        match motion {
            Motion::Pause => t!(self.lang, "motion-pause"),
            Motion::Resume => t!(self.lang, "motion-resume"),
            Motion::Abandon => t!(self.lang, "motion-abandon"),
            Motion::Finish => t!(self.lang, "motion-finish"),
            Motion::Takeback { .. } => t!(self.lang, "motion-takeback"),
            Motion::Replace { seat } => t!(self.lang, "motion-replace", name = self.name(seat)),
        }
    }
}
