//! The chapters of strategy, a learner's progress, and what a lesson's screens say.

use container_bot::internals::Lang;
use container_bot::internals::features::coach::learn::course::{LEARNER, Lesson};
use container_bot::internals::features::coach::learn::{chapter_button, chapter_title};
use container_bot::internals::screen::{PHONE_HEIGHT, text_height};
use container_rules::{Card, Color, Move, Seat};
use container_sandbox::{Actor, Message};

use super::learn::{ROUTE, learn};
use super::{lesson_game, names_a_bank, tap, taps};
use crate::support::{Scene, assert_says};

/// Each step's taps after "Try it": in English, and in Spanish.
const STRATEGY: [(&str, &[&str], &[&str]); 11] = [
    (
        "undercut",
        &["Reprice", "actory", "All −", "green $3→2", "Confirm"],
        &["Precios", "ábrica", "Todo −", "verde $3→2", "Confirmar"],
    ),
    ("early", &["Build", "Warehouse"], &["Construir", "verde"]),
    ("late", &["cean"], &["céano"]),
    ("worth", &["$7"], &["$7"]),
    ("rival", &["$11"], &["$11"]),
    ("steer", &["$10"], &["$10"]),
    ("read", &["$6"], &["$6"]),
    ("borrow", &["More", "oan"], &["Más", "réstamo"]),
    ("idle", &["More", "Repay"], &["Más", "Devolver"]),
    ("ahead", &["Produce", "Confirm", "Yes"], &["Producir", "Confirmar", "Sí"]),
    ("behind", &["cean"], &["céano"]),
];
/// A row of buttons and a menu, with their gaps.
const CARD_CONTROLS: usize = 104;

fn all_rules() -> impl Iterator<Item = Lesson> {
    (0..8).map(|rules| Lesson::from_code(rules << 8))
}

async fn type_bid(person: &Actor, screen: &Message, amount: &str) -> Message {
    let form = person.press_label(screen, "Type an amount").await.unwrap();
    person.submit(form.modal(), &[("amount", amount)]).await.unwrap().message().clone()
}

#[test]
fn every_step_is_legal_and_accepts_its_own_answer_under_all_rules() {
    for rules in all_rules() {
        let chapters = Vec::from_iter(rules.start_of_strategy().chapters().into_iter().map(|(name, _)| name));
        assert_eq!(chapters, ["pricing", "building", "bidding", "steering", "reading", "borrowing", "timing"]);
        for (lesson, step) in rules.steps() {
            let mut record = lesson.record("Ana").unwrap();
            assert_eq!(step.script()[0].seat, LEARNER, "{step:?}");
            record.moves.extend(step.played_out(step.script()[0].action, 0).unwrap());
            record.replay(|_, _| {}).unwrap_or_else(|illegal| panic!("{lesson:?}: {illegal:?}"));
        }
    }
}

#[test]
fn the_figures_that_strategy_quotes_are_the_engines_under_all_rules() {
    for rules in all_rules() {
        let game = |id: &str| {
            let (lesson, _) = rules.steps().find(|(_, step)| step.id == id).unwrap();
            lesson.record("Ana").unwrap().replay(|_, _| {}).unwrap()
        };
        let rival = if rules.protects() { 20 } else { 23 };
        for (id, worth) in [("worth", 10), ("rival", rival), ("steer", 20), ("read", 20), ("borrow", 16)] {
            let game = game(id);
            assert_eq!(game.view(LEARNER).cargo_worth(game.board().active().cargo), worth, "{id}");
        }
        let cash = [("early", 0, 23), ("late", 0, 34), ("rival", 2, 18), ("borrow", 0, 3), ("idle", 0, 45)];
        for (id, seat, cash) in cash {
            assert_eq!(game(id).view(Seat::new(seat)).hand.cash, cash, "{id}");
        }
        for (id, score, cash) in [("ahead", 95, 38), ("behind", 77, 44)] {
            let game = game(id);
            let atlas = game.view(Seat::new(1));
            let tie = game.board().rules.options.tie_discard;
            let areas = Color::ALL.map(|color| Card(color).island(atlas.player().island, tie).value);
            assert_eq!(game.view(LEARNER).score().total, score, "{id}");
            assert_eq!((atlas.hand.cash, atlas.score().leftovers), (cash, 0), "{id}");
            assert!(areas.iter().all(|area| (38..=50).contains(area)), "{areas:?}");
        }
    }
}

