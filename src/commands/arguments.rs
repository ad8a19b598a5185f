//! The types of a slash command's arguments, where poise's own will not do.

use poise::{SlashArgError, SlashArgument};
use serde_json::json;
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue, Unresolved};
use strum::VariantArray;

use crate::lang::Lang;
use crate::language::{self, t};
use crate::table::{ChannelId, UserId};

/// A type whose values are an option's choices. The label of one is the message `choice-OPTION-VALUE`.
pub trait Choices: Copy + Send {
    /// Each with its value on the wire.
    fn all() -> Vec<(String, Self)>;

    fn label(&self, key: &str, lang: Lang) -> String {
        t!(lang, key)
    }
}

impl<T: VariantArray + Copy + Send + Into<&'static str>> Choices for T {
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

/// A choice that is a string on the wire. poise's own choices are numbered by their position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneOf<T>(pub T);

impl<T: Choices> OneOf<T> {
    pub fn named(wire: &str) -> Option<OneOf<T>> {
        T::all().into_iter().find(|(name, _)| name == wire).map(|(_, value)| OneOf(value))
    }
}

#[async_trait::async_trait]
impl<T: Choices> SlashArgument for OneOf<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let choice = if let ResolvedValue::String(wire) = *value { OneOf::named(wire) } else { None };
        choice.ok_or(SlashArgError::new_command_structure_mismatch("expected one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        // The builder has no getter for its name.
        let built = json!(option);
        let name = built["name"].as_str().unwrap_or_default();
        T::all().into_iter().fold(option, |option, (wire, value)| {
            let key = format!("choice-{name}-{wire}");
            let translations = language::translations().map(|(lang, locale)| (locale, value.label(&key, lang)));
            option.add_string_choice_localized(value.label(&key, Lang::default()), wire, translations)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoleId(pub u64);

/// poise's own ids need the payload's `resolved`, which a repaired payload lacks.
macro_rules! id_argument {
    ($type:ident, $kind:ident, $unresolved:ident) => {
        #[async_trait::async_trait]
        impl SlashArgument for $type {
            async fn extract(
                _: &Context,
                _: &CommandInteraction,
                value: &ResolvedValue<'_>,
            ) -> Result<Self, SlashArgError> {
                match *value {
                    ResolvedValue::$kind(found, ..) => Ok($type(found.id.get())),
                    ResolvedValue::Unresolved(Unresolved::$unresolved(id)) => Ok($type(id.get())),
                    _ => Err(SlashArgError::new_command_structure_mismatch("expected an id")),
                }
            }

            fn create(option: CreateCommandOption) -> CreateCommandOption {
                option.kind(CommandOptionType::$kind)
            }
        }
    };
}

id_argument!(UserId, User, User);
id_argument!(RoleId, Role, RoleId);
id_argument!(ChannelId, Channel, Channel);

pub fn chosen<T>(argument: Option<OneOf<T>>) -> Option<T> {
    argument.map(|OneOf(value)| value)
}

/// Text that is blank counts as left out.
pub fn given(argument: Option<String>) -> Option<String> {
    argument.filter(|text| !text.trim().is_empty())
}
