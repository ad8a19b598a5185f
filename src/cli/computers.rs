//! `advise` and `simulate`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use container_computer::ledger::Line;
use container_computer::{Level, Plan, Ranked};
use container_rules::{
    Chosen, DomesticSale, Edition, Length, MAX_PLAYERS, MIN_PLAYERS, Options, Played, Ruleset, Seat,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use strum::VariantArray;

use super::records;

#[derive(clap::Args)]
pub struct AdviseArgs {
    file: PathBuf,
    /// Counted from 0, as in a record.
    #[arg(long, value_name = "N")]
    seat: usize,
    #[arg(long, value_parser = level(), ignore_case = true)]
    level: Level,
    /// The same seed gives the same move.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the moves that it weighed, each with its chance to win and its margin. The first is the one it would make.
    #[arg(long)]
    options: bool,
}

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// Three to five levels, such as hard,normal,normal,normal.
    #[arg(long, value_parser = level(), ignore_case = true, value_delimiter = ',', required = true, value_name = "L,L,L")]
    seats: Vec<Level>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same games.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// short, standard or extended.
    #[arg(long, default_value = "standard", value_parser = option::<Length>)]
    length: Length,
    /// offshore or classic.
    #[arg(long, default_value = "offshore", value_parser = option::<Edition>)]
    edition: Edition,
    /// off or on.
    #[arg(long, alias = "domestic_sale", default_value = "off", value_parser = option::<DomesticSale>)]
    domestic_sale: DomesticSale,
    /// A folder for the games' records.
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|name| name.parse::<Level>())
}

/// A table option, spelled as in a record.
fn option<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(text.to_lowercase().into())
}

/// To so many decimal places, and never a negative zero.
pub(super) fn rounded(number: f32, places: u32) -> f64 {
    let scale = f64::from(10_u32.pow(places));
    (f64::from(number) * scale).round() / scale + 0.0
}

/// Gives `entry` the plan's next move under `key`, as a record spells it. After loans, `then` is what they are for.
pub(super) fn spelled(entry: &mut Value, key: &str, seat: Seat, plan: Plan) {
    entry[key] = json!(Played { seat, action: plan.next_move() });
    if plan.loans > 0 {
        entry["loans"] = plan.loans.into();
        entry["then"] = json!(Played { seat, action: plan.action });
    }
}

pub fn advise(args: &AdviseArgs, out: &mut impl Write) -> Result<()> {
    let (game, history) = records::play(&records::open(&args.file)?)?;
    let board = game.board();
    let seat = Seat::try_from(args.seat).ok().filter(|&seat| board.seats().contains(seat));
    let seat = seat.with_context(|| format!("--seat goes from 0 to {} for this record", board.size - 1))?;
    match board.waiting() {
        None => bail!("the game is over"),
        Some((wait, seats)) if !seats.contains(seat) => {
            let seats: Vec<String> = seats.iter().map(|seat| seat.index().to_string()).collect();
            bail!(
                "seat {} has no move to make: the game waits for a {} from seat {}",
                args.seat,
                wait.into_str(),
                seats.join(", ")
            )
        }
        Some(_) => {}
    }
    if args.options {
        let options = container_computer::options(args.level, game.view(seat), &history, args.seed);
        let entries = options.iter().map(|option| weighed(seat, option, &options[0], board.size.into()));
        return Ok(writeln!(out, "{}", Value::from_iter(entries))?);
    }
    let action = container_computer::choose(args.level, game.view(seat), &history, args.seed);
    Ok(writeln!(out, "{}", serde_json::to_string(&Played { seat, action })?)?)
}

/// One entry of `--options`. Its `ledger` and its `scores` are differences from the first option's.
fn weighed(seat: Seat, option: &Ranked, first: &Ranked, size: usize) -> Value {
    let line = |&line: &Line| (<&str>::from(line), rounded(option.ledger[line] - first.ledger[line], 2));
    let scores = option.scores.0.iter().zip(first.scores.0).take(size).map(|(score, first)| rounded(score - first, 2));
    let mut entry = json!({
        "win": rounded(option.win, 4),
        "margin": rounded(option.margin, 2),
        "error": rounded(option.error, 2),
        "ledger": Value::from_iter(Line::VARIANTS.iter().map(line)),
        "scores": Value::from_iter(scores),
    });
    if let Some(takes) = option.takes {
        entry["takes"] = json!(rounded(takes, 3));
    }
    spelled(&mut entry, "move", seat, option.plan());
    entry
}

pub fn simulate(args: &SimulateArgs, out: &mut impl Write) -> Result<()> {
    ensure!(
        (MIN_PLAYERS..=MAX_PLAYERS).contains(&args.seats.len()),
        "--seats takes 3 to 5 levels, such as normal,easy,easy"
    );
    let length = Some(args.length);
    let edition = Some(args.edition);
    let domestic_sale = Some(args.domestic_sale);
    let options = Options::from(Chosen { length, edition, domestic_sale, ..Chosen::default() });
    ensure!(
        Ruleset::latest(options).is_playable(),
        "the {} edition has no {} length: use --length short or standard",
        args.edition.into_str(),
        args.length.into_str()
    );
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let started = Instant::now();
    let mut written = Ok(());
    let summary = container_computer::simulate(&args.seats, options, args.games, args.seed, |index, record| {
        if let (Some(folder), Ok(())) = (&args.out, &written) {
            let path = folder.join(format!("game-{index:05}.json"));
            written =
                std::fs::write(&path, record.to_json()).with_context(|| format!("cannot write {}", path.display()));
        }
    });
    let seconds = started.elapsed().as_secs_f64();
    written?;
    writeln!(out, "level    wins    95% interval   mean score")?;
    for entry in &summary.entries {
        let [share, low, high] = [entry.win_share, entry.interval.0, entry.interval.1].map(|share| 100.0 * share);
        writeln!(out, "{:<7}{share:>5.1}%  {low:>5.1}% to {high:>5.1}%  {:>9.1}", entry.level.id(), entry.mean_score)?;
    }
    let games = summary.games;
    let moves = summary.moves;
    writeln!(out, "{games} games, {} ended by the supply, {moves} moves", summary.ended_by_supply)?;
    Ok(writeln!(out, "{:.1} games a second, {:.0} moves a second", games as f64 / seconds, moves as f64 / seconds)?)
}
