//! `/turn`: a game as it stands for one person, whatever it waits for.

use crate::commands::Handler::Look;
use crate::commands::links::Open;
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Panel, Reply, Scope, Slash};
use crate::features::view::posts::votes::{ballot_buttons, wanted_line};
use crate::language::t;
use crate::language::text::link;
use crate::screen::{Group, Screen};
use crate::table::{Private, Table};

/// A panel with this many rows has no room for a vote's.
const FULL_PANEL: usize = 5;

pub const FEATURE: Feature = Feature {
    commands: &[turn],
    buttons: &[ButtonRoute::new::<Open>(Access::Anyone, Look(open))],
    state: panel,
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn turn(slash: Slash<'_>) -> Outcome<()> {
    let waits = |cx: &Context, table: &Table| {
        cx.seat(table).is_ok_and(|seat| table.waited_for().contains(seat) || table.info().vote_awaiting(seat).is_some())
    };
    slash.look(Scope::of(Access::Anyone).when(waits), open).await
}

fn open(cx: &Context, table: &Table) -> Outcome {
    if cx.is_planning() {
        cx.panel(table, |_| Ok(()))?;
    }
    Ok(Reply::State(String::new()))
}

/// A plan that can no longer be made gives way to the game itself.
fn panel(cx: &Context, table: &Table) -> Option<Screen> {
    let me = table.private_for(cx.user()).filter(|_| table.info().is_running())?;
    let mut screen =
        cx.panel(table, |panel| Ok(panel.home())).unwrap_or_else(|_| Panel::new(cx.features, &me, cx.lang).home());
    add_vote(cx, &me, &mut screen);
    Some(screen)
}

fn add_vote(cx: &Context, me: &Private, screen: &mut Screen) {
    let Some(vote) = me.table.info.vote_awaiting(me.seat) else { return };
    screen.add_status(wanted_line(&me.table, cx.lang, vote));
    if screen.items.is_empty() && screen.all_groups().count() < FULL_PANEL {
        screen.groups.insert(0, Group::Buttons(ballot_buttons(&me.table, cx.lang, vote).into()));
    } else {
        screen.add_status(t!(cx.lang, "vote-where", thread = link(me.table.info.home.channel)));
    }
}
