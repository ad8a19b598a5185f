//! A move as one value, spelled as in a record.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use super::{Color, Container, District, Districts, Lot, Money, Pile, Place, Price, Seat, Stock};

/// One decision of one seat. In JSON it is spelled as in a [`Record`](crate::Record).
///
/// ```
/// use container_rules::{Kind, Move, Place};
///
/// let sail: Move = serde_json::from_str(r#"{"do": "sail", "to": "island"}"#)?;
/// assert_eq!(sail, Move::Sail { to: Place::Island });
/// assert_eq!(sail.kind(), Kind::Sail);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(Hash, VariantArray), doc = "A move without its details.")]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Move {
    /// An action: pay the supply $6, $9 or $12 for a second, third or fourth factory.
    BuildFactory {
        /// One that the player does not make yet.
        color: Color,
    },
    /// An action: pay the supply $4, $5, $6 or $7 for a second to fifth warehouse.
    BuildWarehouse,
    /// An action, once a turn: pay the wage, and make a container with each factory as far as there is room.
    Produce {
        /// The new containers. [`Board::production`](crate::Board::production) says which and how many.
        make: Pile,
        /// The whole factory district afterwards.
        prices: Stock,
    },
    /// An action: buy from one rival's factory district, to resell in one's own harbor district.
    BuyFactory {
        /// The seller.
        from: Seat,
        /// The containers, at the seller's prices.
        take: Stock,
        /// The buyer's whole harbor district afterwards.
        prices: Stock,
    },
    /// Buy for the ship, in the harbor where it lies. It takes no action just after docking, and else one.
    BuyHarbor {
        /// The containers, at the seller's prices.
        take: Stock,
    },
    /// An action: ask other prices in one district.
    Reprice {
        /// Which of the player's two.
        district: District,
        /// That whole district afterwards.
        prices: Stock,
    },
    /// Where the table allows it, once a turn and before any action: sell the supply a container for $2.
    SellDomestic {
        /// From the factory district or, if that is empty, the harbor district.
        take: Container,
    },
    /// An action: move the ship from the ocean to any place, or from there back to the ocean.
    Sail {
        /// The island needs a cargo, and opens its auction.
        to: Place,
    },
    /// Just after docking at the Bank, and for no action: take containers aboard.
    Load {
        /// From the player's holding area.
        take: Pile,
    },
    /// Call Bank, an action once a turn: bid dollars for containers.
    BidCash {
        /// A container lot.
        lot: Lot,
        /// At least [`Bank::least_bid`](crate::Bank::least_bid). It is paid at once, and comes back if outbid.
        amount: Money,
    },
    /// Call Bank, an action once a turn: bid containers for dollars.
    BidContainers {
        /// A cash lot.
        lot: Lot,
        /// From the bidder's districts, at their present prices. Only their number counts.
        #[serde(flatten)]
        offer: Districts,
    },
    /// Put the containers of a beaten bid back on sale.
    Restock {
        /// Those containers alone, each in the district that it came from.
        #[serde(flatten)]
        prices: Districts,
    },
    /// The sealed bid or, in a runoff, the extra. It may be replaced until the round's last bid is in.
    Bid {
        /// From 0. With any first bid, it must be within the bidder's cash.
        amount: Money,
    },
    /// Sell the cargo for the highest bid, which the supply matches. It ends the turn.
    Accept {
        /// The highest bidder, or the deliverer's pick among several.
        winner: Seat,
    },
    /// Keep the cargo, by paying the highest bid to the Bank or, without one, the supply. It ends the turn.
    BuyOut,
    /// Pick what a default takes, as the player on the debtor's right.
    Seize {
        /// One of [`Board::seizable`](crate::Board::seizable).
        take: Seizure,
    },
    /// Pay a winning bid of several colors into the Bank.
    Deposit {
        /// Every container of the bid. They go round the lots one at a time, from the first.
        order: DepositOrder,
    },
    /// Borrow $10. Anyone may, at any moment and for no action.
    TakeLoan,
    /// Pay back $10, in one's own turn and for no action.
    RepayLoan,
    /// Pass play on. A turn does not end by itself when its actions run out.
    EndTurn,
    /// Stop and score, as the active player. Getting the table's agreement is the caller's job.
    Finish,
}

impl Move {
    /// What to ask [`SeatView::offers`](crate::SeatView::offers) for, to list the moves like this one.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.into()
    }
}

/// A move with the seat that made it: one entry of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The mover, who need not be the active player.
    pub seat: Seat,
    /// In JSON its fields stand beside `seat`.
    #[serde(flatten)]
    pub action: Move,
}

/// The container picked in a seizure. It has a price only if it is in a district.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seizure {
    /// Enough to pick from a scoring area, a ship or a holding area.
    pub color: Color,
    /// Tells a district's containers of one color apart.
    pub price: Option<Price>,
}

impl From<Container> for Seizure {
    fn from(Container { color, price }: Container) -> Seizure {
        Seizure { color, price: Some(price) }
    }
}

impl TryFrom<String> for Seizure {
    type Error = String;

    fn try_from(text: String) -> Result<Seizure, String> {
        if text.contains('@') {
            text.parse::<Container>().map(Seizure::from)
        } else {
            Ok(Seizure { color: text.parse()?, price: None })
        }
    }
}

impl From<Seizure> for String {
    fn from(Seizure { color, price }: Seizure) -> String {
        price.map_or_else(|| color.id().to_owned(), |price| Container { color, price }.to_string())
    }
}

/// Colors in the order in which they are paid into the Bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Color>", into = "Vec<Color>")]
pub struct DepositOrder {
    len: u8,
    /// One more than the 13 containers that a bid can hold, so that a list cut to fit is still too long.
    colors: [Color; 14],
}

impl DepositOrder {
    /// One for each container, the first to be paid first.
    pub fn colors(&self) -> &[Color] {
        &self.colors[..self.len.into()]
    }

    /// The same containers without their order.
    pub fn pile(&self) -> Pile {
        self.colors().iter().copied().collect()
    }
}

impl FromIterator<Color> for DepositOrder {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> DepositOrder {
        let mut order = DepositOrder::default();
        for (slot, color) in order.colors.iter_mut().zip(colors) {
            *slot = color;
            order.len += 1;
        }
        order
    }
}

impl From<Vec<Color>> for DepositOrder {
    fn from(colors: Vec<Color>) -> DepositOrder {
        colors.into_iter().collect()
    }
}

impl From<DepositOrder> for Vec<Color> {
    fn from(order: DepositOrder) -> Vec<Color> {
        order.colors().to_vec()
    }
}
