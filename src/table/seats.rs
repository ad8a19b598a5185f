//! Comings and goings in a game under way, and its end or change of home.

use super::info::Former;
use super::{Chair, Denial, Ending, Holder, Home, Member, Note, Notice, Orders, Status, Table, UserId};
use crate::computer::Level;
use crate::rules::Seat;

/// What stands in for the names of an erased person and of the games that they named.
const ERASED_PLAYER: &str = "?";
const ERASED_GAME: &str = "Container";

impl Table {
    /// A computer takes the seat at once, so that nothing waits, and keeps it until someone volunteers.
    pub(super) fn vacate(&mut self, seat: Seat, voted_out: bool) {
        let Some(user) = self.info().chair(seat).user() else { return };
        let old = self.reseat(seat, Chair { vacant: true, ..self.computer_chair(Level::default()) });
        self.state.info.former.push(Former { user, seat, voted_out });
        self.note(Note::Vacated { name: old.name, seat, voted_out });
        self.keep_a_host();
    }

    pub(super) fn volunteer(&mut self, member: &Member) -> Result<(), Denial> {
        let info = self.info();
        let first_vacancy = info.vacancy().ok_or(Denial::AlreadyStarted)?;
        let seat = match info.former.iter().find(|former| former.user == member.user) {
            _ if info.barred.contains(&self.fingerprint(member.user)) => return Err(Denial::HeldAnotherSeat),
            Some(former) if former.voted_out || !info.chair(former.seat).vacant => return Err(Denial::HeldAnotherSeat),
            Some(former) => former.seat,
            None => first_vacancy,
        };
        self.state.info.former.retain(|former| former.user != member.user);
        self.reseat(seat, self.chair_for(&member.name, Holder::Person(member.user)));
        self.note(Note::Volunteered { seat });
        self.notices.push(Notice::Card { seat, seen: true });
        self.mark_present(seat);
        if self.waited_for().contains(seat) {
            self.restart_clock();
            self.state.info.prompt_owed = true;
        }
        Ok(())
    }

    /// The new holder inherits the position, but no order and no vote.
    fn reseat(&mut self, seat: Seat, chair: Chair) -> Chair {
        *self.orders(seat) = Orders::default();
        for vote in &mut self.state.info.votes {
            (vote.yes, vote.no) = (vote.yes.without(seat), vote.no.without(seat));
        }
        std::mem::replace(self.state.info.chair_mut(seat), chair)
    }

    /// Hands over if the host has gone, and ends the game if everyone has.
    pub(super) fn keep_a_host(&mut self) {
        let info = &mut self.state.info;
        if info.host.is_some_and(|host| info.seat_of(host).is_some()) {
            return;
        }
        let heir = info.people().iter().next();
        info.host = heir.and_then(|seat| info.chair(seat).user());
        match heir {
            Some(seat) => self.note(Note::NewHost { seat }),
            None => {
                // There is no seat left to offer.
                self.notices.retain(|notice| !matches!(notice, Notice::Note(Note::Vacated { .. } | Note::Left { .. })));
                self.abandon(Ending::Deserted);
            }
        }
    }

    pub(super) fn abandon(&mut self, why: Ending) {
        self.close(Status::Abandoned);
        self.note(Note::Abandoned(why));
    }

    pub(super) fn close(&mut self, status: Status) {
        let info = &mut self.state.info;
        (info.status, info.pause) = (status, None);
        info.votes.clear();
        info.barred.clear();
        self.state.secrets.orders = Default::default();
    }

    /// The bot can no longer post where the game is played. Says whether that is news.
    pub fn lose_home(&mut self) -> bool {
        let news = self.info().status.is_active() && !self.info().homeless;
        if news {
            self.state.info.homeless = true;
            self.notices.push(Notice::HomeLost);
        }
        news
    }

    /// A post has arrived again. Says whether that is news.
    pub fn regain_home(&mut self) -> bool {
        let news = std::mem::take(&mut self.state.info.homeless);
        if news {
            self.restart_clock();
        }
        news
    }

    pub(super) fn rehome(&mut self, home: Home) {
        self.regain_home();
        self.state.info.home = home;
        self.note(Note::Moved);
        match self.info().status {
            Status::Lobby => self.notices.push(Notice::LobbyOpened { invited: Vec::new(), announce: false }),
            _ => self.state.info.prompt_owed = true,
        }
    }

    /// Sixteen bits name nobody, yet keep someone who knows one card from coming back to another seat.
    fn fingerprint(&self, user: UserId) -> u16 {
        ((user.0 ^ self.state.secrets.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
    }

    /// Takes a person's id and name out of the game, which goes on without them.
    pub(super) fn erase(&mut self, user: UserId) {
        if let Some(seat) = self.info().seat_of(user) {
            self.state.info.chair_mut(seat).name = ERASED_PLAYER.to_owned();
            match self.info().status {
                Status::Lobby => self.leave(seat),
                Status::Running => self.vacate(seat, false),
                _ => *self.state.info.chair_mut(seat) = Chair::new(ERASED_PLAYER.to_owned(), Holder::Erased),
            }
        }
        let fingerprint = self.fingerprint(user);
        let info = &mut self.state.info;
        if info.status == Status::Running && info.former.iter().any(|former| former.user == user) {
            info.barred.push(fingerprint);
        }
        // Letters still on their way may name the person, so they are dropped, and the wait is announced afresh.
        info.prompt_owed |= info.status == Status::Running;
        info.former.retain(|former| former.user != user);
        info.host.take_if(|host| *host == user);
        if info.founder.take_if(|founder| *founder == user).is_some() {
            info.name = ERASED_GAME.to_owned();
        }
    }
}
