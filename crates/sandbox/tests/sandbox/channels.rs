//! Pings, nonces, history, threads, permissions and DMs.

use std::time::Duration;

use container_sandbox::*;
use serde_json::{Value, json};

use crate::raw::*;

#[tokio::test]
async fn only_those_both_mentioned_and_allowed_are_pinged() {
    let scene = Scene::new().await;
    let ana = scene.ana.id();
    let bo = scene.bo.id();
    let both = format!("<@{ana}> <@!{bo}> @everyone");
    for (body, users, crowd) in [
        (json!({ "content": both }), vec![ana, bo], true),
        (json!({ "content": both, "allowed_mentions": { "parse": [] } }), vec![], false),
        (json!({ "content": both, "allowed_mentions": { "users": [bo] } }), vec![bo], false),
        (json!({ "content": "Bo", "allowed_mentions": { "users": [bo] } }), vec![], false),
        (json!({ "embeds": [{ "description": both }] }), vec![], false),
    ] {
        scene.post(scene.channel, body.clone()).await;
        let message = scene.sandbox.last_message(scene.channel).unwrap();
        assert_eq!((message.pinged, message.pinged_crowd), (users, crowd), "{body}");
    }
    let mut socket = scene.connect().await;
    let reply = scene.ping();
    scene.respond(&socket.interaction().await, 4, json!({ "content": both })).await;
    let answer = reply.await.unwrap().unwrap().message().clone();
    assert_eq!((answer.pinged, answer.pinged_crowd), (vec![ana, bo], false));
}

#[tokio::test]
async fn an_enforced_nonce_is_posted_once_within_its_window() {
    for (window, enforce, posts) in [(60, true, 1), (60, false, 2), (0, true, 2)] {
        let scene = Scene::with(Options { nonce_window: Duration::from_secs(window), ..Options::default() }).await;
        let body = json!({ "content": "x", "nonce": "n1", "enforce_nonce": enforce });
        let first = scene.post(scene.channel, body.clone()).await.id();
        assert_eq!(scene.post(scene.channel, body).await.id() == first, posts == 1);
        assert_eq!(scene.sandbox.messages(scene.channel).len(), posts);
    }
}

#[tokio::test]
async fn dms_written_while_the_bot_was_offline_are_paged_from_the_history() {
    let scene = Scene::new().await;
    let dm = scene.ana.dm_channel();
    let sent = ["1", "2", "3", "4"].map(|text| scene.ana.say(dm, text, None).unwrap().id);
    let page = async |query: String| {
        let page = scene.call("GET", &format!("/channels/{dm}/messages?{query}"), Value::Null).await.json;
        page.as_array().unwrap().iter().map(|it| it["content"].as_str().unwrap()).collect::<String>()
    };
    assert_eq!(page(format!("after={}&limit=2", sent[0])).await, "32");
    assert_eq!(page("limit=2".into()).await, "43");
    assert_eq!(scene.call("GET", &format!("/channels/{dm}/messages?limit=101"), Value::Null).await.outcome(), INVALID);
}

