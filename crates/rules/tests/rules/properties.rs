//! What holds after every move of every game.

use container_rules::*;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

/// A random table can go broke, which only an agreement ends.
const MOVES_BEFORE_FINISH: usize = 1200;

fn reprice(stock: Stock, district: District, rng: &mut SmallRng) -> Stock {
    stock.iter().map(|container| Container { price: rng.random_range(district.prices()), ..container }).collect()
}

/// Fills in what an offer leaves to the player.
fn vary(action: Move, rng: &mut SmallRng) -> Move {
    match action {
        Move::Produce { make, prices } => Move::Produce { make, prices: reprice(prices, District::Factory, rng) },
        Move::BuyFactory { from, take, prices } => {
            Move::BuyFactory { from, take, prices: reprice(prices, District::Harbor, rng) }
        }
        Move::Reprice { district, prices } => Move::Reprice { district, prices: reprice(prices, district, rng) },
        Move::Restock { prices } => Move::Restock {
            prices: Districts {
                factory: reprice(prices.factory, District::Factory, rng),
                harbor: reprice(prices.harbor, District::Harbor, rng),
            },
        },
        Move::Deposit { order } => {
            let mut colors = order.colors().to_vec();
            colors.shuffle(rng);
            Move::Deposit { order: colors.into() }
        }
        other => other,
    }
}

/// A move without the choices that [`vary`] makes.
fn shape(action: Move) -> Move {
    let flat = |stock: Stock| Stock::priced(stock.pile(), |_| 2);
    match action {
        Move::Produce { make, prices } => Move::Produce { make, prices: flat(prices) },
        Move::BuyFactory { from, take, prices } => Move::BuyFactory { from, take, prices: flat(prices) },
        Move::Reprice { district, prices } => Move::Reprice { district, prices: flat(prices) },
        Move::Restock { prices } => {
            Move::Restock { prices: Districts { factory: flat(prices.factory), harbor: flat(prices.harbor) } }
        }
        Move::Deposit { order } => Move::Deposit { order: order.pile().iter().collect() },
        other => other,
    }
}

fn random_move(game: &Game, may_finish: bool, rng: &mut SmallRng) -> Played {
    loop {
        let seat = Seat::new(rng.random_range(0..game.board().size.into()));
        let kind = *Kind::VARIANTS.choose(rng).unwrap();
        let odds = match kind {
            Kind::Finish => f64::from(u8::from(may_finish)),
            Kind::TakeLoan => 0.01,
            Kind::EndTurn | Kind::Reprice | Kind::BidCash | Kind::BidContainers => 0.15,
            Kind::BuildFactory | Kind::BuildWarehouse => 0.3,
            _ => 1.0,
        };
        if !rng.random_bool(odds) {
            continue;
        }
        let mut offers = game.view(seat).offers(kind);
        if kind == Kind::Bid {
            // Low bids tie often, which gives runoffs.
            offers.truncate(4);
        }
        if let Some(&action) = offers.choose(rng) {
            return Played { seat, action: vary(action, rng) };
        }
    }
}

/// Plays whole games at every size and length, and shows `step` each position with the move that follows.
fn random_games(count: u64, mut step: impl FnMut(&Game, &Played, &[Event], &Game)) -> Vec<(Record, Game)> {
    let play = |seed: u64| {
        let mut rng = SmallRng::seed_from_u64(seed);
        let players = 3 + seed as usize % 3;
        let edition = Edition::VARIANTS[usize::from(seed % 5 > 2)];
        let domestic_sale = DomesticSale::VARIANTS[seed as usize % 2];
        let length = Length::VARIANTS[seed as usize / 3 % if edition == Edition::Classic { 2 } else { 3 }];
        let rules =
            Ruleset::latest(Options { length, cash: CashRule::Open, edition, domestic_sale, ..Options::default() });
        let deal = Deal::random(rules, players, None, &mut rng);
        let mut record = Record::new(vec!["P".into(); players], rules, deal, Vec::new()).unwrap();
        let mut game = record.start();
        while game.outcome().is_none() {
            let played = random_move(&game, record.moves.len() > MOVES_BEFORE_FINISH, &mut rng);
            let before = game;
            let mut events = Vec::new();
            game.play(played.seat, &played.action, &mut |event| events.push(event)).expect("an offer is accepted");
            step(&before, &played, &events, &game);
            record.moves.push(played);
        }
        (record, game)
    };
    (0..count).map(play).collect()
}

