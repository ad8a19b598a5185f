//! People who play a game to its end whatever happens, and keep their own account of the moves that they made.

use std::time::{Duration, Instant};

use container_bot::internals::store::Search;
use container_bot::internals::table::{self, GameId, Status, Table};
use container_computer::{Level, choose};
use container_rules::{Move, Played, Wait};
use container_sandbox::{Actor, BOT_PERMISSIONS, ChannelId, Failure, GuildId, Permissions, Person, Reply};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use super::Storm;
use crate::faults::kit::{TIMEOUT, until};
use crate::support::{NAMES, Scene, slash};

const PAUSE: Duration = Duration::from_millis(10);

/// One game, in a server of its own.
pub struct Party {
    game: GameId,
    guild: GuildId,
    channel: ChannelId,
    people: Vec<Actor>,
    dice: StdRng,
    /// Every move that they know to have been made. The stored game must hold exactly these.
    ledger: Vec<Played>,
    last_reply: Option<Reply>,
    /// Each seat's last `/end`. Delivered again in their next turn it would be legal, so it would show if it counted.
    last_ends: [Option<Reply>; 3],
    /// How many more moves until what is broken in the server is mended.
    broken_for: Option<u32>,
}

impl Party {
    /// Every other game has a computer in its third seat.
    pub async fn gather(scene: &Scene, number: u64, seed: u64) -> Party {
        let sandbox = &scene.sandbox;
        let computer = number % 2 == 1;
        let guild = sandbox.add_guild("Harbor", "en-US");
        let channel = sandbox.add_channel(guild, "games");
        let names = &NAMES[..if computer { 2 } else { 3 }];
        let people: Vec<Actor> = names.iter().map(|name| sandbox.add_user(guild, Person::named(name))).collect();
        // Drawing takes most of an unoptimized bot's time, so only some games have pictures.
        for person in people.iter().filter(|_| !number.is_multiple_of(4)) {
            person.command(channel, "settings", &[("boards", "text")]).await.unwrap();
        }
        people[0].command(channel, "game new", &[("length", "short")]).await.unwrap();
        let thread = sandbox.threads(channel)[0].id;
        for person in &people[1..] {
            person.command(thread, "game join", &[]).await.unwrap();
        }
        if computer {
            people[0].command(thread, "game computer", &[]).await.unwrap();
        }
        people[0].command(thread, "game start", &[("first", &people[0].mention())]).await.unwrap();
        let game = scene.store().await.find(Search::Channel(table::ChannelId(thread.get()))).await.unwrap()[0];
        let dice = StdRng::seed_from_u64(seed);
        Party {
            game,
            guild,
            channel,
            people,
            dice,
            ledger: Vec::new(),
            last_reply: None,
            last_ends: Default::default(),
            broken_for: None,
        }
    }

    /// The stored game, and the moves in it that people made.
    async fn look(&self, storm: &Storm) -> (Table, Vec<Played>) {
        let table = storm.store.game(self.game, storm.scene.now()).await.unwrap().unwrap();
        let sql = "SELECT entry -> 'move' FROM moves WHERE game = ? AND entry ->> 'by' = 'person' ORDER BY number";
        let moves: Vec<String> = sqlx::query_scalar(sql).bind(self.game).fetch_all(&storm.sql).await.unwrap();
        (table, moves.iter().map(|played| serde_json::from_str(played).unwrap()).collect())
    }

    pub async fn play(&mut self, storm: &Storm) {
        let mut progress = (0, Instant::now());
        loop {
            let (table, made) = self.look(storm).await;
            assert_eq!(made, self.ledger, "game {} lost a move, or has one that was not made", self.game);
            if table.info().status == Status::Finished {
                return self.mend(storm, &table);
            }
            if progress.0 != made.len() {
                progress = (made.len(), Instant::now());
            }
            assert!(progress.1.elapsed() < TIMEOUT, "game {} cannot go on: {:?}", self.game, table.info());
            if storm.scene.sandbox.channel(home(&table)).is_none() && self.broken_for.is_none() {
                // If this goes unanswered, the next look shows whether it has to be repeated.
                let _ = self.people[0].command(self.channel, "game move", &[]).await;
            }
            let Some(seat) = table.waited_for().iter().next().filter(|_| table.computer_to_move().is_none()) else {
                sleep(PAUSE).await;
                continue;
            };
            if let Some(reply) = self.last_ends[seat.index()]
                .take_if(|_| table.private(seat).unwrap().view.check(&Move::EndTurn).is_ok())
            {
                let sandbox = storm.scene.sandbox.clone();
                tokio::spawn(async move { sandbox.redeliver(&reply).await });
                storm.count("interactions delivered again");
            }
            let me = table.private(seat).unwrap();
            let played = Played { seat, action: choose(Level::Normal, me.view, me.table.history, self.dice.random()) };
            if self.bid_by_dm(storm, &table, played).await || self.command(storm, &table, played).await {
                self.ledger.push(played);
                storm.add("moves, before the last kill", (!storm.is_calm()).into());
                self.meddle(storm, &table).await;
            }
        }
    }

