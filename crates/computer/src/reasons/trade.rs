//! Producing, stocking a harbor, building and pricing.

use container_rules::{Color, DOMESTIC_PRICE, District, Money, Move, Pile, Place, Price, Seat, Stock, WAGE};

use super::Force::{Decisive, General, Particular};
use super::{PURCHASES, Reason, SALES, Source, Study};
use crate::evaluation::rounds_left;
use crate::ledger::Line;

const BUILDINGS: Source = Source::Lines(&[Line::Buildings]);
/// With no more rounds than this likely to be left, a building is late, and the end is in sight.
const LATE_ROUNDS: f32 = 5.0;
/// Less than this does little for a rival.
const LARGE_PAYMENT: Money = 8;
/// The chances at which an ending is called won, and lost.
const AHEAD: f32 = 0.7;
const BEHIND: f32 = 0.3;

/// The district that a move prices, and how.
fn priced(action: &Move) -> Option<(District, Stock)> {
    match *action {
        Move::Produce { prices, .. } => Some((District::Factory, prices)),
        Move::BuyFactory { prices, .. } => Some((District::Harbor, prices)),
        Move::Reprice { district, prices } => Some((district, prices)),
        Move::Restock { prices } => Some((District::Factory, prices.factory)),
        _ => None,
    }
}

