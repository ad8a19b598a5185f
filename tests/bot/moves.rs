//! Moves as people type them, refusals, autocomplete, and what the table is told.

use container_rules::{Kind, Move, Wait};

use crate::bot::{ANA, opening, say};
use crate::support::{Scene, assert_says, case, slash};

/// A command, its options, and what should come of it.
type Try<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a str);

fn spelled(action: Move) -> String {
    serde_json::to_string(&action).unwrap()
}

#[tokio::test]
async fn typed_forms_in_either_language_give_the_move_that_was_meant() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage_all(&opening(), &[]).await;
    let bo = scene.people[1].mention();
    let both = r#"{"do":"produce","make":["red"],"prices":["red@2","red@3"]}"#;
    let bought = r#"{"do":"buy_factory","from":1,"take":["blue@2"],"prices":["blue@5"]}"#;
    let tries: [Try; 13] = [
        ("produce", &[("prices", "3")], both),
        ("produce", &[("prices", "ROJO 3")], both),
        ("produce", &[("prices", "Red $3, red@2")], both),
        ("produce", &[("prices", "2x red 4")], r#"{"do":"produce","make":["red"],"prices":["red@4","red@4"]}"#),
        ("buy factory", &[("from", "b"), ("take", "blue"), ("prices", "$5")], bought),
        ("buy factory", &[("from", &bo), ("take", "all"), ("prices", "azul@5")], bought),
        ("buy factory", &[("from", "2"), ("take", "1 azul 2"), ("prices", "blue 5")], bought),
        (
            "reprice",
            &[("district", "factory"), ("prices", "1")],
            r#"{"do":"reprice","district":"factory","prices":["red@1"]}"#,
        ),
        (
            "reprice",
            &[("district", "harbor"), ("prices", "none")],
            r#"{"do":"reprice","district":"harbor","prices":[]}"#,
        ),
        ("sail", &[("to", "Banco")], r#"{"do":"sail","to":"bank"}"#),
        ("sail", &[("to", "cy")], r#"{"do":"sail","to":"harbor:2"}"#),
        ("build factory", &[("color", "Verde")], r#"{"do":"build_factory","color":"green"}"#),
        (
            "bank bid-containers",
            &[("lot", "3"), ("factory", "red")],
            r#"{"do":"bid_containers","lot":3,"factory":["red@2"]}"#,
        ),
    ];
    for (path, options, meant) in tries {
        let reply = say(ana, game.thread, path, options).await;
        assert_eq!(scene.last_move(game).await.map(spelled).as_deref(), Some(meant), "{options:?}: {reply}");
        say(ana, game.thread, "undo", &[]).await;
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_refusal_gives_the_numbers_and_what_would_work_and_changes_nothing() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage_all(&opening(), &[]).await;
    let long = "red ".repeat(1000);
    let tries: [Try; 17] = [
        ("bank bid-cash", &[("lot", "1"), ("amount", "25")], "That costs $25 and you have $20. Take a loan?"),
        ("bank bid-cash", &[("lot", "1"), ("amount", "41")], "you could pay $40 at most"),
        ("bank bid-cash", &[("lot", "1"), ("amount", "9007199254740991")], "far more than anyone has"),
        ("bank bid-cash", &[("lot", "1"), ("amount", "-3")], "at least $1"),
        ("bank bid-cash", &[("lot", "4"), ("amount", "1")], "1, 2 and 3"),
        ("produce", &[("prices", "5")], "go from $1 to $4"),
        ("produce", &[("prices", "blue@2")], "the whole district (`red@2 red@2`)"),
        ("produce", &[("prices", "red 2 3")], "A price follows its color"),
        ("produce", &[("prices", "purple")], "I cannot read “purple”"),
        ("produce", &[("prices", &long)], "400 characters at most"),
        ("buy factory", &[("from", "Ana"), ("take", "red"), ("prices", "3")], "your own factory"),
        ("buy factory", &[("from", "Bo"), ("take", "red"), ("prices", "3")], "Bo's factory has 🟦 blue $2"),
        ("sail", &[("to", "island")], "An empty ship"),
        ("sail", &[("to", "4")], "1 Ana, 2 Bo, 3 Cy"),
        ("load", &[], "only on arriving at the Bank"),
        ("bid", &[("amount", "3")], "No cargo is being auctioned"),
        ("loan repay", &[], "no loan to repay"),
    ];
    for (path, options, reason) in tries {
        assert_says(say(ana, game.thread, path, options).await, reason);
    }
    assert_says(say(&scene.people[3], game.thread, "end", &[]).await, "no seat in this game");
    assert_eq!(scene.last_move(game).await, None);
    scene.finish().await;
}

/// Between them these records use every command that makes a move.
const VARIED: [&str; 6] = [
    "bank-restock-then-deposit-order",
    "bank-cash-bid-outbid-won-loaded",
    "default-price-is-a-choice",
    "produce-chooses-what-fits",
    "runoff-tie-deliverer-picks",
    "buy-out-with-loan",
];

#[tokio::test]
async fn every_free_text_option_suggests_answers_that_make_a_legal_move() {
    let scene = Scene::new().await;
    let mut kinds = std::collections::HashSet::new();
    for record in VARIED.map(case) {
        let game = scene.stage(&record, 0, &[]).await;
        for played in &record.moves {
            let person = &scene.people[played.seat.index()];
            let (path, options) = slash(&played.action);
            let mut filled: Vec<(&str, String)> = Vec::new();
            for (name, value) in &options {
                if ["lot", "amount", "district"].contains(name) {
                    filled.push((name, value.clone()));
                    continue;
                }
                let given: Vec<(&str, &str)> = filled.iter().map(|(name, value)| (*name, value.as_str())).collect();
                let reply = person.autocomplete(game.thread, path, &given, (name, "")).await.unwrap();
                let first = reply.choices().first().unwrap_or_else(|| panic!("no suggestion for {path} {name}"));
                filled.push((name, first.value.as_str().unwrap().to_owned()));
                kinds.insert(played.action.kind());
            }
            // Where the move can be taken back, the suggestions are played too.
            let takes_back = [
                Kind::Produce,
                Kind::BuyFactory,
                Kind::BuyHarbor,
                Kind::Reprice,
                Kind::Load,
                Kind::BuildFactory,
                Kind::Deposit,
            ];
            if takes_back.contains(&played.action.kind()) {
                let given: Vec<(&str, &str)> = filled.iter().map(|(name, value)| (*name, value.as_str())).collect();
                let reply = say(person, game.thread, path, &given).await;
                assert!(!crate::support::is_refusal(&reply), "{path} {given:?}: {reply}");
                say(person, game.thread, "undo", &[]).await;
            }
            scene.play(game, played).await;
        }
        assert_eq!(scene.record(game).await.moves, record.moves);
    }
    assert_eq!(kinds.len(), 12, "{kinds:?}");
    scene.finish().await;
}

#[tokio::test]
async fn each_new_wait_pings_exactly_those_who_are_waited_for() {
    let scene = Scene::new().await;
    let mut waits = std::collections::HashSet::new();
    for record in VARIED.map(case) {
        let game = scene.stage(&record, 0, &[]).await;
        for played in &record.moves {
            let before = scene.table(game).await.wait_key();
            let seen = scene.last_post(game).await.id;
            scene.play(game, played).await;
            scene.settle().await;
            let table = scene.table(game).await;
            let pinged: Vec<_> = scene
                .sandbox
                .messages_after(game.thread, Some(seen))
                .into_iter()
                .flat_map(|post| post.pinged)
                .collect();
            let going_on = before.is_some_and(|(_, wait, _)| wait == Wait::Deposit) || table.wait_key() == before;
            let waited = table.waited_for().iter().filter(|_| !going_on).map(|seat| scene.people[seat.index()].id());
            assert_eq!(pinged, waited.collect::<Vec<_>>(), "after {played:?}");
            waits.extend(table.wait_key().map(|(_, wait, _)| wait));
        }
    }
    assert_eq!(waits.len(), 7, "{waits:?}");
    scene.finish().await;
}

#[tokio::test]
async fn an_ordinary_turn_is_one_post_with_its_moves_and_a_described_picture() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let game = scene.stage_all(&opening(), &[]).await;
    let seen = scene.last_post(game).await.id;
    say(ana, game.thread, "build warehouse", &[]).await;
    say(&scene.people[2], game.thread, "loan take", &[]).await;
    say(ana, game.thread, "produce", &[("prices", "3")]).await;
    say(ana, game.thread, "end", &[]).await;
    scene.settle().await;
    let [post] = &scene.sandbox.messages_after(game.thread, Some(seen))[..] else { panic!("one post") };
    for told in ["Ana built a warehouse for $4", "Cy took a $10 loan", "Ana produced 🟥 red"] {
        assert_says(post.text(), told);
    }
    assert_says(post.attachments[0].description.clone().unwrap(), "Bo");
    scene.finish().await;
}

#[tokio::test]
async fn the_hand_board_and_log_show_the_game_as_it_stands() {
    let scene = Scene::new().await;
    let record = case("whole-game-3-players");
    let game = scene.stage(&record, 110, &[]).await;
    let ana = &scene.people[0];
    let position = scene.position(game).await;
    let hand = say(ana, game.thread, "hand", &[]).await;
    assert_says(&hand, &format!("You have **${}**", position.hand(ANA).cash));
    assert_says(&hand, &format!("you would score **${}**", position.view(ANA).score().total));

    let board = ana.command(game.thread, "board", &[]).await.unwrap();
    assert!(board.message().ephemeral);
    assert!(board.message().attachments.len() == 1);
    let board = ana.press_label(board.message(), "As text").await.unwrap();
    for part in ["1 · Ana", "3 · Cy", "Cash lot 3", "Container lot 1", "Supply", "Scoring area"] {
        assert_says(board.text(), part);
    }

    let last = ana.command(game.thread, "log", &[]).await.unwrap();
    assert_says(last.text(), &format!("**Round {}**", position.board().round()));
    let first = ana.press_label(last.message(), "⏮").await.unwrap();
    assert_says(first.text(), "page 1 of");
    assert_says(first.text(), "Cy built a ⬜ white factory for $6");
    scene.finish().await;
}
