//! The trainer's command line.

use std::path::PathBuf;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use container_computer::Level;

use crate::players::Seated;
use crate::setting::Setting;
use crate::train::{Settings, Trainer};
use crate::{
    behavior, calibration, claims, confirmation, exploit, manners, measure, records, review_checks, speed, versus,
};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// A folder for the records of `strength`, `versus` and `exploit`.
    #[arg(long, global = true, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// A table is written as its size, then `c` for the classic edition and `s` for the domestic sale: 4, 3c, 5cs.
#[derive(Subcommand)]
enum Task {
    /// Whole `easy` games a second, beside the npm package `container-engine`. Needs Node.js and npm.
    Speed,
    /// One player against a table of others. A player is a level, `club` or `stranger`.
    Strength {
        #[arg(value_parser = player)]
        one: Box<Seated>,
        #[arg(value_parser = player)]
        others: Box<Seated>,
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
    /// Makes a fresh exploiter, and plays it against a level: a tuned script for each table, or one trained policy.
    Exploit {
        games: u64,
        /// All twelve, if none is named.
        tables: Vec<Setting>,
        #[arg(long, value_parser = level(), default_value = "hard")]
        level: Level,
        /// The scripts that tuning starts from.
        #[arg(long, default_value_t = 2)]
        starts: u64,
        /// Trains a policy for so many games instead.
        #[arg(long, value_name = "GAMES")]
        policy: Option<u64>,
    },
    /// Whether differences of $8 in the ranking hold when both moves are played out, in games of club players.
    Confirm {
        games: u64,
        #[arg(long, default_value_t = 200)]
        playouts: u64,
    },
    /// The length and the trade of the finished games in a folder, and who ended them.
    Manners { folder: PathBuf },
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
    /// Whether a review finds planted blunders, so many of each kind, and names their causes.
    Blunders { count: u64 },
    /// Whether a review orders the levels and ignores the rivals' cards, in games with one seat of each; and its time.
    Honesty { games: u64 },
    /// What each lapse that the strategy chapters warn of costs a `normal` seat among other players.
    Claims {
        #[arg(value_parser = player)]
        others: Box<Seated>,
        games: u64,
    },
    /// Makes `weights.bin` in a folder, beside the learning curves and a checkpoint. Run again, it resumes.
    Train {
        folder: PathBuf,
        /// In the place of `crates/trainer/training.toml`.
        #[arg(long, value_name = "FILE")]
        settings: Option<PathBuf>,
    },
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|name| name.parse::<Level>())
}

fn player(name: &str) -> Result<Box<Seated>, &'static str> {
    let mut players = Level::ALL.map(measure::computer).into_iter().chain([Seated::AnyMember, Seated::Stranger]);
    players.find(|it| it.name().eq_ignore_ascii_case(name)).map(Box::new).ok_or("expected a level, club or stranger")
}

pub fn main() -> anyhow::Result<()> {
    let Arguments { task, out } = Arguments::parse();
    let out = out.as_deref();
    match task {
        Task::Speed => speed::compare()?,
        Task::Strength { one, others, games, tables } => measure::strength([*one, *others], games, &tables, out)?,
        Task::Versus { program, its_level, level, games, players } => {
            versus::compare(&versus::Rival { program, level: its_level }, level, games, &players, out)?
        }
        Task::Exploit { games, tables, level, starts, policy } => {
            let tables = if tables.is_empty() { Setting::all().into() } else { tables };
            match policy {
                Some(training) => exploit::policy(level, (training, games), &tables, out)?,
                None => exploit::scripts(level, (starts, games), &tables, out)?,
            }
        }
        Task::Confirm { games, playouts } => confirmation::measure(games, playouts),
        Task::Manners { folder } => manners::print(&records::read(&folder)?),
        Task::Quirks { level, games, table } => measure::quirks(level, games, &table)?,
        Task::Ends { level, games, work } => measure::ends(level, games, work),
        Task::Calibration { folder } => {
            let games = records::read(&folder)?;
            calibration::chances(&games);
            calibration::cards(&games);
        }
        Task::Habits { level, folder } => behavior::habits(&records::read(&folder)?, level),
        Task::Decisions { level, folder, games } => {
            behavior::decisions(&Vec::from_iter(records::read(&folder)?.into_iter().take(games)), level);
        }
        Task::Blunders { count } => review_checks::blunders(count),
        Task::Honesty { games } => {
            review_checks::time();
            review_checks::levels(games);
        }
        Task::Claims { others, games } => claims::check(*others, games),
        Task::Train { folder, settings } => {
            let read = |path: PathBuf| {
                std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
            };
            let text = settings.map_or_else(|| Ok(Settings::SHIPPED.into()), read)?;
            Trainer::open(Settings::parse(&text)?, &folder)?.run(&folder)?;
        }
    }
    Ok(())
}
