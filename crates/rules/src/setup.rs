//! The deal, and the position that it gives.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    Bank, Board, BySeat, Card, Color, Container, Game, Hand, MAX_PLAYERS, MIN_PLAYERS, Money, Phase, Pile, Player,
    Price, Ruleset, Seat, Stock, Turn,
};

/// What every player is dealt, beside a factory, a warehouse and one container on sale at $2.
pub const STARTING_CASH: Money = 20;
const STARTING_PRICE: Price = 2;

/// Everything that chance decides. Unchecked until [`Game::new`] takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// Who takes the first turn.
    pub first: Seat,
    /// Each seat's first factory, all different. Its length is the table's size.
    pub factories: Vec<Color>,
    /// Each seat's secret card, all different.
    pub cards: Vec<Card>,
    /// The container lots: three different colors, as two, one and none. `None` without a Bank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bank: Option<[Pile; 3]>,
}

/// Why setup could not have given a deal under some rules. It displays as a message in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeal {
    /// Fewer than three seats, or more than five.
    #[error("a game has 3 to 5 players")]
    Players,
    /// [`Deal::first`] is beyond the table's size.
    #[error("the first player is not a seat of this game")]
    First,
    /// Two seats start with the same color.
    #[error("each player needs one factory, all of different colors")]
    Factories,
    /// A card is missing, spare or dealt twice.
    #[error("each player needs one card, all different")]
    Cards,
    /// The edition has a Bank, and its lots are missing or wrongly filled.
    #[error("the Bank starts with three different colors: two in lot 1, one in lot 2, none in lot 3")]
    Bank,
    /// Lots were dealt in an edition without a Bank.
    #[error("the classic edition has no Bank")]
    NoBank,
    /// The edition has no game of that length.
    #[error("the classic edition has no extended length")]
    Length,
}

impl Deal {
    /// For 3 to 5 players. The first is random unless named.
    pub fn random(rules: Ruleset, players: usize, first: Option<Seat>, rng: &mut impl Rng) -> Deal {
        let first = first.unwrap_or_else(|| Seat::new(rng.random_range(0..players)));
        let [factories, cards, bank] = [(); 3].map(|()| {
            let mut colors = Color::ALL;
            colors.shuffle(rng);
            colors
        });
        Deal {
            first,
            factories: factories[..players].to_vec(),
            cards: cards[..players].iter().copied().map(Card).collect(),
            bank: rules.has_bank().then(|| [Pile::one(bank[0]) + Pile::one(bank[1]), Pile::one(bank[2]), Pile::EMPTY]),
        }
    }

    fn check(&self, rules: Ruleset) -> Result<(), BadDeal> {
        let players = self.factories.len();
        let all_differ = |pile: Pile, count: usize| usize::from(pile.distinct().len()) == count;
        let stocked = |lots: [Pile; 3]| lots.map(Pile::len) == [2, 1, 0] && all_differ(lots[0] + lots[1], 3);
        let cards = self.cards.iter().map(|card| card.0).collect();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            Err(BadDeal::Players)
        } else if self.first.index() >= players {
            Err(BadDeal::First)
        } else if !all_differ(self.factories.iter().copied().collect(), players) {
            Err(BadDeal::Factories)
        } else if self.cards.len() != players || !all_differ(cards, players) {
            Err(BadDeal::Cards)
        } else if rules.has_bank() && !self.bank.is_some_and(stocked) {
            Err(BadDeal::Bank)
        } else if !rules.has_bank() && self.bank.is_some() {
            Err(BadDeal::NoBank)
        } else {
            Ok(())
        }
    }
}

impl Game {
    /// The position before the first move, if setup could have given this deal under these rules.
    pub fn new(rules: Ruleset, deal: &Deal) -> Result<Game, BadDeal> {
        deal.check(rules)?;
        let size = deal.factories.len();
        let bank = Bank::new(deal.bank);
        let per_color = rules.containers_per_color(size).ok_or(BadDeal::Length)?;
        let handed_out = deal.factories.iter().copied().collect::<Pile>() + bank.containers[0] + bank.containers[1];
        let player = |&color: &Color| {
            let mut player = Player { factories: Pile::one(color), warehouses: 1, ..Player::default() };
            player.stock.factory = Stock::one(Container { color, price: STARTING_PRICE });
            player
        };
        let hand = |&card: &Card| Hand { cash: STARTING_CASH, card, ..Hand::default() };
        let board = Board {
            rules,
            size: size as u8,
            players: BySeat::from_fn(|seat| deal.factories.get(seat.index()).map(player).unwrap_or_default()),
            supply: Pile::of_each(per_color) - handed_out,
            bank,
            turn: Turn::new(deal.first, 1),
            phase: Phase::Turn,
            bids: BySeat::default(),
            closing: false,
        };
        let hands = BySeat::from_fn(|seat| deal.cards.get(seat.index()).map(hand).unwrap_or_default());
        Ok(Game { board, hands })
    }
}
