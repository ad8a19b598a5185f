//! What a game counts for once it is scored, and why it may move no rating.

use container_rules::Event;

use super::{Holder, Info, Public, Status, Table};

/// Why a game moves no rating. Each has a message, such as `unrated-stopped-early`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Unrated {
    Setting,
    Coach,
    /// Only one seat was dealt to a person.
    Alone,
    /// A vote stopped it before any delivery, which says nothing of anyone's skill.
    StoppedEarly,
    Voided,
    /// It went on from a backup, and its secrets may have been shown in the lost time.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub statistics: bool,
    pub league: bool,
    /// `None` if it moves ratings.
    pub unrated: Option<Unrated>,
}

impl Info {
    /// What the game counts for, if and when it is scored.
    pub fn counts(&self) -> Counts {
        let dealt_to_people = self.chairs.iter().filter(|it| it.vacant || !matches!(it.holder, Holder::Computer(_)));
        let unrated = match self.unrated {
            Some(Unrated::Voided) => self.unrated,
            _ if self.is_coached() => Some(Unrated::Coach),
            _ if self.settings.unrated => Some(Unrated::Setting),
            _ if self.status != Status::Lobby && dealt_to_people.count() == 1 => Some(Unrated::Alone),
            happened => happened,
        };
        let stands = !self.is_void();
        Counts { statistics: stands, league: stands && self.league.is_some() && !self.league_over, unrated }
    }

    pub fn is_rated(&self) -> bool {
        self.counts().unrated.is_none()
    }

    pub fn is_void(&self) -> bool {
        self.unrated == Some(Unrated::Voided)
    }
}

/// Whether any ship has reached the island.
pub(super) fn has_delivery(history: &[Event]) -> bool {
    history.iter().any(|event| matches!(event, Event::DeliveryOpened { .. }))
}

impl Public<'_> {
    /// Whether to stop and score now would cost the game its rating.
    pub fn is_too_early_to_rate(&self) -> bool {
        self.info.is_rated() && !has_delivery(self.history)
    }
}

impl Table {
    /// Its league has ended, so if it is still under way it goes on as an ordinary game. Says whether it is.
    pub fn outlive_league(&mut self) -> bool {
        let is_running = self.info().is_running();
        self.state.info.league_over |= is_running;
        is_running
    }

    /// Keeps a game that is under way out of the ratings. The first reason stands.
    pub fn unrate(&mut self, why: Unrated) {
        self.state.info.unrated.get_or_insert(why);
    }
}
