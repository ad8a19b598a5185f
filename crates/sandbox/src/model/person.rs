//! Users, and their membership of servers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serenity::model::id::{ChannelId, GuildId, RoleId, UserId};

/// Someone to add to a server: `Person::named("Ana").locale("es-ES").moderator()`.
#[derive(Clone, Debug)]
pub struct Person {
    pub(crate) id: Option<UserId>,
    pub(crate) name: String,
    pub(crate) locale: String,
    pub(crate) member: Member,
    pub(crate) bot: bool,
    pub(crate) decorated: bool,
}

impl Person {
    /// An ordinary member who reads American English.
    pub fn named(name: &str) -> Self {
        let name = name.to_owned();
        let locale = "en-US".to_owned();
        Self { id: None, name, locale, member: Member::default(), bot: false, decorated: false }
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

    /// Makes them another bot, which can write in channels but cannot use commands or get DMs.
    pub fn bot(self) -> Self {
        Self { bot: true, ..self }
    }

    /// Gives them a decoration and a nameplate whose `sku_id` is null, and flags above 32 bits, in every payload.
    pub fn decorated(self) -> Self {
        Self { decorated: true, ..self }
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
    #[serde(default)]
    pub bot: bool,
    #[serde(default)]
    pub decorated: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub moderator: bool,
    /// Those that were given, apart from the ones that come with being a member, a moderator or the bot.
    #[serde(default)]
    pub roles: BTreeSet<RoleId>,
}
