//! Starts and kills the bot, and meanwhile spoils its requests, its gateway and its database.

use std::sync::atomic::Ordering;
use std::time::Duration;

use container_sandbox::{Fault, Resume};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use super::Storm;
use crate::faults::launch::{Front, Process};

/// A life ends after some requests, so that a slow machine plays as much as a fast one, or else after this long.
const LONGEST_LIFE: Duration = Duration::from_millis(700);

fn millis(dice: &mut StdRng, most: u64) -> Duration {
    Duration::from_micros(dice.random_range(0..most * 1000))
}

/// About one request in six goes wrong.
fn spoil_requests(storm: &Storm, mut dice: StdRng) {
    let sandbox = storm.scene.sandbox.clone();
    storm.scene.sandbox.set_faults(move |_, path| {
        Some(match dice.random_range(0..100) {
            0..2 => Fault::RateLimit { retry_after: millis(&mut dice, 200), global: false },
            2 => Fault::RateLimit { retry_after: millis(&mut dice, 200), global: true },
            3..6 => Fault::Status([500, 502, 503][dice.random_range(0..3)]),
            6..8 => Fault::Hang(millis(&mut dice, 300)),
            8..11 => Fault::Delay(millis(&mut dice, 300)),
            11..15 => Fault::LoseReply,
            15..17 if path.ends_with("/callback") => {
                sandbox.expire_interactions();
                return None;
            }
            _ => return None,
        })
    });
}

pub async fn rage(storm: &Storm, front: &Front, kills: u64, mut dice: StdRng) {
    spoil_requests(storm, StdRng::seed_from_u64(dice.random()));
    for life in 0..kills {
        let tls = life % 3 == 2;
        storm.add("kills, over TLS", tls.into());
        let mut bot = Process::start(&storm.scene, tls.then_some(front));
        let mut rival = None;
        if dice.random_ratio(1, 8) {
            storm.count("kills, while starting");
            sleep(millis(&mut dice, 100)).await;
        } else {
            storm.scene.sandbox.wait_until_ready().await.unwrap();
            let_it_work(storm, &mut dice).await;
            rival = strike(storm, &bot, &mut dice).await;
            let_it_work(storm, &mut dice).await;
        }
        assert!(bot.is_running(), "the bot ended by itself");
        drop(bot);
        if let Some(rival) = rival {
            sqlx::Connection::close(rival).await.unwrap();
        }
        storm.kills.fetch_add(1, Ordering::SeqCst);
        storm.count("kills");
    }
    storm.scene.sandbox.clear_faults();
}

async fn let_it_work(storm: &Storm, dice: &mut StdRng) {
    let sandbox = &storm.scene.sandbox;
    let requests = || sandbox.counters().limited + sandbox.counters().exempt;
    let enough = requests() + dice.random_range(0..7);
    sandbox.wait_within(LONGEST_LIFE, || (requests() >= enough).then_some(())).await;
    sleep(millis(dice, 20)).await;
}

/// Perhaps one mishap. A connection that is returned holds the database's lock.
async fn strike(storm: &Storm, bot: &Process, dice: &mut StdRng) -> Option<sqlx::SqliteConnection> {
    let sandbox = &storm.scene.sandbox;
    match dice.random_range(0..200) {
        0..20 => {
            storm.count("gateway drops, resumable");
            sandbox.drop_gateway(Resume::Allowed);
        }
        roll @ 20..28 => {
            storm.count("gateway drops, not resumable");
            sandbox.drop_gateway(Resume::Refused);
            // Coming back takes serenity five seconds, so mostly the kill comes first.
            if roll == 20 {
                sandbox.wait_until_ready().await.unwrap();
            }
        }
        28..44 => {
            storm.count("full disks");
            bot.set_disk_full(true);
            let_it_work(storm, dice).await;
            bot.set_disk_full(false);
        }
        roll @ 44..54 => {
            let mut rival = storm.scene.sql().await;
            sqlx::query("BEGIN IMMEDIATE").execute(&mut rival).await.ok()?;
            storm.count("locked databases");
            // Now and then for longer than the bot waits.
            sleep(Duration::from_secs(if roll == 44 { 4 } else { 0 })).await;
            return Some(rival);
        }
        _ => {}
    }
    None
}
