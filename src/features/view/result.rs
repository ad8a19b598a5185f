//! The final score: who won, how each score adds up, and how everyone's worth grew.

use container_rules::Seat;

use crate::commands::Access::Anyone;
use crate::commands::Handler::Look;
use crate::commands::links::{Export, Rematch, ShowBoard, ShowLedger, ShowReplay, ShowReview, button};
use crate::commands::paging::back;
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Reply};
use crate::lang::Lang;
use crate::language::text::money;
use crate::language::{Words, t};
use crate::screen::{Art, Screen, Style, Tap, actions, small};
use crate::table::{Public, Table};

actions! {
    /// One player's score in words. `None` is the caller's, or else the winner's.
    "score" ShowScore { seat: Option<Seat> }
    "chart" ShowChart {}
}

pub const FEATURE: Feature = Feature {
    buttons: &[ButtonRoute::new::<ShowScore>(Anyone, Look(score)), ButtonRoute::new::<ShowChart>(Anyone, Look(chart))],
    state: |cx, table| (!table.info().status.is_active()).then(|| state(cx, table)),
    ..Feature::NONE
};

fn state(cx: &Context, table: &Table) -> Screen {
    let mut screen = summary(&table.public(), cx.lang);
    screen.picture.take_if(|_| cx.person.text_boards);
    screen
}

fn ranked(table: &Public, outcome: &container_rules::Outcome) -> Vec<Seat> {
    let mut seats = Vec::from_iter(table.info.seats().iter());
    seats.sort_by_key(|&seat| outcome.places[seat]);
    seats
}

/// A game that is over, scored or not. The winner is named last, next to the buttons.
pub fn summary(table: &Public, lang: Lang) -> Screen {
    let words = Words::at(lang, table.info);
    let mut screen = Screen::new(words.title(table));
    let Some(game) = table.game else { return screen };
    let mut more = vec![button(table, lang, "button-board", ShowBoard {})];
    if let Some(outcome) = game.outcome {
        screen.picture = Some(Art::Result { game: table.id, lang });
        screen.line(small(t!(lang, "end-explained", bank = words.bank())));
        screen.lines(words.unrated(table.info).map(small));
        let forfeits = table.info.seats().iter().filter(|&seat| table.info.chair(seat).forfeit);
        screen.lines(forfeits.map(|seat| t!(lang, "note-forfeit", name = words.name(seat))));
        let total = |seat| format!("{} {}", words.name(seat), money(outcome.scores[seat].total));
        screen.add_status(small(Vec::from_iter(ranked(table, &outcome).into_iter().map(total)).join(" · ")));
        screen.add_status(words.winners(&outcome, game.board.seats()).join("\n"));
        more.insert(0, button(table, lang, "button-scores", ShowScore { seat: None }));
    }
    screen.buttons(more.into_iter().chain([button(table, lang, "button-export", Export {})]));
    screen.buttons([
        button(table, lang, "button-rematch", Rematch {}).styled(Style::Primary),
        button(table, lang, "button-replay", ShowReplay { turn: 0 }),
    ]);
    if game.outcome.is_some() {
        screen.add_to_last_row(button(table, lang, "button-review", ShowReview {}));
    }
    screen
}

fn score(cx: &Context, table: &Table) -> Outcome {
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let Some((board, outcome)) = public.game.and_then(|game| Some((game.board, game.outcome?))) else {
        return Ok(Reply::State(String::new()));
    };
    let ranked = ranked(&public, &outcome);
    let asked = cx.action::<ShowScore>()?.seat.filter(|seat| ranked.contains(seat));
    let seat = asked.or(cx.seat(table).ok()).unwrap_or(ranked[0]);
    let player = &board.players[seat];
    let score = outcome.scores[seat];
    let card = outcome.cards[seat];
    let mut screen = Screen::new(words.title(&public));
    screen.line(small(t!(lang, "board-card", card = words.card(card))));
    screen.line(t!(lang, "end-island", value = score.island, set = u8::from(score.full_set)));
    for color in card.colors().into_iter().filter(|&color| player.island.has(color)) {
        let count = player.island.count(color);
        let each = card.value(color, score.full_set);
        let key = if score.discarded == Some(color) { "end-discarded" } else { "end-color" };
        screen.line(small(t!(
            lang,
            key,
            color = words.color(color),
            count,
            each,
            value = each * container_rules::Money::from(count)
        )));
    }
    let afloat = (player.cargo + player.holding).len();
    let harbor = player.stock.harbor.len();
    screen.line(t!(lang, "end-leftovers", value = score.leftovers, afloat, harbor, bank = words.bank()));
    screen.line(t!(lang, "end-money", cash = money(score.cash), loans = money(score.loans)));
    screen.add_status(t!(
        lang,
        "end-total",
        name = words.name(seat),
        total = money(score.total),
        place = outcome.places[seat]
    ));
    let pick = |seat| {
        (
            format!("{} · {}", words.plain().name(seat), money(outcome.scores[seat].total)),
            ShowScore { seat: Some(seat) }.into(),
        )
    };
    screen.menu(Tap::public(&public), t!(lang, "menu-score"), ranked.into_iter().map(pick));
    let more = [
        button(&public, lang, "button-chart", ShowChart {}),
        button(&public, lang, "button-ledger", ShowLedger { page: None }),
    ];
    Ok(screen.with_buttons([back(&public, lang)].into_iter().chain(more)).into())
}

fn chart(cx: &Context, table: &Table) -> Outcome {
    let public = table.public();
    if public.game.is_none_or(|game| game.outcome.is_none()) {
        return Ok(Reply::State(String::new()));
    }
    let screen = Screen {
        picture: Some(Art::Chart { game: public.id, lang: cx.lang }),
        ..Screen::new(cx.words(table).title(&public))
    };
    Ok(screen.with_buttons([back(&public, cx.lang)]).into())
}
