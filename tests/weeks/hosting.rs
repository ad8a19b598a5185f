//! Setting a table: invitations, seats, the host, and the two messages that show a lobby.

use container_bot::internals::table::{DAY, Status};
use container_rules::{DomesticSale, Edition, TieDiscard};
use container_sandbox::{BOT_PERMISSIONS, Options, Permissions, Person};

use crate::support::{Scene, assert_says};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, ELI, assert_lacks};

#[tokio::test]
async fn an_organiser_sets_a_table_that_only_the_invited_join_and_that_starts_itself() {
    let mut club = Club::lobby(1, &[]).await;
    let guests = Vec::from_iter(club.scene.people[BO..=DEE].iter().map(|it| it.mention())).join(", ");
    club.game =
        club.scene.lobby(1, &[("invite", &guests), ("seats", "3"), ("play", "false"), ("rated", "false")]).await;
    assert_says(club.attempt(ELI, "game join", &[]).await.text(), "by invitation only");
    assert!(club.info().await.chairs.is_empty());
    for who in [DEE, BO] {
        club.tap(who, &club.post_with("Join"), &["Join"]).await;
    }
    assert_eq!(club.pinged(), [BO, CY, DEE, ANA]);
    club.run(CY, "game join", &[]).await;
    let info = club.info().await;
    assert_eq!(
        (info.status, info.names(), info.is_rated()),
        (Status::Running, ["Dee", "Bo", "Cy"].map(String::from).into(), false)
    );

    assert_says(club.attempt(ANA, "hand", &[]).await.text(), "no seat");
    assert_eq!(club.run(ANA, "turn", &[]).await.text(), club.run(ELI, "turn", &[]).await.text());
    assert!(club.dms(ANA).is_empty());
    club.finish().await;
}

#[tokio::test]
async fn a_table_that_cannot_be_set_says_why_and_leaves_no_thread() {
    let club = Club::lobby(1, &[]).await;
    let bot = club.scene.sandbox.add_user(club.scene.guild, Person::named("Helper").bot()).mention();
    club.scene.people[ELI].leave(club.scene.guild);
    let me = club.scene.people[ANA].mention();
    let gone = club.scene.people[ELI].mention();
    for (options, reason) in [
        (&[("invite", &*bot)][..], "is a bot"),
        (&[("invite", &*gone)], "not in this server"),
        (&[("invite", &*me)], "mention other people"),
        (&[("invite", "Bo and Cy")], "“Bo” is no mention"),
        (&[("seats", "2")], "3, 4 or 5"),
        (&[("seats", "259")], "3, 4 or 5"),
        (&[("edition", "classic"), ("length", "extended")], "no extended length"),
        (&[("coach", "true"), ("rated", "true")], "cannot be rated"),
    ] {
        assert_says(club.above(ANA, "game new", options).await.text(), reason);
    }
    assert_eq!(club.scene.sandbox.threads(club.scene.channel).len(), 1);
    club.finish().await;
}

#[tokio::test]
async fn someone_who_is_removed_is_told_and_cannot_come_back() {
    let mut club = Club::lobby(4, &[]).await;
    assert_says(club.attempt(BO, "game kick", &[("player", "Cy")]).await.text(), "Only the host");
    assert_says(club.attempt(ANA, "game kick", &[("player", "ana")]).await.text(), "/game leave");
    club.run(ANA, "game kick", &[("player", "BO")]).await;
    let settings = club.tap(ANA, &club.post_with("Settings"), &["Settings"]).await;
    for _ in 0..2 {
        club.pick(ANA, &settings, "Remove someone", "Remove Cy").await;
    }
    assert_says(club.mail(BO), "has removed you");
    assert_says(club.attempt(BO, "game join", &[]).await.text(), "cannot join it again");
    assert_eq!(club.info().await.names(), ["Ana", "Dee"]);
    club.finish().await;
}

#[tokio::test]
async fn the_host_changes_the_edition_by_buttons_and_the_others_are_told() {
    let mut club = Club::lobby(3, &[]).await;
    let settings = club.tap(ANA, &club.post_with("Settings"), &["Settings"]).await;
    let settings = club.pick(ANA, &settings, "Change a setting", "Edition → Classic").await;
    assert_says(club.pick(ANA, &settings, "Change a setting", "Length → Extended").await.text(), "no extended length");
    club.pick(ANA, &settings, "Change a setting", "Domestic sale → On").await;
    assert_says(club.news(), "classic edition · domestic sale");
    club.run(ANA, "game start", &[]).await;
    club.pick(ANA, &settings, "Change a setting", "Cash → Open").await;
    let options = club.board().await.rules.options;
    assert_eq!((options.edition, options.domestic_sale), (Edition::Classic, DomesticSale::On));
    assert_eq!((options.tie_discard, options.cash), (TieDiscard::Force, Default::default()));
    club.finish().await;
}

