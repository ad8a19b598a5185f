//! A table that the bot has promised, to a league or to people in the queue, and has yet to open.

use crate::table::{ChannelId, EventId, GuildId, Home, LeagueId, Member, Settings, Time, UserId};

/// A league's table. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub league: LeagueId,
    pub round: u8,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub id: i64,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub settings: Settings,
    pub fixture: Option<Fixture>,
    /// In playing order. A computer takes a seat that has no person.
    pub seats: Vec<Option<Member>>,
    /// Of the post that the game's thread starts from.
    pub nonce: String,
    /// That post, once it is made.
    pub message: Option<EventId>,
    /// Those that have failed.
    pub attempts: u32,
    /// When that post was first sent.
    pub first_try: Option<Time>,
}

impl Opening {
    /// The channel that its thread will be in.
    pub fn place(&self) -> Home {
        Home { guild: self.guild, channel: self.channel, parent: self.channel }
    }

    pub fn users(&self) -> Vec<UserId> {
        self.seats.iter().flatten().map(|member| member.user).collect()
    }
}
