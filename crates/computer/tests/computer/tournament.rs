//! What `simulate` plays and reports.

use container_computer::{Level, play_game, simulate, wilson};
use container_rules::*;

const LEVELS: [Level; 3] = [Level::Normal, Level::Easy, Level::Easy];

#[test]
fn a_seed_gives_one_game_whose_record_replays() {
    let (record, outcome) = play_game(&LEVELS, Options::default(), 3);
    assert_eq!(play_game(&LEVELS, Options::default(), 3).0, record);
    assert_ne!(play_game(&LEVELS, Options::default(), 4).0, record);
    assert_eq!(Record::parse(&record.to_json()).unwrap().replay(|_, _| {}).unwrap().outcome(), Some(outcome));
}

#[test]
fn the_summary_follows_each_entry_round_the_table() {
    let mut seats = Vec::new();
    let mut wins = 0.0;
    let mut score = 0;
    let mut moves = 0;
    let summary = simulate(&LEVELS, Options::default(), 6, 1, |_, record| {
        let seat = record.players.iter().position(|name| name.starts_with("normal")).unwrap();
        let outcome = record.replay(|_, _| {}).unwrap().outcome().unwrap();
        wins += f64::from(outcome.winners.contains(Seat::new(seat))) / outcome.winners.len() as f64;
        score += outcome.scores.0[seat].total;
        moves += record.moves.len() as u64;
        seats.push(seat);
    });
    assert_eq!(seats, [0, 1, 2, 0, 1, 2]);
    assert_eq!((summary.games, summary.moves, summary.ended_by_supply), (6, moves, 6));
    assert_eq!((summary.entries[0].win_share, summary.entries[0].mean_score), (wins / 6.0, f64::from(score) / 6.0));
    assert!((summary.entries.iter().map(|entry| entry.win_share).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = wilson(0.5, 100.0);
    assert!((low - 0.4038).abs() < 1e-4);
    assert!((high - 0.5962).abs() < 1e-4);
    assert!((wilson(0.0, 10.0).1 - 0.2775).abs() < 1e-4);
}
