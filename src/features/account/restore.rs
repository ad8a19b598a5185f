//! The first start from a backup: whoever has been erased since is erased again, and every table is told.

use super::erasure;
use crate::commands::Features;
use crate::features::club;
use crate::language::text::moment;
use crate::language::{Words, t};
use crate::screen::Screen;
use crate::service::{Letter, Result, Service, Work};
use crate::store::{Restore, Search};
use crate::table::{Address, GameId, Member, Table, Time, Unrated};

/// Runs before the bot connects. It is one transaction, so a start that is cut short leaves all of it to the next.
pub async fn mend(service: &Service, features: Features) -> Result<()> {
    let Some(restore) = service.store.unmended_restore().await? else { return Ok(()) };
    let erasures = service.lost_erasures().await?;
    let mut work = service.begin().await?;
    for (user, name) in service.store.everyone().await? {
        if erasures.iter().any(|erasure| erasure.is_of(user)) {
            erase_again(&mut work, features, &Member { user, name: name.unwrap_or_default() }).await?;
        }
    }
    for erasure in &erasures {
        work.tx.note_erasure(erasure).await?;
    }
    // After the erasures, since their news was posted when they were first made.
    let games = work.tx.forget_half_done().await?;
    for &id in &games {
        service.unless_corrupt("reopening a restored game", reopen(&mut work, id, restore).await)?;
    }
    club::restored::mend(&mut work).await?;
    work.commit().await?;
    tracing::info!(games = games.len(), erasures = erasures.len(), "play goes on from the backup");
    Ok(())
}

async fn erase_again(work: &mut Work<'_>, features: Features, person: &Member) -> Result<()> {
    let service = work.service;
    // Their leaving may decide a vote to finish, and so score a game before it is reopened.
    for id in service.store.find(Search::Active(person.user, Time::MAX)).await? {
        let unrated = work.update(id, |table| {
            table.unrate(Unrated::Restored);
            table.info().is_running()
        });
        service.unless_corrupt("reopening a restored game", unrated.await)?;
    }
    erasure::erase(work, features, person).await.map(drop)
}

async fn reopen(work: &mut Work<'_>, id: GameId, restore: Restore) -> Result<()> {
    let Some(before) = work.table(id).await?.map(Box::new) else { return Ok(()) };
    let mut after = before.clone();
    after.reopen(rand::random());
    let info = after.info();
    let unreached = info.people().iter().filter(|&seat| info.posts_miss(seat)).collect();
    for to in info.users(unreached).map(Address::User).chain([info.address()]) {
        work.send(Some(id), &Letter::new(to, notice(&after, restore))).await?;
    }
    work.save(&mut after, Some(&before)).await
}

/// It rings for nobody. The prompt that follows calls those who are waited for, as each of them likes.
fn notice(table: &Table, restore: Restore) -> Screen {
    let info = table.info();
    let lang = info.settings.lang;
    let words = Words::at(lang, info);
    let name = words.typed(&info.name);
    let mut screen = Screen::new(match restore.since {
        Some(since) => t!(lang, "restored-from", name, when = moment(since)),
        None => t!(lang, "restored", name),
    });
    screen.silent = true;
    let Some(board) = table.public().game.map(|game| game.board) else {
        return screen.with_line(t!(lang, "restored-lobby"));
    };
    screen.line(t!(lang, "restored-resumes", round = board.round(), name = words.name(board.turn.seat)));
    screen.lines(board.waiting().map(|(wait, seats)| words.waiting(wait, seats)));
    screen.line(t!(lang, if info.in_play() { "restored-clocks" } else { "restored-paused" }));
    screen.lines(words.unrated(info));
    screen.with_line(t!(lang, "restored-advice"))
}
