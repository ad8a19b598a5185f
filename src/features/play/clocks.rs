//! Wakes each game when a reminder, a deadline or an expiry falls due, and moves one on for a player who is late.

use std::time::Duration;

use container_rules::Seats;
use tokio::time::timeout;

use crate::commands::Handler::Change as ChangeGame;
use crate::commands::links::MoveOn;
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Problem};
use crate::features::view::posts::reports::{Audience, reminder};
use crate::language::t;
use crate::screen::Screen;
use crate::service::{Absence, Absentee, Change, Job, Result, Service, Work};
use crate::store::Search;
use crate::table::{GameId, Person, Table, Time, UserId};

/// Every other game's timer waits behind a look-up.
const LOOK_UP_TIMEOUT: Duration = Duration::from_secs(3);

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
    let access = look_up_access(service, id).await?;
    let ticked = service.update(id, |table| {
        access.into_iter().for_each(|(user, shut_out)| table.note_access(user, shut_out));
        table.tick();
        true
    });
    if ticked.await? { Ok(()) } else { service.reschedule(&CLOCK, id.key(), None).await }
}

/// Whether each player who has not answered their prompt is shut out of its channel. Discord does not announce that.
async fn look_up_access(service: &Service, id: GameId) -> Result<Vec<(UserId, bool)>> {
    let Some(table) = service.table(id).await? else { return Ok(Vec::new()) };
    let users = table.unresponsive();
    let Ok(Ok(absent)) = timeout(LOOK_UP_TIMEOUT, service.roll_call(table.info().home, &users)).await else {
        return Ok(Vec::new());
    };
    let is_shut_out = |user| absent.contains(&Absentee { user, why: Absence::ShutOut });
    Ok(users.into_iter().map(|user| (user, is_shut_out(user))).collect())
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
