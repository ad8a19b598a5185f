//! Components V2.

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

const ORIGINAL: &str = "/messages/@original";

#[tokio::test]
async fn nested_text_and_controls_are_read_in_order_and_a_tap_brings_the_whole_message() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let (body, files) = everything();
    let sent = scene.upload("POST", &format!("/channels/{}/messages", scene.channel), body, &files).await;
    let message = scene.sandbox.last_message(scene.channel).unwrap();
    assert!(message.is_v2());
    assert_eq!(message.text(), "top\nbeside\nbeside\nbottom");
    let ids = |row: Vec<&Component>| row.iter().map(|it| it.custom_id.as_str()).collect::<Vec<_>>().join(" ");
    assert_eq!(message.control_rows().into_iter().map(ids).collect::<Vec<_>>(), ["buy", "menu", "end undo"]);
    assert_eq!((message.components().count(), message.buttons().count(), message.selects().count()), (4, 3, 1));
    assert!(is_impossible(scene.bo.press_label(&message, "Undo").await));

    let event = scene.event_of(&mut socket, scene.bo.press_label(&message, "Buy")).await;
    assert_eq!((&event["data"]["custom_id"], &event["message"]), (&json!("buy"), &sent.json));
    let flags = &sent.json["flags"];
    let components = &sent.json["components"];
    assert_eq!(
        (flags, &components[1]["id"], &components[1]["components"][0]["id"]),
        (&json!(V2), &json!(1), &json!(3))
    );
    assert_eq!(components[2]["accessory"]["media"]["url"], sent.json["attachments"][0]["url"]);
    let event = scene.event_of(&mut socket, scene.bo.select(&message, "menu", &["red"])).await;
    assert_eq!(event["data"]["values"], json!(["red"]));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn every_limit_of_a_layout_holds_at_its_edge() {
    let scene = Scene::new().await;
    const WEB: &str = "https://example.com/a.png";
    type Build = fn(usize) -> Value;
    let limits: [(usize, &str, Build); 8] = [
        (40, "components", |n| v2([container(vec![display("x"); n - 4]), section(1, button("x"))])),
        (4000, "components", |n| v2([display(&text(2000)), container([display(&text(n - 2000))])])),
        (3, "components.0.components", |n| v2([section(n, button("x"))])),
        (5, "components.0.components", |n| v2([row((0..n).map(|n| button(&n.to_string())))])),
        (10, "components.0.items", |n| v2([gallery(WEB, n)])),
        (1024, "components.0.accessory.description", |n| {
            v2([section(1, with(thumbnail(WEB), "description", text(n)))])
        }),
        (2, "components.0.spacing", |n| v2([json!({ "type": 14, "spacing": n })])),
        (0xFF_FFFF, "components.0.accent_color", |n| v2([with(container([display("x")]), "accent_color", n)])),
    ];
    for (limit, field, build) in limits {
        assert_eq!(scene.post(scene.channel, build(limit)).await.outcome(), OK, "{field}");
        assert_eq!(scene.post(scene.channel, build(limit + 1)).await.refused_field(), field);
    }
    assert_eq!(scene.sandbox.violations().len(), limits.len());
}

#[tokio::test]
async fn malformed_layouts_are_refused_by_their_field() {
    let scene = Scene::new().await;
    let plain = || v2([display("x")]);
    for (body, field) in [
        (with(plain(), "content", "x"), "content"),
        (with(plain(), "embeds", json!([{ "title": "x" }])), "embeds"),
        (with(plain(), "sticker_ids", json!(["1"])), "sticker_ids"),
        (with(plain(), "flags", 0), "components.0.type"),
        (v2([display(" ")]), "components.0.content"),
        (v2([button("x")]), "components.0.type"),
        (v2([container([])]), "components.0.components"),
        (v2([container([container([display("x")])])]), "components.0.components.0.type"),
        (v2([row([display("x")])]), "components.0.components.0.type"),
        (v2([section(1, Value::Null)]), "components.0.accessory"),
        (v2([section(1, display("x"))]), "components.0.accessory.type"),
        (v2([row([button("x")]), section(1, button("x"))]), "components.1.accessory.custom_id"),
        (v2(vec![with(display("x"), "id", 7); 2]), "components.1.id"),
        (v2([gallery("attachment://absent.png", 1)]), "components.0.items.0.media.url"),
        (v2([json!({ "type": 13, "file": { "url": "https://example.com/a" } })]), "components.0.file.url"),
    ] {
        assert_eq!(scene.post(scene.channel, body).await.refused_field(), field);
    }
    assert_eq!(scene.post(scene.channel, v2([])).await.outcome(), (400, 50006));
    assert_eq!(scene.sandbox.messages(scene.channel), []);
}

