//! Scoring cards, the discard, and who wins.

use serde::{Deserialize, Serialize};

use super::{BySeat, Color, Game, LOAN_PENALTY, Money, Phase, Pile, Prize, SeatView, Seats, TieDiscard};

/// What a container left on a ship or in a holding area scores.
pub const AFLOAT_VALUE: Money = 3;
/// What a container left in a harbor district scores.
pub const HARBOR_VALUE: Money = 2;

/// Each card reads five colors off this ring, starting just before its two-value color.
const RING: [Color; 5] = [Color::Yellow, Color::White, Color::Green, Color::Red, Color::Blue];
/// Where each color of [`Color::ALL`] stands in the ring.
const RING_INDEX: [usize; 5] = [4, 1, 0, 3, 2];
/// By distance along the ring from the two-value color, without a full set.
const VALUES: [Money; 5] = [5, 6, 4, 2, 10];
const FULL_SET_VALUE: Money = 10;
/// Each card's colors, worked out once because a playout reads them often.
const PRINTED: [[Color; 5]; 5] = {
    let mut cards = [RING; 5];
    let mut at = 0;
    while at < 25 {
        cards[at / 5][at % 5] = RING[(RING_INDEX[at / 5] + 4 + at % 5) % 5];
        at += 1;
    }
    cards
};

/// A scoring card, named by its two-value color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card(pub Color);

/// What a scoring area is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Island {
    /// In dollars, after the discard.
    pub value: Money,
    /// All five colors are there before the discard, which raises the two-value color from $5 to $10.
    pub full_set: bool,
    /// The most numerous color, which scores nothing. `None` for an empty area.
    pub discarded: Option<Color>,
}

impl Card {
    /// The card's colors as printed: $10, the two-value color, $6, $4, $2.
    #[inline]
    pub const fn colors(self) -> [Color; 5] {
        PRINTED[self.0 as usize]
    }

    /// What one container of that color scores, unless the color is discarded.
    #[inline]
    pub fn value(self, color: Color, full_set: bool) -> Money {
        if full_set && color == self.0 {
            return FULL_SET_VALUE;
        }
        VALUES[(RING_INDEX[color as usize] + 5 - RING_INDEX[self.0 as usize]) % 5]
    }

    /// Scores a whole area by this card, with the discard and the full set.
    pub fn island(self, area: Pile, tie_discard: TieDiscard) -> Island {
        let full_set = area.distinct().len() == 5;
        // Among the most numerous colors the cheapest goes, but the table's option ranks the two-value color.
        let reluctance = |color| match tie_discard {
            _ if color != self.0 => self.value(color, full_set),
            TieDiscard::Protect => Money::MAX,
            TieDiscard::Force => Money::MIN,
        };
        let discarded = area.colors().min_by_key(|&color| (u8::MAX - area.count(color), reluctance(color)));
        let kept = area.colors().filter(|&color| Some(color) != discarded);
        let value = kept.map(|color| self.value(color, full_set) * Money::from(area.count(color))).sum();
        Island { value, full_set, discarded }
    }
}

/// One seat's score in dollars, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// In hand, with any cash lot that the seat is about to win.
    pub cash: Money,
    /// The scoring area, after the discard.
    pub island: Money,
    /// Containers on the ship, in the holding area and in the harbor district. The factory's score nothing.
    pub leftovers: Money,
    /// Zero or negative.
    pub loans: Money,
    /// The sum of the four parts. The highest wins.
    pub total: Money,
    /// As [`Island::discarded`].
    pub discarded: Option<Color>,
    /// As [`Island::full_set`].
    pub full_set: bool,
}

/// How a game ended. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// More than one if the tie-break leaves a tie.
    pub winners: Seats,
    /// From 1. Players who are tied even after the tie-break share a place.
    pub places: BySeat<u8>,
    /// Only the entries of the table's seats mean anything.
    pub scores: BySeat<Score>,
    /// Secret until now.
    pub cards: BySeat<Card>,
}

impl SeatView<'_> {
    /// What the seat would score if the game ended now, having won any Bank auction that it leads.
    pub fn score(&self) -> Score {
        let player = self.player();
        let bank = &self.board.bank;
        let mut cash = self.hand.cash;
        let mut afloat = player.cargo + player.holding;
        match bank.led_by(self.seat) {
            Some(auction) if auction.prize == Prize::Cash => cash += bank.cash[auction.lot.index()],
            Some(auction) => afloat += bank.containers[auction.lot.index()],
            None => {}
        }
        let Island { value: island, full_set, discarded } = self.island(player.island);
        let leftovers =
            AFLOAT_VALUE * Money::from(afloat.len()) + HARBOR_VALUE * Money::from(player.stock.harbor.len());
        let loans = -LOAN_PENALTY * Money::from(self.loans());
        Score { cash, island, leftovers, loans, total: cash + island + leftovers + loans, discarded, full_set }
    }

    /// A scoring area by this seat's card.
    pub fn island(&self, area: Pile) -> Island {
        self.hand.card.island(area, self.board.rules.options.tie_discard)
    }

    /// What a cargo would add to this seat's score now, discard included. It can be negative.
    pub fn cargo_worth(&self, cargo: Pile) -> Money {
        let area = self.player().island;
        self.island(area + cargo).value - self.island(area).value
    }
}

impl Game {
    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.board.phase != Phase::Over {
            return None;
        }
        let seats = self.board.seats();
        let scores = BySeat::from_fn(|seat| self.view(seat).score());
        let tie_break = |seat| match &self.board.players[seat] {
            player if self.board.rules.island_breaks_ties() => player.island.len(),
            player => player.stock.factory.len(),
        };
        let rank = |seat| (scores[seat].total, tie_break(seat));
        let places = BySeat::from_fn(|seat| 1 + seats.iter().filter(|&other| rank(other) > rank(seat)).count() as u8);
        let winners = seats.iter().filter(|&seat| places[seat] == 1).collect();
        Some(Outcome { winners, places, scores, cards: BySeat::from_fn(|seat| self.hands[seat].card) })
    }
}

#[cfg(test)]
mod tests {
    use Color::{Blue, Green, Red, White, Yellow};

    use super::*;

    fn island(colors: &[Color], tie_discard: TieDiscard) -> (Money, Option<Color>) {
        let island = Card(White).island(colors.iter().copied().collect(), tie_discard);
        (island.value, island.discarded)
    }

    #[test]
    fn a_full_set_is_judged_before_the_discard() {
        assert_eq!(island(&[Yellow, White, Green, Red, Blue, Blue], TieDiscard::Protect), (30, Some(Blue)));
        assert_eq!(island(&[Yellow, White, Green, Blue, Blue], TieDiscard::Protect), (21, Some(Blue)));
    }

    #[test]
    fn a_tie_discards_the_cheapest_color_unless_the_two_value_one_is_protected_or_forced() {
        assert_eq!(island(&[Yellow, Green], TieDiscard::Protect), (10, Some(Green)));
        assert_eq!(island(&[Yellow, White], TieDiscard::Protect), (5, Some(Yellow)));
        assert_eq!(island(&[Blue, White], TieDiscard::Force), (2, Some(White)));
        assert_eq!(island(&[], TieDiscard::Force), (0, None));
    }
}
