//! A sealed bid: its screen, which is also its DM, and its form.

use super::{Panel, amounts};
use crate::present::code::Code;
use crate::present::fluent::t;
use crate::present::screen::{Field, Form, MENU_OPTIONS, Screen, Style};
use crate::present::tap::{Action, Tap};
use crate::present::text::{gain, link, money, relative};
use crate::rules::{Money, Phase, Pile};
use crate::table::AdvanceBid;

/// The ids of a bid form's fields.
pub const AMOUNT: &str = "amount";
pub const RUNOFF: &str = "runoff";

impl Panel<'_> {
    fn in_runoff(&self) -> bool {
        matches!(self.view.board.phase, Phase::Bidding { runoff: true, .. })
    }

    pub(super) fn bidding(&self) -> Screen {
        let (lang, view, words, board) = (self.lang, self.view, &self.words, self.view.board);
        let (cargo, first, runoff) = (board.active().cargo, board.bids[self.me.seat], self.in_runoff());
        // The confirmation comes first, where a phone's notification shows it.
        let sealed = view.hand.sealed.map(|amount| self.sealed(amount, self.me.orders.extra));
        let mut screen = self.screen().led_by(sealed.unwrap_or_default());
        screen.line(t!(
            lang,
            "bid-cargo",
            name = words.name(board.turn.seat),
            goods = words.pile(cargo),
            thread = link(self.me.table.info.home.channel)
        ));
        let after = view.island(view.player().island + cargo);
        let discarded = after.discarded.map(|color| words.color(color)).unwrap_or_default();
        screen.line(t!(
            lang,
            "bid-worth",
            worth = gain(view.cargo_worth(cargo)),
            discarded,
            set = u8::from(after.full_set)
        ));
        screen.line(format!("-# {}", t!(lang, "hand-island", goods = words.pile(view.player().island))));
        screen.line(format!("-# {}", t!(lang, "hand-card", card = words.card(view.hand.card))));
        let most = view.hand.cash - first;
        screen.line(match view.hand.sealed {
            Some(_) => t!(lang, "bid-replace", waiting = words.names(self.me.table.waited_for)),
            None if runoff => t!(lang, "bid-how-runoff", first, most),
            None => t!(lang, "bid-how", most),
        });
        screen.lines(self.me.deadline.map(|at| t!(lang, "deadline", when = relative(at))));

        let bid = |dollars| match runoff {
            true => Action::Bid { amount: None, extra: Some(dollars), loans: 0 },
            false => Action::Bid { amount: Some(dollars), extra: None, loans: 0 },
        };
        let form =
            self.button(if runoff { "button-runoff" } else { "button-bid" }, Action::BidForm).styled(Style::Primary);
        let pass = self.button(if runoff { "button-no-extra" } else { "button-pass" }, bid(0));
        screen.buttons(
            [form, pass].into_iter().chain(self.loan_button()).chain([self.button("button-board", Action::Board)]),
        );
        let label = |dollars| {
            if runoff { t!(lang, "label-extra", extra = dollars, total = first + dollars) } else { money(dollars) }
        };
        let picks = amounts(1, most, MENU_OPTIONS).into_iter().map(|dollars| (label(dollars), bid(dollars)));
        self.menu(&mut screen, &t!(lang, "menu-bid"), picks);
        screen
    }

    /// Confirms the game and the amount. The view is the one from before the bid.
    pub fn sealed(&self, amount: Money, extra: Option<Money>) -> String {
        let (lang, game) = (self.lang, self.words.typed(&self.me.table.info.name));
        match extra {
            _ if self.in_runoff() => {
                t!(lang, "sealed-runoff", game, extra = amount, total = self.view.board.bids[self.me.seat] + amount)
            }
            Some(extra) => t!(lang, "sealed-with-extra", game, amount, extra),
            None => t!(lang, "sealed", game, amount),
        }
    }

    pub fn bid_form(&self) -> Form {
        let board = self.view.board;
        let (first, cargo) = (board.bids[self.me.seat], board.active().cargo);
        let mut form = self.form(Action::BidForm, cargo);
        if self.in_runoff() {
            let label = t!(self.lang, "form-extra", first, most = self.view.hand.cash - first);
            let extra = Field { id: RUNOFF, label, hint: form.fields[0].hint.clone(), required: true };
            form = Form::new(form.id, &t!(self.lang, "form-runoff-title"), vec![extra]);
        }
        form
    }

    pub fn advance_form(&self, bid: AdvanceBid) -> Form {
        self.form(Action::AdvanceForm { bid }, bid.cargo)
    }

    fn form(&self, action: Action, cargo: Pile) -> Form {
        let lang = self.lang;
        let (cash, worth) = (self.view.hand.cash, gain(self.view.cargo_worth(cargo)));
        let fields = vec![
            Field {
                id: AMOUNT,
                label: t!(lang, "form-amount", cash),
                hint: t!(lang, "form-worth", worth),
                required: true,
            },
            Field { id: RUNOFF, label: t!(lang, "form-tie"), hint: t!(lang, "form-tie-hint"), required: false },
        ];
        Form::new(
            Tap::private(self.me, action).encode(),
            &t!(lang, "form-title", goods = self.plain.squares(cargo.iter())),
            fields,
        )
    }
}
