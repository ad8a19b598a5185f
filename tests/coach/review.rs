//! A review, from the end of a game to trying a decision again.

use container_bot::internals::store::Search;
use container_bot::internals::table::{MINUTE, Time, UserId};
use container_rules::{Move, Record};
use container_sandbox::Message;

use super::{lesson_game, names_a_bank, tap, taps};
use crate::support::{Match, Scene, assert_says, case};

/// Ana's last bid is all her cash, for a cargo that she won for $9.
pub fn with_a_blunder() -> (Record, usize) {
    let mut record = lesson_game();
    let index = 157;
    record.moves[index].action = Move::Bid { amount: 27 };
    record.moves.truncate(index + 2);
    (record, index)
}

/// Plays the record, and then has the table agree to stop and score.
pub async fn finished(scene: &Scene, record: &Record) -> Match {
    let game = scene.stage(record, record.moves.len(), &[]).await;
    for person in &scene.people[..record.players.len()] {
        person.command(game.thread, "game vote", &[("to", "finish")]).await.unwrap();
    }
    assert!(scene.position(game).await.outcome().is_some());
    game
}

/// The amount of the bid that a verdict names as better.
fn better(verdict: &Message) -> String {
    verdict.text().split_once("Better: Bid $").unwrap().1.chars().take_while(char::is_ascii_digit).collect()
}

async fn review(scene: &Scene, game: Match, person: usize) -> Message {
    scene.people[person].command(game.thread, "review", &[]).await.unwrap().message().clone()
}

#[tokio::test]
async fn a_finished_game_is_reviewed_across_a_restart_and_a_blunder_can_be_tried_again() {
    let mut scene = Scene::with_clock().await;
    let (record, index) = with_a_blunder();
    let game = finished(&scene, &record).await;
    scene.restart().await;
    scene.wait(MINUTE).await;
    let ana = &scene.people[0];
    let posts = scene.sandbox.messages(game.thread);
    let [post] = Vec::from_iter(posts.iter().filter(|post| post.text().contains("· review")))[..] else { panic!() };
    assert!(post.silent, "{}", post.text());
    assert!(post.attachments.len() == 1, "{}", post.text());
    assert!(!post.text().contains("Bid $27"), "{}", post.text());

    assert_says(tap(&scene.people[4], post, "My decisions").await.text(), "⚠️");
    assert!(!tap(&scene.people[1], post, "My decisions").await.text().contains("Bid $27"));
    let mine = tap(ana, post, "My decisions").await;
    let place = mine.text().lines().filter(|line| line.contains('🔻')).position(|line| line.contains("Bid $27"));
    assert!(mine.ephemeral, "decisions are private");
    let moment = tap(ana, &mine, &format!("See {}", place.expect("the blunder is listed") + 1)).await;
    assert_says(mine.text(), "🎯 **");
    assert_says(moment.text(), "Winning at $27 overpays for a cargo that is worth $13 to you");
    assert_says(moment.text(), "💡 Better: Bid $");
    assert_says(moment.text(), "The best rival bid was $6");
    assert_eq!(moment.attachments.len(), 1);
    let retry = &moment.button("Try again").unwrap().custom_id;
    assert_says(scene.people[1].forge_press(post, retry).await.unwrap().text(), "⚠️");

    let before = scene.record(game).await;
    let borrowed = taps(ana, &moment, &["Try again", "More", "oan"]).await;
    let form = ana.press_label(&borrowed, "Type an amount").await.unwrap();
    let scored = ana.submit(form.modal(), &[("amount", "35")]).await.unwrap().message().clone();
    assert_says(scored.text(), "Bid $35, after a loan");
    assert_eq!(better(&scored), better(&moment));
    let form = ana.press_label(&tap(ana, &scored, "Try again").await, "Type an amount").await.unwrap();
    let mended = ana.submit(form.modal(), &[("amount", &better(&moment))]).await.unwrap().text();
    assert_says(mended, "the best move that I can find");
    assert_eq!(scene.record(game).await, before);

    assert_says(tap(ana, &moment, "Play on").await.text(), "has begun");
    let store = scene.store().await;
    let ids = store.find(Search::Active(UserId(ana.id().get()), Time::MAX)).await.unwrap();
    let again = store.game(ids[0], scene.now()).await.unwrap().unwrap();
    assert_eq!(again.record().unwrap().unwrap().moves, record.moves[..index]);
    assert!(!again.info().is_rated());
    assert!(again.info().people().len() == 1);
    assert_ne!(again.info().home.channel.0, game.thread.get());
    scene.finish().await;
}

