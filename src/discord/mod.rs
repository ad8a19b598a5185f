//! The bot as Discord sees it: commands, buttons, DMs, and the courier that empties the outbox. It holds no rules.

mod caller;
mod commands;
mod courier;
mod events;
mod inbox;
mod platform;
mod respond;
mod rest;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, HttpBuilder};
use tokio::sync::{RwLock, watch};
use tokio::time::timeout;

pub use commands::registration;
pub use rest::{Connection, http_client};

use crate::service::Service;

/// How long each stage of a shutdown may take.
const GRACE: Duration = Duration::from_secs(5);
const TOKEN_REJECTED: &str = "Discord rejected the token; reset it in the developer portal and set DISCORD_TOKEN";

/// What every handler shares.
pub struct Bot {
    service: Arc<Service>,
    rest: rest::Rest,
    inbox: inbox::Inbox,
    /// Each handler holds a read guard, so a shutdown can wait for all of them.
    in_hand: RwLock<()>,
}

/// Runs until `stop`, and then finishes what is in hand. An error is one that a restart would not mend.
pub async fn run(service: Arc<Service>, connection: Connection, stop: impl Future<Output = ()>) -> Result<()> {
    // serenity's own client asks for the gateway and answers autocomplete. Neither counts against a rate limit, and
    // its limiter would keep a bucket for every interaction for ever.
    let mut http = HttpBuilder::new(&connection.token).client(connection.client.clone()).ratelimiter_disabled(true);
    if let Some(api) = &connection.api {
        http = http.proxy(api);
    }
    let bot = Arc::new(Bot {
        service,
        rest: rest::Rest::new(connection),
        inbox: Default::default(),
        in_hand: RwLock::new(()),
    });
    let mut stop = std::pin::pin!(stop);
    let connect = async {
        let gateway = bot.rest.gateway().await?;
        let intents = GatewayIntents::GUILDS | GatewayIntents::DIRECT_MESSAGES;
        let builder = ClientBuilder::new_with_http(http.build(), intents)
            .framework(events::Dispatcher::new(bot.clone(), gateway.shards));
        let client = builder.await.context("cannot set up the Discord client")?;
        // serenity falls back to Discord's own gateway if its request fails, even behind a proxy.
        *client.ws_url.lock().await = gateway.url;
        anyhow::Ok((client, gateway.shards))
    };
    let (mut client, shards) = tokio::select! {
        connected = connect => connected?,
        () = &mut stop => return Ok(()),
    };

    let (closing, closed) = watch::channel(false);
    let mut courier = tokio::spawn(courier::run(bot.clone(), closed));
    let manager = client.shard_manager.clone();
    let result = tokio::select! {
        result = client.start_shards(shards) => Err(match result {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => anyhow!(TOKEN_REJECTED),
            Err(error) => anyhow!("Discord closed the gateway for good: {error}"),
            Ok(()) => anyhow!("Discord closed the gateway for good"),
        }),
        () = bot.rest.token_rejected() => Err(anyhow!(TOKEN_REJECTED)),
        () = stop => Ok(()),
    };

    // Whatever a stage leaves undone is in the database, and is taken up at the next start.
    let was_online = bot.service.is_online();
    bot.service.set_online(false);
    let disconnect = timeout(GRACE / 5, manager.shutdown_all());
    let _ = disconnect.await;
    let _handlers = timeout(GRACE, bot.in_hand.write()).await;
    closing.send_replace(true);
    if timeout(GRACE, &mut courier).await.is_err() {
        courier.abort();
    }
    if was_online && let Err(error) = bot.service.beat(false).await {
        bot.service.failed("noting the shutdown", &error);
    }
    result
}
