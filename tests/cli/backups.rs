//! `backup`, scheduled backups, and restoring from either.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use container_bot::internals::table::HOUR;
use container_bot::internals::{Clock, Settings, http_client, serve};
use container_sandbox::Options;
use tokio::sync::oneshot;

use crate::cli::shell::{finish, write};
use crate::support::{Scene, assert_says, case};

/// As `docs/hosts/backups.md` says to.
fn restore(scene: &Scene, backup: &Path) {
    for name in ["bot.db", "bot.db-wal", "bot.db-shm"] {
        let _ = std::fs::remove_file(scene.dir.path().join(name));
    }
    std::fs::copy(backup, scene.database()).unwrap();
}

#[tokio::test]
async fn a_backup_taken_in_mid_auction_is_restored_with_its_sealed_bids() {
    let mut scene = Scene::new().await;
    let record = case("runoff-tie-deliverer-picks");
    let two_bids_in = 12;
    let game = scene.stage(&record, two_bids_in, &[]).await;
    assert_says(scene.tool(&["backup", "copy.db"]).await.ok(), "copy.db");
    scene.tool(&["backup", "copy.db"]).await.refused("exists already");
    scene.tool(&["backup", "nowhere/copy.db"]).await.refused("cannot write the backup nowhere/copy.db");

    // This bid comes after the backup, and is lost with the file.
    scene.people[3].command(game.thread, "bid", &[("amount", "9")]).await.unwrap();
    scene.settle().await;
    scene.stop().await;
    restore(&scene, &scene.dir.path().join("copy.db"));
    scene.tool(&["doctor"]).await.ok();
    scene.start().await;
    assert_eq!(scene.record(game).await.moves, record.moves[..two_bids_in]);

    for played in &record.moves[two_bids_in..] {
        scene.play(game, played).await;
    }
    assert_eq!(scene.position(game).await, record.replay(|_, _| {}).unwrap());
    scene.finish().await;
}

#[tokio::test]
async fn a_restored_database_gives_no_game_the_number_of_one_that_was_lost() {
    let mut scene = Scene::new().await;
    scene.tool(&["backup", "copy.db"]).await.ok();
    assert_eq!(scene.lobby(1, &[]).await.id.0, 1);
    scene.restart().await;
    let mut lost = scene.lobby(1, &[("name", "Lost")]).await;
    assert_eq!(lost.id.0, 2, "a restart is no restore");
    for (step, copy) in ["copy.db", "copy.db", "cold.db"].into_iter().enumerate() {
        scene.settle().await;
        let lobby = scene.sandbox.messages(lost.thread).into_iter().find(|post| post.button("Join").is_some()).unwrap();
        scene.stop().await;
        restore(&scene, &scene.dir.path().join(copy));
        scene.start().await;
        if step == 1 {
            // A plain copy of the file, made while the bot is stopped.
            scene.stop().await;
            scene.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
            std::fs::copy(scene.database(), scene.dir.path().join("cold.db")).unwrap();
            scene.start().await;
        }
        let game = scene.lobby(1, &[]).await;
        assert!(game.id.0 > lost.id.0, "{game:?} after {lost:?}");
        assert!(scene.people[1].press_label(&lobby, "Join").await.unwrap().text().contains('⚠'));
        assert_eq!(scene.table(game).await.info().chairs.len(), 1);
        lost = game;
    }
    scene.finish().await;
}

#[tokio::test]
async fn of_several_backups_to_one_name_at_once_one_is_made_and_the_rest_are_told_why_not() {
    let scene = Scene::new().await;
    scene.begin(3, &[]).await;
    // Large enough that the copies overlap.
    scene.execute("INSERT INTO pending VALUES (1, 1, hex(zeroblob(10000000)), unixepoch())").await;
    let runs = futures_util::future::join_all([(); 4].map(|()| scene.tool(&["backup", "copy.db"]))).await;
    let (made, refused): (Vec<_>, Vec<_>) = runs.into_iter().partition(|ran| ran.code == Some(0));
    assert_eq!(made.len(), 1, "{refused:?}");
    refused.into_iter().for_each(|ran| drop(ran.refused("exists already")));
    let names = std::fs::read_dir(scene.dir.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().starts_with("copy")).count(), 1);
    let mut doctor = scene.program();
    doctor.env("CONTAINER_DATABASE", "copy.db").arg("doctor");
    assert_says(finish(doctor).await.ok(), "1 of 1 games replay");
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_database_or_a_backup() {
    use std::os::unix::fs::PermissionsExt;
    let scene = Scene::new().await;
    scene.tool(&["backup", "copy.db"]).await.ok();
    for name in ["bot.db", "bot.db-wal", "copy.db"] {
        assert_eq!(
            std::fs::metadata(scene.dir.path().join(name)).unwrap().permissions().mode() & 0o777,
            0o600,
            "{name}"
        );
    }
}

