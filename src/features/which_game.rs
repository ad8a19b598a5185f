//! Which game a command means. Where that is in doubt, the caller is asked.

use super::kit::{Command, Context, Handler, Outcome, Pool, Problem, refuse};
use super::listing::{self, Show, line, numbered};
use crate::language::reading::fold;
use crate::language::t;
use crate::screen::{MOST_CHOICES, Screen, Tap, actions};
use crate::store::{Search, Shelf};
use crate::table::{EventId, GameId, Status, Table, Time};

/// Of several games that refuse a command, this many say why.
const REASONS: usize = 5;

actions! {
    /// Runs a stored command in this game.
    "pick" PickGame { command: EventId }
}

pub enum Found {
    One(Box<Table>),
    Ask(Vec<Table>),
}

fn accepts(cx: &Context, command: &Command, table: &Table) -> bool {
    cx.check(command.access, Some(table)).is_ok() && (command.fits)(cx, table)
}

/// Tries the command on a copy of the game. A refusal that offers a way on, such as a loan, does not rule it out.
fn rehearse(cx: &Context, command: &Command, table: &Table) -> Outcome<()> {
    let Handler::Change(change) = command.handler else { return Ok(()) };
    match cx.check(command.access, Some(table)).and_then(|()| change(cx, &mut table.clone())) {
        Ok(_) | Err(Problem::RefusedWith(_)) => Ok(()),
        Err(problem) => Err(problem),
    }
}

/// Whether the option `name` is the game's whole name, its number as in `#12`, or both. `None` if it is not even a part.
fn is_named(cx: &Context, id: GameId, name: &str) -> Option<bool> {
    let typed = fold(cx.options.text("name").unwrap_or_default());
    let name = fold(name);
    let whole = [format!("#{id}"), format!("{name} #{id}"), name.clone()].contains(&typed);
    (whole || name.contains(&typed)).then_some(whole)
}

/// For autocomplete: the game, if just one could be meant.
pub async fn only(cx: &Context, command: &Command) -> Option<Table> {
    if let Some(table) = game_of_this_thread(cx, command).await.ok()? {
        return Some(table);
    }
    let mut pool = preferring(pool(cx, command).await.ok()?, |table| accepts(cx, command, table));
    pool.pop().filter(|_| pool.is_empty())
}

pub async fn choose(cx: &Context, command: &Command) -> Outcome<Found> {
    let by_name = matches!(command.pool, Pool::Named(_));
    if let Some(table) = game_of_this_thread(cx, command).await? {
        return match is_named(cx, table.id(), &table.info().name) {
            None if by_name => refuse(cx.done("which-other-thread", &table)),
            _ => Ok(Found::One(table.into())),
        };
    }
    let mut pool = pool(cx, command).await?;
    if pool.len() > 1 {
        pool.retain(|table| accepts(cx, command, table));
        if pool.is_empty() {
            let list = listing::list(cx, Show::Mine, 0).await?;
            return Err(Problem::RefusedWith(list.with_outcome(t!(cx.lang, "no-game-applies")).into()));
        }
    }
    // Someone else's game is never changed on a guess, even if there is only one.
    let unsure =
        |table: &Table| command.asks_first || by_name && is_named(cx, table.id(), &table.info().name) != Some(true);
    if pool.len() > 1 || pool.iter().any(unsure) {
        pool = those_that_take_it(cx, command, pool)?;
    }
    match &pool[..] {
        [] if by_name => refuse(t!(cx.lang, "no-game-named")),
        [] => refuse(t!(cx.lang, if command.pool == Pool::Joinable { "no-lobby" } else { "no-game" })),
        [only] if !unsure(only) => Ok(Found::One(pool.remove(0).into())),
        _ => Ok(Found::Ask(pool)),
    }
}

/// If none does, the refusal gives each game's reason.
fn those_that_take_it(cx: &Context, command: &Command, pool: Vec<Table>) -> Outcome<Vec<Table>> {
    let mut taking = Vec::new();
    let mut reasons = Vec::new();
    for table in pool {
        match rehearse(cx, command, &table) {
            Ok(()) => taking.push(table),
            Err(problem) => {
                let words = cx.words(&table);
                let info = table.info();
                reasons.push(format!("**{}** #{}: {}", words.typed(&info.name), table.id(), problem.reason(&words)?));
            }
        }
    }
    reasons.truncate(REASONS);
    if taking.is_empty() {
        refuse(format!("{}\n{}", t!(cx.lang, "no-game-takes-it"), reasons.join("\n")))
    } else {
        Ok(taking)
    }
}

