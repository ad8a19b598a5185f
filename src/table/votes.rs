//! What the people at a table can decide together.

use container_rules::{Seat, Seats};

use super::{DAY, Ending, Handover, Info, Note, Notice, Outcome, Pause, Public, Table, TableRefusal, Time};

/// In a row. For someone who has left the server one is enough, and none at a table without deadlines.
pub const TIMEOUTS_TO_REPLACE: u8 = 3;
/// An old yes should not decide a game whose position has long since changed.
const VOTE_LIFE: Time = 7 * DAY;
/// Where there is more than one person, no fewer can end a game.
const FEWEST_TO_END: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Pause,
    Resume,
    Abandon,
    Finish,
    Replace {
        seat: Seat,
    },
    /// Back to the start of the turn of that number.
    Takeback {
        turn: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    pub id: u32,
    pub motion: Motion,
    pub yes: Seats,
    pub no: Seats,
    pub expires: Time,
    /// Those who were resting when it opened, and are called when that ends.
    pub uncalled: Seats,
    /// The turn in which it opened, if that was stored.
    pub turn: Option<u32>,
}

impl Vote {
    pub fn opened(&self) -> Time {
        self.expires - VOTE_LIFE
    }

    fn awaits(&self, seat: Seat) -> bool {
        !self.yes.contains(seat) && !self.no.contains(seat) && self.motion != Motion::Replace { seat }
    }
}

impl Info {
    /// The oldest open vote that the person in this seat has yet to answer.
    pub fn vote_awaiting(&self, seat: Seat) -> Option<Vote> {
        self.votes.iter().copied().find(|vote| vote.awaits(seat))
    }
}

impl Public<'_> {
    /// Who played, or plays, the turn of that number.
    pub fn seat_of_turn(&self, turn: u32) -> Option<Seat> {
        let now = self.game?.board.turn;
        let size = self.info.chairs.len();
        let back = now.number.checked_sub(turn)? as usize % size;
        Some(Seat::new((now.seat.index() + size - back) % size))
    }
}

impl Table {
    fn expiry(&self, vote: &Vote) -> Time {
        self.calendar.after_uptime(vote.opened(), VOTE_LIFE)
    }

    /// The motion to take back the turn that a take-back would undo now.
    pub fn takeback(&self) -> Result<Motion, TableRefusal> {
        self.started()?;
        self.takeback_point().map(|(_, turn)| Motion::Takeback { turn })
    }

    /// Time-outs in a row, counting a deadline that has passed with nobody moving the game on yet.
    /// Without deadlines, ignoring every reminder is as good as enough of them to be replaced.
    pub fn timeouts(&self, seat: Seat) -> u8 {
        if self.has_vanished(seat) {
            return TIMEOUTS_TO_REPLACE;
        }
        self.info().chair(seat).timeouts.saturating_add(self.overdue().contains(seat).into())
    }

    /// Proposes a motion or supports it. `left_server` is about the player that it would replace.
    pub fn propose(&mut self, by: Seat, motion: Motion, left_server: bool) -> Outcome {
        self.attempt(None, |table| table.open_vote(by, motion, left_server))
    }

    pub fn vote(&mut self, by: Seat, id: u32, yes: bool) -> Outcome {
        self.attempt(None, |table| table.ballot(by, id, yes))
    }

