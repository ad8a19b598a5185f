//! The twelve tables: 3 to 5 players, in each edition, with and without the domestic sale.

use std::fmt;

use container_computer::Dice;
use container_rules::{Chosen, DomesticSale, Edition, Length, Options, TieDiscard};
use serde::{Deserialize, Serialize};

/// The share of training games that are not of the standard length, and that have the other rule for a tied discard.
const OTHER_LENGTH: f32 = 0.3;
const OTHER_DISCARD: f32 = 0.2;

/// Written as its size, then `c` for the classic edition and `s` for the domestic sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub size: usize,
    pub classic: bool,
    pub sale: bool,
}

impl Setting {
    pub const COUNT: usize = 12;
    pub const USUAL: Setting = Setting { size: 4, classic: false, sale: false };

    pub fn all() -> [Setting; Setting::COUNT] {
        std::array::from_fn(|at| Setting { size: 3 + at / 4, classic: at & 2 > 0, sale: at & 1 > 0 })
    }

    /// Its place in [`Setting::all`].
    pub fn index(self) -> usize {
        4 * (self.size - 3) + 2 * usize::from(self.classic) + usize::from(self.sale)
    }

    /// The size and the options, at the standard length.
    pub fn table(self) -> (usize, Options) {
        let edition = self.classic.then_some(Edition::Classic);
        let domestic_sale = self.sale.then_some(DomesticSale::On);
        (self.size, Chosen { edition, domestic_sale, ..Chosen::default() }.into())
    }

    /// The same, with the other options left to chance.
    pub fn varied(self, dice: &mut Dice) -> (usize, Options) {
        let (size, mut options) = self.table();
        if dice.sample_uniform() < OTHER_LENGTH {
            options.length = if self.classic || dice.below(2) == 0 { Length::Short } else { Length::Extended };
        }
        if dice.sample_uniform() < OTHER_DISCARD {
            options.tie_discard = if self.classic { TieDiscard::Protect } else { TieDiscard::Force };
        }
        (size, options)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.size, if self.classic { "c" } else { "" }, if self.sale { "s" } else { "" })
    }
}

impl std::str::FromStr for Setting {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Setting, &'static str> {
        let named = Setting::all().into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
        named.ok_or("a table is written like 4, 3c, 5s or 4cs")
    }
}
