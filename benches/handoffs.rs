//! Counts hand-offs, the new waits of a game, with no orders, with standing orders, and with plans too.
//! Nothing is timed.
//!
//! Computer policies play as four people. They see their panel only after a request of their own, and leave an order
//! only where that panel offers one. `HANDOFF_GAMES` sets the number of deals.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use container_bot::internals::commands::Panel;
use container_bot::internals::screen::Screen;
use container_bot::internals::table::*;
use container_bot::internals::{Lang, features};
use container_computer::{Level, choose};
use container_rules::{Board, BySeat, Event, Hand, Money, Move, Phase, Place, Played, Seat, SeatView, Stock, Wait};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::taps::Action;

const PLAYERS: usize = 4;
const GAMES: u64 = 20;
const POLICY: Level = Level::Normal;
/// One for a plan and for the choice that it is compared with, so that chance makes no difference between them.
const PLANNING_SEED: u64 = 0;
/// Nothing in the rules makes a game end.
const MOST_TURNS: u32 = 400;
const KINDS: [(Wait, &str); 7] = [
    (Wait::Turn, "turns waited for"),
    (Wait::Bid, "rounds of bids"),
    (Wait::Runoff, "runoffs"),
    (Wait::Verdict, "verdicts"),
    (Wait::Seize, "seizures"),
    (Wait::Restock, "restocks"),
    (Wait::Deposit, "deposits after the last turn"),
];

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    NoOrders,
    Orders,
    /// Orders, and a plan whenever the panel offers one.
    Plans,
    /// Likewise, and also from the DM that says that a plan was played.
    PlansByDm,
}

#[derive(Default)]
struct Tally {
    plans: u32,
    stopped: u32,
    /// Turns in which a plan made a move.
    followed: u32,
    /// Of those, the ones with a step that its owner would not then have chosen: at all, and even leaving prices aside.
    differed: [u32; 2],
    waits: HashMap<Wait, u32>,
    deliveries: u32,
    /// Why each bidder who had to be asked had no advance bid.
    asked: BTreeMap<&'static str, u32>,
    /// Each game's hand-offs and turns.
    games: Vec<(u32, u32)>,
}

