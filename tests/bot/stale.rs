//! A public button from one wait does not answer the next.

use container_bot::internals::table::HOUR;

use crate::bot::{BO, CY};
use crate::support::{Scene, assert_says};

#[tokio::test]
async fn an_old_move_on_button_asks_again_before_timing_out_someone_else() {
    let scene = Scene::with_clock().await;
    let cy = &scene.people[2];
    let game = scene.begin(3, &[]).await;
    scene.wait(25 * HOUR).await;
    let about_ana = scene.last_post(game).await;
    cy.press_label(&about_ana, "Move on").await.unwrap();
    scene.wait(25 * HOUR).await;

    let question = cy.press_label(&about_ana, "Move on").await.unwrap();
    assert_says(question.text(), "nothing changed");
    assert_eq!(scene.position(game).await.board().turn.seat, BO);
    cy.press_label(question.message(), "Move on").await.unwrap();
    assert_eq!(scene.position(game).await.board().turn.seat, CY);
    scene.finish().await;
}

#[tokio::test]
async fn a_button_that_is_not_understood_changes_nothing_says_so_and_opens_the_present_panel() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let carrier = ana.command(scene.channel, "help", &[]).await.unwrap();
    assert_says(ana.forge_press(carrier.message(), "no such button").await.unwrap().text(), "/game list");

    let game = scene.begin(3, &[]).await;
    let before = scene.table(game).await;
    let step = before.info().step;
    let known_tags =
        ["resign:1", "play:zz:0:0:1", "verdict:?"].map(|action| format!("{}:{step}:0:0:0:{action}", game.id));
    for id in ["no such button".to_owned(), format!("{}:{step}:-:gone", game.id)].iter().chain(&known_tags) {
        let carrier = ana.command(game.thread, "help", &[]).await.unwrap();
        let reply = ana.forge_press(carrier.message(), id).await.unwrap();
        assert_says(reply.text(), "I do not know that button, so nothing changed.");
        assert!(reply.message().components().any(|it| it.label.contains("End turn")), "{id}");
    }
    assert!(!scene.table(game).await.differs_from(&before));
    scene.finish().await;
}
