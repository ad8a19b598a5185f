//! Games between players of any style. The benchmark uses them too.

use std::ops::Range;

use container_bot::internals::computer::{Dice, Memory};
use container_bot::internals::rules::*;
use rand::SeedableRng;

use crate::styles::Style;

/// A game in progress, with what the computer players need of its past.
pub struct Table {
    pub game: Game,
    pub history: Vec<Event>,
    pub memory: Memory,
}

/// A table that nobody brings to an end is scored after this many rounds.
const MOST_ROUNDS: u32 = 80;

impl Table {
    pub fn new(size: usize, options: Options, seed: u64) -> Table {
        let deal = Deal::random(size, None, &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed));
        let game = Game::new(options, &deal).unwrap();
        Table { game, history: Vec::with_capacity(1024), memory: Memory::recall(game.board(), &[]) }
    }

    pub fn play(&mut self, seat: Seat, action: &Move) {
        let result = self.game.play(seat, action, &mut |event| {
            self.history.push(event);
            self.memory.note(event);
        });
        assert_eq!(result, Ok(()), "{action:?} by {seat:?} in {:?}", self.game);
    }

    /// Plays to the end, showing `watch` each position with the move that follows.
    pub fn finish(&mut self, styles: &[Style], seed: u64, watch: impl FnMut(&Table, Seat, &Move)) -> Outcome {
        self.play_until(u32::MAX, styles, seed, watch);
        self.game.outcome().unwrap()
    }

    /// The same, but no further than the end of a round.
    pub fn play_until(&mut self, round: u32, styles: &[Style], seed: u64, mut watch: impl FnMut(&Table, Seat, &Move)) {
        let (mut turn, mut step) = (0, 0);
        while let Some(seat) = self.game.board().waiting().and_then(|(_, seats)| seats.iter().next()) {
            let board = self.game.board();
            if board.round() > round {
                break;
            }
            (turn, step) = (board.turn.number, if turn == board.turn.number { step + 1 } else { 0 });
            assert!(step < 100, "a turn does not end: {:?}", self.game);
            let action = if board.round() > MOST_ROUNDS && board.phase == Phase::Turn {
                Move::Finish
            } else {
                styles[seat.index()].choose(self, seat, Dice::new(seed).fork(u64::from(turn) << 8 | step))
            };
            watch(self, seat, &action);
            self.play(seat, &action);
        }
    }
}

/// How one player did against a table of others.
#[derive(Default)]
pub struct Duel {
    pub games: u64,
    wins: f64,
    /// Summed over the games: its own, and the mean of the others'.
    pub scores: [f64; 2],
    /// Games that the supply did not end.
    pub unfinished: u64,
}

impl Duel {
    /// Plays one game, with `one` in the seat that the seed gives. `watch` hears whether each move is that player's.
    pub fn play<'a>(&mut self, one: Style<'a>, mut styles: Vec<Style<'a>>, seed: u64, mut watch: impl FnMut(bool)) {
        let (size, own) = (styles.len(), Seat::new(seed as usize % styles.len()));
        styles[own.index()] = one;
        let mut table = Table::new(size, Options::default(), seed);
        let outcome = table.finish(&styles, seed, |_, seat, _| watch(seat == own));
        let others: Money = table.game.board().rivals(own).iter().map(|seat| outcome.scores[seat].total).sum();
        self.games += 1;
        self.wins += f64::from(outcome.winners.contains(own)) / outcome.winners.len() as f64;
        self.scores[0] += f64::from(outcome.scores[own].total);
        self.scores[1] += f64::from(others) / (size - 1) as f64;
        self.unfinished += u64::from(!table.game.board().end_triggered());
    }

    pub fn share(&self) -> f64 {
        self.wins / self.games as f64
    }
}

pub fn duel(one: Style, others: Style, size: usize, seeds: Range<u64>) -> Duel {
    let mut duel = Duel::default();
    seeds.for_each(|seed| duel.play(one, vec![others; size], seed, |_| {}));
    duel
}
