//! Calling people to a table, and ceasing to.

use super::{Info, Outcome, Table, TableRefusal, UserId};

impl Info {
    /// Those who are invited and have no seat.
    pub fn awaited(&self) -> Vec<UserId> {
        self.invited.iter().copied().filter(|&user| self.seat_of(user).is_none()).collect()
    }

    /// Whether a lobby has a free seat, and there is anyone to whom it would give it.
    pub fn expects_more(&self) -> bool {
        let host_stands = self.host.is_some_and(|host| self.seat_of(host).is_none());
        self.room() > 0 && !self.cut_off && (!self.settings.private || host_stands || !self.awaited().is_empty())
    }
}

impl Table {
    /// Refused unless the person could then take a seat. It lets someone whom the host has removed come back.
    pub fn invite(&mut self, user: UserId) -> Outcome {
        self.attempt(None, |table| {
            table.state.roster.kicked.retain(|&it| it != user);
            if !table.info().invited.contains(&user) {
                table.state.info.invited.push(user);
            }
            table.check_join(user, None)?;
            if table.game.is_none() {
                table.touch();
            }
            Ok(())
        })
    }

    pub fn withdraw_invitation(&mut self, user: UserId) -> Outcome {
        self.attempt(None, |table| {
            if !table.info().awaited().contains(&user) {
                return Err(TableRefusal::Stale);
            }
            table.state.info.invited.retain(|&it| it != user);
            table.state.roster.note_visitors([user]);
            Ok(())
        })
    }
}
