//! The board shows all that is public and nothing else.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, board};
use container_rules::*;

use crate::image::{Change, Image, assert_each_shows};
use crate::positions::{cases, crowded, end, mixed_names, steps, stock, whole_game};

const ANA: Seat = Seat::new(0);
const BO: Seat = Seat::new(1);
const CY: Seat = Seat::new(2);

fn draw(view: &PublicView) -> Picture {
    board(view, &["Ana", "Bo", "Cy", "Di", "Ed"].map(String::from), &[], Lang::default()).unwrap()
}

#[test]
fn the_last_position_of_every_case_is_a_png_within_the_limits() {
    for (record, lang) in cases().iter().zip(["en", "es"].map(Lang::named).into_iter().cycle()) {
        let (game, events) = steps(record).pop().unwrap_or((record.start(), Vec::new()));
        Image::checked(&board(&game.public(), &record.players, &events, lang).unwrap());
    }
}

#[test]
fn every_kind_of_event_and_of_wait_has_its_words_in_both_languages() {
    let mut kinds = HashSet::new();
    let mut waits = HashSet::new();
    for record in cases() {
        for (game, events) in steps(&record) {
            let new_kinds = events.iter().filter(|&event| kinds.insert(discriminant(event))).count();
            if waits.insert(game.board().waiting().map(|(wait, _)| wait)) || new_kinds > 0 {
                let [en, es] = ["en", "es"]
                    .map(Lang::named)
                    .map(|lang| board(&game.public(), &record.players, &events, lang).unwrap());
                assert!(en.png != es.png, "{events:?}");
                assert!(!es.alt.contains("picture-"), "{events:?}");
            }
        }
    }
    assert_eq!((kinds.len(), waits.len()), (32, 8));
}

#[test]
fn whole_games_are_drawn_within_the_limits_in_both_languages() {
    for record in (3..=5).map(whole_game) {
        for (turns, lang) in steps(&record).chunks(12).zip(["en", "es"].map(Lang::named).into_iter().cycle()) {
            let recent: Vec<Event> = turns.iter().flat_map(|(_, events)| events.clone()).collect();
            let picture = board(&turns.last().unwrap().0.public(), &record.players, &recent, lang).unwrap();
            Image::checked(&picture);
            assert!(!picture.alt.ends_with('…'), "{}", picture.alt);
        }
    }
}

#[test]
fn a_crowded_board_keeps_the_limits_and_its_alt_text_reaches_every_player() {
    let recent: Vec<Event> = steps(&whole_game(5)).into_iter().flat_map(|(_, events)| events).collect();
    for place in [Place::Ocean, Place::Island, Place::Bank, Place::Harbor(ANA), Place::Harbor(CY)] {
        for lang in ["en", "es"].map(Lang::named) {
            let picture = board(&crowded(place), &mixed_names(), &recent, lang).unwrap();
            Image::checked(&picture);
            assert!(picture.alt.contains("$999"), "{}", picture.alt);
            assert!(!picture.alt.ends_with('…'), "{}", picture.alt);
        }
    }
}

#[test]
fn no_ship_is_hidden_when_all_lie_in_one_place() {
    for place in [Place::Ocean, Place::Island, Place::Bank, Place::Harbor(ANA), Place::Harbor(CY)] {
        let view = crowded(place);
        let full = Image::checked(&draw(&view));
        let cargo_seen = |seat: Seat| {
            let mut emptied = view;
            emptied.board.players[seat].cargo = Pile::EMPTY;
            let emptied = Image::checked(&draw(&emptied));
            let differs = |&y: &usize| full.crop(0..full.width, y..y + 1) != emptied.crop(0..full.width, y..y + 1);
            let rows: Vec<usize> = (0..full.height).filter(differs).collect();
            rows.iter().map(|&y| full.gray_difference(&emptied, 0..full.width, y..y + 1)).sum::<usize>()
        };
        for seat in view.board.seats().iter() {
            assert!(cargo_seen(seat) > 900, "{place} {seat:?}");
        }
    }
}

