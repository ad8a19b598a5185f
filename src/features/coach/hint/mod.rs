//! The coach of a running game: hints, and a question before a blunder. Both rest on the seat's own view alone.

pub mod reasons;
pub mod second_thoughts;

use std::time::{Duration, Instant};

use container_computer::Ranked;
use container_rules::{Move, Phase, Seat};
use second_thoughts::Insist;

use crate::commands::Handler::{Change, Task};
use crate::commands::links::{Bid, Play};
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Panel, PanelPart, Scope, Slash, Spot, refuse};
use crate::language::t;
use crate::screen::{Action, Button, Screen, Style, Tap, actions, small};
use crate::table::Table;

actions! { "hint" ShowHint {} }

const MOST_OPTIONS: usize = 3;
/// In playout decisions.
pub const FULL_SEARCH: u32 = 24_000;
const QUICK_SEARCH: u32 = FULL_SEARCH / 16;
/// A search that has had to wait this long for its thread is a quick one.
const BUSY: Duration = Duration::from_millis(500);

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

pub fn check_rate(cx: &Context) -> Outcome<()> {
    cx.service
        .throttle
        .hints
        .admit(cx.user())
        .or_else(|wait| refuse(t!(cx.lang, "hint-too-fast", seconds = wait.as_secs() + 1)))
}

/// The seat's options, best first, with the legal moves of `also` among them. Asking again gives the same.
pub async fn rank(cx: &Context, table: &Table, seat: Seat, also: Vec<Move>, work: u32) -> Outcome<Vec<Ranked>> {
    let asked = Instant::now();
    let Some(worker) = cx.service.workers.hints.take(cx.caller.asker()).await else {
        return refuse(t!(cx.lang, "hint-busy"));
    };
    let table = table.clone();
    let work = if asked.elapsed() < BUSY { work } else { work.min(QUICK_SEARCH) };
    let search = move || {
        let me = table.private(seat)?;
        Some(container_computer::rank_with(me.view, me.table.history, me.view.board.turn.number.into(), &also, work))
    };
    Ok(worker.run(search).await?.unwrap_or_default())
}

async fn hint(cx: &Context, table: &mut Table) -> Outcome {
    let seat = cx.seat(table)?;
    let info = table.info();
    if !cx.panel(table, |panel| Ok(panel.me.can_ask_coach()))? {
        return refuse(t!(cx.lang, if info.is_coached() { "hint-nothing" } else { "hint-no-coach" }));
    }
    check_rate(cx)?;
    let options = container_computer::distinct(&rank(cx, table, seat, Vec::new(), FULL_SEARCH).await?, MOST_OPTIONS);
    let Some(best) = options.first() else { return refuse(t!(cx.lang, "hint-nothing")) };
    cx.panel(table, |panel| {
        let lang = cx.lang;
        let title = panel.words.title(&panel.me.table);
        let screen = |brief: bool| {
            let mut screen = Screen::new(t!(lang, "hint-title", title = &title));
            let mut buttons = Vec::new();
            for (number, option) in (1..).zip(&options) {
                let behind = container_computer::loss(best, option).round() as i32;
                let percent = (100.0 * option.win).round() as i32;
                let (what, why, button) = offer(panel, t!(lang, "hint-button-play", number), option);
                let why = reasons::after(&screen.facts, why);
                screen.line(format!("**{number} · {what}**"));
                screen.line(if brief { small(why) } else { why });
                screen.line(small(t!(lang, "hint-verdict", number, behind, percent)));
                buttons.push(button.styled(if number == 1 { Style::Confirm } else { Style::Plain }));
            }
            screen.add_status(t!(lang, "hint-cash", cash = panel.view.hand.cash));
            screen.with_buttons(buttons).with_buttons([panel.back()])
        };
        Ok(Some(screen(false)).filter(|it| it.room() > 0).unwrap_or_else(|| screen(true)).into())
    })
}

/// A move in words, its reason, and a button that makes it with no further question.
fn offer(panel: &Panel, label: String, &Ranked { action, loans, .. }: &Ranked) -> (String, String, Button) {
    let loans = loans.max(panel.view.loans_needed(panel.view.cost(&action)).unwrap_or(0));
    let tap: Action = match (action, panel.view.board.phase) {
        (Move::Bid { amount }, Phase::Bidding { runoff, .. }) => {
            Bid { amount: (!runoff).then_some(amount), extra: runoff.then_some(amount), loans }.into()
        }
        _ => Play { action, loans, then_end: false, sure: true }.into(),
    };
    let what = panel.words.action_in_full(&action, loans);
    let why = reasons::reason(panel.me, &panel.words, &action);
    (what, why, Tap::private(panel.me).button(label, Insist { action: tap }))
}
