//! The DMs about a player's orders.

use container_rules::{MAX_LOANS, Money, Move, Pile};

use super::actions::SetBorrow;
use super::{plans, waiting};
use crate::commands::Panel;
use crate::commands::links::{Open, Play};
use crate::language::t;
use crate::screen::{Screen, Style};
use crate::table::{Notice, Snag};

pub fn notice(panel: &Panel, notice: &Notice) -> Option<Screen> {
    match *notice {
        Notice::PlanStopped { step, snag, .. } => Some(plan_stopped(panel, step, snag)),
        Notice::PlanPlayed { .. } => Some(plan_played(panel)),
        Notice::DefaultAhead { .. } => Some(default_ahead(panel)),
        Notice::AdvanceBidWon { cargo, amount, .. } => Some(bid_won(panel, cargo, amount)),
        _ => None,
    }
}

fn plan_stopped(panel: &Panel, step: Move, snag: Snag) -> Screen {
    let mut screen = Screen::new(plans::snag_line(panel, "plan-stopped", step, snag)).with_line(panel.whereabouts());
    screen.items.extend(plans::rest_of_plan(panel));
    screen.with_buttons([panel.button("button-turn", Open {}).styled(Style::Primary)])
}

/// It asks for nothing, so it is silent. It offers what the end of a turn played in person does.
fn plan_played(panel: &Panel) -> Screen {
    let idle = panel.me.table.info.in_play() && !panel.me.view.board.waits_for(panel.me.seat);
    let headline = format!("{}\n{}", t!(panel.lang, "plan-played"), panel.whereabouts());
    Screen { headline, silent: true, ..if idle { waiting::waiting(panel) } else { Screen::default() } }
}

/// It asks for nothing, so it is silent.
fn bid_won(panel: &Panel, cargo: Pile, amount: Money) -> Screen {
    let won = t!(panel.lang, "advance-won", goods = panel.words.pile(cargo), amount);
    let screen = Screen { headline: format!("{won}\n{}", panel.whereabouts()), silent: true, ..Screen::default() };
    screen.with_buttons([panel.button("button-panel", Open {})])
}

fn default_ahead(panel: &Panel) -> Screen {
    let loans = panel.me.view.loans();
    let mut screen = Screen::new(t!(panel.lang, "default-dm", interest = loans, cash = panel.me.view.hand.cash))
        .with_line(panel.whereabouts());
    screen.line(t!(panel.lang, if panel.view.board.rules.has_bank() { "default-cost-bank" } else { "default-cost" }));
    if loans == MAX_LOANS {
        return screen
            .with_line(t!(panel.lang, "default-no-loan"))
            .with_buttons([panel.button("button-panel", Open {})]);
    }
    screen.line(t!(panel.lang, "default-advice"));
    let order = panel.button("button-borrow-for-interest", SetBorrow { on: true }).styled(Style::Primary);
    screen.with_buttons([order, panel.button("button-loan", Play::of(Move::TakeLoan))])
}
