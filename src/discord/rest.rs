//! Requests to Discord's HTTP API, with a time-out and the kind of each failure.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{LightMethod, Ratelimiter, Request, Route};
use tokio::sync::{Mutex, Notify, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// serenity's limiter would wait out any number of 429s.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(60);
/// Discord allows 50 a second. A burst and a second at this pace stay within that.
const PACE: Duration = Duration::from_millis(22);
const BURST: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(60);
/// Of the day's 1,000 sessions, these are never used: Discord resets the token of a bot that uses them all.
const SESSIONS_IN_RESERVE: u32 = 50;
/// serenity's limiter keeps a bucket for every channel for ever, so spent ones are dropped beyond this many.
const MOST_BUCKETS: usize = 4096;
const NO_GATEWAY: &str = "cannot ask Discord for its gateway";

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
    #[serde(default)]
    pub shards: u32,
    /// A proxy may leave it out.
    session_start_limit: Option<SessionLimit>,
}

#[derive(Deserialize)]
struct SessionLimit {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

impl Gateway {
    /// How many sessions may be started before asking again.
    pub fn spare_sessions(&self) -> u32 {
        self.session_start_limit.as_ref().map_or(u32::MAX, |limit| limit.remaining.saturating_sub(SESSIONS_IN_RESERVE))
    }
}

/// The time until which no request is sent, after a global 429.
#[derive(Clone)]
struct Halt(Arc<watch::Sender<Instant>>);

impl Halt {
    fn extend(&self, wait: Duration) {
        self.0.send_modify(|until| *until = (*until).max(Instant::now() + wait.min(LONGEST_WAIT)));
    }

    fn until(&self) -> Instant {
        *self.0.borrow()
    }
}

pub struct Rest {
    connection: Connection,
    authorization: String,
    /// serenity's limiter knows only Discord's own host. A proxy does that job itself, or answers 429.
    limiter: Option<Ratelimiter>,
    /// The time up to which the global allowance is spent.
    spent_until: Mutex<Instant>,
    halt: Halt,
    rejected: Notify,
}

impl Rest {
    pub fn new(connection: Connection) -> Rest {
        let authorization = format!("Bot {}", connection.token);
        let halt = Halt(Arc::new(watch::Sender::new(Instant::now())));
        let limiter = connection.api.is_none().then(|| {
            let (mut limiter, halt) = (Ratelimiter::new(connection.client.clone(), &authorization), halt.clone());
            // On its own it would pause only the request that met the global limit.
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global {
                    halt.extend(limit.timeout);
                }
            }));
            limiter
        });
        let spent_until = Mutex::new(Instant::now());
        Rest { connection, authorization, limiter, spent_until, halt, rejected: Notify::new() }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub async fn token_rejected(&self) {
        self.rejected.notified().await;
    }

    /// A request that counts against the bot's rate limits.
    pub async fn send<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        self.take_turn().await;
        let response = match &self.limiter {
            Some(limiter) => {
                forget_spent_buckets(limiter).await;
                match timeout(LIMITER_TIMEOUT, limiter.perform(request)).await {
                    Ok(response) => response.map_err(|_| Failure::Passing("no answer"))?,
                    Err(_) => return Err(Failure::Passing("rate limited for too long")),
                }
            }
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

    /// Where to connect, and with how many shards. It waits for as long as Discord cannot be reached, or has no
    /// sessions to spare.
    pub async fn gateway(&self) -> anyhow::Result<Gateway> {
        loop {
            let ask =
                |route| Rest::persist(u32::MAX, move || self.send::<Gateway>(Request::new(route, LightMethod::Get)));
            let mut gateway = match ask(Route::GatewayBot).await {
                // A proxy may offer only the plain route.
                Err(Failure::Refused { status: 403..=405, .. }) => ask(Route::Gateway).await.context(NO_GATEWAY)?,
                Err(Failure::Refused { status: 401, .. }) => bail!(super::TOKEN_REJECTED),
                other => other.context(NO_GATEWAY)?,
            };
            gateway.shards = gateway.shards.max(1);
            let Some(limit) =
                gateway.session_start_limit.as_ref().filter(|_| gateway.spare_sessions() < gateway.shards)
            else {
                return Ok(gateway);
            };
            let wait = Duration::from_millis(limit.reset_after).clamp(Duration::from_secs(1), LONGEST_WAIT);
            tracing::warn!(?wait, "the bot has connected too often today, and waits so that its token is not reset");
            sleep(wait).await;
        }
    }

    async fn take_turn(&self) {
        // Holding the lock while asleep lets requests go in the order in which they came.
        let mut spent_until = self.spent_until.lock().await;
        sleep_until(spent_until.checked_sub(PACE * BURST).unwrap_or(*spent_until)).await;
        while self.halt.until() > Instant::now() {
            sleep_until(self.halt.until()).await;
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
                // One that is not Discord's own comes from its firewall, and is about the whole address.
                if body["global"] == true || !body.is_object() {
                    self.halt.extend(wait);
                }
                Err(Failure::RateLimited(wait))
            }
            // The firewall again. It says nothing about the channel or the person, who must not be given up for it.
            403 if !body.is_object() => {
                self.halt.extend(LONGEST_BACK_OFF);
                Err(Failure::Passing("blocked on the way to Discord"))
            }
            408 | 500.. => Err(Failure::Passing("a server error")),
            status => Err(Failure::Refused { status, code: body["code"].as_u64().unwrap_or(0) as u32 }),
        }
    }
}

async fn forget_spent_buckets(limiter: &Ratelimiter) {
    let buckets = limiter.routes();
    if buckets.read().await.len() > MOST_BUCKETS {
        let now = SystemTime::now();
        buckets.write().await.retain(|_, bucket| bucket.try_lock().map_or(true, |it| it.reset() > Some(now)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_firewalls_refusal_pauses_every_request_and_discords_own_does_not() {
        let client = http_client().build().unwrap();
        let rest = Rest::new(Connection { token: "token".into(), api: Some("http://127.0.0.1:1".into()), client });
        let forbidden = |body: &'static str| axum::http::Response::builder().status(403).body(body).unwrap().into();
        let own = rest.read(forbidden(r#"{"code": 50013}"#)).await;
        assert_eq!(own, Err(Failure::Refused { status: 403, code: 50013 }));
        assert!(rest.halt.until() <= Instant::now());
        assert!(matches!(rest.read(forbidden("<html>")).await, Err(Failure::Passing(_))));
        assert!(rest.halt.until() > Instant::now());
    }
}
