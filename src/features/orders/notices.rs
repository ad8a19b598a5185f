//! The DMs about a player's orders.

use container_rules::{MAX_LOANS, Move};

use super::actions::SetBorrow;
use crate::features::kit::Panel;
use crate::features::kit::links::{Open, Play};
use crate::lang::Lang;
use crate::language::t;
use crate::screen::{Screen, Style};
use crate::table::{Private, Snag};

pub fn plan_stopped(me: &Private, lang: Lang, step: Move, snag: Snag) -> Screen {
    let panel = Panel::new(me, lang);
    let mut screen = Screen::new(panel.snag_line("plan-stopped", step, snag)).with_line(panel.whereabouts());
    screen.items.extend(panel.rest_of_plan());
    screen.with_buttons([panel.button("button-turn", Open {}).styled(Style::Primary)])
}

/// It asks for nothing, so it is silent. It offers what the end of a turn played in person does.
pub fn plan_played(me: &Private, lang: Lang) -> Screen {
    let panel = Panel::new(me, lang);
    let idle = me.table.info.in_play() && !me.view.board.waits_for(me.seat);
    let headline = format!("{}\n{}", t!(lang, "plan-played"), panel.whereabouts());
    Screen { headline, silent: true, ..if idle { panel.waiting() } else { Screen::default() } }
}

pub fn default_ahead(me: &Private, lang: Lang) -> Screen {
    let panel = Panel::new(me, lang);
    let loans = me.view.loans();
    let mut screen =
        Screen::new(t!(lang, "default-dm", interest = loans, cash = me.view.hand.cash)).with_line(panel.whereabouts());
    screen.line(t!(lang, "default-cost"));
    if loans == MAX_LOANS {
        return screen.with_line(t!(lang, "default-no-loan")).with_buttons([panel.button("button-panel", Open {})]);
    }
    screen.line(t!(lang, "default-advice"));
    let order = panel.button("button-borrow-for-interest", SetBorrow { on: true }).styled(Style::Primary);
    screen.with_buttons([order, panel.button("button-loan", Play::of(Move::TakeLoan))])
}
