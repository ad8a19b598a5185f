//! Hints, and the question before a blunder.

use container_rules::{Card, Color, Deal, Record, Seat};
use container_sandbox::Message;

use super::{lesson_game, names_a_bank, tap, taps};
use crate::support::{Match, Scene, assert_says, case};

const COACH: &[(&str, &str)] = &[("coach", "true")];

async fn run(scene: &Scene, game: Match, seat: usize, command: &str) -> Message {
    scene.people[seat].command(game.thread, command, &[]).await.unwrap().message().clone()
}

#[tokio::test]
async fn a_hint_gives_options_with_reasons_and_each_plays_at_one_tap() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.begin(3, COACH).await;
    for option in ["Play 1", "Play 2"] {
        let hint = tap(ana, &run(&scene, game, 0, "turn").await, "Hint").await;
        assert!(hint.ephemeral, "{}", hint.appearance());
        assert!((3..=4).contains(&hint.buttons().count()), "{}", hint.appearance());
        assert_says(hint.text(), "chance to win");
        tap(ana, &hint, option).await;
        let moves = scene.record(game).await.moves;
        assert!(!moves.is_empty());
        // The hint was for the position before.
        assert_says(tap(ana, &hint, option).await.text(), "⚠️");
        assert_eq!(scene.record(game).await.moves, moves);
        run(&scene, game, 0, "undo").await;
    }
    assert_says(run(&scene, game, 1, "hint").await.text(), "nothing to decide");
    scene.finish().await;
}

#[tokio::test]
async fn a_game_without_the_coach_has_no_hint_and_says_why() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    assert!(!run(&scene, game, 0, "turn").await.appearance().contains("Hint"));
    assert_says(run(&scene, game, 0, "hint").await.text(), "without the coach");
    assert_says(run(&scene, game, 0, "review").await.text(), "when the game is over");
    scene.finish().await;
}

#[tokio::test]
async fn hints_come_at_a_limited_rate() {
    let mut scene = Scene::new().await;
    let game = scene.begin(3, COACH).await;
    scene.env.push(("CONTAINER_COMMANDS_PER_SECOND", "100".into()));
    scene.restart().await;
    let answers = futures_util::future::join_all((0..12).map(|_| run(&scene, game, 0, "hint"))).await;
    let refused = answers.iter().filter(|answer| answer.text().contains("many hints in a row")).count();
    assert!((1..=6).contains(&refused), "{refused}");
    scene.finish().await;
}

#[tokio::test]
async fn a_hint_is_the_same_whatever_cards_the_rivals_hold() {
    let scene = Scene::new().await;
    let record = lesson_game();
    let deal = Deal { cards: [Color::White, Color::Red, Color::Yellow].map(Card).into(), ..record.deal().clone() };
    let other = Record::new(record.players.clone(), record.start().board().rules, deal, record.moves.clone()).unwrap();
    let mut hints = Vec::new();
    for record in [record, other] {
        let game = scene.stage(&record, 39, COACH).await;
        hints.push(run(&scene, game, 0, "hint").await.text().split_once('\n').unwrap().1.to_owned());
    }
    assert_says(&hints[0], "The subsidy doubles the $6, so selling is +$12");
    assert_eq!(hints[0], hints[1]);
    scene.finish().await;
}

#[tokio::test]
async fn a_blunder_by_button_or_form_is_asked_about_once_and_a_sound_move_or_a_command_is_not() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage(&lesson_game(), 141, COACH).await;
    let sealed = async || scene.position(game).await.hand(Seat::new(0)).sealed;
    let panel = run(&scene, game, 0, "turn").await;
    assert_says(tap(ana, &panel, "Hint").await.text(), "your discard becomes 🟨 yellow: **−$16**");

    let question = tap(ana, &panel, "$15").await;
    assert_says(question.text(), "Are you sure?");
    assert_says(question.text(), "leaves 🟨 yellow as your discard, so it comes to −$16 for your score");
    assert_eq!(sealed().await, None);
    tap(ana, &question, "Keep my move").await;
    assert_eq!(sealed().await, Some(15));

    let form = ana.press_label(&panel, "Type an amount").await.unwrap();
    let question = ana.submit(form.modal(), &[("amount", "30")]).await.unwrap();
    tap(ana, question.message(), "Keep my move").await;
    assert_eq!(sealed().await, Some(30));
    tap(ana, question.message(), "Take the advice").await;
    assert!(sealed().await < Some(15));

    ana.command(game.thread, "bid", &[("amount", "25")]).await.unwrap();
    assert_eq!(sealed().await, Some(25));
    taps(ana, &panel, &["Pass"]).await;
    assert_eq!(sealed().await, Some(0));
    scene.finish().await;
}

#[tokio::test]
async fn a_classic_game_is_hinted_without_a_bank() {
    let scene = Scene::new().await;
    let record = case("whole-game-classic-3-players-with-sales");
    let game = scene.deal(&record, COACH).await;
    for played in &record.moves[..24] {
        let hint = run(&scene, game, played.seat.index(), "hint").await.appearance();
        assert!(hint.contains("Play 1"), "{hint}");
        assert!(!names_a_bank(&hint), "{hint}");
        scene.play(game, played).await;
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_hint_for_a_bid_gives_the_worth_each_rivals_means_and_each_amounts_chance_and_gain() {
    let scene = Scene::new().await;
    let game = scene.stage(&lesson_game(), 156, COACH).await;
    let hint = run(&scene, game, 0, "hint").await.text();
    assert_says(&hint, "you have all five colors: **+$13**");
    assert_says(&hint, &format!("Bo has ${}", scene.position(game).await.hand(Seat::new(1)).cash));
    assert!(hint.matches("% of the time, for ").count() >= 2, "{hint}");
    scene.finish().await;
}

#[tokio::test]
async fn hints_that_wait_behind_one_another_are_all_the_same() {
    let scene = Scene::new().await;
    let game = scene.stage(&lesson_game(), 156, COACH).await;
    let hints = futures_util::future::join_all((0..5).map(|_| run(&scene, game, 0, "hint"))).await;
    let texts = Vec::from_iter(hints.iter().map(Message::text).filter(|text| text.contains("chance to win")));
    assert!(texts.len() > 1);
    assert!(texts.iter().all(|text| *text == texts[0]), "{texts:?}");
    scene.finish().await;
}
