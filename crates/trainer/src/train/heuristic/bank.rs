//! Calling the Bank: cash for a lot of containers, or containers for a lot of cash.

use container_rules::{AFLOAT_VALUE, Container, District, Districts, Lot, Money, Place, Player, Prize, Stock};

use super::market::{Demand, Wants};
use super::{Context, Intent};

impl Context<'_> {
    /// The fullest lot that may be bid for.
    fn best_lot(&self, prize: Prize) -> Option<Lot> {
        let bank = &self.board.bank;
        let size = |lot: &Lot| match prize {
            Prize::Cash => bank.cash[lot.index()],
            Prize::Containers => bank.containers[lot.index()].len().into(),
        };
        let lot = bank.auction(prize).map(|auction| auction.lot).or_else(|| Lot::ALL.into_iter().max_by_key(size))?;
        self.view.check_lot(prize, lot).is_ok().then_some(lot)
    }

    /// What outbidding the leader takes from them, if a win is worth `surplus` to them.
    fn denial(&self, prize: Prize, surplus: f32) -> f32 {
        self.board.bank.auction(prize).map_or(0.0, |auction| self.spite(auction.seat) * surplus)
    }

    pub(super) fn bid_cash(&self, wants: &Wants) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let lot = self.best_lot(Prize::Containers)?;
        let goods = self.board.bank.containers[lot.index()];
        let least = self.board.bank.least_bid(Prize::Containers);
        if goods.is_empty() || least > self.budget() {
            return None;
        }
        let count = f32::from(goods.len());
        let contest = self.memory.contest(Prize::Containers);
        let floor = AFLOAT_VALUE as f32 * count;
        let worth = floor + weights.lot_freight * (wants.worth(goods) - floor) + self.read(&weights.lot_each) * count;
        let going = self.memory.going_rate(Prize::Containers);
        let each =
            self.read(&weights.lot_bid) + weights.lot_bid_contest * contest + weights.lot_bid_going * (going - 2.0);
        // A bid that no rival can top need go no higher.
        let reach = self
            .rivals
            .iter()
            .map(|rival| &self.memory.players[rival])
            .map(|it| it.cash as f32 + weights.lot_credit * it.credit() as f32)
            .fold(0.0, f32::max)
            + self
                .board
                .bank
                .auction(Prize::Containers)
                .map_or(0.0, |auction| weights.lot_refund * auction.amount as f32);
        let wish = (each * count + weights.lot_bid_base).min(reach).min(worth.max(floor));
        let in_hand = self.view.hand.cash as f32 + weights.lot_borrow * count;
        let amount = (wish.min(in_hand.max(0.0)) as Money).min(self.budget()).max(least);
        let headroom = (reach.min(going.max(weights.lot_rival_each) * count) - amount as f32).clamp(0.0, 4.0) / 4.0;
        let gain = worth - self.dollar * amount as f32 - self.borrowing(amount)
            + weights.lot_denial * self.denial(Prize::Containers, worth - least as f32);
        let score = self.read(&weights.lot)
            + (weights.lot_gain + weights.lot_gain_contest * contest + weights.lot_gain_headroom * contest * headroom)
                * gain
            + weights.lot_headroom * headroom
            + weights.lot_raise * f32::from(least > 1)
            + weights.lot_second * f32::from(self.board.turn.actions == 1)
            + weights.lot_holding * f32::from(self.me.holding.len().min(5))
            + weights.lot_fetching * f32::from(!self.me.holding.is_empty() && self.me.ship != Place::Bank)
            + weights.lot_cargo * f32::from(self.me.cargo.len());
        // No leaning may turn a loss into a bid, or a rival could run the price up.
        (amount as f32 <= worth.max(floor)).then_some((Intent::BidCash { lot, amount }, score))
    }

    pub(super) fn bid_containers(&self, factory: &Demand, stall: f32) -> Option<(Intent, f32)> {
        let weights = self.weights;
        let lot = self.best_lot(Prize::Cash)?;
        let cash = self.board.bank.cash[lot.index()] as f32;
        let least = self.board.bank.least_bid(Prize::Cash);
        let made = Money::from(self.me.stock.factory.len());
        let bought = Money::from(self.me.stock.harbor.len());
        if least > made + bought {
            return None;
        }
        let contest = self.memory.contest(Prize::Cash);
        let going = self.memory.going_rate(Prize::Cash);
        let rate =
            self.read(&weights.pawn_bid) + weights.pawn_bid_contest * contest + weights.pawn_bid_going * (going - 0.4);
        // A rival can produce first, and so bid a full factory district.
        let could_bid = |rival: &Player| {
            (rival.stock.factory.len() + rival.away.factory.len() + rival.factories.len())
                .min(rival.capacity(District::Factory))
        };
        let reach = f32::from(self.rivals.iter().map(|rival| could_bid(&self.board.players[rival])).max().unwrap_or(0));
        let wish = (rate * cash + weights.pawn_bid_base).min(reach + weights.pawn_reach);
        let count = (wish as Money).min(made).max(least);
        let each = self.read(&weights.pawn_each) + weights.pawn_demand.of(factory);
        let cost = each * count.min(made) as f32 + weights.pawn_harbor * (count - made).max(0) as f32;
        let gain = self.dollar * cash - cost + weights.pawn_denial * self.denial(Prize::Cash, cash - least as f32);
        let headroom = (reach.min(going.max(weights.pawn_rival_rate) * cash) - count as f32).clamp(0.0, 2.0) / 2.0;
        let full = f32::from(self.me.room(District::Factory) == 0);
        let score = self.read(&weights.pawn)
            + (weights.pawn_gain
                + weights.pawn_gain_contest * contest
                + weights.pawn_gain_headroom * contest * headroom)
                * gain
            + weights.pawn_headroom * headroom
            + weights.pawn_raise * f32::from(least > 1)
            + weights.pawn_second * f32::from(self.board.turn.actions == 1)
            + weights.pawn_produced * f32::from(self.board.turn.produced)
            + weights.pawn_stock * (made - count) as f32
            + (weights.pawn_full + if least == 1 { stall } else { 0.0 }) * full;
        Some((Intent::BidContainers { lot, count: count as u8 }, score))
    }

    /// The containers that it would miss least: from the factory first, and of the color that it has most of.
    pub fn pawn(&self, count: u8) -> Districts {
        let mut left = self.me.stock;
        let mut offer = Districts::default();
        for _ in 0..count {
            let district = if left.factory.is_empty() { District::Harbor } else { District::Factory };
            let stock = &mut left[district];
            let pile = self.board.supply;
            let rank =
                |(it, _): &(Container, u8)| (stock.pile().count(it.color), u8::MAX - it.price, pile.count(it.color));
            let Some((container, _)) = stock.groups().max_by_key(rank) else { break };
            *stock = *stock - Stock::one(container);
            offer[district].push(container);
        }
        offer
    }
}
