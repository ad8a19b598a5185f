//! What a scoring area will be worth once the game is over, while the discard and the full set are still open.

use container_rules::{ByColor, Card, Color, Pile, TieDiscard};

/// What the mean container is worth on any card, before the discard.
pub const MEAN_VALUE: f32 = 5.4;
/// The face values, in the order of [`Card::colors`].
const VALUES: [f32; 5] = [10.0, 5.0, 6.0, 4.0, 2.0];
/// How likely each is to end as the discard, other things equal: a player steers it toward the cheap colors.
const STEERING: [f32; 5] = [0.35, 0.5, 0.7, 1.2, 2.5];
const TWO_VALUE: usize = 1;
const FULL_SET_BONUS: f32 = 5.0;
/// With this many rounds left, a color that is one behind is half as likely to be discarded.
const CATCH_UP_ROUNDS: f32 = 12.0;
/// With this many rounds left, a missing color is as likely to come as not.
const COMPLETION_ROUNDS: f32 = 3.5;
/// How many more containers of the discarded color each round left brings.
const GROWTH: f32 = 0.12;

/// Values scoring areas at one moment of the game.
#[derive(Clone, Copy, Debug)]
pub struct Appraiser {
    /// The odds of the discard for a color that is so many behind the most numerous.
    behind: [f32; 8],
    /// The chance of a full set with so many colors missing.
    completion: [f32; 6],
    growth: f32,
    /// The rule to apply exactly, once nothing more can come.
    exact: Option<TieDiscard>,
}

impl Appraiser {
    pub fn new(rounds_left: f32, tie_discard: TieDiscard) -> Appraiser {
        Appraiser {
            behind: powers(rounds_left / (rounds_left + CATCH_UP_ROUNDS)),
            completion: powers(rounds_left / (rounds_left + COMPLETION_ROUNDS)),
            growth: GROWTH * rounds_left.min(CATCH_UP_ROUNDS),
            exact: (rounds_left <= 0.0).then_some(tie_discard),
        }
    }

    #[inline]
    pub fn area(&self, card: Card, area: Pile) -> f32 {
        if let Some(tie_discard) = self.exact {
            return card.island(area, tie_discard).value as f32;
        }
        let counts = card.colors().map(|color| area.count(color));
        let most = counts.into_iter().fold(0, u8::max);
        let mut values = VALUES;
        values[TWO_VALUE] += FULL_SET_BONUS * self.completion[5 - usize::from(area.distinct().len())];
        let mut total = 0.0;
        let mut odds = 0.0;
        let mut discarded = 0.0;
        for rank in 0..5 {
            let chance = STEERING[rank] * self.behind[usize::from(most - counts[rank]).min(7)];
            total += values[rank] * f32::from(counts[rank]);
            odds += chance;
            discarded += chance * values[rank];
        }
        // The bonus also falls on two-value containers that are yet to come.
        total + values[TWO_VALUE] * self.growth - discarded / odds * (f32::from(most) + self.growth)
    }

    /// What a cargo adds. It can be negative.
    #[inline]
    pub fn cargo(&self, card: Card, area: Pile, cargo: Pile) -> f32 {
        self.area(card, area + cargo) - self.area(card, area)
    }

    /// What one more container of each color adds.
    pub fn margins(&self, card: Card, area: Pile) -> ByColor<f32> {
        let now = self.area(card, area);
        ByColor::from_fn(|color| self.area(card, area + Pile::one(color)) - now)
    }
}

fn powers<const N: usize>(base: f32) -> [f32; N] {
    let mut powers = [1.0; N];
    for index in 1..N {
        powers[index] = powers[index - 1] * base;
    }
    powers
}

/// A pile at a value for each color.
#[inline]
pub fn total(values: &ByColor<f32>, pile: Pile) -> f32 {
    Color::ALL.into_iter().map(|color| values[color] * f32::from(pile.count(color))).sum()
}
