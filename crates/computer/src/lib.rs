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

mod advice;
pub mod analysis;
pub mod appraisal;
pub mod candidates;
pub mod cards;
pub mod clues;
mod dice;
mod easy;
pub mod endgame;
pub mod evaluation;
pub mod features;
pub mod forecast;
pub mod funds;
pub mod goods;
pub mod habits;
pub mod layer;
pub mod ledger;
mod level;
pub mod memory;
pub mod menu;
pub mod model;
pub mod pace;
pub mod player;
pub mod playout;
pub mod puzzle;
mod ranking;
pub mod reasons;
mod review;
mod search;
mod stand_in;
pub mod style;
mod tournament;
mod trials;
mod turning;

pub use advice::{Advice, Bidder, Effort, advise, advise_with};
pub use dice::Dice;
pub use funds::Plan;
pub use level::{Level, NORMAL_TEMPERATURE, choose, options};
pub use ranking::{Ranked, alike, is_blunder, loss, lost_chance};
pub use review::{
    CHANCES_WORK, Chances, Decision, Review, decisions_of, judge_move, review, review_until, review_with, win_chances,
};
pub use stand_in::stand_in;
pub use tournament::{Entry, Summary, play_game, simulate, wilson};
pub use turning::TurningPoint;
