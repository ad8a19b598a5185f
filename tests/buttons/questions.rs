//! What the panel asks, offers and promises before a move.

use container_rules::{Move, Place, Record, Seat};
use container_sandbox::Message;
use serde_json::json;

use crate::buttons::thumb::{presses, send, tap, with_moves};
use crate::support::{Match, Scene, assert_says, case};

/// The panel of whoever makes the record's next move.
async fn before(record: &Record, moves: usize) -> (Scene, Match, Message) {
    let scene = Scene::new().await;
    let game = scene.stage(record, moves, &[]).await;
    let panel = scene.panel(game, record.moves[moves].seat.index()).await;
    (scene, game, panel)
}

/// The buttons lead to a question and make no move. Back makes none either, and the first button makes it.
async fn assert_asks(
    scene: &Scene,
    game: Match,
    seat: usize,
    panel: &Message,
    labels: &[&str],
    question: &str,
) -> Move {
    let person = &scene.people[seat];
    let moves = scene.record(game).await.moves;
    let asked = tap(person, panel, labels).await;
    assert_says(asked.text(), question);
    tap(person, &asked, &["No, go back"]).await;
    assert_eq!(scene.record(game).await.moves, moves);
    send(person, &asked, &presses(&asked)[0]).await;
    scene.finish().await;
    scene.record(game).await.moves[moves.len()].action
}

#[tokio::test]
async fn sailing_to_the_island_is_asked_about() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 8).await;
    let made = assert_asks(&scene, game, 1, &panel, &["Sail", "Island"], "Sail to the island?").await;
    assert_eq!(made, Move::Sail { to: Place::Island });
}

#[tokio::test]
async fn ending_a_turn_with_an_action_unused_is_asked_about() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 1).await;
    assert_eq!(assert_asks(&scene, game, 0, &panel, &["End turn"], "You still have an action").await, Move::EndTurn);
}

#[tokio::test]
async fn ending_a_turn_with_a_free_purchase_unused_is_asked_about() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 2).await;
    let panel = tap(&scene.people[1], &panel, &["Produce", "Sail", "Ana", "Back"]).await;
    assert_says(panel.text(), "You can still take on cargo, for no action");
    assert_eq!(assert_asks(&scene, game, 1, &panel, &["End turn"], "has just docked").await, Move::EndTurn);
}

#[tokio::test]
async fn bidding_for_an_empty_lot_is_asked_about() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 0).await;
    let labels = ["Call Bank", "📦 Lot 3", "Confirm"];
    let made = assert_asks(&scene, game, 0, &panel, &labels, "Bid for an empty lot?").await;
    assert!(matches!(made, Move::BidCash { amount: 1, .. }), "{made:?}");
}

#[tokio::test]
async fn a_produce_that_ends_the_game_is_asked_about() {
    let record = case("end-active-player-finishes-turn");
    let last = record.moves.iter().rposition(|played| matches!(played.action, Move::Produce { .. })).unwrap();
    let (scene, game, panel) = before(&record, last).await;
    let seat = record.moves[last].seat.index();
    assert_asks(&scene, game, seat, &panel, &["Produce", "Confirm"], "End the game?").await;
    assert!(scene.position(game).await.board().end_triggered());
}

#[tokio::test]
async fn docking_offers_the_free_purchase_at_once() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 2).await;
    let docked = tap(&scene.people[1], &panel, &["Sail", "Ana"]).await;
    assert_says(docked.text(), "buying takes no action");
    assert_says(tap(&scene.people[1], &docked, &["blue $3"]).await.text(), "1 action left");
    assert_eq!(scene.position(game).await.board().active().cargo.len(), 1);
    scene.finish().await;
}

#[tokio::test]
async fn docking_at_the_bank_offers_the_free_load_at_once() {
    let (scene, game, panel) = before(&case("bank-cash-bid-outbid-won-loaded"), 6).await;
    assert_says(panel.attachments[0].description.as_ref().unwrap(), "holding");
    let docked = tap(&scene.people[1], &panel, &["Sail", "🏦 Bank"]).await;
    assert_says(docked.text(), "loading takes no action");
    assert_says(tap(&scene.people[1], &docked, &["Confirm"]).await.text(), "1 action left");
    assert_eq!(scene.position(game).await.board().active().cargo.len(), 2);
    scene.finish().await;
}

