//! A player who could not be told is not on the clock.

use std::time::Duration;

use container_bot::internals::table::{DAY, HOUR, MINUTE};
use container_rules::Wait;
use container_sandbox::{ChannelId, Fault, Permissions};

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, timestamp, until};

const STRICT: [(&str, &str); 1] = [("strict", "true")];

impl Club {
    /// Ana ends her turn, and the first try at a post to that channel meets the fault, as do all that follow.
    async fn end_turn_into(&self, channel: ChannelId, fault: Fault) {
        let posts = format!("/channels/{channel}/messages");
        self.scene.sandbox.set_faults(move |method, path| (method == "POST" && path == posts).then_some(fault));
        self.scene.people[ANA].command(self.game.thread, "end", &[]).await.unwrap();
        until(&self.scene, "SELECT EXISTS (SELECT 1 FROM outbox WHERE attempts > ?)", 0).await;
    }

    /// With letters stuck the bot never settles, so this waits for its timers alone.
    async fn pass_while_stuck(&self, seconds: i64) {
        self.scene.clock.as_ref().unwrap().advance(seconds);
        until(&self.scene, "SELECT NOT EXISTS (SELECT 1 FROM jobs WHERE due_at <= ?)", self.scene.now()).await;
    }
}

#[tokio::test]
async fn a_turn_whose_post_or_only_dm_cannot_be_sent_for_days_gets_its_whole_time_afterwards() {
    for by_dm in [false, true] {
        let club = Club::begin(3, &STRICT).await;
        club.run(BO, "settings", &[("notify", if by_dm { "dm" } else { "ping" })]).await;
        let channel = if by_dm { club.scene.people[BO].dm_channel() } else { club.game.thread };
        club.end_turn_into(channel, Fault::Status(503)).await;
        club.pass_while_stuck(2 * DAY).await;
        assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));

        let mended = club.scene.now();
        club.scene.sandbox.clear_faults();
        club.pass(5 * MINUTE).await;
        let shown = async || timestamp(&club.last_post().text()) >= mended + DAY;
        crate::support::until("the post shows the new deadline", shown).await;
        club.pass(23 * HOUR).await;
        assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
        club.pass(2 * HOUR).await;
        assert_eq!(club.waiting().await, (Wait::Turn, vec![CY]));
        club.finish().await;
    }
}

#[tokio::test]
async fn a_post_that_arrives_in_its_players_quiet_hours_is_silent_and_they_are_called_later() {
    let mut club = Club::begin(3, &[]).await;
    let hour = club.scene.now() % DAY / HOUR;
    club.run(BO, "settings", &[("quiet_hours", &format!("{}-{}", (hour + 2) % 24, (hour + 8) % 24))]).await;
    club.end_turn_into(club.game.thread, Fault::Status(503)).await;
    club.pass_while_stuck(3 * HOUR).await;
    club.scene.sandbox.clear_faults();
    club.pass(5 * MINUTE).await;
    assert!(club.last_post().silent);
    club.catch_up();
    club.pass(6 * HOUR).await;
    assert!(!club.last_post().silent);
    assert_eq!(club.pinged(), [BO]);
    club.finish().await;
}

#[tokio::test]
async fn a_turns_post_that_automod_blocks_for_a_name_goes_out_without_it() {
    let club = Club::begin(3, &[]).await;
    club.scene.sandbox.block_words(club.scene.guild, &["Ana"]);
    club.run(ANA, "build warehouse", &[]).await;
    club.end_turns(&[ANA]).await;
    let post = club.last_post();
    assert_says(post.text(), "AutoMod");
    assert_eq!(post.pinged, [club.scene.people[BO].id()]);
    assert!(post.buttons().count() > 0);
    assert!(!club.info().await.cut_off);
    club.finish().await;
}

#[tokio::test]
async fn where_automod_blocks_every_post_the_players_are_told_by_dm_and_no_clock_runs() {
    let mut club = Club::begin(3, &STRICT).await;
    club.scene.sandbox.block_words(club.scene.guild, &["<@"]);
    club.end_turns(&[ANA]).await;
    assert_says(club.mail(BO), "the clocks are stopped");
    club.pass(3 * DAY).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.scene.sandbox.block_words(club.scene.guild, &[]);
    club.end_turns(&[BO]).await;
    assert_eq!(club.pinged(), [BO, CY]);
    assert!(!club.info().await.cut_off);
    club.finish().await;
}

#[tokio::test]
async fn a_post_whose_confirmation_is_lost_for_longer_than_its_nonce_appears_once() {
    let mut club = Club::begin(3, &[]).await;
    club.end_turn_into(club.game.thread, Fault::LoseReply).await;
    club.scene.stop().await;
    club.scene.sandbox.clear_faults();
    club.scene.sandbox.skip_time(Duration::from_secs(HOUR.cast_unsigned()));
    club.scene.wait(HOUR).await;
    club.scene.start().await;
    club.finish().await;
    assert_eq!(club.pinged(), [BO]);
}

#[tokio::test]
async fn a_player_who_can_no_longer_see_the_channel_is_prompted_by_dm_and_gets_their_whole_time_once() {
    let mut club = Club::begin(3, &STRICT).await;
    let bo = club.scene.people[BO].id().get();
    club.scene.sandbox.set_overwrite(club.scene.channel, bo, Permissions::empty(), Permissions::VIEW_CHANNEL);
    club.end_turns(&[ANA]).await;
    club.pass(25 * HOUR).await;
    assert_says(club.mail(BO), "your turn");
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
    club.pass(25 * HOUR).await;
    assert_eq!(club.waiting().await, (Wait::Turn, vec![CY]));
    club.catch_up();
    club.end_turns(&[CY, ANA]).await;
    assert_says(club.mail(BO), "your turn");
    club.vote(&[CY], "abandon").await;
    assert_says(club.mail(BO), "your vote");
    club.finish().await;
}

#[tokio::test]
async fn a_stuck_prompt_that_cannot_be_read_is_written_again_and_its_clock_starts_afresh() {
    let mut club = Club::begin(3, &STRICT).await;
    club.end_turn_into(club.game.thread, Fault::Status(503)).await;
    club.pass_while_stuck(2 * DAY).await;
    let spoil = sqlx::query("UPDATE outbox SET letter = json_remove(letter, '$.to')");
    spoil.execute(&mut club.scene.sql().await).await.unwrap();
    club.scene.sandbox.clear_faults();
    club.pass(5 * MINUTE).await;
    club.pass(2 * HOUR).await;
    assert_eq!(club.pinged(), [BO]);
    assert_eq!(club.waiting().await, (Wait::Turn, vec![BO]));
}
