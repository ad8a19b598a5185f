//! Whether a player can pay their next interest.

use container_rules::{LOAN, MAX_LOANS, Money, SeatView};

use super::Orders;

/// The cash that the seat must keep, with that many loans, if its next turn is not to begin with a default. There is
/// no need of any while the rules, or the player's order, would take a loan.
pub fn reserve(view: SeatView, orders: &Orders, loans: u8) -> Money {
    let lent = loans < MAX_LOANS && (view.board.rules.forces_loans() || orders.borrow_for_interest);
    if lent || view.board.end_triggered() || view.board.closing { 0 } else { loans.into() }
}

/// The interest that the seat could not pay after spending this much, with the loans that that takes.
pub fn unpayable(view: SeatView, orders: &Orders, cost: Money) -> Option<Money> {
    let more = view.loans_needed(cost)?;
    let interest = reserve(view, orders, view.loans() + more);
    (view.hand.cash + LOAN * Money::from(more) - interest < cost).then_some(interest)
}
