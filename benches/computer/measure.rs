//! Win rates with their 95% intervals, as rows of Markdown tables.

use std::time::Instant;

use container_bot::internals::computer::{Dice, Level, TUNED, simulate, wilson};
use container_bot::internals::rules::{Length, Options};

use crate::styles::{Brain, Quirk, Style};
use crate::table::{Duel, duel};
use crate::tune::scrambled;

/// Far from the seeds that tuning and the tests use.
const FIRST_SEED: u64 = 1_000_000;
/// How far a stranger's weights lie from `normal`'s, in the tuner's steps. The tuner's own pool goes up to 1.2.
const STRANGENESS: f32 = 2.0;

fn sound(level: Level) -> Style<'static> {
    // The same player as `Level::Normal`, without rebuilding its memory for every move.
    Style(if level == Level::Normal { Brain::Weights(&TUNED) } else { Brain::Level(level) }, Quirk::None)
}

fn wins(duel: &Duel) -> String {
    let (low, high) = wilson(duel.share(), duel.games as f64);
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * duel.share(), 100.0 * low, 100.0 * high)
}

fn scores(duel: &Duel) -> String {
    let [own, others] = duel.scores.map(|sum| sum / duel.games as f64);
    format!("{own:.0} to {others:.0}")
}

/// Milliseconds that this thread has run, to the scheduler's tick, where Linux tells. Elsewhere, those since `start`.
fn thread_time(start: Instant) -> f64 {
    let schedule = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = schedule.split(' ').next().and_then(|first| first.parse::<f64>().ok());
    nanoseconds.map_or_else(|| start.elapsed().as_secs_f64() * 1e3, |nanoseconds| nanoseconds / 1e6)
}

pub fn strength(level: Level, games: u64, sizes: &[u8]) {
    let below = if level == Level::Hard { Level::Normal } else { Level::Easy };
    println!("| one {level:?}, the rest {below:?} | games | wins | scores | unfinished | mean ms | worst ms |");
    for &size in sizes {
        let start = Instant::now();
        let (mut last, mut times) = (thread_time(start), Vec::new());
        let (one, mut result) = (Style(Brain::Level(level), Quirk::None), Duel::default());
        for seed in FIRST_SEED..FIRST_SEED + games {
            result.play(one, vec![sound(below); size.into()], seed, |own_move| {
                let now = thread_time(start);
                times.extend(own_move.then_some(now - last));
                last = now;
            });
        }
        let (mean, worst) = (times.iter().sum::<f64>() / times.len() as f64, times.into_iter().fold(0.0, f64::max));
        let (wins, scores) = (wins(&result), scores(&result));
        println!("| {size} players | {games} | {wins} | {scores} | {} | {mean:.3} | {worst:.1} |", result.unfinished);
    }
}

pub fn ends(level: Level, games: u64) {
    println!("| all {level:?} | length | ended by the supply | moves a game | mean score |");
    for size in 3..=5 {
        for length in [Length::Short, Length::Standard, Length::Extended] {
            let options = Options { length, ..Options::default() };
            let summary = simulate(&vec![level; size], options, games, FIRST_SEED, |_, _| {});
            let (ended, moves) = (summary.ended_by_supply, summary.moves / games.max(1));
            let score = summary.entries.iter().map(|entry| entry.mean_score).sum::<f64>() / size as f64;
            println!("| {size} players | {length:?} | {ended} of {games} | {moves} | {score:.0} |");
        }
    }
}

pub fn styles(level: Level, games: u64, named: &[String]) {
    println!("| quirk | one such among three {level:?} | one {level:?} among three such | unfinished |");
    for quirk in Quirk::ALL.into_iter().filter(|it| named.is_empty() || named.contains(&format!("{it:?}"))) {
        let (odd, seeds) = (Style(Brain::Weights(&TUNED), quirk), FIRST_SEED..FIRST_SEED + games);
        let (visitor, host) = (duel(odd, sound(level), 4, seeds.clone()), duel(sound(level), odd, 4, seeds));
        println!("| {quirk:?} | {} | {} | {}, {} |", wins(&visitor), wins(&host), visitor.unfinished, host.unfinished);
    }
}

/// Each deal has rivals of its own: far-scrambled weights, half of them with a quirk that is still trying to win.
pub fn strangers(games: u64) {
    let keen = [Quirk::Underbids, Quirk::FlatBids, Quirk::Snipes, Quirk::WorksTheBank, Quirk::BidsByScore];
    println!("| one among three strangers | games | wins | scores |");
    for level in Level::ALL {
        let mut total = Duel::default();
        for seed in FIRST_SEED..FIRST_SEED + games {
            let mut dice = Dice::new(seed);
            let weights = [(); 4].map(|()| scrambled(TUNED, STRANGENESS, &mut dice));
            let quirk = |dice: &mut Dice| *keen.get(dice.below(10) as usize).unwrap_or(&Quirk::None);
            let rivals = weights.each_ref().map(|it| Style(Brain::Weights(it), quirk(&mut dice)));
            total.play(sound(level), rivals.into(), seed, |_| {});
        }
        println!("| {level:?} | {games} | {} | {} |", wins(&total), scores(&total));
    }
}
