//! The five container colors, and a value for each.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The only way in which containers differ. What each color scores depends on a player's [`Card`](crate::Card).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// `blue` in a record.
    #[default]
    Blue,
    /// `white` in a record.
    White,
    /// `yellow` in a record.
    Yellow,
    /// `red` in a record.
    Red,
    /// `green` in a record.
    Green,
}

impl Color {
    /// In the order in which piles and stocks list them.
    pub const ALL: [Color; 5] = [Color::Blue, Color::White, Color::Yellow, Color::Red, Color::Green];

    /// The spelling in a record.
    pub const fn id(self) -> &'static str {
        ["blue", "white", "yellow", "red", "green"][self as usize]
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Color::ALL.into_iter().find(|color| color.id() == text);
        known.ok_or_else(|| format!("unknown color {text:?}, expected blue, white, yellow, red or green"))
    }
}

/// A value for each color, in the order of [`Color::ALL`]. Index it with a [`Color`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>(pub [T; 5]);

impl<T> ByColor<T> {
    /// Asks `value` once for each color, in order.
    #[inline]
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::ALL.map(value))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
