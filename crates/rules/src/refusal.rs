//! Why a move is illegal, with the figures that an explanation needs.

use super::{BankAuction, Color, District, Money, Pile, Place, Prize, Seat, Seats, Stock, Storage, Wait};

/// Holds nothing but public facts and the mover's own cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    GameOver,
    NoSuchSeat,
    NotYourTurn {
        active: Seat,
    },
    /// The game waits for another decision, or for someone else's.
    Waiting {
        wait: Wait,
        seats: Seats,
    },
    /// A decision that nobody is being asked for.
    NotAsked {
        wait: Wait,
    },
    /// The edition has none.
    NoBank,
    /// The table plays without the domestic sale.
    NoSales,
    SaleInFirstTurn,
    AlreadySold,
    SaleAfterAction,
    NothingToSell,
    NoActionsLeft,
    CannotAfford {
        cost: Money,
        cash: Money,
        loans: u8,
    },
    FactoryLimit,
    FactoryOwned {
        color: Color,
    },
    FactorySoldOut {
        color: Color,
    },
    WarehouseLimit,
    WarehousesSoldOut,
    AlreadyProduced,
    /// None of the player's colors is left in the supply.
    NothingToProduce,
    MustMake {
        count: u8,
        from: Pile,
    },
    EndAfterCallBank,
    NoRoom {
        district: District,
        room: u8,
        away: u8,
    },
    ShipFull {
        room: u8,
    },
    NothingChosen,
    NothingForSale {
        district: District,
    },
    NotInStock {
        owner: Seat,
        district: District,
        stock: Stock,
    },
    /// The prices must list exactly these containers.
    WrongContainers {
        district: District,
        expected: Pile,
    },
    PriceOutOfRange {
        district: District,
    },
    OwnFactory,
    OwnHarbor,
    NotInHarbor,
    AlreadyThere {
        place: Place,
    },
    MustCrossOcean {
        from: Place,
    },
    EmptyShip,
    NotDockedAtBank,
    NotInHolding {
        holding: Pile,
    },
    AlreadyCalledBank,
    WonAuctionThisTurn,
    LastTurn,
    /// No further auction may open beside this one.
    AuctionRunning {
        auction: BankAuction,
    },
    BidTooLow {
        prize: Prize,
        least: Money,
    },
    NegativeBid,
    /// In a runoff: the first bid and the extra together pass the bidder's cash.
    ExtraTooHigh {
        first: Money,
        cash: Money,
        loans: u8,
    },
    NotHighest {
        top: Seats,
    },
    NotSeizable {
        from: Storage,
    },
    WrongDeposit {
        expected: Pile,
    },
    LoanLimit,
    NoLoan,
    FinishAfterCallBank,
}
