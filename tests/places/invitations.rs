//! A table offers only the seats that it will give, and its host decides who is invited.

use crate::club::hall::{Hall, user};
use crate::support::assert_says;
use crate::weeks::club::assert_lacks;

#[tokio::test]
async fn an_invited_lobby_offers_a_seat_only_while_someone_is_awaited() {
    let hall = Hall::of(5).await;
    let [host, _, _, guest, stranger] = &hall.people[..] else { panic!("five people") };
    let place = hall.lobby(3, &[("name", "Ours"), ("invite", &hall.mentions(&[1, 2]))]).await;
    let lobby = || hall.post_in(place, "for invited players");
    assert!(lobby().button("Join").is_none());
    assert_lacks(lobby().text(), "wait for up to");
    assert!(hall.post("Ours").button("Join").is_none());

    assert_says(hall.ask_in(place, host, "game invite", &[("player", &guest.mention())]).await.text(), "✅");
    assert_eq!(hall.scene.sandbox.last_message(place).unwrap().pinged, [guest.id()]);
    let refusal = hall.tap(stranger, &lobby(), &["Join"]).await;
    assert_says(refusal.text(), "by invitation only");
    assert!(refusal.button("Join").is_none());

    assert_says(hall.ask_in(place, host, "game uninvite", &[("player", &guest.mention())]).await.text(), "✅");
    assert!(lobby().button("Join").is_none());
    assert_says(hall.ask_in(place, guest, "game join", &[]).await.text(), "by invitation only");
    hall.scene.finish().await;
}

#[tokio::test]
async fn the_host_invites_and_withdraws_by_the_lobbys_buttons() {
    let hall = Hall::of(3).await;
    let host = &hall.people[0];
    hall.lobby(3, &[]).await;
    let place = hall.lobby(1, &[("invite", &hall.mentions(&[1]))]).await;
    let lobby = hall.post_in(place, "for invited players");
    assert_says(hall.tap(&hall.people[1], &lobby, &["Invitations"]).await.text(), "Only the host");
    let screen = hall.tap(host, &lobby, &["Invitations", "Withdraw"]).await;
    hall.pick(host, &screen, "Cy").await;
    assert_eq!(hall.latest().await.info().invited, [user(&hall.people[2])]);
    let call = hall.scene.sandbox.last_message(place).unwrap();
    assert_says(hall.tap(&hall.people[2], &call, &["Join"]).await.text(), "✅");
    hall.scene.finish().await;
}

#[tokio::test]
async fn an_invitation_that_could_not_be_used_is_refused() {
    let hall = Hall::of(16).await;
    let host = &hall.people[0];
    hall.lobby(2, &[("invite", &hall.mentions(&[1, 2]))]).await;
    hall.people[3].leave(hall.scene.guild);
    hall.hide_channel_from(4);
    let ten = Vec::from_iter(5..15);
    for (people, reason) in [
        (&[5, 1][..], "has a seat already"),
        (&[2], "has an invitation already"),
        (&[3], "not in this server"),
        (&[4], "cannot see the game's channel"),
        (&[0], "mention other people"),
        (&ten, "at most 10"),
    ] {
        hall.refused(host, "game invite", &[("player", &hall.mentions(people))], reason).await;
    }
    hall.refused(host, "game new", &[("invite", &hall.mentions(&[4]))], "cannot see the game's channel").await;
    hall.refused(&hall.people[1], "game invite", &[("player", &hall.mentions(&[5]))], "Only the host").await;
    hall.refused(host, "game uninvite", &[("player", &hall.mentions(&[1]))], "/game kick").await;
    hall.refused(host, "game uninvite", &[("player", &hall.mentions(&[5]))], "has no invitation").await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn an_invited_games_vacant_seat_is_offered_only_to_whom_the_host_invites() {
    let hall = Hall::of(4).await;
    let [host, leaver, _, guest] = &hall.people[..] else { panic!("four people") };
    let place = hall.lobby(3, &[("invite", &hall.mentions(&[1, 2]))]).await;
    hall.ask_in(place, host, "game start", &[("first", &host.mention())]).await;
    hall.refused(host, "game invite", &[("player", &guest.mention())], "no free seat").await;
    hall.ask_in(place, leaver, "game resign", &[]).await;
    assert_eq!(hall.post_in(place, "can offer the seat").components().count(), 0);
    assert_lacks(hall.ask_in(place, guest, "game join", &[]).await.appearance(), "Take seat");
    hall.ask_in(place, host, "game invite", &[("player", &guest.mention())]).await;
    assert_says(hall.ask_in(place, guest, "turn", &[]).await.appearance(), "Take seat");
    hall.tap(guest, &hall.post_in(place, "tap Join"), &["Join"]).await;
    assert_eq!(hall.seated(&hall.latest().await), [0, 3, 2]);
    hall.scene.finish().await;
}

#[tokio::test]
async fn someone_who_was_removed_is_not_offered_the_seat_again() {
    let hall = Hall::of(4).await;
    let place = hall.lobby(4, &[]).await;
    hall.ask_in(place, &hall.people[0], "game kick", &[("player", "Dee")]).await;
    let refusal = hall.ask_in(place, &hall.people[3], "game join", &[]).await;
    assert_says(refusal.text(), "removed you");
    assert!(refusal.button("Join").is_none());
    hall.ask_in(place, &hall.people[0], "game start", &[("first", &hall.people[0].mention())]).await;
    hall.ask_in(place, &hall.moderator, "mod replace", &[("player", "Bo")]).await;
    let refusal = hall.ask_in(place, &hall.people[1], "game join", &[]).await;
    assert_says(refusal.text(), "already held a seat");
    assert_lacks(refusal.appearance(), "Take seat");
    hall.scene.finish().await;
}
