//! What voiding a game changes, and what it leaves alone.

use container_sandbox::Actor;

use super::hall::{Hall, mail, thread};
use crate::support::assert_says;
use crate::weeks::club::assert_lacks;

impl Hall {
    async fn erase(&self, who: &Actor) {
        self.tap(who, &self.ask(who, "privacy", &[]).await, &["Erase my data", "Yes, erase it all"]).await;
    }

    async fn everyones_points(&self) -> Vec<Option<i64>> {
        let mut points = Vec::new();
        for person in &self.people {
            points.push(self.points(person).await);
        }
        points
    }
}

#[tokio::test]
async fn a_void_moves_no_stranger_whose_rival_was_erased_even_if_nothing_of_that_rival_was_kept() {
    for kept in [true, false] {
        let mut hall = Hall::of(6).await;
        hall.play([0, 1, 2], &[]).await;
        hall.play([2, 0, 1], &[]).await;
        hall.erase(&hall.people[1]).await;
        if !kept {
            // As an earlier release left it.
            sqlx::query("DELETE FROM erased_rivals").execute(&mut hall.scene.sql().await).await.unwrap();
        }
        let before = hall.ratings().await;
        let void = hall.play([3, 4, 5], &[]).await;
        hall.ask_in(void.thread, &hall.moderator, "mod void", &[]).await;
        assert_eq!(hall.ratings().await, before);
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_void_leaves_its_players_as_if_it_had_never_been_played_though_a_later_rival_is_erased() {
    let mut with = Hall::of(4).await;
    let mut without = Hall::of(4).await;
    let void = with.play([0, 1, 2], &[]).await;
    for hall in [&mut with, &mut without] {
        hall.play([0, 3, 1], &[]).await;
        hall.erase(&hall.people[3]).await;
    }
    assert_ne!(with.everyones_points().await, without.everyones_points().await);
    with.ask_in(void.thread, &with.moderator, "mod void", &[]).await;
    assert_eq!(with.ratings().await, without.ratings().await);
    with.scene.finish().await;
}

#[tokio::test]
async fn a_voided_league_game_loses_its_points_and_statistics_and_is_marked_and_announced() {
    let hall = Hall::of(3).await;
    let ana = &hall.people[0];
    let results = hall.scene.sandbox.add_channel(hall.scene.guild, "results");
    hall.run(&hall.moderator, "server settings", &[("results", &results.to_string())]).await;
    hall.league(&[("rounds", "1")]).await;
    let table = hall.running().await.remove(0);
    hall.decide(&table).await;
    assert_says(hall.post("is the champion").text(), "Ana · **24**");
    assert_lacks(hall.ask(ana, "game list", &[("show", "finished")]).await.text(), "voided");

    hall.ask_in(thread(&table), &hall.moderator, "mod void", &[]).await;
    let correction = hall.post("These are the standings without it").text();
    assert_says(&correction, "without a champion");
    assert_says(&correction, "Ana · **0** · 0 won of 0");
    let in_results = Vec::from_iter(hall.scene.sandbox.messages(results).iter().map(|it| it.text())).join("\n");
    assert_says(&in_results, "Its result does not count");
    assert_says(&in_results, "without a champion");
    assert_says(mail(ana), "has voided this game");
    assert_says(hall.ask(ana, "stats", &[]).await.text(), "has not finished a game");
    assert_says(hall.ask(ana, "game list", &[("show", "finished")]).await.text(), "· voided");
    hall.scene.finish().await;
}

#[tokio::test]
async fn rivals_who_erase_their_data_in_the_middle_of_a_game_take_nothing_from_its_winner() {
    let mut erased = Hall::of(3).await;
    let mut resigned = Hall::of(3).await;
    let games = [erased.deliver([0, 1, 2], &[]).await, resigned.deliver([0, 1, 2], &[]).await];
    for who in [0, 1] {
        erased.erase(&erased.people[who]).await;
        resigned.ask_in(games[1].thread, &resigned.people[who], "game resign", &[]).await;
    }
    for (hall, game) in [&erased, &resigned].into_iter().zip(games) {
        hall.vote(&hall.scene.table(game).await, "finish").await;
    }
    let points = erased.points(&erased.people[2]).await;
    assert!(points > Some(1000));
    assert_eq!(points, resigned.points(&resigned.people[2]).await);
    erased.scene.finish().await;
}
