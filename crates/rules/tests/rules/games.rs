//! Whole games of arbitrary moves. A game is a list of choices, so one that fails shrinks to a short one.

use std::cell::RefCell;
use std::sync::LazyLock;

use container_rules::*;
use proptest::test_runner::TestError;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use strum::VariantArray;

use crate::choice::{Choice, runner, steps};

/// A table can go broke, so a game that outlasts its choices is ended by agreement.
const MOST_CHOICES: usize = 2400;
/// Low bids tie often, which gives runoffs.
const BIDS_TRIED: usize = 4;
/// A choice that names no legal kind in so many draws, as one shrunk to 0 may, takes the plainest move.
const MOST_DRAWS: usize = 1000;

/// What kind of move is made, and its details.
type MoveChoice = (Choice, Choice);

/// One move, with the positions around it.
pub struct Step<'a> {
    pub before: &'a Game,
    pub played: Played,
    pub events: &'a [Event],
    pub after: &'a Game,
    /// Up to and with this move.
    pub record: &'a Record,
}

/// Fills in what an offer leaves to the player.
fn vary(action: Move, choice: &mut Choice) -> Move {
    let mut reprice = |stock: Stock, district: District| -> Stock {
        let prices = Vec::from_iter(district.prices());
        stock.iter().map(|container| Container { price: choice.pick(&prices), ..container }).collect()
    };
    match action {
        Move::Produce { make, prices } => Move::Produce { make, prices: reprice(prices, District::Factory) },
        Move::BuyFactory { from, take, prices } => {
            Move::BuyFactory { from, take, prices: reprice(prices, District::Harbor) }
        }
        Move::Reprice { district, prices } => Move::Reprice { district, prices: reprice(prices, district) },
        Move::Restock { prices } => Move::Restock {
            prices: Districts {
                factory: reprice(prices.factory, District::Factory),
                harbor: reprice(prices.harbor, District::Harbor),
            },
        },
        Move::Deposit { order } => {
            let mut left = order.colors().to_vec();
            Move::Deposit { order: (0..left.len()).map(|_| left.remove(choice.below(left.len()))).collect() }
        }
        other => other,
    }
}

/// The moves that lead nowhere, or to ruin, are rarer.
fn weight(kind: Kind) -> usize {
    match kind {
        Kind::Finish => 0,
        Kind::TakeLoan => 4,
        Kind::EndTurn | Kind::Reprice | Kind::BidCash | Kind::BidContainers => 15,
        Kind::BuildFactory | Kind::BuildWarehouse => 30,
        _ => 100,
    }
}

/// Each kind as often as its weight. The length is odd, so that drawing from it never uses a choice's digits up.
static WEIGHTED_KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let mut kinds = vec![Kind::EndTurn];
    kinds.extend(Kind::VARIANTS.iter().flat_map(|&kind| std::iter::repeat_n(kind, weight(kind))));
    kinds.resize(kinds.len() | 1, Kind::EndTurn);
    kinds
});

/// A choice names the same kinds in the same order in any position, and the first that is legal is played. So it
/// tends to keep its meaning when shrinking drops the moves before it.
fn chosen_move(game: &Game, (mut kinds, mut details): MoveChoice) -> Option<Played> {
    (0..MOST_DRAWS).find_map(|_| {
        let kind = kinds.pick(&WEIGHTED_KINDS);
        let most = if kind == Kind::Bid { BIDS_TRIED } else { usize::MAX };
        let of_seat = |seat| game.view(seat).offers(kind).into_iter().take(most).map(move |action| (seat, action));
        let offers = Vec::from_iter(game.board().seats().iter().flat_map(of_seat));
        let (seat, action) = (!offers.is_empty()).then(|| details.pick(&offers))?;
        Some(Played { seat, action: vary(action, &mut details) })
    })
}

/// The move that does least, or that ends the game if `finish` allows it.
fn plainest_move(game: &Game, seat: Seat, finish: bool) -> Played {
    let answers = [Kind::EndTurn, Kind::Bid, Kind::Accept, Kind::Seize, Kind::Deposit, Kind::Restock];
    let mut kinds = finish.then_some(Kind::Finish).into_iter().chain(answers);
    let action = kinds.find_map(|kind| game.view(seat).offers(kind).first().copied());
    Played { seat, action: action.expect("whoever is waited for has a move") }
}

/// Successive numbers go through every size, length and edition.
fn table(number: usize) -> Record {
    let players = MIN_PLAYERS + number % 3;
    let edition = Edition::VARIANTS[usize::from(number % 5 > 2)];
    let domestic_sale = DomesticSale::VARIANTS[number % 2];
    let length = Length::VARIANTS[number / 3 % if edition == Edition::Classic { 2 } else { 3 }];
    let rules = Ruleset::latest(Options { length, cash: CashRule::Open, edition, domestic_sale, ..Options::default() });
    let deal = Deal::random(rules, players, None, &mut SmallRng::seed_from_u64(number as u64));
    Record::new(vec!["P".into(); players], rules, deal, Vec::new()).unwrap()
}

fn play(mut record: Record, choices: &[MoveChoice], check: &mut dyn FnMut(&Step)) {
    let mut game = record.start();
    let mut choices = choices.iter();
    while let Some(waited_for) = game.board().waiting().and_then(|(_, seats)| seats.iter().next()) {
        let choice = choices.next();
        let chosen = choice.and_then(|&choice| chosen_move(&game, choice));
        let played = chosen.unwrap_or_else(|| plainest_move(&game, waited_for, choice.is_none()));
        let before = game;
        let mut events = Vec::new();
        game.play(played.seat, &played.action, &mut |event| events.push(event)).expect("an offer is accepted");
        record.moves.push(played);
        check(&Step { before: &before, played, events: &events, after: &game, record: &record });
    }
    assert!(game.outcome().is_some());
}

/// Shows `check` every move of so many whole games. If it panics, the moves of the shrunken game are printed.
pub fn every_move(games: usize, check: &mut dyn FnMut(&Step)) {
    let check = RefCell::new(check);
    for number in 0..games {
        let strategy = steps((Choice::any(), Choice::any()), MOST_CHOICES);
        let result = runner(1, number as u64).run(&strategy, |choices| {
            play(table(number), &choices, *check.borrow_mut());
            Ok(())
        });
        if let Err(TestError::Fail(_, choices)) = &result {
            println!("{}", table(number).to_json());
            play(table(number), choices, &mut |step| {
                println!("{}", serde_json::to_string(&step.played).unwrap());
                check.borrow_mut()(step);
            });
        }
        result.unwrap();
    }
}
