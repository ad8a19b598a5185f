//! What a scored game adds to people's statistics and ratings. Computers count for nothing.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Table, Time, UserId};
use crate::rules::Money;

/// One person's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub user: UserId,
    /// `None` for someone who resigned or was replaced. They rank last, so that leaving saves no rating.
    pub score: Option<Money>,
    pub won: bool,
    /// Lower is better, and equal is a tie.
    rank: usize,
    pub answers: u32,
    pub answer_time: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    /// Of the games played to the end.
    pub average_score: Option<f64>,
    pub average_answer: Option<Time>,
}

/// A place on a server's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub user: UserId,
    pub points: i64,
    pub games: u32,
    pub wins: u32,
}

/// A Weng-Lin (OpenSkill) rating, which is made for games of more than two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Rating { skill: rating, uncertainty }
    }
}

impl Rating {
    /// A cautious estimate, on a scale where a newcomer has 1000.
    pub fn points(self) -> i64 {
        (1000.0 + 40.0 * (self.skill - 3.0 * self.uncertainty)).round() as i64
    }

    /// Everyone's rating after a game, in the same order.
    pub fn after(field: &[(Finisher, Rating)]) -> Vec<Rating> {
        let teams: Vec<_> =
            field.iter().map(|(_, it)| [WengLinRating { rating: it.skill, uncertainty: it.uncertainty }]).collect();
        let ranked = teams.iter().zip(field).map(|(team, (who, _))| (&team[..], MultiTeamOutcome::new(who.rank)));
        let rated = weng_lin_multi_team(&ranked.collect::<Vec<_>>(), &WengLinConfig::new());
        rated.into_iter().flatten().map(|it| Rating { skill: it.rating, uncertainty: it.uncertainty }).collect()
    }
}

impl Table {
    /// Empty until the game is scored.
    pub fn finishers(&self) -> Vec<Finisher> {
        let Some((game, outcome)) = self.game.and_then(|game| Some((game, game.outcome()?))) else { return Vec::new() };
        let info = self.info();
        let standing = |seat| (outcome.scores[seat].total, game.board().players[seat].stock.factory.len());
        let stayed = info.people().iter().filter_map(|seat| {
            let chair = info.chair(seat);
            Some(Finisher {
                user: chair.user()?,
                score: Some(outcome.scores[seat].total),
                won: outcome.winners.contains(seat),
                rank: 1 + info.seats().iter().filter(|&other| standing(other) > standing(seat)).count(),
                answers: chair.answers,
                answer_time: chair.answer_time,
            })
        });
        let rank = info.chairs.len() + 1;
        let left = |user| Finisher { user, score: None, won: false, rank, answers: 0, answer_time: 0 };
        stayed.chain(info.former.iter().map(|former| left(former.user))).collect()
    }
}
