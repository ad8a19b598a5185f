//! What a server's moderators can do to its games. The reply is one line, so that none of it shows a secret.

use crate::commands::Access::Moderator;
use crate::commands::Handler::Change;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Pool, Scope, Slash, Suggestions, given, players};
use crate::language::reading::{TextRefusal, read_player};
use crate::screen::{Screen, actions};
use crate::store::Shelf;
use crate::table::{Intervention, Table, TableRefusal};

actions! { "mod" Moderate { what: Intervention } }

pub const FEATURE: Feature = Feature {
    commands: &[end, pause, resume, takeback, replace],
    buttons: &[ButtonRoute::new::<Moderate>(Moderator, Change(tapped))],
    ..Feature::NONE
};

const RUNNING: Scope = Scope::of(Moderator).among(Pool::Named(Shelf::Running));

#[poise::command(slash_command, rename = "game end")]
async fn end(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    let scope = RUNNING.among(Pool::Named(Shelf::Active)).when(|_, table| table.info().status.is_active());
    slash.change(scope.asking_first().named(&name), |cx, table| intervene(cx, table, Intervention::End)).await
}

#[poise::command(slash_command, rename = "mod pause")]
async fn pause(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.change(RUNNING.named(&name), |cx, table| intervene(cx, table, Intervention::Pause)).await
}

#[poise::command(slash_command, rename = "mod resume")]
async fn resume(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    let scope = RUNNING.when(|_, table| table.info().is_running() && !table.info().in_play());
    slash.change(scope.named(&name), |cx, table| intervene(cx, table, Intervention::Resume)).await
}

#[poise::command(slash_command, rename = "mod takeback")]
async fn takeback(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.change(RUNNING.named(&name), take_back).await
}

#[poise::command(slash_command, rename = "mod replace")]
async fn replace(slash: Slash<'_>, #[autocomplete = "people"] player: String, name: Option<String>) -> Outcome<()> {
    let replace = |cx: &Context, table: &mut Table| {
        let seat = read_player(&given(Some(player)).ok_or(TextRefusal::WhoToReplace)?, table.info())?;
        intervene(cx, table, Intervention::Replace { seat })
    };
    slash.change(RUNNING.named(&name), replace).await
}

async fn people(slash: Slash<'_>, typed: &str) -> Suggestions {
    let name = slash.arguments().get("name").and_then(|name| name.as_str()).map(str::to_owned);
    players::suggest(slash, RUNNING.named(&name), true, typed).await
}

fn intervene(cx: &Context, table: &mut Table, what: Intervention) -> Outcome {
    table.intervene(&cx.caller.member.name, what)?;
    Ok(Screen::new(cx.done(&format!("done-mod-{}", what.into_str()), table)).into())
}

/// The turn that was meant may no longer be the last one by the time that a question is answered.
fn take_back(cx: &Context, table: &mut Table) -> Outcome {
    cx.require_fresh(table)?;
    intervene(cx, table, Intervention::Takeback)
}

fn tapped(cx: &Context, table: &mut Table) -> Outcome {
    cx.require_fresh(table)?;
    match cx.action::<Moderate>()?.what {
        // It has a feature of its own, which also works the ratings out again.
        Intervention::Void => Err(TableRefusal::Stale.into()),
        what => intervene(cx, table, what),
    }
}
