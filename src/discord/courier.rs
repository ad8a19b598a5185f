//! Empties the outbox: one letter at a time for each address, and many addresses at once.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Bot;
use super::rest::{self, Created, Failure, snowflake};
use super::wire::Payload;
use crate::present::screen::Screen;
use crate::service::{Letter, Urgency, guarded};
use crate::store::{Address, Queued, is_database_error};
use crate::table::{ChannelId, EventId, Time, UserId};

/// Enough that a few channels that hang hold up no other, and few enough to bound the pictures in memory.
const AT_ONCE: usize = 24;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

const UNKNOWN_CHANNEL: u32 = 10003;
const OPENING_DMS_TOO_FAST: u32 = 40003;
const CANNOT_POST_IN_FORUM: u32 = 40058;
const MISSING_PERMISSION: u32 = 50013;
const THREAD_ARCHIVED: u32 = 50083;
const THREAD_LOCKED: u32 = 160_005;
const TOO_MANY_THREADS: u32 = 160_006;
const BLOCKED_BY_AUTOMOD: u32 = 200_000;

/// Runs until `closing` is set and nothing more is due.
pub async fn run(bot: Arc<Bot>, mut closing: watch::Receiver<bool>) {
    let (service, started) = (&bot.service, bot.service.clock.now());
    let (mut under_way, mut tasks) = (Vec::<(i64, Address)>::new(), JoinSet::new());
    loop {
        let (now, last_round) = (service.clock.now_millis(), *closing.borrow_and_update());
        let (due, next) =
            match tokio::try_join!(service.store.due_letters(now, AT_ONCE), service.store.next_letter_due(now)) {
                Ok(found) => found,
                Err(error) => {
                    service.failed("reading the outbox", &error);
                    (Vec::new(), Some(now + PAUSE_AFTER_FAILURE.as_millis() as i64))
                }
            };
        for queued in due {
            if under_way.len() < AT_ONCE && under_way.iter().all(|&(id, to)| id != queued.id && to != queued.to) {
                under_way.push((queued.id, queued.to));
                tasks.spawn(carry(bot.clone(), queued, started));
            }
        }
        if last_round && tasks.is_empty() {
            return;
        }
        tokio::select! {
            Some(Ok(done)) = tasks.join_next() => under_way.retain(|&(id, _)| id != done),
            () = service.mail_bell.notified() => {}
            () = service.clock.sleep_until_millis(next.unwrap_or(i64::MAX)) => {}
            Ok(()) = closing.changed() => {}
        }
    }
}

