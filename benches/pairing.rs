//! Whole leagues of several sizes: how often opponents repeat, how evenly seats are shared, and what a round costs.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use container_bot::internals::community::{pair, table_sizes};

const SEEDS: u64 = 10;
/// People, seats and rounds.
const LEAGUES: [(u64, usize, usize); 14] = [
    (6, 3, 3),
    (9, 3, 4),
    (12, 4, 3),
    (15, 3, 7),
    (16, 4, 5),
    (17, 4, 3),
    (20, 4, 5),
    (25, 5, 5),
    (30, 4, 5),
    (30, 4, 10),
    (50, 4, 10),
    (101, 4, 10),
    (200, 4, 10),
    (200, 5, 10),
];

#[derive(Default)]
struct Figures {
    /// Meetings of two people who had met before.
    repeats: usize,
    /// The widest gap between two people in how often they moved first, had any one place, and sat at an odd table.
    gaps: [usize; 3],
    slowest_round: Duration,
}

/// With `leaving`, one person leaves after the first round, so that every later round is planned anew.
fn league((people, seats, rounds): (u64, usize, usize), leaving: bool, seed: u64) -> Figures {
    let mut history = Vec::new();
    let mut figures = Figures::default();
    for round in 0..rounds {
        let players = Vec::from_iter(0..people + u64::from(leaving && round == 0));
        let started = Instant::now();
        history.extend(pair(&players, &history, rounds - round, seats, seed));
        figures.slowest_round = figures.slowest_round.max(started.elapsed());
    }
    let mut meetings = HashMap::new();
    for table in &history {
        for pair in table.iter().flat_map(|a| table.iter().filter(move |b| a < b).map(move |b| (a, b))) {
            *meetings.entry(pair).or_insert(0) += 1;
        }
    }
    figures.repeats = meetings.values().map(|times| times - 1).sum();
    let gap = |counts: &dyn Fn(&Vec<u64>, u64) -> bool| {
        let each = (0..people).map(|person| history.iter().filter(|table| counts(table, person)).count());
        each.clone().max().unwrap_or(0) - each.min().unwrap_or(0)
    };
    let place = |place: usize| gap(&|table, person| table.get(place) == Some(&person));
    let odd = gap(&|table, person| table.len() != seats && table.contains(&person));
    figures.gaps = [place(0), (0..5).map(place).max().unwrap_or(0), odd];
    figures
}

fn main() {
    println!("The worst of {SEEDS} seeds; in brackets, with one more person who leaves after the first round.\n");
    println!(
        "| people | seats | rounds | tables | repeats | first gap | place gap | odd-table gap | slowest round, ms |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for size @ (people, seats, rounds) in LEAGUES {
        let runs = [false, true].map(|leaving| Vec::from_iter((0..SEEDS).map(|seed| league(size, leaving, seed))));
        let worst = |figure: &dyn Fn(&Figures) -> usize| {
            let [whole, left] = runs.each_ref().map(|runs| runs.iter().map(figure).max().unwrap_or(0));
            format!("{whole} ({left})")
        };
        let tables = table_sizes(people as usize, seats).len();
        let repeats = worst(&|it| it.repeats);
        let gaps = [0, 1, 2].map(|gap| worst(&|it| it.gaps[gap])).join(" | ");
        let time = worst(&|it| it.slowest_round.as_millis() as usize);
        println!("| {people} | {seats} | {rounds} | {tables} | {repeats} | {gaps} | {time} |");
    }
}
