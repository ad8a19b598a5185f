//! Who has a say in a vote, and how they hear of it.

use container_bot::internals::table::{HOUR, Status};
use container_sandbox::Message;

use container_rules::{Move, Wait};

use crate::support::{assert_says, case};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, assert_lacks};

#[tokio::test]
async fn rivals_who_both_miss_one_round_of_bids_keep_their_votes() {
    let club = Club::with_cargoes(&[("strict", "true")]).await;
    club.end_turns(&[ANA, BO]).await;
    club.sail(CY, &["island"]).await;
    club.pass(25 * HOUR).await;
    assert_eq!(club.info().await.chairs.iter().map(|it| it.timeouts).collect::<Vec<_>>(), [1, 1, 0]);
    for motion in ["abandon", "finish"] {
        club.vote(&[CY], motion).await;
        assert_says(club.last_post().text(), "1 of the 3 needed");
    }
    assert_eq!(club.info().await.status, Status::Running);
    assert!(!club.info().await.finishing);
    club.finish().await;
}

#[tokio::test]
async fn the_long_absent_hold_up_no_vote_but_one_person_alone_cannot_end_their_game() {
    let club = Club::begin(3, &[("strict", "true")]).await;
    for _ in 0..3 {
        club.end_turns(&[ANA]).await;
        club.pass(25 * HOUR).await;
        club.pass(25 * HOUR).await;
    }
    club.vote(&[ANA], "abandon").await;
    assert_eq!(club.info().await.status, Status::Running);
    club.vote(&[BO], "abandon").await;
    assert_eq!(club.info().await.status, Status::Abandoned);
    club.finish().await;
}

#[tokio::test]
async fn a_vote_calls_each_person_once_in_their_own_way_and_after_their_quiet_hours() {
    let mut club = Club::begin(4, &[]).await;
    let hour = club.scene.now() / HOUR % 24;
    club.run(BO, "settings", &[("quiet_hours", &format!("{hour}-{}", (hour + 4) % 24))]).await;
    club.run(CY, "settings", &[("notify", "dm")]).await;
    club.catch_up();
    club.vote(&[ANA], "pause").await;
    assert_eq!(club.pinged(), [DEE]);
    let dm = club.dms(CY).pop().unwrap();
    assert_says(dm.text(), "pause the game");
    club.tap(CY, &dm, &["Yes"]).await;
    assert!(club.pinged().is_empty());

    club.restart().await;
    club.pass(5 * HOUR).await;
    assert_eq!(club.pinged(), [BO]);
    club.pass(HOUR).await;
    assert!(club.pinged().is_empty());
    assert_eq!(club.mail(CY), "");
    club.finish().await;
}

#[tokio::test]
async fn the_panel_and_the_list_show_a_vote_until_it_is_answered() {
    let club = Club::begin(4, &[]).await;
    club.vote(&[DEE], "finish").await;
    assert_says(club.last_post().text(), "stopped now is unrated");
    let shows_it = |screen: Message| screen.text().contains("waits for your vote on whether to **stop and score**");
    for (who, asked) in [(ANA, true), (BO, true), (DEE, false)] {
        assert_eq!(shows_it(club.run(who, "turn", &[]).await), asked);
        assert_eq!(shows_it(club.run(who, "game list", &[]).await), asked);
    }
    club.tap(BO, &club.run(BO, "turn", &[]).await, &["Yes"]).await;
    club.tap(CY, &club.run(CY, "game list", &[]).await, &["Vote", "Yes"]).await;
    assert!(!shows_it(club.run(BO, "turn", &[]).await));
    club.vote(&[ANA], "finish").await;
    assert_says(club.last_post().text(), "unrated, since it was stopped before any cargo was delivered");
    club.finish().await;
}

#[tokio::test]
async fn a_take_back_names_the_player_whose_turn_it_undoes() {
    let mut club = Club::begin(3, &[]).await;
    let mo = club.moderator();
    club.end_turns(&[ANA, BO, CY]).await;
    assert_says(club.run(BO, "game vote", &[("to", "takeback")]).await.text(), "take Cy's turn back");
    assert_says(club.last_post().text(), "take Cy's turn back");
    club.run(ANA, "build warehouse", &[]).await;
    let menu = club.tap(mo, &club.post_with("Table"), &["Table"]).await;
    let question = club.pick(mo, &menu, "Choose", "As a moderator: take Ana's turn back").await;
    assert_says(club.tap(mo, &question, &["Yes"]).await.text(), "Ana's turn in");
    club.finish().await;
}

#[tokio::test]
async fn a_moderators_pause_has_no_votes_and_asks_for_none() {
    let mut club = Club::begin(3, &[]).await;
    let mo = club.moderator();
    club.vote(&[ANA, BO], "finish").await;
    let ballot = club.post_with("Yes");
    club.run(mo, "mod pause", &[]).await;
    assert_says(club.news(), "The vote to stop and score did not pass");
    assert_says(club.tap(CY, &ballot, &["Yes"]).await.text(), "⚠️");
    for motion in ["finish", "abandon"] {
        assert_says(club.attempt(CY, "game vote", &[("to", motion)]).await.text(), "only a moderator can resume");
    }
    assert!(club.info().await.votes.is_empty());
    for who in [ANA, BO] {
        let panel = club.run(who, "turn", &[]).await.text();
        assert_says(&panel, "only a moderator can resume");
        assert_lacks(panel, "Vote");
    }
    club.finish().await;
}

#[tokio::test]
async fn a_game_that_will_move_no_rating_says_why_as_it_begins() {
    for (option, why) in [(("rated", "false"), "by its settings"), (("coach", "true"), "The coach is on")] {
        let club = Club::begin(3, &[option]).await;
        assert_says(club.post_with("Table").text(), why);
        club.finish().await;
    }
}

#[tokio::test]
async fn the_last_voter_cannot_save_up_a_vote_to_end_the_game() {
    for motion in ["abandon", "finish"] {
        let mut club = Club::begin(3, &[]).await;
        club.vote(&[ANA, BO], motion).await;
        club.end_turns(&[ANA, BO, CY]).await;
        assert_eq!(club.info().await.votes.len(), 1);
        club.end_turns(&[ANA]).await;
        assert_says(club.news(), "did not pass");
        club.vote(&[CY], motion).await;
        assert_says(club.last_post().text(), "1 of the 3 needed");
        club.finish().await;
    }
}

#[tokio::test]
async fn a_deposit_that_is_made_and_undone_buys_no_time() {
    let record = case("bank-restock-then-deposit-order");
    let at = record.moves.iter().position(|it| matches!(it.action, Move::Deposit { .. })).unwrap();
    let who = record.moves[at].seat.index();
    let club = Club::after(&record, at, &[("strict", "true")]).await;
    club.pass(23 * HOUR).await;
    club.scene.play(club.game, &record.moves[at]).await;
    club.run(who, "undo", &[]).await;
    assert_eq!(club.waiting().await, (Wait::Deposit, vec![who]));
    club.pass(2 * HOUR).await;
    assert_eq!(club.info().await.chairs[who].timeouts, 1);
    club.finish().await;
}