#[tokio::test]
async fn every_file_is_shown_by_a_component_even_after_an_edit() {
    let scene = Scene::new().await;
    let path = format!("/channels/{}/messages", scene.channel);
    let shown = v2([gallery("attachment://a.png", 1)]);
    let files = [("a.png", png())];
    assert_eq!(scene.upload("POST", &path, v2([display("x")]), &files).await.refused_field(), "attachments.0.filename");
    let not_a_picture =
        scene.upload("POST", &path, v2([gallery("attachment://a.txt", 1)]), &[("a.txt", vec![1])]).await;
    assert_eq!(not_a_picture.refused_field(), "components.0.items.0.media.url");
    let path = format!("{path}/{}", scene.upload("POST", &path, shown.clone(), &files).await.id());
    assert_eq!(scene.upload("PATCH", &path, shown.clone(), &files).await.refused_field(), "attachments.1.filename");
    let replacing = with(shown, "attachments", json!([{ "id": 0 }]));
    assert_eq!(scene.upload("PATCH", &path, replacing, &files).await.outcome(), OK);
    assert_eq!(scene.call("PATCH", &path, v2([display("x")])).await.refused_field(), "attachments.0.filename");
    assert_eq!(scene.call("PATCH", &path, with(v2([display("x")]), "attachments", json!([]))).await.outcome(), OK);
}

#[tokio::test]
async fn an_edit_turns_the_flag_on_only_by_clearing_the_rest_and_never_turns_it_off() {
    let scene = Scene::new().await;
    let id = scene.post(scene.channel, json!({ "content": "x", "embeds": [{ "title": "x" }] })).await.id();
    let edit = async |body| scene.call("PATCH", &format!("/channels/{}/messages/{id}", scene.channel), body).await;
    let no_content = with(v2([display("new")]), "content", Value::Null);
    assert_eq!(edit(v2([display("new")])).await.refused_field(), "content");
    assert_eq!(edit(no_content.clone()).await.refused_field(), "embeds");
    assert_eq!(edit(with(no_content.clone(), "embeds", Value::Null)).await.refused_field(), "embeds");
    assert_eq!(edit(with(no_content, "embeds", json!([]))).await.json["flags"], V2);
    assert_eq!(edit(json!({ "flags": 0, "content": "old", "components": [] })).await.refused_field(), "flags");
    assert_eq!(edit(json!({ "content": "old", "components": [] })).await.refused_field(), "content");
    assert_eq!(edit(json!({ "components": [display("newer")] })).await.json["flags"], V2);
    assert_eq!(scene.sandbox.last_message(scene.channel).unwrap().text(), "newer");
}

#[tokio::test]
async fn a_deferral_cannot_have_the_flag_but_its_edit_can() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    let event = socket.interaction().await;
    assert_eq!(scene.respond(&event, 5, json!({ "flags": V2 | 64 })).await.refused_field(), "data.flags");
    assert_eq!(scene.respond(&event, 5, json!({ "flags": 64 })).await.outcome(), NO_CONTENT);
    assert_eq!(scene.webhook("PATCH", &event, ORIGINAL, v2([display("x")])).await.json["flags"], V2 | 64);
    let reply = reply.await.unwrap().unwrap();
    assert!(reply.message().is_v2());
    assert!(reply.message().ephemeral);
}

#[tokio::test]
async fn a_mention_in_a_text_display_pings() {
    let scene = Scene::new().await;
    scene.post(scene.channel, v2([container([display(&scene.bo.mention())])])).await;
    assert_eq!(scene.sandbox.last_message(scene.channel).unwrap().pinged, [scene.bo.id()]);
}

#[tokio::test]
async fn with_refuse_v2_the_classic_layout_can_follow_and_nothing_is_a_violation() {
    let scene = Scene::new().await;
    scene.sandbox.reconfigure(|options| options.refuse_v2 = true);
    let mut socket = scene.connect().await;
    assert_eq!(scene.post(scene.channel, v2([display("x")])).await.refused_field(), "flags");
    let reply = scene.ping();
    let event = socket.interaction().await;
    assert_eq!(scene.respond(&event, 4, v2([display("x")])).await.refused_field(), "data.flags");
    scene.respond(&event, 5, Value::Null).await;
    assert_eq!(scene.webhook("PATCH", &event, ORIGINAL, v2([display("x")])).await.refused_field(), "flags");
    scene.webhook("PATCH", &event, ORIGINAL, json!({ "content": "classic" })).await;
    assert!(!reply.await.unwrap().unwrap().message().is_v2());
    scene.sandbox.assert_no_violations();
}
