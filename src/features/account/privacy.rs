//! What is stored about a person, and erasing it.

use std::time::Duration;

use super::erasure;
use crate::commands::Access::Anyone;
use crate::commands::Handler::Plain;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Slash};
use crate::features::account::settings::settings;
use crate::language::t;
use crate::screen::{Screen, Style, Tap, actions};
use crate::store::{DEPARTED_SERVER_LIFE, Erasure, Footprint};
use crate::table::{DAY, Person};

/// Long enough for any reader but a backup.
const WAIT_FOR_READERS: Duration = Duration::from_secs(1);

actions! { "erase" Erase { sure: bool } }

pub const FEATURE: Feature = Feature {
    commands: &[privacy],
    buttons: &[ButtonRoute::new::<Erase>(Anyone, Plain(|cx| Box::pin(erase(cx)))).acting()],
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn privacy(slash: Slash<'_>) -> Outcome<()> {
    slash.reply(show(slash.admit(Anyone)?).await)
}

async fn show(cx: &Context) -> Outcome {
    let Footprint { active_games: active, ended_games: ended, ratings } = cx.service.store.footprint(cx.user()).await?;
    let known = u8::from(cx.person != Person::default());
    let holidays = cx.person.holidays.len();
    let server_days = DEPARTED_SERVER_LIFE / DAY;
    let mut screen = Screen::new(t!(cx.lang, "privacy", active, ended, ratings, known, holidays, server_days));
    for personal in cx.features.personal() {
        screen.lines((personal.describe)(cx).await?);
    }
    screen.detail = settings(cx.lang, &cx.person).headline;
    Ok(screen
        .with_buttons([Tap::default().button(t!(cx.lang, "button-erase"), Erase { sure: false }).styled(Style::Danger)])
        .into())
}

async fn erase(cx: &Context) -> Outcome {
    let service = &cx.service;
    let user = cx.user();
    if !cx.action::<Erase>()?.sure {
        let erase = Tap::default().button(t!(cx.lang, "button-erase-sure"), Erase { sure: true }).styled(Style::Danger);
        let active = service.store.footprint(user).await?.active_games;
        return Ok(Screen::new(t!(cx.lang, "privacy-confirm", active)).with_buttons([erase]).into());
    }
    let mut work = service.begin().await?;
    let unreadable = erasure::erase(&mut work, cx.features, &cx.caller.member).await?;
    work.tx.note_erasure(&Erasure::new(cx.caller.event, user)).await?;
    work.commit().await?;
    // The person is erased whatever fails from here on, and both steps are tried again.
    let listed = service.list_erasures().await.inspect_err(|error| service.failed("listing an erasure", error));
    let scrubbed = erasure::scrub(service, WAIT_FOR_READERS).await;
    let scrubbed = scrubbed.inspect_err(|error| service.failed("emptying the write-ahead log", error));
    let mut screen = Screen::new(match (unreadable, scrubbed) {
        (0, Ok(true)) => t!(cx.lang, "done-erased"),
        (0, _) => t!(cx.lang, "erased-soon"),
        (count, _) => t!(cx.lang, "privacy-partly-erased", count),
    });
    screen.lines(service.backups.as_ref().map(|backups| t!(cx.lang, "erased-backups", days = backups.days_kept())));
    screen.lines(listed.is_err().then(|| t!(cx.lang, "erased-unlisted")));
    Ok(screen.into())
}
