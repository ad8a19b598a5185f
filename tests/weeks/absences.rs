//! Stand-ins, resignations, replacements and volunteers.

use container_bot::internals::table::{DAY, HOUR, Pause, Status};
use container_rules::{Kind, Seat, Wait};

use crate::support::{assert_says, is_refusal};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, ELI, assert_lacks};

#[tokio::test]
async fn past_a_deadline_another_player_can_have_a_stand_in_play_and_the_log_says_so() {
    let mut club = Club::begin(3, &[]).await;
    club.pass(25 * HOUR).await;
    let reminder = club.last_post();
    club.restart().await;
    for who in [ANA, DEE] {
        assert!(is_refusal(club.tap(who, &reminder, &["Move on"]).await.text()));
    }
    assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    club.tap(CY, &reminder, &["Move on"]).await;
    assert_says(club.tap(CY, &reminder, &["Move on"]).await.text(), "They still have time");
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    assert_says(club.news(), "a stand-in played for Ana");
    assert_says(club.run(BO, "log", &[]).await.text(), "a stand-in played for Ana");
    club.finish().await;
}

#[tokio::test]
async fn a_strict_table_moves_on_unasked_through_bids_and_the_verdict_and_never_borrows() {
    let mut club = Club::with_cargoes(&[("strict", "true")]).await;
    club.end_turns(&[ANA, BO]).await;
    club.sail(CY, &["island"]).await;
    club.bid(ANA, "9").await;
    club.pass(25 * HOUR).await;
    assert_says(club.news(), "a stand-in played for Bo");
    club.pass(25 * HOUR).await;
    assert_says(club.news(), "a stand-in played for Cy");
    assert_eq!((club.waiting().await, club.cash(CY).await), ((Wait::Turn, vec![ANA]), 17 + 2 * 9));
    assert!(club.scene.record(club.game).await.moves.iter().all(|played| played.action.kind() != Kind::TakeLoan));
    club.finish().await;
}

#[tokio::test]
async fn a_stand_in_that_delivers_gives_the_verdict_too() {
    let club = Club::with_cargoes(&[("strict", "true")]).await;
    // A stand-in sails only with a full ship, so Cy fills his.
    club.end_turns(&[ANA]).await;
    for round in 0..4 {
        club.run(BO, "produce", &[("prices", "1")]).await;
        club.end_turns(&[BO]).await;
        match round {
            0 => club.run(CY, "sail", &[("to", "Ana")]).await,
            _ => club.run(CY, "buy harbor", &[("take", "all")]).await,
        };
        club.end_turns(&[CY]).await;
        club.run(ANA, "buy factory", &[("from", "Bo"), ("take", "blue"), ("prices", "2")]).await;
        club.end_turns(&[ANA]).await;
    }
    club.end_turns(&[BO]).await;
    club.run(CY, "buy harbor", &[("take", "all")]).await;
    club.sail(CY, &["ocean"]).await;
    club.end_turns(&[CY, ANA, BO]).await;

    club.pass(25 * HOUR).await;
    club.bid(ANA, "3").await;
    club.bid(BO, "1").await;
    assert_eq!((club.waiting().await, club.info().await.chairs[CY].timeouts), ((Wait::Turn, vec![ANA]), 1));
    club.finish().await;
}

#[tokio::test]
async fn the_game_pauses_when_everyone_is_absent_and_goes_on_when_anyone_is_back() {
    let mut club = Club::begin(3, &[("strict", "true")]).await;
    for _ in 0..3 {
        club.pass(25 * HOUR).await;
    }
    assert_says(club.news(), "Everyone seems to be away");
    club.pass(60 * DAY).await;
    club.restart().await;
    assert_eq!((club.news(), club.info().await.pause), (String::new(), Some(Pause::Absence)));
    club.vote(&[ANA], "resume").await;
    assert_eq!(club.pinged(), [CY]);
    club.pass(23 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![CY]));
    club.finish().await;
}

#[tokio::test]
async fn the_top_bidder_can_resign_and_the_seat_still_pays() {
    let mut club = Club::with_cargoes(&[]).await;
    club.end_turns(&[ANA]).await;
    club.sail(BO, &["ocean", "island"]).await;
    club.bid(ANA, "9").await;
    club.bid(CY, "2").await;
    club.run(ANA, "game resign", &[]).await;
    let news = club.news();
    assert_says(&news, "Ana has resigned");
    assert_says(&news, "Bo is the host now");
    club.run(BO, "delivery accept", &[]).await;
    assert_eq!((club.cash(ANA).await, club.board().await.players[Seat::new(ANA)].island.len()), (23 - 9, 1));
    club.finish().await;
}

