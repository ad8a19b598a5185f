//! Which game a command means.

use container_rules::{Kind, Move};
use container_sandbox::Person;

use crate::bot::{BO, delivery, opening, say};
use crate::support::{Scene, assert_says};

#[tokio::test]
async fn outside_its_thread_a_command_goes_to_the_only_game_that_it_fits() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let bo = &scene.people[1];
    let first = scene.stage_all(&opening(), &[]).await;
    let second = scene.stage_all(&opening(), &[]).await;
    say(ana, first.thread, "end", &[]).await;

    assert_says(say(bo, second.thread, "build warehouse", &[]).await, "not yours");
    assert_eq!(scene.count(first, Kind::BuildWarehouse).await, 0);
    say(bo, bo.dm_channel(), "build warehouse", &[]).await;
    say(ana, scene.channel, "build warehouse", &[]).await;
    assert_eq!(
        (scene.count(first, Kind::BuildWarehouse).await, scene.count(second, Kind::BuildWarehouse).await),
        (1, 1)
    );
    assert_says(say(&scene.people[2], scene.channel, "end", &[]).await, "None of your games");
    assert_says(say(&scene.people[3], scene.channel, "end", &[]).await, "You are not in a game");
    scene.finish().await;
}

#[tokio::test]
async fn with_several_the_bot_asks_and_the_answer_counts_once_even_after_a_restart() {
    let mut scene = Scene::new().await;
    let first = scene.stage_all(&opening(), &[("name", "One")]).await;
    let second = scene.stage_all(&opening(), &[("name", "Two")]).await;
    let ana = scene.people[0].clone();
    let question = ana.command(ana.dm_channel(), "loan take", &[]).await.unwrap();
    assert_says(question.text(), "Which game");
    assert_eq!((scene.last_move(first).await, scene.last_move(second).await), (None, None));

    scene.restart().await;
    for label in ["2 · Two", "2 · Two", "1 · One"] {
        ana.press_label(question.message(), label).await.unwrap();
    }
    assert_eq!((scene.last_move(first).await, scene.count(second, Kind::TakeLoan).await), (None, 1));
    scene.finish().await;
}

#[tokio::test]
async fn a_stored_move_is_not_made_once_its_game_has_moved_on() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage_all(&opening(), &[("name", "One")]).await;
    scene.stage_all(&opening(), &[("name", "Two")]).await;
    let question = ana.command(scene.channel, "end", &[]).await.unwrap();
    say(ana, game.thread, "build warehouse", &[]).await;
    assert_says(ana.press_label(question.message(), "1 · One").await.unwrap().text(), "nothing changed");
    assert_eq!(scene.last_move(game).await, Some(Move::BuildWarehouse));
    scene.finish().await;
}

#[tokio::test]
async fn a_forged_id_shows_and_joins_no_game_of_another_server() {
    let scene = Scene::new().await;
    let lobby = scene.lobby(1, &[]).await;
    let game = scene.begin(3, &[]).await;
    let server = scene.sandbox.add_guild("Elsewhere", "en-US");
    let channel = scene.sandbox.add_channel(server, "chat");
    let stranger = scene.sandbox.add_user(server, Person::named("Flo"));
    let help = stranger.command(channel, "help", &[]).await.unwrap();
    for id in [format!("{}:0:-:board", game.id), format!("{}:0:0:0:0:hand", game.id), format!("{}:0:-:join", lobby.id)]
    {
        assert_says(stranger.forge_press(help.message(), &id).await.unwrap().text(), "not here any more");
    }
    assert_eq!(scene.table(lobby).await.info().chairs.len(), 1);
    scene.finish().await;
}

