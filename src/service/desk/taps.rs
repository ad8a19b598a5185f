//! Buttons, menus and forms. A `custom_id` is input like any other: it may be stale, doubled or forged.

use anyhow::Result;

use super::moves::{Bid, Guard};
use super::{Admission, Caller, Desk, Platform, Reply, Service};
use crate::present::fluent::t;
use crate::present::panel::{AMOUNT, Panel, RUNOFF};
use crate::present::posts::{self, Audience};
use crate::present::screen::{File, Screen};
use crate::present::tap::{Action, Owner, Tap};
use crate::present::typed::{Answer, Mistake, read_answer};
use crate::present::{guide, views};
use crate::rules::{Money, Move, Phase, Place, Seats};
use crate::table::{AdvanceBid, Denial, OrderChange, Request, Table};

/// A submitted form's fields, by id.
type Fields<'a> = &'a [(String, String)];

impl Service {
    /// `tap` is `None` for an id that this release cannot read. `fields` are there for a submitted form.
    pub async fn tap(
        &self,
        platform: &impl Platform,
        caller: &Caller,
        tap: Option<Tap>,
        fields: Option<Fields<'_>>,
    ) -> Result<Reply> {
        if self.admit(caller) != Admission::Granted {
            return Ok(self.too_fast(caller.locale.unwrap_or_default()).into());
        }
        let desk = self.desk(platform, caller).await?;
        let Some(tap) = tap else { return Ok(desk.say("unknown-button")) };
        let table = match (tap.action, tap.game) {
            (Action::Rules { topic }, game) => {
                return Ok(guide::rules(desk.lang, topic.unwrap_or_default(), game).into());
            }
            (Action::Erase { sure }, _) => return desk.erase(sure).await,
            (_, Some(id)) => self.table(id).await?,
            (_, None) => return Ok(desk.say("unknown-button")),
        };
        match (table, fields) {
            (Some(table), _) if !desk.may_see(&table, tap.action) => Ok(desk.say("game-gone")),
            (Some(table), None) => desk.press(&table, tap).await,
            (Some(table), Some(fields)) => desk.submit(&table, tap, fields).await,
            (None, _) => Ok(desk.say("game-gone")),
        }
    }
}

/// A field's dollars, if it was filled in.
fn dollars(fields: Fields, id: &str) -> Result<Option<Money>, Mistake> {
    let typed = fields.iter().find(|(field, text)| field == id && !text.trim().is_empty());
    typed.map(|(_, text)| read_answer(text).map(Answer::dollars).ok_or(Mistake::NoAmount)).transpose()
}

