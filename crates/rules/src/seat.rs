//! Seats in playing order, sets of them, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The smallest table.
pub const MIN_PLAYERS: usize = 3;
/// The largest table.
pub const MAX_PLAYERS: usize = 5;

/// A place at the table, counted from 0. Always below [`MAX_PLAYERS`], though a smaller table may not have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Seat(u8);

impl Seat {
    /// Panics from [`MAX_PLAYERS`] on, so input goes through `try_from`.
    #[inline]
    pub const fn new(index: usize) -> Seat {
        assert!(index < MAX_PLAYERS);
        Seat(index as u8)
    }

    /// Counted from 0, as in a record.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number that people see, counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

impl TryFrom<usize> for Seat {
    type Error = String;

    fn try_from(index: usize) -> Result<Seat, String> {
        if index < MAX_PLAYERS { Ok(Seat::new(index)) } else { Err(format!("no seat {index}: seats go from 0 to 4")) }
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> usize {
        seat.index()
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(u8);

impl Seats {
    /// The empty set.
    pub const NONE: Seats = Seats(0);

    /// Every seat of a table of that size.
    #[inline]
    pub const fn first(players: usize) -> Seats {
        Seats((1 << players) - 1)
    }

    /// The set of that one seat.
    #[inline]
    pub const fn only(seat: Seat) -> Seats {
        Seats(1 << seat.0)
    }

    /// This set and that seat, which may be in it already.
    #[inline]
    pub const fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.0)
    }

    /// This set less that seat, which need not be in it.
    #[inline]
    pub const fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.0))
    }

    /// Whether that seat is one of these.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & 1 << seat.0 != 0
    }

    /// How many seats are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it is [`Seats::NONE`].
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let seat = (rest != 0).then(|| Seat(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

/// A value for each seat. Entries beyond the table's size keep their default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>(pub [T; MAX_PLAYERS]);

impl<T> BySeat<T> {
    /// Asks `value` for all five seats in order, whatever the table's size.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        BySeat(std::array::from_fn(|index| value(Seat::new(index))))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
