//! Containers with prices, and the two districts that hold them.

use std::fmt;
use std::ops::{Add, Index, IndexMut, RangeInclusive, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

use super::pile::MOST_OF_A_COLOR;
use super::{ByColor, Color, Money, Pile};

/// What an owner asks for one container, in dollars.
pub type Price = u8;

/// The prices that either district can show.
const PRICES: RangeInclusive<Price> = 1..=6;

/// One of the two places where a player has containers on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum District {
    /// Holds what the player produces. Rivals buy from it for their harbor districts.
    Factory,
    /// Holds what the player bought from factories. Rivals buy from it for their ships.
    Harbor,
}

impl District {
    /// In the order in which goods pass through them.
    pub const BOTH: [District; 2] = [District::Factory, District::Harbor];

    /// What an owner may ask there: $1 to $4 at the factory, and $2 to $6 in the harbor.
    #[inline]
    pub const fn prices(self) -> RangeInclusive<Price> {
        match self {
            District::Factory => 1..=4,
            District::Harbor => 2..=6,
        }
    }

    /// The spelling in a record.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One priced container, spelled `red@2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Container {
    /// Before the `@`.
    pub color: Color,
    /// From $1 to $6. Each district allows only [some of those](District::prices).
    pub price: Price,
}

impl fmt::Display for Container {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.color.id(), self.price)
    }
}

impl FromStr for Container {
    type Err = String;

    fn from_str(text: &str) -> Result<Container, String> {
        let malformed = || format!("{text:?} is no priced container: expected a form like red@2, from $1 to $6");
        let (color, price) = text.split_once('@').ok_or_else(malformed)?;
        let price = price.parse().ok().filter(|price| PRICES.contains(price)).ok_or_else(malformed)?;
        Ok(Container { color: color.parse()?, price })
    }
}

impl TryFrom<String> for Container {
    type Error = String;

    fn try_from(text: String) -> Result<Container, String> {
        text.parse()
    }
}

impl From<Container> for String {
    fn from(container: Container) -> String {
        container.to_string()
    }
}

/// Containers with prices, in no order: what a district has on sale, or a part of that.
///
/// ```
/// use container_rules::{Color, Stock};
///
/// let stock: Stock = ["red@2", "red@3", "blue@4"].iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
/// assert_eq!(stock.len(), 3);
/// assert_eq!(stock.cost(), 9);
/// assert_eq!(stock.cheapest(Color::Red), Some(2));
///
/// let repriced = Stock::priced(stock.pile(), |_color| 4);
/// assert_eq!(repriced.cost(), 12);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stock {
    /// A count for each color and price: one word to a color, four bits to a price.
    cells: ByColor<u32>,
    /// The sum of each color's cells, kept because nearly every move asks for it.
    pile: Pile,
}

const FULL_CELL: u32 = 0xf;
const LOW_CELLS: u32 = 0x0f0f_0f0f;

#[inline]
const fn shift(price: Price) -> u32 {
    4 * price as u32
}

#[inline]
const fn sum_of_cells(word: u32) -> u8 {
    (((word & LOW_CELLS) + (word >> 4 & LOW_CELLS)).wrapping_mul(0x0101_0101) >> 24) as u8
}

/// The cells of every price up to this one.
#[inline]
const fn cells_up_to(price: Price) -> u32 {
    !(!FULL_CELL << shift(price))
}

impl Stock {
    /// Nothing on sale.
    pub const EMPTY: Stock = Stock { cells: ByColor([0; 5]), pile: Pile::EMPTY };

    /// That container alone.
    #[inline]
    pub fn one(container: Container) -> Stock {
        let cell = |color| u32::from(color == container.color) << shift(container.price);
        Stock { cells: ByColor::from_fn(cell), pile: Pile::one(container.color) }
    }

    /// The pile's containers, each color at one price.
    #[inline]
    pub fn priced(pile: Pile, mut price: impl FnMut(Color) -> Price) -> Stock {
        let mut stock = Stock::EMPTY;
        for color in pile.colors() {
            let count = pile.count(color).min(FULL_CELL as u8);
            stock.cells[color] = u32::from(count) << shift(price(color));
            stock.pile += Pile::of(color, count);
        }
        stock
    }

    /// The price must be from $1 to $6. A count saturates at 15, which is more than a district holds, and a color's
    /// total as a pile's does.
    #[inline]
    pub fn push(&mut self, container: Container) {
        debug_assert!(PRICES.contains(&container.price));
        if u32::from(self.count(container)) < FULL_CELL && self.pile.count(container.color) < MOST_OF_A_COLOR {
            self.cells[container.color] += 1 << shift(container.price);
            self.pile += Pile::one(container.color);
        }
    }

    /// How many have both that color and that price.
    #[inline]
    pub fn count(&self, container: Container) -> u8 {
        (self.cells[container.color] >> shift(container.price) & FULL_CELL) as u8
    }

    /// How many containers, of all colors and prices together.
    #[inline]
    pub fn len(&self) -> u8 {
        self.pile.len()
    }

