//! Votes, and a moderator's say.

use container_bot::internals::table::{DAY, HOUR, Pause, Status};
use container_rules::{Kind, Move, Seat, Wait};
use container_sandbox::Person;

use crate::support::{assert_says, case};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, ELI};

#[tokio::test]
async fn a_majority_pauses_and_resumes_and_no_clock_runs_in_between() {
    let mut club = Club::begin(4, &[("strict", "true")]).await;
    club.vote(&[BO], "pause").await;
    assert_eq!(club.pinged(), [ANA, CY, DEE]);
    for (who, pause) in [(BO, None), (ELI, None), (CY, None), (DEE, Some(Pause::Voted))] {
        club.tap(who, &club.post_with("Yes"), &["Yes"]).await;
        assert_eq!(club.info().await.pause, pause);
    }
    club.catch_up();
    club.pass(21 * DAY).await;
    club.restart().await;
    assert_eq!(club.news(), "");
    assert_says(club.attempt(ANA, "end", &[]).await.text(), "The game is paused");
    club.vote(&[ANA, BO], "resume").await;
    assert!(!club.info().await.in_play());
    club.vote(&[CY], "resume").await;
    club.pass(23 * HOUR).await;
    assert!(club.info().await.in_play());
    assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    club.finish().await;
}

#[tokio::test]
async fn a_vote_fails_after_a_week_except_one_to_resume_that_has_no_more_against_it_than_for() {
    let mut club = Club::begin(4, &[("pace", "none")]).await;
    club.vote(&[ANA], "pause").await;
    club.pass(8 * DAY).await;
    assert_says(club.news(), "did not pass");
    for (against, resumes) in [(&[][..], true), (&[BO], true), (&[BO, CY], false)] {
        club.vote(&[ANA, BO, CY], "pause").await;
        club.vote(&[ANA], "resume").await;
        for &who in against {
            club.tap(who, &club.post_with("Yes"), &["No"]).await;
        }
        club.pass(8 * DAY).await;
        assert_eq!(club.info().await.in_play(), resumes);
    }
    club.finish().await;
}

#[tokio::test]
async fn abandoning_takes_everyone_even_after_a_time_out() {
    let mut club = Club::begin(3, &[]).await;
    club.vote(&[BO, CY], "abandon").await;
    club.tap(ANA, &club.post_with("Yes"), &["No"]).await;
    assert_says(club.news(), "did not pass");
    club.move_on(BO).await;
    club.vote(&[BO, CY], "abandon").await;
    assert_eq!(club.info().await.status, Status::Running);
    club.vote(&[ANA], "abandon").await;
    assert_says(club.news(), "The table has abandoned");
    club.pass(30 * DAY).await;
    assert_eq!((club.news(), club.info().await.status), (String::new(), Status::Abandoned));
    assert_says(club.above(BO, "stats", &[]).await.text(), "has not finished a game");
    club.finish().await;
}

#[tokio::test]
async fn a_vote_to_score_lets_a_turn_be_finished_and_stops_before_the_next_even_if_it_is_planned() {
    let mut club = Club::begin(3, &[]).await;
    club.tap(BO, &club.run(BO, "orders", &[]).await, &["Plan next turn", "Build", "Warehouse"]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.vote(&[ANA, BO], "finish").await;
    assert!(!club.info().await.finishing);
    club.vote(&[CY], "finish").await;
    club.restart().await;
    club.run(ANA, "build warehouse", &[]).await;
    club.end_turns(&[ANA]).await;
    let moves = club.scene.record(club.game).await.moves;
    assert_eq!((moves.len(), moves[3].seat, moves[3].action), (4, Seat::new(BO), Move::Finish));
    assert_says(club.news(), "The table agreed to stop and score");
    assert_eq!(club.info().await.status, Status::Finished);
    club.finish().await;
}

#[tokio::test]
async fn a_stand_in_takes_no_action_once_the_vote_to_score_has_passed() {
    let record = case("bank-restock-then-deposit-order");
    let deposit = record.moves.iter().position(|played| played.action.kind() == Kind::Deposit).unwrap();
    let club = Club::after(&record, deposit, &[("strict", "true")]).await;
    club.vote(&(0..record.players.len()).collect::<Vec<_>>(), "finish").await;
    club.pass(25 * HOUR).await;
    let moves = club.scene.record(club.game).await.moves;
    let last: Vec<Kind> = moves[deposit..].iter().map(|played| played.action.kind()).collect();
    assert_eq!(last, [Kind::Deposit, Kind::Finish]);
    club.finish().await;
}

#[tokio::test]
async fn only_a_moderator_of_its_own_server_can_end_a_game() {
    let mut club = Club::begin(3, &[("name", "Endless")]).await;
    let sandbox = club.scene.sandbox.clone();
    assert_says(club.attempt(ANA, "game end", &[]).await.text(), "Only a moderator");
    let other = sandbox.add_guild("Elsewhere", "en-US");
    let stranger = sandbox.add_user(other, Person::named("Sam").moderator());
    let channel = sandbox.add_channel(other, "x");
    assert_says(stranger.command(channel, "game end", &[]).await.unwrap().text(), "No such game");

    let moderator = sandbox.add_user(club.scene.guild, Person::named("Mo").moderator());
    let question = moderator.command(club.scene.channel, "game end", &[]).await.unwrap();
    assert_eq!(club.info().await.status, Status::Running);
    moderator.press_label(question.message(), "Endless").await.unwrap();
    club.finish().await;
    assert_says(club.news(), "Moderator Mo has ended");
    assert_eq!(club.info().await.status, Status::Abandoned);
}

#[tokio::test]
async fn a_table_that_has_made_nothing_for_eight_rounds_is_offered_the_vote_to_finish() {
    let scene = crate::support::Scene::new().await;
    let game = scene.begin(3, &[("edition", "classic")]).await;
    for _ in 0..8 * 3 {
        scene.settle().await;
        assert!(scene.last_post(game).await.button("Vote to finish").is_none());
        let seat = scene.position(game).await.board().turn.seat;
        scene.play(game, &container_rules::Played { seat, action: container_rules::Move::EndTurn }).await;
    }
    let post = scene.last_post(game).await;
    assert_says(post.text(), "Nothing has been produced for 8 rounds");
    for person in &scene.people[..3] {
        person.press_label(&post, "Vote to finish").await.unwrap();
    }
    assert!(scene.position(game).await.outcome().is_some());
    scene.finish().await;
}
