//! When a computer borrows and repays.
//!
//! A loan can be taken at any moment and costs only the interest at the start of a turn. So it borrows at the last
//! moment, for one payment, and repays whenever its turn ends with the cash for that. It never borrows in a turn in
//! which it has repaid, and it keeps the next interest back.

use container_rules::{LOAN, MAX_LOANS, Money, Move, Phase, SeatView, WAGE};

/// A move, with the loans to take before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub action: Move,
    pub loans: u8,
}

impl Plan {
    /// The move to make now: the first of the loans, if there are any.
    #[inline]
    pub fn next_move(&self) -> Move {
        if self.loans > 0 { Move::TakeLoan } else { self.action }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Funds {
    pub cash: Money,
    pub loans: u8,
    /// How many more it is willing to take.
    spare_loans: u8,
    forced_loans: bool,
    last_turn: bool,
}

impl Funds {
    /// `repaid` says whether the active player has repaid a loan in this turn.
    #[inline]
    pub fn of(view: SeatView, repaid: bool) -> Funds {
        let board = view.board;
        let loans = view.loans();
        Funds {
            cash: view.hand.cash,
            loans,
            spare_loans: if repaid && board.turn.seat == view.seat { 0 } else { MAX_LOANS - loans },
            forced_loans: board.rules.forces_loans(),
            last_turn: board.end_triggered(),
        }
    }

    /// The most that it can spend with so many new loans, and not default at the start of its next turn.
    #[inline]
    fn spendable(&self, new_loans: u8) -> Money {
        let loans = self.loans + new_loans;
        let safe = self.last_turn || (self.forced_loans && loans < MAX_LOANS);
        self.cash + LOAN * new_loans as Money - if safe { 0 } else { loans as Money }
    }

    /// The most that it would spend at all.
    #[inline]
    pub fn budget(&self) -> Money {
        self.spendable(self.spare_loans).max(0)
    }

    /// The loans that a payment takes, or `None` if it is beyond the budget.
    #[inline]
    pub fn loans_for(&self, cost: Money) -> Option<u8> {
        let mut loans = 0;
        while loans <= self.spare_loans {
            if cost <= self.spendable(loans) {
                return Some(loans);
            }
            loans += 1;
        }
        None
    }

    /// The wage may come out of the next interest: with nothing to sell, a debtor would never recover.
    #[inline]
    pub fn can_produce(&self) -> bool {
        self.cash >= WAGE || self.spare_loans > 0
    }

    #[inline]
    pub fn can_repay(&self) -> bool {
        self.loans > 0 && self.cash - LOAN >= if self.last_turn { 0 } else { self.loans as Money - 1 }
    }

    /// The loans to take before a move.
    #[inline]
    pub fn loans_before(&self, view: SeatView, action: &Move) -> u8 {
        let cost = view.cost(action);
        // The next interest must be in hand after any move that may be the seat's last before it is due.
        let with_interest = match (action, view.board.phase) {
            (Move::Accept { .. }, Phase::Verdict { amount, .. }) => self.loans_for(-2 * amount),
            (Move::EndTurn | Move::BuyOut, _) => self.loans_for(cost),
            (Move::Bid { .. }, _) if cost > 0 => self.loans_for(cost),
            _ => None,
        };
        with_interest.or_else(|| view.loans_needed(cost)).unwrap_or(0)
    }

    /// The move with its loans, or the repayment that comes before the end of a turn.
    #[inline]
    pub fn plan(&self, view: SeatView, action: Move) -> Plan {
        let action = if matches!(action, Move::EndTurn) && self.can_repay() { Move::RepayLoan } else { action };
        Plan { action, loans: self.loans_before(view, &action) }
    }

    /// A payment, as the networks are told of it.
    #[inline]
    pub fn features(&self, cost: Money) -> [f32; 3] {
        let loans = self.loans_for(cost).unwrap_or(self.spare_loans);
        [cost as f32 / 10.0, loans as f32, 3.0 / (3 + (self.budget() - cost).max(0)) as f32]
    }
}
