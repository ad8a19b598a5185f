//! How long each picture takes on one thread, and how large it is.

#[path = "../tests/pictures/positions.rs"]
mod positions;

use container_bot::internals::rules::{Card, Event, Place, PublicView};
use container_bot::internals::{Lang, picture};
use divan::Bencher;

use crate::positions::{crowded, mixed_names, steps, whole_game, worth_by_round};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const TABLES: [usize; 3] = [3, 4, 5];

fn main() {
    for players in TABLES {
        let (names, turns) = (whole_game(players).players, turns(players));
        let size = |(view, recent): &(_, Vec<_>)| picture::board(view, &names, recent, Lang::En).unwrap().png.len();
        let mut sizes: Vec<usize> = turns.iter().map(size).collect();
        sizes.sort_unstable();
        println!("{players} players: median {} bytes, largest {}", sizes[sizes.len() / 2], sizes[sizes.len() - 1]);
    }
    let crowded = picture::board(&crowded(Place::Bank), &mixed_names(), &every_event(), Lang::Es).unwrap();
    println!("crowded: {} bytes", crowded.png.len());
    divan::main();
}

/// The board after each turn of a recorded game, with that turn's events.
fn turns(players: usize) -> Vec<(PublicView, Vec<Event>)> {
    let steps = steps(&whole_game(players));
    let turns =
        steps.split_inclusive(|(_, events)| events.iter().any(|event| matches!(event, Event::TurnEnded { .. })));
    let events = |turn: &[(_, Vec<Event>)]| turn.iter().flat_map(|(_, events)| events.clone()).collect();
    turns.map(|turn| (turn[turn.len() - 1].0.public(), events(turn))).collect()
}

fn every_event() -> Vec<Event> {
    turns(5).into_iter().flat_map(|(_, events)| events).collect()
}

/// Every board has names that were never drawn before, as on a host with many games.
#[divan::bench(args = TABLES, sample_count = 200)]
fn board(bencher: Bencher, players: usize) {
    let turns = turns(players);
    let mut games = turns.iter().cycle().zip(0..);
    let input = || {
        let (turn, game) = games.next().unwrap();
        (turn, (0..players).map(|seat| format!("Captain {game}-{players}{seat}")).collect::<Vec<_>>())
    };
    bencher
        .with_inputs(input)
        .bench_local_values(|((view, recent), names)| picture::board(view, &names, recent, Lang::En));
}

#[divan::bench]
fn crowded_board(bencher: Bencher) {
    let (view, recent, mut games) = (crowded(Place::Bank), every_event(), 0..);
    let names = || {
        let game = games.next().unwrap();
        mixed_names().iter().map(|name| format!("{name} {game}")).collect::<Vec<_>>()
    };
    bencher.with_inputs(names).bench_local_values(|names| picture::board(&view, &names, &recent, Lang::Es));
}

#[divan::bench]
fn card(bencher: Bencher) {
    bencher.bench(|| picture::card(Card::default(), Lang::En));
}

#[divan::bench]
fn chart(bencher: Bencher) {
    let record = whole_game(5);
    let (worth, outcome) = worth_by_round(&record);
    bencher.bench(|| picture::chart(&record.players, &worth, &outcome, Lang::En));
}
