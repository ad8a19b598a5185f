//! What happened, as the whole table may hear it.

use super::{
    Building, BySeat, Color, Container, District, Districts, Lot, Money, Pile, Place, Seat, Seats, Seizure, Stock,
    Storage,
};

/// Every event is public. A sealed bid and a loan taken while bids are sealed appear only at the reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Not given for the game's first turn.
    TurnBegan {
        seat: Seat,
        number: u32,
    },
    LoanTaken {
        seat: Seat,
        forced: bool,
    },
    LoanRepaid {
        seat: Seat,
    },
    InterestPaid {
        seat: Seat,
        amount: Money,
    },
    Defaulted {
        seat: Seat,
        unpaid: Money,
    },
    Seized {
        seat: Seat,
        from: Storage,
        take: Seizure,
    },
    /// It pays off one loan.
    BuildingSeized {
        seat: Seat,
        building: Building,
    },
    InterestForgiven {
        seat: Seat,
        amount: Money,
    },
    /// The price left the winner's hand with the bid.
    WonContainers {
        seat: Seat,
        lot: Lot,
        paid: Money,
        prize: Pile,
    },
    WonCash {
        seat: Seat,
        lot: Lot,
        paid: Pile,
        prize: Money,
    },
    BuiltFactory {
        seat: Seat,
        color: Color,
        cost: Money,
    },
    BuiltWarehouse {
        seat: Seat,
        cost: Money,
    },
    Produced {
        seat: Seat,
        made: Pile,
        wage_to: Seat,
        prices: Stock,
    },
    BoughtFromFactory {
        seat: Seat,
        from: Seat,
        take: Stock,
        prices: Stock,
    },
    BoughtFromHarbor {
        seat: Seat,
        from: Seat,
        take: Stock,
    },
    SoldDomestic {
        seat: Seat,
        from: District,
        take: Container,
    },
    Repriced {
        seat: Seat,
        district: District,
        prices: Stock,
    },
    Sailed {
        seat: Seat,
        to: Place,
    },
    Loaded {
        seat: Seat,
        take: Pile,
    },
    /// `outbid` got that much cash back.
    BidCash {
        seat: Seat,
        lot: Lot,
        amount: Money,
        outbid: Option<(Seat, Money)>,
    },
    BidContainers {
        seat: Seat,
        lot: Lot,
        offer: Pile,
        outbid: Option<Seat>,
    },
    Restocked {
        seat: Seat,
        prices: Districts,
    },
    DeliveryOpened {
        seat: Seat,
        cargo: Pile,
    },
    /// Given once in a round: that a bid was replaced stays secret.
    BidSealed {
        seat: Seat,
    },
    /// After a runoff the amounts are totals.
    BidsRevealed {
        runoff: bool,
        bidders: Seats,
        bids: BySeat<Money>,
    },
    RunoffOpened {
        bidders: Seats,
        amount: Money,
    },
    /// The supply pays the deliverer as much again.
    Accepted {
        seat: Seat,
        winner: Seat,
        amount: Money,
        cargo: Pile,
    },
    BoughtOut {
        seat: Seat,
        amount: Money,
        cargo: Pile,
    },
    EndTriggered,
    /// The turn is over, by `end_turn` or by a verdict.
    TurnEnded {
        seat: Seat,
    },
    FinishAgreed,
    GameOver,
}

/// Takes events as they happen. A playout passes `&mut |_| {}`, which costs nothing.
pub trait Sink: FnMut(Event) {}

impl<F: FnMut(Event)> Sink for F {}
