//! What a server's moderators can do to its games. The reply is one line, so that none of it shows a secret.

use container_rules::Seat;

use super::conflicts::{self, Forfeit};
use crate::commands::Access::ChannelModerator;
use crate::commands::Handler::Task;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Pool, Scope, Slash, Suggestions, given, players};
use crate::language::reading::{TextRefusal, read_player};
use crate::language::t;
use crate::screen::{Screen, actions};
use crate::store::Shelf;
use crate::table::{Conflict, Intervention, Motion, Table, TableRefusal};

actions! { "mod" Moderate { what: Intervention } }

pub const FEATURE: Feature = Feature {
    commands: &[end, pause, resume, takeback, replace],
    buttons: &[
        ButtonRoute::new::<Moderate>(
            ChannelModerator,
            Task(|cx, table| Box::pin(async { intervene(cx, table, cx.action::<Moderate>()?.what).await })),
        ),
        ButtonRoute::new::<Forfeit>(
            ChannelModerator,
            Task(|cx, table| Box::pin(async { intervene(cx, table, cx.action::<Forfeit>()?.what).await })),
        ),
    ],
    ..Feature::NONE
};

const RUNNING: Scope = Scope::of(ChannelModerator).among(Pool::Named(Shelf::Running));

#[poise::command(slash_command, rename = "game end")]
async fn end(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    let scope = RUNNING.among(Pool::Named(Shelf::Active)).when(|_, table| table.info().status.is_active());
    command(slash, scope.asking_first().named(&name), Intervention::End).await
}

#[poise::command(slash_command, rename = "mod pause")]
async fn pause(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    command(slash, RUNNING.named(&name), Intervention::Pause).await
}

#[poise::command(slash_command, rename = "mod resume")]
async fn resume(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    let scope = RUNNING.when(|_, table| table.info().is_running() && !table.info().in_play());
    command(slash, scope.named(&name), Intervention::Resume).await
}

#[poise::command(slash_command, rename = "mod takeback")]
async fn takeback(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    command(slash, RUNNING.named(&name), Intervention::Takeback).await
}

#[poise::command(slash_command, rename = "mod replace")]
async fn replace(slash: Slash<'_>, #[autocomplete = "people"] player: String, name: Option<String>) -> Outcome<()> {
    let (cx, mut table) = slash.game(RUNNING.named(&name)).await?;
    let seat = read_player(&given(Some(player)).ok_or(TextRefusal::WhoToReplace)?, table.info())?;
    slash.reply(intervene(&cx, &mut table, Intervention::Replace { seat }).await)
}

async fn people(slash: Slash<'_>, typed: &str) -> Suggestions {
    let name = slash.arguments().get("name").and_then(|name| name.as_str()).map(str::to_owned);
    players::suggest(slash, RUNNING.named(&name), true, typed).await
}

async fn command(slash: Slash<'_>, scope: Scope<'_>, what: Intervention) -> Outcome<()> {
    let (cx, mut table) = slash.game(scope).await?;
    slash.reply(intervene(&cx, &mut table, what).await)
}

async fn intervene(cx: &Context, table: &mut Table, what: Intervention) -> Outcome {
    conflicts::check_league(cx, table, what).await?;
    cx.change(table, |table| carry_out(cx, table, what)).await
}

fn carry_out(cx: &Context, table: &mut Table, what: Intervention) -> Outcome {
    // The turn that was meant may no longer be the last one by the time that a question is answered.
    if what == Intervention::Takeback || cx.tapped.read::<Moderate>().is_some() || has_agreed(cx) {
        cx.require_fresh(table)?;
    }
    // It has a feature of its own, which takes a moderator of the whole server.
    if what == Intervention::Void {
        return Err(TableRefusal::Stale.into());
    }
    let mut after = table.clone();
    match after.intervene(&cx.caller.member, what) {
        Err(TableRefusal::OwnGame) => return Err(conflicts::barred(cx, table, what)),
        other => other?,
    }
    if table.conflict(cx.user(), what) == Some(Conflict::Forfeit) && !has_agreed(cx) {
        return Ok(conflicts::ask_to_forfeit(cx, table, what, label(cx, table, what)).into());
    }
    let done = match what {
        Intervention::Takeback => taken_back(cx, table),
        _ => cx.done(&format!("done-mod-{}", what.into_str()), table),
    };
    *table = after;
    Ok(Screen::new(done).into())
}

fn has_agreed(cx: &Context) -> bool {
    cx.tapped.read::<Forfeit>().is_some()
}

/// The seat whose turn a take-back would undo.
fn last_mover(table: &Table) -> Option<Seat> {
    let Ok(Motion::Takeback { turn }) = table.takeback() else { return None };
    table.public().seat_of_turn(turn)
}

/// What to say once the last turn of this table has been taken back.
pub fn taken_back(cx: &Context, table: &Table) -> String {
    let words = cx.words(table);
    let who = last_mover(table).map(|seat| words.name(seat)).unwrap_or_default();
    t!(cx.lang, "done-taken-back", who, name = words.typed(&table.info().name))
}

/// In plain text, for a menu.
pub fn label(cx: &Context, table: &Table, what: Intervention) -> String {
    let seat = if let Intervention::Replace { seat } = what { Some(seat) } else { last_mover(table) };
    let name = seat.map(|seat| cx.words(table).plain().name(seat)).unwrap_or_default();
    t!(cx.lang, "table-moderate", what = what.into_str(), name)
}
