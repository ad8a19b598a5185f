//! A position as the numbers that the networks read.
//!
//! The five cards are rotations of one another. So colors are always listed in the order of one seat's card, from its
//! $10 color to its $2 one, and the networks need not learn each card apart.

use arrayvec::ArrayVec;
use container_rules::{
    BySeat, Card, Color, District, Kind, MAX_PLAYERS, Phase, Pile, Place, Prize, Seat, Seats, Stock, TieDiscard,
};

use super::evaluation::Evaluation;
use super::habits::{HABITS, mean_price};
use super::layer::join;
use super::ledger::Ledger;
use super::style::Style;

/// How many numbers describe the table, any seat, and what only a seat's own card makes sense of.
pub const TABLE: usize = 35;
const SEAT: usize = 52;
const COLORED: usize = 35;
pub const OWN: usize = TABLE + SEAT + COLORED + HABITS + Style::TRAITS + 1;
pub const RIVAL: usize = SEAT + HABITS + 17;
pub const OPEN_SEAT: usize = SEAT + COLORED + HABITS + 24;

/// One seat's view, for the policy.
#[derive(Clone)]
pub struct PolicyInput {
    pub own: [f32; OWN],
    pub rivals: ArrayVec<[f32; RIVAL], MAX_PLAYERS>,
}

/// Every seat with its card, for the value.
#[derive(Clone)]
pub struct ValueInput {
    pub table: [f32; TABLE],
    pub seats: ArrayVec<[f32; OPEN_SEAT], MAX_PLAYERS>,
    /// What the forecasts start from.
    pub ledgers: BySeat<Ledger>,
    pub sharpness: f32,
}

#[inline(always)]
pub fn flag(condition: bool) -> f32 {
    if condition { 1.0 } else { 0.0 }
}

/// Keeps a difference of dollars between -1 and 1. `scale` is the difference that gives a half.
#[inline]
pub fn squash(dollars: f32, scale: f32) -> f32 {
    dollars / (scale + dollars.abs())
}

/// The two lowest counts in the supply, and the third.
pub fn scarcest(supply: Pile) -> [f32; 3] {
    let mut least = [u8::MAX; 3];
    for color in Color::ALL {
        let count = supply.count(color);
        least = [least[0].min(count), least[1].min(least[0].max(count)), least[2].min(least[1].max(count))];
    }
    [least[0] as f32, least[1] as f32, least[2] as f32]
}

#[inline]
fn ordered(colors: &[Color; 5], pile: Pile, scale: f32) -> [f32; 5] {
    let count = |at: usize| pile.count(colors[at]) as f32 * scale;
    [count(0), count(1), count(2), count(3), count(4)]
}

