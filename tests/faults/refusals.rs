//! Each of Discord's refusals is taken for what its code says.

use container_sandbox::{BOT, BOT_PERMISSIONS, ChannelKind, Fault, Options, Permissions};

use crate::faults::kit::{posts_to, until};
use crate::support::{Scene, assert_says};

const COMPONENTS_V2: u64 = 1 << 15;

#[tokio::test]
async fn a_403_that_is_not_about_the_channel_is_tried_again_and_strands_no_game() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    // The last is a code that the bot has never heard of.
    for (turn, code) in [40333, 40004, 40006, 99_999].into_iter().enumerate() {
        scene.inject(&posts_to(game.thread), [Fault::Code { status: 403, code }; 2]);
        scene.end_turn(turn % 3, game.thread).await;
        assert_eq!(scene.last_post(game).await.pinged, [scene.people[(turn + 1) % 3].id()], "{code}");
    }
    assert!(scene.people[0].dms().iter().all(|dm| !dm.text().contains("/game move")));
    scene.finish().await;
}

#[tokio::test]
async fn where_only_the_picture_is_refused_the_words_arrive() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    for (turn, (status, code)) in [(403, 400_001), (400, 20009), (413, 40005)].into_iter().enumerate() {
        scene.inject("", std::iter::repeat(Fault::RefuseFiles { status, code }));
        scene.end_turn(turn, game.thread).await;
        let post = scene.last_post(game).await;
        assert_eq!((post.attachments.len(), post.pinged), (0, vec![scene.people[(turn + 1) % 3].id()]));
        let board = scene.people[0].command(game.thread, "board", &[]).await.unwrap();
        assert!(board.message().attachments.is_empty());
        assert!(board.message().buttons().count() > 0);
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_closed_dm_is_opened_once_and_its_refusal_is_logged() {
    let scene = Scene::new().await;
    scene.people[0].set_dms_open(false);
    scene.auction().await;
    let opened = scene.requests_to("POST /users/@me/channels");
    assert_eq!(opened.iter().filter(|it| it.body["recipient_id"] == scene.people[0].id().to_string()).count(), 1);
    assert_eq!(scene.log().matches("code 50007").count(), 2, "the card, and the request for a bid");
    scene.finish().await;
}

#[tokio::test]
async fn a_game_wakes_when_a_role_gives_a_permission_back() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let sandbox = &scene.sandbox;
    let guild = scene.guild;
    let own = sandbox.bot_role(guild);
    let lost = Permissions::SEND_MESSAGES_IN_THREADS;
    let extra = sandbox.add_role(guild, "Threads", lost);
    for person in 0..2 {
        sandbox.set_role_permissions(guild, own, BOT_PERMISSIONS - lost);
        scene.end_turn(person, game.thread).await;
        scene.settle().await;
        assert!(scene.table(game).await.info().cut_off);
        match person {
            0 => sandbox.set_role_permissions(guild, own, BOT_PERMISSIONS),
            _ => sandbox.actor(BOT).give_role(guild, extra),
        }
        until("the game has its home again", async || !scene.table(game).await.info().cut_off).await;
        assert_eq!(scene.last_post(game).await.pinged, [scene.people[person + 1].id()]);
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_game_in_an_announcement_channel_gets_a_thread_of_that_kind() {
    let mut scene = Scene::new().await;
    scene.channel = scene.sandbox.add_announcement_channel(scene.guild, "news");
    let game = scene.begin(3, &[]).await;
    assert_eq!(scene.sandbox.channel(game.thread).unwrap().kind, ChannelKind::AnnouncementThread);
    scene.finish().await;
}

#[tokio::test]
async fn a_rich_screen_stays_rich_when_it_is_edited() {
    let scene = Scene::new().await;
    let game = scene.begin(3, &[]).await;
    let ana = &scene.people[0];
    // One screen is edited in the first response, and one, with its picture, after a deferral.
    for (command, label) in [("settings", "Set my time zone"), ("board", "Back")] {
        let first = ana.command(game.thread, command, &[]).await.unwrap();
        let next = ana.press_label(first.message(), label).await.unwrap();
        assert!(first.message().is_v2());
        assert!(next.message().is_v2());
        assert!(next.message().id == first.message().id);
        let request = scene.sandbox.requests().pop().unwrap();
        let flags = request.body.get("data").unwrap_or(&request.body)["flags"].as_u64();
        assert_eq!(flags.map(|flags| flags & COMPONENTS_V2), Some(COMPONENTS_V2), "{request:?}");
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_rich_screen_that_is_refused_goes_out_in_the_classic_layout_and_the_log_names_the_field() {
    let mut scene = Scene::idle(Options::default()).await;
    scene.start().await;
    let game = scene.begin(3, &[]).await;
    let ana = &scene.people[0];
    let labels = |message: &container_sandbox::Message| message.buttons().count();
    for (command, label) in [("settings", "Set my time zone"), ("board", "Back")] {
        scene.sandbox.reconfigure(|options| options.refuse_v2 = false);
        let rich = ana.command(game.thread, command, &[]).await.unwrap().message().clone();
        scene.sandbox.reconfigure(|options| options.refuse_v2 = true);
        let classic = ana.command(game.thread, command, &[]).await.unwrap().message().clone();
        assert!(rich.is_v2());
        assert!(!classic.is_v2());
        assert!(classic.ephemeral);
        assert_eq!((labels(&classic), classic.attachments.len()), (labels(&rich), rich.attachments.len()));
        assert!(rich.text().lines().all(|line| classic.text().contains(line)), "{}", classic.text());

        let edited = ana.press_label(&classic, label).await.unwrap().message().clone();
        assert_eq!(edited.id, classic.id);
        // A rich message cannot be made classic, so its next screen is a new message.
        let _ = ana.press_label(&rich, label).await;
        let anew = ana.wait_for_message(game.thread, Some(classic.id), |_| true).await.unwrap();
        assert!(!anew.is_v2());
        assert!(anew.ephemeral);
        assert!(labels(&anew) == labels(&edited));
    }
    assert_says(scene.log(), "code 50035; ");
    assert_says(scene.log().lines().find(|line| line.contains("50035")).unwrap(), "flags");
    scene.finish().await;
}
