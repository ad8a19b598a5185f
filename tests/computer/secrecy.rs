//! A computer's move follows from its view, the public history and the seed.

use container_bot::internals::computer::{Level, Memory, choose, choose_with_work};
use container_bot::internals::rules::*;

use crate::play::LITTLE_WORK;
use crate::table::Table;
use crate::{EASY, NORMAL, RANDOM, setting};

fn every_level(game: &Game, seat: Seat, history: &[Event], seed: u64) -> [Move; 3] {
    let view = game.view(seat);
    let [easy, normal] = [Level::Easy, Level::Normal].map(|level| choose(level, view, history, seed));
    [easy, normal, choose_with_work(view, history, seed, LITTLE_WORK)]
}

#[test]
fn deduced_cash_is_the_true_cash() {
    for seed in 0..18 {
        let (size, options) = setting(seed);
        let mut table = Table::new(size, Options { cash: CashRule::Open, ..options }, seed);
        table.play_until(30, &[RANDOM, NORMAL, RANDOM, EASY, RANDOM], seed, |table, _, _| {
            let deduced = BySeat::from_fn(|seat| table.memory.players[seat].cash);
            assert_eq!(deduced.0[..size], table.game.public().cash.unwrap().0[..size]);
        });
        let recalled = Memory::recall(table.game.board(), &table.history);
        assert_eq!(format!("{recalled:?}"), format!("{:?}", table.memory), "a restart loses nothing");
    }
}

#[test]
fn hard_at_its_full_budget_repeats_its_move_for_a_seed() {
    let table = Table::new(3, Options::default(), 1);
    let view = table.game.view(table.game.board().turn.seat);
    let action = choose(Level::Hard, view, &[], 7);
    assert_eq!(view.check(&action), Ok(()));
    assert_eq!(choose(Level::Hard, view, &[], 7), action);
}

#[test]
fn the_rivals_cards_never_change_a_move() {
    let mut step = 0;
    Table::new(4, Options::default(), 5).finish(&[NORMAL; 4], 5, |table, seat, _| {
        step += 1;
        if step % 7 == 0 {
            let (game, board) = (&table.game, *table.game.board());
            let mut hands = BySeat::from_fn(|seat| *game.hand(seat));
            let (next, previous) = (board.after(seat), board.on_right(seat));
            (hands[next].card, hands[previous].card) = (hands[previous].card, hands[next].card);
            let swapped = every_level(&Game::imagine(board, hands), seat, &table.history, step);
            assert_eq!(swapped, every_level(game, seat, &table.history, step));
        }
    });
    assert!(step > 100);
}

#[test]
fn neither_a_sealed_bid_nor_the_fact_of_one_changes_a_move() {
    let mut checked = 0;
    for seed in 0..2 {
        let (size, options) = setting(seed);
        Table::new(size, options, seed).finish(&[NORMAL; 5], seed, |table, seat, _| {
            let Phase::Bidding { missing, .. } = table.game.board().phase else { return };
            let Some(rival) = missing.without(seat).iter().next() else { return };
            let before = every_level(&table.game, seat, &table.history, seed);
            let (mut game, mut history) = (table.game, table.history.clone());
            let all = game.hand(rival).cash - game.board().bids[rival];
            // The loan is refused if the rival already has two.
            for action in [Move::Bid { amount: 0 }, Move::Bid { amount: all }, Move::TakeLoan] {
                if game.play(rival, &action, &mut |event| history.push(event)).is_ok() {
                    assert_eq!(every_level(&game, seat, &history, seed), before);
                    checked += 1;
                }
            }
        });
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn bids_point_to_the_bidders_card() {
    let (mut chance, mut seats) = (0.0, 0.0);
    for seed in 0..20 {
        let mut table = Table::new(4, Options::default(), seed);
        let outcome = table.finish(&[NORMAL, EASY, NORMAL, EASY], seed, |_, _, _| {});
        for seat in table.game.board().seats().iter() {
            chance += table.memory.players[seat].belief.chances[outcome.cards[seat].0];
            seats += 1.0;
        }
    }
    assert!(chance / seats > 0.26, "{} against 0.2 for a guess", chance / seats);
}
