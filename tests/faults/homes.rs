//! Closed DMs, and threads, channels and servers that shut the bot out.

use std::time::Duration;

use container_sandbox::{BOT_PERMISSIONS, ChannelId, Fault, Permissions};

use crate::faults::kit::{posts_to, until};
use crate::support::{Match, Scene, assert_says};

impl Scene {
    /// Runs `/game move` in a new channel, and returns the game's new thread.
    async fn move_game(&self, person: usize) -> ChannelId {
        let channel = self.sandbox.add_channel(self.guild, "refuge");
        let reply = self.people[person].command(channel, "game move", &[]).await.unwrap();
        assert_says(reply.text(), "is now played in");
        self.settle().await;
        self.sandbox.threads(channel)[0].id
    }

    /// Everyone is told once, two turns are played by DM, and their posts follow the game to its new home in order.
    async fn assert_rescued(&self) {
        for person in 0..3 {
            self.told_of_lost_home(person).await;
        }
        self.end_turn_by_dm(0).await;
        self.end_turn_by_dm(1).await;
        let thread = self.move_game(2).await;
        assert_eq!(self.pings(thread), [1, 2, 2]);
        self.end_turn(2, thread).await;
        self.finish().await;
        assert_eq!(self.pings(thread).last(), Some(&0));
        assert_eq!(self.people[0].dms().iter().filter(|dm| dm.text().contains("/game move")).count(), 1);
    }

    async fn until_housed(&self, game: Match) {
        until("the game has its home again", async || !self.table(game).await.info().cut_off).await;
        self.finish().await;
    }
}

#[tokio::test]
async fn with_dms_closed_an_auction_goes_on_and_no_dm_is_tried_twice() {
    let scene = Scene::new().await;
    scene.people.iter().for_each(|person| person.set_dms_open(false));
    let game = scene.auction().await;
    assert!(scene.pings(game.thread).ends_with(&[0, 2]));
    for (person, amount) in [(0, "3"), (2, "2")] {
        scene.people[person].command(game.thread, "bid", &[("amount", amount)]).await.unwrap();
    }
    assert_eq!(scene.last_post(game).await.pinged, [scene.people[1].id()]);
    let refused = scene.sandbox.requests().into_iter().filter(|request| request.code == Some(50007));
    let mut nonces: Vec<String> = refused.map(|request| request.body["nonce"].to_string()).collect();
    nonces.sort();
    nonces.dedup();
    assert_eq!((nonces.len(), scene.sandbox.counters().invalid), (5, 5), "three cards and two requests for a bid");
    scene.finish().await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_the_next_post() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    for person in 0..2 {
        scene.sandbox.set_archived(game.thread, true);
        // The second time Discord wants it reopened first.
        scene.inject(&posts_to(game.thread), (person == 1).then_some(Fault::Code { status: 400, code: 50083 }));
        scene.end_turn_by_dm(person).await;
        assert_eq!(scene.last_post(game).await.pinged, [scene.people[person + 1].id()]);
        assert!(!scene.sandbox.channel(game.thread).unwrap().archived);
    }
    scene.finish().await;
}

#[tokio::test]
async fn deleting_the_bots_posts_stops_nothing() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    scene.sandbox.messages(game.thread).iter().for_each(|post| scene.sandbox.delete_message(post));
    scene.end_turn(0, game.thread).await;
    scene.finish().await;
    assert_eq!(scene.pings(game.thread), [1]);
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_tells_its_players_and_can_be_moved() {
    let scene = Scene::new().await;
    scene.sandbox.delete_channel(scene.begin(3, &[]).await.thread);
    scene.assert_rescued().await;
}

#[tokio::test]
async fn a_game_whose_channel_is_deleted_tells_its_players_and_can_be_moved() {
    let scene = Scene::new().await;
    scene.begin(3, &[]).await;
    scene.sandbox.delete_channel(scene.channel);
    scene.assert_rescued().await;
}

