//! `/review`: a finished game looked over, for the table and for each player.

pub mod auctions;
mod decisions;
pub mod habits;
mod hindsight;
mod job;
pub mod money;
mod overview;
pub mod retry;

use container_computer::Review;
use container_computer::model::Model;
use container_rules::{Record, Seat};

use crate::commands::Handler::{Look, Task};
use crate::commands::links::{ShowReview, button};
use crate::commands::{Access, ButtonRoute, Context, Feature, Handler, Outcome, Pool, Problem, Scope, Slash, refuse};
use crate::lang::Lang;
use crate::language::t;
use crate::screen::{Button, Screen, Style, Tagged, actions};
use crate::service::Error;
use crate::table::{Public, Status, Table};

actions! {
    "money" ShowMoney { seat: Option<Seat> }
    "lots" ShowAuction { number: u32 }
    "mine" ShowDecisions {}
    "minemore" ShowMoreDecisions { page: u32 }
    /// Each `index` is that of a move in the record.
    "judged" ShowDecision { index: u32 }
    "retry" TryAgain { index: u32 }
    "playon" PlayOn { index: u32 }
}

pub const FEATURE: Feature = Feature {
    commands: &[review],
    buttons: &[
        looking::<ShowReview>(Access::Anyone, Task(|cx, table| Box::pin(overview::show(cx, table)))),
        looking::<ShowMoney>(Access::Anyone, Look(money::show)),
        looking::<ShowAuction>(Access::Anyone, Look(auctions::show)),
        looking::<ShowDecisions>(Access::Player, Task(|cx, table| Box::pin(decisions::list(cx, table)))),
        looking::<ShowMoreDecisions>(Access::Player, Task(|cx, table| Box::pin(decisions::list(cx, table)))),
        looking::<ShowDecision>(Access::Player, Task(|cx, table| Box::pin(decisions::show(cx, table)))),
        looking::<TryAgain>(Access::Player, Task(|cx, table| Box::pin(retry::open(cx, table)))),
        ButtonRoute::new::<PlayOn>(Access::Player, Task(|cx, table| Box::pin(retry::play_on(cx, table)))),
    ],
    jobs: &[&job::REVIEW],
    listener: Some(|work, change, _| Box::pin(job::queue(work, change))),
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn review(slash: Slash<'_>) -> Outcome<()> {
    let scope = Scope::of(Access::Anyone).among(Pool::Over).when(|_, table| table.info().status == Status::Finished);
    let (cx, mut table) = slash.game(scope).await?;
    slash.reply(overview::show(&cx, &mut table).await)
}

const fn looking<T: Tagged>(access: Access, handler: Handler) -> ButtonRoute {
    ButtonRoute::new::<T>(access, handler).looking()
}

/// The one way to a game's secrets in this feature.
fn finished(cx: &Context, table: &Table) -> Outcome<Record> {
    match (table.info().status, table.record()) {
        (Status::Finished, Some(record)) => Ok(record.map_err(|error| Error::Internal(error.to_string()))?),
        (Status::Abandoned, _) => refuse(t!(cx.lang, "review-unscored")),
        _ => refuse(t!(cx.lang, "review-running")),
    }
}

/// A review by other weights would disagree with what the coach says today.
fn is_current(review: &Review) -> bool {
    review.judge == Model::shipped_id()
}

/// A review that is not there yet, or not current, is put first in the queue, and the caller is told so.
async fn load(cx: &Context, table: &Table) -> Outcome<(Record, Review)> {
    let record = finished(cx, table)?;
    if let Some(review) = cx.service.store.review(table.id()).await?.filter(is_current) {
        return Ok((record, review));
    }
    cx.service.reschedule(&job::REVIEW, table.id().key(), Some(0)).await?;
    let lang = cx.lang;
    let public = table.public();
    let mut screen = Screen::new(title(lang, &public));
    screen.add_status(t!(lang, "review-pending"));
    let again = button(&public, lang, "review-button-refresh", ShowReview {}).styled(Style::Primary);
    Err(Problem::RefusedWith(screen.with_buttons([again].into_iter().chain(ledgers(&public, lang))).into()))
}

fn title(lang: Lang, table: &Public) -> String {
    t!(lang, "review-title", name = crate::language::text::escape(&table.info.name))
}

/// The two pages that need no estimate.
fn ledgers(table: &Public, lang: Lang) -> [Button; 2] {
    [
        button(table, lang, "review-button-money", ShowMoney { seat: None }),
        button(table, lang, "review-button-auctions", ShowAuction { number: 1 }),
    ]
}

fn back(table: &Public, lang: Lang) -> Button {
    button(table, lang, "button-back", ShowReview {})
}
