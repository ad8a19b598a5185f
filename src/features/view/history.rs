//! What has happened: the log, and the replay and the record of a game that is over.

use container_rules::Event;

use crate::commands::Access::Anyone;
use crate::commands::Handler::Look;
use crate::commands::links::{Export, Open, ShowLog, ShowReplay, button};
use crate::commands::paging::{back, jumps, pager, pages};
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Pool, Reply, Scope, Slash};
use crate::language::t;
use crate::screen::{Art, File, Screen, Style, actions, small};
use crate::table::Table;

actions! {
    /// `slot` tells apart the buttons that lead to one place.
    "page" TurnPage { page: u32, slot: u8 }
    "seek" Seek { turn: u32, slot: u8 }
}

/// Leaves room for the heading and two rows of buttons.
const LOG_HEIGHT: usize = 400;

pub const FEATURE: Feature = Feature {
    commands: &[log_command, replay_command, export_command],
    buttons: &[
        ButtonRoute::new::<ShowLog>(Anyone, Look(log)),
        ButtonRoute::new::<ShowReplay>(Anyone, Look(replay)),
        ButtonRoute::new::<TurnPage>(Anyone, Look(log)),
        ButtonRoute::new::<Seek>(Anyone, Look(replay)),
        ButtonRoute::new::<Export>(Anyone, Look(export)),
    ],
    ..Feature::NONE
};

const OVER: Scope = Scope::of(Anyone).among(Pool::Over).when(is_over);

#[poise::command(slash_command, rename = "log")]
async fn log_command(slash: Slash<'_>) -> Outcome<()> {
    slash.look(Scope::of(Anyone).among(Pool::Watching), log).await
}

#[poise::command(slash_command, rename = "replay")]
async fn replay_command(slash: Slash<'_>) -> Outcome<()> {
    slash.look(OVER, replay).await
}

#[poise::command(slash_command, rename = "game export")]
async fn export_command(slash: Slash<'_>) -> Outcome<()> {
    slash.look(OVER, export).await
}

fn is_over(_: &Context, table: &Table) -> bool {
    !table.info().status.is_active() && table.public().game.is_some()
}

/// The latest page, unless another is asked for.
fn log(cx: &Context, table: &Table) -> Outcome {
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    if public.game.is_none() {
        return Ok(Reply::State(String::new()));
    }
    let story = words.story(&public, 0..public.history.len(), true);
    let lines = Vec::from_iter([t!(lang, "event-round", round = 1)].into_iter().chain(story).map(small));
    let pages = pages(&lines, LOG_HEIGHT);
    let asked =
        cx.tapped.read().map(|TurnPage { page, .. }| page).or(cx.tapped.read().and_then(|ShowLog { page }| page));
    let at = asked.map_or(usize::MAX, |page| page as usize).min(pages.len() - 1);
    let mut screen =
        Screen::new(t!(lang, "log-page", title = words.title(&public), page = at + 1, pages = pages.len()));
    screen.groups.extend(pager(&public, at, pages.len(), |page, slot| TurnPage { page, slot }.into()));
    Ok(screen.with_line(&pages[at]).with_buttons([back(&public, lang)]).into())
}

/// A record and a replay hold secrets, so a running game gets its log instead.
fn not_over_yet(cx: &Context, table: &Table) -> Outcome {
    Ok(match log(cx, table)? {
        Reply::Screen(screen) => screen.with_outcome(t!(cx.lang, "not-over-yet")).into(),
        other => other,
    })
}

fn replay(cx: &Context, table: &Table) -> Outcome {
    if !is_over(cx, table) {
        return not_over_yet(cx, table);
    }
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let mut stops = public.turn_starts();
    stops.push(public.history.len());
    let asked = cx.tapped.read().map(|Seek { turn, .. }| turn).or(cx.tapped.read().map(|ShowReplay { turn }| turn));
    let last = stops.len() - 1;
    let size = public.info.chairs.len();
    let at = (asked.unwrap_or(0) as usize).min(last);
    let turn = |at: usize| stops[at.saturating_sub(1)]..stops[at];
    let since = turn(at).start;
    let until = turn(at).end;
    // The story goes on top, so that the board stays next to the buttons however long that is.
    let mut screen = Screen::new(small(words.story(&public, turn(at), false).join("\n")));
    match table.position_after(until).filter(|_| cx.person.text_boards) {
        Some(position) => screen.detail = words.board(&position).join("\n"),
        None => screen.picture = Some(Art::Board { game: public.id, since, until, lang }),
    }
    let name = words.typed(&public.info.name);
    screen.status = t!(lang, "replay-turn", name, round = at.div_ceil(size), turn = at, turns = last);

    let delivers = |&at: &usize| public.history[turn(at)].iter().any(|it| matches!(it, Event::DeliveryOpened { .. }));
    let earlier = at.checked_sub(1);
    let later = (at < last).then_some(at + 1);
    let targets = [
        ("◀".to_owned(), earlier),
        ("▶".to_owned(), later),
        (t!(lang, "button-round-before"), earlier.map(|at| at / size * size)),
        (t!(lang, "button-round-after"), later.map(|at| at.next_multiple_of(size).min(last))),
        (t!(lang, "button-auction-before"), (1..at).rev().find(delivers)),
        (t!(lang, "button-auction-after"), (at + 1..=last).find(delivers)),
    ];
    let mut buttons = jumps(&public, &targets, |turn, slot| Seek { turn, slot }.into());
    buttons.insert(4, button(&public, lang, "button-result-short", Open {}).styled(Style::Primary));
    buttons.chunks(4).for_each(|row| screen.buttons(row.to_vec()));
    Ok(screen.into())
}

fn export(cx: &Context, table: &Table) -> Outcome {
    let Some(Ok(record)) = table.record().filter(|_| is_over(cx, table)) else { return not_over_yet(cx, table) };
    let file = File { name: "container-game.json".to_owned(), content: record.to_json() };
    Ok(Screen { file: Some(file), ..Screen::new(t!(cx.lang, "export")) }.into())
}
