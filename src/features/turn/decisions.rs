//! The verdict, a seizure and a deposit.

use container_rules::{
    AFLOAT_VALUE, DepositOrder, Event, Kind, LOAN, LOAN_PENALTY, Lot, Money, Move, Pile, Prize, Seats,
};

use super::taps::Depositing;
use crate::features::kit::Panel;
use crate::features::kit::links::Open;
use crate::language::t;
use crate::language::text::{gain, money};
use crate::screen::{Screen, Style, small};

impl Panel<'_> {
    /// Both outcomes, in dollars and in score.
    pub fn verdict(&self, top: Seats, amount: Money) -> Screen {
        let lang = self.lang;
        let view = self.view;
        let cargo = self.view.player().cargo;
        let mut screen = self.screen();
        self.show_areas(&mut screen, cargo);
        screen.lines(self.revealed_bids().map(small));
        screen.add_outcome(t!(
            lang,
            "verdict",
            goods = if self.me.text_only { self.words.pile(cargo) } else { self.words.squares(cargo.iter()) },
            names = self.words.names(top),
            count = top.len(),
            amount
        ));
        // Either way the cargo leaves the ship, so the two are compared with each other and not with now.
        let unloaded = view.score().total - AFLOAT_VALUE * Money::from(cargo.len());
        let income = 2 * amount;
        let cash = view.hand.cash;
        screen.add_outcome(t!(
            lang,
            "verdict-accept",
            amount,
            income,
            cash = cash + income,
            score = money(unloaded + income)
        ));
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
                screen.add_outcome(t!(
                    lang,
                    "verdict-buy-out",
                    bank = self.words.bank(),
                    amount,
                    worth = gain(worth),
                    cash = cash + loans * LOAN - amount,
                    score,
                    loans
                ));
                buttons.push(self.play_button(t!(lang, "button-buy-out", amount), Move::BuyOut).styled(Style::Primary));
            }
            None => screen.add_outcome(t!(lang, "verdict-no-buy-out", amount)),
        }
        screen.buttons(buttons);
        screen.with_buttons([self.more_button()])
    }

    fn revealed_bids(&self) -> Option<String> {
        let bids = self.view.board.bids;
        let bidders = self.view.board.rivals(self.me.seat);
        self.words.event(&Event::BidsRevealed { runoff: false, bidders, bids })
    }

    pub fn seizure(&self, unpaid: u8) -> Screen {
        let board = self.view.board;
        let mut screen = self.screen();
        if let Some((from, _)) = board.seizable() {
            screen.line(t!(
                self.lang,
                "seize",
                bank = self.words.bank(),
                name = self.words.name(board.turn.seat),
                from = self.words.storage(from),
                unpaid
            ));
        }
        let picks =
            self.view.offers(Kind::Seize).into_iter().map(|offer| self.play(self.plain.action(&offer), offer, false));
        self.menu(&mut screen, &t!(self.lang, "menu-seize"), picks);
        screen.with_buttons([self.more_button()])
    }

    /// The order starts with `first`, and the rest follow by color unless the player goes on choosing.
    pub fn deposit(&self, first: DepositOrder) -> Screen {
        let lang = self.lang;
        let owed = self.view.player().away.pile();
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
            let had = self.view.board.bank.containers[lot.index()];
            let has = bank.containers[lot.index()];
            screen.line(t!(
                lang,
                "deposit-lot",
                number = lot.number(),
                had = self.words.pile(had),
                gets = self.words.pile(has - had)
            ));
        }
        if rest.distinct().len() > 1 {
            let pick = |color| (self.plain.color(color), Depositing { first: then(Pile::one(color)) }.into());
            let placeholder = t!(lang, "menu-deposit", place = first.colors().len() + 1, number = next_choice.number());
            self.menu(&mut screen, &placeholder, rest.colors().map(pick));
        }
        screen.buttons([self.play_button(t!(lang, "button-confirm"), Move::Deposit { order }).styled(Style::Confirm)]);
        let restart = (!first.colors().is_empty()).then(|| self.button("button-start-over", Open {}));
        screen.with_buttons([self.more_button()].into_iter().chain(restart))
    }
}