#[tokio::test]
async fn a_bid_that_one_game_would_refuse_never_goes_to_the_other() {
    for why in ["runoff", "paused", "too dear"] {
        let scene = Scene::new().await;
        let first = scene.stage_all(&delivery(), &[("name", "One")]).await;
        let second = scene.stage_all(&delivery(), &[("name", "Two")]).await;
        let bo = &scene.people[1];
        match why {
            "runoff" => {
                for person in &scene.people[1..3] {
                    say(person, first.thread, "bid", &[("amount", "2")]).await;
                }
            }
            "paused" => {
                for person in &scene.people[..3] {
                    say(person, first.thread, "game vote", &[("to", "pause")]).await;
                }
            }
            _ => {
                for _ in 0..2 {
                    say(bo, second.thread, "loan take", &[]).await;
                }
            }
        }
        let amount = if why == "too dear" { "42" } else { "8" };
        let question = bo.command(bo.dm_channel(), "bid", &[("amount", amount)]).await.unwrap();
        assert_says(question.text(), "Which game");
        assert_says(bo.press_label(question.message(), "· One").await.unwrap().text(), "⚠️");
        assert_eq!((scene.sealed(first, BO).await, scene.sealed(second, BO).await), (None, None), "{why}");
        scene.finish().await;
    }
}

#[tokio::test]
async fn a_move_that_one_game_would_refuse_never_goes_to_the_other() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let spent = scene.stage_all(&opening(), &[("name", "Spent")]).await;
    let fresh = scene.stage_all(&opening(), &[("name", "Fresh")]).await;
    say(ana, spent.thread, "produce", &[("prices", "2")]).await;
    say(ana, spent.thread, "build warehouse", &[]).await;
    for (path, options) in [
        ("produce", &[("prices", "2")][..]),
        ("build warehouse", &[]),
        ("undo", &[]),
        ("loan repay", &[]),
        ("game vote", &[("to", "resume")]),
    ] {
        assert_says(say(ana, ana.dm_channel(), path, options).await, "Which game");
    }
    assert_eq!((scene.last_move(spent).await, scene.last_move(fresh).await), (Some(Move::BuildWarehouse), None));

    // A full lobby is still one that the host could mean.
    scene.lobby(5, &[]).await;
    let roomy = scene.lobby(1, &[]).await;
    assert_says(say(ana, ana.dm_channel(), "game computer", &[]).await, "Which game");
    assert_eq!(scene.table(roomy).await.info().chairs.len(), 1);
    scene.finish().await;
}

#[tokio::test]
async fn in_the_thread_of_a_game_that_a_restore_has_lost_no_command_reaches_another() {
    let mut scene = Scene::new().await;
    let kept = scene.stage_all(&opening(), &[]).await;
    let ana = scene.people[0].clone();
    let copy = scene.dir.path().join("copy.sqlite");
    assert!(scene.program().arg("backup").arg(&copy).output().unwrap().status.success());
    let lost = scene.stage_all(&opening(), &[]).await;
    let own_thread = ana.start_thread(scene.channel, "Ours").unwrap();
    say(&ana, own_thread, "game new", &[]).await;
    scene.settle().await;
    scene.stop().await;
    for suffix in ["", "-wal", "-shm"] {
        let _ = std::fs::remove_file(format!("{}{suffix}", scene.database().display()));
    }
    std::fs::copy(&copy, scene.database()).unwrap();
    scene.start().await;

    for path in ["build warehouse", "loan take", "turn", "game resign"] {
        assert_says(say(&ana, lost.thread, path, &[]).await, "This game is gone");
    }
    assert_says(say(&ana, own_thread, "build warehouse", &[]).await, "Nothing has been done yet");
    assert_eq!(scene.last_move(kept).await, None);
    scene.finish().await;
}

#[tokio::test]
async fn a_thread_that_people_made_stays_its_games_after_they_are_over() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let other = scene.stage_all(&opening(), &[]).await;
    let thread = ana.start_thread(scene.channel, "Ours").unwrap();
    for _ in 0..2 {
        say(ana, thread, "game new", &[]).await;
        say(ana, thread, "game leave", &[]).await;
        say(ana, thread, "build warehouse", &[]).await;
        assert_eq!(scene.last_move(other).await, None);
    }
    scene.finish().await;
}
