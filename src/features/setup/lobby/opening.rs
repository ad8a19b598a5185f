//! Opening a lobby, for a new game or a rematch, and taking or leaving a seat.

use container_rules::{MAX_PLAYERS, MIN_PLAYERS};

use super::hosting::start_if_complete;
use super::{invitations, screens};
use crate::commands::links::TakeSeat;
use crate::commands::table_options::TableOptions;
use crate::commands::{Access, Context, Outcome, Reply, refuse, server};
use crate::features::setup::threads::{check_none_waits, find_home};
use crate::language::t;
use crate::language::text::{relative, tidy};
use crate::screen::Screen;
use crate::store::Search;
use crate::table::{Settings, Setup, Sitter, Table, TableRefusal, Time};

/// A thread's name may have 100 characters, but a phone shows far fewer.
const LONGEST_GAME_NAME: usize = 60;

/// Takes the lobbies and running games of the caller, and of the server.
pub fn check_limits(cx: &Context, (mine, servers): (u32, u32)) -> Outcome<()> {
    match cx.service.limits {
        limits if mine >= limits.games_per_person => {
            refuse(t!(cx.lang, "too-many-games", limit = limits.games_per_person))
        }
        limits if servers >= limits.games_per_server => {
            refuse(t!(cx.lang, "too-many-server-games", limit = limits.games_per_server))
        }
        _ => Ok(()),
    }
}

/// Each game that is opened costs a thread and posts, which other games then wait behind.
pub fn check_rate(cx: &Context) -> Outcome<()> {
    cx.service
        .throttle
        .openings
        .admit(cx.user())
        .or_else(|wait| refuse(t!(cx.lang, "lobby-too-fast", when = relative(cx.now() + wait.as_secs() as Time + 1))))
}

/// The option `seats`, if it was given.
pub fn table_size(cx: &Context, seats: Option<i64>) -> Outcome<Option<u8>> {
    match seats.map(|seats| u8::try_from(seats).unwrap_or(0)) {
        Some(seats) if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&seats.into()) => refuse(t!(cx.lang, "lobby-bad-seats")),
        seats => Ok(seats),
    }
}

/// What `/game new` asks for.
pub struct NewGame {
    pub name: Option<String>,
    pub invite: Option<String>,
    pub seats: Option<i64>,
    /// The host takes a seat.
    pub plays: bool,
    pub options: TableOptions,
}

pub async fn new_game(cx: &Context, NewGame { name, invite, seats, plays, options }: NewGame) -> Outcome {
    let store = &cx.service.store;
    let venue = cx.venue()?;
    let server = server::load(cx).await?;
    // Both are checked again in the transaction. Here they spare the server a post.
    if store.was_handled(cx.caller.event).await? {
        return refuse(t!(cx.lang, "no-repeated"));
    }
    check_limits(cx, store.count_active(cx.user(), venue.guild).await?)?;
    server::check_channel(cx, &server).await?;
    if !plays {
        server::check_organiser(cx, &server)?;
    }
    let seats = table_size(cx, seats)?;
    let settings = server::defaults(cx, &server, options)?;
    let invited = invitations::invited(cx, invite.as_deref()).await?;
    let settings = Settings { seats, private: !invited.is_empty(), ..settings };
    if settings.coach == Some(true) && options.rated == Some(true) {
        return refuse(t!(cx.lang, "lobby-coach-is-unrated"));
    }
    check_rate(cx)?;
    let name = match name.and_then(|name| tidy(&name, LONGEST_GAME_NAME)) {
        Some(name) => name,
        None => {
            let mine = cx.service.tables(Search::Active(cx.user(), Time::MAX)).await?;
            let mut names = (1..).map(|number| t!(settings.lang, "game-name", host = &cx.caller.member.name, number));
            names.find(|name| mine.iter().all(|table| table.info().name != *name)).unwrap_or_default()
        }
    };
    let site = find_home(cx, venue, &name).await?;
    let home = site.home;
    let host = Some(cx.user());
    let seats = Vec::from_iter(plays.then(|| Sitter::Person(cx.caller.member.clone())));
    let opened =
        open(cx, Setup { name, settings, home, host, founder: host, seats, invited, ..Setup::default() }).await;
    let instead = site.finish(cx).await?;
    let reply = opened?;
    Ok(instead.map_or(reply, |text| Screen::new(text).into()))
}

async fn open(cx: &Context, setup: Setup) -> Outcome {
    let (mut work, _) = cx.begin().await?;
    if let Some(earlier) = setup.rematch_of {
        // A thread holds one game at a time, which may be the rematch of a later one.
        let thread = Some(setup.home.channel).filter(|_| setup.home.has_own_thread());
        if let Some(mut opened) = work.tx.rematch(earlier, thread, work.now).await? {
            drop(work);
            return join(&Context { access: Access::Anyone, ..cx.clone() }, &mut opened).await;
        }
        check_rate(cx)?;
    } else {
        check_none_waits(cx, &mut work, setup.home.parent).await?;
    }
    check_limits(cx, work.tx.count_active(cx.user(), setup.home.guild).await?)?;
    let mut table = work.new_table(setup).await?;
    if table.info().home.is_dm() || table.is_complete() {
        table.start(None, rand::random())?;
    }
    work.save(&mut table, None).await?;
    work.commit().await?;
    Ok(Screen::new(cx.done(if table.info().is_running() { "done-rematch" } else { "done-new" }, &table)).into())
}

/// The first to press opens the lobby, and those after them join it.
pub async fn rematch(cx: &Context, table: &mut Table) -> Outcome {
    if table.info().status.is_active() {
        Err(TableRefusal::Stale.into())
    } else {
        let mut setup = table.rematch(&cx.caller.member);
        // A league's game is named for its round and table, and the rematch is no part of the league.
        if table.info().league.is_some() {
            setup.name = t!(setup.settings.lang, "game-name", host = &cx.caller.member.name, number = 1);
            setup.founder = setup.host;
        }
        open(cx, setup).await
    }
}

pub async fn join(cx: &Context, table: &mut Table) -> Outcome {
    let (mine, _) = cx.service.store.count_active(cx.user(), table.info().home.guild).await?;
    let wanted = cx.tapped.read().map(|TakeSeat { seat }| seat);
    cx.change(table, |table| {
        let running = table.info().is_running();
        let hosts = table.info().host == Some(cx.user());
        table.check_join(cx.user(), wanted)?;
        check_limits(cx, (mine.saturating_sub(hosts.into()), 0))?;
        let open_to_them = |&seat: &_| table.check_join(cx.user(), Some(seat)).is_ok();
        let free = Vec::from_iter(table.info().vacancies().iter().filter(open_to_them));
        if wanted.is_none() && free.len() > 1 {
            return Ok(screens::which_seat(&table.public(), cx.lang, &free).into());
        }
        table.join(&cx.caller.member, wanted)?;
        Ok(match start_if_complete(table)? {
            true => Reply::State(cx.done("done-started", table)),
            false if running => Reply::State(t!(cx.lang, "card-seen")),
            false => Screen::new(cx.done("done-joined", table)).into(),
        })
    })
    .await
}

pub fn leave(cx: &Context, table: &mut Table) -> Outcome {
    match cx.seat(table) {
        Ok(seat) => table.leave(seat)?,
        Err(_) => table.stop_hosting()?,
    }
    Ok(Screen::new(cx.done("done-left", table)).into())
}
