//! People, servers and channels.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serenity::model::Permissions;
use serenity::model::id::{ChannelId, GuildId, MessageId, UserId};

use super::Message;

/// What the bot may do in a channel until a test says otherwise: what any member of a new server may.
pub const BOT_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::CREATE_PRIVATE_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

const MODERATION: Permissions = Permissions::MANAGE_GUILD
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MODERATE_MEMBERS);

/// Someone to add to a server: `Person::named("Ana").locale("es-ES").moderator()`.
#[derive(Clone, Debug)]
pub struct Person {
    pub(crate) id: Option<UserId>,
    pub(crate) name: String,
    pub(crate) locale: String,
    pub(crate) member: Member,
}

impl Person {
    /// An ordinary member who reads American English.
    pub fn named(name: &str) -> Self {
        Self { id: None, name: name.to_owned(), locale: "en-US".to_owned(), member: Member::default() }
    }

    /// A chosen id, in place of the next free one.
    pub fn id(mut self, id: UserId) -> Self {
        self.id = Some(id);
        self
    }

    /// Their name in this server.
    pub fn nick(mut self, nick: &str) -> Self {
        self.member.nick = Some(nick.to_owned());
        self
    }

    pub fn locale(mut self, locale: &str) -> Self {
        locale.clone_into(&mut self.locale);
        self
    }

    /// Lets them manage the server and its channels, messages, threads and members.
    pub fn moderator(mut self) -> Self {
        self.member.moderator = true;
        self
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub locale: String,
    pub dms_open: bool,
    pub dm: Option<ChannelId>,
    pub guilds: BTreeMap<GuildId, Member>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub moderator: bool,
}

impl Member {
    pub fn permissions(&self) -> Permissions {
        if self.moderator { BOT_PERMISSIONS | MODERATION } else { BOT_PERMISSIONS }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guild {
    pub id: GuildId,
    pub name: String,
    pub locale: String,
    pub has_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelKind {
    Text,
    Dm,
    PublicThread,
    PrivateThread,
    Forum,
}

impl ChannelKind {
    pub fn is_thread(self) -> bool {
        matches!(self, Self::PublicThread | Self::PrivateThread)
    }

    /// Discord's number for it.
    pub fn code(self) -> u8 {
        match self {
            Self::Text => 0,
            Self::Dm => 1,
            Self::PublicThread => 11,
            Self::PrivateThread => 12,
            Self::Forum => 15,
        }
    }
}

/// A channel, thread or DM, without its messages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChannelInfo {
    pub id: ChannelId,
    pub kind: ChannelKind,
    pub name: String,
    pub guild: Option<GuildId>,
    /// The channel that a thread is in.
    pub parent: Option<ChannelId>,
    /// Who made a thread.
    pub owner: Option<UserId>,
    /// A thread's members, or the person in a DM.
    pub members: BTreeSet<UserId>,
    pub archived: bool,
    pub locked: bool,
    pub auto_archive_minutes: u64,
    /// Threads take their parent's instead.
    pub(crate) bot_permissions: Permissions,
}

impl ChannelInfo {
    pub(crate) fn new(id: ChannelId, kind: ChannelKind, name: &str, guild: Option<GuildId>) -> Self {
        Self {
            id,
            kind,
            name: name.to_owned(),
            guild,
            parent: None,
            owner: None,
            members: BTreeSet::new(),
            archived: false,
            locked: false,
            auto_archive_minutes: 4320,
            bot_permissions: BOT_PERMISSIONS,
        }
    }

    /// A public thread in this channel.
    pub(crate) fn thread(&self, id: ChannelId, name: &str, owner: UserId) -> Self {
        Self {
            parent: Some(self.id),
            owner: Some(owner),
            members: BTreeSet::from([owner]),
            ..Self::new(id, ChannelKind::PublicThread, name, self.guild)
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Channel {
    pub info: ChannelInfo,
    pub messages: BTreeMap<MessageId, Message>,
}
