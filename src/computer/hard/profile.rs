//! What the history says about the rivals: which cards they hold, how they bid, and how they play.

use super::habits::Habits;
use super::sketch;
use crate::computer::belief::Fit;
use crate::computer::{Dice, Memory};
use crate::rules::{ByColor, BySeat, Card, Color, Event, SeatView};

/// What a rival's bids are taken to follow.
#[derive(Clone, Copy, Debug, Default)]
pub enum Yardstick {
    /// What `normal` would bid in their place.
    #[default]
    Normal,
    /// What the cargo is worth to them.
    Worth,
}

/// One guess at how a rival bids.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bidder {
    pub card: Card,
    pub yardstick: Yardstick,
    pub multiple: f32,
    pub spread: f32,
}

pub struct Profiles {
    pub habits: BySeat<Habits>,
    /// By seat and card: the two ways of bidding, and the chance of the first.
    bidders: BySeat<ByColor<([Bidder; 2], f32)>>,
    /// Every way to deal the other cards, with the running sum of their odds.
    deals: Vec<(BySeat<Card>, f64)>,
}

impl Profiles {
    pub fn study(view: SeatView, history: &[Event]) -> (Memory, Profiles) {
        let (mut memory, mut board) = (Memory::at_the_deal(view.board, history), sketch::rewind(view.board, history));
        let mut habits = BySeat::from_fn(|_| Habits::new());
        for &event in history {
            board.rivals(view.seat).iter().for_each(|seat| habits[seat].observe(seat, &board, &memory, event));
            memory.note(event);
            sketch::advance(&mut board, event);
        }
        let mut odds = BySeat::<ByColor<f64>>::default();
        let bidders = BySeat::from_fn(|seat| {
            let belief = &memory.players[seat].belief;
            ByColor::from_fn(|color| {
                let (card, fits) =
                    (Card(color), [(Yardstick::Normal, habits[seat].fit), (Yardstick::Worth, belief.fit)]);
                let [first, second] = fits.map(|(_, fit)| fit.likelihood(card));
                odds[seat][color] = (first + second) * f64::from(belief.hints[color]);
                let bidder = |(yardstick, fit): (Yardstick, Fit)| Bidder {
                    card,
                    yardstick,
                    multiple: fit.multiple(card),
                    spread: fit.spread(card),
                };
                (fits.map(bidder), (first / (first + second)) as f32)
            })
        });
        habits.0.iter_mut().for_each(Habits::conclude);
        (memory, Profiles { habits, bidders, deals: deals(view, &odds) })
    }

    /// A card and a way of bidding for every seat, drawn by how well they explain the game so far.
    pub fn draw(&self, dice: &mut Dice) -> BySeat<Bidder> {
        let last = self.deals.len() - 1;
        let mark = f64::from(dice.share()) * self.deals[last].1;
        let (cards, _) = self.deals[self.deals.partition_point(|&(_, sum)| sum <= mark).min(last)];
        BySeat::from_fn(|seat| {
            let (ways, chance) = self.bidders[seat][cards[seat].0];
            ways[usize::from(dice.share() >= chance)]
        })
    }
}

fn deals(view: SeatView, odds: &BySeat<ByColor<f64>>) -> Vec<(BySeat<Card>, f64)> {
    // A seat not yet dealt to shows the own card, which is thereby never dealt again.
    let mut deals = vec![(BySeat([view.hand.card; 5]), 1.0)];
    for seat in view.board.rivals(view.seat).iter() {
        let best = odds[seat].0.into_iter().fold(f64::MIN_POSITIVE, f64::max);
        let extend = |&(cards, so_far): &(BySeat<Card>, f64)| {
            Color::ALL.into_iter().filter(move |&color| !cards.0.contains(&Card(color))).map(move |color| {
                let mut cards = cards;
                cards[seat] = Card(color);
                // No card is ever ruled out: the rival may have been bluffing.
                (cards, so_far * (odds[seat][color] / best + 0.005))
            })
        };
        deals = deals.iter().flat_map(extend).collect();
    }
    let mut sum = 0.0;
    for (_, odds) in &mut deals {
        sum += *odds;
        *odds = sum;
    }
    deals
}
