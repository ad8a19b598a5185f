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

/// A policy's play, bent away from its best as a person's is.
#[derive(Clone, Copy)]
pub struct Bent<'a> {
    pub policy: &'a Policy,
    pub style: Style,
    /// At 0 it always gives the answer that it scores highest.
    pub temperature: f32,
    /// Added to the scores of each kind of option.
    pub leanings: [f32; Head::COUNT],
    /// Added to a price's score for each dollar of it, by district.
    pub greed: [f32; 2],
    pub bid_factor: f32,
}

impl<'a> Bent<'a> {
    pub fn straight(policy: &'a Policy, style: Style, temperature: f32) -> Bent<'a> {
        Bent { policy, style, temperature, leanings: [0.0; Head::COUNT], greed: [0.0; 2], bid_factor: 1.0 }
    }

    fn random(policy: &'a Policy, dice: &mut Dice) -> Bent<'a> {
        let strength = [0.0, 0.5, 1.0, 2.0][dice.below(4) as usize];
        let mut sometimes =
            |chance: f32, spread: f32| if dice.share() < chance * strength { spread * dice.bell() } else { 0.0 };
        Bent {
            leanings: std::array::from_fn(|_| sometimes(0.15, 5.0)),
            greed: [sometimes(0.3, 5.0), sometimes(0.3, 4.0)],
            bid_factor: (1.0 + sometimes(0.5, 0.45)).max(0.0),
            ..Bent::straight(policy, Style::random(dice, 1.0), 0.3 + 2.2 * dice.share() * dice.share())
        }
    }

    fn plan(&self, table: &Table, seat: Seat, dice: Dice) -> Move {
        let view = table.game.view(seat);
        let scene = table.scene(seat);
        let funds = table.funds(seat);
        let bias = |offer: &Offer| match offer.answer {
            Answer::Price(district, container) => self.greed[district as usize] * f32::from(container.price),
            _ => self.leanings[offer.head as usize],
        };
        let mut decider = Decider::new(self.policy, &scene, view, Some(&self.style), table.insight.memory.repaid);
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
pub enum Partner<'a> {
    Bent(Bent<'a>),
    Script(Script),
    /// The script takes the turns, and the policy bids.
    Mixed(Script, Bent<'a>),
    Heuristic(Box<Heuristic>),
    Easy,
    /// Takes no action, and bids nothing.
    Asleep,
}

impl<'a> Partner<'a> {
    /// `scripts` are the exploiters found so far, and `policies` the present one and some earlier ones.
    pub fn random(scripts: &[Script], policies: &[&'a Policy], dice: &mut Dice) -> Partner<'a> {
        // The later of two draws, since the latest are the strongest.
        let mut recent = |count: usize| dice.below(count as u32).max(dice.below(count as u32)) as usize;
        let script = scripts[recent(scripts.len())];
        let policy = policies[recent(policies.len())];
        match dice.below(100) {
            0..20 => Partner::Script(script.varied(0.12 * dice.share(), dice)),
            20..25 => Partner::Script(script.varied(0.25, dice)),
            25..29 => Partner::Script(Script::INDUSTRIALIST.varied(0.2 * dice.share(), dice)),
            29..36 => Partner::Script(Script::any_size(dice).varied(0.15, dice)),
            36..40 => Partner::Mixed(script.varied(0.1, dice), Bent::random(policy, dice)),
            40..58 => Partner::Bent(Bent::random(policy, dice)),
            58..92 => Partner::Heuristic(Box::new(Heuristic::random(dice))),
            92..99 => Partner::Easy,
            _ => Partner::Asleep,
        }
    }

    /// The move that it means to make, which may need loans first.
    pub fn plan(&self, table: &Table, seat: Seat, dice: Dice) -> Move {
        let view = table.game.view(seat);
        let board = table.game.board();
        if let Some(action) = forced(table, seat, matches!(self, Partner::Bent(_))) {
            return action;
        }
        match (self, board.phase) {
            (Partner::Bent(bent), _) | (Partner::Mixed(_, bent), Phase::Bidding { .. } | Phase::Verdict { .. }) => {
                bent.plan(table, seat, dice)
            }
            (Partner::Script(script) | Partner::Mixed(script, _), _) => {
                script.plan(&table.scene(seat), view, table.funds(seat), dice)
            }
            (Partner::Heuristic(heuristic), _) => heuristic.plan(table, seat, dice),
            (Partner::Asleep, Phase::Turn) => Move::EndTurn,
            (Partner::Asleep, Phase::Bidding { .. }) => Move::Bid { amount: 0 },
            _ => choose(Level::Easy, view, &table.history, { dice }.roll()),
        }
    }
}

/// The move of a seat that has no choice. A computer has none in a stalled game.
pub fn forced(table: &Table, seat: Seat, computer: bool) -> Option<Move> {
    let board = table.game.board();
    if table.is_overdue() {
        Some(Move::Finish)
    } else if board.phase == Phase::Turn && board.turn.actions == 0 && !board.turn.docked {
        Some(Move::EndTurn)
    } else if computer && let Some(stall) = pace::stall(board, seat, &table.history) {
        Some(pace::press(table.game.view(seat), &table.funds(seat), stall))
    } else {
        None
    }
}

/// Any size and any options, the usual ones most often.
pub fn random_setting(dice: &mut Dice) -> (usize, Options) {
    let edition = if dice.share() < 0.35 { Edition::Classic } else { Edition::Offshore };
    let length = match dice.below(10) {
        0..2 => Length::Short,
        2..4 if edition == Edition::Offshore => Length::Extended,
        _ => Length::Standard,
    };
    let sale_chance = if edition == Edition::Classic { 0.5 } else { 0.25 };
    let domestic_sale = if dice.share() < sale_chance { DomesticSale::On } else { DomesticSale::Off };
    let forced = (edition == Edition::Classic) != (dice.share() < 0.2);
    let tie_discard = if forced { TieDiscard::Force } else { TieDiscard::Protect };
    (
        [3, 4, 5, 4, 3, 4, 5][dice.below(7) as usize],
        Options { length, tie_discard, edition, domestic_sale, ..Options::default() },
    )
}
