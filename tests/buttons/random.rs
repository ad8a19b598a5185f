//! Players who press whatever they see, and some things that they do not, until the game ends.

use container_bot::internals::table::{Status, Table};
use container_rules::{Kind, Move, Place};
use container_sandbox::{Answer, Message, Person, Reply};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::buttons::thumb::{HOSTILE, Press, forge, presses, read, send};
use crate::support::taps::{Action, Activity, Tap};
use crate::support::{Scene, case};

const MOST_PRESSES: usize = 5000;
/// The weight of a press that brings the end no nearer.
const IDLE: u32 = 6;
const TYPED: [&str; 10] = ["0", "1", "2", "2", "3", "+1", "-1", "99999999999", "@everyone", "25"];

/// Anything may be pressed. What moves containers along is likelier, since nothing else brings the end nearer.
fn weight(press: &Press) -> u32 {
    let Some(Tap { action, owner, .. }) = read(press) else { return 1 };
    match action {
        Action::Choose { activity: Activity::Produce } => 150,
        Action::Make { action: Move::Produce { .. }, amends: false, .. } => 3000,
        Action::Make { amends: false, .. } | Action::Voyage { .. } => 900,
        Action::Make { .. } => 20,
        Action::Choose { activity: Activity::BuyHarbor | Activity::Load } => 600,
        Action::Choose { activity: Activity::BuyFactory | Activity::Bank } => 300,
        Action::Choose { activity: Activity::Sail } => 150,
        Action::Choose { activity: Activity::Build } => 60,
        Action::Draft { action: Move::BidContainers { .. } } => 100,
        Action::Play { sure: true, action, .. } if action != Move::TakeLoan => 3000,
        Action::Play { then_end: true, .. } => 1200,
        Action::Play { action: Move::TakeLoan, .. } => 3,
        Action::Play { action: Move::EndTurn, .. } => 250,
        Action::Play { action: Move::Sail { to: Place::Island }, .. } => 900,
        Action::Play { .. } => 300,
        Action::Open if owner.is_none() => 200,
        Action::BidForm | Action::Bid { .. } => 40,
        _ if press.1.is_some() => 2,
        _ => IDLE,
    }
}

/// Until a cargo has been delivered, sailing comes before what would end the game without one.
fn early_weight(press: &Press) -> u32 {
    match read(press).map(|tap| tap.action) {
        Some(Action::Choose { activity: Activity::Produce | Activity::Bank }) => 60,
        Some(Action::Make { action: Move::Produce { .. }, .. }) => 60,
        Some(Action::Choose { activity: Activity::Sail }) => 600,
        _ => weight(press),
    }
}

/// A press that must leave the moves as they are: it is for another seat, or for a moment that has passed.
fn is_void(press: &Press, table: &Table, seat: usize) -> bool {
    let Some(tap) = read(press) else { return true };
    let moves = matches!(
        tap.action,
        Action::Play { .. } | Action::Make { .. } | Action::Voyage { .. } | Action::Bid { .. } | Action::Undo
    );
    match tap.owner {
        Some(owner) if moves => owner.seat.index() != seat || (!owner.planning && tap.step != table.info().step),
        _ => moves,
    }
}

