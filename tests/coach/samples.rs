//! The coach's words over whole games between computers: that every hint is whole and fits a phone, and samples to read.

use std::fmt::Write;

use container_bot::internals::Lang;
use container_bot::internals::features::coach::hint;
use container_bot::internals::features::coach::judgment::Judgment;
use container_bot::internals::language::Words;
use container_bot::internals::screen::{PHONE_HEIGHT, small, text_height};
use container_bot::internals::table::{Calendar, GameId, Settings, Setup, Sitter, Table};
use container_computer::reasons::Reason;
use container_computer::{Advice, Level, advise, play_game};
use container_rules::{Chosen, DomesticSale, Edition, Phase, Record, Seat};
use strum::IntoEnumIterator;

use super::names_a_bank;
use crate::support::NAMES;
use crate::support::tables::members;

/// A row of buttons, with its gaps.
const BUTTONS: usize = 48;

pub fn languages() -> [Lang; 2] {
    [Lang::default(), Lang::named("es")]
}

pub fn table_after(record: &Record, moves: usize) -> Table {
    let rules = record.start().board().rules;
    let seats = members(&NAMES[..record.players.len()]).into_iter().map(Sitter::Person).collect();
    let setup =
        Setup { seats, settings: Settings { options: rules.options, ..Settings::default() }, ..Setup::default() };
    let mut table = Table::open(GameId(1), setup, Calendar::default());
    table.start_from(rules.version, record.deal(), &record.moves[..moves], 0).unwrap();
    table
}

/// The hint at one in `every` of a game's moves. The seeds go through every size and both editions.
fn hints(seed: u64, every: usize) -> impl Iterator<Item = (Table, Seat, Advice)> {
    let edition = (seed % 2 == 1).then_some(Edition::Classic);
    let options = Chosen { edition, domestic_sale: (seed % 4 == 3).then_some(DomesticSale::On), ..Chosen::default() };
    let levels = [Level::Normal, Level::Easy, Level::Normal, Level::Normal, Level::Easy];
    let (record, _) = play_game(&levels[..3 + seed as usize % 3], options.into(), seed);
    (seed as usize % every..record.moves.len()).step_by(every).filter_map(move |index| {
        let table = table_after(&record, index);
        let seat = record.moves[index].seat;
        let me = table.private(seat).filter(|me| !me.view.board.turn_is_spent())?;
        let advice = advise(me.view, me.table.history, None);
        Some((table, seat, advice))
    })
}

#[test]
fn every_reason_is_a_whole_sentence_in_both_languages() {
    for lang in languages() {
        for reason in Reason::iter() {
            let text = Words::new(lang, ["Ana"]).reason(&reason);
            assert!(text.ends_with('.'), "{text}");
            assert!(!text.contains(['{', '}']), "{text}");
        }
    }
}

#[test]
fn a_hint_fits_a_phone_and_a_bids_gives_the_cargos_worth() {
    let mut bids = 0;
    for (table, seat, advice) in [2, 3].into_iter().flat_map(|seed| hints(seed, 19)) {
        let me = table.private(seat).unwrap();
        for lang in languages() {
            let words = Words::at(lang, table.info());
            let judgment = Judgment::new(&me, &words, &advice).unwrap();
            let screen = hint::screen(&judgment);
            let height = [screen.headline, small(&screen.facts), screen.status].map(|it| text_height(&it));
            assert!(height.iter().sum::<usize>() + BUTTONS <= PHONE_HEIGHT, "{}", screen.facts);
            assert!(table.rules().has_bank() || !names_a_bank(&screen.facts), "{}", screen.facts);
            if let Phase::Bidding { .. } = me.view.board.phase {
                let worth =
                    container_bot::internals::language::text::gain(me.view.cargo_worth(me.view.board.active().cargo));
                assert!(screen.facts.contains(&format!("**{worth}**")), "{}", screen.facts);
                bids += 1;
            }
        }
    }
    assert!(bids > 0);
}

/// For each language: fifty hints, and a hundred pairs of moves with a reason but no verdict. The answers go apart.
#[test]
#[ignore = "writes samples into the folder COACH_SAMPLES"]
fn write_samples_to_read() {
    let folder = std::path::PathBuf::from(std::env::var("COACH_SAMPLES").unwrap());
    let mut texts = languages().map(|_| [String::new(), String::new()]);
    let mut answers = String::new();
    for (number, (table, seat, advice)) in (100..).flat_map(|seed| hints(seed, 13)).enumerate() {
        let case = answers.len() + 1;
        let me = table.private(seat).unwrap();
        for (at, lang) in languages().into_iter().enumerate() {
            let [hints, pairs] = &mut texts[at];
            let words = Words::at(lang, table.info());
            let judgment = Judgment::new(&me, &words, &advice).unwrap();
            if number % 3 == 0 && number < 150 {
                let screen = hint::screen(&judgment);
                writeln!(hints, "## {}\n{}\n{}\n", number / 3 + 1, screen.facts, screen.status).unwrap();
            }
            let Some(worse) = advice.options.iter().find(|it| judgment.beside(it).is_worse()).filter(|_| case <= 100)
            else {
                continue;
            };
            let mut moves = [judgment.what(judgment.best), judgment.what(worse)];
            let swapped = container_computer::Dice::new(case as u64).below(2) as usize;
            moves.rotate_left(swapped);
            let board = words.board(&me.table.game.unwrap()).join("\n");
            let hand = format!("{} · ${} · {}", words.name(seat), me.view.hand.cash, words.card(me.view.hand.card));
            let comparison = judgment.beside(worse);
            let reasons = words.reasons(&[comparison.merits, comparison.flaws].concat());
            writeln!(pairs, "## {case}\n{board}\n👤 {hand}\nA: {}\nB: {}\n💬 {reasons}\n", moves[0], moves[1]).unwrap();
            answers.extend((at == 1).then_some(['A', 'B'][swapped]));
        }
        if answers.len() == 100 && number >= 150 {
            break;
        }
    }
    for (lang, [hints, pairs]) in languages().into_iter().zip(texts) {
        std::fs::write(folder.join(format!("hints-{}.txt", lang.id())), hints).unwrap();
        std::fs::write(folder.join(format!("pairs-{}.txt", lang.id())), pairs).unwrap();
    }
    std::fs::write(folder.join("answers.txt"), answers).unwrap();
}
