//! After the game: the chart, a rematch, statistics and the replay.

use container_bot::internals::store::Search;
use container_bot::internals::table::{HOUR, Status};

use crate::club::{ANA, BO, CY, Club, DEE, assert_lacks};
use crate::support::{Match, assert_says};

#[tokio::test]
async fn the_end_shows_a_chart_and_all_secrets_and_the_replay_steps_through_the_boards() {
    let mut club = Club::with_cargoes(&[]).await;
    assert_says(club.run(BO, "replay", &[]).await.text(), "when the game is over");
    club.vote(&[ANA, BO, CY], "finish").await;
    let end = club.last_post();
    assert_eq!((end.text().matches("Card:").count(), end.attachments[0].dimensions.is_some()), (3, true));
    assert_says(end.text(), "cash $17");
    assert_says(club.mail(CY), "You scored $20");
    let worth = club.scene.table(club.game).await.worth_by_round().unwrap();
    assert_eq!(worth.iter().map(|round| round.0[ANA]).collect::<Vec<_>>(), [20, 23, 23]);

    club.restart().await;
    let deal = club.run(DEE, "replay", &[]).await;
    assert_says(deal.text(), "the deal");
    let second = club.tap(DEE, &deal, &["▶", "▶"]).await;
    assert_says(second.text(), "Bo sailed to Ana's harbor");
    assert_ne!(deal.attachments[0].bytes, second.attachments[0].bytes);
    let last = club.tap(DEE, &second, &["⏭"]).await;
    assert_says(last.text(), "turn 4 of 4");
    assert!(last.button("▶").is_none());
    club.finish().await;
}

#[tokio::test]
async fn a_rematch_pressed_by_several_at_once_is_one_lobby_with_the_same_settings() {
    let club = Club::begin(3, &[("pace", "relaxed"), ("length", "short")]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    let (end, people) = (club.last_post(), &club.scene.people);
    assert_says(club.tap(DEE, &end, &["Rematch"]).await.text(), "no seat");
    let presses = [ANA, BO, CY, BO].map(|who| people[who].press_label(&end, "Rematch"));
    futures_util::future::try_join_all(presses).await.unwrap();

    let found = club.scene.store().await.find(Search::Rematch(club.game.id)).await.unwrap();
    let lobby = club.scene.table(Match { id: found[0], ..club.game }).await.info().clone();
    assert_eq!((found.len(), lobby.chairs.len(), lobby.settings), (1, 3, club.info().await.settings));
    let host = people.iter().position(|person| lobby.host.unwrap().0 == person.id().get()).unwrap();
    club.run(host, "game start", &[]).await;
    assert_eq!(club.scene.table(Match { id: found[0], ..club.game }).await.info().status, Status::Running);
    club.finish().await;
}

#[tokio::test]
async fn statistics_and_the_leaderboard_count_people_only() {
    let mut club = Club::with_cargoes(&[]).await;
    club.pass(4 * HOUR).await;
    club.end_turns(&[ANA]).await;
    club.run(CY, "game resign", &[]).await;
    club.vote(&[ANA, BO], "finish").await;
    club.restart().await;

    // Ana and Bo share the win. She took no time over her first turn, and four hours over her second.
    let stats = club.run(BO, "stats", &[("player", &club.scene.people[ANA].mention())]).await.text();
    for part in ["Games: 1", "Wins: 1", "Average score: $23", "answer: 2 h 0 min"] {
        assert_says(&stats, part);
    }
    assert_says(club.run(CY, "stats", &[]).await.text(), "Wins: 0");
    let board = club.run(DEE, "leaderboard", &[]).await.text();
    let rows: Vec<&str> = board.lines().filter(|line| line.contains("<@")).collect();
    assert_eq!(rows.len(), 3);
    assert_says(rows[2], &club.scene.people[CY].mention());
    assert_lacks(&board, "CPU");

    let alone = club.scene.lobby(1, &[]).await;
    for command in ["game computer", "game computer"] {
        club.command_in(alone.thread, ANA, command, &[]).await;
    }
    club.command_in(alone.thread, ANA, "game start", &[("first", &club.scene.people[ANA].mention())]).await;
    club.command_in(alone.thread, ANA, "game vote", &[("to", "finish")]).await;
    assert_says(club.run(ANA, "stats", &[]).await.text(), "Games: 2");
    assert_eq!(club.run(DEE, "leaderboard", &[]).await.text(), board);
    club.finish().await;
}
