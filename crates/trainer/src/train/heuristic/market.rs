//! Buying and selling: what goods are worth to it, which to take, and what to ask.

use container_rules::{
    AFLOAT_VALUE, ByColor, Color, Container, District, HARBOR_VALUE, Money, Pile, Price, Seat, Stock,
};

use super::Context;
use super::appraisal::{MEAN_VALUE, total};

/// What a typical cargo is worth, for judging whether a rival can afford their usual bid.
const TYPICAL_CARGO: f32 = 18.0;

/// A purchase, and what it gains after its cost.
#[derive(Clone, Copy, Default)]
pub struct Basket {
    pub take: Stock,
    pub gain: f32,
}

/// What one more container of each color is worth in a harbor district or on a ship.
#[derive(Clone, Copy)]
pub struct Wants {
    values: ByColor<f32>,
    /// What each container of a color takes off the next.
    repeat: f32,
    room: u8,
}

impl Wants {
    /// The best of a pile that costs nothing, and its worth.
    pub fn pick(mut self, mut pile: Pile) -> (Pile, f32) {
        let mut take = Pile::EMPTY;
        let mut worth = 0.0;
        for _ in 0..self.room {
            let Some(color) = pile.colors().max_by(|&a, &b| self.values[a].total_cmp(&self.values[b])) else { break };
            worth += self.values[color];
            self.values[color] -= self.repeat;
            pile -= Pile::one(color);
            take += Pile::one(color);
        }
        (take, worth)
    }

    pub fn worth(&self, pile: Pile) -> f32 {
        total(&self.values, pile)
    }
}

/// How the rivals deal in one kind of district, each figure centered on an ordinary table.
pub struct Demand {
    /// Own sales a round.
    pub sales: f32,
    /// The rivals' purchases a round.
    pub appetite: f32,
    /// The prices that they have paid.
    pub tolerance: f32,
    /// Containers that each has on sale.
    pub competition: f32,
    /// Their room for more.
    pub room: f32,
    pub on_sale: Pile,
}

