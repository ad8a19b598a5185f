//! From the lobby to the final score.

use container_rules::{Kind, Record};

use crate::support::{Scene, assert_says, case};

/// Plays a record by slash commands, and kills the bot after the first bid of every other round.
async fn play_through(name: &str) {
    let mut scene = Scene::new().await;
    let record = case(name);
    let game = scene.stage(&record, 0, &[]).await;
    let mut rounds = 0;
    for (index, played) in record.moves.iter().enumerate() {
        scene.play(game, played).await;
        if played.action.kind() == Kind::Bid && record.moves[index - 1].action.kind() == Kind::Sail {
            rounds += 1;
            if rounds % 2 == 1 {
                scene.restart().await;
            }
        }
    }
    assert!(rounds > 1, "the game should have auctions to interrupt");

    let outcome = record.replay(|_, _| {}).unwrap().outcome().unwrap();
    let end = scene.last_post(game).await;
    for (seat, name) in record.start().board().seats().iter().zip(crate::support::NAMES) {
        let total = outcome.scores[seat].total;
        assert_says(end.text(), &format!("{name} {}${}", if total < 0 { "−" } else { "" }, total.abs()));
    }
    let export = scene.people[1].command(game.thread, "game export", &[]).await.unwrap();
    let exported = Record::parse(std::str::from_utf8(&export.message().attachments[0].bytes).unwrap()).unwrap();
    assert_eq!((exported.start(), &exported.moves), (record.start(), &record.moves));
    scene.finish().await;
}

#[tokio::test]
async fn three_people_play_to_the_end_with_restarts_in_mid_auction() {
    play_through("whole-game-3-players").await;
}

#[tokio::test]
async fn four_people_play_to_the_end_with_restarts_in_mid_auction() {
    play_through("whole-game-4-players").await;
}

#[tokio::test]
async fn five_people_play_to_the_end_with_restarts_in_mid_auction() {
    play_through("whole-game-5-players").await;
}
