//! Crashes and stops, and events that come at once, twice or late.

use std::process::Command;
use std::time::Duration;

use container_sandbox::Fault;
use futures_util::future::join_all;

use crate::faults::kit::{posts_to, until};
use crate::support::{Scene, assert_says, case};

#[tokio::test]
async fn the_last_of_the_bids_typed_while_the_bot_was_down_stands() {
    let mut scene = Scene::new().await;
    let game = scene.auction().await;
    let ana = scene.people[0].clone();
    scene.stop().await;
    for text in ["3", "hello?", "6"] {
        ana.say(ana.dm_channel(), text, None).unwrap();
    }
    scene.inject("GET /channels", [Fault::Status(500)]);
    scene.start().await;
    ana.wait_for_dm(None, |dm| dm.text().contains("is **$6**")).await.unwrap();
    scene.settle().await;
    let moves = scene.moves(game).await;
    let dms = ana.dms().len();
    scene.restart().await;
    // Computers wait for the search for missed bids, so by the time that they have played it is over.
    scene.assert_computers_play(scene.against_computers().await).await;
    assert_eq!((scene.sealed_bid(game, 0).await, scene.moves(game).await), (Some(6), moves));
    assert!(ana.dms()[dms..].iter().all(|dm| !dm.text().contains("is **$")));
    scene.finish().await;
}

#[tokio::test]
async fn a_bid_typed_while_the_bot_was_down_never_counts_in_the_next_round() {
    let mut scene = Scene::new().await;
    let game = scene.auction().await;
    let ana = scene.people[0].clone();
    scene.people[2].command(game.thread, "bid", &[("amount", "2")]).await.unwrap();
    scene.settle().await;
    scene.stop().await;
    // The first ties and so starts a runoff, in which the second would be a valid bid.
    for text in ["2", "+3"] {
        ana.say(ana.dm_channel(), text, None).unwrap();
    }
    scene.start().await;
    ana.wait_for_dm(None, |dm| dm.text().contains("That round has closed")).await.unwrap();
    assert_eq!(scene.table(game).await.wait_key().unwrap().1.into_str(), "runoff");
    assert_eq!(scene.sealed_bid(game, 0).await, None);
    scene.finish().await;
}

#[tokio::test]
async fn computers_that_owed_a_move_at_a_kill_make_it_after_the_restart() {
    let mut scene = Scene::new().await;
    let game = scene.against_computers().await;
    let mut sql = scene.sql().await;
    // This keeps the computer from finishing before the kill.
    let hold =
        "CREATE TRIGGER hold BEFORE UPDATE ON games WHEN old.id IN (SELECT key FROM jobs WHERE kind = 'computer')
        BEGIN SELECT raise(ABORT, 'held'); END";
    sqlx::query(hold).execute(&mut sql).await.unwrap();
    scene.end_turn(0, game.thread).await;
    scene.stop().await;
    sqlx::query("DROP TRIGGER hold").execute(&mut sql).await.unwrap();
    assert_eq!(scene.moves(game).await, 1);
    scene.start().await;
    assert_eq!(scene.last_post(game).await.pinged, [scene.people[0].id()]);
    assert!(scene.moves(game).await > 2);
}

#[tokio::test]
async fn sigterm_finishes_the_answer_and_the_post_in_hand_and_exits_with_zero() {
    let mut scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let pid = scene.process().id().to_string();
    let mut first_answer = true;
    let mut first_post = true;
    let posts = posts_to(game.thread);
    // Each is refused once, so only a bot that carries on after the signal gets them through.
    scene.sandbox.set_faults(move |_, path| {
        if path.ends_with("/callback") && std::mem::take(&mut first_answer) {
            assert!(Command::new("/bin/sh").args(["-c", "kill -TERM $0", &pid]).status().unwrap().success());
            return Some(Fault::Status(500));
        }
        (path == posts && std::mem::take(&mut first_post)).then_some(Fault::Delay(Duration::from_secs(1)))
    });
    scene.end_turn(0, game.thread).await;
    until("the bot ends", async || scene.process().try_wait().unwrap().is_some()).await;
    assert!(scene.process().wait().unwrap().success());
    assert_eq!(scene.pings(game.thread).last(), Some(&1));
    assert_eq!(scene.store().await.census().await.unwrap().letters, 0);
    scene.sandbox.wait_until_offline().await.unwrap();
}

#[tokio::test]
async fn bids_that_arrive_in_the_same_instant_all_count() {
    let scene = Scene::new().await;
    let record = case("whole-game-5-players");
    let first = record.moves.iter().position(|played| crate::support::slash(&played.action).0 == "bid").unwrap();
    let game = scene.stage(&record, first, &[]).await;
    let bidders = scene.table(game).await.waited_for();
    assert_eq!(bidders.len(), 4);
    let bids = bidders.iter().map(async |seat| {
        let person = &scene.people[seat.index()];
        let amount = seat.index().to_string();
        match seat.index() % 2 {
            0 => drop(person.command(game.thread, "bid", &[("amount", &amount)]).await.unwrap()),
            _ => drop(person.dm(&amount).await.unwrap()),
        }
    });
    join_all(bids).await;
    let board = *scene.position(game).await.board();
    assert!(bidders.iter().all(|seat| board.bids[seat] as usize == seat.index()), "{:?}", board.bids);
    assert_eq!(scene.moves(game).await, first + 4);
    scene.finish().await;
}

#[tokio::test]
async fn an_interaction_delivered_twice_counts_once_even_across_a_restart() {
    let mut scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let loan = scene.people[0].command(game.thread, "loan take", &[]).await.unwrap();
    assert!(!scene.sandbox.redeliver(&loan).await, "the same process does not even answer");
    scene.restart().await;
    let answers = scene.requests_to(&format!("/interactions/{}", loan.interaction)).len();
    scene.sandbox.redeliver(&loan).await;
    let answered = || scene.requests_to(&format!("/interactions/{}", loan.interaction)).len() > answers;
    scene.sandbox.wait_for("an answer", || answered().then_some(())).await.unwrap();
    assert_eq!(scene.moves(game).await, 1);
    assert_says(scene.people[0].command(game.thread, "loan take", &[]).await.unwrap().text(), "loan");
    assert_eq!(scene.moves(game).await, 2, "a second loan is legal, so only the repeat kept it from being taken");
    scene.finish().await;
}
