//! What is remembered of an interaction while its token lasts.

use std::time::{Duration, Instant};

use serenity::model::id::{ChannelId, MessageId};
use tokio::sync::mpsc::UnboundedSender;

use crate::model::{Choice, Invocation, Message, Modal};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A new message.
    Message(Message),
    /// The message whose component was used, edited in place.
    Update(Message),
    Modal(Modal),
    /// Autocomplete's suggestions.
    Choices(Vec<Choice>),
    /// A deferred update that nothing followed, or an answer that the bot deleted.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InteractionKind {
    Command,
    Component,
    /// With the type of the option being typed.
    Autocomplete(u8),
    ModalSubmit,
}

impl InteractionKind {
    pub fn code(self) -> u8 {
        match self {
            Self::Command => 2,
            Self::Component => 3,
            Self::Autocomplete(_) => 4,
            Self::ModalSubmit => 5,
        }
    }
}

/// What the one who started an interaction is told as it goes on.
pub enum Progress {
    /// The first response came after this long. With `spinner`, an edit is owed.
    Responded {
        latency: Duration,
        deferred: bool,
        spinner: bool,
    },
    Answered(Box<Answer>),
}

pub struct Interaction {
    pub kind: InteractionKind,
    pub channel: ChannelId,
    pub invocation: Invocation,
    /// The message whose component was used.
    pub source: Option<MessageId>,
    pub began: Instant,
    pub responded: bool,
    /// What `@original` means.
    pub original: Option<MessageId>,
    pub follow_ups: Vec<MessageId>,
    pub waiter: Option<UnboundedSender<Progress>>,
    /// First responses tried, refused ones included.
    pub callbacks: u32,
    pub expired: bool,
    /// A fault touched it, so lateness or a repeat is not held against the bot.
    pub excused: bool,
    pub last_refusal: Option<String>,
}

impl Interaction {
    pub fn new(
        kind: InteractionKind,
        channel: ChannelId,
        invocation: Invocation,
        source: Option<MessageId>,
        waiter: UnboundedSender<Progress>,
    ) -> Self {
        Self {
            kind,
            channel,
            invocation,
            source,
            began: Instant::now(),
            responded: false,
            original: None,
            follow_ups: Vec::new(),
            waiter: Some(waiter),
            callbacks: 0,
            expired: false,
            excused: false,
            last_refusal: None,
        }
    }

    pub fn tell(&self, step: Progress) {
        if let Some(waiter) = &self.waiter {
            // The user may have stopped waiting, which is no concern of the bot's.
            let _ = waiter.send(step);
        }
    }

    pub fn finish(&mut self, answer: Answer) {
        self.tell(Progress::Answered(Box::new(answer)));
        self.waiter = None;
    }
}
