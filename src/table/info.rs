//! The facts about a table that are no secret.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId, GuildId, HOUR, MINUTE, Time, UserId, Vote};
use crate::computer::Level;
use crate::lang::Lang;
use crate::rules::{Options, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Lobby,
    Running,
    Finished,
    Abandoned,
}

impl Status {
    pub const fn id(self) -> &'static str {
        ["lobby", "running", "finished", "abandoned"][self as usize]
    }

    pub const fn is_active(self) -> bool {
        matches!(self, Status::Lobby | Status::Running)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Live,
    #[default]
    Daily,
    Relaxed,
    None,
}

impl Pace {
    /// The time for one turn or decision.
    pub const fn allowance(self) -> Option<Time> {
        match self {
            Pace::Live => Some(10 * MINUTE),
            Pace::Daily => Some(24 * HOUR),
            Pace::Relaxed => Some(72 * HOUR),
            Pace::None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub options: Options,
    pub lang: Lang,
    pub pace: Pace,
    /// A stand-in plays at the deadline without anyone asking.
    pub strict: bool,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Home {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Where the game was made. It differs from `channel` if the game has a thread of its own.
    pub parent: ChannelId,
}

impl Home {
    pub fn has_own_thread(&self) -> bool {
        self.channel != self.parent
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Person(UserId),
    Computer(Level),
    /// A person who has since had their data erased, in a game that is over.
    Erased,
}

/// A seat and whoever holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub name: String,
    pub holder: Holder,
    /// A computer keeps it warm for a volunteer.
    pub vacant: bool,
    /// In a row.
    pub timeouts: u8,
    /// Sent during the present wait.
    pub reminders: u8,
    /// The waits that this holder ended, and the seconds that they took together.
    pub answers: u32,
    pub answer_time: Time,
}

impl Chair {
    pub(super) fn new(name: String, holder: Holder) -> Chair {
        Chair { name, holder, vacant: false, timeouts: 0, reminders: 0, answers: 0, answer_time: 0 }
    }

    pub fn user(&self) -> Option<UserId> {
        match self.holder {
            Holder::Person(user) => Some(user),
            Holder::Computer(_) | Holder::Erased => None,
        }
    }
}

/// Someone who left a running game, and so has seen that seat's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Former {
    pub user: UserId,
    pub seat: Seat,
    pub voted_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Voted,
    /// Everyone was absent. It ends as soon as anyone is back.
    Absence,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Info {
    pub name: String,
    pub settings: Settings,
    pub status: Status,
    pub home: Home,
    /// The bot cannot post at home. The clocks stand, and prompts go by DM.
    pub homeless: bool,
    pub host: Option<UserId>,
    /// Who named the game, perhaps after themselves.
    pub founder: Option<UserId>,
    pub rematch_of: Option<GameId>,
    pub chairs: Vec<Chair>,
    pub former: Vec<Former>,
    /// Short fingerprints of former players who have had their data erased.
    pub barred: Vec<u16>,
    /// Rises with each change that makes a button stale. No secret move counts, so it may be shown.
    pub step: u32,
    /// When the present wait began.
    pub since: Time,
    /// The latest change to the lobby, or the active player's latest public move.
    pub touched: Time,
    pub pause: Option<Pause>,
    /// A vote to stop and score has passed.
    pub finishing: bool,
    pub votes: Vec<Vote>,
    pub votes_held: u32,
    /// How many events the table has been told.
    pub told: usize,
    /// The present wait has not been announced, because computers are still moving.
    pub prompt_owed: bool,
    /// When the latest round of bids was revealed, and who was in it.
    pub last_reveal: Option<(Time, Seats)>,
}

impl Info {
    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub(super) fn chair_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.chairs[seat.index()]
    }

    pub fn seats(&self) -> Seats {
        Seats::first(self.chairs.len())
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.chair(seat).user() == Some(user))
    }

    /// The seats that people hold.
    pub fn people(&self) -> Seats {
        self.seats().iter().filter(|&seat| self.chair(seat).user().is_some()).collect()
    }

    pub fn users(&self, seats: Seats) -> impl Iterator<Item = UserId> + '_ {
        seats.iter().filter_map(|seat| self.chair(seat).user())
    }

    pub fn names(&self) -> Vec<String> {
        self.chairs.iter().map(|chair| chair.name.clone()).collect()
    }

    pub fn vacancy(&self) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.status == Status::Running && self.chair(seat).vacant)
    }

    /// Whether moves are being made.
    pub fn in_play(&self) -> bool {
        self.status == Status::Running && self.pause.is_none()
    }
}
