//! What a panel's first screen has no room for: loans, the score so far, and the ways to everything else.

use container_rules::{Kind, Move};

use super::bar::Page;
use crate::features::kit::Panel;
use crate::features::kit::links::{Activity, Choose, ShowBoard, ShowHand, ShowLedger, ShowLog, ShowOrders, ShowRules};
use crate::language::t;
use crate::language::text::money;
use crate::screen::{Screen, small};

impl Panel<'_> {
    pub fn more(&self) -> Screen {
        let lang = self.lang;
        let score = self.view.score();
        let mut screen = self.page(Page::Other);
        screen.line(t!(lang, "hand-score", total = money(score.total), parts = self.words.score(&score)));
        screen.line(small(self.words.nearness_of_end(self.view.board)));
        screen.line(t!(lang, "loan-terms"));
        let repay = (self.is_my_turn() && self.view.check(&Move::RepayLoan).is_ok())
            .then(|| self.play_button(t!(lang, "button-repay"), Move::RepayLoan));
        // Here only once Undo has taken its place in the bar.
        let sale = (self.me.undoable.is_some() && self.view.availability(Kind::SellDomestic).is_ok())
            .then(|| self.button("action-sell", Choose { activity: Activity::Sell }));
        screen.buttons(self.loan_button().into_iter().chain(repay).chain(sale));
        let in_bar = screen.bar.is_some() && !self.view.board.rules.has_bank();
        let board = (!in_bar).then(|| self.button("button-board", ShowBoard {}));
        screen.buttons(board.into_iter().chain([
            self.button("button-ledger", ShowLedger { page: None }),
            self.button("button-log", ShowLog { page: None }),
        ]));
        screen.buttons([
            self.button("button-hand", ShowHand {}),
            self.button("button-orders", ShowOrders {}),
            self.button("button-rules", ShowRules { topic: None }),
        ]);
        let back = screen.bar.is_none().then(|| self.back());
        screen.with_buttons(back)
    }
}
