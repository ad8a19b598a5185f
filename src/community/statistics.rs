//! What a person's scored games add up to.

use std::collections::BTreeMap;

use container_rules::Money;

use super::Earnings;
use crate::table::Time;

/// One person's part in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` for someone who left.
    pub score: Option<Money>,
    pub won: bool,
    pub place: u8,
    pub seats: Option<u8>,
    pub answers: u32,
    pub answer_time: Time,
    /// Their rating afterwards, if the game moved it.
    pub rating: Option<i64>,
    pub earnings: Option<Earnings>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// Added up. Leaving counts as last.
    pub places: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    /// Of the games played to the end.
    pub average_score: Option<f64>,
    pub average_answer: Option<Time>,
    /// After each rated game, oldest first.
    pub ratings: Vec<i64>,
    pub by_size: BTreeMap<u8, Tally>,
    /// One for each game that they played from start to end.
    pub earnings: Vec<Earnings>,
}

impl Statistics {
    /// `results` are oldest first.
    pub fn of(results: &[GameResult]) -> Statistics {
        let mut by_size = BTreeMap::<u8, Tally>::new();
        for (seats, result) in results.iter().filter_map(|it| Some((it.seats?, it))) {
            let tally = by_size.entry(seats).or_default();
            tally.games += 1;
            tally.wins += u32::from(result.won);
            tally.places += u32::from(result.place.min(seats));
        }
        let answers = results.iter().map(|it| Time::from(it.answers)).sum();
        Statistics {
            games: results.len() as u32,
            wins: results.iter().filter(|it| it.won).count() as u32,
            average_score: mean(results.iter().filter_map(|it| it.score)),
            average_answer: results.iter().map(|it| it.answer_time).sum::<Time>().checked_div(answers),
            ratings: results.iter().filter_map(|it| it.rating).collect(),
            by_size,
            earnings: results.iter().filter_map(|it| it.earnings).collect(),
        }
    }

    pub fn per_game(&self, figure: fn(&Earnings) -> Money) -> Option<f64> {
        mean(self.earnings.iter().map(figure))
    }

    /// Over the containers that they got at delivery auctions.
    pub fn per_container(&self, figure: fn(&Earnings) -> Money) -> Option<f64> {
        Some(self.per_game(figure)? / self.per_game(|it| it.bought).filter(|&bought| bought > 0.0)?)
    }
}

fn mean(values: impl Iterator<Item = Money>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + f64::from(value)));
    (count > 0.0).then(|| sum / count)
}
