//! Events as sentences.

use std::ops::Range;

use container_rules::{Building, Event, Prize};

use super::text::money;
use super::{Words, t};
use crate::table::{Happening, Mark, Public};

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
                t!(
                    lang,
                    "event-seized",
                    name = name(seat),
                    goods = self.seizure(take),
                    from = self.storage(from),
                    bank = self.bank()
                )
            }
            Event::BuildingSeized { seat, building: Building::Warehouse } => {
                t!(lang, "event-lost-warehouse", name = name(seat))
            }
            Event::BuildingSeized { seat, building: Building::Factory(color) } => {
                t!(lang, "event-lost-factory", name = name(seat), color = self.color(color))
            }
            Event::SoldDomestic { seat, from, take } => {
                t!(
                    lang,
                    "event-sold",
                    name = name(seat),
                    goods = self.color(take.color),
                    district = self.district(from)
                )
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
                let goods = self.pile(made);
                let prices = self.stock(prices);
                t!(lang, "event-produced", name = name(seat), goods, other = name(wage_to), prices)
            }
            Event::BoughtFromFactory { seat, from, take, prices } => {
                let goods = self.pile(take.pile());
                let cost = take.cost();
                let prices = self.stock(prices);
                t!(lang, "event-bought-factory", name = name(seat), other = name(from), goods, cost, prices)
            }
            Event::BoughtFromHarbor { seat, from, take } => {
                let goods = self.pile(take.pile());
                let cost = take.cost();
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
                t!(lang, "event-bought-out", name = name(seat), amount, goods = self.pile(cargo), bank = self.bank())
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

    /// As [`Words::narrate`], under the names that the seats had at the time, and with what happened besides the moves.
    /// A milestone that follows the latest move has had a post of its own, so only the `whole` log gives it.
    pub fn story(&self, table: &Public, range: Range<usize>, rounds: bool) -> Vec<String> {
        let size = rounds.then_some(table.info.chairs.len() as u32);
        let whole = rounds && range == (0..table.history.len());
        let mut marks = table.marks.clone();
        marks.sort_by_key(|&(index, _)| index);
        let mut lines = Vec::new();
        let mut told = range.start;
        let mut last = None;
        for (position, &(index, mark)) in marks.iter().enumerate() {
            let shown = match mark {
                Mark::Milestone(_) => whole || (range.contains(&index) && index > range.start),
                _ => range.contains(&index),
            };
            if !shown {
                continue;
            }
            let before = self.until(&marks[position..]);
            let after = self.until(&marks[position + 1..]);
            lines.extend(before.narrate(table.history, told..index, size).into_iter().map(|(_, line)| line));
            told = index;
            let turn = table.history[..index].iter().rposition(|event| matches!(event, Event::TurnBegan { .. }));
            lines.extend(match mark {
                Mark::StandIn(seat) if last.replace((turn, seat)) == Some((turn, seat)) => None,
                Mark::StandIn(seat) => Some(t!(self.lang, "event-stand-in", name = before.name(seat))),
                Mark::EndedByTimer(seat) => Some(t!(self.lang, "event-turn-ended", name = before.name(seat))),
                Mark::Milestone(Happening::TurnTakenBack) => Some(t!(self.lang, "event-taken-back")),
                Mark::Milestone(&Happening::SeatChanged { seat, why, .. }) => {
                    let name = before.name(seat);
                    let other = after.name(seat);
                    Some(t!(self.lang, "event-seat", name, other, why = why.into_str(), seat = seat.number()))
                }
            });
        }
        let rest = self.until(&marks[marks.partition_point(|&(index, _)| index < range.end)..]);
        let rest = if whole { self } else { &rest };
        lines.extend(rest.narrate(table.history, told..range.end, size).into_iter().map(|(_, line)| line));
        lines
    }

    /// With the names that the seats had at the event of that index.
    pub fn as_of<'b>(&'b self, table: &Public<'b>, index: usize) -> Words<'b> {
        self.until(&Vec::from_iter(table.marks.iter().copied().filter(|&(at, _)| at > index)))
    }

    /// With the names that the seats had before these marks.
    fn until<'b>(&'b self, marks: &[(usize, Mark<'b>)]) -> Words<'b> {
        marks.iter().rev().fold(self.clone(), |words, (_, mark)| match mark {
            Mark::Milestone(Happening::SeatChanged { seat, name, .. }) => words.renamed(*seat, name),
            _ => words,
        })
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
