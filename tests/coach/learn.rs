//! The course, tapped through as its tasks say.

use container_bot::internals::features::coach::learn::course::Lesson;
use container_bot::internals::store::Search;
use container_bot::internals::table::{Time, UserId};
use container_sandbox::{Actor, Message};

use super::{names_a_bank, tap, taps};
use crate::support::{Scene, assert_says};

/// Each step's taps after "Try it": in English, and in Spanish.
pub(super) const ROUTE: [(&str, &[&str], &[&str]); 18] = [
    ("produce", &["Produce"], &["Producir"]),
    ("stock", &["Buy", "$2"], &["Comprar", "$2"]),
    ("build", &["Build", "green"], &["Construir", "verde"]),
    ("price", &["Produce", "green $3→2"], &["Producir", "verde $3→2"]),
    ("sail", &["Sail", "Atlas"], &["Navegar", "Atlas"]),
    ("load", &["Buy", "last $6"], &["Comprar", "last $6"]),
    ("ocean", &["cean"], &["céano"]),
    ("end", &["End"], &["Terminar"]),
    ("island", &["Sail", "Island", "Yes"], &["Navegar", "Isla", "Sí"]),
    ("verdict", &["Sell"], &["Vender"]),
    ("bid", &["$9"], &["$9"]),
    ("discard", &["Pass"], &["Pasar"]),
    ("set", &["$9"], &["$9"]),
    ("sell", &["Sell", "red"], &["Vender", "rojo"]),
    ("loan", &["More", "oan"], &["Más", "réstamo"]),
    ("bank", &["Bank", "📦 Lot 1", "Confirm"], &["Banco", "📦 Lote 1", "Confirmar"]),
    ("repay", &["More", "Repay"], &["Más", "Devolver"]),
    ("last", &["Produce", "Confirm", "Yes"], &["Producir", "Confirmar", "Sí"]),
];

fn lessons(first: Lesson) -> impl Iterator<Item = Lesson> {
    std::iter::successors(Some(first), |it| Some(it.next())).take_while(|it| it.step().is_some())
}

pub(super) async fn learn(scene: &Scene, person: &Actor, options: &[(&str, &str)]) -> Message {
    person.command(scene.channel, "learn", options).await.unwrap().message().clone()
}

#[test]
fn each_step_accepts_its_own_answer_and_the_learner_wins_under_all_four_rules() {
    for first in [0, 1, 2, 3].map(|rules| Lesson::from_code(rules << 8)) {
        assert_eq!(first.chapters().len(), 7);
        for lesson in lessons(first) {
            let step = lesson.step().unwrap();
            let mut record = lesson.record("Ana").unwrap();
            assert!(step.accepts(&step.script()[0].action), "{step:?}");
            assert!(step.script()[0].seat.index() == 0, "{step:?}");
            record.moves.extend(step.script());
            record.replay(|_, _| {}).unwrap_or_else(|illegal| panic!("{lesson:?}: {illegal:?}"));
        }
        let end = lessons(first).last().unwrap().next().record("Ana").unwrap().replay(|_, _| {}).unwrap();
        assert_eq!(end.outcome().unwrap().places.0[0], 1);
    }
}

#[tokio::test]
async fn the_course_takes_at_most_sixty_taps_into_a_coached_game_under_all_four_rules() {
    let scene = Scene::new().await;
    for (person, rules) in scene.people.iter().zip(0..4) {
        let first = Lesson::from_code(rules << 8);
        let spanish = rules == 1 || rules == 2;
        let in_dm = rules == 3;
        person.set_locale(if spanish { "es-ES" } else { "en-US" });
        let edition = ("edition", if first.bank { "offshore" } else { "classic" });
        let options = [edition, ("domestic_sale", if first.sale { "on" } else { "off" })];
        let channel = if in_dm { person.dm_channel() } else { scene.channel };
        let mut screen = person.command(channel, "learn", &options).await.unwrap().message().clone();
        let mut count = 0;
        for step in lessons(first).filter_map(Lesson::step) {
            let &(_, en, es) = ROUTE.iter().find(|(id, ..)| *id == step.id).unwrap();
            for label in [if spanish { "Probar" } else { "Try it" }].iter().chain(if spanish { es } else { en }) {
                assert!(screen.ephemeral, "{}", screen.text());
                assert!(first.bank || !names_a_bank(&screen.appearance()), "{}", screen.text());
                // Choosing in a menu is two taps.
                count += if screen.buttons().any(|button| button.label.contains(label.trim_start_matches("last "))) {
                    1
                } else {
                    2
                };
                screen = tap(person, &screen, label).await;
            }
            assert_says(screen.text(), "✅");
        }
        assert_eq!(screen.attachments.len(), 1, "the final score is drawn");
        let game = tap(person, &screen, if spanish { "partida guiada" } else { "coached game" }).await;
        count += 1;
        println!("{options:?}: {count} taps");
        assert!(count <= 60, "{count}");
        assert!(game.buttons().any(|button| button.label.contains('💡')), "{}", game.text());

        let store = scene.store().await;
        let ids = store.find(Search::Active(UserId(person.id().get()), Time::MAX)).await.unwrap();
        let table = store.game(ids[0], scene.now()).await.unwrap().unwrap();
        assert!(ids.len() == 1);
        assert!(table.info().is_coached());
        assert!(!table.info().is_rated());
        assert_eq!((table.rules().has_bank(), table.info().home.is_dm()), (first.bank, in_dm));
    }
    scene.finish().await;
    assert!(scene.sandbox.messages(scene.channel).iter().all(|post| !post.text().contains("Join")));
}

