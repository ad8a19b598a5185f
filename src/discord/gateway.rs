//! serenity's gateway client, on a runtime of its own, and a watch on its shards.
//!
//! serenity reconnects by itself, but does not say when a shard is down, connects without a time-out, never asks
//! again how many shards are wanted, and cannot be stopped while it has no connection. Dropping its runtime can.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, anyhow};
use serenity::all::{
    ClientBuilder, ConnectionStage, Context, GatewayError, GatewayIntents, Http, HttpBuilder, RawEventHandler, ShardId,
    ShardManager, ShardMessenger,
};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::rest::Gateway;
use super::{Connection, TOKEN_REJECTED};

const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
/// Over three of Discord's heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(150);
/// How long serenity is left to bring its shards up. It starts one every five seconds.
const RECOVERY: Duration = Duration::from_secs(60);
const RECOVERY_PER_SHARD: Duration = Duration::from_secs(6);
/// A firewall that drops packets gives serenity no error to log, so this much silence is logged instead.
const SLOW_START: Duration = Duration::from_secs(10);
const GOODBYE: Duration = Duration::from_secs(1);

/// How many looks in a row must find serenity's thread busy with nothing before it is taken to be spinning.
const SPINNING: u8 = 3;

pub type Event = (Context, serenity::all::Event);

/// Unlike any other handler, this one is also given the events that serenity could not read.
struct Forwarder(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, context: Context, event: serenity::all::Event) {
        // Nobody listens once the link is being closed.
        let _ = self.0.send((context, event));
    }
}

/// What is known of one shard.
#[derive(Clone, Copy)]
struct Pulse {
    up: bool,
    /// It is measured anew with each heartbeat, so a change is a sign of life.
    latency: Option<Duration>,
    heard: Instant,
}

/// The connection of every shard. It ends when this is dropped.
pub struct Link {
    pub manager: Arc<ShardManager>,
    /// In the order in which Discord sent them, since the runtime has one thread.
    events: mpsc::UnboundedReceiver<Event>,
    ended: oneshot::Receiver<Result<()>>,
    close: oneshot::Sender<()>,
    pulses: Vec<Pulse>,
    last_whole: Instant,
    /// The gateway's URL, until it has sent an event or its silence has been logged.
    awaited: Option<String>,
    /// Set whenever the thread goes idle or brings an event.
    alive: Arc<AtomicBool>,
    /// The thread is idle now, as it is for seconds while a shard waits for its turn to start.
    asleep: Arc<AtomicBool>,
    busy_looks: u8,
    messengers: HashMap<u32, ShardMessenger>,
}

/// serenity's own client only asks for the gateway as it starts. With its limiter on, it would ignore the proxy.
fn http(connection: &Connection) -> Http {
    let http = HttpBuilder::new(&connection.token).client(connection.client.clone()).ratelimiter_disabled(true);
    match &connection.api {
        Some(api) => http.proxy(api).build(),
        None => http.build(),
    }
}

impl Link {
    pub async fn open(connection: &Connection, gateway: &Gateway) -> Result<Link> {
        let (forward, events) = mpsc::unbounded_channel();
        let (built, manager) = oneshot::channel();
        let (end, ended) = oneshot::channel();
        let (close, closed) = oneshot::channel();
        let http = http(connection);
        let url = gateway.url.clone();
        let shards = gateway.shards;
        let converse = async move {
            let mut client = ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(Forwarder(forward)).await?;
            // serenity falls back to Discord's own gateway if its request fails, even behind a proxy.
            *client.ws_url.lock().await = url;
            let manager = client.shard_manager.clone();
            if built.send(manager.clone()).is_err() {
                return Ok(());
            }
            tokio::select! {
                result = client.start_shards(shards) => Err(match result {
                    Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => anyhow!(TOKEN_REJECTED),
                    Err(error) => anyhow!("Discord closed the gateway for good: {error}"),
                    Ok(()) => anyhow!("Discord closed the gateway for good"),
                }),
                orderly = closed => {
                    if orderly.is_ok() {
                        let _ = timeout(GOODBYE, manager.shutdown_all()).await;
                    }
                    Ok(())
                }
            }
        };
        let alive = Arc::new(AtomicBool::new(true));
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let asleep = Arc::new(AtomicBool::new(false));
        let parked = [alive.clone(), asleep.clone()];
        let woken = asleep.clone();
        runtime.enable_all().on_thread_park(move || parked.iter().for_each(|it| it.store(true, Ordering::Relaxed)));
        runtime.on_thread_unpark(move || woken.store(false, Ordering::Relaxed));
        let thread = move || match runtime.build() {
            Ok(runtime) => drop(end.send(runtime.block_on(converse))),
            Err(error) => drop(end.send(Err(error.into()))),
        };
        std::thread::Builder::new().name("gateway".into()).spawn(thread)?;
        let manager = manager.await.context("cannot set up the Discord client")?;
        let pulses = vec![Pulse { up: false, latency: None, heard: Instant::now() }; shards as usize];
        Ok(Link {
            manager,
            events,
            ended,
            close,
            pulses,
            last_whole: Instant::now(),
            awaited: Some(gateway.url.clone()),
            alive,
            asleep,
            busy_looks: 0,
            messengers: HashMap::new(),
        })
    }

