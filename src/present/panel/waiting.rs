//! The panel while it is someone else's move, which is the time to leave orders.

use super::{Panel, amounts};
use crate::present::fluent::t;
use crate::present::screen::{Button, MENU_OPTIONS, Screen};
use crate::present::tap::Action;
use crate::present::text::{gain, money};
use crate::rules::{Phase, Seat};
use crate::table::{AdvanceBid, VerdictOrder};

impl Panel<'_> {
    pub(super) fn waiting(&self) -> Screen {
        let (board, mut screen) = (self.view.board, self.screen());
        screen.lines(match self.me.table.info.pause {
            Some(_) => Some(t!(self.lang, "no-paused")),
            None => board.waiting().map(|(wait, seats)| self.words.waiting(wait, seats)),
        });
        let mine = board.turn.seat == self.me.seat;
        if mine && matches!(board.phase, Phase::Bidding { .. }) {
            self.verdict_in_advance(&mut screen);
            self.advance_buttons(&mut screen);
        } else if !mine {
            self.advance_bids(&mut screen);
        }
        let last = if mine {
            self.undo_button().or(self.loan_button())
        } else {
            Some(self.button("button-plan", Action::Plan))
        };
        let buttons = [
            self.button("button-refresh", Action::Open),
            self.button("button-board", Action::Board),
            self.button("button-hand", Action::Hand),
            self.button("button-orders", Action::Orders),
        ];
        screen.with_buttons(buttons.into_iter().chain(last))
    }

    /// The rivals whose ships could reach the island before this player's next turn.
    pub(super) fn laden_ships(&self) -> Vec<Seat> {
        self.view.board.seats().iter().filter(|&ship| self.me.table.can_bid_ahead(self.me.seat, ship)).collect()
    }

    /// The standing bid for that ship's present cargo, or a new one of $0.
    pub(super) fn advance_bid(&self, ship: Seat) -> AdvanceBid {
        let cargo = self.view.board.players[ship].cargo;
        let standing = self.me.orders.bid_for(ship).filter(|bid| bid.cargo == cargo);
        standing.unwrap_or(AdvanceBid { ship, cargo, amount: 0, extra: None, borrow: false, keep: false })
    }

    pub(super) fn cargo_line(&self, ship: Seat) -> String {
        let cargo = self.view.board.players[ship].cargo;
        let (name, goods, worth) = (self.words.name(ship), self.words.pile(cargo), gain(self.view.cargo_worth(cargo)));
        t!(self.lang, "cargo-worth", name, goods, worth)
    }

    /// The laden ships, each with its worth and any bid already left for it.
    fn advance_offer(&self, screen: &mut Screen) {
        let ships = self.laden_ships();
        screen.lines((!ships.is_empty()).then(|| format!("\n{}", t!(self.lang, "advance-offer"))));
        for ship in ships {
            screen.line(self.cargo_line(ship));
            screen.lines(self.me.orders.bid_for(ship).map(|bid| format!("-# {}", self.advance_terms(bid))));
        }
    }

    /// The offer in one row, for a turn that an order may end while its player is away.
    pub(super) fn advance_buttons(&self, screen: &mut Screen) {
        self.advance_offer(screen);
        screen.buttons(self.laden_ships().into_iter().map(|ship| self.advance_button(ship)));
    }

    pub(super) fn advance_button(&self, ship: Seat) -> Button {
        self.pick_button((t!(self.lang, "menu-advance", name = self.plain.name(ship)), Action::Advance { ship }))
    }

    fn advance_bids(&self, screen: &mut Screen) {
        let lang = self.lang;
        self.advance_offer(screen);
        for ship in self.laden_ships() {
            let bid = self.advance_bid(ship);
            let pick = |amount| (money(amount), Action::SetAdvance { bid: AdvanceBid { amount, ..bid }, show: false });
            let picks = amounts(0, self.view.hand.cash, MENU_OPTIONS - 1).into_iter().map(pick);
            let more = (t!(lang, "advance-more"), Action::Advance { ship });
            self.menu(screen, &t!(lang, "menu-advance", name = self.plain.name(ship)), picks.chain([more]));
        }
    }

    pub(super) fn verdict_terms(&self, order: VerdictOrder) -> String {
        let rule = match order.buy_out_up_to {
            Some(limit) => t!(self.lang, "verdict-order-limit", limit),
            None => t!(self.lang, "verdict-order-accept"),
        };
        match order.prefer {
            Some(rival) => t!(self.lang, "verdict-order-prefer", rule, name = self.words.name(rival)),
            None => t!(self.lang, "verdict-order", rule),
        }
    }

    /// Menus to give the verdict before the bids are in.
    pub(super) fn verdict_in_advance(&self, screen: &mut Screen) {
        let (lang, standing) = (self.lang, self.me.orders.verdict);
        screen.line(standing.map_or_else(|| t!(lang, "verdict-offer"), |order| self.verdict_terms(order)));
        let order = standing.unwrap_or_default();
        let rule = |buy_out_up_to| Action::SetVerdict { order: VerdictOrder { buy_out_up_to, ..order } };
        let limits = amounts(0, self.view.hand.cash, MENU_OPTIONS - 2).into_iter();
        let limits = limits.map(|limit| (t!(lang, "verdict-order-limit", limit), rule(Some(limit))));
        let ask = standing.map(|_| (t!(lang, "verdict-order-ask"), Action::CancelVerdict));
        let picks = ask.into_iter().chain([(t!(lang, "verdict-order-accept"), rule(None))]).chain(limits);
        self.menu(screen, &t!(lang, "menu-verdict"), picks);
        if standing.is_some() {
            let prefer = |rival| {
                (self.plain.name(rival), Action::SetVerdict { order: VerdictOrder { prefer: Some(rival), ..order } })
            };
            self.menu(screen, &t!(lang, "menu-prefer"), self.view.board.rivals(self.me.seat).iter().map(prefer));
        }
    }
}