#[tokio::test]
async fn a_wrong_move_is_explained_and_can_be_tried_again() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let screen = taps(ana, &learn(&scene, ana, &[]).await, &["Try it", "Build", "Warehouse"]).await;
    assert_says(screen.text(), "❌ A warehouse only makes room");
    assert_says(screen.text(), "$20");
    let screen = taps(ana, &screen, &["Produce", "5 ·", "Try it"]).await;
    // The lesson's words and the engine agree.
    assert_says(screen.text(), "−$16");
    let screen = tap(ana, &screen, "$10").await;
    assert_says(screen.text(), "you would pay $10 to lose $16");

    let screen = taps(ana, &screen, &["Pass", "Try it"]).await;
    assert_says(screen.text(), "+$13");
    for (amount, answer) in [("6", "does not beat"), ("13", "no gain"), ("999", "⚠️"), ("12", "$13 for $12")] {
        let form = ana.press_label(&screen, "Type an amount").await.unwrap();
        assert_says(ana.submit(form.modal(), &[("amount", amount)]).await.unwrap().text(), answer);
    }
    scene.finish().await;
}

#[tokio::test]
async fn every_control_of_every_step_leads_somewhere() {
    let scene = Scene::new().await;
    let ana = &scene.people[0];
    let mut card = learn(&scene, ana, &[("domestic_sale", "on")]).await;
    for (id, route, _) in ROUTE {
        let screen = tap(ana, &card, "Try it").await;
        let more = if id == "loan" { Some(tap(ana, &screen, "More").await) } else { None };
        for page in [&screen].into_iter().chain(&more).filter(|_| ["produce", "verdict", "bid", "loan"].contains(&id)) {
            for button in page.buttons().filter(|button| button.is_live() && !button.label.contains("Type")) {
                let next = ana.press(page, &button.custom_id).await.unwrap();
                assert!(!next.text().contains('⚠'), "{id}, {}: {}", button.label, next.text());
                assert!(next.message().buttons().any(|it| it.is_live()), "{id}, {}", button.label);
            }
        }
        card = taps(ana, &screen, route).await;
    }
    scene.finish().await;
}

#[tokio::test]
async fn a_learners_place_survives_a_restart_and_goes_with_their_data() {
    let mut scene = Scene::new().await;
    let ana = scene.people[0].clone();
    let screen = taps(&ana, &learn(&scene, &ana, &[("edition", "classic")]).await, &["6 ·", "Try it"]).await;
    scene.restart().await;
    assert_says(taps(&ana, &screen, &["More", "oan"]).await.text(), "or even a building");
    assert_says(learn(&scene, &ana, &[]).await.text(), "6/7 · Loans\nSome deliveries later");

    let privacy = ana.command(scene.channel, "privacy", &[]).await.unwrap();
    assert_says(privacy.text(), "Your place in");
    taps(&ana, privacy.message(), &["Erase", "rase"]).await;
    assert_says(learn(&scene, &ana, &[]).await.text(), "1/7");
    scene.finish().await;
}

#[tokio::test]
async fn help_and_a_lobby_lead_to_the_course_under_the_lobbys_rules() {
    let scene = Scene::new().await;
    let help = scene.people[1].command(scene.channel, "help", &[]).await.unwrap();
    assert_says(tap(&scene.people[1], help.message(), "Learn").await.appearance(), "1/7");
    let lobby = scene.lobby(1, &[("edition", "classic")]).await;
    let card = tap(&scene.people[2], &scene.last_post(lobby).await, "Learn").await;
    assert!(card.ephemeral);
    assert_says(tap(&scene.people[2], &card, "6 ·").await.text(), "6/7 · Loans\n");
    scene.finish().await;
}
