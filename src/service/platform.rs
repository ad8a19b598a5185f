//! What a feature may ask of the chat service outright. A message that must arrive goes through the outbox instead.

use crate::picture::Picture;
use crate::screen::Screen;
use crate::table::{ChannelId, EventId, GuildId, UserId};

/// Why the chat service did not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The bot lacks a permission there, or the person takes no DMs.
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    Rejected(String),
    /// It may work later.
    #[error("{0}")]
    Transient(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Text, then a picture, then controls. Only this one shows in a notification.
    Classic,
    /// Components V2.
    Rich,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Person,
    Bot,
    Gone,
    /// The server did not say.
    Unknown,
}

#[async_trait::async_trait]
pub trait Platform: Send + Sync {
    /// A thread that starts `from` a message is made once, however often it is asked for.
    async fn open_thread(&self, parent: ChannelId, name: &str, from: Option<EventId>) -> Result<ChannelId, Fault>;

    /// Deletes it if the bot may, and else archives it.
    async fn close_thread(&self, thread: ChannelId) -> Result<(), Fault>;

    /// Whether the bot made it. `None` if Discord does not say.
    async fn is_own_thread(&self, thread: ChannelId) -> Option<bool>;

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Fault>;

    /// Sends it exactly so, or not at all. Within a few minutes, the same nonce gives the same message.
    async fn send(
        &self,
        channel: ChannelId,
        screen: &Screen,
        picture: Option<Picture>,
        layout: Layout,
        nonce: &str,
    ) -> Result<EventId, Fault>;

    async fn edit(&self, channel: ChannelId, message: EventId, screen: &Screen) -> Result<(), Fault>;

    async fn delete(&self, channel: ChannelId, message: EventId) -> Result<(), Fault>;

    async fn membership(&self, guild: GuildId, user: UserId) -> Membership;

    /// Whether someone with these roles can see a channel or a public thread. In any doubt, they cannot.
    async fn can_see(&self, guild: GuildId, user: UserId, roles: &[u64], channel: ChannelId) -> bool;

    /// Whether all who can see `wider` are sure to see `channel` too.
    async fn is_as_public(&self, guild: GuildId, channel: ChannelId, wider: ChannelId) -> bool;
}
