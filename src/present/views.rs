//! Screens that only show something: the board, a hand, the log and a replay.

use super::fluent::t;
use super::screen::{Art, Button, Screen, Style};
use super::tap::{Action, Tap};
use super::text::{gain, money, paginate};
use super::{Words, results};
use crate::lang::Lang;
use crate::rules::{Event, Kind, Move, PublicView};
use crate::table::{Private, Public, Status};

/// Leaves room for the heading.
const LOG_PAGE: usize = 1700;

impl Words<'_> {
    /// The game's name and how far it has come.
    pub fn title(&self, table: &Public) -> String {
        let name = self.typed(&table.info.name);
        match (table.info.status, table.game) {
            (Status::Running, Some(game)) if table.info.pause.is_none() => {
                t!(self.lang, "title-round", name, round = game.board.round())
            }
            (status, _) => t!(self.lang, &format!("title-{}", status.id()), name),
        }
    }
}

/// A button that anyone may press, labelled by a message.
pub fn button(table: &Public, lang: Lang, label: &str, action: Action) -> Button {
    Tap::public(table.id, table.info.step, action).button(t!(lang, label))
}

fn back(table: &Public, lang: Lang, seated: bool) -> Option<Button> {
    seated.then(|| button(table, lang, "button-panel", Action::Open).styled(Style::Primary))
}

fn show(screen: &mut Screen, words: &Words, position: &PublicView, art: Option<Art>) {
    screen.detail = words.board(position).join("\n");
    screen.art = art;
}

/// The picture marks what has changed in this turn and the one before it.
pub fn board(table: &Public, position: &PublicView, lang: Lang, text_only: bool, seated: bool) -> Screen {
    let words = Words::at(lang, table.info);
    let since = turn_starts(table).into_iter().rev().nth(1).unwrap_or(0);
    let mut screen = Screen::new(words.title(table));
    let art = Art::Board { game: table.id, since, until: table.history.len(), lang };
    show(&mut screen, &words, position, (!text_only).then_some(art));
    let log = button(table, lang, "button-log", Action::Log { page: None });
    screen.with_buttons(back(table, lang, seated).into_iter().chain([log]))
}

pub fn hand(me: &Private, lang: Lang, text_only: bool) -> Screen {
    let (words, view, score) = (Words::at(lang, me.table.info), me.view, me.view.score());
    let mut screen = Screen::new(words.title(&me.table));
    screen.line(t!(lang, "hand-cash", cash = view.hand.cash, loans = t!(lang, "loans", count = view.loans())));
    screen.line(t!(lang, "hand-card", card = words.card(view.hand.card)));
    screen.line(t!(lang, "hand-island", goods = words.pile(view.player().island)));
    screen.line(t!(lang, "hand-score", total = money(score.total), parts = results::breakdown(&words, &score)));
    if let Some(amount) = view.hand.sealed {
        screen.line(t!(lang, "hand-sealed", amount));
    }
    for ship in view.board.seats().iter().filter(|_| view.board.waiting().is_some()) {
        let cargo = view.board.players[ship].cargo;
        if !cargo.is_empty() {
            let (name, goods, worth) = (words.name(ship), words.pile(cargo), gain(view.cargo_worth(cargo)));
            screen.line(t!(lang, "cargo-worth", name, goods, worth));
        }
    }
    screen.art = (!text_only).then_some(Art::Card { card: view.hand.card, lang });
    let borrow = Action::Play { action: Move::TakeLoan, loans: 0, then_end: false, sure: true };
    let loan = (me.table.info.in_play() && view.availability(Kind::TakeLoan).is_ok())
        .then(|| Tap::private(me, borrow).button(t!(lang, "button-loan")));
    screen.with_buttons(back(&me.table, lang, true).into_iter().chain(loan))
}

/// Buttons to page through `0..count` from `at`.
fn pager(table: &Public, at: usize, count: usize, action: impl Fn(u32) -> Action) -> Vec<Button> {
    let last = count.saturating_sub(1);
    let targets =
        [("⏮", 0, at > 1), ("◀", at.saturating_sub(1), at > 0), ("▶", at + 1, at < last), ("⏭", last, at + 1 < last)];
    let shown = targets.into_iter().filter(|&(_, _, shown)| shown);
    shown.map(|(label, to, _)| Tap::public(table.id, 0, action(to as u32)).button(label)).collect()
}

/// The latest page, unless another is asked for.
pub fn log(table: &Public, lang: Lang, page: Option<u32>, seated: bool) -> Screen {
    let words = Words::at(lang, table.info);
    let lines =
        [t!(lang, "event-round", round = 1)].into_iter().chain(words.story(table, 0..table.history.len(), true));
    let pages = paginate(lines, LOG_PAGE);
    let at = page.map_or(usize::MAX, |page| page as usize).min(pages.len() - 1);
    let heading = t!(lang, "log-page", title = words.title(table), page = at + 1, pages = pages.len());
    let buttons = pager(table, at, pages.len(), |page| Action::Log { page: Some(page) });
    Screen::new(format!("{heading}\n{}", pages[at])).with_buttons(buttons.into_iter().chain(back(table, lang, seated)))
}

/// The number of events before each turn's first move.
fn turn_starts(table: &Public) -> Vec<usize> {
    let began = table.history.iter().enumerate().filter(|(_, event)| matches!(event, Event::TurnBegan { .. }));
    [0].into_iter().chain(began.map(|(index, _)| index + 1)).collect()
}

/// The board after that many turns of a game that is over. `position_after` takes a number of events.
pub fn replay(
    table: &Public,
    lang: Lang,
    turn: u32,
    text_only: bool,
    position_after: impl FnOnce(usize) -> Option<PublicView>,
) -> Screen {
    let words = Words::at(lang, table.info);
    let mut stops = turn_starts(table);
    stops.push(table.history.len());
    let at = (turn as usize).min(stops.len() - 1);
    let (since, until) = (stops[at.saturating_sub(1)], stops[at]);
    let mut screen =
        Screen::new(t!(lang, "replay-turn", title = words.title(table), turn = at, turns = stops.len() - 1));
    screen.lines(words.story(table, since..until, false));
    match position_after(until).filter(|_| text_only) {
        Some(position) => show(&mut screen, &words, &position, None),
        None => screen.art = Some(Art::Board { game: table.id, since, until, lang }),
    }
    screen.with_buttons(pager(table, at, stops.len(), |turn| Action::Replay { turn }))
}

/// A running game for someone who has no seat in it.
pub fn onlooker(table: &Public, lang: Lang) -> Screen {
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(words.title(table));
    screen.lines(table.game.and_then(|game| game.board.waiting()).map(|(wait, seats)| words.waiting(wait, seats)));
    screen.line(t!(lang, "onlooker"));
    let volunteer =
        table.info.vacancy().map(|_| button(table, lang, "button-volunteer", Action::Join).styled(Style::Primary));
    let watch = [
        button(table, lang, "button-board", Action::Board),
        button(table, lang, "button-log", Action::Log { page: None }),
    ];
    screen.with_buttons(volunteer.into_iter().chain(watch))
}
