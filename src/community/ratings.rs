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
    /// They left the game, or forfeited it.
    pub forfeit: bool,
}

/// All that the others' ratings need of someone in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rival {
    pub place: u8,
    pub forfeit: bool,
    pub skill: f64,
    pub uncertainty: f64,
}

/// Their ratings after a game among just these.
fn rate(rivals: &[Rival]) -> Vec<WengLinRating> {
    let teams =
        Vec::from_iter(rivals.iter().map(|it| [WengLinRating { rating: it.skill, uncertainty: it.uncertainty }]));
    let ranked = teams.iter().zip(rivals).map(|(team, who)| (&team[..], MultiTeamOutcome::new(who.place.into())));
    weng_lin_multi_team(&Vec::from_iter(ranked), &WengLinConfig::new()).into_iter().flatten().collect()
}

/// A loss to each who stayed, and no more. A tie with others who left, or a gain in certainty, would earn points.
fn rate_forfeit(who: Rival, all: &[Rival]) -> WengLinRating {
    let stayed = all.iter().copied().filter(|it| !it.forfeit);
    let after = rate(&Vec::from_iter([who].into_iter().chain(stayed)));
    WengLinRating { rating: after[0].rating, uncertainty: who.uncertainty }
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

    pub fn rival(&self, who: &Placed) -> Rival {
        let Rating { skill, uncertainty, .. } = self.of(who.user);
        Rival { place: who.place, forfeit: who.forfeit, skill, uncertainty }
    }

    /// Counts a game, and says whether it moved anyone: beating computers alone rates nobody.
    pub fn count(&mut self, field: &[Placed], erased: &[Rival]) -> bool {
        let rivals = Vec::from_iter(field.iter().map(|who| self.rival(who)).chain(erased.iter().copied()));
        if rivals.len() < 2 {
            return false;
        }
        for (who, as_one_who_stayed) in field.iter().zip(rate(&rivals)) {
            let old = self.of(who.user);
            let new = if who.forfeit { rate_forfeit(self.rival(who), &rivals) } else { as_one_who_stayed };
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
        (1..)
            .zip(places)
            .map(|(user, &place)| Placed { user: UserId(user), place, won: place == 1, forfeit: false })
            .collect()
    }

    #[test]
    fn a_better_place_earns_a_better_rating_and_a_tie_the_same() {
        let mut ratings = Ratings::default();
        assert_eq!(ratings.of(UserId(1)).points(), 1000);
        assert!(ratings.count(&field(&[2, 1, 2, 4]), &[]));
        let [a, b, c, d] = [1, 2, 3, 4].map(|user| ratings.of(UserId(user)));
        assert!(b.points() > a.points());
        assert!(a.points() == c.points());
        assert!(c.points() > d.points());
        assert_eq!([(a.games, a.wins), (b.games, b.wins)], [(1, 0), (1, 1)]);
    }

    #[test]
    fn leaving_never_raises_a_rating_nor_beats_staying_to_come_last() {
        use rand::{RngExt, SeedableRng};
        let mut rng = rand::rngs::StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let size = rng.random_range(2..=5);
            let stayers = rng.random_range(1..size);
            let mut field = field(&Vec::from_iter((1..=size).map(|place| if place > stayers { 6 } else { place })));
            field.iter_mut().for_each(|it| it.forfeit = it.place > stayers);
            let mut rating = || Rating {
                skill: rng.random_range(0.0..50.0),
                uncertainty: rng.random_range(1.0..8.4),
                ..Rating::default()
            };
            let before = Ratings(field.iter().map(|it| (it.user, rating())).collect());
            let mut left = before.clone();
            left.count(&field, &[]);
            let leaver = &mut field[usize::from(stayers)];
            let user = leaver.user;
            leaver.forfeit = false;
            leaver.place = stayers + 1;
            let mut stayed = before.clone();
            stayed.count(&field, &[]);
            assert!(left.of(user).points() <= before.of(user).points(), "{before:?}");
            assert!(left.of(user).points() <= stayed.of(user).points(), "{before:?}");
        }
    }

    #[test]
    fn one_person_among_computers_is_not_rated() {
        let mut ratings = Ratings::default();
        assert!(!ratings.count(&field(&[1]), &[]));
        assert_eq!(ratings, Ratings::default());
    }
}
