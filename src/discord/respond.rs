//! Answering an interaction within Discord's three seconds, whatever the work behind it does.

use std::time::{Duration, Instant};

use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::CommandInteraction;
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::caller::Interaction;
use super::double_tap::Mark;
use super::layout::{self, EPHEMERAL, Message};
use super::rest::{RequestError, code, persist};
use crate::commands::framework::Shard;
use crate::features::dispatch::{self, Answer, Request};
use crate::picture::Picture;
use crate::screen::{Choice, Screen};
use crate::service::{Layout, guarded};

/// Work that takes longer goes on behind a deferral.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
const ATTEMPTS: u32 = 4;

const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

/// Where the answer appears. Either way only the caller sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// In place of the private message that was tapped, which keeps its layout.
    InPlace(Layout, Option<Mark>),
}

impl Bot {
    pub(super) async fn suggest(
        &self,
        shard: Shard<'_>,
        asked: &Interaction,
        interaction: &CommandInteraction,
    ) -> Result<(), RequestError> {
        let started = Instant::now();
        let found = guarded(dispatch::suggest(&self.service, shard, asked.caller.clone(), interaction)).await;
        let found = json!(found.inspect_err(|error| self.service.failed("suggesting", error)).unwrap_or_default());
        let text = |value: &serde_json::Value| value.as_str().unwrap_or_default().to_owned();
        let choices = found["choices"].as_array().into_iter().flatten();
        let choices = Vec::from_iter(choices.map(|it| Choice { label: text(&it["name"]), value: text(&it["value"]) }));
        let body = json!({"choices": layout::choices(&choices, "name")});
        self.first_response(asked, &Message::bare(body).response(SUGGESTIONS), started).await
    }

    pub(super) async fn respond(
        &self,
        shard: Shard<'_>,
        asked: &Interaction,
        placement: Placement,
        request: Request<'_>,
    ) -> Result<(), RequestError> {
        let started = Instant::now();
        let mut work = std::pin::pin!(guarded(dispatch::answer(&self.service, shard, asked.caller.clone(), request)));
        let defer = || async {
            let message = match placement {
                Placement::New => Message::bare(json!({"flags": EPHEMERAL})).response(DEFERRED_MESSAGE),
                Placement::InPlace(..) => Message::bare(json!({"type": DEFERRED_UPDATE})),
            };
            self.first_response(asked, &message, started).await
        };
        // The work is never dropped, and never waits for the deferral: it may hold the database.
        let (answer, deferred) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(answer) => (answer, None),
            Err(_) => {
                let (answer, deferred) = tokio::join!(work, defer());
                (answer, Some(deferred))
            }
        };
        let mut screen = match answer {
            Ok(Answer::Form(form, _)) if deferred.is_none() => {
                return self.first_response(asked, &Message::form(&form).response(MODAL), started).await;
            }
            Ok(Answer::Nothing) => return if let Some(deferred) = deferred { deferred } else { defer().await },
            Ok(Answer::Report(report)) => {
                if let Some(deferred) = deferred {
                    deferred?
                } else {
                    defer().await?
                }
                return self.report(asked, &report).await;
            }
            Ok(Answer::Screen(screen) | Answer::Form(_, screen)) => screen,
            Err(error) => {
                self.service.failed("answering a player", &error);
                dispatch::apology(&self.service, &asked.caller, &error).await
            }
        };
        let deferred = match deferred {
            Some(deferred) => deferred.map(|()| true)?,
            None if screen.picture.is_some() => defer().await.map(|()| true)?,
            None => false,
        };
        let picture = self.service.illustrate(&mut screen, asked.caller.asker()).await;
        self.show(asked, placement, &screen, picture, (!deferred).then_some(started)).await
    }

    /// Whatever part of a screen Discord refuses, the rest still goes. `first` is set unless there has been a deferral.
    async fn show(
        &self,
        asked: &Interaction,
        placement: Placement,
        screen: &Screen,
        mut picture: Option<Picture>,
        first: Option<Instant>,
    ) -> Result<(), RequestError> {
        let (mut layout, tapped, mut kind) = match placement {
            Placement::InPlace(layout, mark) => (layout, mark, UPDATE),
            Placement::New if screen.all_groups().next().is_none() && screen.items.is_empty() => {
                (Layout::Classic, None, MESSAGE)
            }
            Placement::New => (Layout::Rich, None, MESSAGE),
        };
        let application_id = asked.application;
        let token = &*asked.token;
        loop {
            let message = self.client.lay_out(screen, picture.clone(), layout).marked(tapped, dispatch::acts);
            // A rich message cannot become classic again, so then the screen goes in a new one.
            let replaced = kind == MESSAGE && placement != Placement::New;
            let result = match first {
                Some(started) => {
                    self.first_response(
                        asked,
                        &if kind == MESSAGE { message.ephemeral() } else { message }.response(kind),
                        started,
                    )
                    .await
                }
                None if replaced => {
                    self.follow_up(
                        message.ephemeral(),
                        LightMethod::Post,
                        Route::WebhookFollowupMessages { application_id, token },
                    )
                    .await
                }
                None => {
                    self.follow_up(
                        message,
                        LightMethod::Patch,
                        Route::WebhookOriginalInteractionResponse { application_id, token },
                    )
                    .await
                }
            };
            match result {
                Err(error)
                    if picture.is_some() && (error.is_about_the_file() || error.code() == code::MISSING_PERMISSION) =>
                {
                    picture = None
                }
                Err(error @ RequestError::Rejected { status: 400, .. }) if layout == Layout::Rich => {
                    tracing::warn!(%error, "a screen was refused, and goes in the classic layout");
                    layout = Layout::Classic;
                    kind = MESSAGE;
                }
                other => return other,
            }
        }
    }

    pub(super) async fn follow_up(
        &self,
        message: Message,
        method: LightMethod,
        route: Route<'_>,
    ) -> Result<(), RequestError> {
        persist(ATTEMPTS, || self.client.rest.send::<IgnoredAny>(message.request(method, route))).await.map(drop)
    }

    async fn first_response(
        &self,
        asked: &Interaction,
        message: &Message,
        started: Instant,
    ) -> Result<(), RequestError> {
        let route = Route::InteractionResponse { interaction_id: asked.id, token: &asked.token };
        let mut attempts = 0;
        let send = || {
            attempts += 1;
            self.client.rest.send::<IgnoredAny>(message.request(LightMethod::Post, route))
        };
        let result = persist(ATTEMPTS, send).await;
        self.service.metrics.responded(started.elapsed());
        match result {
            // An earlier attempt arrived, and only its reply was lost. With no earlier attempt the interaction has been
            // delivered twice, and the answer that it has must not be edited.
            Err(error) if error.code() == code::ALREADY_ANSWERED && attempts > 1 => Ok(()),
            other => other.map(drop),
        }
    }
}
