//! Everything about a game that is public.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Bank, BySeat, Color, Debt, District, Districts, Money, Pile, Ruleset, Seat, Seats, Seizure, Storage};

/// The most containers that a ship carries.
pub const SHIP_CAPACITY: u8 = 5;
/// What a turn starts with. [`SeatView::takes_action`](crate::SeatView::takes_action) says which moves use one.
pub const ACTIONS_PER_TURN: u8 = 2;
/// The union wage that Produce pays to the player on the right.
pub const WAGE: Money = 1;
/// What the supply pays in a domestic sale.
pub const DOMESTIC_PRICE: Money = 2;
const FACTORY_COSTS: [Money; 3] = [6, 9, 12];
const WAREHOUSE_COSTS: [Money; 4] = [4, 5, 6, 7];
const WAREHOUSES_PER_PLAYER: u8 = 4;

/// Where a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Place {
    /// Where ships start, and what they cross between any two other places.
    #[default]
    Ocean,
    /// Container Island. Arriving there auctions the cargo.
    Island,
    /// The Off-Shore Bank. Arriving there allows a free load from the holding area.
    Bank,
    /// That rival's harbor. Arriving there allows a purchase that takes no action.
    Harbor(Seat),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Ocean => f.write_str("ocean"),
            Place::Island => f.write_str("island"),
            Place::Bank => f.write_str("bank"),
            Place::Harbor(seat) => write!(f, "harbor:{}", seat.index()),
        }
    }
}

impl From<Place> for String {
    fn from(place: Place) -> String {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = String;

    fn try_from(text: String) -> Result<Place, String> {
        match (text.as_str(), text.strip_prefix("harbor:").map(str::parse::<usize>)) {
            ("ocean", _) => Ok(Place::Ocean),
            ("island", _) => Ok(Place::Island),
            ("bank", _) => Ok(Place::Bank),
            (_, Some(Ok(seat))) => Seat::try_from(seat).map(Place::Harbor),
            _ => Err(format!("unknown place {text:?}, expected ocean, island, bank or harbor:SEAT")),
        }
    }
}

/// All that the table can see of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    /// The loans that the table knows of. One taken while bids are sealed is in the [`Hand`](super::Hand) instead.
    pub loans: u8,
    /// One container for each factory, in its color. No two are alike.
    pub factories: Pile,
    /// The third and the fourth, in the order in which they were built.
    pub latest_factories: [Option<Color>; 2],
    /// Each gives the harbor district room for one container.
    pub warehouses: u8,
    /// On sale.
    pub stock: Districts,
    /// In a Bank bid or awaiting restock, at their old prices. They still take up room.
    pub away: Districts,
    /// Never the player's own harbor.
    pub ship: Place,
    /// What the ship carries.
    pub cargo: Pile,
    /// The holding area: containers won at the Bank, which wait there for the ship.
    pub holding: Pile,
    /// The scoring area on Container Island.
    pub island: Pile,
}

impl Player {
    /// The most containers that it holds: two for each factory, or one for each warehouse.
    #[inline]
    pub fn capacity(&self, district: District) -> u8 {
        match district {
            District::Factory => 2 * self.factories.len(),
            District::Harbor => self.warehouses,
        }
    }

    /// How many more containers fit, with those that are away counted as still there.
    #[inline]
    pub fn room(&self, district: District) -> u8 {
        self.capacity(district).saturating_sub(self.stock[district].len() + self.away[district].len())
    }

    /// How many more containers fit aboard.
    #[inline]
    pub fn ship_room(&self) -> u8 {
        SHIP_CAPACITY - self.cargo.len()
    }

    /// The district that a domestic sale takes from.
    #[inline]
    pub fn sells_from(&self) -> District {
        if self.stock.factory.is_empty() { District::Harbor } else { District::Factory }
    }

    /// What the next factory costs, or `None` at the limit.
    #[inline]
    pub fn factory_cost(&self) -> Option<Money> {
        FACTORY_COSTS.get(usize::from(self.factories.len()).checked_sub(1)?).copied()
    }

    /// What the next warehouse costs, or `None` at the limit.
    #[inline]
    pub fn warehouse_cost(&self) -> Option<Money> {
        WAREHOUSE_COSTS.get(usize::from(self.warehouses).checked_sub(1)?).copied()
    }
}

