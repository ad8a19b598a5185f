//! A database that is locked or full, and games that are broken.

use std::time::Duration;

use container_sandbox::{Fault, Options};

use crate::faults::kit::posts_to;
use crate::faults::launch::Process;
use crate::support::{Match, Scene, assert_says};

impl Scene {
    /// Ana's command and her DM are both answered with an apology, and neither counts.
    async fn assert_bids_are_not_saved(&self, game: Match) {
        let ana = &self.people[0];
        let reply = ana.command(game.thread, "bid", &[("amount", "3")]).await.unwrap();
        assert_says(reply.text(), "could not save that, so your move was not made");
        assert_says(ana.dm("4").await.unwrap().text(), "your move was not made");
        assert_eq!(self.sealed_bid(game, 0).await, None);
    }

    async fn assert_bids_are_saved(&self, game: Match) {
        for (person, amount) in [(0, "5"), (2, "2")] {
            let reply = self.people[person].command(game.thread, "bid", &[("amount", amount)]).await.unwrap();
            assert_says(reply.text(), &format!("${amount}"));
        }
        assert_eq!(self.last_post(game).await.pinged, [self.people[1].id()]);
        assert_eq!(self.store().await.damage().await.unwrap(), [""; 0]);
        self.sandbox.assert_no_violations();
    }

    async fn spoil(&self, game: Match, sql: &'static str) {
        let changed = sqlx::query(sql).bind(game.id).execute(&mut self.sql().await).await.unwrap();
        assert!(changed.rows_affected() > 0);
    }
}

#[tokio::test]
async fn with_the_database_locked_a_player_is_told_that_the_move_was_not_made() {
    let scene = Scene::new().await;
    let game = scene.auction().await;
    let mut rival = scene.sql().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut rival).await.unwrap();
    scene.assert_bids_are_not_saved(game).await;
    sqlx::query("ROLLBACK").execute(&mut rival).await.unwrap();
    scene.assert_bids_are_saved(game).await;
}

#[tokio::test]
async fn with_the_disk_full_a_player_is_told_that_the_move_was_not_made() {
    let scene = Scene::idle(Options::default()).await;
    let bot = Process::start(&scene, None);
    scene.sandbox.wait_until_ready().await.unwrap();
    let game = scene.auction().await;
    bot.set_disk_full(true);
    scene.assert_bids_are_not_saved(game).await;
    bot.set_disk_full(false);
    scene.assert_bids_are_saved(game).await;
}

#[tokio::test]
async fn a_post_that_cannot_be_noted_as_sent_is_not_sent_again_even_after_the_nonces_window() {
    let mut scene = Scene::idle(Options { nonce_window: Duration::ZERO, ..Options::default() }).await;
    scene.start().await;
    let game = scene.begin(3, &[]).await;
    let mut sql = scene.sql().await;
    let before = scene.pings(game.thread).len();
    let refuse = "CREATE TRIGGER stuck BEFORE DELETE ON outbox BEGIN SELECT raise(ABORT, 'no room'); END";
    sqlx::query(refuse).execute(&mut sql).await.unwrap();
    scene.end_turn(0, game.thread).await;
    crate::faults::kit::until("it has failed twice", async || scene.log().matches("noting a delivery").count() >= 2)
        .await;
    sqlx::query("DROP TRIGGER stuck").execute(&mut sql).await.unwrap();
    scene.settle().await;
    assert_eq!(scene.pings(game.thread)[before..], [1]);
}

#[tokio::test]
async fn a_corrupt_game_is_set_aside_and_the_others_go_on() {
    let mut scene = Scene::new().await;
    let broken = scene.begin(3, &[]).await;
    let sound = scene.against_computers().await;
    scene.stop().await;
    scene.spoil(broken, "UPDATE games SET state = '{\"rules\": 1' WHERE id = ?").await;
    scene.spoil(broken, "INSERT OR REPLACE INTO jobs VALUES ('clock', ?1, 1), ('computer', ?1, 1)").await;
    scene.start().await;
    assert_says(scene.people[0].command(broken.thread, "end", &[]).await.unwrap().text(), "your move was not made");
    scene.assert_computers_play(sound).await;
    let list = scene.people[0].command(scene.channel, "game list", &[]).await.unwrap();
    assert_says(list.text(), &sound.thread.to_string());
    assert_says(scene.log(), &format!("game {} is corrupt", broken.id));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn a_corrupt_letter_holds_up_none_behind_it() {
    let mut scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    scene.inject(&posts_to(game.thread), std::iter::repeat(Fault::Status(500)));
    scene.end_turn(0, game.thread).await;
    scene.stop().await;
    scene.spoil(game, "UPDATE outbox SET letter = '[' WHERE game = ?").await;
    scene.sandbox.clear_faults();
    scene.start().await;
    scene.end_turn(1, game.thread).await;
    assert_eq!(scene.last_post(game).await.pinged, [scene.people[2].id()]);
}

#[tokio::test]
async fn a_handler_that_panics_in_mid_transaction_changes_nothing_and_the_other_games_go_on() {
    let scene = Scene::new().await;
    let broken = scene.begin(3, &[]).await;
    let sound = scene.against_computers().await;
    let brim = "UPDATE games SET state = json_set(state, '$.info.chairs[0].answers', 4294967295) WHERE id = ?";
    scene.spoil(broken, brim).await;
    assert_says(scene.people[0].command(broken.thread, "end", &[]).await.unwrap().text(), "your move was not made");
    assert_says(scene.log(), "panicked");
    assert_eq!(scene.moves(broken).await, 0);
    scene.assert_computers_play(sound).await;
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn a_review_that_cannot_be_stored_is_worked_out_once() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let mut sql = scene.sql().await;
    let refuse = "CREATE TRIGGER stuck BEFORE INSERT ON reviews BEGIN SELECT raise(ABORT, 'no room'); END";
    sqlx::query(refuse).execute(&mut sql).await.unwrap();
    for person in &scene.people[..3] {
        person.command(game.thread, "game vote", &[("to", "finish")]).await.unwrap();
    }
    scene.people[0].command(game.thread, "review", &[]).await.unwrap();
    crate::faults::kit::until("it has failed twice", async || scene.log().matches("storing a review").count() >= 2)
        .await;
    sqlx::query("DROP TRIGGER stuck").execute(&mut sql).await.unwrap();
    scene.settle().await;
    assert!(scene.store().await.review(game.id).await.unwrap().is_some());
    assert_eq!(scene.log().matches("a review has been worked out").count(), 1);
}
