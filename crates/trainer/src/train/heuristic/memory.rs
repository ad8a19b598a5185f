//! What a careful spectator knows: everyone's cash, their habits, and how long the game has left.
//!
//! It is built from public events alone, so one memory serves every seat.

use container_rules::{
    Board, Building, ByColor, BySeat, Card, Color, DOMESTIC_PRICE, District, Event, LOAN, MAX_LOANS, Money, Pile,
    Prize, STARTING_CASH, Seat, Seats, Stock, Storage, TieDiscard, WAGE,
};

use super::appraisal::Appraiser;
use super::belief::{BUY_OUT_HINT, Belief, PURCHASE_HINT};

/// The share of a cargo's worth that an unknown player is expected to bid.
const USUAL_SHARE: f32 = 0.6;
/// How much of the record of bids each new one keeps.
const BID_RETENTION: f32 = 0.7;
/// How far one observation moves a running average.
const LEARNING: f32 = 0.25;
const PACE_LEARNING: f32 = 0.15;
/// Produce actions a turn in an ordinary game, and how far a player's pace is expected to return to that.
const USUAL_PACE: f32 = 0.38;
const PACE_RETURN: f32 = 0.6;
/// Containers a round that a color loses to factories not yet built.
const UNBUILT_DRAIN: f32 = 0.06;
const MOST_ROUNDS: f32 = 20.0;
/// A bid that leaves no more than this may have been held down by cash.
const LAST_DOLLARS: Money = 2;

/// How a player deals in one kind of district. All are running averages.
#[derive(Clone, Copy, Debug)]
pub struct Trade {
    /// Containers a round.
    pub sells: f32,
    pub buys: f32,
    /// The highest price in a purchase.
    pub pays: f32,
    /// Own turns since the last sale.
    pub dry_turns: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayerSummary {
    /// Exact, but for a loan that is still secret.
    pub cash: Money,
    pub loans: u8,
    pub belief: Belief,
    /// The share of a cargo's worth that they bid.
    pub share: f32,
    /// By card: what one more container of each color adds to their scoring area.
    pub margins: ByColor<ByColor<f32>>,
    /// The same, over the cards that they may hold.
    pub marginal_value: ByColor<f32>,
    /// What their scoring area is likely to score.
    pub island_value: f32,
    /// By card: what the cargo under auction is worth to them.
    pub cargo_worth: ByColor<f32>,
    /// Produce actions a turn.
    pub pace: f32,
    trade: [Trade; 2],
    /// The same, by card.
    pub island_values: ByColor<f32>,
    island: Pile,
    factories: Pile,
    bid_sum: f32,
    worth_sum: f32,
}

impl PlayerSummary {
    #[inline]
    pub fn trade(&self, district: District) -> &Trade {
        &self.trade[district as usize]
    }

    /// What they could still borrow.
    #[inline]
    pub fn credit(&self) -> Money {
        LOAN * Money::from(MAX_LOANS.saturating_sub(self.loans))
    }

    /// Whether their cash may have held this bid down.
    pub fn is_capped(&self, bid: Money) -> bool {
        self.cash - bid <= LAST_DOLLARS + Money::from(self.loans)
    }

    fn appraise(&mut self, appraiser: &Appraiser) {
        self.margins = ByColor::from_fn(|card| appraiser.margins(Card(card), self.island));
        self.island_values = ByColor::from_fn(|card| appraiser.area(Card(card), self.island));
        self.weigh_cards();
    }

    fn weigh_cards(&mut self) {
        self.marginal_value = ByColor::from_fn(|color| self.belief.expect(|card| self.margins[card][color]));
        self.island_value = self.belief.expect(|card| self.island_values[card]);
    }

    fn note_bid(&mut self, bid: Money) {
        let capped = self.is_capped(bid);
        let bid = bid as f32;
        self.belief.note_bid(bid, capped, &self.cargo_worth);
        let worth = self.belief.expect(|card| self.cargo_worth[card].max(0.0));
        if !capped || bid > self.share * worth {
            self.bid_sum = self.bid_sum * BID_RETENTION + bid;
            self.worth_sum = (self.worth_sum * BID_RETENTION + worth).max(1.0);
            self.share = (self.bid_sum / self.worth_sum).min(2.0);
        }
        self.weigh_cards();
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub players: BySeat<PlayerSummary>,
    /// An estimate, and 0 in the last turn.
    pub rounds_left: f32,
    /// Turns since anyone produced.
    pub idle_turns: u32,
    /// Who has repaid a loan in this turn. Not borrowing again after that is what keeps a turn from going in circles.
    pub repaid: Seats,
    /// By prize: how often a Bank bid is beaten.
    contest: [f32; 2],
    /// By prize: what winning bids have paid for each container or dollar.
    going_rate: [f32; 2],
    seats: Seats,
    supply: Pile,
    tie_discard: TieDiscard,
}

impl Memory {
    /// `history` is every event from the deal up to `board`.
    pub fn recall(board: &Board, history: &[Event]) -> Memory {
        let mut memory = Memory::at_the_deal(board, history);
        history.iter().for_each(|&event| memory.note(event));
        memory
    }

