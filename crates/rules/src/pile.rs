//! Containers without prices: a cargo, a lot, a scoring area, the supply.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Color;

/// Containers without prices: a cargo, a lot, a scoring area, the supply.
///
/// It keeps a count for each color, one byte each, so that piles add and compare in one instruction. Subtract only what
/// it [contains](Pile::contains).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pile(u64);

const ONES: u64 = 0x01_01_01_01_01;
const HIGH_BITS: u64 = ONES << 7;
/// More than any game holds of a color, and small enough that five such counts sum within a byte.
pub(super) const MOST_OF_A_COLOR: u8 = 50;

impl Pile {
    /// No container of any color.
    pub const EMPTY: Pile = Pile(0);

    /// So many containers, all of that color.
    #[inline]
    pub const fn of(color: Color, count: u8) -> Pile {
        Pile((count as u64) << (8 * color as u32))
    }

    /// A single container.
    #[inline]
    pub const fn one(color: Color) -> Pile {
        Pile::of(color, 1)
    }

    /// So many of every one of the five colors.
    pub const fn of_each(count: u8) -> Pile {
        Pile(ONES * count as u64)
    }

    /// How many of that color are here.
    #[inline]
    pub const fn count(self, color: Color) -> u8 {
        (self.0 >> (8 * color as u32)) as u8
    }

    /// Whether at least one of that color is here.
    #[inline]
    pub const fn has(self, color: Color) -> bool {
        self.count(color) > 0
    }

    /// How many containers, of all colors together.
    #[inline]
    pub const fn len(self) -> u8 {
        (self.0.wrapping_mul(ONES) >> 32) as u8
    }

    /// Whether no color has a container.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `part` could be taken out of this pile.
    #[inline]
    pub const fn contains(self, part: Pile) -> bool {
        ((self.0 | HIGH_BITS) - part.0) & HIGH_BITS == HIGH_BITS
    }

    /// One container of each color that is here.
    #[inline]
    pub const fn distinct(self) -> Pile {
        Pile(((self.0 + (HIGH_BITS - ONES)) & HIGH_BITS) >> 7)
    }

    /// One container of each color that is in both piles.
    #[inline]
    pub const fn shared_colors(self, other: Pile) -> Pile {
        Pile(self.distinct().0 & other.distinct().0)
    }

    /// The colors that are here, once each.
    #[inline]
    pub fn colors(self) -> impl Iterator<Item = Color> + Clone {
        let mut rest = self.distinct().0;
        std::iter::from_fn(move || {
            let color = *Color::ALL.get(rest.trailing_zeros() as usize / 8)?;
            rest &= rest - 1;
            Some(color)
        })
    }

    /// Every container, grouped by color.
    pub fn iter(self) -> impl Iterator<Item = Color> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let color = *Color::ALL.get(rest.0.trailing_zeros() as usize / 8)?;
            rest -= Pile::one(color);
            Some(color)
        })
    }

    /// Every pile that could be taken out of this one, the empty one first.
    pub fn parts(self) -> Vec<Pile> {
        self.colors().fold(vec![Pile::EMPTY], |parts, color| {
            let with = |count| parts.iter().map(move |&part| part + Pile::of(color, count));
            (0..=self.count(color)).flat_map(with).collect()
        })
    }
}

/// An absurdly long list saturates: it stays too long for any legal move.
impl FromIterator<Color> for Pile {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Pile {
        let add = |pile: Pile, color| pile + Pile::of(color, (pile.count(color) < MOST_OF_A_COLOR).into());
        colors.into_iter().fold(Pile::EMPTY, add)
    }
}

impl Add for Pile {
    type Output = Pile;

    #[inline]
    fn add(self, other: Pile) -> Pile {
        Pile(self.0 + other.0)
    }
}

impl Sub for Pile {
    type Output = Pile;

    #[inline]
    fn sub(self, part: Pile) -> Pile {
        debug_assert!(self.contains(part));
        Pile(self.0 - part.0)
    }
}

impl AddAssign for Pile {
    #[inline]
    fn add_assign(&mut self, other: Pile) {
        *self = *self + other;
    }
}

impl SubAssign for Pile {
    #[inline]
    fn sub_assign(&mut self, part: Pile) {
        *self = *self - part;
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pile, D::Error> {
        Ok(Vec::<Color>::deserialize(deserializer)?.into_iter().collect())
    }
}
