//! A promised table opens exactly once, whatever goes wrong on the way.

use std::time::Duration;

use container_bot::internals::table::MINUTE;
use container_sandbox::{BOT_PERMISSIONS, Fault, Options, Permissions};

use super::hall::{Hall, mail, thread};
use crate::support::{Scene, assert_says};
use crate::weeks::club::until;

impl Hall {
    /// Each of that many games has a thread and a post of its own, there are no others, and everyone has one seat.
    async fn assert_tables(&self, count: usize) {
        let games = self.running().await;
        let threads = Vec::from_iter(self.scene.sandbox.threads(self.scene.channel).iter().map(|it| it.id));
        assert_eq!(Vec::from_iter(games.iter().map(thread)), threads);
        let mut seated = Vec::from_iter(games.iter().flat_map(|table| self.seated(table)));
        seated.sort_unstable();
        assert_eq!((games.len(), seated), (count, Vec::from_iter(0..self.people.len())));
        assert_eq!(self.posts().iter().filter(|post| post.text().starts_with("🚢")).count(), count);
    }
}

#[tokio::test]
async fn a_kill_after_each_request_for_a_post_or_a_thread_loses_no_table_and_makes_none_twice() {
    // A request takes effect at once and is answered late, so the kill falls between the two.
    let mut scene = Scene::idle(Options::default()).await;
    scene.start().await;
    let mut hall = Hall::at(scene, 9);
    hall.sign_up(&[("seats", "3")]).await;
    hall.scene.sandbox.reconfigure(|options| options.latency = Duration::from_millis(150));
    hall.moderator.command(hall.scene.channel, "league start", &[]).await.unwrap();
    let sandbox = hall.scene.sandbox.clone();
    let channel = hall.scene.channel;
    let made = || {
        sandbox.threads(channel).len()
            + sandbox.messages(channel).iter().filter(|it| it.text().starts_with("🚢")).count()
    };
    for step in 1..=6 {
        sandbox.wait_for("a post or a thread", || (made() >= step).then_some(())).await.unwrap();
        hall.scene.stop().await;
        hall.scene.launch();
    }
    until(&hall.scene, "SELECT count(*) >= ? FROM games", 3).await;
    hall.scene.settle().await;
    hall.assert_tables(3).await;
    assert!(sandbox.counters().deduplicated > 0, "no kill fell where it was meant to");
}

#[tokio::test]
async fn a_league_waits_for_a_lost_permission_and_tells_its_organiser_once() {
    let hall = Hall::of(6).await;
    hall.sign_up(&[("seats", "3")]).await;
    hall.scene.sandbox.set_bot_permissions(hall.scene.channel, BOT_PERMISSIONS - Permissions::CREATE_PUBLIC_THREADS);
    hall.run(&hall.moderator, "league start", &[]).await;
    for _ in 0..5 {
        hall.pass(10 * MINUTE).await;
    }
    assert_eq!(mail(&hall.moderator).matches("cannot open the tables of **Spring**").count(), 1);
    assert_says(hall.ask(&hall.people[0], "league standings", &[]).await.text(), "2 tables are still to open");
    hall.scene.sandbox.set_bot_permissions(hall.scene.channel, BOT_PERMISSIONS);
    hall.pass(10 * MINUTE).await;
    hall.assert_tables(2).await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_table_whose_post_is_deleted_still_opens_and_ending_a_league_opens_no_more() {
    let hall = Hall::of(6).await;
    hall.sign_up(&[("seats", "3")]).await;
    // Too many active threads, for each thread that starts from a post.
    let full = Fault::Code { status: 400, code: 160_006 };
    hall.scene
        .sandbox
        .set_faults(move |_, path| (path.ends_with("/threads") && path.contains("/messages/")).then_some(full));
    hall.run(&hall.moderator, "league start", &[]).await;
    let post = hall.post("table 1");
    hall.scene.sandbox.delete_message(&post);
    let sandbox = hall.scene.sandbox.clone();
    let channel = hall.scene.channel;
    hall.scene.sandbox.set_faults(move |_, path| {
        (path.ends_with("/threads") && !sandbox.threads(channel).is_empty()).then_some(full)
    });
    // The first try finds the post gone, and the second sends another.
    for _ in 0..2 {
        hall.pass(10 * MINUTE).await;
    }
    assert_eq!(thread(&hall.running().await[0]).get(), hall.post("table 1").id.get());
    assert!(hall.running().await[0].info().home.has_own_thread());
    hall.agree(&hall.moderator, "league end", &[]).await;
    hall.scene.sandbox.clear_faults();
    hall.pass(10 * MINUTE).await;
    assert_eq!((hall.games().await.len(), hall.scene.sandbox.threads(hall.scene.channel).len()), (1, 1));
    hall.scene.finish().await;
}
