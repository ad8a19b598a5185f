//! Reading what people type, in either language. Whatever is ambiguous is refused.

mod bids;
mod containers;
mod moves;
mod players;
mod suggest;

pub use bids::{Answer, read_answer};
pub use moves::Typed;
pub use players::read_player;
pub use suggest::{Blank, suggest, suggest_players};

use super::Words;
use super::fluent::t;
use super::text::quote;
use crate::rules::{District, Pile, Refusal, Seats};

/// No answer needs more. Longer input is refused unread.
const LONGEST_INPUT: usize = 400;

/// Why typed text is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Rules(Refusal),
    TooLong,
    UnknownWord(String),
    /// A number that belongs to no color.
    StrayNumber(String),
    NoContainers,
    NotOneColor,
    /// A price where there are none.
    Priced,
    /// The prices cover neither the new containers nor the whole district.
    Prices {
        district: District,
        new: Pile,
        whole: Pile,
    },
    /// Only some of a color are repriced, and those differ in price.
    WhichOnes {
        district: District,
        whole: Pile,
    },
    NoPlayer(String),
    NoPlace(String),
    SeveralPlayers(Seats),
    WhoToReplace,
    NoLot,
    NoAmount,
}

impl From<Refusal> for Mistake {
    fn from(refusal: Refusal) -> Mistake {
        Mistake::Rules(refusal)
    }
}

/// Lower case without accents, so that `OCÉANO` is `oceano`.
fn fold(text: &str) -> String {
    let fold_latin = |c: char| match c {
        'à'..='ž' => deunicode::deunicode_char(c).unwrap_or_default().to_owned(),
        '\u{300}'..='\u{36f}' | '\u{fe0f}' | '\u{200b}' => String::new(),
        _ => c.to_string(),
    };
    text.trim().to_lowercase().chars().map(fold_latin).collect()
}

/// The answer without the note that a suggestion shows after it, which a client sends along once it is edited.
fn without_note(text: &str) -> &str {
    text.split(" · ").next().unwrap_or(text)
}

impl Words<'_> {
    /// Prices for a pile, as one would type them.
    pub(super) fn example(&self, pile: Pile, district: District) -> String {
        let price = district.prices().start() + 1;
        pile.iter().map(|color| format!("{}@{price}", self.color_word(color))).collect::<Vec<_>>().join(" ")
    }

    pub fn mistake(&self, mistake: &Mistake) -> String {
        let lang = self.lang;
        let seats = || self.numbered_names();
        match *mistake {
            Mistake::Rules(refusal) => self.refusal(refusal),
            Mistake::TooLong => t!(lang, "typed-too-long", most = LONGEST_INPUT),
            Mistake::UnknownWord(ref word) => t!(lang, "typed-unknown-word", word = quote(word)),
            Mistake::StrayNumber(ref number) => t!(lang, "typed-stray-number", number = quote(number)),
            Mistake::NoContainers => t!(lang, "typed-no-containers"),
            Mistake::NotOneColor => t!(lang, "typed-not-one-color"),
            Mistake::Priced => t!(lang, "typed-priced"),
            Mistake::Prices { district, new, whole } => t!(
                lang,
                "typed-prices",
                new = self.example(new, district),
                whole = self.example(whole, district),
                price = district.prices().start() + 1
            ),
            Mistake::WhichOnes { district, whole } => {
                t!(lang, "typed-which-ones", whole = self.example(whole, district))
            }
            Mistake::NoPlayer(ref text) => t!(lang, "typed-no-player", text = quote(text), seats = seats()),
            Mistake::NoPlace(ref text) => t!(lang, "typed-no-place", text = quote(text), seats = seats()),
            Mistake::SeveralPlayers(among) => {
                t!(lang, "typed-several-players", names = self.names(among), seats = seats())
            }
            Mistake::WhoToReplace => t!(lang, "typed-who-to-replace", seats = seats()),
            Mistake::NoLot => t!(lang, "typed-no-lot"),
            Mistake::NoAmount => t!(lang, "typed-no-amount"),
        }
    }
}
