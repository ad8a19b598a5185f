//! What holds after every move of every game.

use container_rules::*;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::games::{Step, every_move};

/// A move without what an offer leaves to the player.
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

#[test]
fn containers_are_conserved_and_no_limit_is_passed() {
    let mut seen = std::collections::HashSet::new();
    let mut seized = Pile::EMPTY;
    every_move(60, &mut |&Step { played, events, after: game, record, .. }| {
        seen.insert(played.action.kind());
        let board = game.board();
        if record.moves.len() == 1 {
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
    every_move(18, &mut |&Step { before, played, events, after, .. }| {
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
    let mut accepted = 0;
    let mut refused = 0;
    every_move(9, &mut |&Step { before: game, played, record, .. }| {
        // Moves from earlier in the game are the near misses that a list of offers could get wrong.
        let earlier = &record.moves;
        let mut rng = SmallRng::seed_from_u64(earlier.len() as u64);
        for Played { action, .. } in earlier[earlier.len().saturating_sub(150)..].sample(&mut rng, 6) {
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
    let mut replayed = 0;
    every_move(18, &mut |&Step { after, record, .. }| {
        if after.outcome().is_some() {
            let read = Record::parse(&record.to_json()).unwrap();
            assert_eq!(&read, record);
            assert_eq!(read.replay(|_, _| {}), Ok(*after));
            replayed += 1;
        }
    });
    assert_eq!(replayed, 18);
}

#[test]
fn a_loan_or_a_replaced_bid_during_bidding_shows_nothing() {
    let mut checked = 0;
    every_move(18, &mut |&Step { before, played, events, after, .. }| {
        let replaced = played.action.kind() == Kind::Bid && before.hand(played.seat).sealed.is_some();
        if matches!(before.board().phase, Phase::Bidding { .. }) && (replaced || played.action == Move::TakeLoan) {
            assert_eq!((before.public(), events), (after.public(), &[][..]));
            checked += 1;
        }
    });
    assert!(checked > 20);
}
