//! Who and where, as the chat service numbers them.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

// An event is an interaction or a message. Later ones have larger ids.
ids!(GameId, LeagueId, UserId, ChannelId, GuildId, EventId);

impl GuildId {
    pub const NONE: GuildId = GuildId(0);
}

impl GameId {
    /// No stored game has this id or a higher one.
    pub const FIRST_EXERCISE: GameId = GameId(1 << 61);

    /// A lesson, a puzzle, or a decision that is tried again. No command, DM or standing order reaches one.
    pub const fn is_exercise(self) -> bool {
        self.0 >= GameId::FIRST_EXERCISE.0
    }

    /// As the key of a job.
    pub const fn key(self) -> i64 {
        self.0.cast_signed()
    }

    pub const fn from_key(key: i64) -> GameId {
        GameId(key.cast_unsigned())
    }
}

/// Where a message goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Channel(ChannelId),
    User(UserId),
}

/// Someone who asks for something, with their name as that server shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub user: UserId,
    pub name: String,
}

impl UserId {
    /// A number that holds an erased person's place in a league. Discord's own ids are far larger.
    pub fn is_placeholder(self) -> bool {
        self.0 <= u32::MAX.into()
    }
}
