//! Games of one person against three computers.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use container_sandbox::{Actor, ChannelId, Options, Person, Sandbox};
use futures_util::future::join_all;

use crate::support::Scene;

const SEARCHING_GAMES: usize = 50;

/// It waits for its person.
pub struct Solitaire {
    person: Actor,
    thread: ChannelId,
    level: &'static str,
}

/// The levels take turns. Each game has its own person and channel, so that none of their limits is met.
pub async fn open(scene: &Scene, games: usize, levels: &[&'static str]) -> Vec<Solitaire> {
    let open = async |&level: &&'static str| {
        let channel = scene.sandbox.add_channel(scene.guild, "solitaire");
        let person = scene.sandbox.add_user(scene.guild, Person::named("Skipper"));
        person.command(channel, "game new", &[]).await.unwrap();
        let thread = scene.sandbox.wait_for_thread(channel, None).await.unwrap();
        for _ in 0..3 {
            person.command(thread, "game computer", &[("level", level)]).await.unwrap();
        }
        person.command(thread, "game start", &[("first", &person.mention())]).await.unwrap();
        Solitaire { person, thread, level }
    };
    let games = join_all(levels.iter().cycle().take(games).map(open)).await;
    scene.settle().await;
    games
}

impl Solitaire {
    /// From the end of the person's turn until they are pinged again.
    async fn round(&self, sandbox: &Sandbox) -> Duration {
        let after = sandbox.last_message(self.thread).map(|post| post.id);
        let started = Instant::now();
        self.person.command(self.thread, "end", &[]).await.unwrap();
        // Waiting on the sandbox would wake for every request of the load.
        while !sandbox.messages_after(self.thread, after).iter().any(|post| post.pinged == [self.person.id()]) {
            assert!(started.elapsed() < Duration::from_secs(300), "the computers never moved");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        started.elapsed()
    }
}

/// The times of each level's rounds.
pub async fn one_a_second(sandbox: Sandbox, games: Vec<Solitaire>) -> BTreeMap<&'static str, Vec<Duration>> {
    let mut rounds = tokio::task::JoinSet::new();
    let mut times = BTreeMap::<_, Vec<_>>::new();
    for game in games {
        let sandbox = sandbox.clone();
        rounds.spawn(async move { (game.level, game.round(&sandbox).await) });
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    rounds.join_all().await.into_iter().for_each(|(level, time)| times.entry(level).or_default().push(time));
    times
}

pub async fn behind_searches() {
    let mut scene = Scene::idle(Options { history: 64, ..Options::lean() }).await;
    scene.env = vec![("CONTAINER_LOG", "info".into())];
    scene.start().await;
    let quick = open(&scene, 2, &["normal"]).await;
    let searching = open(&scene, SEARCHING_GAMES, &["hard"]).await;
    println!("a round of 3 normal computers\n  alone: {:.2?}", quick[0].round(&scene.sandbox).await);
    for ended in join_all(searching.iter().map(|game| game.person.command(game.thread, "end", &[]))).await {
        ended.unwrap();
    }
    println!("  behind {SEARCHING_GAMES} games of hard ones: {:.2?}", quick[1].round(&scene.sandbox).await);
}
