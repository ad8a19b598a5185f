//! An opponent that is no relative of the networks: it values every option in dollars, by rules of thumb whose
//! weights were tuned in play.
//!
//! Its tables pay less and end sooner than those of self-play, and a policy that has never met it loses to it.

mod appraisal;
mod bank;
mod belief;
mod context;
mod delivery;
mod market;
mod memory;
mod sailing;
mod tuned;
mod turn;
mod weights;

use container_computer::{Dice, goods};
use container_rules::{District, Districts, Kind, Move, Phase, Seat, Seizure};
use context::Context;
use memory::Memory;
use turn::Intent;
use weights::Weights;

use crate::table::Table;

/// One such player, with its weights scrambled in its own way.
#[derive(Clone, Copy)]
pub struct Heuristic(Weights);

impl Heuristic {
    pub fn random(dice: &mut Dice) -> Heuristic {
        let mut weights = tuned::TUNED;
        let spread = 0.7 * dice.sample_uniform() * dice.sample_uniform();
        weights.visit(|_, number, step| *number += spread * step * dice.sample_normal());
        Heuristic(weights)
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, table: &Table, seat: Seat, mut dice: Dice) -> Move {
        let view = table.game.view(seat);
        let sale = || view.offers(Kind::SellDomestic).pop().filter(|_| view.player().room(District::Factory) == 0);
        sale()
            .unwrap_or_else(|| Context::new(&self.0, view, &Memory::recall(view.board, &table.history)).plan(&mut dice))
    }
}

impl Context<'_> {
    pub fn plan(&self, dice: &mut Dice) -> Move {
        let Context { view, board, memory, .. } = *self;
        match board.phase {
            Phase::Turn | Phase::Over => self.turn(),
            Phase::Bidding { runoff, .. } => Move::Bid { amount: self.bid(runoff, dice) - board.bids[view.seat] },
            Phase::Verdict { top, amount } => self.verdict(top, amount),
            Phase::Seize(_) => {
                let marginal_value = &memory.players[board.turn.seat].marginal_value;
                let loss = |take: &Seizure| take.price.map_or(marginal_value[take.color], f32::from);
                let choices = board.seizable().into_iter().flat_map(|(_, choices)| choices);
                choices.max_by(|a, b| loss(a).total_cmp(&loss(b))).map_or(Move::EndTurn, |take| Move::Seize { take })
            }
            Phase::Deposit { seat } => goods::any_deposit(board, seat),
            Phase::Restock { .. } => {
                let [factory, harbor] = District::BOTH.map(|it| self.price(it, view.player().away[it].pile()));
                Move::Restock { prices: Districts { factory, harbor } }
            }
        }
    }
}
