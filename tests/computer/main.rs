//! The computer players, through whole seeded games.

mod play;
mod secrecy;
mod stand_in;
mod styles;
mod table;
mod tournament;

use container_bot::internals::computer::{Level, TUNED};
use container_bot::internals::rules::{Length, Options, TieDiscard};
use styles::{Brain, Quirk, Style};

const EASY: Style = Style(Brain::Level(Level::Easy), Quirk::None);
/// `normal`, with its memory kept from move to move instead of rebuilt.
const NORMAL: Style = Style(Brain::Weights(&TUNED), Quirk::None);
const RANDOM: Style = Style(Brain::Level(Level::Easy), Quirk::Random);

/// Consecutive seeds go through every size, length and discard rule.
fn setting(seed: u64) -> (usize, Options) {
    let length = [Length::Short, Length::Standard, Length::Extended][seed as usize / 3 % 3];
    let tie_discard = [TieDiscard::Protect, TieDiscard::Force][seed as usize % 2];
    (3 + seed as usize % 3, Options { length, tie_discard, ..Options::default() })
}
