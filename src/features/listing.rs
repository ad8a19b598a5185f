//! A person's games, and those of a server that they could join or watch.

use std::collections::HashMap;

use strum::{IntoStaticStr, VariantArray};

use super::kit::Access::Anyone;
use super::kit::Handler::Plain;
use super::kit::links::{Join, Open, ShowLeaderboard, ShowLeagues, ShowQueue, button};
use super::kit::{ButtonRoute, Command, Context, Feature, Opt, Outcome};
use crate::lang::Lang;
use crate::language::text::{clip, link, relative};
use crate::language::{Words, t};
use crate::screen::code::variants;
use crate::screen::{Button, Item, Screen, Style, Tap, actions};
use crate::store::{Brief, Search, Shelf};
use crate::table::{Public, Status, Table, Time};

actions! { "list" ShowList { show: Show, page: u32 } }

pub const FEATURE: Feature = Feature {
    commands: &[Command::new("game list", Anyone, Plain(|cx| Box::pin(show(cx)))).with(&[Opt::choice::<Show>("show")])],
    buttons: &[ButtonRoute::new::<ShowList>(Anyone, Plain(|cx| Box::pin(show(cx))))],
    ..Feature::NONE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Show {
    #[default]
    Mine,
    Open,
    Running,
    Finished,
}

variants!(Show { "m" Mine, "o" Open, "r" Running, "f" Finished });

const PAGE: usize = 8;
/// Below a person's own games come a few that they could join.
const OPEN_BELOW_MINE: usize = 5;
/// Leaves room in a button's label for what goes with the name.
const NAME_IN_LABEL: usize = 40;

/// The game's number tells it from others of its name.
pub fn line(table: &Public, lang: Lang) -> String {
    let info = table.info;
    let words = Words::at(lang, table.info);
    let state = match table.game.and_then(|game| game.board.waiting()).filter(|_| info.in_play()) {
        Some((wait, seats)) => words.waiting(wait, seats),
        None => words.names(info.seats()),
    };
    let place = if info.home.is_dm() { String::new() } else { format!(" · {}", link(info.home.channel)) };
    format!("{}{place}\n-# #{} · {state}", words.title(table), table.id)
}

pub fn numbered(index: usize, table: &Public) -> String {
    format!("{} · {}", index + 1, clip(&table.info.name, NAME_IN_LABEL))
}

async fn show(cx: &Context) -> Outcome {
    let asked = ShowList { show: cx.options.choice("show").unwrap_or_default(), page: 0 };
    let ShowList { show, page } = cx.tapped.read().unwrap_or(asked);
    Ok(list(cx, show, page as usize).await?.into())
}

pub async fn list(cx: &Context, show: Show, page: usize) -> Outcome<Screen> {
    let lang = cx.lang;
    let wanted = page.saturating_add(1).saturating_mul(PAGE);
    let last_page = |count: usize| page.min(count.saturating_sub(1) / PAGE);
    let (mut games, more, page) = match show {
        Show::Mine | Show::Open => {
            let mut all =
                if show == Show::Mine { mine(cx).await? } else { joinable(cx, wanted.saturating_add(1)).await? };
            let more = all.len() > wanted;
            let page = last_page(all.len());
            (Vec::from_iter(all.drain(page * PAGE..).take(PAGE)), more, page)
        }
        Show::Running | Show::Finished => {
            let all = visible(cx, if show == Show::Running { Shelf::Running } else { Shelf::Finished }).await?;
            let page = last_page(all.len());
            let ids = all.iter().skip(page * PAGE).take(PAGE).map(|game| game.id).collect();
            (cx.service.load_all(ids).await?, all.len() > wanted, page)
        }
    };
    let key = if games.is_empty() { "list-empty" } else { "list-title" };
    let mut screen = Screen::new(t!(lang, key, show = show.into_str(), page = page + 1));
    if show == Show::Mine && !more && cx.caller.venue.is_some() {
        games.extend(joinable(cx, OPEN_BELOW_MINE.min(PAGE + 1 - games.len())).await?);
    }
    screen.items = games.iter().map(|table| item(cx, table)).collect();

    let turn_to = |label: &str, page: usize| Tap::default().button(label, ShowList { show, page: page as u32 });
    let pager = [page.checked_sub(1).map(|page| turn_to("◀", page)), more.then(|| turn_to("▶", page + 1))];
    screen.buttons(pager.into_iter().flatten());
    let others = Show::VARIANTS.iter().copied().filter(|&other| other != show && cx.caller.venue.is_some());
    let tab = |show: Show| {
        Tap::default().button(t!(lang, &format!("choice-show-{}", show.into_str())), ShowList { show, page: 0 })
    };
    screen.buttons(others.map(tab));
    let club = [
        Tap::default().button(t!(lang, "button-queue"), ShowQueue {}),
        Tap::default().button(t!(lang, "button-leagues"), ShowLeagues {}),
        Tap::default().button(t!(lang, "button-leaderboard"), ShowLeaderboard { page: 0, share: false }),
    ];
    Ok(screen.with_buttons(club.into_iter().filter(|_| show == Show::Mine && cx.caller.venue.is_some())))
}

/// The deadline, or `Some(None)` for none, if the game waits for the caller.
fn waits(cx: &Context, table: &Table) -> Option<Option<Time>> {
    let seat = cx.seat(table).ok().filter(|&seat| table.info().in_play() && table.waited_for().contains(seat))?;
    Some(table.deadline(seat))
}

fn item(cx: &Context, table: &Table) -> Item {
    let lang = cx.lang;
    let public = table.public();
    let waits = waits(cx, table);
    let mine = cx.seat(table).is_ok() || table.info().host == Some(cx.user());
    let (mark, offer): (_, Button) = match waits {
        Some(_) => ("👉 ", button(&public, lang, "list-play", Open {}).styled(Style::Primary)),
        None if !mine && table.check_join(cx.user(), None).is_ok() => {
            ("🪑 ", button(&public, lang, "button-join", Join {}).styled(Style::Confirm))
        }
        None => ("", button(&public, lang, "list-view", Open {})),
    };
    let due = waits.flatten().map(|at| format!(" {}", t!(lang, "list-due", when = relative(at)))).unwrap_or_default();
    let alone = format!("{} · {} #{}", offer.label, clip(&table.info().name, NAME_IN_LABEL), table.id());
    Item { text: format!("{mark}{}{due}", line(&public, lang)), button: offer, alone }
}

/// Those that wait for the caller come first, the most urgent on top.
async fn mine(cx: &Context) -> Outcome<Vec<Table>> {
    let mut games = cx.service.tables(Search::Active(cx.user(), Time::MAX)).await?;
    games.sort_by_cached_key(|table| {
        let waits = waits(cx, table);
        (waits.is_none(), waits.flatten().unwrap_or(Time::MAX), table.info().status == Status::Lobby)
    });
    Ok(games)
}

/// The first of this server's games in which the caller could take a seat.
pub async fn joinable(cx: &Context, most: usize) -> Outcome<Vec<Table>> {
    let open = |table: &Table| table.check_join(cx.user(), None).is_ok();
    first(cx, visible(cx, Shelf::Open).await?, most, open).await
}

/// Loads games until that many have passed the test.
pub async fn first(cx: &Context, games: Vec<Brief>, most: usize, test: impl Fn(&Table) -> bool) -> Outcome<Vec<Table>> {
    let mut found = Vec::new();
    for game in games {
        if found.len() >= most {
            break;
        }
        found.extend(cx.service.load_all(vec![game.id]).await?.into_iter().filter(&test));
    }
    Ok(found)
}

/// This server's games of a kind that the caller may know of: first those made in this channel, then the latest.
pub async fn visible(cx: &Context, shelf: Shelf) -> Outcome<Vec<Brief>> {
    let mut games = Vec::new();
    let mut seen = HashMap::new();
    for game in cx.service.store.shelf(cx.venue()?.guild, shelf).await? {
        let known = seen.get(&game.home.parent).copied();
        let visible = if let Some(known) = known { known } else { cx.can_see_home(game.home).await };
        seen.insert(game.home.parent, visible);
        games.extend(visible.then_some(game));
    }
    games.sort_by_key(|game| game.home.parent != cx.caller.channel);
    Ok(games)
}
