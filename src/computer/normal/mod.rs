//! The `normal` player: it values every option in dollars, by weights tuned in play against many styles.

mod bank;
mod delivery;
mod market;
mod outlook;
mod tuned;
mod turn;
mod voyage;
mod weights;

pub use outlook::Outlook;
pub use tuned::TUNED;
pub use turn::Intent;
pub use weights::Weights;

use super::{Dice, Memory, goods};
use crate::rules::{District, Districts, Move, Phase, SeatView, Seizure};

pub fn choose(weights: &Weights, view: SeatView, memory: &Memory, dice: Dice) -> Move {
    funded(view, plan(weights, view, memory, dice))
}

/// The move that it means to make, which may cost more than it has in hand.
pub fn plan(weights: &Weights, view: SeatView, memory: &Memory, mut dice: Dice) -> Move {
    let (board, turn) = (view.board, &view.board.turn);
    if board.phase == Phase::Turn && turn.actions == 0 && !turn.docked && view.loans() == 0 {
        return Move::EndTurn;
    }
    Outlook::new(weights, view, memory).plan(&mut dice)
}

impl Outlook<'_> {
    pub fn plan(&self, dice: &mut Dice) -> Move {
        let Outlook { view, board, memory, .. } = *self;
        match board.phase {
            Phase::Turn | Phase::Over => self.turn(),
            Phase::Bidding { runoff, .. } => Move::Bid { amount: self.bid(runoff, dice) - board.bids[view.seat] },
            Phase::Verdict { top, amount } => self.verdict(top, amount),
            Phase::Seize { .. } => {
                let taste = &memory.players[board.turn.seat].taste;
                let loss = |take: &Seizure| take.price.map_or(taste[take.color], f32::from);
                let choices = board.active().seizable().into_iter().flat_map(|(_, choices)| choices);
                choices.max_by(|a, b| loss(a).total_cmp(&loss(b))).map_or(Move::EndTurn, |take| Move::Seize { take })
            }
            Phase::Deposit { seat } => goods::any_deposit(board, seat),
            Phase::Restock { .. } => {
                let [factory, harbor] = District::BOTH.map(|it| self.price(it, view.player().away[it].pile(), 0.0));
                Move::Restock { prices: Districts { factory, harbor } }
            }
        }
    }
}

/// The move itself, or the loan that it needs first.
#[inline]
pub fn funded(view: SeatView, action: Move) -> Move {
    if view.cost(&action) > view.hand.cash { Move::TakeLoan } else { action }
}
