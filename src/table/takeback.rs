//! Taking a whole turn back, and what else a moderator may do. None of it shows anyone a secret.

use container_rules::{Event, Seat};

use super::{
    Agent, Ending, Handover, Happening, Intervention, Note, Outcome, Pause, Status, Table, TableRefusal, Unrated,
};

impl Table {
    /// The first move of the last turn in which a person's seat has moved, and that turn's number. A computer would
    /// only play its own turn again.
    pub(super) fn takeback_point(&self) -> Result<(usize, u32), TableRefusal> {
        let last =
            self.log.iter().rposition(|entry| entry.by != Agent::Computer).ok_or(TableRefusal::NothingToTakeBack)?;
        let began = self.history[..self.starts[last]].iter().enumerate().rev().find_map(|(index, event)| match event {
            Event::TurnBegan { number, .. } => Some((self.starts.partition_point(|&start| start <= index), *number)),
            _ => None,
        });
        let (first, turn) = began.unwrap_or((0, 1));
        // Bids that have been seen cannot be forgotten.
        if self.history[self.starts[first]..].iter().any(|event| matches!(event, Event::DeliveryOpened { .. })) {
            return Err(TableRefusal::TakebackCrossesDelivery);
        }
        Ok((first, turn))
    }

    pub(super) fn take_back_turn(&mut self) -> Outcome {
        let (first, _) = self.takeback_point()?;
        let undone = self.log.split_off(first);
        self.rewrite_from(first).map_err(|_| TableRefusal::NothingToTakeBack)?;
        for seat in self.info().seats().iter() {
            let timed_out = undone.iter().any(|entry| entry.played.seat == seat && entry.by == Agent::StandIn);
            let chair = self.state.info.chair_mut(seat);
            chair.timeouts = chair.timeouts.saturating_sub(timed_out.into());
            // They were made for a future that is gone.
            let orders = self.orders(seat);
            orders.drop_plan();
            orders.verdict = None;
            orders.lapsed = None;
        }
        self.drop_outdated_bids();
        self.state.info.rewound = self.info().step;
        if self.info().people().len() == 1 {
            self.unrate(Unrated::TakenBack);
        }
        self.mark(Happening::TurnTakenBack);
        self.note(Note::TurnTakenBack { seat: self.started()?.board().turn.seat });
        self.restart_clock();
        self.state.progress.prompt_owed = true;
        Ok(())
    }

    /// The moderator's name goes into the announcement.
    pub fn intervene(&mut self, name: &str, what: Intervention) -> Outcome {
        let note = Note::Moderated { name: name.to_owned(), what };
        if what == Intervention::Void {
            if self.info().status != Status::Finished || !self.info().is_rated() {
                return Err(TableRefusal::NotVoidable);
            }
            self.state.info.unrated = Some(Unrated::Voided);
            self.note(note);
            return Ok(());
        }
        self.attempt(None, |table| {
            table.note(note);
            match (what, table.started().map(|_| table.info().pause)) {
                (Intervention::End | Intervention::Void, _) => table.abandon(Ending::Moderator),
                (_, Err(refusal)) => return Err(refusal),
                (Intervention::Pause, Ok(Some(Pause::Moderator))) => return Err(TableRefusal::PausedByModerator),
                (Intervention::Pause, _) => table.state.info.pause = Some(Pause::Moderator),
                (Intervention::Resume, Ok(None)) => return Err(TableRefusal::NotPaused),
                (Intervention::Resume, _) => table.resume(),
                (Intervention::Takeback, _) => table.take_back_turn()?,
                (Intervention::Replace { seat }, _) => table.remove(seat)?,
            }
            Ok(())
        })
    }

    fn remove(&mut self, seat: Seat) -> Outcome {
        if !self.info().people().contains(seat) {
            return Err(TableRefusal::CannotReplaceThat);
        }
        self.vacate(seat, Handover::RemovedByModerator);
        Ok(())
    }
}
