//! The practice page's server: who may talk to it, and what it does for them.

use container_sandbox::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::raw::*;

async fn practice(folder: &TempDir) -> Sandbox {
    let commands = vec![StarterCommand::new("ping", &[]), StarterCommand::new("ping", &[("word", "x")]).by_neighbor(2)];
    let starters = vec![Starter { label: Words::new("Go", "Vamos"), commands }];
    Sandbox::practice(0, folder.path(), PageOptions { name: "Demo".into(), starters, ..PageOptions::default() })
        .await
        .unwrap()
}

async fn view(sandbox: &Sandbox, query: &str) -> Value {
    finish(client().get(format!("{}/page/view?{query}", sandbox.url()))).await.json
}

async fn act(sandbox: &Sandbox, view: &Value, action: Value) -> Value {
    let body = json!({ "user": view["user"], "channel": view["channel"], "language": "es", "action": action });
    finish(client().post(format!("{}/page/act", sandbox.url())).header("origin", sandbox.url()).json(&body)).await.json
}

#[tokio::test]
async fn only_the_pages_own_origin_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    let sandbox = practice(&folder).await;
    let url = sandbox.url();
    let port = sandbox.address().port();
    let get = |path: &str| client().get(format!("{url}{path}"));
    let front = finish(get("/").header("sec-fetch-site", "cross-site")).await;
    assert_eq!(front.status, 200);
    assert!(front.headers["content-security-policy"].to_str().unwrap().contains("script-src 'self';"));
    assert_eq!(finish(get("/page/view").header("host", format!("localhost:{port}"))).await.status, 200);
    for (name, value) in [
        ("host", format!("other.example:{port}")),
        ("host", format!("127.0.0.1.other.example:{port}")),
        ("origin", "http://other.example".into()),
        ("origin", "http://127.0.0.1".into()),
        ("origin", "null".into()),
        ("sec-fetch-site", "same-site".into()),
    ] {
        for path in ["/page/view", "/gateway", "/attachments/1/1/a.png", "/api/v10/gateway"] {
            assert_eq!(finish(get(path).header(name, &value)).await.status, 403, "{path} with {name}: {value}");
        }
    }
    assert_eq!(finish(client().post(format!("{url}/page/act")).json(&json!({}))).await.status, 403);
    let usual_token = format!("Bot {}", Options::default().token);
    assert_eq!(finish(get("/api/v10/users/@me").header("authorization", usual_token)).await.status, 401);
}

#[tokio::test]
async fn every_file_of_the_page_is_embedded() {
    let folder = tempfile::tempdir().unwrap();
    let sandbox = practice(&folder).await;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let status = finish(client().get(format!("{}/assets/{name}", sandbox.url()))).await.status;
        assert_eq!(status == 200, name != "types.d.ts", "{name}");
    }
}

#[tokio::test]
async fn a_starter_follows_the_bot_into_its_thread_in_the_pages_language() {
    let folder = tempfile::tempdir().unwrap();
    let scene = Scene::in_practice(practice(&folder).await).await;
    let mut socket = scene.connect().await;
    let page = view(&scene.sandbox, "").await;
    let (outcome, thread) = tokio::join!(act(&scene.sandbox, &page, json!({ "kind": "starter", "index": 0 })), async {
        let first = socket.interaction().await;
        assert_eq!((&first["locale"], &first["guild_locale"]), (&json!("es-ES"), &json!("es-ES")));
        scene.respond(&first, 4, json!({ "content": "opening" })).await;
        let thread = scene.thread().await;
        let second = socket.interaction().await;
        assert_eq!((&second["channel_id"], &second["member"]["user"]["global_name"]), (&json!(thread), &json!("Cy")));
        scene.respond(&second, 4, json!({ "content": "for Cy", "flags": 64 })).await;
        thread
    });
    assert_eq!(outcome, json!({ "channel": thread }));
    for (seat, visible) in [(0, 0), (2, 1)] {
        let query = format!("channel={thread}&user={}", page["people"][seat]["id"].as_str().unwrap());
        assert_eq!(view(&scene.sandbox, &query).await["messages"].as_array().unwrap().len(), visible);
    }
}

