//! Positions to draw: recorded games, and a table more crowded than any game can be.

use container_bot::internals::rules::*;

pub fn whole_game(players: usize) -> Record {
    let path = format!("{}/tests/cases/whole-game-{players}-players.json", env!("CARGO_MANIFEST_DIR"));
    Record::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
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

pub fn worth_by_round(record: &Record) -> (Vec<BySeat<Money>>, Outcome) {
    let worth = |game: &Game| BySeat::from_fn(|seat| game.view(seat).score().total);
    let steps = steps(record);
    let rounds = steps.chunk_by(|(a, _), (b, _)| a.board().round() == b.board().round());
    let ends = rounds.map(|round| worth(&round.last().unwrap().0));
    (std::iter::once(worth(&record.start())).chain(ends).collect(), steps.last().unwrap().0.outcome().unwrap())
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
    board.options.length = Length::Extended;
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
    PublicView { board, cash: Some(BySeat([0, 7, 45, 120, 999])), outcome: None }
}
