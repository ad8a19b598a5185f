//! A plan that is complete, and one that has stopped. A plan is made on the screens of a turn.

use container_rules::{Move, Place};

use super::actions::{CancelPlan, ResumePlan, ResumePlanAnyway};
use super::waiting;
use crate::commands::Panel;
use crate::commands::links::Open;
use crate::language::t;
use crate::screen::{Item, Screen, Style, Tap, small};
use crate::table::Snag;

/// Which step failed, and why, in the message `key`.
pub fn snag_line(panel: &Panel, key: &str, step: Move, snag: Snag) -> String {
    let why = match snag {
        Snag::Illegal(refusal) => panel.words.refusal(refusal),
        Snag::Dearer { cost, planned } => t!(panel.lang, "snag-dearer", cost, planned),
        Snag::LotChanged => t!(panel.lang, "snag-lot"),
        Snag::CargoChanged => t!(panel.lang, "snag-cargo"),
        Snag::WouldEnd => t!(panel.lang, "snag-end"),
    };
    t!(panel.lang, key, step = panel.words.action(&step), why)
}

/// With the prices that its steps set, and the loans that they may take.
pub fn plan_in_full(panel: &Panel) -> Option<String> {
    let orders = panel.me.orders;
    let steps = Vec::from_iter(orders.plan.iter().map(|step| panel.words.action_in_full(&step.action, step.loans)));
    let key = if orders.plan_held { "plan-rest" } else { "orders-plan" };
    (!steps.is_empty()).then(|| t!(panel.lang, key, moves = steps.join(" → ")))
}

/// The question before the rest of a plan, if that would let a free purchase or load lapse.
pub fn free_move_question(panel: &Panel) -> Option<Screen> {
    let next = panel.me.orders.plan().into_iter().find(|it| !matches!(it, Move::TakeLoan | Move::RepayLoan))?;
    if !panel.me.free_move_open() || matches!(next, Move::BuyHarbor { .. } | Move::Load { .. }) {
        return None;
    }
    let mut screen = panel.screen();
    screen.lines(plan_in_full(panel).map(small));
    screen.add_outcome(t!(panel.lang, "ask-rest-free-move"));
    screen.buttons([panel.button("button-play-rest-anyway", ResumePlanAnyway {}).styled(Style::Danger)]);
    Some(screen.with_buttons([panel.button("button-no-back", Open {})]))
}

pub fn rest_of_plan(panel: &Panel) -> Option<Item> {
    let rest = plan_in_full(panel).filter(|_| panel.me.orders.plan_held && !panel.me.planning)?;
    Some(Item::new(small(rest), panel.button("button-play-rest", ResumePlan {}).styled(Style::Confirm)))
}

/// Adds to a turn's screen where its plan stopped, and the rest of it.
pub fn stopped_plan(panel: &Panel, screen: &mut Screen) {
    screen.items.extend(rest_of_plan(panel));
    if let Some((step, snag)) = panel.me.snag {
        screen.add_outcome(snag_line(panel, "plan-stopped", step, snag));
    }
}

/// A plan that has reached the end of its turn, or a step that would now fail.
pub fn finished_plan(panel: &Panel) -> Screen {
    let lang = panel.lang;
    let mut screen = Screen::new(t!(panel.lang, "title-planning", title = panel.words.title(&panel.me.table)));
    screen.lines(plan_in_full(panel));
    screen.add_outcome(match panel.me.snag {
        Some((step, snag)) => snag_line(panel, "plan-would-stop", step, snag),
        None => t!(lang, "plan-complete"),
    });
    if panel.me.snag.is_none() && panel.me.undoable == Some(Move::Sail { to: Place::Island }) {
        waiting::verdict_in_advance(panel, &mut screen);
    }
    // Done leaves the rehearsal, and it is the only button of the row in which the turn's bar has End turn.
    let done = Tap::public(&panel.me.table).button(t!(lang, "button-plan-done"), Open {});
    screen.buttons(panel.undo_button().into_iter().chain([panel.button("button-cancel-plan", CancelPlan {})]));
    screen.with_buttons([done.styled(Style::Confirm)])
}
