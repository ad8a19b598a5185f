//! Random requests of every kind against a table, with its stored form read back at each jump of the clock.

use std::collections::BTreeSet;

use container_bot::internals::computer::{Level, choose};
use container_bot::internals::rules::{Kind, MAX_PLAYERS, Money, Move, Seat, SeatView};
use container_bot::internals::table::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const GAMES: u64 = 40;
const STEPS: usize = 500;
const USERS: u64 = 6;
const HOME: Home = Home { guild: GuildId(1), channel: ChannelId(2), parent: ChannelId(1) };
const KINDS: [Kind; 12] = [
    Kind::Produce,
    Kind::BuyFactory,
    Kind::BuyHarbor,
    Kind::Sail,
    Kind::Load,
    Kind::BidCash,
    Kind::BidContainers,
    Kind::TakeLoan,
    Kind::RepayLoan,
    Kind::BuyOut,
    Kind::EndTurn,
    Kind::Finish,
];

fn member(user: u64) -> Member {
    Member { user: UserId(user), name: format!("User {user}") }
}

fn stored(table: &Table) -> (String, Vec<Entry>) {
    (serde_json::to_string(table.state()).unwrap(), table.new_moves().1.to_vec())
}

struct Trial {
    table: Table,
    /// As a store would keep it.
    log: Vec<Entry>,
    rng: StdRng,
}

