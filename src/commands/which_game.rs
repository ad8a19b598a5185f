//! Which game a command means. Where that is in doubt, the caller is asked.
//!
//! It goes by the kind of command alone, never by whether a game would accept it, so that a refusal in one game cannot
//! send a move to another.

use super::games::{self, line, numbered};
use super::links::ShowGames;
use super::{Access, Context, Outcome, Problem, Reply, refuse};
use crate::language::reading::fold;
use crate::language::t;
use crate::screen::{MOST_CHOICES, Screen, Tap, actions};
use crate::store::{Pending, Search, Shelf};
use crate::table::{EventId, GameId, Status, Table, Time};

actions! {
    /// Runs a stored command in this game.
    "pick" PickGame { command: EventId }
}

/// The games that a command could mean, outside a game's own thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// The caller's lobbies and running games.
    Playing,
    /// Those, the games in this channel, or else the caller's that are over.
    Watching,
    /// Games that are over: in this channel, or the caller's.
    Over,
    /// Those with a free seat in this server.
    Joinable,
    /// The caller's, those that have lost their channel first.
    Moving,
    /// This server's of that kind, by [`Scope::named`]. Unless that names just one in full, the caller is asked.
    Named(Shelf),
}

/// Who may use a command, and which games it could be about.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub(super) access: Access,
    pool: Pool,
    fits: fn(&Context, &Table) -> bool,
    asks_first: bool,
    name: &'a str,
}

impl<'a> Scope<'a> {
    /// The caller's running games.
    pub const fn of(access: Access) -> Scope<'a> {
        Scope { access, pool: Pool::Playing, fits: |_, table| table.info().is_running(), asks_first: false, name: "" }
    }

    pub const fn among(self, pool: Pool) -> Scope<'a> {
        Scope { pool, ..self }
    }

    /// Whether a game is at a point where this kind of command could be meant for it. It cannot see the arguments.
    pub const fn when(self, fits: fn(&Context, &Table) -> bool) -> Scope<'a> {
        Scope { fits, ..self }
    }

    /// Outside a game's own thread it names the game and asks first, even if there is only one.
    pub const fn asking_first(self) -> Scope<'a> {
        Scope { asks_first: true, ..self }
    }

    /// The game's name, or a part of it, as it was typed.
    pub fn named(self, name: &'a Option<String>) -> Scope<'a> {
        Scope { name: name.as_deref().unwrap_or_default(), ..self }
    }

    fn could_mean(self, cx: &Context, table: &Table) -> bool {
        cx.check(self.access, Some(table)).is_ok() && (self.fits)(cx, table)
    }

    /// Whether the name is the game's whole name, its number as in `#12`, or both. `None` if it is not even a part.
    fn names(self, id: GameId, name: &str) -> Option<bool> {
        let typed = fold(self.name);
        let name = fold(name);
        let whole = [format!("#{id}"), format!("{name} #{id}"), name.clone()].contains(&typed);
        (whole || name.contains(&typed)).then_some(whole)
    }
}

pub enum Found {
    One(Box<Table>),
    Ask(Vec<Table>),
}

/// The game, if just one could be meant.
pub async fn only(cx: &Context, scope: Scope<'_>) -> Option<Table> {
    if let Some(table) = game_of_this_thread(cx, scope).await.ok()? {
        return Some(table);
    }
    let mut pool = preferring(pool(cx, scope).await.ok()?, |table| scope.could_mean(cx, table));
    pool.pop().filter(|_| pool.is_empty())
}

pub async fn choose(cx: &Context, scope: Scope<'_>) -> Outcome<Found> {
    let by_name = matches!(scope.pool, Pool::Named(_));
    if let Some(table) = game_of_this_thread(cx, scope).await? {
        return match scope.names(table.id(), &table.info().name) {
            None if by_name => refuse(cx.done("which-other-thread", &table)),
            _ => Ok(Found::One(table.into())),
        };
    }
    let mut pool = pool(cx, scope).await?;
    if pool.len() > 1 {
        pool.retain(|table| scope.could_mean(cx, table));
        if pool.is_empty() {
            let list = if let Reply::Screen(list) = cx.follow(ShowGames {}).await? { list } else { Screen::default() };
            return Err(Problem::RefusedWith(list.with_outcome(t!(cx.lang, "no-game-applies")).into()));
        }
    }
    // Someone else's game is never changed on a guess, even if there is only one.
    let unsure =
        |table: &Table| scope.asks_first || by_name && scope.names(table.id(), &table.info().name) != Some(true);
    match &pool[..] {
        [] if by_name => refuse(t!(cx.lang, "no-game-named")),
        [] => refuse(t!(cx.lang, if scope.pool == Pool::Joinable { "no-lobby" } else { "no-game" })),
        [only] if !unsure(only) => Ok(Found::One(pool.remove(0).into())),
        _ => Ok(Found::Ask(pool)),
    }
}

