//! A sandbox that is kept in a folder.

use std::fs;
use std::path::Path;

use container_sandbox::*;
use serde_json::json;

use crate::raw::*;

fn kept_in(folder: &Path) -> Options {
    Options { state_dir: Some(folder.into()), history: 5, file_bytes: 25_000, ..Options::default() }
}

/// Copies a folder, and returns the number of bytes in it.
fn copy(from: &Path, to: &Path) -> u64 {
    fs::create_dir_all(to).unwrap();
    let entries = fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name());
    let pairs = entries.map(|name| (from.join(&name), to.join(&name)));
    pairs.map(|(from, to)| if from.is_dir() { copy(&from, &to) } else { fs::copy(from, to).unwrap() }).sum()
}

#[tokio::test]
async fn what_was_acknowledged_is_on_disk_without_a_shutdown_and_stays_bounded() {
    let folder = tempfile::tempdir().unwrap();
    let snapshot = tempfile::tempdir().unwrap();
    let scene = Scene::with(kept_in(folder.path())).await;
    let thread = scene.thread().await;
    for n in 0..20 {
        let body = json!({ "content": n.to_string(), "components": [row([button("go")])] });
        scene.upload("POST", &format!("/channels/{thread}/messages"), body, &[("a.png", vec![n; 10_000])]).await;
    }
    let dm = scene.ana.say(scene.ana.dm_channel(), "7", None).unwrap();
    assert!(copy(folder.path(), snapshot.path()) < 30_000);

    let restored = Sandbox::start(kept_in(snapshot.path())).await.unwrap();
    let messages = restored.messages(thread);
    assert_eq!(messages, scene.sandbox.messages(thread));
    assert_eq!(messages.iter().map(|it| it.attachments[0].bytes.len()).collect::<Vec<_>>(), [0, 0, 0, 10_000, 10_000]);
    let ana = restored.actor(scene.ana.id());
    assert!(ana.say(thread, "again", None).unwrap().id > dm.id);
    assert_eq!(ana.dms(), [dm]);
}

#[tokio::test]
async fn a_folder_serves_one_sandbox_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let first = Sandbox::start(kept_in(folder.path())).await.unwrap();
    let refusal = Sandbox::start(kept_in(folder.path())).await.err().unwrap();
    assert!(refusal.to_string().contains("another sandbox"));
    drop(first);
    assert!(Sandbox::start(kept_in(folder.path())).await.is_ok());
}

#[tokio::test]
async fn a_practice_folder_of_the_first_release_opens_and_its_people_can_go_on() {
    let folder = tempfile::tempdir().unwrap();
    copy(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sandbox/saved-by-0.1.0")), folder.path());
    let scene = Scene::in_practice(Sandbox::practice(0, folder.path(), PageOptions::default()).await.unwrap()).await;
    let ana = &scene.ana;
    let thread = scene.sandbox.threads(scene.channel)[0].id;
    let lobby = ana.messages(thread).remove(0);
    assert!(lobby.button("Join").is_some());
    assert!(!lobby.is_v2());
    assert_eq!(ana.dms()[0].content, "hello");
    ana.say(thread, "back again", Some(lobby.id)).unwrap();
    assert_eq!(scene.say(thread, "so am I").await.outcome(), OK);
}