/// The active player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The active player, who stays so while others bid or decide.
    pub seat: Seat,
    /// Counted over all players, from 1.
    pub number: u32,
    /// Those left.
    pub actions: u8,
    /// Produce is allowed once a turn, and has been used.
    pub produced: bool,
    /// Call Bank is allowed once a turn, and has been used.
    pub called_bank: bool,
    /// A Bank auction was won as the turn began, which rules out Call Bank.
    pub won_auction: bool,
    /// The domestic sale is allowed once a turn, and has been used.
    pub sold: bool,
    /// The ship has just docked, and its free purchase or load is still open.
    pub docked: bool,
}

impl Turn {
    /// With every action left and nothing yet done.
    pub fn new(seat: Seat, number: u32) -> Turn {
        let actions = ACTIONS_PER_TURN;
        Turn {
            seat,
            number,
            actions,
            produced: false,
            called_bank: false,
            won_auction: false,
            sold: false,
            docked: false,
        }
    }
}

/// Where a game stands, in detail. [`Board::waiting`] gives the short answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The active player takes actions, or ends the turn.
    Turn,
    /// Sealed bids for the active player's cargo.
    Bidding {
        /// This is the second round, in which those who tied add to their bids.
        runoff: bool,
        /// Everyone who takes part in this round.
        bidders: Seats,
        /// Those of them who have yet to bid.
        missing: Seats,
    },
    /// The bids are revealed, and the active player accepts the highest or buys the cargo out.
    Verdict {
        /// The highest bidder, or several if the runoff left a tie.
        top: Seats,
        /// Their bid, extra included.
        amount: Money,
    },
    /// The active player has defaulted, and the player on their right picks what is taken.
    Seize(Debt),
    /// A cash lot was won with containers of several colors, whose order is to be chosen.
    Deposit {
        /// The winner.
        seat: Seat,
    },
    /// A bid of containers was beaten, and they need prices again.
    Restock {
        /// Who was outbid.
        seat: Seat,
    },
    /// No move is legal, and [`Game::outcome`](crate::Game::outcome) has the result.
    Over,
}

/// What a game can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Wait {
    /// The active player's next action, or [`Move::EndTurn`](crate::Move::EndTurn).
    Turn,
    /// A [`Move::Bid`](crate::Move::Bid) from each of the deliverer's rivals.
    Bid,
    /// Another [`Move::Bid`](crate::Move::Bid) from each who tied, which adds to their first.
    Runoff,
    /// The deliverer's [`Move::Accept`](crate::Move::Accept) or [`Move::BuyOut`](crate::Move::BuyOut).
    Verdict,
    /// A [`Move::Seize`](crate::Move::Seize) from the player on the debtor's right.
    Seize,
    /// A [`Move::Deposit`](crate::Move::Deposit) from the winner of a cash lot.
    Deposit,
    /// A [`Move::Restock`](crate::Move::Restock) from the player whose containers were outbid.
    Restock,
}

impl Wait {
    /// The spelling in a [`position`](crate::position()).
    pub fn into_str(self) -> &'static str {
        self.into()
    }
}

/// The public part of a game: all of it but cash, cards, sealed bids and the loans taken beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Fixed at setup.
    pub rules: Ruleset,
    /// How many play.
    pub size: u8,
    /// Only the entries of [`Board::seats`] are in play.
    pub players: BySeat<Player>,
    /// What can still be produced. The game ends with the turn in which a second color runs out.
    pub supply: Pile,
    /// Empty for good in an edition that has none.
    pub bank: Bank,
    /// Whose it is, and what they have used of it.
    pub turn: Turn,
    /// The decision that comes next.
    pub phase: Phase,
    /// The bids revealed so far in the present delivery auction, extras included.
    pub bids: BySeat<Money>,
    /// The last turn is over, and the Bank's auctions are being settled.
    pub closing: bool,
}

