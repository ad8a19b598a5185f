//! Taking back one's own moves, one tap or command at a time, and amending the latest.

use container_rules::{Kind, Move, Phase, Seat};

use super::{Note, Outcome, Table, TableRefusal};

impl Table {
    /// The index of the last move that an undo would take back. The answer rests on public facts alone.
    pub(super) fn undoable(&self, seat: Seat) -> Result<usize, TableRefusal> {
        let game = self.started()?;
        let board = game.board();
        if board.turn.seat != seat || board.closing {
            return Err(TableRefusal::NothingToUndo);
        }
        if matches!(board.phase, Phase::Bidding { .. }) {
            return Err(TableRefusal::UndoRevealed);
        }
        let mut moves = self.this_turn().map(|(index, entry)| (index, entry.played));
        match moves.find(|(_, played)| played.seat == seat || played.action != Move::TakeLoan) {
            Some((index, played)) if played.seat == seat => Ok(index),
            Some((_, played)) if matches!(played.action, Move::Bid { .. }) => Err(TableRefusal::UndoRevealed),
            Some(_) => Err(TableRefusal::UndoAnswered),
            None => Err(TableRefusal::NothingToUndo),
        }
    }

    /// Returns what was taken back.
    pub fn undo(&mut self, seat: Seat) -> Result<Vec<Move>, TableRefusal> {
        let mut undone = Vec::new();
        self.attempt(Some(seat), |table| {
            undone = table.take_back_tap(seat)?;
            table.orders(seat).drop_plan();
            Ok(())
        })?;
        Ok(undone)
    }

    /// Puts another move, or none, in place of the seat's latest, which must be of that kind. What came with it in one
    /// tap stays. Of that tap's loans and `more_loans`, it takes those that it needs.
    pub fn amend(&mut self, seat: Seat, kind: Kind, action: Option<Move>, more_loans: u8) -> Outcome {
        self.attempt(Some(seat), |table| {
            let mut moves = table.take_back_tap(seat)?;
            if moves.pop().is_none_or(|last| last.kind() != kind) {
                return Err(TableRefusal::Stale);
            }
            let allowed = moves.extract_if(.., |it| *it == Move::TakeLoan).count() + usize::from(more_loans);
            let game = table.started()?;
            let needed = action.and_then(|action| game.view(seat).loans_needed(game.view(seat).cost(&action)));
            moves.extend(std::iter::repeat_n(Move::TakeLoan, allowed.min(needed.unwrap_or(0).into())).chain(action));
            table.play_in_person(seat, &moves)
        })
    }

    fn take_back_tap(&mut self, seat: Seat) -> Result<Vec<Move>, TableRefusal> {
        self.attend(seat)?;
        let last = self.undoable(seat)?;
        let first = self.log[..=last].iter().rposition(|entry| !entry.joined).unwrap_or(last);
        if first < self.state.progress.told {
            self.note(Note::TookBack { seat });
        }
        let undone = self.log.drain(first..=last).map(|entry| entry.played.action).collect();
        // Only rivals' loans can follow, and no move of the active player's makes those legal or illegal.
        self.rewrite_from(first).map(|()| undone).map_err(|_| TableRefusal::UndoAnswered)
    }
}