#[test]
fn games_that_differ_only_in_secrets_give_the_same_picture() {
    let sealed = |game: &Game| matches!(game.board().phase, Phase::Bidding { missing, .. } if missing.len() == 3);
    let (game, _) = steps(&whole_game(5)).into_iter().find(|(game, _)| sealed(game)).unwrap();
    let hands = BySeat::from_fn(|seat| {
        let hand = game.hand(seat);
        let card = game.hand(game.board().after(seat)).card;
        Hand { cash: hand.cash + 13, card, sealed: hand.sealed.map(|bid| bid + 2), secret_loans: 1 }
    });
    let other = Game::imagine(*game.board(), hands);
    assert_ne!(game, other);
    assert!(draw(&game.public()) == draw(&other.public()));
}

#[test]
fn a_change_in_any_public_fact_changes_the_picture() {
    const RED: Pile = Pile::one(Color::Red);
    fn bidding(runoff: bool, missing: Seats) -> Phase {
        Phase::Bidding { runoff, bidders: Seats::first(4), missing }
    }
    fn verdict(view: &mut PublicView, losing_bid: Money) {
        view.board.phase = Phase::Verdict { top: Seats::only(BO), amount: 9 };
        view.board.bids = BySeat([losing_bid, 9, 0, 0, 0]);
    }
    fn call_bank(view: &mut PublicView, action: Move) {
        let mut game = whole_game(5).start();
        game.play(game.board().turn.seat, &action, &mut |_| {}).unwrap();
        view.board.bank = game.board().bank;
    }
    let changes: &[Change<PublicView>] = &[
        ("cash", |v| v.cash = Some(BySeat([20; 5]))),
        ("other cash", |v| v.cash = Some(BySeat([20, 20, 20, 20, 21]))),
        ("one loan", |v| v.board.players[BO].loans = 1),
        ("two loans", |v| v.board.players[BO].loans = 2),
        ("factory", |v| v.board.players[BO].factories += RED),
        ("warehouse", |v| v.board.players[BO].warehouses = 2),
        ("factory price", |v| v.board.players[BO].stock.factory = stock("blue@3")),
        ("factory color", |v| v.board.players[BO].stock.factory = stock("red@2")),
        ("harbor", |v| v.board.players[BO].stock.harbor = stock("red@2")),
        ("harbor price", |v| v.board.players[BO].stock.harbor = stock("red@6")),
        ("pledged in factory", |v| v.board.players[BO].away.factory = stock("red@2")),
        ("pledged in harbor", |v| v.board.players[BO].away.harbor = stock("red@2")),
        ("at island", |v| v.board.players[BO].ship = Place::Island),
        ("at Bank", |v| v.board.players[BO].ship = Place::Bank),
        ("at one harbor", |v| v.board.players[BO].ship = Place::Harbor(ANA)),
        ("at another", |v| v.board.players[BO].ship = Place::Harbor(CY)),
        ("cargo", |v| v.board.players[BO].cargo = RED),
        ("holding", |v| v.board.players[BO].holding = RED),
        ("island", |v| v.board.players[BO].island = RED),
        ("more on island", |v| v.board.players[BO].island = RED + RED),
        ("supply", |v| v.board.supply -= RED),
        ("closing", |v| v.board.closing = true),
        ("cash lot", |v| v.board.bank.cash[2] += 1),
        ("container lot", |v| v.board.bank.containers[2] += RED),
        ("Bank bid", |v| call_bank(v, Move::BidCash { lot: Lot::FIRST, amount: 3 })),
        ("higher Bank bid", |v| call_bank(v, Move::BidCash { lot: Lot::FIRST, amount: 4 })),
        ("other lot", |v| call_bank(v, Move::BidCash { lot: Lot::ALL[1], amount: 4 })),
        ("active seat", |v| v.board.turn.seat = BO),
        ("round", |v| v.board.turn.number += 5),
        ("one action", |v| v.board.turn.actions = 1),
        ("no action", |v| v.board.turn.actions = 0),
        ("produced", |v| v.board.turn.produced = true),
        ("sold", |v| v.board.turn.sold = true),
        ("called Bank", |v| v.board.turn.called_bank = true),
        ("docked", |v| (v.board.turn.docked, v.board.players.0[4].ship) = (true, Place::Bank)),
        ("no longer docked", |v| v.board.players.0[4].ship = Place::Bank),
        ("bidding", |v| v.board.phase = bidding(false, Seats::first(4))),
        ("one has bid", |v| v.board.phase = bidding(false, Seats::first(3))),
        ("runoff", |v| v.board.phase = bidding(true, Seats::first(4))),
        ("verdict", |v| verdict(v, 1)),
        ("losing bid", |v| verdict(v, 2)),
        ("seize", |v| v.board.phase = Phase::Seize(Debt::of(1))),
        ("seize two", |v| v.board.phase = Phase::Seize(Debt::of(2))),
        ("deposit", |v| v.board.phase = Phase::Deposit { seat: BO }),
        ("restock", |v| v.board.phase = Phase::Restock { seat: BO }),
    ];
    assert_each_shows(&whole_game(5).start().public(), changes, draw);
}

