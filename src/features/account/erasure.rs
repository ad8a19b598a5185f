//! Taking a person out of all that is stored, down to the bytes of the write-ahead log.

use std::time::Duration;

use crate::commands::{Feature, Features};
use crate::language::reading::holds_name;
use crate::language::t;
use crate::screen::Screen;
use crate::service::{Change, Delivery, Job, Letter, Result, Service, Work};
use crate::store::Search;
use crate::table::{MINUTE, Member, Table, Time};

/// A letter that may name the person has this long to arrive.
const LAST_CALL: Time = 10 * MINUTE;
const LOOK_AGAIN_AFTER: Time = 2;
/// No move is stored while the log waits for its readers, so a wait that will be repeated is short.
const SHORT_WAIT: Duration = Duration::from_millis(50);
/// One job serves every erasure.
const ONLY_KEY: i64 = 0;

static FINISH: Job = Job { kind: "erasure", at_once: 1, run: |service, _| Box::pin(finish(service)) };

pub const FEATURE: Feature = Feature {
    jobs: &[&FINISH],
    listener: Some(|work, change, _| Box::pin(rename_thread(work, change))),
    ..Feature::NONE
};

/// Returns how many of their games are corrupt, and so still name them.
pub async fn erase(work: &mut Work<'_>, features: Features, person: &Member) -> Result<u32> {
    let service = work.service;
    // First, while the games still name the person.
    work.tx.expire_letters(person, work.now + LAST_CALL).await?;
    work.tx.erase_person(person.user).await?;
    let unheard = work.tx.drop_expired_letters(work.now).await?;
    for personal in features.personal() {
        (personal.erase)(work, person).await?;
    }
    let games = service.store.find(Search::Naming(person.user)).await?;
    let mut unreadable = 0;
    for &id in &games {
        let erased = work.update(id, |table| {
            let alias = t!(table.info().settings.lang, "erased-player");
            table.erase(person.user, &alias, neutral_title(table, person), unheard.contains(&id));
            true
        });
        unreadable += u32::from(service.unless_corrupt("erasing a person from a game", erased.await)?.is_none());
    }
    for id in unheard.into_iter().filter(|id| !games.contains(id)) {
        service.unless_corrupt("announcing a game's wait", work.update(id, Table::announce_again).await)?;
    }
    work.schedule(&FINISH, ONLY_KEY, Some(work.now + LOOK_AGAIN_AFTER)).await?;
    Ok(unreadable)
}

/// Says whether the database's files are rid of everyone who has been erased.
pub async fn scrub(service: &Service, wait: Duration) -> Result<bool> {
    // Before the log is emptied, so that a letter which leaves in between leaves no bytes behind.
    let letters_remain = service.store.has_expiring_letters().await?;
    Ok(service.store.scrub(wait).await? && !letters_remain)
}

/// Comes back until the last letter has gone, and no backup reads the log.
async fn finish(service: &Service) -> Result<()> {
    let erasures = service.store.erasures().await?.len();
    let mut work = service.begin().await?;
    for id in work.tx.drop_expired_letters(work.now).await? {
        service.unless_corrupt("announcing a game's wait", work.update(id, Table::announce_again).await)?;
    }
    work.commit().await?;
    service.outbox_changed.notify_one();
    let is_clean = scrub(service, SHORT_WAIT).await?;
    let mut work = service.begin().await?;
    // Someone else may have been erased since the log was emptied.
    let is_done = is_clean && service.store.erasures().await?.len() == erasures;
    work.schedule(&FINISH, ONLY_KEY, (!is_done).then_some(work.now + LOOK_AGAIN_AFTER)).await?;
    work.commit().await
}

/// A thread is named after its game, and so perhaps after a person.
async fn rename_thread(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let info = change.after.info();
    if !info.home.has_own_thread() || change.before.is_none_or(|before| before.info().name == info.name) {
        return Ok(());
    }
    let letter = Letter::new(info.address(), Screen::default()).by(Delivery::Rename(info.name.clone()));
    work.send(Some(change.after.id()), &letter).await
}

/// A new title for a game that is named after the person: by the bot for its founder, or by anyone.
fn neutral_title(table: &Table, person: &Member) -> Option<String> {
    const BLANK: &str = "\0";
    let title = &table.info().name;
    let lang = table.info().settings.lang;
    let pattern = t!(lang, "game-name", host = BLANK, number = 1);
    let bare = title.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    let by_default = table.state().roster.founder == Some(person.user)
        && pattern.split_once(BLANK).is_some_and(|(before, after)| bare.starts_with(before) && bare.ends_with(after));
    let mut names = table.names_of(person.user).into_iter().chain([person.name.clone()]);
    (by_default || names.any(|name| holds_name(title, &name)))
        .then(|| t!(lang, "game-name-neutral", number = table.id().to_string()))
}
