//! The board game Container, for three to five players, with no I/O, no clock and no words for people.
//!
//! Players produce containers, buy them from each other's factories for their harbors, ship them from each other's
//! harbors to Container Island, and auction them there. Each player's secret [`Card`] says what the colors are worth to
//! them, and the richest wins.
//!
//! # A whole game
//!
//! Besides this crate, the example uses `rand` 0.10 for the deal and for its choices.
//!
//! ```
//! use container_rules::{Deal, Event, Kind, Played, Record, Ruleset};
//! use rand::SeedableRng;
//! use rand::seq::IndexedRandom;
//!
//! let mut rng = rand::rngs::StdRng::seed_from_u64(1);
//! let rules = Ruleset::default();
//! let names = ["Ana", "Bo", "Cy"].map(String::from).to_vec();
//! let deal = Deal::random(rules, names.len(), None, &mut rng);
//! let mut record = Record::new(names, rules, deal, Vec::new())?;
//! let mut game = record.start();
//! let mut history = Vec::new();
//!
//! // Each player makes a random move of the first kind that has any.
//! let decisions = [Kind::Bid, Kind::Accept, Kind::Seize, Kind::Deposit, Kind::Restock];
//! let actions = [Kind::Produce, Kind::BuyHarbor, Kind::BuyFactory, Kind::Sail, Kind::EndTurn];
//! while let Some((_wait, seats)) = game.board().waiting() {
//!     let seat = seats.iter().next().expect("someone is waited for");
//!     let view = game.view(seat);
//!     // Nothing makes a table empty the supply, so this one agrees to stop after a hundred rounds.
//!     let stop = (view.board.round() > 100).then_some(Kind::Finish);
//!     let mut kinds = stop.into_iter().chain(decisions).chain(actions);
//!     let action = kinds.find_map(|kind| view.offers(kind).choose(&mut rng).copied()).expect("a legal move");
//!     game.play(seat, &action, &mut |event| history.push(event))?;
//!     record.moves.push(Played { seat, action });
//! }
//!
//! assert_eq!(history.last(), Some(&Event::GameOver));
//! let outcome = game.outcome().expect("the game is over");
//! for seat in outcome.winners.iter() {
//!     println!("{} wins with ${}", record.players[seat.index()], outcome.scores[seat].total);
//! }
//! assert_eq!(Record::parse(&record.to_json())?.replay(|_index, _event| {}), Ok(game));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Setting up
//!
//! A [`Ruleset`] holds the table's [`Options`], and a [`Deal`] holds all that chance decides. [`Game::new`] makes the
//! first position of the two. Nothing after that is random. Players are known by their [`Seat`], in playing order.
//!
//! # Who is waited for
//!
//! [`Board::waiting`] gives the [`Wait`], which names the moves that answer it, and the seats that owe one. That is
//! not always the active player: rivals bid for a cargo, all at once and in any order. Two moves are legal unasked. Any
//! seat may take a loan at any moment, and a bidder may replace a sealed bid until the last one is in.
//!
//! # Listing and checking moves
//!
//! [`Game::view`] gives a seat's [`SeatView`]. Its [`offers`](SeatView::offers) are the legal moves of one [`Kind`],
//! and [`availability`](SeatView::availability) says why there are none. `Kind` implements `strum::VariantArray`,
//! which lists every kind. To choose prices, build the [`Move`] yourself, from a [`Stock`] (containers with prices) or
//! a [`Pile`] (without). [`check`](SeatView::check) judges any move, and its [`Refusal`] has the figures to explain it.
//!
//! # Playing, and events
//!
//! [`Game::play`] makes a move, and then all that needs no decision: interest, forced loans, winning a Bank auction,
//! the end of the game. It tells a closure of each [`Event`] in order. A game keeps no history, so collect the events
//! if you want one. A refused move changes nothing. To undo, keep a copy of the [`Game`].
//!
//! # Secrets and views
//!
//! A game is a public [`Board`] and a secret [`Hand`] for each seat: cash, card, sealed bid, and the loans taken while
//! bids are sealed. Show a player their [`SeatView`], and everyone the [`PublicView`] and the events. Whether a move
//! is legal depends on the mover's view alone, so neither a refusal nor a list of offers can leak a rival's secret. A
//! computer player that guesses the other hands can play on from [`Game::imagine`].
//!
//! # Scoring
//!
//! The game ends with the turn in which a second color of the supply runs out, or by [`Move::Finish`]. Then
//! [`Game::outcome`] has the winners and every [`Score`]. Before that, [`SeatView::score`] gives a seat's own score so
//! far, and [`SeatView::cargo_worth`] what a cargo would add to it.
//!
//! # Records
//!
//! A [`Record`] is the way to save a game: the deal and every move, as JSON that replays the same in every later
//! release. It holds every secret. This crate's `tests/cases` has many, each with the [`position()`] that it leads to.
//!
//! # Editions
//!
//! The default [`Edition`] has the Off-Shore [`Bank`], and the classic one has none. Either can add the
//! [`DomesticSale`]. A program that takes its moves from the offers plays them all. Otherwise ask the ruleset, as with
//! [`Ruleset::allows`] and [`Ruleset::has_bank`].

#![warn(missing_docs)]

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