async fn press_at_random(players: usize, locales: [&str; 2], seed: u64) {
    let mut scene = Scene::new().await;
    let mut rng = StdRng::seed_from_u64(seed);
    let person = |(index, name): (usize, &&str)| Person::named(name).locale(locales[index % 2]);
    scene.people = HOSTILE.iter().enumerate().map(|it| scene.sandbox.add_user(scene.guild, person(it))).collect();
    let options = [("length", "short"), ("name", HOSTILE[0]), ("language", &locales[0][..2])];
    let game = scene.begin(players, &options).await;
    scene.swap_deal(game, &case(&format!("whole-game-{players}-players"))).await;

    // A picture for every press is slow without optimization, so only one player has them.
    for person in &scene.people[1..players] {
        person.command(game.thread, "settings", &[("boards", "text")]).await.unwrap();
    }
    let store = scene.store().await;
    let load = async || store.game(game.id, scene.now()).await.unwrap().unwrap();
    let moves = |table: &Table| table.record().unwrap().unwrap().moves;
    let has_delivery = |table: &Table| moves(table).iter().any(|played| played.action.kind() == Kind::Bid);
    let mut panels: Vec<Vec<Message>> = vec![Vec::new(); players];
    let mut table = load().await;
    let mut count = 0;
    let mut void = 0;
    let mut last = None;
    while table.info().status == Status::Running {
        count += 1;
        assert!(count < MOST_PRESSES, "the game does not end");
        let awaited = table.waited_for().iter().next().unwrap().index();
        let mischief = rng.random_bool(0.25);
        let seat = if mischief { rng.random_range(0..players) } else { awaited };
        let person = &scene.people[seat];
        let (message, press) = if mischief {
            // Anything that this player has ever been shown, with its own button, a rival's or a forged one.
            let mut seen = [scene.sandbox.messages(game.thread), person.dms(), panels[seat].clone()].concat();
            seen.retain(|message| !presses(message).is_empty());
            let message = seen.choose(&mut rng).unwrap().clone();
            let latest = panels[awaited].last().filter(|panel| !presses(panel).is_empty() && rng.random_bool(0.5));
            let (id, value) = presses(latest.unwrap_or(&message)).choose(&mut rng).unwrap().clone();
            let press = match (rng.random_bool(0.3), value) {
                (true, Some(value)) => (id, Some(forge(&value, &mut rng))),
                (true, None) => (forge(&id, &mut rng), None),
                (false, value) => (id, value),
            };
            (message, press)
        } else {
            let current = last.replace((seat, table.wait_key())) == Some((seat, table.wait_key()));
            let message = match panels[seat].last().filter(|panel| current && !presses(panel).is_empty()) {
                Some(panel) => panel.clone(),
                None => scene.prompt(game).await,
            };
            let weight = if has_delivery(&table) { weight } else { early_weight };
            let press = presses(&message).choose_weighted(&mut rng, weight).unwrap().clone();
            (message, press)
        };

        let mut reply: Reply = send(person, &message, &press).await;
        if let Answer::Modal(form) = &reply.answer {
            let typed = [(form.inputs[0].custom_id.as_str(), *TYPED.choose(&mut rng).unwrap())];
            reply = person.submit(form, &typed).await.unwrap();
        }
        let answer = reply.message();
        assert!(answer.ephemeral || answer.channel == person.dm_channel(), "{press:?} was answered in public");
        assert!(!answer.text().is_empty());
        assert!(!answer.text().contains("Sorry"));
        assert!(!answer.text().contains("Lo siento"));
        // After mischief, the player goes back to the panel that they were on.
        let at = if mischief { 0 } else { panels[seat].len() };
        panels[seat].insert(at, answer.clone());
        // From a screen with nothing to do on it, they soon go back to the prompt.
        let leads_on = |press: &Press| weight(press) > IDLE;
        if !mischief && !presses(answer).iter().any(leads_on) && rng.random_bool(0.5) {
            last = None;
        }

        let after = load().await;
        if is_void(&press, &table, seat) {
            void += 1;
            assert_eq!(moves(&after), moves(&table), "{press:?} from seat {seat}");
        }
        if after.info().step != table.info().step || after.waited_for() != table.waited_for() {
            scene.settle().await;
        }
        table = after;
    }

    eprintln!("{players} players: {count} presses, {void} void, {} moves", moves(&table).len());
    assert_eq!(table.info().status, Status::Finished);
    assert!(void > 10, "too tame a game");
    assert!(has_delivery(&table), "too tame a game");
    scene.finish().await;
    let seated: Vec<_> = scene.people.iter().map(|person| person.id()).collect();
    for post in [scene.sandbox.messages(game.thread), scene.sandbox.messages(scene.channel)].concat() {
        let text = post.text();
        assert!(!["🃏", "You have **$", "Tienes **$"].iter().any(|secret| text.contains(secret)), "{text}");
        assert!(presses(&post).iter().all(|press| read(press).unwrap().owner.is_none()), "{text}");
        assert!(!post.pinged_crowd, "{text}");
        assert!(post.pinged.iter().all(|user| seated.contains(user)), "{text}");
        assert!(!text.contains("@everyone"), "{text}");
        assert!(!text.contains("](https://"), "{text}");
    }
}

#[tokio::test]
async fn three_players_press_at_random_in_english_and_every_press_is_answered() {
    press_at_random(3, ["en-US", "en-GB"], 3).await;
}

#[tokio::test]
async fn four_players_press_at_random_in_both_languages_and_every_press_is_answered() {
    press_at_random(4, ["en-US", "es-ES"], 4).await;
}

#[tokio::test]
async fn five_players_press_at_random_in_spanish_and_every_press_is_answered() {
    press_at_random(5, ["es-ES", "es-419"], 5).await;
}
