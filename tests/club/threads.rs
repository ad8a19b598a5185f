//! Making a game's thread, in each way that a game gets one, and archiving it.

use std::time::Duration;

use container_bot::internals::table::{DAY, HOUR, MINUTE, Time};
use container_sandbox::{BOT_PERMISSIONS, ChannelId, Fault, Message, Permissions};

use super::hall::{Hall, thread};
use crate::support::assert_says;

/// One of the waits that Discord is reported to ask for.
const LIMIT: Time = 260;

fn duration(seconds: Time) -> Duration {
    Duration::from_secs(seconds.cast_unsigned())
}

impl Hall {
    /// Time passes for Discord as well as for the bot.
    async fn elapse(&self, seconds: Time) {
        self.scene.sandbox.skip_time(duration(seconds));
        self.pass(seconds).await;
    }

    fn limit_threads(&self) {
        self.scene.sandbox.limit_threads(self.scene.guild, duration(LIMIT));
    }

    /// The channel's one thread, which started from a post and is the home of the only game.
    async fn only_thread(&self, channel: ChannelId) -> ChannelId {
        let sandbox = &self.scene.sandbox;
        let threads = Vec::from_iter(sandbox.threads(channel).iter().map(|it| it.id));
        assert_eq!(Vec::from_iter(self.games().await.iter().map(thread)), threads);
        assert_eq!(threads.len(), 1);
        assert_eq!(sandbox.system_lines(channel), []);
        threads[0]
    }

    /// The button that ends the course, without the course.
    async fn play_coached(&self, channel: ChannelId) -> Message {
        let who = &self.people[0];
        let lesson = self.ask_in(channel, who, "learn", &[]).await;
        let id = lesson.button("Try it").unwrap().custom_id.replace(":try:", ":coached:");
        let reply = who.forge_press(&lesson, &id).await.unwrap();
        self.scene.settle().await;
        reply.message().clone()
    }

    async fn queue_three(&self) {
        for person in &self.people[..3] {
            self.run(person, "queue join", &[("seats", "3")]).await;
        }
        self.elapse(5).await;
    }

    fn is_archived(&self, thread: ChannelId) -> bool {
        self.scene.sandbox.channel(thread).unwrap().archived
    }
}

