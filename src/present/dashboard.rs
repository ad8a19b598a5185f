//! Screens about several games: a person's list, and the question of which one they mean.

use super::Words;
use super::fluent::t;
use super::screen::{Button, MENU_OPTIONS, Screen, Style};
use super::tap::{Action, Tap};
use super::text::{clip, link, relative};
use super::typed::Answer;
use crate::lang::Lang;
use crate::rules::{Phase, Seat};
use crate::table::{EventId, Private, Public, Status, Time};

/// Leaves room in a button's label for what follows the name.
const NAME_IN_LABEL: usize = 40;
const DASHBOARD_BUTTONS: usize = 10;

/// One of a person's games.
pub struct Listed<'a> {
    pub table: Public<'a>,
    pub seat: Seat,
    pub deadline: Option<Time>,
}

impl Listed<'_> {
    fn waits_for_me(&self) -> bool {
        self.table.info.in_play() && self.table.waited_for.contains(self.seat)
    }
}

fn line(table: &Public, lang: Lang) -> String {
    let words = Words::at(lang, table.info);
    let state = match table.game.and_then(|game| game.board.waiting()).filter(|_| table.info.in_play()) {
        Some((wait, seats)) => words.waiting(wait, seats),
        None => words.names(table.info.seats()),
    };
    format!("{} · {}\n-# {state}", words.title(table), link(table.info.home.channel))
}

/// Those that wait for the person come first, the most urgent on top. `open` are lobbies that they could join.
pub fn list(lang: Lang, mut games: Vec<Listed>, open: &[Public]) -> Screen {
    games.sort_by_key(|game| {
        (!game.waits_for_me(), game.deadline.unwrap_or(Time::MAX), game.table.info.status == Status::Lobby)
    });
    let mut screen = Screen::new(t!(lang, if games.is_empty() { "list-empty" } else { "list-title" }));
    for game in &games {
        let mark = if game.waits_for_me() { "👉 " } else { "" };
        let due = game.deadline.map(|at| format!(" {}", t!(lang, "list-due", when = relative(at)))).unwrap_or_default();
        screen.line(format!("{mark}{}{due}", line(&game.table, lang)));
    }
    if !open.is_empty() {
        screen.line(t!(lang, "list-open"));
        screen.lines(open.iter().map(|table| line(table, lang)));
    }
    screen.with_buttons(games.iter().take(DASHBOARD_BUTTONS).map(|game| {
        let style = if game.waits_for_me() { Style::Primary } else { Style::Plain };
        Tap::public(game.table.id, 0, Action::Open).button(clip(&game.table.info.name, NAME_IN_LABEL)).styled(style)
    }))
}

fn numbered(index: usize, table: &Public) -> String {
    format!("{} · {}", index + 1, clip(&table.info.name, NAME_IN_LABEL))
}

/// Asks which game a stored command is for.
pub fn which(lang: Lang, games: &[Public], command: EventId) -> Screen {
    let shown = || games.iter().take(MENU_OPTIONS).enumerate();
    let mut screen = Screen::new(t!(lang, "which-game"));
    screen.lines(shown().map(|(index, table)| format!("{} · {}", index + 1, line(table, lang))));
    if games.len() > MENU_OPTIONS {
        screen.line(t!(lang, "which-more"));
    }
    let pick = |(index, table): (usize, &Public)| {
        Tap::public(table.id, table.info.step, Action::Pick { command }).button(numbered(index, table))
    };
    screen.with_buttons(shown().map(pick))
}

/// Asks what a bid typed in a DM was meant for: which game, and in a runoff whether it is the extra or the total.
pub fn which_bid(lang: Lang, lead: &str, rounds: &[Private], answer: Answer) -> Screen {
    let mut screen = Screen::new(t!(lang, lead, amount = answer.dollars()));
    let mut buttons: Vec<Button> = Vec::new();
    for (index, me) in rounds.iter().enumerate() {
        let (board, dollars) = (me.view.board, answer.dollars());
        let words = Words::at(lang, me.table.info);
        let (title, name, goods) =
            (words.title(&me.table), words.name(board.turn.seat), words.pile(board.active().cargo));
        screen.line(t!(lang, "which-bid-round", number = index + 1, title, name, goods));
        let game = numbered(index, &me.table);
        let bid =
            |label: String, amount, extra| Tap::private(me, Action::Bid { amount, extra, loans: 0 }).button(label);
        if !matches!(board.phase, Phase::Bidding { runoff: true, .. }) {
            buttons.push(bid(t!(lang, "which-bid-amount", game, amount = dollars), Some(dollars), None));
            continue;
        }
        let first = board.bids[me.seat];
        let as_total = (answer == Answer::Amount(dollars) && dollars >= first && first > 0).then(|| dollars - first);
        for extra in [dollars].into_iter().chain(as_total) {
            let total = first.saturating_add(extra);
            buttons.push(bid(t!(lang, "which-bid-extra", game = &game, extra, total), None, Some(extra)));
        }
    }
    buttons.truncate(MENU_OPTIONS);
    screen.with_buttons(buttons)
}