#[tokio::test]
async fn a_backup_made_while_moves_come_in_holds_every_acknowledged_one() {
    let scene = Scene::new().await;
    let record = case("whole-game-3-players");
    let game = scene.stage(&record, 0, &[]).await;
    for (batch, moves) in record.moves.chunks(10).take(3).enumerate() {
        let copy = format!("copy-{batch}.db");
        let play = async {
            for played in moves {
                scene.play(game, played).await;
            }
        };
        let args = ["backup", &copy];
        tokio::join!(scene.tool(&args), play).0.ok();
        let mut export = scene.program();
        export.env("CONTAINER_DATABASE", &copy).args(["export", "1"]);
        let kept = container_rules::Record::parse(&finish(export).await.ok()).unwrap().moves;
        assert!(kept.len() >= batch * 10, "{kept:?}");
        assert!(record.moves.starts_with(&kept), "{kept:?}");
    }
}

fn backups(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "db")).collect();
    files.retain(|file| !file.ends_with("by-hand.db"));
    files.sort();
    files
}

/// Waits until a backup newer than all of `before` has been made and the folder holds `count`.
async fn next_backups(folder: &Path, before: &[PathBuf], count: usize) -> Vec<PathBuf> {
    let made = async {
        loop {
            match backups(folder) {
                now if now.len() == count && now.last() > before.last() => return now,
                _ => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
    };
    let made = tokio::time::timeout(Duration::from_secs(60), made).await;
    made.unwrap_or_else(|_| panic!("after {before:?} there are {:?}", backups(folder)))
}

#[tokio::test(flavor = "multi_thread")]
async fn scheduled_backups_keep_the_newest_and_touch_no_other_file() {
    let mut scene = Scene::idle(Options::default()).await;
    let clock = Clock::default();
    let folder = scene.dir.path().join("backups");
    std::fs::create_dir(&folder).unwrap();
    let by_hand = write(&folder, "by-hand.db", "mine");
    let cut_short = write(&folder, "container-20200101-000000.db.0badf00d.partial", "");
    let settings = Settings {
        token: Some(scene.sandbox.token()),
        database: Some(scene.database()),
        discord_api: Some(scene.sandbox.url()),
        commands_per_second: Some(0),
        backup_directory: Some(folder.clone()).into(),
        backup_every_hours: NonZeroU32::new(6),
        backups_kept: NonZeroUsize::new(2),
        ..Settings::default()
    };
    let (stop, stopped) = oneshot::channel::<()>();
    let bot = serve(&settings, http_client().no_proxy().build().unwrap(), clock.clone(), async { drop(stopped.await) });
    let host = async {
        scene.sandbox.wait_until_ready().await.unwrap();
        let first = next_backups(&folder, &[], 1).await;
        let game = scene.begin(3, &[("pace", "none")]).await;
        clock.advance(5 * HOUR);
        scene.people[0].command(game.thread, "end", &[]).await.unwrap();
        assert_eq!(backups(&folder), first);
        clock.advance(HOUR + HOUR / 2);
        let second = next_backups(&folder, &first, 2).await;
        clock.advance(6 * HOUR);
        let third = next_backups(&folder, &second, 2).await;
        assert_eq!((&second[0], &third[0]), (&first[0], &second[1]));
        drop(stop);
        (game, third)
    };
    let (served, (game, kept)) = tokio::join!(bot, host);
    served.unwrap();
    assert!(by_hand.exists());
    assert!(!cut_short.exists());

    scene.sandbox.bot_stopped();
    restore(&scene, &kept[0]);
    scene.clock = Some(clock);
    scene.start().await;
    scene.people[1].command(game.thread, "end", &[]).await.unwrap();
    assert_eq!(scene.record(game).await.moves.len(), 2);
}
