//! Where a game turned: the few turns in which someone's chance rose most, and the move in each that did it.

use container_rules::{Move, Phase, Record, Seat};

use super::analysis::HistoryAnalysis;
use super::model::Model;
use super::review::{Chances, win_chances};

const MOST: usize = 3;
/// Of the chance to win, within one turn.
const LEAST_SWING: f32 = 0.1;
/// The share of a turn's swing that one move must account for. Otherwise no decision caused it.
const LEAST_SHARE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Into the review's chances.
    pub turn: usize,
    /// Whose chance rose.
    pub seat: Seat,
    /// Into the record's moves. A round of sealed bids counts as part of the verdict that follows it.
    pub index: usize,
}

/// The turns with a large swing, largest first.
fn swings(series: &[&[f32]]) -> Vec<(f32, usize, Seat)> {
    let swing = |(turn, pair): (usize, &[&[f32]])| {
        let rises = pair[1].iter().zip(pair[0]).map(|(after, before)| after - before).enumerate();
        rises.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, rise)| (rise, turn, Seat::new(seat)))
    };
    let mut swings = Vec::from_iter(series.windows(2).enumerate().filter_map(swing).filter(|it| it.0 >= LEAST_SWING));
    swings.sort_by(|a, b| b.0.total_cmp(&a.0));
    swings
}

/// The move of a turn that raised the seat's chance most, and by how much. The players are judged by their habits as
/// the turn began, so that only the position counts.
fn cause(record: &Record, moves: std::ops::Range<usize>, seat: Seat, work: u32) -> Option<(f32, usize)> {
    let mut game = record.start();
    let mut history = Vec::new();
    record.moves[..moves.start].iter().for_each(|it| game.apply(it.seat, &it.action, &mut |event| history.push(event)));
    let mut analysis = HistoryAnalysis::new(Model::shipped(), game.board(), &history);
    let habits = analysis.habits;
    let mut before = win_chances(&analysis, &game, work)[seat.index()];
    let mut rises = Vec::new();
    for index in moves {
        let played = record.moves[index];
        game.apply(played.seat, &played.action, &mut |event| history.push(event));
        let sealed = matches!(game.board().phase, Phase::Bidding { .. } | Phase::Verdict { .. });
        let only_passes_on = played.action == Move::EndTurn && game.outcome().is_none();
        if played.action == Move::TakeLoan || only_passes_on || (sealed && matches!(played.action, Move::Bid { .. })) {
            continue;
        }
        analysis.catch_up(&history);
        analysis.habits = habits;
        let after = win_chances(&analysis, &game, work)[seat.index()];
        rises.push((after - std::mem::replace(&mut before, after), index));
    }
    rises.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))
}

/// In playing order. `end` is each seat's share of the win, if the game is over.
pub fn find(record: &Record, chances: &[Chances], end: Option<&[f32]>, work: u32) -> Vec<TurningPoint> {
    let series = Vec::from_iter(chances.iter().map(|it| &it.win[..]).chain(end));
    let caused = swings(&series).into_iter().take(2 * MOST).filter_map(|(swing, turn, seat)| {
        let until = chances.get(turn + 1).map_or(record.moves.len(), |next| next.index);
        let (rise, index) = cause(record, chances[turn].index..until, seat, work)?;
        (rise >= LEAST_SHARE * swing).then_some(TurningPoint { turn, seat, index })
    });
    let mut points = Vec::from_iter(caused.take(MOST));
    points.sort_by_key(|point| point.turn);
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_swings_come_first_and_a_small_one_never() {
        let turns = |chances: &[f32]| {
            let series = Vec::from_iter(chances.iter().map(|&win| [win, 1.0 - win]));
            let swings = swings(&Vec::from_iter(series.iter().map(|it| &it[..])));
            Vec::from_iter(swings.into_iter().map(|(_, turn, seat)| (turn, seat.index())))
        };
        assert_eq!(turns(&[0.5, 0.7, 0.55, 0.2, 0.25, 1.0]), [(4, 0), (2, 1), (0, 0), (1, 1)]);
        assert_eq!(turns(&[0.5, 0.55, 0.5]), []);
    }
}