impl Context<'_> {
    pub fn demand(&self, district: District) -> Demand {
        let mut buys = 0.0;
        let mut pays = 0.0;
        let mut room = 0;
        let mut on_sale = Pile::EMPTY;
        for rival in self.rivals.iter() {
            let player = &self.board.players[rival];
            let trade = self.memory.players[rival].trade(district);
            buys += trade.buys;
            pays += trade.pays;
            on_sale += player.stock[district].pile();
            room += match district {
                District::Factory => player.room(District::Harbor),
                District::Harbor => player.ship_room() / 2,
            };
        }
        let each = 1.0 / f32::from(self.board.size - 1);
        Demand {
            sales: self.memory.players[self.view.seat].trade(district).sells - 0.8,
            appetite: buys * each - 0.8,
            tolerance: pays * each - if district == District::Factory { 2.3 } else { 4.0 },
            competition: f32::from(on_sale.len()) * each - 1.5,
            room: f32::from(room) * each - 1.0,
            on_sale,
        }
    }

    /// How much more than the mean the rivals like a color.
    fn popularity(&self, color: Color) -> f32 {
        let sum: f32 = self.rivals.iter().map(|rival| self.memory.players[rival].marginal_value[color]).sum();
        sum / f32::from(self.board.size - 1) - 0.8 * MEAN_VALUE
    }

    fn own_marginal_value(&self) -> &ByColor<f32> {
        &self.memory.players[self.view.seat].margins[self.view.hand.card.0]
    }

    /// For goods that would go into its harbor district.
    pub fn harbor_wants(&self, demand: &Demand) -> Wants {
        let weights = self.weights;
        let held = self.me.stock.harbor.pile();
        let chance = (self.memory.rounds_left / weights.resale_rounds.max(0.1)).min(1.0);
        let resale = self.read(&weights.resale) + weights.resale_demand.of(demand);
        let value = |color| {
            let resale = resale + weights.resale_scarce * f32::from(!demand.on_sale.has(color))
                - weights.resale_repeat * f32::from(held.count(color));
            HARBOR_VALUE as f32 + chance * (resale - HARBOR_VALUE as f32)
        };
        Wants {
            values: ByColor::from_fn(value),
            repeat: chance * weights.resale_repeat,
            room: self.me.room(District::Harbor),
        }
    }

    /// For goods that would go aboard: sold at the island for twice the bid, or kept at the cost of it.
    pub fn ship_wants(&self) -> Wants {
        let weights = self.weights;
        let mut top = ByColor([0.0_f32; 5]);
        let mut sum = ByColor([0.0; 5]);
        for rival in self.rivals.iter() {
            let known = &self.memory.players[rival];
            let share = known.share.min((self.purse(rival) + weights.rival_income) / TYPICAL_CARGO);
            for color in Color::ALL {
                top[color] = top[color].max(share * known.marginal_value[color]);
                sum[color] += share * known.marginal_value[color];
            }
        }
        let chance = (self.memory.rounds_left / weights.freight_rounds.max(0.1)).min(1.0);
        let base = self.read(&weights.freight);
        let each = 1.0 / f32::from(self.board.size - 1);
        let value = |color| {
            let bid = top[color];
            let mine = self.own_marginal_value()[color];
            let freight = base
                + weights.freight_top_bid * bid
                + weights.freight_mean_bid * sum[color] * each
                + weights.freight_own * mine
                + weights.freight_keep * (mine - 3.0 * bid).max(0.0)
                - weights.freight_repeat * f32::from(self.me.cargo.count(color));
            AFLOAT_VALUE as f32 + chance * (freight - AFLOAT_VALUE as f32)
        };
        Wants { values: ByColor::from_fn(value), repeat: chance * weights.freight_repeat, room: self.me.ship_room() }
    }

    /// The best purchase from one district of a rival's.
    pub fn shop(&self, seller: Seat, district: District, wants: &Wants) -> Basket {
        let mut stock = self.board.players[seller].stock[district];
        if stock.is_empty() || wants.room == 0 {
            return Basket::default();
        }
        let rate = self.dollar + self.spite(seller);
        let budget = self.budget();
        let mut values = wants.values;
        let mut best = Basket::default();
        let mut basket = Basket::default();
        let mut cost = 0;
        for _ in 0..wants.room {
            let mut next = None;
            let mut most = 0.0;
            for color in stock.pile().colors() {
                let price = stock.cheapest(color).unwrap_or(0);
                let gain = values[color] - rate * f32::from(price);
                if gain > most && cost + Money::from(price) <= budget {
                    next = Some(Container { color, price });
                    most = gain;
                }
            }
            let Some(next) = next else { break };
            cost += Money::from(next.price);
            values[next.color] -= wants.repeat;
            stock = stock - Stock::one(next);
            basket = Basket { take: basket.take + Stock::one(next), gain: basket.gain + most };
            let gain = basket.gain - self.borrowing(cost);
            if gain > best.gain {
                best = Basket { gain, ..basket };
            }
        }
        best
    }

    /// Prices for a whole district.
    pub fn price(&self, district: District, goods: Pile) -> Stock {
        let demand = self.demand(district);
        let weights = self.weights;
        let asking = if district == District::Factory { &weights.factory_price } else { &weights.harbor_price };
        let dry_turns = self.memory.players[self.view.seat].trade(district).dry_turns;
        let unsold = if self.me.stock[district].is_empty() { 0 } else { dry_turns.min(5) };
        let level = self.read(&asking.level)
            + asking.demand.of(&demand)
            + asking.unsold * f32::from(unsold)
            + asking.stock * (f32::from(goods.len()) - 3.0);
        let least = *district.prices().start();
        let most = *district.prices().end();
        let others = self.rivals.iter().map(|rival| self.board.players[rival].stock[district]);
        Stock::priced(goods, |color| {
            let rival_price = others.clone().filter_map(|stock| stock.cheapest(color)).min();
            let price = level
                + asking.rival_price * (f32::from(rival_price.unwrap_or(most)) - f32::from(least + most) / 2.0)
                + asking.scarce * f32::from(rival_price.is_none())
                + asking.popular * self.popularity(color)
                + asking.own * (self.own_marginal_value()[color] - MEAN_VALUE);
            (price.clamp(least.into(), most.into()) + 0.5) as Price
        })
    }
}