#[tokio::test]
async fn the_panel_shows_costs_says_why_not_and_offers_the_loan_that_pays() {
    let moves = json!([
        {"seat": 0, "do": "produce", "make": ["red"], "prices": ["red@2", "red@2"]},
        {"seat": 0, "do": "bid_cash", "lot": 1, "amount": 18},
        {"seat": 0, "do": "end_turn"},
        {"seat": 1, "do": "end_turn"},
        {"seat": 2, "do": "end_turn"},
        {"seat": 0, "do": "end_turn"},
    ]);
    let (scene, game, panel) = before(&with_moves(&case("buy-out-with-loan"), moves), 5).await;
    assert_says(panel.text(), "You have **$1** · **2 actions left.**");
    for (label, why) in [("Produce", "Your factory is full"), ("Call Bank", "You won a Bank auction")] {
        assert_says(tap(&scene.people[0], &panel, &[label]).await.text(), why);
    }
    let draft = tap(&scene.people[0], &panel, &["Buy", "1 for $2"]).await;
    assert_says(draft.text(), "That costs $2 and you have $1, so confirming borrows $10");
    let bought = tap(&scene.people[0], &draft, &["Borrow $10 · Confirm"]).await;
    assert_says(bought.text(), "**$9** · 1 loan");
    assert_eq!(scene.record(game).await.moves.len(), 7);
    assert_says(tap(&scene.people[0], &bought, &["Undo"]).await.text(), "You have **$1** · **2 actions left.**");
    assert_eq!(scene.record(game).await.moves.len(), 5);
    scene.finish().await;
}

#[tokio::test]
async fn a_reprice_that_changes_nothing_is_asked_about_and_an_empty_one_is_not_offered() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 0).await;
    let draft = tap(&scene.people[0], &panel, &["Reprice"]).await;
    assert_says(draft.text(), "Reprice your factory");
    let made = assert_asks(&scene, game, 0, &draft, &["Confirm"], "Change no price?").await;
    assert!(matches!(made, Move::Reprice { .. }), "{made:?}");

    let (scene, _, panel) = before(&case("bank-restock-then-deposit-order"), 1).await;
    let empty = tap(&scene.people[0], &panel, &["Reprice"]).await;
    assert_says(empty.text(), "nothing to reprice");
    assert!(empty.button("Confirm").is_none());
    scene.finish().await;
}

#[tokio::test]
async fn the_panel_accounts_for_containers_that_are_away_in_a_bid() {
    let (scene, game, _) = before(&case("bank-restock-then-deposit-order"), 1).await;
    scene.people[0].command(game.thread, "settings", &[("boards", "text")]).await.unwrap();
    let panel = scene.panel(game, 0).await;
    assert!(panel.attachments.is_empty());
    for part in ["Your card", "Your scoring area", "Ship in the ocean", "**Bo:** 🟦 blue $2"] {
        assert_says(panel.text(), part);
    }
    assert_says(panel.text(), "Factory: nothing · room for 1");
    assert_says(panel.text(), "You lead for cash lot 3 with 🟥 red $2 (factory). They still take up room.");
    scene.finish().await;
}

#[tokio::test]
async fn a_bid_by_dm_or_command_is_confirmed_in_the_first_line() {
    let scene = Scene::new().await;
    let game = scene.stage(&case("buy-out-with-loan"), 9, &[]).await;
    let by_dm = scene.people[0].dm("7").await.unwrap().text();
    let by_command = scene.people[0].command(game.thread, "bid", &[("amount", "8")]).await.unwrap().text();
    for (text, amount) in [(by_dm, 7), (by_command, 8)] {
        assert_eq!(text.lines().next().unwrap(), format!("✅ Your sealed bid in **Ana's game** is **${amount}**."));
    }
    scene.finish().await;
}

/// The cash and score that a line of the verdict promises are the deliverer's after that button.
async fn assert_keeps_its_promise(name: &str, moves: usize, line: &str, label: &str) {
    let (scene, game, panel) = before(&case(name), moves).await;
    let text = panel.text();
    let promise = text.lines().find(|it| it.starts_with(line)).unwrap();
    tap(&scene.people[1], &panel, &[label]).await;
    let position = scene.position(game).await;
    let view = position.view(Seat::new(1));
    assert!(view.player().cargo.is_empty());
    let score = view.score().total;
    let sign = if score < 0 { "−" } else { "" };
    assert_says(promise, &format!("Cash ${}, score {sign}${}.", view.hand.cash, score.abs()));
    scene.finish().await;
}

#[tokio::test]
async fn the_verdicts_figures_for_accepting_come_true() {
    assert_keeps_its_promise("runoff-tie-deliverer-picks", 15, "**Accept:**", "Sell to Dee").await;
}

#[tokio::test]
async fn the_verdicts_figures_for_buying_out_come_true() {
    assert_keeps_its_promise("runoff-tie-deliverer-picks", 15, "**Buy out:**", "Buy out").await;
}

#[tokio::test]
async fn the_verdicts_figures_for_buying_out_with_a_loan_come_true() {
    assert_keeps_its_promise("buy-out-with-loan", 11, "**Buy out:**", "Borrow $10 · Buy out").await;
}

#[tokio::test]
async fn a_seizure_a_restock_and_a_deposit_are_made_by_tapping() {
    let decisions = [
        ("default-seizes-from-ship", 15),
        ("bank-restock-then-deposit-order", 4),
        ("bank-restock-then-deposit-order", 8),
    ];
    for (name, index) in decisions {
        let record = case(name);
        let (scene, game, panel) = before(&record, index).await;
        let played = record.moves[index];
        scene.tap_out(game, played.seat, panel, &[played.action]).await;
        assert_eq!(scene.record(game).await.moves[index], played);
        scene.finish().await;
    }
}