    /// The deal is no event, so its public part is worked back from the board.
    pub(super) fn at_the_deal(board: &Board, history: &[Event]) -> Memory {
        let trade = |pays| Trade { sells: 0.8, buys: 0.8, pays, dry_turns: 0 };
        let mut blank = PlayerSummary {
            cash: STARTING_CASH,
            loans: 0,
            belief: Belief::new(USUAL_SHARE),
            share: USUAL_SHARE,
            margins: ByColor::default(),
            marginal_value: ByColor::default(),
            island_value: 0.0,
            cargo_worth: ByColor::default(),
            pace: USUAL_PACE,
            trade: [trade(2.3), trade(4.0)],
            island_values: ByColor::default(),
            island: Pile::EMPTY,
            factories: Pile::EMPTY,
            bid_sum: USUAL_SHARE * 10.0,
            worth_sum: 10.0,
        };
        blank.appraise(&Appraiser::new(MOST_ROUNDS, board.rules.options.tie_discard));
        let mut memory = Memory {
            players: BySeat::from_fn(|seat| PlayerSummary { factories: board.players[seat].factories, ..blank }),
            rounds_left: MOST_ROUNDS,
            idle_turns: 0,

            repaid: Seats::NONE,
            contest: [0.3; 2],
            going_rate: [2.0, 0.4],
            seats: board.seats(),
            supply: board.supply,
            tie_discard: board.rules.options.tie_discard,
        };
        for event in history.iter().rev() {
            match *event {
                Event::BuiltFactory { seat, color, .. } => memory.players[seat].factories -= Pile::one(color),
                Event::Produced { made, .. } => memory.supply += made,
                Event::SoldDomestic { take, .. } => memory.supply -= Pile::one(take.color),
                Event::BuildingSeized { seat, building: Building::Factory(color) } => {
                    memory.players[seat].factories += Pile::one(color)
                }
                _ => {}
            }
        }
        memory.estimate_end();
        memory
    }

    #[inline]
    pub fn appraiser(&self) -> Appraiser {
        Appraiser::new(self.rounds_left, self.tie_discard)
    }

    #[inline]
    pub fn contest(&self, prize: Prize) -> f32 {
        self.contest[prize as usize]
    }

    #[inline]
    pub fn going_rate(&self, prize: Prize) -> f32 {
        self.going_rate[prize as usize]
    }

