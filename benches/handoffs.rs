//! Counts hand-offs, the new waits of a game, with standing orders and without. Nothing is timed.
//!
//! Computer policies play as four people. They see their panel only after a request of their own, and leave an order
//! only where that panel offers one. `HANDOFF_GAMES` sets the number of deals.

use std::collections::{BTreeMap, HashMap};

use container_bot::internals::Lang;
use container_bot::internals::computer::{Level, choose};
use container_bot::internals::present::panel::Panel;
use container_bot::internals::present::screen::{Row, Screen};
use container_bot::internals::present::tap::{Action, Tap};
use container_bot::internals::rules::{Board, BySeat, Event, Hand, Money, Move, Phase, Place, Seat, SeatView, Wait};
use container_bot::internals::table::{
    AdvanceBid, ChannelId, GameId, GuildId, Home, Lapse, Member, Notice, OrderChange, Private, Request, Settings,
    Table, UserId, VerdictOrder, World,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const PLAYERS: usize = 4;
const GAMES: u64 = 200;
const TARGET: f64 = 1.1;
const POLICY: Level = Level::Normal;
/// Nothing in the rules makes a game end.
const MOST_TURNS: u32 = 400;
const KINDS: [(Wait, &str); 7] = [
    (Wait::Turn, "turns"),
    (Wait::Bid, "rounds of bids"),
    (Wait::Runoff, "runoffs"),
    (Wait::Verdict, "verdicts"),
    (Wait::Seize, "seizures"),
    (Wait::Restock, "restocks"),
    (Wait::Deposit, "deposits after the last turn"),
];

#[derive(Default)]
struct Tally {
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

fn member(seat: Seat) -> Member {
    Member { user: UserId(seat.number() as u64), name: format!("Player {}", seat.number()) }
}

/// What a screen's buttons and menus would do.
fn offered(screen: &Screen) -> Vec<Action> {
    let taps = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| Tap::read(&button.id, None)).collect::<Vec<_>>(),
        Row::Menu(menu) => menu.options.iter().map(|option| Tap::read(&menu.id, Some(&option.value))).collect(),
    });
    taps.flatten().map(|tap| tap.action).collect()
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
        let (mut board, mut history) = (*me.view.board, me.table.history.to_vec());
        (board.turn.seat, board.bids) = (ship, BySeat::default());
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
    tally: &'a mut Tally,
    /// The latest turn that has been counted. One that a deposit opens or a restock interrupts counts once.
    turns: u32,
    hand_offs: u32,
    /// By bidder and ship.
    lapses: HashMap<(Seat, Seat), &'static str>,
}

