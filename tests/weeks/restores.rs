//! What players meet after a restore.

use container_bot::internals::table::{HOUR, Status};
use container_rules::Wait;
use container_sandbox::Person;

use crate::support::{assert_says, is_refusal};
use crate::weeks::club::{ANA, BO, CY, Club, assert_lacks, until};

const BACKUP: &str = "copy.db";

#[derive(Clone, Copy, Debug)]
enum Way {
    Command,
    /// Every `bot.db*` is moved away, and the backup is copied in.
    ByHand,
    /// The same, and the folder of scheduled backups is all that is left of the disk.
    OnANewDisk,
}

impl Club {
    async fn back_up(&self) {
        self.scene.tool(&["backup", BACKUP]).await.ok();
    }

    async fn restore(&mut self, way: Way) {
        self.scene.stop().await;
        let folder = self.scene.dir.path().to_owned();
        let remove = |start: &str| {
            let files = std::fs::read_dir(&folder).unwrap().map(Result::unwrap);
            for file in files.filter(|file| file.file_name().to_string_lossy().starts_with(start)) {
                std::fs::remove_file(file.path()).unwrap();
            }
        };
        if let Way::OnANewDisk = way {
            remove("erased-from-");
        }
        if let Way::Command = way {
            self.scene.tool(&["restore", BACKUP]).await.ok();
        } else {
            remove("bot.db");
            std::fs::copy(folder.join(BACKUP), self.scene.database()).unwrap();
        }
        self.catch_up();
        self.scene.start().await;
        self.scene.settle().await;
    }

    /// Bo's cargo waits for Ana's and Cy's bids.
    async fn bidding() -> Club {
        let club = Club::with_cargoes(&[]).await;
        club.end_turns(&[ANA]).await;
        club.sail(BO, &["ocean", "island"]).await;
        club
    }

    /// From there, once Ana has bid, to the bids for Cy's cargo.
    async fn go_on_to_the_next_cargo(&self) {
        self.bid(CY, "0").await;
        self.run(BO, "delivery accept", &[]).await;
        self.sail(CY, &["island"]).await;
    }
}

#[tokio::test]
async fn no_bid_of_the_lost_time_is_placed_whether_it_is_found_edited_or_tapped() {
    for way in [Way::Command, Way::ByHand] {
        let mut club = Club::bidding().await;
        let ana = club.scene.people[ANA].clone();
        club.back_up().await;
        ana.dm("1").await.unwrap();
        club.go_on_to_the_next_cargo().await;
        let lost_request = ana.dms().pop().unwrap();
        let lost_bid = ana.say(ana.dm_channel(), "15", None).unwrap();
        ana.wait_for_dm(Some(lost_bid.id), |dm| dm.text().contains("$15")).await.unwrap();
        club.scene.settle().await;

        club.restore(way).await;
        let request = club.dms(ANA).pop().expect("she is asked again");
        ana.edit(&lost_bid, "14").unwrap();
        ana.wait_for_dm(Some(request.id), |dm| dm.text().contains("No bid was placed yet")).await.unwrap();
        assert_says(ana.dm_reply(&lost_request, "13").await.unwrap().text(), "No bid was placed yet");
        assert!(is_refusal(club.tap(ANA, &lost_request, &["Pass ($0)"]).await.text()));
        assert_eq!(club.scene.sealed_bid(club.game, ANA).await, None, "{way:?}");

        ana.dm("2").await.unwrap();
        assert_eq!(club.scene.sealed_bid(club.game, ANA).await, Some(2));
        club.finish().await;
    }
}

#[tokio::test]
async fn a_number_for_a_lost_cargo_does_not_replace_the_bid_in_the_backup() {
    let mut club = Club::bidding().await;
    club.bid(ANA, "1").await;
    club.back_up().await;
    club.go_on_to_the_next_cargo().await;
    club.restore(Way::Command).await;
    assert_says(club.scene.people[ANA].dm("15").await.unwrap().text(), "restored from a backup");
    assert_eq!(club.scene.sealed_bid(club.game, ANA).await, Some(1));
    club.finish().await;
}

#[tokio::test]
async fn no_button_of_a_lost_time_fits_again_however_often_one_backup_is_restored() {
    let mut club = Club::begin(3, &[]).await;
    club.back_up().await;
    for way in [Way::Command, Way::ByHand] {
        let panel = club.run(ANA, "turn", &[]).await;
        club.vote(&[BO], "pause").await;
        let ballot = club.post_with("Yes");
        club.restore(way).await;
        club.vote(&[BO], "abandon").await;
        assert!(is_refusal(club.tap(CY, &ballot, &["Yes"]).await.text()));
        assert!(is_refusal(club.tap(ANA, &panel, &["End turn"]).await.text()));
        assert_eq!(club.info().await.votes[0].yes.len(), 1);
        assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    }
    club.finish().await;
}

#[tokio::test]
async fn a_game_that_ended_in_the_lost_time_is_told_once_and_then_moves_no_rating() {
    let mut club = Club::bidding().await;
    let finish = async |club: &Club| {
        club.bid(ANA, "5").await;
        club.bid(CY, "1").await;
        club.run(BO, "delivery accept", &[]).await;
        club.vote(&[ANA, BO, CY], "finish").await;
        assert_eq!(club.info().await.status, Status::Finished);
        sqlx::query_scalar::<_, i64>("SELECT count(*) FROM ratings")
            .fetch_one(&mut club.scene.sql().await)
            .await
            .unwrap()
    };
    club.back_up().await;
    assert_eq!(finish(&club).await, 3);
    club.restore(Way::ByHand).await;
    let posts = club.posts();
    assert_eq!(posts.len(), 2);
    for part in ["restored from a backup of <t:", "round 2, in Bo's turn", "is unrated"] {
        assert_says(posts[0].text(), part);
    }
    assert_eq!(posts[1].pinged, [ANA, CY].map(|who| club.scene.people[who].id()));
    club.restart().await;
    assert_eq!(club.news(), "");
    assert_eq!(finish(&club).await, 0);
    club.finish().await;
}