#[tokio::test]
async fn a_post_that_is_under_way_when_the_game_moves_follows_it() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let (arrived, mut under_way) = tokio::sync::mpsc::unbounded_channel();
    let path = posts_to(game.thread);
    let mut delay = Some(Fault::Delay(Duration::from_secs(2)));
    scene.sandbox.set_faults(move |_, asked| delay.take_if(|_| asked == path).inspect(|_| arrived.send(()).unwrap()));
    scene.end_turn(0, game.thread).await;
    under_way.recv().await;
    scene.sandbox.delete_channel(game.thread);
    assert_eq!(scene.pings(scene.move_game(0).await), [1, 1]);
    scene.finish().await;
}

#[tokio::test]
async fn a_locked_thread_is_tried_once_for_each_new_post_and_gets_them_all_when_it_is_unlocked() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let before = scene.pings(game.thread).len();
    scene.sandbox.set_locked(game.thread, true);
    for person in 0..2 {
        scene.end_turn_by_dm(person).await;
        scene.settle().await;
    }
    scene.told_of_lost_home(2).await;
    // Having settled, the bot has no letter that is due at any time.
    assert_eq!(scene.sandbox.counters().invalid, 2);
    scene.sandbox.set_locked(game.thread, false);
    scene.until_housed(game).await;
    assert_eq!(scene.pings(game.thread)[before..], [1, 2]);
}

#[tokio::test]
async fn a_game_goes_on_by_itself_when_lost_permissions_are_given_back() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    for (person, lost) in [Permissions::SEND_MESSAGES_IN_THREADS, Permissions::VIEW_CHANNEL].into_iter().enumerate() {
        scene.sandbox.set_bot_permissions(scene.channel, BOT_PERMISSIONS - lost);
        scene.end_turn(person, game.thread).await;
        scene.settle().await;
        assert!(scene.table(game).await.info().cut_off);
        assert_eq!(scene.pings(game.thread).last(), Some(&person));
        scene.sandbox.set_bot_permissions(scene.channel, BOT_PERMISSIONS);
        scene.until_housed(game).await;
        assert_eq!(scene.pings(game.thread).last(), Some(&(person + 1)));
    }
}

#[tokio::test]
async fn without_the_right_to_attach_or_embed_the_words_still_arrive() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let plain = BOT_PERMISSIONS - Permissions::ATTACH_FILES - Permissions::EMBED_LINKS;
    for (person, (permissions, pictures)) in [(plain, 0), (BOT_PERMISSIONS, 1)].into_iter().enumerate() {
        scene.sandbox.set_bot_permissions(scene.channel, permissions);
        scene.people[person].command(game.thread, "build warehouse", &[]).await.unwrap();
        scene.end_turn(person, game.thread).await;
        let post = scene.last_post(game).await;
        assert_says(post.text(), "warehouse");
        assert_eq!((post.attachments.len(), post.pinged), (pictures, vec![scene.people[person + 1].id()]));
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_game_waits_while_the_bot_is_removed_and_goes_on_when_it_is_added_again() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let elsewhere = scene.sandbox.add_guild("Elsewhere", "en-US");
    scene.people[0].join(elsewhere);
    scene.sandbox.remove_bot(scene.guild);
    scene.told_of_lost_home(0).await;
    scene.end_turn_by_dm(0).await;
    scene.settle().await;
    scene.sandbox.add_bot(scene.guild);
    scene.until_housed(game).await;
    assert_eq!(scene.pings(game.thread).last(), Some(&1));
    until("the server is known to be back", async || !scene.store().await.guilds().await.unwrap()[0].1).await;
}

#[tokio::test]
async fn a_removal_and_a_return_while_the_bot_is_down_are_noticed_at_its_start() {
    let mut scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    for departed in [true, false] {
        scene.stop().await;
        if departed {
            scene.sandbox.remove_bot(scene.guild)
        } else {
            scene.sandbox.add_bot(scene.guild)
        }
        scene.start().await;
        until("the bot notices", async || scene.store().await.guilds().await.unwrap()[0].1 == departed).await;
    }
    scene.end_turn(0, game.thread).await;
    assert_eq!(scene.last_post(game).await.pinged, [scene.people[1].id()]);
}
