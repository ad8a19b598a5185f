//! A computer's move follows from its view, the public history and the seed.

use container_computer::{Advice, Effort, Level, advise_with, choose, review_with};
use container_rules::*;
use container_trainer::players::Seated;

use crate::{EASY, NORMAL, short_game};

const GLANCE: Effort = Effort { search: 0, worlds: 2, luck: 0 };

/// The move of each level that does not search, and every figure of a search. A leak that is too small to change a move still changes a figure.
fn thoughts(game: &Game, seat: Seat, history: &[Event]) -> ([Move; 2], Advice) {
    let view = game.view(seat);
    let moves = [Level::Easy, Level::Normal].map(|level| choose(level, view, history, 7));
    (moves, advise_with(view, history, None, GLANCE))
}

/// The same moves, after a deal in which every rival of seat 0 has another card.
fn with_other_cards(record: &Record) -> Record {
    let mut deal = record.deal().clone();
    deal.cards[1..].rotate_left(1);
    Record::new(record.players.clone(), record.start().board().rules, deal, record.moves.clone()).unwrap()
}

#[test]
fn deduced_cash_is_the_true_cash() {
    for seed in 0..12 {
        short_game(seed).play_until(30, |table, seat| {
            [Seated::Random, EASY, Seated::Random, NORMAL, Seated::Random][seat.index()].step(table, seat, seed);
            for seat in table.game.board().seats().iter() {
                let Hand { cash, secret_loans, .. } = *table.game.hand(seat);
                assert_eq!(table.analysis.memory.accounts.cash[seat], cash - LOAN * Money::from(secret_loans));
            }
        });
    }
}

#[test]
fn the_rivals_cards_change_no_move_and_no_estimate() {
    let mut checked = 0;
    short_game(4).finish(|table, seat| {
        if seat.index() == 0 && table.record.moves.len() % 7 == 0 {
            let mut history = Vec::new();
            let other = with_other_cards(&table.record).replay(|_, event| history.push(event)).unwrap();
            assert_eq!(thoughts(&other, seat, &history), thoughts(&table.game, seat, &table.history));
            checked += 1;
        }
        NORMAL.step(table, seat, 4);
    });
    assert!(checked >= 5, "{checked}");
}

#[test]
fn neither_a_sealed_bid_nor_a_secret_loan_nor_the_fact_of_one_changes_an_estimate() {
    let mut checked = 0;
    short_game(4).finish(|table, seat| {
        if let Phase::Bidding { missing, .. } = table.game.board().phase
            && let Some(rival) = missing.without(seat).iter().next()
            && checked < 12
        {
            let before = thoughts(&table.game, seat, &table.history);
            let mut game = table.game;
            let mut history = table.history.clone();
            let all = game.hand(rival).cash - game.board().bids[rival];
            // The loan is refused if the rival already has two.
            for action in [Move::Bid { amount: 0 }, Move::Bid { amount: all }, Move::TakeLoan] {
                if game.play(rival, &action, &mut |event| history.push(event)).is_ok() {
                    assert_eq!(thoughts(&game, seat, &history), before, "after {action:?}");
                    checked += 1;
                }
            }
        }
        NORMAL.step(table, seat, 4);
    });
    assert!(checked >= 12, "{checked}");
}

#[test]
fn the_rivals_cards_change_none_of_a_seats_judgments_in_a_review() {
    let mut table = short_game(0);
    table.play_until(7, |table, seat| NORMAL.step(table, seat, 0));
    let [(own, rivals), (own_again, other_rivals)] = [&table.record, &with_other_cards(&table.record)].map(|record| {
        review_with(record, Effort::SCREENING)
            .unwrap()
            .decisions
            .into_iter()
            .partition::<Vec<_>, _>(|it| it.seat.index() == 0)
    });
    assert!(own.len() >= 10);
    assert_eq!(own, own_again);
    assert_ne!(rivals, other_rivals, "a seat's own card does count");
}

#[test]
fn a_games_moves_point_to_the_players_cards() {
    let viewer = Seat::new(0);
    let mut odds = Vec::new();
    for seed in 0..8 {
        let mut table = short_game(seed);
        table.finish(|table, seat| [NORMAL, EASY, NORMAL, EASY, NORMAL][seat.index()].step(table, seat, seed));
        let game = &table.game;
        let card = |seat| table.game.hand(seat).card;
        let read = table.analysis.cards.odds(viewer, card(viewer));
        odds.extend(game.board().rivals(viewer).iter().map(|rival| read[rival][card(rival).0 as usize]));
    }
    let mean = odds.iter().sum::<f32>() / odds.len() as f32;
    assert!(mean > 0.4, "{mean} against 0.25 for a guess");
}
