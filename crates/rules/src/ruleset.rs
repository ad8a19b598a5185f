//! The rules that one game is played under: a version of the rulings, and the table's options.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Kind, MIN_PLAYERS};

/// The version of the rulings. A game keeps the one that it began under, so a fix that would change a stored game
/// applies from a new entry at the end of [`Version::ALL`] on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    /// A record's `rules`.
    pub number: u8,
}

impl Version {
    /// Every one that this release can play, oldest first.
    pub const ALL: [Version; 1] = [Version { number: 1 }];
    /// What new games are played under.
    pub const LATEST: Version = Version::ALL[Version::ALL.len() - 1];

    /// `None` for one that this release does not know.
    pub fn numbered(number: u32) -> Option<Version> {
        Version::ALL.into_iter().find(|version| u32::from(version.number) == number)
    }
}

/// A table option. Each is spelled the same in a record, a command and the database.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident { $($(#[$mark:meta])* $value:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum $name { $($(#[$mark])* $value),* }

        impl $name {
            /// The spelling in a record.
            pub fn into_str(self) -> &'static str {
                self.into()
            }
        }
    )*};
}

options! {
    /// How long a game lasts, by way of [`Ruleset::containers_per_color`].
    Length {
        /// The smallest supply.
        Short,
        /// The usual supply.
        #[default] Standard,
        /// The largest supply, which the classic edition lacks.
        Extended
    }
    /// What happens to a card's two-value color when it ties for the discard.
    TieDiscard {
        /// It stays, and the cheapest of the other tied colors goes.
        #[default] Protect,
        /// It goes.
        Force
    }
    /// Who may know a player's cash while the game runs.
    CashRule {
        /// That player alone.
        #[default] Secret,
        /// Everyone, but for a loan taken while bids are sealed.
        Open
    }
    /// Which printing's rules apply.
    Edition {
        /// With the Off-Shore Bank.
        #[default] Offshore,
        /// The game of 2007: no Bank, no forced loans, and a default can cost a building.
        Classic
    }
    /// The beginner variant: once a turn, one container may go back to the supply for $2.
    DomesticSale {
        /// Only rivals buy.
        #[default] Off,
        /// The supply buys too, from the second round on.
        On
    }
}

/// What a table agrees on before the deal. To get an edition's own defaults, convert from [`Chosen`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Chosen")]
pub struct Options {
    /// Sets the size of the supply.
    pub length: Length,
    /// Matters only in scoring.
    pub tie_discard: TieDiscard,
    /// Changes what [`Game::public`](crate::Game::public) shows, and no move.
    pub cash: CashRule,
    /// With the Bank, or without.
    #[serde(skip_serializing_if = "is_default")]
    pub edition: Edition,
    /// Whether [`Move::SellDomestic`](crate::Move::SellDomestic) is part of the game.
    #[serde(skip_serializing_if = "is_default")]
    pub domestic_sale: DomesticSale,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Options as they are given: any may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    /// Standard if left out.
    pub length: Option<Length>,
    /// If left out, forced in the classic edition and else protected.
    pub tie_discard: Option<TieDiscard>,
    /// Secret if left out.
    pub cash: Option<CashRule>,
    /// With the Off-Shore Bank if left out.
    pub edition: Option<Edition>,
    /// Off if left out.
    pub domestic_sale: Option<DomesticSale>,
}

impl From<Chosen> for Options {
    fn from(chosen: Chosen) -> Options {
        let edition = chosen.edition.unwrap_or_default();
        let usual_tie = if edition == Edition::Classic { TieDiscard::Force } else { TieDiscard::Protect };
        Options {
            length: chosen.length.unwrap_or_default(),
            tie_discard: chosen.tie_discard.unwrap_or(usual_tie),
            cash: chosen.cash.unwrap_or_default(),
            edition,
            domestic_sale: chosen.domestic_sale.unwrap_or_default(),
        }
    }
}

/// The rules of one game. Ask it what is possible, not which edition it is.
///
/// ```
/// use container_rules::{Chosen, Edition, Kind, Ruleset};
///
/// let classic = Ruleset::latest(Chosen { edition: Some(Edition::Classic), ..Chosen::default() }.into());
/// assert!(Ruleset::default().allows(Kind::BidCash));
/// assert!(!classic.allows(Kind::BidCash));
/// assert_eq!(classic.containers_per_color(4), Some(16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    /// The rulings that the game began under.
    pub version: Version,
    /// What its table chose.
    pub options: Options,
}

impl Default for Ruleset {
    fn default() -> Ruleset {
        Ruleset::latest(Options::default())
    }
}

impl Ruleset {
    /// For a new game with these options.
    pub const fn latest(options: Options) -> Ruleset {
        Ruleset { version: Version::LATEST, options }
    }

    /// Without one there are no lots and no holding areas, and what would be paid into it goes to the supply.
    #[inline]
    pub const fn has_bank(&self) -> bool {
        matches!(self.options.edition, Edition::Offshore)
    }

    /// Whether a player who is short of the interest must borrow. If not, they default at once, which can cost a
    /// building.
    #[inline]
    pub const fn forces_loans(&self) -> bool {
        self.has_bank()
    }

    /// Whether the supply's factories and warehouses can run out.
    #[inline]
    pub const fn limits_buildings(&self) -> bool {
        self.has_bank()
    }

    /// Whether a tie for the win goes to the fuller scoring area, rather than to the fuller factory district.
    pub const fn island_breaks_ties(&self) -> bool {
        !self.has_bank()
    }

    /// Whether that kind of move is part of this game at all.
    #[inline]
    pub const fn allows(&self, kind: Kind) -> bool {
        match kind {
            Kind::SellDomestic => matches!(self.options.domestic_sale, DomesticSale::On),
            Kind::BidCash | Kind::BidContainers | Kind::Restock | Kind::Deposit | Kind::Load => self.has_bank(),
            _ => true,
        }
    }

    /// Counting those handed out at setup. `None` for a length or a number of players that the edition lacks.
    pub fn containers_per_color(&self, players: usize) -> Option<u8> {
        let by_length: &[[u8; 3]] = match self.options.edition {
            Edition::Offshore => &[[9, 11, 13], [11, 14, 17], [12, 16, 20]],
            Edition::Classic => &[[10, 13, 16], [12, 16, 20]],
        };
        by_length.get(self.options.length as usize)?.get(players.checked_sub(MIN_PLAYERS)?).copied()
    }

    /// Whether the options go together.
    pub fn is_playable(&self) -> bool {
        self.containers_per_color(MIN_PLAYERS).is_some()
    }
}
