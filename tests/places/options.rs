//! No option is accepted and then ignored, and no check passes what it has not tried.

use container_sandbox::{BOT_PERMISSIONS, Failure, Fault, Permissions};

use crate::club::hall::Hall;
use crate::support::assert_says;
use crate::weeks::club::assert_lacks;

#[tokio::test]
async fn an_option_that_can_have_no_effect_is_never_passed_over_in_silence() {
    let hall = Hall::of(3).await;
    let ana = &hall.people[0];
    hall.refused(ana, "away", &[("starts_in", "3")], "No holiday was set").await;
    hall.refused(&hall.moderator, "server settings", &[("coach", "true"), ("rated", "true")], "cannot be rated").await;
    for command in ["stats", "leaderboard"] {
        assert_says(hall.ask(ana, command, &[("share", "true")]).await.text(), "nothing was posted");
    }
    let place = hall.lobby(3, &[("coach", "true"), ("rated", "false")]).await;
    let settings = hall.tap(ana, &hall.post_in(place, "has opened"), &["Settings"]).await;
    assert_says(hall.pick(ana, &settings, "Rated → Yes").await.text(), "cannot be rated");
    hall.ask_in(place, ana, "game start", &[]).await;
    hall.refused(ana, "game vote", &[("to", "abandon"), ("player", "Bo")], "only for a vote to replace").await;
    let opened = hall.run(ana, "game new", &[("pace", "none"), ("strict", "true")]).await;
    assert_says(opened.text(), "no stand-in ever plays");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_setting_takes_only_a_channel_in_which_it_will_work() {
    let hall = Hall::of(1).await;
    let sandbox = &hall.scene.sandbox;
    let forum = sandbox.add_forum(hall.scene.guild, "forum").to_string();
    let picked = hall.moderator.command(hall.scene.channel, "server settings", &[("results", &forum)]).await;
    assert!(matches!(picked, Err(Failure::Impossible(_))), "{picked:?}");
    let commands = sandbox.commands();
    let named = |list: &serde_json::Value, name: &str| {
        list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let options = named(&named(&commands, "server")["options"], "settings")["options"].clone();
    let category = serde_json::json!(4);
    for option in ["channel", "results"] {
        assert!(!named(&options, option)["channel_types"].as_array().unwrap().contains(&category));
    }

    let closed = sandbox.add_channel(hall.scene.guild, "closed");
    for lost in [Permissions::SEND_MESSAGES, Permissions::VIEW_CHANNEL] {
        sandbox.set_bot_permissions(closed, BOT_PERMISSIONS - lost);
        for option in ["channel", "results"] {
            hall.refused(&hall.moderator, "server settings", &[(option, &closed.to_string())], "I cannot post in")
                .await;
        }
    }
    assert_lacks(hall.dump().await, "servers.");
    hall.run(&hall.moderator, "server settings", &[("channel", &forum), ("results", &hall.scene.channel.to_string())])
        .await;
    assert_eq!(hall.posts(), []);
    hall.scene.finish().await;
}

#[tokio::test]
async fn the_check_arrives_as_a_panel_does_and_says_so_if_only_that_path_fails() {
    let hall = Hall::of(0).await;
    let report = hall.moderator.command(hall.scene.channel, "server check", &[]).await.unwrap();
    assert!(report.deferred);
    assert!(report.message().is_v2());
    assert_eq!(report.message().attachments.len(), 1);
    assert_says(report.text(), "✅ A player's panel");

    let refused = Fault::RefuseFiles { status: 403, code: 400_001 };
    hall.scene.sandbox.set_faults(move |_, path| path.starts_with("/webhooks/").then_some(refused));
    let report = hall.ask(&hall.moderator, "server check", &[]).await.text();
    assert_says(&report, "❌ A player's panel");
    assert_eq!(report.matches("\n❌").count(), 1);
    assert_lacks(report, "Everything works");
    hall.scene.finish().await;
}
