//! What the first release can leave half done: letters in the outbox, commands that await their game, open votes.

use container_bot::internals::commands::which_game::PickGame;
use container_bot::internals::screen::Tap;
use container_bot::internals::table::{EventId, Status, UserId};
use container_rules::{Move, Record, Seat};
use container_sandbox::Reply;
use serde_json::Value;

use crate::compatibility::release::{NOTES, Revived, UNFINISHED, fixtures, read};
use crate::support::{assert_says, case};

async fn revived() -> Revived {
    Revived::from(&fixtures().join(UNFINISHED)).await
}

/// Picks a game for a stored command. The notes have its id at the end of a button's.
async fn pick(old: &Revived, button: &str, game: &str) -> Reply {
    let notes: Value = read(fixtures().join(UNFINISHED).join(NOTES));
    let id = notes["buttons"][button]["custom_id"].as_str().unwrap().rsplit(':').next().unwrap();
    let table = old.scene.table(old.game(game)).await;
    let pick = Tap::public(&table.public()).id(PickGame { command: EventId(id.parse().unwrap()) });
    let ana = &old.scene.people[0];
    let carrier = ana.command(old.scene.channel, "help", &[]).await.unwrap();
    ana.forge_press(carrier.message(), &pick).await.unwrap()
}

#[test]
fn an_exported_record_reads_as_the_game_that_was_played() {
    let record =
        Record::parse(&std::fs::read_to_string(fixtures().join(UNFINISHED).join("record.json")).unwrap()).unwrap();
    assert_eq!(record.replay(|_, _| {}), case("whole-game-3-players").replay(|_, _| {}));
}

#[tokio::test]
async fn every_kind_of_letter_arrives_with_its_picture_and_its_buttons() {
    let old = revived().await;
    let sandbox = &old.scene.sandbox;
    let people = &old.scene.people;
    let posts = ["auction", "ending", "fresh"].map(|name| sandbox.messages(old.game(name).thread));
    assert_eq!(posts.each_ref().map(Vec::len), [1, 1, 5]);
    assert_eq!([0, 1, 2, 3].map(|person| people[person].dms().len()), [3, 2, 4, 1]);
    assert_eq!(posts[1][0].attachments.len(), 1);
    assert_says(posts[2][4].text(), "Atlas (CPU)");

    let request = people[3].dms().remove(0);
    assert_says(people[3].dm_reply(&request, "4").await.unwrap().text(), "$4");
    people[0].press_label(&people[0].dms()[0], "Pass ($0)").await.unwrap();
    let position = old.scene.position(old.game("auction")).await;
    assert_eq!([0, 3].map(|seat| position.hand(Seat::new(seat)).sealed), [Some(0), Some(4)]);
    old.scene.finish().await;
}

#[tokio::test]
async fn a_command_that_awaited_its_game_runs_in_the_one_that_is_picked() {
    for (button, name, made) in [
        ("pick warehouse", "one", r#"{"do":"build_warehouse"}"#),
        ("pick bank", "one", r#"{"do":"bid_cash","lot":1,"amount":4}"#),
        ("pick produce", "two", r#"{"do":"produce","make":["red"],"prices":["red@2","red@3"]}"#),
        ("pick buy", "two", r#"{"do":"buy_factory","from":1,"take":["blue@2"],"prices":["blue@5"]}"#),
    ] {
        let old = revived().await;
        pick(&old, button, name).await;
        let moves: Vec<Move> = old.scene.record(old.game(name)).await.moves.iter().map(|it| it.action).collect();
        assert_eq!(moves, [serde_json::from_str(made).unwrap()], "{button}");
    }
    let old = revived().await;
    assert_eq!(pick(&old, "pick board", "one").await.message().attachments.len(), 1);
    pick(&old, "pick vote", "two").await;
    assert_eq!(old.scene.table(old.game("two")).await.info().votes.len(), 1);
    pick(&old, "pick resign", "one").await;
    assert_eq!(old.scene.table(old.game("one")).await.info().vacancies().iter().next(), Some(Seat::new(0)));
    old.scene.finish().await;
}

#[tokio::test]
async fn an_open_vote_a_free_seat_and_a_holiday_still_hold() {
    let old = revived().await;
    old.command(1, "votes", "game vote", &[("to", "pause")]).await;
    old.command(4, "votes", "game join", &[]).await;
    let table = old.scene.table(old.game("votes")).await;
    let eli = UserId(old.scene.people[4].id().get());
    assert!(table.info().status == Status::Running);
    assert!(table.info().pause.is_some());
    assert_eq!(table.info().seat_of(eli), Some(Seat::new(3)));
    let eli = old.scene.store().await.person(eli).await.unwrap();
    assert_eq!((eli.time_zone.as_deref(), eli.holidays.len()), (Some("Europe/Madrid"), 1));
    old.scene.finish().await;
}