#[test]
fn progress_that_was_stored_at_the_end_of_the_rules_stays_there() {
    assert_eq!(Lesson::from_code(17).step().unwrap().id, "last");
    assert!(Lesson::from_code(18).step().is_none());
    assert_eq!(Lesson::from_code(18).in_strategy(), None);
}

#[tokio::test]
async fn strategy_is_played_from_the_rules_page_to_a_coached_game_in_both_editions_and_languages() {
    let scene = Scene::new().await;
    for (person, rules) in scene.people.iter().zip(0..4) {
        let spanish = rules >= 2;
        let classic = rules % 2 == 1;
        person.set_locale(if spanish { "es-ES" } else { "en-US" });
        learn(&scene, person, &[("edition", if classic { "classic" } else { "offshore" })]).await;
        let page = person.command(scene.channel, "rules", &[("topic", "strategy")]).await.unwrap().message().clone();
        assert!(text_height(&page.text()) + CARD_CONTROLS <= PHONE_HEIGHT, "{}", page.text());
        let mut screen = tap(person, &page, "🎓").await;
        for (id, en, es) in STRATEGY {
            for label in [if spanish { "Probar" } else { "Try it" }].iter().chain(if spanish { es } else { en }) {
                assert!(!classic || !names_a_bank(&screen.appearance()), "{}", screen.text());
                assert!(!screen.text().contains("`/"), "{id}: {}", screen.text());
                screen = tap(person, &screen, label).await;
            }
            assert_says(screen.text(), "✅");
            assert!(text_height(&screen.text()) + CARD_CONTROLS <= PHONE_HEIGHT, "{id}: {}", screen.text());
        }
        assert!(screen.appearance().contains(if spanish { "partida guiada" } else { "coached game" }));
    }
    scene.finish().await;
}

#[tokio::test]
async fn the_tempting_move_of_a_strategy_step_is_told_what_it_costs() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let first = learn(&scene, ana, &[]).await;
    let slips: [(&[&str], &str); 8] = [
        (&["Strategy 1", "Try it", "Reprice", "actory", "All −", "Confirm"], "under Boreal's $3"),
        (&["Strategy 1", "Try it", "Reprice", "actory", "green $4→3", "green $3→2", "Confirm"], "not sold your reds"),
        (&["Strategy 2", "Try it", "Build", "green", "Try it", "Build", "Warehouse"], "too few turns left"),
        (&["Strategy 3", "Try it", "$10"], "you gain nothing"),
        (&["Strategy 4", "Try it", "Pass"], "discarded instead"),
        (&["Strategy 5", "Try it", "$9"], "a rival who is not there"),
        (&["Strategy 7", "Try it", "cean"], "a sure win"),
        (&["Strategy 7", "Try it", "Produce", "Confirm", "Yes", "Try it", "Produce", "Confirm", "Yes"], "a sure loss"),
    ];
    for (route, why) in slips {
        assert_says(taps(ana, &first, route).await.text(), why);
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_lesson_says_why_it_offers_a_loan_and_takes_the_bid_that_comes_with_it() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let screen = taps(ana, &learn(&scene, ana, &[]).await, &["Strategy 6", "Try it"]).await;
    for (amount, answer) in [("13", "little or nothing"), ("9", "you bid $9 and win $16")] {
        let offer = type_bid(ana, &screen, amount).await;
        assert_says(offer.text(), &format!("That costs ${amount} and you have $3. Take a loan? A loan gives $10."));
        assert_says(tap(ana, &offer, "Borrow").await.text(), answer);
    }
    scene.finish().await;
}

