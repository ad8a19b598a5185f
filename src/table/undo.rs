//! Taking back one's own moves.

use super::{Denial, Note, Table};
use crate::rules::{Move, Phase, Refusal, Seat};

impl Table {
    /// The index of the move that an undo would take back. The answer rests on public facts alone.
    pub(super) fn undoable(&self, seat: Seat) -> Result<usize, Denial> {
        let game = self.started()?;
        let board = game.board();
        if board.turn.seat != seat || board.closing {
            return Err(Denial::NothingToUndo);
        }
        if matches!(board.phase, Phase::Bidding { .. }) {
            return Err(Denial::UndoRevealed);
        }
        let mut moves = self.this_turn().map(|(index, entry)| (index, entry.played));
        match moves.find(|(_, played)| played.seat == seat || played.action != Move::TakeLoan) {
            Some((index, played)) if played.seat == seat => Ok(index),
            Some((_, played)) if matches!(played.action, Move::Bid { .. }) => Err(Denial::UndoRevealed),
            Some(_) => Err(Denial::UndoAnswered),
            None => Err(Denial::NothingToUndo),
        }
    }

    pub(super) fn undo(&mut self, seat: Seat) -> Result<(), Denial> {
        self.attend(seat)?;
        let index = self.undoable(seat)?;
        if self.starts[index] < self.info().told {
            self.state.info.told = self.starts[index];
            self.note(Note::TookBack { seat });
        }
        self.log.remove(index);
        self.unchanged = self.unchanged.min(index);
        // Only rivals' loans can follow, and no move of the active player's makes those legal or illegal.
        self.replay().map_err(|_| Refusal::LoanLimit)?;
        self.orders(seat).plan.clear();
        self.touch();
        Ok(())
    }
}
