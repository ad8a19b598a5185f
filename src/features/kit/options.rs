//! A command's options: how they are declared, and what was given.

use container_rules::Money;
use serde_json::{Map, Value};
use strum::VariantArray;

use crate::lang::Lang;
use crate::language::{self, t};
use crate::screen::Choice;
use crate::table::UserId;

#[derive(Clone, Copy)]
pub struct Opt {
    pub name: &'static str,
    pub kind: OptKind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum OptKind {
    Text,
    /// Text with autocomplete.
    Suggested,
    Integer,
    Boolean,
    User,
    Role,
    Channel,
    /// Gives the choices of the option of that name, in that language.
    Choice(fn(&str, Lang) -> Vec<Choice>),
}

/// A type whose values are an option's choices. The label of one is the message `choice-OPTION-VALUE`.
pub trait Choices: Sized {
    /// Each with its value on the wire.
    fn all() -> Vec<(String, Self)>;

    fn label(&self, key: &str, lang: Lang) -> String {
        t!(lang, key)
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Choices for T {
    fn all() -> Vec<(String, T)> {
        T::VARIANTS.iter().map(|&value| (value.into().to_owned(), value)).collect()
    }
}

impl Choices for Lang {
    fn all() -> Vec<(String, Lang)> {
        language::all().map(|lang| (lang.id().to_owned(), lang)).collect()
    }

    /// Each language names itself.
    fn label(&self, _: &str, _: Lang) -> String {
        t!(*self, "language-name")
    }
}

impl Opt {
    pub const fn new(name: &'static str, kind: OptKind) -> Opt {
        Opt { name, kind, required: false }
    }

    pub const fn suggested(name: &'static str) -> Opt {
        Opt::new(name, OptKind::Suggested)
    }

    pub const fn integer(name: &'static str) -> Opt {
        Opt::new(name, OptKind::Integer)
    }

    pub const fn choice<T: Choices>(name: &'static str) -> Opt {
        let choices = |name: &str, lang| {
            let choice =
                |(value, it): (String, T)| Choice { label: it.label(&format!("choice-{name}-{value}"), lang), value };
            T::all().into_iter().map(choice).collect()
        };
        Opt::new(name, OptKind::Choice(choices))
    }

    pub const fn required(self) -> Opt {
        Opt { required: true, ..self }
    }

    /// Whether a value, or none, is one that this option could have been given.
    pub fn takes(&self, value: &Value) -> bool {
        match self.kind {
            _ if value.is_null() => !self.required,
            OptKind::Text | OptKind::Suggested => value.is_string(),
            OptKind::Integer => value.is_i64(),
            OptKind::Boolean => value.is_boolean(),
            OptKind::User | OptKind::Role | OptKind::Channel => value.is_u64(),
            OptKind::Choice(all) => all(self.name, Lang::default()).iter().any(|choice| *value == choice.value),
        }
    }
}

/// A command's options, or a form's fields, by name. A user is their id.
#[derive(Clone, Debug, Default)]
pub struct Options(pub Map<String, Value>);

impl Options {
    /// `None` if it was left out or is blank.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str().filter(|text| !text.trim().is_empty())
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.0.get(name)?.as_i64()
    }

    /// Any number is taken, so that one too large is refused with the player's cash rather than by the client.
    pub fn dollars(&self, name: &str) -> Option<Money> {
        self.integer(name).map(|amount| amount.clamp(Money::MIN.into(), Money::MAX.into()) as Money)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.0.get(name)?.as_bool()
    }

    /// Of a user, a role or a channel.
    pub fn id(&self, name: &str) -> Option<u64> {
        self.0.get(name)?.as_u64()
    }

    pub fn user(&self, name: &str) -> Option<UserId> {
        self.id(name).map(UserId)
    }

    pub fn choice<T: Choices>(&self, name: &str) -> Option<T> {
        let given = self.text(name)?;
        T::all().into_iter().find_map(|(wire, value)| (wire == given).then_some(value))
    }
}
