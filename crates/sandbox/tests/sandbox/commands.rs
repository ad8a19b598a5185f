//! Registration keeps to Discord's limits, and a user can run only what was registered.

use container_sandbox::Failure;
use serde_json::{Value, json};

use crate::raw::*;

fn option(kind: u8, name: &str, extra: Value) -> Value {
    let mut option = json!({ "type": kind, "name": name, "description": "d" });
    option.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    option
}

fn command(options: impl IntoIterator<Item = Value>) -> Value {
    json!([option(1, "c", json!({ "options": options.into_iter().collect::<Value>() }))])
}

fn choices(count: usize, name: &str) -> Value {
    json!({ "choices": (0..count).map(|n| json!({ "name": name, "value": n.to_string() })).collect::<Value>() })
}

#[tokio::test]
async fn every_limit_on_commands_holds_at_its_edge() {
    let scene = Scene::new().await;
    type Build = fn(usize) -> Value;
    let limits: [(usize, Build); 8] = [
        (100, |n| (0..n).map(|n| option(1, &format!("c{n}"), json!({}))).collect()),
        (32, |n| json!([option(1, &text(n), json!({}))])),
        (100, |n| json!([option(1, "c", json!({ "description": text(n) }))])),
        (100, |n| json!([option(1, "c", json!({ "description_localizations": { "es-ES": text(n) } }))])),
        (25, |n| command((0..n).map(|n| option(3, &format!("o{n}"), json!({}))))),
        (25, |n| command([option(3, "o", choices(n, "x"))])),
        (100, |n| command([option(3, "o", choices(1, &text(n)))])),
        // Each of these options adds 2,543 characters toward the 8,000.
        (3, |n| command((0..n).map(|n| option(3, &format!("o{n}"), choices(25, &text(100)))))),
    ];
    for (index, (limit, build)) in limits.into_iter().enumerate() {
        assert_eq!(scene.register(build(limit)).await.status, 200, "limit {index}");
        assert_eq!(scene.register(build(limit + 1)).await.status, 400, "limit {index}");
    }
}

#[tokio::test]
async fn malformed_commands_are_refused() {
    let scene = Scene::new().await;
    let plain = |kind, name| option(kind, name, json!({}));
    for commands in [
        json!([plain(1, "Upper")]),
        json!([plain(1, "two words")]),
        json!([plain(1, "same"), plain(1, "same")]),
        json!([option(1, "c", json!({ "name_localizations": { "es": "c" } }))]),
        command([plain(3, "optional"), option(3, "needed", json!({ "required": true }))]),
        command([plain(1, "sub"), plain(3, "value")]),
        command([option(1, "sub", json!({ "options": [plain(1, "deeper")] }))]),
        command([option(3, "o", json!({ "autocomplete": true, "choices": [{ "name": "a", "value": "a" }] }))]),
        command([option(4, "o", choices(1, "a string for an integer"))]),
    ] {
        assert_eq!(scene.register(commands.clone()).await.outcome(), INVALID, "{commands}");
    }
}

#[tokio::test]
async fn a_command_that_does_not_fit_its_registration_never_reaches_the_bot() {
    let scene = Scene::new().await;
    let options = [
        option(4, "lot", json!({ "required": true, "min_value": 1, "max_value": 3 })),
        option(3, "pace", choices(2, "x")),
        option(5, "strict", json!({})),
    ];
    let mut commands = command([option(1, "bid", json!({ "options": options }))]);
    commands[0]["contexts"] = json!([0]);
    scene.register(commands).await;
    let attempts: [(&str, &[(&str, &str)]); 8] = [
        ("other", &[]),
        ("c", &[]),
        ("c bid", &[]),
        ("c bid", &[("lot", "4")]),
        ("c bid", &[("lot", "one")]),
        ("c bid", &[("lot", "1"), ("pace", "2")]),
        ("c bid", &[("lot", "1"), ("strict", "maybe")]),
        ("c bid", &[("lot", "1"), ("unknown", "1")]),
    ];
    for (path, options) in attempts {
        let failure = scene.ana.command(scene.channel, path, options).await.unwrap_err();
        assert!(matches!(failure, Failure::Impossible(_)), "{path} {options:?}: {failure}");
    }
    let fitting = [("lot", "3"), ("pace", "1"), ("strict", "true")];
    assert!(matches!(scene.ana.command(scene.ana.dm_channel(), "c bid", &fitting).await, Err(Failure::Impossible(_))));
    assert_eq!(scene.ana.command(scene.channel, "c bid", &fitting).await.unwrap_err(), Failure::Offline);
}

#[tokio::test]
async fn a_mention_of_a_command_needs_its_id_and_a_path_that_can_be_run() {
    let scene = Scene::new().await;
    let registered = scene.register(command([option(1, "sub", json!({}))])).await.json;
    let id = registered[0]["id"].as_str().unwrap();
    for (mention, violations) in [
        (format!("</c sub:{id}>"), 0),
        (format!("</c:{id}>"), 1),
        (format!("</c other:{id}>"), 1),
        (format!("</d sub:{id}>"), 1),
        ("</c sub:1>".to_owned(), 1),
        ("</c sub:>".to_owned(), 1),
        ("\\</c:1> `</c:1>` </b> a:1>".to_owned(), 0),
    ] {
        let before = scene.sandbox.violations().len();
        let v2 = json!({ "flags": 32768, "components": [{ "type": 10, "content": mention }] });
        for body in [json!({ "content": mention }), json!({ "embeds": [{ "description": mention }] }), v2] {
            assert_eq!(scene.post(scene.channel, body).await.outcome(), OK);
        }
        assert_eq!(scene.sandbox.violations().len() - before, 3 * violations, "{mention}");
    }
}
