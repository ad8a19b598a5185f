//! What a `#[poise::command]` works with. It answers through these, never through poise's own replies, so that every
//! answer takes one path: deferred in time, private, and with a fallback.

use std::sync::OnceLock;

use serde_json::{Map, Value};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue, Unresolved};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use super::which_game::{self, Found};
use super::{Access, Context, Outcome, Problem, Reply, Scope};
use crate::screen::Choice;
use crate::table::Table;

pub type SlashCommand = poise::Command<Invocation, Problem>;
pub type Suggestions = CreateAutocompleteResponse;

/// poise's context, without its ways to reply.
#[derive(Clone, Copy)]
pub struct Slash<'a>(poise::ApplicationContext<'a, Invocation, Problem>);

impl<'a> From<poise::ApplicationContext<'a, Invocation, Problem>> for Slash<'a> {
    fn from(context: poise::ApplicationContext<'a, Invocation, Problem>) -> Slash<'a> {
        Slash(context)
    }
}

/// How poise's macro learns a command's types from its first parameter.
impl poise::_GetGenerics for Slash<'_> {
    type U = Invocation;
    type E = Problem;
}

/// One run of a command.
pub struct Invocation {
    pub(super) cx: Context,
    /// The game, once it is known. A refusal is shown with it.
    pub(super) table: Mutex<Option<Box<Table>>>,
    pub(super) reply: OnceLock<Reply>,
}

impl<'a> Slash<'a> {
    /// The caller of a command that is about no game, if they may use it.
    pub fn admit(self, access: Access) -> Outcome<&'a Context> {
        let cx = &self.0.data().cx;
        cx.check(access, None).map(|()| cx)
    }

    /// The caller and the game that they mean. Where that is in doubt the error asks, and the answer runs the command
    /// again.
    pub async fn game(self, scope: Scope<'_>) -> Outcome<(Context, MappedMutexGuard<'a, Table>)> {
        let cx = Context { access: scope.access, ..self.admit(scope.access)?.clone() };
        let mut known = self.0.data().table.lock().await;
        let table = match known.take() {
            Some(picked) => picked,
            None => match Box::pin(which_game::choose(&cx, scope)).await? {
                Found::One(table) => table,
                Found::Ask(tables) => {
                    let command = (self.path().to_owned(), self.arguments());
                    return Err(Problem::RefusedWith(which_game::ask(&cx, command, &tables).await?.into()));
                }
            },
        };
        let table = MutexGuard::map(known, |known| &mut **known.insert(table));
        cx.check(scope.access, Some(&table))?;
        Ok((cx, table))
    }

    /// For autocomplete: the game, if just one could be meant.
    pub async fn likely_game(self, scope: Scope<'_>) -> Option<(&'a Context, Table)> {
        let cx = &self.0.data().cx;
        Some((cx, Box::pin(which_game::only(cx, scope)).await?))
    }

    /// The arguments by name, which for autocomplete are those typed so far.
    pub fn arguments(self) -> Map<String, Value> {
        let value = |value: &ResolvedValue| match *value {
            ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => text.into(),
            ResolvedValue::Integer(number) => number.into(),
            ResolvedValue::Boolean(flag) => flag.into(),
            ResolvedValue::User(user, _) => user.id.get().into(),
            ResolvedValue::Unresolved(Unresolved::User(id)) => id.get().into(),
            ResolvedValue::Role(role) => role.id.get().into(),
            ResolvedValue::Unresolved(Unresolved::RoleId(id)) => id.get().into(),
            ResolvedValue::Channel(channel) => channel.id.get().into(),
            ResolvedValue::Unresolved(Unresolved::Channel(id)) => id.get().into(),
            _ => Value::Null,
        };
        self.0.args.iter().map(|it| (it.name.to_owned(), value(&it.value))).collect()
    }

    /// Such as `game new`.
    pub fn path(self) -> &'a str {
        &self.0.command().qualified_name
    }

    /// For autocomplete: the name of the option that is being typed.
    pub fn focus(self) -> Option<&'a str> {
        self.0.interaction.data.autocomplete().map(|option| option.name)
    }

    /// Replies with something of the game.
    pub async fn look(self, scope: Scope<'_>, look: impl FnOnce(&Context, &Table) -> Outcome) -> Outcome<()> {
        let (cx, table) = self.game(scope).await?;
        self.reply(look(&cx, &table))
    }

    /// Changes the game within its transaction. After an error nothing of the change is kept.
    pub async fn change(
        self,
        scope: Scope<'_>,
        change: impl FnOnce(&Context, &mut Table) -> Outcome + Send,
    ) -> Outcome<()> {
        let (cx, mut table) = self.game(scope).await?;
        self.reply(cx.change(&mut table, |table| change(&cx, table)).await)
    }

    pub fn reply(self, outcome: Outcome) -> Outcome<()> {
        let reply = outcome?;
        self.0.data().reply.get_or_init(|| reply);
        Ok(())
    }
}

pub fn suggestions(choices: Vec<Choice>) -> Suggestions {
    Suggestions::new().set_choices(choices.into_iter().map(|it| AutocompleteChoice::new(it.label, it.value)).collect())
}
