//! The one verdict on a position, its reasons, and puzzles.

use container_computer::ledger::Line;
use container_computer::puzzle::Puzzle;
use container_computer::reasons::compare;
use container_computer::{Level, advise, goods, judge_move, options};
use container_rules::*;
use container_trainer::players::Seated;
use container_trainer::table::Table;

use crate::{NORMAL, short_game};

/// One in `every` of the decisions of a club players' game.
fn positions(seed: u64, every: usize, mut visit: impl FnMut(&Table, Seat, Move)) {
    short_game(seed).finish(|table, seat| {
        let before = table.clone();
        Seated::AnyMember.step(table, seat, seed);
        let first = table.record.moves[before.record.moves.len()].action;
        if before.record.moves.len() % every == every - 1 && !before.game.board().turn_is_spent() {
            visit(&before, seat, first);
        }
    });
}

#[test]
fn a_finished_games_ledgers_add_up_to_its_scores() {
    for seed in 0..12 {
        let mut table = short_game(seed);
        let results = table.finish(|table, seat| [Seated::Random, NORMAL][seat.index() % 2].step(table, seat, seed));
        let outcome = table.game.outcome().unwrap();
        for seat in table.game.board().seats().iter() {
            assert_eq!(results[seat].score(), outcome.scores[seat].total as f32, "seed {seed}");
            assert_eq!(results[seat].ledger[Line::Island], outcome.scores[seat].island as f32);
        }
    }
}

#[test]
fn asking_about_a_move_changes_no_option_and_a_hinted_move_is_never_a_mistake() {
    let mut checked = 0;
    positions(1, 23, |table, seat, played| {
        let view = table.game.view(seat);
        let hint = advise(view, &table.history, None);
        assert_eq!(advise(view, &table.history, Some(played)).options, hint.options);
        let sizes =
            Vec::from_iter(hint.options.iter().map(|it| compare(view, &table.history, &hint.options[0], it).size()));
        assert!(sizes.is_sorted(), "{sizes:?}");

        let best = hint.options[0];
        let mut after_loans = table.clone();
        (0..best.loans).for_each(|_| after_loans.play(seat, Move::TakeLoan));
        let judged = judge_move(after_loans.game.view(seat), &after_loans.history, 0, best.action);
        assert_eq!(judged.map_or(0.0, |decision| decision.size()), 0.0, "{best:?}");
        checked += 1;
    });
    assert!(checked >= 4, "{checked}");
}

#[test]
fn a_loan_changes_the_advice_only_in_the_loans_still_to_take() {
    let mut checked = 0;
    positions(4, 31, |table, seat, _| {
        let mut borrowed = table.clone();
        if table.game.view(seat).check(&Move::TakeLoan).is_ok() {
            borrowed.play(seat, Move::TakeLoan);
            let figures = |table: &Table| {
                let best = advise(table.game.view(seat), &table.history, None).options[0];
                (best.action, best.margin)
            };
            assert_eq!(figures(&borrowed), figures(table));
            checked += 1;
        }
    });
    assert!(checked >= 2, "{checked}");
}

#[test]
fn to_produce_in_the_first_turn_is_never_called_a_mistake_of_any_size_worth_a_question() {
    for seed in 0..12 {
        let table = short_game(seed);
        let view = table.game.view(table.game.board().turn.seat);
        let make = goods::producible(view.board).unwrap();
        let produce = Move::Produce { make, prices: view.player().stock.factory + Stock::priced(make, |_| 2) };
        let advice = advise(view, &[], Some(produce));
        let (best, played) = advice.pair().unwrap();
        assert!(best.margin - played.margin < 5.0, "seed {seed}: {best:?} beside {played:?}");
    }
}

#[test]
fn a_bids_chance_of_taking_the_cargo_rises_with_it_and_each_rivals_odds_add_up() {
    let mut checked = 0;
    positions(1, 3, |table, seat, _| {
        if checked == 3 || !matches!(table.game.board().phase, Phase::Bidding { runoff: false, .. }) {
            return;
        }
        let view = table.game.view(seat);
        let mut bids = options(Level::Normal, view, &table.history, 0);
        assert_eq!(bids[0].error, 0.0);
        bids.sort_by_key(|option| view.cost(&option.action));
        let takes = Vec::from_iter(bids.iter().map(|option| option.takes.unwrap()));
        assert!(takes.first() < takes.last(), "{takes:?}");
        let advice = advise(view, &table.history, None);
        assert_eq!(advice.bidders.len(), usize::from(view.board.size) - 2);
        for rival in view.board.rivals(seat).iter() {
            assert!((advice.cards[rival].iter().sum::<f32>() - 1.0).abs() < 1e-4);
            assert_eq!(advice.cards[rival][view.hand.card.0 as usize], 0.0);
        }
        checked += 1;
    });
    assert_eq!(checked, 3);
}

#[test]
fn a_puzzle_follows_from_its_seed_and_has_one_kind_of_move_that_is_clearly_best_for_a_reason() {
    let (puzzle, _) = Puzzle::find(1, 0).unwrap();
    assert_eq!(Puzzle::find(1, 0).unwrap().0, puzzle);
    let (record, seat) = puzzle.position().unwrap();
    let mut history = Vec::new();
    let game = record.replay(|_, event| history.push(event)).unwrap();
    let advice = advise(game.view(seat), &history, None);
    let (best, others) = advice.options.split_first().unwrap();
    assert!(!others.is_empty());
    for other in others {
        assert_ne!(best.action, other.action);
        assert!(compare(game.view(seat), &history, best, other).is_worse(), "{other:?}");
    }
    assert_eq!(Puzzle { moves: 4000, ..puzzle }.position(), None);
}
