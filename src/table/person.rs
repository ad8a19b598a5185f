//! One person's preferences, which hold in all their games.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{DAY, Span, Time};
use crate::lang::Lang;

pub const MOST_QUIET_HOURS: u8 = 10;
/// In any 365 days.
pub const HOLIDAY_DAYS: i64 = 30;
const YEAR: Time = 365 * DAY;

/// How someone hears that a game waits for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notify {
    #[default]
    Ping,
    Dm,
    Both,
}

/// Hours of the day on the person's own wall clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    pub from: u8,
    pub until: u8,
}

impl QuietHours {
    /// `None` unless both are hours of the day, and from one to ten hours apart.
    pub fn new(from: u8, until: u8) -> Option<QuietHours> {
        let valid = from <= 24 && until <= 24 && (1..=MOST_QUIET_HOURS).contains(&((until + 24 - from) % 24));
        valid.then_some(QuietHours { from: from % 24, until: until % 24 })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Their Discord language when last seen, for DMs.
    pub locale: Option<Lang>,
    /// A choice that overrides it.
    pub language: Option<Lang>,
    pub time_zone: Option<String>,
    pub quiet: Option<QuietHours>,
    pub notify: Notify,
    pub text_boards: bool,
    pub holidays: Vec<Span>,
}

/// How much is stored about someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub active_games: u32,
    pub ended_games: u32,
    pub ratings: u32,
}

impl Person {
    pub fn lang(&self) -> Option<Lang> {
        self.language.or(self.locale)
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }

    /// The holiday that is under way or still to come.
    pub fn holiday(&self, now: Time) -> Option<Span> {
        self.holidays.last().copied().filter(|holiday| holiday.until > now)
    }

    /// The whole days left for a holiday from `start`. What remains of a present one counts as given back.
    pub fn holiday_days_left(&self, now: Time, start: Time) -> i64 {
        let taken = |span: &Span| (span.until.min(now) - span.from.max(start - YEAR)).max(0);
        (HOLIDAY_DAYS * DAY - self.holidays.iter().map(taken).sum::<Time>()).max(0) / DAY
    }

    /// Replaces any present or planned holiday; zero days just ends it. The error is the days that are left.
    pub fn set_holiday(&mut self, now: Time, start: Time, days: i64) -> Result<(), i64> {
        let left = self.holiday_days_left(now, start);
        if !(0..=left).contains(&days) {
            return Err(left);
        }
        self.holidays.iter_mut().for_each(|span| span.until = span.until.min(now));
        self.holidays.push(Span { from: start, until: start + days * DAY });
        self.holidays.retain(|span| span.from < span.until && span.until > now - YEAR);
        Ok(())
    }
}
