//! Bad input, limits, and which league a command means.

use container_sandbox::{BOT_PERMISSIONS, Permissions};
use futures_util::future::join_all;

use super::hall::{Hall, thread};
use crate::support::assert_says;
use crate::weeks::club::assert_lacks;

#[tokio::test]
async fn bad_input_gets_a_clear_answer_and_changes_nothing() {
    let hall = Hall::of(4).await;
    let [ana, bo, cy, dee] = [0, 1, 2, 3].map(|who| &hall.people[who]);
    hall.refused(ana, "league join", &[], "no league here").await;
    for (options, words) in [
        (&[("rounds", "0")][..], "from 1 to 10 rounds"),
        (&[("rounds", "259")], "from 1 to 10 rounds"),
        (&[("seats", "2")], "3"),
        (&[("seats", "-260")], "5"),
        (&[("pace", "none")], "needs deadlines"),
        (&[("edition", "classic"), ("length", "extended")], "xtended"),
    ] {
        hall.refused(ana, "league new", &[&[("name", "Spring")], options].concat(), words).await;
    }
    for name in ["\u{200b}\u{2060}", &"x".repeat(41)] {
        hall.refused(ana, "league new", &[("name", name)], "1 to 40 characters").await;
    }
    hall.run(ana, "league new", &[("name", "Última Liga")]).await;
    hall.refused(bo, "league new", &[("name", " ultima  LIGA ")], "called **Última Liga** already").await;
    hall.refused(bo, "league join", &[("name", "Winter")], "no league called “Winter”").await;
    hall.refused(bo, "league leave", &[], "do not play").await;
    hall.run(bo, "league join", &[("name", "ULTIMA")]).await;
    hall.refused(bo, "league join", &[], "already").await;
    hall.run(cy, "league join", &[]).await;
    hall.refused(ana, "league start", &[], "at least 3 players, and **Última Liga** has 2").await;
    hall.run(ana, "league join", &[]).await;
    for path in ["league start", "league end"] {
        hall.refused(bo, path, &[], "Only the organiser").await;
    }
    hall.run(&hall.moderator, "league start", &[]).await;
    hall.refused(ana, "league start", &[], "begun already").await;
    hall.refused(dee, "league join", &[], "sign-up is closed").await;
    let game = thread(&hall.running().await[0]);
    assert_says(hall.ask_in(game, ana, "league new", &[("name", "Two")]).await.text(), "not in a thread");
    hall.agree(ana, "league end", &[]).await;
    hall.refused(ana, "league end", &[], "has ended").await;

    hall.scene.sandbox.set_bot_permissions(hall.scene.channel, BOT_PERMISSIONS - Permissions::CREATE_PUBLIC_THREADS);
    hall.refused(ana, "league new", &[("name", "Two")], "Create Public Threads").await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn a_person_organises_three_leagues_at_most_and_a_server_has_ten() {
    let hall = Hall::of(4).await;
    for number in 0..10 {
        hall.run(&hall.people[number / 3], "league new", &[("name", &format!("League {number}"))]).await;
    }
    hall.refused(&hall.people[0], "league new", &[("name", "More")], "You organise 3 leagues").await;
    hall.refused(&hall.people[3], "league new", &[("name", "More")], "This server has 10 leagues").await;
    hall.agree(&hall.people[3], "league end", &[]).await;
    hall.post("Dee has called off **League 9**");
    hall.run(&hall.people[3], "league new", &[("name", "League 9")]).await;
    hall.scene.finish().await;
}

#[tokio::test]
async fn of_two_hundred_and_five_who_join_at_once_two_hundred_are_in() {
    let hall = Hall::of(205).await;
    hall.run(&hall.moderator, "league new", &[("name", "Spring")]).await;
    let mut replies = Vec::new();
    for group in hall.people.chunks(15) {
        replies
            .extend(join_all(group.iter().map(|person| person.command(hall.scene.channel, "league join", &[]))).await);
    }
    let full = replies.iter().filter(|reply| reply.as_ref().unwrap().text().contains("200 players, the limit"));
    assert_eq!(full.count(), 5);
    hall.scene.settle().await;
    assert_says(hall.post("200 players").text(), "and 170 more");
    assert_eq!(hall.posts().len(), 1);
    hall.scene.finish().await;
}

#[tokio::test]
async fn with_several_leagues_the_bot_asks_unless_the_name_the_thread_or_the_verb_settles_it() {
    let hall = Hall::of(3).await;
    let ana = &hall.people[0];
    hall.league(&[]).await;
    for name in ["Spring Cup", "Winter"] {
        hall.run(&hall.moderator, "league new", &[("name", name)]).await;
    }
    let question = hall.ask(ana, "league join", &[]).await;
    assert_says(question.text(), "Which league");
    assert_eq!(question.buttons().count(), 2);
    assert_says(hall.tap(ana, &question, &["Winter"]).await.text(), "signed up for **Winter**");
    assert_says(hall.run(ana, "league join", &[]).await.text(), "**Spring Cup**");

    let game = thread(&hall.running().await[0]);
    assert_says(hall.ask_in(game, ana, "league standings", &[]).await.text(), &format!("Your game: <#{game}>"));
    assert_says(
        hall.ask_in(ana.dm_channel(), ana, "league standings", &[("name", "spring")]).await.text(),
        "round 1 of 3",
    );
    assert_says(hall.ask(&hall.moderator, "league end", &[("name", "win")]).await.text(), "Nothing has been done yet");
    assert_says(hall.agree(&hall.moderator, "league end", &[("name", "SPRING")]).await.text(), "ended **Spring**.");
    hall.scene.finish().await;
}

#[tokio::test]
async fn typed_names_stay_text_and_long_standings_come_in_pages() {
    let hall = Hall::of(22).await;
    for (who, person) in hall.people.iter().enumerate() {
        person.set_nickname(hall.scene.guild, &format!("@everyone {}{who}", "*".repeat(20)));
    }
    let name = format!("<@{}> @here **", hall.people[0].id());
    hall.run(&hall.moderator, "league new", &[("name", &name), ("seats", "5")]).await;
    for person in &hall.people {
        person.command(hall.scene.channel, "league join", &[]).await.unwrap();
    }
    hall.run(&hall.moderator, "league start", &[("name", &name)]).await;
    for post in hall.posts() {
        assert!(post.pinged.is_empty());
        assert!(!post.pinged_crowd);
        ["@everyone", "@here", &hall.people[0].mention()].iter().for_each(|it| assert_lacks(post.text(), it));
    }
    let rows = |text: String| text.matches(" won of ").count();
    let first = hall.ask(&hall.people[21], "league standings", &[]).await;
    assert_eq!(rows(first.text()), 21, "a page, and the reader");
    assert_eq!(rows(hall.tap(&hall.people[21], &first, &["▶"]).await.text()), 2);
    hall.scene.finish().await;
}