impl Tally {
    /// Hand-offs per turn, and half its 95% interval.
    fn per_turn(&self) -> (f64, f64) {
        let games = || self.games.iter().map(|&(waits, turns)| (f64::from(waits), f64::from(turns)));
        let (waits, turns) = games().fold((0.0, 0.0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
        let ratio = waits / turns;
        (ratio, 1.96 * games().map(|(waits, turns)| (waits - ratio * turns).powi(2)).sum::<f64>().sqrt() / turns)
    }
}

/// A move without the prices that it asks or pays.
fn unpriced(mut action: Move) -> Move {
    let flat = |stock: &mut Stock| *stock = Stock::priced(stock.pile(), |_| 2);
    match &mut action {
        Move::Produce { prices, .. } | Move::Reprice { prices, .. } | Move::BuyHarbor { take: prices } => flat(prices),
        Move::BuyFactory { take, prices, .. } => [take, prices].into_iter().for_each(flat),
        Move::BidCash { amount, .. } => *amount = 0,
        _ => {}
    }
    action
}

/// What a screen's buttons and menus would do.
fn offered(screen: &Screen) -> Vec<Action> {
    support::taps::controls(screen).into_iter().map(|control| control.tap.action).collect()
}

/// What a player would do if one ship's cargo were being auctioned now.
struct Foresight {
    board: Board,
    seat: Seat,
    hand: Hand,
    history: Vec<Event>,
    seed: u64,
}

impl Foresight {
    fn new(me: &Private, ship: Seat, seed: u64) -> Foresight {
        let mut board = *me.view.board;
        let mut history = me.table.history.to_vec();
        board.turn.seat = ship;
        board.bids = BySeat::default();
        history.push(Event::DeliveryOpened { seat: ship, cargo: board.players[ship].cargo });
        Foresight { board, seat: me.seat, hand: Hand { sealed: None, ..*me.view.hand }, history, seed }
    }

    fn decide(&self, phase: Phase, first_bid: Money) -> Move {
        let mut board = Board { phase, ..self.board };
        board.bids[self.seat] = first_bid;
        choose(POLICY, SeatView { board: &board, seat: self.seat, hand: &self.hand }, &self.history, self.seed)
    }

    /// The bid or, after a first one, the extra. A player who would borrow bids all that they have instead.
    fn bid(&self, first: Option<Money>) -> Money {
        let bidders = self.board.rivals(self.board.turn.seat);
        match self.decide(Phase::Bidding { runoff: first.is_some(), bidders, missing: bidders }, first.unwrap_or(0)) {
            Move::Bid { amount } => amount,
            _ => self.hand.cash - first.unwrap_or(0),
        }
    }

    fn verdict(&self) -> VerdictOrder {
        let at = |amount| self.decide(Phase::Verdict { top: self.board.rivals(self.seat), amount }, 0);
        let buy_out_up_to = (0..=self.hand.cash).take_while(|&amount| at(amount) == Move::BuyOut).last();
        let prefer = (buy_out_up_to.map_or(0, |limit| limit + 1)..).find_map(|amount| match at(amount) {
            Move::Accept { winner } => Some(winner),
            _ => None,
        });
        VerdictOrder { buy_out_up_to, prefer }
    }
}

struct Simulation<'a> {
    table: Table,
    orders: bool,
    habit: Habit,
    /// Those who have been sent that DM, and have not yet answered it.
    told: Vec<Seat>,
    tally: &'a mut Tally,
    /// The latest turn that has been counted. One that a deposit opens or a restock interrupts counts once.
    turns: u32,
    hand_offs: u32,
    /// By bidder and ship.
    lapses: HashMap<(Seat, Seat), &'static str>,
}

impl Simulation<'_> {
    fn play(seed: u64, habit: Habit, tally: &mut Tally) {
        let orders = habit != Habit::NoOrders;
        let people = support::tables::members(&support::NAMES[..PLAYERS]);
        let entropy = StdRng::seed_from_u64(seed).random();
        let table = support::tables::dealt(GameId(seed), Setup::default(), &people, Calendar::default(), entropy);
        let mut game = Simulation {
            table,
            orders,
            habit,
            told: Vec::new(),
            tally,
            turns: 0,
            hand_offs: 0,
            lapses: HashMap::new(),
        };
        game.count(None);
        (0..PLAYERS).for_each(|index| game.ask(|table| table.order(Seat::new(index), OrderChange::Restock(orders))));
        while let Some(seat) = game.table.waited_for().iter().next() {
            assert!(game.turns < MOST_TURNS, "game {seed} does not end");
            game.make_a_move(seat);
        }
        let opened = |event: &&Event| matches!(event, Event::DeliveryOpened { .. });
        game.tally.deliveries += game.table.public().history.iter().filter(opened).count() as u32;
        game.tally.games.push((game.hand_offs, game.table.public().game.unwrap().board.turn.number));
        game.compare_plans();
    }

    /// Replays the game, and asks the policy at each step that a plan played.
    fn compare_plans(&mut self) {
        let mut game = self.table.record().unwrap().unwrap().start();
        let mut history = Vec::new();
        let mut turns = BTreeMap::<u32, [bool; 2]>::new();
        for &Entry { played: Played { seat, action }, by, .. } in self.table.new_moves().1 {
            if by == Agent::Order && game.board().phase == Phase::Turn && game.board().turn.seat == seat {
                let chosen = choose(POLICY, game.view(seat), &history, PLANNING_SEED);
                let [at_all, beyond_prices] = turns.entry(game.board().turn.number).or_default();
                *at_all |= chosen != action;
                *beyond_prices |= unpriced(chosen) != unpriced(action);
            }
            game.play(seat, &action, &mut |event| history.push(event)).unwrap();
        }
        self.tally.followed += turns.len() as u32;
        for (index, count) in self.tally.differed.iter_mut().enumerate() {
            *count += turns.values().filter(|differs| differs[index]).count() as u32;
        }
    }

