//! The coach's verdict on a position, which hints, the question before a blunder, reviews and puzzles all share.

use container_computer::reasons::{Comparison, Reason, compare, purpose};
use container_computer::{Advice, Effort, Ranked, advise_with, loss, lost_chance};
use container_rules::{Move, Seat};

use crate::commands::{Context, Outcome, refuse};
use crate::language::{Words, t};
use crate::screen::{Screen, small};
use crate::service::FairPool;
use crate::table::{Private, Table, TableRefusal};

pub fn check_rate(cx: &Context) -> Outcome<()> {
    let wait = |wait: std::time::Duration| refuse(t!(cx.lang, "hint-too-fast", seconds = wait.as_secs() + 1));
    cx.service.throttle.hints.admit(cx.user()).or_else(wait)
}

/// Runs slow work on a pool's thread. A busy machine makes it wait or refuses it, and never changes the answer.
pub async fn think<T: Send + 'static>(
    cx: &Context,
    pool: &FairPool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Outcome<T> {
    let Some(worker) = pool.take(cx.caller.asker()).await else { return refuse(t!(cx.lang, "hint-busy")) };
    Ok(worker.run(work).await?)
}

/// From the seat's own view alone.
pub async fn advice(cx: &Context, table: &Table, seat: Seat, played: Option<Move>, effort: Effort) -> Outcome<Advice> {
    let table = table.clone();
    let work = move || table.private(seat).map(|me| advise_with(me.view, me.table.history, played, effort));
    Ok(think(cx, &cx.service.workers.hints, work).await?.ok_or(TableRefusal::NotStarted)?)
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
        self.name(&option.action, option.loans)
    }

    /// In a runoff a bid is an extra, and the reasons speak of its total.
    pub fn name(&self, action: &Move, loans: u8) -> String {
        let lang = self.words.lang;
        match (*action, self.me.view.board.bids[self.me.seat]) {
            (Move::Bid { amount: extra }, first @ 1..) => {
                t!(lang, "analysis-with-loans", what = t!(lang, "hint-extra", extra, amount = first + extra), loans)
            }
            _ => self.words.action_in_full(action, loans),
        }
    }

    pub fn purpose(&self, option: &Ranked) -> Option<Reason> {
        purpose(self.me.view, self.me.table.history, option)
    }

    /// "About as good", or how much worse.
    pub fn standing(&self, comparison: &Comparison) -> String {
        let lang = self.words.lang;
        if !comparison.is_worse() {
            t!(lang, "hint-as-good")
        } else if comparison.is_about_chance() {
            t!(lang, "hint-riskier", points = (100.0 * comparison.lost_chance).round() as i32)
        } else {
            t!(lang, "hint-worse", dollars = comparison.loss.round() as i32)
        }
    }

    fn others(&self) -> impl Iterator<Item = Comparison> {
        self.advice.options[1..].iter().map(|other| self.beside(other))
    }

    /// What sets the best move above the next option that anything sets it above, or else what it is for.
    pub fn merits(&self) -> Vec<Reason> {
        let merits = self.others().map(|it| it.merits).find(|merits| !merits.is_empty());
        merits.unwrap_or_else(|| Vec::from_iter(self.purpose(self.best)))
    }

    /// Why the best move is best, and what it costs.
    pub fn add_case(&self, screen: &mut Screen, merits: &[Reason]) {
        let lang = self.words.lang;
        if !merits.is_empty() {
            screen.line(self.words.reasons(merits));
        } else if !self.others().any(|it| it.is_worse()) {
            screen.line(t!(lang, if self.me.view.board.turn_is_spent() { "hint-spent" } else { "hint-close" }));
        }
        let cost = self.others().find_map(|it| it.cost);
        screen.lines(cost.map(|cost| small(t!(lang, "hint-cost", cost = self.words.reason(&cost)))));
    }

    /// What is wrong with a move, and then the better one with what is right with it.
    pub fn add_verdict(&self, screen: &mut Screen, comparison: &Comparison, best: &Ranked) {
        screen.line(format!("🔻 {} {}", self.standing(comparison), self.words.reasons(&comparison.flaws)).trim_end());
        screen.line(t!(self.words.lang, "verdict-better", best = self.what(best)));
        let purpose = Vec::from_iter(self.purpose(best));
        let merits = if comparison.merits.is_empty() { &purpose } else { &comparison.merits };
        screen.lines((!merits.is_empty()).then(|| self.words.reasons(merits)));
    }

    /// Tells how the move that was asked about stands, and why. Says whether it is as good as any.
    pub fn tell_played(&self, screen: &mut Screen) -> bool {
        let lang = self.words.lang;
        let Some(played) = &self.advice.played else { return false };
        let comparison = self.beside(played);
        let trails = loss(self.best, played) > 0.0 || lost_chance(self.best, played) > 0.0;
        if comparison.is_worse() {
            self.add_verdict(screen, &comparison, self.best);
        } else if played == self.best {
            screen.line(t!(lang, "verdict-best"));
            self.add_answer(screen);
        } else if trails {
            screen.line(t!(lang, "verdict-unexplained", best = self.what(self.best)));
        } else {
            screen.line(t!(lang, "verdict-as-good", best = self.what(self.best)));
            screen.lines(self.purpose(played).map(|purpose| self.words.reason(&purpose)));
        }
        !trails
    }

    /// The case for the best move, and against the next where that is clearly worse.
    pub fn add_answer(&self, screen: &mut Screen) {
        self.add_case(screen, &self.merits());
        let next = self.advice.options.get(1).map(|next| (next, self.beside(next)));
        if let Some((next, comparison)) = next.filter(|(_, it)| it.is_worse()) {
            let standing = self.standing(&comparison);
            let flaws = self.words.reasons(&comparison.flaws);
            screen.line(small(t!(self.words.lang, "verdict-next", next = self.what(next), standing, flaws).trim_end()));
        }
    }
}
