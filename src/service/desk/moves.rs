//! Moves, bids, undo and orders, whether typed or tapped.

use anyhow::Result;

use super::{Changed, Desk, Refused, Reply};
use crate::present::Words;
use crate::present::fluent::t;
use crate::present::panel::Panel;
use crate::present::screen::Screen;
use crate::present::tap::{Action, Owner, Tap};
use crate::present::typed::Mistake;
use crate::rules::{Event, Kind, Money, Move, Phase};
use crate::table::{Denial, EventId, GameId, OrderChange, Private, Request, Table, UserId};

/// The state that a request was made for. A slash command has none: it is for the game as it stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Guard {
    step: Option<u32>,
    owner: Option<Owner>,
}

impl Guard {
    pub fn at(step: Option<u32>) -> Guard {
        Guard { step, owner: None }
    }

    pub fn of(tap: &Tap) -> Guard {
        Guard { step: Some(tap.step), owner: tap.owner }
    }

    /// For what stays meaningful while the game moves on.
    pub fn at_any_step(self) -> Guard {
        Guard { step: None, ..self }
    }

    fn planning(self) -> bool {
        self.owner.is_some_and(|owner| owner.planning)
    }

    /// Shows `look` the user's own view, of their planned turn if that is what the panel was about.
    pub fn view<T>(self, table: &Table, user: UserId, look: impl FnOnce(&Private) -> T) -> Result<T, Denial> {
        let seat = table.info().seat_of(user).ok_or(Denial::NotSeated)?;
        if self.owner.is_some_and(|owner| owner.seat != seat) {
            return Err(Denial::Stale);
        }
        let rehearsal = self.planning().then(|| table.rehearsal(seat).ok_or(Denial::CannotPlan)).transpose()?;
        let me = rehearsal.as_ref().map_or_else(|| table.private(seat), |game| table.rehearsing(seat, game));
        let me = me.ok_or(if table.info().status.is_active() { Denial::NotStarted } else { Denial::Ended })?;
        if self.step.is_some_and(|step| step != me.step()) { Err(Denial::Stale) } else { Ok(look(&me)) }
    }

    /// A loan moves no step, so a tap that borrows must also have been drawn with the loans that are held now.
    fn check_loans(self, me: &Private, borrows: bool) -> Result<(), Denial> {
        let moved = borrows && self.owner.is_some_and(|owner| owner.loans != me.view.loans());
        if moved { Err(Denial::Stale) } else { Ok(()) }
    }
}

