//! What is stored about a person, and erasing it.

use crate::commands::Access::Anyone;
use crate::commands::Handler::Plain;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Slash};
use crate::features::account::settings::settings;
use crate::language::reading::holds_name;
use crate::language::t;
use crate::screen::{Screen, Style, Tap, actions};
use crate::store::{DEPARTED_SERVER_LIFE, Footprint, Search};
use crate::table::{DAY, Person, Table, UserId};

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
    // First, while the games still name the person: their undelivered posts go too.
    let unheard = work.tx.erase_person(user).await?;
    for personal in cx.features.personal() {
        (personal.erase)(&mut work, cx).await?;
    }
    let mut unreadable = 0;
    for id in service.store.find(Search::Naming(user)).await? {
        let erased = work.update(id, |table| {
            table.erase(user, neutral_title(table, user, &cx.caller.member.name), unheard.contains(&id));
            true
        });
        unreadable += u32::from(service.unless_corrupt("erasing a person from a game", erased.await)?.is_none());
    }
    work.commit().await?;
    if let Err(error) = service.store.scrub().await {
        service.failed("emptying the write-ahead log", &error.into());
    }
    match unreadable {
        0 => cx.say("done-erased"),
        count => Ok(Screen::new(t!(cx.lang, "privacy-partly-erased", count)).into()),
    }
}

/// A new title for a game that is named after the person: by the bot for its founder, or by anyone.
fn neutral_title(table: &Table, user: UserId, called: &str) -> Option<String> {
    const BLANK: &str = "\0";
    let title = &table.info().name;
    let lang = table.info().settings.lang;
    let pattern = t!(lang, "game-name", host = BLANK, number = 1);
    let bare = title.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    let by_default = table.state().roster.founder == Some(user)
        && pattern.split_once(BLANK).is_some_and(|(before, after)| bare.starts_with(before) && bare.ends_with(after));
    let mut names = table.names_of(user).into_iter().chain([called.to_owned()]);
    (by_default || names.any(|name| holds_name(title, &name)))
        .then(|| t!(lang, "game-name-neutral", number = table.id().to_string()))
}
