//! What the people at a table can decide together.

use serde::{Deserialize, Serialize};

use super::{DAY, Denial, Ending, Note, Pause, Table, Time};
use crate::rules::{Seat, Seats};

/// In a row. One is enough for someone who has left the server.
pub const TIMEOUTS_TO_REPLACE: u8 = 3;
/// An old yes should not decide a game whose position has long since changed.
const VOTE_LIFE: Time = 7 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Pause,
    Resume,
    Abandon,
    Finish,
    Replace { seat: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub id: u32,
    pub motion: Motion,
    pub yes: Seats,
    pub no: Seats,
    pub expires: Time,
}

impl Table {
    /// Time-outs in a row, counting a deadline that has passed with nobody moving the game on yet.
    /// Without deadlines, ignoring every reminder is as good as enough of them to be replaced.
    pub fn timeouts(&self, seat: Seat) -> u8 {
        if self.has_vanished(seat) {
            return TIMEOUTS_TO_REPLACE;
        }
        self.info().chair(seat).timeouts.saturating_add(self.overdue().contains(seat).into())
    }

    pub(super) fn propose(&mut self, by: Seat, motion: Motion, left_server: bool) -> Result<(), Denial> {
        self.started()?;
        let info = self.info();
        if let Some(open) = info.votes.iter().find(|vote| vote.motion == motion) {
            return self.ballot(by, open.id, true);
        }
        match motion {
            Motion::Pause if info.pause == Some(Pause::Voted) => return Err(Denial::Paused),
            Motion::Resume if info.pause.is_none() => return Err(Denial::NotPaused),
            Motion::Finish if info.finishing => return Err(Denial::AlreadyFinishing),
            Motion::Replace { seat } if !info.people().without(by).contains(seat) => {
                return Err(Denial::CannotReplaceThat);
            }
            Motion::Replace { seat } if self.timeouts(seat) < if left_server { 1 } else { TIMEOUTS_TO_REPLACE } => {
                return Err(Denial::NotReplaceable { seat, timeouts: self.timeouts(seat) });
            }
            _ => {}
        }
        let info = &mut self.state.info;
        info.votes_held += 1;
        let (id, expires) = (info.votes_held, self.world.now + VOTE_LIFE);
        info.votes.push(Vote { id, motion, yes: Seats::NONE, no: Seats::NONE, expires });
        self.ballot(by, id, true)
    }

    pub(super) fn ballot(&mut self, by: Seat, id: u32, yes: bool) -> Result<(), Denial> {
        let vote = self.state.info.votes.iter_mut().find(|vote| vote.id == id).ok_or(Denial::Stale)?;
        if vote.motion == (Motion::Replace { seat: by }) {
            return Err(Denial::CannotReplaceThat);
        }
        let before = *vote;
        (vote.yes, vote.no) =
            if yes { (vote.yes.with(by), vote.no.without(by)) } else { (vote.yes.without(by), vote.no.with(by)) };
        let vote = *vote;
        self.mark_present(by);
        if vote != before && self.verdict_of(&vote).is_none() && self.still_matters(vote.motion) {
            self.note(Note::VoteOpen { vote, needed: self.electorate(&vote).1 });
        }
        Ok(())
    }

    /// Whose votes count, and how many must be yes.
    fn electorate(&self, vote: &Vote) -> (Seats, usize) {
        let people = self.info().people();
        let majority = |voters: Seats| (voters, voters.len() / 2 + 1);
        let with_fewer_timeouts = |than: u8| {
            let counts = |&seat: &Seat| self.timeouts(seat) < than || vote.yes.contains(seat) || vote.no.contains(seat);
            people.iter().filter(counts).collect::<Seats>()
        };
        match vote.motion {
            Motion::Pause | Motion::Resume => majority(people),
            // Two who have vanished must not keep each other in their seats.
            Motion::Replace { seat } => majority(with_fewer_timeouts(TIMEOUTS_TO_REPLACE).without(seat)),
            Motion::Abandon | Motion::Finish => {
                let voters = with_fewer_timeouts(1);
                (voters, voters.len().max(1))
            }
        }
    }

    /// Whether the vote has passed or failed; `None` while it is open.
    fn verdict_of(&self, vote: &Vote) -> Option<bool> {
        let (voters, needed) = self.electorate(vote);
        let count = |cast: Seats| voters.iter().filter(|&seat| cast.contains(seat)).count();
        if voters.len() - count(vote.no) < needed || count(vote.yes) == 0 {
            Some(false)
        } else if vote.expires <= self.world.now {
            // Nobody times out in a pause, so a majority that has vanished would otherwise hold the game for ever.
            Some(vote.motion == Motion::Resume && vote.no.is_empty())
        } else {
            (count(vote.yes) >= needed).then_some(true)
        }
    }

    fn still_matters(&self, motion: Motion) -> bool {
        match motion {
            Motion::Pause => self.info().pause != Some(Pause::Voted),
            Motion::Resume => self.info().pause.is_some(),
            Motion::Replace { seat } => self.info().people().contains(seat) && self.timeouts(seat) > 0,
            Motion::Abandon | Motion::Finish => true,
        }
    }

    /// Carries out or drops each vote that is decided. A time-out or a resignation can decide one too.
    pub(super) fn count_votes(&mut self) {
        let decided = |table: &Table| {
            table.info().votes.iter().enumerate().find_map(|(index, vote)| {
                let matters = table.still_matters(vote.motion);
                (!matters || table.verdict_of(vote).is_some())
                    .then(|| (index, table.verdict_of(vote).filter(|_| matters)))
            })
        };
        while let Some((index, passed)) = decided(self) {
            let motion = self.state.info.votes.remove(index).motion;
            match (passed, motion) {
                (None, _) => {}
                (Some(false), _) => self.note(Note::VoteFailed { motion }),
                (_, Motion::Pause) => self.pause(Pause::Voted),
                (_, Motion::Resume) => self.resume(),
                (_, Motion::Abandon) => self.abandon(Ending::Voted),
                (_, Motion::Replace { seat }) => self.vacate(seat, true),
                (_, Motion::Finish) => {
                    self.state.info.finishing = true;
                    self.note(Note::Finishing);
                    self.resume();
                }
            }
        }
    }
}
