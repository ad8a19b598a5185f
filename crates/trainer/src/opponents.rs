//! The players that the networks are trained against, and the tables that they are seated at.

use container_computer::candidates::Decider;
use container_computer::menu::{Answer, Head, Offer};
use container_computer::model::Policy;
use container_computer::style::Style;
use container_computer::{Dice, Level, choose, pace};
use container_rules::*;
use strum::EnumCount;

use crate::script::Script;
use crate::table::Table;
use crate::train::heuristic::Heuristic;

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

    fn random(policy: &'a Policy, dice: &mut Dice) -> Biased<'a> {
        let strength = [0.0, 0.5, 1.0, 2.0][dice.below(4) as usize];
        let mut sometimes = |chance: f32, spread: f32| {
            if dice.sample_uniform() < chance * strength { spread * dice.sample_normal() } else { 0.0 }
        };
        Biased {
            head_biases: std::array::from_fn(|_| sometimes(0.15, 5.0)),
            price_biases: [sometimes(0.3, 5.0), sometimes(0.3, 4.0)],
            bid_factor: (1.0 + sometimes(0.5, 0.45)).max(0.0),
            ..Biased::unbiased(
                policy,
                Style::random(dice, 1.0),
                0.3 + 2.2 * dice.sample_uniform() * dice.sample_uniform(),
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

#[derive(Clone)]
pub enum Opponent<'a> {
    Biased(Biased<'a>),
    Script(Script),
    /// The script takes the turns, and the policy bids.
    Mixed(Script, Biased<'a>),
    Heuristic(Box<Heuristic>),
    Easy,
    /// Takes no action, and bids nothing.
    Passive,
}

impl<'a> Opponent<'a> {
    /// `scripts` are the exploiters found so far, and `policies` the present one and some earlier ones.
    pub fn random(scripts: &[Script], policies: &[&'a Policy], dice: &mut Dice) -> Opponent<'a> {
        // The later of two draws, since the latest are the strongest.
        let mut recent = |count: usize| dice.below(count as u32).max(dice.below(count as u32)) as usize;
        let script = scripts[recent(scripts.len())];
        let policy = policies[recent(policies.len())];
        match dice.below(100) {
            0..20 => Opponent::Script(script.varied(0.12 * dice.sample_uniform(), dice)),
            20..25 => Opponent::Script(script.varied(0.25, dice)),
            25..29 => Opponent::Script(Script::INDUSTRIALIST.varied(0.2 * dice.sample_uniform(), dice)),
            29..36 => Opponent::Script(Script::any_size(dice).varied(0.15, dice)),
            36..40 => Opponent::Mixed(script.varied(0.1, dice), Biased::random(policy, dice)),
            40..58 => Opponent::Biased(Biased::random(policy, dice)),
            58..92 => Opponent::Heuristic(Box::new(Heuristic::random(dice))),
            92..99 => Opponent::Easy,
            _ => Opponent::Passive,
        }
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, table: &Table, seat: Seat, dice: Dice) -> Move {
        let view = table.game.view(seat);
        let board = table.game.board();
        if let Some(action) = forced(table, seat, matches!(self, Opponent::Biased(_))) {
            return action;
        }
        match (self, board.phase) {
            (Opponent::Biased(biased), _)
            | (Opponent::Mixed(_, biased), Phase::Bidding { .. } | Phase::Verdict { .. }) => {
                biased.plan(table, seat, dice)
            }
            (Opponent::Script(script) | Opponent::Mixed(script, _), _) => {
                script.plan(&table.evaluation(seat), view, table.funds(seat), dice)
            }
            (Opponent::Heuristic(heuristic), _) => heuristic.plan(table, seat, dice),
            (Opponent::Passive, Phase::Turn) => Move::EndTurn,
            (Opponent::Passive, Phase::Bidding { .. }) => Move::Bid { amount: 0 },
            _ => choose(Level::Easy, view, &table.history, { dice }.roll()),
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

/// Any size and any options, the usual ones most often.
pub fn random_setting(dice: &mut Dice) -> (usize, Options) {
    let edition = if dice.sample_uniform() < 0.35 { Edition::Classic } else { Edition::Offshore };
    let length = match dice.below(10) {
        0..2 => Length::Short,
        2..4 if edition == Edition::Offshore => Length::Extended,
        _ => Length::Standard,
    };
    let sale_chance = if edition == Edition::Classic { 0.5 } else { 0.25 };
    let domestic_sale = if dice.sample_uniform() < sale_chance { DomesticSale::On } else { DomesticSale::Off };
    let forced = (edition == Edition::Classic) != (dice.sample_uniform() < 0.2);
    let tie_discard = if forced { TieDiscard::Force } else { TieDiscard::Protect };
    (
        [3, 4, 5, 4, 3, 4, 5][dice.below(7) as usize],
        Options { length, tie_discard, edition, domestic_sale, ..Options::default() },
    )
}