impl Trial {
    fn new(seed: u64) -> Trial {
        let mut rng = StdRng::seed_from_u64(seed);
        let pace = *[Pace::Live, Pace::Daily, Pace::Relaxed, Pace::None].choose(&mut rng).unwrap();
        let settings = Settings { pace, strict: rng.random(), ..Settings::default() };
        let world = World { now: 1_800_000_000, ..World::default() };
        let mut table = Table::open(GameId(seed), "Trial".into(), settings, HOME, &member(0), None, world);
        (1..rng.random_range(2..=4)).for_each(|user| table.handle(&member(user), Request::Join).unwrap());
        table.handle(&member(0), Request::AddComputer(Level::Easy)).unwrap();
        Trial { table, log: Vec::new(), rng }
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.rng).unwrap().clone()
    }

    fn seat(&mut self) -> Seat {
        Seat::new(self.rng.random_range(0..MAX_PLAYERS))
    }

    fn dollars(&mut self) -> Money {
        self.pick(&[0, 0, 1, 2, 2, 2, 3, 5, 12, 25, -1, Money::MAX, Money::MIN])
    }

    fn perhaps<T>(&mut self, value: fn(&mut Trial) -> T) -> Option<T> {
        self.rng.random_bool(0.6).then(|| value(self))
    }

    fn any_move(&mut self, view: SeatView) -> Vec<Move> {
        let offers = view.offers(self.pick(&KINDS));
        vec![*offers.choose(&mut self.rng).unwrap_or(&Move::EndTurn)]
    }

    fn order(&mut self, table: &Table, seat: Seat) -> OrderChange {
        let (ship, me) = (self.seat(), table.private(seat));
        let cargo = me.as_ref().map(|me| me.view.board.players[ship].cargo).unwrap_or_default();
        match (self.rng.random_range(0..16), me.zip(table.rehearsal(seat))) {
            (0, _) => OrderChange::CancelBid { ship },
            (1, _) => {
                self.pick(&[OrderChange::CancelExtra, OrderChange::Verdict(None), OrderChange::CutPlan { keep: 1 }])
            }
            (2, _) => OrderChange::Restock(self.rng.random()),
            (3, _) => OrderChange::EndTurn(self.rng.random()),
            (4..7, _) => OrderChange::Verdict(Some(VerdictOrder {
                buy_out_up_to: self.perhaps(Trial::dollars),
                prefer: self.perhaps(Trial::seat),
            })),
            (7..10, Some((me, game))) => {
                OrderChange::Plan { after: me.orders.plan().len(), moves: self.any_move(game.view(seat)) }
            }
            _ => {
                let (amount, extra) = (self.dollars(), self.perhaps(Trial::dollars));
                let (borrow, keep) = self.rng.random();
                OrderChange::Bid(AdvanceBid { ship, cargo, amount, extra, borrow, keep })
            }
        }
    }

    fn request(&mut self, user: UserId) -> Request {
        let table = self.table.clone();
        let seat = table.info().seat_of(user).unwrap_or(Seat::new(0));
        match self.rng.random_range(0..200) {
            0 if self.rng.random_bool(0.1) => Request::End,
            1 => self.pick(&[Request::Resign, Request::Erase, Request::Leave]),
            2..6 => self.pick(&[Request::AddComputer(Level::Easy), Request::RemoveComputer, Request::Move(HOME)]),
            6..20 => Request::Join,
            20..35 => Request::Undo,
            35..55 => Request::MoveOn,
            55..68 => {
                let replace = Motion::Replace { seat: self.seat() };
                let motions = [Motion::Pause, Motion::Resume, Motion::Resume, Motion::Abandon, Motion::Finish, replace];
                Request::Vote { motion: self.pick(&motions), left_server: self.rng.random() }
            }
            68..74 => Request::Ballot { vote: table.info().votes_held, yes: self.rng.random() },
            74..90 => {
                let (amount, extra) = (self.perhaps(Trial::dollars), self.perhaps(Trial::dollars));
                Request::Bid { amount, extra, loans: self.pick(&[0, 0, 0, 1, 3]) }
            }
            90..125 => match table.private(seat) {
                Some(me) => Request::Play(self.any_move(me.view)),
                None => Request::Start { first: None, entropy: self.rng.random() },
            },
            _ => Request::Order(self.order(&table, seat)),
        }
    }

    fn ask(&mut self, member: &Member, request: Request) {
        let before = stored(&self.table);
        self.table.take_notices();
        if self.table.handle(member, request.clone()).is_err() {
            assert_eq!(stored(&self.table), before, "{request:?} was denied");
            assert_eq!(self.table.take_notices(), [], "{request:?} was denied");
        }
    }

    /// Someone who is waited for answers, unless the game is paused.
    fn play_on(&mut self) {
        let thinker = self.table.thinker().map(|(seat, _)| seat);
        let Some(seat) = thinker.or(self.table.waited_for().iter().next()) else { return };
        let me = self.table.private(seat).unwrap();
        let action = choose(Level::Easy, me.view, me.table.history, self.rng.random());
        match self.table.info().chair(seat).user() {
            Some(user) => self.ask(&member(user.0), Request::Play(vec![action])),
            None if thinker.is_some() => self.table.computer_moves(seat, self.table.info().step, &[action]).unwrap(),
            None => {}
        }
    }

    /// Stores the table, and reads it back that much later. Somebody's quiet hours or holiday may have changed.
    fn jump(&mut self, seconds: Time) {
        let (from, moves) = self.table.new_moves();
        self.log.splice(from.., moves.iter().copied());
        let (json, mut world) = (stored(&self.table).0, self.table.world().clone());
        world.now += seconds;
        let person = world.people.entry(UserId(self.rng.random_range(0..USERS))).or_default();
        match self.rng.random_range(0..8) {
            0 => person.quiet = QuietHours::new(self.rng.random_range(0..24), self.rng.random_range(0..24)),
            1 => _ = person.set_holiday(world.now, world.now, self.rng.random_range(0..3)),
            2 => world.downtime.push(Span { from: world.now - seconds, until: world.now }),
            _ => {}
        }
        let (now, log) = (world.now, serde_json::from_str(&serde_json::to_string(&self.log).unwrap()).unwrap());
        let read = Table::restore(self.table.id(), serde_json::from_str(&json).unwrap(), log, world).unwrap();
        assert_eq!(stored(&read).0, json);
        assert_eq!(format!("{:?}", read.public()), format!("{:?}", self.table.public()));
        for seat in read.info().seats().iter() {
            let secrets = |table: &Table| table.private(seat).map(|me| (*me.view.hand, me.undoable));
            assert_eq!(secrets(&read), secrets(&self.table));
        }
        self.table = read;
        self.table.tick();
        assert!(self.table.wake_at().is_none_or(|at| at > now), "a busy timer: {:?}", self.table.info());
    }

    fn step(&mut self) {
        match self.rng.random_range(0..100) {
            0..5 => {
                let seconds =
                    self.pick(&[1, 11 * MINUTE, 11 * MINUTE, 9 * HOUR, 25 * HOUR, 25 * HOUR, 4 * DAY, 40 * DAY]);
                self.jump(if self.table.info().status == Status::Lobby { seconds.min(4 * DAY) } else { seconds });
            }
            5 if self.rng.random_bool(0.2) => _ = self.table.lose_home(),
            6..8 => _ = self.table.regain_home(),
            8..45 => self.play_on(),
            _ => {
                let member = member(self.rng.random_range(0..USERS));
                let request = self.request(member.user);
                self.ask(&member, request);
            }
        }
        let (info, waited_for) = (self.table.info(), self.table.waited_for());
        if info.status.is_active() {
            assert!(info.host.is_some_and(|host| info.seat_of(host).is_some()), "the host has no seat");
        }
        if info.in_play() && self.table.thinker().is_none() {
            assert!(!waited_for.is_empty() && !info.prompt_owed, "nobody has been asked to move");
        }
    }

    /// Everyone votes to stop and score, and plays the turn out.
    fn conclude(&mut self) {
        let users: Vec<UserId> = self.table.info().users(self.table.info().people()).collect();
        for motion in [Motion::Resume, Motion::Finish] {
            users.iter().for_each(|user| self.ask(&member(user.0), Request::Vote { motion, left_server: false }));
        }
        (0..50).for_each(|_| self.play_on());
        // An idle lobby closes.
        self.jump(LOBBY_LIFE);
    }
}

#[test]
fn no_run_of_requests_and_clock_jumps_breaks_a_table_or_keeps_it_from_ending() {
    let (mut agents, mut endings) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        (0..STEPS).for_each(|_| trial.step());
        trial.conclude();
        let status = trial.table.info().status;
        assert!(!status.is_active(), "game {seed} is stuck: {:?}", trial.table.info());
        assert_eq!(trial.table.wake_at(), None);
        assert_eq!(trial.table.worth_by_round().is_some(), status == Status::Finished);
        agents.extend(trial.log.iter().map(|entry| format!("{:?} {:?}", entry.by, entry.played.action.kind())));
        endings.insert(status.id());
    }
    // The runs must reach what they are meant to try.
    assert_eq!(endings, ["abandoned", "finished"].into());
    for seen in ["Order Bid", "Order Accept", "Order Sail", "Order EndTurn", "StandIn Bid", "Computer Bid"] {
        assert!(agents.contains(seen), "no {seen} among {agents:?}");
    }
}
