//! Looking at a game: its board, and a hand.

use container_rules::{Kind, Move, Phase, Pile, PublicView, Seats};

use crate::commands::Handler::Look;
use crate::commands::links::{Play, ShowBoard, ShowHand, ShowLedger, ShowLog, button, take_seat};
use crate::commands::paging::back;
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Pool, Reply, Scope, Slash};
use crate::lang::Lang;
use crate::language::text::{gain, money};
use crate::language::{Words, t};
use crate::picture::ScoringAreas;
use crate::screen::{Art, Screen, Tap, actions, small};
use crate::table::{Private, Public, Table};

actions! {
    /// The board in words or as its picture, whatever the person's setting.
    "boardas" ShowBoardAs { text: bool }
}

pub const FEATURE: Feature = Feature {
    commands: &[board_command, hand_command],
    buttons: &[
        ButtonRoute::new::<ShowBoard>(Access::Anyone, Look(show_board)),
        ButtonRoute::new::<ShowBoardAs>(Access::Anyone, Look(show_board)),
        ButtonRoute::new::<ShowHand>(Access::Player, Look(show_hand)),
    ],
    state: |cx, table| {
        (table.info().is_running() && cx.seat(table).is_err())
            .then(|| onlooker(&table.public(), cx.lang, table.seats_open_to(cx.user())))
    },
    ..Feature::NONE
};

#[poise::command(slash_command, rename = "board")]
async fn board_command(slash: Slash<'_>) -> Outcome<()> {
    slash.look(Scope::of(Access::Anyone).among(Pool::Watching), show_board).await
}

#[poise::command(slash_command, rename = "hand")]
async fn hand_command(slash: Slash<'_>) -> Outcome<()> {
    slash.look(Scope::of(Access::Player).among(Pool::Watching), show_hand).await
}

fn show_board(cx: &Context, table: &Table) -> Outcome {
    let public = table.public();
    let text = cx.tapped.read().map_or(cx.person.text_boards, |ShowBoardAs { text }| text);
    let screen = public.game.map(|position| board(&public, &position, cx.lang, text));
    Ok(screen.map_or(Reply::State(String::new()), Reply::Screen))
}

fn show_hand(cx: &Context, table: &Table) -> Outcome {
    let screen = table.private_for(cx.user()).map(|me| hand(&me, cx.lang, cx.person.text_boards));
    Ok(screen.map_or(Reply::State(String::new()), Reply::Screen))
}

/// The picture marks what has changed in this turn and the one before it.
fn board(table: &Public, position: &PublicView, lang: Lang, text: bool) -> Screen {
    let words = Words::at(lang, table.info);
    let since = table.turn_starts().into_iter().rev().nth(1).unwrap_or(0);
    let mut screen = Screen::new(words.title(table));
    match text {
        true => screen.detail = words.board(position).join("\n"),
        false => {
            screen.picture = Some(Art::Board { game: table.id, since, until: table.history.len(), lang });
            let waiting = position.board.waiting().filter(|_| table.info.in_play());
            screen.add_status(waiting.map(|(wait, seats)| words.waiting(wait, seats)).unwrap_or_default());
        }
    }
    screen.with_buttons([
        back(table, lang),
        button(table, lang, if text { "button-as-picture" } else { "button-as-text" }, ShowBoardAs { text: !text }),
        button(table, lang, "button-log", ShowLog { page: None }),
    ])
}

fn hand(me: &Private, lang: Lang, text_only: bool) -> Screen {
    let words = Words::at(lang, me.table.info);
    let view = me.view;
    let score = me.view.score();
    let mut screen = Screen::new(words.title(&me.table));
    screen.add_status(t!(lang, "hand-cash", cash = view.hand.cash, loans = t!(lang, "loans", count = view.loans())));
    screen.line(small(t!(lang, "hand-card", card = words.card(view.hand.card))));
    screen.lines(text_only.then(|| small(t!(lang, "hand-island", goods = words.pile(view.player().island)))));
    screen.add_outcome(t!(lang, "hand-score", total = money(score.total), parts = words.score(&score)));
    screen.lines(bid_in_hand(me, lang));
    for ship in view.board.seats().iter().filter(|_| view.board.waiting().is_some()) {
        let cargo = view.board.players[ship].cargo;
        if !cargo.is_empty() {
            let name = words.name(ship);
            let goods = words.pile(cargo);
            let worth = gain(view.cargo_worth(cargo));
            screen.line(small(t!(lang, "cargo-worth", name, goods, worth)));
        }
    }
    let players = me.table.info.names().into_iter().zip(view.board.players.0.map(|player| player.island)).collect();
    let areas = ScoringAreas { seat: me.seat, card: view.hand.card, cargo: Pile::EMPTY, players };
    screen.picture = (!text_only).then_some(Art::Areas { areas, lang });
    let borrow = Play { action: Move::TakeLoan, loans: 0, then_end: false, sure: true };
    let loan = (me.table.info.in_play() && view.availability(Kind::TakeLoan).is_ok())
        .then(|| Tap::private(me).button(t!(lang, "button-loan"), borrow));
    screen.with_buttons(loan).with_buttons([back(&me.table, lang)])
}

fn bid_in_hand(me: &Private, lang: Lang) -> Option<String> {
    let Phase::Bidding { runoff, bidders, .. } = me.view.board.phase else { return None };
    let first = me.view.board.bids[me.seat];
    Some(match (me.view.hand.sealed, me.orders.extra) {
        (Some(extra), _) if runoff => t!(lang, "hand-runoff", first, extra, total = first + extra),
        (None, _) if runoff && bidders.contains(me.seat) => t!(lang, "hand-runoff-open", first),
        (Some(amount), Some(extra)) => t!(lang, "hand-sealed-extra", amount, extra, total = amount + extra),
        (amount, _) => t!(lang, "hand-sealed", amount = amount?),
    })
}

/// A running game for someone who has no seat in it.
fn onlooker(table: &Public, lang: Lang, open: Seats) -> Screen {
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(words.title(table));
    screen.lines(table.game.and_then(|game| game.board.waiting()).map(|(wait, seats)| words.waiting(wait, seats)));
    screen.line(t!(lang, "onlooker"));
    let volunteer = open.iter().map(|seat| take_seat(table, lang, seat));
    let watch = [
        button(table, lang, "button-board", ShowBoard {}),
        button(table, lang, "button-log", ShowLog { page: None }),
        button(table, lang, "button-ledger", ShowLedger { page: None }),
    ];
    screen.with_buttons(volunteer.chain(watch))
}
