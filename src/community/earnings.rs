//! Where a seat's money came from in one game, and what its cargo cost and scored.

use container_rules::{DOMESTIC_PRICE, Event, Money, Seat, Stock, WAGE};

use crate::table::{Happening, Table, UserId};

/// Takings, before any costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub factory: Money,
    pub harbor: Money,
    /// Accepted bids, with their subsidy.
    pub deliveries: Money,
    /// Wages, cash lots and domestic sales.
    pub other: Money,
    /// What the scoring area scored.
    pub island: Money,
    /// The containers won or bought out at delivery auctions, and the price of them all.
    pub bought: i32,
    pub paid: Money,
}

impl Earnings {
    /// `None` unless the game is scored and the person held one seat all through it.
    pub fn of(table: &Table, user: UserId) -> Option<Earnings> {
        let public = table.public();
        let me = table.info().seat_of(user)?;
        let changed_hands = |it: &Happening| matches!(*it, Happening::SeatChanged { seat, .. } if seat == me);
        if table.state().roster.milestones.iter().any(|it| changed_hands(&it.what)) {
            return None;
        }
        let mut earnings = Earnings { island: public.game?.outcome?.scores[me].island, ..Earnings::default() };
        public.history.iter().for_each(|&event| earnings.count(me, event));
        Some(earnings)
    }

    fn count(&mut self, me: Seat, event: Event) {
        let price = |take: Stock| take.iter().map(|it| Money::from(it.price)).sum::<Money>();
        match event {
            Event::BoughtFromFactory { from, take, .. } if from == me => self.factory += price(take),
            Event::BoughtFromHarbor { from, take, .. } if from == me => self.harbor += price(take),
            Event::Accepted { seat, amount, .. } if seat == me => self.deliveries += 2 * amount,
            Event::Accepted { winner: buyer, amount, cargo, .. } | Event::BoughtOut { seat: buyer, amount, cargo }
                if buyer == me =>
            {
                self.bought += i32::from(cargo.len());
                self.paid += amount;
            }
            Event::Produced { wage_to, .. } if wage_to == me => self.other += WAGE,
            Event::WonCash { seat, prize, .. } if seat == me => self.other += prize,
            Event::SoldDomestic { seat, .. } if seat == me => self.other += DOMESTIC_PRICE,
            _ => {}
        }
    }
}
