//! Messages and what they hold. Embeds and components have Discord's own shape, with an empty string for absent text.

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serenity::model::id::{AttachmentId, ChannelId, MessageId, UserId};

use super::{BOT, now_ms};

pub mod component_type {
    pub const ROW: u8 = 1;
    pub const BUTTON: u8 = 2;
    pub const SELECT: u8 = 3;
    pub const TEXT_INPUT: u8 = 4;
}

/// A message as it was at one moment. Keep a copy to make a stale tap later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    /// Who was notified when it was sent, in order of mention. Edits notify nobody.
    pub pinged: Vec<UserId>,
    /// Whether `@everyone`, `@here` or a role was notified.
    pub pinged_crowd: bool,
    pub ephemeral: bool,
    /// Sent with the flag that suppresses push notifications.
    pub silent: bool,
    /// A deferred answer that still shows its spinner.
    pub loading: bool,
    pub reply_to: Option<MessageId>,
    /// The interaction that this answers. Only its user sees an ephemeral message.
    pub invocation: Option<Invocation>,
    pub nonce: Option<String>,
    /// Milliseconds since 1970.
    pub sent_at: i64,
    pub edited_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invocation {
    pub user: UserId,
    /// The command's path; none for a component or a form.
    pub command: Option<String>,
}

impl Message {
    /// An empty message. It gets its real id when it is posted.
    pub(crate) fn blank(channel: ChannelId, author: UserId) -> Self {
        Self {
            id: MessageId::default(),
            channel,
            author,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            attachments: Vec::new(),
            pinged: Vec::new(),
            pinged_crowd: false,
            ephemeral: false,
            silent: false,
            loading: false,
            reply_to: None,
            invocation: None,
            nonce: None,
            sent_at: now_ms(),
            edited_at: None,
        }
    }

    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    /// Whether a reader of its channel sees it; `None` is the public.
    pub fn is_visible_to(&self, reader: Option<UserId>) -> bool {
        !self.ephemeral || self.invocation.as_ref().is_some_and(|invocation| Some(invocation.user) == reader)
    }

    /// The content and all the text of the embeds, a line for each part.
    pub fn text(&self) -> String {
        let parts = [self.content.as_str()].into_iter().chain(self.embeds.iter().flat_map(Embed::texts));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// All that a reader could learn from it, without its id and times: for comparing two runs.
    pub fn appearance(&self) -> String {
        let files: Vec<_> = self.attachments.iter().map(Attachment::appearance).collect();
        let Self { author, content, embeds, rows, pinged, pinged_crowd, .. } = self;
        format!("{author}: {content}\n{embeds:?}\n{rows:?}\n{files:?}\npings {pinged:?} {pinged_crowd}")
    }

    pub fn components(&self) -> impl Iterator<Item = &Component> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// Every button, disabled ones and links included.
    pub fn buttons(&self) -> impl Iterator<Item = &Component> {
        self.components().filter(|component| component.kind == component_type::BUTTON)
    }

    pub fn selects(&self) -> impl Iterator<Item = &Component> {
        self.components().filter(|component| component.kind == component_type::SELECT)
    }

    /// The button with this label, or else the first whose label contains it.
    pub fn button(&self, label: &str) -> Option<&Component> {
        let exact = self.buttons().find(|button| button.label == label);
        exact.or_else(|| self.buttons().find(|button| button.label.contains(label)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub id: AttachmentId,
    pub filename: String,
    /// The alt text.
    pub description: Option<String>,
    pub content_type: String,
    pub size: usize,
    /// Width and height, for a PNG.
    pub dimensions: Option<(u32, u32)>,
    /// Empty once the file no longer fits in [`Options::file_bytes`](crate::sandbox::Options::file_bytes).
    #[serde(skip)]
    pub bytes: Bytes,
}

impl Attachment {
    fn appearance(&self) -> String {
        use std::hash::{DefaultHasher, Hash, Hasher};
        let mut hasher = DefaultHasher::new();
        self.bytes.hash(&mut hasher);
        format!("{} {:?} {} bytes {:x}", self.filename, self.description, self.size, hasher.finish())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    pub url: Option<String>,
    pub color: Option<u32>,
    pub timestamp: Option<String>,
    pub author: Option<EmbedAuthor>,
    pub footer: Option<EmbedFooter>,
    pub image: Option<EmbedPicture>,
    pub thumbnail: Option<EmbedPicture>,
    pub fields: Vec<EmbedField>,
}

impl Embed {
    /// The parts that count toward a message's total, from top to bottom.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let head = self.author.iter().map(|author| &author.name).chain([&self.title, &self.description]);
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        head.chain(fields).chain(self.footer.iter().map(|footer| &footer.text)).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedAuthor {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedFooter {
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedPicture {
    pub url: String,
}

impl EmbedPicture {
    /// The name of the attachment that it shows, unless it is a picture on the web.
    pub fn filename(&self) -> Option<&str> {
        self.url.strip_prefix("attachment://")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EmbedField {
    pub name: String,
    pub value: String,
    #[serde(default)]
    pub inline: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(rename = "type")]
    pub kind: u8,
    pub components: Vec<Component>,
}

/// A button, a menu of strings, or a form's text input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Component {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub custom_id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    pub disabled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub placeholder: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<SelectOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub required: Option<bool>,
    /// What a text input holds at first.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub value: String,
}

impl Component {
    /// Whether using it reaches the bot: it is neither disabled nor a link.
    pub fn is_live(&self) -> bool {
        !self.disabled && !self.custom_id.is_empty()
    }

    /// How many options of a menu may be chosen.
    pub fn choosable(&self) -> std::ops::RangeInclusive<usize> {
        self.min_values.unwrap_or(1)..=self.max_values.unwrap_or(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    pub default: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    pub name: String,
}

/// A form that the bot opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    pub inputs: Vec<Component>,
    pub channel: ChannelId,
    /// The message whose component opened it.
    pub source: Option<MessageId>,
}
