//! A move as one value, spelled as in a record.

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use super::{Color, Container, District, Districts, Lot, Money, Pile, Place, Price, Seat, Stock};

/// ```
/// use container_rules::{Kind, Move, Place};
///
/// let sail: Move = serde_json::from_str(r#"{"do": "sail", "to": "island"}"#)?;
/// assert_eq!((sail, sail.kind()), (Move::Sail { to: Place::Island }, Kind::Sail));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(Hash, VariantArray), doc = "A move without its details.")]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Move {
    BuildFactory {
        color: Color,
    },
    BuildWarehouse,
    /// `prices` is the whole factory district afterwards.
    Produce {
        make: Pile,
        prices: Stock,
    },
    /// `prices` is the buyer's whole harbor district afterwards.
    BuyFactory {
        from: Seat,
        take: Stock,
        prices: Stock,
    },
    BuyHarbor {
        take: Stock,
    },
    Reprice {
        district: District,
        prices: Stock,
    },
    SellDomestic {
        take: Container,
    },
    Sail {
        to: Place,
    },
    Load {
        take: Pile,
    },
    BidCash {
        lot: Lot,
        amount: Money,
    },
    BidContainers {
        lot: Lot,
        #[serde(flatten)]
        offer: Districts,
    },
    Restock {
        #[serde(flatten)]
        prices: Districts,
    },
    /// The sealed bid or, in a runoff, the extra.
    Bid {
        amount: Money,
    },
    Accept {
        winner: Seat,
    },
    BuyOut,
    Seize {
        take: Seizure,
    },
    Deposit {
        order: DepositOrder,
    },
    TakeLoan,
    RepayLoan,
    EndTurn,
    Finish,
}

impl Move {
    #[inline]
    pub fn kind(&self) -> Kind {
        self.into()
    }
}

/// A move with the seat that made it: one entry of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub seat: Seat,
    #[serde(flatten)]
    pub action: Move,
}

/// The container picked in a seizure. It has a price only if it is in a district.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seizure {
    pub color: Color,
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
    pub fn colors(&self) -> &[Color] {
        &self.colors[..self.len.into()]
    }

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
