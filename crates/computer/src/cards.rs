//! The odds of the hidden cards. No two players hold the same one, so what one player shows bears on all the others.

use container_rules::{BySeat, Card, Color, Seat};

use super::Dice;
use super::appraisal::ByCard;
use super::clues::Clue;
use super::layer::softmax;
use super::model::Reader;
use super::model::reader::Evidence;

/// The least odds that a player's own clues leave any card, since a person may bluff.
const LEAST_ODDS: f32 = 0.002;

/// What the public clues say of everyone's card.
#[derive(Clone, Debug)]
pub struct Cards {
    size: usize,
    evidence: BySeat<Evidence>,
    /// By each player's own clues.
    alone: BySeat<ByCard>,
    clues_read: usize,
}

impl Cards {
    pub fn new(size: usize) -> Cards {
        Cards { size, evidence: BySeat::default(), alone: BySeat([[0.2; 5]; 5]), clues_read: 0 }
    }

    /// `clues` is every clue so far. Says whether any was new.
    pub fn read(&mut self, reader: &Reader, clues: &[Clue]) -> bool {
        let new = &clues[self.clues_read..];
        new.iter().for_each(|clue| reader.note(&mut self.evidence[clue.seat], clue));
        for seat in (0..self.size).map(Seat::new).filter(|&seat| new.iter().any(|clue| clue.seat == seat)) {
            let mut odds = reader.scores(&self.evidence[seat]);
            softmax(&mut odds);
            self.alone[seat] = odds.map(|odds| odds + LEAST_ODDS);
        }
        self.clues_read = clues.len();
        !new.is_empty()
    }

    /// Visits every way to deal the rivals' cards, with its weight.
    fn deals(&self, viewer: Seat, card: Card, visit: &mut impl FnMut(&BySeat<Card>, f32)) {
        let mut cards = BySeat([card; 5]);
        self.deal_from(0, viewer, 1 << card.0 as u8, 1.0, &mut cards, visit);
    }

    fn deal_from(
        &self,
        index: usize,
        viewer: Seat,
        taken: u8,
        weight: f32,
        cards: &mut BySeat<Card>,
        visit: &mut impl FnMut(&BySeat<Card>, f32),
    ) {
        if index == self.size {
            return visit(cards, weight);
        }
        if index == viewer.index() {
            return self.deal_from(index + 1, viewer, taken, weight, cards, visit);
        }
        for card in (0..5).filter(|card| taken & 1 << card == 0) {
            cards.0[index] = Card(Color::ALL[card]);
            self.deal_from(index + 1, viewer, taken | 1 << card, weight * self.alone.0[index][card], cards, visit);
        }
    }

    /// Each seat's odds of each card, as the holder of `card` sees them.
    pub fn odds(&self, viewer: Seat, card: Card) -> BySeat<ByCard> {
        let mut odds = BySeat::<ByCard>::default();
        let mut total = 0.0;
        self.deals(viewer, card, &mut |cards, weight| {
            (0..self.size).for_each(|index| odds.0[index][cards.0[index].0 as usize] += weight);
            total += weight;
        });
        BySeat(odds.0.map(|odds| odds.map(|weight| weight / total)))
    }

    /// One deal of the cards, drawn by those odds.
    pub fn draw(&self, viewer: Seat, card: Card, dice: &mut Dice) -> BySeat<Card> {
        let mut drawn = BySeat([card; 5]);
        let mut total = 0.0;
        self.deals(viewer, card, &mut |cards, weight| {
            total += weight;
            if dice.sample_uniform() * total <= weight {
                drawn = *cards;
            }
        });
        drawn
    }
}

/// The odds of cards that are known.
pub fn certain(cards: &BySeat<Card>) -> BySeat<ByCard> {
    BySeat(cards.0.map(|card| Color::ALL.map(|color| f32::from(color == card.0))))
}
