//! Claimed odds against what came true: the chances to win, and the cards.

use container_computer::analysis::HistoryAnalysis;
use container_computer::model::Model;
use container_computer::{CHANCES_WORK, Effort, Level, advise_with, win_chances};
use container_rules::*;

use crate::records::Finished;
use crate::report::{mean, parallel, share, spread};

/// Of the turns, which are much alike. It shares no factor with any table but one of 7.
const EVERY: u32 = 7;

/// A chance that was claimed, and how much of it came true.
type Claim = [f32; 2];

#[derive(Default)]
struct Claims {
    /// By quarter: a review's chance for its favorite and for every seat, and a ranking's for a computer to move.
    favorite: [Vec<Claim>; 4],
    every_seat: [Vec<Claim>; 4],
    own: [Vec<Claim>; 4],
    /// The wins of the favorite and of the leader on points, as the last turn begins.
    last_turn: [f32; 2],
}

fn greatest(values: impl Iterator<Item = f32>) -> Seat {
    Seat::new(values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(at, _)| at))
}

fn claims(game: &Finished) -> Claims {
    let mut claims = Claims::default();
    game.walk(|now| {
        let board = now.game.board();
        let seat = now.played.seat;
        if !now.begins_turn || !board.turn.number.is_multiple_of(EVERY) {
            return;
        }
        let chances = win_chances(now.analysis, now.game, CHANCES_WORK);
        let quarter = game.quarter(board);
        let favorite = greatest(chances.iter().copied());
        let claim = |seat: Seat| [chances[seat.index()], game.results[seat].win];
        claims.favorite[quarter].push(claim(favorite));
        claims.every_seat[quarter].extend(board.seats().iter().map(claim));
        let leader = greatest(board.seats().iter().map(|seat| now.game.view(seat).score().total as f32));
        claims.last_turn = [favorite, leader].map(|seat| game.results[seat].win);
        if [Level::Expert, Level::Hard].iter().any(|level| level.id() == game.player(seat)) {
            let best = advise_with(now.game.view(seat), now.history, None, Effort::SCREENING).options;
            claims.own[quarter].extend(best.first().map(|best| [best.win, game.results[seat].win]));
        }
    });
    claims
}

/// Claimed and real, with the interval of their difference. The turns of one game count as one trial.
fn compared<'a>(games: impl Iterator<Item = &'a Vec<Claim>>) -> String {
    let means: Vec<Claim> = games
        .filter(|it| !it.is_empty())
        .map(|it| [0, 1].map(|at| mean(it.iter().map(|claim| claim[at])) as f32))
        .collect();
    let [claimed, real] = [0, 1].map(|at| 100.0 * mean(means.iter().map(|claim| claim[at])));
    format!(
        "{claimed:.1}% and {real:.1}% (± {:.1})",
        100.0 * spread(means.iter().map(|[claimed, real]| claimed - real)).1
    )
}

/// The mean distance between claimed and real, over claims grouped by fifths.
fn calibration_error<'a>(claims: impl Iterator<Item = &'a Claim>) -> f32 {
    let mut gaps = [0.0_f32; 5];
    let mut count = 0.0;
    for [claimed, real] in claims {
        gaps[((5.0 * claimed) as usize).min(4)] += claimed - real;
        count += 1.0;
    }
    100.0 * gaps.iter().map(|gap| gap.abs()).sum::<f32>() / count
}

pub fn chances(games: &[Finished]) {
    let all = parallel(games.len() as u64, |at| claims(&games[at as usize]));
    println!(
        "| quarter | the favorite, claimed and real | error over all seats | a computer's own, claimed and real |"
    );
    for quarter in 0..4 {
        let favorite = compared(all.iter().map(|it| &it.favorite[quarter]));
        let error = calibration_error(all.iter().flat_map(|it| &it.every_seat[quarter]));
        println!(
            "| {} | {favorite} | {error:.1} points | {} |",
            quarter + 1,
            compared(all.iter().map(|it| &it.own[quarter]))
        );
    }
    let [favorite, leader] = [0, 1].map(|at| share(all.iter().map(|it| it.last_turn[at])));
    println!(
        "In the last turn of {} games, the favorite won {favorite}, and the leader on points {leader}.",
        games.len()
    );
}

/// What each seat makes of each rival's card, once the game is over.
pub fn cards(games: &[Finished]) {
    let mut claims = Vec::<Claim>::new();
    let mut named = Vec::new();
    for Finished { end, history, .. } in games {
        let analysis = HistoryAnalysis::new(Model::shipped(), end.board(), history);
        for viewer in end.board().seats().iter() {
            let odds = analysis.cards.odds(viewer, end.hand(viewer).card);
            for rival in end.board().rivals(viewer).iter() {
                let odds = odds[rival];
                let truth = end.hand(rival).card.0 as usize;
                let possible = (0..5).filter(|&card| card != end.hand(viewer).card.0 as usize);
                claims.extend(possible.map(|card| [odds[card], f32::from(card == truth)]));
                named.push([odds.into_iter().fold(0.0, f32::max), f32::from(odds.iter().all(|&it| it <= odds[truth]))]);
            }
        }
    }
    let [claimed, real] = [0, 1].map(|at| 100.0 * mean(named.iter().map(|claim| claim[at])));
    let error = calibration_error(claims.iter());
    println!(
        "A rival's likeliest card is given {claimed:.1}% and is right {real:.1}%; error over all cards {error:.1} points."
    );
}
