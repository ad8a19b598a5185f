//! Removing an entrant, moving a league and ending one, and what that costs an organiser who plays.

use std::time::Duration;

use container_bot::internals::table::MINUTE;
use container_sandbox::Fault;

use super::hall::{Hall, mail, thread};
use crate::support::assert_says;
use crate::weeks::club::{assert_lacks, until};

/// Ana organises five rounds, and has won the first.
async fn led_by_its_organiser(people: usize) -> Hall {
    let hall = Hall::of(people).await;
    hall.run(&hall.people[0], "league new", &[("name", "Spring"), ("rounds", "5")]).await;
    for person in &hall.people {
        hall.run(person, "league join", &[]).await;
    }
    hall.run(&hall.people[0], "league start", &[]).await;
    hall.decide(&hall.running().await[0]).await;
    hall
}

#[tokio::test]
async fn an_organiser_who_ends_the_league_while_ahead_is_warned_and_ranks_last_even_after_leaving_it() {
    for leaves_first in [false, true] {
        let hall = led_by_its_organiser(3).await;
        let ana = &hall.people[0];
        if leaves_first {
            hall.agree(ana, "league leave", &[]).await;
        }
        let question = hall.ask(ana, "league end", &[]).await;
        assert_says(question.text(), "you give up your own place");
        assert_says(hall.ask(ana, "league standings", &[]).await.text(), "round 2 of 5");
        hall.tap(ana, &question, &["Yes"]).await;
        let end = hall.post("is the champion").text();
        assert_says(&end, "🏆 **Bo**");
        assert_says(&end, "**3** · Ana · **24**");
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_leader_who_cuts_the_league_short_by_leaving_is_not_crowned() {
    let hall = led_by_its_organiser(3).await;
    let question = hall.ask(&hall.people[0], "league leave", &[]).await;
    assert_says(question.text(), "you rank below those who stayed");
    hall.tap(&hall.people[0], &question, &["Yes"]).await;
    hall.decide(&hall.running().await[0]).await;
    assert_says(hall.post("is the champion").text(), "🏆 **Bo**");
    hall.scene.finish().await;
}

#[tokio::test]
async fn removing_a_rival_costs_an_organiser_who_plays_their_place_and_a_moderator_nothing() {
    let hall = led_by_its_organiser(5).await;
    let [ana, bo, cy] = [0, 1, 2].map(|who| &hall.people[who]);
    hall.refused(bo, "league kick", &[("player", &cy.mention())], "Only the organiser").await;
    hall.refused(ana, "league kick", &[("player", &ana.mention())], "That is you").await;
    hall.run(&hall.moderator, "league kick", &[("player", &cy.mention())]).await;
    assert_says(mail(cy), "Mo has removed you from **Spring**");
    hall.refused(ana, "league kick", &[("player", &cy.mention())], "does not play").await;
    assert_says(hall.ask(ana, "league standings", &[]).await.text(), "**1** · Ana");

    hall.agree(ana, "league kick", &[("player", &bo.mention())]).await;
    hall.decide(&hall.running().await[0]).await;
    let mut next = hall.seated(&hall.running().await[0]);
    next.sort_unstable();
    assert_eq!(next, [0, 3, 4]);
    assert_says(hall.ask(ana, "league standings", &[]).await.text(), "**5** · Ana · **48**");
    hall.scene.finish().await;
}

#[tokio::test]
async fn someone_who_is_removed_from_a_sign_up_cannot_come_back() {
    let hall = Hall::of(3).await;
    let cy = &hall.people[2];
    hall.sign_up(&[]).await;
    hall.run(&hall.moderator, "league kick", &[("player", &cy.mention())]).await;
    assert_says(hall.post("Sign up for").text(), "2 players: Ana and Bo");
    hall.refused(cy, "league join", &[], "cannot join it again").await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_yes_to_calling_off_a_sign_up_does_not_end_the_league_once_it_has_begun() {
    let hall = Hall::of(3).await;
    hall.sign_up(&[]).await;
    let question = hall.ask(&hall.moderator, "league end", &[]).await;
    hall.run(&hall.moderator, "league start", &[]).await;
    assert_says(hall.tap(&hall.moderator, &question, &["Yes"]).await.text(), "End **Spring** now?");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_league_moves_with_its_sign_up_and_its_unopened_tables_but_not_out_of_its_players_sight() {
    let hall = Hall::of(3).await;
    let sandbox = &hall.scene.sandbox;
    let mo = &hall.moderator;
    let den = sandbox.add_private_channel(hall.scene.guild, "den", &[mo]);
    let second = sandbox.add_channel(hall.scene.guild, "second");
    let third = sandbox.add_private_channel(hall.scene.guild, "third", &Vec::from_iter(hall.people.iter().chain([mo])));
    hall.sign_up(&[]).await;
    hall.refused(mo, "league move", &[], "here already").await;
    assert_says(hall.ask_in(den, mo, "league move", &[]).await.text(), "it has not moved");
    assert_says(hall.ask_in(second, mo, "league move", &[]).await.text(), "✅");
    assert_eq!(hall.post("has moved **Spring**").buttons().count(), 0);
    assert_says(sandbox.last_message(second).unwrap().text(), "Sign up for");

    sandbox.set_faults(|_, path| path.ends_with("/threads").then_some(Fault::Status(503)));
    hall.run(mo, "league start", &[]).await;
    sandbox.delete_channel(second);
    assert_says(hall.ask_in(third, mo, "league move", &[]).await.text(), "✅");
    sandbox.clear_faults();
    hall.pass(10 * MINUTE).await;
    let homes = Vec::from_iter(hall.running().await.iter().map(|it| it.info().home.parent.0));
    assert_eq!(homes, [third.get()]);
    hall.scene.finish().await;
}

#[tokio::test]
async fn the_form_takes_a_name_of_forty_characters_and_a_rematch_does_not_take_the_leagues() {
    let hall = Hall::of(3).await;
    let ana = &hall.people[0];
    let name = "Spring".repeat(7)[..40].to_owned();
    let draft = hall.tap(ana, &hall.ask(ana, "game list", &[]).await, &["Leagues", "New league"]).await;
    let form = ana.press_label(&draft, "Name it").await.unwrap();
    assert_says(ana.submit(form.modal(), &[("name", &name)]).await.unwrap().text(), &name);
    for person in &hall.people {
        hall.run(person, "league join", &[]).await;
    }
    hall.run(ana, "league start", &[]).await;
    let table = hall.running().await.remove(0);
    hall.decide(&table).await;
    let result = hall.scene.sandbox.last_message(thread(&table)).unwrap();
    let opened = hall.tap(ana, &result, &["Rematch"]).await.text();
    assert_says(&opened, "**Ana's game**");
    assert_lacks(opened, "Spring");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_leader_who_left_in_good_time_keeps_their_place_when_another_cuts_the_league_short() {
    let hall = led_by_its_organiser(4).await;
    hall.agree(&hall.people[0], "league leave", &[]).await;
    hall.decide(&hall.running().await[0]).await;
    hall.agree(&hall.people[3], "league leave", &[]).await;
    hall.decide(&hall.running().await[0]).await;
    let end = hall.post("champion").text();
    assert_says(&end, "· Ana · **48**");
    assert_says(&end, "Dee ranks below");
    assert_lacks(&end, "Ana and Dee rank");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_game_that_outlives_its_league_is_an_ordinary_one() {
    let hall = led_by_its_organiser(3).await;
    hall.agree(&hall.moderator, "league end", &[]).await;
    let table = hall.running().await.remove(0);
    let proposed = hall.ask_in(thread(&table), &hall.people[0], "game vote", &[("to", "pause")]).await;
    assert_says(proposed.text(), "✅");
    assert_lacks(hall.ask_in(thread(&table), &hall.people[1], "game resign", &[]).await.text(), "league");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_league_that_is_moved_while_its_table_is_being_opened_gets_that_table() {
    let hall = Hall::of(3).await;
    let sandbox = &hall.scene.sandbox;
    let second = sandbox.add_channel(hall.scene.guild, "second");
    hall.sign_up(&[]).await;
    let first = format!("/channels/{}/", hall.scene.channel);
    let delay = Fault::Delay(Duration::from_secs(3));
    sandbox.set_faults(move |_, path| (path.starts_with(&first) && path.ends_with("/threads")).then_some(delay));
    hall.moderator.command(hall.scene.channel, "league start", &[]).await.unwrap();
    until(&hall.scene, "SELECT count(*) = ? FROM openings WHERE message IS NOT NULL", 1).await;
    hall.ask_in(second, &hall.moderator, "league move", &[]).await;
    assert_eq!(hall.running().await.len(), 1);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_moderator_can_move_a_league_whose_channel_was_deleted() {
    let hall = led_by_its_organiser(3).await;
    let second = hall.scene.sandbox.add_channel(hall.scene.guild, "second");
    hall.scene.sandbox.delete_channel(hall.scene.channel);
    hall.scene.settle().await;
    assert_says(hall.ask_in(second, &hall.moderator, "league move", &[]).await.text(), "✅");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_champion_who_erases_their_data_leaves_the_final_places_as_they_were() {
    let hall = led_by_its_organiser(3).await;
    let ana = &hall.people[0];
    hall.agree(&hall.moderator, "league end", &[]).await;
    hall.tap(ana, &hall.ask(ana, "privacy", &[]).await, &["Erase my data", "Yes, erase it all"]).await;
    let standings = hall.ask(&hall.people[1], "league standings", &[]).await.text();
    assert_says(&standings, "**1** · Anonymous · **24**");
    assert_says(&standings, "**2** · ");
    assert_lacks(hall.dump().await, &ana.id().to_string());
    hall.scene.finish().await;
}
