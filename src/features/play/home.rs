//! `/turn`: a game as it stands for one person, whatever it waits for.

use crate::commands::Handler::Look;
use crate::commands::links::Open;
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Panel, Reply, Scope, Slash};
use crate::screen::Screen;
use crate::table::Table;

pub const FEATURE: Feature = Feature {
    commands: &[turn],
    buttons: &[ButtonRoute::new::<Open>(Access::Anyone, Look(open))],
    state: panel,
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn turn(slash: Slash<'_>) -> Outcome<()> {
    let waits = |cx: &Context, table: &Table| cx.seat(table).is_ok_and(|seat| table.waited_for().contains(seat));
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
    Some(cx.panel(table, |panel| Ok(panel.home())).unwrap_or_else(|_| Panel::new(cx.features, &me, cx.lang).home()))
}
