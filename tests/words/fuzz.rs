//! Seeded fuzzing of the parsers. `FUZZ_CASES` and `FUZZ_SEED` make a run longer, or another one.

use container_bot::internals::commands::Panel;
use container_bot::internals::language::Words;
use container_bot::internals::language::reading::{Focus, Typed, read_answer, suggest};
use container_bot::internals::screen::{self};
use container_bot::internals::table::{Agent, Calendar, Entry, GameId, Settings, Setup, Table};
use container_bot::internals::{Lang, Message, features};
use container_rules::{Color, District, Move, Played, Record, Stock};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;

use crate::support::case;
use crate::support::properties::{Choice, for_all};
use crate::support::tables::{dealt, members};
use crate::support::taps::{Action, Tap};

const GAME: &str = "whole-game-5-players";
const PIECES: [&str; 44] = [
    "red",
    "blue",
    "white",
    "yellow",
    "green",
    "ROJO",
    "azules",
    "all",
    "none",
    "x",
    "2x",
    "@",
    "$",
    ",",
    " ",
    " ",
    " ",
    "0",
    "1",
    "2",
    "3",
    "4",
    "6",
    "7",
    "15",
    "16",
    "255",
    "256",
    "2147483648",
    "99999999999999999999999",
    "-",
    "+",
    ".",
    "y",
    "pass",
    "bid",
    "<@",
    ">",
    "é",
    "İ",
    "🟥",
    "\u{202e}",
    "\0",
    " · ",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn cases() -> usize {
    setting("FUZZ_CASES", 4000) as usize
}

#[track_caller]
fn fuzz<S: Strategy>(values: S, check: impl FnMut(S::Value)) {
    for_all(cases().try_into().unwrap(), setting("FUZZ_SEED", 0), values, check);
}

fn babble() -> impl Strategy<Value = String> {
    (vec(select(&PIECES[..]), 0..6), any::<bool>())
        .prop_map(|(pieces, spaced)| pieces.join(if spaced { " " } else { "" }))
}

fn edits() -> impl Strategy<Value = Vec<Choice>> {
    vec(Choice::any(), 1..3)
}

/// Each edit replaces, drops or repeats one of the text's tokens.
fn mutate(text: &str, separators: &[char], edits: Vec<Choice>) -> String {
    let mut parts: Vec<String> = text.split_inclusive(separators).map(str::to_owned).collect();
    for mut edit in edits {
        let at = edit.below(parts.len());
        let end =
            parts[at].chars().last().filter(|last| separators.contains(last)).map(String::from).unwrap_or_default();
        parts[at] = match edit.below(5) {
            0 => String::new(),
            1 => edit.pick(&parts),
            2 => parts[at].trim_end_matches(separators).repeat(2 + edit.below(18)) + &end,
            _ => format!("{}{end}", edit.pick(&PIECES)),
        };
    }
    parts.concat()
}

/// A table before each move of a recorded game, with that move.
fn positions() -> Vec<(Table, Played)> {
    let record = case(GAME);
    let settings = Settings { options: record.start().board().rules.options, ..Settings::default() };
    let people = members(&Vec::from_iter(record.players.iter().map(String::as_str)));
    let mut state =
        dealt(GameId(1), Setup { settings, ..Setup::default() }, &people, Calendar::default(), [0; 32]).state().clone();
    state.secrets.deal = Some(record.deal().clone());
    let before = |(index, &next)| {
        let log = record.moves[..index]
            .iter()
            .map(|&played| Entry { played, by: Agent::Person, at: 0, joined: false })
            .collect();
        (Table::restore(GameId(1), state.clone(), log, Calendar::default()).unwrap(), next)
    };
    record.moves.iter().enumerate().map(before).collect()
}

#[test]
fn any_typed_move_is_read_or_explained_and_no_suggestion_is_empty() {
    let positions = positions();
    let mut legal = 0;
    let mut explained = 0;
    fuzz((0..positions.len(), [babble(), babble(), babble()], Choice::any()), |(at, [one, two, three], mut choice)| {
        let (table, next) = &positions[at];
        let me = table.private(next.seat).unwrap();
        let words = Words::at(Lang::named(choice.pick(&["en", "es"])), table.info());
        let commands = [
            Typed::BuildFactory { color: one.clone() },
            Typed::Produce { prices: one.clone(), make: choice.chance(30).then(|| two.clone()) },
            Typed::BuyFactory { from: choice.below(7).to_string(), take: two.clone(), prices: three },
            Typed::BuyHarbor { take: one.clone() },
            Typed::Reprice { district: choice.pick(&District::BOTH), prices: one.clone() },
            Typed::Sail { to: one.clone() },
            Typed::Load { take: Some(one.clone()) },
            Typed::BidContainers {
                lot: choice.pick(&[0, 1, 2, 3, 4]),
                factory: Some(one.clone()),
                harbor: Some(two.clone()),
            },
            Typed::Restock { factory: Some(one.clone()), harbor: Some(two) },
            Typed::Seize { take: one.clone() },
            Typed::Deposit { order: one.clone() },
            Typed::Accept { winner: Some(one.clone()) },
        ];
        for command in &commands {
            match command.read(&me).map(|action| me.view.check(&action)) {
                Ok(Ok(())) => legal += 1,
                Ok(Err(refusal)) => explained += usize::from(!words.refusal(refusal).is_empty()),
                Err(mistake) => explained += usize::from(!words.text_refusal(&mistake).is_empty()),
            }
        }
        let blanks = [Focus::Prices, Focus::From, Focus::Take, Focus::District(District::Harbor), Focus::Other];
        let choices = suggest(&me, &words, &commands[choice.below(commands.len())], choice.pick(&blanks), &one);
        assert!(choices.iter().all(|it| !it.label.is_empty() && !it.value.is_empty()), "{choices:?}");
    });
    assert_eq!(legal + explained, 12 * cases());
    assert!(legal > cases() / 40, "only {legal} were legal");
}

/// As the bot prints containers, or in one of the ways in which people write them, chosen anew for each.
fn spell(stock: Stock, mut choice: Choice) -> String {
    if choice.chance(20) {
        return Words::new(Lang::named(choice.pick(&["en", "es"])), []).stock(stock);
    }
    let spanish = ["azul", "blanco", "amarillo", "rojo", "verde"];
    let group = |(container, count): (container_rules::Container, u8)| {
        let color: Color = container.color;
        let price = container.price;
        let word = choice.pick(&[color.id(), spanish[color as usize]]);
        let word = if choice.coin() { word.to_uppercase() } else { word.to_owned() };
        let one = [
            format!("{word}@{price}"),
            format!("{word} ${price}"),
            format!("{word} {price}"),
            format!("{word} a {price} dólares"),
        ];
        let one = choice.pick(&one);
        if choice.coin() { format!("{count}x {one}") } else { vec![one; count.into()].join(" ") }
    };
    Vec::from_iter(stock.groups().map(group)).join(", ")
}

/// Babble shows that nothing panics. This shows that what is read is what was meant.
#[test]
fn a_recorded_move_is_read_back_however_it_is_spelled() {
    let positions = positions();
    let mut read = 0;
    fuzz((0..positions.len(), Choice::any(), Choice::any()), |(at, first, second)| {
        let (table, next) = &positions[at];
        let typed = match next.action {
            Move::Produce { prices, .. } => Typed::Produce { prices: spell(prices, second), make: None },
            Move::BuyHarbor { take } => Typed::BuyHarbor { take: spell(take, first) },
            Move::BuyFactory { from, take, prices } => Typed::BuyFactory {
                from: from.number().to_string(),
                take: spell(take, first),
                prices: spell(prices, second),
            },
            _ => return,
        };
        assert_eq!(typed.read(&table.private(next.seat).unwrap()), Ok(next.action), "{typed:?}");
        read += 1;
    });
    assert!(read > cases() / 5);
}

#[test]
fn a_bid_that_is_read_is_the_one_number_in_the_text() {
    let mut read = 0;
    fuzz(babble(), |text| {
        let Some(answer) = read_answer(&text) else { return };
        let text = text.replace(['\u{202e}', '\u{200b}'], "");
        let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        match numbers[..] {
            [] => {
                assert!(answer.dollars() == 0, "{text:?}");
                assert!(text.contains("pass"), "{text:?}");
            }
            [number] => assert_eq!(answer.dollars(), number.parse().unwrap_or(i32::MAX), "{text:?}"),
            _ => panic!("{text:?} was read as {answer:?}"),
        }
        read += 1;
    });
    assert!(read > 100);
}

#[test]
fn a_mangled_custom_id_is_refused_or_leads_to_a_screen_and_a_judged_move() {
    let positions = positions();
    let mut read = 0;
    fuzz((0..positions.len(), any::<bool>(), edits()), |(at, draft, edits)| {
        let (table, next) = &positions[at];
        let play = Action::Play { action: next.action, loans: 0, then_end: false, sure: false };
        let action = if draft { Action::Draft { action: next.action } } else { play };
        let id = screen::Tap::private(&table.private(next.seat).unwrap()).id(action.written());
        assert_eq!(Tap::read(&id, None).unwrap().action, action);

        let Some(forged) = Tap::read(&mutate(&id, &[':'], edits), None).filter(|it| it.action != Action::Other) else {
            return;
        };
        read += 1;
        let me = table.private(next.seat).unwrap();
        let screen = crate::support::taps::navigate(&Panel::new(features::ALL, &me, Lang::named("es")), forged.action);
        let layout = container_bot::internals::service::Layout::Classic;
        let overflows = |screen: &_| Message::new(screen, None, layout, None).overflowed;
        assert_eq!(screen.filter(overflows), None, "{forged:?}");
        if let Action::Play { action, .. } = forged.action {
            let mut game = table.record().unwrap().unwrap().replay(|_, _| {}).unwrap();
            assert_eq!(game.play(next.seat, &action, &mut |_| {}), me.view.check(&action));
        }
    });
    assert!(read > 200);
}

#[test]
fn a_mangled_record_is_refused_or_replays_and_can_be_written_back() {
    let mut record = case(GAME);
    record.moves.truncate(40);
    let json = record.to_json();
    let mut read = 0;
    fuzz(edits(), |edits| {
        let Ok(mangled) = Record::parse(&mutate(&json, &[',', ':', '"', '@'], edits)) else { return };
        read += 1;
        assert_eq!(Record::parse(&mangled.to_json()).unwrap().replay(|_, _| {}), mangled.replay(|_, _| {}));
    });
    assert!(read > 50);
}
