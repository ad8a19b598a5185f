//! The gateway: sessions by shard, heartbeats, and resuming with a replay of what was missed.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::GuildId;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::model::{APPLICATION, BOT, World};
use super::server::Shared;

const HEARTBEAT_MS: u64 = 41_250;
const MAX_FRAME_BYTES: usize = 4096;
const MAX_FRAMES_A_MINUTE: usize = 120;
/// A session that has missed more events than this cannot be resumed.
const BACKLOG: usize = 4096;

mod op {
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const PRESENCE: u64 = 3;
    pub const RESUME: u64 = 6;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

/// A close code and its reason.
type Close = (u16, &'static str);
const UNKNOWN_ERROR: Close = (4000, "Unknown error.");
const UNKNOWN_OPCODE: Close = (4001, "Unknown opcode.");
const DECODE_ERROR: Close = (4002, "Error while decoding payload.");
const NOT_AUTHENTICATED: Close = (4003, "Not authenticated.");
const BAD_TOKEN: Close = (4004, "Authentication failed.");
const ALREADY_AUTHENTICATED: Close = (4005, "Already authenticated.");
const INVALID_SEQUENCE: Close = (4007, "Invalid seq.");
const RATE_LIMITED: Close = (4008, "Rate limited.");
const INVALID_SHARD: Close = (4010, "Invalid shard.");
const SHARDING_REQUIRED: Close = (4011, "Sharding required.");
const INVALID_INTENTS: Close = (4013, "Invalid intent(s).");
const DISALLOWED_INTENTS: Close = (4014, "Disallowed intent(s).");

type Link = UnboundedSender<Frame>;

fn send(link: &Link, frame: Frame) {
    // If the socket is gone, its task is about to detach the session.
    let _ = link.send(frame);
}

fn control(op: u64, data: Value) -> Frame {
    Frame::text(json!({ "op": op, "d": data, "s": null, "t": null }).to_string())
}

fn closing((code, reason): Close) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}

#[derive(Default)]
pub struct Gateway {
    sessions: BTreeMap<String, Session>,
    /// How many times a session has lost its connection.
    pub interruptions: u64,
    /// While it is set, a new connection gets a 503.
    pub unreachable: bool,
}

struct Session {
    shard: u64,
    shards: u64,
    intents: GatewayIntents,
    sequence: u64,
    /// The latest events, ending with number `sequence`.
    backlog: VecDeque<Utf8Bytes>,
    link: Option<Link>,
}

impl Session {
    /// DMs go to shard 0.
    fn hears(&self, guild: Option<GuildId>, intent: GatewayIntents) -> bool {
        self.intents.contains(intent) && guild.map_or(0, |guild| (guild.get() >> 22) % self.shards) == self.shard
    }

    fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let text = Utf8Bytes::from(format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(text.clone());
        if let Some(link) = &self.link {
            send(link, Frame::Text(text));
        }
    }

