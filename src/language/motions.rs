//! What a vote is about, in words.

use super::{Words, t};
use crate::table::{Motion, Public};

impl Words<'_> {
    pub fn motion(&self, table: &Public, motion: Motion) -> String {
        match motion {
            Motion::Pause => t!(self.lang, "motion-pause"),
            Motion::Resume => t!(self.lang, "motion-resume"),
            Motion::Abandon => t!(self.lang, "motion-abandon"),
            Motion::Finish => t!(self.lang, "motion-finish"),
            Motion::Takeback { turn } => {
                let name = table.seat_of_turn(turn).map(|seat| self.name(seat)).unwrap_or_default();
                t!(self.lang, "motion-takeback", name)
            }
            Motion::Replace { seat } => t!(self.lang, "motion-replace", name = self.name(seat)),
        }
    }
}
