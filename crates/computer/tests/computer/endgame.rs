//! Who ends the game, and when.

use container_computer::{Level, advise, pace};
use container_rules::*;
use container_trainer::players::Seated;
use container_trainer::quirks::Quirk;
use container_trainer::table::Table;

use crate::{EASY, short_game};

/// Whether the level ends the game in its turn, in eight positions where it could, with a lead that `suits`.
fn endings(level: Level, suits: impl Fn(f32) -> bool) -> Vec<bool> {
    let mut endings = Vec::new();
    for seed in 0..60 {
        short_game(seed).finish(|table, seat| {
            if endings.len() < 8 && can_end(table, seat) && suits(table.evaluation(seat).standings[seat].lead_now) {
                endings.push(after_the_turn(table, Seated::Computer(level, 1.0), seed).game.board().end_triggered());
            }
            EASY.step(table, seat, seed);
        });
        if endings.len() == 8 {
            break;
        }
    }
    endings
}

fn can_end(table: &Table, seat: Seat) -> bool {
    let ends = |action: Move| matches!(action, Move::Produce { make, .. } if table.game.board().would_end(make));
    table.game.view(seat).offers(Kind::Produce).into_iter().any(ends)
}

fn after_the_turn<'a>(table: &Table<'a>, player: Seated, seed: u64) -> Table<'a> {
    let turn = table.game.board().turn;
    let mut trial = table.clone();
    while let Some(mover) = trial.next().filter(|_| trial.game.board().turn.number == turn.number) {
        if mover == turn.seat { player } else { EASY }.step(&mut trial, mover, seed);
    }
    trial
}

#[test]
fn every_level_above_easy_ends_a_game_that_it_has_won_and_never_one_that_it_has_lost() {
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        assert_eq!(endings(level, |lead| lead > 25.0), [true; 8], "{level:?}");
        assert_eq!(endings(level, |lead| lead < -30.0), [false; 8], "{level:?}");
    }
}

#[test]
fn a_sure_win_is_found_even_where_it_takes_a_new_factory_and_a_hint_names_it_first() {
    let mut found = 0;
    for seed in 0..600 {
        if found == 3 {
            break;
        }
        short_game(seed).finish(|table, seat| {
            let view = table.game.view(seat);
            let known = table.analysis.knowledge(&table.odds[seat]);
            let winning = container_computer::endgame::winning_move(view, &known, false);
            if let Some(plan) = winning.filter(|plan| found < 3 && plan.action.kind() == Kind::BuildFactory) {
                assert_eq!(advise(view, &table.history, None).options[0].plan(), plan);
                let end = after_the_turn(table, Seated::Computer(Level::Normal, 1.0), seed);
                assert_eq!(end.game.outcome().map(|outcome| outcome.winners), Some(Seats::only(seat)));
                found += 1;
            }
            EASY.step(table, seat, seed);
        });
    }
    assert_eq!(found, 3);
}

#[test]
fn a_game_is_called_dead_after_eight_rounds_without_production_and_not_before() {
    let mut table = short_game(0);
    for (round, dead) in [(7, None), (8, Some(8))] {
        while table.game.board().round() <= round {
            let seat = table.next().unwrap();
            table.play(seat, Move::EndTurn);
        }
        assert_eq!(pace::dead_rounds(table.game.board(), &table.history), dead);
    }
    table.play_until(9, |table, seat| Seated::Quirk(Quirk::Rushes).step(table, seat, 0));
    table.play_until(11, |table, seat| EASY.step(table, seat, 0));
    assert_eq!(pace::dead_rounds(table.game.board(), &table.history), None);
}
