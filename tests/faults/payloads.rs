//! All that Discord may send, beyond what serenity can read.

use container_sandbox::{Options, Person};
use serde_json::json;

use crate::support::{NAMES, Scene, assert_says, case};

/// An auction by commands, a button, a form, autocomplete and DMs, one of them sent while the bot is down.
async fn play_an_auction(mut scene: Scene) {
    scene.start().await;
    let game = scene.auction().await;
    let ana = scene.people[0].clone();
    let cy = scene.people[2].clone();
    let form = ana.command(game.thread, "bid", &[]).await.unwrap();
    let panel = ana.submit(form.modal(), &[("amount", "2")]).await.unwrap();
    assert_eq!(scene.sealed_bid(game, 0).await, Some(2));
    let answer = ana.press_label(panel.message(), "More…").await.unwrap();
    assert_eq!(answer.message().id, panel.message().id);
    assert!(!ana.autocomplete(game.thread, "settings", &[], ("time_zone", "mad")).await.unwrap().choices().is_empty());
    assert_says(ana.dm("3").await.unwrap().text(), "$3");
    scene.settle().await;

    scene.stop().await;
    let missed = ana.say(ana.dm_channel(), "4", None).unwrap();
    scene.start().await;
    ana.wait_for_dm(Some(missed.id), |dm| dm.text().contains("$4")).await.unwrap();
    cy.dm("1").await.unwrap();
    assert_eq!(scene.last_post(game).await.pinged, [scene.people[1].id()]);
    scene.finish().await;
}

#[tokio::test]
async fn people_with_decorations_and_large_flags_can_play() {
    let scene = Scene::idle(Options::default()).await;
    for (person, name) in scene.people.iter().zip(NAMES) {
        scene.sandbox.add_user(scene.guild, Person::named(name).id(person.id()).decorated());
    }
    play_an_auction(scene).await;
}

#[tokio::test]
async fn nulls_and_absent_and_unknown_fields_change_nothing() {
    for seed in 0..4 {
        play_an_auction(Scene::idle(Options { odd_payloads: Some(seed), ..Options::default() }).await).await;
    }
}

#[tokio::test]
async fn with_odd_payloads_a_deleted_thread_is_still_noticed() {
    for seed in 0..4 {
        let mut scene = Scene::idle(Options { odd_payloads: Some(seed), ..Options::default() }).await;
        scene.start().await;
        scene.sandbox.delete_channel(scene.stage(&case("runoff-even-at-zero"), 0, &[]).await.thread);
        scene.told_of_lost_home(0).await;
        assert!(!scene.log().contains("ERROR"), "{}", scene.log());
    }
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_without_its_content() {
    let scene = Scene::new().await;
    for name in ["INTERACTION_CREATE", "MESSAGE_CREATE"] {
        scene.sandbox.send_event(name, json!({"id": [], "content": "my secret bid"}));
        scene.until_logged(name).await;
    }
    assert_eq!(scene.log().matches("could not be read").count(), 2);
    assert!(!scene.log().contains("my secret bid"));
    scene.begin(3, &[]).await;
}

#[tokio::test]
async fn a_pin_in_a_dm_is_no_bid_and_gets_no_answer() {
    let scene = Scene::new().await;
    let game = scene.auction().await;
    let ana = &scene.people[0];
    let first = ana.say(ana.dm_channel(), "3", None).unwrap();
    ana.wait_for_dm(Some(first.id), |_| true).await.unwrap();
    let pin = ana.pin(&first).unwrap();
    // A person's DMs are read in order, so any answer to the pin would come first.
    assert_says(ana.dm("5").await.unwrap().text(), "$5");
    scene.finish().await;
    assert_eq!(ana.dms().iter().filter(|dm| dm.id > pin.id && dm.is_from_bot()).count(), 1);
    assert_eq!(scene.sealed_bid(game, 0).await, Some(5));
}