impl Evaluation<'_> {
    /// `own_habits` shows the seat's own habits, for a network that is to predict a rival.
    pub fn policy_input(&self, seat: Seat, card: Card, style: &Style, own_habits: bool, repaid: bool) -> PolicyInput {
        let colors = card.colors();
        let habits = if own_habits { &self.known.habits[seat] } else { &[0.0; HABITS] };
        let repaid = [flag(repaid && self.board.turn.seat == seat)];
        let own = join(&[&self.table(), &self.seat(seat), &self.colored(seat, &colors), habits, &style.0, &repaid]);
        let rivals =
            self.board.rivals(seat).iter().map(|rival| {
                join(&[&self.seat(rival), &self.known.habits[rival], &self.relation(seat, rival, &colors)])
            });
        PolicyInput { own, rivals: rivals.collect() }
    }

    /// A seat in `trusted` will play on as the computer does, so its habits are left out. The others are judged by
    /// theirs.
    pub fn value_input(&self, cards: &BySeat<Card>, trusted: Seats) -> ValueInput {
        let board = self.board;
        let late = self.lateness();
        let least = scarcest(board.supply);
        let describe = |seat: Seat| {
            let player = &board.players[seat];
            let standing = &self.standings[seat];
            let habits = if trusted.contains(seat) { &[0.0; HABITS] } else { &self.known.habits[seat] };
            let [cargo, held] = [player.cargo, self.awaiting(seat)].map(|pile| self.worths(seat, pile));
            let stock_features = match player.ship {
                Place::Harbor(owner) => self.stock_features(seat, &board.players[owner].stock.harbor),
                _ => [0.0; 3],
            };
            let circumstances = [
                flag(trusted.contains(seat)),
                late,
                self.rounds_left / 10.0,
                2.0 / (1.0 + least[1]),
                (board.size as f32 - 4.0) / 2.0,
                flag(board.rules.has_bank()),
                flag(board.rules.allows(Kind::SellDomestic)),
                late * standing.lead_now / 10.0,
                if board.end_triggered() { squash(standing.lead_now, 1.0) } else { 0.0 },
            ];
            let goods = [cargo[0] / 15.0, cargo[1] / 15.0, cargo[2] / 15.0, held[0] / 15.0, held[1] / 15.0];
            let active = [if seat == board.turn.seat { board.turn.actions as f32 / 2.0 } else { 0.0 }];
            let colored = self.colored(seat, &cards[seat].colors());
            let (colors, makes) = board.production(seat);
            let ends = makes > 0 && board.would_end(colors);
            let [first_bid, second_bid] = self.likely_bids(seat, player.cargo);
            let appeal = |stock: &Stock| {
                stock.pile().colors().map(|it| self.marginal_values(seat, it)[2] * stock.pile().count(it) as f32).sum()
            };
            let prospects = [
                if ends { squash(standing.lead_now - 2.0, 4.0) } else { 0.0 },
                if ends { self.chance_at_the_end(seat, 0.0) } else { 0.0 },
                first_bid / 10.0,
                second_bid / 10.0,
                appeal(&player.stock.factory),
                appeal(&player.stock.harbor),
            ];
            join(&[&self.seat(seat), &colored, habits, &circumstances, &goods, &stock_features, &active, &prospects])
        };
        ValueInput {
            table: self.table(),
            seats: board.seats().iter().map(describe).collect(),
            ledgers: BySeat::from_fn(|seat| self.ledger(seat)),
            sharpness: 0.3 / (1.0 + self.rounds_left).sqrt(),
        }
    }

    /// The containers that wait for a seat at the Bank, or will if its bid stands.
    #[inline]
    fn awaiting(&self, seat: Seat) -> Pile {
        let bank = &self.board.bank;
        let lot = bank.auction(Prize::Containers).filter(|auction| auction.seat == seat);
        self.board.players[seat].holding + lot.map_or(Pile::EMPTY, |auction| bank.containers[auction.lot.index()])
    }

    /// A harbor's stock as a buyer sees it: its size, its mean price, and the gain in keeping what is worth its price.
    pub fn stock_features(&self, buyer: Seat, stock: &Stock) -> [f32; 3] {
        let marginal_value = &self.standings[buyer].marginal_value;
        let gain = |color| stock.cheapest(color).map_or(0.0, |price| (marginal_value[color] - price as f32).max(0.0));
        [stock.len() as f32 / 3.0, mean_price(stock) / 4.0, stock.pile().colors().map(gain).sum::<f32>() / 5.0]
    }

    fn table(&self) -> [f32; TABLE] {
        let board = self.board;
        let bank = &self.board.bank;
        let turn = &self.board.turn;
        let least = scarcest(board.supply);
        let [for_goods, for_cash] = [Prize::Containers, Prize::Cash].map(|it| bank.auction(it));
        let lots = [bank.containers[0].len(), bank.containers[1].len(), bank.containers[2].len()];
        let (top, runoff) = match board.phase {
            Phase::Verdict { amount, .. } => (amount, false),
            Phase::Bidding { runoff, .. } => (board.bids.0.into_iter().max().unwrap_or(0), runoff),
            _ => (0, false),
        };
        [
            flag(board.size == 3),
            flag(board.size == 5),
            flag(!board.rules.has_bank()),
            flag(board.rules.allows(Kind::SellDomestic)),
            flag(board.rules.options.tie_discard == TieDiscard::Force),
            board.round().min(40) as f32 / 15.0,
            self.rounds_left / 10.0,
            self.lateness(),
            flag(board.end_triggered()),
            least[0] / 8.0,
            least[1] / 8.0,
            least[2] / 8.0,
            1.0 / (1.0 + least[0]),
            2.0 / (1.0 + least[1]),
            flag(least[1] == 1.0),
            board.supply.len() as f32 / 40.0,
            bank.cash[0].max(bank.cash[1]).max(bank.cash[2]).min(30) as f32 / 8.0,
            (bank.cash[0] + bank.cash[1] + bank.cash[2]).min(60) as f32 / 16.0,
            lots[0].max(lots[1]).max(lots[2]).min(12) as f32 / 3.0,
            (lots[0] + lots[1] + lots[2]).min(24) as f32 / 6.0,
            for_goods.map_or(0.0, |auction| auction.amount.min(30) as f32 / 8.0),
            for_goods.map_or(0.0, |auction| lots[auction.lot.index()].min(12) as f32 / 3.0),
            for_cash.map_or(0.0, |auction| auction.amount as f32 / 3.0),
            for_cash.map_or(0.0, |auction| bank.cash[auction.lot.index()].min(30) as f32 / 8.0),
            flag(matches!(board.phase, Phase::Bidding { .. })),
            flag(runoff),
            flag(matches!(board.phase, Phase::Verdict { .. })),
            top.min(60) as f32 / 10.0,
            flag(turn.actions == 2),
            flag(turn.actions == 0),
            flag(turn.docked),
            flag(turn.produced),
            flag(turn.called_bank || turn.won_auction),
            self.on_sale[0].len() as f32 / (3 * board.size) as f32,
            self.on_sale[1].len() as f32 / (2 * board.size) as f32,
        ]
    }

    fn seat(&self, seat: Seat) -> [f32; SEAT] {
        let board = self.board;
        let player = &self.board.players[seat];
        let standing = &self.standings[seat];
        let factory = &player.stock.factory;
        let harbor = &player.stock.harbor;
        let auction = board.bank.led_by(seat);
        let (colors, makes) = board.production(seat);
        let factories = player.factories.len();
        let wait = (seat.index() + board.size as usize - board.turn.seat.index()) % board.size as usize;
        let prize = |prize| auction.filter(|auction| auction.prize == prize);
        let visitors = board.players.0.iter().filter(|other| other.ship == Place::Harbor(seat)).count();
        let rivals = || board.rivals(seat).iter().map(|rival| &board.players[rival]);
        [
            rivals().map(|rival| rival.room(District::Harbor)).sum::<u8>() as f32 / 4.0,
            rivals().filter(|rival| rival.ship == Place::Ocean && rival.cargo.len() < 4).count() as f32 / 2.0,
            factory.cost() as f32 / 8.0,
            harbor.up_to(3).len() as f32 / 2.0,
            harbor.up_to(4).len() as f32 / 2.0,
            standing.means.min(150) as f32 / 30.0 - 1.0,
            standing.means.min(30) as f32 / 15.0 - 1.0,
            3.0 / (3 + standing.means) as f32,
            self.known.cash[seat].min(10) as f32 / 10.0,
            flag(player.loans > 0),
            flag(player.loans > 1),
            flag(factories > 1),
            flag(factories > 2),
            flag(factories > 3),
            flag(player.warehouses > 1),
            flag(player.warehouses > 2),
            player.warehouses.saturating_sub(3) as f32,
            factory.len() as f32 / 4.0,
            factory.pile().distinct().len() as f32 / 2.0,
            mean_price(factory) / 2.0,
            factory.up_to(2).len() as f32 / 4.0,
            makes as f32 / 2.0,
            colors.len() as f32 / 2.0,
            flag(makes > 0 && board.would_end(colors)),
            harbor.len() as f32 / 2.0,
            harbor.pile().distinct().len() as f32 / 2.0,
            mean_price(harbor) / 4.0,
            harbor.cost() as f32 / 10.0,
            player.room(District::Harbor) as f32 / 2.0,
            visitors as f32,
            flag(player.ship == Place::Ocean),
            flag(matches!(player.ship, Place::Harbor(_))),
            flag(player.ship == Place::Bank),
            player.cargo.len() as f32 / 3.0,
            player.cargo.distinct().len() as f32 / 3.0,
            self.awaiting(seat).len().min(12) as f32 / 3.0,
            flag(prize(Prize::Containers).is_some()),
            flag(prize(Prize::Cash).is_some()),
            player.island.len() as f32 / 8.0,
            flag(player.island.distinct().len() == 5),
            standing.island / 30.0,
            (standing.total - standing.total_now) / 8.0,
            (standing.lead / 25.0).clamp(-4.0, 4.0),
            squash(standing.lead, 10.0),
            squash(standing.lead_now, 5.0),
            flag(wait == 0),
            flag(wait == 1),
            wait as f32 / board.size as f32,
            standing.worth / 15.0,
            standing.worth_now / 15.0,
            board.bids[seat].min(60) as f32 / 10.0,
            flag(match board.phase {
                Phase::Verdict { top: seats, .. } | Phase::Bidding { runoff: true, bidders: seats, .. } => {
                    seats.contains(seat)
                }
                _ => false,
            }),
        ]
    }

    fn colored(&self, seat: Seat, colors: &[Color; 5]) -> [f32; COLORED] {
        let player = &self.board.players[seat];
        let marginal_value = &self.standings[seat].marginal_value;
        join(&[
            &ordered(colors, player.island, 0.4),
            &ordered(colors, player.cargo, 0.7),
            &ordered(colors, player.factories, 1.0),
            &ordered(colors, self.board.supply, 0.1),
            &ordered(colors, self.on_sale[0] - player.stock.factory.pile(), 0.3),
            &ordered(colors, self.on_sale[1] - player.stock.harbor.pile(), 0.5),
            &colors.map(|color| marginal_value[color] / 4.0 - 1.0),
        ])
    }

    /// What a rival means to the viewer.
    fn relation(&self, viewer: Seat, rival: Seat, colors: &[Color; 5]) -> [f32; 17] {
        let board = self.board;
        let own = &self.standings[viewer];
        let other = &self.standings[rival];
        let me = &board.players[viewer];
        let player = &board.players[rival];
        let rest = [
            flag(board.on_right(viewer) == rival),
            flag(board.after(viewer) == rival),
            flag(player.ship == Place::Harbor(viewer)),
            flag(me.ship == Place::Harbor(rival)),
            ((other.total - own.total) / 25.0).clamp(-4.0, 4.0),
            self.worth(viewer, player.cargo) / 15.0,
            self.worth(rival, player.cargo) / 15.0,
            self.worth(rival, me.cargo) / 15.0,
            self.stock_features(viewer, &player.stock.harbor)[2],
            self.stock_features(rival, &me.stock.harbor)[2],
            player.factories.shared_colors(me.factories).len() as f32 / 2.0,
            self.lateness(),
        ];
        join(&[&colors.map(|color| other.marginal_value[color] / 4.0 - 1.0), &rest])
    }
}
