//! The table's options, the deal, and the position that they give.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    Bank, Board, BySeat, Card, Color, Container, Game, Hand, MAX_PLAYERS, MIN_PLAYERS, Money, Phase, Pile, Player,
    Price, Seat, Stock, Turn,
};

pub const STARTING_CASH: Money = 20;
const STARTING_PRICE: Price = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    Short,
    #[default]
    Standard,
    Extended,
}

impl Length {
    /// Counting those handed out at setup.
    pub const fn containers_per_color(self, players: usize) -> u8 {
        [[9, 11, 12], [11, 14, 16], [13, 17, 20]][players - MIN_PLAYERS][self as usize]
    }
}

/// What happens to a card's two-value color when it ties for the discard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TieDiscard {
    #[default]
    Protect,
    Force,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CashRule {
    #[default]
    Secret,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub length: Length,
    pub tie_discard: TieDiscard,
    pub cash: CashRule,
}

/// Everything that chance decides. Unchecked until [`Game::new`] takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub first: Seat,
    pub factories: Vec<Color>,
    pub cards: Vec<Card>,
    pub bank: [Pile; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeal {
    #[error("a game has 3 to 5 players")]
    Players,
    #[error("the first player is not a seat of this game")]
    First,
    #[error("each player needs one factory, all of different colors")]
    Factories,
    #[error("each player needs one card, all different")]
    Cards,
    #[error("the Bank starts with three different colors: two in lot 1, one in lot 2, none in lot 3")]
    Bank,
}

impl Deal {
    /// For 3 to 5 players. The first is random unless named.
    pub fn random(players: usize, first: Option<Seat>, rng: &mut impl Rng) -> Deal {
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
            bank: [Pile::one(bank[0]) + Pile::one(bank[1]), Pile::one(bank[2]), Pile::EMPTY],
        }
    }

    fn check(&self) -> Result<(), BadDeal> {
        let players = self.factories.len();
        let all_differ = |pile: Pile, count: usize| usize::from(pile.distinct().len()) == count;
        let cards = self.cards.iter().map(|card| card.0).collect();
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            Err(BadDeal::Players)
        } else if self.first.index() >= players {
            Err(BadDeal::First)
        } else if !all_differ(self.factories.iter().copied().collect(), players) {
            Err(BadDeal::Factories)
        } else if self.cards.len() != players || !all_differ(cards, players) {
            Err(BadDeal::Cards)
        } else if self.bank.map(Pile::len) != [2, 1, 0] || !all_differ(self.bank[0] + self.bank[1], 3) {
            Err(BadDeal::Bank)
        } else {
            Ok(())
        }
    }
}

impl Game {
    pub fn new(options: Options, deal: &Deal) -> Result<Game, BadDeal> {
        deal.check()?;
        let size = deal.factories.len();
        let handed_out = deal.factories.iter().copied().collect::<Pile>() + deal.bank[0] + deal.bank[1];
        let player = |&color: &Color| {
            let mut player = Player { factories: Pile::one(color), warehouses: 1, ..Player::default() };
            player.stock.factory = Stock::one(Container { color, price: STARTING_PRICE });
            player
        };
        let hand = |&card: &Card| Hand { cash: STARTING_CASH, card, ..Hand::default() };
        let board = Board {
            options,
            size: size as u8,
            players: BySeat::from_fn(|seat| deal.factories.get(seat.index()).map(player).unwrap_or_default()),
            supply: Pile::of_each(options.length.containers_per_color(size)) - handed_out,
            bank: Bank::new(deal.bank),
            turn: Turn::new(deal.first, 1),
            phase: Phase::Turn,
            bids: BySeat::default(),
            closing: false,
        };
        let hands = BySeat::from_fn(|seat| deal.cards.get(seat.index()).map(hand).unwrap_or_default());
        Ok(Game { board, hands })
    }
}
