//! The verdict, a seizure and a deposit.

use super::Panel;
use crate::present::fluent::t;
use crate::present::screen::{Screen, Style};
use crate::present::tap::Action;
use crate::present::text::{gain, money};
use crate::rules::{AFLOAT_VALUE, DepositOrder, Kind, LOAN, LOAN_PENALTY, Lot, Money, Move, Pile, Prize, Seats};

impl Panel<'_> {
    /// Both outcomes, in dollars and in score.
    pub(super) fn verdict(&self, top: Seats, amount: Money) -> Screen {
        let (lang, view, cargo) = (self.lang, self.view, self.view.player().cargo);
        let mut screen = self.screen();
        screen.line(t!(
            lang,
            "verdict",
            goods = self.words.pile(cargo),
            names = self.words.names(top),
            count = top.len(),
            amount
        ));
        // Either way the cargo leaves the ship, so the two are compared with each other and not with now.
        let unloaded = view.score().total - AFLOAT_VALUE * Money::from(cargo.len());
        let (income, cash) = (2 * amount, view.hand.cash);
        screen.line(t!(lang, "verdict-accept", amount, income, cash = cash + income, score = money(unloaded + income)));
        let mut buttons: Vec<_> = (top.iter())
            .map(|winner| {
                let label = t!(lang, "button-accept", name = self.plain.name(winner), income);
                self.play_button(label, Move::Accept { winner }).styled(Style::Confirm)
            })
            .collect();
        match view.loans_needed(amount).map(Money::from) {
            Some(loans) => {
                let worth = view.cargo_worth(cargo);
                let score = money(unloaded - amount + worth + loans * (LOAN - LOAN_PENALTY));
                screen.line(t!(
                    lang,
                    "verdict-buy-out",
                    amount,
                    worth = gain(worth),
                    cash = cash + loans * LOAN - amount,
                    score,
                    loans
                ));
                buttons.push(self.play_button(t!(lang, "button-buy-out", amount), Move::BuyOut).styled(Style::Primary));
            }
            None => screen.line(t!(lang, "verdict-no-buy-out", amount)),
        }
        screen.buttons(buttons);
        screen.with_buttons(
            [self.button("button-hand", Action::Hand), self.button("button-board", Action::Board)]
                .into_iter()
                .chain(self.undo_button()),
        )
    }

    pub(super) fn seizure(&self, unpaid: u8) -> Screen {
        let (board, mut screen) = (self.view.board, self.screen());
        if let Some((from, _)) = board.active().seizable() {
            screen.line(t!(
                self.lang,
                "seize",
                name = self.words.name(board.turn.seat),
                from = self.words.storage(from),
                unpaid
            ));
        }
        let picks =
            self.view.offers(Kind::Seize).into_iter().map(|offer| self.play(self.plain.action(&offer), offer, false));
        self.menu(&mut screen, &t!(self.lang, "menu-seize"), picks);
        screen.with_buttons([self.button("button-board", Action::Board)])
    }

    /// The order starts with `first`, and the rest follow by color unless the player goes on choosing.
    pub(super) fn deposit(&self, first: DepositOrder) -> Screen {
        let (lang, owed) = (self.lang, self.view.player().away.pile());
        if let Err(refusal) = self.view.check_moment(Kind::Deposit) {
            return self.home().led_by(format!("⚠️ {}", self.words.refusal(refusal)));
        }
        let first = if owed.contains(first.pile()) { first } else { DepositOrder::default() };
        let rest = owed - first.pile();
        let then = |more: Pile| first.colors().iter().copied().chain(more.iter()).collect::<DepositOrder>();
        let order = then(rest);

        let mut bank = self.view.board.bank;
        let mut next_choice = Lot::FIRST;
        order.colors().iter().enumerate().fold(Lot::FIRST, |next, (index, &color)| {
            if index == first.colors().len() {
                next_choice = bank.open_lot(Prize::Containers, next);
            }
            bank.take_container(color, next)
        });
        let mut screen = self.screen();
        screen.line(t!(lang, "deposit", goods = self.words.pile(owed)));
        for lot in Lot::ALL {
            let (had, has) = (self.view.board.bank.containers[lot.index()], bank.containers[lot.index()]);
            screen.line(t!(
                lang,
                "deposit-lot",
                number = lot.number(),
                had = self.words.pile(had),
                gets = self.words.pile(has - had)
            ));
        }
        let confirm = self.play_button(t!(lang, "button-confirm"), Move::Deposit { order }).styled(Style::Confirm);
        let restart = (!first.colors().is_empty()).then(|| self.button("button-start-over", Action::Open));
        screen.buttons([confirm].into_iter().chain(restart));
        if rest.distinct().len() > 1 {
            let pick = |color| (self.plain.color(color), Action::Depositing { first: then(Pile::one(color)) });
            let placeholder = t!(lang, "menu-deposit", place = first.colors().len() + 1, number = next_choice.number());
            self.menu(&mut screen, &placeholder, rest.colors().map(pick));
        }
        screen
    }
}
