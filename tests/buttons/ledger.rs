//! What there is to look up: the ledger, a bidder's facts, the end, the board, the cards, the result and the replay.

use container_rules::{Event, Move, Place, Record};
use container_sandbox::Message;

use crate::support::{assert_says, case};
use crate::weeks::club::{ANA, BO, CY, Club, DEE, assert_lacks};

fn events(record: &Record, moves: usize) -> Vec<Event> {
    let mut events = Vec::new();
    record.replay(|index, event| events.extend((index < moves).then_some(event))).unwrap();
    events
}

fn alt(message: &Message) -> &str {
    message.attachments[0].description.as_ref().unwrap()
}

#[tokio::test]
async fn the_ledger_gives_revealed_bids_the_verdict_and_prices_and_cash_only_where_it_is_open() {
    let record = case("runoff-tie-deliverer-picks");
    let club = Club::after(&record, 12, &[]).await;
    let sealed = club.run(CY, "ledger", &[]).await.text();
    assert_says(&sealed, "· Bo:** 🟦 blue");
    assert_lacks(&sealed, "$");
    for played in &record.moves[12..] {
        club.scene.play(club.game, played).await;
    }
    let ledger = club.run(CY, "ledger", &[]).await;
    for part in ["The bids: Ana $5", "After the runoff: ", "Accepted: **"] {
        assert_says(ledger.text(), part);
    }
    let sales = club.tap(CY, &ledger, &["Sales"]).await.text();
    assert_says(&sales, "**Sold by factories**\n🟦 blue: $2 ×1\n⚓ **Sold by harbors**\n🟦 blue: $3 ×1");
    assert_lacks(ledger.text() + &sales, "Cash");
    club.vote(&[ANA, BO, CY, DEE], "finish").await;
    assert_says(club.run(CY, "ledger", &[]).await.text(), &format!("Cash: Ana ${}", club.cash(ANA).await));
    club.finish().await;

    let open = Club::begin(3, &[("cash", "open")]).await;
    assert_says(open.run(DEE, "ledger", &[]).await.text(), "Cash: Ana $20 · Bo $20 · Cy $20");
}

#[tokio::test]
async fn a_first_cargo_is_shown_with_what_it_could_come_to() {
    let mut club = Club::with_cargoes(&[]).await;
    club.end_turns(&[ANA]).await;
    club.sail(BO, &["ocean", "island"]).await;
    for screen in [club.dms(ANA).remove(0), club.tap(ANA, &club.post_with("Bid"), &["Bid"]).await] {
        for part in
            ["worth **+$0** now, and **$4** if", "that is 🟦 blue, until you get more", "🟩 green would score $10"]
        {
            assert_says(screen.text(), part);
        }
        assert!(screen.button("Pass").is_some());
        assert!(screen.button("$2").is_some());
        assert!(screen.components().count() <= 9);
    }
    club.finish().await;
}

#[tokio::test]
async fn late_in_a_game_a_bidder_sees_every_area_and_the_last_prices_and_the_end_is_in_sight() {
    let record = case("whole-game-3-players");
    let arrival = record.moves.iter().rposition(|it| it.action == Move::Sail { to: Place::Island }).unwrap() + 1;
    let club = Club::after(&record, arrival, &[]).await;
    let board = club.board().await;
    let bidder = club.waiting().await.1[0];
    let price = |event: &Event| match *event {
        Event::Accepted { amount, cargo, .. } | Event::BoughtOut { amount, cargo, .. } => {
            Some(format!("${amount} for {}", cargo.len()))
        }
        _ => None,
    };
    let screen = club.panel(bidder).await;
    assert_says(
        screen.text(),
        &format!("Latest auctions: {}", events(&record, arrival).iter().rev().find_map(price).unwrap()),
    );
    club.run(bidder, "settings", &[("boards", "text")]).await;
    let words = club.panel(bidder).await.text();
    for seat in board.seats().iter().filter(|seat| seat.index() != bidder) {
        let name = &record.players[seat.index()];
        let color = board.players[seat].island.colors().next();
        assert_says(&words, &format!("🏝️ {name}: "));
        assert_says(
            alt(&screen),
            &color.map_or(format!("{name}: 0"), |it| {
                format!("{name}: {} {}", board.players[seat].island.count(it), it.id())
            }),
        );
    }

    let last = record.moves.iter().rposition(|it| matches!(it.action, Move::Produce { .. })).unwrap();
    for played in &record.moves[arrival.min(last)..last] {
        club.scene.play(club.game, played).await;
    }
    let ender = record.moves[last].seat.index();
    let panel = club.panel(record.moves[last].seat.index()).await.text();
    let warning = panel.lines().find(|line| line.contains("Left in the supply")).unwrap();
    assert!(warning.contains(&record.players[ender]), "{warning}");
    assert!(warning.contains("could end the game"), "{warning}");
    club.finish().await;
}

