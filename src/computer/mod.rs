//! Computer players. Each chooses a move from one seat's view and the public history, and is given nothing else.
//!
//! The bot needs [`choose`], [`stand_in`] and [`simulate`]. The other exports serve the tests and the tuner.

mod appraisal;
mod belief;
mod dice;
mod easy;
mod goods;
mod hard;
mod memory;
mod normal;
mod stand_in;
mod tournament;

use serde::{Deserialize, Serialize};

use crate::rules::{Event, Move, SeatView};
pub use dice::Dice;
pub use hard::{TERMS, choose as choose_with_work, terms};
pub use memory::Memory;
pub use normal::{TUNED, Weights, choose as choose_by_weights};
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

/// One legal move for a seat that the game waits for, and the same one for the same seed. It may be a loan, after
/// which the seat is asked again. `history` must be every event since the deal.
pub fn choose(level: Level, view: SeatView, history: &[Event], seed: u64) -> Move {
    let dice = Dice::new(seed);
    match level {
        Level::Easy => easy::choose(view, dice),
        Level::Hard => hard::choose(view, history, seed, hard::WORK),
        Level::Normal => normal::choose(&TUNED, view, &Memory::recall(view.board, history), dice),
    }
}
