//! A score, split by where it comes from.

use std::ops::{Index, IndexMut};

use container_rules::{BySeat, DOMESTIC_PRICE, Event, LOAN, Money, STARTING_CASH, Seat, WAGE};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// One source of a score. Those that are costs are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Line {
    /// From both districts, domestic sales included.
    Sales,
    /// From rivals' factories and harbors.
    Purchases,
    /// Those received, less those paid.
    Wages,
    /// Accepted bids, with their subsidies.
    Deliveries,
    /// Paid for cargo, buy-outs included.
    Bids,
    Island,
    /// Containers on the ship, in the holding area and in the harbor district.
    Leftovers,
    /// Cash lots won, less cash bid.
    Bank,
    Buildings,
    /// With the extra dollar for each loan that is held at the end.
    Interest,
}

/// Dollars by line. With the starting cash they add up to a score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ledger(pub [f32; Line::COUNT]);

impl Ledger {
    #[inline]
    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    /// With a multiple of `other` added.
    #[inline]
    pub fn plus(&self, factor: f32, other: &Ledger) -> Ledger {
        Ledger(std::array::from_fn(|line| self.0[line] + factor * other.0[line]))
    }
}

impl Index<Line> for Ledger {
    type Output = f32;

    #[inline]
    fn index(&self, line: Line) -> &f32 {
        &self.0[line as usize]
    }
}

impl IndexMut<Line> for Ledger {
    #[inline]
    fn index_mut(&mut self, line: Line) -> &mut f32 {
        &mut self.0[line as usize]
    }
}

/// Every public payment so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accounts {
    /// Exact, but for a loan that is still secret.
    pub cash: BySeat<Money>,
    /// The lines that are paid in cash.
    pub payments: BySeat<Ledger>,
}

impl Default for Accounts {
    fn default() -> Accounts {
        Accounts { cash: BySeat([STARTING_CASH; 5]), payments: BySeat::default() }
    }
}

impl Accounts {
    #[inline]
    fn receive(&mut self, seat: Seat, line: Line, amount: Money) {
        self.cash[seat] += amount;
        self.payments[seat][line] += amount as f32;
    }

    #[inline]
    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::LoanTaken { seat, .. } => self.cash[seat] += LOAN,
            Event::LoanRepaid { seat } => self.cash[seat] -= LOAN,
            // The building pays off a loan.
            Event::BuildingSeized { seat, .. } => self.payments[seat][Line::Buildings] += LOAN as f32,
            Event::InterestPaid { seat, amount } => self.receive(seat, Line::Interest, -amount),
            Event::BoughtOut { seat, amount, .. } => self.receive(seat, Line::Bids, -amount),
            Event::BuiltWarehouse { seat, cost } | Event::BuiltFactory { seat, cost, .. } => {
                self.receive(seat, Line::Buildings, -cost);
            }
            Event::WonCash { seat, prize, .. } => self.receive(seat, Line::Bank, prize),
            Event::SoldDomestic { seat, .. } => self.receive(seat, Line::Sales, DOMESTIC_PRICE),
            Event::Produced { seat, wage_to, .. } => {
                self.receive(seat, Line::Wages, -WAGE);
                self.receive(wage_to, Line::Wages, WAGE);
            }
            Event::BoughtFromFactory { seat, from, take, .. } | Event::BoughtFromHarbor { seat, from, take } => {
                self.receive(seat, Line::Purchases, -take.cost());
                self.receive(from, Line::Sales, take.cost());
            }
            Event::BidCash { seat, amount, outbid, .. } => {
                self.receive(seat, Line::Bank, -amount);
                if let Some((rival, refund)) = outbid {
                    self.receive(rival, Line::Bank, refund);
                }
            }
            Event::Accepted { seat, winner, amount, .. } => {
                self.receive(winner, Line::Bids, -amount);
                self.receive(seat, Line::Deliveries, 2 * amount);
            }
            _ => {}
        }
    }
}