impl<P> Desk<'_, P> {
    /// A screen of the caller's panel after a change, in the mode that they were in.
    fn panel(&self, table: &Table, guard: Guard, screen: impl FnOnce(&Panel) -> Screen) -> Screen {
        let drawn = guard.at_any_step().view(table, self.user(), |me| screen(&Panel::new(me, self.lang)));
        drawn.unwrap_or_else(|_| self.present_state(table))
    }

    /// Why a move or bid was refused. `retry` is the same with loans, and `cost` what it needs.
    fn refusal(&self, table: &Table, guard: Guard, refused: &Refused, retry: Option<(Action, Money)>) -> Screen {
        match (refused, retry) {
            (&Refused::Table(Denial::Rules(refusal)), Some((retry, cost))) => {
                self.panel(table, guard, |panel| panel.refused(refusal, retry, cost))
            }
            (Refused::Table(Denial::Stale), _) if guard.planning() => {
                self.panel(table, guard, |panel| panel.home()).led_by(format!("⚠️ {}", t!(self.lang, "no-stale")))
            }
            _ => self.explain(table, refused),
        }
    }

    /// Makes or plans the move that `choose` reads from the mover's view, after `loans` loans.
    pub(super) async fn play(
        &self,
        id: GameId,
        event: EventId,
        guard: Guard,
        loans: u8,
        then_end: bool,
        choose: impl FnOnce(&Private) -> Result<Move, Mistake>,
    ) -> Result<Reply> {
        let mut chosen = None;
        let decide = |table: &mut Table| {
            let request = guard.view(table, self.user(), |me| {
                let action = choose(me)?;
                chosen = Some((action, me.view.cost(&action)));
                guard.check_loans(me, loans > 0 || action == Move::TakeLoan)?;
                let borrowing = std::iter::repeat_n(Move::TakeLoan, loans.into());
                let moves = borrowing.chain([action]).chain(then_end.then_some(Move::EndTurn)).collect();
                Ok::<_, Refused>(match me.planning {
                    true => Request::Order(OrderChange::Plan { after: me.orders.plan().len(), moves }),
                    false => Request::Play(moves),
                })
            });
            Ok(table.handle(&self.caller.member, request??)?)
        };
        let Some(changed) = self.change(id, event, decide).await? else { return Ok(self.say("game-gone")) };
        Ok(Reply::Screen(match (&changed.result, chosen) {
            (Err(refused), _) => {
                let retry =
                    chosen.map(|(action, cost)| (Action::Play { action, loans: 0, then_end, sure: false }, cost));
                self.refusal(&changed.after, guard, refused, retry)
            }
            (Ok(()), chosen) => {
                let action = chosen.map_or(Move::EndTurn, |(action, _)| action);
                let lead = if guard.planning() { String::new() } else { self.outcome(&changed, action) };
                self.panel(&changed.after, guard, |panel| panel.after(action)).led_by(lead)
            }
        }))
    }

    /// What the caller's move did, up to the start of the next turn.
    fn outcome(&self, Changed { before, after, .. }: &Changed<Refused>, action: Move) -> String {
        let (table, start) = (after.public(), before.public().history.len());
        let ended = table.history[start..].iter().position(|event| matches!(event, Event::TurnEnded { .. }));
        let mut lines = Words::at(self.lang, table.info).story(
            &table,
            start..ended.map_or(table.history.len(), |at| start + at),
            false,
        );
        if action == Move::TakeLoan && table.game.is_some_and(|game| matches!(game.board.phase, Phase::Bidding { .. }))
        {
            lines.push(t!(self.lang, "done-secret-loan"));
        }
        lines.extend(ended.map(|_| t!(self.lang, "done-turn")));
        lines.join("\n")
    }

    pub(super) fn bid_form(&self, table: &Table, guard: Guard) -> Reply {
        let form = guard.view(table, self.user(), |me| {
            me.view.check_moment(Kind::Bid)?;
            if table.info().status.is_active() { Ok(Panel::new(me, self.lang).bid_form()) } else { Err(Denial::Ended) }
        });
        match form.flatten() {
            Ok(form) => Reply::Form(form),
            Err(denial) => self.explain(table, &denial.into()).into(),
        }
    }

    pub(super) fn place_bid(&self, table: &mut Table, guard: Guard, bid: Bid) -> Result<(), Refused> {
        let Bid { amount, extra, loans } = bid;
        guard.view(table, self.user(), |me| guard.check_loans(me, loans > 0))??;
        Ok(table.handle(&self.caller.member, Request::Bid { amount, extra, loans })?)
    }

    /// Confirms the game and the amount, or says why not.
    pub(super) fn bid_reply(&self, changed: &Changed<Refused>, Bid { amount, extra, .. }: Bid) -> Screen {
        let before = changed.before.private_for(self.user());
        let in_runoff =
            before.as_ref().is_some_and(|me| matches!(me.view.board.phase, Phase::Bidding { runoff: true, .. }));
        let first = before.as_ref().map(|me| match in_runoff {
            true => me.view.board.bids[me.seat],
            false => amount.or(me.view.hand.sealed).unwrap_or(0),
        });
        let (first, guard) = (first.unwrap_or(0), Guard::default());
        match (&changed.result, before) {
            (Err(refused), _) => {
                let retry = (Action::Bid { amount, extra, loans: 0 }, first.saturating_add(extra.unwrap_or(0)));
                self.refusal(&changed.after, guard, refused, Some(retry))
            }
            // While the round is open, the panel itself shows the bid.
            (Ok(()), Some(me)) if changed.after.info().step != changed.before.info().step => {
                let sealed =
                    Panel::new(&me, self.lang).sealed(if in_runoff { extra.unwrap_or(0) } else { first }, extra);
                let outcome = self.outcome(changed, Move::Bid { amount: first });
                self.present_state(&changed.after).led_by(format!("{sealed}\n{outcome}"))
            }
            (Ok(()), _) => self.present_state(&changed.after),
        }
    }

    pub(super) async fn bid(&self, id: GameId, event: EventId, guard: Guard, bid: Bid) -> Result<Reply> {
        Ok(match self.change(id, event, |table| self.place_bid(table, guard, bid)).await? {
            Some(changed) => self.bid_reply(&changed, bid).into(),
            None => self.say("game-gone"),
        })
    }

    pub(super) async fn undo(&self, id: GameId, event: EventId, guard: Guard) -> Result<Reply> {
        let decide = |table: &mut Table| {
            let request = guard.view(table, self.user(), |me| match me.planning {
                true => Request::Order(OrderChange::CutPlan { keep: me.orders.plan().len().saturating_sub(1) }),
                false => Request::Undo,
            });
            Ok(table.handle(&self.caller.member, request?)?)
        };
        self.request(id, event, decide, |Changed { before, after, .. }| {
            let undone = guard.view(before, self.user(), |me| me.undoable).ok().flatten();
            let what = undone
                .map(|action| t!(self.lang, "done-undo", what = Words::at(self.lang, after.info()).action(&action)));
            self.panel(after, guard, |panel| panel.home()).led_by(what.unwrap_or_default())
        })
        .await
    }

    /// Changes an order, and goes on to the screen of `next`. An order carries what it relies on, so no step matters.
    pub(super) async fn order(&self, id: GameId, guard: Guard, change: OrderChange, next: Action) -> Result<Reply> {
        let guard = guard.at_any_step();
        let decide = |table: &mut Table| {
            guard.view(table, self.user(), |_| ())?;
            Ok(table.handle(&self.caller.member, Request::Order(change))?)
        };
        self.request(id, self.caller.event, decide, |changed| {
            self.panel(&changed.after, guard, |panel| panel.navigate(next).unwrap_or_else(|| panel.home()))
        })
        .await
    }
}

/// A sealed bid, the extra for a runoff, or both, after that many loans.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bid {
    pub amount: Option<Money>,
    pub extra: Option<Money>,
    pub loans: u8,
}
