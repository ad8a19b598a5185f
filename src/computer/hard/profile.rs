//! How each rival's play differs from `normal`'s, so that playouts face the table as it is.

use super::sketch;
use crate::computer::belief::Fit;
use crate::computer::normal::{Outlook, TUNED, Weights};
use crate::computer::{Dice, Memory};
use crate::rules::{Board, ByColor, BySeat, Card, Color, District, Event, Hand, Seat, SeatView, Stock};

/// Turns without an action of some kind after which a rival is thought to shun it.
const SHUN_AFTER: u32 = 6;
/// Dollars off such an action's score for each further turn.
const SHUN_PER_TURN: f32 = 1.5;
/// A price gap that is put down to not knowing the rival's card.
const PRICE_NOISE: f32 = 0.15;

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

#[derive(Clone, Copy)]
struct Habits {
    /// Their bids against `normal`'s.
    fit: Fit,
    /// By district: a running average of how far above `normal` they price.
    markup: [f32; 2],
    turns: u32,
    /// The turn of the last Produce, factory purchase, voyage and Call Bank.
    last: [u32; 4],
}

pub struct Profiles {
    /// The weights that each seat plays by in a playout.
    pub weights: BySeat<Weights>,
    /// By seat and card: the two ways of bidding, and the chance of the first.
    bidders: BySeat<ByColor<([Bidder; 2], f32)>>,
    /// Every way to deal the other cards, with the running sum of their odds.
    deals: Vec<(BySeat<Card>, f64)>,
}

impl Profiles {
    pub fn study(view: SeatView, history: &[Event]) -> (Memory, Profiles) {
        let (mut memory, mut board) = (Memory::at_the_deal(view.board, history), sketch::rewind(view.board, history));
        let mut habits = BySeat([Habits { fit: Fit::new(1.0), markup: [0.0; 2], turns: 0, last: [0; 4] }; 5]);
        for &event in history {
            observe(&mut habits, &board, &memory, event);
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
        let weights = BySeat::from_fn(|seat| if seat == view.seat { TUNED } else { habits[seat].weights() });
        (memory, Profiles { weights, bidders, deals: deals(view, &odds) })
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

/// Compares an event with what `normal` would have done. `board` and `memory` are as just before it.
fn observe(habits: &mut BySeat<Habits>, board: &Board, memory: &Memory, event: Event) {
    let hand = |seat: Seat, card| Hand { cash: memory.players[seat].cash, card: Card(card), ..Hand::default() };
    let mut priced = |seat: Seat, district: District, prices: Stock| {
        let usual = memory.players[seat].belief.expect(|card| {
            let view = SeatView { board, seat, hand: &hand(seat, card) };
            Outlook::new(&TUNED, view, memory).price(district, prices.pile(), 0.0).cost() as f32
        });
        let markup = &mut habits[seat].markup[district as usize];
        *markup += 0.35 * ((prices.cost() as f32 - usual) / f32::from(prices.len().max(1)) - *markup);
    };
    match event {
        Event::Produced { seat, prices, .. } => priced(seat, District::Factory, prices),
        Event::BoughtFromFactory { seat, prices, .. } => priced(seat, District::Harbor, prices),
        Event::TurnEnded { seat } => habits[seat].turns += 1,
        Event::BidsRevealed { runoff: false, bidders, bids } => {
            for seat in bidders.iter() {
                let aim =
                    |card| Outlook::new(&TUNED, SeatView { board, seat, hand: &hand(seat, card) }, memory).aim().0;
                let capped = memory.players[seat].is_capped(bids[seat]);
                habits[seat].fit.add(bids[seat] as f32, capped, &ByColor::from_fn(aim));
            }
        }
        _ => {}
    }
    let (seat, kind) = match event {
        Event::Produced { seat, .. } => (seat, 0),
        Event::BoughtFromFactory { seat, .. } => (seat, 1),
        Event::Sailed { seat, .. } => (seat, 2),
        Event::BidCash { seat, .. } | Event::BidContainers { seat, .. } => (seat, 3),
        _ => return,
    };
    habits[seat].last[kind] = habits[seat].turns;
}

impl Habits {
    fn weights(&self) -> Weights {
        let mut weights = TUNED;
        let [produce, restock, sail, bank] =
            self.last.map(|last| SHUN_PER_TURN * (self.turns - last).saturating_sub(SHUN_AFTER) as f32);
        let [factory, harbor] = self.markup.map(|gap| gap - gap.clamp(-PRICE_NOISE, PRICE_NOISE));
        for (dial, by) in [
            (&mut weights.factory_price.level, factory),
            (&mut weights.harbor_price.level, harbor),
            (&mut weights.produce, -produce),
            (&mut weights.restock, -restock),
            (&mut weights.call, -sail),
            (&mut weights.deliver, -sail),
            (&mut weights.lot, -bank),
            (&mut weights.pawn, -bank),
        ] {
            dial.0[0] += by;
        }
        weights
    }
}
