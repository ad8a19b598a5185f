//! The coach's verdict on a position, which hints, the question before a blunder, reviews and puzzles all share.

use container_computer::reasons::{Comparison, Reason, compare, purpose};
use container_computer::{Advice, Effort, Ranked, advise_with};
use container_rules::{Move, Seat};

use crate::commands::{Context, Outcome, refuse};
use crate::language::{Words, t};
use crate::screen::{Screen, small};
use crate::table::{Private, Table, TableRefusal};

pub fn check_rate(cx: &Context) -> Outcome<()> {
    let wait = |wait: std::time::Duration| refuse(t!(cx.lang, "hint-too-fast", seconds = wait.as_secs() + 1));
    cx.service.throttle.hints.admit(cx.user()).or_else(wait)
}

/// Runs slow work on the coach's thread. A busy machine makes it wait or refuses it, and never changes the answer.
pub async fn think<T: Send + 'static>(cx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
    let Some(worker) = cx.service.workers.hints.take(cx.caller.asker()).await else {
        return refuse(t!(cx.lang, "hint-busy"));
    };
    Ok(worker.run(work).await?)
}

/// From the seat's own view alone.
pub async fn advice(cx: &Context, table: &Table, seat: Seat, played: Option<Move>, effort: Effort) -> Outcome<Advice> {
    let table = table.clone();
    let work = move || table.private(seat).map(|me| advise_with(me.view, me.table.history, played, effort));
    Ok(think(cx, work).await?.ok_or(TableRefusal::NotStarted)?)
}

/// An advice, ready to be put into words.
pub struct Judgment<'a> {
    pub me: &'a Private<'a>,
    pub words: &'a Words<'a>,
    pub advice: &'a Advice,
    pub best: &'a Ranked,
}

impl<'a> Judgment<'a> {
    /// `None` if the seat has nothing to decide.
    pub fn new(me: &'a Private<'a>, words: &'a Words<'a>, advice: &'a Advice) -> Option<Judgment<'a>> {
        Some(Judgment { me, words, advice, best: advice.options.first()? })
    }

    pub fn beside(&self, other: &Ranked) -> Comparison {
        compare(self.me.view, self.me.table.history, self.best, other)
    }

    pub fn what(&self, option: &Ranked) -> String {
        self.words.action_in_full(&option.action, option.loans)
    }

    pub fn purpose(&self, option: &Ranked) -> Option<Reason> {
        purpose(self.me.view, self.me.table.history, option)
    }

    /// "About as good", or how much worse.
    pub fn standing(&self, comparison: &Comparison) -> String {
        let lang = self.words.lang;
        match (comparison.loss.round() as i32, (100.0 * comparison.lost_chance).round() as i32) {
            (0, 0) => t!(lang, "hint-as-good"),
            (0, points) => t!(lang, "hint-riskier", points),
            (dollars, _) => t!(lang, "hint-worse", dollars),
        }
    }

    /// The reasons, and under them what speaks for the other move.
    pub fn add_reasons(&self, screen: &mut Screen, comparison: &Comparison) {
        screen.line(self.words.reasons(&comparison.reasons));
        let cost = comparison.cost.map(|cost| t!(self.words.lang, "hint-cost", cost = self.words.reason(&cost)));
        screen.lines(cost.map(small));
    }

    /// Why the best move beats the next that can be told from it, or else what it is for.
    pub fn case_for_best(&self) -> Comparison {
        let others = Vec::from_iter(self.advice.options[1..].iter().map(|other| self.beside(other)));
        let clear = others.iter().find(|it| it.is_worse());
        let next = others.first().filter(|it| !it.reasons.is_empty());
        let purpose = || Comparison { reasons: Vec::from_iter(self.purpose(self.best)), ..Comparison::default() };
        next.or(clear).cloned().unwrap_or_else(purpose)
    }

    /// Tells how the move that was asked about stands, and why. Says whether it is as good as any.
    pub fn tell_played(&self, screen: &mut Screen) -> bool {
        let lang = self.words.lang;
        let Some(played) = &self.advice.played else { return false };
        let comparison = self.beside(played);
        if comparison.is_worse() {
            screen.line(t!(lang, "verdict-worse", standing = self.standing(&comparison), best = self.what(self.best)));
            self.add_reasons(screen, &comparison);
        } else if played.action == self.best.action {
            screen.line(t!(lang, "verdict-best"));
            self.add_reasons(screen, &self.case_for_best());
        } else {
            screen.line(t!(lang, "verdict-as-good", best = self.what(self.best)));
            screen.line(self.words.reasons(self.purpose(played).as_slice()));
        }
        !comparison.is_worse()
    }
}
