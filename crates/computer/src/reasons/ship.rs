//! Loading, sailing and delivering.

use container_rules::{AFLOAT_VALUE, Event, LOAN, MAX_LOANS, Money, Move, Place, Price};

use super::Force::{Decisive, Particular};
use super::{Reason, SHIPPING, Source, Study};
use crate::goods;

/// The going rate is that of so many auctions.
const RECENT_AUCTIONS: usize = 3;
/// A cargo of no more than this is small.
const SMALL_LOAD: u8 = 2;

impl Study<'_> {
    pub(super) fn ship(&mut self) {
        let me = self.view.player();
        match (self.own.action, me.ship) {
            (Move::BuyHarbor { take }, Place::Harbor(from)) => {
                self.loading(take.len());
                self.purchase(from, take.cost());
                if let Some(color) = take.pile().colors().find(|&it| (me.cargo + take.pile()).count(it) > 1) {
                    self.flaw(Particular, Source::Score, Reason::Twin { color });
                }
            }
            (Move::Load { take }, _) => self.loading(take.len()),
            (Move::Sail { to: Place::Harbor(rival) }, _) => {
                let stock = self.view.board.players[rival].stock.harbor;
                let means = self.view.hand.cash + LOAN * Money::from(MAX_LOANS - self.view.loans());
                let take = goods::cheapest(stock, me.ship_room(), Price::MAX, means);
                if stock.is_empty() {
                    self.flaw(Decisive, Source::Score, Reason::EmptyQuay { rival });
                } else if !take.is_empty() {
                    self.merit(
                        Particular,
                        SHIPPING,
                        Reason::GoodsAtHarbor { rival, count: take.len(), cost: take.cost() },
                    );
                    self.purchase(rival, take.cost());
                }
            }
            (Move::Sail { to: Place::Bank }, _) if !me.holding.is_empty() => {
                self.merit(Particular, SHIPPING, Reason::GoodsAtBank { count: me.holding.len() });
            }
            (Move::Sail { to: Place::Ocean }, _) => self.putting_to_sea(),
            (Move::Sail { to: Place::Island }, _) => self.delivery(),
            _ => {}
        }
    }

    fn loading(&mut self, count: u8) {
        let others = if let Move::BuyHarbor { take } = self.other.action { take.len() } else { 0 };
        if count > others || self.other.action == self.own.action {
            self.merit(Particular, SHIPPING, Reason::FullerLoad { count: self.view.player().cargo.len() + count });
        }
    }

    fn putting_to_sea(&mut self) {
        let me = self.view.player();
        let count = me.cargo.len();
        let elsewhere = self.rivals().filter(|&(seat, _)| me.ship != Place::Harbor(seat));
        let offered = elsewhere.map(|(_, rival)| rival.stock.harbor.len()).sum();
        if count > SMALL_LOAD || (count > 0 && offered == 0) {
            self.merit(Particular, SHIPPING, Reason::HeadsForIsland { count });
        } else if offered > 0 {
            self.merit(Particular, SHIPPING, Reason::HeadsForHarbors { offered });
        }
        if let Place::Harbor(owner) = me.ship
            && self.view.board.turn.docked
        {
            let count = self.view.board.players[owner].stock.harbor.len().min(me.ship_room());
            if count > 0 {
                self.flaw(Particular, SHIPPING, Reason::LeavesGoods { count });
            }
        }
    }

    fn delivery(&mut self) {
        let board = self.view.board;
        let count = self.view.player().cargo.len();
        let sold = self.history.iter().rev().filter_map(|event| match *event {
            Event::Accepted { amount, cargo, .. } | Event::BoughtOut { amount, cargo, .. } => {
                Some((amount, cargo.len()))
            }
            _ => None,
        });
        let add = |(paid, containers), (amount, more): (Money, u8)| (paid + amount, containers + Money::from(more));
        match sold.take(RECENT_AUCTIONS).fold((0, 0), add) {
            (_, 0) => self.merit(Particular, SHIPPING, Reason::FirstDelivery { count }),
            (paid, containers) => {
                let bid = (paid * Money::from(count) + containers / 2) / containers;
                self.merit(Particular, SHIPPING, Reason::Delivers { count, income: 2 * bid });
            }
        }
        if board.end_triggered() || !board.could_end().without(self.view.seat).is_empty() {
            self.merit(Decisive, SHIPPING, Reason::LastDelivery { floor: AFLOAT_VALUE * Money::from(count) });
        } else if count <= SMALL_LOAD {
            self.flaw(Particular, Source::Score, Reason::SmallLoad { count });
        }
        if board.turn.actions > 1 {
            self.flaw(Decisive, Source::Score, Reason::DeliversEarly);
        }
    }
}