#[test]
fn a_finished_board_shows_each_card_each_part_of_a_score_and_the_winners() {
    let end = end(&whole_game(3));
    let changes: [fn(&mut Outcome); 10] = [
        |_| {},
        |outcome| outcome.winners = outcome.winners.with(ANA),
        |outcome| outcome.cards[ANA] = outcome.cards[BO],
        |outcome| outcome.scores[BO].cash += 1,
        |outcome| outcome.scores[BO].island += 1,
        |outcome| outcome.scores[BO].leftovers += 1,
        |outcome| outcome.scores[BO].loans -= 11,
        |outcome| outcome.scores[BO].total += 1,
        |outcome| outcome.scores[BO].full_set ^= true,
        |outcome| outcome.scores[BO].discarded = None,
    ];
    let mut seen = HashMap::new();
    for (index, change) in changes.iter().enumerate() {
        let mut view = end;
        change(view.outcome.as_mut().unwrap());
        assert_eq!(seen.insert(draw(&view).png, index), None, "change {index} looks the same");
    }
}

#[test]
fn a_win_on_the_tie_break_says_so() {
    let ending = |players| draw(&end(&whole_game(players))).alt;
    assert!(ending(4).contains("First place: Ana. Game over: wins with $43, by more containers in the factory."));
    assert!(ending(3).contains("First place: Cy. Game over: wins with $77."));
}

#[test]
fn a_recent_move_is_marked_on_the_map_and_told_in_the_footer() {
    let record = whole_game(3);
    let view = record.start().public();
    let recent = [Event::BuiltWarehouse { seat: BO, cost: 4 }];
    let [plain, marked] = [&[][..], &recent]
        .map(|recent| Image::checked(&board(&view, &record.players, recent, Lang::default()).unwrap()));
    let footer = plain.height - 60;
    assert!(plain.gray_difference(&marked, 0..500, 292..422) > 30);
    assert!(plain.gray_difference(&marked, 0..plain.width, footer..plain.height) > 500);
}

#[test]
fn any_two_colors_of_cargo_differ_in_grayscale() {
    let images = Color::ALL.map(|color| {
        let mut view = whole_game(3).start().public();
        view.board.players[ANA].cargo = Pile::one(color);
        Image::checked(&draw(&view))
    });
    for (index, first) in images.iter().enumerate() {
        for second in &images[..index] {
            assert!(first.gray_difference(second, 650..800, 182..302) > 50, "{:?}", Color::ALL[index]);
        }
    }
}

#[test]
fn alt_text_tells_the_position_in_the_language_asked_for() {
    let record = whole_game(3);
    let alt = |lang| board(&record.start().public(), &record.players, &[], lang).unwrap().alt;
    for part in ["round 1. Waiting for Cy", "2 Bo: cash $20; factory 1 blue $2", "Bank lots: $1, $2, $3", "12 yellow"] {
        assert!(alt(Lang::default()).contains(part), "{part}");
    }
    for part in ["ronda 1. Se espera a Cy", "2 Bo: dinero $20; fábrica 1 azul $2", "12 amarillos"] {
        assert!(alt(Lang::named("es")).contains(part), "{part}");
    }
}

#[test]
fn threads_that_draw_at_once_get_the_same_bytes() {
    let draw = || board(&crowded(Place::Bank), &mixed_names(), &[], Lang::named("es")).unwrap();
    let pictures = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(draw)).map(|thread| thread.join().unwrap()));
    let later = draw();
    assert!(pictures.iter().all(|picture| *picture == later));
}
