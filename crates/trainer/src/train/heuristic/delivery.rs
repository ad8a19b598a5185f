//! The delivery auction: what a cargo should fetch, the sealed bid, and the verdict.

use container_computer::Dice;
use container_rules::{AFLOAT_VALUE, Money, Move, Seat, Seats};

use super::Context;
use super::appraisal::total;

/// The least spread of a bid, in dollars and as a share of it, so that a dollar more does not always win.
const LEAST_SPREAD: f32 = 0.7;
const LEAST_SPREAD_SHARE: f32 = 0.06;

impl Context<'_> {
    /// The score of sailing to the island with what is aboard.
    pub fn delivery(&self) -> f32 {
        let weights = self.weights;
        let cargo = self.me.cargo;
        let mut top = 0.0_f32;
        let mut unhindered = 0.0_f32;
        for rival in self.rivals.iter() {
            let known = &self.memory.players[rival];
            let wish = known.share * total(&known.marginal_value, cargo);
            top = top.max(wish.min(self.purse(rival)));
            unhindered = unhindered.max(wish);
        }
        let kept = self.memory.appraiser().cargo(self.view.hand.card, self.me.island, cargo) - top;
        let count = f32::from(cargo.len());
        let gain = kept.max(2.0 * top) - AFLOAT_VALUE as f32 * count;
        if self.last_turn {
            return gain;
        }
        self.read(&weights.deliver)
            + self.read(&weights.deliver_gain) * gain
            + self.read(&weights.deliver_each) * count
            + weights.deliver_to_poor * (unhindered - top)
            + weights.deliver_to_keep * (kept - 2.0 * top).max(0.0)
    }

    fn worth_to(&self, seat: Seat) -> f32 {
        let known = &self.memory.players[seat];
        if seat == self.view.seat {
            return known.cargo_worth[self.view.hand.card.0];
        }
        known.belief.expect(|card| known.cargo_worth[card])
    }

    /// The bid that it aims at, and the most that it would pay.
    pub fn aim(&self) -> (f32, f32) {
        let weights = self.weights;
        let deliverer = self.board.turn.seat;
        let mut rival_bid = 0.0;
        let mut denied = 0.0;
        for rival in self.rivals.without(deliverer).iter() {
            let worth = self.worth_to(rival);
            let bid = (self.memory.players[rival].share * worth).min(self.purse(rival));
            if bid > rival_bid {
                rival_bid = bid;
                denied = self.spite(rival) * (worth - bid);
            }
        }
        let worth = self.worth_to(self.view.seat) + weights.bid_each * f32::from(self.board.active().cargo.len());
        let limit = (self.read(&weights.bid_limit) - weights.bid_spite * self.spite(deliverer)) * worth
            + weights.bid_denial * denied;
        // Below this, the deliverer would rather keep the cargo.
        let known = &self.memory.players[deliverer];
        let buy_out = (weights.bid_buy_out * self.worth_to(deliverer)).min((known.cash + known.credit()) as f32);
        let to_beat = rival_bid.max(buy_out) + weights.bid_both * rival_bid.min(buy_out);
        let aim = self.read(&weights.bid)
            + weights.bid_to_beat * to_beat
            + (self.read(&weights.bid_worth)
                + weights.bid_in_kind * (known.share.min(0.6) - 0.6)
                + weights.bid_to_leader * self.spite(deliverer))
                * worth;
        (aim.min(limit).max(0.0), limit.max(0.0))
    }

    /// The whole bid, which may take a loan.
    pub fn bid(&self, runoff: bool, dice: &mut Dice) -> Money {
        let weights = self.weights;
        let first = self.board.bids[self.view.seat];
        let (aim, limit) = self.aim();
        let wish = if runoff {
            first as f32 + (limit + 1.0 - first as f32).max(0.0) * weights.runoff * 2.0 * dice.sample_uniform()
        } else {
            aim + dice.sample_normal() * (LEAST_SPREAD + LEAST_SPREAD_SHARE * aim).min(aim / 2.0)
        };
        self.afford((wish + 0.5) as Money, limit).max(first)
    }

    /// As much of a bid as is worth borrowing for.
    pub fn afford(&self, wish: Money, limit: f32) -> Money {
        let weights = self.weights;
        let wish = wish.min(self.budget());
        let in_hand = self.view.hand.cash.min(wish);
        let appeal = weights.bid_loan_short * (wish - in_hand) as f32 + weights.bid_loan_gain * (limit - wish as f32);
        if appeal + self.read(&weights.bid_loan) > self.borrowing(wish) { wish } else { in_hand }
    }

    pub fn verdict(&self, top: Seats, amount: Money) -> Move {
        let harm = |rival| self.spite(rival) * (self.worth_to(rival) - amount as f32);
        let Some(winner) = top.iter().min_by(|&a, &b| harm(a).total_cmp(&harm(b))) else { return Move::BuyOut };
        let worth = self.worth_to(self.view.seat);
        let cash = 3.0 * amount as f32;
        let keeping = if self.last_turn {
            worth - cash + harm(winner)
        } else {
            self.read(&self.weights.keep) * worth - cash
                + self.weights.keep_denial * harm(winner)
                + self.weights.keep_base
        };
        if amount <= self.budget() && keeping > self.borrowing(amount) { Move::BuyOut } else { Move::Accept { winner } }
    }
}