#[tokio::test]
async fn every_step_that_wants_a_sealed_bid_has_a_button_for_a_right_one() {
    let scene = Scene::new().await;
    for (person, edition) in scene.people.iter().zip(["offshore", "classic"]) {
        let first = learn(&scene, person, &[("edition", edition)]).await;
        let mut count = 0;
        for chapter in ["4 ·", "5 ·", "Strategy 3", "Strategy 4", "Strategy 5"] {
            let mut card = tap(person, &first, chapter).await;
            let rules = Lesson::from_code(0);
            let part = if chapter.starts_with('S') { rules.start_of_strategy() } else { rules };
            let number: usize = chapter.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
            let (name, start) = part.chapters()[number - 1];
            for (_, step) in start.onward().take_while(|(_, step)| step.chapter == name) {
                let screen = tap(person, &card, "Try it").await;
                let &(_, route, _) = ROUTE.iter().chain(&STRATEGY).find(|(id, ..)| *id == step.id).unwrap();
                if matches!(step.script()[0].action, Move::Bid { .. }) {
                    assert!(screen.buttons().any(|it| it.label.starts_with(route[0])), "{}", screen.appearance());
                    count += 1;
                }
                card = taps(person, &screen, route).await;
                assert_says(card.text(), "✅");
            }
        }
        assert_eq!(count, 7);
    }
    scene.finish().await;
}

#[tokio::test]
async fn the_lesson_on_the_discard_gives_the_tie_rule_of_the_game_that_is_learned() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    for (edition, rule) in [("offshore", "but never white"), ("classic", "then white goes")] {
        assert_says(tap(ana, &learn(&scene, ana, &[("edition", edition)]).await, "5 ·").await.text(), rule);
    }
    let lobby = scene.lobby(1, &[("tie_discard", "force")]).await;
    let card = taps(&scene.people[2], &scene.last_post(lobby).await, &["Learn", "5 ·"]).await;
    assert_says(card.text(), "then white goes");
    assert_says(learn(&scene, &scene.people[2], &[]).await.text(), "then white goes");
    scene.finish().await;
}

#[tokio::test]
async fn neither_an_earlier_chapter_nor_strategy_loses_a_learners_place() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let fifth = tap(ana, &learn(&scene, ana, &[]).await, "5 ·").await;
    taps(ana, &fifth, &["1 ·", "Try it", "Produce", "Strategy 4", "Try it", "$10"]).await;
    assert_says(learn(&scene, ana, &[]).await.text(), "5/7 · The discard");

    let end = taps(ana, &fifth, &["7 ·", "Try it", "Produce", "Confirm", "Yes"]).await;
    assert_says(end.appearance(), "Play a coached game");
    taps(ana, &taps(ana, &end, &["Strategy", "Try it"]).await, STRATEGY[0].1).await;
    assert_says(learn(&scene, ana, &[]).await.text(), "Strategy 2/7");
    scene.finish().await;
}

#[test]
fn every_chapter_has_a_title_and_a_button_of_its_own() {
    let rules = Lesson::from_code(0);
    let chapters = [rules.chapters(), rules.start_of_strategy().chapters()].concat();
    let ids =
        chapters.iter().map(|(name, _)| chapter_button(Lang::default(), chapter_title(Lang::default(), name), name).id);
    assert_eq!(std::collections::BTreeSet::from_iter(ids).len(), 14);
    assert_eq!(chapter_title(Lang::default(), "steering"), "Steering the discard");
}

#[tokio::test]
async fn a_hint_is_offered_after_a_produce_a_purchase_and_docking() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let routes: [(usize, &[&str]); 4] =
        [(0, &["Produce"]), (0, &["Buy", "$2"]), (28, &["Sail", "⚓ Bo"]), (28, &["Sail", "⚓ Bo", "$3"])];
    for (at, route) in routes {
        let game = scene.stage(&lesson_game(), at, &[("coach", "true")]).await;
        let mut screen = ana.command(game.thread, "turn", &[]).await.unwrap().message().clone();
        for label in route {
            screen = tap(ana, &screen, label).await;
            // Whether the coach questions the move is not what this is about.
            let insist = screen.buttons().find(|it| it.label == "Keep my move").map(|it| it.custom_id.clone());
            if let Some(id) = insist {
                screen = ana.press(&screen, &id).await.unwrap().message().clone();
            }
        }
        assert_eq!(screen.buttons().filter(|it| it.label.contains("Hint")).count(), 1, "{}", screen.appearance());
    }
    scene.finish().await;
}
