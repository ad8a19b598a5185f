//! The trainer's command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use container_computer::Level;

use crate::report::Setting;
use crate::{behavior, calibration, measure, records, review_checks, speed, train, versus};

#[derive(Parser)]
struct Arguments {
    /// Without one: `speed`, `strength` for `hard`, then `ends` and `quirks` for `normal`.
    #[command(subcommand)]
    task: Option<Task>,
    /// A folder for the records of `strength`, `versus` and `exploit`.
    #[arg(long, global = true, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// A table is written as its size, then `c` for the classic edition and `s` for the domestic sale: 4, 3c, 5cs.
#[derive(Subcommand)]
enum Task {
    /// Whole `easy` games a second, beside the npm package `container-engine`. Needs Node.js and npm.
    Speed,
    /// One player of a level against the level below.
    Strength {
        #[arg(value_parser = level())]
        level: Level,
        games: u64,
        #[arg(default_value = "4")]
        tables: Vec<Setting>,
    },
    /// One player of a level against another build of the program, which plays every other seat.
    Versus {
        program: PathBuf,
        /// The level that the other program plays at, by its own name for it.
        #[arg(long, default_value = "hard", value_name = "LEVEL")]
        its_level: String,
        #[arg(value_parser = level())]
        level: Level,
        games: u64,
        #[arg(default_value = "4", value_parser = clap::value_parser!(u8).range(3..=5))]
        players: Vec<u8>,
    },
    /// Searches for the script that wins most, and plays it against some levels.
    Exploit {
        /// Six times as many are played against a level below `expert`.
        games: u64,
        #[arg(default_value = "4")]
        tables: Vec<Setting>,
        #[arg(long, value_parser = level(), value_delimiter = ',', default_value = "hard,expert")]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 4)]
        starts: u64,
    },
    /// A level against each quirk, and each quirk against it.
    Quirks {
        #[arg(value_parser = level())]
        level: Level,
        games: u64,
        #[arg(default_value = "4")]
        table: Setting,
    },
    /// How many games end by the supply, with and without rivals who pass.
    Ends {
        #[arg(value_parser = level())]
        level: Level,
        games: u64,
        /// The share of its usual work that a search gets.
        #[arg(long, default_value_t = 1.0)]
        work: f32,
    },
    /// The chances to win and the odds of the cards against the truth, over a folder of finished games.
    Calibration { folder: PathBuf },
    /// What the seats of a level did, in such a folder.
    Habits {
        #[arg(value_parser = level())]
        level: Level,
        folder: PathBuf,
    },
    /// A level's time and the steadiness of its bids, at its seats' moves in the first games of such a folder.
    Decisions {
        #[arg(value_parser = level())]
        level: Level,
        folder: PathBuf,
        games: usize,
    },
    /// Whether a review finds planted blunders, orders the levels and ignores the rivals' cards; and its time.
    Honesty {
        /// For each kind of blunder.
        planted: u64,
        /// With one seat of each level.
        mixed: u64,
    },
    /// Makes the weights, and writes them to a file such as `crates/computer/src/model/weights.bin`.
    Train {
        file: PathBuf,
        /// The first starts from nothing, and a later one from the file that the one before it left.
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=train::COURSES.len() as i64))]
        course: u8,
    },
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|name| name.parse::<Level>())
}

pub fn main() -> anyhow::Result<()> {
    let Arguments { task, out } = Arguments::parse();
    let out = out.as_deref();
    match task {
        Some(Task::Speed) => speed::compare()?,
        Some(Task::Strength { level, games, tables }) => measure::strength(level, games, &tables, out)?,
        Some(Task::Versus { program, its_level, level, games, players }) => {
            versus::compare(&versus::Rival { program, level: its_level }, level, games, &players, out)?
        }
        Some(Task::Exploit { games, tables, levels, starts }) => {
            measure::exploit(&levels, (starts, games), &tables, out)?
        }
        Some(Task::Quirks { level, games, table }) => measure::quirks(level, games, &table)?,
        Some(Task::Ends { level, games, work }) => measure::ends(level, games, work),
        Some(Task::Calibration { folder }) => {
            let games = records::read(&folder)?;
            calibration::chances(&games);
            calibration::cards(&games);
        }
        Some(Task::Habits { level, folder }) => behavior::habits(&records::read(&folder)?, level),
        Some(Task::Decisions { level, folder, games }) => {
            behavior::decisions(&Vec::from_iter(records::read(&folder)?.into_iter().take(games)), level);
        }
        Some(Task::Honesty { planted, mixed }) => {
            review_checks::time();
            review_checks::blunders(planted);
            review_checks::levels(mixed);
        }
        Some(Task::Train { file, course }) => train::course(course, &file)?,
        None => {
            let usual: Setting = "4".parse().map_err(anyhow::Error::msg)?;
            speed::compare()?;
            measure::strength(Level::Hard, 200, std::slice::from_ref(&usual), out)?;
            measure::ends(Level::Normal, 1000, 1.0);
            measure::quirks(Level::Normal, 200, &usual)?;
        }
    }
    Ok(())
}
