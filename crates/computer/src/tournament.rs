//! Whole games between computer players, and their statistics.

use container_rules::{Deal, Move, Options, Outcome, Phase, Played, Record, Ruleset, Seat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::analysis::HistoryAnalysis;
use super::model::Model;
use super::{Dice, Level};

/// A table that is still playing after this many rounds agrees to stop.
const MOST_ROUNDS: u32 = 300;
/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

/// How one entry of a tournament did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub level: Level,
    /// From 0 to 1. A shared win is split.
    pub win_share: f64,
    /// Wilson's 95% interval for `win_share`.
    pub interval: (f64, f64),
    pub mean_score: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// In the order given.
    pub entries: Vec<Entry>,
    pub games: u64,
    pub moves: u64,
    pub ended_by_supply: u64,
}

/// One game, with `levels[0]` in seat 0.
///
/// # Panics
/// Unless there are 3 to 5 levels.
pub fn play_game(levels: &[Level], options: Options, seed: u64) -> (Record, Outcome) {
    let deal = Deal::random(Ruleset::latest(options), levels.len(), None, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let names = levels.iter().enumerate().map(|(index, level)| format!("{} {}", level.id(), index + 1)).collect();
    let mut record =
        Record::new(names, Ruleset::latest(options), deal, Vec::new()).expect("a random deal is a legal one");
    let mut game = record.start();
    let mut history = Vec::new();
    let mut dice = Dice::new(seed).fork(1);
    // `choose` would work this out anew for every move.
    let mut analysis = None;
    while let Some(seat) = game.board().waiting().and_then(|(_, seats)| seats.iter().next()) {
        let board = game.board();
        let action = if board.round() > MOST_ROUNDS && board.phase == Phase::Turn && !board.turn.called_bank {
            Move::Finish
        } else {
            let level = levels[seat.index()];
            let view = game.view(seat);
            let seed = dice.roll();
            let plan = level.routine(view, &history, seed).unwrap_or_else(|| {
                let analysis = analysis.get_or_insert_with(|| HistoryAnalysis::new(Model::shipped(), board, &[]));
                analysis.catch_up(&history);
                level.think(analysis, view, &history, seed, 1.0)
            });
            plan.next_move()
        };
        game.play(seat, &action, &mut |event| history.push(event)).expect("a computer's move is legal");
        record.moves.push(Played { seat, action });
    }
    (record, game.outcome().expect("a game that waits for nobody is over"))
}

/// Plays `games` games, moving every entry on by one seat after each. `each` is given every game's index and record.
///
/// # Panics
/// Unless there are 3 to 5 levels.
pub fn simulate(
    levels: &[Level],
    options: Options,
    games: u64,
    seed: u64,
    mut each: impl FnMut(u64, &Record),
) -> Summary {
    let mut totals = vec![(0.0, 0.0); levels.len()];
    let mut seated = levels.to_vec();
    let mut moves = 0;
    let mut ended_by_supply = 0;
    for index in 0..games {
        let (record, outcome) = play_game(&seated, options, Dice::new(seed).fork(index).roll());
        for (entry, (wins, score)) in totals.iter_mut().enumerate() {
            let seat = Seat::new(((entry as u64 + index) % levels.len() as u64) as usize);
            *wins += f64::from(outcome.winners.contains(seat)) / outcome.winners.len() as f64;
            *score += f64::from(outcome.scores[seat].total);
        }
        moves += record.moves.len() as u64;
        ended_by_supply += u64::from(record.moves.iter().rev().take(2).all(|played| played.action != Move::Finish));
        each(index, &record);
        seated.rotate_right(1);
    }
    let count = games.max(1) as f64;
    let entry = |(&level, (wins, score)): (&Level, (f64, f64))| {
        let win_share = wins / count;
        Entry { level, win_share, interval: wilson(win_share, count), mean_score: score / count }
    };
    Summary { entries: levels.iter().zip(totals).map(entry).collect(), games, moves, ended_by_supply }
}

/// The 95% interval of a share seen over `count` trials.
pub fn wilson(share: f64, count: f64) -> (f64, f64) {
    let weight = Z * Z / count;
    let middle = (share + weight / 2.0) / (1.0 + weight);
    let half = Z * (share * (1.0 - share) / count + weight / (4.0 * count)).sqrt() / (1.0 + weight);
    ((middle - half).max(0.0), (middle + half).min(1.0))
}
