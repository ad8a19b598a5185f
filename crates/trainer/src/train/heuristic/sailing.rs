//! Where the ship goes next.

use container_rules::{District, Place};

use super::market::Wants;
use super::{Context, Intent};

impl Context<'_> {
    pub(super) fn voyages(&self, wants: &Wants, offer: &mut impl FnMut(Intent, f32)) {
        let weights = self.weights;
        let here = self.me.ship;
        if here == Place::Ocean {
            return self.destinations(wants, |to, score| offer(Intent::Sail(to), score));
        }
        if let Place::Harbor(owner) = here {
            let basket = self.shop(owner, District::Harbor, wants);
            if !basket.take.is_empty() {
                let score = weights.stay + weights.stay_gain * basket.gain;
                offer(Intent::BuyHarbor(basket.take), if self.last_turn { basket.gain } else { score });
            }
        }
        if self.last_turn {
            return;
        }
        let mut onward = 0.0_f32;
        self.destinations(wants, |_, score| onward = onward.max(score));
        // With both actions the ship arrives this turn, before any rival can buy the goods.
        let (leaning, share) = match self.board.turn.actions {
            1 => (&weights.set_out_late, weights.onward_late),
            _ => (&weights.set_out, weights.onward),
        };
        let score = self.read(leaning) + share * onward + weights.set_out_cargo * f32::from(self.me.cargo.len());
        offer(Intent::Sail(Place::Ocean), score);
    }

    /// Offers each place worth sailing to from the ocean.
    fn destinations(&self, wants: &Wants, mut offer: impl FnMut(Place, f32)) {
        let weights = self.weights;
        let aboard = self.me.cargo.len();
        if aboard > 0 {
            offer(Place::Island, self.delivery());
        }
        let leaning = self.read(&weights.call)
            + weights.call_cargo * f32::from(aboard)
            + weights.call_second * f32::from(self.board.turn.actions == 1);
        let per_dollar = self.read(&weights.call_gain);
        for owner in self.rivals.iter() {
            let basket = self.shop(owner, District::Harbor, wants);
            if !basket.take.is_empty() {
                let more = self.me.ship_room() - basket.take.len();
                let score = leaning
                    + weights.call_fills * f32::from(more < 2)
                    + weights.call_own_debt * f32::from(basket.take.cost() > self.view.hand.cash)
                    + per_dollar * basket.gain
                    + weights.call_each * f32::from(basket.take.len());
                offer(Place::Harbor(owner), if self.last_turn { basket.gain } else { score });
            }
        }
        if !self.me.holding.is_empty() && self.me.ship_room() > 0 && !self.last_turn {
            let (take, worth) = wants.pick(self.me.holding);
            let score = self.read(&weights.fetch)
                + weights.fetch_worth * worth
                + weights.fetch_each * f32::from(take.len())
                + weights.fetch_cargo * f32::from(aboard);
            offer(Place::Bank, score);
        }
    }
}
