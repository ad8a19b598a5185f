//! Events as sentences.

use std::ops::Range;

use super::Words;
use super::fluent::t;
use super::text::money;
use crate::rules::{Event, Prize};
use crate::table::Public;

impl Words<'_> {
    /// `None` for an event that needs no line of its own.
    pub fn event(&self, event: &Event) -> Option<String> {
        let lang = self.lang;
        let name = |seat| self.name(seat);
        Some(match *event {
            Event::TurnBegan { .. } | Event::BidSealed { .. } | Event::GameOver | Event::TurnEnded { .. } => {
                return None;
            }
            Event::LoanTaken { seat, forced: false } => t!(lang, "event-loan", name = name(seat)),
            Event::LoanTaken { seat, forced: true } => t!(lang, "event-forced-loan", name = name(seat)),
            Event::LoanRepaid { seat } => t!(lang, "event-repaid", name = name(seat)),
            Event::InterestPaid { seat, amount } => t!(lang, "event-interest", name = name(seat), amount),
            Event::Defaulted { seat, unpaid } => t!(lang, "event-default", name = name(seat), unpaid),
            Event::Seized { seat, from, take } => {
                t!(lang, "event-seized", name = name(seat), goods = self.seizure(take), from = self.storage(from))
            }
            Event::InterestForgiven { seat, amount } => t!(lang, "event-forgiven", name = name(seat), amount),
            Event::WonContainers { seat, lot, paid, prize } => {
                let lot = self.lot(Prize::Containers, lot);
                t!(lang, "event-won-containers", name = name(seat), lot, paid, goods = self.pile(prize))
            }
            Event::WonCash { seat, lot, paid, prize } => {
                t!(
                    lang,
                    "event-won-cash",
                    name = name(seat),
                    lot = self.lot(Prize::Cash, lot),
                    goods = self.pile(paid),
                    prize
                )
            }
            Event::BuiltFactory { seat, color, cost } => {
                t!(lang, "event-factory", name = name(seat), color = self.color(color), cost)
            }
            Event::BuiltWarehouse { seat, cost } => t!(lang, "event-warehouse", name = name(seat), cost),
            Event::Produced { seat, made, wage_to, prices } => {
                let (goods, prices) = (self.pile(made), self.stock(prices));
                t!(lang, "event-produced", name = name(seat), goods, other = name(wage_to), prices)
            }
            Event::BoughtFromFactory { seat, from, take, prices } => {
                let (goods, cost, prices) = (self.pile(take.pile()), take.cost(), self.stock(prices));
                t!(lang, "event-bought-factory", name = name(seat), other = name(from), goods, cost, prices)
            }
            Event::BoughtFromHarbor { seat, from, take } => {
                let (goods, cost) = (self.pile(take.pile()), take.cost());
                t!(lang, "event-bought-harbor", name = name(seat), other = name(from), goods, cost)
            }
            Event::Repriced { seat, district, prices } => {
                t!(
                    lang,
                    "event-repriced",
                    name = name(seat),
                    district = self.district(district),
                    prices = self.stock(prices)
                )
            }
            Event::Sailed { seat, to } => t!(lang, "event-sailed", name = name(seat), to = self.place("to", to)),
            Event::Loaded { seat, take } => t!(lang, "event-loaded", name = name(seat), goods = self.pile(take)),
            Event::BidCash { seat, lot, amount, outbid } => {
                let lot = self.lot(Prize::Containers, lot);
                self.bank_bid_line(name(seat), money(amount), lot, outbid.map(|(rival, _)| name(rival)))
            }
            Event::BidContainers { seat, lot, offer, outbid } => {
                self.bank_bid_line(name(seat), self.pile(offer), self.lot(Prize::Cash, lot), outbid.map(name))
            }
            Event::Restocked { seat, prices } => {
                t!(lang, "event-restocked", name = name(seat), goods = self.districts(prices))
            }
            Event::DeliveryOpened { seat, cargo } => {
                t!(lang, "event-delivery", name = name(seat), goods = self.pile(cargo))
            }
            Event::BidsRevealed { runoff, bidders, bids } => {
                let each: Vec<String> =
                    bidders.iter().map(|seat| format!("{} {}", name(seat), money(bids[seat]))).collect();
                t!(lang, if runoff { "event-totals" } else { "event-bids" }, bids = each.join(" · "))
            }
            Event::RunoffOpened { bidders, amount } => t!(lang, "event-runoff", names = self.names(bidders), amount),
            Event::Accepted { seat, winner, amount, cargo } => {
                let goods = self.pile(cargo);
                t!(lang, "event-accepted", name = name(seat), other = name(winner), amount, total = 2 * amount, goods)
            }
            Event::BoughtOut { seat, amount, cargo } => {
                t!(lang, "event-bought-out", name = name(seat), amount, goods = self.pile(cargo))
            }
            Event::EndTriggered => t!(lang, "event-last-turn"),
            Event::FinishAgreed => t!(lang, "event-finish"),
        })
    }

    fn bank_bid_line(&self, name: String, bid: String, lot: String, outbid: Option<String>) -> String {
        match outbid {
            Some(other) => t!(self.lang, "event-bank-raise", name, bid, lot, other),
            None => t!(self.lang, "event-bank-bid", name, bid, lot),
        }
    }

    /// A stretch of history. With `rounds`, each new round gets a heading.
    pub fn narrate(&self, history: &[Event], range: Range<usize>, rounds: Option<u32>) -> Vec<(usize, String)> {
        let line = |index: usize| match (history[index], rounds) {
            (Event::TurnBegan { number, .. }, Some(size)) if number % size == 1 => {
                Some(t!(self.lang, "event-round", round = number.div_ceil(size)))
            }
            (Event::TurnEnded { seat }, _) if passed(&history[..index]) => {
                Some(t!(self.lang, "event-passed", name = self.name(seat)))
            }
            (event, _) => self.event(&event),
        };
        range.filter_map(|index| Some((index, line(index)?))).collect()
    }

    /// As [`Words::narrate`], saying where a stand-in played.
    pub fn story(&self, table: &Public, range: Range<usize>, rounds: bool) -> Vec<String> {
        let size = rounds.then_some(table.info.chairs.len() as u32);
        let mut notes: Vec<(usize, String)> = Vec::new();
        let mut last = None;
        for &(index, seat) in table.stand_ins.iter().filter(|(index, _)| range.contains(index)) {
            let turn = table.history[..index].iter().rposition(|event| matches!(event, Event::TurnBegan { .. }));
            if last.replace((turn, seat)) != Some((turn, seat)) {
                notes.push((index, t!(self.lang, "event-stand-in", name = self.name(seat))));
            }
        }
        notes.extend(self.narrate(table.history, range, size));
        notes.sort_by_key(|&(index, _)| index);
        notes.into_iter().map(|(_, line)| line).collect()
    }
}

/// Whether the turn at the end of this history saw no action.
fn passed(history: &[Event]) -> bool {
    use Event::{BidCash, BidContainers, BoughtFromFactory, BoughtFromHarbor, BuiltFactory, BuiltWarehouse};
    let mut turn = history.iter().rev().take_while(|event| !matches!(event, Event::TurnBegan { .. }));
    !turn.any(|event| {
        matches!(event, BidCash { .. } | BidContainers { .. } | BoughtFromFactory { .. } | BoughtFromHarbor { .. })
            || matches!(event, BuiltFactory { .. } | BuiltWarehouse { .. })
            || matches!(event, Event::Produced { .. } | Event::Repriced { .. } | Event::Sailed { .. })
    })
}
