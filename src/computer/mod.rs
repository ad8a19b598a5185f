//! Computer players. Each chooses a move from one seat's view and the public history, and is given nothing else.

mod dice;
mod easy;
mod goods;
mod stand_in;
mod tournament;

use serde::{Deserialize, Serialize};

use crate::rules::{Event, Move, SeatView};
use dice::Dice;
pub use stand_in::stand_in;
pub use tournament::{Entry, Summary, play_game, simulate, wilson};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    pub const fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// One legal move for a seat that the game waits for. `history` is every event since the deal.
pub fn choose(_level: Level, view: SeatView, _history: &[Event], seed: u64) -> Move {
    easy::choose(view, Dice::new(seed))
}
