//! A bot written by the test itself, request by request, so that it can break any rule.

use std::time::Duration;

use container_sandbox::*;
use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub use crate::bodies::*;

pub const GUILDS_AND_DMS: u64 = 1 | 1 << 12;

pub struct Scene {
    pub sandbox: Sandbox,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub ana: Actor,
    pub bo: Actor,
    http: reqwest::Client,
}

pub struct Response {
    pub status: u16,
    pub headers: reqwest::header::HeaderMap,
    pub json: Value,
}

impl Response {
    /// The status and Discord's error code, which is 0 if there is none.
    pub fn outcome(&self) -> (u16, u64) {
        (self.status, self.json["code"].as_u64().unwrap_or(0))
    }

    /// The field that a 50035 names, from its nested `errors`, such as `components.0.label`.
    #[track_caller]
    pub fn refused_field(&self) -> String {
        assert_eq!(self.outcome(), INVALID, "{}", self.json);
        let mut errors = &self.json["errors"];
        let mut names = Vec::new();
        while errors["_errors"].is_null() {
            let (name, inner) = errors.as_object().unwrap().iter().next().unwrap();
            names.push(name.as_str());
            errors = inner;
        }
        assert!(errors["_errors"][0]["code"].is_string());
        assert!(errors["_errors"][0]["message"].is_string());
        names.join(".")
    }

    pub fn id(&self) -> u64 {
        self.json["id"].as_str().unwrap_or_else(|| panic!("no id in {}", self.json)).parse().unwrap()
    }
}

pub const OK: (u16, u64) = (200, 0);
pub const NO_CONTENT: (u16, u64) = (204, 0);
pub const INVALID: (u16, u64) = (400, 50035);

pub fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap()
}

impl Scene {
    pub async fn new() -> Self {
        Self::with(Options { first_response: Duration::from_secs(20), ..Options::default() }).await
    }

    pub async fn with(options: Options) -> Self {
        Self::around(Sandbox::start(options).await.unwrap())
    }

    pub fn around(sandbox: Sandbox) -> Self {
        let guild = sandbox.add_guild("Harbor", "es-ES");
        let channel = sandbox.add_channel(guild, "games");
        let ana = sandbox.add_user(guild, Person::named("Ana").nick("Captain").moderator());
        let bo = sandbox.add_user(guild, Person::named("Bo").locale("es-419"));
        Self { sandbox, guild, channel, ana, bo, http: client() }
    }

    /// The practice page's own server, with its first two people.
    pub async fn in_practice(sandbox: Sandbox) -> Self {
        let view = finish(client().get(format!("{}/page/view", sandbox.url()))).await.json;
        let [ana, bo] = [0, 1].map(|seat| sandbox.actor(view["people"][seat]["id"].as_str().unwrap().parse().unwrap()));
        let channel = view["home"].as_str().unwrap().parse().unwrap();
        Self { guild: sandbox.channel(channel).unwrap().guild.unwrap(), sandbox, channel, ana, bo, http: client() }
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        let request = self.http.request(method.parse().unwrap(), format!("{}/api/v10{path}", self.sandbox.url()));
        request.header("authorization", format!("Bot {}", self.sandbox.token()))
    }

    pub async fn call(&self, method: &str, path: &str, body: Value) -> Response {
        let request = self.request(method, path);
        finish(if body.is_null() { request } else { request.json(&body) }).await
    }

    pub async fn upload(&self, method: &str, path: &str, body: Value, files: &[(&str, Vec<u8>)]) -> Response {
        let mut form = Form::new().text("payload_json", body.to_string());
        for (slot, (name, bytes)) in files.iter().enumerate() {
            form = form.part(format!("files[{slot}]"), Part::bytes(bytes.clone()).file_name(name.to_string()));
        }
        finish(self.request(method, path).multipart(form)).await
    }

    pub async fn get(&self, path: &str) -> Response {
        self.call("GET", path, Value::Null).await
    }

    pub async fn post(&self, channel: ChannelId, body: Value) -> Response {
        self.call("POST", &format!("/channels/{channel}/messages"), body).await
    }

    pub async fn say(&self, channel: ChannelId, content: &str) -> Response {
        self.post(channel, json!({ "content": content })).await
    }

    pub async fn thread(&self) -> ChannelId {
        let path = format!("/channels/{}/threads", self.channel);
        ChannelId::new(self.call("POST", &path, json!({ "name": "table", "type": 11 })).await.id())
    }

