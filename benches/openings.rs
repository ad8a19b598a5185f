//! A league of 200 opens 50 tables under Discord's limits, while another game is played: how late are its pings?

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use container_sandbox::{Options, Person, RateLimits};
use support::{Match, Scene};

const PEOPLE: usize = 200;
const TABLES: usize = PEOPLE / 4;
const LATENCY: Duration = Duration::from_millis(50);
/// Slow enough that the game's own thread stays within its limit.
const TURN: Duration = Duration::from_millis(1500);

/// Ends a turn, and gives the time from that command to the next player's ping.
async fn turn(scene: &Scene, game: Match, number: usize) -> Duration {
    let started = Instant::now();
    let last = scene.sandbox.last_message(game.thread).map(|post| post.id);
    scene.people[number % 3].command(game.thread, "end", &[]).await.unwrap();
    let next = scene.people[(number + 1) % 3].id();
    scene.sandbox.wait_for_message(game.thread, last, |post| post.pinged.contains(&next)).await.unwrap();
    let took = started.elapsed();
    tokio::time::sleep(TURN.saturating_sub(took)).await;
    took
}

fn report(what: &str, pings: &mut [Duration]) {
    pings.sort_unstable();
    println!(
        "{what}: {} pings, median {:.2?}, slowest {:.2?}",
        pings.len(),
        pings[pings.len() / 2],
        pings[pings.len() - 1]
    );
}

#[tokio::main]
async fn main() {
    let mut scene = Scene::idle(Options { file_bytes: 0, ..Options::default() }).await;
    scene.start().await;
    let sandbox = &scene.sandbox;
    let channel = scene.channel;
    let game = scene.begin(3, &[]).await;
    scene.people[3].command(channel, "league new", &[("name", "Open")]).await.unwrap();
    for number in 0..PEOPLE {
        let person = sandbox.add_user(scene.guild, Person::named(&format!("Player {number}")));
        person.command(channel, "league join", &[]).await.unwrap();
    }
    scene.settle().await;
    sandbox.reconfigure(|options| (options.rate_limits, options.latency) = (Some(RateLimits::default()), LATENCY));

    let mut pings = Vec::new();
    while pings.len() < 12 {
        pings.push(turn(&scene, game, pings.len()).await);
    }
    let quiet = pings.len();
    let before = sandbox.counters();
    let started = Instant::now();
    let store = scene.store().await;
    scene.people[3].command(channel, "league start", &[]).await.unwrap();
    let mut opened = None;
    while opened.is_none() || store.census().await.unwrap().letters > 0 {
        pings.push(turn(&scene, game, pings.len()).await);
        if store.census().await.unwrap().running > TABLES as i64 {
            opened.get_or_insert(started.elapsed());
        }
    }
    let after = sandbox.counters();
    println!("{TABLES} tables open after {:.0?}, and every DM sent after {:.0?}", opened.unwrap(), started.elapsed());
    println!("{} requests, {} of them refused", after.limited - before.limited, after.invalid - before.invalid);
    let (quiet, busy) = pings.split_at_mut(quiet);
    report("another game, before", quiet);
    report("another game, meanwhile", busy);
    assert_eq!(sandbox.threads(channel).len(), TABLES + 1);
    scene.finish().await;
}
