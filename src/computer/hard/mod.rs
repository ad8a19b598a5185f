//! The `hard` player: it imagines the rivals' cards and habits, and tries each sensible move in playouts.

mod candidates;
mod fitted;
mod forecast;
mod habits;
mod playout;
mod profile;
mod sketch;

pub use forecast::{TERMS, terms};

use super::normal::{Outlook, TUNED, funded};
use super::{Dice, Memory};
use crate::rules::{Event, Move, SeatView};
use candidates::Candidate;
use playout::World;
use profile::Profiles;

/// The moves that one decision may play in its playouts.
pub const WORK: u32 = 80_000;

/// What setting up and judging a playout costs, in moves.
const PLAYOUT_OVERHEAD: u32 = 6;

/// `hard`'s move, after playing about `work` moves in playouts.
pub fn choose(view: SeatView, history: &[Event], seed: u64, work: u32) -> Move {
    let dice = Dice::new(seed);
    let (memory, profiles) = Profiles::study(view, history);
    let outlook = Outlook::new(&TUNED, view, &memory);
    let mut search = Search { view, memory: &memory, profiles: &profiles, dice, worlds: 0 };

    let first = search.best(candidates::broad(&outlook, dice.fork(0)), work * 2 / 3);
    let action = search.best(candidates::refine(&outlook, first), work / 3).action;
    funded(view, action)
}

struct Search<'a> {
    view: SeatView<'a>,
    memory: &'a Memory,
    profiles: &'a Profiles,
    dice: Dice,
    worlds: u64,
}

impl Search<'_> {
    /// Sequential halving: every candidate is tried in the same worlds, the worse half is dropped, and so on.
    fn best(&mut self, candidates: Vec<Candidate>, work: u32) -> Candidate {
        let mut field: Vec<(Candidate, f32)> = candidates.into_iter().map(|it| (it, 0.0)).collect();
        let stages = field.len().next_power_of_two().ilog2();
        let mut tried = 0.0;

        while field.len() > 1 {
            let mut spent = 0;
            while spent <= work / stages {
                self.worlds += 1;
                let world = World::imagine(self.view, self.memory, self.profiles, self.dice.fork(self.worlds));
                for (candidate, total) in &mut field {
                    let (value, moves) = world.try_move(&candidate.action);
                    *total += value;
                    spent += moves + PLAYOUT_OVERHEAD;
                }
                tried += 1.0;
            }
            let merit = |(candidate, total): &(Candidate, f32)| total / tried - candidate.doubt;
            field.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            field.truncate(field.len().div_ceil(2));
        }
        field[0].0
    }
}