impl<P: Platform> Desk<'_, P> {
    /// Ids are easy to guess, so a game is there only for its players and for its own server.
    fn may_see(&self, table: &Table, action: Action) -> bool {
        let in_its_server = self.caller.venue.is_some_and(|venue| venue.guild == table.info().home.guild);
        in_its_server || (table.info().seat_of(self.user()).is_some() && action != Action::Join)
    }

    async fn press(&self, table: &Table, tap: Tap) -> Result<Reply> {
        let (id, event, guard, step) = (table.id(), self.caller.event, Guard::of(&tap), Some(tap.step));
        let order = |change, next| self.order(id, guard, change, next);
        match tap.action {
            Action::Join => self.join(id, event).await,
            Action::Leave => self.arrange(id, event, None, Request::Leave).await,
            Action::Start => {
                self.arrange(id, event, None, Request::Start { first: None, entropy: rand::random() }).await
            }
            Action::AddComputer { level } => self.arrange(id, event, step, Request::AddComputer(level)).await,
            Action::RemoveComputer => self.arrange(id, event, step, Request::RemoveComputer).await,
            Action::MoveOn => self.move_on(table, tap.step).await,
            Action::Ballot { vote, yes } => self.arrange(id, event, None, Request::Ballot { vote, yes }).await,
            Action::Rematch => self.rematch(table).await,
            Action::Pick { command } => match self.service.store.pending_command(command, self.user()).await? {
                Some(stored) => Box::pin(self.run(table, serde_json::from_str(&stored)?, command, step)).await,
                None => Ok(self.explain(table, &Denial::Stale.into()).into()),
            },
            Action::BidForm => Ok(self.bid_form(table, guard)),
            // Only a player's own panel makes moves and leaves orders.
            _ if tap.owner.is_none() => Ok(self.view(table, tap.action).into()),
            Action::Play { action, loans, then_end, .. } => match self.navigate(table, guard, tap.action) {
                Ok(Some(question)) => Ok(question.into()),
                _ => self.play(id, event, guard, loans, then_end, |_| Ok(action)).await,
            },
            Action::Undo => self.undo(id, event, guard).await,
            Action::Bid { amount, extra, loans } => self.bid(id, event, guard, Bid { amount, extra, loans }).await,
            Action::SetAdvance { bid, show } => {
                order(OrderChange::Bid(bid), if show { Action::Advance { ship: bid.ship } } else { Action::Open }).await
            }
            Action::CancelAdvance { ship } => order(OrderChange::CancelBid { ship }, Action::Orders).await,
            Action::CancelExtra => order(OrderChange::CancelExtra, Action::Orders).await,
            Action::SetVerdict { order: verdict } => {
                self.verdict_order(table, guard, OrderChange::Verdict(Some(verdict))).await
            }
            Action::CancelVerdict => self.verdict_order(table, guard, OrderChange::Verdict(None)).await,
            Action::SetRestock { on } => order(OrderChange::Restock(on), Action::Orders).await,
            Action::SetEndTurn { on } => order(OrderChange::EndTurn(on), Action::Orders).await,
            Action::CancelPlan => order(OrderChange::CutPlan { keep: 0 }, Action::Orders).await,
            Action::AdvanceForm { bid } => {
                let form =
                    guard.at_any_step().view(table, self.user(), |me| Panel::new(me, self.lang).advance_form(bid));
                Ok(form.map_or_else(|denial| self.explain(table, &denial.into()).into(), Reply::Form))
            }
            Action::Plan => {
                let planning =
                    Guard::of(&Tap { owner: tap.owner.map(|owner| Owner { planning: true, ..owner }), ..tap });
                Ok(self.show(table, planning.at_any_step(), Action::Open).into())
            }
            Action::Open | Action::Advance { .. } => Ok(self.show(table, guard.at_any_step(), tap.action).into()),
            Action::Choose { .. } | Action::Draft { .. } | Action::Depositing { .. } => {
                Ok(self.show(table, guard, tap.action).into())
            }
            _ => Ok(self.view(table, tap.action).into()),
        }
    }

    /// A button from an earlier wait times nobody out in this one: it gets the present question instead.
    async fn move_on(&self, table: &Table, step: u32) -> Result<Reply> {
        let (late, present) = (table.overdue(), table.info().step);
        if late.is_empty() || step == present {
            return self.arrange(table.id(), self.caller.event, Some(present), Request::MoveOn).await;
        }
        let audience =
            Audience { pinged: Seats::NONE, deadlines: table.deadlines(), picture: false, text_board: false };
        let question = posts::reminder(&table.public(), late, true, &audience);
        Ok(question.led_by(format!("⚠️ {}", t!(self.lang, "no-stale"))).into())
    }

    /// Before sailing, it leads back to the question of whether to; afterwards, to the wait for bids.
    async fn verdict_order(&self, table: &Table, guard: Guard, change: OrderChange) -> Result<Reply> {
        match guard.view(table, self.user(), |me| me.view.board.phase) {
            Ok(Phase::Turn) => {
                let sail =
                    Action::Play { action: Move::Sail { to: Place::Island }, loans: 0, then_end: false, sure: false };
                self.order(table.id(), guard, change, sail).await
            }
            Ok(_) => self.order(table.id(), guard, change, Action::Open).await,
            Err(denial) => Ok(self.explain(table, &denial.into()).into()),
        }
    }

    async fn submit(&self, table: &Table, tap: Tap, fields: Fields<'_>) -> Result<Reply> {
        let (id, guard) = (table.id(), Guard::of(&tap));
        match (tap.action, dollars(fields, AMOUNT), dollars(fields, RUNOFF)) {
            (_, Err(mistake), _) | (_, _, Err(mistake)) => Ok(self.explain(table, &mistake.into()).into()),
            (Action::BidForm, Ok(amount), Ok(extra)) if amount.or(extra).is_some() => {
                self.bid(id, self.caller.event, guard, Bid { amount, extra, loans: 0 }).await
            }
            (Action::AdvanceForm { bid }, Ok(Some(amount)), Ok(extra)) => {
                self.order(
                    id,
                    guard,
                    OrderChange::Bid(AdvanceBid { amount, extra, ..bid }),
                    Action::Advance { ship: bid.ship },
                )
                .await
            }
            _ => Ok(self.explain(table, &Mistake::NoAmount.into()).into()),
        }
    }

    fn navigate(&self, table: &Table, guard: Guard, action: Action) -> Result<Option<Screen>, Denial> {
        guard.view(table, self.user(), |me| Panel::new(me, self.lang).navigate(action))
    }

    /// A screen of the caller's panel.
    fn show(&self, table: &Table, guard: Guard, action: Action) -> Screen {
        match self.navigate(table, guard, action) {
            Ok(Some(screen)) if table.info().status.is_active() => screen,
            Ok(_) => self.present_state(table),
            Err(denial) => self.explain(table, &denial.into()),
        }
    }

    /// What can be looked at whenever it is asked for. Anything else gets the present state.
    pub(super) fn view(&self, table: &Table, action: Action) -> Screen {
        let (lang, public, text_only) = (self.lang, table.public(), self.person.text_boards);
        let (seated, over) = (public.info.seat_of(self.user()).is_some(), !public.info.status.is_active());
        let Some(position) = public.game.filter(|_| action != Action::Open) else { return self.present_state(table) };
        match action {
            Action::Board => views::board(&public, &position, lang, text_only, seated),
            Action::Log { page } => views::log(&public, lang, page, seated),
            Action::Hand => match table.private_for(self.user()) {
                Some(me) => views::hand(&me, lang, text_only),
                None => self.explain(table, &Denial::NotSeated.into()),
            },
            Action::Orders => self.show(table, Guard::default(), action),
            Action::Replay { turn } if over => {
                views::replay(&public, lang, turn, text_only, |events| table.position_after(events))
            }
            Action::Export if over => {
                let content = table.record().and_then(Result::ok).map(|record| record.to_json());
                let file = content.map(|content| File { name: "container-game.json".to_owned(), content });
                Screen { file, ..Screen::new(t!(lang, "export")) }
            }
            Action::Replay { .. } | Action::Export => {
                views::log(&public, lang, None, seated).led_by(t!(lang, "not-over-yet"))
            }
            _ => self.present_state(table),
        }
    }
}