impl Simulation<'_> {
    fn play(seed: u64, orders: bool, tally: &mut Tally) {
        let (channel, host) = (ChannelId(1), Seat::new(0));
        let (home, world) = (Home { guild: GuildId(1), channel, parent: channel }, World::default());
        let table =
            Table::open(GameId(seed), "Hand-offs".into(), Settings::default(), home, &member(host), None, world);
        let mut game = Simulation { table, orders, tally, turns: 0, hand_offs: 0, lapses: HashMap::new() };
        (1..PLAYERS).for_each(|index| game.ask(Seat::new(index), Request::Join));
        game.ask(host, Request::Start { first: None, entropy: StdRng::seed_from_u64(seed).random() });
        (0..PLAYERS).for_each(|index| game.ask(Seat::new(index), Request::Order(OrderChange::Restock(orders))));
        while let Some(seat) = game.table.waited_for().iter().next() {
            assert!(game.turns < MOST_TURNS, "game {seed} does not end");
            game.make_a_move(seat);
        }
        let opened = |event: &&Event| matches!(event, Event::DeliveryOpened { .. });
        game.tally.deliveries += game.table.public().history.iter().filter(opened).count() as u32;
        game.tally.games.push((game.hand_offs, game.turns));
    }

    fn make_a_move(&mut self, seat: Seat) {
        let (me, seed) = (self.table.private(seat).unwrap(), self.table.thinking_seed(seat));
        let (action, board) = (choose(POLICY, me.view, me.table.history, seed), *me.view.board);
        let request = match (action, board.phase) {
            (Move::Bid { amount }, Phase::Bidding { runoff: false, .. }) if self.orders => {
                let extra = Foresight::new(&me, board.turn.seat, seed).bid(Some(amount));
                Request::Bid { amount: Some(amount), extra: Some(extra), loans: 0 }
            }
            (Move::Sail { to: Place::Island }, _) if self.orders => {
                let sail = Action::Play { action, loans: 0, then_end: false, sure: false };
                let question = Panel::new(&me, Lang::En).navigate(sail).unwrap();
                if offered(&question).iter().any(|offer| matches!(offer, Action::SetVerdict { .. })) {
                    let order = Foresight::new(&me, seat, seed).verdict();
                    self.ask(seat, Request::Order(OrderChange::Verdict(Some(order))));
                }
                Request::Play(vec![action])
            }
            _ => Request::Play(vec![action]),
        };
        self.ask(seat, request);
        if self.orders && !self.table.waited_for().contains(seat) {
            self.leave_bids(seat);
        }
    }

    /// Takes up every offer on the panel that the player is left with.
    fn leave_bids(&mut self, seat: Seat) {
        let (me, seed) = (self.table.private(seat).unwrap(), self.table.thinking_seed(seat));
        let bid = |offer| {
            let Action::Advance { ship } = offer else { return None };
            let (foresight, cargo) = (Foresight::new(&me, ship, seed), me.view.board.players[ship].cargo);
            let amount = foresight.bid(None);
            let extra = Some(foresight.bid(Some(amount)));
            Some(AdvanceBid { ship, cargo, amount, extra, borrow: false, keep: false })
        };
        let bids: Vec<_> = offered(&Panel::new(&me, Lang::En).home()).into_iter().filter_map(bid).collect();
        for bid in bids {
            self.lapses.remove(&(seat, bid.ship));
            self.ask(seat, Request::Order(OrderChange::Bid(bid)));
        }
    }

    /// Makes a request, and counts the wait that it leads to if that is a new one.
    fn ask(&mut self, seat: Seat, request: Request) {
        let before = self.table.wait_key();
        self.table.handle(&member(seat), request.clone()).unwrap_or_else(|denial| panic!("{request:?}: {denial:?}"));
        for notice in self.table.take_notices() {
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
            let cause = self.lapses.remove(&(bidder, board.turn.seat)).unwrap_or("they were never offered one");
            *self.tally.asked.entry(cause).or_default() += 1;
        }
    }
}

fn main() {
    let games = std::env::var("HANDOFF_GAMES").map_or(GAMES, |text| text.parse().expect("a number of games"));
    let tallies = [false, true].map(|orders| {
        let mut tally = Tally::default();
        (0..games).for_each(|seed| Simulation::play(seed, orders, &mut tally));
        tally
    });
    let row = |name: &str, count: &dyn Fn(&Tally) -> u32| {
        let [without, with] = tallies.each_ref().map(|tally| f64::from(count(tally)) / games as f64);
        println!("{name:<30}{without:>14.2}{with:>14.2}");
    };
    println!("{:<30}{:>14}{:>14}", format!("{games} deals, per game"), "no orders", "orders");
    row("deliveries", &|tally| tally.deliveries);
    for (wait, name) in KINDS {
        row(name, &|tally| tally.waits.get(&wait).copied().unwrap_or(0));
    }
    row("hand-offs", &|tally| tally.waits.values().sum());
    let [without, with] =
        tallies.each_ref().map(Tally::per_turn).map(|(ratio, error)| format!("{ratio:.3} ±{error:.3}"));
    println!("{:<30}{without:>14}{with:>14}", "hand-offs per turn");
    println!("The target of {TARGET} is {}.", if tallies[1].per_turn().0 <= TARGET { "met" } else { "missed" });
    println!("Bidders who were asked in spite of orders, per game:");
    for (cause, &count) in &tallies[1].asked {
        println!("{:>6.2} because {cause}", f64::from(count) / games as f64);
    }
}
