//! The order and the deadlines of an interaction's responses, and who sees them.

use std::time::Duration;

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

const ORIGINAL: &str = "/messages/@original";

fn hello() -> Value {
    json!({ "content": "hello" })
}

#[tokio::test]
async fn a_second_first_response_is_refused_and_so_is_a_modal_after_a_deferral() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    assert_eq!(scene.webhook("PATCH", &event, ORIGINAL, hello()).await.outcome(), (404, 10015));
    assert_eq!(scene.respond(&event, 7, hello()).await.outcome(), INVALID);
    assert_eq!(scene.respond(&event, 8, json!({ "choices": [] })).await.outcome(), INVALID);
    assert_eq!(scene.respond(&event, 5, Value::Null).await.outcome(), NO_CONTENT);
    assert_eq!(scene.respond(&event, 9, form()).await.outcome(), (400, 40060));
    assert_eq!(scene.respond(&event, 4, hello()).await.outcome(), (400, 40060));
    assert_eq!(scene.webhook("PATCH", &event, ORIGINAL, hello()).await.outcome(), OK);
    assert_eq!(reply.await.unwrap().unwrap().text(), "hello");
    assert_eq!(scene.sandbox.violations().len(), 5);
}

#[tokio::test]
async fn silence_and_a_late_response_are_violations() {
    let scene = Scene::with(Options { first_response: Duration::from_millis(20), ..Options::default() }).await;
    let mut socket = scene.connect().await;
    assert!(matches!(scene.ping().await.unwrap(), Err(Failure::NoAnswer(_))));
    assert_eq!(scene.respond(&socket.interaction().await, 4, hello()).await.outcome(), (404, 10062));
    assert_eq!(scene.sandbox.violations().len(), 2);
}

#[tokio::test]
async fn a_follow_up_to_a_public_spinner_is_public_whatever_its_flags() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    scene.respond(&event, 5, Value::Null).await;
    scene.webhook("POST", &event, "", json!({ "content": "leaked", "flags": 64 })).await;
    scene.webhook("POST", &event, "", json!({ "content": "private", "flags": 64 })).await;
    assert!(!reply.await.unwrap().unwrap().message().ephemeral);
    let contents = |messages: Vec<Message>| messages.into_iter().map(|it| it.content).collect::<Vec<_>>();
    assert_eq!(contents(scene.bo.messages(scene.channel)), ["leaked"]);
    assert_eq!(contents(scene.ana.messages(scene.channel)), ["leaked", "private"]);
}

#[tokio::test]
async fn an_ephemeral_message_exists_only_for_its_user_and_its_token() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    scene.respond(&event, 4, json!({ "flags": 64, "components": [row([button("go")])] })).await;
    let panel = reply.await.unwrap().unwrap().message().clone();
    assert!(matches!(scene.bo.press(&panel, "go").await, Err(Failure::Impossible(_))));
    let path = format!("/channels/{}/messages", scene.channel);
    assert_eq!(scene.call("GET", &path, Value::Null).await.json, json!([]));
    assert_eq!(scene.call("PATCH", &format!("{path}/{}", panel.id), hello()).await.outcome(), (404, 10008));
    assert_eq!(scene.webhook("GET", &event, ORIGINAL, Value::Null).await.id(), panel.id.get());
    assert_eq!(scene.webhook("DELETE", &event, ORIGINAL, Value::Null).await.outcome(), NO_CONTENT);
    assert!(matches!(scene.ana.press(&panel, "go").await, Err(Failure::Impossible(_))));
}

