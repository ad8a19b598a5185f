//! Wakes each game when a reminder, a deadline or an expiry falls due, and moves one on for a player who is late.

use container_rules::Seats;

use crate::commands::Handler::Change as ChangeGame;
use crate::commands::links::MoveOn;
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Problem};
use crate::features::view::posts::reports::{Audience, reminder};
use crate::language::t;
use crate::screen::Screen;
use crate::service::{Change, Job, Result, Service, Work};
use crate::store::Search;
use crate::table::{GameId, Person, Table, Time, UserId};

static CLOCK: Job =
    Job { kind: "clock", at_once: 1, run: |service, key| Box::pin(tick(service, GameId::from_key(key))) };

pub const FEATURE: Feature = Feature {
    buttons: &[ButtonRoute::new::<MoveOn>(Access::Player, ChangeGame(move_on))],
    jobs: &[&CLOCK],
    listener: Some(|work, change, _| Box::pin(set_clock(work, change))),
    ..Feature::NONE
};

async fn set_clock(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    work.schedule(&CLOCK, change.after.id().key(), change.after.wake_at()).await
}

async fn tick(service: &Service, id: GameId) -> Result<()> {
    let ticked = service.update(id, |table| {
        table.tick();
        true
    });
    if ticked.await? { Ok(()) } else { service.reschedule(&CLOCK, id.key(), None).await }
}

/// Stores a person's preferences, and has their games work out their deadlines again.
pub async fn save_person(work: &mut Work<'_>, user: UserId, person: &Person) -> Result<()> {
    work.tx.save_person(user, person).await?;
    for id in work.service.store.find(Search::Active(user, Time::MAX)).await? {
        work.schedule(&CLOCK, id.key(), Some(work.now)).await?;
    }
    Ok(())
}

/// A button from an earlier wait times nobody out in this one: it gets the present question instead.
fn move_on(cx: &Context, table: &mut Table) -> Outcome {
    if !table.overdue().is_empty() && cx.require_fresh(table).is_err() {
        let audience =
            Audience { pinged: Seats::NONE, deadlines: table.deadlines(), picture: false, text_board: false };
        let question = reminder(&table.public(), table.overdue(), true, &audience);
        return Err(Problem::RefusedWith(question.with_outcome(format!("⚠️ {}", t!(cx.lang, "no-stale"))).into()));
    }
    table.move_on(cx.seat(table)?)?;
    Ok(Screen::new(cx.done("done-moved-on", table)).into())
}
