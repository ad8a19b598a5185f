//! Alt text: its limit, and the phrases that several pictures share.

use container_rules::{Board, Color, Lot, Outcome, Pile, Place, Stock};
use unicode_segmentation::UnicodeSegmentation;

use super::pieces::dollars;
use crate::lang::Lang;
use crate::language::t;

/// Discord's limit. Counting UTF-16 units keeps within it however Discord counts.
const LIMIT: usize = 1024;
const NAME_LIMIT: usize = 20;

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn shortened(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += length(grapheme);
        used < limit
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

pub fn short_name(name: &str) -> String {
    shortened(name, NAME_LIMIT)
}

pub fn sentences(sentences: &[String]) -> String {
    shortened(&sentences.join(" "), LIMIT)
}

/// Of several tellings, each shorter than the one before, the first that keeps the limit. Else the last, cut.
pub fn first_that_fits(tellings: impl Iterator<Item = Vec<String>>) -> String {
    let mut text = String::new();
    for sentences in tellings {
        text = sentences.join(" ");
        if length(&text) <= LIMIT {
            break;
        }
    }
    shortened(&text, LIMIT)
}

pub fn numeral(lot: Lot) -> &'static str {
    ["I", "II", "III"][lot.index()]
}

pub fn color_name(color: Color, count: u8, lang: Lang) -> String {
    t!(lang, &format!("picture-{}", color.id()), count)
}

pub fn pile(pile: Pile, lang: Lang) -> String {
    list(pile.colors().map(|color| counted(pile.count(color), color, lang)))
}

pub fn stock(stock: Stock, lang: Lang) -> String {
    list(stock.groups().map(|(it, count)| format!("{} {}", counted(count, it.color, lang), dollars(it.price))))
}

/// One color of a scoring area, and what the card gives for each container of it.
pub fn scored(count: u8, color: Color, value: &str, discarded: bool, lang: Lang) -> String {
    let words = t!(lang, "picture-alt-scored", containers = counted(count, color, lang), value);
    if discarded { t!(lang, "picture-alt-discarded", words, count) } else { words }
}

pub fn counted(count: u8, color: Color, lang: Lang) -> String {
    format!("{count} {}", color_name(color, count, lang))
}

fn list(groups: impl Iterator<Item = String>) -> String {
    groups.reduce(|all, group| format!("{all}, {group}")).unwrap_or_else(|| "0".to_owned())
}

pub fn place(place: Place, lang: Lang) -> String {
    match place {
        Place::Harbor(host) => t!(lang, "picture-alt-at-harbor", seat = host.number()),
        place => t!(lang, &format!("picture-alt-at-{place}")),
    }
}

/// With how much the game was won, and by which tie-break if it took one.
pub fn win(board: &Board, outcome: &Outcome, lang: Lang) -> String {
    let totals = board.seats().iter().map(|seat| outcome.scores[seat].total);
    let best = totals.clone().max().unwrap_or(0);
    let tie_broken = totals.filter(|&total| total == best).count() > outcome.winners.len();
    let words = t!(lang, "picture-over", winners = outcome.winners.len(), total = dollars(best));
    let key = if board.rules.island_breaks_ties() { "picture-tie-by-island" } else { "picture-tie-by-factory" };
    if tie_broken { t!(lang, key, words) } else { words }
}
