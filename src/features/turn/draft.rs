//! A move that is put together first and made only once it is confirmed, because it borrows, cannot always be undone, or
//! has no sensible default.

use container_rules::{Kind, LOAN, Money, Move, Place, Prize, Refusal};

use super::bar::Page;
use super::taps::{Draft, Redraft};
use crate::features::kit::links::Play;
use crate::features::kit::{Panel, amounts};
use crate::language::t;
use crate::language::text::money;
use crate::screen::{Button, MOST_CHOICES, Screen, Style, small};

impl Panel<'_> {
    pub fn draft(&self, action: Move) -> Result<Screen, Refusal> {
        let lang = self.lang;
        let words = &self.words;
        if matches!(action, Move::EndTurn | Move::Sail { to: Place::Ocean }) {
            // The bar has its button already.
            return Ok(self.home());
        }
        let problem = match self.on_credit().check(&action) {
            Ok(()) => None,
            // A basket that is still being filled.
            Err(refusal @ (Refusal::NothingChosen | Refusal::BidTooLow { .. })) => Some(refusal),
            Err(refusal) => return Err(refusal),
        };
        let mut screen = self.page(Page::Other);
        let what = words.action(&action);
        let cost = self.view.cost(&action);
        let adds_news = cost > 0 && !matches!(action, Move::BidCash { .. });
        screen.line(format!("**{}**", if adds_news { t!(lang, "label-cost", what, cost) } else { what }));
        screen.lines(
            self.explanation(&action)
                .map(small)
                .into_iter()
                .chain(self.own_prices(action))
                .chain(self.rival_prices(action)),
        );
        let loans = self.view.loans_needed(cost).unwrap_or(0);
        if loans > 0 {
            let cash = self.view.hand.cash;
            let amount = LOAN * Money::from(loans);
            screen.add_outcome(t!(lang, "draft-borrows", cost, cash, amount));
        }
        screen.add_outcome(problem.map(|refusal| words.refusal(refusal)).unwrap_or_default());

        self.edit(&mut screen, action, false, &|action, slot| Redraft { action, slot }.into());
        if let Move::BidCash { lot, amount: now } = action {
            let others = amounts(self.view.board.bank.least_bid(Prize::Containers), self.credit.cash, MOST_CHOICES);
            let draft = |amount| Draft { action: Move::BidCash { lot, amount } };
            let picks = others.into_iter().filter(|&it| it != now).map(|amount| (money(amount), draft(amount).into()));
            self.menu(&mut screen, &t!(lang, "menu-amount"), picks);
            screen.buttons([match now < self.credit.cash {
                true => self.button("button-raise", draft(now + 1)),
                false => self.disabled(t!(lang, "button-raise"), "raise"),
            }]);
        }
        let label = t!(lang, "button-confirm");
        let and_end = if loans > 0 { "button-and-end" } else { "button-confirm-end" };
        screen.buttons(match problem {
            Some(_) => vec![self.disabled(label, "confirm")],
            None => [self.play_button(label, action).styled(Style::Confirm)]
                .into_iter()
                .chain(self.and_end(action, and_end))
                .collect(),
        });
        if screen.bar.is_none() {
            screen.buttons([self.more_button()]);
        }
        Ok(screen)
    }

    fn explanation(&self, action: &Move) -> Option<String> {
        let lang = self.lang;
        let board = self.view.board;
        let player = self.view.player();
        Some(match *action {
            Move::Produce { .. } => t!(lang, "draft-produce", name = self.words.name(board.on_right(self.me.seat))),
            Move::Load { .. } => t!(lang, "draft-load", room = player.ship_room()),
            Move::BidCash { lot, .. } => {
                let goods = board.bank.containers[lot.index()];
                t!(lang, "draft-bid-cash", goods = self.words.pile(goods), worth = self.adds(goods))
            }
            Move::BidContainers { lot, .. } => t!(lang, "draft-bid-containers", cash = board.bank.cash[lot.index()]),
            Move::Restock { .. } => t!(lang, "draft-restock"),
            _ => return None,
        })
    }

    /// The move and the end of the turn in one, where that can lose nothing on the board.
    pub(super) fn and_end(&self, action: Move, label: &str) -> Option<Button> {
        let board = self.view.board;
        let kind = action.kind();
        let outbids = kind == Kind::BidContainers && board.bank.auction(Prize::Cash).is_some();
        let last = board.turn.actions == u8::from(self.view.takes_action(kind)) && !outbids && self.is_my_turn();
        let loans = self.view.loans_needed(self.view.cost(&action)).filter(|_| last)?;
        Some(self.button(label, Play { action, loans, then_end: true, sure: false }).styled(Style::Confirm))
    }
}