/// The game that this thread is for. After a rematch it is the new one, except for looking back.
async fn game_of_this_thread(cx: &Context, command: &Command) -> Outcome<Option<Table>> {
    let Some(venue) = &cx.caller.venue else { return Ok(None) };
    let ids = cx.service.store.find(Search::Channel(cx.caller.channel)).await?;
    let Some(&newest) = ids.first() else { return Ok(None) };
    let Some(table) = cx.service.table(newest).await? else { return Ok(None) };
    let info = table.info();
    let alone = ids.len() == 1;
    let moving_in = command.pool == Pool::Moving && (cx.seat(&table).is_err() || !info.status.is_active());
    if moving_in || !(info.home.has_own_thread() || venue.in_thread && alone && info.status.is_active()) {
        return Ok(None);
    }
    let looks_back =
        matches!(command.pool, Pool::Over | Pool::Named(Shelf::Finished)) && info.status != Status::Finished;
    match info.rematch_of.filter(|_| looks_back && (info.status.is_active() || !accepts(cx, command, &table))) {
        Some(earlier) => Ok(cx.service.table(earlier).await?.or(Some(table))),
        None => Ok(Some(table)),
    }
}

/// The games that the caller could mean. Those played in this very channel rule out all others.
async fn pool(cx: &Context, command: &Command) -> Outcome<Vec<Table>> {
    let service = &cx.service;
    let channel = cx.caller.channel;
    // A game that is played in a DM shares it with the person's other games.
    let here = |table: &Table| table.info().home.channel == channel && cx.caller.venue.is_some();
    let mut mine = match command.pool {
        Pool::Named(shelf) => {
            let mut games = listing::visible(cx, shelf).await?;
            let best = games.iter().filter_map(|game| is_named(cx, game.id, &game.name)).max();
            games.retain(|game| best.is_some() && is_named(cx, game.id, &game.name) == best);
            return listing::first(cx, games, MOST_CHOICES + 1, |_| true).await;
        }
        Pool::Joinable => {
            let open = listing::joinable(cx, MOST_CHOICES + 1).await?;
            if !open.is_empty() {
                return Ok(preferring(open, |table| table.info().home.parent == channel));
            }
            // The latest lobby can say why it has no seat for them.
            return listing::first(cx, listing::visible(cx, Shelf::Open).await?, 1, |_| true).await;
        }
        _ => service.tables(Search::Active(cx.user(), Time::MAX)).await?,
    };
    match command.pool {
        Pool::Moving => return Ok(preferring(mine, |table| table.info().cut_off)),
        Pool::Playing => return Ok(preferring(mine, here)),
        pool if pool == Pool::Over || mine.is_empty() => mine.extend(service.tables(Search::Ended(cx.user())).await?),
        _ => {}
    }
    let mut watched = service.tables(Search::Channel(channel)).await?;
    watched.retain(|table| accepts(cx, command, table));
    let plays_here = mine.iter().any(|table| here(table) && accepts(cx, command, table));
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
pub async fn ask(cx: &Context, tables: &[Table]) -> Outcome {
    let mut work = cx.service.begin().await?;
    let command = cx.caller.event;
    work.tx.keep_command(command, cx.user(), &(cx.path.to_owned(), cx.options.0.clone()), work.now).await?;
    work.commit().await?;
    let games = Vec::from_iter(tables.iter().take(MOST_CHOICES).map(Table::public).enumerate());
    let question = t!(cx.lang, "which-game", count = tables.len(), command = format!("`/{}`", cx.path));
    let mut screen = Screen::new(question);
    screen.lines(games.iter().map(|(index, table)| format!("{} · {}", index + 1, line(table, cx.lang))));
    screen.lines((tables.len() > MOST_CHOICES).then(|| t!(cx.lang, "which-more")));
    let buttons =
        games.iter().map(|(index, table)| Tap::public(table).button(numbered(*index, table), PickGame { command }));
    Ok(screen.with_buttons(buttons).into())
}
