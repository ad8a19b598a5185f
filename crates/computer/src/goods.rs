//! Picking containers, as every kind of player needs to.

use container_rules::{Board, Container, MAX_LOANS, Money, Move, Phase, Pile, Price, Seat, SeatView, Stock};

/// The cheapest containers of a stock, within a count, a price for each and a total.
#[inline]
pub fn cheapest(mut stock: Stock, count: u8, most: Price, mut cash: Money) -> Stock {
    let mut take = Stock::EMPTY;
    for _ in 0..count {
        let Some(next) = cheapest_of_each(&stock).min_by_key(|it| it.price) else { break };
        if next.price > most || Money::from(next.price) > cash {
            break;
        }
        cash -= Money::from(next.price);
        take.push(next);
        stock = stock - Stock::one(next);
    }
    take
}

/// The cheapest container of each color.
#[inline]
pub fn cheapest_of_each(stock: &Stock) -> impl Iterator<Item = Container> {
    stock.pile().colors().filter_map(|color| Some(Container { color, price: stock.cheapest(color)? }))
}

/// Up to `count` containers of a pile.
#[inline]
pub fn some_of(pile: Pile, count: u8) -> Pile {
    if pile.len() <= count { pile } else { pile.iter().take(count.into()).collect() }
}

/// What Produce would make, if it is open to the active player, cash aside.
#[inline]
pub fn producible(board: &Board) -> Option<Pile> {
    let (colors, count) = board.production(board.turn.seat);
    let make = some_of(colors, count);
    (count > 0 && !board.turn.produced && !(board.turn.called_bank && board.would_end(make))).then_some(make)
}

#[inline]
pub fn may_call_bank(board: &Board) -> bool {
    board.rules.has_bank() && !board.turn.called_bank && !board.turn.won_auction && !board.end_triggered()
}

/// The first container that may be seized from the active player.
pub fn any_seizure(board: &Board) -> Move {
    let first = board.seizable().and_then(|(_, choices)| choices.first().copied());
    first.map_or(Move::EndTurn, |take| Move::Seize { take })
}

pub fn any_deposit(board: &Board, seat: Seat) -> Move {
    Move::Deposit { order: board.players[seat].away.pile().iter().collect() }
}

/// Whether this move would end the seat's turn short of the next interest, where no loan is forced and one would help.
#[inline]
pub fn must_borrow(view: SeatView, action: &Move) -> bool {
    let short = view.hand.cash < Money::from(view.loans()) && view.loans() < MAX_LOANS;
    let unpaid = || matches!((action, view.board.phase), (Move::EndTurn, _) | (_, Phase::Verdict { amount: 0, .. }));
    short && !view.board.rules.forces_loans() && !view.board.end_triggered() && unpaid()
}