impl Board {
    /// Those that are in play at this table.
    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::first(self.size.into())
    }

    /// Everyone at the table but `seat`.
    #[inline]
    pub fn rivals(&self, seat: Seat) -> Seats {
        self.seats().without(seat)
    }

    /// Who plays just after `seat`.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        Seat::new(if seat.number() == usize::from(self.size) { 0 } else { seat.number() })
    }

    /// Who plays just before `seat`.
    #[inline]
    pub fn on_right(&self, seat: Seat) -> Seat {
        Seat::new(seat.index().checked_sub(1).unwrap_or(usize::from(self.size) - 1))
    }

    /// The player whose turn it is, who need not be the one waited for.
    #[inline]
    pub fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// Counted from 1; everyone has one turn in a round.
    pub fn round(&self) -> u32 {
        self.turn.number.div_ceil(self.size.into())
    }

    /// What the game waits for, and who still owes it. `None` once it is over.
    #[inline]
    pub fn waiting(&self) -> Option<(Wait, Seats)> {
        let active = self.turn.seat;
        Some(match self.phase {
            Phase::Turn => (Wait::Turn, Seats::only(active)),
            Phase::Bidding { runoff, missing, .. } => (if runoff { Wait::Runoff } else { Wait::Bid }, missing),
            Phase::Verdict { .. } => (Wait::Verdict, Seats::only(active)),
            Phase::Seize(_) => (Wait::Seize, Seats::only(self.on_right(active))),
            Phase::Deposit { seat } => (Wait::Deposit, Seats::only(seat)),
            Phase::Restock { seat } => (Wait::Restock, Seats::only(seat)),
            Phase::Over => return None,
        })
    }

    /// Whether the game cannot go on until `seat` has moved.
    pub fn waits_for(&self, seat: Seat) -> bool {
        self.waiting().is_some_and(|(_, seats)| seats.contains(seat))
    }

    /// Whether the active player is in their turn with no action left, and no free purchase or load open.
    #[inline]
    pub fn turn_is_spent(&self) -> bool {
        self.phase == Phase::Turn && self.turn.actions == 0 && !self.turn.docked
    }

    /// Whether the present turn is the last.
    #[inline]
    pub fn end_triggered(&self) -> bool {
        self.would_end(Pile::EMPTY)
    }

    /// Whether taking these containers from the supply would leave two colors empty.
    #[inline]
    pub fn would_end(&self, made: Pile) -> bool {
        (self.supply - made).distinct().len() <= 3
    }

    /// The seats whose Produce could trigger the end, with their factories and their room as they are now.
    pub fn could_end(&self) -> Seats {
        let ends = |&seat: &Seat| {
            let (colors, count) = self.production(seat);
            count > 0 && colors.parts().into_iter().any(|make| make.len() == count && self.would_end(make))
        };
        self.seats().iter().filter(|_| !self.end_triggered()).filter(ends).collect()
    }

    /// The two colors that are nearest to running out, and any that ties with them, scarcest first.
    pub fn scarcest(&self) -> Vec<Color> {
        let mut colors = Color::ALL;
        colors.sort_by_key(|&color| self.supply.count(color));
        colors.into_iter().filter(|&color| self.supply.count(color) <= self.supply.count(colors[1])).collect()
    }

    /// Those of each color at the start, counting the ones handed out.
    pub fn containers_per_color(&self) -> u8 {
        self.rules.containers_per_color(self.size.into()).unwrap_or_default()
    }

    /// `None` where they never run out.
    #[inline]
    pub fn factories_left(&self, color: Color) -> Option<u8> {
        let built = || self.players.0.iter().map(|player| player.factories.count(color)).sum::<u8>();
        self.rules.limits_buildings().then(|| self.size - 1 - built())
    }

    /// `None` where they never run out.
    #[inline]
    pub fn warehouses_left(&self) -> Option<u8> {
        let built = || self.players.0.iter().map(|player| player.warehouses).sum::<u8>();
        self.rules.limits_buildings().then(|| self.size * WAREHOUSES_PER_PLAYER - built())
    }

    /// Where a default of the active player's takes from next, and the different containers there.
    pub fn seizable(&self) -> Option<(Storage, ArrayVec<Seizure, 8>)> {
        self.active().seizable(self.rules.has_bank())
    }

    /// Interest or a buy-out: into the Bank if there is one, else to the supply.
    #[inline]
    pub(super) fn pay_out(&mut self, amount: Money) {
        if self.rules.has_bank() {
            self.bank.take_cash(amount);
        }
    }

    /// The colors that a seat's factories can make, and how many of them it must make.
    #[inline]
    pub fn production(&self, seat: Seat) -> (Pile, u8) {
        let player = &self.players[seat];
        let colors = player.factories.shared_colors(self.supply);
        (colors, colors.len().min(player.room(District::Factory)))
    }
}
