//! Kinds of thread, their members, and their end.

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

#[tokio::test]
async fn an_announcement_channel_takes_only_threads_of_type_10() {
    let scene = Scene::new().await;
    let news = scene.sandbox.add_announcement_channel(scene.guild, "news");
    assert_eq!(scene.get(&format!("/channels/{news}")).await.json["type"], 5);
    let start = async |path: String, kind: Option<u8>| {
        scene.call("POST", &format!("/channels/{path}/threads"), json!({ "name": "x", "type": kind })).await
    };
    for (channel, kind) in [(news, Some(11)), (news, Some(12)), (news, None), (scene.channel, Some(10))] {
        assert_eq!(start(channel.to_string(), kind).await.refused_field(), "type");
    }
    let thread = start(news.to_string(), Some(10)).await;
    assert_eq!(scene.say(thread.id().into(), "x").await.outcome(), OK);
    let starter = scene.say(news, "x").await.id();
    let thread = start(format!("{news}/messages/{starter}"), None).await;
    assert_eq!((thread.id(), &thread.json["type"]), (starter, &json!(10)));
    assert_eq!(scene.get(&format!("/channels/{news}/messages/{starter}")).await.json["thread"]["type"], 10);
    assert!(is_impossible(scene.ana.start_private_thread(news, "x")));
}

#[tokio::test]
async fn the_bot_can_answer_in_a_private_thread_but_is_still_shut_out_of_it() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    socket.drain().await;
    let thread = scene.bo.start_private_thread(scene.channel, "secret").unwrap();
    assert_eq!(socket.drain().await, []);
    let (reply, ()) = tokio::join!(scene.bo.command(thread, "ping", &[]), async {
        let event = socket.interaction().await;
        assert_eq!((&event["app_permissions"], &event["channel"]["type"]), (&json!(BOT_PERMISSIONS), &json!(12)));
        scene.respond(&event, 4, json!({ "content": "public" })).await;
    });
    assert_eq!(reply.unwrap().text(), "public");
    assert_eq!(scene.say(thread, "x").await.outcome(), (403, 50001));
    let join = format!("/channels/{thread}/thread-members/@me");
    assert_eq!(scene.call("PUT", &join, Value::Null).await.outcome(), (403, 50001));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn only_those_who_can_see_a_threads_channel_can_be_added_to_it() {
    let mut scene = Scene::new().await;
    scene.channel = scene.sandbox.add_private_channel(scene.guild, "staff", &[&scene.ana]);
    let thread = scene.thread().await;
    for (user, outcome) in [(scene.ana.id(), NO_CONTENT), (scene.bo.id(), (403, 50001)), (7.into(), (404, 10007))] {
        let path = format!("/channels/{thread}/thread-members/{user}");
        assert_eq!(scene.call("PUT", &path, Value::Null).await.outcome(), outcome);
    }
    assert_eq!(scene.sandbox.thread_members(thread), [BOT, scene.ana.id()]);
}

#[tokio::test]
async fn the_bot_may_archive_its_own_thread_but_needs_manage_threads_for_more() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    let own = scene.thread().await;
    let other = scene.bo.start_thread(scene.channel, "Bo's").unwrap();
    let message = format!("/channels/{own}/messages/{}", scene.say(own, "x").await.id());
    let archive =
        async |id| scene.call("PATCH", &format!("/channels/{id}"), json!({ "archived": true })).await.outcome();
    let delete = async |id| scene.call("DELETE", &format!("/channels/{id}"), Value::Null).await.outcome();
    assert_eq!([archive(own).await, archive(other).await, delete(own).await], [OK, (403, 50013), (403, 50013)]);
    assert_eq!(scene.call("DELETE", &message, Value::Null).await.outcome(), NO_CONTENT);

    scene.sandbox.set_bot_permissions(scene.channel, BOT_PERMISSIONS | Permissions::MANAGE_THREADS);
    assert_eq!([archive(other).await, delete(own).await, delete(own).await], [OK, OK, (404, 10003)]);
    assert_eq!(delete(scene.channel).await, (403, 50013));
    let expected = json!({ "id": own, "guild_id": scene.guild, "parent_id": scene.channel, "type": 11 });
    assert_eq!(socket.event("THREAD_DELETE").await, expected);
    scene.sandbox.assert_no_violations();
}
