//! What a server's moderators can do to its games. The reply is one line, so that none of it shows a secret.

use super::kit::Access::Moderator;
use super::kit::Handler::Change;
use super::kit::{ButtonRoute, Command, Context, Feature, Handler, Opt, OptKind, Outcome, Pool};
use crate::language::reading::{TextRefusal, read_player, suggest_players};
use crate::screen::code::variants;
use crate::screen::{Screen, actions};
use crate::store::Shelf;
use crate::table::{Intervention, Table, TableRefusal};

actions! { "mod" Moderate { what: Intervention } }

variants!(Intervention { "p" Pause, "r" Resume, "x" Replace { seat }, "t" Takeback, "v" Void, "e" End });

const NAME: Opt = Opt::new("name", OptKind::Text);

const fn command(path: &'static str, handler: Handler) -> Command {
    Command::new(path, Moderator, handler).with(&[NAME]).among(Pool::Named(Shelf::Running))
}

pub const FEATURE: Feature = Feature {
    commands: &[
        command("game end", Change(|cx, table| intervene(cx, table, Intervention::End)))
            .among(Pool::Named(Shelf::Active))
            .when(|_, table| table.info().status.is_active())
            .asking_first(),
        command("mod pause", Change(|cx, table| intervene(cx, table, Intervention::Pause))),
        command("mod resume", Change(|cx, table| intervene(cx, table, Intervention::Resume))),
        command("mod takeback", Change(take_back)),
        command("mod replace", Change(replace)).with(&[Opt::suggested("player").required(), NAME]).suggesting(
            |cx, table, option| {
                let typed = cx.options.text(option).unwrap_or_default();
                table.map(|table| suggest_players(&cx.words(table), table.info().people(), typed)).unwrap_or_default()
            },
        ),
    ],
    buttons: &[ButtonRoute::new::<Moderate>(Moderator, Change(tapped))],
    ..Feature::NONE
};

fn intervene(cx: &Context, table: &mut Table, what: Intervention) -> Outcome {
    table.intervene(&cx.caller.member.name, what)?;
    Ok(Screen::new(cx.done(&format!("done-mod-{}", what.into_str()), table)).into())
}

/// The turn that was meant may no longer be the last one by the time that a question is answered.
fn take_back(cx: &Context, table: &mut Table) -> Outcome {
    cx.require_fresh(table)?;
    intervene(cx, table, Intervention::Takeback)
}

fn replace(cx: &Context, table: &mut Table) -> Outcome {
    let seat = read_player(cx.options.text("player").ok_or(TextRefusal::WhoToReplace)?, table.info())?;
    intervene(cx, table, Intervention::Replace { seat })
}

fn tapped(cx: &Context, table: &mut Table) -> Outcome {
    cx.require_fresh(table)?;
    match cx.action::<Moderate>()?.what {
        // It has a feature of its own, which also works the ratings out again.
        Intervention::Void => Err(TableRefusal::Stale.into()),
        what => intervene(cx, table, what),
    }
}
