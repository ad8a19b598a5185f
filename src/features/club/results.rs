//! Posts each final score in the server's channel for results.

use crate::commands::Feature;
use crate::commands::links::{Open, button};
use crate::language::text::{link, money};
use crate::language::{Words, t};
use crate::screen::Screen;
use crate::service::{Change, Job, Letter, Result, Service, Work};
use crate::table::{Address, GameId, Status, Table};

const MOST_POSTED_FIRST: usize = 200;

/// A job, because who can see a channel may have to be asked of Discord.
static POST: Job =
    Job { kind: "results", at_once: 1, run: |service, key| Box::pin(post(service, GameId::from_key(key))) };

pub const FEATURE: Feature =
    Feature { jobs: &[&POST], listener: Some(|work, change, _| Box::pin(queue(work, change))), ..Feature::NONE };

async fn queue(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    if change.became(Status::Finished) || change.voided() {
        work.schedule(&POST, change.after.id().key(), Some(work.now)).await?;
    }
    Ok(())
}

/// Posts those of these games' results that still wait, so that what follows from them comes after them.
pub async fn post_first(service: &Service, games: impl Fn(&Table) -> bool) -> Result<()> {
    for id in service.store.due_jobs(POST.kind, service.clock.now(), MOST_POSTED_FIRST).await? {
        let id = GameId::from_key(id);
        if service.table(id).await?.is_some_and(|table| games(&table)) {
            post(service, id).await?;
        }
    }
    Ok(())
}

async fn post(service: &Service, id: GameId) -> Result<()> {
    let mut letter = None;
    if let Some(table) = service.table(id).await? {
        let home = table.info().home;
        // A private channel's game stays as private as its channel.
        if let Some(results) = service.store.server(home.guild).await?.results.filter(|&it| it != home.channel)
            && service.platform.is_as_public(home.guild, home.parent, results).await
        {
            letter = screen(&table).map(|screen| Letter::new(Address::Channel(results), screen));
        }
    }
    let mut work = service.begin().await?;
    if work.tx.set_job(POST.kind, id.key(), None).await?
        && let Some(letter) = letter
    {
        work.send(Some(id), &letter).await?;
    }
    work.commit().await
}

fn screen(table: &Table) -> Option<Screen> {
    let public = table.public();
    let info = table.info();
    let outcome = public.game?.outcome?;
    let lang = info.settings.lang;
    let words = Words::at(lang, info);
    if info.is_void() {
        let void = t!(lang, "server-result-void", name = words.typed(&info.name), thread = link(info.home.channel));
        return Some(Screen::new(void));
    }
    let mut seats = Vec::from_iter(info.seats().iter());
    seats.sort_by_key(|&seat| outcome.places[seat]);
    let mut screen =
        Screen::new(t!(lang, "server-result", name = words.typed(&info.name), thread = link(info.home.channel)));
    for seat in seats {
        screen.line(format!(
            "**{}** · {} · {}",
            outcome.places[seat],
            words.name(seat),
            money(outcome.scores[seat].total)
        ));
    }
    Some(screen.with_buttons([button(&public, lang, "button-result", Open {})]))
}
