//! A player's private picture shows what they have and can buy, and no secret but their card.

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, turn};
use container_rules::*;

use crate::image::{Change, Image, assert_each_shows, languages};
use crate::positions::{classic_game, crowded, mixed_names, plain_names, steps, stock, whole_game};

const ME: Seat = Seat::new(0);
const BO: Seat = Seat::new(1);
const ED: Seat = Seat::new(4);
const RED: Pile = Pile::one(Color::Red);

fn draw((board, hand): &(Board, Hand)) -> Picture {
    turn(SeatView { board, seat: ME, hand }, &plain_names(), Lang::default()).unwrap()
}

fn opening() -> (Board, Hand) {
    (*whole_game(5).start().board(), Hand { card: Card(Color::White), ..Hand::default() })
}

#[test]
fn a_turn_is_small_and_shorter_with_fewer_players() {
    for (players, height) in [(3, 384), (4, 432), (5, 480)] {
        for record in [whole_game(players), classic_game(players)] {
            for ((game, _), lang) in steps(&record).iter().step_by(29).zip(languages().into_iter().cycle()) {
                let picture = turn(game.view(game.board().turn.seat), &record.players, lang).unwrap();
                let image = Image::checked(&picture);
                assert_eq!((image.width, image.height), (800, height));
                assert!(picture.png.len() < 50_000, "{}", picture.alt);
                assert!(picture.alt.ends_with('.'), "{}", picture.alt);
            }
        }
    }
}

#[test]
fn a_change_in_any_fact_changes_a_turn() {
    let changes: &[Change<(Board, Hand)>] = &[
        ("card", |(_, hand)| hand.card = Card(Color::Red)),
        ("another factory", |(b, _)| b.players[ME].factories += Pile::one(Color::Blue)),
        ("what the factory makes", |(b, _)| b.players[ME].factories = Pile::one(Color::Blue)),
        ("warehouse", |(b, _)| b.players[ME].warehouses = 2),
        ("factory price", |(b, _)| b.players[ME].stock.factory = stock("red@3")),
        ("factory color", |(b, _)| b.players[ME].stock.factory = stock("blue@2")),
        ("harbor", |(b, _)| b.players[ME].stock.harbor = stock("red@2")),
        ("harbor price", |(b, _)| b.players[ME].stock.harbor = stock("red@6")),
        ("factory's in a Bank bid", |(b, _)| b.players[ME].away.factory = stock("red@2")),
        ("harbor's in a Bank bid", |(b, _)| b.players[ME].away.harbor = stock("red@2")),
        ("at the island", |(b, _)| b.players[ME].ship = Place::Island),
        ("at the Bank", |(b, _)| b.players[ME].ship = Place::Bank),
        ("in one harbor", |(b, _)| b.players[ME].ship = Place::Harbor(BO)),
        ("in another", |(b, _)| b.players[ME].ship = Place::Harbor(ED)),
        ("cargo", |(b, _)| b.players[ME].cargo = RED),
        ("more cargo", |(b, _)| b.players[ME].cargo = RED + RED),
        ("holding", |(b, _)| b.players[ME].holding = RED),
        ("much holding", |(b, _)| b.players[ME].holding = Pile::of_each(10)),
        ("more holding", |(b, _)| b.players[ME].holding = Pile::of_each(10) + Pile::one(Color::Green)),
        ("island", |(b, _)| b.players[ME].island = RED),
        ("more on the island", |(b, _)| b.players[ME].island = RED + RED),
        ("a tie for the discard", |(b, _)| b.players[ME].island = Pile::of_each(1)),
        ("the other color discarded", |(b, _)| {
            b.players[ME].island = Pile::of_each(1);
            b.rules.options.tie_discard = TieDiscard::Protect;
        }),
        ("a rival's factory price", |(b, _)| b.players[BO].stock.factory = stock("blue@3")),
        ("a rival's factory color", |(b, _)| b.players[BO].stock.factory = stock("red@2")),
        ("a rival's harbor", |(b, _)| b.players[BO].stock.harbor = stock("red@2")),
        ("a rival's harbor price", |(b, _)| b.players[BO].stock.harbor = stock("red@3")),
        ("another rival's harbor", |(b, _)| b.players[ED].stock.harbor = stock("red@2")),
    ];
    assert_each_shows(&opening(), changes, draw);
}

