//! Taking moves back.

use container_rules::{Kind, Move, Played};

use crate::bot::{CY, delivery, opening, say};
use crate::support::{Scene, assert_says};

#[tokio::test]
async fn undo_takes_back_own_moves_one_by_one_and_leaves_a_rivals_loan() {
    let mut scene = Scene::new().await;
    let ana = scene.people[0].clone();
    let game = scene.stage_all(&opening(), &[]).await;
    say(&ana, game.thread, "build warehouse", &[]).await;
    say(&ana, game.thread, "produce", &[("prices", "3")]).await;
    say(&scene.people[2], game.thread, "loan take", &[]).await;
    assert_says(say(&scene.people[2], game.thread, "undo", &[]).await, "nothing to undo");
    assert_says(say(&ana, game.thread, "undo", &[]).await, "Taken back: Produce");
    scene.restart().await;
    assert_says(say(&ana, game.thread, "undo", &[]).await, "Taken back: Build a warehouse");
    assert_says(say(&ana, game.thread, "undo", &[]).await, "nothing to undo");
    assert_eq!(scene.record(game).await.moves, [Played { seat: CY, action: Move::TakeLoan }]);

    say(&ana, game.thread, "end", &[]).await;
    let post = scene.last_post(game).await.text();
    assert!(post.contains("Cy took a $10 loan"), "{post}");
    assert!(!post.contains("warehouse for"), "{post}");
    for person in &scene.people[..2] {
        assert_says(say(person, game.thread, "undo", &[]).await, "nothing to undo");
    }
    scene.finish().await;
}

#[tokio::test]
async fn undo_stops_at_the_island_and_at_the_reveal() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage_all(&delivery(), &[]).await;
    assert_says(say(ana, game.thread, "undo", &[]).await, "cannot be undone");
    say(&scene.people[1], game.thread, "bid", &[("amount", "3")]).await;
    say(&scene.people[2], game.thread, "bid", &[("amount", "4")]).await;
    say(ana, game.thread, "loan take", &[]).await;
    assert_says(say(ana, game.thread, "undo", &[]).await, "Taken back: Take a loan");
    assert_says(say(ana, game.thread, "undo", &[]).await, "cannot be undone");
    assert_eq!(scene.last_move(game).await, Some(Move::Bid { amount: 4 }));
    scene.finish().await;
}

#[tokio::test]
async fn an_outbid_can_be_taken_back_until_its_rival_has_answered() {
    let scene = Scene::new().await;
    let record = crate::support::case("bank-restock-then-deposit-order");
    let restock = record.moves.iter().position(|played| played.action.kind() == Kind::Restock).unwrap();
    let bo = &scene.people[1];
    let game = scene.stage(&record, restock, &[]).await;
    say(bo, game.thread, "undo", &[]).await;
    assert_says(scene.last_post(game).await.text(), "Bo took back their last move");
    assert_says(say(&scene.people[0], game.thread, "bank restock", &[]).await, "no containers to restock");

    scene.play(game, &record.moves[restock - 1]).await;
    scene.play(game, &record.moves[restock]).await;
    assert_says(say(bo, game.thread, "undo", &[]).await, "has answered that move");
    assert_eq!(scene.record(game).await.moves, record.moves[..=restock]);
    scene.finish().await;
}
