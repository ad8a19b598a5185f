//! The moves made for a person who is away.

use container_bot::internals::computer::stand_in;
use container_bot::internals::rules::*;

use crate::table::Table;
use crate::{NORMAL, RANDOM, setting};

#[test]
fn the_stand_in_answers_anything_and_finishes_any_turn_without_borrowing_or_spending() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..18 {
        let (size, options) = setting(seed);
        let styles = [RANDOM, NORMAL, RANDOM, NORMAL, RANDOM];
        Table::new(size, options, seed).play_until(25, &styles, seed, |table, _, _| {
            let (mut game, mut moves) = (table.game, 0);
            let before = *game.board();
            while let Some((_, seats)) = game.board().waiting()
                && game.board().turn.number == before.turn.number
            {
                let seat = seats.iter().next().unwrap();
                let action = stand_in(game.board(), seat, game.hand(seat).cash);
                assert_eq!(game.play(seat, &action, &mut |_| {}), Ok(()), "{action:?} in {game:?}");
                kinds.insert(action.kind());
                moves += 1;
                assert!(moves < 20);
            }
            assert_eq!(game.board().end_triggered(), before.end_triggered(), "it never triggers the end");
        });
    }
    use Kind::{Accept, Bid, Deposit, EndTurn, Load, Produce, RepayLoan, Restock, Sail, Seize};
    assert_eq!(kinds, [Accept, Bid, Deposit, EndTurn, Load, Produce, RepayLoan, Restock, Sail, Seize].into());
}