#[tokio::test]
async fn three_time_outs_in_a_row_let_the_majority_replace_someone() {
    let mut club = Club::begin(3, &[]).await;
    let replace = [("to", "replace"), ("player", "Ana")];
    club.move_on(BO).await;
    club.end_turns(&[BO, CY, ANA, BO, CY]).await;
    for refusal in ["timed out once", "timed out 2 times"] {
        club.move_on(BO).await;
        assert_says(club.attempt(BO, "game vote", &replace).await.text(), refusal);
        club.end_turns(&[BO, CY]).await;
        club.restart().await;
    }
    club.move_on(BO).await;
    club.run(BO, "game vote", &replace).await;
    assert_says(club.tap(ANA, &club.post_with("Yes"), &["No"]).await.text(), "Only another person");
    assert_eq!(club.info().await.people().len(), 3);
    club.tap(CY, &club.post_with("Yes"), &["Yes"]).await;
    assert_says(club.news(), "The table has replaced Ana");

    assert_says(
        club.tap(ANA, &club.post_with("Take this seat"), &["Take this seat"]).await.text(),
        "already held a seat",
    );
    club.end_turns(&[BO, CY]).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.finish().await;
}

#[tokio::test]
async fn one_time_out_is_enough_for_someone_who_has_left_the_server() {
    let mut club = Club::begin(3, &[]).await;
    club.scene.people[ANA].leave(club.scene.guild);
    assert_says(
        club.attempt(BO, "game vote", &[("to", "replace"), ("player", "Ana")]).await.text(),
        "has missed no deadline",
    );
    club.pass(25 * HOUR).await;
    club.vote(&[BO, CY], "replace").await;
    assert_says(club.news(), "The table has replaced Ana");
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.finish().await;
}

#[tokio::test]
async fn the_one_who_is_left_can_replace_two_who_have_vanished() {
    let club = Club::begin(3, &[("strict", "true")]).await;
    for _ in 0..3 {
        club.end_turns(&[ANA]).await;
        club.pass(25 * HOUR).await;
        club.pass(25 * HOUR).await;
    }
    for player in ["Bo", "Cy"] {
        club.run(ANA, "game vote", &[("to", "replace"), ("player", player)]).await;
    }
    assert_eq!(club.info().await.people().len(), 1);
    club.finish().await;
}

#[tokio::test]
async fn a_volunteer_gets_the_seat_without_its_orders_and_its_former_holder_loses_it() {
    let mut club = Club::with_cargoes(&[]).await;
    let old_panel = club.pick(CY, &club.run(CY, "turn", &[]).await, "Bo's cargo", "$7").await;
    club.run(CY, "game resign", &[]).await;
    club.tap(DEE, &club.post_with("Take this seat"), &["Take this seat"]).await;
    assert_says(club.mail(DEE), "card has been seen");
    assert_lacks(club.run(DEE, "orders", &[]).await.text(), "Your advance bid");
    assert_says(club.run(DEE, "hand", &[]).await.text(), "You have **$17**");
    assert!(is_refusal(club.attempt(ELI, "game join", &[]).await.text()));

    for reply in [club.attempt(CY, "hand", &[]).await, club.tap(CY, &old_panel, &["Refresh"]).await] {
        assert_says(reply.text(), "no seat in this game");
        assert_lacks(reply.text(), "$17");
    }
    club.run(BO, "game resign", &[]).await;
    assert_says(club.attempt(CY, "game join", &[]).await.text(), "already held a seat");
    club.attempt(BO, "game join", &[]).await;
    assert_eq!(club.info().await.names(), ["Ana", "Bo", "Dee"]);
    club.finish().await;
}

#[tokio::test]
async fn a_host_who_leaves_a_lobby_hands_over_and_an_idle_lobby_closes() {
    let mut club = Club::lobby(3, &[]).await;
    club.pass(6 * DAY).await;
    club.run(ANA, "game leave", &[]).await;
    assert_says(club.news(), "Bo is the host now");
    assert_says(club.attempt(CY, "game computer", &[]).await.text(), "Only the host, Bo");
    club.pass(6 * DAY).await;
    club.restart().await;
    assert_eq!(club.info().await.status, Status::Lobby);
    club.pass(2 * DAY).await;
    assert_says(club.news(), "lay idle, and has closed");
    assert_eq!(club.info().await.status, Status::Abandoned);
    club.finish().await;
}
