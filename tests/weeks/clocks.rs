//! Paces, reminders, and the time that does not count.

use container_bot::internals::table::{DAY, HOUR, MINUTE, Time};
use container_rules::Wait;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, assert_lacks, timestamp};

impl Club {
    /// As the player's own panel shows it.
    async fn deadline(&self, who: usize) -> Time {
        timestamp(&self.run(who, "turn", &[]).await.text())
    }
}

#[tokio::test]
async fn each_pace_is_shown_in_the_lobby_and_sets_the_deadline() {
    let paces = [
        (Some("live"), "10 minutes", 10 * MINUTE),
        (None, "24 hours", DAY),
        (Some("daily"), "24 hours", DAY),
        (Some("relaxed"), "72 hours", 3 * DAY),
    ];
    for (pace, shown, allowance) in paces {
        let club = Club::lobby(3, pace.map(|pace| ("pace", pace)).as_slice()).await;
        assert_says(club.scene.sandbox.messages(club.game.thread)[0].text(), shown);
        club.run(ANA, "game start", &[]).await;
        assert_eq!(
            timestamp(&club.last_post().text()),
            club.scene.table(club.game).await.state().progress.since + allowance
        );
        club.pass(allowance * 2 / 3).await;
        assert!(club.last_post().button("Move on").is_none());
        club.pass(allowance / 3).await;
        assert!(club.last_post().button("Move on").is_some());
        club.finish().await;
    }
}

#[tokio::test]
async fn a_table_without_a_pace_reminds_but_has_no_deadline() {
    let mut club = Club::begin(3, &[("pace", "none"), ("strict", "true")]).await;
    assert_says(club.scene.sandbox.messages(club.game.thread)[0].text(), "no deadlines");
    club.pass(60 * DAY).await;
    assert_eq!(club.pinged(), [ANA]);
    assert_lacks(club.last_post().text(), "<t:");
    assert!(club.last_post().button("Move on").is_none());
    assert!(club.info().await.in_play());
    assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    club.finish().await;
}

#[tokio::test]
async fn without_a_pace_someone_who_has_ignored_a_month_of_reminders_can_be_replaced() {
    let club = Club::begin(3, &[("pace", "none")]).await;
    club.pass(30 * DAY).await;
    assert_says(
        club.attempt(BO, "game vote", &[("to", "replace"), ("player", "Ana")]).await.text(),
        "has missed no deadline",
    );
    club.pass(2 * DAY).await;
    club.vote(&[BO, CY], "replace").await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.finish().await;
}