    /// An error is one that connecting again would not mend.
    pub async fn next(&mut self) -> Result<Event> {
        tokio::select! {
            Some(event) = self.events.recv() => {
                self.alive.store(true, Ordering::Relaxed);
                self.awaited = None;
                if matches!(event.1, serenity::all::Event::Ready(_)) {
                    self.messengers.insert(event.0.shard_id.0, event.0.shard.clone());
                }
                Ok(event)
            }
            ended = &mut self.ended => Err(ended.ok().and_then(Result::err).unwrap_or(anyhow!("the gateway stopped"))),
        }
    }

    /// Tells Discord that the bot is going, so that it shows as offline at once.
    pub async fn close(self) {
        if self.close.send(()).is_ok() {
            let _ = timeout(GOODBYE * 2, self.ended).await;
        }
    }

    pub fn shards(&self) -> u32 {
        self.pulses.len() as u32
    }

    pub fn mark_up(&mut self, shard: u32) {
        if let Some(pulse) = self.pulses.get_mut(shard as usize) {
            pulse.up = true;
            pulse.heard = Instant::now();
        }
    }

    pub fn is_whole(&self) -> bool {
        self.pulses.iter().all(|pulse| pulse.up)
    }

    /// Notes the shards that have dropped or fallen silent. Says whether to go on relying on serenity to mend that.
    pub fn examine(&mut self) -> bool {
        if let Some(url) = self.awaited.take_if(|_| self.last_whole.elapsed() > SLOW_START) {
            tracing::warn!(url, "the gateway has not answered; it needs a direct connection, and ignores HTTPS_PROXY");
        }
        let rested = self.alive.swap(false, Ordering::Relaxed) || self.asleep.load(Ordering::Relaxed);
        self.busy_looks = if rested { 0 } else { self.busy_looks + 1 };
        if self.busy_looks == SPINNING {
            // After a close code that it does not expect, a shard reads its dead socket for ever without yielding. Being
            // made to write to it is what ends that.
            self.messengers
                .values()
                .for_each(|shard| shard.websocket_message(tokio_tungstenite::tungstenite::Message::Ping(Vec::new())));
            return false;
        }
        if let Ok(runners) = self.manager.runners.try_lock() {
            for (shard, pulse) in (0..).zip(&mut self.pulses) {
                let runner = runners.get(&ShardId(shard)).filter(|runner| runner.stage == ConnectionStage::Connected);
                if let Some(runner) = runner.filter(|runner| runner.latency != pulse.latency) {
                    pulse.latency = runner.latency;
                    pulse.heard = Instant::now();
                }
                if pulse.up && (runner.is_none() || pulse.heard.elapsed() > LONGEST_SILENCE) {
                    tracing::warn!(shard, "the gateway dropped");
                    pulse.up = false;
                }
            }
        }
        if self.is_whole() {
            self.last_whole = Instant::now();
        }
        self.last_whole.elapsed() < RECOVERY + RECOVERY_PER_SHARD * self.shards()
    }
}
