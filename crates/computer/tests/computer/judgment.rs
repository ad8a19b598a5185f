//! Rankings and reviews.

use container_computer::reasons::compare;
use container_computer::{Effort, Level, advise, advise_with, choose, options, review_with};
use container_rules::*;
use container_trainer::blunders::Blunder;
use container_trainer::players::Seated;
use container_trainer::quirks::Quirk;
use strum::VariantArray;

use crate::{EASY, NORMAL, short_game};

#[test]
fn a_ranking_has_any_legal_move_that_it_is_asked_about_and_only_legal_ones() {
    for seed in 0..4 {
        short_game(seed).play_until(12, |table, seat| {
            let before = table.clone();
            Seated::Random.step(table, seat, seed);
            if !table.record.moves.len().is_multiple_of(17) {
                return;
            }
            let played = table.record.moves.last().unwrap().action;
            let illegal = Move::Bid { amount: 999 };
            let ask = |action| advise_with(before.game.view(seat), &before.history, Some(action), Effort::SCREENING);
            assert_eq!(ask(illegal).played, None);
            let advice = ask(played);
            assert_eq!(advice.played.map(|option| option.action), Some(played));
            for option in advice.options.into_iter().chain(advice.played) {
                let mut game = before.game;
                for action in std::iter::repeat_n(Move::TakeLoan, option.loans.into()).chain([option.action]) {
                    assert_eq!(game.play(seat, &action, &mut |_| {}), Ok(()), "{option:?}");
                }
                assert!((0.0..=1.0).contains(&option.win), "{option:?}");
                assert!(option.margin.is_finite(), "{option:?}");
            }
        });
    }
}

#[test]
fn the_first_option_of_a_search_is_the_move_that_it_makes() {
    let table = short_game(0);
    let view = table.game.view(table.game.board().turn.seat);
    let options = options(Level::Hard, view, &[], 7);
    assert!(options.len() > 1);
    assert_eq!(options[0].plan().next_move(), choose(Level::Hard, view, &[], 7));
}

#[test]
fn each_kind_of_gross_blunder_is_noticed_and_given_its_cause() {
    for &blunder in Blunder::VARIANTS {
        let first_chance = |seed| {
            let mut found = None;
            short_game(seed).finish(|table, seat| {
                let affordable = blunder.at(table, seat).filter(|action| table.game.view(seat).check(action).is_ok());
                found = found.take().or_else(|| affordable.map(|action| (table.clone(), seat, action)));
                let player = if blunder == Blunder::CheapSale { Seated::Quirk(Quirk::BidsOne) } else { EASY };
                player.step(table, seat, seed);
            });
            found
        };
        let (table, seat, action) =
            (0..300).find_map(first_chance).unwrap_or_else(|| panic!("no chance for {blunder:?}"));
        let view = table.game.view(seat);
        let advice = advise(view, &table.history, Some(action));
        let (best, chosen) = advice.pair().unwrap();
        let comparison = compare(view, &table.history, best, chosen);
        assert!(comparison.is_blunder, "{blunder:?}: {chosen:?} beside {best:?}");
        assert_eq!(comparison.habit, Some(blunder.cause()), "{comparison:?}");
    }
}

#[test]
fn a_longer_record_of_a_game_gets_the_same_judgments_and_chances_for_each_turn() {
    let mut table = short_game(3);
    let [early, later] = [2, 4].map(|round| {
        table.play_until(round, |table, seat| NORMAL.step(table, seat, 3));
        review_with(&table.record, Effort::SCREENING).unwrap()
    });
    assert!(!early.decisions.is_empty());
    assert!(later.decisions.starts_with(&early.decisions));
    assert!(later.chances.starts_with(&early.chances));
    assert_eq!(later.chances.len() as u32, table.game.board().turn.number);
    assert!(later.chances.iter().all(|turn| (turn.win.iter().sum::<f32>() - 1.0).abs() < 1e-4));
}
