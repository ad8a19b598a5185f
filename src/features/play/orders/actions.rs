//! The buttons that leave and cancel orders. An order carries what it relies on, so no step matters to it.

use container_rules::Seat;

use crate::screen::actions;
use crate::table::{AdvanceBid, VerdictOrder};

actions! {
    "setadv" SetAdvance { bid: AdvanceBid, show: bool }
    "advform" AdvanceForm { bid: AdvanceBid }
    "unadv" CancelAdvance { ship: Seat }
    "unextra" CancelExtra {}
    "verdict" SetVerdict { order: VerdictOrder }
    "unverdict" CancelVerdict {}
    "restock" SetRestock { on: bool }
    "autoend" SetEndTurn { on: bool }
    "interest" SetBorrow { on: bool }
    "resume" ResumePlan {}
    "resumesure" ResumePlanAnyway {}
    "plan" Plan {}
    "unplan" CancelPlan {}
}
