//! `games`, `export` and `doctor`.

use std::io::{Seek, SeekFrom, Write};

use container_rules::Record;
use container_sandbox::Options;
use serde_json::json;

use crate::cli::shell::{finish, in_project, write};
use crate::support::{NAMES, Scene, assert_says, case};

#[tokio::test]
async fn games_and_export_work_while_the_bot_runs() {
    let scene = Scene::new().await;
    let record = case("bid-replaced-after-loan");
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

#[tokio::test]
async fn games_lists_the_players_in_seat_order_and_their_scores_once_there_are_any() {
    let scene = Scene::new().await;
    let record = case("end-tie-is-shared");
    scene.stage(&record, record.moves.len(), &[]).await;
    let lobby = scene.lobby(1, &[("rated", "false")]).await;
    scene.people[0].command(lobby.thread, "game computer", &[]).await.unwrap();
    let games = scene.tool(&["games", "--json"]).await.json();
    let end = record.replay(|_, _| {}).unwrap();
    let outcome = end.outcome().unwrap();
    let user = |index: usize| scene.people[index].id().to_string();
    let scored = end.board().seats().iter().map(|seat| {
        let score = outcome.scores[seat].total;
        let place = outcome.places[seat];
        json!({"name": NAMES[seat.index()], "user": user(seat.index()), "score": score, "place": place})
    });
    assert_eq!(games[0]["players"], json!(Vec::from_iter(scored)));
    assert_eq!([&games[0]["rated"], &games[1]["rated"]], [true, false]);
    assert_eq!(games[1]["players"][0], json!({"name": "Ana", "user": user(0)}));
    assert_eq!([games[1]["players"][1].get("user"), games[1].get("league")], [Some(&json!(null)); 2]);
}

#[tokio::test]
async fn the_tools_read_a_database_of_the_first_release_and_leave_it_unmigrated() {
    let scene = Scene::idle(Options::default()).await;
    let released = std::fs::read(in_project("tests/compatibility/fixtures/0.1.0/games.sqlite")).unwrap();
    write(scene.dir.path(), "bot.db", &released);
    let games = scene.tool(&["games", "--json"]).await.json();
    let games = games.as_array().unwrap();
    let doctor = scene.tool(&["doctor"]).await.ok();
    assert_says(doctor, &format!("ok: {0} of {0} games replay", games.len()));
    let finished = games.iter().find(|game| game["status"] == "finished").unwrap();
    assert!(finished["players"][0]["score"].is_i64(), "{finished}");
    assert!(finished["league"].is_null(), "{finished}");
    Record::parse(&scene.tool(&["export", &finished["id"].to_string()]).await.ok()).unwrap();
    scene.tool(&["backup", "copy.db"]).await.ok();
    assert!(std::fs::read(scene.database()).unwrap() == released);
}

#[tokio::test]
async fn a_database_that_is_cut_short_is_called_so_by_every_subcommand() {
    let mut scene = Scene::new().await;
    scene.begin(3, &[]).await;
    scene.stop().await;
    scene.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let whole = std::fs::read(scene.database()).unwrap();
    for length in [whole.len() / 2, 5000, 50] {
        write(scene.dir.path(), "bot.db", &whole[..length]);
        for args in [&["run"][..], &["doctor"], &["games"], &["backup", "copy.db"]] {
            assert!(!scene.tool(args).await.refused("restore a backup").contains("code"));
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn doctor_fails_wherever_the_bot_could_not_write_or_listen() {
    use std::os::unix::fs::PermissionsExt;
    let mut scene = Scene::new().await;
    scene.stop().await;
    let folder = scene.dir.path();
    let taken = scene.sandbox.address().port().to_string();
    let doctor = async |name: &str, value: &str| {
        let mut command = scene.program();
        command.env(name, value).arg("doctor");
        finish(command).await
    };
    let fails = |ran: crate::cli::shell::Ran, words: &str| {
        let named = ran.out.lines().any(|line| line.starts_with("problem: ") && line.contains(words));
        assert!(ran.code == Some(1), "{ran:#?}");
        assert!(named, "{ran:#?}");
    };
    let backups = "CONTAINER_BACKUP_DIRECTORY";
    let files = || std::fs::read_dir(folder).unwrap().count();
    let before = files();
    assert_says(doctor(backups, "new/backups").await.ok(), "ok: backups can be written");
    assert_eq!(files(), before, "it leaves nothing behind");

    for impossible in ["bot.db", "bot.db/backups", &"x".repeat(300)] {
        fails(doctor(backups, impossible).await, "`backup_directory`");
    }
    fails(doctor("CONTAINER_MONITOR", &taken).await, "the monitor cannot be opened");

    // With the signal ignored, a write beyond the limit on file sizes fails as one to a full disk does.
    let mut full = std::process::Command::new("/bin/sh");
    full.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" doctor"#, env!("CARGO_BIN_EXE_container-bot")]);
    full.env_clear().env("CONTAINER_DATABASE", scene.database());
    fails(finish(full).await, "is full");

    std::fs::set_permissions(scene.database(), std::fs::Permissions::from_mode(0o400)).unwrap();
    fails(doctor(backups, "off").await, "bot.db ");
    std::fs::set_permissions(scene.database(), std::fs::Permissions::from_mode(0o600)).unwrap();
    std::fs::remove_file(folder.join("bot.db.lock"))
        .and_then(|()| std::fs::create_dir(folder.join("bot.db.lock")))
        .unwrap();
    fails(doctor(backups, "off").await, "bot.db.lock cannot be written");
    scene.tool(&["run"]).await.refused("its lock cannot be made");
}
