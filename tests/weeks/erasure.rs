//! An erasure that meets something else on its way.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use container_sandbox::{Fault, Message, Person};

use crate::support::{assert_says, until};
use crate::weeks::club::{self, ANA, BO, CY, Club, assert_lacks};

const NAME: &str = "Zephyrine";

impl Club {
    /// Without waiting for the bot to settle.
    async fn ask_to_be_erased(&self, who: usize) -> Message {
        let person = &self.scene.people[who];
        let mut shown = person.command(self.scene.channel, "privacy", &[]).await.unwrap().message().clone();
        for label in ["Erase my data", "Yes, erase it all"] {
            shown = person.press_label(&shown, label).await.unwrap().message().clone();
        }
        shown
    }

    pub async fn erase(&self, who: usize) -> Message {
        self.scene.settle().await;
        let reply = self.ask_to_be_erased(who).await;
        self.scene.settle().await;
        reply
    }

    /// Waits until the bot has nothing left to do about it, and then reads the bytes of its files.
    pub async fn until_forgotten(&self, who: usize, name: &str) {
        let mut database = self.scene.sql().await;
        let done = "SELECT NOT EXISTS (SELECT 1 FROM jobs WHERE kind = 'erasure')";
        until("the erasure is done", async || sqlx::query_scalar(done).fetch_one(&mut database).await.unwrap()).await;
        let id = self.scene.people[who].id();
        for file in ["bot.db", "bot.db-wal", "erased-from-bot.db.txt"] {
            let bytes = std::fs::read(self.scene.dir.path().join(file)).unwrap_or_default();
            for trace in [name.as_bytes(), id.to_string().as_bytes(), &id.get().to_be_bytes()] {
                assert!(!bytes.windows(trace.len()).any(|it| it == trace), "{file} holds {trace:?}");
            }
        }
    }

    /// Ana's place is taken by someone whose name appears nowhere by chance.
    async fn with_a_rare_name() -> Club {
        let mut club = Club::lobby(1, &[]).await;
        club.scene.people[ANA] = club.scene.sandbox.add_user(club.scene.guild, Person::named(NAME));
        club
    }
}

#[tokio::test]
async fn a_post_that_is_in_flight_does_not_bring_the_name_back() {
    let mut club = Club::with_a_rare_name().await;
    club.game = club.scene.begin(3, &[("name", "Friday")]).await;
    club.end_turns(&[ANA, BO]).await;
    let in_flight = Arc::new(AtomicBool::new(false));
    let flag = in_flight.clone();
    let posts = format!("/channels/{}/messages", club.game.thread);
    club.scene.sandbox.set_faults(move |_, path| {
        (path == posts && !flag.swap(true, Ordering::SeqCst)).then_some(Fault::Delay(Duration::from_secs(3)))
    });
    club.scene.end_turn(CY, club.game.thread).await;
    until("the post has left", async || in_flight.load(Ordering::SeqCst)).await;
    // Nothing later takes the post's slot.
    club.scene.people[BO].command(club.game.thread, "game vote", &[("to", "pause")]).await.unwrap();
    club.scene.people[CY].command(club.game.thread, "game vote", &[("to", "pause")]).await.unwrap();
    assert_says(club.ask_to_be_erased(ANA).await.text(), "has been erased");
    club.until_forgotten(ANA, NAME).await;
    club.finish().await;
}

#[tokio::test]
async fn while_a_backup_reads_the_person_is_told_so_and_the_log_is_emptied_afterwards() {
    let mut club = Club::with_a_rare_name().await;
    club.game = club.scene.begin(3, &[]).await;
    let mut backup = club.scene.sql().await;
    sqlx::raw_sql("BEGIN; SELECT count(*) FROM games").execute(&mut backup).await.unwrap();
    let reply = club.erase(ANA).await.text();
    assert_says(&reply, "by a backup being made");
    assert_says(&reply, "normally within 7 days");
    sqlx::raw_sql("COMMIT").execute(&mut backup).await.unwrap();
    club.until_forgotten(ANA, NAME).await;
    club.finish().await;
}

#[tokio::test]
async fn the_thread_loses_the_name_with_its_game_and_the_others_read_a_whole_sentence() {
    let mut club = Club::with_a_rare_name().await;
    club.game = club.scene.begin(3, &[]).await;
    let thread_name = |club: &Club| club.scene.sandbox.channel(club.game.thread).unwrap().name;
    assert_says(thread_name(&club), NAME);
    club.scene.sandbox.set_archived(club.game.thread, true);
    club.erase(ANA).await;
    assert_eq!(thread_name(&club), club.info().await.name);
    assert_lacks(thread_name(&club), NAME);
    assert_says(club.news(), "Anonymous has resigned");
    club.finish().await;
}

#[tokio::test]
async fn a_leaderboard_that_is_stuck_on_its_way_is_dropped() {
    let mut club = Club::with_a_rare_name().await;
    let record = container_rules::Record::parse(crate::weeks::club::TWO_CARGOES).unwrap();
    club.game = club.scene.stage(&record, record.moves.len(), &[]).await;
    club.end_turns(&[ANA]).await;
    club.sail(BO, &["ocean", "island"]).await;
    club.bid(ANA, "5").await;
    club.bid(CY, "1").await;
    club.run(BO, "delivery accept", &[]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    let elsewhere = club.scene.sandbox.add_channel(club.scene.guild, "elsewhere");
    let leaders = club.command_in(elsewhere, BO, "leaderboard", &[]).await;
    assert_says(leaders.text(), NAME);
    let posts = format!("POST /channels/{elsewhere}/messages");
    club.scene.inject(&posts, std::iter::repeat(Fault::Status(500)));
    club.scene.people[BO].press_label(&leaders, "Show to the channel").await.unwrap();
    until("the post has failed", async || !club.scene.requests_to(&posts).is_empty()).await;
    club.ask_to_be_erased(ANA).await;
    club.until_forgotten(ANA, NAME).await;
}

#[tokio::test]
async fn a_command_that_waits_for_its_game_goes_with_the_person_whom_it_names() {
    let club = Club::lobby(1, &[]).await;
    club.above(ANA, "game new", &[]).await;
    let question = club.above(ANA, "game invite", &[("player", &club.scene.people[BO].mention())]).await;
    assert_says(question.text(), "Which game");
    club::until(&club.scene, "SELECT count(*) = ? FROM pending", 1).await;
    club.tap(BO, &club.above(BO, "privacy", &[]).await, &["Erase my data", "Yes, erase it all"]).await;
    club::until(&club.scene, "SELECT count(*) = ? FROM pending", 0).await;
    club.finish().await;
}
