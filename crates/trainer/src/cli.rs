//! The trainer's command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use container_computer::Level;

use crate::report::Setting;
use crate::{calibration, honesty, manner, measure, records, released, speed, train};

#[derive(Parser)]
struct Arguments {
    /// Without one: `speed`, `strength` for `hard`, then `ends` and `quirks` for `normal`.
    #[command(subcommand)]
    task: Option<Task>,
    /// A folder for the records of `strength`, `released` and `exploit`.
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
        level: Level,
        games: u64,
        #[arg(default_value = "4")]
        tables: Vec<Setting>,
    },
    /// One player of a level against the `hard` of another build of the program.
    Released {
        program: PathBuf,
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
        #[arg(long, value_delimiter = ',', default_value = "hard,expert")]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 4)]
        starts: u64,
    },
    /// A level against each quirk, and each quirk against it.
    Quirks {
        level: Level,
        games: u64,
        #[arg(default_value = "4")]
        table: Setting,
    },
    /// How many games end by the supply, with and without rivals who pass.
    Ends {
        level: Level,
        games: u64,
        /// The share of its usual work that a search gets.
        #[arg(long, default_value_t = 1.0)]
        work: f32,
    },
    /// The chances to win and the odds of the cards against the truth, over a folder of finished games.
    Calibration { folder: PathBuf },
    /// What the seats of a level did, in such a folder.
    Habits { level: Level, folder: PathBuf },
    /// A level's time and the steadiness of its bids, at its seats' moves in the first games of such a folder.
    Decisions { level: Level, folder: PathBuf, games: usize },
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

pub fn main() -> anyhow::Result<()> {
    let Arguments { task, out } = Arguments::parse();
    let out = out.as_deref();
    match task {
        Some(Task::Speed) => speed::compare()?,
        Some(Task::Strength { level, games, tables }) => measure::strength(level, games, &tables, out)?,
        Some(Task::Released { program, level, games, players }) => {
            released::compare(&program, level, games, &players, out)?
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
        Some(Task::Habits { level, folder }) => manner::habits(&records::read(&folder)?, level),
        Some(Task::Decisions { level, folder, games }) => {
            manner::decisions(&Vec::from_iter(records::read(&folder)?.into_iter().take(games)), level);
        }
        Some(Task::Honesty { planted, mixed }) => {
            honesty::time();
            honesty::blunders(planted);
            honesty::levels(mixed);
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
