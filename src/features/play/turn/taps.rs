//! The buttons that stay within a turn.

use container_rules::{DepositOrder, Move, Seat, Stock};

use crate::screen::actions;

actions! {
    /// A move that is being put together.
    "draft" Draft { action: Move }
    /// A change to a draft. `slot` tells the buttons of identical containers apart.
    "redraft" Redraft { action: Move, slot: u8 }
    /// Makes a Produce or a purchase, perhaps in place of the latest, and then offers to amend it.
    "make" Make { action: Move, amends: bool, loans: u8, slot: u8 }
    /// Sails to a harbor and buys there.
    "voyage" Voyage { owner: Seat, take: Stock }
    /// Leaves a question for the turn's first screen.
    "decline" Decline {}
    /// The start of a deposit order.
    "deposit" Depositing { first: DepositOrder }
}

impl Make {
    pub fn new(action: Move) -> Make {
        Make { action, amends: false, loans: 0, slot: 0 }
    }
}