#[tokio::test]
async fn a_lobby_and_a_paused_game_are_told_too_and_the_lobby_stays_rated() {
    let mut club = Club::begin(3, &[]).await;
    club.vote(&[ANA, BO], "pause").await;
    let lobby = club.scene.lobby(3, &[]).await;
    club.scene.settle().await;
    club.back_up().await;
    club.command_in(lobby.thread, ANA, "game start", &[]).await;
    club.restore(Way::Command).await;
    assert_says(club.news(), "The game is paused");
    club.game = lobby;
    assert_says(club.last_post().text(), "has not started");
    club.tap(3, &club.post_with("Join"), &["Join"]).await;
    club.run(ANA, "game start", &[]).await;
    assert_eq!(club.info().await.chairs.len(), 4);
    assert!(club.info().await.is_rated());
    club.finish().await;
}

#[tokio::test]
async fn a_deadline_that_was_about_to_pass_starts_afresh() {
    let mut club = Club::begin(3, &[("strict", "true")]).await;
    club.pass(23 * HOUR).await;
    club.back_up().await;
    club.end_turns(&[ANA]).await;
    club.pass(5 * HOUR).await;
    club.restore(Way::Command).await;
    club.pass(23 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    club.pass(2 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
}

#[tokio::test]
async fn a_letter_and_a_waiting_command_of_the_backup_are_not_carried_out_twice() {
    let mut club = Club::begin(3, &[("name", "First")]).await;
    club.scene.begin(3, &[("name", "Second")]).await;
    let question = club.above(ANA, "build warehouse", &[]).await;
    let pick = question.buttons().find(|button| button.label.contains("First")).unwrap().label.clone();
    club.scene.sandbox.set_locked(club.game.thread, true);
    club.command_in(club.scene.people[BO].dm_channel(), BO, "away", &[("days", "2")]).await;
    club.back_up().await;
    club.scene.sandbox.set_locked(club.game.thread, false);
    club.scene.sandbox.wait_for_message(club.game.thread, None, |post| post.text().contains("away")).await.unwrap();
    club.scene.settle().await;

    club.restore(Way::Command).await;
    assert_lacks(club.news(), "away");
    assert!(is_refusal(club.tap(ANA, &question, &[&pick]).await.text()));
    assert_eq!(club.scene.moves(club.game).await, 0);
}

#[tokio::test]
async fn whoever_was_erased_after_the_backup_is_neither_seated_nor_pinged_nor_stored() {
    const NAME: &str = "Zephyrine";
    for way in [Way::Command, Way::ByHand, Way::OnANewDisk] {
        let mut club = Club::lobby(1, &[]).await;
        club.scene.people[ANA] = club.scene.sandbox.add_user(club.scene.guild, Person::named(NAME));
        club.game = club.scene.begin(3, &[]).await;
        club.above(ANA, "queue join", &[]).await;
        club.above(ANA, "league new", &[("name", "Zephyrine cup")]).await;
        club.back_up().await;
        club.erase(ANA).await;

        club.restore(way).await;
        assert_eq!(club.mail(ANA), "");
        assert_lacks(club.news(), NAME);
        assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
        club.until_forgotten(ANA, NAME).await;
        club.finish().await;
    }
}

#[tokio::test]
async fn someone_who_came_back_before_the_backup_is_not_erased_again() {
    let mut club = Club::lobby(1, &[]).await;
    club.erase(ANA).await;
    club.game = club.scene.begin(3, &[]).await;
    club.back_up().await;
    club.restore(Way::ByHand).await;
    assert_eq!(club.info().await.names(), ["Ana", "Bo", "Cy"]);
    club.finish().await;
}

#[tokio::test]
async fn a_game_that_a_repeated_erasure_ends_is_unrated_too() {
    let mut club = Club::bidding().await;
    club.bid(ANA, "5").await;
    club.bid(CY, "1").await;
    club.run(BO, "delivery accept", &[]).await;
    club.vote(&[BO, CY], "finish").await;
    club.back_up().await;
    club.erase(ANA).await;
    club.restore(Way::Command).await;
    assert_eq!(club.info().await.status, Status::Finished);
    assert!(!club.info().await.is_rated());
    club.finish().await;
}

#[tokio::test]
async fn a_queue_is_emptied_and_a_league_is_told() {
    let mut club = Club::begin(3, &[]).await;
    club.above(ANA, "queue join", &[]).await;
    club.above(BO, "league new", &[("name", "Spring")]).await;
    club.back_up().await;
    club.above(ANA, "queue leave", &[]).await;
    club.restore(Way::Command).await;
    assert_says(club.mail(ANA), "I have taken you out of that queue");
    until(&club.scene, "SELECT count(*) = ? FROM queue", 0).await;
    let posts = club.scene.sandbox.messages(club.scene.channel);
    assert!(posts.iter().any(|post| post.text().contains("**Spring** has been restored")));
    club.finish().await;
}
