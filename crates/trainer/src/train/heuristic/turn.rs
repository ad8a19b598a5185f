//! A turn: every action that makes sense gets a score in rough dollars, and the best is taken.

use container_computer::goods;
use container_rules::{Color, District, LOAN, Lot, Money, Move, Pile, Place, Seat, Stock, WAGE};

use super::Context;
use super::market::{Demand, Wants};

/// Rounds without production after which it starts to force the pace, whoever leads.
const IDLE_ROUNDS_ALLOWED: u32 = 3;
/// The round after which it does so in any case. An ordinary game has about 17.
const OVERTIME: u32 = 28;
/// Dollars for each round past either.
const URGENCY: [f32; 2] = [3.0, 0.5];

/// An action before its prices are set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Produce(Pile),
    BuildFactory(Color),
    BuildWarehouse,
    BuyFactory { from: Seat, take: Stock },
    BuyHarbor(Stock),
    Reprice(District),
    Sail(Place),
    BidCash { lot: Lot, amount: Money },
    BidContainers { lot: Lot, count: u8 },
    Pass,
}

impl Context<'_> {
    pub fn turn(&self) -> Move {
        if self.board.turn.docked
            && let Some(free) = self.take_aboard(&self.ship_wants())
        {
            return free;
        }
        let action = self.action();
        let ends_turn = matches!(action, Move::EndTurn | Move::Sail { to: Place::Island });
        if ends_turn && self.should_repay() { Move::RepayLoan } else { action }
    }

    /// The best action, or the end of the turn.
    pub fn action(&self) -> Move {
        let mut best = (Intent::Pass, 0.0);
        let mut ashore = (Intent::Pass, 0.0);
        if self.board.turn.actions > 0 {
            self.intents(|intent, score| {
                if score > best.1 {
                    best = (intent, score);
                }
                if score > ashore.1 && !matches!(intent, Intent::Sail(_)) {
                    ashore = (intent, score);
                }
            });
        }
        // Delivering ends the turn, so anything else worth doing comes first.
        let wait = best.0 == Intent::Sail(Place::Island) && self.board.turn.actions > 1 && ashore.0 != Intent::Pass;
        self.realize(if wait { ashore.0 } else { best.0 })
    }

    fn should_repay(&self) -> bool {
        let left = self.view.hand.cash - LOAN;
        let reserve = if self.last_turn { 0.0 } else { self.read(&self.weights.repay_reserve) };
        self.me.loans > 0 && left >= 0 && left as f32 >= reserve
    }

    /// The purchase or load that docking gives.
    pub fn take_aboard(&self, wants: &Wants) -> Option<Move> {
        if let Place::Harbor(owner) = self.me.ship {
            let take = self.shop(owner, District::Harbor, wants).take;
            return (!take.is_empty()).then_some(Move::BuyHarbor { take });
        }
        let (take, _) = wants.pick(self.me.holding);
        (!take.is_empty()).then_some(Move::Load { take })
    }

    /// The move, with its prices.
    pub fn realize(&self, intent: Intent) -> Move {
        let priced = |district, new| self.price(district, self.me.stock[district].pile() + new);
        match intent {
            Intent::Produce(make) => Move::Produce { make, prices: priced(District::Factory, make) },
            Intent::BuildFactory(color) => Move::BuildFactory { color },
            Intent::BuildWarehouse => Move::BuildWarehouse,
            Intent::BuyFactory { from, take } => {
                Move::BuyFactory { from, take, prices: priced(District::Harbor, take.pile()) }
            }
            Intent::BuyHarbor(take) => Move::BuyHarbor { take },
            Intent::Reprice(district) => Move::Reprice { district, prices: priced(district, Pile::EMPTY) },
            Intent::Sail(to) => Move::Sail { to },
            Intent::BidCash { lot, amount } => Move::BidCash { lot, amount },
            Intent::BidContainers { lot, count } => Move::BidContainers { lot, offer: self.pawn(count) },
            Intent::Pass => Move::EndTurn,
        }
    }

    /// Offers each action with its score. Passing scores 0.
    pub fn intents(&self, mut offer: impl FnMut(Intent, f32)) {
        let harbor = self.demand(District::Harbor);
        let ship = self.ship_wants();
        self.stock_harbor(&harbor, &mut offer);
        self.voyages(&ship, &mut offer);
        if self.last_turn {
            return;
        }
        let factory = self.demand(District::Factory);
        let stall = self.stall();
        let mut maybe = |choice: Option<(Intent, f32)>| choice.into_iter().for_each(|(it, score)| offer(it, score));
        maybe(self.produce(&factory, stall));
        maybe(self.build_factory(&factory, stall));
        maybe(self.build_warehouse(&harbor, &factory));
        District::BOTH.into_iter().for_each(|district| maybe(self.reprice(district)));
        if goods::may_call_bank(self.board) {
            maybe(self.bid_cash(&ship));
            maybe(self.bid_containers(&factory, stall));
        }
    }

    /// Dollars added to whatever gets production going again.
    pub fn stall(&self) -> f32 {
        let idle = (self.memory.idle_turns / u32::from(self.board.size)).saturating_sub(IDLE_ROUNDS_ALLOWED);
        URGENCY[0] * idle as f32 + URGENCY[1] * self.board.round().saturating_sub(OVERTIME) as f32
    }

    fn produce(&self, demand: &Demand, stall: f32) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let board = self.board;
        let held = self.me.stock.factory.pile();
        let (mut make, count) = board.production(self.view.seat);
        if count == 0 || board.turn.produced || self.budget().max(self.view.hand.cash) < WAGE {
            return None;
        }
        // Ahead, it drains the colors that are running out; behind, it spares them.
        let haste = (self.lead / 10.0).clamp(-1.0, 1.0) * weights.produce_haste;
        let spare = |color| f32::from(held.count(color)) + haste * f32::from(board.supply.count(color));
        while make.len() > count {
            make -= Pile::one(make.colors().max_by(|&a, &b| spare(a).total_cmp(&spare(b)))?);
        }
        let mut score = self.read(&weights.produce)
            + f32::from(count) * (self.read(&weights.produce_each) + weights.produce_demand.of(demand))
            + weights.produce_for_bank * self.board.bank.cash.into_iter().fold(0, Money::max).min(12) as f32
            + weights.produce_glut * f32::from(held.len())
            + weights.produce_second * f32::from(board.turn.actions == 1)
            - self.borrowing(WAGE)
            + stall;
        if board.would_end(make) {
            if board.turn.called_bank {
                return None;
            }
            let delivers = self.me.ship == Place::Ocean && board.turn.actions > 1;
            let cargo = if delivers { weights.end_delivering } else { weights.end_stranding };
            let lead = self.lead + cargo * f32::from(self.me.cargo.len()) + weights.end_margin;
            score += weights.end + weights.end_lead * (lead / 8.0).clamp(-1.0, 1.0);
        }
        Some((Intent::Produce(make), score))
    }

    fn build_factory(&self, demand: &Demand, stall: f32) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let board = self.board;
        let cost = self.me.factory_cost().filter(|&cost| cost <= self.budget())?;
        // Alone, it can end the game only with a factory for each color that has yet to run out.
        let too_few = self.me.factories.shared_colors(board.supply).len() + 3 < board.supply.distinct().len();
        let score = self.read(&weights.factory) - weights.factory_cost * cost as f32 - self.borrowing(cost)
            + weights.factory_second * f32::from(self.me.factories.len() == 1)
            + weights.factory_demand.of(demand)
            + weights.factory_glut * f32::from(self.me.stock.factory.len())
            + if too_few { stall } else { 0.0 };
        let appeal = |color| {
            weights.factory_rare
                * (f32::from(board.factories_left(color).unwrap_or(board.size - 2)) - f32::from(board.size) + 2.0)
                + weights.factory_supply * (f32::from(board.supply.count(color).min(10)) - 10.0)
                + weights.factory_own * (self.view.hand.card.value(color, false) - 5) as f32
        };
        let open = (board.supply.distinct() - self.me.factories.shared_colors(board.supply)).colors();
        let choices = open.filter(|&color| board.factories_left(color) != Some(0)).map(|color| (color, appeal(color)));
        let (color, appeal) = choices.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((Intent::BuildFactory(color), score + appeal))
    }

    fn build_warehouse(&self, demand: &Demand, goods: &Demand) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let cost = self
            .me
            .warehouse_cost()
            .filter(|&cost| cost <= self.budget() && self.board.warehouses_left() != Some(0))?;
        let score = self.read(&weights.warehouse) - weights.warehouse_cost * cost as f32 - self.borrowing(cost)
            + weights.warehouse_second * f32::from(self.me.warehouses == 1)
            + weights.warehouse_goods * goods.competition
            + weights.warehouse_demand.of(demand)
            + weights.warehouse_glut * f32::from(self.me.stock.harbor.len());
        Some((Intent::BuildWarehouse, score))
    }

    fn reprice(&self, district: District) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let stock = &self.me.stock[district];
        let dry_turns = self.memory.players[self.view.seat].trade(district).dry_turns;
        if stock.is_empty() || dry_turns < 2 {
            return None;
        }
        let cut = stock.cost() - self.price(district, stock.pile()).cost();
        (cut > 0).then_some((Intent::Reprice(district), weights.reprice + weights.reprice_cut * cut as f32))
    }

    fn stock_harbor(&self, demand: &Demand, offer: &mut impl FnMut(Intent, f32)) {
        let weights = self.weights;
        if self.me.room(District::Harbor) == 0 {
            return;
        }
        let wants = self.harbor_wants(demand);
        let leaning = self.read(&weights.restock)
            + weights.restock_demand.of(demand)
            + weights.restock_held * f32::from(self.me.stock.harbor.len())
            + weights.restock_second * f32::from(self.board.turn.actions == 1);
        for from in self.rivals.iter() {
            let basket = self.shop(from, District::Factory, &wants);
            if !basket.take.is_empty() {
                let score = leaning
                    + weights.restock_gain * basket.gain
                    + weights.restock_seller_full * f32::from(self.board.players[from].stock.factory.len())
                    + weights.restock_seller_cash * self.memory.players[from].cash.min(12) as f32
                    + weights.restock_each * f32::from(basket.take.len());
                offer(Intent::BuyFactory { from, take: basket.take }, if self.last_turn { basket.gain } else { score });
            }
        }
    }
}
