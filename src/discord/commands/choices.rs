//! Options with fixed choices. poise would register them as integers, and the interface fixes them as strings.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue, Unresolved};

use super::SPANISH;
use crate::computer::Level;
use crate::lang::Lang;
use crate::present::fluent::t;
use crate::present::guide::Topic;
use crate::rules::{CashRule, District, Length, TieDiscard};
use crate::service::Proposal;
use crate::table::{Notify, Pace, UserId};

/// One of a type's choices.
pub struct One<T>(pub T);

pub trait Choices: Copy + Send + 'static {
    /// The messages are `choice-GROUP-VALUE`.
    const GROUP: &str;
    /// Each value on the wire, with what it means.
    const ALL: &[(&str, Self)];
}

#[serenity::async_trait]
impl<T: Choices> SlashArgument for One<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let chosen = T::ALL.iter().find(|(wire, _)| matches!(value, ResolvedValue::String(text) if text == wire));
        chosen.map(|&(_, meaning)| One(meaning)).ok_or(SlashArgError::new_command_structure_mismatch("no such choice"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::ALL.iter().fold(option.kind(CommandOptionType::String), |option, (wire, _)| {
            let key = format!("choice-{}-{wire}", T::GROUP);
            option.add_string_choice_localized(t!(Lang::En, &key), *wire, [(SPANISH, t!(Lang::Es, &key))])
        })
    }
}

/// A user option. Only the id is needed, so unlike poise's own it takes one that Discord has not described.
pub struct Someone(pub UserId);

#[serenity::async_trait]
impl SlashArgument for Someone {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        match value {
            ResolvedValue::User(user, _) => Ok(Someone(UserId(user.id.get()))),
            ResolvedValue::Unresolved(Unresolved::User(id)) => Ok(Someone(UserId(id.get()))),
            _ => Err(SlashArgError::new_command_structure_mismatch("not a user")),
        }
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::User)
    }
}

/// The choice, or the default if the option was left out.
pub fn or_default<T: Default>(option: Option<One<T>>) -> T {
    option.map(|One(choice)| choice).unwrap_or_default()
}

macro_rules! choices {
    ($($type:ty as $group:literal { $($wire:literal => $value:expr),* $(,)? })*) => {$(
        impl Choices for $type {
            const GROUP: &str = $group;
            const ALL: &[(&str, Self)] = &[$(($wire, $value)),*];
        }
    )*};
}

/// Whether boards are text only.
#[derive(Clone, Copy)]
pub struct TextBoards(pub bool);

choices! {
    Length as "length" { "short" => Length::Short, "standard" => Length::Standard, "extended" => Length::Extended }
    CashRule as "cash" { "secret" => CashRule::Secret, "open" => CashRule::Open }
    TieDiscard as "tie" { "protect" => TieDiscard::Protect, "force" => TieDiscard::Force }
    Lang as "language" { "en" => Lang::En, "es" => Lang::Es }
    Option<Lang> as "language" { "auto" => None, "en" => Some(Lang::En), "es" => Some(Lang::Es) }
    Pace as "pace" { "live" => Pace::Live, "daily" => Pace::Daily, "relaxed" => Pace::Relaxed, "none" => Pace::None }
    Level as "level" { "easy" => Level::Easy, "normal" => Level::Normal, "hard" => Level::Hard }
    District as "district" { "factory" => District::Factory, "harbor" => District::Harbor }
    Notify as "notify" { "ping" => Notify::Ping, "dm" => Notify::Dm, "both" => Notify::Both }
    TextBoards as "boards" { "picture" => TextBoards(false), "text" => TextBoards(true) }
    Proposal as "vote" {
        "pause" => Proposal::Pause,
        "resume" => Proposal::Resume,
        "abandon" => Proposal::Abandon,
        "finish" => Proposal::Finish,
        "replace" => Proposal::Replace,
    }
    Topic as "topic" {
        "overview" => Topic::Overview,
        "turn" => Topic::Turn,
        "actions" => Topic::Actions,
        "sailing" => Topic::Sailing,
        "delivery" => Topic::Delivery,
        "bank" => Topic::Bank,
        "loans" => Topic::Loans,
        "scoring" => Topic::Scoring,
        "secrets" => Topic::Secrets,
        "orders" => Topic::Orders,
        "clocks" => Topic::Clocks,
    }
}
