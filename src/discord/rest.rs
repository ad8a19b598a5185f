//! Requests to Discord's HTTP API, with a time-out and the kind of each failure.

use std::time::Duration;

use anyhow::{Context, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{LightMethod, Ratelimiter, Request, Route};
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep, sleep_until, timeout};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// serenity's limiter would wait out any number of 429s.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(60);
/// Discord allows 50 a second. A burst and a second at this pace stay within that.
const PACE: Duration = Duration::from_millis(25);
const BURST: u32 = 9;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(60);

/// How to reach Discord.
#[derive(Clone)]
pub struct Connection {
    pub token: String,
    /// A REST proxy or a test server, in place of Discord's host.
    pub api: Option<String>,
    pub client: reqwest::Client,
}

/// With the time-out that serenity's own client lacks.
pub fn http_client() -> reqwest::ClientBuilder {
    reqwest::Client::builder().use_rustls_tls().timeout(REQUEST_TIMEOUT)
}

/// It never holds a URL or a body, since those hold tokens and secrets.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// Discord may or may not have acted.
    #[error("{0}")]
    Passing(&'static str),
    #[error("refused with status {status} and code {code}")]
    Refused { status: u16, code: u32 },
}

impl Failure {
    /// How long to wait before that attempt, counted from 0; `None` if no attempt would help.
    pub fn wait(self, attempt: u32) -> Option<Duration> {
        match self {
            Failure::RateLimited(wait) => Some(wait),
            Failure::Passing(_) => Some((Duration::from_millis(200) * (1 << attempt.min(16))).min(LONGEST_BACK_OFF)),
            Failure::Refused { .. } => None,
        }
    }
}

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
}

pub struct Rest {
    connection: Connection,
    authorization: String,
    /// serenity's limiter knows only Discord's own host. A proxy does that job itself, or answers 429.
    limiter: Option<Ratelimiter>,
    /// The time up to which the global allowance is spent.
    spent_until: Mutex<Instant>,
    /// Set by a global 429.
    halted_until: Mutex<Instant>,
    rejected: Notify,
}

impl Rest {
    pub fn new(connection: Connection) -> Rest {
        let authorization = format!("Bot {}", connection.token);
        let limiter = connection.api.is_none().then(|| Ratelimiter::new(connection.client.clone(), &authorization));
        let now = || Mutex::new(Instant::now());
        Rest { connection, authorization, limiter, spent_until: now(), halted_until: now(), rejected: Notify::new() }
    }

    pub async fn token_rejected(&self) {
        self.rejected.notified().await;
    }

    /// A request that counts against the bot's rate limits.
    pub async fn send<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        self.take_turn().await;
        let response = match &self.limiter {
            Some(limiter) => match timeout(LIMITER_TIMEOUT, limiter.perform(request)).await {
                Ok(response) => response.map_err(|_| Failure::Passing("no answer"))?,
                Err(_) => return Err(Failure::Passing("rate limited for too long")),
            },
            None => self.transmit(request).await?,
        };
        let result = self.read(response).await;
        if let Err(Failure::Refused { status: 401, .. }) = result {
            self.rejected.notify_one();
        }
        serde_json::from_value(result?).map_err(|_| Failure::Passing("an answer that cannot be read"))
    }

    /// An answer to an interaction, which is exempt from the global limit and so goes ahead of every post.
    pub async fn answer(&self, request: Request<'_>) -> Result<(), Failure> {
        self.read(self.transmit(request).await?).await.map(drop)
    }

    /// Tries up to `attempts` times, for as long as the failure may pass.
    pub async fn persist<T, F>(attempts: u32, mut call: impl FnMut() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let mut attempt = 0;
        loop {
            let failure = match call().await {
                Ok(value) => return Ok(value),
                Err(failure) => failure,
            };
            let wait = failure.wait(attempt).filter(|_| attempt + 1 < attempts).ok_or(failure)?;
            tracing::warn!(%failure, "a request to Discord failed, and will be tried again");
            sleep(wait).await;
            attempt += 1;
        }
    }

    /// Where to connect, and with how many shards. It waits for as long as Discord cannot be reached.
    pub async fn gateway(&self) -> anyhow::Result<Gateway> {
        match Rest::persist(u32::MAX, || self.send::<Gateway>(Request::new(Route::GatewayBot, LightMethod::Get))).await
        {
            Err(Failure::Refused { status: 401, .. }) => bail!(super::TOKEN_REJECTED),
            other => {
                other.map(|it| Gateway { shards: it.shards.max(1), ..it }).context("cannot ask Discord for its gateway")
            }
        }
    }

    async fn take_turn(&self) {
        // Holding the lock while asleep lets requests go in the order in which they came.
        let mut spent_until = self.spent_until.lock().await;
        sleep_until(spent_until.checked_sub(PACE * BURST).unwrap_or(*spent_until)).await;
        loop {
            let halted_until = *self.halted_until.lock().await;
            if halted_until <= Instant::now() {
                break;
            }
            sleep_until(halted_until).await;
        }
        *spent_until = (*spent_until).max(Instant::now()) + PACE;
    }

    async fn transmit(&self, request: Request<'_>) -> Result<reqwest::Response, Failure> {
        let Connection { client, api, .. } = &self.connection;
        let built = request
            .build(client, &self.authorization, api.as_deref())
            .map_err(|_| Failure::Refused { status: 0, code: 0 })?;
        built.send().await.map_err(|error| Failure::Passing(if error.is_timeout() { "timed out" } else { "no answer" }))
    }

    async fn read(&self, response: reqwest::Response) -> Result<Value, Failure> {
        let status = response.status();
        let header = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse::<f64>().ok());
        let bytes = response.bytes().await.map_err(|_| Failure::Passing("the answer broke off"))?;
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        match status.as_u16() {
            200..300 => Ok(body),
            429 => {
                let seconds = body["retry_after"].as_f64().or(header).unwrap_or(1.0);
                let wait = Duration::try_from_secs_f64(seconds).unwrap_or(LONGEST_BACK_OFF).min(LONGEST_WAIT);
                if body["global"] == true {
                    *self.halted_until.lock().await = Instant::now() + wait;
                }
                Err(Failure::RateLimited(wait))
            }
            408 | 500.. => Err(Failure::Passing("a server error")),
            status => Err(Failure::Refused { status, code: body["code"].as_u64().unwrap_or(0) as u32 }),
        }
    }
}

/// A request with a JSON body.
pub fn json<'a>(method: LightMethod, route: Route<'a>, body: &Value) -> Request<'a> {
    Request::new(route, method).body(Some(body.to_string().into_bytes()))
}

/// Discord's id for one of ours. Zero, which only a corrupt row could hold, would make serenity panic.
pub fn snowflake<T: From<u64>>(id: u64) -> T {
    id.max(1).into()
}

/// The part of a created message or channel that the bot needs.
#[derive(Deserialize)]
pub struct Created {
    pub id: serenity::all::MessageId,
}
