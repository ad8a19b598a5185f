//! The first question of a turn: what to do.

use container_rules::{
    AFLOAT_VALUE, Container, District, Kind, Lot, Money, Move, Pile, Place, Prize, Seat, Stock, WAGE,
};

use super::{Answer, Head, Menu, Offers};
use crate::endgame::SURE;
use crate::evaluation::rounds_left;
use crate::features::{flag, scarcest, squash};
use crate::goods::{self, may_call_bank};
use crate::habits::mean_price;

/// The most that a purchase adds to a score in the last turn.
const SMALL_TRADE: f32 = 2.0;

impl Menu<'_> {
    pub(super) fn turn(&mut self) -> Move {
        let turn = &self.view.board.turn;
        let me = self.view.player();
        if turn.docked && me.ship == Place::Bank && !me.holding.is_empty() && me.ship_room() > 0 {
            let all_fit = me.holding.len() <= me.ship_room();
            return Move::Load { take: if all_fit { me.holding } else { self.load() } };
        }
        let mut offers = Offers::default();
        offers.add(Head::NoAction, Answer::Pass, &[&[0.0]]);
        if let Place::Harbor(owner) = me.ship
            && (turn.docked || turn.actions > 0)
        {
            self.offer_harbor(&mut offers, Answer::BuyHere, owner);
        }
        if turn.actions > 0 {
            self.offer_sales(&mut offers);
            self.offer_buildings(&mut offers);
            self.offer_production(&mut offers);
            self.offer_shops(&mut offers);
            self.offer_repricing(&mut offers);
            self.offer_voyages(&mut offers);
            self.offer_bank(&mut offers);
        }
        match self.ask(&offers) {
            Some(Answer::Repay) => Move::RepayLoan,
            Some(Answer::Factory(color)) => Move::BuildFactory { color },
            Some(Answer::Warehouse) => Move::BuildWarehouse,
            Some(Answer::Produce(make)) => {
                Move::Produce { make, prices: self.prices(District::Factory, me.stock.factory.pile() + make, false) }
            }
            Some(Answer::BuyFromFactory(from)) => {
                let take = self.stock_harbor(from);
                let prices = self.prices(District::Harbor, me.stock.harbor.pile() + take.pile(), false);
                Move::BuyFactory { from, take, prices }
            }
            Some(Answer::BuyHere) => Move::BuyHarbor { take: self.fill_ship() },
            Some(Answer::Reprice(district)) => {
                Move::Reprice { district, prices: self.prices(district, me.stock[district].pile(), true) }
            }
            Some(Answer::Sail(to)) => Move::Sail { to },
            Some(Answer::CallForGoods(lot)) => Move::BidCash { lot, amount: self.bank_amount(lot) },
            Some(Answer::CallForCash(lot)) => Move::BidContainers { lot, offer: self.bank_goods(lot) },
            Some(Answer::Sell(take)) => Move::SellDomestic { take },
            _ => Move::EndTurn,
        }
    }

    fn offer_sales(&self, offers: &mut Offers) {
        if !self.view.board.rules.allows(Kind::SellDomestic) || self.view.check_moment(Kind::SellDomestic).is_err() {
            return;
        }
        let evaluation = self.evaluation;
        let district = self.view.player().sells_from();
        let stock = &self.view.player().stock[district];
        for container in goods::cheapest_of_each(stock) {
            let color = container.color;
            let supply = evaluation.board.supply;
            let features = [
                flag(district == District::Harbor),
                container.price as f32 / 2.0,
                stock.pile().count(color) as f32 / 2.0,
                1.0 / (1 + supply.count(color)) as f32,
                (rounds_left(supply + Pile::one(color), evaluation.factories) - evaluation.rounds_left).min(3.0),
                evaluation.on_sale[district as usize].count(color) as f32 / 4.0,
            ];
            offers.add(
                Head::Sell,
                Answer::Sell(container),
                &[&features, &evaluation.marginal_values(self.view.seat, color)],
            );
        }
    }

    fn offer_buildings(&self, offers: &mut Offers) {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let me = self.view.player();
        let affordable = |cost: &Money| *cost <= self.funds.budget();
        if let Some(cost) = me.factory_cost().filter(affordable) {
            let open = |color| !me.factories.has(color) && board.factories_left(color) != Some(0);
            for color in board.supply.colors().filter(|&color| open(color)) {
                let features = [
                    board.supply.count(color) as f32 / 10.0,
                    1.0 / board.supply.count(color) as f32,
                    evaluation.factories.count(color) as f32 / 2.0,
                    (evaluation.on_sale[0] + evaluation.on_sale[1]).count(color) as f32 / 4.0,
                    (evaluation.rounds_left - rounds_left(board.supply, evaluation.factories + Pile::one(color))) / 4.0,
                ];
                let marginal_values = evaluation.marginal_values(self.view.seat, color);
                offers.add(
                    Head::Factory,
                    Answer::Factory(color),
                    &[&features, &marginal_values, &self.funds.features(cost)],
                );
            }
        }
        if let Some(cost) = me.warehouse_cost().filter(affordable)
            && board.warehouses_left() != Some(0)
            && !board.end_triggered()
        {
            offers.add(
                Head::Warehouse,
                Answer::Warehouse,
                &[&self.funds.features(cost), &[evaluation.rounds_left / 10.0]],
            );
        }
    }

    fn offer_production(&self, offers: &mut Offers) {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let seat = self.view.seat;
        let (colors, count) = board.production(seat);
        if count == 0 || board.turn.produced || !self.funds.can_produce() {
            return;
        }
        let mut offer = |make: Pile| {
            let ends = board.would_end(make);
            let least = scarcest(board.supply - make);
            if ends && (board.turn.called_bank || (!self.may_concede && self.has_lost())) {
                return;
            }
            let marginal_value =
                |at: usize| make.colors().map(|color| evaluation.marginal_values(seat, color)[at]).sum::<f32>() / 2.0;
            let features = [
                count as f32 / 2.0,
                flag(ends),
                flag(ends) * squash(evaluation.standings[seat].lead_now, 4.0),
                if ends { evaluation.chance_at_the_end(seat, 0.0) } else { 0.0 },
                1.0 / (1.0 + least[0]),
                2.0 / (1.0 + least[1]),
                marginal_value(0),
                marginal_value(2),
                make.shared_colors(self.view.player().stock.factory.pile()).len() as f32 / 2.0,
                self.funds.features(WAGE)[1],
                flag(self.funds.budget() < WAGE),
            ];
            offers.add(Head::Produce, Answer::Produce(make), &[&features]);
        };
        if count == colors.len() {
            offer(colors);
        } else {
            colors.parts().into_iter().filter(|make| make.len() == count).for_each(offer);
        }
    }

    /// Whether to end the game now would lose it, even with the most that the turn's other action could bring.
    fn has_lost(&self) -> bool {
        let evaluation = self.evaluation;
        let seat = self.view.seat;
        let me = self.view.player();
        let mut gain = f32::from(me.loans);
        if self.view.board.turn.actions > 1 {
            let delivers = me.ship == Place::Ocean && !me.cargo.is_empty();
            let kept = self.view.cargo_worth(me.cargo) as f32;
            let sold = 2.0 * evaluation.worths(seat, me.cargo)[1];
            let delivery = kept.max(sold) - (AFLOAT_VALUE * Money::from(me.cargo.len())) as f32;
            gain += if delivers { delivery.max(SMALL_TRADE) } else { SMALL_TRADE };
        }
        evaluation.chance_at_the_end(seat, gain) < 1.0 - SURE
    }

    /// What a rival's district offers: the cheapest containers that fit, and how many of their colors would be new.
    fn bargain(&self, stock: Stock, room: u8, beside: Pile) -> Option<[f32; 6]> {
        let take = goods::cheapest(stock, room, u8::MAX, self.funds.budget());
        let least = goods::cheapest_of_each(&take).map(|container| container.price).min()?;
        let new = stock.pile().distinct().len() - stock.pile().shared_colors(beside).len();
        let loans = self.funds.features(take.cost())[1];
        let count = take.len() as f32;
        Some([
            count / 2.0,
            mean_price(&take) / 2.0,
            least as f32 / 2.0,
            new as f32 / 2.0,
            loans,
            take.cost() as f32 / 8.0,
        ])
    }

    /// What buying from a rival does for them.
    pub(super) fn seller(&self, seller: Seat) -> [f32; 2] {
        let standing = &self.evaluation.standings[seller];
        [squash(standing.lead, 10.0), 10.0 / (10 + standing.means) as f32]
    }

    fn offer_shops(&self, offers: &mut Offers) {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let me = self.view.player();
        let room = me.room(District::Harbor);
        for from in board.rivals(self.view.seat).iter().filter(|_| room > 0) {
            let player = &board.players[from];
            let stock = board.players[from].stock.factory;
            let Some(bargain) = self.bargain(stock, room, me.stock.harbor.pile()) else { continue };
            let best = |at: usize| {
                let gain =
                    |it: Container| evaluation.marginal_values(self.view.seat, it.color)[at] - it.price as f32 / 4.0;
                goods::cheapest_of_each(&stock).map(gain).fold(-2.0, f32::max)
            };
            let features = [
                best(0),
                best(2),
                stock.len() as f32 / 4.0,
                stock.up_to(2).len().min(room) as f32 / 2.0,
                flag(player.room(District::Factory) == 0),
                flag(board.would_end(board.production(from).0)),
                (stock.pile().distinct().len() - stock.pile().shared_colors(evaluation.on_sale[1]).len()) as f32 / 2.0,
            ];
            offers.add(Head::BuyFromFactory, Answer::BuyFromFactory(from), &[&bargain, &features, &self.seller(from)]);
        }
    }

    fn offer_repricing(&self, offers: &mut Offers) {
        for district in District::BOTH {
            let stock = &self.view.player().stock[district];
            if !stock.is_empty() && !self.view.board.end_triggered() {
                let harbor = flag(district == District::Harbor);
                let price = mean_price(stock) - *district.prices().start() as f32;
                let features = [harbor, stock.len() as f32 / 3.0, harbor * price / 2.0, (1.0 - harbor) * price / 2.0];
                offers.add(Head::Reprice, Answer::Reprice(district), &[&features]);
            }
        }
    }

    fn offer_harbor(&self, offers: &mut Offers, answer: Answer, owner: Seat) {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let me = self.view.player();
        let stock = board.players[owner].stock.harbor;
        let Some(bargain) = self.bargain(stock, me.ship_room(), me.cargo) else { return };
        let before = evaluation.worths(self.view.seat, me.cargo);
        let after = evaluation.worths(self.view.seat, me.cargo + stock.pile());
        let features = [
            flag(answer == Answer::BuyHere),
            flag(answer == Answer::BuyHere && board.turn.docked),
            (after[0] - before[0]) / 10.0,
            (after[1] - before[1]) / 10.0,
            (after[2] - before[2]) / 10.0,
            stock.len() as f32 / 3.0,
            evaluation.stock_features(self.view.seat, &stock)[2],
            board.players[owner].room(District::Harbor) as f32 / 2.0,
        ];
        offers.add(Head::Harbor, answer, &[&bargain, &features, &self.seller(owner)]);
    }

    fn offer_voyages(&self, offers: &mut Offers) {
        let evaluation = self.evaluation;
        let board = self.view.board;
        let seat = self.view.seat;
        let me = self.view.player();
        if me.ship != Place::Ocean {
            return offers.add(Head::Sail, Answer::Sail(Place::Ocean), &[&[0.0; 4]]);
        }
        for owner in board.rivals(seat).iter() {
            self.offer_harbor(offers, Answer::Sail(Place::Harbor(owner)), owner);
        }
        if !me.holding.is_empty() && me.ship_room() > 0 {
            let worths = evaluation.worths(seat, me.holding);
            let count = me.holding.len().min(me.ship_room());
            let features = [1.0, count as f32 / 2.0, worths[0] / 10.0, worths[1] / 10.0];
            offers.add(Head::Sail, Answer::Sail(Place::Bank), &[&features]);
        }
        if me.cargo.is_empty() {
            return;
        }
        // What the two keenest rivals could pay.
        let mut keenest = [0.0_f32; 2];
        for rival in board.rivals(seat).iter() {
            let most = evaluation.worth(rival, me.cargo).min(evaluation.standings[rival].means as f32);
            keenest = [keenest[0].max(most), keenest[1].max(keenest[0].min(most))];
        }
        let worths = evaluation.worths(seat, me.cargo);
        let now = self.view.cargo_worth(me.cargo) as f32;
        let features = [worths[0], worths[1], worths[2], now, keenest[0], keenest[1]].map(|dollars| dollars / 15.0);
        let bids = evaluation.likely_bids(seat, me.cargo).map(|dollars| dollars / 10.0);
        offers.add(Head::Deliver, Answer::Sail(Place::Island), &[&features, &bids, &[me.cargo.len() as f32 / 3.0]]);
        // A delivery ends the turn, so this is the last chance to spare the interest.
        if self.funds.can_repay() {
            offers.add(Head::NoAction, Answer::Repay, &[&[1.0]]);
        }
    }

    fn offer_bank(&self, offers: &mut Offers) {
        let evaluation = self.evaluation;
        let bank = &self.view.board.bank;
        let view = self.view;
        if !may_call_bank(view.board) {
            return;
        }
        let leader = |prize| bank.auction(prize).map_or([0.0; 2], |it| [1.0, self.seller(it.seat)[0]]);
        let least = bank.least_bid(Prize::Containers);
        for lot in Lot::ALL {
            let goods = bank.containers[lot.index()];
            if least <= self.most_for(goods) && view.check_lot(Prize::Containers, lot).is_ok() {
                let worths = evaluation.worths(view.seat, goods);
                let count = goods.len().min(12) as f32;
                let features = [
                    count / 3.0,
                    goods.distinct().len() as f32 / 3.0,
                    worths[0] / 15.0,
                    worths[1] / 15.0,
                    worths[2] / 15.0,
                    least as f32 / count / 3.0,
                    (3.0 * count - least as f32) / 8.0,
                ];
                let parts: [&[f32]; 3] = [&features, &self.funds.features(least), &leader(Prize::Containers)];
                offers.add(Head::CallForGoods, Answer::CallForGoods(lot), &parts);
            }
        }
        let open = Lot::ALL.into_iter().filter(|&lot| view.check_lot(Prize::Cash, lot).is_ok());
        let least = bank.least_bid(Prize::Cash);
        let stock = &view.player().stock;
        if let Some(lot) = open.max_by_key(|lot| bank.cash[lot.index()])
            && least <= self.most_goods(lot)
        {
            let prize = bank.cash[lot.index()].min(30) as f32;
            let features = [
                prize / 8.0,
                least as f32 / 3.0,
                (prize / least as f32).min(8.0) / 3.0,
                (stock.factory.len() as Money - least) as f32 / 3.0,
                (prize - 2.0 * least as f32) / 6.0,
            ];
            offers.add(Head::CallForCash, Answer::CallForCash(lot), &[&features, &leader(Prize::Cash)]);
        }
    }
}