    pub fn note(&mut self, event: Event) {
        let players = &mut self.players;
        match event {
            Event::TurnBegan { seat, .. } => self.begin_turn(seat),
            Event::LoanTaken { seat, .. } => {
                players[seat].cash += LOAN;
                players[seat].loans += 1;
            }
            Event::LoanRepaid { seat } => {
                players[seat].cash -= LOAN;
                players[seat].loans -= 1;
                self.repaid = self.repaid.with(seat);
            }
            Event::InterestPaid { seat, amount: cost } | Event::BuiltWarehouse { seat, cost } => {
                players[seat].cash -= cost;
            }
            Event::Seized { seat, from: Storage::Island, take } => {
                self.set_island(seat, self.players[seat].island - Pile::one(take.color));
            }
            Event::WonContainers { paid, prize, .. } => self.note_win(Prize::Containers, paid, prize.len().into()),
            Event::WonCash { seat, paid, prize, .. } => {
                players[seat].cash += prize;
                self.note_win(Prize::Cash, paid.len().into(), prize);
            }
            Event::SoldDomestic { seat, take, .. } => {
                players[seat].cash += DOMESTIC_PRICE;
                self.supply += Pile::one(take.color);
            }
            Event::BuildingSeized { seat, building } => {
                players[seat].loans -= 1;
                if let Building::Factory(color) = building {
                    players[seat].factories -= Pile::one(color);
                }
            }
            Event::BuiltFactory { seat, color, cost } => {
                players[seat].cash -= cost;
                players[seat].factories += Pile::one(color);
                self.estimate_end();
            }
            Event::Produced { seat, made, wage_to, .. } => {
                players[seat].cash -= WAGE;
                players[wage_to].cash += WAGE;
                players[seat].pace += PACE_LEARNING;
                self.supply -= made;
                self.idle_turns = 0;
                self.estimate_end();
            }
            Event::BoughtFromFactory { seat, from, take, .. } => self.note_sale(seat, from, District::Factory, &take),
            Event::BoughtFromHarbor { seat, from, take } => {
                players[seat].belief.note_choice(take.pile(), PURCHASE_HINT);
                self.note_sale(seat, from, District::Harbor, &take);
            }
            Event::BidCash { seat, amount, outbid, .. } => {
                players[seat].cash -= amount;
                if let Some((rival, refund)) = outbid {
                    players[rival].cash += refund;
                    self.note_contest(Prize::Containers, true);
                }
            }
            Event::BidContainers { outbid: Some(_), .. } => self.note_contest(Prize::Cash, true),
            Event::DeliveryOpened { cargo, .. } => self.appraise_cargo(cargo),
            Event::BidsRevealed { runoff: false, bidders, bids } => {
                bidders.iter().for_each(|seat| players[seat].note_bid(bids[seat]));
            }
            Event::Accepted { seat, winner, amount, cargo } => {
                players[winner].cash -= amount;
                players[seat].cash += 2 * amount;
                self.set_island(winner, self.players[winner].island + cargo);
            }
            Event::BoughtOut { seat, amount, cargo } => {
                players[seat].cash -= amount;
                players[seat].belief.note_choice(cargo, BUY_OUT_HINT);
                self.set_island(seat, self.players[seat].island + cargo);
            }
            _ => {}
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        player.pace *= 1.0 - PACE_LEARNING;
        for trade in &mut player.trade {
            trade.sells *= 1.0 - LEARNING;
            trade.buys *= 1.0 - LEARNING;
            trade.dry_turns = trade.dry_turns.saturating_add(1);
        }
        self.idle_turns += 1;
        self.repaid = Seats::NONE;
    }

    fn note_sale(&mut self, buyer: Seat, seller: Seat, district: District, take: &Stock) {
        let cost = take.cost();
        let count = f32::from(take.len());
        self.players[buyer].cash -= cost;
        self.players[seller].cash += cost;
        let buying = &mut self.players[buyer].trade[district as usize];
        buying.buys += LEARNING * count;
        buying.pays += LEARNING * (f32::from(take.dearest().unwrap_or(0)) - buying.pays);
        let selling = &mut self.players[seller].trade[district as usize];
        selling.sells += LEARNING * count;
        selling.dry_turns = 0;
    }

    fn note_win(&mut self, prize: Prize, paid: Money, won: Money) {
        self.note_contest(prize, false);
        // A tiny lot goes for the least bid, which says nothing.
        if won > 1 {
            let rate = &mut self.going_rate[prize as usize];
            *rate += LEARNING * ((paid as f32 / won as f32).min(5.0) - *rate);
        }
    }

    fn note_contest(&mut self, prize: Prize, beaten: bool) {
        let contest = &mut self.contest[prize as usize];
        *contest += LEARNING * (f32::from(beaten) - *contest);
    }

    fn appraise_cargo(&mut self, cargo: Pile) {
        let appraiser = self.appraiser();
        for seat in self.seats.iter() {
            let player = &mut self.players[seat];
            player.cargo_worth = ByColor::from_fn(|card| appraiser.cargo(Card(card), player.island, cargo));
        }
    }

    fn set_island(&mut self, seat: Seat, island: Pile) {
        let appraiser = self.appraiser();
        self.players[seat].island = island;
        self.players[seat].appraise(&appraiser);
    }

    /// The game ends when the second color runs out.
    fn estimate_end(&mut self) {
        let mut drain = ByColor([UNBUILT_DRAIN; 5]);
        for player in self.seats.iter().map(|seat| &self.players[seat]) {
            for color in Color::ALL {
                drain[color] +=
                    f32::from(player.factories.count(color)) * (player.pace + PACE_RETURN * (USUAL_PACE - player.pace));
            }
        }
        let mut first = MOST_ROUNDS;
        let mut second = MOST_ROUNDS;
        for color in Color::ALL {
            let rounds = f32::from(self.supply.count(color)) / drain[color];
            (first, second) = (first.min(rounds), second.min(first.max(rounds)));
        }
        self.rounds_left = second;
    }
}
