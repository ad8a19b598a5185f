//! The five container colors, and a value for each.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    #[default]
    Blue,
    White,
    Yellow,
    Red,
    Green,
}

impl Color {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColor<T>(pub [T; 5]);

impl<T> ByColor<T> {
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
