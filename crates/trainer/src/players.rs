//! Who can sit at a table of the tests and the measurements.

use container_computer::Level;
use container_computer::model::{Forecast, Model};
use container_rules::*;

use crate::quirks::{self, Quirk};
use crate::script::Script;
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seated {
    /// With this share of its work. As in the bot, it is asked again after a loan, with another seed.
    Computer(Level, f32),
    Quirk(Quirk),
    Script(Script),
    Random,
}

impl Seated {
    /// Makes the seat's next move, or a loan and its move.
    pub fn step(&self, table: &mut Table, seat: Seat, seed: u64) {
        let view = table.game.view(seat);
        let mut dice = table.dice(seed);
        match *self {
            Seated::Computer(level, share) => table.play(seat, table.plan(level, seat, dice.roll(), share).next_move()),
            Seated::Quirk(quirk) => table.carry_out(seat, quirk.plan(table, seat, dice)),
            Seated::Script(script) => {
                table.carry_out(seat, script.plan(&table.evaluation(seat), view, table.funds(seat), dice))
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
