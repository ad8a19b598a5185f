//! What the bot says of people and of changes is so.

use container_bot::internals::store::write_state;
use container_bot::internals::table::DAY;
use container_sandbox::{Answer, Message};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{assert_says, is_refusal};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, Options, assert_lacks};

/// Each of these means to change the game.
const COMMANDS: [(&str, Options); 16] = [
    ("end", &[]),
    ("end", &[]),
    ("undo", &[]),
    ("loan take", &[]),
    ("loan repay", &[]),
    ("build warehouse", &[]),
    ("produce", &[("prices", "2")]),
    ("buy factory", &[("from", "1"), ("take", "red"), ("prices", "3")]),
    ("buy harbor", &[("take", "all")]),
    ("sail", &[("to", "ocean")]),
    ("sail", &[("to", "island")]),
    ("sail", &[("to", "2")]),
    ("bid", &[("amount", "2")]),
    ("bid", &[("runoff", "1")]),
    ("delivery accept", &[("winner", "1")]),
    ("delivery buyout", &[]),
];

impl Club {
    async fn stored(&self) -> String {
        let table = self.scene.table(self.game).await;
        format!("{} {:?}", write_state(table.state()).unwrap(), table.record().unwrap().unwrap().moves)
    }
}

fn says_nothing_changed(reply: &Message) -> bool {
    reply.text().contains("nothing changed") || is_refusal(reply.text())
}

#[tokio::test]
async fn over_random_play_a_reply_says_that_nothing_changed_exactly_when_nothing_did() {
    let mut changes = 0;
    let mut refusals = 0;
    for seed in 0..2 {
        let club = Club::with_cargoes(&[]).await;
        let mut rng = StdRng::seed_from_u64(seed);
        let mut screens: [Vec<Message>; 3] = Default::default();
        for _ in 0..150 {
            let waited = club.waiting().await.1[0];
            let who = if rng.random_bool(0.6) { waited } else { rng.random_range(ANA..=CY) };
            let person = &club.scene.people[who];
            let before = club.stored().await;
            // A screen that may be several moves old.
            let old = screens[who].iter().rev().nth(rng.random_range(0..3)).filter(|_| rng.random());
            let controls = Vec::from_iter(old.into_iter().flat_map(Message::components).filter(|it| it.is_live()));
            let (reply, what) = match old.zip(controls.choose(&mut rng)) {
                Some((old, it)) => match it.options.choose(&mut rng) {
                    Some(option) => {
                        (person.select(old, &it.custom_id, &[&option.value]).await, Err(option.value.clone()))
                    }
                    None => (person.press(old, &it.custom_id).await, Err(it.custom_id.clone())),
                },
                None => {
                    let &(path, options) = COMMANDS.choose(&mut rng).unwrap();
                    (person.command(club.game.thread, path, options).await, Ok(path))
                }
            };
            let (Answer::Message(reply) | Answer::Update(reply)) = reply.unwrap().answer else { continue };
            club.scene.settle().await;
            let changed = club.stored().await != before;
            let denied = says_nothing_changed(&reply);
            assert!(!(changed && denied), "{what:?} changed the game:\n{}", reply.text());
            // A tap may only open another screen.
            assert!(changed || denied || what.is_err(), "{what:?} changed nothing:\n{}", reply.text());
            changes += u32::from(changed);
            refusals += u32::from(denied);
            screens[who].push(reply);
        }
        club.finish().await;
    }
    assert!(changes > 40, "{changes} changes and {refusals} refusals");
    assert!(refusals > 40, "{changes} changes and {refusals} refusals");
}

#[tokio::test]
async fn the_last_bidder_is_not_told_that_a_turn_of_theirs_is_over() {
    let club = Club::with_cargoes(&[]).await;
    club.end_turns(&[ANA, BO]).await;
    club.sail(CY, &["island"]).await;
    club.bid(BO, "1").await;
    assert_lacks(club.bid(ANA, "2").await.text(), "Your turn is over");
    assert_says(club.run(CY, "delivery accept", &[]).await.text(), "Your turn is over");
    club.finish().await;
}

#[tokio::test]
async fn the_log_keeps_each_move_with_whoever_made_it() {
    let club = Club::begin(3, &[]).await;
    club.run(ANA, "build warehouse", &[]).await;
    club.end_turns(&[ANA]).await;
    club.run(ANA, "game resign", &[]).await;
    club.run(DEE, "game join", &[]).await;
    let log = club.run(BO, "log", &[]).await.text();
    let line =
        |part: &str| log.lines().position(|line| line.contains(part)).unwrap_or_else(|| panic!("{part} in {log}"));
    assert!(line("Ana") <= line("warehouse"), "{log}");
    assert!(line("warehouse") < line("Dee"), "{log}");
    club.finish().await;
}

#[tokio::test]
async fn a_no_is_shown_and_someone_who_left_a_table_without_deadlines_is_voted_out_and_told() {
    let mut club = Club::begin(4, &[("pace", "none")]).await;
    club.vote(&[BO], "pause").await;
    club.tap(CY, &club.post_with("No"), &["No"]).await;
    assert_says(club.last_post().text(), "Against: Cy");

    club.scene.people[ANA].leave(club.scene.guild);
    club.pass(7 * DAY).await;
    for who in [BO, CY] {
        club.run(who, "game vote", &[("to", "replace"), ("player", "Ana")]).await;
    }
    assert_says(club.news(), "The table has replaced Ana");
    club.finish().await;
}

#[tokio::test]
async fn a_new_nickname_reaches_the_board_and_the_parser() {
    let club = Club::begin(3, &[]).await;
    club.scene.people[BO].set_nickname(club.scene.guild, "Zoë");
    club.run(BO, "hand", &[]).await;
    assert_says(club.run(ANA, "sail", &[("to", "ZOE")]).await.text(), "Zoë");
    assert_eq!(club.info().await.names(), ["Ana", "Zoë", "Cy"]);
    club.finish().await;
}

#[tokio::test]
async fn an_erasure_keeps_titles_that_do_not_name_the_person_and_repeats_no_prompt() {
    let mut club = Club::with_cargoes(&[("name", "Friday night")]).await;
    club.end_turns(&[ANA, BO]).await;
    club.sail(CY, &["island"]).await;
    club.catch_up();
    let shown = club.run(ANA, "privacy", &[]).await;
    club.tap(ANA, &shown, &["Erase my data", "Yes, erase it all"]).await;
    assert_eq!((club.pinged(), club.mail(BO), club.info().await.name), (vec![], String::new(), "Friday night".into()));

    let damaged = sqlx::query("UPDATE moves SET entry = '{}' WHERE number = 0");
    damaged.execute(&mut club.scene.sql().await).await.unwrap();
    let shown = club.above(BO, "privacy", &[]).await;
    assert_says(
        club.tap(BO, &shown, &["Erase my data", "Yes, erase it all"]).await.text(),
        "except in 1 damaged game ",
    );
}
