//! Loans and their interest.

use super::{Debt, Event, Game, Money, Phase, Seat, Sink};

/// What a loan gives, and what it costs to repay.
pub const LOAN: Money = 10;
/// What a loan costs at the end of the game.
pub const LOAN_PENALTY: Money = 11;
/// The most that a player may have at once. Each costs $1 of interest at the start of their turn.
pub const MAX_LOANS: u8 = 2;

impl Game {
    pub(super) fn take_loan(&mut self, seat: Seat, events: &mut impl Sink) {
        if matches!(self.board.phase, Phase::Bidding { .. }) {
            self.hands[seat].cash += LOAN;
            self.hands[seat].secret_loans += 1;
        } else {
            self.borrow(seat, false, events);
        }
    }

    fn borrow(&mut self, seat: Seat, forced: bool, events: &mut impl Sink) {
        self.hands[seat].cash += LOAN;
        self.board.players[seat].loans += 1;
        events(Event::LoanTaken { seat, forced });
    }

    pub(super) fn repay_loan(&mut self, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        self.hands[seat].cash -= LOAN;
        self.board.players[seat].loans -= 1;
        events(Event::LoanRepaid { seat });
    }

    /// The turn's first step.
    pub(super) fn pay_interest(&mut self, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let loans = self.board.players[seat].loans;
        let due = Money::from(loans);
        if self.hands[seat].cash < due && loans < MAX_LOANS && self.board.rules.forces_loans() {
            self.borrow(seat, true, events);
        }
        let amount = due.min(self.hands[seat].cash);
        if amount > 0 {
            self.hands[seat].cash -= amount;
            self.board.pay_out(amount);
            events(Event::InterestPaid { seat, amount });
        }
        if amount < due {
            events(Event::Defaulted { seat, unpaid: due - amount });
        }
        self.collect(Debt::of((due - amount) as u8), None, events);
    }
}
