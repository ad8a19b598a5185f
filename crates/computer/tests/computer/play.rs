//! Legality, the end of the game, and strength.

use std::collections::HashSet;

use container_computer::model::Model;
use container_computer::pace::{self, Stall};
use container_computer::{Level, choose};
use container_rules::*;
use container_trainer::club::Club;
use container_trainer::players::{Seated, duel, idle_loans};
use container_trainer::quirks::Quirk;
use container_trainer::table::Table;
use strum::VariantArray;

use crate::{EASY, HARD, NORMAL, setting, short_game};

/// Of `one` over the best of the others, in short games of every size and ruleset.
fn mean_margin(one: Seated, others: Seated, games: u64) -> f32 {
    (0..games).map(|seed| duel(one, others, setting(seed, Length::Short), seed).1.margin).sum::<f32>() / games as f32
}

#[test]
fn computer_games_end_by_the_supply_at_every_size_and_length() {
    for seed in 0..36 {
        let (size, options) = setting(seed, Length::VARIANTS[seed as usize / 12]);
        let mixed = [NORMAL, NORMAL, EASY, NORMAL, NORMAL];
        for players in [[EASY; 5], mixed].iter().take(if seed % 5 == 0 { 2 } else { 1 }) {
            let mut table = Table::new(Model::shipped(), size, options, seed);
            table.finish(|table, seat| players[seat.index()].step(table, seat, seed));
            assert!(table.game.board().end_triggered(), "seed {seed}");
        }
    }
}

#[test]
fn any_level_can_take_over_a_seat_at_any_moment() {
    let mut waits = HashSet::new();
    for seed in 0..12 {
        short_game(seed).play_until(25, |table, seat| {
            let view = table.game.view(seat);
            let step = table.record.moves.len() as u64;
            let fresh = waits.insert((view.board.waiting().unwrap().0, view.board.rules.has_bank()));
            for (level, every) in Level::ALL.into_iter().zip([1, 5, 151, 199]) {
                if fresh || step.is_multiple_of(every) {
                    let action = table.plan(level, seat, step, 0.0).next_move();
                    assert_eq!(view.check(&action), Ok(()), "{level:?}: {action:?} in {:?}", table.game);
                    assert_ne!(action, Move::Finish);
                }
            }
            Seated::Random.step(table, seat, seed);
        });
    }
    assert_eq!(waits.iter().map(|&(wait, _)| wait).collect::<HashSet<_>>().len(), 7, "every decision: {waits:?}");
}

#[test]
fn a_computer_that_reads_the_history_anew_makes_the_same_move() {
    short_game(4).finish(|table, seat| {
        let step = table.record.moves.len() as u64;
        if step.is_multiple_of(9) {
            let anew = choose(Level::Normal, table.game.view(seat), &table.history, step);
            assert_eq!(anew, table.plan(Level::Normal, seat, step, 1.0).next_move());
        }
        NORMAL.step(table, seat, 4);
    });
}

#[test]
fn normal_uses_every_part_of_the_game_in_more_than_one_style_and_never_defaults() {
    let mut kinds = HashSet::new();
    let mut buildings = HashSet::new();
    let mut discards = Vec::new();
    for seed in 0..12 {
        let mut table = short_game(seed);
        table.finish(|table, seat| NORMAL.step(table, seat, seed));
        assert!(!table.history.iter().any(|event| matches!(event, Event::Defaulted { .. })), "seed {seed}");
        assert_eq!(idle_loans(&table.history), 0);
        kinds.extend(table.record.moves.iter().map(|played| played.action.kind()));
        for seat in table.game.board().seats().iter() {
            let view = table.game.view(seat);
            buildings.insert((view.player().factories.len(), view.player().warehouses));
            discards.extend(view.score().discarded.map(|color| view.hand.card.value(color, false)));
        }
    }
    let (among_misers, _) = duel(NORMAL, Seated::Quirk(Quirk::BidsZero), setting(0, Length::Short), 0);
    kinds.extend(among_misers.record.moves.iter().filter(|it| it.seat.index() == 0).map(|it| it.action.kind()));
    // A seizure takes a default, and only people finish by agreement.
    let unused = Kind::VARIANTS.iter().copied().filter(|kind| !kinds.contains(kind));
    assert_eq!(unused.collect::<HashSet<_>>(), [Kind::Seize, Kind::Finish].into());
    assert!(buildings.len() >= 4, "{buildings:?}");
    // A discard left to chance would be worth $5.40 a container.
    assert!(discards.iter().sum::<Money>() < 5 * discards.len() as Money);
}

#[test]
fn normal_finishes_ahead_of_a_table_of_easy() {
    let margin = mean_margin(NORMAL, EASY, 24);
    assert!(margin > 0.0, "{margin}");
}

#[test]
fn hard_does_better_than_normal_in_the_same_seats() {
    let [hard, normal] = [HARD, NORMAL].map(|one| mean_margin(one, NORMAL, 36));
    assert!(hard > normal + 3.0, "{hard} against {normal}");
}

#[test]
fn hard_plays_a_whole_game_and_uses_each_loan_that_it_takes() {
    let (table, _) = duel(HARD, NORMAL, setting(3, Length::Short), 3);
    assert!(table.game.board().end_triggered());
    assert_eq!(idle_loans(&table.history), 0);
}

#[test]
fn no_quirk_or_script_runs_away_from_normal_and_on_the_whole_they_lose() {
    let scripts =
        [Club::of(Club::BUILDER), Club::of(Club::MERCHANT), Club::of(Club::SHIPPER), Club::HERMIT].map(Seated::Club);
    let mut margins = Vec::new();
    for odd in Quirk::VARIANTS.iter().map(|&quirk| Seated::Quirk(quirk)).chain(scripts).chain([Seated::Random]) {
        let margin = mean_margin(odd, NORMAL, 12);
        assert!(margin < 10.0, "{odd:?} leads by {margin}");
        margins.push(margin);
    }
    // An equal trails the best of its rivals by about $8.
    assert!(margins.iter().sum::<f32>() < -12.0 * margins.len() as f32, "{margins:?}");
}

#[test]
fn two_computers_bring_the_game_to_its_end_however_oddly_the_others_play() {
    for (seed, &quirk) in (0..).zip(Quirk::VARIANTS) {
        let mut table = short_game(seed);
        let odd = Seated::Quirk(quirk);
        table.finish(|table, seat| [NORMAL, NORMAL, odd, odd, odd][seat.index()].step(table, seat, seed));
        assert!(table.game.board().end_triggered(), "{quirk:?}");
    }
}

#[test]
fn only_an_idle_table_is_worth_dear_goods_and_a_merely_long_game_is_not() {
    let mut bought_dear = [0; 2];
    for seed in 0..6 {
        short_game(seed).finish(|table, seat| {
            let view = table.game.view(seat);
            for (count, stall) in bought_dear.iter_mut().zip([Stall::Idle, Stall::Long]) {
                match (view.board.phase == Phase::Turn).then(|| pace::force_pace(view, &table.funds(seat), stall)) {
                    Some(Move::BuyFactory { take, .. }) if take.dearest() > Some(2) => *count += 1,
                    Some(Move::BuyHarbor { take }) if take.dearest() > Some(3) => *count += 1,
                    _ => {}
                }
            }
            Seated::Quirk(Quirk::TopPrices).step(table, seat, seed);
        });
    }
    assert!(bought_dear[0] > 0, "{bought_dear:?}");
    assert!(bought_dear[1] == 0, "{bought_dear:?}");
}