#[tokio::test]
async fn a_new_game_that_meets_a_limit_says_so_and_gets_one_thread_however_often_it_is_tried() {
    let mut hall = Hall::of(3).await;
    hall.limit_threads();
    assert_says(hall.run(&hall.people[0], "game new", &[]).await.text(), "limiting new threads");
    hall.refused(&hall.people[0], "game new", &[], "still waiting for its thread").await;
    hall.post("its thread has to wait");
    let invitation = hall.post("looking for players");
    assert_says(hall.tap(&hall.people[1], &invitation, &["Join"]).await.text(), "You have a seat");
    hall.scene.restart().await;
    assert_eq!(hall.scene.sandbox.counters().invalid, 1);

    hall.elapse(LIMIT + 5).await;
    let thread = hall.only_thread(hall.scene.channel).await;
    assert_eq!(thread.get(), invitation.id.get());
    assert_says(hall.scene.sandbox.messages(thread)[0].text(), "has opened a game");
    assert!(hall.games().await[0].info().status.is_active());
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_thread_whose_confirmations_are_lost_is_made_once() {
    let hall = Hall::of(1).await;
    hall.scene.sandbox.set_faults(|_, path| path.ends_with("/threads").then_some(Fault::LoseReply));
    assert_says(hall.run(&hall.people[0], "game new", &[]).await.text(), "not answering");
    hall.scene.sandbox.clear_faults();
    hall.elapse(MINUTE).await;
    let thread = hall.only_thread(hall.scene.channel).await;
    assert_eq!(hall.scene.sandbox.messages(thread).len(), 1);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_game_that_cannot_have_a_thread_says_why_and_can_ask_again() {
    let hall = Hall::of(2).await;
    let sandbox = &hall.scene.sandbox;
    sandbox.reconfigure(|options| options.active_threads = 0);
    assert_says(hall.run(&hall.people[0], "game new", &[]).await.text(), "as many active threads");
    hall.post("as many active threads");
    assert!(hall.post("has opened a game").button("Join").is_some());
    assert!(!hall.games().await[0].info().home.has_own_thread());

    sandbox.reconfigure(|options| options.active_threads = 1);
    hall.run(&hall.people[0], "game move", &[]).await;
    hall.only_thread(hall.scene.channel).await;
    sandbox.set_bot_permissions(hall.scene.channel, BOT_PERMISSIONS - Permissions::CREATE_PUBLIC_THREADS);
    assert_says(hall.run(&hall.people[1], "game new", &[]).await.text(), "lack permission to create public threads");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_game_whose_name_automod_blocks_still_gets_a_thread_and_a_lobby() {
    let hall = Hall::of(1).await;
    hall.scene.sandbox.block_words(hall.scene.guild, &["pirate"]);
    hall.run(&hall.people[0], "game new", &[("name", "Pirates")]).await;
    let thread = hall.only_thread(hall.scene.channel).await;
    assert!(hall.scene.sandbox.messages(thread)[0].button("Join").is_some());
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_solo_game_that_meets_a_limit_is_opened_once() {
    let hall = Hall::of(1).await;
    hall.limit_threads();
    assert_says(hall.play_coached(hall.scene.channel).await.text(), "limiting new threads");
    assert_says(hall.play_coached(hall.scene.channel).await.text(), "still waiting for its thread");
    hall.elapse(LIMIT + 5).await;
    let thread = hall.only_thread(hall.scene.channel).await;
    assert_eq!(hall.scene.sandbox.last_message(thread).unwrap().pinged, [hall.people[0].id()]);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_move_that_meets_a_limit_makes_one_thread_and_the_clock_waits_for_it() {
    let hall = Hall::of(3).await;
    let game = hall.scene.begin(3, &[("pace", "live")]).await;
    let ana = &hall.people[0];
    let there = hall.scene.sandbox.add_channel(hall.scene.guild, "there");
    hall.limit_threads();
    assert_says(hall.ask_in(there, ana, "game move", &[]).await.text(), "limiting new threads");
    assert_says(hall.ask_in(there, ana, "game move", &[]).await.text(), "still waiting for its thread");
    let arrives = hall.scene.now() + LIMIT + 5;
    hall.elapse(LIMIT + 5).await;
    assert!(hall.scene.table(game).await.deadline(container_rules::Seat::new(0)) >= Some(arrives + 10 * MINUTE));
    assert_says(hall.ask_in(there, ana, "game move", &[]).await.text(), "is now played in");
    hall.only_thread(there).await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_table_from_the_queue_or_a_league_says_what_it_waits_for_and_opens_once() {
    for league in [false, true] {
        let hall = Hall::of(3).await;
        hall.limit_threads();
        if league {
            hall.league(&[("seats", "3")]).await;
        } else {
            hall.queue_three().await;
        }
        let post = hall.post("limiting new threads");
        hall.elapse(MINUTE).await;
        assert_eq!(hall.scene.sandbox.counters().invalid, 1);
        hall.elapse(LIMIT).await;
        assert_eq!(hall.only_thread(hall.scene.channel).await.get(), post.id.get());
        assert!(!hall.scene.sandbox.refresh(&post).unwrap().text().contains("waiting"));
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_table_from_the_queue_that_cannot_have_a_thread_says_why() {
    let hall = Hall::of(3).await;
    hall.scene.sandbox.reconfigure(|options| options.active_threads = 0);
    hall.queue_three().await;
    assert_says(hall.post("your wait is over").text(), "as many active threads");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_tables_post_whose_confirmation_is_lost_for_longer_than_its_nonce_appears_once() {
    let hall = Hall::of(3).await;
    hall.sign_up(&[("seats", "3")]).await;
    hall.scene
        .sandbox
        .set_faults(|method, path| (method == "POST" && path.ends_with("/messages")).then_some(Fault::LoseReply));
    hall.moderator.command(hall.scene.channel, "league start", &[]).await.unwrap();
    let sandbox = &hall.scene.sandbox;
    let tables = || hall.posts().iter().filter(|post| post.text().starts_with("🚢")).count();
    crate::weeks::club::until(&hall.scene, "SELECT EXISTS (SELECT 1 FROM openings WHERE attempts > ?)", 0).await;
    assert_eq!(tables(), 1);
    sandbox.clear_faults();
    hall.elapse(10 * MINUTE).await;
    hall.only_thread(hall.scene.channel).await;
    assert_eq!(tables(), 1);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_finished_games_thread_is_archived_a_day_after_the_last_word_in_it() {
    let hall = Hall::of(3).await;
    let game = hall.scene.begin(3, &[]).await;
    hall.vote(&hall.running().await[0], "finish").await;
    hall.elapse(20 * HOUR).await;
    hall.people[0].say(game.thread, "Good game", None).unwrap();
    hall.elapse(20 * HOUR).await;
    assert!(!hall.is_archived(game.thread));
    hall.elapse(5 * HOUR).await;
    assert!(hall.is_archived(game.thread));
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_thread_that_its_game_has_left_is_archived_and_one_with_a_rematch_is_not() {
    let hall = Hall::of(3).await;
    let ana = &hall.people[0];
    let left = hall.scene.begin(3, &[]).await.thread;
    hall.ask_in(hall.scene.sandbox.add_channel(hall.scene.guild, "there"), ana, "game move", &[]).await;
    let table = hall.running().await.remove(0);
    hall.vote(&table, "finish").await;
    let result = hall.scene.sandbox.messages(thread(&table)).into_iter().rfind(|it| it.button("Rematch").is_some());
    hall.tap(ana, &result.unwrap(), &["Rematch"]).await;
    hall.elapse(2 * DAY).await;
    assert!(hall.is_archived(left));
    assert!(!hall.is_archived(thread(&table)));
    hall.scene.finish().await;
}

#[tokio::test]
async fn while_a_channel_takes_no_post_a_new_game_says_so_and_nothing_is_opened() {
    let hall = Hall::of(1).await;
    hall.scene.sandbox.set_faults(|_, path| path.ends_with("/messages").then_some(Fault::Status(500)));
    hall.refused(&hall.people[0], "game new", &[], "Try again in a minute").await;
    assert_eq!(hall.scene.sandbox.threads(hall.scene.channel), []);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_solo_game_from_a_thread_gets_one_beside_it_and_from_a_forums_post_stays_there() {
    let hall = Hall::of(1).await;
    let sandbox = &hall.scene.sandbox;
    let chat = hall.people[0].start_thread(hall.scene.channel, "Chat").unwrap();
    let post = hall.people[0].start_thread(sandbox.add_forum(hall.scene.guild, "forum"), "Post").unwrap();
    hall.play_coached(chat).await;
    hall.play_coached(post).await;
    let beside = sandbox.threads(hall.scene.channel)[1].id;
    assert_eq!(Vec::from_iter(hall.games().await.iter().map(thread)), [beside, post]);
    hall.scene.finish().await;
}
