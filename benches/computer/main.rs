//! Measures the computer players, and tunes them. `docs/computer.md` gives the commands and the figures.

mod fit;
mod measure;
mod speed;
#[path = "../../tests/computer/styles.rs"]
mod styles;
#[path = "../../tests/computer/table.rs"]
mod table;
mod tune;

use clap::{Parser, Subcommand};
use container_bot::internals::computer::{Level, TUNED, Weights};

#[derive(Parser)]
struct Arguments {
    /// Without one: `speed`, then `strength`, `ends` and `styles` for `normal`.
    #[command(subcommand)]
    task: Option<Task>,
    /// Passed by `cargo bench`.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Whole `easy` games a second, beside the npm package `container-engine`. Needs Node.js and npm.
    Speed,
    /// One player of a level against the level below, with its time for each decision.
    Strength {
        level: Level,
        games: u64,
        #[arg(default_values_t = [3, 4, 5], value_parser = clap::value_parser!(u8).range(3..=5))]
        players: Vec<u8>,
    },
    /// How many games of one level end by the supply, for each size and length.
    Ends { level: Level, games: u64 },
    /// A level against each quirk named, or all of them, and each quirk against it.
    Styles { level: Level, games: u64, quirks: Vec<String> },
    /// Every level on the same deals, against rivals far from those that it was tuned with.
    Strangers { games: u64 },
    /// Prints better weights for `src/computer/normal/tuned.rs`.
    Tune { steps: u32 },
    /// Prints the weights for `src/computer/hard/fitted.rs`.
    Fit { games: u64 },
}

/// How much a dollar of own score a round counts in tuning: for the player itself, and for two rivals to it.
const WEALTH: f32 = 0.04;
const RIVALS_WEALTH: [f32; 2] = [0.0, 0.3];
const RIVALS_STEPS: u32 = 150;

/// A stingy and a generous relative of `normal`.
fn relatives() -> [Weights; 2] {
    RIVALS_WEALTH.map(|wealth| tune::tune(TUNED, &[], wealth, RIVALS_STEPS, 1))
}

fn main() -> anyhow::Result<()> {
    match Arguments::parse().task {
        Some(Task::Speed) => speed::compare()?,
        Some(Task::Strength { level, games, players }) => measure::strength(level, games, &players),
        Some(Task::Ends { level, games }) => measure::ends(level, games),
        Some(Task::Styles { level, games, quirks }) => measure::styles(level, games, &quirks),
        Some(Task::Strangers { games }) => measure::strangers(games),
        Some(Task::Tune { steps }) => {
            let [stingy, generous] = relatives();
            println!("{:.3?}", tune::tune(TUNED, &[TUNED, stingy, generous], WEALTH, steps, 2));
        }
        Some(Task::Fit { games }) => println!("{:.2?}", fit::fit(&relatives(), games)),
        None => {
            speed::compare()?;
            measure::strength(Level::Normal, 2000, &[3, 4, 5]);
            measure::ends(Level::Normal, 1000);
            measure::styles(Level::Normal, 1000, &[]);
        }
    }
    Ok(())
}
