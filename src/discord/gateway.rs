//! serenity's gateway client, on a runtime of its own, and a watch on its shards.
//!
//! serenity reconnects by itself, but does not say when a shard is down, connects without a time-out, never asks
//! again how many shards are wanted, and cannot be stopped while it has no connection. Dropping its runtime can.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, anyhow};
use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Framework, FullEvent, GatewayError, GatewayIntents, Http, HttpBuilder,
    ShardId, ShardManager,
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
const GOODBYE: Duration = Duration::from_secs(1);

pub type Event = (Context, FullEvent);

/// Stands in for poise's own framework, whose `setup` leaves the bot deaf if it fails.
struct Forwarder(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl Framework for Forwarder {
    async fn dispatch(&self, context: Context, event: FullEvent) {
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
}

/// serenity's own client asks for the gateway and answers autocomplete. Neither counts against a rate limit, and
/// its limiter would keep a bucket for every interaction for ever.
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
        let ((built, manager), (end, ended), (close, closed)) =
            (oneshot::channel(), oneshot::channel(), oneshot::channel());
        let (http, url, shards) = (http(connection), gateway.url.clone(), gateway.shards);
        let converse = async move {
            let mut client = ClientBuilder::new_with_http(http, INTENTS).framework(Forwarder(forward)).await?;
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
        let thread = move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => drop(end.send(runtime.block_on(converse))),
            Err(error) => drop(end.send(Err(error.into()))),
        };
        std::thread::Builder::new().name("gateway".into()).spawn(thread)?;
        let manager = manager.await.context("cannot set up the Discord client")?;
        let pulses = vec![Pulse { up: false, latency: None, heard: Instant::now() }; shards as usize];
        Ok(Link { manager, events, ended, close, pulses, last_whole: Instant::now() })
    }

    /// An error is one that connecting again would not mend.
    pub async fn next(&mut self) -> Result<Event> {
        tokio::select! {
            Some(event) = self.events.recv() => Ok(event),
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
            (pulse.up, pulse.heard) = (true, Instant::now());
        }
    }

    pub fn is_whole(&self) -> bool {
        self.pulses.iter().all(|pulse| pulse.up)
    }

    /// Notes the shards that have dropped or fallen silent. Says whether to go on relying on serenity to mend that.
    pub fn examine(&mut self) -> bool {
        if let Ok(runners) = self.manager.runners.try_lock() {
            for (shard, pulse) in (0..).zip(&mut self.pulses) {
                let runner = runners.get(&ShardId(shard)).filter(|runner| runner.stage == ConnectionStage::Connected);
                if let Some(runner) = runner.filter(|runner| runner.latency != pulse.latency) {
                    (pulse.latency, pulse.heard) = (runner.latency, Instant::now());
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
