//! What happened, as the whole table may hear it.

use super::{
    Building, BySeat, Color, Container, District, Districts, Lot, Money, Pile, Place, Seat, Seats, Seizure, Stock,
    Storage,
};

/// Something that a move caused. Every event is public: a sealed bid, and a loan taken while bids are sealed,
/// appear only at the reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Play passed on, and interest comes next. Not given for the game's first turn.
    TurnBegan {
        /// The new active player.
        seat: Seat,
        /// Counted over all players, as [`Turn::number`](crate::Turn::number) is.
        number: u32,
    },
    /// A player got [`LOAN`](crate::LOAN) dollars from the supply.
    LoanTaken {
        /// The borrower.
        seat: Seat,
        /// The rules took it for them, to pay the interest.
        forced: bool,
    },
    /// A player gave [`LOAN`](crate::LOAN) dollars back to the supply.
    LoanRepaid {
        /// The borrower.
        seat: Seat,
    },
    /// At the start of a turn: into the Bank if there is one, else to the supply.
    InterestPaid {
        /// The borrower.
        seat: Seat,
        /// A dollar for each loan, or all their cash if that is less.
        amount: Money,
    },
    /// The cash did not cover the interest, so seizures follow.
    Defaulted {
        /// The debtor.
        seat: Seat,
        /// The dollars that are missing.
        unpaid: Money,
    },
    /// A default took one container: into the Bank if there is one, else out of the game.
    Seized {
        /// The debtor, not the player who picked.
        seat: Seat,
        /// Where the container lay.
        from: Storage,
        /// Its color, and its price if it had one.
        take: Seizure,
    },
    /// A default took a building, which pays off one loan.
    BuildingSeized {
        /// The debtor.
        seat: Seat,
        /// What they lost.
        building: Building,
    },
    /// A default ended because nothing was left to take.
    InterestForgiven {
        /// The debtor.
        seat: Seat,
        /// The dollars that were still unpaid.
        amount: Money,
    },
    /// A Bank auction for a container lot ended.
    WonContainers {
        /// The winner.
        seat: Seat,
        /// The container lot that was emptied.
        lot: Lot,
        /// It left the winner's hand with the bid, and goes into the cash lots now.
        paid: Money,
        /// It goes to the winner's holding area.
        prize: Pile,
    },
    /// A Bank auction for a cash lot ended.
    WonCash {
        /// The winner.
        seat: Seat,
        /// The cash lot that was emptied.
        lot: Lot,
        /// The bid, which goes into the container lots.
        paid: Pile,
        /// It goes to the winner's hand.
        prize: Money,
    },
    /// A player can make one more color, and store two more containers.
    BuiltFactory {
        /// The builder.
        seat: Seat,
        /// What it makes.
        color: Color,
        /// Paid to the supply.
        cost: Money,
    },
    /// A harbor district has room for one more container.
    BuiltWarehouse {
        /// The builder.
        seat: Seat,
        /// Paid to the supply.
        cost: Money,
    },
    /// Containers went from the supply to a factory district.
    Produced {
        /// The producer.
        seat: Seat,
        /// The new containers.
        made: Pile,
        /// Who was paid the [`WAGE`](crate::WAGE).
        wage_to: Seat,
        /// The whole factory district afterwards.
        prices: Stock,
    },
    /// Containers went from a rival's factory district to the buyer's harbor district.
    BoughtFromFactory {
        /// The buyer.
        seat: Seat,
        /// The seller.
        from: Seat,
        /// The containers, at the prices paid.
        take: Stock,
        /// The buyer's whole harbor district afterwards.
        prices: Stock,
    },
    /// Containers went from a rival's harbor district to the buyer's ship.
    BoughtFromHarbor {
        /// The buyer.
        seat: Seat,
        /// The seller.
        from: Seat,
        /// The containers, at the prices paid.
        take: Stock,
    },
    /// A container went back to the supply, for [`DOMESTIC_PRICE`](crate::DOMESTIC_PRICE).
    SoldDomestic {
        /// The seller.
        seat: Seat,
        /// Where it was on sale.
        from: District,
        /// With the price that was asked for it, not the one paid.
        take: Container,
    },
    /// An action was spent on new prices.
    Repriced {
        /// The district's owner.
        seat: Seat,
        /// Which of their two.
        district: District,
        /// That whole district afterwards.
        prices: Stock,
    },
    /// A ship moved to or from the ocean.
    Sailed {
        /// Its owner.
        seat: Seat,
        /// Where it lies now.
        to: Place,
    },
    /// Containers went from a holding area to the ship.
    Loaded {
        /// The owner of both.
        seat: Seat,
        /// What was added to the cargo.
        take: Pile,
    },
    /// Dollars opened or raised a Bank auction.
    BidCash {
        /// The new leader.
        seat: Seat,
        /// The container lot that is bid for.
        lot: Lot,
        /// It leaves the bidder's hand at once.
        amount: Money,
        /// The former leader, and the cash that they got back.
        outbid: Option<(Seat, Money)>,
    },
    /// Containers opened or raised a Bank auction.
    BidContainers {
        /// The new leader.
        seat: Seat,
        /// The cash lot that is bid for.
        lot: Lot,
        /// Off sale until the bid wins or is beaten.
        offer: Pile,
        /// The former leader, who must restock now.
        outbid: Option<Seat>,
    },
    /// The containers of a beaten bid are on sale again.
    Restocked {
        /// Their owner.
        seat: Seat,
        /// Those containers alone, at their new prices.
        prices: Districts,
    },
    /// A ship reached Container Island, and every rival must bid.
    DeliveryOpened {
        /// The deliverer.
        seat: Seat,
        /// Auctioned as a whole.
        cargo: Pile,
    },
    /// Given once in a round: that a bid was replaced stays secret.
    BidSealed {
        /// The bidder.
        seat: Seat,
    },
    /// The last bid of a round is in.
    BidsRevealed {
        /// It was the second round.
        runoff: bool,
        /// Who took part in it.
        bidders: Seats,
        /// After a runoff, the first bid and the extra together.
        bids: BySeat<Money>,
    },
    /// The highest bids tied, so a second round follows.
    RunoffOpened {
        /// Who tied.
        bidders: Seats,
        /// What each of them has bid so far.
        amount: Money,
    },
    /// The highest bid bought the cargo.
    Accepted {
        /// The deliverer.
        seat: Seat,
        /// The bidder who pays.
        winner: Seat,
        /// The bid. The supply pays the deliverer as much again.
        amount: Money,
        /// It goes to the winner's scoring area.
        cargo: Pile,
    },
    /// The deliverer kept the cargo.
    BoughtOut {
        /// The deliverer.
        seat: Seat,
        /// The highest bid, paid into the Bank if there is one, else to the supply.
        amount: Money,
        /// It goes to the deliverer's scoring area.
        cargo: Pile,
    },
    /// A second color has run out, so this turn is the last.
    EndTriggered,
    /// The turn is over, by `end_turn` or by a verdict.
    TurnEnded {
        /// Whose turn it was.
        seat: Seat,
    },
    /// The game stops early, by [`Move::Finish`](crate::Move::Finish).
    FinishAgreed,
    /// The last event of a game. The Bank's auctions are settled before it.
    GameOver,
}

/// Takes events as they happen. A playout passes `&mut |_| {}`, which costs nothing.
pub trait Sink: FnMut(Event) {}

impl<F: FnMut(Event)> Sink for F {}
