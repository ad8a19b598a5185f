//! What a table has to tell, before it is put into words.

use super::{Lapse, Motion, Pause, UserId, Vote};
use crate::rules::{Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `invited` played the game before a rematch. With `announce`, the channel above the thread hears of it too.
    LobbyOpened {
        invited: Vec<UserId>,
        announce: bool,
    },
    /// A public line that asks for no move.
    Note(Note),
    /// To one player. `seen` warns a volunteer that someone else knows it.
    Card {
        seat: Seat,
        seen: bool,
    },
    /// The events from this index on, and then whom the game waits for, or the final score.
    Report {
        from: usize,
    },
    Reminder {
        seats: Seats,
        overdue: bool,
    },
    /// To one player.
    Lapsed {
        seat: Seat,
        lapse: Lapse,
    },
    /// To every player.
    HomeLost,
}

/// Names are carried along where the person may no longer be at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Joined { seat: Seat },
    Left { name: String },
    NewHost { seat: Seat },
    BidIn { seat: Seat },
    TookBack { seat: Seat },
    Vacated { name: String, seat: Seat, voted_out: bool },
    Volunteered { seat: Seat },
    VoteOpen { vote: Vote, needed: usize },
    VoteFailed { motion: Motion },
    Paused(Pause),
    Resumed,
    Finishing,
    Moved,
    Abandoned(Ending),
}

/// Why a game ended without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Voted,
    Moderator,
    Expired,
    Deserted,
}
