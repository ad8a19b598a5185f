//! A league: its entrants, and the tables of its rounds.

use container_rules::MIN_PLAYERS;
use strum::{EnumString, IntoStaticStr};

use super::Award;
use crate::table::{ChannelId, DAY, GuildId, Home, LeagueId, Member, Settings, Time, UserId};

/// How long a sign-up may go without a new entrant.
pub const SIGN_UP_LIFE: Time = 30 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Stage {
    SignUp,
    Running,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    pub id: LeagueId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub name: String,
    /// `None` once they have had their data erased.
    pub organiser: Option<UserId>,
    /// Of each of its games.
    pub settings: Settings,
    pub rounds: u8,
    /// The size that its tables are as near to as can be.
    pub seats: u8,
    /// The latest to be paired, or 0.
    pub round: u8,
    pub stage: Stage,
    /// When it was opened, or last joined.
    pub touched: Time,
}

impl League {
    pub fn home(&self) -> Home {
        Home { guild: self.guild, channel: self.channel, parent: self.channel }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub member: Member,
    /// They keep their points, and play no further round.
    pub dropped: bool,
    /// They rank below the rest and cannot be champion, having cut the league short or removed a rival from it.
    pub conceded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeagueTable {
    pub round: u8,
    pub number: u32,
    /// Where its game is played, once it is open.
    pub channel: Option<ChannelId>,
    pub ended: bool,
    /// In playing order: who sat there, unless they have been erased, and what it earned them if it was scored.
    pub seats: Vec<(Option<UserId>, Option<Award>)>,
}

/// A league with all that has happened in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub league: League,
    /// In order of joining.
    pub entrants: Vec<Entrant>,
    /// Removed from the sign-up, to which they cannot come back.
    pub barred: Vec<UserId>,
    pub tables: Vec<LeagueTable>,
}

impl Season {
    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.member.user == user)
    }

    /// Those who would play the next round.
    pub fn players(&self) -> Vec<UserId> {
        self.entrants.iter().filter(|it| !it.dropped).map(|it| it.member.user).collect()
    }

    /// The tables of the latest round.
    pub fn round(&self) -> impl Iterator<Item = &LeagueTable> {
        self.tables.iter().filter(|table| table.round == self.league.round)
    }

    /// Whether it is running, and waits for no game.
    pub fn is_between_rounds(&self) -> bool {
        self.league.stage == Stage::Running && self.round().all(|table| table.ended)
    }

    pub fn has_another_round(&self) -> bool {
        self.league.round < self.league.rounds && self.players().len() >= MIN_PLAYERS
    }

    /// The next round's tables, each in playing order. With 200 people it takes too long for a thread that answers.
    pub fn pair(&self) -> Vec<Vec<UserId>> {
        let League { id, rounds, round, seats, .. } = self.league;
        let players = Vec::from_iter(self.players().iter().map(|user| user.0));
        let seated = |table: &LeagueTable| table.seats.iter().map(|(user, _)| user.unwrap_or_default().0).collect();
        let history: Vec<Vec<u64>> = self.tables.iter().map(seated).collect();
        let tables = super::pair(&players, &history, rounds.saturating_sub(round).into(), seats.into(), id.0);
        tables.into_iter().map(|table| table.into_iter().map(UserId).collect()).collect()
    }
}
