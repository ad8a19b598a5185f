//! What one audience may see. Everything that speaks, draws or thinks starts from a view.

use super::{Board, BySeat, Card, CashRule, Game, Hand, LOAN, Money, Outcome, Player, Seat};

/// The game as a spectator sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicView {
    /// The same for every audience.
    pub board: Board,
    /// Known at an open-cash table and once the game is over. It leaves out loans that are still secret.
    pub cash: Option<BySeat<Money>>,
    /// Known once the game is over, and so in a look back at any of its positions.
    pub cards: Option<BySeat<Card>>,
    /// Known once the game is over.
    pub outcome: Option<Outcome>,
}

/// The board and one seat's own hand: all that a player knows, and all that decides which of their moves are legal.
#[derive(Clone, Copy, Debug)]
pub struct SeatView<'a> {
    /// The same for every seat.
    pub board: &'a Board,
    /// Whose view it is.
    pub seat: Seat,
    /// That seat's secrets.
    pub hand: &'a Hand,
}

impl<'a> SeatView<'a> {
    /// This seat's part of the board.
    #[inline]
    pub fn player(&self) -> &'a Player {
        &self.board.players[self.seat]
    }

    /// Secret ones included.
    #[inline]
    pub fn loans(&self) -> u8 {
        self.player().loans + self.hand.secret_loans
    }

    /// Whether this seat would default if its turn began now, although a loan is not forced on it.
    pub fn faces_default(&self) -> bool {
        !self.board.rules.forces_loans() && self.hand.cash < self.loans().into()
    }
}

impl Game {
    /// What that seat may see, and where its moves are listed and checked.
    #[inline]
    pub fn view(&self, seat: Seat) -> SeatView<'_> {
        SeatView { board: &self.board, seat, hand: &self.hands[seat] }
    }

    /// What anyone may see. It holds no secret of a running game.
    pub fn public(&self) -> PublicView {
        let outcome = self.outcome();
        let known = |seat| self.hands[seat].cash - LOAN * Money::from(self.hands[seat].secret_loans);
        let open = self.board.rules.options.cash == CashRule::Open || outcome.is_some();
        PublicView {
            board: self.board,
            cash: open.then(|| BySeat::from_fn(known)),
            cards: outcome.map(|it| it.cards),
            outcome,
        }
    }
}
