//! What really came of a decision, and whether that was its own doing or luck.

use container_computer::{Decision, Review};
use container_rules::{Event, Money, Move, Record, Seat};

use super::auctions::{Auction, auctions};
use crate::language::text::money;
use crate::language::{Words, t};
use crate::table::Public;

/// How many later events are told.
const MOST_EVENTS: usize = 3;
/// A sound bid was unlucky if it lost so many dollars, or missed so many by no more than the narrow miss.
const UNLUCKY_LOSS: Money = 3;
const UNLUCKY_MISS: Money = 6;
const NARROW_MISS: Money = 2;
/// A chance that rose by so much after a mistake was luck.
const LUCKY_RISE: f32 = 0.05;

/// A finished game, with the move that caused each event.
pub struct Hindsight<'a> {
    record: &'a Record,
    events: Vec<(usize, Event)>,
    auctions: Vec<Auction>,
}

impl<'a> Hindsight<'a> {
    pub fn new(table: &Public, record: &'a Record) -> Hindsight<'a> {
        let mut events = Vec::new();
        // A stored game has been played, so it replays.
        _ = record.replay(|index, event| events.push((index, event)));
        let auctions = table.game.map(|end| auctions(table.history, &end)).unwrap_or_default();
        Hindsight { record, events, auctions }
    }

    /// What one move caused. A verdict comes with the bids that led to it.
    pub fn events_of(&self, index: usize) -> Vec<Event> {
        let mut events = Vec::from_iter(self.events.iter().filter(|it| it.0 == index).map(|it| it.1));
        if let Some(Move::Accept { .. } | Move::BuyOut) = self.record.moves.get(index).map(|it| it.action) {
            let mut earlier = self.events.iter().rev().filter(|it| it.0 < index).map(|it| it.1);
            events.splice(0..0, earlier.find(|event| matches!(event, Event::BidsRevealed { .. })));
        }
        events
    }

    /// The auction of a sealed bid, if it was sold with no runoff, that bid, and the best of the others.
    fn bid(&self, decision: &Decision) -> Option<(&Auction, Money, Money)> {
        let Move::Bid { amount } = self.record.moves[decision.index].action else { return None };
        let opened = |&&(index, event): &&(usize, Event)| {
            index < decision.index && matches!(event, Event::DeliveryOpened { .. })
        };
        let auction = self.auctions.get(self.events.iter().filter(opened).count().checked_sub(1)?)?;
        let others = (0..self.record.players.len()).map(Seat::new).filter(|&seat| seat != decision.seat);
        let top = others.map(|seat| auction.bids[seat]).max()?;
        let turn = self
            .events
            .split(|it| matches!(it.1, Event::TurnEnded { .. }))
            .find(|turn| turn.last().is_some_and(|it| it.0 >= decision.index))?;
        let tied = turn.iter().any(|it| matches!(it.1, Event::RunoffOpened { .. }));
        (!tied && auction.holder != auction.deliverer).then_some((auction, amount, top))
    }

    /// Whether a bid that was sound went badly all the same.
    pub fn is_unlucky(&self, decision: &Decision) -> bool {
        let Some((auction, amount, top)) = self.bid(decision).filter(|_| decision.size() == 0.0) else { return false };
        let worth = auction.worth[decision.seat];
        match auction.holder == decision.seat {
            true => amount - worth >= UNLUCKY_LOSS,
            false => (1..=NARROW_MISS).contains(&(top - amount)) && worth - top > UNLUCKY_MISS,
        }
    }

    /// The lines that tell what followed a decision.
    pub fn sequel(&self, words: &Words, decision: &Decision) -> Vec<String> {
        let seat = decision.seat;
        let later = self.events.iter().filter(|it| it.0 >= decision.index);
        let mut round = later.take_while(|it| !matches!(it.1, Event::TurnBegan { seat: next, .. } if next == seat));
        let concerns = |&&(index, event): &&(usize, Event)| match event {
            Event::BoughtFromFactory { from, .. } | Event::BoughtFromHarbor { from, .. } => from == seat,
            Event::BidCash { outbid, .. } => outbid.is_some_and(|(rival, _)| rival == seat),
            Event::BidContainers { outbid, .. } => outbid == Some(seat),
            Event::Accepted { seat: deliverer, winner, .. } => {
                index > decision.index && [deliverer, winner].contains(&seat)
            }
            _ => false,
        };
        let events = match self.record.moves[decision.index].action {
            Move::Bid { .. } => {
                let verdict = round.find(|it| matches!(it.1, Event::Accepted { .. } | Event::BoughtOut { .. }));
                verdict.map(|&(index, _)| self.events_of(index).into_iter().take(2).collect()).unwrap_or_default()
            }
            _ => Vec::from_iter(round.filter(concerns).map(|it| it.1).take(MOST_EVENTS)),
        };
        events.iter().filter_map(|event| words.event(event)).collect()
    }

    /// Whether what followed was the decision's own doing.
    pub fn luck(&self, words: &Words, review: &Review, decision: &Decision) -> Option<String> {
        self.luck_of_a_bid(words, decision).or_else(|| luck_of_a_round(words, review, self.record, decision))
    }

    fn luck_of_a_bid(&self, words: &Words, decision: &Decision) -> Option<String> {
        let (auction, amount, top) = self.bid(decision)?;
        let worth = auction.worth[decision.seat];
        let brought = |bid: Money| if bid > top { worth - bid } else { 0 };
        let key = match decision.best {
            _ if self.is_unlucky(decision) => "review-bid-unlucky",
            Move::Bid { amount: best } if decision.habit.is_some() && best == top => {
                return Some(t!(words.lang, "review-bid-tie", top, worth = money(worth)));
            }
            Move::Bid { amount: best } if decision.habit.is_some() => {
                let key = if brought(amount) >= brought(best) { "review-bid-lucky" } else { "review-bid-costly" };
                let outcome =
                    t!(words.lang, "review-bid-outcome", best, top, wins = u8::from(best > top), worth = money(worth));
                return Some(format!("{outcome} {}", t!(words.lang, key)));
            }
            _ => return None,
        };
        Some(t!(words.lang, key, worth = money(worth)))
    }
}

/// How the seat's chance went in the round after a mistake.
fn luck_of_a_round(words: &Words, review: &Review, record: &Record, decision: &Decision) -> Option<String> {
    let turn = review.chances.partition_point(|it| it.index <= decision.index).checked_sub(1)?;
    let chance = |turn: usize| Some(review.chances.get(turn)?.win[decision.seat.index()]);
    let from = chance(turn).filter(|_| decision.habit.is_some())?;
    let to = chance(turn + record.players.len())?;
    let key = if to - from >= LUCKY_RISE { "review-chance-lucky" } else { "review-chance" };
    Some(t!(words.lang, key, from = (100.0 * from).round() as i32, to = (100.0 * to).round() as i32))
}
