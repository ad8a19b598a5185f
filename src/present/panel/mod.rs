//! One player's private panel. It shows whatever the game wants of them now, and is edited in place as they tap.

mod bidding;
mod choose;
mod decisions;
mod draft;
mod orders;
mod turn;
mod waiting;

pub use bidding::{AMOUNT, RUNOFF};

use super::code::Code;
use super::fluent::t;
use super::screen::{BUTTONS_IN_ROW, Button, Choice, MENU_OPTIONS, Screen, Style};
use super::tap::{Action, Tap};
use super::{Words, results};
use crate::lang::Lang;
use crate::rules::{Hand, Kind, LOAN, MAX_LOANS, Money, Move, Phase, Refusal, SeatView};
use crate::table::Private;

pub struct Panel<'a> {
    me: &'a Private<'a>,
    view: SeatView<'a>,
    lang: Lang,
    words: Words<'a>,
    /// For labels.
    plain: Words<'a>,
    /// The hand with every loan that the seat could still take.
    credit: Hand,
}

/// Something to pick: its label, and what it does.
type Pick = (String, Action);

impl<'a> Panel<'a> {
    pub fn new(me: &'a Private<'a>, lang: Lang) -> Panel<'a> {
        let (view, words) = (me.view, Words::at(lang, me.table.info));
        let credit = Hand { cash: view.hand.cash + LOAN * Money::from(MAX_LOANS - view.loans()), ..*view.hand };
        Panel { me, view, lang, plain: words.plain(), words, credit }
    }

    /// The present state.
    pub fn home(&self) -> Screen {
        let (board, info) = (self.view.board, self.me.table.info);
        if !info.status.is_active() {
            return results::summary(&self.me.table, self.lang);
        }
        let mine = board.waits_for(self.me.seat);
        match board.phase {
            _ if self.me.planning && !(mine && board.turn.seat == self.me.seat) => self.finished_plan(),
            _ if !info.in_play() && !self.me.planning => self.waiting(),
            Phase::Bidding { bidders, .. } if bidders.contains(self.me.seat) => self.bidding(),
            Phase::Turn if mine => self.turn(),
            Phase::Verdict { top, amount } if mine => self.verdict(top, amount),
            Phase::Seize { unpaid, .. } if mine => self.seizure(unpaid),
            Phase::Deposit { .. } if mine => self.deposit(Default::default()),
            Phase::Restock { .. } if mine => self.draft(Move::Restock { prices: self.view.player().away }),
            _ => self.waiting(),
        }
    }

    /// The screen that a tap leads to without changing anything, if it is that kind of tap.
    pub fn navigate(&self, action: Action) -> Option<Screen> {
        Some(match action {
            Action::Open => self.home(),
            Action::Choose { errand } => self.choose(errand),
            Action::Draft { action } => self.draft(action),
            Action::Depositing { first } => self.deposit(first),
            Action::Play { action, loans, then_end, sure: false } => self.caution(action, loans, then_end)?,
            Action::Orders => self.orders(),
            Action::Advance { ship } => self.advance(ship),
            _ => return None,
        })
    }

    /// Why a move was refused, above the present state. If loans would pay for it, they are one tap away.
    pub fn refused(&self, refusal: Refusal, mut retry: Action, cost: Money) -> Screen {
        let reason = format!("⚠️ {}", self.words.refusal(refusal));
        let short = matches!(refusal, Refusal::CannotAfford { .. } | Refusal::ExtraTooHigh { .. });
        match self.view.loans_needed(cost).filter(|&loans| short && loans > 0) {
            Some(loans) => {
                let label = t!(
                    self.lang,
                    "button-borrow-and",
                    amount = LOAN * Money::from(loans),
                    what = t!(self.lang, "button-go-ahead")
                );
                if let Action::Play { loans: count, .. } | Action::Bid { loans: count, .. } = &mut retry {
                    *count = loans;
                }
                let borrow = Tap::private(self.me, retry).button(label).styled(Style::Confirm);
                self.screen().led_by(reason).with_buttons([borrow, self.back()])
            }
            None => self.home().led_by(reason),
        }
    }

    /// A screen that opens with the game and the player's cash.
    fn screen(&self) -> Screen {
        let (lang, title) = (self.lang, self.words.title(&self.me.table));
        let mut screen = Screen::new(if self.me.planning { t!(lang, "title-planning", title) } else { title });
        screen.line(t!(
            lang,
            "hand-cash",
            cash = self.view.hand.cash,
            loans = t!(lang, "loans", count = self.view.loans())
        ));
        screen.lines(self.me.orders.lapsed.map(|lapse| format!("-# {}", self.words.lapse(lapse))));
        screen
    }

    fn on_credit(&self) -> SeatView<'_> {
        SeatView { hand: &self.credit, ..self.view }
    }

    fn button(&self, label: &str, action: Action) -> Button {
        Tap::private(self.me, action).button(t!(self.lang, label))
    }

    fn back(&self) -> Button {
        self.button("button-back", Action::Open)
    }

    /// Leaves a screen of that kind of move. After docking, "Back" would read as sailing back.
    fn ways_out(&self, kind: Kind) -> Vec<Button> {
        match kind {
            Kind::Restock => Vec::new(),
            Kind::BuyHarbor | Kind::Load if self.me.free_move_open() => {
                [self.button("button-not-now", Action::Open)].into_iter().chain(self.undo_button()).collect()
            }
            _ => vec![self.back()],
        }
    }

    fn loan_button(&self) -> Option<Button> {
        let open = (self.me.table.info.in_play() || self.me.planning) && self.view.availability(Kind::TakeLoan).is_ok();
        open.then(|| self.play_button(t!(self.lang, "button-loan"), Move::TakeLoan))
    }

    /// Makes a move, with the loans that it needs, and says so.
    fn play(&self, label: String, action: Move, then_end: bool) -> Pick {
        let loans = self.view.loans_needed(self.view.cost(&action)).unwrap_or(0);
        let label = match loans {
            0 => label,
            _ => t!(self.lang, "button-borrow-and", amount = LOAN * Money::from(loans), what = label),
        };
        (label, Action::Play { action, loans, then_end, sure: false })
    }

    fn play_button(&self, label: String, action: Move) -> Button {
        self.pick_button(self.play(label, action, false))
    }

    fn pick_button(&self, (label, action): Pick) -> Button {
        Tap::private(self.me, action).button(label)
    }

    fn menu(&self, screen: &mut Screen, placeholder: &str, picks: impl IntoIterator<Item = Pick>) {
        let id = Tap::private(self.me, Action::Menu { row: screen.rows.len() as u8 }).encode();
        screen.menu(
            id,
            placeholder,
            picks.into_iter().map(|(label, action)| Choice::new(label, action.encode())).collect(),
        );
    }

    /// Buttons, which take one tap, if they fit that many rows; otherwise menus.
    fn offer(&self, screen: &mut Screen, rows: usize, picks: Vec<Pick>) {
        if picks.len() <= rows * BUTTONS_IN_ROW {
            return screen.buttons(picks.into_iter().map(|pick| self.pick_button(pick)));
        }
        for part in picks.chunks(MENU_OPTIONS).take(rows) {
            self.menu(screen, &t!(self.lang, "menu-choose"), part.to_vec());
        }
    }
}

/// Up to `count` amounts from `least` to `most`: every dollar at first, then in wider steps.
fn amounts(least: Money, most: Money, count: usize) -> Vec<Money> {
    let exact = (least..=most).take(count * 2 / 3);
    let from = exact.clone().last().unwrap_or(most);
    let step = ((most - from) as usize).div_ceil(count - count * 2 / 3).clamp(1, 5);
    exact.chain((from..=most).step_by(step).skip(1)).take(count).collect()
}
