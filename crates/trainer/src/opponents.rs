//! The players that the networks are trained against.

use container_computer::candidates::Decider;
use container_computer::menu::{Answer, Head, Offer};
use container_computer::model::Policy;
use container_computer::style::Style;
use container_computer::{Dice, Level, choose, pace};
use container_rules::*;
use strum::EnumCount;

use crate::club::Club;
use crate::table::Table;

/// A policy's play, biased away from its best as a person's is.
#[derive(Clone, Copy)]
pub struct Biased<'a> {
    pub policy: &'a Policy,
    pub style: Style,
    /// At 0 it always gives the answer that it scores highest.
    pub temperature: f32,
    /// Added to the scores of each kind of option.
    pub head_biases: [f32; Head::COUNT],
    /// Added to a price's score for each dollar of it, by district.
    pub price_biases: [f32; 2],
    pub bid_factor: f32,
}

impl<'a> Biased<'a> {
    pub fn unbiased(policy: &'a Policy, style: Style, temperature: f32) -> Biased<'a> {
        Biased { policy, style, temperature, head_biases: [0.0; Head::COUNT], price_biases: [0.0; 2], bid_factor: 1.0 }
    }

    pub fn random(policy: &'a Policy, dice: &mut Dice) -> Biased<'a> {
        let strength = [0.5, 1.0, 2.0][dice.below(3) as usize];
        let mut sometimes = |chance: f32, spread: f32| {
            if dice.sample_uniform() < chance * strength { spread * dice.sample_normal() } else { 0.0 }
        };
        let mut head_biases = std::array::from_fn(|_| sometimes(0.15, 3.0));
        // A building is offered turn after turn, so it takes more to keep one from going up.
        head_biases[Head::Factory as usize] += sometimes(0.4, 4.0);
        head_biases[Head::Warehouse as usize] += sometimes(0.4, 4.0);
        Biased {
            head_biases,
            price_biases: [sometimes(0.3, 3.0), sometimes(0.3, 2.5)],
            bid_factor: (1.0 + sometimes(0.8, 0.3)).max(0.0),
            ..Biased::unbiased(
                policy,
                Style::random(dice, 1.0),
                0.2 + 1.8 * dice.sample_uniform() * dice.sample_uniform(),
            )
        }
    }

    fn plan(&self, table: &Table, seat: Seat, dice: Dice) -> Move {
        let view = table.game.view(seat);
        let evaluation = table.evaluation(seat);
        let funds = table.funds(seat);
        let bias = |offer: &Offer| match offer.answer {
            Answer::Price(district, container) => self.price_biases[district as usize] * f32::from(container.price),
            _ => self.head_biases[offer.head as usize],
        };
        let mut decider = Decider::new(self.policy, &evaluation, view, Some(&self.style), table.analysis.memory.repaid);
        match decider.sample(self.temperature, dice, bias) {
            Move::Bid { amount } => {
                let most = (funds.budget() - view.board.bids[seat]).max(0);
                Move::Bid { amount: ((amount as f32 * self.bid_factor).round() as Money).min(most) }
            }
            action => action,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Opponent<'a> {
    Biased(Biased<'a>),
    Club(Club),
    Easy,
    /// Takes no action, and bids nothing.
    Passive,
}

impl<'a> Opponent<'a> {
    /// Someone who plays much as this one does.
    pub fn varied(self, dice: &mut Dice) -> Opponent<'a> {
        match self {
            Opponent::Club(club) => Opponent::Club(club.varied(0.05 * dice.sample_uniform(), dice)),
            Opponent::Biased(biased) => Opponent::Biased(Biased { style: Style::random(dice, 0.6), ..biased }),
            other => other,
        }
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, table: &Table, seat: Seat, mut dice: Dice) -> Move {
        let view = table.game.view(seat);
        match (self, view.board.phase) {
            (Opponent::Biased(biased), _) => biased.plan(table, seat, dice),
            (Opponent::Club(club), _) => club.plan(&table.evaluation(seat), view, table.funds(seat), dice),
            (Opponent::Passive, Phase::Turn) => Move::EndTurn,
            (Opponent::Passive, Phase::Bidding { .. }) => Move::Bid { amount: 0 },
            _ => choose(Level::Easy, view, &table.history, dice.roll()),
        }
    }
}

/// The move of a seat that has no choice. A computer has none in a stalled game.
pub fn forced(table: &Table, seat: Seat, computer: bool) -> Option<Move> {
    let board = table.game.board();
    if table.is_overdue() {
        Some(Move::Finish)
    } else if board.turn_is_spent() {
        Some(Move::EndTurn)
    } else if computer && let Some(stall) = pace::stall(board, seat, &table.history) {
        Some(pace::force_pace(table.game.view(seat), &table.funds(seat), stall))
    } else {
        None
    }
}
