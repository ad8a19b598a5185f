//! `/settings` and `/game list`.

use container_bot::internals::table::HOUR;

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, DEE, assert_lacks, timestamp};

#[tokio::test]
async fn settings_are_checked_kept_over_a_restart_and_shown_in_the_chosen_language() {
    let mut club = Club::begin(3, &[]).await;
    let zones = club.scene.people[BO].autocomplete(club.game.thread, "settings", &[], ("time_zone", "new y")).await;
    assert_eq!(zones.unwrap().choices()[0].value, "America/New_York");
    assert_says(club.attempt(BO, "settings", &[("time_zone", "Atlantis")]).await.text(), "do not know the time zone");
    assert_says(club.attempt(BO, "settings", &[("quiet_hours", "21-8")]).await.text(), "10 at most");

    let chosen = [("time_zone", "Europe/Madrid"), ("quiet_hours", "22-8"), ("notify", "both"), ("boards", "text")];
    club.run(BO, "settings", &chosen).await;
    club.restart().await;
    let shown = club.run(BO, "settings", &[]).await.text();
    for part in ["Madrid", "22:00–8:00", "A ping and a DM", "Text only"] {
        assert_says(&shown, part);
    }
    assert_says(club.run(BO, "settings", &[("language", "es")]).await.text(), "Tus ajustes");
    club.end_turns(&[ANA]).await;
    assert_says(club.news(), "it is your turn");
    let mail = club.mail(BO);
    assert_says(&mail, "<t:");
    assert_lacks(&mail, "it is your turn");
    club.finish().await;
}

#[tokio::test]
async fn a_turn_and_its_reminder_come_by_ping_or_dm_or_both() {
    let mut club = Club::begin(4, &[]).await;
    club.run(CY, "settings", &[("notify", "dm")]).await;
    club.run(DEE, "settings", &[("notify", "both")]).await;
    for (who, pings, dms) in [(BO, vec![BO, BO], 0), (CY, vec![], 2), (DEE, vec![DEE, DEE], 2)] {
        club.end_turns(&[who - 1]).await;
        club.pass(9 * HOUR).await;
        assert_eq!((club.pinged(), club.dms(who).len()), (pings, dms));
    }
    club.finish().await;
}

#[tokio::test]
async fn someone_who_wants_dms_only_but_has_closed_them_is_pinged() {
    let mut club = Club::begin(3, &[]).await;
    club.run(BO, "settings", &[("notify", "dm")]).await;
    club.scene.people[BO].set_dms_open(false);
    club.end_turns(&[ANA]).await;
    assert_eq!(club.pinged(), [BO]);
    club.finish().await;
}

#[tokio::test]
async fn text_boards_replace_pictures_for_those_who_choose_them() {
    let club = Club::begin(3, &[]).await;
    club.run(BO, "settings", &[("boards", "text")]).await;
    let board = club.run(BO, "board", &[]).await;
    assert_says(board.text(), "Off-Shore Bank");
    assert_eq!((board.attachments.len(), club.run(ANA, "board", &[]).await.attachments.len()), (0, 1));
    club.end_turns(&[ANA]).await;
    assert_says(club.last_post().text(), "Off-Shore Bank");
    club.finish().await;
}

#[tokio::test]
async fn the_list_in_a_dm_puts_the_games_that_wait_for_me_first_with_links_and_deadlines() {
    let club = Club::begin(3, &[("name", "Early")]).await;
    let urgent = club.scene.begin(3, &[("name", "Urgent"), ("pace", "live")]).await;
    let elsewhere = club.scene.begin(3, &[("name", "Elsewhere")]).await;
    club.command_in(elsewhere.thread, ANA, "end", &[]).await;

    let list = club.command_in(club.scene.people[ANA].dm_channel(), ANA, "game list", &[]).await;
    assert!(["Urgent", "Early", "Elsewhere"].map(|name| list.text().find(name).unwrap()).is_sorted());
    assert!(list.buttons().map(|button| &button.label).eq(["Play", "Play", "View"]));
    assert_says(list.text(), &format!("<#{}>", urgent.thread));
    assert_eq!(Some(timestamp(&list.text())), club.scene.table(urgent).await.deadlines().0[ANA]);
    assert_says(club.tap(ANA, &list, &["Play"]).await.text(), "2 actions left");
    club.finish().await;
}
