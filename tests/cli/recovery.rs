//! A database that is lost: the refusal to start, `restore`, `start-afresh`, and which backups are kept.

use std::path::{Path, PathBuf};

use container_bot::internals::store::{Backups, Store};
use container_bot::internals::table::DAY;
use container_sandbox::Options;

use crate::cli::shell::{finish, write};
use crate::support::{Scene, assert_says, until};

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

fn copies(folder: &Path) -> Vec<PathBuf> {
    files(folder).into_iter().filter(|file| file.extension().is_some_and(|it| it == "db")).collect()
}

impl Scene {
    /// Stopped, with one game, of which `copy.db` is a backup.
    async fn with_a_backup() -> Scene {
        let mut scene = Scene::new().await;
        scene.begin(3, &[]).await;
        until("the first backup is made", async || scene.dir.path().join("backups/bot/erased.txt").exists()).await;
        scene.tool(&["backup", "copy.db"]).await.ok();
        scene.stop().await;
        scene
    }

    fn remove(&self, names: &[&str]) {
        names.iter().for_each(|name| std::fs::remove_file(self.dir.path().join(name)).unwrap());
    }

    async fn count_games(&self) -> usize {
        self.tool(&["games", "--json"]).await.json().as_array().unwrap().len()
    }

    /// The scheduled backups of these days from now, of which two are kept.
    async fn back_up_on(&self, days: impl IntoIterator<Item = i64>) -> Vec<PathBuf> {
        let backups = Backups { directory: self.dir.path().join("rotated"), every_hours: 24, keep: 2 };
        let today = self.now() / DAY * DAY;
        let store = Store::inspect(&self.database()).await.unwrap();
        for day in days {
            backups.make_if_due(&store, today + day * DAY).await.unwrap();
        }
        store.close().await;
        copies(&backups.directory)
    }
}

#[cfg(unix)]
#[tokio::test]
async fn with_no_settings_private_backups_are_made_beside_the_database() {
    use std::os::unix::fs::PermissionsExt;
    let mut scene = Scene::idle(Options::default()).await;
    scene.env = vec![("CONTAINER_DATABASE", String::new())];
    scene.start().await;
    scene.until_logged("made a backup").await;
    let folder = scene.dir.path().join("backups");
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(&folder), 0o700);
    assert_eq!(Vec::from_iter(copies(&folder).iter().map(|file| mode(file))), [0o600]);
}

#[tokio::test]
async fn any_one_trace_of_a_database_keeps_the_bot_from_starting_empty() {
    let traces = ["backups/bot/container-20270101-000000.db", "bot.db.lock", "bot.db-wal", "erased-from-bot.db.txt"];
    for trace in traces {
        for is_emptied in [false, true] {
            let scene = Scene::idle(Options::default()).await;
            std::fs::create_dir_all(scene.dir.path().join("backups/bot")).unwrap();
            write(scene.dir.path(), trace, "1");
            if is_emptied {
                write(scene.dir.path(), "bot.db", "");
            }
            let before = files(scene.dir.path());
            let refusal = scene.tool(&["run"]).await.refused(trace);
            assert_says(&refusal, "container-bot restore");
            assert_says(&refusal, "container-bot start-afresh");
            assert_eq!(scene.tool(&["doctor"]).await.refused(trace), refusal);
            assert_eq!(files(scene.dir.path()), before);
        }
    }
}

#[tokio::test]
async fn the_command_that_the_refusal_names_brings_the_games_back() {
    let mut scene = Scene::with_a_backup().await;
    let folder = scene.dir.path().join("backups/bot");
    std::fs::rename(scene.dir.path().join("copy.db"), folder.join("container-20200101-000000.db")).unwrap();
    write(&folder, "container-20200102-000000.db", "cut short");
    scene.remove(&["bot.db"]);
    let refusal = scene.tool(&["run"]).await.refused("missing or empty");
    let command = refusal.split('`').nth(1).unwrap().strip_prefix("container-bot ").unwrap();
    scene.tool(&Vec::from_iter(command.splitn(2, ' '))).await.ok();
    scene.start().await;
    assert_eq!(scene.count_games().await, 1);
    scene.finish().await;
}

