//! A moderator takes a finished game out of the ratings.

use crate::commands::Access::Moderator;
use crate::commands::Handler::{Change, Plain};
use crate::commands::games::{first, line, numbered, visible};
use crate::commands::links::ShowVoidable;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Pool, Scope, Slash};
use crate::language::t;
use crate::screen::{Screen, Style, Tap, actions};
use crate::service::{
    Result, Work, {self},
};
use crate::store::Shelf;
use crate::table::{Intervention, Status, Table};

actions! { "void" Void { sure: bool } }

/// The latest rated games are offered by buttons, from among this many.
const OFFERED: usize = 10;
const SEARCHED: usize = 50;

pub const FEATURE: Feature = Feature {
    commands: &[mod_void],
    buttons: &[
        ButtonRoute::new::<ShowVoidable>(Moderator, Plain(|cx| Box::pin(offer(cx)))),
        ButtonRoute::new::<Void>(Moderator, Change(void)),
    ],
    listener: Some(|work, change, _| Box::pin(rate_again(work, change))),
    ..Feature::NONE
};

#[poise::command(slash_command, rename = "mod void")]
async fn mod_void(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    let scope = Scope::of(Moderator).among(Pool::Named(Shelf::Finished)).when(|_, table| counts(table));
    slash.change(scope.named(&name), void).await
}

fn counts(table: &Table) -> bool {
    table.info().status == Status::Finished && table.info().is_rated()
}

async fn offer(cx: &Context) -> Outcome {
    let mut games = visible(cx, Shelf::Finished).await?;
    games.truncate(SEARCHED);
    let tables = first(cx, games, OFFERED, counts).await?;
    let games = Vec::from_iter(tables.iter().map(Table::public).enumerate());
    let mut screen = Screen::new(t!(cx.lang, "void-which"));
    screen.lines(games.iter().map(|(index, table)| format!("{} · {}", index + 1, line(table, cx.lang))));
    screen.buttons(games.iter().map(|(index, it)| Tap::public(it).button(numbered(*index, it), Void { sure: false })));
    Ok(screen.into())
}

fn void(cx: &Context, table: &mut Table) -> Outcome {
    if cx.tapped.read() == Some(Void { sure: false }) && counts(table) {
        let buttons = [
            Tap::default().button(t!(cx.lang, "button-back"), ShowVoidable {}),
            Tap::public(&table.public()).button(t!(cx.lang, "button-yes"), Void { sure: true }).styled(Style::Danger),
        ];
        return Ok(Screen::new(cx.done("void-confirm", table)).with_buttons(buttons).into());
    }
    table.intervene(&cx.caller.member.name, Intervention::Void)?;
    Ok(Screen::new(cx.done("void-done", table)).into())
}

async fn rate_again(work: &mut Work<'_>, change: &service::Change<'_>) -> Result<()> {
    if change.before.is_some_and(counts) && !counts(change.after) {
        work.tx.void_results(change.after.info().home.guild, change.after.id()).await?;
    }
    Ok(())
}
