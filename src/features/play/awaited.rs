//! The games that a move could be meant for.

use container_rules::{Kind, Phase, Wait};

use crate::commands::{Access, Context, Scope};
use crate::table::Table;

/// Those that wait for that kind of decision from the caller, paused or not, whether or not they would accept the move.
pub fn scope(kind: Kind) -> Scope<'static> {
    Scope::of(Access::Player).when(match kind {
        Kind::TakeLoan => |_, table| table.info().in_play(),
        Kind::Bid => may_bid,
        Kind::Accept | Kind::BuyOut => |cx, table| waits(cx, table, Wait::Verdict),
        Kind::Seize => |cx, table| waits(cx, table, Wait::Seize),
        Kind::Deposit => |cx, table| waits(cx, table, Wait::Deposit),
        Kind::Restock => |cx, table| waits(cx, table, Wait::Restock),
        _ => |cx, table| waits(cx, table, Wait::Turn),
    })
}

pub fn waits(cx: &Context, table: &Table, wanted: Wait) -> bool {
    let waiting = cx.panel(table, |panel| Ok(panel.view.board.waiting().map(|it| (it, panel.me.seat))));
    matches!(waiting, Ok(Some(((wait, seats), seat))) if wait == wanted && seats.contains(seat))
}

/// A bid may be replaced, so one that is in already changes nothing.
fn may_bid(cx: &Context, table: &Table) -> bool {
    let bids = cx.panel(table, |panel| {
        Ok(matches!(panel.view.board.phase, Phase::Bidding { bidders, .. } if bidders.contains(panel.me.seat)))
    });
    bids.unwrap_or(false)
}