    fn open_vote(&mut self, by: Seat, motion: Motion, left_server: bool) -> Outcome {
        self.started()?;
        let info = self.info();
        if info.pause == Some(Pause::Moderator) {
            return Err(TableRefusal::PausedByModerator);
        }
        if let Some(open) = info.votes.iter().find(|vote| vote.motion == motion) {
            return self.ballot(by, open.id, true);
        }
        let gone = left_server && info.settings.pace.allowance().is_none();
        match motion {
            Motion::Pause if info.counts().league => return Err(TableRefusal::NoPauseInLeague),
            Motion::Takeback { .. } if self.takeback()? != motion => return Err(TableRefusal::Stale),
            Motion::Pause if info.pause == Some(Pause::Voted) => return Err(TableRefusal::Paused),
            Motion::Resume if info.pause.is_none() => return Err(TableRefusal::NotPaused),
            Motion::Finish if info.finishing => return Err(TableRefusal::AlreadyFinishing),
            Motion::Replace { seat } if !info.people().without(by).contains(seat) => {
                return Err(TableRefusal::CannotReplaceThat);
            }
            // Without deadlines there are no time-outs, so having left counts as one.
            Motion::Replace { seat } if gone => self.state.info.chair_mut(seat).timeouts = 1,
            Motion::Replace { seat } if self.timeouts(seat) < if left_server { 1 } else { TIMEOUTS_TO_REPLACE } => {
                return Err(TableRefusal::NotReplaceable { seat, timeouts: self.timeouts(seat) });
            }
            _ => {}
        }
        self.state.progress.votes_held += 1;
        let id = self.state.progress.votes_held;
        let expires = self.calendar.now + VOTE_LIFE;
        let turn = Some(self.started()?.board().turn.number);
        let mut vote = Vote { id, motion, yes: Seats::NONE, no: Seats::NONE, expires, uncalled: Seats::NONE, turn };
        vote.uncalled = self.info().people().iter().filter(|&seat| vote.awaits(seat)).collect();
        self.state.info.votes.push(vote);
        self.ballot(by, id, true)
    }

    fn ballot(&mut self, by: Seat, id: u32, yes: bool) -> Outcome {
        let vote = self.state.info.votes.iter_mut().find(|vote| vote.id == id).ok_or(TableRefusal::Stale)?;
        if vote.motion == (Motion::Replace { seat: by }) {
            return Err(TableRefusal::CannotReplaceThat);
        }
        let before = *vote;
        (vote.yes, vote.no) =
            if yes { (vote.yes.with(by), vote.no.without(by)) } else { (vote.yes.without(by), vote.no.with(by)) };
        vote.uncalled = vote.uncalled.without(by);
        let vote = *vote;
        if vote == before && self.info().chair(by).timeouts == 0 {
            return Err(TableRefusal::AlreadyVoted);
        }
        self.mark_present(by);
        if vote != before && self.result_of(&vote).is_none() && self.still_matters(vote.motion) {
            self.announce_vote(vote);
        }
        Ok(())
    }

    /// Those who have yet to be called to a vote, and are not resting.
    fn callable(&self, vote: &Vote) -> Seats {
        vote.uncalled.iter().filter(|&seat| self.resting_until(seat).is_none()).collect()
    }

    fn announce_vote(&mut self, vote: Vote) {
        let called = self.callable(&vote);
        if let Some(open) = self.state.info.votes.iter_mut().find(|it| it.id == vote.id) {
            open.uncalled = vote.uncalled.iter().filter(|&seat| !called.contains(seat)).collect();
        }
        self.notices.push(Notice::Vote { vote, needed: self.electorate(&vote).1, called });
    }

    /// Calls those whose quiet hours or holiday have ended.
    pub(super) fn call_voters(&mut self) {
        for vote in self.info().votes.clone() {
            if !self.callable(&vote).is_empty() {
                self.announce_vote(vote);
            }
        }
    }

    /// When a vote next expires, or has someone to call.
    pub(super) fn votes_wake_at(&self) -> Option<Time> {
        let votes = &self.info().votes;
        let uncalled = votes.iter().flat_map(|vote| vote.uncalled.iter());
        let calls = uncalled.map(|seat| self.resting_until(seat).unwrap_or(self.calendar.now));
        calls.chain(votes.iter().map(|vote| self.expiry(vote))).min()
    }

