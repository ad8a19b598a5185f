//! Choosing a time zone in `/settings`.

use container_bot::internals::table::UserId;
use container_sandbox::Message;

use crate::support::{Scene, assert_says};

/// The bot's clock is at 12:10 UTC on a day in January.
async fn at_noon() -> Scene {
    let scene = Scene::with_clock().await;
    scene.wait("2040-01-10T12:10Z".parse::<jiff::Timestamp>().unwrap().as_second() - scene.now()).await;
    scene
}

impl Scene {
    async fn type_zone(&self, typed: &str) -> Message {
        self.people[0].command(self.channel, "settings", &[("time_zone", typed)]).await.unwrap().message().clone()
    }

    async fn tap_through(&self, mut message: Message, labels: &[&str]) -> Message {
        for label in labels {
            message = self.people[0].press_label(&message, label).await.unwrap().message().clone();
        }
        message
    }

    /// In minutes, as deadlines use it.
    async fn saved_offset(&self) -> i32 {
        let person = self.store().await.person(UserId(self.people[0].id().get())).await.unwrap();
        person.zone().to_offset(jiff::Timestamp::from_second(self.now()).unwrap()).seconds() / 60
    }
}

#[tokio::test]
async fn a_zone_is_saved_as_it_was_meant_and_confirmed_with_the_local_time() {
    let scene = at_noon().await;
    for (typed, time, offset) in [
        ("GMT-5", "**07:1", -300),
        ("UTC+5:30", "**17:4", 330),
        ("Pacific", "**04:1", -480),
        ("Barcelona", "**13:1", 60),
        ("Londres", "**12:1", 0),
        ("Mumbai", "**17:4", 330),
    ] {
        assert_says(scene.type_zone(typed).await.text(), time);
        assert_eq!(scene.saved_offset().await, offset, "{typed}");
    }
    assert_says(scene.type_zone("UTC+2").await.text(), "does not follow summer time");
    scene.finish().await;
}

#[tokio::test]
async fn a_doubtful_zone_saves_nothing_and_offers_what_may_have_been_meant() {
    let scene = at_noon().await;
    for (typed, says, pick, offset) in
        [("Córdoba", "more than one", "Madrid", 60), ("Seatle", "do not know", "Seattle", -480)]
    {
        let before = scene.saved_offset().await;
        let question = scene.type_zone(typed).await;
        assert_says(question.text(), says);
        assert_eq!(scene.saved_offset().await, before);
        assert_says(scene.tap_through(question, &[pick]).await.text(), "Your time is now");
        assert_eq!(scene.saved_offset().await, offset);
    }
    let offered = scene.people[0].autocomplete(scene.channel, "settings", &[], ("time_zone", "valenc")).await.unwrap();
    assert_eq!(
        Vec::from_iter(offered.choices().iter().map(|it| it.value.as_str().unwrap())),
        ["Europe/Madrid", "America/Caracas"]
    );
    scene.finish().await;
}

#[tokio::test]
async fn a_zone_can_be_chosen_by_the_time_of_day_with_buttons_alone() {
    let scene = at_noon().await;
    let settings = scene.people[0].command(scene.channel, "settings", &[]).await.unwrap().message().clone();
    let saved = scene.tap_through(settings, &["Set my time zone", "05:1", "Phoenix"]).await;
    assert_eq!(scene.saved_offset().await, -420);
    let saved = scene.tap_through(saved, &["Set my time zone", "Other", "Kathmandu"]).await;
    assert_says(saved.text(), "**17:5");

    let times = scene.tap_through(saved, &["Set my time zone"]).await;
    assert_eq!(times.buttons().count(), 25);
    for time in times.buttons() {
        let places = scene.people[0].press(&times, &time.custom_id).await.unwrap();
        assert!(places.message().buttons().count() >= 3, "{} has no city", time.label);
    }
    scene.finish().await;
}
