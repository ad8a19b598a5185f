//! Injected faults and rate limits.

use std::time::Duration;

use container_sandbox::*;
use serde_json::json;

use crate::raw::*;

#[tokio::test]
async fn an_injected_429_has_the_documented_headers_and_body() {
    let scene = Scene::new().await;
    for (global, scope) in [(false, "user"), (true, "global")] {
        scene
            .sandbox
            .set_faults(move |_, _| Some(Fault::RateLimit { retry_after: Duration::from_millis(250), global }));
        let Response { status, headers, json } = scene.say(scene.channel, "x").await;
        assert_eq!((status, &json["retry_after"], &json["global"]), (429, &json!(0.25), &json!(global)));
        assert_eq!(headers["retry-after"], "1");
        assert_eq!(headers["x-ratelimit-scope"], scope);
        assert_eq!(headers.contains_key("x-ratelimit-global"), global);
    }
    assert_eq!(scene.sandbox.messages(scene.channel), []);
}

#[tokio::test]
async fn only_a_lost_reply_fails_after_acting() {
    let scene = Scene::new().await;
    let path = format!("/channels/{}/messages", scene.channel);
    for (fault, posts) in [(Fault::Status(503), 0), (Fault::Hang(Duration::from_millis(1)), 0), (Fault::LoseReply, 1)] {
        let target = path.clone();
        scene.sandbox.set_faults(move |method, path| (method == "POST" && path == target).then_some(fault));
        let sent = scene.request("POST", &path).json(&json!({ "content": "x" })).send().await;
        assert!(sent.and_then(reqwest::Response::error_for_status).is_err());
        assert_eq!(scene.sandbox.messages(scene.channel).len(), posts);
        let logged = scene.sandbox.requests().pop().unwrap();
        assert_eq!((logged.fault, logged.body), (Some(fault), json!({ "content": "x" })));
    }
    scene.sandbox.clear_faults();
    assert_eq!(scene.say(scene.channel, "x").await.outcome(), OK);
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn each_channel_has_its_own_bucket() {
    let limits = RateLimits { global: 1000, per_route: 2, window: Duration::from_secs(600) };
    let scene = Scene::with(Options { rate_limits: Some(limits), ..Options::default() }).await;
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let response = scene.say(scene.channel, "x").await;
        assert_eq!((response.status, response.headers["x-ratelimit-remaining"].to_str().unwrap()), (status, remaining));
    }
    assert_eq!(scene.say(scene.ana.dm_channel(), "x").await.outcome(), OK);
    assert_eq!(scene.sandbox.counters(), Counters { limited: 4, invalid: 1, ..Counters::default() });
}

#[tokio::test]
async fn a_lean_sandbox_keeps_no_log_no_files_and_few_messages() {
    let scene = Scene::with(Options::lean()).await;
    for _ in 0..10 {
        scene.upload("POST", &format!("/channels/{}/messages", scene.channel), json!({}), &[("a", vec![1; 9])]).await;
    }
    let messages = scene.sandbox.messages(scene.channel);
    assert_eq!((messages.len(), messages[7].attachments[0].size, messages[7].attachments[0].bytes.len()), (8, 9, 0));
    assert_eq!((scene.sandbox.requests().len(), scene.sandbox.counters().limited), (0, 10));
}

#[tokio::test]
async fn interaction_endpoints_are_exempt_from_the_global_limit() {
    let limits = RateLimits { global: 0, ..RateLimits::default() };
    let scene = Scene::with(Options { rate_limits: Some(limits), ..Options::default() }).await;
    let response = scene.say(scene.channel, "x").await;
    assert_eq!((response.status, &response.json["global"]), (429, &json!(true)));
    let unknown = json!({ "id": "1", "token": "1-0" });
    assert_eq!(scene.respond(&unknown, 4, json!({ "content": "x" })).await.outcome(), (404, 10062));
    assert_eq!(scene.sandbox.counters(), Counters { limited: 1, exempt: 1, invalid: 1, ..Counters::default() });
}

#[tokio::test]
async fn any_code_can_be_injected_into_every_request_or_only_those_with_a_file() {
    let scene = Scene::new().await;
    let path = format!("/channels/{}/messages", scene.channel);
    scene.sandbox.set_faults(|_, _| Some(Fault::Code { status: 403, code: 40333 }));
    assert_eq!(scene.say(scene.channel, "x").await.outcome(), (403, 40333));
    scene.sandbox.set_faults(|_, _| Some(Fault::Code { status: 400, code: 50035 }));
    assert_eq!(scene.say(scene.channel, "x").await.refused_field(), "content");
    scene.sandbox.set_faults(|_, _| Some(Fault::RefuseFiles { status: 403, code: 400_001 }));
    assert_eq!(scene.upload("POST", &path, json!({}), &[("a.png", png())]).await.outcome(), (403, 400_001));
    assert_eq!(scene.upload("POST", &path, json!({ "content": "words" }), &[]).await.outcome(), OK);
    assert_eq!((scene.sandbox.requests().pop().unwrap().fault, scene.sandbox.messages(scene.channel).len()), (None, 1));
    scene.sandbox.assert_no_violations();
}

#[tokio::test]
async fn latency_holds_back_the_reply_to_the_bot_but_not_its_answer_to_the_person() {
    let scene = Scene::new().await;
    let mut socket = scene.connect().await;
    scene.sandbox.reconfigure(|options| options.latency = Duration::from_secs(3600));
    let reply = scene.ping();
    let event = socket.interaction().await;
    let mut responding = std::pin::pin!(scene.respond(&event, 4, json!({ "content": "x" })));
    tokio::select! {
        _ = &mut responding => panic!("the bot got its reply at once"),
        reply = reply => assert_eq!(reply.unwrap().unwrap().text(), "x"),
    }
    assert!(tokio::time::timeout(Duration::from_millis(50), responding).await.is_err());
    scene.sandbox.reconfigure(|options| options.latency = Duration::from_millis(1));
    assert_eq!(scene.say(scene.channel, "x").await.outcome(), OK);
}
