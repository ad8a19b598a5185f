//! Each person's result in a scored game.

use container_rules::{Money, Seats};

use super::{Handover, Happening, Table, Time, UserId};

/// One person's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub user: UserId,
    /// `None` for someone who resigned, was replaced or forfeited. They rank last, so that none of it saves a rating.
    pub score: Option<Money>,
    pub won: bool,
    /// From 1, and equal in a tie.
    pub place: u8,
    pub answers: u32,
    pub answer_time: Time,
}

impl Table {
    /// Below every seat.
    pub fn place_of_leavers(&self) -> u8 {
        self.info().chairs.len() as u8 + 1
    }

    /// The seats that were left by people who have since erased their data, and so are no finishers.
    pub fn erased_leavers(&self) -> Seats {
        let left = self.state.roster.milestones.iter().filter_map(|milestone| match milestone.what {
            Happening::SeatChanged { seat, user: None, why, .. } if why != Handover::Volunteered => Some(seat),
            _ => None,
        });
        left.collect()
    }

    /// Empty until the game is scored.
    pub fn finishers(&self) -> Vec<Finisher> {
        let Some(outcome) = self.game.and_then(|game| game.outcome()) else { return Vec::new() };
        let info = self.info();
        let forfeits: Seats = info.people().iter().filter(|&seat| info.chair(seat).forfeit).collect();
        let stayed = info.people().iter().filter(|&seat| !forfeits.contains(seat)).filter_map(|seat| {
            let chair = info.chair(seat);
            Some(Finisher {
                user: chair.user()?,
                score: Some(outcome.scores[seat].total),
                won: outcome.winners.contains(seat),
                place: outcome.places[seat],
                answers: chair.answers,
                answer_time: chair.answer_time,
            })
        });
        let place = self.place_of_leavers();
        let left = |user| Finisher { user, score: None, won: false, place, answers: 0, answer_time: 0 };
        let former = self.state.roster.former.iter().map(|former| former.user);
        stayed.chain(former.chain(info.users(forfeits)).map(left)).collect()
    }
}
