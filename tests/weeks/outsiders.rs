//! Nothing of a game reaches someone who cannot see its channel, and lists offer what can be joined.

use container_sandbox::Person;

use crate::support::assert_says;
use crate::weeks::club::{ANA, BO, CY, Club, DEE, ELI, assert_lacks};

#[tokio::test]
async fn a_private_channels_games_are_not_listed_joined_or_named_outside_it() {
    let mut club = Club::lobby(1, &[]).await;
    club.run(ANA, "game leave", &[]).await;
    let public = club.scene.channel;
    let insiders = Vec::from_iter(&club.scene.people[..4]);
    club.scene.channel = club.scene.sandbox.add_private_channel(club.scene.guild, "secret", &insiders);
    let lobby = club.scene.lobby(1, &[("name", "Hush lobby")]).await;
    club.game = club.scene.begin(3, &[("name", "Hush game")]).await;
    club.run(CY, "game resign", &[]).await;
    let running = club.game;
    let moderator = club.moderator();

    let mut told = String::new();
    for show in ["mine", "open", "running", "finished"] {
        told += &club.command_in(public, ELI, "game list", &[("show", show)]).await.appearance();
    }
    for (who, command) in [(ELI, "game join"), (ELI, "board"), (moderator, "game end"), (moderator, "mod pause")] {
        told += &club.command_in(public, who, command, &[]).await.appearance();
    }
    let carrier = club.command_in(public, ELI, "help", &[]).await;
    for id in
        [format!("{}:0:-:join", lobby.id), format!("{}:0:-:seat:2", running.id), format!("{}:0:-:open", running.id)]
    {
        told += &club.scene.people[ELI].forge_press(&carrier, &id).await.unwrap().message().appearance();
    }
    assert_lacks(told, "Hush");
    assert_eq!((club.scene.table(lobby).await.info().chairs.len(), club.info().await.people().len()), (1, 2));

    let inside = club.command_in(public, DEE, "game list", &[]).await.text();
    assert_says(&inside, "Hush lobby");
    assert_says(&inside, "Hush game");
    club.finish().await;
}

#[tokio::test]
async fn full_and_closed_tables_do_not_hide_an_open_one() {
    let club = Club::lobby(1, &[("name", "Room here")]).await;
    for _ in 0..5 {
        club.scene.lobby(5, &[("name", "Packed")]).await;
    }
    club.scene.lobby(1, &[("name", "Exclusive"), ("invite", &club.scene.people[BO].mention())]).await;
    let newcomer = club.scene.sandbox.add_user(club.scene.guild, Person::named("Flo"));
    let list = newcomer.command(club.scene.channel, "game list", &[]).await.unwrap();
    assert_says(list.text(), "Room here");
    assert_lacks(list.text(), "Packed");
    assert_lacks(list.text(), "Exclusive");
    newcomer.press_label(list.message(), "Join").await.unwrap();
    assert_eq!(club.info().await.names(), ["Ana", "Flo"]);
    club.finish().await;
}

#[tokio::test]
async fn games_of_one_name_are_listed_in_pages_told_apart_and_can_be_watched() {
    let mut club = Club::begin(3, &[("name", "Same")]).await;
    club.vote(&[ANA, BO, CY], "finish").await;
    let mut ids = Vec::new();
    for _ in 0..9 {
        club.game = club.scene.begin(3, &[("name", "Same")]).await;
        ids.push(club.game.id);
    }
    let first = club.above(ELI, "game list", &[("show", "running")]).await;
    let second = club.tap(ELI, &first, &["▶"]).await;
    assert!(second.button("▶").is_none());
    for id in ids {
        assert_eq!((first.text() + &second.text()).matches(&format!("#{id} ")).count(), 1);
    }
    assert!(club.tap(ELI, &second, &["Finished", "View"]).await.button("Replay").is_some());
    club.finish().await;
}