#[tokio::test]
async fn a_stale_copy_can_be_pressed_and_the_bot_sees_the_present_message() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let id = scene.post(scene.channel, json!({ "components": [row([button("old")])] })).await.id();
    let stale = scene.sandbox.last_message(scene.channel).unwrap();
    let path = format!("/channels/{}/messages/{id}", scene.channel);
    scene.call("PATCH", &path, json!({ "content": "over", "components": [] })).await;
    let fresh = scene.sandbox.refresh(&stale).unwrap();
    assert!(matches!(scene.bo.press(&fresh, "old").await, Err(Failure::Impossible(_))));
    let (reply, event) = tokio::join!(scene.bo.press(&stale, "old"), async {
        let event = socket.interaction().await;
        scene.respond(&event, 7, hello()).await;
        event
    });
    assert_eq!((&event["data"]["custom_id"], &event["message"]["content"]), (&json!("old"), &json!("over")));
    assert_eq!(reply.unwrap().answer, Answer::Update(scene.sandbox.refresh(&stale).unwrap()));
}

#[tokio::test]
async fn forms_keep_to_their_limits_and_cannot_answer_a_form() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    for (pointer, value) in [
        ("/title", json!(text(46))),
        ("/custom_id", json!(text(101))),
        ("/components", json!([])),
        ("/components/0/components/0", button("x")),
        ("/components/0/components/0/label", json!(text(46))),
        ("/components/0/components/0/max_length", json!(4001)),
    ] {
        let mut broken = form();
        *broken.pointer_mut(pointer).unwrap() = value;
        assert_eq!(scene.respond(&event, 9, broken).await.outcome(), INVALID, "{pointer}");
    }
    scene.respond(&event, 9, form()).await;
    let modal = reply.await.unwrap().unwrap().modal().clone();
    for value in ["", "1234"] {
        assert!(matches!(scene.ana.submit(&modal, &[("amount", value)]).await, Err(Failure::Impossible(_))));
    }
    let (reply, ()) = tokio::join!(scene.ana.submit(&modal, &[("amount", "12")]), async {
        let event = socket.interaction().await;
        assert_eq!(scene.respond(&event, 9, form()).await.outcome(), INVALID);
        assert_eq!(scene.respond(&event, 6, Value::Null).await.outcome(), INVALID);
        scene.respond(&event, 4, hello()).await;
    });
    assert_eq!(reply.unwrap().text(), "hello");
}

#[tokio::test]
async fn autocomplete_takes_at_most_25_suggestions_and_nothing_else() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let suggest = |count| json!({ "choices": vec![json!({ "name": "a", "value": "a" }); count] });
    let (reply, ()) = tokio::join!(scene.ana.autocomplete(scene.channel, "ping", &[], ("word", "")), async {
        let event = socket.interaction().await;
        assert_eq!(scene.respond(&event, 4, hello()).await.outcome(), INVALID);
        assert_eq!(scene.respond(&event, 8, suggest(26)).await.outcome(), INVALID);
        scene.respond(&event, 8, suggest(25)).await;
    });
    assert_eq!(reply.unwrap().choices().len(), 25);
}

#[tokio::test]
async fn redelivery_expiry_and_a_crash_are_not_held_against_the_bot() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    scene.respond(&event, 4, hello()).await;
    let reply = reply.await.unwrap().unwrap();
    let (responded, ()) = tokio::join!(scene.sandbox.redeliver(&reply), async {
        assert_eq!(socket.interaction().await, event);
        assert_eq!(scene.respond(&event, 4, hello()).await.outcome(), (400, 40060));
    });
    assert!(responded);

    let waiting = scene.ping();
    let unanswered = socket.interaction().await;
    scene.sandbox.expire_interactions();
    assert_eq!(scene.webhook("PATCH", &event, ORIGINAL, hello()).await.outcome(), (401, 50027));
    assert_eq!(scene.respond(&unanswered, 4, hello()).await.outcome(), (404, 10062));
    assert!(matches!(waiting.await.unwrap(), Err(Failure::NoAnswer(_))));

    let waiting = scene.ping();
    let _ = socket.interaction().await;
    scene.sandbox.bot_stopped();
    assert!(matches!(waiting.await.unwrap(), Err(Failure::NoAnswer(_))));
    scene.sandbox.assert_no_violations();
}
