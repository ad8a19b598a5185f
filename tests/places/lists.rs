//! No list passes Discord's limits. The binary logs an error if one does.

use container_sandbox::Person;

use crate::club::hall::Hall;
use crate::support::Scene;

#[tokio::test]
async fn a_table_is_listed_once_for_its_standing_host_and_for_its_guest() {
    let hall = Hall::at(Scene::new().await, 2);
    hall.lobby(1, &[("name", "Exclusive"), ("play", "false"), ("invite", &hall.mentions(&[1]))]).await;
    for person in &hall.people {
        assert_eq!(hall.ask(person, "game list", &[]).await.text().matches("Exclusive").count(), 1);
    }
    hall.scene.finish().await;
}

#[tokio::test]
async fn every_page_fits_however_many_games_there_are_and_however_long_their_names() {
    let scene = Scene::new().await;
    let add = |letter| scene.sandbox.add_user(scene.guild, Person::named(&format!("{letter}{}", "_".repeat(31))));
    let people = Vec::from_iter("abcde".chars().map(add));
    let hall = Hall { people, ..Hall::at(scene, 0) };
    let name = "*".repeat(60);
    for _ in 0..10 {
        hall.lobby(4, &[("name", &name)]).await;
        for (who, show) in [(0, "mine"), (4, "mine"), (4, "open")] {
            let mut page = hall.ask(&hall.people[who], "game list", &[("show", show)]).await;
            if page.button("▶").is_some() {
                page = hall.tap(&hall.people[who], &page, &["▶"]).await;
            }
            assert!(page.is_v2(), "{}", page.appearance());
        }
    }
    hall.scene.finish().await;
}
