//! What the panel asks, offers and promises before a move.

use container_bot::internals::rules::{Move, Place, Record, Seat};
use container_bot::internals::sandbox::Message;
use serde_json::json;

use crate::support::{Match, Scene, assert_says, case};
use crate::thumb::{presses, send, tap, with_moves};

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
    let (person, moves) = (&scene.people[seat], scene.record(game).await.moves);
    let asked = tap(person, panel, labels).await;
    assert_says(asked.text(), question);
    tap(person, &asked, &["Back"]).await;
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
    let panel = tap(&scene.people[1], &panel, &["Produce", "Confirm", "Sail", "Ana", "Not now"]).await;
    assert_says(panel.text(), "No actions left");
    assert_eq!(assert_asks(&scene, game, 1, &panel, &["End turn"], "has just docked").await, Move::EndTurn);
}

#[tokio::test]
async fn bidding_for_an_empty_lot_is_asked_about() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 0).await;
    let labels = ["Call Bank", "Container lot 3", "Confirm"];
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
    assert_says(tap(&scene.people[1], &docked, &["blue · $3"]).await.text(), "1 action left");
    assert_eq!(scene.position(game).await.board().active().cargo.len(), 1);
    scene.finish().await;
}

#[tokio::test]
async fn docking_at_the_bank_offers_the_free_load_at_once() {
    let (scene, game, panel) = before(&case("bank-cash-bid-outbid-won-loaded"), 6).await;
    assert_says(panel.text(), "Waiting for your ship at the Bank");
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
    for part in ["You have **$1**", "Your card", "2 actions left", "Produce: Your factory is full", "Call Bank: "] {
        assert_says(panel.text(), part);
    }
    assert!(panel.button("Produce").is_none() && panel.button("Build · $4+").is_some());
    let draft = tap(&scene.people[0], &panel, &["Buy from a factory · $2+", "blue $2"]).await;
    assert_says(draft.text(), "That costs $2 and you have $1, so confirming borrows $10");
    assert_says(tap(&scene.people[0], &draft, &["Borrow $10 · Confirm"]).await.text(), "**$9** · 1 loan");
    assert_eq!(scene.record(game).await.moves.len(), 7);
    scene.finish().await;
}

#[tokio::test]
async fn one_price_is_changed_in_one_tap_beside_what_rivals_ask() {
    let (scene, game, panel) = before(&case("default-seizes-from-ship"), 5).await;
    let ana = &scene.people[0];
    let draft = tap(ana, &panel, &["Buy from a factory", "🟦 $3→4"]).await;
    assert_says(draft.text(), "**🟦 blue $4** · no rival sells it");
    assert_says(tap(ana, &draft, &["Confirm"]).await.text(), "Harbor: 🟦 blue $4, ⬜ white $4");
    tap(ana, &scene.panel(game, 0).await, &["End turn", "End turn"]).await;
    tap(&scene.people[1], &scene.panel(game, 1).await, &["Produce", "Confirm", "End turn", "End turn"]).await;
    let labels = ["Buy from a factory", "blue $3 · Bo"];
    assert_says(tap(&scene.people[2], &scene.panel(game, 2).await, &labels).await.text(), "· rivals: Ana $4");
    scene.finish().await;
}

#[tokio::test]
async fn a_factorys_whole_stock_is_one_tap_when_it_fits() {
    let (scene, game, panel) = before(&case("buy-out-with-loan"), 0).await;
    tap(&scene.people[0], &panel, &["Produce", "Confirm", "End turn", "End turn"]).await;
    let bo = &scene.people[1];
    let cramped = tap(bo, &scene.panel(game, 1).await, &["Buy from a factory"]).await;
    assert!(cramped.button("All 2").is_none());
    let labels = ["Back", "Build", "Warehouse", "Buy from a factory", "All 2 from Ana · $4", "Confirm"];
    assert_says(tap(bo, &cramped, &labels).await.text(), "Harbor: 🟥 red $4 $4");
    scene.finish().await;
}

#[tokio::test]
async fn the_panel_accounts_for_containers_that_are_away_in_a_bid() {
    let (scene, _, panel) = before(&case("bank-restock-then-deposit-order"), 1).await;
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
async fn a_seizure_a_restock_and_a_deposit_are_made_from_menus() {
    let decisions = [
        ("default-seizes-from-ship", 15),
        ("bank-restock-then-deposit-order", 4),
        ("bank-restock-then-deposit-order", 8),
    ];
    for (name, index) in decisions {
        let record = case(name);
        let (scene, game, panel) = before(&record, index).await;
        assert_eq!(panel.selects().count(), 1, "{}", panel.text());
        let played = record.moves[index];
        scene.tap_out(game, played.seat, panel, &[played.action]).await;
        assert_eq!(scene.record(game).await.moves[index], played);
        scene.finish().await;
    }
}