    pub async fn register(&self, commands: Value) -> Response {
        self.call("PUT", &format!("/applications/{BOT}/commands"), commands).await
    }

    pub async fn open_socket(&self) -> Socket {
        let url = self.call("GET", "/gateway", Value::Null).await.json["url"].clone();
        self.open_socket_at(&url).await
    }

    pub async fn open_socket_at(&self, url: &Value) -> Socket {
        let url = url.as_str().unwrap();
        let mut socket = Socket(tokio_tungstenite::connect_async(format!("{url}?v=10")).await.unwrap().0);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    pub async fn identify(&self, intents: u64, shard: [u32; 2]) -> Socket {
        let mut socket = self.open_socket().await;
        let data = json!({ "token": self.sandbox.token(), "intents": intents, "shard": shard });
        socket.send(json!({ "op": 2, "d": data })).await;
        socket
    }

    /// Registers `/ping` and connects.
    pub async fn connect(&self) -> Socket {
        let word = json!({ "type": 3, "name": "word", "description": "d", "autocomplete": true });
        let other = |kind: u8, name: &str| json!({ "type": kind, "name": name, "description": "d" });
        let options = [word, other(6, "user"), other(8, "role"), with(other(7, "channel"), "channel_types", vec![0])];
        self.register(json!([{ "name": "ping", "description": "d", "options": options }])).await;
        let socket = self.identify(GUILDS_AND_DMS, [0, 1]).await;
        self.sandbox.wait_until_ready().await.unwrap();
        socket
    }

    /// Ana runs `/ping`, and waits in the background.
    pub fn ping(&self) -> JoinHandle<Result<Reply, Failure>> {
        let ana = self.ana.clone();
        let channel = self.channel;
        tokio::spawn(async move { ana.command(channel, "ping", &[]).await })
    }

    /// The interaction that an action sends, which the bot answers with a private word.
    pub async fn event_of(&self, socket: &mut Socket, action: impl Future<Output = Result<Reply, Failure>>) -> Value {
        let (reply, event) = tokio::join!(action, async {
            let event = socket.interaction().await;
            self.respond(&event, 4, json!({ "content": "done", "flags": 64 })).await;
            event
        });
        reply.unwrap();
        event
    }

    pub async fn respond(&self, event: &Value, kind: u8, data: Value) -> Response {
        let id = event["id"].as_str().unwrap();
        let token = event["token"].as_str().unwrap();
        self.call("POST", &format!("/interactions/{id}/{token}/callback"), json!({ "type": kind, "data": data })).await
    }

    pub async fn webhook(&self, method: &str, event: &Value, rest: &str, body: Value) -> Response {
        self.call(method, &format!("/webhooks/{BOT}/{}{rest}", event["token"].as_str().unwrap()), body).await
    }
}

pub async fn finish(request: reqwest::RequestBuilder) -> Response {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    let headers = response.headers().clone();
    Response { status, headers, json: response.json().await.unwrap_or(Value::Null) }
}

pub struct Socket(WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>);

impl Socket {
    pub async fn send(&mut self, frame: Value) {
        self.0.send(Frame::text(frame.to_string())).await.unwrap();
    }

    /// The next frame; a close is `{"close": code}`, and a broken connection has 1006.
    pub async fn next(&mut self) -> Value {
        tokio::time::timeout(Duration::from_secs(20), self.next_however_late()).await.unwrap()
    }

    pub async fn next_however_late(&mut self) -> Value {
        match self.0.next().await.unwrap() {
            Ok(Frame::Close(frame)) => json!({ "close": u16::from(frame.unwrap().code) }),
            Ok(frame) => serde_json::from_str(frame.to_text().unwrap()).unwrap(),
            Err(_) => json!({ "close": 1006 }),
        }
    }

    /// The data of the next event with this name.
    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let frame = self.next().await;
            if frame["t"] == name {
                return frame["d"].clone();
            }
        }
    }

    /// The events that have been sent and not yet read, as names and data.
    pub async fn drain(&mut self) -> Vec<(String, Value)> {
        self.send(json!({ "op": 1, "d": null })).await;
        let mut events = Vec::new();
        loop {
            let frame = self.next().await;
            let Some(name) = frame["t"].as_str() else { return events };
            events.push((name.to_owned(), frame["d"].clone()));
        }
    }

    pub async fn interaction(&mut self) -> Value {
        self.event("INTERACTION_CREATE").await
    }
}

pub fn is_impossible<T>(outcome: Result<T, Failure>) -> bool {
    matches!(outcome, Err(Failure::Impossible(_)))
}
