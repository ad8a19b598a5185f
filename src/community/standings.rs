//! A league's points and its table.

use std::cmp::Reverse;

use container_rules::Money;

use super::{Entrant, Season};
use crate::table::{Finisher, UserId};

/// Last place gets none, and those between are evenly spaced. This is the least for which every share is whole, ties
/// included, at tables of 3 to 5.
pub const WINNERS_POINTS: u32 = 24;
/// A lead is kept in these parts of a dollar, so that the average of up to five scores is exact.
const PARTS: Money = 60;

/// What one game earned one person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub points: u32,
    pub won: bool,
    /// Their score less the average of those who stayed.
    pub lead: Money,
}

/// The awards of those who stayed to the end at a table of that size. Each of them has beaten everyone who left,
/// however well a computer went on to play that seat.
pub fn awards(finishers: &[Finisher], seats: usize) -> Vec<(UserId, Award)> {
    let stayed = Vec::from_iter(finishers.iter().filter_map(|it| Some((it.user, it.place, it.score?))));
    let rivals = seats.max(2) as u32 - 1;
    let total = stayed.iter().map(|&(.., score)| score).sum::<Money>();
    let award = |&(user, place, score): &(UserId, u8, Money)| {
        let those = |order| stayed.iter().filter(|(_, other, _)| other.cmp(&place) == order).count() as u32;
        let ahead = those(std::cmp::Ordering::Less);
        let tied = those(std::cmp::Ordering::Equal) - 1;
        let points = WINNERS_POINTS * (2 * rivals).saturating_sub(2 * ahead + tied) / (2 * rivals);
        (user, Award { points, won: ahead == 0, lead: PARTS * score - PARTS * total / stayed.len() as Money })
    };
    stayed.iter().map(award).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeagueRow<'a> {
    /// From 1. Those who are level on everything share one.
    pub place: u32,
    pub entrant: &'a Entrant,
    pub points: u32,
    /// Scored games.
    pub played: u32,
    pub wins: u32,
    lead: Money,
}

impl Season {
    /// By points, then wins, then the sum of leads. Those who have conceded come after all the rest.
    pub fn standings(&self) -> Vec<LeagueRow<'_>> {
        let row = |entrant| LeagueRow { place: 1, entrant, points: 0, played: 0, wins: 0, lead: 0 };
        let mut rows = Vec::from_iter(self.entrants.iter().map(row));
        for &(user, award) in self.tables.iter().flat_map(|table| &table.seats) {
            let row = rows.iter_mut().find(|row| Some(row.entrant.member.user) == user);
            if let (Some(row), Some(award)) = (row, award) {
                row.points += award.points;
                row.played += 1;
                row.wins += u32::from(award.won);
                row.lead += award.lead;
            }
        }
        let rank = |row: &LeagueRow| Reverse((!row.entrant.conceded, row.points, row.wins, row.lead));
        rows.sort_by_key(rank);
        for index in 1..rows.len() {
            let level = rank(&rows[index]) == rank(&rows[index - 1]);
            rows[index].place = if level { rows[index - 1].place } else { index as u32 + 1 };
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::community::{League, LeagueTable, Stage};
    use crate::table::Member;

    /// `None` has left.
    fn finishers(scores: &[Option<Money>]) -> Vec<Finisher> {
        let finisher = |(user, &score): (u64, &Option<Money>)| {
            let place = 1 + scores.iter().filter(|&&other| other > score).count() as u8;
            Finisher { user: UserId(user), score, won: place == 1, place, answers: 0, answer_time: 0 }
        };
        (0..).zip(scores).map(finisher).collect()
    }

    fn points(scores: &[Option<Money>]) -> Vec<u32> {
        awards(&finishers(scores), scores.len()).iter().map(|(_, award)| award.points).collect()
    }

    #[test]
    fn points_go_by_place_and_a_tie_shares_them() {
        assert_eq!(points(&[30, 20, 10].map(Some)), [24, 12, 0]);
        assert_eq!(points(&[40, 30, 20, 10].map(Some)), [24, 16, 8, 0]);
        assert_eq!(points(&[50, 40, 30, 20, 10].map(Some)), [24, 18, 12, 6, 0]);
        assert_eq!(points(&[50, 50, 30, 20, 20].map(Some)), [21, 21, 12, 3, 3]);
    }

    #[test]
    fn every_table_of_every_size_gives_twelve_points_a_seat() {
        for (seats, outcome) in (3..=5).flat_map(|seats| (0..5_i32.pow(seats)).map(move |it| (seats, it))) {
            let scores = Vec::from_iter((0..seats).map(|seat| Some(outcome / 5_i32.pow(seat) % 5)));
            let awards = awards(&finishers(&scores), scores.len());
            assert_eq!(awards.iter().map(|(_, it)| it.points).sum::<u32>(), 12 * seats, "{scores:?}");
            assert_eq!(awards.iter().map(|(_, it)| it.lead).sum::<Money>(), 0, "{scores:?}");
        }
    }

    #[test]
    fn those_who_stayed_have_beaten_those_who_left_and_their_computers() {
        let mut behind_a_computer = finishers(&[Some(30), Some(20), None, None]);
        behind_a_computer.iter_mut().for_each(|it| (it.place, it.won) = (it.place + 1, false));
        let awards = Vec::from_iter(awards(&behind_a_computer, 4).iter().map(|(_, it)| (it.points, it.won)));
        assert_eq!(awards, [(24, true), (16, false)]);
    }

    #[test]
    fn a_tie_on_points_goes_to_wins_then_to_the_lead_and_is_then_shared() {
        let awards = [(24, false, 900), (24, true, -60), (24, true, 60), (30, false, 0), (24, true, -60)];
        let seat = |(user, (points, won, lead))| (Some(UserId(user)), Some(Award { points, won, lead }));
        let entrant = |user| Entrant {
            member: Member { user: UserId(user), name: String::new() },
            dropped: false,
            conceded: false,
        };
        let (id, guild, channel, name, settings) = Default::default();
        let organiser = None;
        let stage = Stage::Running;
        let seats = (0..).zip(awards).map(seat).collect();
        let season = Season {
            league: League {
                id,
                guild,
                channel,
                name,
                organiser,
                settings,
                rounds: 1,
                seats: 5,
                round: 1,
                stage,
                touched: 0,
            },
            entrants: (0..5).map(entrant).collect(),
            barred: Vec::new(),
            tables: vec![LeagueTable { round: 1, number: 1, channel: None, ended: true, seats }],
        };
        let order = Vec::from_iter(season.standings().iter().map(|row| (row.place, row.entrant.member.user.0)));
        assert_eq!(order, [(1, 3), (2, 2), (3, 1), (3, 4), (5, 0)]);
    }
}
