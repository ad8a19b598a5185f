//! What goes with a thread, a channel, a role or a server.

use container_bot::internals::store::Server;
use container_bot::internals::table::{GuildId, MINUTE, Status};
use container_sandbox::{Fault, Permissions};
use serde_json::json;

use crate::club::hall::{Hall, mail};
use crate::support::{assert_says, until};
use crate::weeks::club::assert_lacks;

impl Hall {
    /// Makes a change while the bot watches, or while it is down, and waits until `noticed` holds of the database.
    async fn change(&mut self, while_down: bool, change: impl FnOnce(&Hall), noticed: impl Fn(&str) -> bool) {
        if while_down {
            self.scene.stop().await;
        }
        change(self);
        if while_down {
            self.scene.start().await;
        }
        until("the bot notices", async || noticed(&self.dump().await)).await;
        self.scene.settle().await;
    }

    async fn settings(&self) -> Server {
        self.scene.store().await.server(GuildId(self.scene.guild.get())).await.unwrap()
    }
}

#[tokio::test]
async fn a_lobby_closes_with_its_thread_and_an_archived_one_stays() {
    for while_down in [false, true] {
        let mut hall = Hall::of(3).await;
        let resting = hall.lobby(1, &[("name", "Resting")]).await;
        hall.scene.sandbox.set_archived(resting, true);
        let place = hall.lobby(2, &[("name", "Doomed")]).await;
        let offer = hall.post("Doomed");
        let closed = |dump: &str| dump.contains("games.status=abandoned");
        hall.change(while_down, |hall| hall.scene.sandbox.delete_channel(place), closed).await;
        let list = hall.ask(&hall.people[2], "game list", &[("show", "open")]).await.text();
        assert_says(&list, "Resting");
        assert_lacks(&list, "Doomed");
        assert!(hall.post("Doomed").button("Join").is_none());
        let late = hall.people[2].forge_press(&offer, &offer.button("Join").unwrap().custom_id).await.unwrap();
        assert_says(late.text(), "⚠️");
        assert_eq!(hall.latest().await.info().names(), ["Ana", "Bo"]);
        assert_says(mail(&hall.people[1]), "was deleted");
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_lobby_that_still_waits_for_its_thread_survives_a_restart() {
    let mut hall = Hall::of(1).await;
    let doomed = hall.lobby(1, &[]).await;
    hall.scene.sandbox.set_faults(|_, path| path.ends_with("/threads").then_some(Fault::Status(503)));
    hall.run(&hall.people[0], "game new", &[]).await;
    let closed = |dump: &str| dump.contains("games.status=abandoned");
    hall.change(true, |hall| hall.scene.sandbox.delete_channel(doomed), closed).await;
    hall.scene.sandbox.clear_faults();
    hall.pass(10 * MINUTE).await;
    assert_eq!(hall.latest().await.info().status, Status::Lobby);
    assert_eq!(hall.scene.sandbox.threads(hall.scene.channel).len(), 1);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_lobby_where_the_bot_cannot_post_takes_nobody_until_it_can() {
    let hall = Hall::of(4).await;
    let place = hall.lobby(3, &[("name", "Locked")]).await;
    hall.scene.sandbox.set_locked(place, true);
    hall.ask(&hall.people[0], "game computer", &[]).await;
    assert_lacks(hall.ask(&hall.people[3], "game list", &[]).await.text(), "Locked");
    assert!(hall.post("Locked").button("Join").is_none());
    assert_says(hall.ask(&hall.people[3], "game join", &[]).await.text(), "nobody can join or start");
    assert_says(hall.ask(&hall.people[0], "game start", &[]).await.text(), "nobody can join or start");
    hall.scene.sandbox.set_locked(place, false);
    until("the lobby has its home again", async || !hall.latest().await.info().cut_off).await;
    hall.scene.settle().await;
    assert_says(hall.tap(&hall.people[3], &hall.post("Locked"), &["Join"]).await.text(), "✅");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_line_a_promised_table_and_a_sign_up_go_with_their_channel() {
    for while_down in [false, true] {
        let mut hall = Hall::of(5).await;
        hall.run(&hall.moderator, "league new", &[("name", "Spring")]).await;
        hall.run(&hall.people[4], "league join", &[]).await;
        let busy = Fault::Status(503);
        hall.scene.sandbox.set_faults(move |_, path| path.ends_with("/threads").then_some(busy));
        for person in &hall.people[..4] {
            hall.run(person, "queue join", &[("seats", "3")]).await;
        }
        hall.pass(MINUTE).await;
        let held = |dump: &str| ["queue.user", "openings.id", "leagues.id"].map(|row| dump.contains(row));
        assert_eq!(held(&hall.dump().await), [true; 3]);
        let delete = |hall: &Hall| hall.scene.sandbox.delete_channel(hall.scene.channel);
        hall.change(while_down, delete, |dump| held(dump) == [false; 3]).await;
        hall.scene.sandbox.clear_faults();
        hall.pass(10 * MINUTE).await;
        assert!(hall.games().await.is_empty());
        for person in hall.people.iter().chain([&hall.moderator]) {
            assert_eq!(mail(person).matches("was deleted").count(), 1);
        }
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_lobby_in_someones_own_thread_goes_with_the_channel_above_it() {
    let mut hall = Hall::of(1).await;
    let own = hall.people[0].start_thread(hall.scene.channel, "Ours").unwrap();
    hall.ask_in(own, &hall.people[0], "game new", &[]).await;
    assert_eq!(hall.latest().await.info().status, Status::Lobby);
    let delete = |hall: &Hall| hall.scene.sandbox.delete_channel(hall.scene.channel);
    hall.change(false, delete, |dump| dump.contains("games.status=abandoned")).await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_server_that_removes_the_bot_keeps_no_queue() {
    for while_down in [false, true] {
        let mut hall = Hall::of(1).await;
        hall.run(&hall.people[0], "queue join", &[]).await;
        let remove = |hall: &Hall| hall.scene.sandbox.remove_bot(hall.scene.guild);
        hall.change(while_down, remove, |dump| !dump.contains("queue.user")).await;
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn settings_forget_a_deleted_channel_and_keep_the_others() {
    for while_down in [false, true] {
        let mut hall = Hall::of(1).await;
        let gone = hall.scene.sandbox.add_channel(hall.scene.guild, "gone");
        let id = gone.to_string();
        hall.run(&hall.moderator, "server settings", &[("channel", &id), ("results", &id)]).await;
        hall.run(&hall.moderator, "server settings", &[("channel", &hall.scene.channel.to_string())]).await;
        hall.change(while_down, |hall| hall.scene.sandbox.delete_channel(gone), |dump| !dump.contains(&id)).await;
        let settings = hall.settings().await;
        assert_eq!(Vec::from_iter(settings.channels.iter().map(|it| it.0)), [hall.scene.channel.get()]);
        assert_eq!(settings.results, None);
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn settings_forget_a_deleted_role_and_keep_one_that_exists() {
    let mut hall = Hall::of(1).await;
    let guild = hall.scene.guild;
    let role = hall.scene.sandbox.add_role(guild, "Staff", Permissions::empty());
    hall.run(&hall.moderator, "server settings", &[("organisers", &role.to_string())]).await;
    hall.scene.restart().await;
    hall.refused(&hall.people[0], "league new", &[("name", "Spring")], "may organise").await;
    let delete =
        |hall: &Hall| hall.scene.sandbox.send_event("GUILD_ROLE_DELETE", json!({"guild_id": guild, "role_id": role}));
    hall.change(false, delete, |dump| !dump.contains(&role.to_string())).await;
    hall.run(&hall.people[0], "league new", &[("name", "Spring")]).await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn stored_settings_that_can_never_work_are_dropped_on_connecting() {
    let mut hall = Hall::of(1).await;
    let forum = hall.scene.sandbox.add_forum(hall.scene.guild, "forum").get();
    let unknown_role = 987_654_321_987_u64;
    let stored = json!({"channels": [forum], "results": forum, "organisers": unknown_role});
    let insert = sqlx::query("INSERT INTO servers VALUES (?, ?)").bind(hall.scene.guild.get() as i64);
    insert.bind(stored.to_string()).execute(&mut hall.scene.sql().await).await.unwrap();
    hall.change(true, |_| {}, |dump| !dump.contains(&unknown_role.to_string())).await;
    let settings = hall.settings().await;
    assert_eq!((settings.channels.len(), settings.results), (1, None));
    hall.scene.finish().await;
}