#[tokio::test]
async fn the_board_is_a_picture_with_its_text_a_tap_away_and_the_rules_show_all_five_cards() {
    let club = Club::with_cargoes(&[]).await;
    let board = club.run(DEE, "board", &[]).await;
    assert_eq!((board.attachments.len(), board.text().contains("Supply")), (1, false));
    let words = club.tap(DEE, &board, &["As text"]).await;
    assert_eq!((words.attachments.len(), words.text().contains("Supply")), (0, true));
    assert_eq!(club.run(DEE, "rules", &[("topic", "scoring")]).await.attachments.len(), 1);
    club.run(DEE, "settings", &[("boards", "text")]).await;
    assert_eq!(club.run(DEE, "rules", &[("topic", "scoring")]).await.text().matches("with all five colors").count(), 5);
    let help = club.run(DEE, "help", &[]).await.text();
    assert!(help.contains("</game new:"), "{help}");
    assert!(!help.contains("`/board`"), "{help}");
    club.finish().await;
}

#[tokio::test]
async fn the_result_ends_in_the_winner_and_the_replay_jumps_by_round_and_auction_and_leads_back() {
    let record = case("whole-game-3-players");
    let club = Club::after(&record, record.moves.len(), &[]).await;
    let end = club.post_with("Replay");
    let outcome = club.scene.position(club.game).await.outcome().unwrap();
    assert!(end.text().lines().last().unwrap().starts_with('🏆'), "{}", end.text());
    let own = club.tap(BO, &end, &["Scores"]).await.text();
    for part in ["discarded as the most numerous", "Leftovers", &format!("**Bo: ${}**", outcome.scores.0[BO].total)] {
        assert_says(&own, part);
    }

    let labels = |message: &Message| Vec::from_iter(message.buttons().map(|it| it.label.clone()));
    let deal = club.tap(DEE, &end, &["Replay"]).await;
    assert_says(club.tap(DEE, &deal, &["Round »", "Round »", "◀"]).await.text(), "round 2 · turn 5 of");
    assert_says(club.tap(DEE, &deal, &["▶", "« Round"]).await.text(), "the deal");
    let mut shown = deal.clone();
    let mut auctions = 0;
    while !shown.button("Auction »").unwrap().disabled {
        shown = club.tap(DEE, &shown, &["Auction »"]).await;
        assert_says(shown.text(), "went to auction");
        assert_eq!(labels(&shown), labels(&deal));
        auctions += 1;
    }
    assert_eq!(
        auctions,
        events(&record, usize::MAX).iter().filter(|it| matches!(it, Event::DeliveryOpened { .. })).count()
    );
    assert_says(club.tap(DEE, &shown, &["Result"]).await.text(), "🏆");

    let mut page = club.run(DEE, "ledger", &[]).await;
    let mut listed = String::new();
    loop {
        listed += &page.text();
        if page.button("◀").is_none_or(|button| button.disabled) {
            break;
        }
        page = club.tap(DEE, &page, &["◀"]).await;
    }
    assert_eq!(listed.matches("The bids:").count(), auctions);
    club.finish().await;
}
