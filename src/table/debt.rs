//! A default comes while its player is asleep. They are warned, and may borrow by order.

use container_rules::{Event, Move, Seat};

use super::{Agent, Notice, Table, interest};

impl Table {
    /// Takes the loan that the next player has ordered, if this move would begin their turn with a default.
    pub(super) fn borrow_by_order(&mut self, seat: Seat, action: &Move) {
        let Some(mut game) = self.game.filter(|game| !game.board().rules.forces_loans()) else { return };
        let next = game.board().after(game.board().turn.seat);
        let mut defaults = false;
        let played = game.play(seat, action, &mut |event| defaults |= matches!(event, Event::Defaulted { .. }));
        if played.is_ok() && defaults && self.state.secrets.orders[next].borrow_for_interest {
            // With two loans already, there is none to take.
            let _ = self.make(next, Move::TakeLoan, Agent::Order);
        }
    }

    /// Once for each time that someone falls short. In their own turn their panel says it.
    pub(super) fn warn_of_defaults(&mut self) {
        let Some(game) = self.game.filter(|game| !game.board().end_triggered()) else { return };
        for seat in self.info().people().without(game.board().turn.seat).iter() {
            let view = game.view(seat);
            let orders = self.orders(seat);
            let short = interest::unpayable(view, orders, 0).is_some();
            if !std::mem::replace(&mut orders.warned, short) && short {
                self.notices.push(Notice::DefaultAhead { seat });
            }
        }
        self.orders(game.board().turn.seat).warned = false;
    }
}
