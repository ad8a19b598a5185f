//! `/puzzle`, the daily post, and a person's own mistakes coming back.

use container_bot::internals::screen::SUFFIX;
use container_bot::internals::table::{DAY, MINUTE, UserId};
use container_computer::puzzle::Puzzle;
use container_sandbox::Message;

use super::review::{finished, with_a_blunder};
use super::{tap, taps};
use crate::support::{Scene, assert_says};

async fn puzzle(scene: &Scene, person: usize) -> Message {
    scene.people[person].command(scene.channel, "puzzle", &[]).await.unwrap().message().clone()
}

/// Takes the first way forward that each screen offers, until the coach has judged a move.
async fn guess(scene: &Scene, person: usize, mut screen: Message) -> Message {
    for _ in 0..6 {
        let is_move =
            |label: &str| !["Answer", "More", "Type", "Back", "Hand", "Start over"].iter().any(|it| label.contains(it));
        let live = || screen.buttons().filter(|button| button.is_live());
        let button = live().find(|it| ["Score this", "Yes", "Confirm"].iter().any(|label| it.label.contains(label)));
        let button = button.or_else(|| live().find(|it| is_move(&it.label))).unwrap();
        screen = scene.people[person].press(&screen, &button.custom_id).await.unwrap().message().clone();
        if screen.text().contains("Your move:") {
            return screen;
        }
    }
    panic!("no move was judged:\n{}", screen.text());
}

#[tokio::test]
async fn everyone_gets_the_same_puzzle_of_the_day_and_only_the_first_answer_counts() {
    let mut scene = Scene::with_clock().await;
    let [anas, bos] = [puzzle(&scene, 0).await, puzzle(&scene, 1).await];
    assert!(anas.ephemeral, "{}", anas.appearance());
    assert_says(anas.text(), "Today's puzzle");
    let labels = |message: &Message| Vec::from_iter(message.buttons().map(|button| button.label.clone()));
    assert_eq!(labels(&anas), labels(&bos));

    // Nothing of a puzzle is stored, so its buttons outlive a restart.
    scene.restart().await;
    let answer = tap(&scene.people[0], &anas, "Answer").await;
    assert_says(answer.text(), "The best move:");
    assert!(answer.text().lines().count() >= 3, "a reason is given: {}", answer.text());
    assert_says(guess(&scene, 0, anas).await.text(), "Solved so far: 0.");
    let progress = scene.store().await.person(UserId(scene.people[0].id().get())).await.unwrap().puzzles;
    assert_eq!((progress.tried, progress.solved), (1, 0));

    let judged = guess(&scene, 1, bos).await.text();
    assert_says(&judged, if judged.contains('✅') { "Solved so far: 1." } else { "Solved so far: 0." });
    let next = puzzle(&scene, 0).await.text();
    assert_says(&next, "🧩 **Puzzle**");
    scene.wait(DAY).await;
    scene.people[0].set_locale("es-ES");
    assert_says(puzzle(&scene, 0).await.text(), "Problema del día");
    assert_says(
        scene.people[1].command(scene.channel, "privacy", &[]).await.unwrap().text(),
        "which of the latest ones you have answered",
    );
    scene.finish().await;
}

#[tokio::test]
async fn a_forged_or_outdated_puzzle_is_refused_in_words() {
    let scene = Scene::new().await;
    let shown = puzzle(&scene, 0).await;
    let answer = &shown.button("Answer").unwrap().custom_id;
    let (start, code) = answer.split(SUFFIX).next().unwrap().rsplit_once(':').unwrap();
    let past_the_end = code.parse::<u64>().unwrap() | 4095 << 8;
    assert_eq!(Puzzle { game: 0, moves: 4095 }.position(), None);
    for code in [code.parse::<u64>().unwrap() ^ 1, past_the_end, u64::MAX] {
        let reply = scene.people[0].forge_press(&shown, &format!("{start}:{code}")).await.unwrap();
        assert_says(reply.text(), "from an earlier version");
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_server_that_asks_gets_one_silent_post_a_day_until_it_asks_no_more() {
    let hall = crate::club::hall::Hall::of(1).await;
    let posts = || Vec::from_iter(hall.posts().into_iter().filter(|post| post.text().contains("puzzle is up")));
    let settings = hall.ask(&hall.moderator, "server settings", &[]).await;
    let settings = tap(&hall.moderator, &settings, "Post the daily puzzle").await;
    hall.scene.settle().await;
    assert_eq!(posts().len(), 1);
    hall.scene.wait(DAY).await;
    assert_eq!(posts().len(), 2);
    assert!(posts()[1].silent);
    let opened = tap(&hall.people[0], &posts()[1], "Today's puzzle").await;
    assert!(opened.ephemeral, "{}", opened.appearance());
    assert_says(opened.text(), "One move is clearly best");

    let settings = if settings.ephemeral { hall.ask(&hall.moderator, "server settings", &[]).await } else { settings };
    tap(&hall.moderator, &settings, "Stop posting the daily puzzle").await;
    hall.scene.wait(2 * DAY).await;
    assert_eq!(posts().len(), 2);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_mistake_from_a_finished_game_comes_back_as_a_puzzle_and_shows_in_ones_own_statistics() {
    let scene = Scene::with_clock().await;
    finished(&scene, &with_a_blunder().0).await;
    scene.wait(MINUTE).await;
    let ana = &scene.people[0];
    let stats = async |person: usize, options: &[(&str, &str)]| {
        scene.people[person].command(scene.channel, "stats", options).await.unwrap().message().clone()
    };
    let own = stats(0, &[]).await;
    assert_says(own.text(), "What cost you most in your last reviewed game");
    assert_says(tap(ana, &own, "🎓").await.appearance(), "Try it");
    assert!(!stats(1, &[("player", &ana.id().to_string())]).await.text().contains("cost you most"));

    let third = taps(ana, &puzzle(&scene, 0).await, &["Answer", "Next puzzle", "Answer", "Next puzzle"]).await;
    assert_says(third.text(), "From your game");
    assert_says(third.text(), "Choose anew");
    scene.finish().await;
}
