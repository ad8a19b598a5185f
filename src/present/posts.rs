//! What the bot says of its own accord about the course of a game.

use super::fluent::t;
use super::screen::{Art, Button, LONGEST_DETAIL, LONGEST_TEXT, Screen, Style};
use super::tap::Action;
use super::text::{length, link, mention, money, paginate, relative};
use super::views::button;
use super::{Words, results};
use crate::lang::Lang;
use crate::rules::{BySeat, Event, Phase, Seat, Seats, Wait};
use crate::table::{Private, Public, Time};

/// How a post treats those whom it is for.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    /// The others are named without a ping.
    pub pinged: Seats,
    pub deadlines: BySeat<Option<Time>>,
    pub picture: bool,
    pub text_board: bool,
}

/// What the game wants from these seats, with the button for it.
pub fn prompt(table: &Public, lang: Lang, seats: Seats, audience: &Audience) -> Screen {
    let words = Words::at(lang, table.info);
    let Some((board, (wait, _))) = table.game.and_then(|game| Some((game.board, game.board.waiting()?))) else {
        return Screen::default();
    };
    let pinged = |seat: Seat| table.info.chair(seat).user().filter(|_| audience.pinged.contains(seat));
    let who =
        words.list(seats.iter().map(|seat| pinged(seat).map_or_else(|| format!("**{}**", words.name(seat)), mention)));
    let (name, goods) = (words.name(board.turn.seat), words.pile(board.active().cargo));
    let amount = if let Phase::Verdict { amount, .. } = board.phase { amount } else { 0 };
    let (count, actions) = (seats.len(), board.turn.actions);
    let mut screen = Screen::new(t!(lang, &format!("prompt-{}", wait.id()), who, name, goods, amount, count, actions));
    let deadlines: Vec<(Seat, Time)> =
        seats.iter().filter_map(|seat| Some((seat, audience.deadlines[seat]?))).collect();
    if let Some(&(_, first)) = deadlines.first() {
        let when = match deadlines.iter().all(|&(_, at)| at == first) {
            true => relative(first),
            false => words.list(deadlines.iter().map(|&(seat, at)| format!("{} {}", words.name(seat), relative(at)))),
        };
        screen.line(t!(lang, "deadline", when));
    }
    screen.pings = seats.iter().filter_map(pinged).collect();
    screen.with_buttons(prompt_buttons(table, lang, wait))
}

fn prompt_buttons(table: &Public, lang: Lang, wait: Wait) -> Vec<Button> {
    let bidding = matches!(wait, Wait::Bid | Wait::Runoff);
    let main =
        button(table, lang, &format!("button-{}", wait.id()), if bidding { Action::BidForm } else { Action::Open });
    let hand = button(table, lang, "button-hand", Action::Hand);
    vec![main.styled(Style::Primary), hand, button(table, lang, "button-rules", Action::Rules { topic: None })]
}

/// The events from `from` on, then the prompt or the final score. It is one post unless it is very long.
pub fn report(table: &Public, from: usize, audience: &Audience) -> Vec<Screen> {
    let (lang, until) = (table.info.settings.lang, table.history.len());
    let (words, Some(game)) = (Words::at(lang, table.info), table.game) else { return Vec::new() };
    let mut story = words.story(table, from..until, true);
    if until == 0 {
        story.push(t!(lang, "game-begins", name = words.typed(&table.info.name), seats = words.numbered_names()));
    }
    let mut post = match game.outcome {
        Some(_) => Screen { art: Some(Art::Chart { game: table.id, lang }), ..results::summary(table, lang) },
        None => prompt(table, lang, table.waited_for, audience),
    };
    let new_turn = until == 0 || table.history[from..].iter().any(|event| matches!(event, Event::TurnBegan { .. }));
    if new_turn && game.outcome.is_none() {
        post.art = Some(Art::Board { game: table.id, since: from, until, lang });
        if audience.text_board {
            post.detail = words.board(&game).join("\n");
        }
    }
    post.art.take_if(|_| !audience.picture);

    let whole = story.join("\n");
    if length(&whole) + length(&post.text) + 2 <= LONGEST_TEXT {
        return vec![post.led_by(whole)];
    }
    // A ping must be in the text, so a long story moves into the box below it, or else goes ahead.
    if post.detail.is_empty() && length(&whole) <= LONGEST_DETAIL && length(&post.text) <= LONGEST_TEXT {
        return vec![Screen { detail: whole, ..post }];
    }
    paginate(story, LONGEST_TEXT).into_iter().map(Screen::new).chain([post]).collect()
}

pub fn reminder(table: &Public, seats: Seats, overdue: bool, audience: &Audience) -> Screen {
    let lang = table.info.settings.lang;
    let mut screen = prompt(table, lang, seats, audience);
    screen.text = t!(lang, if overdue { "reminder-overdue" } else { "reminder" }, prompt = screen.text);
    if overdue {
        screen.buttons([button(table, lang, "button-move-on", Action::MoveOn).styled(Style::Danger)]);
    }
    screen
}

/// The game's name and a link to it, which a DM needs and its thread does not.
pub fn whereabouts(table: &Public, lang: Lang) -> String {
    let title = Words::at(lang, table.info).title(table);
    if table.info.homeless { title } else { format!("{title} · {}", link(table.info.home.channel)) }
}

pub fn card(me: &Private, lang: Lang, seen: bool, text_only: bool) -> Screen {
    let (words, card) = (Words::at(lang, me.table.info), me.view.hand.card);
    let mut screen = Screen::new(whereabouts(&me.table, lang));
    screen.line(t!(lang, "card-dm", card = words.card(card), cash = me.view.hand.cash));
    if seen {
        screen.line(t!(lang, "card-seen"));
    }
    screen.art = (!text_only).then_some(Art::Card { card, lang });
    screen.with_buttons([button(&me.table, lang, "button-rules", Action::Rules { topic: None })])
}

/// The end of a game, for someone who may not be watching its thread.
pub fn result(me: &Private, lang: Lang) -> Screen {
    let mut screen = Screen::new(whereabouts(&me.table, lang));
    if let Some(outcome) = me.table.game.and_then(|game| game.outcome) {
        screen.lines(Words::at(lang, me.table.info).outcome(&outcome, me.table.info.seats()).into_iter().take(1));
        screen.line(t!(lang, "end-yours", total = money(outcome.scores[me.seat].total)));
    }
    screen.with_buttons([button(&me.table, lang, "button-result", Action::Open)])
}

pub fn home_lost(table: &Public, lang: Lang) -> Screen {
    let words = Words::at(lang, table.info);
    let mut screen =
        Screen::new(t!(lang, "home-lost", title = words.title(table), thread = link(table.info.home.channel)));
    screen.lines(table.game.and_then(|game| game.board.waiting()).map(|(wait, seats)| words.waiting(wait, seats)));
    screen.with_buttons([button(table, lang, "button-panel", Action::Open).styled(Style::Primary)])
}