impl Study<'_> {
    pub(super) fn trade(&mut self) {
        let board = self.view.board;
        let me = self.view.player();
        let cost = self.view.cost(&self.own.action);
        match self.own.action {
            Move::Produce { make, .. } if board.would_end(make) && !board.end_triggered() => self.ending(),
            Move::Produce { make, .. } => self.production(make),
            Move::BuyFactory { from, take, prices } => self.resale(from, take, prices),
            Move::SellDomestic { take } => {
                self.merit(General, SALES, Reason::SellsAtHome);
                if Money::from(take.price) > DOMESTIC_PRICE {
                    self.flaw(Particular, SALES, Reason::SellsCheap { price: take.price });
                }
            }
            Move::Reprice { .. } => self.flaw(General, Source::Score, Reason::OnlyReprices),
            Move::BuildFactory { color } => {
                if self.rivals().all(|(_, rival)| !rival.factories.has(color)) {
                    self.merit(Particular, SALES, Reason::NewColor { color });
                }
                self.merit(General, SALES, Reason::MoreOutput { count: me.factories.len() + 1 });
                self.building(cost);
            }
            Move::BuildWarehouse => {
                let offered = self.rivals().map(|(_, rival)| rival.stock.factory.len()).sum();
                self.merit(General, SALES, Reason::MoreRoom { room: me.warehouses + 1, offered });
                self.building(cost);
            }
            _ => {}
        }
    }

    fn is_late(&self) -> bool {
        let board = self.view.board;
        let factories = board.players.0.iter().fold(Pile::EMPTY, |all, player| all + player.factories);
        rounds_left(board.supply, factories) <= LATE_ROUNDS || !board.could_end().is_empty()
    }

    fn building(&mut self, cost: Money) {
        let board = self.view.board;
        if self.is_late() && !board.end_triggered() {
            let left = board.scarcest().iter().take(2).map(|&color| board.supply.count(color)).sum();
            self.flaw(Decisive, BUILDINGS, Reason::BuildsLate { cost, left });
        } else {
            self.flaw(Particular, BUILDINGS, Reason::BuildingCost { cost });
        }
    }

    fn ending(&mut self) {
        let score = self.view.score().total - WAGE;
        if self.own.win >= AHEAD {
            self.merit(Decisive, Source::Chance, Reason::EndsAhead { score });
        } else if self.own.win <= BEHIND {
            let rival =
                self.rivals().map(|(seat, _)| seat).max_by(|&a, &b| self.own.scores[a].total_cmp(&self.own.scores[b]));
            let reason = Reason::EndsBehind { score, rival: rival.unwrap_or(self.view.seat) };
            self.flaw(Decisive, Source::Chance, reason);
            self.flaw(Decisive, Source::Score, reason);
        }
    }

    /// A color of these that no rival has on sale in that kind of district.
    fn unrivalled(&self, district: District, goods: Pile) -> Option<Color> {
        goods.colors().find(|&color| self.rivals().all(|(_, rival)| !rival.stock[district].pile().has(color)))
    }

    fn production(&mut self, make: Pile) {
        let board = self.view.board;
        let me = self.view.player();
        let unsold = me.stock.factory.len();
        let room = self.rivals().map(|(_, rival)| rival.room(District::Harbor)).sum();
        if unsold == 0 && room > 0 {
            self.merit(Particular, SALES, Reason::EmptyFactory { room });
        }
        let new = make.colors().filter(|&color| !me.stock.factory.pile().has(color)).collect();
        if let Some(color) = self.unrivalled(District::Factory, new) {
            self.merit(Particular, SALES, Reason::SoleMaker { color });
        }
        self.merit(General, SALES, Reason::Restocks { count: make.len() });
        if let Some(color) = board.scarcest().into_iter().find(|&color| make.has(color))
            && self.is_late()
            && self.own.win >= AHEAD
        {
            self.merit(Particular, Source::Chance, Reason::HastensEnd { color, left: board.supply.count(color) });
        }
        let factories = board.production(self.view.seat).0.len();
        if make.len() < factories {
            self.flaw(Particular, Source::Score, Reason::IdleFactories { count: make.len(), factories });
        } else if unsold > 1 {
            self.flaw(Particular, Source::Score, Reason::Unsold { count: unsold });
        }
    }

    fn resale(&mut self, from: Seat, take: Stock, prices: Stock) {
        let me = self.view.player();
        let cost = take.cost();
        // The new containers' prices are those that the harbor did not have before, or else the lowest of their color.
        let added = if prices.contains(&me.stock.harbor) { prices - me.stock.harbor } else { prices };
        let asked = match added.len() == take.len() {
            true => added.cost(),
            false => take.iter().filter_map(|it| prices.cheapest(it.color)).map(Money::from).sum(),
        };
        let near = [Place::Ocean, Place::Harbor(self.view.seat)];
        let ships =
            self.rivals().filter(|(_, rival)| near.contains(&rival.ship) && rival.ship_room() > 0).count() as u8;
        if me.stock.harbor.is_empty() && ships > 0 {
            self.merit(Particular, SALES, Reason::EmptyHarbor { ships });
        }
        if asked - cost < Money::from(take.len()) {
            self.flaw(Decisive, Source::Score, Reason::ThinResale { cost, asked });
        } else {
            self.merit(General, SALES, Reason::Resale { cost, asked });
        }
        if let Some(color) = self.unrivalled(District::Harbor, take.pile()) {
            self.merit(Particular, SALES, Reason::SoleMerchant { color });
        }
        self.purchase(from, cost);
    }

    pub(super) fn purchase(&mut self, from: Seat, cost: Money) {
        self.payment(PURCHASES, cost);
        let pays_them_too = match self.other.action {
            Move::BuyFactory { from: other, .. } | Move::Sail { to: Place::Harbor(other) } => other == from,
            Move::BuyHarbor { .. } => self.view.player().ship == Place::Harbor(from),
            _ => false,
        };
        if from == self.strongest() && !pays_them_too {
            let force = if cost >= LARGE_PAYMENT { Particular } else { General };
            self.flaw(force, Source::Rival(from), Reason::PaysLeader { rival: from, cost });
        }
    }

    /// Each price against the cheapest rival's, and against what the other move would ask.
    pub(super) fn prices(&mut self) {
        let Some((district, prices)) = priced(&self.own.action) else { return };
        let others = priced(&self.other.action).filter(|it| it.0 == district).map(|it| it.1);
        let before = others.unwrap_or(self.view.player().stock[district]);
        let only_prices = others.is_some_and(|it| it.pile() == prices.pile());
        for color in prices.pile().colors() {
            let Some(price) = prices.cheapest(color).filter(|&price| before.cheapest(color) != Some(price)) else {
                continue;
            };
            let asks =
                |(seat, rival): (Seat, &container_rules::Player)| Some((rival.stock[district].cheapest(color)?, seat));
            let cheapest: Option<(Price, Seat)> = self.rivals().filter_map(asks).min();
            let force = if only_prices { Decisive } else { General };
            match cheapest {
                Some((theirs, rival)) if price < theirs => {
                    self.merit(force, SALES, Reason::Undercuts { color, price, rival, theirs })
                }
                Some((theirs, rival)) if price > theirs => {
                    self.flaw(force, SALES, Reason::Overpriced { color, price, rival, theirs })
                }
                _ => {}
            }
            let force = if only_prices { Particular } else { General };
            match before.cheapest(color) {
                Some(lower) if lower < price => self.merit(force, SALES, Reason::AsksMore { color, price, lower }),
                Some(higher) => self.merit(force, SALES, Reason::AsksLess { color, price, higher }),
                None => {}
            }
        }
    }
}