/// The game that this thread is for. After a rematch it is the new one, except for looking back.
async fn game_of_this_thread(cx: &Context, scope: Scope<'_>) -> Outcome<Option<Table>> {
    let Some(venue) = &cx.caller.venue else { return Ok(None) };
    let ids = cx.service.store.find(Search::Channel(cx.caller.channel)).await?;
    let Some(&newest) = ids.first() else { return Ok(None) };
    let Some(table) = cx.service.table(newest).await? else { return Ok(None) };
    let info = table.info();
    let alone = ids.len() == 1;
    let moving_in = scope.pool == Pool::Moving && (cx.seat(&table).is_err() || !info.status.is_active());
    if moving_in || !(info.home.has_own_thread() || venue.in_thread && alone && info.status.is_active()) {
        return Ok(None);
    }
    let looks_back = matches!(scope.pool, Pool::Over | Pool::Named(Shelf::Finished)) && info.status != Status::Finished;
    match info.rematch_of.filter(|_| looks_back && (info.status.is_active() || !scope.could_mean(cx, &table))) {
        Some(earlier) => Ok(cx.service.table(earlier).await?.or(Some(table))),
        None => Ok(Some(table)),
    }
}

/// The games that the caller could mean. Those played in this very channel rule out all others.
async fn pool(cx: &Context, scope: Scope<'_>) -> Outcome<Vec<Table>> {
    let service = &cx.service;
    let channel = cx.caller.channel;
    // A game that is played in a DM shares it with the person's other games.
    let here = |table: &Table| table.info().home.channel == channel && cx.caller.venue.is_some();
    let mut mine = match scope.pool {
        Pool::Named(shelf) => {
            let mut named = games::visible(cx, shelf).await?;
            let best = named.iter().filter_map(|game| scope.names(game.id, &game.name)).max();
            named.retain(|game| best.is_some() && scope.names(game.id, &game.name) == best);
            return games::first(cx, named, MOST_CHOICES + 1, |_| true).await;
        }
        Pool::Joinable => {
            let open = games::joinable(cx, MOST_CHOICES + 1).await?;
            if !open.is_empty() {
                return Ok(preferring(open, |table| table.info().home.parent == channel));
            }
            // The latest lobby can say why it has no seat for them.
            return games::first(cx, games::visible(cx, Shelf::Open).await?, 1, |_| true).await;
        }
        _ => service.tables(Search::Active(cx.user(), Time::MAX)).await?,
    };
    match scope.pool {
        Pool::Moving => return Ok(preferring(mine, |table| table.info().cut_off)),
        Pool::Playing => return Ok(preferring(mine, here)),
        pool if pool == Pool::Over || mine.is_empty() => mine.extend(service.tables(Search::Ended(cx.user())).await?),
        _ => {}
    }
    let mut watched = service.tables(Search::Channel(channel)).await?;
    watched.retain(|table| scope.could_mean(cx, table));
    let plays_here = mine.iter().any(|table| here(table) && scope.could_mean(cx, table));
    Ok(if plays_here || watched.is_empty() { preferring(mine, here) } else { watched })
}

/// Those that pass the test, or all of them if none does.
fn preferring(mut tables: Vec<Table>, test: impl Fn(&Table) -> bool) -> Vec<Table> {
    if tables.iter().any(&test) {
        tables.retain(test);
    }
    tables
}

/// Stores the command, and asks which game it is for.
pub async fn ask(cx: &Context, pending: Pending, tables: &[Table]) -> Outcome<Screen> {
    let mut work = cx.service.begin().await?;
    let command = cx.caller.event;
    work.tx.keep_command(command, cx.user(), &pending, work.now).await?;
    work.commit().await?;
    let games = Vec::from_iter(tables.iter().take(MOST_CHOICES).map(Table::public).enumerate());
    let question = t!(cx.lang, "which-game", count = tables.len(), command = format!("`/{}`", pending.0));
    let mut screen = Screen::new(question);
    screen.lines(games.iter().map(|(index, table)| format!("{} · {}", index + 1, line(table, cx.lang))));
    screen.lines((tables.len() > MOST_CHOICES).then(|| t!(cx.lang, "which-more")));
    let buttons =
        games.iter().map(|(index, table)| Tap::public(table).button(numbered(*index, table), PickGame { command }));
    Ok(screen.with_buttons(buttons))
}
