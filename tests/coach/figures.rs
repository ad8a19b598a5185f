//! The figures of reasons and reviews, against the engine's own over whole games.

use container_bot::internals::features::coach::judgment::Judgment;
use container_bot::internals::features::coach::learn::course::{LEARNER, Lesson};
use container_bot::internals::features::coach::review::auctions::auctions;
use container_bot::internals::features::coach::review::money::flows;
use container_bot::internals::language::Words;
use container_bot::internals::screen::Screen;
use container_computer::reasons::compare;
use container_computer::{Effort, advise, advise_with};
use container_rules::{Event, Kind, Money, Move, STARTING_CASH, Seat};
use strum::VariantArray;

use super::samples::{languages, table_after};
use super::{lesson_game, names_a_bank, whole_games};
use crate::support::case;

#[test]
fn what_came_in_and_went_out_adds_up_to_each_players_cash() {
    let ends_in_debt = ["end-leftovers-and-loans", "end-settles-two-auctions", "default-rest-is-forgiven"].map(case);
    for record in whole_games().into_iter().chain(ends_in_debt) {
        let mut history = Vec::new();
        let game = record.replay(|_, event| history.push(event)).unwrap();
        for seat in game.board().seats().iter() {
            assert_eq!(STARTING_CASH + flows(&history, seat).values().sum::<Money>(), game.hand(seat).cash);
        }
    }
}

#[test]
fn an_auction_shows_what_its_cargo_finally_proved_worth() {
    let mut history: Vec<Event> = Vec::new();
    let end = lesson_game().replay(|_, event| history.push(event)).unwrap().public();
    let all = auctions(&history, &end);
    let ana = Seat::new(0);
    assert_eq!((all[0].round, all[0].price, &all[0].bids.0[..3]), (5, 6, &[0, 6, 4][..]));
    // Her two reds are $8 and complete her set, for $5 more. Two more yellows would have made that her discard.
    let reds = all.iter().find(|it| it.holder == ana && it.price == 9).unwrap();
    let yellows = all.iter().find(|it| it.round == 14 && it.deliverer == Seat::new(1)).unwrap();
    assert_eq!((reds.worth[ana], yellows.worth[ana]), (13, -16));
}

#[test]
fn every_kind_of_move_can_be_judged_in_whole_sentences_in_both_languages() {
    let mut seen = Vec::new();
    let rare = ["default-seizes-scoring-area-first", "bank-restock-then-deposit-order", "end-finish-by-agreement"];
    let bank = case("bank-cash-bid-outbid-won-loaded");
    for record in whole_games().into_iter().chain(rare.map(case)).chain([bank, lesson_game()]) {
        for (index, played) in record.moves.iter().enumerate() {
            if seen.contains(&played.action.kind()) && index % 11 > 0 {
                continue;
            }
            let table = table_after(&record, index);
            // A table would have gone on to restock by itself.
            let mut history = Vec::new();
            let mut game = record.start();
            record.moves[..index]
                .iter()
                .for_each(|it| game.apply(it.seat, &it.action, &mut |event| history.push(event)));
            let mut me = table.private(played.seat).unwrap();
            me.view = game.view(played.seat);
            me.table.history = &history;
            let advice = advise_with(me.view, me.table.history, Some(played.action), Effort::SCREENING);
            for lang in languages() {
                let words = Words::at(lang, table.info());
                // A loan can be taken with nothing to decide.
                let Some(judgment) = Judgment::new(&me, &words, &advice) else { continue };
                let mut screen = Screen::default();
                judgment.tell_played(&mut screen);
                assert!(
                    screen.facts.lines().all(|line| line.ends_with('.') || line.ends_with("**")),
                    "{}",
                    screen.facts
                );
                assert!(table.rules().has_bank() || !names_a_bank(&screen.facts), "{}", screen.facts);
                seen.push(played.action.kind());
            }
        }
    }
    assert_eq!(Vec::from_iter(Kind::VARIANTS.iter().filter(|kind| !seen.contains(kind))), Vec::<&Kind>::new());
}

#[test]
fn the_coach_never_questions_a_lessons_move_and_finds_little_fault_with_one_of_strategy() {
    // The default rules, and the classic edition with the sale.
    for (lesson, step) in [0, 3].into_iter().flat_map(|rules| Lesson::from_code(rules << 8).steps()) {
        let mut record = lesson.record("Ana").unwrap();
        let script = step.script();
        let loans = script.iter().take_while(|it| it.action == Move::TakeLoan).count().min(script.len() - 1);
        record.moves.extend(&script[..loans]);
        let mut history = Vec::new();
        let game = record.replay(|_, event| history.push(event)).unwrap();
        let advice = advise(game.view(LEARNER), &history, Some(script[loans].action));
        let (best, played) = advice.pair().unwrap();
        let comparison = compare(game.view(LEARNER), &history, best, played);
        assert!(!comparison.is_blunder, "{}: {best:?} beats {played:?}", step.id);
        if ["pricing", "building", "bidding", "steering", "reading", "borrowing", "timing"]
            .contains(&step.chapter.as_str())
        {
            assert!(comparison.loss < 4.0, "{}: {best:?} beats {played:?}", step.id);
        }
    }
}