    /// A bid that is typed in a DM must count sooner or later, even if the bot is down.
    async fn bid_by_dm(&mut self, storm: &Storm, table: &Table, played: Played) -> bool {
        let Move::Bid { amount } = played.action else { return false };
        let person = &self.people[played.seat.index()];
        let asked = storm.store.bid_request(table::UserId(person.id().get()), self.game, table.info().step);
        if asked.await.unwrap().is_none() || storm.is_calm() {
            return false;
        }
        person.say(person.dm_channel(), &format!("{}{amount}", if in_runoff(table) { "+" } else { "" }), None).unwrap();
        until("a bid by DM counts", async || self.look(storm).await.1.len() > self.ledger.len()).await;
        storm.count("moves, bids by DM");
        true
    }

    /// Says whether the move was made.
    async fn command(&mut self, storm: &Storm, table: &Table, played: Played) -> bool {
        let person = &self.people[played.seat.index()];
        let (path, mut options) = slash(&played.action);
        if path == "bid" && in_runoff(table) {
            options[0].0 = "runoff";
        }
        let options: Vec<(&str, &str)> = options.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let usable = storm.scene.sandbox.channel(home(table)).is_some_and(|it| !it.locked && !it.archived);
        let life = storm.kills();
        let calm = storm.is_calm();
        match person.command(if usable { home(table) } else { person.dm_channel() }, path, &options).await {
            Ok(reply) if reply.text().contains("your move was not made") => {
                assert!(!calm, "{}", reply.text());
                storm.count("moves, answered as not made");
                false
            }
            Ok(reply) => {
                assert!(!reply.text().starts_with('⚠'), "{played:?}: {}", reply.text());
                storm.count("moves, acknowledged");
                if played.action == Move::EndTurn && !calm {
                    self.last_ends[played.seat.index()] = Some(reply.clone());
                }
                self.last_reply = Some(reply);
                true
            }
            Err(Failure::Offline) => {
                storm.scene.sandbox.wait_until_ready().await.unwrap();
                false
            }
            // It may yet be made, for as long as the process that heard of it lives.
            Err(Failure::NoAnswer(_)) => {
                let mut made = false;
                until("an unanswered move is made or its process is dead", async || {
                    let dead = storm.kills() > life;
                    made = self.look(storm).await.1.len() > self.ledger.len();
                    made || dead
                })
                .await;
                storm.count(if made { "moves, unanswered and made" } else { "moves, unanswered and not made" });
                made
            }
            Err(failure) => panic!("{played:?}: {failure}"),
        }
    }

    /// Between moves, things happen in the server.
    async fn meddle(&mut self, storm: &Storm, table: &Table) {
        let sandbox = &storm.scene.sandbox;
        let thread = home(table);
        match self.broken_for {
            Some(0) => return self.mend(storm, table),
            Some(moves) => return self.broken_for = Some(moves - 1),
            None if storm.is_calm() => return,
            None => {}
        }
        let without = |lost| sandbox.set_bot_permissions(self.channel, BOT_PERMISSIONS - lost);
        let roll = self.dice.random_range(0..100);
        match roll {
            0 => self.people.iter().for_each(|person| person.set_dms_open(false)),
            1 => sandbox.set_archived(thread, true),
            2 => sandbox.set_locked(thread, true),
            3 if thread != self.channel => sandbox.delete_channel(thread),
            4 => without(Permissions::SEND_MESSAGES_IN_THREADS),
            5 => without(Permissions::ATTACH_FILES | Permissions::EMBED_LINKS),
            6 => {
                sandbox.remove_bot(self.guild);
                sleep(Duration::from_millis(self.dice.random_range(0..300))).await;
                sandbox.add_bot(self.guild);
            }
            7 => sandbox.last_message(thread).iter().for_each(|post| sandbox.delete_message(post)),
            8..18 => {
                // By then the process that answered it is likely to be dead.
                let Some(reply) = self.last_reply.take() else { return };
                let sandbox = sandbox.clone();
                tokio::spawn(async move {
                    sleep(Duration::from_secs(1)).await;
                    sandbox.redeliver(&reply).await
                });
                return storm.count("interactions delivered again");
            }
            _ => return,
        }
        storm.count("mishaps in a server");
        self.broken_for = Some(self.dice.random_range(0..6));
    }

    fn mend(&mut self, storm: &Storm, table: &Table) {
        let sandbox = &storm.scene.sandbox;
        self.broken_for = None;
        self.people.iter().for_each(|person| person.set_dms_open(true));
        sandbox.set_bot_permissions(self.channel, BOT_PERMISSIONS);
        for thread in sandbox.threads(self.channel).iter().map(|thread| thread.id).chain([home(table)]) {
            sandbox.set_locked(thread, false);
        }
    }

    /// Nothing that was still under way has changed the game since.
    pub async fn check_the_end(&self, storm: &Storm) {
        let (table, made) = self.look(storm).await;
        assert_eq!((table.info().status, &made), (Status::Finished, &self.ledger));
        storm.count("games played to their end");
    }
}

fn home(table: &Table) -> ChannelId {
    ChannelId::new(table.info().home.channel.0)
}

fn in_runoff(table: &Table) -> bool {
    table.wait_key().is_some_and(|(_, wait, _)| wait == Wait::Runoff)
}
