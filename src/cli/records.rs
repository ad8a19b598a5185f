//! `replay` and `render`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use container_rules::{Event, Game, Illegal, Record, position};
use serde_json::json;

use super::text_file;
use crate::lang::Lang;
use crate::language::text::{LONGEST_NAME, tidy};
use crate::language::{self, Words, t};
use crate::picture;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// Print one line of JSON for each file: its position after the last move.
    #[arg(long)]
    json: bool,
    #[arg(long, default_value = "en", value_parser = language)]
    language: Lang,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct RenderArgs {
    file: PathBuf,
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// Draw the position after this many moves; 0 is the deal. All of them by default.
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    #[arg(long, default_value = "en", value_parser = language)]
    language: Lang,
}

pub(super) fn language(text: &str) -> Result<Lang, String> {
    let known = language::all().find(|lang| lang.id().eq_ignore_ascii_case(text));
    known.ok_or_else(|| {
        format!("the languages are {}", Vec::from_iter(language::all().map(|it| it.id().to_owned())).join(", "))
    })
}

/// Names are made fit for a terminal.
fn read(path: &Path) -> Result<Record> {
    let text = text_file::read(path)?;
    ensure!(!text.trim().is_empty(), "the file is empty");
    let mut record = Record::parse(&text).map_err(|error| anyhow!("{error}"))?;
    for (number, name) in (1..).zip(&mut record.players) {
        *name = tidy(name, LONGEST_NAME).unwrap_or_else(|| format!("{number}"));
    }
    Ok(record)
}

pub(super) fn open(path: &Path) -> Result<Record> {
    read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(super) fn words(record: &Record, lang: Lang) -> Words<'_> {
    Words::new(lang, record.players.iter().map(String::as_str)).under(record.start().board().rules).plain()
}

/// The position and the history at the end of a record whose moves must all be legal.
pub(super) fn play(record: &Record) -> Result<(Game, Vec<Event>)> {
    let mut history = Vec::new();
    let game = record.replay(|_, event| history.push(event));
    Ok((game.map_err(|illegal| explain(record, illegal))?, history))
}

pub(super) fn explain(record: &Record, Illegal { index, refusal }: Illegal) -> anyhow::Error {
    anyhow!("move {index} is illegal: {}", words(record, Lang::default()).refusal(refusal))
}

/// Says whether every file replayed.
pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> Result<bool> {
    let mut all_fine = true;
    for path in &args.files {
        let (fine, text) = match read(path) {
            Err(error) if args.json => (false, json!({"invalid": format!("{error:#}")}).to_string()),
            Err(error) => (false, format!("{}: {error:#}", path.display())),
            Ok(record) if args.json => as_json(&record, args.language),
            Ok(record) => in_words(path, &record, args.language),
        };
        writeln!(out, "{text}")?;
        all_fine &= fine;
    }
    Ok(all_fine)
}

fn as_json(record: &Record, lang: Lang) -> (bool, String) {
    match record.replay(|_, _| {}) {
        Ok(game) => (true, position(&game).to_string()),
        Err(Illegal { index, refusal }) => {
            (false, json!({"illegal": {"move": index, "reason": words(record, lang).refusal(refusal)}}).to_string())
        }
    }
}

fn in_words(path: &Path, record: &Record, lang: Lang) -> (bool, String) {
    let words = words(record, lang);
    let mut history = Vec::new();
    let result = record.replay(|_, event| history.push(event));
    let mut lines = vec![format!("{}: {}", path.display(), words.numbered_names()), t!(lang, "event-round", round = 1)];
    let story = words.narrate(&history, 0..history.len(), Some(record.players.len() as u32));
    lines.extend(story.into_iter().map(|(_, line)| line));
    match result {
        Ok(game) => {
            lines.extend(game.board().waiting().map(|(wait, seats)| words.waiting(wait, seats)));
            lines.extend(game.outcome().into_iter().flat_map(|outcome| words.outcome(&outcome, game.board().seats())));
        }
        Err(Illegal { index, refusal }) => {
            let played = record.moves[index];
            let name = words.name(played.seat);
            let what = words.action(&played.action);
            let reason = words.refusal(refusal);
            lines.push(t!(lang, "replay-illegal", index, name, what, reason));
        }
    }
    // The messages are written for Discord, whose markup a terminal would show.
    (result.is_ok(), lines.join("\n").replace("**", "").replace("\n-# ", "\n    "))
}

pub fn render(args: &RenderArgs) -> Result<()> {
    let mut record = open(&args.file)?;
    let all = record.moves.len();
    let moves = args.moves.unwrap_or(record.moves.len());
    ensure!(moves <= all, "--move goes from 0 to {all} for this record");
    record.moves.truncate(moves);
    let (game, history) = play(&record)?;
    let turns = history.iter().enumerate().filter(|(_, event)| matches!(event, Event::TurnBegan { .. }));
    let since = turns.rev().nth(1).map_or(0, |(index, _)| index);
    let picture = picture::board(&game.public(), &record.players, &history[since..], args.language)?;
    std::fs::write(&args.out, picture.png).with_context(|| format!("cannot write {}", args.out.display()))
}
