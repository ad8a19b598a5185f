//! Listing, changing and cancelling standing orders.

use super::{Panel, amounts};
use crate::present::fluent::t;
use crate::present::screen::{MENU_OPTIONS, Screen, Style};
use crate::present::tap::Action;
use crate::present::text::money;
use crate::rules::{Move, Place, Seat};
use crate::table::{AdvanceBid, END_TURN_AFTER, MINUTE};

impl Panel<'_> {
    pub(super) fn orders(&self) -> Screen {
        let (lang, orders) = (self.lang, self.me.orders);
        let mut screen = self.screen();
        screen.line(format!("\n{}", t!(lang, "orders-title")));
        screen.line(t!(lang, "orders-restock", on = u8::from(orders.restock)));
        screen.line(t!(lang, "orders-end-turn", on = u8::from(orders.end_turn), minutes = END_TURN_AFTER / MINUTE));
        let mut cancel = Vec::new();
        for bid in orders.bids() {
            let (name, goods) = (self.words.name(bid.ship), self.words.pile(bid.cargo));
            screen.line(t!(lang, "orders-bid", name, goods, terms = self.advance_terms(bid)));
            cancel.push((
                t!(lang, "button-cancel-bid", name = self.plain.name(bid.ship)),
                Action::CancelAdvance { ship: bid.ship },
            ));
        }
        let others = [
            (orders.extra.map(|extra| t!(lang, "orders-extra", extra)), "button-cancel-extra", Action::CancelExtra),
            (orders.verdict.map(|order| self.verdict_terms(order)), "button-cancel-verdict", Action::CancelVerdict),
            (self.plan_so_far(), "button-cancel-plan", Action::CancelPlan),
        ];
        for (line, label, action) in others {
            cancel.extend(line.is_some().then(|| (t!(lang, label), action)));
            screen.lines(line);
        }
        let ends_turn = |last: &Move| matches!(last, Move::EndTurn | Move::Sail { to: Place::Island });
        screen.lines(orders.plan().last().filter(|last| !ends_turn(last)).map(|_| t!(lang, "plan-open")));
        screen.buttons(cancel.into_iter().map(|pick| self.pick_button(pick).styled(Style::Danger)));
        screen.buttons(self.laden_ships().into_iter().map(|ship| self.advance_button(ship)));
        let toggle = |label, on: bool, action| self.pick_button((t!(lang, label, on = u8::from(on)), action));
        screen.buttons([
            toggle("button-restock-order", orders.restock, Action::SetRestock { on: !orders.restock }),
            toggle("button-end-turn-order", orders.end_turn, Action::SetEndTurn { on: !orders.end_turn }),
        ]);
        let plan = (self.view.board.turn.seat != self.me.seat).then(|| self.button("button-plan", Action::Plan));
        screen.with_buttons([self.button("button-panel", Action::Open).styled(Style::Primary)].into_iter().chain(plan))
    }

    pub(super) fn advance_terms(&self, bid: AdvanceBid) -> String {
        let lang = self.lang;
        let terms = [
            Some(t!(lang, "advance-amount", amount = bid.amount)),
            bid.extra.map(|extra| t!(lang, "advance-extra", extra)),
            bid.borrow.then(|| t!(lang, "advance-borrow")),
            bid.keep.then(|| t!(lang, "advance-keep")),
        ];
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// One advance bid with all its options. They appear once it has an amount, so that none leaves a $0 bid by accident.
    pub(super) fn advance(&self, ship: Seat) -> Screen {
        if !self.laden_ships().contains(&ship) {
            return self.home().led_by(t!(self.lang, "no-stale"));
        }
        let (lang, bid, mut screen) = (self.lang, self.advance_bid(ship), self.screen());
        let standing = self.me.orders.bid_for(ship) == Some(bid);
        screen.line(format!("\n{}", self.cargo_line(ship)));
        screen.lines(standing.then(|| format!("**{}**", self.advance_terms(bid))));
        screen.line(t!(lang, "advance-explained"));
        let set = |bid| Action::SetAdvance { bid, show: true };
        let most = if bid.borrow { self.credit.cash } else { self.view.hand.cash };
        let picks =
            amounts(0, most, MENU_OPTIONS).into_iter().map(|amount| (money(amount), set(AdvanceBid { amount, ..bid })));
        self.menu(&mut screen, &t!(lang, "menu-amount"), picks);
        let toggle = |label, on: bool, bid| self.pick_button((t!(lang, label, on = u8::from(on)), set(bid)));
        let mut buttons = vec![self.button("button-type-amount", Action::AdvanceForm { bid })];
        if standing {
            let extra = |extra| {
                (
                    t!(lang, "label-extra", extra, total = bid.amount + extra),
                    set(AdvanceBid { extra: Some(extra), ..bid }),
                )
            };
            let ask = (t!(lang, "advance-ask-extra"), set(AdvanceBid { extra: None, ..bid }));
            let extras = amounts(0, most - bid.amount, MENU_OPTIONS - 1).into_iter().map(extra);
            self.menu(&mut screen, &t!(lang, "form-tie"), [ask].into_iter().chain(extras));
            screen.buttons([
                toggle("button-borrow-order", bid.borrow, AdvanceBid { borrow: !bid.borrow, ..bid }),
                toggle("button-keep-order", bid.keep, AdvanceBid { keep: !bid.keep, ..bid }),
            ]);
            let cancel = (t!(lang, "button-cancel-bid", name = self.plain.name(ship)), Action::CancelAdvance { ship });
            buttons.push(self.pick_button(cancel).styled(Style::Danger));
        }
        screen.with_buttons(buttons.into_iter().chain([self.back()]))
    }

    pub(super) fn plan_so_far(&self) -> Option<String> {
        let moves: Vec<String> = self.me.orders.plan().iter().map(|action| self.words.action(action)).collect();
        (!moves.is_empty()).then(|| t!(self.lang, "orders-plan", moves = moves.join(" → ")))
    }

    /// A plan that has reached the end of its turn.
    pub(super) fn finished_plan(&self) -> Screen {
        let mut screen = Screen::new(t!(self.lang, "title-planning", title = self.words.title(&self.me.table)));
        screen.lines(self.plan_so_far());
        screen.line(t!(self.lang, "plan-complete"));
        screen.with_buttons(
            [self.button("button-plan-done", Action::Orders).styled(Style::Confirm)]
                .into_iter()
                .chain(self.undo_button()),
        )
    }
}
