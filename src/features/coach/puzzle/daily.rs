//! The puzzle of the day, which is the same for everyone, and its post in a server that asks for it. The day is UTC's.

use std::sync::Mutex;

use container_computer::puzzle::Puzzle;

use super::ShowDaily;
use crate::commands::table_options::TableOptions;
use crate::commands::{Context, Outcome, chosen};
use crate::features::coach::judgment;
use crate::language::t;
use crate::screen::{Screen, Style, Tap};
use crate::service::{Job, Letter, Result, Service};
use crate::table::{Address, DAY, GuildId, Time};

const LEVEL: u8 = 1;

/// Its key is a server.
pub static POST: Job =
    Job { kind: "puzzle", at_once: 1, run: |service, key| Box::pin(post(service, GuildId(key.cast_unsigned()))) };

/// The latest day's, which takes a second or so to find.
static FOUND: Mutex<Option<(Time, Found)>> = Mutex::new(None);

/// A puzzle with its level.
type Found = Option<(Puzzle, u8)>;

pub async fn find(cx: &Context) -> Outcome<Found> {
    let day = cx.now() / DAY;
    let known = move || FOUND.lock().ok().and_then(|found| *found).filter(|it| it.0 == day).map(|it| it.1);
    if let Some(found) = known() {
        return Ok(found);
    }
    let search = move || {
        let found = known().unwrap_or_else(|| Puzzle::find(day.cast_unsigned(), LEVEL));
        if let Ok(mut latest) = FOUND.lock() {
            *latest = Some((day, found));
        }
        found
    };
    judgment::think(cx, &cx.service.workers.puzzles, search).await
}

/// The post holds only a button, so it gives nothing away and is right on whichever day it is pressed.
async fn post(service: &Service, guild: GuildId) -> Result<()> {
    let mut work = service.begin().await?;
    let server = work.tx.server(guild).await?;
    if let Some((channel, lang)) = server.puzzles {
        let lang = chosen(TableOptions::read(&server.defaults).language).unwrap_or(lang);
        let solve = Tap::default().button(t!(lang, "puzzle-button-daily"), ShowDaily {}).styled(Style::Primary);
        let screen = Screen { silent: true, ..Screen::new(t!(lang, "puzzle-post")).with_buttons([solve]) };
        work.send(None, &Letter::new(Address::Channel(channel), screen)).await?;
    }
    let tomorrow = (work.now / DAY + 1) * DAY;
    work.schedule(&POST, guild.0.cast_signed(), server.puzzles.map(|_| tomorrow)).await?;
    work.commit().await
}
