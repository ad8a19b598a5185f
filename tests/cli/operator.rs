//! `games`, `export` and `doctor`.

use std::io::{Seek, SeekFrom, Write};

use container_bot::internals::rules::Record;
use container_bot::internals::sandbox::Options;
use serde_json::json;

use crate::support::{Scene, assert_says, case};

#[tokio::test]
async fn games_and_export_work_while_the_bot_runs() {
    let (scene, record) = (Scene::new().await, case("bid-replaced-after-loan"));
    assert_eq!(scene.tool(&["games", "--json"]).await.json(), json!([]));
    let running = scene.stage(&record, record.moves.len(), &[("name", "Night shift")]).await;
    let lobby = scene.lobby(2, &[]).await;

    let games = scene.tool(&["games", "--json"]).await.json();
    let listed = games.as_array().unwrap().iter().map(|game| json!([game["id"], game["status"], game["channel"]]));
    let expected = [(running, "running"), (lobby, "lobby")].map(|(it, status)| json!([it.id, status, it.thread]));
    assert_eq!(listed.collect::<Vec<_>>(), expected);
    assert_says(scene.tool(&["games"]).await.ok(), "Night shift");

    // The sealed bids and the secret loan are in it.
    let exported = Record::parse(&scene.tool(&["export", &running.id.to_string()]).await.ok()).unwrap();
    assert_eq!((exported.start(), exported.moves), (record.start(), record.moves));
    scene.tool(&["export", &lobby.id.to_string()]).await.refused("has not started");
    scene.tool(&["export", "99"]).await.refused("there is no game 99");
    scene.finish().await;
}

#[tokio::test]
async fn doctor_passes_a_sound_database_and_names_a_corrupt_game() {
    let scene = Scene::new().await;
    scene.stage(&case("build-costs-rise"), 2, &[]).await;
    scene.begin(3, &[]).await;
    assert_says(scene.tool(&["doctor"]).await.ok(), "ok: 2 of 2 games replay");

    scene.execute("UPDATE moves SET entry = json_set(entry, '$.move.seat', 2) WHERE game = 1 AND number = 0").await;
    let ran = scene.tool(&["doctor"]).await;
    assert_eq!(ran.code, Some(1));
    assert_says(&ran.out, "1 of 2 games replay");
    assert_says(&ran.out, "problem: game 1 is corrupt: its move 0 is illegal");
    assert_eq!(scene.tool(&["games", "--json"]).await.json()[0]["id"], 1);
    scene.tool(&["export", "1"]).await.refused("game 1 is corrupt");
}

#[tokio::test]
async fn doctor_finds_a_damaged_file() {
    let mut scene = Scene::new().await;
    scene.begin(3, &[]).await;
    scene.stop().await;
    scene.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let sql = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'games'";
    let offset: i64 = sqlx::query_scalar(sql).fetch_one(&mut scene.sql().await).await.unwrap();
    let mut file = std::fs::File::options().write(true).open(scene.database()).unwrap();
    file.seek(SeekFrom::Start(offset as u64)).and_then(|_| file.write_all(&[0xff; 64])).unwrap();

    let ran = scene.tool(&["doctor"]).await;
    assert_eq!(ran.code, Some(1));
    assert_says(&ran.out, "problem: the database is damaged");
    assert_says(&ran.out, "restore a backup");
}

#[tokio::test]
async fn no_tool_creates_a_missing_database() {
    let scene = Scene::idle(Options::default()).await;
    for args in [&["doctor"][..], &["games"], &["export", "1"], &["backup", "copy.db"]] {
        scene.tool(args).await.refused("there is no such file; set CONTAINER_DATABASE");
    }
    assert_eq!(std::fs::read_dir(scene.dir.path()).unwrap().count(), 0);
}