    /// Whether it is [`Stock::EMPTY`].
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pile.is_empty()
    }

    /// The same containers without their prices.
    #[inline]
    pub fn pile(&self) -> Pile {
        self.pile
    }

    /// The containers that cost `most` or less.
    #[inline]
    pub fn up_to(&self, most: Price) -> Pile {
        let mask = cells_up_to(most.min(*PRICES.end()));
        let of = |color| Pile::of(color, sum_of_cells(self.cells[color] & mask));
        Color::ALL.into_iter().fold(Pile::EMPTY, |pile, color| pile + of(color))
    }

    /// What buying all of it takes.
    #[inline]
    pub fn cost(&self) -> Money {
        // Even and odd prices are summed apart, which leaves each count a byte to grow in.
        let sum = |by: u32| self.cells.0.iter().map(|word| word >> by & LOW_CELLS).sum::<u32>().to_le_bytes();
        let [_, two, four, six] = sum(0).map(Money::from);
        let [one, three, five, _] = sum(4).map(Money::from);
        one + 2 * two + 3 * three + 4 * four + 5 * five + 6 * six
    }

    /// The lowest price of that color, or `None` if it is not here.
    #[inline]
    pub fn cheapest(&self, color: Color) -> Option<Price> {
        (self.cells[color] != 0).then(|| (self.cells[color].trailing_zeros() / 4) as Price)
    }

    /// The highest price of any color, or `None` if it is empty.
    #[inline]
    pub fn dearest(&self) -> Option<Price> {
        self.cells.0.iter().fold(0, |all, word| all | word).checked_ilog2().map(|bit| (bit / 4) as Price)
    }

    /// Whether `part` could be taken out of this stock.
    #[inline]
    pub fn contains(&self, part: &Stock) -> bool {
        // Subtracting borrows across a cell's edge, or from the top, exactly where a count is too small.
        let borrows = |color| {
            let have = u64::from(self.cells[color]);
            let take = u64::from(part.cells[color]);
            (have.wrapping_sub(take) ^ have ^ take) & 0x1_1111_1110
        };
        Color::ALL.into_iter().fold(0, |any, color| any | borrows(color)) == 0
    }

    /// Whether the district allows every price here.
    #[inline]
    pub fn suits(&self, district: District) -> bool {
        let allowed = cells_up_to(*district.prices().end()) & !cells_up_to(district.prices().start() - 1);
        self.cells.0.iter().fold(0, |all, word| all | word) & !allowed == 0
    }

    /// Each pair of color and price with its count: by color, then cheapest first.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = (Container, u8)> + Clone + use<> {
        let mut cells = self.cells;
        let mut rest = self.pile;
        std::iter::from_fn(move || {
            let color = rest.colors().next()?;
            let price = (cells[color].trailing_zeros() / 4) as Price;
            let count = (cells[color] >> shift(price) & FULL_CELL) as u8;
            cells[color] &= !(FULL_CELL << shift(price));
            rest -= Pile::of(color, count);
            Some((Container { color, price }, count))
        })
    }

    /// Every container, in the order of [`Stock::groups`].
    pub fn iter(&self) -> impl Iterator<Item = Container> + Clone + use<> {
        self.groups().flat_map(|(container, count)| std::iter::repeat_n(container, count.into()))
    }

    /// Every stock that could be taken out of this one, the empty one first.
    pub fn parts(&self) -> Vec<Stock> {
        self.groups().fold(vec![Stock::EMPTY], |parts, (container, most)| {
            let with = |count| {
                let extra = Stock::priced(Pile::of(container.color, count), |_| container.price);
                parts.iter().map(move |&part| part + extra)
            };
            (0..=most).flat_map(with).collect()
        })
    }
}

impl FromIterator<Container> for Stock {
    fn from_iter<I: IntoIterator<Item = Container>>(containers: I) -> Stock {
        let mut stock = Stock::EMPTY;
        containers.into_iter().for_each(|container| stock.push(container));
        stock
    }
}

/// For stocks that together fit a district; unchecked input is joined with `collect`.
impl Add for Stock {
    type Output = Stock;

    #[inline]
    fn add(self, other: Stock) -> Stock {
        Stock { cells: ByColor::from_fn(|color| self.cells[color] + other.cells[color]), pile: self.pile + other.pile }
    }
}

impl Sub for Stock {
    type Output = Stock;

    #[inline]
    fn sub(self, part: Stock) -> Stock {
        debug_assert!(self.contains(&part));
        Stock { cells: ByColor::from_fn(|color| self.cells[color] - part.cells[color]), pile: self.pile - part.pile }
    }
}

impl fmt::Debug for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(String::from)).finish()
    }
}

impl Serialize for Stock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Stock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Stock, D::Error> {
        Ok(Vec::<Container>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// Containers in, or from, both of a player's districts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Districts {
    /// Priced from $1 to $4.
    #[serde(default, skip_serializing_if = "Stock::is_empty")]
    pub factory: Stock,
    /// Priced from $2 to $6.
    #[serde(default, skip_serializing_if = "Stock::is_empty")]
    pub harbor: Stock,
}

impl Districts {
    /// The containers of both together, without their prices.
    #[inline]
    pub fn pile(&self) -> Pile {
        self.factory.pile() + self.harbor.pile()
    }
}

impl Index<District> for Districts {
    type Output = Stock;

    #[inline]
    fn index(&self, district: District) -> &Stock {
        match district {
            District::Factory => &self.factory,
            District::Harbor => &self.harbor,
        }
    }
}

impl IndexMut<District> for Districts {
    #[inline]
    fn index_mut(&mut self, district: District) -> &mut Stock {
        match district {
            District::Factory => &mut self.factory,
            District::Harbor => &mut self.harbor,
        }
    }
}
