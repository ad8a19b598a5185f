//! Computer players, hints and reviews. A move is chosen from one seat's view and the public history, and nothing else.
//!
//! `docs/contributors/computer.md` explains the method. The public modules serve the tests and the training.
//!
//! ```
//! use container_computer::{Level, choose};
//! use container_rules::{Deal, Game, Ruleset, Seat};
//!
//! let deal = Deal::random(Ruleset::default(), 4, Some(Seat::new(0)), &mut rand::rng());
//! let game = Game::new(Ruleset::default(), &deal)?;
//! let view = game.view(Seat::new(0));
//! assert_eq!(view.check(&choose(Level::Normal, view, &[], 7)), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
pub mod appraisal;
pub mod candidates;
pub mod cards;
pub mod clues;
mod dice;
mod easy;
pub mod evaluation;
pub mod features;
pub mod funds;
pub mod goods;
pub mod habits;
pub mod layer;
mod level;
pub mod memory;
pub mod menu;
pub mod model;
pub mod pace;
pub mod player;
mod playout;
mod ranking;
mod review;
mod search;
mod stand_in;
pub mod style;
mod tournament;

pub use dice::Dice;
pub use funds::Plan;
pub use level::{Level, NORMAL_TEMPERATURE, choose, options, rank, rank_with};
pub use ranking::{Ranked, distinct, is_blunder, loss};
pub use review::{
    CHANCES_WORK, Chances, Decision, REVIEW_WORK, Review, decisions_of, review, review_until, review_with, win_chances,
};
pub use stand_in::stand_in;
pub use tournament::{Entry, Summary, play_game, simulate, wilson};
