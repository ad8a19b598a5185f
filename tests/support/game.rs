//! Setting games up and playing them, by slash commands.

use container_bot::internals::store::Search;
use container_bot::internals::table::{self, GameId, Table};
use container_rules::{Game, Played, Record};
use container_sandbox::{ChannelId, Message, Reply};
use serde_json::Value;

use super::{Scene, is_refusal, slash};

/// One game. The scene's first people hold its seats, in order.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub id: GameId,
    pub thread: ChannelId,
}

impl Scene {
    /// A lobby of Ana's, with that many people in it.
    pub async fn lobby(&self, people: usize, options: &[(&str, &str)]) -> Match {
        self.people[0].command(self.channel, "game new", options).await.unwrap();
        let thread = self.sandbox.threads(self.channel).last().expect("a thread").id;
        for person in &self.people[1..people] {
            person.command(thread, "game join", &[]).await.unwrap();
        }
        let found = self.store().await.find(Search::Channel(table::ChannelId(thread.get()))).await.unwrap();
        Match { id: found[0], thread }
    }

    /// A game with a random deal, in which Ana plays first.
    pub async fn begin(&self, people: usize, options: &[(&str, &str)]) -> Match {
        let game = self.lobby(people, options).await;
        self.people[0].command(game.thread, "game start", &[("first", &self.people[0].mention())]).await.unwrap();
        self.settle().await;
        game
    }

    /// A game with a record's options and deal, and none of its moves yet. The bot deals at random, so the deal is
    /// swapped in the database: the first post's picture and the cards that were sent by DM are of the other one.
    pub async fn deal(&self, record: &Record, more_options: &[(&str, &str)]) -> Match {
        let json: Value = serde_json::from_str(&record.to_json()).unwrap();
        let own = json["options"].as_object().unwrap().iter().map(|(name, value)| (&**name, value.as_str().unwrap()));
        let game = self.lobby(record.players.len(), &own.chain(more_options.iter().copied()).collect::<Vec<_>>()).await;
        let first = self.people[record.start().board().turn.seat.index()].mention();
        self.people[0].command(game.thread, "game start", &[("first", &first)]).await.unwrap();
        self.settle().await;
        let swap = sqlx::query("UPDATE games SET state = json_set(state, '$.secrets.deal', json(?)) WHERE id = ?");
        swap.bind(json["deal"].to_string()).bind(game.id).execute(&mut self.sql().await).await.unwrap();
        game
    }

    /// A record's deal and its first `moves` moves. Everyone restocks for themselves, as a record does.
    pub async fn stage(&self, record: &Record, moves: usize, more_options: &[(&str, &str)]) -> Match {
        let game = self.deal(record, more_options).await;
        if record.moves.iter().any(|played| slash(&played.action).0 == "bank restock") {
            for person in &self.people[..record.players.len()] {
                let orders = person.command(game.thread, "orders", &[]).await.unwrap();
                person.press_label(orders.message(), "Ask me to restock").await.unwrap();
            }
        }
        for played in &record.moves[..moves] {
            self.play(game, played).await;
        }
        self.settle().await;
        game
    }

    /// Makes a move that must be accepted.
    pub async fn play(&self, game: Match, played: &Played) -> Reply {
        let (path, mut options) = slash(&played.action);
        if path == "bid" && self.table(game).await.wait_key().is_some_and(|(_, wait, _)| wait.into_str() == "runoff") {
            options[0].0 = "runoff";
        }
        let options: Vec<(&str, &str)> = options.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let reply = self.people[played.seat.index()].command(game.thread, path, &options).await.unwrap();
        assert!(!is_refusal(reply.text()), "{played:?}: {}", reply.text());
        assert!(reply.message().ephemeral, "{played:?}: {}", reply.text());
        reply
    }

    /// The game as it is stored.
    pub async fn table(&self, game: Match) -> Table {
        let store = self.store().await;
        let table = store.game(game.id, self.now()).await.unwrap().unwrap();
        store.close().await;
        table
    }

    pub async fn record(&self, game: Match) -> Record {
        self.table(game).await.record().unwrap().unwrap()
    }

    /// The whole position, secrets included.
    pub async fn position(&self, game: Match) -> Game {
        self.record(game).await.replay(|_, _| {}).unwrap()
    }

    /// The latest public post, once the bot has settled.
    pub async fn last_post(&self, game: Match) -> Message {
        self.settle().await;
        self.sandbox.last_message(game.thread).unwrap()
    }
}
