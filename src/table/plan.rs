//! A planned turn: moves queued for a seat's next turn, each with the facts that it relies on.

use serde::{Deserialize, Serialize};

use super::{Denial, Lapse, Table};
use crate::rules::{BySeat, Game, Hand, Kind, Money, Move, Phase, Pile, Place, Seat, SeatView, Stock};

/// Two actions with their free moves, loans and the end of the turn fit well within this.
pub(super) const LONGEST_PLAN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Planned {
    pub action: Move,
    basis: Basis,
}

/// What a move relies on besides being legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Basis {
    goods: Stock,
    pile: Pile,
    cash: Money,
    ends_game: bool,
}

fn basis(view: SeatView, action: &Move) -> Basis {
    let (board, player, none) = (view.board, view.player(), Basis::default());
    match *action {
        Move::Sail { to: Place::Harbor(owner) } => Basis { goods: board.players[owner].stock.harbor, ..none },
        Move::Sail { to: Place::Bank } => Basis { pile: player.holding, ..none },
        Move::Sail { to: Place::Island } => Basis { pile: player.cargo, ..none },
        Move::BidCash { lot, .. } => Basis { pile: board.bank.containers[lot.index()], ..none },
        Move::BidContainers { lot, .. } => Basis { cash: board.bank.cash[lot.index()], ..none },
        Move::Produce { make, .. } => Basis { ends_game: board.would_end(make), ..none },
        _ => none,
    }
}

/// Plays one planned move on an imagined game. An outbid rival is taken to restock at the old prices.
fn try_out(game: &mut Game, seat: Seat, action: &Move) -> Result<Planned, Denial> {
    game.view(seat).check(action)?;
    let planned = Planned { action: *action, basis: basis(game.view(seat), action) };
    game.apply(seat, action, &mut |_| {});
    if let Phase::Restock { seat: rival } = game.board().phase {
        for restock in game.view(rival).offers(Kind::Restock) {
            game.apply(rival, &restock, &mut |_| {});
        }
    }
    Ok(planned)
}

impl Table {
    /// The seat's next turn if nothing changed until then, after the moves planned so far. It is built from the board
    /// and the seat's own hand alone. `None` if there is no such turn to plan.
    pub fn rehearsal(&self, seat: Seat) -> Option<Game> {
        let real = self.game.filter(|_| self.info().status.is_active())?;
        let mut board = *real.board();
        if board.turn.seat == seat || board.end_triggered() || board.closing {
            return None;
        }
        board.players[seat].loans = real.view(seat).loans();
        (board.turn.seat, board.phase, board.bids) = (board.on_right(seat), Phase::Turn, BySeat::default());
        let mut hands = BySeat::<Hand>::default();
        hands[seat] = Hand { sealed: None, secret_loans: 0, ..*real.hand(seat) };
        let mut game = Game::imagine(board, hands);
        game.play(board.turn.seat, &Move::EndTurn, &mut |_| {}).ok()?;
        if !game.board().waits_for(seat) {
            return None;
        }
        for planned in &self.state.secrets.orders[seat].plan {
            try_out(&mut game, seat, &planned.action).ok()?;
        }
        Some(game)
    }

    pub(super) fn extend_plan(&mut self, seat: Seat, after: usize, moves: &[Move]) -> Result<(), Denial> {
        let mut game = self.rehearsal(seat).ok_or(Denial::CannotPlan)?;
        let plan = &mut self.orders(seat).plan;
        if plan.len() != after {
            return Err(Denial::Stale);
        }
        for action in moves {
            let open = game.board().turn.seat == seat && game.board().waits_for(seat);
            if !open || plan.len() == LONGEST_PLAN || *action == Move::Finish {
                return Err(Denial::CannotPlan);
            }
            plan.push(try_out(&mut game, seat, action)?);
        }
        Ok(())
    }

    /// The plan's next move, if the whole of what is left still holds.
    pub(super) fn next_planned(&mut self, game: &Game, seat: Seat) -> Option<Result<Move, Lapse>> {
        let plan = &mut self.orders(seat).plan;
        let (first, mut game) = (plan.first()?.action, *game);
        if plan.iter().all(|planned| try_out(&mut game, seat, &planned.action) == Ok(*planned)) {
            plan.remove(0);
            Some(Ok(first))
        } else {
            plan.clear();
            Some(Err(Lapse::Plan))
        }
    }
}
