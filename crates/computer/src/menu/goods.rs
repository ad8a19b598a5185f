//! Which containers, one at a time, and at what prices, one color at a time.

use container_rules::{Container, District, Districts, Lot, Money, Pile, Place, Price, Prize, Seat, Stock};

use super::{Answer, Head, Menu, Offers};
use crate::features::flag;
use crate::goods::cheapest_of_each;
use crate::habits::mean_price;

/// The price that containers in a holding area are listed at, since a stock has no free ones. It is never paid.
const HELD: Price = 1;

impl Menu<'_> {
    /// Asks for one container after another from `on_sale`. `describe` is given what is taken so far and the next one,
    /// or `None` for stopping there.
    fn basket(
        &mut self,
        district: District,
        (mut on_sale, room, budget): (Stock, u8, Money),
        describe: impl Fn(&Self, &mut Offers, Answer, &Stock, Option<Container>),
    ) -> Stock {
        let mut take = Stock::EMPTY;
        while take.len() < room {
            let mut offers = Offers::default();
            for next in cheapest_of_each(&on_sale).filter(|next| take.cost() + next.price as Money <= budget) {
                describe(self, &mut offers, Answer::Pick(district, next), &take, Some(next));
            }
            if !take.is_empty() {
                describe(self, &mut offers, Answer::Enough, &take, None);
            }
            let Some(Answer::Pick(_, next)) = self.ask(&offers) else { break };
            take.push(next);
            on_sale = on_sale - Stock::one(next);
        }
        take
    }

    pub(super) fn stock_harbor(&mut self, from: Seat) -> Stock {
        let evaluation = self.evaluation;
        let seat = self.view.seat;
        let me = self.view.player();
        let room = me.room(District::Harbor);
        let seller = self.seller(from);
        let limits = (evaluation.board.players[from].stock.factory, room, self.funds.budget());
        self.basket(District::Factory, limits, |menu, offers, answer, take, next| {
            let item = next.map_or([0.0; 8], |Container { color, price }| {
                let [own, keenest, mean] = evaluation.marginal_values(seat, color);
                let beside = (me.stock.harbor.pile() + take.pile()).count(color) as f32;
                let elsewhere = evaluation.on_sale[1].count(color);
                let left = evaluation.board.supply.count(color);
                [1.0, price as f32 - 2.0, own, keenest, mean, beside, elsewhere as f32 / 2.0, 1.0 / (1 + left) as f32]
            });
            let cost = take.cost() + next.map_or(0, |next| next.price as Money);
            let so_far = [take.len() as f32 / 2.0, (room - take.len()) as f32 / 2.0, flag(take.is_empty())];
            offers.add(Head::TakeForHarbor, answer, &[&item, &so_far, &menu.funds.features(cost), &seller]);
        })
    }

    pub(super) fn fill_ship(&mut self) -> Stock {
        let Place::Harbor(owner) = self.view.player().ship else { return Stock::EMPTY };
        self.take_aboard(self.view.board.players[owner].stock.harbor, Some(owner))
    }

    pub(super) fn load(&mut self) -> Pile {
        self.take_aboard(Stock::priced(self.view.player().holding, |_| HELD), None).pile()
    }

    fn take_aboard(&mut self, on_sale: Stock, seller: Option<Seat>) -> Stock {
        let evaluation = self.evaluation;
        let seat = self.view.seat;
        let me = self.view.player();
        let (paid, budget) = if seller.is_some() { (1, self.funds.budget()) } else { (0, Money::MAX) };
        let seller = seller.map_or([0.0; 2], |seller| self.seller(seller));
        // What is aboard changes once for each question, not for each option.
        let aboard = std::cell::Cell::new((me.cargo, evaluation.worths(seat, me.cargo)));
        self.basket(District::Harbor, (on_sale, me.ship_room(), budget), |menu, offers, answer, take, next| {
            let cargo = me.cargo + take.pile();
            if aboard.get().0 != cargo {
                aboard.set((cargo, evaluation.worths(seat, cargo)));
            }
            let before = aboard.get().1;
            let item = next.map_or([0.0; 8], |Container { color, price }| {
                let after = evaluation.worths(seat, cargo + Pile::one(color));
                let price = (paid * price as Money) as f32;
                let gain = |at: usize| (after[at] - before[at]) / 4.0 - 1.0;
                let twins = cargo.count(color) as f32;
                let left = evaluation.board.supply.count(color);
                [1.0, price / 2.0 - 2.0, gain(0), gain(1), gain(2), twins, flag(price > 3.0), 1.0 / (1 + left) as f32]
            });
            let cost = paid * (take.cost() + next.map_or(0, |next| next.price as Money));
            let so_far = [
                cargo.len() as f32 / 3.0,
                flag(cargo.len() == 4),
                flag(take.is_empty()),
                (on_sale.len() - take.len()).min(6) as f32 / 3.0,
                before[0] / 15.0,
                before[1] / 15.0,
            ];
            offers.add(Head::TakeForShip, answer, &[&item, &so_far, &menu.funds.features(cost), &seller]);
        })
    }

    /// The most containers that it would bid for a cash lot: none goes for less than a factory's lowest price.
    pub(super) fn most_goods(&self, lot: Lot) -> Money {
        self.view.board.bank.cash[lot.index()].min(self.view.player().stock.pile().len().into())
    }

    pub(super) fn bank_goods(&mut self, lot: Lot) -> Districts {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let seat = self.view.seat;
        let least = board.bank.least_bid(Prize::Cash);
        let prize = board.bank.cash[lot.index()].min(30) as f32;
        // A rival can outbid only with more containers than this.
        let most_of_a_rival = board.rivals(seat).iter().map(|it| board.players[it].stock.pile().len()).max();
        let mut left = self.view.player().stock;
        let mut offer = Districts::default();
        for count in 0..self.most_goods(lot) {
            let mut offers = Offers::default();
            let so_far = [
                count as f32 / 3.0,
                flag(count < least),
                prize / 8.0,
                (prize / (count + 1) as f32).min(8.0) / 3.0,
                (Money::from(most_of_a_rival.unwrap_or(0)) - count).max(0) as f32 / 3.0,
                left.factory.len() as f32 / 3.0,
            ];
            for district in District::BOTH {
                for next in cheapest_of_each(&left[district]) {
                    let twins = left[district].pile().count(next.color) as f32 / 2.0;
                    let item = [1.0, flag(district == District::Harbor), next.price as f32 / 2.0, twins];
                    offers.add(
                        Head::Give,
                        Answer::Pick(district, next),
                        &[&item, &evaluation.marginal_values(seat, next.color), &so_far],
                    );
                }
            }
            if count >= least {
                offers.add(Head::Give, Answer::Enough, &[&[0.0; 7], &so_far]);
            }
            let Some(Answer::Pick(district, next)) = self.ask(&offers) else { break };
            offer[district].push(next);
            left[district] = left[district] - Stock::one(next);
        }
        offer
    }

    /// With `must_change`, they cannot come out as they are now.
    pub(super) fn prices(&mut self, district: District, goods: Pile, must_change: bool) -> Stock {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let seat = self.view.seat;
        let old = self.view.player().stock[district];
        let lowest = *district.prices().start();
        let head = if district == District::Factory { Head::FactoryPrice } else { Head::HarborPrice };
        let rivals = || board.rivals(seat).iter().map(|rival| &board.players[rival].stock[district]);
        let cheapest_rival = rivals().filter(|stock| !stock.is_empty()).map(mean_price).reduce(f32::min);
        let mut prices = Stock::EMPTY;
        // In the order of its own card, so that no color is always first.
        for color in self.view.hand.card.colors().into_iter().filter(|&color| goods.has(color)) {
            let count = goods.count(color);
            let marginal_values = evaluation.marginal_values(seat, color);
            let elsewhere = rivals().filter_map(|stock| stock.cheapest(color)).min();
            let with = |price| prices + Stock::priced(Pile::of(color, count), |_| price);
            let mut offers = Offers::default();
            for price in district.prices().filter(|&price| !must_change || with(price) != old) {
                let mut which = [0.0; 5];
                let asked = price as f32;
                which[usize::from(price - lowest)] = 1.0;
                let features = [
                    (price - lowest) as f32 / 2.0,
                    elsewhere.map_or(0.0, |other| (asked - other as f32) / 2.0),
                    flag(elsewhere.is_none()),
                    cheapest_rival.map_or(-1.0, |other| (asked - other) / 2.0),
                    if prices.is_empty() { 0.0 } else { (asked - mean_price(&prices)).abs() },
                    old.cheapest(color).map_or(0.0, |before| (asked - before as f32) / 2.0),
                    count as f32 / 2.0,
                    goods.len() as f32 / 4.0,
                    1.0 / (1 + board.supply.count(color)) as f32,
                    flag(must_change),
                ];
                let which = &which[..district.prices().len()];
                offers.add(
                    head,
                    Answer::Price(district, Container { color, price }),
                    &[which, &features, &marginal_values],
                );
            }
            if let Some(Answer::Price(_, chosen)) = self.ask(&offers) {
                prices = with(chosen.price);
            }
        }
        prices
    }
}
