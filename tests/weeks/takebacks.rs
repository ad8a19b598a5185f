//! Taking a whole turn back, by vote.

use container_bot::internals::table::{DAY, HOUR};
use container_rules::Wait;

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, timestamp};

#[tokio::test]
async fn everyone_must_agree_and_then_the_turn_its_clock_and_its_buttons_start_afresh() {
    let mut club = Club::begin(3, &[]).await;
    assert_says(club.attempt(ANA, "game vote", &[("to", "takeback")]).await.text(), "no turn to take back");
    let start = club.board().await;
    let first_panel = club.run(ANA, "build warehouse", &[]).await;
    club.end_turns(&[ANA]).await;
    club.pass(5 * HOUR).await;
    club.vote(&[ANA], "takeback").await;
    club.tap(CY, &club.post_with("No"), &["No"]).await;
    assert_says(club.news(), "did not pass");

    club.vote(&[ANA, BO], "takeback").await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.restart().await;
    club.tap(CY, &club.post_with("Yes"), &["Yes"]).await;
    assert_eq!(club.board().await, start);
    assert_eq!(club.last_post().pinged, [club.scene.people[ANA].id()]);
    assert!(timestamp(&club.last_post().text()) > club.scene.now() + DAY - HOUR);
    assert!(club.info().await.is_rated());
    assert_says(club.run(BO, "log", &[]).await.text(), "taken back");

    club.run(ANA, "build warehouse", &[]).await;
    let again = club.board().await;
    assert_says(club.tap(ANA, &first_panel, &["Undo"]).await.text(), "nothing changed");
    assert_eq!(club.board().await, again);
    club.finish().await;
}

#[tokio::test]
async fn it_never_crosses_a_ships_arrival() {
    let club = Club::with_cargoes(&[]).await;
    club.end_turns(&[ANA, BO]).await;
    club.sail(CY, &["island"]).await;
    club.bid(ANA, "2").await;
    club.bid(BO, "1").await;
    club.run(CY, "delivery accept", &[]).await;
    assert_says(club.attempt(CY, "game vote", &[("to", "takeback")]).await.text(), "never crosses");
    club.finish().await;
}

#[tokio::test]
async fn against_computers_it_is_at_once_by_buttons_and_the_game_is_unrated() {
    let mut club = Club::lobby(1, &[("coach", "false")]).await;
    for _ in 0..2 {
        club.run(ANA, "game computer", &[("level", "easy")]).await;
    }
    club.run(ANA, "game start", &[("first", &club.scene.people[ANA].mention())]).await;
    let start = club.board().await;
    club.run(ANA, "build warehouse", &[]).await;
    club.end_turns(&[ANA]).await;
    let menu = club.tap(ANA, &club.post_with("Table"), &["Table"]).await;
    let question = club.pick(ANA, &menu, "Choose", "Vote to take Ana's turn back").await;
    assert_ne!(club.board().await, start);
    club.tap(ANA, &question, &["Yes"]).await;
    assert_eq!((club.board().await, club.info().await.is_rated()), (start, false));
    assert_says(club.news(), "The game is unrated");
    club.finish().await;
}

#[tokio::test]
async fn the_last_person_at_a_table_takes_a_turn_back_and_those_who_left_are_still_beaten() {
    let club = Club::begin(3, &[]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.run(BO, "game resign", &[]).await;
    club.run(CY, "game resign", &[]).await;
    let before = club.board().await;
    let answer = club.run(ANA, "game vote", &[("to", "takeback")]).await;
    if club.board().await == before {
        club.tap(ANA, &answer, &["Yes"]).await;
    }
    assert_ne!(club.board().await, before);
    assert!(club.info().await.is_rated());
    club.finish().await;
}
