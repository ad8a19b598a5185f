//! A moderator who plays gains nothing by their powers, and nobody gains by leaving.

use container_bot::internals::table::{GuildId, Status};
use container_sandbox::{Actor, Person};

use super::hall::{Hall, thread, user};
use crate::support::assert_says;

const AT_STAKE: &str = "Your own result is at stake";
const NEWCOMER: i64 = 1000;

impl Hall {
    /// Puts a second moderator, Max, in that person's place.
    pub fn promote(&mut self, who: usize) -> Actor {
        self.people[who] = self.scene.sandbox.add_user(self.scene.guild, Person::named("Max").moderator());
        self.people[who].clone()
    }

    pub async fn points(&self, who: &Actor) -> Option<i64> {
        let standings = self.scene.store().await.leaderboard(GuildId(self.scene.guild.get())).await.unwrap();
        standings.iter().find(|it| it.member.user == user(who)).map(|it| it.rating.points())
    }
}

#[tokio::test]
async fn four_of_five_who_resign_each_lose_rating() {
    let mut hall = Hall::of(5).await;
    let game = hall.deliver([0, 1, 2], &[]).await;
    // Two volunteers come and go, so that five people have a result.
    for (who, path) in [(0, "game resign"), (3, "game join"), (3, "game resign"), (4, "game join"), (4, "game resign")]
    {
        hall.ask_in(game.thread, &hall.people[who], path, &[]).await;
    }
    hall.ask_in(game.thread, &hall.people[1], "game resign", &[]).await;
    hall.vote(&hall.scene.table(game).await, "finish").await;
    for who in [0, 1, 3, 4] {
        assert!(hall.points(&hall.people[who]).await.unwrap() < NEWCOMER);
    }
    assert!(hall.points(&hall.people[2]).await.unwrap() > NEWCOMER);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_moderator_who_is_losing_can_neither_end_pause_nor_void_the_game_even_after_resigning() {
    let mut hall = Hall::of(3).await;
    let max = hall.promote(0);
    let game = hall.deliver([0, 1, 2], &[]).await;
    let refusal = hall.ask_in(game.thread, &max, "mod pause", &[]).await;
    assert_says(refusal.text(), AT_STAKE);
    assert_says(hall.tap(&max, &refusal, &["Put it to a vote"]).await.text(), "Your vote");
    assert_says(hall.ask_in(game.thread, &max, "game end", &[]).await.text(), AT_STAKE);
    hall.ask_in(game.thread, &max, "game resign", &[]).await;
    for (path, options) in [("game end", &[][..]), ("mod pause", &[]), ("mod replace", &[("player", "Bo")])] {
        assert_says(hall.ask_in(game.thread, &max, path, options).await.text(), AT_STAKE);
    }
    let table = hall.scene.table(game).await;
    assert!(table.info().in_play());
    hall.vote(&table, "finish").await;
    assert_says(hall.ask_in(game.thread, &max, "mod void", &[]).await.text(), AT_STAKE);
    assert!(hall.points(&max).await.unwrap() < NEWCOMER);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_moderator_who_replaces_a_rival_or_takes_a_turn_back_is_asked_first_and_then_ranks_last() {
    for (path, options) in [("mod replace", &[("player", "Cy")][..]), ("mod takeback", &[])] {
        let mut hall = Hall::of(3).await;
        let max = hall.promote(1);
        let game = hall.deliver([0, 1, 2], &[]).await;
        hall.ask_in(game.thread, &hall.people[2], "end", &[]).await;
        let step = hall.scene.table(game).await.info().step;
        let question = hall.ask_in(game.thread, &max, path, options).await;
        assert_says(question.text(), "rank last in ratings and statistics");
        assert_eq!(hall.scene.table(game).await.info().step, step);
        assert_eq!(hall.scene.table(game).await.info().people().len(), 3);

        hall.tap(&max, &question, &["Do it"]).await;
        hall.vote(&hall.scene.table(game).await, "finish").await;
        assert_says(hall.scene.last_post(game).await.text(), "Max has stepped into their own game");
        assert!(hall.points(&max).await.unwrap() < NEWCOMER);
        assert_says(hall.ask(&max, "stats", &[]).await.text(), "Wins: 0");
        hall.scene.finish().await;
    }
}

#[tokio::test]
async fn a_moderator_cannot_take_the_seat_that_they_cleared() {
    let mut hall = Hall::of(3).await;
    let game = hall.deliver([0, 1, 2], &[]).await;
    hall.ask_in(game.thread, &hall.moderator, "mod replace", &[("player", "Bo")]).await;
    assert_says(hall.ask_in(game.thread, &hall.moderator, "game join", &[]).await.text(), "cannot take a seat in it");
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_moderator_who_plays_can_end_a_game_that_has_nothing_at_stake_and_void_their_own_win() {
    let mut hall = Hall::of(3).await;
    let max = hall.promote(1);
    let won = hall.play([0, 1, 2], &[]).await;
    assert_says(hall.ask_in(won.thread, &max, "mod void", &[]).await.text(), "✅");
    let begun = hall.scene.begin(3, &[]).await;
    hall.ask_in(begun.thread, &max, "game end", &[]).await;
    assert_eq!(hall.scene.table(begun).await.info().status, Status::Abandoned);
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_moderator_who_has_entered_a_league_has_no_power_at_any_of_its_tables() {
    let mut hall = Hall::of(6).await;
    let max = hall.promote(5);
    hall.league(&[("seats", "3")]).await;
    for table in hall.running().await {
        let words = if hall.seated(&table).contains(&5) { AT_STAKE } else { "You have entered this game's league" };
        let rival = table.info().chairs.iter().find(|it| it.name != "Max").unwrap().name.clone();
        for (path, options) in [("game end", &[][..]), ("mod pause", &[]), ("mod replace", &[("player", &*rival)])] {
            assert_says(hall.ask_in(thread(&table), &max, path, options).await.text(), words);
        }
        hall.decide(&table).await;
        assert_says(hall.ask_in(thread(&table), &max, "mod void", &[]).await.text(), words);
    }
    hall.scene.finish().await;
}
