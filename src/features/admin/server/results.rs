//! Posts each final score in the server's channel for results.

use crate::commands::links::{Open, button};
use crate::language::text::{link, money};
use crate::language::{Words, t};
use crate::screen::Screen;
use crate::service::{Change, Job, Letter, Result, Service, Work};
use crate::table::{Address, GameId, Status, Table};

/// A job, because who can see a channel may have to be asked of Discord.
pub static POST: Job =
    Job { kind: "results", at_once: 1, run: |service, key| Box::pin(post(service, GameId::from_key(key))) };

pub async fn queue(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    if change.became(Status::Finished) || change.voided() {
        work.schedule(&POST, change.after.id().key(), Some(work.now)).await?;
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
    if let Some(letter) = letter {
        work.send(Some(id), &letter).await?;
    }
    work.schedule(&POST, id.key(), None).await?;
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