#[tokio::test]
async fn restore_changes_nothing_for_a_bad_file_or_a_running_bot_and_keeps_what_it_replaces() {
    let mut scene = Scene::with_a_backup().await;
    let folder = scene.dir.path().to_owned();
    scene.start().await;
    scene.lobby(1, &[]).await;
    scene.tool(&["restore", "copy.db"]).await.refused("another bot is already running");
    scene.stop().await;
    let whole = std::fs::read(folder.join("copy.db")).unwrap();
    write(&folder, "short.db", &whole[..whole.len() / 2]);
    write(&folder, "empty.db", "");
    write(&folder, "notes.txt", "Not a database.\n".repeat(50));
    for (file, words) in [
        ("none.db", "no such file"),
        ("backups", "no such file"),
        ("./bot.db", "the database itself"),
        ("short.db", "damaged"),
        ("empty.db", "it is empty"),
        ("notes.txt", "not a database"),
    ] {
        scene.tool(&["restore", file]).await.refused(words);
    }
    assert_eq!(scene.count_games().await, 2);

    scene.tool(&["restore", "copy.db"]).await.ok();
    assert_eq!(scene.count_games().await, 1);
    assert!(std::fs::read(folder.join("copy.db")).unwrap() == whole);
    let replaced = files(&folder).into_iter().find(|it| it.to_string_lossy().contains("replaced-")).unwrap();
    let mut games = scene.program();
    games.env("CONTAINER_DATABASE", replaced.join("bot.db")).args(["games", "--json"]);
    assert_eq!(finish(games).await.json().as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_backup_that_is_copied_over_the_database_is_not_mixed_with_the_old_log() {
    let mut scene = Scene::with_a_backup().await;
    scene.start().await;
    scene.lobby(1, &[]).await;
    scene.stop().await;
    std::fs::copy(scene.dir.path().join("copy.db"), scene.database()).unwrap();
    scene.start().await;
    assert_says(scene.tool(&["doctor"]).await.ok(), "1 of 1 games replay");
    scene.finish().await;
}

#[tokio::test]
async fn a_crash_between_the_two_counts_of_a_start_is_no_restore() {
    let mut scene = Scene::with_a_backup().await;
    scene.execute("PRAGMA user_version = 2").await;
    scene.start().await;
    assert_eq!(scene.store().await.last_restore().await.unwrap(), None);
}

#[tokio::test]
async fn beginning_afresh_never_costs_a_database_or_the_backups_of_the_lost_games() {
    let mut scene = Scene::with_a_backup().await;
    let good = scene.back_up_on(1..=2).await;
    scene.tool(&["start-afresh"]).await.refused("it is not empty");
    scene.remove(&["bot.db"]);
    scene.tool(&["start-afresh"]).await.ok();
    scene.start().await;
    assert_ne!(scene.lobby(1, &[]).await.id.0, 1);
    let kept = scene.back_up_on(3..=9).await;
    assert_eq!(kept.len(), 4);
    assert_eq!(kept[..2], good);
}

#[tokio::test]
async fn a_damaged_backup_counts_neither_as_kept_nor_as_made() {
    let scene = Scene::with_a_backup().await;
    let first = scene.back_up_on(1..=2).await;
    std::fs::write(&first[1], "").unwrap();
    let second = scene.back_up_on([3]).await;
    assert!(second.contains(&first[0]), "{second:?}");
    let third = scene.back_up_on([4]).await;
    assert_eq!(third.len(), 2);

    std::fs::write(&third[1], "cut short").unwrap();
    let backups = Backups { directory: scene.dir.path().join("rotated"), every_hours: 24, keep: 2 };
    backups.make_if_due(&scene.store().await, scene.now() / DAY * DAY + 4 * DAY + 1).await.unwrap();
    assert_eq!(copies(&backups.directory).len(), 3);
}

#[tokio::test]
async fn the_last_backups_of_a_corrupt_game_are_kept_but_not_those_of_a_server_that_was_swept() {
    let scene = Scene::with_a_backup().await;
    let good = scene.back_up_on(1..=2).await;
    scene.execute("UPDATE games SET state = 'scrambled'").await;
    assert_eq!(scene.back_up_on(3..=6).await[..2], good);
    scene.execute("INSERT INTO departures SELECT guild, 0 FROM games").await;
    scene.back_up_on([7]).await;
    scene.execute("DELETE FROM games; DELETE FROM departures").await;
    assert_eq!(scene.back_up_on([8]).await.len(), 2);
}

#[tokio::test]
async fn a_near_miss_is_named_in_the_log_and_by_doctor_and_stops_nothing() {
    let mut scene = Scene::idle(Options::default()).await;
    scene.env = vec![("CONTAINER_BACKUP_DIR", "s3cret".into()), ("CONTAINER_ID", "7".into())];
    scene.start().await;
    for said in [scene.log(), scene.tool(&["doctor"]).await.ok()] {
        assert_says(
            &said,
            "CONTAINER_BACKUP_DIR is no setting, and is ignored; did you mean CONTAINER_BACKUP_DIRECTORY?",
        );
        assert!(!said.contains("s3cret"), "{said}");
        assert!(!said.contains("CONTAINER_ID"), "{said}");
    }
    scene.tool(&["games"]).await.ok();
}
