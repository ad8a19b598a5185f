//! A club whose leagues and queue run all through the storm. Its players vote each game to its end at once.

use std::time::{Duration, Instant};

use container_bot::internals::community::{Season, Stage};
use container_bot::internals::table::{GameId, GuildId, Table, UserId};
use container_sandbox::{Actor, ChannelId, Failure, Fault, Person};
use tokio::time::sleep;

use super::Storm;
use crate::faults::kit::{TIMEOUT, until};
use crate::support::Scene;

const ROUNDS: usize = 2;
/// Each league has two tables of three, and the queue has the first three.
const PEOPLE: usize = 6;

pub struct Club {
    guild: GuildId,
    channel: ChannelId,
    people: Vec<Actor>,
}

impl Club {
    /// With its league signed up. If `begun`, the first round is paired, and none of its tables is open yet.
    pub async fn gather(scene: &Scene, begun: bool) -> Club {
        let sandbox = &scene.sandbox;
        let guild = sandbox.add_guild("Club", "en-US");
        let channel = sandbox.add_channel(guild, "league");
        let people =
            Vec::from_iter((0..PEOPLE).map(|it| sandbox.add_user(guild, Person::named(&format!("Player {it}")))));
        people[0].command(channel, "league new", &[("name", "Storm"), ("seats", "3"), ("rounds", "2")]).await.unwrap();
        for person in &people {
            person.command(channel, "settings", &[("boards", "text")]).await.unwrap();
            person.command(channel, "league join", &[]).await.unwrap();
        }
        if begun {
            sandbox.set_faults(|_, path| path.ends_with("/threads").then_some(Fault::Status(503)));
            people[0].command(channel, "league start", &[]).await.unwrap();
            scene.settle().await;
        }
        Club { guild: GuildId(guild.get()), channel, people }
    }

    async fn season(&self, storm: &Storm) -> Season {
        storm.store.season(storm.store.leagues(self.guild).await.unwrap()[0].id).await.unwrap().unwrap()
    }

    async fn games(&self, storm: &Storm) -> Vec<Table> {
        let ids = sqlx::query_scalar("SELECT id FROM games WHERE guild = ? ORDER BY id").bind(self.guild);
        let mut tables = Vec::new();
        for id in ids.fetch_all(&storm.sql).await.unwrap() {
            tables.push(storm.store.game(GameId::from_key(id), storm.scene.now()).await.unwrap().unwrap());
        }
        tables
    }

    /// Whether the person waits in the queue, or has been taken from it. One query, so that they are seen at any stage.
    async fn has_queued(&self, storm: &Storm, person: &Actor) -> bool {
        let sql = "SELECT ?1 IN (SELECT user FROM queue
            UNION SELECT user FROM opening_seats JOIN openings ON id = opening WHERE league IS NULL
            UNION SELECT user FROM players JOIN games ON id = game WHERE league IS NULL)";
        sqlx::query_scalar(sql).bind(UserId(person.id().get())).fetch_one(&storm.sql).await.unwrap()
    }

    pub async fn play(&self, storm: &Storm) {
        let begun = async || self.season(storm).await.league.stage != Stage::SignUp;
        insist(storm, &self.people[0], self.channel, ("league start", &[]), begun).await;
        for person in &self.people[..3] {
            insist(storm, person, self.channel, ("queue join", &[]), async || self.has_queued(storm, person).await)
                .await;
        }
        let mut done = 0;
        let mut calm_since = Instant::now();
        while done < 2 * ROUNDS + 1 || self.season(storm).await.league.stage != Stage::Ended {
            let Some(table) = self.games(storm).await.into_iter().find(|table| table.info().is_running()) else {
                calm_since = if storm.is_calm() { calm_since } else { Instant::now() };
                assert!(calm_since.elapsed() < TIMEOUT, "a table was lost: {:?}", self.season(storm).await);
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            storm.add("tables opened by a league or the queue, before the last kill", (!storm.is_calm()).into());
            for seat in table.info().people().iter() {
                let person = storm.scene.sandbox.actor(table.info().chair(seat).user().unwrap().0.into());
                let voted = async || {
                    let now = storm.store.game(table.id(), storm.scene.now()).await.unwrap().unwrap();
                    !now.info().is_running() || now.info().votes.iter().any(|vote| vote.yes.contains(seat))
                };
                insist(storm, &person, table.info().home.channel.0.into(), ("game vote", &[("to", "finish")]), voted)
                    .await;
            }
            done += 1;
        }
    }

    /// Every table was opened once, with a thread of its own, and everyone played once in each round.
    pub async fn check_the_end(&self, storm: &Storm) {
        let games = self.games(storm).await;
        let season = self.season(storm).await;
        let mut homes = Vec::from_iter(games.iter().map(|table| table.info().home.channel.0));
        homes.sort_unstable();
        let threads = Vec::from_iter(storm.scene.sandbox.threads(self.channel).iter().map(|it| it.id.get()));
        assert_eq!((homes.len(), homes), (2 * ROUNDS + 1, threads));
        assert_eq!(Vec::from_iter(season.standings().iter().map(|row| row.played)), [ROUNDS as u32; PEOPLE]);
        assert!(storm.store.queue(self.guild).await.unwrap().is_empty());
        assert!(storm.scene.sandbox.messages(self.channel).iter().any(|post| post.text().contains("champion")));
        storm.count("leagues played to their end");
        storm.add("tables opened by a league or the queue, each once", games.len() as u64);
    }
}

/// Gives a command until it is `done`, and never again while an earlier one may still take effect.
async fn insist(
    storm: &Storm,
    person: &Actor,
    channel: ChannelId,
    (path, options): (&str, &[(&str, &str)]),
    done: impl AsyncFn() -> bool,
) {
    while !done().await {
        let life = storm.kills();
        match person.command(channel, path, options).await {
            Ok(reply) if reply.text().contains('✅') => assert!(done().await, "/{path} was confirmed, and lost"),
            Ok(reply) => {
                assert!(!reply.text().starts_with('⚠') || reply.text().contains("not made"), "{}", reply.text())
            }
            Err(Failure::Offline) => storm.scene.sandbox.wait_until_ready().await.unwrap(),
            Err(Failure::NoAnswer(_)) => {
                until("a command is done or its process is dead", async || storm.kills() > life || done().await).await;
            }
            Err(failure) => panic!("/{path}: {failure}"),
        }
    }
}
