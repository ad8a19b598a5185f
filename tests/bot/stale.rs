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