    fn uses(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

impl Gateway {
    /// Sends an event to the shard of its server, or keeps it for that shard's resume.
    pub fn dispatch(&mut self, guild: Option<GuildId>, intent: GatewayIntents, event: &str, data: &Value) {
        for session in self.sessions.values_mut().filter(|session| session.hears(guild, intent)) {
            session.dispatch(event, data);
        }
    }

    /// Whether any session, connected or not, would get such an event.
    pub fn has_listener(&self, guild: Option<GuildId>, intent: GatewayIntents) -> bool {
        self.sessions.values().any(|session| session.hears(guild, intent))
    }

    pub fn is_connected_for(&self, guild: Option<GuildId>) -> bool {
        self.connected().any(|session| session.hears(guild, GatewayIntents::empty()))
    }

    pub fn is_offline(&self) -> bool {
        self.connected().next().is_none()
    }

    pub fn has_every_shard(&self) -> bool {
        let has = |shard| self.connected().any(|session| session.shard == shard);
        self.connected().next().is_some_and(|session| (0..session.shards).all(has))
    }

    fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions.values().filter(|session| session.link.is_some())
    }

    /// Closes every connection with a code that invites the bot back.
    pub fn disconnect(&mut self, keep_sessions: bool) {
        self.interruptions += 1;
        for link in self.sessions.values_mut().filter_map(|session| session.link.take()) {
            send(&link, closing(UNKNOWN_ERROR));
        }
        if !keep_sessions {
            self.sessions.clear();
        }
    }

    fn detach(&mut self, link: &Link, end_session: bool) {
        self.sessions.retain(|_, session| {
            let own = session.uses(link);
            if own {
                session.link = None;
                self.interruptions += 1;
            }
            !(own && end_session)
        });
    }
}

pub async fn upgrade(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    if shared.read(|world| world.gateway.unreachable) {
        shared.write(|world| world.traffic.counters.turned_away += 1);
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (link, mut outgoing) = unbounded_channel();
    send(&link, control(op::HELLO, json!({ "heartbeat_interval": HEARTBEAT_MS })));
    let mut recent = VecDeque::new();
    let mut end_session = false;
    loop {
        tokio::select! {
            biased;
            Some(frame) = outgoing.recv() => {
                let last = matches!(frame, Frame::Close(_));
                if socket.send(frame).await.is_err() || last {
                    break;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(text))) => {
                    recent.retain(|at: &Instant| at.elapsed() < Duration::from_mins(1));
                    recent.push_back(Instant::now());
                    shared.write(|world| world.take_frame(&link, &text, recent.len()));
                }
                Some(Ok(Frame::Close(frame))) => {
                    end_session = frame.is_some_and(|frame| matches!(frame.code, 1000 | 1001));
                    break;
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    shared.write(|world| world.gateway.detach(&link, end_session));
    // Dropping the socket with unread data would reset it, and could cost the client our close code.
    let _ =
        tokio::time::timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

impl World {
    fn take_frame(&mut self, link: &Link, text: &str, frames_this_minute: usize) {
        let outcome = match serde_json::from_str::<Value>(text) {
            _ if frames_this_minute > MAX_FRAMES_A_MINUTE => Err(RATE_LIMITED),
            Ok(frame) if text.len() <= MAX_FRAME_BYTES => self.obey(link, &frame),
            _ => Err(DECODE_ERROR),
        };
        if let Err(close) = outcome {
            if ![BAD_TOKEN, NOT_AUTHENTICATED].contains(&close) {
                self.traffic.violation("gateway", format!("{} {}", close.0, close.1));
            }
            send(link, closing(close));
        }
    }

    fn obey(&mut self, link: &Link, frame: &Value) -> Result<(), Close> {
        let authenticated = self.gateway.sessions.values().any(|session| session.uses(link));
        let data = &frame["d"];
        let token = data["token"].as_str().map(|token| token.strip_prefix("Bot ").unwrap_or(token));
        match frame["op"].as_u64().ok_or(DECODE_ERROR)? {
            op::HEARTBEAT => {
                send(link, control(op::HEARTBEAT_ACK, Value::Null));
                Ok(())
            }
            op::IDENTIFY | op::RESUME if authenticated => Err(ALREADY_AUTHENTICATED),
            op::IDENTIFY | op::RESUME if token != Some(&self.options.token) => Err(BAD_TOKEN),
            op::IDENTIFY => self.identify(link, data),
            op::RESUME => self.resume(link, data),
            op::PRESENCE if authenticated => Ok(()),
            op::PRESENCE => Err(NOT_AUTHENTICATED),
            _ => Err(UNKNOWN_OPCODE),
        }
    }

    fn identify(&mut self, link: &Link, data: &Value) -> Result<(), Close> {
        let intents = data["intents"].as_u64().and_then(GatewayIntents::from_bits).ok_or(INVALID_INTENTS)?;
        let (shard, shards) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if intents.is_privileged() {
            return Err(DISALLOWED_INTENTS);
        } else if shard >= shards {
            return Err(INVALID_SHARD);
        } else if shards < self.options.shards.into() {
            return Err(SHARDING_REQUIRED);
        }
        self.traffic.counters.identifies += 1;
        let id = format!("session-{}", self.ids.private());
        let link = Some(link.clone());
        let mut session = Session { shard, shards, intents, sequence: 0, backlog: VecDeque::new(), link };
        let guilds: Vec<_> = (self.guilds.values())
            .filter(|guild| guild.has_bot && session.hears(Some(guild.id), GatewayIntents::empty()))
            .collect();
        let ready = json!({
            "v": 10, "user": self.user_json(BOT), "session_id": id, "resume_gateway_url": self.gateway_url(),
            "guilds": guilds.iter().map(|guild| json!({ "id": guild.id, "unavailable": true })).collect::<Value>(),
            "shard": [shard, shards], "application": { "id": APPLICATION, "flags": 0 },
        });
        session.dispatch("READY", &ready);
        for guild in guilds.into_iter().filter(|_| intents.guilds()) {
            session.dispatch("GUILD_CREATE", &self.guild_json(guild));
        }
        self.gateway.sessions.retain(|_, old| old.link.is_some() || (old.shard != shard && old.shards == shards));
        self.gateway.sessions.insert(id, session);
        Ok(())
    }

    fn resume(&mut self, link: &Link, data: &Value) -> Result<(), Close> {
        let seen = data["seq"].as_u64().ok_or(DECODE_ERROR)?;
        if let Some(session) = data["session_id"].as_str().and_then(|id| self.gateway.sessions.get_mut(id)) {
            let missed = session.sequence.checked_sub(seen).ok_or(INVALID_SEQUENCE)?;
            if let Some(first) = usize::try_from(missed).ok().and_then(|n| session.backlog.len().checked_sub(n)) {
                session.backlog.range(first..).for_each(|text| send(link, Frame::Text(text.clone())));
                if let Some(old) = session.link.replace(link.clone()) {
                    send(&old, closing(UNKNOWN_ERROR));
                }
                session.dispatch("RESUMED", &json!({}));
                self.traffic.counters.resumes += 1;
                return Ok(());
            }
        }
        send(link, control(op::INVALID_SESSION, json!(false)));
        Ok(())
    }
}
