//! The gateway's sessions, each with the latest events that it was sent.

use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::GuildId;
use tokio::sync::mpsc::UnboundedSender;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

/// A session that has missed more events than this cannot be resumed.
const BACKLOG: usize = 4096;

/// A close code and its reason.
pub type Close = (u16, &'static str);
pub const UNKNOWN_ERROR: Close = (4000, "Unknown error.");

pub type Outgoing = UnboundedSender<Frame>;

pub fn send(outgoing: &Outgoing, frame: Frame) {
    // If the socket is gone, its task is about to detach the session.
    let _ = outgoing.send(frame);
}

pub fn closing((code, reason): Close) -> Frame {
    Frame::Close(Some(CloseFrame { code: code.into(), reason: reason.into() }))
}

#[derive(Default)]
pub struct Gateway {
    pub sessions: BTreeMap<String, Session>,
    /// How many times a session has lost its connection.
    pub interruptions: u64,
    /// While it is set, a new connection gets a 503.
    pub unreachable: bool,
}

pub struct Session {
    pub shard: u64,
    pub shards: u64,
    pub intents: GatewayIntents,
    pub sequence: u64,
    /// The latest events, ending with number `sequence`.
    pub backlog: VecDeque<String>,
    pub outgoing: Option<Outgoing>,
}

impl Session {
    /// DMs go to shard 0.
    pub fn receives(&self, guild: Option<GuildId>, intent: GatewayIntents) -> bool {
        self.intents.contains(intent) && guild.map_or(0, |guild| (guild.get() >> 22) % self.shards) == self.shard
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let text = format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(text.clone());
        if let Some(outgoing) = &self.outgoing {
            send(outgoing, Frame::Text(text));
        }
    }

    pub fn uses(&self, outgoing: &Outgoing) -> bool {
        self.outgoing.as_ref().is_some_and(|own| own.same_channel(outgoing))
    }
}

impl Gateway {
    /// Sends an event to the shard of its server, or keeps it for that shard's resume.
    pub fn dispatch(&mut self, guild: Option<GuildId>, intent: GatewayIntents, event: &str, data: &Value) {
        for session in self.sessions.values_mut().filter(|session| session.receives(guild, intent)) {
            session.dispatch(event, data);
        }
    }

    /// Whether any session, connected or not, would get such an event.
    pub fn has_listener(&self, guild: Option<GuildId>, intent: GatewayIntents) -> bool {
        self.sessions.values().any(|session| session.receives(guild, intent))
    }

    pub fn is_connected_for(&self, guild: Option<GuildId>) -> bool {
        self.connected().any(|session| session.receives(guild, GatewayIntents::empty()))
    }

    pub fn is_offline(&self) -> bool {
        self.connected().next().is_none()
    }

    pub fn has_every_shard(&self) -> bool {
        let has = |shard| self.connected().any(|session| session.shard == shard);
        self.connected().next().is_some_and(|session| (0..session.shards).all(has))
    }

    fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions.values().filter(|session| session.outgoing.is_some())
    }

    /// Closes every connection with a code that invites the bot back.
    pub fn disconnect(&mut self, keep_sessions: bool) {
        self.close(UNKNOWN_ERROR, keep_sessions);
    }

    pub fn close(&mut self, close: Close, keep_sessions: bool) {
        self.interruptions += 1;
        for outgoing in self.sessions.values_mut().filter_map(|session| session.outgoing.take()) {
            send(&outgoing, closing(close));
        }
        if !keep_sessions {
            self.sessions.clear();
        }
    }

    pub fn detach(&mut self, outgoing: &Outgoing, end_session: bool) {
        self.sessions.retain(|_, session| {
            let own = session.uses(outgoing);
            if own {
                session.outgoing = None;
                self.interruptions += 1;
            }
            !(own && end_session)
        });
    }
}
