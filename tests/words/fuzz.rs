//! Seeded fuzzing of the parsers. `FUZZ_CASES` and `FUZZ_SEED` make a run longer, or another one.

use container_bot::internals::Lang;
use container_bot::internals::present::Words;
use container_bot::internals::present::code::Code;
use container_bot::internals::present::panel::Panel;
use container_bot::internals::present::tap::{Action, Owner, Tap};
use container_bot::internals::present::typed::{Blank, Typed, read_answer, suggest};
use container_bot::internals::rules::{District, Played, Record};
use container_bot::internals::table::{Agent, Entry, GameId, State, Table, World};
use container_bot::internals::table::{ChannelId, GuildId, Home, Member, Request, Settings, UserId};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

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

fn cases() -> impl Iterator<Item = SmallRng> {
    let seed = setting("FUZZ_SEED", 0);
    (0..setting("FUZZ_CASES", 4000)).map(move |case| SmallRng::seed_from_u64(seed << 32 | case))
}

fn babble(rng: &mut SmallRng) -> String {
    let gap = *["", " "].choose(rng).unwrap();
    (0..rng.random_range(0..6)).map(|_| *PIECES.choose(rng).unwrap()).collect::<Vec<_>>().join(gap)
}

/// Replaces, drops or doubles a few of the text's tokens.
fn mutate(text: &str, separators: &[char], rng: &mut SmallRng) -> String {
    let mut parts: Vec<String> = text.split_inclusive(separators).map(str::to_owned).collect();
    for _ in 0..rng.random_range(1..3) {
        let (at, other) = (rng.random_range(0..parts.len()), parts.choose(rng).unwrap().clone());
        let end =
            parts[at].chars().last().filter(|last| separators.contains(last)).map(String::from).unwrap_or_default();
        parts[at] = match rng.random_range(0..5) {
            0 => String::new(),
            1 => other,
            2 => parts[at].trim_end_matches(separators).repeat(rng.random_range(2..20)) + &end,
            _ => format!("{}{end}", PIECES.choose(rng).unwrap()),
        };
    }
    parts.concat()
}

fn game_json() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/whole-game-5-players.json")).unwrap()
}

/// A table before each move of a recorded game, with that move.
fn positions() -> Vec<(Table, Played)> {
    let record = Record::parse(&game_json()).unwrap();
    let member = |index: usize| Member { user: UserId(index as u64), name: record.players[index].clone() };
    let home = Home { guild: GuildId(1), channel: ChannelId(1), parent: ChannelId(1) };
    let settings = Settings { options: record.start().board().options, ..Settings::default() };
    let mut table = Table::open(GameId(1), "Game".into(), settings, home, &member(0), None, World::default());
    (1..5).for_each(|index| table.handle(&member(index), Request::Join).unwrap());
    table.handle(&member(0), Request::Start { first: None, entropy: [0; 32] }).unwrap();
    let mut state = serde_json::to_value(table.state()).unwrap();
    state["secrets"]["deal"] = serde_json::from_str::<Value>(&game_json()).unwrap()["deal"].clone();
    let state: State = serde_json::from_value(state).unwrap();
    let before = |(index, &next)| {
        let log = record.moves[..index].iter().map(|&played| Entry { played, by: Agent::Person, at: 0 }).collect();
        (Table::restore(GameId(1), state.clone(), log, World::default()).unwrap(), next)
    };
    record.moves.iter().enumerate().map(before).collect()
}

