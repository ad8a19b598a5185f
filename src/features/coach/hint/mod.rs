//! The coach of a running game: hints, and a question before a blunder. Both rest on the seat's own view alone.

mod bid;
pub mod second_thoughts;

use std::mem::discriminant;

use container_computer::reasons::Reason;
use container_computer::{Effort, Ranked};
use container_rules::{Move, Phase};
use second_thoughts::Insist;

use super::judgment::{self, Judgment};
use crate::commands::Handler::{Change, Task};
use crate::commands::links::{Bid, Play};
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Panel, PanelPart, Scope, Slash, Spot, refuse};
use crate::language::t;
use crate::screen::{Action, Button, Screen, Style, Tap, actions, small};
use crate::table::Table;

actions! { "hint" ShowHint {} }

pub const FEATURE: Feature = Feature {
    commands: &[hint_command],
    buttons: &[
        ButtonRoute::new::<ShowHint>(Access::Player, Task(|cx, it| Box::pin(hint(cx, it)))).looking(),
        ButtonRoute::new::<Insist>(Access::Player, Change(second_thoughts::insist)),
    ],
    panel: PanelPart { add: add_button, ..PanelPart::NONE },
    ..Feature::NONE
};

#[poise::command(slash_command, rename = "hint")]
async fn hint_command(slash: Slash<'_>) -> Outcome<()> {
    let coached = |cx: &Context, table: &Table| table.private_for(cx.user()).is_some_and(|me| me.can_ask_coach());
    let (cx, mut table) = slash.game(Scope::of(Access::Player).when(coached)).await?;
    slash.reply(hint(&cx, &mut table).await)
}

fn add_button(panel: &Panel, spot: Spot, screen: &mut Screen) {
    if spot == Spot::Decision && panel.me.can_ask_coach() {
        screen.add_to_last_row(panel.button("button-hint", ShowHint {}));
    }
}

async fn hint(cx: &Context, table: &mut Table) -> Outcome {
    let seat = cx.seat(table)?;
    let info = table.info();
    if !cx.panel(table, |panel| Ok(panel.me.can_ask_coach()))? {
        return refuse(t!(cx.lang, if info.is_coached() { "hint-nothing" } else { "hint-no-coach" }));
    }
    judgment::check_rate(cx)?;
    let advice = judgment::advice(cx, table, seat, None, Effort::FULL).await?;
    cx.panel(table, |panel| {
        let Some(judgment) = Judgment::new(panel.me, &panel.words, &advice) else {
            return refuse(t!(cx.lang, "hint-nothing"));
        };
        let play = |(number, option): (u32, &Ranked)| {
            let button = play_button(panel, t!(cx.lang, "hint-button-play", number), option);
            button.styled(if number == 1 { Style::Confirm } else { Style::Plain })
        };
        let buttons = (1..).zip(&advice.options).map(play).chain([panel.back()]);
        let mut screen = screen(&judgment).with_buttons(buttons);
        if screen.room() == 0 {
            screen.facts = small(&screen.facts);
        }
        Ok(screen.into())
    })
}

/// A hint without its buttons.
pub fn screen(judgment: &Judgment) -> Screen {
    let Judgment { me, words, best, .. } = judgment;
    let lang = words.lang;
    let mut screen = Screen::new(t!(lang, "hint-title", title = words.title(&me.table)));
    if matches!(me.view.board.phase, Phase::Bidding { .. }) {
        bid::add(judgment, &mut screen);
    } else {
        add_options(judgment, &mut screen);
    }
    screen.add_status(t!(lang, "hint-status", cash = me.view.hand.cash, percent = percent(best.win)));
    screen
}

/// A chance is never called nil or certain.
fn percent(chance: f32) -> i32 {
    ((100.0 * chance).round() as i32).clamp(1, 99)
}

/// Under each lesser option goes what is wrong with it or, if it is as good, what it is for.
fn add_options(judgment: &Judgment, screen: &mut Screen) {
    let mut told = judgment.merits();
    screen.line(format!("**1 · {}**", judgment.what(judgment.best)));
    judgment.add_case(screen, &told);
    for (number, option) in (2..).zip(&judgment.advice.options[1..]) {
        let comparison = judgment.beside(option);
        let purpose = judgment.purpose(option).filter(|_| !comparison.is_worse());
        let is_new = |reason: &Reason| told.iter().all(|it| discriminant(it) != discriminant(reason));
        let reason = purpose.filter(is_new).or(comparison.flaws.first().copied());
        let words = reason.map(|reason| judgment.words.reason(&reason)).unwrap_or_default();
        screen.line(format!("**{number} · {}**", judgment.what(option)));
        screen.line(small(format!("{} {words}", judgment.standing(&comparison)).trim_end()));
        told.extend(reason);
    }
}

/// It makes the move with no further question.
fn play_button(panel: &Panel, label: String, &Ranked { action, loans, .. }: &Ranked) -> Button {
    let loans = loans.max(panel.view.loans_needed(panel.view.cost(&action)).unwrap_or(0));
    let tap: Action = match (action, panel.view.board.phase) {
        (Move::Bid { amount }, Phase::Bidding { runoff, .. }) => {
            Bid { amount: (!runoff).then_some(amount), extra: runoff.then_some(amount), loans }.into()
        }
        _ => Play { action, loans, then_end: false, sure: true }.into(),
    };
    Tap::private(panel.me).button(label, Insist { action: tap })
}
