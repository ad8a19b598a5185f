//! Moves for a person who is away. They keep the table going and commit the seat to nothing: no building,
//! purchase, Bank bid or buy-out, never the Produce that ends the game, and no loan but one that prevents a default.

use container_rules::{
    Board, District, Hand, Kind, LOAN, Money, Move, Phase, Place, Price, SHIP_CAPACITY, Seat, SeatView, Stock, WAGE,
};

use super::goods;

const FACTORY_PRICE: Price = 2;
/// The least that any card pays for a container.
const BID_PER_CONTAINER: Money = 2;
/// Cash that repaying a loan must leave.
const RESERVE: Money = 10;

/// Any decision that the game waits for from `seat`, or one move of its turn. `cash` is the seat's own.
pub fn stand_in(board: &Board, seat: Seat, cash: Money) -> Move {
    let view = SeatView { board, seat, hand: &Hand { cash, ..Hand::default() } };
    let action = match board.phase {
        Phase::Turn | Phase::Over => turn(view),
        Phase::Bidding { runoff: true, .. } => Move::Bid { amount: 0 },
        Phase::Bidding { .. } => {
            Move::Bid { amount: (BID_PER_CONTAINER * Money::from(board.active().cargo.len())).min(spare(view) / 3) }
        }
        Phase::Verdict { top, .. } => {
            let poorest = top.iter().min_by_key(|&rival| board.players[rival].island.len());
            poorest.map_or(Move::BuyOut, |winner| Move::Accept { winner })
        }
        Phase::Seize(_) => goods::any_seizure(board),
        Phase::Deposit { .. } => goods::any_deposit(board, seat),
        Phase::Restock { .. } => Move::Restock { prices: board.players[seat].away },
    };
    if goods::must_borrow(view, &action) { Move::TakeLoan } else { action }
}

/// Cash beyond the next interest.
fn spare(view: SeatView) -> Money {
    (view.hand.cash - Money::from(view.loans())).max(0)
}

/// A domestic sale, if it makes room to produce or finds the interest. It does not refill a color that has run out.
fn sale(view: SeatView) -> Option<Move> {
    let player = view.player();
    let short = view.hand.cash < Money::from(view.loans());
    let harmless = |sale: &Move| matches!(sale, Move::SellDomestic { take } if view.board.supply.has(take.color));
    let full = player.room(District::Factory) == 0 && player.sells_from() == District::Factory;
    view.offers(Kind::SellDomestic).into_iter().find(|sale| short || (full && harmless(sale)))
}

fn turn(view: SeatView) -> Move {
    let board = view.board;
    let cash = view.hand.cash;
    let turn = &board.turn;
    let player = board.active();
    let take = goods::some_of(player.holding, player.ship_room());
    if turn.docked && player.ship == Place::Bank && !take.is_empty() {
        return Move::Load { take };
    }
    if player.loans > 0 && cash >= LOAN + if board.end_triggered() { 0 } else { RESERVE } {
        return Move::RepayLoan;
    }
    if turn.actions == 0 {
        return Move::EndTurn;
    }
    if let Some(sale) = sale(view) {
        return sale;
    }
    // The wage must leave enough for the next interest, or it would force a loan.
    if cash >= WAGE + Money::from(player.loans)
        && let Some(make) = goods::producible(board).filter(|&make| !board.would_end(make))
    {
        return Move::Produce { make, prices: player.stock.factory + Stock::priced(make, |_| FACTORY_PRICE) };
    }
    // A full ship has only one use.
    match player.ship {
        _ if player.cargo.len() < SHIP_CAPACITY => Move::EndTurn,
        Place::Ocean => Move::Sail { to: Place::Island },
        _ => Move::Sail { to: Place::Ocean },
    }
}
