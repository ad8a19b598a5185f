//! The fault run: several games at once, and leagues and queues, under every kind of fault and `kill -9` at random moments.
//!
//! `FAULTS_SEED` fixes the choice of faults and moves, though not the deals or the timing. `FAULTS_KILLS` sets the
//! length. With `--nocapture` it prints what it did.

mod audit;
mod clubs;
mod players;
mod weather;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use clubs::Club;
use container_bot::internals::store::Store;
use container_sandbox::{Options, RateLimits};
use futures_util::future::join_all;
use players::Party;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePool};

use crate::faults::launch::{Front, Process, be_the_bot_if_asked};
use crate::support::Scene;

const AT_ONCE: usize = 3;
/// So that the games outlast the kills.
const KILLS_PER_GAME: u64 = 30;
const KILLS_PER_CLUB: u64 = 40;

/// What the players and the weather share.
struct Storm {
    scene: Scene,
    store: Store,
    sql: SqlitePool,
    /// Raised once a process is dead, when it is certain what that process has stored.
    kills: AtomicU64,
    calm: AtomicBool,
    tally: Mutex<BTreeMap<&'static str, u64>>,
}

impl Storm {
    fn count(&self, what: &'static str) {
        self.add(what, 1);
    }

    fn add(&self, what: &'static str, number: u64) {
        *self.tally.lock().unwrap().entry(what).or_default() += number;
    }

    fn kills(&self) -> u64 {
        self.kills.load(Ordering::SeqCst)
    }

    fn is_calm(&self) -> bool {
        self.calm.load(Ordering::SeqCst)
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn games_survive_random_faults_and_kills() {
    be_the_bot_if_asked().await;
    let seed = setting("FAULTS_SEED", 1);
    let kills = setting("FAULTS_KILLS", 40);
    println!("seed {seed}, {kills} kills");
    let mut dice = StdRng::seed_from_u64(seed);
    let limits = RateLimits { window: Duration::from_millis(250), ..RateLimits::default() };
    let mut scene = Scene::idle(Options { rate_limits: Some(limits), file_bytes: 0, ..Options::default() }).await;
    let front = Front::start(&scene.sandbox).await;

    scene.start().await;
    audit::record_promises(&scene).await;
    let mut parties = Vec::new();
    for number in 0..AT_ONCE as u64 + kills / KILLS_PER_GAME {
        parties.push(Party::gather(&scene, number, dice.random()).await);
    }
    let mut clubs = Vec::new();
    for number in (0..kills.div_ceil(KILLS_PER_CLUB)).rev() {
        clubs.insert(0, Club::gather(&scene, number == 0).await);
    }
    scene.settle().await;
    scene.stop().await;

    let store = scene.store().await;
    let sql = SqlitePool::connect_with(SqliteConnectOptions::new().filename(scene.database()).read_only(true)).await;
    let storm = Storm {
        scene,
        store,
        sql: sql.unwrap(),
        kills: Default::default(),
        calm: Default::default(),
        tally: Default::default(),
    };
    let waiting = Mutex::new(parties.into_iter());
    let tables = (0..AT_ONCE).map(async |_| {
        let mut done = Vec::new();
        while let Some(mut party) = { waiting.lock().unwrap().next() }.filter(|_| !storm.is_calm()) {
            party.play(&storm).await;
            done.push(party);
        }
        done
    });
    let weather = async {
        weather::rage(&storm, &front, kills, dice).await;
        storm.calm.store(true, Ordering::SeqCst);
        Process::start(&storm.scene, None)
    };
    let leagues = clubs.iter().zip(0..).map(async |(club, number)| {
        while storm.kills() < number * KILLS_PER_CLUB {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        club.play(&storm).await;
    });
    let (played, _, _bot) = tokio::join!(join_all(tables), join_all(leagues), weather);

    storm.scene.settle().await;
    for party in played.iter().flatten() {
        party.check_the_end(&storm).await;
    }
    for club in &clubs {
        club.check_the_end(&storm).await;
    }
    audit::check_letters(&storm).await;
    audit::check_conduct(&storm).await;
    storm.tally.lock().unwrap().iter().for_each(|(what, number)| println!("{number:>7}  {what}"));
}