#[test]
fn a_turn_shows_no_cash_and_no_rivals_secret() {
    let sealed = |game: &Game| matches!(game.board().phase, Phase::Bidding { missing, .. } if missing.len() == 3);
    let (game, _) = steps(&whole_game(5)).into_iter().find(|(game, _)| sealed(game)).unwrap();
    for me in game.board().seats().iter() {
        let hands = BySeat::from_fn(|seat| {
            let hand = game.hand(seat);
            let card = game.hand(if seat == me { me } else { game.board().after(seat) }).card;
            Hand { cash: hand.cash + 13, card, sealed: hand.sealed.map(|bid| bid + 2), secret_loans: 1 }
        });
        let games = [game, Game::imagine(*game.board(), hands)];
        let [real, imagined] = games.map(|game| turn(game.view(me), &plain_names(), Lang::default()).unwrap());
        assert!(real == imagined, "{me:?}");
    }
}

#[test]
fn the_harbor_where_the_ship_lies_is_marked_in_grayscale() {
    let mut docked = opening();
    docked.0.players[ME].ship = Place::Harbor(BO);
    let [at_sea, docked] = [opening(), docked].map(|position| Image::checked(&draw(&position)));
    assert!(at_sea.gray_difference(&docked, 400..800, 288..336) > 1000);
    assert_eq!(at_sea.gray_difference(&docked, 0..800, 336..480), 0);
}

#[test]
fn a_crowded_turn_hides_no_container_and_its_alt_text_reaches_every_rival() {
    let board = crowded(Place::Harbor(BO)).board;
    let hand = Hand::default();
    let draw = |board: &Board, lang| turn(SeatView { board, seat: ED, hand: &hand }, &mixed_names(), lang).unwrap();
    for lang in languages() {
        let alt = draw(&board, lang).alt;
        assert!(alt.contains("4 محمد"), "{alt}");
        assert!(alt.ends_with('.'), "{alt}");
    }
    let full = Image::checked(&draw(&board, Lang::default()));
    for (seat, district) in [BO, ED].into_iter().flat_map(|seat| District::BOTH.map(|district| (seat, district))) {
        let mut fewer = board;
        let stock = &mut fewer.players[seat].stock[district];
        *stock = *stock - Stock::one(stock.iter().max_by_key(|container| container.price).unwrap());
        let fewer = Image::checked(&draw(&fewer, Lang::default()));
        assert!(full.gray_difference(&fewer, 0..800, 0..480) > 300, "{seat:?} {district:?}");
    }
}

#[test]
fn a_turns_alt_text_gives_prices_values_and_the_discard() {
    let (mut board, hand) = opening();
    board.players[ME].island = Pile::of_each(1) + RED;
    board.players[ME].ship = Place::Harbor(BO);
    board.players[BO].stock.harbor = stock("green@5");
    let [en, es] = languages()
        .map(|lang| turn(SeatView { board: &board, seat: ME, hand: &hand }, &plain_names(), lang).unwrap().alt);
    for part in [
        "can make red; factory 1 red $2 (room for 1)",
        "ship in harbor 2",
        "worth $28: 1 yellow at $10, 1 white at $10, 1 green at $6, 2 red at $4 discarded, 1 blue at $2",
        "2 Bo sells: factory 1 blue $2; harbor 1 green $5.",
    ] {
        assert!(en.contains(part), "{en}");
    }
    assert!(es.contains("2 rojos a $4 descartados"), "{es}");
    assert!(es.contains("2 Bo vende: fábrica 1 azul $2"), "{es}");
}
