//! The moves made for a person who is away.

use std::collections::HashSet;

use container_computer::stand_in;
use container_rules::*;
use container_trainer::players::Seated::Random;

use crate::{EASY, short_game};

#[test]
fn the_stand_in_answers_anything_and_finishes_any_turn_without_spending_or_needless_loans() {
    let mut kinds = HashSet::new();
    for seed in 0..24 {
        short_game(seed).play_until(25, |table, seat| {
            let mut game = table.game;
            let mut moves = 0;
            let before = *game.board();
            while let Some((_, seats)) = game.board().waiting()
                && game.board().turn.number == before.turn.number
            {
                let seat = seats.iter().next().unwrap();
                let view = game.view(seat);
                let action = stand_in(view.board, seat, view.hand.cash);
                let faces_default = !before.rules.forces_loans() && view.hand.cash < Money::from(view.loans());
                assert!(action != Move::TakeLoan || faces_default, "{game:?}");
                assert_eq!(game.play(seat, &action, &mut |_| {}), Ok(()), "{action:?} in {game:?}");
                kinds.insert(action.kind());
                moves += 1;
                assert!(moves < 20);
            }
            assert_eq!(game.board().end_triggered(), before.end_triggered(), "it never triggers the end");
            [Random, EASY, Random, EASY, Random][seat.index()].step(table, seat, seed);
        });
    }
    use Kind::{Accept, Bid, Deposit, EndTurn, Load, Produce, RepayLoan, Restock, Sail, Seize, SellDomestic, TakeLoan};
    let harmless =
        [Accept, Bid, Deposit, EndTurn, Load, Produce, RepayLoan, Restock, Sail, Seize, SellDomestic, TakeLoan];
    assert_eq!(kinds, harmless.into());
}
