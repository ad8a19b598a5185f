//! A game as it stands for one person, whatever it waits for, and a refusal above it.

use container_rules::{Move, Phase};

use super::kit::Handler::Look;
use super::kit::links::Open;
use super::kit::{Access, ButtonRoute, Command, Context, Feature, Outcome, Panel, Problem, Reply};
use super::{board, lobby, result};
use crate::language::t;
use crate::screen::Screen;
use crate::service::Result;
use crate::table::{Status, Table};

pub const FEATURE: Feature = Feature {
    commands: &[Command::new("turn", Access::Anyone, Look(open))
        .when(|cx, table| cx.seat(table).is_ok_and(|seat| table.waited_for().contains(seat)))],
    buttons: &[ButtonRoute::new::<Open>(Access::Anyone, Look(open))],
    ..Feature::NONE
};

fn open(cx: &Context, table: &Table) -> Outcome {
    if cx.is_planning() {
        cx.panel(table, |_| Ok(()))?;
    }
    Ok(Reply::State(String::new()))
}

impl Panel<'_> {
    pub fn home(&self) -> Screen {
        let board = self.view.board;
        let mine = self.view.board.waits_for(self.me.seat);
        match board.phase {
            _ if self.me.planning && (self.me.snag.is_some() || !(mine && board.turn.seat == self.me.seat)) => {
                self.finished_plan()
            }
            _ if !self.me.table.info.in_play() && !self.me.planning => self.waiting(),
            Phase::Bidding { bidders, .. } if bidders.contains(self.me.seat) => self.with_hint(self.bidding()),
            Phase::Turn if mine => self.turn(),
            Phase::Verdict { top, amount } if mine => self.with_hint(self.verdict(top, amount)),
            Phase::Seize(debt) if mine => self.with_hint(self.seizure(debt.unpaid)),
            Phase::Deposit { .. } if mine => self.with_hint(self.deposit(Default::default())),
            _ => self
                .draft(Move::Restock { prices: self.view.player().away })
                .map_or_else(|_| self.waiting(), |it| self.with_hint(it)),
        }
    }
}

impl Context {
    fn state(&self, table: &Table) -> Screen {
        let public = table.public();
        match (table.info().status, table.private_for(self.user())) {
            (Status::Lobby, _) => lobby::screens::lobby(&public, self.lang),
            (Status::Running, Some(me)) => {
                self.panel(table, |panel| Ok(panel.home())).unwrap_or_else(|_| Panel::new(&me, self.lang).home())
            }
            (Status::Running, None) => board::onlooker(&public, self.lang),
            _ if self.person.text_boards => Screen { picture: None, ..result::summary(&public, self.lang) },
            _ => result::summary(&public, self.lang),
        }
    }

    /// What a handler's outcome comes to, given the game as it then stands.
    pub fn screen_for(&self, outcome: Outcome, table: Option<&Table>) -> Result<Screen> {
        let words = table.map_or_else(|| crate::language::Words::new(self.lang, []), |table| self.words(table));
        let outcome = match outcome {
            Ok(Reply::Screen(screen)) => return Ok(screen),
            Err(Problem::RefusedWith(screen)) => return Ok(*screen),
            Ok(Reply::Form(_)) => t!(self.lang, "form-too-late"),
            Ok(Reply::State(outcome)) => outcome,
            Err(problem) => format!("⚠️ {}", problem.reason(&words)?),
        };
        Ok(table.map(|table| self.state(table)).unwrap_or_default().with_outcome(outcome))
    }

    pub fn too_fast(&self) -> Screen {
        Screen::new(t!(self.lang, "too-fast", limit = self.service.limits.commands_per_second))
    }
}