#[tokio::test]
async fn reminders_for_a_half_done_turn_back_off_reopen_the_thread_and_end_in_a_pause() {
    let mut club = Club::begin(3, &[]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.pass(30 * MINUTE).await;
    let mut hours = Vec::new();
    for hour in (8..=400).step_by(8) {
        club.scene.sandbox.set_archived(club.game.thread, true);
        club.pass(8 * HOUR).await;
        if hour % 96 == 0 {
            club.restart().await;
        }
        let pinged = club.pinged();
        if !pinged.is_empty() {
            assert_eq!(pinged, [ANA]);
            assert_says(club.last_post().text(), "with 1 action left");
            assert!(!club.scene.sandbox.channel(club.game.thread).unwrap().archived);
            hours.push(hour);
        }
    }
    assert_eq!(hours, [8, 24, 56, 120]);
    assert_says(club.last_post().text(), "the game is paused");

    club.scene.sandbox.set_archived(club.game.thread, false);
    club.tap(BO, &club.post_with("Move on"), &["Move on"]).await;
    assert!(club.info().await.in_play());
    assert_eq!(club.pinged(), [ANA]);
    club.finish().await;
}

#[tokio::test]
async fn only_the_missing_bidders_are_reminded_each_by_their_own_deadline() {
    let mut club = Club::with_cargoes(&[]).await;
    club.end_turns(&[ANA, BO]).await;
    club.run(BO, "away", &[("days", "1")]).await;
    club.sail(CY, &["island"]).await;
    club.catch_up();
    club.pass(33 * HOUR).await;
    let posts = club.posts();
    let read: Vec<_> = posts.iter().map(|post| (post.pinged.clone(), post.button("Move on").is_some())).collect();
    assert_eq!(read, [(vec![club.scene.people[BO].id()], false), (vec![club.scene.people[ANA].id()], true)]);

    club.bid(ANA, "1").await;
    assert_says(club.tap(CY, &posts[1], &["Move on"]).await.text(), "They still have time");
    club.catch_up();
    club.pass(DAY).await;
    assert_eq!(club.pinged(), [BO]);
    club.finish().await;
}

#[tokio::test]
async fn quiet_hours_follow_the_wall_clock_across_both_changes_of_daylight_saving() {
    let club = Club::lobby(3, &[("pace", "daily")]).await;
    club.run(BO, "settings", &[("time_zone", "Madrid"), ("quiet_hours", "23-8")]).await;
    club.run(ANA, "game start", &[("first", &club.scene.people[ANA].mention())]).await;
    let madrid = TimeZone::get("Europe/Madrid").unwrap();
    let from = Timestamp::from_second(club.scene.now() + 3 * DAY).unwrap();
    for change in madrid.following(from).take(2) {
        let sunday = madrid.to_datetime(change.timestamp()).date();
        let moment = |days: i32, hour| {
            let day = sunday.checked_add(days.days()).unwrap();
            madrid.to_timestamp(day.to_datetime(jiff::civil::Time::new(hour, 0, 0, 0).unwrap())).unwrap().as_second()
        };
        club.pass(moment(-1, 20) - club.scene.now()).await;
        club.end_turns(&[ANA]).await;
        let late = club.scene.table(club.game).await.state().progress.since - moment(-1, 20);
        // Three hours on Saturday, fifteen on Sunday and six on Monday, however long the night was.
        assert_eq!(club.deadline(BO).await, moment(1, 14) + late);
        club.end_turns(&[BO, CY]).await;
    }
    club.finish().await;
}

#[tokio::test]
async fn a_deadline_that_new_quiet_hours_move_is_announced_again() {
    let mut club = Club::begin(3, &[]).await;
    club.pass(25 * HOUR).await;
    club.run(ANA, "settings", &[("quiet_hours", "22-8")]).await;
    assert_says(club.tap(BO, &club.last_post(), &["Move on"]).await.text(), "They still have time");
    club.catch_up();
    club.pass(club.deadline(ANA).await - club.scene.now()).await;
    assert_says(club.news(), "The deadline has passed");
    club.finish().await;
}

#[tokio::test]
async fn a_holiday_stops_the_clock_and_thirty_days_a_year_are_the_limit() {
    let mut club = Club::begin(3, &[("strict", "true")]).await;
    let deadline = club.deadline(ANA).await;
    assert_says(club.attempt(ANA, "away", &[("days", "20")]).await.text(), "10 days left");
    club.catch_up();
    assert_eq!(club.deadline(ANA).await, deadline + 20 * DAY);
    club.pass(20 * DAY).await;
    club.restart().await;
    assert_lacks(club.news(), "deadline has passed");
    assert_says(club.attempt(ANA, "away", &[("days", "11")]).await.text(), "from 1 to 10 days");
    club.pass(DAY).await;
    assert_says(club.news(), "a stand-in played for Ana");

    club.pass(366 * DAY).await;
    assert_says(club.run(ANA, "away", &[]).await.text(), "30 days left");
    club.finish().await;
}

#[tokio::test]
async fn the_bots_own_downtime_does_not_count() {
    let mut club = Club::begin(3, &[("strict", "true")]).await;
    club.pass(4 * HOUR).await;
    club.outage(14 * DAY).await;
    club.pass(3 * HOUR).await;
    assert_eq!(club.news(), "");
    club.restart().await;
    club.pass(16 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![ANA]));
    club.pass(2 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.finish().await;
}