#[tokio::test]
async fn a_message_reopens_an_archived_thread_unless_it_is_locked() {
    let scene = Scene::new().await;
    let _socket = scene.connect().await;
    let thread = scene.thread().await;
    let edit = format!("/channels/{thread}/messages/{}", scene.say(thread, "x").await.id());
    scene.sandbox.set_archived(thread, true);
    assert_eq!(scene.call("PATCH", &edit, json!({ "content": "y" })).await.outcome(), (400, 50083));
    let join = format!("/channels/{thread}/thread-members/{}", scene.bo.id());
    assert_eq!(scene.call("PUT", &join, Value::Null).await.outcome(), (400, 50083));
    assert!(matches!(scene.ana.command(thread, "ping", &[]).await, Err(Failure::Impossible(_))));
    assert_eq!(scene.say(thread, "x").await.outcome(), OK);
    assert!(!scene.sandbox.channel(thread).unwrap().archived);

    scene.sandbox.set_locked(thread, true);
    assert_eq!(scene.say(thread, "x").await.outcome(), (403, 160005));
    scene.sandbox.set_bot_permissions(scene.channel, BOT_PERMISSIONS | Permissions::MANAGE_THREADS);
    assert_eq!(scene.say(thread, "x").await.outcome(), OK);
    scene.sandbox.delete_channel(scene.channel);
    assert_eq!(scene.say(thread, "x").await.outcome(), (404, 10003));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn threads_are_made_only_where_and_how_discord_allows() {
    let scene = Scene::new().await;
    let start = async |path: String, body: Value| scene.call("POST", &format!("/channels/{path}/threads"), body).await;
    let named = json!({ "name": "table" });
    let private = start(scene.channel.to_string(), named.clone()).await;
    assert_eq!(private.json["type"], 12);
    let private = ChannelId::new(private.id());
    scene.say(private, "x").await;
    assert_eq!((scene.ana.messages(private).len(), scene.bo.messages(private).len()), (1, 0));
    assert_eq!(start(private.to_string(), named.clone()).await.outcome(), (400, 50024));
    assert_eq!(start(scene.channel.to_string(), json!({ "name": text(101) })).await.outcome(), INVALID);
    assert_eq!(start(scene.channel.to_string(), json!({ "name": "x", "auto_archive_duration": 5 })).await.status, 400);

    let starter = format!("{}/messages/{}", scene.channel, scene.say(scene.channel, "x").await.id());
    assert_eq!(start(starter.clone(), named.clone()).await.outcome(), OK);
    assert_eq!(start(starter, named.clone()).await.outcome(), (400, 160004));

    let forum = scene.sandbox.add_forum(scene.guild, "tables");
    assert_eq!(scene.say(forum, "x").await.outcome(), (400, 40058));
    assert_eq!(start(forum.to_string(), named).await.outcome(), INVALID);
    assert_eq!(scene.say(scene.bo.start_thread(forum, "post").unwrap(), "x").await.outcome(), OK);
}

#[tokio::test]
async fn each_lost_permission_refuses_what_needs_it() {
    let scene = Scene::new().await;
    let channel = scene.channel;
    let thread = scene.thread().await;
    let without = |lost| scene.sandbox.set_bot_permissions(channel, BOT_PERMISSIONS - lost);
    let denied = (403, 50013);
    without(Permissions::SEND_MESSAGES);
    assert_eq!((scene.say(channel, "x").await.outcome(), scene.say(thread, "x").await.outcome()), (denied, OK));
    without(Permissions::SEND_MESSAGES_IN_THREADS);
    assert_eq!((scene.say(channel, "x").await.outcome(), scene.say(thread, "x").await.outcome()), (OK, denied));
    without(Permissions::EMBED_LINKS);
    assert_eq!(scene.post(thread, json!({ "embeds": [{ "title": "x" }] })).await.outcome(), denied);
    without(Permissions::ATTACH_FILES);
    let path = format!("/channels/{channel}/messages");
    assert_eq!(scene.upload("POST", &path, json!({}), &[("a.png", vec![1])]).await.outcome(), denied);
    without(Permissions::CREATE_PUBLIC_THREADS);
    let path = format!("/channels/{channel}/threads");
    assert_eq!(scene.call("POST", &path, json!({ "name": "x", "type": 11 })).await.outcome(), denied);
    without(Permissions::VIEW_CHANNEL);
    assert_eq!(scene.say(thread, "x").await.outcome(), (403, 50001));
    assert_eq!(scene.sandbox.counters().invalid, 6);
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn closed_dms_and_departures_are_refused_with_their_own_codes() {
    let scene = Scene::new().await;
    scene.bo.set_dms_open(false);
    let dm = scene.call("POST", "/users/@me/channels", json!({ "recipient_id": scene.bo.id() })).await.id();
    assert_eq!(dm, scene.bo.dm_channel().get());
    assert_eq!(scene.say(dm.into(), "x").await.outcome(), (403, 50007));
    scene.bo.leave(scene.guild);
    assert_eq!(scene.say(dm.into(), "x").await.outcome(), (403, 50278));
    let member = format!("/guilds/{}/members/{}", scene.guild, scene.bo.id());
    assert_eq!(scene.call("GET", &member, Value::Null).await.outcome(), (404, 10007));
    scene.sandbox.remove_bot(scene.guild);
    assert_eq!(scene.call("GET", &member, Value::Null).await.outcome(), (404, 10004));
    assert_eq!(scene.say(scene.channel, "x").await.outcome(), (403, 50001));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn public_ids_do_not_depend_on_private_traffic_and_all_ids_increase() {
    let mut public = Vec::new();
    for dms in [0, 3] {
        let scene = Scene::new().await;
        let mut ids: Vec<_> = (0..dms).map(|_| scene.ana.say(scene.ana.dm_channel(), "x", None).unwrap().id).collect();
        public.push(scene.say(scene.channel, "x").await.id());
        ids.extend(public.last().map(|&id| MessageId::new(id)));
        ids.push(scene.ana.say(scene.ana.dm_channel(), "x", None).unwrap().id);
        assert!(ids.is_sorted_by(|a, b| a < b));
    }
    assert_eq!(public[0], public[1]);
}

#[tokio::test]
async fn a_silent_message_still_mentions_and_stays_silent_when_edited() {
    let scene = Scene::new().await;
    let id = scene.post(scene.channel, json!({ "content": scene.bo.mention(), "flags": 4096 })).await.id();
    let path = format!("/channels/{}/messages/{id}", scene.channel);
    assert_eq!(scene.call("PATCH", &path, json!({ "content": "x", "flags": 0 })).await.json["flags"], 4096);
    let message = scene.sandbox.last_message(scene.channel).unwrap();
    assert_eq!((message.silent, message.pinged), (true, vec![scene.bo.id()]));
}