#[tokio::test]
async fn an_older_classic_game_is_reviewed_on_request_and_no_page_names_a_bank() {
    let scene = Scene::with_clock().await;
    let mut record = case("whole-game-classic-3-players-with-sales");
    let verdicts =
        record.moves.iter().enumerate().filter(|(_, it)| matches!(it.action, Move::Accept { .. } | Move::BuyOut));
    let end = verdicts.map(|(index, _)| index).nth(1).unwrap();
    record.moves.truncate(end + 1);
    let game = finished(&scene, &record).await;
    sqlx::query("DELETE FROM jobs WHERE kind = 'review'").execute(&mut scene.sql().await).await.unwrap();

    scene.people[0].set_locale("es-ES");
    let ana = &scene.people[0];
    let pending = review(&scene, game, 0).await;
    assert_says(pending.text(), "Estoy repasando");
    assert_says(tap(ana, &pending, "Dinero").await.text(), "**Ana** empezó con $20");
    scene.settle().await;
    let overview = tap(ana, &pending, "¿Está listo?").await;
    assert_eq!(overview.attachments.len(), 1);
    assert_says(taps(ana, &overview, &["Subastas", "▶"]).await.text(), "Subasta 2 de 2");
    for route in [&[][..], &["Dinero", "Bo"], &["Subastas", "2 ·"], &["Mis decisiones"]] {
        let page = taps(ana, &overview, route).await.appearance();
        assert!(!names_a_bank(&page), "{page}");
        assert!(!page.contains('⚠'), "{page}");
    }
    assert_says(review(&scene, game, 4).await.text(), "· review");
    scene.finish().await;
}

#[tokio::test]
async fn the_hint_the_question_and_the_review_name_one_best_move_and_one_loss() {
    let scene = Scene::with_clock().await;
    let ana = &scene.people[0];
    let (record, index) = with_a_blunder();
    let game = scene.stage(&record, index, &[("coach", "true")]).await;
    let panel = ana.command(game.thread, "turn", &[]).await.unwrap().message().clone();
    let hint = tap(ana, &panel, "Hint").await.text();
    let form = ana.press_label(&panel, "Type an amount").await.unwrap();
    let question = ana.submit(form.modal(), &[("amount", "27")]).await.unwrap().message().clone();
    assert_says(hint, &format!("**1 · Bid ${}**", better(&question)));
    tap(ana, &question, "Keep my move").await;
    scene.play(game, &record.moves[index + 1]).await;
    for person in &scene.people[..3] {
        person.command(game.thread, "game vote", &[("to", "finish")]).await.unwrap();
    }
    scene.wait(MINUTE).await;

    let mine = tap(ana, &review(&scene, game, 0).await, "My decisions").await;
    let loss =
        |message: &Message| message.text().split_once("About $").unwrap().1.split(' ').next().unwrap().to_owned();
    let moment = tap(ana, &mine, &format!("🔻 −${} · round 15: Bid $27", loss(&question))).await;
    assert_eq!((better(&moment), loss(&moment)), (better(&question), loss(&question)));
    scene.finish().await;
}

#[tokio::test]
async fn a_review_by_other_weights_is_made_anew_on_request_and_not_posted_again() {
    let scene = Scene::with_clock().await;
    let mut record = lesson_game();
    record.moves.truncate(9);
    let game = finished(&scene, &record).await;
    scene.wait(MINUTE).await;
    let posts = scene.sandbox.messages(game.thread).len();
    let outdate = "UPDATE reviews SET review = json_remove(review, '$.judge', '$.turning_points')";
    sqlx::query(outdate).execute(&mut scene.sql().await).await.unwrap();
    assert_says(review(&scene, game, 0).await.text(), "going through the game");
    scene.settle().await;
    assert_says(review(&scene, game, 0).await.appearance(), "My decisions");
    assert_eq!(scene.sandbox.messages(game.thread).len(), posts);
    scene.finish().await;
}
