//! `review`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use container_computer::{Decision, Plan, Review};
use container_rules::{Move, Record, Seat};
use serde_json::{Value, json};

use super::computers::{rounded, spelled};
use super::records;
use crate::lang::Lang;
use crate::language::{Words, t};

/// The mistakes of each player that the text lists.
const COSTLIEST: usize = 3;
/// The dollars that a best decision must have gained to be worth a line.
const LEAST_GAIN: f32 = 1.5;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Print every decision, and the chances at each turn's start, as JSON.
    #[arg(long)]
    json: bool,
    #[arg(long, default_value = "en", value_parser = records::language)]
    language: Lang,
}

pub fn review(args: &Args, out: &mut impl Write) -> Result<()> {
    let record = records::open(&args.file)?;
    let review = container_computer::review(&record).map_err(|illegal| records::explain(&record, illegal))?;
    let text = if args.json { as_json(&review).to_string() } else { in_words(&record, &review, args.language) };
    Ok(writeln!(out, "{text}")?)
}

fn as_json(review: &Review) -> Value {
    let decision = |&Decision { index, seat, best, best_loans, loss, gain, habit, .. }: &Decision| {
        let mut entry = json!({"move": index, "seat": seat, "loss": rounded(loss, 2), "gain": rounded(gain, 2)});
        if let Some(habit) = habit {
            entry["habit"] = json!(habit);
        }
        spelled(&mut entry, "best", seat, Plan { action: best, loans: best_loans });
        entry
    };
    let chances = review.chances.iter().map(
        |chances| json!({"move": chances.index, "win": Vec::from_iter(chances.win.iter().map(|&win| rounded(win, 6)))}),
    );
    json!({"decisions": Vec::from_iter(review.decisions.iter().map(decision)), "chances": Vec::from_iter(chances)})
}

fn in_words(record: &Record, review: &Review, lang: Lang) -> String {
    let words = records::words(record, lang);
    let size = record.players.len();
    let mut lines = vec![t!(lang, "analysis-chances")];
    for (at, chances) in review.chances.iter().enumerate().step_by(size) {
        let share = |(seat, win): (usize, &f32)| {
            t!(lang, "analysis-chance", name = words.name(Seat::new(seat)), percent = (100.0 * win).round() as i32)
        };
        let shares = Vec::from_iter(chances.win.iter().enumerate().map(share)).join(" · ");
        lines.push(format!("  {}", t!(lang, "analysis-round", round = at / size + 1, shares)));
    }
    for seat in (0..size).map(Seat::new) {
        let mut own: Vec<&Decision> = review.decisions.iter().filter(|it| it.seat == seat).collect();
        own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let mistakes = own.iter().filter(|it| it.loss > 0.0 && it.habit.is_some());
        let lost = mistakes.clone().map(|it| it.loss).sum::<f32>();
        let name = words.name(seat);
        let count = own.len();
        let lost = lost.round() as i32;
        lines.extend([
            String::new(),
            t!(lang, "analysis-player", name, count, mistakes = mistakes.clone().count(), lost),
        ]);
        let round = |it: &Decision| (review.chances.partition_point(|turn| turn.index <= it.index) - 1) / size + 1;
        let played = |it: &Decision| described(&words, lang, &record.moves[it.index].action);
        for it in mistakes.take(COSTLIEST) {
            let best = t!(lang, "analysis-with-loans", what = described(&words, lang, &it.best), loans = it.best_loans);
            let round = round(it);
            let index = it.index;
            let what = played(it);
            let loss = it.loss.round() as i32;
            lines.push(format!("  {}", t!(lang, "analysis-mistake", round, index, what, loss)));
            lines.push(format!("    {}", t!(lang, "analysis-better", best)));
        }
        if let Some(it) = own.iter().filter(|it| it.gain >= LEAST_GAIN).max_by(|a, b| a.gain.total_cmp(&b.gain)) {
            let round = round(it);
            let index = it.index;
            let what = played(it);
            let gain = it.gain.round() as i32;
            lines.push(format!("  {}", t!(lang, "analysis-best", round, index, what, gain)));
        }
    }
    lines.join("\n")
}

/// With its prices, which may be all that tells it from the better move.
fn described(words: &Words, lang: Lang, action: &Move) -> String {
    let prices = match *action {
        Move::Produce { prices, .. } | Move::BuyFactory { prices, .. } | Move::Reprice { prices, .. } => {
            words.stock(prices)
        }
        Move::Restock { prices } => words.districts(prices),
        _ => return words.action(action),
    };
    t!(lang, "analysis-with-prices", what = words.action(action), prices)
}
