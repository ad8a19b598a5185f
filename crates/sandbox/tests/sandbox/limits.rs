//! Each limit on a message holds at its edge: the largest value passes, and the next is refused.

use serde_json::{Value, json};

use crate::raw::*;

fn embed(embed: Value) -> Value {
    json!({ "embeds": [embed] })
}

fn one(component: Value) -> Value {
    json!({ "components": [row([component])] })
}

fn select(options: usize) -> Value {
    let options: Value = (0..options).map(|n| json!({ "label": "x", "value": n.to_string() })).collect();
    json!({ "type": 3, "custom_id": "menu", "options": options })
}

fn option(field: &str, length: usize) -> Value {
    one(with(select(0), "options", vec![with(json!({ "label": "x", "value": "x" }), field, text(length))]))
}

#[tokio::test]
async fn every_size_limit_of_a_message_holds_at_its_edge() {
    let scene = Scene::new().await;
    type Build = fn(usize) -> Value;
    let limits: [(usize, Build); 23] = [
        (2000, |n| json!({ "content": text(n) })),
        (25, |n| json!({ "content": "x", "nonce": text(n) })),
        (100, |n| json!({ "content": "x", "allowed_mentions": { "users": vec!["1"; n] } })),
        (10, |n| json!({ "embeds": vec![json!({ "title": "x" }); n] })),
        (256, |n| embed(json!({ "title": text(n) }))),
        (4096, |n| embed(json!({ "description": text(n) }))),
        (2048, |n| embed(json!({ "footer": { "text": text(n) } }))),
        (256, |n| embed(json!({ "author": { "name": text(n) } }))),
        (25, |n| embed(json!({ "fields": vec![json!({ "name": "x", "value": "x" }); n] }))),
        (256, |n| embed(json!({ "fields": [{ "name": text(n), "value": "x" }] }))),
        (1024, |n| embed(json!({ "fields": [{ "name": "x", "value": text(n) }] }))),
        (6000, |n| json!({ "embeds": [{ "description": text(4000) }, { "description": text(n - 4000) }] })),
        (5, |n| json!({ "components": (0..n).map(|n| row([button(&n.to_string())])).collect::<Value>() })),
        (5, |n| json!({ "components": [row((0..n).map(|n| button(&n.to_string())))] })),
        (100, |n| one(button(&text(n)))),
        (80, |n| one(with(button("x"), "label", text(n)))),
        (512, |n| one(json!({ "type": 2, "style": 5, "label": "x", "url": format!("https://{}", text(n - 8)) }))),
        (25, |n| one(select(n))),
        (150, |n| one(with(select(1), "placeholder", text(n)))),
        (3, |n| one(with(select(3), "max_values", n))),
        (100, |n| option("label", n)),
        (100, |n| option("value", n)),
        (100, |n| option("description", n)),
    ];
    for (index, (limit, build)) in limits.into_iter().enumerate() {
        assert_eq!(scene.post(scene.channel, build(limit)).await.outcome(), OK, "limit {index}");
        assert_ne!(scene.post(scene.channel, build(limit + 1)).await.refused_field(), "", "limit {index}");
    }
    assert_eq!(scene.sandbox.violations().len(), limits.len());
    assert_eq!(scene.sandbox.messages(scene.channel).len(), limits.len());
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let scene = Scene::new().await;
    for body in [
        json!({ "components": [row([button("same")]), row([button("same")])] }),
        json!({ "components": [row([select(1), button("x")])] }),
        json!({ "components": [row([])] }),
        one(select(0)),
        one(with(select(0), "options", vec![json!({ "label": "x", "value": "same" }); 2])),
        one(with(button("x"), "label", " ")),
        one(with(button("x"), "emoji", json!({ "name": "ship" }))),
        one(with(button("x"), "url", "https://example.com")),
        embed(json!({})),
        embed(json!({ "image": { "url": "attachment://absent.png" } })),
        json!({ "content": "secret", "flags": 64 }),
        json!({ "content": 7 }),
        json!({ "content": "x", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
    ] {
        assert_ne!(scene.post(scene.channel, body.clone()).await.refused_field(), "", "{body}");
    }
    assert_eq!(scene.say(scene.channel, " \n").await.outcome(), (400, 50006));
    assert_eq!(scene.post(scene.channel, json!([])).await.outcome(), (400, 50006));
    assert_eq!(scene.call("GET", "/channels/0", Value::Null).await.outcome(), INVALID);
    assert_eq!(scene.call("GET", "/no/such/route", Value::Null).await.status, 404);
    assert_eq!(scene.sandbox.messages(scene.channel), []);
}

#[tokio::test]
async fn files_are_limited_in_number_size_and_alt_text() {
    let scene = Scene::new().await;
    let path = format!("/channels/{}/messages", scene.channel);
    let send = async |body, sizes: &[usize]| {
        let files: Vec<_> = sizes.iter().map(|&size| ("a.bin", vec![0; size])).collect();
        scene.upload("POST", &path, body, &files).await.outcome()
    };
    assert_eq!(send(json!({}), &[1; 10]).await, OK);
    assert_eq!(send(json!({}), &[1; 11]).await, (400, 30015));
    assert_eq!(send(json!({}), &[10 << 20]).await, OK);
    assert_eq!(send(json!({}), &[(10 << 20) + 1]).await, (400, 50045));
    assert_eq!(send(json!({}), &[10 << 20, 10 << 20, 5 << 20]).await, (413, 40005));
    assert_eq!(send(json!({ "attachments": [{ "id": 0, "description": text(1024) }] }), &[1]).await, OK);
    assert_eq!(send(json!({ "attachments": [{ "id": 0, "description": text(1025) }] }), &[1]).await, INVALID);
}

#[tokio::test]
async fn an_edit_keeps_what_it_omits_and_drops_the_files_it_does_not_list() {
    let scene = Scene::new().await;
    let path = format!("/channels/{}/messages", scene.channel);
    let sent = scene.upload("POST", &path, one(button("x")), &[("a.txt", vec![1]), ("b.txt", vec![2])]).await;
    let path = format!("{path}/{}", sent.id());
    scene.call("PATCH", &path, json!({ "content": "new" })).await;
    assert_eq!(scene.sandbox.last_message(scene.channel).unwrap().attachments.len(), 2);
    scene.call("PATCH", &path, json!({ "attachments": [{ "id": sent.json["attachments"][1]["id"] }] })).await;
    let message = scene.sandbox.last_message(scene.channel).unwrap();
    let names: Vec<_> = message.attachments.iter().map(|file| file.filename.as_str()).collect();
    assert_eq!((message.content.as_str(), message.buttons().count(), names), ("new", 1, vec!["b.txt"]));
}

#[tokio::test]
async fn a_50035_names_the_field_and_no_other_error_has_details() {
    let scene = Scene::new().await;
    for (body, field) in [
        (json!({ "content": text(2001) }), "content"),
        (json!({ "content": 7 }), "content"),
        (embed(json!({ "fields": [{ "name": "x", "value": "" }] })), "embeds.0.fields.0.value"),
        (embed(json!({ "fields": [{ "name": "x" }] })), "embeds.0.fields.0.value"),
        (one(with(button("x"), "label", 7)), "components.0.components.0.label"),
        (option("label", 101), "components.0.components.0.options.0.label"),
        (json!({ "components": [row([button("x")]), row([button("x")])] }), "components.1.components.0.custom_id"),
    ] {
        assert_eq!(scene.post(scene.channel, body).await.refused_field(), field);
    }
    let commands = json!([{ "name": "c", "description": "d", "options": [{ "type": 3, "name": "o" }] }]);
    assert_eq!(scene.register(commands).await.refused_field(), "0.options.0.description");
    let mut socket = scene.connect().await;
    let _reply = scene.ping();
    let event = socket.interaction().await;
    assert_eq!(scene.respond(&event, 4, json!({ "content": text(2001) })).await.refused_field(), "data.content");
    assert_eq!(scene.respond(&event, 7, json!({ "content": "x" })).await.refused_field(), "type");
    assert_eq!(scene.get("/no/such/route").await.json.get("errors"), None);
}
