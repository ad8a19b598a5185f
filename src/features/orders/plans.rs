//! A plan that is complete, and one that has stopped. A plan is made on the screens of a turn.

use container_rules::{Move, Place};

use super::actions::{CancelPlan, ResumePlan};
use crate::features::kit::Panel;
use crate::features::kit::links::Open;
use crate::language::t;
use crate::screen::{Item, Screen, Style, Tap, small};
use crate::table::Snag;

impl Panel<'_> {
    fn planned_moves(&self) -> Option<String> {
        let moves = Vec::from_iter(self.me.orders.plan().iter().map(|action| self.words.action(action)));
        (!moves.is_empty()).then(|| moves.join(" → "))
    }

    pub fn plan_so_far(&self) -> Option<String> {
        let key = if self.me.orders.plan_held { "plan-rest" } else { "orders-plan" };
        self.planned_moves().map(|moves| t!(self.lang, key, moves))
    }

    /// Which step failed, and why, in the message `key`.
    pub fn snag_line(&self, key: &str, step: Move, snag: Snag) -> String {
        let why = match snag {
            Snag::Illegal(refusal) => self.words.refusal(refusal),
            Snag::Dearer { cost, planned } => t!(self.lang, "snag-dearer", cost, planned),
            Snag::LotChanged => t!(self.lang, "snag-lot"),
            Snag::CargoChanged => t!(self.lang, "snag-cargo"),
            Snag::WouldEnd => t!(self.lang, "snag-end"),
        };
        t!(self.lang, key, step = self.words.action(&step), why)
    }

    pub fn rest_of_plan(&self) -> Option<Item> {
        let rest = self.plan_so_far().filter(|_| self.me.orders.plan_held && !self.me.planning)?;
        Some(Item::new(small(rest), self.button("button-play-rest", ResumePlan {}).styled(Style::Confirm)))
    }

    /// Adds to a turn's screen where its plan stopped, and the rest of it.
    pub fn stopped_plan(&self, screen: &mut Screen) {
        screen.items.extend(self.rest_of_plan());
        if let Some((step, snag)) = self.me.snag {
            screen.add_outcome(self.snag_line("plan-stopped", step, snag));
        }
    }

    /// A plan that has reached the end of its turn, or a step that would now fail.
    pub fn finished_plan(&self) -> Screen {
        let lang = self.lang;
        let mut screen = Screen::new(t!(self.lang, "title-planning", title = self.words.title(&self.me.table)));
        screen.lines(self.plan_so_far());
        screen.add_outcome(match self.me.snag {
            Some((step, snag)) => self.snag_line("plan-would-stop", step, snag),
            None => t!(lang, "plan-complete"),
        });
        if self.me.snag.is_none() && self.me.undoable == Some(Move::Sail { to: Place::Island }) {
            self.verdict_in_advance(&mut screen);
        }
        // Done leaves the rehearsal, and it is the only button of the row in which the turn's bar has End turn.
        let done = Tap::public(&self.me.table).button(t!(lang, "button-plan-done"), Open {});
        screen.buttons(self.undo_button().into_iter().chain([self.button("button-cancel-plan", CancelPlan {})]));
        screen.with_buttons([done.styled(Style::Confirm)])
    }
}