async fn carry(bot: Arc<Bot>, queued: Queued, started: Time) -> i64 {
    if let Err(error) = guarded(bot.deliver(&queued, started)).await {
        bot.service.failed("delivering a letter", &error);
        // The letter stays. Its nonce keeps a second attempt from showing twice.
        if bot.service.retry_later(&queued, None).await.is_err() {
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
    queued.id
}

impl Bot {
    async fn deliver(self: &Arc<Self>, queued: &Queued, started: Time) -> Result<()> {
        let service = &self.service;
        let Ok(letter) = serde_json::from_str::<Letter>(&queued.letter) else {
            service.failed("reading a letter", &anyhow::anyhow!("letter {} is corrupt", queued.id));
            return service.give_up(queued, None).await;
        };
        let sent = match queued.to {
            Address::Channel(channel) => self.post(channel, &letter.screen, &queued.nonce).await,
            Address::User(user) => {
                let known = service.store.dm_channel(user).await?;
                self.send_dm(user, known, &letter.screen, &queued.nonce).await
            }
        };
        // While the outcome cannot be stored, the letter is not sent again: a full disk can outlast the nonce.
        loop {
            match self.note_outcome(queued, &letter, sent).await {
                Err(error) if is_database_error(&error) => service.failed("noting a delivery", &error),
                other => break other?,
            }
            sleep(PAUSE_AFTER_FAILURE).await;
        }
        // The bot may have stopped between sending this and noting it, and been answered since.
        let maybe_repeated = queued.created_at <= started || queued.attempts > 0;
        match queued.to {
            Address::User(user) if sent.is_ok() && letter.round.is_some() && maybe_repeated => {
                self.catch_up(Some(user)).await
            }
            _ => Ok(()),
        }
    }

    async fn note_outcome(
        &self,
        queued: &Queued,
        letter: &Letter,
        sent: Result<(ChannelId, EventId), Failure>,
    ) -> Result<()> {
        let service = &self.service;
        match (sent, queued.to) {
            (Ok((channel, message)), _) => service.delivered(queued, letter, channel, message).await,
            (Err(Failure::RateLimited(wait)), _) => service.retry_later(queued, Some(wait)).await,
            (
                Err(
                    failure @ (Failure::Passing(_)
                    | Failure::Refused { status: 401, .. }
                    | Failure::Refused { code: OPENING_DMS_TOO_FAST | TOO_MANY_THREADS, .. }),
                ),
                _,
            ) => {
                tracing::warn!(%failure, attempts = queued.attempts + 1, "a letter will be tried again");
                service.retry_later(queued, None).await
            }
            (Err(failure), Address::Channel(channel)) if shuts_out(failure) => {
                tracing::warn!(%failure, channel = channel.0, "a channel refuses the bot");
                service.shut_out(queued, channel).await
            }
            (Err(failure), Address::Channel(_)) => {
                service.failed("posting", &failure.into());
                service.give_up(queued, None).await
            }
            // Closed DMs are ordinary, and which DM was refused may be a secret, so this is not logged.
            (Err(_), Address::User(_)) => service.give_up(queued, letter.fallback.as_deref()).await,
        }
    }

    async fn send_dm(
        &self,
        user: UserId,
        known: Option<ChannelId>,
        screen: &Screen,
        nonce: &str,
    ) -> Result<(ChannelId, EventId), Failure> {
        if let Some(channel) = known {
            match self.post(channel, screen, nonce).await {
                Err(Failure::Refused { code: UNKNOWN_CHANNEL, .. }) => {}
                other => return other,
            }
        }
        let open = rest::json(LightMethod::Post, Route::UserMeDmChannels, &json!({"recipient_id": user.to_string()}));
        self.post(ChannelId(self.rest.send::<Created>(open).await?.id.get()), screen, nonce).await
    }

    pub(super) async fn post(
        &self,
        channel: ChannelId,
        screen: &Screen,
        nonce: &str,
    ) -> Result<(ChannelId, EventId), Failure> {
        let channel_id = snowflake(channel.0);
        let picture = match screen.art {
            Some(art) => self.service.draw(art, Urgency::Post).await,
            None => None,
        };
        let send = async |payload: Payload| {
            let payload = payload.with("nonce", nonce).with("enforce_nonce", true);
            self.rest.send::<Created>(payload.request(LightMethod::Post, Route::ChannelMessages { channel_id })).await
        };
        let (payload, dressed) = (Payload::message(screen, picture), screen.art.is_some() || !screen.detail.is_empty());
        let sent = match send(payload.clone()).await {
            Err(Failure::Refused { code: THREAD_ARCHIVED, .. }) => {
                let reopen = rest::json(LightMethod::Patch, Route::Channel { channel_id }, &json!({"archived": false}));
                self.rest.send::<IgnoredAny>(reopen).await?;
                send(payload).await
            }
            // The bot may lack only the right to attach or embed. The words matter most.
            Err(Failure::Refused { code: MISSING_PERMISSION, .. } | Failure::Refused { status: 413, .. })
                if dressed =>
            {
                send(Payload::message(&screen.undressed(), None)).await
            }
            other => other,
        };
        Ok((channel, EventId(sent?.id.get())))
    }
}

/// Whether a refusal is about the channel, and so would meet every letter, rather than about this one.
fn shuts_out(failure: Failure) -> bool {
    match failure {
        Failure::Refused { code: BLOCKED_BY_AUTOMOD, .. } => false,
        Failure::Refused { status: 403 | 404, .. } => true,
        Failure::Refused { code, .. } => matches!(code, THREAD_ARCHIVED | THREAD_LOCKED | CANNOT_POST_IN_FORUM),
        _ => false,
    }
}