#[tokio::test]
async fn the_page_finds_its_people_and_messages_again_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let first = practice(&folder).await;
    let page = view(&first, "").await;
    assert_eq!(act(&first, &page, json!({ "kind": "say", "text": "hello" })).await, json!({}));
    assert_eq!(act(&first, &page, json!({ "kind": "starter", "index": 9 })).await["failure"]["kind"], "impossible");
    let before = view(&first, "").await;
    let token = first.token();
    drop(first);

    let second = practice(&folder).await;
    let after = view(&second, "").await;
    assert_eq!(after["messages"][0]["content"], "hello");
    assert_eq!((&after["people"], &after["home"]), (&before["people"], &before["home"]));
    assert_ne!(second.token(), token);
}

#[tokio::test]
async fn the_threads_idle_longest_make_room_for_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let sandbox = practice(&folder).await;
    let page = view(&sandbox, "").await;
    let ana = sandbox.actor(page["user"].as_str().unwrap().parse().unwrap());
    let home = page["home"].as_str().unwrap().parse().unwrap();
    let threads: Vec<_> = (0..51).map(|_| ana.start_thread(home, "table").unwrap()).collect();
    ana.say(threads[0], "still here", None).unwrap();
    act(&sandbox, &page, json!({ "kind": "say", "text": "hello" })).await;
    assert_eq!(threads.iter().filter(|&&id| sandbox.channel(id).is_none()).collect::<Vec<_>>(), [&threads[1]]);
}

#[tokio::test]
async fn a_ping_waits_until_it_is_answered_or_someone_else_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let scene = Scene::in_practice(practice(&folder).await).await;
    let thread = scene.thread().await;
    let dm = scene.ana.dm_channel();
    let waiting = async || {
        let channels = view(&scene.sandbox, "").await["people"][0]["channels"].take();
        [thread, dm]
            .map(|id| channels.as_array().unwrap().iter().any(|it| it["id"] == json!(id) && it["waiting"] == true))
    };
    let write_in = async |channel| {
        let place = json!({ "user": scene.ana.id(), "channel": channel });
        act(&scene.sandbox, &place, json!({ "kind": "say", "text": "7" })).await
    };
    let question = json!({ "content": scene.ana.mention(), "components": [row([button("go")])] });
    scene.say(dm, "only news").await;
    assert_eq!(waiting().await, [false, false]);
    for channel in [thread, dm] {
        scene.post(channel, question.clone()).await;
    }
    scene.say(thread, "no ping").await;
    assert_eq!(waiting().await, [true, true]);
    write_in(dm).await;
    scene.post(dm, question.clone()).await;
    assert_eq!(waiting().await, [true, false], "the bot's answer to a DM is no new call");
    scene.post(dm, question.clone()).await;
    assert_eq!(waiting().await, [true, true]);
    write_in(thread).await;
    assert_eq!(waiting().await, [false, false]);
    scene.post(thread, question).await;
    scene.say(thread, &scene.bo.mention()).await;
    assert_eq!(waiting().await, [false, false]);
}

#[tokio::test]
async fn a_browser_that_remembers_nothing_is_taken_to_where_the_person_last_acted() {
    let folder = tempfile::tempdir().unwrap();
    let scene = Scene::in_practice(practice(&folder).await).await;
    let place = json!({ "user": scene.ana.id(), "channel": scene.thread().await });
    for place in [&view(&scene.sandbox, "").await, &place] {
        act(&scene.sandbox, place, json!({ "kind": "say", "text": "hello" })).await;
    }
    drop(scene);
    assert_eq!(view(&practice(&folder).await, "").await["channel"], place["channel"]);
}
