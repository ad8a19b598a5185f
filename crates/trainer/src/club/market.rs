//! What a club player asks for its goods, and what it buys of the others'.

use container_computer::goods;
use container_rules::{Color, Container, District, Money, Pile, Price, Seat, Stock};

use super::Member;

/// A dollar more or less weighs less at a factory, whose prices lie closer together.
const FACTORY_TASTE: f32 = 0.4;
/// How far a price strays for no reason, in dollars.
const PRICE_WHIM: f32 = 0.25;
/// The dollars in one unit of [`marginal_values`](container_computer::evaluation::Evaluation::marginal_values).
const VALUE_UNIT: f32 = 4.0;

impl Member<'_> {
    /// The whole district with `new` added, each color priced against the rivals' and less `cut`.
    pub(super) fn priced(&self, district: District, new: Pile, cut: f32) -> Stock {
        let club = self.club;
        let board = self.view.board;
        let usual = if district == District::Factory { club.factory_price } else { club.harbor_price };
        let price = |color: Color| {
            let rivals = board.rivals(self.view.seat).iter();
            let elsewhere = rivals.filter_map(|rival| board.players[rival].stock[district].cheapest(color)).min();
            let market = elsewhere.map_or(club.scarcity, |other| -club.undercut * f32::from(f32::from(other) < usual));
            let wanted = VALUE_UNIT * self.evaluation.marginal_values(self.view.seat, color)[2];
            let whim = PRICE_WHIM * self.dice.fork(color as u64).sample_normal();
            let price = (usual + market + club.price_by_demand * wanted + whim - cut).round() as Price;
            price.clamp(*district.prices().start(), *district.prices().end())
        };
        Stock::priced(self.view.player().stock[district].pile() + new, price)
    }

    /// What it would buy from a rival's district, and by how many dollars that is under its limits.
    pub(super) fn basket(&self, from: Seat, district: District) -> (Stock, f32) {
        let club = self.club;
        let me = self.view.player();
        let (room, held, most, taste) = match district {
            District::Factory => {
                (me.room(District::Harbor), me.stock.harbor.pile(), club.pays_at_factory, FACTORY_TASTE)
            }
            District::Harbor => (me.ship_room(), me.cargo, club.pays_at_harbor, 1.0),
        };
        let mut on_sale = self.view.board.players[from].stock[district];
        let mut take = Stock::EMPTY;
        let mut saved = 0.0;
        while take.len() < room {
            let saving = |next: Container| {
                let [own, _, rivals] = self.evaluation.marginal_values(self.view.seat, next.color);
                let twins = club.shuns_twins * f32::from((held + take.pile()).count(next.color));
                let liking = VALUE_UNIT * (club.own_taste * own + club.rivals_taste * rivals) - twins;
                most + taste * liking - club.shuns_leader * self.leads(from) - f32::from(next.price)
            };
            let affordable = |next: &Container| take.cost() + Money::from(next.price) <= self.budget(club.trade_loans);
            let offers = goods::cheapest_of_each(&on_sale).filter(affordable).map(|next| (next, saving(next)));
            let Some((next, saving)) = offers.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > 0.0) else { break };
            take.push(next);
            saved += saving;
            on_sale = on_sale - Stock::one(next);
        }
        (take, saved)
    }
}
