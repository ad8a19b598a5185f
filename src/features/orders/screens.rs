//! Listing, changing and cancelling standing orders.

use container_rules::{Kind, Move, Place, Seat};

use super::actions::*;
use crate::features::kit::links::Open;
use crate::features::kit::{Panel, amounts};
use crate::language::t;
use crate::language::text::money;
use crate::screen::{Action, MOST_CHOICES, Screen, Style, small};
use crate::table::{AdvanceBid, END_TURN_AFTER, MINUTE, TableRefusal};

impl Panel<'_> {
    pub fn orders(&self) -> Screen {
        let lang = self.lang;
        let orders = self.me.orders;
        let mut screen = self.screen();
        screen.line(t!(lang, "orders-title"));
        let rules = self.view.board.rules;
        let minutes = END_TURN_AFTER / MINUTE;
        let switches = [
            (
                rules.allows(Kind::Restock),
                "orders-restock",
                orders.restock,
                Action::from(SetRestock { on: !orders.restock }),
            ),
            (
                self.me.table.info.ends_turns(),
                "orders-end-turn",
                orders.end_turn,
                SetEndTurn { on: !orders.end_turn }.into(),
            ),
            (
                !rules.forces_loans(),
                "orders-interest",
                orders.borrow_for_interest,
                SetBorrow { on: !orders.borrow_for_interest }.into(),
            ),
        ];
        let mut toggles = Vec::new();
        for (_, key, on, action) in switches.into_iter().filter(|&(applies, ..)| applies) {
            screen.line(small(t!(lang, key, on = u8::from(on), minutes)));
            let label = format!("{}-order", key.replace("orders", "button"));
            toggles.push(self.pick_button((t!(lang, &label, on = u8::from(on)), action)));
        }
        let mut cancel = Vec::new();
        for bid in orders.bids() {
            let name = self.words.name(bid.ship);
            let goods = self.words.pile(bid.cargo);
            screen.line(small(t!(lang, "orders-bid", name, goods, terms = self.advance_terms(bid))));
            cancel.push((
                t!(lang, "button-cancel-bid", name = self.plain.name(bid.ship)),
                Action::from(CancelAdvance { ship: bid.ship }),
            ));
        }
        let others = [
            (
                orders.extra.map(|extra| t!(lang, "orders-extra", extra)),
                "button-cancel-extra",
                Action::from(CancelExtra {}),
            ),
            (
                orders.verdict.map(|order| self.verdict_terms(order)),
                "button-cancel-verdict",
                Action::from(CancelVerdict {}),
            ),
            (self.plan_so_far(), "button-cancel-plan", Action::from(CancelPlan {})),
        ];
        for (line, label, action) in others {
            cancel.extend(line.is_some().then(|| (t!(lang, label), action)));
            screen.lines(line.map(small));
        }
        let ends_turn = |last: &Move| matches!(last, Move::EndTurn | Move::Sail { to: Place::Island });
        screen.lines(orders.plan().last().filter(|last| !ends_turn(last)).map(|_| t!(lang, "plan-open")));
        screen.buttons(cancel.into_iter().map(|pick| self.pick_button(pick).styled(Style::Danger)));
        self.advance_menu(&mut screen);
        screen.buttons(toggles);
        screen.with_buttons(
            [self.button("button-back", Open {}).styled(Style::Primary)].into_iter().chain(self.plan_button()),
        )
    }

    pub fn advance_terms(&self, bid: AdvanceBid) -> String {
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
    pub fn advance(&self, ship: Seat) -> Result<Screen, TableRefusal> {
        if !self.laden_ships().contains(&ship) {
            return Err(TableRefusal::Stale);
        }
        let lang = self.lang;
        let bid = self.advance_bid(ship);
        let mut screen = self.screen();
        let standing = self.me.orders.bid_for(ship) == Some(bid);
        screen.line(t!(lang, "advance-cargo", name = self.words.name(ship), goods = self.words.pile(bid.cargo)));
        if standing {
            screen.add_outcome(format!("**{}**", self.advance_terms(bid)));
            screen.lines(self.appraisal(bid.cargo).into_iter().take(1));
        } else {
            self.show_areas(&mut screen, bid.cargo);
            screen.lines(self.appraisal(bid.cargo).into_iter().chain(self.recent_prices()));
        }
        screen.line(t!(lang, "advance-explained"));
        let set = |bid| Action::from(SetAdvance { bid, show: true });
        let most = if bid.borrow { self.credit.cash } else { self.view.hand.cash };
        let picks =
            amounts(0, most, MOST_CHOICES).into_iter().map(|amount| (money(amount), set(AdvanceBid { amount, ..bid })));
        self.menu(&mut screen, &t!(lang, "menu-amount"), picks);
        let toggle = |label, on: bool, bid| self.pick_button((t!(lang, label, on = u8::from(on)), set(bid)));
        let mut buttons = vec![self.back(), self.button("button-type-amount", AdvanceForm { bid })];
        if standing {
            let extra = |extra: i32| {
                (
                    t!(lang, "label-extra", extra, total = bid.amount + extra),
                    set(AdvanceBid { extra: Some(extra), ..bid }),
                )
            };
            let ask = (t!(lang, "advance-ask-extra"), set(AdvanceBid { extra: None, ..bid }));
            let extras = amounts(0, most - bid.amount, MOST_CHOICES - 1).into_iter().map(extra);
            self.menu(&mut screen, &t!(lang, "form-tie"), [ask].into_iter().chain(extras));
            screen.buttons([
                toggle("button-borrow-order", bid.borrow, AdvanceBid { borrow: !bid.borrow, ..bid }),
                toggle("button-keep-order", bid.keep, AdvanceBid { keep: !bid.keep, ..bid }),
            ]);
            buttons.push(self.button("button-cancel", CancelAdvance { ship }).styled(Style::Danger));
        }
        Ok(screen.with_buttons(buttons))
    }
}
