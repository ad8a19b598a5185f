//! Takes a command or a tap to its handler: the throttle, the game, who may, and then the reply.

use std::sync::Arc;

use super::exercise::Exercise;
use super::kit::{Caller, Command, Context, Handler, Options, Outcome, Reply, Stamp, refuse};
use super::which_game::{self, Found, PickGame};
use super::{hint, learn, review};
use crate::language::t;
use crate::screen::{Choice, Form, Screen, Tap};
use crate::service::{Error, Result, Service};
use crate::table::{Table, TableRefusal};

pub enum Request {
    Command {
        path: String,
        options: Options,
    },
    /// A `custom_id` is input like any other: it may be stale, doubled or forged. `None` is one that cannot be read.
    /// `fields` are those of a submitted form.
    Tap {
        tap: Option<Tap>,
        fields: Options,
        /// The button had only just appeared under the finger.
        too_soon: bool,
    },
}

pub enum Answer {
    Screen(Screen),
    /// With what to say instead if it is too late to open it.
    Form(Form, Screen),
    /// The screen stays as it is.
    Nothing,
}

/// Whether the button with that `custom_id` changes something.
pub fn acts(id: &str) -> bool {
    Tap::read(id, None).is_some_and(|tap| super::buttons().any(|route| route.acts && route.tag == tap.action.tag()))
}

pub async fn answer(service: &Arc<Service>, caller: Caller, request: Request) -> Result<Answer> {
    let mut cx = Context::new(service, caller).await?;
    let mut table = None;
    if service.throttle.commands.admit(cx.user()).is_err() {
        return Ok(Answer::Screen(cx.too_fast()));
    }
    super::names::refresh(&cx).await;
    let outcome = match request {
        // Without a limit on commands the caller may be a program, which needs no time to read.
        Request::Tap { too_soon: true, .. } if service.limits.commands_per_second > 0 => return Ok(Answer::Nothing),
        Request::Command { path, options } => run_command(&mut cx, &mut table, &path, options).await,
        Request::Tap { tap, fields, .. } => run_tap(&mut cx, &mut table, tap, fields).await,
    };
    match outcome {
        Ok(Reply::Form(form)) => Ok(Answer::Form(form.clone(), cx.screen_for(Ok(Reply::Form(form)), None)?)),
        other => cx.screen_for(other, table.as_deref()).map(Answer::Screen),
    }
}

/// Autocomplete. Where the game is in doubt, a command about one has no suggestions.
pub async fn suggest(
    service: &Arc<Service>,
    caller: Caller,
    path: &str,
    options: Options,
    focus: &str,
) -> Result<Vec<Choice>> {
    let admitted = service.throttle.suggestions.admit(caller.member.user).is_ok();
    let Some(command) = super::commands().find(|command| admitted && command.path == path) else {
        return Ok(Vec::new());
    };
    let cx = Context { path: command.path, options, ..Context::new(service, caller).await? };
    let table = if matches!(command.handler, Handler::Plain(_)) { None } else { which_game::only(&cx, command).await };
    Ok((command.suggest)(&cx, table.as_ref(), focus))
}

/// What to say after an internal failure. It says that nothing was done only if that is true.
pub async fn apology(service: &Service, caller: &Caller, error: &Error) -> Screen {
    let person = service.store.person(caller.member.user).await.unwrap_or_default();
    let key = match service.store.was_handled(caller.event).await {
        Ok(true) => "no-repeated",
        _ if matches!(error, Error::Storage(_)) => "sorry-storage",
        _ => "sorry",
    };
    Screen::new(t!(person.language.or(caller.locale).or(person.locale).unwrap_or_default(), key))
}

fn prepare(cx: &mut Context, path: &str, options: Options) -> Outcome<&'static Command> {
    let given = |name| options.0.get(name).unwrap_or(&serde_json::Value::Null);
    let fits = |command: &&Command| command.path == path && command.options.iter().all(|it| it.takes(given(it.name)));
    let Some(command) = super::commands().find(fits) else { return refuse(t!(cx.lang, "unknown-command")) };
    cx.path = command.path;
    cx.options = options;
    cx.access = command.access;
    Ok(command)
}

async fn run_command(cx: &mut Context, table: &mut Option<Box<Table>>, path: &str, options: Options) -> Outcome {
    let command = prepare(cx, path, options)?;
    cx.check(command.access, None)?;
    if !matches!(command.handler, Handler::Plain(_)) {
        match which_game::choose(cx, command).await? {
            Found::One(found) => *table = Some(found),
            Found::Ask(tables) => return which_game::ask(cx, &tables).await,
        }
    }
    run(cx, command.handler, table.as_deref_mut()).await
}

async fn run_tap(cx: &mut Context, table: &mut Option<Box<Table>>, tap: Option<Tap>, fields: Options) -> Outcome {
    let Tap { game, step, owner, action } = tap.unwrap_or_default();
    let route = super::buttons().find(|route| route.tag == action.tag());
    cx.stamp = Stamp { game, step: Some(step), owner };
    cx.tapped = action;
    cx.options = fields;
    match game.and_then(Exercise::of) {
        Some(Exercise::Lesson { code }) => return Box::pin(learn::tapped(cx, code)).await,
        Some(Exercise::Retry { game, index }) => return Box::pin(review::retry::tapped(cx, game, index)).await,
        None => {}
    }
    if let Some(id) = game.filter(|_| route.is_none_or(|route| !matches!(route.handler, Handler::Plain(_)))) {
        match cx.service.table(id).await?.map(Box::new) {
            Some(found) if cx.can_see(&found).await => *table = Some(found),
            _ => return refuse(t!(cx.lang, "game-gone")),
        }
    }
    let handler = match route {
        Some(route) => {
            cx.access = route.access;
            if let Some(table) = table.as_deref().filter(|table| table.info().is_coached())
                && let Some(question) = Box::pin(hint::second_thoughts::question(cx, route.handler, table)).await?
            {
                return Ok(question.into());
            }
            route.handler
        }
        None => {
            let PickGame { command } = cx.action()?;
            let (path, options) =
                cx.service.store.pending_command(command, cx.user()).await?.ok_or(TableRefusal::Stale)?;
            // The stored command is one event, whichever games are picked for it.
            cx.caller.event = command;
            prepare(cx, &path, Options(options))?.handler
        }
    };
    run(cx, handler, table.as_deref_mut()).await
}

async fn run(cx: &Context, handler: Handler, table: Option<&mut Table>) -> Outcome {
    cx.check(cx.access, table.as_deref())?;
    match (handler, table) {
        (Handler::Plain(run), _) => run(cx).await,
        (Handler::Look(look), Some(table)) => look(cx, table),
        (Handler::Change(change), Some(table)) => cx.change(table, |table| change(cx, table)).await,
        (Handler::Task(run), Some(table)) => run(cx, table).await,
        (_, None) => refuse(t!(cx.lang, "unknown-button")),
    }
}
