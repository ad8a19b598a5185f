//! Odd payloads vary, and mean the same.

use std::collections::BTreeSet;

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

pub async fn scene_with(odd_payloads: Option<u64>) -> Scene {
    let scene = Scene::new().await;
    scene.sandbox.reconfigure(|options| options.odd_payloads = odd_payloads);
    scene
}

#[tokio::test]
async fn odd_payloads_keep_their_meaning_and_include_what_trips_a_strict_parser() {
    let scene = scene_with(Some(1)).await;
    let mut socket = scene.connect().await;
    let thread = scene.thread().await;
    let mut seen = BTreeSet::new();
    for _ in 0..60 {
        let event = scene.event_of(&mut socket, scene.ana.command(thread, "ping", &[])).await;
        let member = &event["member"];
        let user = &member["user"];
        assert_eq!((&member["nick"], &user["id"]), (&json!("Captain"), &json!(scene.ana.id())));
        assert_eq!(user["global_name"].as_str().or(user["username"].as_str()), Some("Ana"));
        assert_eq!((&event["channel"]["id"], &event["channel"]["parent_id"]), (&json!(thread), &json!(scene.channel)));
        assert!(serde_json::from_value::<Permissions>(member["permissions"].clone()).unwrap().manage_guild());
        let answer = scene.webhook("GET", &event, "/messages/@original", Value::Null).await.json;
        assert_eq!((answer["flags"].as_u64().unwrap() & 0xFFFF, &answer["author"]["bot"]), (64, &json!(true)));
        let oddities = [
            ("decoration", user.pointer("/avatar_decoration_data/sku_id") == Some(&Value::Null)),
            ("nameplate", user.pointer("/collectibles/nameplate/sku_id") == Some(&Value::Null)),
            ("large flags", user["flags"].as_u64().unwrap() > u32::MAX.into()),
            ("no channel_id", event.get("channel_id").is_none()),
            ("no options", event["data"].get("options").is_none()),
            ("no display name", user["global_name"].is_null()),
            ("unknown field", event.get("not_yet_known").is_some()),
            ("unknown enum value", event["channel"]["video_quality_mode"] == 99),
        ];
        seen.extend(oddities);
    }
    assert_eq!(seen.len(), 16, "each is sometimes there and sometimes not: {seen:?}");
}

#[tokio::test]
async fn a_seed_decides_the_payloads_but_never_the_bots_user_in_ready() {
    let mut runs = Vec::new();
    for seed in [None, Some(1), Some(1), Some(2)] {
        let scene = scene_with(seed).await;
        let mut socket = scene.identify(GUILDS_AND_DMS, [0, 1]).await;
        runs.push((socket.event("READY").await["user"].clone(), socket.event("GUILD_CREATE").await));
    }
    assert!(runs.iter().all(|run| run.0 == runs[0].0));
    assert_eq!([0, 2, 3].map(|other| runs[other].1 == runs[1].1), [false, true, false]);
}

#[tokio::test]
async fn a_decorated_person_is_always_more_than_serenity_can_read() {
    for seed in [None, Some(1)] {
        let scene = scene_with(seed).await;
        let cy = scene.sandbox.add_user(scene.guild, Person::named("Cy").decorated());
        cy.say(cy.dm_channel(), "7", None).unwrap();
        let author = scene.get(&format!("/channels/{}/messages", cy.dm_channel())).await.json[0]["author"].clone();
        for pointer in ["/avatar_decoration_data/sku_id", "/collectibles/nameplate/sku_id"] {
            assert_eq!(author.pointer(pointer), Some(&Value::Null));
        }
        assert!(author["flags"].as_u64().unwrap() > u32::MAX.into());
        assert!(serde_json::from_value::<serenity::all::User>(author).is_err());
    }
}
