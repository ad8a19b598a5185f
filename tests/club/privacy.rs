//! Who learns of a league, and how a person or a server is forgotten.

use container_bot::internals::table::{DAY, MINUTE};
use container_sandbox::{Fault, Person};

use super::hall::Hall;
use crate::support::assert_says;
use crate::weeks::club::{assert_lacks, until};

const NAME: &str = "Zephyrine";

#[tokio::test]
async fn nothing_of_a_league_reaches_someone_who_cannot_see_its_channel() {
    let mut hall = Hall::of(3).await;
    let sandbox = hall.scene.sandbox.clone();
    let public = hall.scene.channel;
    let outsider = sandbox.add_user(hall.scene.guild, Person::named("Out").moderator());
    hall.run(&hall.moderator, "server settings", &[("results", &public.to_string())]).await;
    let insiders = Vec::from_iter(hall.people.iter().chain([&hall.moderator]));
    hall.scene.channel = sandbox.add_private_channel(hall.scene.guild, "den", &insiders);
    hall.sign_up(&[("rounds", "1")]).await;

    let own = hall.ask_in(public, &outsider, "league standings", &[]).await;
    for path in ["league join", "league leave", "league start", "league standings", "league end"] {
        for options in [&[][..], &[("name", "spr")]] {
            assert_lacks(hall.ask_in(public, &outsider, path, options).await.appearance(), "Spring");
        }
    }
    for button in hall.post("Sign up").buttons() {
        assert_says(outsider.forge_press(&own, &button.custom_id).await.unwrap().text(), "not there any more");
    }
    hall.run(&hall.moderator, "league start", &[]).await;
    assert_says(hall.ask_in(public, &hall.people[0], "league standings", &[]).await.text(), "Spring");
    hall.decide(&hall.running().await[0]).await;
    hall.post("champion");
    sandbox.messages(public).iter().for_each(|post| assert_lacks(post.text(), "Spring"));

    hall.run(&hall.moderator, "league new", &[("name", "Winter")]).await;
    assert_says(hall.ask_in(public, &outsider, "league new", &[("name", "Winter")]).await.text(), "✅");
    hall.scene.finish().await;
}

#[tokio::test]
async fn erasure_takes_a_person_out_of_leagues_and_the_queue_and_the_others_play_on() {
    let mut hall = Hall::of(4).await;
    let her = hall.scene.sandbox.add_user(hall.scene.guild, Person::named(NAME));
    hall.people[0] = her.clone();
    // She organises a league that is named after her, has played its first round, and waits for her second table.
    hall.run(&her, "league new", &[("name", &format!("The {NAME} Cup")), ("rounds", "3")]).await;
    for person in &hall.people {
        hall.run(person, "league join", &[]).await;
    }
    hall.run(&her, "league start", &[]).await;
    hall.scene.sandbox.set_faults(|_, path| path.ends_with("/threads").then_some(Fault::Status(503)));
    hall.decide(&hall.running().await[0]).await;
    hall.run(&hall.moderator, "league new", &[("name", "Winter")]).await;
    hall.run(&her, "league join", &[]).await;
    hall.run(&her, "queue join", &[]).await;

    let shown = hall.ask(&her, "privacy", &[]).await;
    ["2 leagues", "1 place in a queue"].iter().for_each(|part| assert_says(shown.text(), part));
    hall.tap(&her, &shown, &["Erase my data", "Yes, erase it all"]).await;
    let dump = hall.dump().await;
    [NAME, &her.id().to_string()].iter().for_each(|trace| assert_lacks(&dump, trace));
    assert_lacks(hall.post("Sign up for **Winter**").text(), NAME);
    hall.post("Nobody is waiting");

    hall.scene.sandbox.clear_faults();
    hall.pass(10 * MINUTE).await;
    let second = hall.running().await.remove(0);
    assert_eq!((second.info().chairs.len(), hall.seated(&second).len()), (4, 3));
    hall.vote(&second, "abandon").await;
    hall.decide(&hall.running().await[0]).await;
    assert_says(hall.post("is the champion").text(), "**1** · Bo · **36** · 1 won of 2");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_server_that_removed_the_bot_loses_its_leagues_and_its_queue_after_thirty_days() {
    let hall = Hall::of(3).await;
    hall.league(&[]).await;
    hall.run(&hall.people[0], "queue join", &[]).await;
    let guild = hall.scene.guild;
    hall.scene.sandbox.remove_bot(guild);
    until(&hall.scene, "SELECT EXISTS (SELECT 1 FROM games WHERE guild = ? AND cut_off)", guild.get() as i64).await;
    hall.pass(8 * DAY).await;
    assert_says(hall.dump().await, "leagues.name=Spring");
    hall.pass(23 * DAY).await;
    until(&hall.scene, "SELECT NOT EXISTS (SELECT 1 FROM games WHERE guild = ?)", guild.get() as i64).await;
    let dump = hall.dump().await;
    for trace in [&guild.to_string(), &hall.scene.channel.to_string(), "Spring", "entrants.", "league_seats."] {
        assert_lacks(&dump, trace);
    }
}