#[tokio::test]
async fn a_lobby_goes_on_when_its_host_has_left_the_server_or_stays_away() {
    let mut club = Club::lobby(3, &[]).await;
    assert_says(club.attempt(BO, "game start", &[]).await.text(), "Only the host");
    club.pass(DAY + 1).await;
    club.run(BO, "game start", &[]).await;
    assert_eq!(club.info().await.names(), ["Ana", "Bo", "Cy"]);

    club.game = club.scene.lobby(3, &[]).await;
    club.scene.people[ANA].leave(club.scene.guild);
    assert_says(club.attempt(CY, "game start", &[]).await.text(), "you have 2");
    club.run(CY, "game computer", &[("level", "easy")]).await;
    club.run(CY, "game start", &[]).await;
    assert_eq!(club.info().await.status, Status::Running);
    club.finish().await;
}

#[tokio::test]
async fn the_lobby_and_the_invitation_are_one_message_each_and_stay_true() {
    let club = Club::lobby(2, &[]).await;
    let shown =
        |channel| club.scene.sandbox.messages(channel).into_iter().filter(|it| it.is_from_bot()).collect::<Vec<_>>();
    for _ in 0..3 {
        club.run(ANA, "game computer", &[("level", "easy")]).await;
    }
    let ([lobby], [invitation]) = (&shown(club.game.thread)[..], &shown(club.scene.channel)[..]) else {
        panic!("one each")
    };
    assert_says(lobby.text(), "Coral (CPU)");
    assert!(lobby.button("Join").is_none());
    assert!(invitation.button("Join").is_none());
    assert!(club.scene.sandbox.thread_members(club.game.thread).contains(&club.scene.people[BO].id()));

    club.run(ANA, "game start", &[("first", &club.scene.people[ANA].mention())]).await;
    assert_eq!(club.scene.sandbox.refresh(lobby).unwrap().components().count(), 0);
    club.vote(&[ANA, BO], "finish").await;
    let [invitation] = &shown(club.scene.channel)[..] else { panic!("one invitation") };
    assert_lacks(invitation.text(), "looking for players");
    assert_says(club.tap(ELI, invitation, &["Final score"]).await.text(), "Atlas (CPU)");
    club.finish().await;
}

#[tokio::test]
async fn a_lobby_that_moves_leaves_no_offer_behind() {
    let club = Club::lobby(2, &[]).await;
    let hall = club.scene.sandbox.add_channel(club.scene.guild, "hall");
    club.command_in(hall, ANA, "game move", &[]).await;
    let offers = |channel| club.scene.sandbox.messages(channel).iter().filter(|it| it.button("Join").is_some()).count();
    assert_eq!([club.scene.channel, club.game.thread, hall].map(offers), [0, 0, 1]);
    club.finish().await;
}

#[tokio::test]
async fn an_old_game_can_be_rematched_again_and_its_thread_never_holds_two() {
    let club = Club::begin(3, &[]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    let old = club.post_with("Rematch");
    for _ in 0..2 {
        assert_says(club.tap(BO, &old, &["Rematch"]).await.text(), "you are its host");
        for who in [ANA, CY] {
            club.tap(who, &club.post_with("Rematch"), &["Rematch"]).await;
        }
        assert_eq!(club.scene.store().await.census().await.unwrap().lobbies, 1);
        club.run(BO, "game start", &[]).await;
        club.vote(&[ANA, BO, CY], "finish").await;
    }
    club.finish().await;
}

#[tokio::test]
async fn where_the_bot_cannot_post_it_names_the_cause_and_opens_nothing() {
    let scene = Scene::new().await;
    let ana = &scene.people[ANA];
    let thread = scene.people[ANA].start_thread(scene.channel, "Ours").unwrap();
    let closed = ana.start_private_thread(scene.channel, "Closed").unwrap();
    assert_says(ana.command(closed, "game new", &[]).await.unwrap().text(), "not in this private thread");
    scene.sandbox.set_bot_permissions(scene.channel, BOT_PERMISSIONS - Permissions::SEND_MESSAGES_IN_THREADS);
    assert_says(ana.command(thread, "game new", &[]).await.unwrap().text(), "give me Send Messages in Threads.");
    assert!(scene.store().await.listings().await.unwrap().is_empty());
}

#[tokio::test]
async fn opening_and_leaving_games_over_and_over_is_cut_short() {
    let mut scene = Scene::idle(Options::default()).await;
    scene.env.push(("CONTAINER_COMMANDS_PER_SECOND", "1000".into()));
    scene.start().await;
    let ana = &scene.people[ANA];
    let mut last = String::new();
    for _ in 0..20 {
        last = ana.command(scene.channel, "game new", &[]).await.unwrap().text();
        ana.command(scene.channel, "game leave", &[]).await.unwrap();
    }
    assert_says(last, "many games in a short time");
    assert!(scene.sandbox.threads(scene.channel).len() < 15);
    assert_says(scene.people[BO].command(scene.channel, "game new", &[]).await.unwrap().text(), "you are its host");
    scene.finish().await;
}
