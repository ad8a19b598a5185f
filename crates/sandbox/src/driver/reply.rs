//! What comes of a user's action.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::model::id::{GuildId, InteractionId};

use crate::model::{Choice, Message, Modal};
use crate::state::Answer;

/// Why an action or a wait came to nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// Discord's client would not let the user do this, so the bot never heard of it.
    #[error("{0}")]
    Impossible(String),
    /// The bot has no gateway session, so it never heard of it.
    #[error("the bot is offline")]
    Offline,
    /// The bot was told, and may have acted, but the user saw no answer.
    #[error("the bot did not answer {0}")]
    NoAnswer(String),
    #[error("gave up waiting for {0}")]
    TimedOut(String),
}

pub(super) fn impossible(why: impl Into<String>) -> Failure {
    Failure::Impossible(why.into())
}

/// The bot's final answer to an interaction.
#[derive(Clone, Debug)]
pub struct Reply {
    pub answer: Answer,
    /// The time until the first response, which may have been a deferral.
    pub latency: Duration,
    pub deferred: bool,
    pub interaction: InteractionId,
    pub(super) guild: Option<GuildId>,
    pub(super) event: Arc<Value>,
}

/// These panic, showing the answer, if it is of another kind. They are for tests; other code matches on `answer`.
impl Reply {
    /// The new or updated message.
    #[track_caller]
    pub fn message(&self) -> &Message {
        match &self.answer {
            Answer::Message(message) | Answer::Update(message) => message,
            other => panic!("expected a message, got {other:?}"),
        }
    }

    /// All the text of the new or updated message.
    #[track_caller]
    pub fn text(&self) -> String {
        self.message().text()
    }

    #[track_caller]
    pub fn modal(&self) -> &Modal {
        match &self.answer {
            Answer::Modal(modal) => modal,
            other => panic!("expected a modal, got {other:?}"),
        }
    }

    #[track_caller]
    pub fn choices(&self) -> &[Choice] {
        match &self.answer {
            Answer::Choices(choices) => choices,
            other => panic!("expected suggestions, got {other:?}"),
        }
    }
}