#[test]
fn any_typed_move_is_read_or_explained_and_every_suggestion_fits_discord() {
    let (positions, mut legal, mut explained) = (positions(), 0, 0);
    for mut rng in cases() {
        let (table, next) = positions.choose(&mut rng).unwrap();
        let (me, words) =
            (table.private(next.seat).unwrap(), Words::at(*Lang::ALL.choose(&mut rng).unwrap(), table.info()));
        let [one, two, three] = [(); 3].map(|()| babble(&mut rng));
        let commands = [
            Typed::BuildFactory { color: one.clone() },
            Typed::Produce { prices: one.clone(), make: rng.random_bool(0.3).then(|| two.clone()) },
            Typed::BuyFactory { from: rng.random_range(0..7).to_string(), take: two.clone(), prices: three },
            Typed::BuyHarbor { take: one.clone() },
            Typed::Reprice { district: *District::BOTH.choose(&mut rng).unwrap(), prices: one.clone() },
            Typed::Sail { to: one.clone() },
            Typed::Load { take: Some(one.clone()) },
            Typed::BidContainers { lot: rng.random_range(0..5), factory: Some(one.clone()), harbor: Some(two.clone()) },
            Typed::Restock { factory: Some(one.clone()), harbor: Some(two) },
            Typed::Seize { take: one.clone() },
            Typed::Deposit { order: one.clone() },
            Typed::Accept { winner: Some(one.clone()) },
        ];
        for command in &commands {
            match command.read(&me).map(|action| me.view.check(&action)) {
                Ok(Ok(())) => legal += 1,
                Ok(Err(refusal)) => explained += usize::from(!words.refusal(refusal).is_empty()),
                Err(mistake) => explained += usize::from(!words.mistake(&mistake).is_empty()),
            }
        }
        let blanks = [Blank::Prices, Blank::From, Blank::Take, Blank::District(District::Harbor), Blank::Other];
        let choices = suggest(&me, &words, commands.choose(&mut rng).unwrap(), *blanks.choose(&mut rng).unwrap(), &one);
        let fits = |text: &str| (1..=100).contains(&text.chars().count());
        assert!(choices.len() <= 25 && choices.iter().all(|it| fits(&it.label) && fits(&it.value)), "{choices:?}");
    }
    assert_eq!(legal + explained, 12 * cases().count());
    assert!(legal > cases().count() / 40, "only {legal} were legal");
}

#[test]
fn a_bid_that_is_read_is_the_one_number_in_the_text() {
    let mut read = 0;
    for text in cases().map(|mut rng| babble(&mut rng)) {
        let Some(answer) = read_answer(&text) else { continue };
        let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        match numbers[..] {
            [] => assert!(answer.dollars() == 0 && text.contains("pass"), "{text:?}"),
            [number] => assert_eq!(answer.dollars(), number.parse().unwrap_or(i32::MAX), "{text:?}"),
            _ => panic!("{text:?} was read as {answer:?}"),
        }
        read += 1;
    }
    assert!(read > 100);
}

#[test]
fn a_mangled_custom_id_is_refused_or_leads_to_a_screen_and_a_judged_move() {
    let (positions, mut read) = (positions(), 0);
    for mut rng in cases() {
        let (table, next) = positions.choose(&mut rng).unwrap();
        let play = Action::Play { action: next.action, loans: 0, then_end: false, sure: false };
        let action = *[play, Action::Draft { action: next.action }].choose(&mut rng).unwrap();
        let tap = Tap {
            owner: Some(Owner { seat: next.seat, loans: 0, planning: false }),
            ..Tap::public(GameId(1), 7, action)
        };
        assert_eq!(Tap::read(&tap.encode(), None), Some(tap));

        let Some(forged) = Tap::read(&mutate(&tap.encode(), &[':'], &mut rng), None) else { continue };
        read += 1;
        let me = table.private(next.seat).unwrap();
        let screen = Panel::new(&me, Lang::Es).navigate(forged.action);
        assert!(screen.is_none_or(|screen| screen.rows.len() <= 5));
        if let Action::Play { action, .. } = forged.action {
            let mut game = table.record().unwrap().unwrap().replay(|_, _| {}).unwrap();
            assert_eq!(game.play(next.seat, &action, &mut |_| {}), me.view.check(&action));
        }
    }
    assert!(read > 200);
}

#[test]
fn a_mangled_record_is_refused_or_replays_and_can_be_written_back() {
    let mut record = Record::parse(&game_json()).unwrap();
    record.moves.truncate(40);
    let (json, mut read) = (record.to_json(), 0);
    for mut rng in cases() {
        let Ok(mangled) = Record::parse(&mutate(&json, &[',', ':', '"', '@'], &mut rng)) else { continue };
        read += 1;
        assert_eq!(Record::parse(&mangled.to_json()).unwrap().replay(|_, _| {}), mangled.replay(|_, _| {}));
    }
    assert!(read > 50);
}
