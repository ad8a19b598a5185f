//! Who can sit at a table of the tests and the measurements.

use container_computer::forecast::Forecast;
use container_computer::model::{Model, Policy};
use container_computer::style::Style;
use container_computer::{Dice, Level};
use container_rules::*;

use crate::club::Club;
use crate::opponents::{Biased, Opponent, forced};
use crate::quirks::{self, Quirk};
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seated {
    /// With this share of its work. As in the bot, it is asked again after a loan, with another seed.
    Computer(Level, f32),
    Quirk(Quirk),
    Club(Club),
    /// A club player of any style, who follows from the seed and the seat.
    AnyMember,
    /// The same, of a style that would stand out.
    Stranger,
    /// A policy's favorite moves, with no search.
    Policy(&'static Policy),
    Random,
}

impl Seated {
    /// As a record names its player.
    pub fn name(&self) -> &'static str {
        match self {
            Seated::Computer(level, _) => level.id(),
            Seated::AnyMember => "club",
            Seated::Stranger => "stranger",
            Seated::Policy(_) => "policy",
            Seated::Quirk(_) | Seated::Club(_) | Seated::Random => "script",
        }
    }

    /// Makes the seat's next move, or a loan and its move.
    pub fn step(&self, table: &mut Table, seat: Seat, seed: u64) {
        let view = table.game.view(seat);
        let mut dice = table.dice(seed);
        let mut person = Dice::new(!seed).fork(seat.index() as u64);
        match *self {
            Seated::Computer(level, share) => table.play(seat, table.plan(level, seat, dice.roll(), share).next_move()),
            Seated::Quirk(quirk) => table.carry_out(seat, quirk.plan(table, seat, dice)),
            Seated::Club(club) => table.carry_out(seat, Opponent::Club(club).plan(table, seat, dice)),
            Seated::AnyMember => Seated::Club(Club::anyone(&mut person)).step(table, seat, seed),
            Seated::Stranger => Seated::Club(Club::stranger(&mut person)).step(table, seat, seed),
            Seated::Policy(policy) => {
                let own = || Opponent::Biased(Biased::unbiased(policy, Style::default(), 0.0)).plan(table, seat, dice);
                table.carry_out(seat, forced(table, seat, true).unwrap_or_else(own));
            }
            Seated::Random => table.play(seat, quirks::random(view, dice)),
        }
    }
}

/// One game of `one` against a table of `others`, in the seat that the seed gives, and how it went for `one`.
pub fn duel(one: Seated, others: Seated, (size, options): (usize, Options), seed: u64) -> (Table<'static>, Forecast) {
    let mut table = Table::new(Model::shipped(), size, options, seed);
    let own = Seat::new(seed as usize % size);
    let results = table.finish(|table, seat| if seat == own { one } else { others }.step(table, seat, seed));
    (table, results[own])
}

/// The loans that were taken by choice and repaid in one turn.
pub fn idle_loans(history: &[Event]) -> usize {
    let turns = history.split(|event| matches!(event, Event::TurnEnded { .. }));
    let in_turn = |turn: &[Event]| {
        let undone = |&(at, event): &(usize, &Event)| match *event {
            Event::LoanTaken { seat, forced: false } => turn[at..].contains(&Event::LoanRepaid { seat }),
            _ => false,
        };
        turn.iter().enumerate().filter(undone).count()
    };
    turns.map(in_turn).sum()
}
