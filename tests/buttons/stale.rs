//! Taps that come twice, late, from another device or from another player.

use container_sandbox::{Actor, Message};

use crate::buttons::thumb::{presses, read, tap};
use crate::support::{Match, Scene, assert_says, case};

const STALE: &str = "That was for an earlier moment";

/// Ana is to play the first turn. Bo's factory sells a blue container.
async fn first_turn() -> (Scene, Match, Message) {
    let scene = Scene::new().await;
    let game = scene.deal(&case("buy-out-with-loan"), &[]).await;
    let panel = scene.panel(game, 0).await;
    (scene, game, panel)
}

/// Presses a button twice at once. One press counts; returns the answer to that one, and then to the other.
async fn double_tap(person: &Actor, message: &Message, label: &str) -> (Message, Message) {
    let label = [label];
    let (a, b) = tokio::join!(tap(person, message, &label), tap(person, message, &label));
    let (counted, void) = if a.text().contains(STALE) { (b, a) } else { (a, b) };
    assert_says(void.text(), STALE);
    assert!(!counted.text().contains(STALE), "{}", counted.text());
    (counted, void)
}

async fn moves(scene: &Scene, game: Match) -> usize {
    scene.record(game).await.moves.len()
}

#[tokio::test]
async fn a_double_tap_borrows_confirms_undoes_or_ends_a_turn_once() {
    let (scene, game, panel) = first_turn().await;
    let ana = &scene.people[0];
    let (panel, void) = double_tap(ana, &tap(ana, &panel, &["More…"]).await, "Take a $10 loan").await;
    assert_says(void.text(), "**$30** · 1 loan");
    assert_eq!(moves(&scene, game).await, 1);

    let (panel, void) = double_tap(ana, &panel, "Produce").await;
    assert_says(void.text(), "1 action left");
    assert_eq!(moves(&scene, game).await, 2);

    let (panel, void) = double_tap(ana, &panel, "Undo").await;
    assert_says(void.text(), "2 actions left");
    assert_eq!(moves(&scene, game).await, 1);

    let (_, void) = double_tap(ana, &tap(ana, &panel, &["End turn"]).await, "Yes").await;
    assert_says(void.text(), "It is Bo's turn");
    assert_eq!(moves(&scene, game).await, 2);
    scene.finish().await;
}

#[tokio::test]
async fn a_double_tap_takes_one_loan_out_of_turn_and_one_while_bids_are_sealed() {
    let scene = Scene::new().await;
    let record = case("buy-out-with-loan");
    let game = scene.stage(&record, 8, &[]).await;
    for (seat, next) in [(0, Some(&record.moves[8])), (2, None)] {
        let hand = tap(&scene.people[seat], &scene.prompt(game).await, &["Hand"]).await;
        let (_, void) = double_tap(&scene.people[seat], &hand, "Take a $10 loan").await;
        assert_says(void.text(), "· 1 loan");
        if let Some(delivery) = next {
            scene.play(game, delivery).await;
        }
    }
    assert_eq!(moves(&scene, game).await, 11);
    scene.finish().await;
}

#[tokio::test]
async fn a_double_tap_seats_one_computer() {
    let scene = Scene::new().await;
    let game = scene.lobby(1, &[]).await;
    let (_, void) = double_tap(&scene.people[0], &scene.last_post(game).await, "Add a computer").await;
    assert_says(void.text(), "One more player is needed");
    assert_eq!(scene.table(game).await.info().chairs.len(), 2);
    scene.finish().await;
}

#[tokio::test]
async fn a_second_device_gets_what_the_first_has_done() {
    let (scene, game, phone) = first_turn().await;
    let ana = &scene.people[0];
    let laptop = tap(ana, &scene.panel(game, 0).await, &["Build"]).await;
    let phone = tap(ana, &phone, &["Build", "Warehouse"]).await;
    let laptop = tap(ana, &laptop, &["Warehouse"]).await;
    assert_says(laptop.text(), STALE);
    assert_says(laptop.text(), "**$16**");
    let meanings = |message| Vec::from_iter(presses(message).iter().filter_map(read).map(|tap| (tap.step, tap.action)));
    assert_eq!(meanings(&laptop), meanings(&phone));
    assert_eq!(moves(&scene, game).await, 1);
    scene.finish().await;
}

#[tokio::test]
async fn a_panel_from_before_an_undo_or_from_an_earlier_turn_is_stale() {
    let (scene, game, panel) = first_turn().await;
    let ana = &scene.people[0];
    let build = tap(ana, &panel, &["Build"]).await;
    let panel = tap(ana, &build, &["Warehouse", "Undo"]).await;
    assert_says(tap(ana, &build, &["Warehouse"]).await.text(), STALE);

    let question = tap(ana, &panel, &["End turn"]).await;
    tap(ana, &question, &["Yes"]).await;
    for seat in [1, 2] {
        tap(&scene.people[seat], &scene.panel(game, seat).await, &["End turn", "Yes"]).await;
    }
    let again = tap(ana, &question, &["Yes"]).await;
    assert_says(again.text(), STALE);
    assert_says(again.text(), "2 actions left");
    assert_eq!(moves(&scene, game).await, 3);
    scene.finish().await;
}

#[tokio::test]
async fn another_players_button_changes_nothing_and_shows_only_the_pressers_own_state() {
    let (scene, game, panel) = first_turn().await;
    let built = tap(&scene.people[0], &panel, &["Build", "Warehouse"]).await;
    let prompt = scene.prompt(game).await;
    for (person, own) in [(&scene.people[1], "You have **$20**"), (&scene.people[4], "You have no seat")] {
        for button in built.buttons().filter(|button| !button.disabled) {
            let text = person.forge_press(&prompt, &button.custom_id).await.unwrap().text();
            assert_says(&text, own);
            assert!(!text.contains("**$16**"), "{text}");
        }
    }
    assert_eq!(moves(&scene, game).await, 1);
    scene.finish().await;
}

#[tokio::test]
async fn a_bid_meant_for_the_first_round_does_not_answer_the_runoff() {
    let scene = Scene::new().await;
    let record = case("runoff-tie-deliverer-picks");
    let game = scene.stage(&record, 10, &[]).await;
    let ana = &scene.people[0];
    let dm = ana.dms().pop().unwrap();
    let form = ana.press_label(&scene.panel(game, 0).await, "Type an amount").await.unwrap();
    for played in &record.moves[10..13] {
        scene.play(game, played).await;
    }
    let late = ana.submit(form.modal(), &[("amount", "1"), ("runoff", "1")]).await.unwrap().message().clone();
    for answer in [late, tap(ana, &dm, &["Pass"]).await] {
        assert_says(answer.text(), STALE);
        assert_says(answer.text(), "**Runoff.** Your $5 stands");
    }
    assert_eq!(moves(&scene, game).await, 13);
    scene.finish().await;
}

#[tokio::test]
async fn a_draft_is_confirmed_after_a_restart_and_ten_days() {
    let mut scene = Scene::with_clock().await;
    let game = scene.deal(&case("buy-out-with-loan"), &[("pace", "none")]).await;
    let draft = tap(&scene.people[0], &scene.panel(game, 0).await, &["Reprice", "$2→3"]).await;
    scene.stop().await;
    scene.wait(10 * container_bot::internals::table::DAY).await;
    scene.start().await;
    assert_says(tap(&scene.people[0], &draft, &["Confirm"]).await.text(), "repriced their factory: 🟥 red $3");
    assert_eq!(moves(&scene, game).await, 1);
    scene.finish().await;
}
