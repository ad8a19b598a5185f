//! A club player's turn. Each action has an appeal, roughly the dollars that it brings, and the greatest is taken.

use container_computer::goods;
use container_rules::*;

use super::Member;

/// The appeal of each container that is made, put in the harbor, or taken aboard.
const EACH_MADE: f32 = 1.6;
const EACH_STOCKED: f32 = 1.2;
const EACH_LOADED: f32 = 1.1;
/// What a dollar under its limit adds to the appeal of a purchase.
const EACH_DOLLAR_SAVED: f32 = 0.3;
const BUILDING: f32 = 5.0;
const DELIVERY: f32 = 7.0;
/// Putting to sea with a full load, with a harbor worth a call, and with nothing in view.
const LEAVING: [f32; 3] = [4.5, 2.3, 0.6];
/// Of an action that is only better than none.
const SPARE: f32 = 0.3;
/// Of ending a game that it expects to win, and of what must be done in the last turn.
const DECISIVE: f32 = 20.0;
/// How much a person's mood sways each appeal.
const MOOD: f32 = 0.35;

/// An action with its appeal.
type Weighed = (f32, Move);

impl Member<'_> {
    pub(super) fn turn(&mut self) -> Move {
        if let Some(free) = self.free_move() {
            return free;
        }
        if self.view.board.turn.actions == 0 {
            return Move::EndTurn;
        }
        let mut actions = Vec::with_capacity(16);
        actions.extend(self.building());
        actions.extend(self.production());
        self.shops(&mut actions);
        self.repricing(&mut actions);
        self.voyages(&mut actions);
        self.bank(&mut actions);
        actions.retain(|&(appeal, _)| appeal > 0.0);
        let swayed = actions.into_iter().map(|(appeal, action)| (appeal + MOOD * self.dice.sample_normal(), action));
        swayed.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Move::EndTurn, |(_, action)| action)
    }

    fn free_move(&self) -> Option<Move> {
        let me = self.view.player();
        let docked = self.view.board.turn.docked;
        match me.ship {
            Place::Harbor(owner) if docked => {
                let (take, _) = self.basket(owner, District::Harbor);
                (!take.is_empty()).then_some(Move::BuyHarbor { take })
            }
            Place::Bank if docked => {
                let take = goods::some_of(me.holding, me.ship_room());
                (!take.is_empty()).then_some(Move::Load { take })
            }
            _ if self.view.board.rules.allows(Kind::SellDomestic)
                && f32::from(me.room(District::Factory)) < self.club.sells_at =>
            {
                self.view.offers(Kind::SellDomestic).pop()
            }
            _ => None,
        }
    }

    /// The second of each kind goes up at once, and a later one when the goods are selling and the cash is there.
    fn building(&self) -> Option<Weighed> {
        let club = self.club;
        let evaluation = self.evaluation;
        let board = self.view.board;
        let me = self.view.player();
        let wanted = |district: District, built: u8, wish: f32, cost: Option<Money>| {
            let cost = cost.filter(|&cost| cost <= self.budget(club.trade_loans))?;
            let spare = (self.funds.cash - LOAN * Money::from(self.funds.loans) - cost) as f32;
            let proven = board.round() as f32 >= club.expands_from && me.stock[district].len() <= me.room(district);
            let sells = proven && spare >= club.reserve;
            let missing = wish - f32::from(built);
            (evaluation.rounds_left > club.build_until && missing > 0.5 && (built == 1 || sells)).then_some(missing)
        };
        let appeal = |color| {
            evaluation.marginal_values(self.view.seat, color)[0] / 2.0 - f32::from(evaluation.factories.count(color))
        };
        let open = |&color: &Color| !me.factories.has(color) && board.factories_left(color) != Some(0);
        let color = board.supply.colors().filter(open).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b)));
        let factory = wanted(District::Factory, me.factories.len(), club.factories, me.factory_cost())
            .zip(color.map(|color| Move::BuildFactory { color }));
        let warehouse = wanted(District::Harbor, me.warehouses, club.warehouses, me.warehouse_cost())
            .zip((board.warehouses_left() != Some(0)).then_some(Move::BuildWarehouse));
        // A warehouse can wait until there is something to put in it.
        let goods_in_sight = evaluation.on_sale[0].len() > board.size + me.stock.factory.len();
        let warehouse = warehouse.filter(|_| goods_in_sight).map(|(_, action)| (BUILDING - 1.0, action));
        factory.map(|(_, action)| (BUILDING, action)).or(warehouse)
    }

    /// It would rather wait for room than run only some of its factories.
    fn production(&self) -> Option<Weighed> {
        let board = self.view.board;
        let make = goods::producible(board).filter(|_| self.funds.can_produce())?;
        let action = Move::Produce { make, prices: self.priced(District::Factory, make, 0.0) };
        if board.would_end(make) {
            let wins = self.evaluation.chance_at_the_end(self.view.seat, 0.0) >= self.club.ends_at;
            return (wins && !board.end_triggered()).then_some((DECISIVE, action));
        }
        let idle = board.production(self.view.seat).0.len() - make.len();
        let unsold = self.view.player().stock.factory.len();
        let appeal = EACH_MADE * f32::from(make.len()) - 1.5 * f32::from(idle) - 0.25 * f32::from(unsold);
        Some((appeal + self.club.produce, action))
    }

    fn shops(&self, actions: &mut Vec<Weighed>) {
        let board = self.view.board;
        for from in board.rivals(self.view.seat).iter().filter(|_| !board.end_triggered()) {
            let (take, saved) = self.basket(from, District::Factory);
            if !take.is_empty() {
                let prices = self.priced(District::Harbor, take.pile(), 0.0);
                let appeal = self.club.shop + EACH_STOCKED * f32::from(take.len()) + EACH_DOLLAR_SAVED * saved;
                actions.push((appeal, Move::BuyFactory { from, take, prices }));
            }
        }
    }

    /// Goods that fill a district and do not sell get cheaper.
    fn repricing(&self, actions: &mut Vec<Weighed>) {
        let me = self.view.player();
        for district in District::BOTH.into_iter().filter(|_| !self.view.board.end_triggered()) {
            let prices = self.priced(district, Pile::EMPTY, 0.6);
            let cut = (me.stock[district].cost() - prices.cost()) as f32 / f32::from(prices.len().max(1));
            if cut > 0.0 {
                let appeal = if me.room(district) == 0 { self.club.reprice + SPARE + cut } else { SPARE };
                actions.push((appeal, Move::Reprice { district, prices }));
            }
        }
    }

    fn voyages(&self, actions: &mut Vec<Weighed>) {
        let club = self.club;
        let board = self.view.board;
        let me = self.view.player();
        let call = |count: u8, saved: f32| club.ship + EACH_LOADED * f32::from(count) + EACH_DOLLAR_SAVED * saved;
        let mut calls = Vec::with_capacity(MAX_PLAYERS);
        for owner in board.rivals(self.view.seat).iter() {
            let (take, saved) = self.basket(owner, District::Harbor);
            if me.ship == Place::Harbor(owner) && !take.is_empty() {
                actions.push((call(take.len(), saved) + 1.0, Move::BuyHarbor { take }));
            } else if !take.is_empty() {
                calls.push((call(take.len(), saved), Move::Sail { to: Place::Harbor(owner) }));
            }
        }
        let held = me.holding.len().min(me.ship_room());
        if held > 0 {
            calls.push((call(held, 0.0) + 1.0, Move::Sail { to: Place::Bank }));
        }
        let full = f32::from(me.cargo.len()) + 0.5 >= club.load;
        let ready = !me.cargo.is_empty() && (full || self.evaluation.rounds_left <= club.hurry);
        if me.ship != Place::Ocean {
            let reason = if ready { 0 } else { 1 + usize::from(calls.is_empty()) };
            return actions.push((club.ship + LEAVING[reason], Move::Sail { to: Place::Ocean }));
        }
        // A delivery ends the turn, so any other action comes first.
        let appeal = match (ready, board.turn.actions) {
            (true, 1) if board.end_triggered() => DECISIVE,
            (true, 1) => DELIVERY,
            (true, _) => SPARE,
            (false, _) if me.cargo.len() > 1 && calls.is_empty() => SPARE,
            (false, _) => 0.0,
        };
        actions.push((appeal, Move::Sail { to: Place::Island }));
        actions.extend(calls.into_iter().filter(|_| !ready || board.turn.actions == 1));
    }

    fn bank(&self, actions: &mut Vec<Weighed>) {
        let club = self.club;
        let bank = &self.view.board.bank;
        let view = self.view;
        let stock = view.player().stock.factory;
        let jump = |least: Money, most: Money| {
            least + ((most - least) as f32 * club.bank_jump.clamp(0.0, 1.0)).round() as Money
        };
        for lot in Lot::ALL.into_iter().filter(|_| goods::may_call_bank(view.board)) {
            let count = f32::from(bank.containers[lot.index()].len());
            let least = bank.least_bid(Prize::Containers);
            let most = ((club.bank_pays * count) as Money).min(self.budget(club.trade_loans));
            // A raise of a dollar would only be raised again.
            if least < most && view.check_lot(Prize::Containers, lot).is_ok() {
                let amount = jump(least, most);
                let appeal = club.bank + 0.6 * ((club.bank_pays + 1.0) * count - amount as f32) - 0.5;
                actions.push((appeal, Move::BidCash { lot, amount }));
            }
            let prize = bank.cash[lot.index()] as f32;
            let least = bank.least_bid(Prize::Cash);
            let most = ((prize / club.bank_takes) as Money).min(stock.len().into());
            if least <= most && view.check_lot(Prize::Cash, lot).is_ok() {
                let factory = goods::cheapest(stock, jump(least, most) as u8, Price::MAX, Money::MAX);
                let crowded = f32::from(view.player().room(District::Factory) == 0);
                let appeal = club.bank + 0.6 * (prize - 1.5 * f32::from(factory.len())) + crowded;
                actions.push((appeal, Move::BidContainers { lot, offer: Districts { factory, harbor: Stock::EMPTY } }));
            }
        }
    }
}
