//! The game of Container, with no I/O, no clock and no words for people.
//!
//! A [`Game`] is a public [`Board`] plus one secret [`Hand`] for each seat. Whether a move is legal depends on the
//! mover's [`SeatView`] alone, so neither a refusal nor a list of offers can leak a rival's secret. Every [`Event`]
//! is public.
//!
//! ```
//! use container_bot::internals::rules::{Deal, Game, Move, Options, Refusal, Seat};
//!
//! let deal = Deal::random(3, Some(Seat::new(0)), &mut rand::rng());
//! let mut game = Game::new(Options::default(), &deal)?;
//! assert_eq!(game.play(Seat::new(0), &Move::BuildWarehouse, &mut |_event| {}), Ok(()));
//! assert_eq!(game.hand(Seat::new(0)).cash, 16);
//! assert!(matches!(game.view(Seat::new(1)).check(&Move::EndTurn), Err(Refusal::NotYourTurn { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod auction;
mod bank;
mod board;
mod color;
mod event;
mod game;
mod legality;
mod loans;
mod moves;
mod offers;
mod pile;
mod position;
mod record;
mod refusal;
mod scoring;
mod seat;
mod setup;
mod stock;
mod view;

pub use bank::{Bank, BankAuction, Lot, Prize};
pub use board::{ACTIONS_PER_TURN, Board, Phase, Place, Player, SHIP_CAPACITY, Turn, WAGE, Wait};
pub use color::{ByColor, Color};
pub use event::{Event, Sink};
pub use game::{Game, Hand};
pub use loans::{LOAN, LOAN_PENALTY, MAX_LOANS, Storage};
pub use moves::{DepositOrder, Kind, Move, Played, Seizure};
pub use pile::Pile;
pub use position::position;
pub use record::{Illegal, Record, RecordError};
pub use refusal::Refusal;
pub use scoring::{AFLOAT_VALUE, Card, HARBOR_VALUE, Island, Outcome, Score};
pub use seat::{BySeat, MAX_PLAYERS, MIN_PLAYERS, Seat, Seats};
pub use setup::{BadDeal, CashRule, Deal, Length, Options, STARTING_CASH, TieDiscard};
pub use stock::{Container, District, Districts, Price, Stock};
pub use view::{PublicView, SeatView};

/// Whole dollars. Signed, because a score can be negative.
pub type Money = i32;

/// The version of the rules that new games are played under.
pub const RULES_VERSION: u32 = 1;
