//! Why a move is illegal, with the figures that an explanation needs.

use super::{BankAuction, Color, District, Money, Pile, Place, Prize, Seat, Seats, Stock, Storage, Wait};

/// Why a move is illegal, with the figures that an explanation needs.
///
/// It holds nothing but public facts and the mover's own cash and loans, so the mover may always be shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    /// Nothing is legal after the end, not even a loan.
    GameOver,
    /// The mover, or a seat that the move names, is beyond this table's size.
    NoSuchSeat,
    /// A move of the turn, by someone else.
    NotYourTurn {
        /// Whose turn it is.
        active: Seat,
    },
    /// The game waits for another decision, or for someone else's.
    Waiting {
        /// What must come first.
        wait: Wait,
        /// Who owes it.
        seats: Seats,
    },
    /// A decision that nobody is being asked for.
    NotAsked {
        /// The decision that the move would answer.
        wait: Wait,
    },
    /// The edition has none.
    NoBank,
    /// The table plays without the domestic sale.
    NoSales,
    /// The domestic sale opens in the second round.
    SaleInFirstTurn,
    /// A turn has one domestic sale.
    AlreadySold,
    /// The domestic sale comes before the turn's first action.
    SaleAfterAction,
    /// Both of the player's districts are empty.
    NothingToSell,
    /// The move takes an action, and both are spent.
    NoActionsLeft,
    /// Money alone is missing. [`SeatView::loans_needed`](crate::SeatView::loans_needed) says whether loans would do.
    CannotAfford {
        /// What the move needs in hand.
        cost: Money,
        /// What the mover has.
        cash: Money,
        /// Those that the mover has already, secret ones included.
        loans: u8,
    },
    /// The player has four, which is the most.
    FactoryLimit,
    /// A player's factories all differ.
    FactoryOwned {
        /// The one that they make already.
        color: Color,
    },
    /// Rivals have built every factory of a color.
    FactorySoldOut {
        /// The one that was asked for.
        color: Color,
    },
    /// The player has five, which is the most.
    WarehouseLimit,
    /// The table has built all that the supply had.
    WarehousesSoldOut,
    /// A turn has one Produce.
    AlreadyProduced,
    /// None of the player's colors is left in the supply.
    NothingToProduce,
    /// Produce makes as much as it can, and one of a color at most.
    MustMake {
        /// Exactly so many containers.
        count: u8,
        /// The colors to choose them from.
        from: Pile,
    },
    /// A player who has called the Bank may not trigger the end in the same turn.
    EndAfterCallBank,
    /// The containers do not fit.
    NoRoom {
        /// Where they would go.
        district: District,
        /// How many would fit.
        room: u8,
        /// The places kept for containers in a Bank bid.
        away: u8,
    },
    /// The cargo would pass [`SHIP_CAPACITY`](crate::SHIP_CAPACITY).
    ShipFull {
        /// How many would fit.
        room: u8,
    },
    /// A purchase or a load needs at least one container.
    NothingChosen,
    /// No purchase of that kind exists. Only [`SeatView::availability`](crate::SeatView::availability) gives this.
    NothingForSale {
        /// Where it would be made.
        district: District,
    },
    /// The move names a container that is not on sale at that price.
    NotInStock {
        /// Whose district was looked in.
        owner: Seat,
        /// Which of their two.
        district: District,
        /// What is on sale there.
        stock: Stock,
    },
    /// The prices leave out a container, or list one too many.
    WrongContainers {
        /// The one being priced.
        district: District,
        /// Exactly what they must list.
        expected: Pile,
    },
    /// A price is outside [`District::prices`].
    PriceOutOfRange {
        /// The one being priced.
        district: District,
    },
    /// Nobody buys from themselves.
    OwnFactory,
    /// A ship never enters its owner's harbor.
    OwnHarbor,
    /// A harbor purchase needs the ship in that harbor.
    NotInHarbor,
    /// Sailing must move the ship.
    AlreadyThere {
        /// Where it lies.
        place: Place,
    },
    /// From anywhere but the ocean, a ship can sail only to the ocean.
    MustCrossOcean {
        /// Where it lies.
        from: Place,
    },
    /// Only a ship with a cargo may sail to the island.
    EmptyShip,
    /// A load comes straight after sailing to the Bank.
    NotDockedAtBank,
    /// The load names a container that is not waiting at the Bank.
    NotInHolding {
        /// Those that are.
        holding: Pile,
    },
    /// A turn has one Call Bank.
    AlreadyCalledBank,
    /// A turn that began by winning a Bank auction has no Call Bank.
    WonAuctionThisTurn,
    /// There is no Call Bank once the end is triggered.
    LastTurn,
    /// No further auction may open beside this one.
    AuctionRunning {
        /// The one in the way, which may be outbid instead.
        auction: BankAuction,
    },
    /// A Bank bid must be at least 1, and beat the leader's.
    BidTooLow {
        /// What it is for, which tells whether `least` is dollars or containers.
        prize: Prize,
        /// The smallest bid that would do.
        least: Money,
    },
    /// A sealed bid or an extra starts at $0.
    NegativeBid,
    /// In a runoff: the first bid and the extra together pass the bidder's cash.
    ExtraTooHigh {
        /// The bid that tied.
        first: Money,
        /// What the bidder has, with that bid still in it.
        cash: Money,
        /// Those that the bidder has already, secret ones included.
        loans: u8,
    },
    /// Only a highest bid can be accepted.
    NotHighest {
        /// Who made one.
        top: Seats,
    },
    /// The pick is not in the place that the default has reached.
    NotSeizable {
        /// That place.
        from: Storage,
    },
    /// The order leaves out a container of the bid, or lists one too many.
    WrongDeposit {
        /// Exactly what it must list.
        expected: Pile,
    },
    /// The player has [`MAX_LOANS`](crate::MAX_LOANS) already.
    LoanLimit,
    /// There is nothing to repay.
    NoLoan,
    /// A player who has called the Bank may not stop the game in the same turn, and win the lot unopposed.
    FinishAfterCallBank,
}
