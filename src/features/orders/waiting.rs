//! The panel while it is someone else's move, which is the time to leave orders.

use container_rules::{Event, Phase, Seat};

use super::actions::{CancelVerdict, Plan, SetAdvance, SetVerdict};
use crate::features::kit::links::{Open, ShowAdvance};
use crate::features::kit::{Panel, amounts};
use crate::language::t;
use crate::language::text::{gain, money};
use crate::screen::{Action, Button, Item, MOST_CHOICES, Screen, Style, small};
use crate::table::{AdvanceBid, Mark, VerdictOrder};

/// For more laden ships than this, a menu of amounts for each would not fit a phone.
const MOST_MENUS: usize = 2;

impl Panel<'_> {
    pub fn waiting(&self) -> Screen {
        let lang = self.lang;
        let board = self.view.board;
        let mut screen = self.screen();
        screen.lines(self.ended_by_itself().then(|| small(t!(lang, "done-turn-by-itself"))));
        let spacious = self.laden_ships().len() <= MOST_MENUS;
        screen.lines(self.end_in_sight().filter(|_| spacious).into_iter().chain(self.plan_so_far()).map(small));
        let mine = board.turn.seat == self.me.seat;
        if mine && matches!(board.phase, Phase::Bidding { .. }) {
            self.verdict_in_advance(&mut screen);
            self.advance_menu(&mut screen);
        } else if !mine {
            self.advance_bids(&mut screen);
        }
        screen.add_outcome(match self.me.table.info.pause {
            Some(_) => t!(lang, "no-paused"),
            None => board.waiting().map(|(wait, seats)| self.words.waiting(wait, seats)).unwrap_or_default(),
        });
        screen.buttons(self.undo_button());
        screen.with_buttons(
            self.plan_button().into_iter().chain([self.button("button-refresh", Open {}), self.more_button()]),
        )
    }

    pub fn plan_button(&self) -> Option<Button> {
        let board = self.view.board;
        let label = if self.me.orders.plan.is_empty() { "button-plan" } else { "button-plan-change" };
        (board.turn.seat != self.me.seat && !board.end_triggered() && !board.closing)
            .then(|| self.button(label, Plan {}).styled(Style::Primary))
    }

    /// Whether the player's latest turn was ended by their standing order.
    fn ended_by_itself(&self) -> bool {
        let table = &self.me.table;
        let seat = self.me.seat;
        let ended = table.history.iter().rposition(|&event| event == Event::TurnEnded { seat });
        self.view.board.turn.seat != seat
            && ended.is_some_and(|at| table.marks.contains(&(at, Mark::EndedByTimer(seat))))
    }

    /// The rivals whose ships could reach the island before this player's next turn.
    pub fn laden_ships(&self) -> Vec<Seat> {
        self.view.board.seats().iter().filter(|&ship| self.me.table.can_bid_ahead(self.me.seat, ship)).collect()
    }

    /// The standing bid for that ship's present cargo, or a new one of $0.
    pub fn advance_bid(&self, ship: Seat) -> AdvanceBid {
        let cargo = self.view.board.players[ship].cargo;
        let standing = self.me.orders.bid_for(ship).filter(|bid| bid.cargo == cargo);
        standing.unwrap_or(AdvanceBid { ship, cargo, amount: 0, extra: None, borrow: false, keep: false })
    }

    /// A laden ship with its worth, and any bid that stands for it.
    fn cargo_lines(&self, ship: Seat) -> String {
        let bid = self.advance_bid(ship);
        let name = self.words.name(ship);
        let goods = self.words.pile(bid.cargo);
        let worth = gain(self.view.cargo_worth(bid.cargo));
        let terms = (self.me.orders.bid_for(ship) == Some(bid)).then(|| self.advance_terms(bid));
        Vec::from_iter([t!(self.lang, "cargo-worth", name, goods, worth)].into_iter().chain(terms).map(small))
            .join("\n")
    }

    /// The offer of advance bids in one control, for a screen that is about something else.
    pub fn advance_menu(&self, screen: &mut Screen) {
        let pick = |ship| {
            let goods = self.plain.pile(self.view.board.players[ship].cargo);
            (format!("{}: {goods}", self.plain.name(ship)), Action::from(ShowAdvance { ship }))
        };
        self.menu(screen, &t!(self.lang, "menu-advance-ship"), self.laden_ships().into_iter().map(pick));
    }

    fn advance_bids(&self, screen: &mut Screen) {
        let lang = self.lang;
        let ships = self.laden_ships();
        screen.lines((!ships.is_empty()).then(|| t!(lang, "advance-offer")));
        for &ship in &ships {
            let bid = self.advance_bid(ship);
            let label = t!(lang, "menu-advance", name = self.plain.name(ship));
            if ships.len() > MOST_MENUS {
                let button = self.button("button-advance", ShowAdvance { ship });
                screen.items.push(Item { text: self.cargo_lines(ship), button, alone: label });
                continue;
            }
            screen.line(self.cargo_lines(ship));
            let pick =
                |amount| (money(amount), Action::from(SetAdvance { bid: AdvanceBid { amount, ..bid }, show: false }));
            let picks = amounts(0, self.view.hand.cash, MOST_CHOICES - 1).into_iter().map(pick);
            self.menu(screen, &label, picks.chain([(t!(lang, "advance-more"), Action::from(ShowAdvance { ship }))]));
        }
    }

    pub fn verdict_terms(&self, order: VerdictOrder) -> String {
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
    pub fn verdict_in_advance(&self, screen: &mut Screen) {
        let lang = self.lang;
        let orders = self.me.orders;
        let standing = if self.me.planning { orders.plan_verdict } else { orders.verdict };
        screen
            .add_outcome(small(standing.map_or_else(|| t!(lang, "verdict-offer"), |order| self.verdict_terms(order))));
        let order = standing.unwrap_or_default();
        let rule = |buy_out_up_to| Action::from(SetVerdict { order: VerdictOrder { buy_out_up_to, ..order } });
        let limits = amounts(0, self.view.hand.cash, MOST_CHOICES - 2).into_iter();
        let limits = limits.map(|limit| (t!(lang, "verdict-order-limit", limit), rule(Some(limit))));
        let ask = standing.map(|_| (t!(lang, "verdict-order-ask"), Action::from(CancelVerdict {})));
        let picks = ask.into_iter().chain([(t!(lang, "verdict-order-accept"), rule(None))]).chain(limits);
        self.menu(screen, &t!(lang, "menu-verdict"), picks);
        if standing.is_some() {
            let prefer = |rival| {
                (
                    self.plain.name(rival),
                    Action::from(SetVerdict { order: VerdictOrder { prefer: Some(rival), ..order } }),
                )
            };
            self.menu(screen, &t!(lang, "menu-prefer"), self.view.board.rivals(self.me.seat).iter().map(prefer));
        }
    }
}