    /// Plans a whole turn on the rehearsal that the panel shows, if it offers one and the player has no plan yet.
    fn plan(&mut self, seat: Seat) {
        let me = self.table.private(seat).unwrap();
        if !me.orders.plan.is_empty()
            || !offered(&Panel::new(features::ALL, &me, Lang::default()).home()).contains(&Action::Plan)
        {
            return;
        }
        for after in 0.. {
            let Some(turn) = self
                .table
                .planned_turn(seat)
                .filter(|(game, _)| game.board().turn.seat == seat && game.board().waits_for(seat))
            else {
                return;
            };
            self.tally.plans += u32::from(after == 0);
            let me = self.table.planning(seat, &turn).unwrap();
            let action = choose(POLICY, me.view, me.table.history, PLANNING_SEED);
            let verdict = (action == Move::Sail { to: Place::Island })
                .then(|| Foresight::new(&me, seat, PLANNING_SEED).verdict());
            self.ask(|table| table.order(seat, OrderChange::Plan { after, steps: vec![Step { action, loans: 0 }] }));
            self.ask(|table| table.order(seat, OrderChange::PlanVerdict(verdict)));
        }
    }

    fn make_a_move(&mut self, seat: Seat) {
        let me = self.table.private(seat).unwrap();
        let seed = self.table.computer_seed(seat);
        let action = choose(POLICY, me.view, me.table.history, seed);
        let board = *me.view.board;
        match (action, board.phase) {
            (Move::Bid { amount }, Phase::Bidding { runoff: false, .. }) if self.orders => {
                let extra = Foresight::new(&me, board.turn.seat, seed).bid(Some(amount));
                self.ask(|table| {
                    table.bid(seat, Some(amount), Some(extra), 0, container_bot::internals::table::EventId(0))
                });
            }
            (Move::Sail { to: Place::Island }, _) if self.orders => {
                let sail = Action::Play { action, loans: 0, then_end: false, sure: false };
                let question =
                    crate::support::taps::navigate(&Panel::new(features::ALL, &me, Lang::default()), sail).unwrap();
                if offered(&question).iter().any(|offer| matches!(offer, Action::SetVerdict { .. })) {
                    let order = Foresight::new(&me, seat, seed).verdict();
                    self.ask(|table| table.order(seat, OrderChange::Verdict(Some(order))));
                }
                self.ask(|table| table.play(seat, &[action]))
            }
            _ => self.ask(|table| table.play(seat, &[action])),
        }
        if self.orders && !self.table.waited_for().contains(seat) {
            self.leave_bids(seat);
        }
        if matches!(self.habit, Habit::Plans | Habit::PlansByDm) && self.table.info().is_running() {
            self.plan(seat);
        }
        while let Some(seat) = self.told.pop().filter(|_| self.habit == Habit::PlansByDm) {
            if self.table.info().is_running() && !self.table.waited_for().contains(seat) {
                self.leave_bids(seat);
                self.plan(seat);
            }
        }
    }

    /// Takes up every offer on the panel that the player is left with.
    fn leave_bids(&mut self, seat: Seat) {
        let me = self.table.private(seat).unwrap();
        let seed = self.table.computer_seed(seat);
        let bid = |offer| {
            let Action::Advance { ship } = offer else { return None };
            let foresight = Foresight::new(&me, ship, seed);
            let cargo = me.view.board.players[ship].cargo;
            let amount = foresight.bid(None);
            let extra = Some(foresight.bid(Some(amount)));
            Some(AdvanceBid { ship, cargo, amount, extra, borrow: false, keep: false })
        };
        let bids: Vec<_> =
            offered(&Panel::new(features::ALL, &me, Lang::default()).home()).into_iter().filter_map(bid).collect();
        for bid in bids {
            self.lapses.remove(&(seat, bid.ship));
            self.ask(|table| table.order(seat, OrderChange::Bid(bid)));
        }
    }

