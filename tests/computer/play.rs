//! Legality, the end of the game, and strength.

use std::collections::HashSet;

use container_bot::internals::computer::{Level, choose, choose_with_work};
use container_bot::internals::rules::*;

use crate::styles::{Brain, Quirk, Style};
use crate::table::{Table, duel};
use crate::{EASY, NORMAL, RANDOM, setting};

/// Enough for every candidate to be played out, and little enough for an unoptimized build.
pub const LITTLE_WORK: u32 = 60;

#[test]
fn computer_games_end_by_the_supply_at_every_size_and_length() {
    for seed in 0..54 {
        let (size, options) = setting(seed);
        let styles = [[EASY; 5], [NORMAL; 5], [EASY, NORMAL, EASY, NORMAL, EASY]][seed as usize / 18];
        let mut table = Table::new(size, options, seed);
        table.finish(&styles, seed, |_, _, action| assert_ne!(*action, Move::Finish, "seed {seed}"));
        assert!(table.game.board().end_triggered());
    }
}

#[test]
fn hard_plays_whole_games_to_the_end() {
    for seed in 0..3 {
        let (size, options) = setting(seed);
        let hard = Style(Brain::Search(LITTLE_WORK), Quirk::None);
        let mut table = Table::new(size, options, seed);
        table.finish(&[hard, NORMAL, EASY, NORMAL, RANDOM], seed, |_, _, _| {});
        assert!(table.game.board().end_triggered());
    }
}

#[test]
fn any_level_can_take_over_a_seat_at_any_moment() {
    let mut waits = HashSet::new();
    for seed in 0..9 {
        let (size, options) = setting(seed);
        let (mut table, mut step) = (Table::new(size, options, seed), 0);
        table.play_until(25, &[RANDOM; 5], seed, |table, seat, _| {
            let (view, history) = (table.game.view(seat), &table.history);
            let fresh = waits.insert((view.board.waiting().unwrap().0, size));
            step += 1;
            let mut moves = vec![choose(Level::Easy, view, history, step)];
            if fresh || step % 3 == 0 {
                moves.push(choose(Level::Normal, view, history, step));
            }
            if fresh || step % 23 == 0 {
                moves.push(choose_with_work(view, history, step, LITTLE_WORK));
            }
            for action in moves {
                assert_eq!(view.check(&action), Ok(()), "{action:?} in {:?}", table.game);
                assert_ne!(action, Move::Finish);
            }
        });
    }
    assert_eq!(waits.iter().map(|&(wait, _)| wait).collect::<HashSet<_>>().len(), 7, "every decision: {waits:?}");
}

#[test]
fn normal_uses_every_part_of_the_game() {
    let (mut kinds, mut full_sets, mut islands) = (HashSet::new(), 0, Vec::new());
    for seed in 0..60 {
        let (size, options) = setting(seed);
        let mut table = Table::new(size, options, seed);
        let miser = Style(NORMAL.0, Quirk::BidsZero);
        let styles = if seed % 2 == 0 { [NORMAL; 5] } else { [NORMAL, miser, RANDOM, miser, EASY] };
        let outcome = table.finish(&styles, seed, |_, seat, action| {
            if seat.index() == 0 {
                kinds.insert(action.kind());
            }
        });
        let (score, card) = (outcome.scores.0[0], outcome.cards.0[0]);
        full_sets += u32::from(score.full_set);
        islands.extend(score.discarded.map(|color| card.value(color, false)));
    }
    // A seizure takes a rival's default, and only people finish by agreement.
    let unused = Kind::ALL.into_iter().filter(|kind| !kinds.contains(kind) && *kind != Kind::Seize);
    assert_eq!(unused.collect::<Vec<_>>(), [Kind::Finish]);
    assert!(full_sets >= 15, "{full_sets} full sets");
    // A discard left to chance would be worth $5.40 a container.
    assert!(islands.iter().sum::<Money>() < 5 * islands.len() as Money);
}

#[test]
fn normal_beats_three_easy_more_often_than_not() {
    assert!(duel(NORMAL, EASY, 4, 0..60).share() > 0.6);
}

#[test]
fn no_exploiter_wins_an_even_share_from_normal() {
    for quirk in [Quirk::TopPrices, Quirk::BidsZero, Quirk::BidsOne, Quirk::ShipsJunk] {
        let share = duel(Style(NORMAL.0, quirk), NORMAL, 4, 0..60).share();
        assert!(share < 0.25, "{quirk:?} won {share}");
    }
}

#[test]
fn a_dollar_more_than_a_perfect_guess_at_the_bid_often_loses() {
    let (mut auctions, mut topped) = (0, 0);
    for seed in 0..8 {
        Table::new(4, Options::default(), seed).finish(&[NORMAL; 4], seed, |table, seat, action| {
            let (view, first_round) = (table.game.view(seat), table.game.board().waiting().unwrap().0 == Wait::Bid);
            if let Move::Bid { amount } = *action
                && let Move::Bid { amount: guess } = choose(Level::Normal, view, &table.history, auctions)
                && first_round
                && guess < view.hand.cash
            {
                auctions += 1;
                topped += u64::from(guess + 1 > amount);
            }
        });
    }
    assert!(auctions > 100 && topped < auctions * 4 / 5, "{topped} of {auctions}");
}

#[test]
fn normal_brings_the_game_to_its_end_however_oddly_the_others_play() {
    for quirk in Quirk::ALL {
        for seed in 0..3 {
            let (size, options) = setting(seed);
            let odd = Style(Brain::Level(Level::Easy), quirk);
            let mut table = Table::new(size, options, seed);
            table.finish(&[NORMAL, NORMAL, odd, odd, odd], seed, |_, _, _| {});
            assert!(table.game.board().end_triggered(), "{quirk:?}, seed {seed}");
        }
    }
}
