//! Positions with one clearly best move, mined from seeded games between computers.
//!
//! A position is kept only if a beginner's rule of thumb goes wrong in it, the coach can say why, and a deeper search
//! with other luck finds the same move far ahead of every other kind.

use container_rules::{Chosen, Event, Length, Move, Phase, Record, Seat, SeatView};

use super::advice::{Advice, Effort, advise_with};
use super::ranking::{alike, loss};
use super::reasons::compare;
use super::{Dice, Level, choose, play_game};

/// The dollars by which the best move must beat every other kind, at a glance and at a close look.
const SUSPECTED_GAP: f32 = 3.0;
const CLEAR_GAP: f32 = 3.5;
/// A gap of more than this is easy to see.
const WIDE_GAP: f32 = 5.5;
/// A game whose chances lie outside these is as good as decided.
const OPEN_GAME: std::ops::RangeInclusive<f32> = 0.03..=1.0;
/// The first moves are much the same in every game.
const OPENING_MOVES: usize = 20;
/// The games that are mined for a puzzle of the wanted level before any other will do, and before giving up.
const GAMES_FOR_THE_LEVEL: u32 = 2;
const MOST_GAMES: u32 = 16;
/// How many of `normal`'s tries must find the move for it to count as natural.
const TRIES: u64 = 4;

pub const LEVELS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The seed of its game.
    pub game: u32,
    /// How many of the game's moves lead to it.
    pub moves: u32,
}

fn game(seed: u32) -> Record {
    let size = 3 + seed as usize % 2;
    let levels = [Level::Normal, Level::Normal, Level::Easy, Level::Normal];
    let options = Chosen { length: Some(Length::Short), ..Chosen::default() }.into();
    play_game(&levels[..size], options, seed.into()).0
}

impl Puzzle {
    /// The same one for the same seed, as near to `level` (from 0) as a short search finds. Its own level comes with it.
    pub fn find(seed: u64, level: u8) -> Option<(Puzzle, u8)> {
        let mut nearest: Option<(Puzzle, u8)> = None;
        for number in 0..MOST_GAMES {
            if number >= GAMES_FOR_THE_LEVEL && nearest.is_some() {
                break;
            }
            let mut dice = Dice::new(seed).fork(number.into());
            let game_seed = dice.roll() as u32;
            let record = game(game_seed);
            let mut places = Vec::from_iter(OPENING_MOVES..record.moves.len());
            places.sort_by_cached_key(|_| dice.roll());
            for moves in places {
                let Some(found) = judge(&record, moves) else { continue };
                if nearest.is_none_or(|(_, other)| found.abs_diff(level) < other.abs_diff(level)) {
                    nearest = Some((Puzzle { game: game_seed, moves: moves as u32 }, found));
                }
                if found == level || number >= GAMES_FOR_THE_LEVEL {
                    return nearest;
                }
            }
        }
        nearest
    }

    /// The game so far, and the seat that is to move. `None` for a puzzle that [`Puzzle::find`] could not have given.
    pub fn position(self) -> Option<(Record, Seat)> {
        let mut record = game(self.game);
        let seat = record.moves.get(self.moves as usize)?.seat;
        record.moves.truncate(self.moves as usize);
        Some((record, seat))
    }
}

/// The least that another option, or the tempting move, trails the best by. It is 0 unless that is beyond doubt.
fn gap(advice: &Advice) -> f32 {
    let Some((best, others)) = advice.options.split_first() else { return 0.0 };
    others.iter().chain(&advice.played).map(|other| loss(best, other)).reduce(f32::min).unwrap_or(0.0)
}

/// The level of the position before that move, if it makes a puzzle.
fn judge(record: &Record, index: usize) -> Option<u8> {
    let mut game = record.start();
    let mut history = Vec::new();
    record.moves[..index].iter().for_each(|it| game.apply(it.seat, &it.action, &mut |event| history.push(event)));
    let view = game.view(record.moves[index].seat);
    let decides =
        matches!(view.board.phase, Phase::Turn | Phase::Bidding { runoff: false, .. } | Phase::Verdict { .. });
    if !decides || view.board.turn_is_spent() || record.moves[index - 1].action == Move::TakeLoan {
        return None;
    }
    let tempting = choose(Level::Easy, view, &history, 0);
    if matches!(tempting, Move::TakeLoan | Move::RepayLoan) || alike(&tempting, &record.moves[index].action) {
        return None;
    }
    let look = |effort| advise_with(view, &history, Some(tempting), effort);
    let glance = look(Effort::SCREENING);
    let (first, others) = glance.options.split_first()?;
    if others.iter().chain(&glance.played).any(|other| first.margin - other.margin < SUSPECTED_GAP) {
        return None;
    }
    let advice = Some(look(Effort::FULL)).filter(|advice| gap(advice) >= CLEAR_GAP)?;
    let best = advice.options[0];
    let explained =
        advice.options[1..].iter().chain(&advice.played).all(|other| compare(view, &history, &best, other).is_worse());
    if !explained
        || !OPEN_GAME.contains(&best.win)
        || matches!(best.action, Move::RepayLoan | Move::EndTurn | Move::SellDomestic { .. })
    {
        return None;
    }
    let deep = look(Effort::DEEP);
    let confirmed = gap(&deep) >= CLEAR_GAP && alike(&deep.options[0].action, &best.action);
    confirmed.then(|| u8::from(gap(&deep) < WIDE_GAP) + u8::from(!is_natural(view, &history, &best.action)))
}

/// Whether a good player would find it with no thought.
fn is_natural(view: SeatView, history: &[Event], best: &Move) -> bool {
    (0..TRIES).all(|seed| alike(&Level::Normal.plan(view, history, seed).action, best))
}
