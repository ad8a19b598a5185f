//! Short ways to break something and to see what came of it.

use std::time::Duration;

use container_sandbox::{ChannelId, Fault, Message, Reply, Request};

pub use crate::support::until;
use crate::support::{Match, Scene, case};

pub const TIMEOUT: Duration = Duration::from_secs(180);

pub fn posts_to(channel: ChannelId) -> String {
    format!("/channels/{channel}/messages")
}

/// A request's method and path.
pub fn line(request: &Request) -> String {
    format!("{} {}", request.method, request.path)
}

impl Scene {
    /// The next requests whose method and path hold `part` meet these faults, one each.
    pub fn inject(&self, part: &str, faults: impl IntoIterator<Item = Fault, IntoIter: Send + 'static>) {
        let part = part.to_owned();
        let mut faults = faults.into_iter();
        self.sandbox
            .set_faults(move |method, path| format!("{method} {path}").contains(&part).then(|| faults.next())?);
    }

    pub fn requests_to(&self, part: &str) -> Vec<Request> {
        self.sandbox.requests().into_iter().filter(|request| line(request).contains(part)).collect()
    }

    pub async fn end_turn(&self, person: usize, channel: ChannelId) -> Reply {
        let reply = self.people[person].command(channel, "end", &[]).await.unwrap();
        assert!(!reply.text().starts_with('⚠'), "{}", reply.text());
        assert!(!reply.text().starts_with("Sorry"), "{}", reply.text());
        reply
    }

    pub async fn end_turn_by_dm(&self, person: usize) {
        self.end_turn(person, self.people[person].dm_channel()).await;
    }

    /// Whom the posts in a channel have pinged, in order, as indexes of people.
    pub fn pings(&self, channel: ChannelId) -> Vec<usize> {
        let pinged = self.sandbox.messages(channel).into_iter().flat_map(|post| post.pinged);
        pinged.map(|user| self.people.iter().position(|person| person.id() == user).unwrap()).collect()
    }

    pub async fn moves(&self, game: Match) -> usize {
        self.record(game).await.moves.len()
    }

    /// Bo has reached the island, and Ana and Cy owe a bid.
    pub async fn auction(&self) -> Match {
        self.stage(&case("runoff-even-at-zero"), 9, &[]).await
    }

    pub async fn sealed_bid(&self, game: Match, person: usize) -> Option<i64> {
        let position = self.position(game).await;
        position.hand(position.board().seats().iter().nth(person).unwrap()).sealed.map(i64::from)
    }

    /// Ana, whose turn it is, and two computers.
    pub async fn against_computers(&self) -> Match {
        let game = self.lobby(1, &[]).await;
        for _ in 0..2 {
            self.people[0].command(game.thread, "game computer", &[("level", "easy")]).await.unwrap();
        }
        self.people[0].command(game.thread, "game start", &[("first", &self.people[0].mention())]).await.unwrap();
        self.settle().await;
        game
    }

    /// Ana ends her turn, the computers take theirs, and she is pinged again.
    pub async fn assert_computers_play(&self, game: Match) {
        let moves = self.moves(game).await;
        let pings = self.pings(game.thread).len();
        self.end_turn(0, game.thread).await;
        self.settle().await;
        assert!(self.moves(game).await > moves + 2);
        assert_eq!(self.pings(game.thread).len(), pings + 1);
    }

    pub async fn told_of_lost_home(&self, person: usize) -> Message {
        self.people[person].wait_for_dm(None, |dm| dm.text().contains("/game move")).await.unwrap()
    }

    pub async fn until_logged(&self, part: &str) {
        until(part, async || self.log().contains(part)).await;
    }
}