    /// Makes a request, and counts the wait that it leads to if that is a new one.
    fn ask(&mut self, change: impl FnOnce(&mut Table) -> Result<(), TableRefusal>) {
        let before = self.table.wait_key();
        change(&mut self.table).unwrap();
        self.count(before);
    }

    fn count(&mut self, before: Option<(u32, Wait, container_rules::Seats)>) {
        for notice in self.table.take_notices() {
            self.tally.stopped += u32::from(matches!(notice, Notice::PlanStopped { .. }));
            if let Notice::PlanPlayed { seat } = notice {
                self.told.push(seat);
            }
            let Notice::Lapsed { seat, lapse } = notice else { continue };
            match lapse {
                Lapse::Cargo { ship } => self.lapses.insert((seat, ship), "the cargo changed"),
                Lapse::Island { ship } => self.lapses.insert((seat, ship), "their scoring area changed"),
                Lapse::Cash { ship } => self.lapses.insert((seat, ship), "their cash fell short"),
                _ => None,
            };
        }
        let Some((turn, mut wait, _)) = self.table.wait_key().filter(|&now| Some(now) != before) else { return };
        let board = self.table.public().game.unwrap().board;
        if wait == Wait::Turn || (wait == Wait::Deposit && !board.closing) {
            if std::mem::replace(&mut self.turns, turn) == turn {
                return;
            }
            wait = Wait::Turn;
        }
        self.hand_offs += 1;
        *self.tally.waits.entry(wait).or_default() += 1;
        for bidder in self.table.waited_for().iter().filter(|_| wait == Wait::Bid) {
            let cause = self.lapses.remove(&(bidder, board.turn.seat)).unwrap_or("they had left no bid");
            *self.tally.asked.entry(cause).or_default() += 1;
        }
    }
}

fn main() {
    let games = std::env::var("HANDOFF_GAMES").map_or(GAMES, |text| text.parse().expect("a number of games"));
    let tallies = [Habit::NoOrders, Habit::Orders, Habit::Plans, Habit::PlansByDm].map(|habit| {
        let mut tally = Tally::default();
        (0..games).for_each(|seed| Simulation::play(seed, habit, &mut tally));
        tally
    });
    let line = |name: &str, cell: &dyn Fn(&Tally) -> String| {
        println!("{name:<42}{}", tallies.iter().map(|tally| format!("{:>14}", cell(tally))).collect::<String>());
    };
    let row = |name: &str, count: &dyn Fn(&Tally) -> u32| {
        line(name, &|it| format!("{:.2}", f64::from(count(it)) / games as f64))
    };
    println!(
        "{:<42}{:>14}{:>14}{:>14}{:>14}",
        format!("{games} deals, per game"),
        "no orders",
        "orders",
        "and plans",
        "by DM too"
    );
    row("turns played", &|tally| tally.games.iter().map(|&(_, turns)| turns).sum());
    row("deliveries", &|tally| tally.deliveries);
    for (wait, name) in KINDS {
        row(name, &|tally| tally.waits.get(&wait).copied().unwrap_or(0));
    }
    row("hand-offs", &|tally| tally.waits.values().sum());
    line("hand-offs per turn", &|tally| format!("{:.3} ±{:.3}", tally.per_turn().0, tally.per_turn().1));
    row("plans made", &|tally| tally.plans);
    row("plans that stopped", &|tally| tally.stopped);
    row("plans that made a move", &|tally| tally.followed);
    row("  with a step not then chosen", &|tally| tally.differed[0]);
    row("  with one, leaving prices aside", &|tally| tally.differed[1]);
    println!("Bidders who were asked:");
    for cause in tallies[1..].iter().flat_map(|tally| tally.asked.keys()).collect::<BTreeSet<_>>() {
        row(&format!("  {cause}"), &|tally| tally.asked.get(cause).copied().unwrap_or(0));
    }
}
