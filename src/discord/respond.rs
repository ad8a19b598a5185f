//! Answering an interaction within Discord's three seconds, whatever the work behind it does.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::caller::Asked;
use super::rest::{Failure, Rest};
use super::wire::{EPHEMERAL, Payload};
use crate::present::fluent::t;
use crate::present::screen::Screen;
use crate::service::{Reply, Urgency, guarded};
use crate::store::is_database_error;

/// Work that takes longer goes on behind a deferral.
const PATIENCE: Duration = Duration::from_millis(1200);
const ATTEMPTS: u32 = 4;
const ALREADY_ANSWERED: u32 = 40060;

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const MODAL: u8 = 9;

/// Where the answer appears. Either way only the caller sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// In place of the private message that was tapped.
    InPlace,
}

impl Bot {
    pub(super) async fn respond(&self, asked: &Asked, placement: Placement, work: impl Future<Output = Result<Reply>>) {
        if let Err(failure) = self.try_respond(asked, placement, work).await {
            tracing::warn!(%failure, "an answer did not reach its player");
        }
    }

    async fn try_respond(
        &self,
        asked: &Asked,
        placement: Placement,
        work: impl Future<Output = Result<Reply>>,
    ) -> Result<(), Failure> {
        let (started, lang) = (Instant::now(), asked.caller.locale.unwrap_or_default());
        let mut work = std::pin::pin!(guarded(work));
        let defer = || async {
            let payload = match placement {
                Placement::New => Payload::bare(json!({"flags": EPHEMERAL})).response(DEFERRED_MESSAGE),
                Placement::InPlace => Payload::bare(json!({"type": DEFERRED_UPDATE})),
            };
            self.first_response(asked, &payload, started).await
        };
        // The work is never dropped, and never waits for the deferral: it may hold the database.
        let (reply, deferred) = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                let (reply, deferred) = tokio::join!(work, defer());
                (reply, Some(deferred))
            }
        };
        let screen = match reply {
            Ok(Reply::Screen(screen)) => screen,
            Ok(Reply::Form(form)) if deferred.is_none() => {
                return self.first_response(asked, &Payload::form(&form).response(MODAL), started).await;
            }
            Ok(Reply::Form(_)) => Screen::new(t!(lang, "form-too-late")),
            Err(error) => {
                self.service.failed("answering a player", &error);
                // An apology says that the move was not made, which is untrue if only the reply to it failed.
                let key = match self.service.store.was_handled(asked.caller.event).await {
                    Ok(true) => "no-repeated",
                    _ if is_database_error(&error) => "sorry-storage",
                    _ => "sorry",
                };
                Screen::new(t!(lang, key))
            }
        };
        match deferred {
            Some(deferred) => deferred?,
            None if screen.art.is_some() => defer().await?,
            None => {
                let payload = Payload::message(&screen, None);
                let payload = match placement {
                    Placement::New => payload.with("flags", EPHEMERAL).response(MESSAGE),
                    Placement::InPlace => payload.response(UPDATE),
                };
                return self.first_response(asked, &payload, started).await;
            }
        }
        let picture = match screen.art {
            Some(art) => self.service.draw(art, Urgency::Reply).await,
            None => None,
        };
        let payload = Payload::message(&screen, picture);
        let route =
            Route::WebhookOriginalInteractionResponse { application_id: asked.application, token: &asked.token };
        Rest::persist(ATTEMPTS, || self.rest.answer(payload.request(LightMethod::Patch, route))).await
    }

    async fn first_response(&self, asked: &Asked, payload: &Payload, started: Instant) -> Result<(), Failure> {
        let route = Route::InteractionResponse { interaction_id: asked.id, token: &asked.token };
        let result = Rest::persist(ATTEMPTS, || self.rest.answer(payload.request(LightMethod::Post, route))).await;
        self.service.metrics.responded(started.elapsed());
        match result {
            // An earlier attempt arrived, and only its reply was lost.
            Err(Failure::Refused { code: ALREADY_ANSWERED, .. }) => Ok(()),
            other => other,
        }
    }
}
