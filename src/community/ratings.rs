//! Ratings, from the places that people took against each other. Computers count for nothing.

use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::table::{Member, UserId};

/// A place on a server's leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub member: Member,
    pub rating: Rating,
}

/// One person's part in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub user: UserId,
    pub place: u8,
    pub won: bool,
}

/// A Weng-Lin (OpenSkill) rating, which is made for games of more than two, and the games that it rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
    pub games: u32,
    pub wins: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Rating { skill: rating, uncertainty, games: 0, wins: 0 }
    }
}

impl Rating {
    /// A cautious estimate, on a scale where a newcomer has 1000.
    pub fn points(self) -> i64 {
        (1000.0 + 40.0 * (self.skill - 3.0 * self.uncertainty)).round() as i64
    }
}

/// Those of one server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ratings(pub HashMap<UserId, Rating>);

impl Ratings {
    pub fn of(&self, user: UserId) -> Rating {
        self.0.get(&user).copied().unwrap_or_default()
    }

    /// Counts a game, and says whether it moved anyone: beating computers alone rates nobody.
    pub fn count(&mut self, field: &[Placed]) -> bool {
        if field.len() < 2 {
            return false;
        }
        let before = Vec::from_iter(field.iter().map(|it| self.of(it.user)));
        let teams =
            Vec::from_iter(before.iter().map(|it| [WengLinRating { rating: it.skill, uncertainty: it.uncertainty }]));
        let ranked = teams.iter().zip(field).map(|(team, who)| (&team[..], MultiTeamOutcome::new(who.place.into())));
        let after = weng_lin_multi_team(&Vec::from_iter(ranked), &WengLinConfig::new()).into_iter().flatten();
        for ((who, old), new) in field.iter().zip(before).zip(after) {
            let games = old.games + 1;
            let wins = old.wins + u32::from(who.won);
            self.0.insert(who.user, Rating { skill: new.rating, uncertainty: new.uncertainty, games, wins });
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(places: &[u8]) -> Vec<Placed> {
        (1..).zip(places).map(|(user, &place)| Placed { user: UserId(user), place, won: place == 1 }).collect()
    }

    #[test]
    fn a_better_place_earns_a_better_rating_and_a_tie_the_same() {
        let mut ratings = Ratings::default();
        assert_eq!(ratings.of(UserId(1)).points(), 1000);
        assert!(ratings.count(&field(&[2, 1, 2, 4])));
        let [a, b, c, d] = [1, 2, 3, 4].map(|user| ratings.of(UserId(user)));
        assert!(b.points() > a.points());
        assert!(a.points() == c.points());
        assert!(c.points() > d.points());
        assert_eq!([(a.games, a.wins), (b.games, b.wins)], [(1, 0), (1, 1)]);
    }

    #[test]
    fn one_person_among_computers_is_not_rated() {
        let mut ratings = Ratings::default();
        assert!(!ratings.count(&field(&[1])));
        assert_eq!(ratings, Ratings::default());
    }
}
