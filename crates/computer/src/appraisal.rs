//! What a scoring area is worth by each of the five cards, both now and while more containers may still come.

use container_rules::{ByColor, Card, Color, Pile, TieDiscard};

/// A number for each card, in the order of [`Color::ALL`].
pub type ByCard = [f32; 5];

/// The face values, in the order of [`Card::colors`].
const VALUES: [f32; 5] = [10.0, 5.0, 6.0, 4.0, 2.0];
/// How likely each is to end as the discard, other things equal: a player steers it toward the cheap colors.
const STEERING: [f32; 5] = [0.35, 0.5, 0.7, 1.2, 2.5];
/// The odds of the discard for a color that is so many behind the most numerous.
const BEHIND: [f32; 6] = [1.0, 0.3, 0.09, 0.027, 0.008, 0.002];
/// What a container of the two-value color can expect from a full set, with so many colors missing.
const SET_BONUS: [f32; 6] = [5.0, 3.0, 1.8, 1.1, 0.7, 0.4];
/// How many more containers of the discarded color are expected.
const GROWTH: f32 = 0.6;

/// By color, then by card.
const fn by_color(ranked: [f32; 5]) -> [ByCard; 5] {
    let mut table = [[0.0; 5]; 5];
    let mut at = 0;
    while at < 25 {
        table[Card(Color::ALL[at / 5]).colors()[at % 5] as usize][at / 5] = ranked[at % 5];
        at += 1;
    }
    table
}

const FACE: [ByCard; 5] = by_color(VALUES);
const DISCARD_ODDS: [ByCard; 5] = by_color(STEERING);

#[inline]
fn counts(pile: Pile) -> [u8; 5] {
    use Color::{Blue, Green, Red, White, Yellow};
    [pile.count(Blue), pile.count(White), pile.count(Yellow), pile.count(Red), pile.count(Green)]
}

/// The sum of the printed values, with no discard and no full set.
pub fn face(pile: Pile) -> ByCard {
    let counts = counts(pile);
    std::array::from_fn(|card| (0..5).map(|color| FACE[color][card] * f32::from(counts[color])).sum())
}

/// A scoring area while the discard and the full set are still open.
fn open(area: Pile) -> ByCard {
    let counts = counts(area);
    let most = counts[0].max(counts[1]).max(counts[2]).max(counts[3]).max(counts[4]);
    let bonus = SET_BONUS[5 - area.distinct().len() as usize];
    let mut total = [0.0; 5];
    let mut odds = [0.0; 5];
    let mut discarded = [0.0; 5];
    let mut color = 0;
    while color < 5 {
        let behind = BEHIND[(most - counts[color]).min(5) as usize];
        let mut values = FACE[color];
        let mut card = 0;
        values[color] += bonus;
        while card < 5 {
            let chance = DISCARD_ODDS[color][card] * behind;
            total[card] += values[card] * counts[color] as f32;
            odds[card] += chance;
            discarded[card] += chance * values[card];
            card += 1;
        }
        color += 1;
    }
    // The bonus also falls on two-value containers that are yet to come.
    std::array::from_fn(|card| {
        total[card] + (VALUES[1] + bonus) * GROWTH - discarded[card] / odds[card] * (most as f32 + GROWTH)
    })
}

#[inline]
pub fn minus(a: ByCard, b: ByCard) -> ByCard {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4]]
}

/// The expectation of something that depends on the card.
#[inline]
pub fn expect(odds: &ByCard, values: &ByCard) -> f32 {
    odds[0] * values[0] + odds[1] * values[1] + odds[2] * values[2] + odds[3] * values[3] + odds[4] * values[4]
}

/// One scoring area, by every card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub area: Pile,
    tie_discard: TieDiscard,
    /// With the discard and the full set still open.
    pub open: ByCard,
    /// If the game ended now.
    pub exact: ByCard,
    /// What one more container of each color adds to `open`.
    pub margins: ByColor<ByCard>,
}

impl Appraisal {
    pub fn new(area: Pile, tie_discard: TieDiscard) -> Appraisal {
        let now = open(area);
        let margins = ByColor::from_fn(|color| minus(open(area + Pile::one(color)), now));
        Appraisal { area, tie_discard, open: now, exact: exact(area, tie_discard), margins }
    }

    #[inline]
    pub fn update(&mut self, area: Pile) {
        if area != self.area {
            *self = Appraisal::new(area, self.tie_discard);
        }
    }

    /// What a cargo adds to `open`. It can be negative.
    #[inline]
    pub fn adds(&self, cargo: Pile) -> ByCard {
        if cargo.is_empty() { [0.0; 5] } else { minus(open(self.area + cargo), self.open) }
    }

    /// What a cargo adds to `exact`.
    pub fn adds_now(&self, cargo: Pile) -> ByCard {
        minus(exact(self.area + cargo, self.tie_discard), self.exact)
    }
}

fn exact(area: Pile, tie_discard: TieDiscard) -> ByCard {
    Color::ALL.map(|card| Card(card).island(area, tie_discard).value as f32)
}
