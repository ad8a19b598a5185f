//! The game of Container, with no I/O, no clock and no words for people.
//!
//! A [`Game`] is a public [`Board`] plus one secret [`Hand`] for each seat. Whether a move is legal depends on the
//! mover's [`SeatView`] alone, so neither a refusal nor a list of offers can leak a rival's secret. Every [`Event`]
//! is public.
//!
//! ```
//! use container_rules::{Deal, Game, Move, Refusal, Ruleset, Seat};
//!
//! let deal = Deal::random(Ruleset::default(), 3, Some(Seat::new(0)), &mut rand::rng());
//! let mut game = Game::new(Ruleset::default(), &deal)?;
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
mod default;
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
mod ruleset;
mod scoring;
mod seat;
mod setup;
mod stock;
mod view;

pub use bank::{Bank, BankAuction, Lot, Prize};
pub use board::{ACTIONS_PER_TURN, Board, DOMESTIC_PRICE, Phase, Place, Player, SHIP_CAPACITY, Turn, WAGE, Wait};
pub use color::{ByColor, Color};
pub use default::{Building, Debt, Storage};
pub use event::{Event, Sink};
pub use game::{Game, Hand};
pub use loans::{LOAN, LOAN_PENALTY, MAX_LOANS};
pub use moves::{DepositOrder, Kind, Move, Played, Seizure};
pub use pile::Pile;
pub use position::position;
pub use record::{Illegal, Record, RecordError};
pub use refusal::Refusal;
pub use ruleset::{CashRule, Chosen, DomesticSale, Edition, Length, Options, Ruleset, TieDiscard, Version};
pub use scoring::{AFLOAT_VALUE, Card, HARBOR_VALUE, Island, Outcome, Score};
pub use seat::{BySeat, MAX_PLAYERS, MIN_PLAYERS, Seat, Seats};
pub use setup::{BadDeal, Deal, STARTING_CASH};
pub use stock::{Container, District, Districts, Price, Stock};
pub use view::{PublicView, SeatView};

/// Whole dollars. Signed, because a score can be negative.
pub type Money = i32;
