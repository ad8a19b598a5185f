//! How long each picture takes on one thread, and how large it is. An argument picks the rows that contain it.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/pictures/positions.rs"]
mod positions;

use std::time::Instant;

use anyhow::Result;
use container_bot::internals::Lang;
use container_bot::internals::picture::{self, Picture, StandingRow};
use container_rules::{Card, Event, Hand, Place, PublicView, Record, Seat, SeatView};

use crate::positions::*;

const SAMPLES: usize = 200;

fn main() {
    let en = Lang::default();
    let es = Lang::named("es");
    let captains = |count| (0..count).map(|seat| format!("Captain {count}{seat}")).collect::<Vec<_>>();
    println!("| picture | processor time, mean | wall time, median | median size | largest |\n|---|---|---|---|---|");
    for players in 3..=5 {
        let steps = steps(&whole_game(players));
        row(&format!("turn, {players} players"), &captains(players), |sample, names| {
            let game = &steps[sample * steps.len() / SAMPLES].0;
            picture::turn(game.view(game.board().turn.seat), names, en)
        });
    }
    let busy = crowded(Place::Bank);
    let seat = SeatView { board: &busy.board, seat: Seat::new(0), hand: &Hand::default() };
    row("crowded turn", &mixed_names(), |_, names| picture::turn(seat, names, es));
    let offshore = (3..=5).map(|players| ("board", whole_game(players)));
    for (what, record) in offshore.chain([("classic board", classic_game(5))]) {
        let turns = turns(&record);
        let players = record.players.len();
        row(&format!("{what}, {players} players"), &captains(players), |sample, names| {
            let (view, recent) = &turns[sample % turns.len()];
            picture::board(view, names, recent, en)
        });
    }
    let record = whole_game(5);
    let every_event: Vec<Event> = steps(&record).into_iter().flat_map(|(_, events)| events).collect();
    row("crowded board", &mixed_names(), |_, names| picture::board(&busy, names, &every_event, es));
    row("scoring card", &[], |_, _| picture::card(Card::default(), en));
    row("all five cards", &[], |_, _| picture::cards(en));
    let end = end(&record);
    let (worth, outcome) = worth_by_round(&record);
    let series = chances_by_turn(&record);
    row("result, 5 players", &captains(5), |_, names| picture::result(&end, names, en));
    row("worth, 5 players", &captains(5), |_, names| picture::chart(names, &worth, &outcome, en));
    row("chances, 5 players", &captains(5), |_, names| picture::chances(names, &series, &[12, 30, 41], en));
    row("standings, 200 players", &captains(200), |_, names| {
        let rows = league(200).into_iter().zip(names).map(|(row, name)| StandingRow { name: name.clone(), ..row });
        picture::standings("Autumn league", "After round 3", &rows.collect::<Vec<_>>(), en)
    });
    for points in [30, 5000].map(ratings) {
        row(&format!("rating, {} games", points.len()), &[], |_, _| picture::rating(&points, en));
    }
}

/// Every sample has names that were never drawn before, as on a host with many games.
fn row(what: &str, names: &[String], draw: impl Fn(usize, &[String]) -> Result<Picture>) {
    if std::env::args().skip(1).any(|wanted| !wanted.starts_with('-') && !what.contains(&wanted)) {
        return;
    }
    let numbered = |sample| names.iter().map(|name| format!("{name} {sample}")).collect();
    let names: Vec<Vec<String>> = (0..SAMPLES).map(numbered).collect();
    let mut times = Vec::new();
    let mut sizes = Vec::new();
    let before = processor_ms();
    for (sample, names) in names.iter().enumerate() {
        let start = Instant::now();
        sizes.push(draw(sample, names).unwrap().png.len().div_ceil(1000));
        times.push(start.elapsed());
    }
    let mean = processor_ms().zip(before).map(|(after, before)| (after - before) / SAMPLES as f64);
    let mean = mean.map_or("unknown".to_owned(), |mean| format!("{mean:.1} ms"));
    times.sort_unstable();
    sizes.sort_unstable();
    let wall = times[SAMPLES / 2].as_secs_f64() * 1e3;
    println!("| {what} | {mean} | {wall:.1} ms | {} KB | {} KB |", sizes[SAMPLES / 2], sizes[SAMPLES - 1]);
}

/// How long this thread has run, which a busy machine changes far less than the wall time. Only Linux tells.
fn processor_ms() -> Option<f64> {
    let counters = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(counters.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

/// The board after each turn of a recorded game, with that turn's events.
fn turns(record: &Record) -> Vec<(PublicView, Vec<Event>)> {
    let steps = steps(record);
    let turns =
        steps.split_inclusive(|(_, events)| events.iter().any(|event| matches!(event, Event::TurnEnded { .. })));
    let events = |turn: &[(_, Vec<Event>)]| turn.iter().flat_map(|(_, events)| events.clone()).collect();
    turns.map(|turn| (turn[turn.len() - 1].0.public(), events(turn))).collect()
}
