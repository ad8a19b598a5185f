//! The sealed bid and the verdict.

use container_rules::{Money, Move, Phase, Pile, Seat, Seats};

use super::Force::{Decisive, General, Particular};
use super::{Reason, SCORING, Source, Study};
use crate::ledger::Line;

const DELIVERIES: Source = Source::Lines(&[Line::Deliveries]);
/// A bid that takes the cargo so often, in percent, may be enough.
const USUALLY: u8 = 60;
/// A color that scores no more than this makes a good discard.
const CHEAP_COLOR: Money = 4;
/// The dollars by which a cargo must be expected to grow in worth for that to be said.
const GROWTH: Money = 2;

fn percent(chance: Option<f32>) -> u8 {
    (100.0 * chance.unwrap_or(0.0)).round() as u8
}

impl Study<'_> {
    pub(super) fn auction(&mut self) {
        let board = self.view.board;
        let cargo = board.active().cargo;
        let first = board.bids[self.view.seat];
        match (self.own.action, self.other.action, board.phase) {
            (Move::Bid { amount }, Move::Bid { amount: other }, _) if amount > other => {
                self.higher_bid(cargo, first + amount, first + other);
            }
            (Move::Bid { amount }, Move::Bid { amount: other }, _) if amount < other => {
                let chance = percent(self.own.takes);
                if chance >= USUALLY {
                    self.merit(
                        Particular,
                        SCORING,
                        Reason::Enough { amount: first + amount, chance, higher: first + other },
                    );
                }
            }
            (Move::Bid { amount }, Move::Bid { .. }, _) => self.bid_by_itself(cargo, first + amount),
            (Move::Accept { winner }, other, Phase::Verdict { amount, .. }) => {
                let kept = self.view.cargo_worth(cargo) - amount;
                if 2 * amount > kept && !matches!(other, Move::Accept { winner: another } if another != winner) {
                    self.merit(Decisive, DELIVERIES, Reason::SalePays { amount, income: 2 * amount, kept });
                }
                if self.completes_set(winner, cargo) {
                    self.flaw(Particular, Source::Rival(winner), Reason::HandsSet { rival: winner });
                } else if winner == self.strongest() {
                    self.flaw(Particular, Source::Rival(winner), Reason::FeedsLeader { rival: winner });
                }
            }
            (Move::BuyOut, other, Phase::Verdict { amount, .. }) => {
                let kept = self.view.cargo_worth(cargo) - amount;
                if kept > 2 * amount {
                    self.merit(Decisive, SCORING, Reason::KeepingPays { amount, income: 2 * amount, kept });
                }
                self.taking(cargo);
                self.payment(Source::Lines(&[Line::Bids]), amount);
                if let Move::Accept { winner } = other {
                    self.merit(General, Source::Rival(winner), Reason::Denies { rival: winner });
                }
            }
            _ => {}
        }
    }

    fn completes_set(&self, seat: Seat, cargo: Pile) -> bool {
        let area = self.view.board.players[seat].island;
        area.distinct().len() < 5 && (area + cargo).distinct().len() == 5
    }

    /// What the cargo would score if none of it were discarded.
    fn face(&self, cargo: Pile) -> Money {
        let full_set = self.view.island(self.view.player().island + cargo).full_set;
        cargo.iter().map(|color| self.view.hand.card.value(color, full_set)).sum()
    }

    /// What the cargo does to the seat's discard and full set.
    fn taking(&mut self, cargo: Pile) {
        let area = self.view.player().island;
        let before = self.view.island(area);
        let after = self.view.island(area + cargo);
        let worth = after.value - before.value;
        let face = self.face(cargo);
        if self.completes_set(self.view.seat, cargo) && worth > face {
            self.merit(Decisive, SCORING, Reason::CompletesSet { worth });
        }
        let Some(color) = after.discarded else { return };
        let is_cheap = self.view.hand.card.value(color, after.full_set) <= CHEAP_COLOR;
        let changes = !area.is_empty() && after.discarded != before.discarded;
        if changes && is_cheap && worth > face {
            self.merit(Decisive, SCORING, Reason::CheapDiscard { color, worth });
        } else if !is_cheap && cargo.has(color) && !area.is_empty() && 2 * worth < face {
            self.flaw(Decisive, SCORING, Reason::SpoilsDiscard { color, net: worth });
        }
        if worth < face && cargo.has(color) && !self.view.board.end_triggered() {
            self.merit(Particular, SCORING, Reason::WorthMoreLater { worth, face, color });
        }
    }

    fn bid_by_itself(&mut self, cargo: Pile, amount: Money) {
        let worth = self.view.cargo_worth(cargo);
        if amount == 0 {
            self.merit(General, SCORING, Reason::StaysOut);
        } else if worth > amount {
            self.merit(Decisive, SCORING, Reason::Gains { amount, worth });
        } else {
            self.taking(cargo);
        }
    }

    fn higher_bid(&mut self, cargo: Pile, amount: Money, lower: Money) {
        let deliverer = self.view.board.turn.seat;
        let worth = self.view.cargo_worth(cargo);
        let chance = percent(self.own.takes);
        let less = percent(self.other.takes);
        if worth > amount && chance > less {
            self.merit(Decisive, SCORING, Reason::WinsMoreOften { worth, amount, chance, lower, less });
        }
        self.taking(cargo);
        let more_often = self.own.takes.unwrap_or(0.0) - self.other.takes.unwrap_or(0.0);
        let island = Source::Lines(&[Line::Island]).difference(self.own, self.other);
        if more_often > 0.0 && island > more_often * (worth + GROWTH) as f32 {
            self.merit(General, Source::Lines(&[Line::Island]), Reason::GrowsLater);
        }
        if amount > worth {
            let force = if amount > self.face(cargo) { Decisive } else { Particular };
            self.flaw(force, SCORING, Reason::Overpays { amount, worth });
        } else {
            self.flaw(General, SCORING, Reason::ThinGain { amount, worth });
        }
        self.flaw(
            Particular,
            Source::Rival(deliverer),
            Reason::PaysDeliverer { rival: deliverer, amount, income: 2 * amount },
        );
        // Whoever loses most by it would otherwise have had the cargo.
        let bidders = match self.view.board.phase {
            Phase::Bidding { bidders, .. } => bidders.without(self.view.seat).iter(),
            _ => Seats::NONE.iter(),
        };
        let lost = |seat: Seat| Source::Rival(seat).difference(self.own, self.other);
        if let Some(rival) = bidders.max_by(|&a, &b| lost(a).total_cmp(&lost(b))) {
            let reason =
                if self.completes_set(rival, cargo) { Reason::DeniesSet { rival } } else { Reason::Denies { rival } };
            self.merit(Particular, Source::Rival(rival), reason);
        }
    }
}
