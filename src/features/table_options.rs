//! The options of a table, as `/game new`, a lobby's menu and a server's defaults all give them.

use arrayvec::ArrayString;
use container_rules::{CashRule, Chosen, DomesticSale, Edition, Length, Ruleset, TieDiscard};
use serde_json::Value;

use super::kit::{Opt, OptKind, Options, Outcome};
use crate::lang::Lang;
use crate::language::t;
use crate::screen::code::{Code, fields};
use crate::screen::{Action, Pick};
use crate::table::{Pace, Seating, Settings, TableRefusal};

pub const ALL: [Opt; 11] = [
    Opt::choice::<Pace>("pace"),
    Opt::choice::<Length>("length"),
    Opt::choice::<Edition>("edition"),
    Opt::choice::<DomesticSale>("domestic_sale"),
    Opt::choice::<CashRule>("cash"),
    Opt::choice::<TieDiscard>("tie_discard"),
    Opt::choice::<Lang>("language"),
    Opt::choice::<Seating>("seating"),
    Opt::new("strict", OptKind::Boolean),
    Opt::new("rated", OptKind::Boolean),
    Opt::new("coach", OptKind::Boolean),
];

/// A command's own options, and then [`ALL`].
pub const fn after<const N: usize>(own: &[Opt]) -> [Opt; N] {
    let mut options = [ALL[0]; N];
    let mut index = 0;
    while index < N {
        options[index] = if index < own.len() { own[index] } else { ALL[index - own.len()] };
        index += 1;
    }
    options
}

/// `defaults`, with those of a table's options that were `given` in their place.
pub fn merged(defaults: &Options, given: &Options) -> Options {
    let value = |name: &str| Some((name.to_owned(), given.0.get(name).or(defaults.0.get(name))?.clone()));
    Options(ALL.iter().filter_map(|option| value(option.name)).collect())
}

/// `lang` is the language unless the options name one.
pub fn settings(given: &Options, lang: Lang) -> Outcome<Settings> {
    let chosen = Chosen {
        length: given.choice("length"),
        tie_discard: given.choice("tie_discard"),
        cash: given.choice("cash"),
        edition: given.choice("edition"),
        domestic_sale: given.choice("domestic_sale"),
    };
    if !Ruleset::latest(chosen.into()).is_playable() {
        return Err(TableRefusal::Unplayable.into());
    }
    Ok(Settings {
        options: chosen.into(),
        lang: given.choice("language").unwrap_or(lang),
        pace: given.choice("pace").unwrap_or_default(),
        strict: given.flag("strict").unwrap_or(false),
        seating: given.choice("seating").unwrap_or_default(),
        unrated: given.flag("rated") == Some(false),
        coach: given.flag("coach"),
        ..Settings::default()
    })
}

/// The options that give these settings.
pub fn spelled_out(settings: &Settings) -> Options {
    let Settings { options, lang, pace, strict, seating, unrated, coach, .. } = *settings;
    let words = [
        ("pace", pace.into_str()),
        ("length", options.length.into_str()),
        ("edition", options.edition.into_str()),
        ("domestic_sale", options.domestic_sale.into_str()),
        ("cash", options.cash.into_str()),
        ("tie_discard", options.tie_discard.into_str()),
        ("language", lang.id()),
        ("seating", seating.into_str()),
    ];
    let flags = [("strict", strict), ("rated", !unrated)].into_iter().chain(coach.map(|on| ("coach", on)));
    let words = words.into_iter().map(|(name, word)| (name.to_owned(), word.into()));
    Options(words.chain(flags.map(|(name, on)| (name.to_owned(), on.into()))).collect())
}

/// In one line. What most tables have goes without saying.
pub fn summary(settings: &Settings, lang: Lang) -> String {
    let Settings { options, pace, strict, seating, unrated, coach, .. } = *settings;
    let always = [options.length.into_str(), options.cash.into_str(), options.tie_discard.into_str(), pace.into_str()];
    let unusual = [
        (options.edition != Edition::default(), options.edition.into_str()),
        (options.domestic_sale == DomesticSale::On, "sale"),
        (strict && pace != Pace::None, "strict"),
        (seating == Seating::Random, "random"),
        (coach == Some(true), "coach"),
        (unrated || coach == Some(true), "unrated"),
    ];
    let keys = always.into_iter().chain(unusual.into_iter().filter_map(|(holds, key)| holds.then_some(key)));
    Vec::from_iter(keys.map(|key| t!(lang, &format!("setting-{key}")))).join(" · ")
}

type Word = ArrayString<24>;

impl Code for Word {
    fn put(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn take(words: &mut std::str::Split<char>) -> Option<Word> {
        Word::from(words.next()?).ok()
    }
}

/// One option with one value, as a menu offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked {
    option: Word,
    value: Word,
}

fields!(Picked { option, value });

impl Picked {
    pub fn options(self) -> Outcome<Options> {
        let value = self.value.parse().map_or_else(|_| self.value.as_str().into(), Value::Bool);
        let option = ALL.iter().find(|it| it.name == self.option.as_str() && it.takes(&value));
        Ok(Options([(option.ok_or(TableRefusal::Stale)?.name.to_owned(), value)].into_iter().collect()))
    }
}

/// Every change of one option from these settings.
pub fn changes(settings: &Settings, lang: Lang, action: fn(Picked) -> Action) -> Vec<Pick> {
    let now = spelled_out(settings);
    let mut picks = Vec::new();
    for Opt { name, kind, .. } in ALL {
        let flag = |on: bool| (t!(lang, if on { "button-yes" } else { "button-no" }), on.to_string());
        let values = match kind {
            OptKind::Choice(all) => Vec::from_iter(all(name, lang).into_iter().map(|it| (it.label, it.value))),
            _ => vec![flag(true), flag(false)],
        };
        let held = now.text(name).map(str::to_owned).or(now.flag(name).map(|on| on.to_string()));
        for (label, value) in values.into_iter().filter(|(_, value)| Some(value) != held.as_ref()) {
            if let (Ok(option), Ok(value)) = (Word::from(name), Word::from(&value)) {
                picks.push((
                    format!("{} → {label}", t!(lang, &format!("option-{name}"))),
                    action(Picked { option, value }),
                ));
            }
        }
    }
    picks
}
