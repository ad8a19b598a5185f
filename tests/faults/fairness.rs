//! No person, channel or computer takes from the rest. The load benchmark has the times.

use std::collections::HashSet;
use std::time::Duration;

use container_sandbox::{Fault, Options};
use futures_util::future::join_all;

use crate::faults::kit::{posts_to, until};
use crate::support::{Scene, assert_says};

async fn limited_to_one_a_second() -> Scene {
    let mut scene = Scene::idle(Options::default()).await;
    scene.env.push(("CONTAINER_COMMANDS_PER_SECOND", "1".into()));
    scene.start().await;
    scene
}

#[tokio::test]
async fn dozens_of_hung_channels_hold_up_no_ping_elsewhere() {
    const HUNG: usize = 40;
    let scene = Scene::new().await;
    let sound = scene.begin(3, &[]).await;
    let mut sql = scene.sql().await;
    let hung = Vec::from_iter((0..HUNG).map(|_| scene.sandbox.add_channel(scene.guild, "hung")));
    let paths = HashSet::<String>::from_iter(hung.iter().copied().map(posts_to));
    scene.sandbox.set_faults(move |_, path| paths.contains(path).then_some(Fault::Hang(Duration::from_secs(3600))));
    for channel in hung {
        let letter = format!(r#"{{"to": {{"channel": {channel}}}, "screen": {{"headline": "Hello"}}}}"#);
        let insert = "INSERT INTO outbox (is_dm, target, letter, nonce, created_at, due_at) VALUES (0, ?1, ?2, ?1, unixepoch(), 0)";
        sqlx::query(insert).bind(channel.get() as i64).bind(letter).execute(&mut sql).await.unwrap();
    }
    let after = scene.sandbox.last_message(sound.thread).map(|post| post.id);
    let ended = std::time::Instant::now();
    scene.end_turn(0, sound.thread).await;
    scene.sandbox.wait_for_message(sound.thread, after, |post| post.pinged == [scene.people[1].id()]).await.unwrap();
    println!("the ping took {:.1?}", ended.elapsed());
    let untouched = sqlx::query_scalar("SELECT count(*) FROM outbox WHERE game IS NULL AND attempts = 0");
    assert_eq!(untouched.fetch_one(&mut sql).await.ok(), Some(HUNG as i64), "none of them has timed out yet");
}

#[tokio::test]
async fn computers_that_decide_at_once_do_not_wait_behind_those_that_search() {
    let scene = Scene::new().await;
    let quick = scene.against_computers().await;
    let ana = &scene.people[0];
    let mut searching = Vec::new();
    for _ in 0..8 {
        let game = scene.lobby(1, &[]).await;
        for _ in 0..4 {
            ana.command(game.thread, "game computer", &[("level", "hard")]).await.unwrap();
        }
        ana.command(game.thread, "game start", &[("first", &ana.mention())]).await.unwrap();
        searching.push(game);
    }
    scene.settle().await;
    join_all(searching.iter().map(|game| scene.end_turn(0, game.thread))).await;
    scene.end_turn(0, quick.thread).await;
    until("the quick computers have played", async || scene.table(quick).await.computer_to_move().is_none()).await;
    for game in searching {
        assert!(scene.table(game).await.computer_to_move().is_some());
    }
}

#[tokio::test]
async fn a_flood_of_autocomplete_gets_no_suggestions_and_costs_no_command() {
    let scene = limited_to_one_a_second().await;
    let ask = |_| scene.people[0].autocomplete(scene.channel, "settings", &[], ("time_zone", "UTC+2"));
    let answers = join_all((0..12).map(ask)).await;
    let served = answers.into_iter().filter(|answer| !answer.as_ref().unwrap().choices().is_empty()).count();
    assert!((1..6).contains(&served), "{served}");
    assert_says(scene.people[0].command(scene.channel, "settings", &[]).await.unwrap().text(), "Your settings");
    scene.finish().await;
}

#[tokio::test]
async fn too_fast_and_an_apology_are_in_the_language_of_the_settings() {
    let scene = limited_to_one_a_second().await;
    let ana = &scene.people[0];
    let mut sql = scene.sql().await;
    ana.command(scene.channel, "settings", &[("language", "es")]).await.unwrap();
    let answers = join_all((0..6).map(|_| ana.command(scene.channel, "help", &[]))).await;
    assert!(answers.into_iter().any(|answer| answer.unwrap().text().contains("demasiado rápido")));

    let fill = "CREATE TRIGGER full BEFORE INSERT ON handled BEGIN SELECT raise(ABORT, 'the disk is full'); END";
    sqlx::query(fill).execute(&mut sql).await.unwrap();
    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_says(ana.command(scene.channel, "settings", &[("notify", "dm")]).await.unwrap().text(), "Lo siento");
    tokio::time::sleep(Duration::from_secs(1)).await;
    assert_says(ana.dm("4").await.unwrap().text(), "Lo siento");
}

#[tokio::test]
async fn a_request_for_a_bid_that_was_held_up_until_its_round_ended_is_dropped() {
    let scene = Scene::with_clock().await;
    let ana = &scene.people[0];
    // The answer to her greeting cannot be delivered yet, and the request waits behind it.
    let dms = posts_to(ana.dm_channel());
    let record = crate::support::case("runoff-even-at-zero");
    let game = scene.stage(&record, 8, &[]).await;
    scene.inject(&dms, std::iter::repeat(Fault::Status(500)));
    ana.say(ana.dm_channel(), "hello", None).unwrap();
    until("her answer is held up", async || scene.requests_to(&dms).iter().any(|it| it.status == 500)).await;
    let before = ana.dms().len();
    scene.play(game, &record.moves[8]).await;
    for (person, amount) in [(0, "3"), (2, "2")] {
        scene.people[person].command(game.thread, "bid", &[("amount", amount)]).await.unwrap();
    }
    scene.clock.as_ref().unwrap().advance(60);
    scene.sandbox.clear_faults();
    scene.finish().await;
    assert_eq!(ana.dms().len(), before + 1, "{:#?}", ana.dms());
}

#[tokio::test]
async fn invitations_that_were_held_up_until_their_lobbies_closed_are_dropped() {
    let scene = Scene::with_clock().await;
    let invitations = format!("PATCH {}", posts_to(scene.channel));
    scene.inject(&invitations, std::iter::repeat(Fault::Status(500)));
    for name in ["First", "Second", "Third", "Fourth"] {
        let game = scene.lobby(1, &[("name", name)]).await;
        if name != "Fourth" {
            scene.people[0].command(game.thread, "game leave", &[]).await.unwrap();
        }
    }
    scene.clock.as_ref().unwrap().advance(60);
    scene.sandbox.clear_faults();
    scene.finish().await;
    let shown = Vec::from_iter(scene.requests_to(&invitations).iter().map(|it| it.body["content"].to_string()));
    let offers = |name: &str| shown.iter().any(|text| text.contains("looking for players") && text.contains(name));
    assert_eq!(["Second", "Third", "Fourth"].map(offers), [false, false, true]);
    let posts = scene.sandbox.messages(scene.channel);
    assert!(posts.iter().map(|post| post.button("Join").is_some()).eq([false, false, false, true]));
    assert_says(posts[1].text(), "has closed");
}

#[tokio::test]
async fn a_flood_of_boards_is_answered_in_words_and_another_game_gets_its_picture() {
    let scene = Scene::new().await;
    let crowded = scene.begin(5, &[]).await;
    let quiet = scene.lobby(1, &[]).await;
    let outsider = scene.sandbox.add_user(scene.guild, container_sandbox::Person::named("Flo"));
    outsider.command(quiet.thread, "game join", &[]).await.unwrap();
    scene.people[0].command(quiet.thread, "game computer", &[]).await.unwrap();
    scene.people[0].command(quiet.thread, "game start", &[("first", &outsider.mention())]).await.unwrap();
    scene.settle().await;

    let asking = scene.people.iter().cycle().take(100);
    let flood = join_all(asking.map(|person| person.command(crowded.thread, "board", &[])));
    let (boards, turn) = tokio::join!(flood, outsider.command(quiet.thread, "turn", &[]));
    assert_eq!(turn.unwrap().message().attachments.len(), 1);
    let (drawn, told): (Vec<_>, Vec<_>) =
        boards.into_iter().map(Result::unwrap).partition(|board| board.message().attachments.len() == 1);
    assert!(!drawn.is_empty());
    assert!(!told.is_empty());
    for board in told {
        assert_says(board.text(), "here it is in words");
        assert_says(board.text(), "Eli");
    }
    scene.finish().await;
}