#[test]
fn containers_are_conserved_and_no_limit_is_passed() {
    let mut seen = std::collections::HashSet::new();
    let mut seized = Pile::EMPTY;
    random_games(60, |before, played, events, game| {
        seen.insert(played.action.kind());
        let board = game.board();
        if before.board().turn.number == 1 {
            seized = Pile::EMPTY;
        }
        for event in events.iter().filter(|_| !board.rules.has_bank()) {
            if let Event::Seized { take, .. } = event {
                seized += Pile::one(take.color);
            }
        }
        let mut all = board.bank.containers.into_iter().fold(board.supply + seized, |sum, lot| sum + lot);
        for seat in board.seats().iter() {
            let view = game.view(seat);
            let player = &board.players[seat];
            all += player.stock.pile() + player.away.pile() + player.cargo + player.holding + player.island;
            assert!(view.hand.cash >= 0);
            assert!(view.loans() <= 2);
            assert!(player.cargo.len() <= 5);
            assert!(player.factories.len() <= 4);
            assert!(player.factories == player.factories.distinct());
            assert!(player.warehouses <= 5);
            assert!(player.ship != Place::Harbor(seat));
            assert!(player.stock.factory.len() + player.away.factory.len() <= 2 * player.factories.len());
            assert!(player.stock.harbor.len() + player.away.harbor.len() <= player.warehouses);
            assert!(player.stock.factory.iter().all(|container| (1..=4).contains(&container.price)));
            assert!(player.stock.harbor.iter().all(|container| (2..=6).contains(&container.price)));
        }
        assert_eq!(all, Pile::of_each(board.containers_per_color()));
        assert!(board.bank.auctions().count() <= if board.size == 5 { 2 } else { 1 });
        if !board.rules.has_bank() {
            return assert_eq!(board.bank, Bank::new(None));
        }
        let factories = board.players.0.iter().fold(Pile::EMPTY, |sum, player| sum + player.factories);
        assert!(Pile::of_each(board.size - 1).contains(factories));
        assert!(board.players.0.iter().map(|player| player.warehouses).sum::<u8>() <= 4 * board.size);
    });
    assert_eq!(seen.len(), Kind::VARIANTS.len(), "the games should use every kind of move, and used {seen:?}");
}

#[test]
fn money_enters_and_leaves_only_through_the_supply() {
    let money = |game: &Game| {
        let bank = &game.board().bank;
        let hands: Money = game.board().seats().iter().map(|seat| game.public().cash.unwrap()[seat]).sum();
        hands + bank.cash.iter().sum::<Money>() + bank.auction(Prize::Containers).map_or(0, |auction| auction.amount)
    };
    random_games(18, |before, played, events, after| {
        let from_supply = events.iter().map(|event| match *event {
            Event::LoanTaken { .. } => 10,
            Event::LoanRepaid { .. } => -10,
            Event::BuiltFactory { cost, .. } | Event::BuiltWarehouse { cost, .. } => -cost,
            Event::Accepted { amount, .. } => amount,
            Event::SoldDomestic { .. } => 2,
            Event::InterestPaid { amount, .. } | Event::BoughtOut { amount, .. } if !after.board().rules.has_bank() => {
                -amount
            }
            _ => 0,
        });
        assert_eq!(money(after) - money(before), from_supply.sum::<Money>(), "{played:?}");
    });
}

#[test]
fn what_is_accepted_is_what_is_offered_and_a_refusal_changes_nothing() {
    // Moves from earlier in the game are the near misses that a list of offers could get wrong.
    let mut rng = SmallRng::seed_from_u64(1);
    let mut earlier = Vec::new();
    let mut accepted = 0;
    let mut refused = 0;
    random_games(9, |game, played, _, _| {
        earlier.push(played.action);
        for action in earlier[earlier.len().saturating_sub(150)..].sample(&mut rng, 6) {
            let other = Seat::new(rng.random_range(0..MAX_PLAYERS));
            let seat = if rng.random_bool(0.8) { played.seat } else { other };
            let offers = game.view(seat).offers(action.kind());
            assert_eq!(game.view(seat).availability(action.kind()).is_ok(), !offers.is_empty());
            let mut tried = *game;
            let mut events = 0;
            let legal = tried.play(seat, action, &mut |_| events += 1).is_ok();
            assert_eq!(legal, offers.into_iter().any(|offer| shape(offer) == shape(*action)), "{action:?}");
            if legal {
                accepted += 1;
            } else {
                refused += 1;
                assert_eq!((&tried, events), (game, 0));
            }
        }
    });
    assert!(accepted > 1000, "{accepted} accepted, {refused} refused");
    assert!(refused > 1000, "{accepted} accepted, {refused} refused");
}

#[test]
fn a_record_replays_to_the_same_state() {
    for (record, game) in random_games(18, |_, _, _, _| {}) {
        let read = Record::parse(&record.to_json()).unwrap();
        assert_eq!(read, record);
        assert_eq!(read.replay(|_, _| {}), Ok(game));
    }
}

#[test]
fn a_loan_or_a_replaced_bid_during_bidding_shows_nothing() {
    let mut checked = 0;
    random_games(18, |before, played, events, after| {
        let replaced = played.action.kind() == Kind::Bid && before.hand(played.seat).sealed.is_some();
        if matches!(before.board().phase, Phase::Bidding { .. }) && (replaced || played.action == Move::TakeLoan) {
            assert_eq!((before.public(), events), (after.public(), &[][..]));
            checked += 1;
        }
    });
    assert!(checked > 20);
}