    /// Whose votes count, and how many must be yes.
    fn electorate(&self, vote: &Vote) -> (Seats, usize) {
        let people = self.info().people();
        let majority = |voters: Seats| (voters, voters.len() / 2 + 1);
        let has_voted = |seat| vote.yes.contains(seat) || vote.no.contains(seat);
        let present: Seats =
            people.iter().filter(|&seat| self.timeouts(seat) < TIMEOUTS_TO_REPLACE || has_voted(seat)).collect();
        match vote.motion {
            Motion::Pause | Motion::Resume => majority(people),
            Motion::Takeback { .. } => (people, people.len()),
            // Two who have vanished must not keep each other in their seats.
            Motion::Replace { seat } => majority(present.without(seat)),
            Motion::Abandon | Motion::Finish if present.len() >= FEWEST_TO_END => (present, present.len()),
            Motion::Abandon | Motion::Finish => (people, people.len().clamp(1, FEWEST_TO_END)),
        }
    }

    /// A vote to end the game lasts one round of play. Otherwise the last voter could wait, and end it when that suits them.
    fn is_outplayed(&self, vote: &Vote) -> bool {
        let round = self.info().chairs.len() as u32;
        let is_later = |(opened, game): (u32, container_rules::Game)| game.board().turn.number > opened + round;
        matches!(vote.motion, Motion::Abandon | Motion::Finish) && vote.turn.zip(self.game).is_some_and(is_later)
    }

    /// Whether the vote has passed or failed; `None` while it is open.
    fn result_of(&self, vote: &Vote) -> Option<bool> {
        let (voters, needed) = self.electorate(vote);
        let count = |cast: Seats| voters.iter().filter(|&seat| cast.contains(seat)).count();
        let resumes = vote.motion == Motion::Resume;
        let lost = if resumes { count(vote.no) >= needed } else { voters.len() - count(vote.no) < needed };
        if lost || self.is_outplayed(vote) || count(vote.yes) == 0 {
            Some(false)
        } else if self.expiry(vote) <= self.calendar.now {
            // Nobody times out in a pause, so those who have vanished, or are losing, could hold the game for ever.
            Some(resumes && count(vote.yes) >= count(vote.no))
        } else {
            (count(vote.yes) >= needed).then_some(true)
        }
    }

    fn still_matters(&self, motion: Motion) -> bool {
        match motion {
            Motion::Pause => matches!(self.info().pause, None | Some(Pause::Absence)),
            Motion::Resume => self.info().pause.is_some(),
            Motion::Takeback { .. } => self.takeback() == Ok(motion),
            Motion::Replace { seat } => self.info().people().contains(seat) && self.timeouts(seat) > 0,
            Motion::Abandon | Motion::Finish => true,
        }
    }

    /// Carries out or drops each vote that is decided. A time-out or a resignation can decide one too.
    pub(super) fn count_votes(&mut self) {
        let decided = |table: &Table| {
            table.info().votes.iter().enumerate().find_map(|(index, vote)| {
                let matters = table.still_matters(vote.motion);
                (!matters || table.result_of(vote).is_some())
                    .then(|| (index, table.result_of(vote).filter(|_| matters)))
            })
        };
        while let Some((index, passed)) = decided(self) {
            let motion = self.state.info.votes.remove(index).motion;
            match (passed, motion) {
                (None, Motion::Takeback { .. }) => self.note(Note::VoteOvertaken),
                (None, _) => {}
                (Some(false), _) => self.note(Note::VoteFailed { motion }),
                (_, Motion::Pause) => self.pause(Pause::Voted),
                (_, Motion::Resume) => self.resume(),
                (_, Motion::Abandon) => self.abandon(Ending::Voted),
                (_, Motion::Replace { seat }) => self.vacate(seat, Handover::VotedOut),
                // It still matters, so it cannot be refused.
                (_, Motion::Takeback { .. }) => drop(self.take_back_turn()),
                (_, Motion::Finish) => {
                    self.state.info.finishing = true;
                    self.note(Note::Finishing);
                    self.resume();
                }
            }
        }
    }
}
