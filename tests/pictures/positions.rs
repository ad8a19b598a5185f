//! Positions to draw: recorded games, and a table more crowded than any game can be.

use container_bot::internals::picture::StandingRow;
use container_rules::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
pub use worked::case;
use worked::{case_names, case_text};

#[path = "../support/cases.rs"]
mod worked;

pub fn whole_game(players: usize) -> Record {
    case(&format!("whole-game-{players}-players"))
}

pub fn classic_game(players: usize) -> Record {
    case(&format!("whole-game-classic-{players}-players{}", if players == 4 { "" } else { "-with-sales" }))
}

/// The game after each move, with that move's events.
pub fn steps(record: &Record) -> Vec<(Game, Vec<Event>)> {
    let mut game = record.start();
    let step = |played: &Played| {
        let mut events = Vec::new();
        game.play(played.seat, &played.action, &mut |event| events.push(event)).ok()?;
        Some((game, events))
    };
    record.moves.iter().map_while(step).collect()
}

pub fn end(record: &Record) -> PublicView {
    steps(record).pop().unwrap().0.public()
}

pub fn worth_by_round(record: &Record) -> (Vec<BySeat<Money>>, Outcome) {
    let worth = |game: &Game| BySeat::from_fn(|seat| game.view(seat).score().total);
    let steps = steps(record);
    let rounds = steps.chunk_by(|(a, _), (b, _)| a.board().round() == b.board().round());
    let ends = rounds.map(|round| worth(&round.last().unwrap().0));
    (std::iter::once(worth(&record.start())).chain(ends).collect(), steps.last().unwrap().0.outcome().unwrap())
}

/// A stand-in for a review's chances: after each turn, a share that grows steeply with worth, and more so late.
pub fn chances_by_turn(record: &Record) -> Vec<(f32, Vec<f32>)> {
    let steps = steps(record);
    let turns = steps.chunk_by(|(a, _), (b, _)| a.board().turn.number == b.board().turn.number);
    let chances = |turn: &[(Game, Vec<Event>)]| {
        let game = turn.last().unwrap().0;
        let round = 1.0 + (game.board().turn.number - 1) as f32 / f32::from(game.board().size);
        let weight = |seat| (game.view(seat).score().total as f32 * round / 100.0).exp();
        let weights: Vec<f32> = game.board().seats().iter().map(weight).collect();
        (round, weights.iter().map(|weight| weight / weights.iter().sum::<f32>()).collect())
    };
    turns.map(chances).collect()
}

pub fn league(size: u32) -> Vec<StandingRow> {
    let row = |place| StandingRow {
        place,
        name: format!("Captain {place}"),
        points: format!("{}.5", size - place),
        played: 4,
        wins: 4 / place,
    };
    (1..=size).map(row).collect()
}

/// A rating that wanders.
pub fn ratings(games: i64) -> Vec<i64> {
    let mut rng = StdRng::seed_from_u64(1);
    let step = |rating: &mut i64, _| {
        *rating += rng.random_range(-20..=20) + (1000 - *rating) / 60;
        Some(*rating)
    };
    (0..games).scan(1000, step).collect()
}

pub fn stock(containers: &str) -> Stock {
    containers.split_whitespace().map(|container| container.parse::<Container>().unwrap()).collect()
}

pub fn mixed_names() -> Vec<String> {
    let names = [
        "María José Fernández de la Peña y Ñúñez",
        "山田太郎 김민준 さくら 王小明",
        "🚢 Captain 👩‍👩‍👧 🇪🇸👍🏽",
        "محمد עברית Дмитрий Ελένη",
        "Z̴̢̛͖͓a̷̡͚̓͝l̸̨̛͙̈go <b>&\"𝓕𝓪𝓷𝓬𝔂 प्रिया สมชาย",
    ];
    names.map(String::from).to_vec()
}

/// Five players with every building, full districts and ships, all at `place`, and both Bank auctions open.
pub fn crowded(place: Place) -> PublicView {
    let mut game = whole_game(5).start();
    let mut play = |seat, action| game.play(Seat::new(seat), &action, &mut |_| {}).unwrap();
    play(4, Move::BidCash { lot: Lot::ALL[1], amount: 18 });
    play(4, Move::EndTurn);
    play(
        0,
        Move::BidContainers { lot: Lot::ALL[2], offer: Districts { factory: stock("red@2"), harbor: Stock::EMPTY } },
    );
    let mut board = *game.board();
    board.rules.options.length = Length::Extended;
    board.turn.number = 512;
    board.supply = Pile::of_each(11);
    board.bank.cash = [104, 37, 128];
    board.bank.containers = [Pile::of_each(10), Pile::of_each(2), Pile::of(Color::Red, 20)];
    let full = Districts {
        factory: stock("blue@1 white@2 yellow@3 red@4 green@1 blue@2 white@3 yellow@4"),
        harbor: stock("blue@6 white@5 yellow@4 red@3 green@2"),
    };
    for seat in board.seats().iter() {
        let warehouses = [5, 5, 4, 3, 3][seat.index()];
        board.players[seat] = Player {
            latest_factories: [None; 2],
            loans: 2,
            factories: Pile::of_each(1) - Pile::one(Color::ALL[seat.index()]),
            warehouses,
            stock: Districts { harbor: full.harbor.iter().take(warehouses.into()).collect(), ..full },
            away: Districts::default(),
            ship: if place == Place::Harbor(seat) { Place::Ocean } else { place },
            cargo: Pile::of_each(1),
            holding: Pile::of_each([1, 2, 3, 10, 1][seat.index()]),
            island: Pile::of_each(4 * seat.number() as u8),
        };
    }
    let bidder = &mut board.players[Seat::new(0)];
    bidder.away = std::mem::take(&mut bidder.stock);
    PublicView { board, cash: Some(BySeat([0, 7, 45, 120, 999])), cards: None, outcome: None }
}

/// The crowded table once it has been scored.
pub fn crowded_end() -> PublicView {
    let board = Board { phase: Phase::Over, bank: Bank::new(None), ..crowded(Place::Ocean).board };
    let hand = |seat: Seat| Hand {
        cash: 111 * seat.index() as Money,
        card: Card(Color::ALL[seat.index()]),
        ..Hand::default()
    };
    Game::imagine(board, BySeat::from_fn(hand)).public()
}

/// Every record among the test cases that can be read.
pub fn cases() -> Vec<Record> {
    let records: Vec<_> = case_names().iter().filter_map(|name| Record::parse(&case_text(name)).ok()).collect();
    assert!(records.len() > 50);
    records
}

pub fn plain_names() -> Vec<String> {
    ["Ana", "Bo", "Cy", "Di", "Ed"].map(String::from).to_vec()
}
