//! The whole state of a sandbox, and the changes that the bot and the driver share.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use axum::body::Bytes;
use serenity::model::Permissions;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::{AttachmentId, ChannelId, GuildId, InteractionId, MessageId, UserId};

use super::{BOT_PERMISSIONS, Channel, ChannelInfo, ChannelKind, Command, Guild, Ids, Member, Message, User, now_ms};
use crate::sandbox::Options;
use crate::sandbox::api::{Interaction, Traffic};
use crate::sandbox::gateway::Gateway;

pub struct World {
    pub options: Options,
    /// Where it is served, such as `http://127.0.0.1:3000`.
    pub url: String,
    pub ids: Ids,
    pub users: BTreeMap<UserId, User>,
    pub guilds: BTreeMap<GuildId, Guild>,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub commands: Vec<Command>,
    pub interactions: BTreeMap<InteractionId, Interaction>,
    /// Tells a deleted message from one that merely fell out of the kept history.
    pub deleted: HashSet<MessageId>,
    pub gateway: Gateway,
    pub traffic: Traffic,
    pub unsaved: Unsaved,
    nonces: HashMap<String, (ChannelId, MessageId)>,
    nonce_ages: VecDeque<(i64, String, MessageId)>,
    files: BTreeMap<AttachmentId, (ChannelId, MessageId, usize)>,
    file_bytes: usize,
}

/// What has changed since the last save.
#[derive(Default)]
pub struct Unsaved {
    /// Users or servers.
    pub people: bool,
    pub channels: BTreeSet<ChannelId>,
}

impl World {
    pub fn new(options: Options, url: String) -> Self {
        Self {
            ids: Ids::new(options.state_dir.is_some()),
            options,
            url,
            users: BTreeMap::new(),
            guilds: BTreeMap::new(),
            channels: BTreeMap::new(),
            commands: Vec::new(),
            interactions: BTreeMap::new(),
            deleted: HashSet::new(),
            gateway: Gateway::default(),
            traffic: Traffic::default(),
            unsaved: Unsaved::default(),
            nonces: HashMap::new(),
            nonce_ages: VecDeque::new(),
            files: BTreeMap::new(),
            file_bytes: 0,
        }
    }

    pub fn info(&self, channel: ChannelId) -> Option<&ChannelInfo> {
        self.channels.get(&channel).map(|channel| &channel.info)
    }

    pub fn message(&self, channel: ChannelId, id: MessageId) -> Option<&Message> {
        self.channels.get(&channel)?.messages.get(&id)
    }

    pub fn member(&self, guild: GuildId, user: UserId) -> Option<&Member> {
        self.users.get(&user)?.guilds.get(&guild)
    }

    pub fn channel_mut(&mut self, id: ChannelId) -> Option<&mut Channel> {
        let channel = self.channels.get_mut(&id)?;
        self.unsaved.channels.insert(id);
        Some(channel)
    }

    pub fn user_mut(&mut self, id: UserId) -> Option<&mut User> {
        self.unsaved.people = true;
        self.users.get_mut(&id)
    }

    pub fn has_bot(&self, guild: GuildId) -> bool {
        self.guilds.get(&guild).is_some_and(|guild| guild.has_bot)
    }

    pub fn shares_a_guild_with_bot(&self, user: UserId) -> bool {
        self.users.get(&user).is_some_and(|user| user.guilds.keys().any(|&guild| self.has_bot(guild)))
    }

    pub fn bot_permissions(&self, channel: &ChannelInfo) -> Permissions {
        match channel.guild {
            None => BOT_PERMISSIONS,
            Some(guild) if !self.has_bot(guild) => Permissions::empty(),
            Some(_) => channel.parent.and_then(|parent| self.info(parent)).unwrap_or(channel).bot_permissions,
        }
    }

    pub fn can_see(&self, user: UserId, channel: &ChannelInfo) -> bool {
        let invited = channel.members.contains(&user);
        let Some(guild) = channel.guild else { return invited };
        self.member(guild, user)
            .is_some_and(|member| channel.kind != ChannelKind::PrivateThread || invited || member.moderator)
    }

    /// The DM between the bot and a user, opened if need be.
    pub fn open_dm(&mut self, user: UserId) -> Option<ChannelId> {
        let known = self.users.get(&user)?;
        if let Some(dm) = known.dm.filter(|dm| self.channels.contains_key(dm)) {
            return Some(dm);
        }
        let mut info = ChannelInfo::new(ChannelId::new(self.ids.private()), ChannelKind::Dm, &known.name, None);
        info.members.insert(user);
        self.user_mut(user)?.dm = Some(info.id);
        Some(self.add_channel(info))
    }

    pub fn add_channel(&mut self, info: ChannelInfo) -> ChannelId {
        let id = info.id;
        self.announce_channel(&info, "CREATE");
        self.unsaved.channels.insert(id);
        self.channels.insert(id, Channel { info, messages: BTreeMap::new() });
        id
    }

    pub fn change_channel(&mut self, id: ChannelId, change: impl FnOnce(&mut ChannelInfo)) {
        let Some(channel) = self.channel_mut(id) else { return };
        change(&mut channel.info);
        let info = channel.info.clone();
        self.announce_channel(&info, "UPDATE");
    }

    /// Deletes a channel and its threads. As on Discord, those threads get no event of their own.
    pub fn delete_channel(&mut self, id: ChannelId) {
        let Some(info) = self.info(id).cloned() else { return };
        self.announce_channel(&info, "DELETE");
        self.channels.retain(|&other, channel| {
            let gone = other == id || channel.info.parent == Some(id);
            if gone {
                self.unsaved.channels.insert(other);
            }
            !gone
        });
    }

    fn announce_channel(&mut self, channel: &ChannelInfo, verb: &str) {
        let thread = channel.kind.is_thread();
        let hidden = thread && !self.bot_permissions(channel).view_channel();
        if !hidden && channel.guild.is_some_and(|guild| self.has_bot(guild)) {
            let event = format!("{}_{verb}", if thread { "THREAD" } else { "CHANNEL" });
            let data = self.channel_json(channel);
            self.gateway.dispatch(channel.guild, GatewayIntents::GUILDS, &event, &data);
        }
    }

    /// Gives a new message its id and adds it to its channel. This reopens an archived thread, and brings the people
    /// that it pings into a thread.
    pub fn post(&mut self, mut message: Message) -> Message {
        let Some(info) = self.info(message.channel) else { return message };
        let (guild, thread, archived) = (info.guild, info.kind.is_thread(), info.archived);
        let public = guild.is_some() && !message.ephemeral;
        message.id = MessageId::new(if public { self.ids.public() } else { self.ids.private() });
        if public && archived {
            self.change_channel(message.channel, |thread| thread.archived = false);
        }
        let history = self.options.history.max(1);
        if let Some(channel) = self.channel_mut(message.channel) {
            if public && thread {
                channel.info.members.extend(message.pinged.iter().chain([&message.author]));
            }
            while channel.messages.len() >= history {
                channel.messages.pop_first();
            }
        }
        self.store(message.clone());
        if !message.ephemeral {
            let intent = if public { GatewayIntents::GUILD_MESSAGES } else { GatewayIntents::DIRECT_MESSAGES };
            if self.gateway.has_listener(guild, intent) && guild.is_none_or(|guild| self.has_bot(guild)) {
                let data = self.message_json(&message);
                self.gateway.dispatch(guild, intent, "MESSAGE_CREATE", &data);
            }
        }
        message
    }

    /// Puts a message in its channel, in place of any older version.
    pub fn store(&mut self, message: Message) {
        let place = (message.channel, message.id);
        if let Some(nonce) = &message.nonce
            && self.nonces.insert(nonce.clone(), place) != Some(place)
        {
            self.nonce_ages.push_back((message.sent_at, nonce.clone(), message.id));
        }
        for file in &message.attachments {
            self.files.entry(file.id).or_insert_with(|| {
                self.file_bytes += file.bytes.len();
                (message.channel, message.id, file.bytes.len())
            });
        }
        if let Some(channel) = self.channel_mut(message.channel) {
            channel.messages.insert(message.id, message);
        }
        self.forget_old_files();
        self.forget_old_nonces();
    }

    pub fn delete_message(&mut self, channel: ChannelId, id: MessageId) -> Option<Message> {
        self.deleted.insert(id);
        self.channel_mut(channel)?.messages.remove(&id)
    }

    /// The message that the bot sent with this nonce within the window, in whatever channel.
    pub fn recent_with_nonce(&mut self, nonce: &str) -> Option<&Message> {
        self.forget_old_nonces();
        let &(channel, id) = self.nonces.get(nonce)?;
        self.message(channel, id)
    }

    fn forget_old_nonces(&mut self) {
        let window = i64::try_from(self.options.nonce_window.as_millis()).unwrap_or(i64::MAX);
        let oldest = now_ms().saturating_sub(window);
        while let Some((_, nonce, id)) = self.nonce_ages.pop_front_if(|(sent_at, ..)| *sent_at <= oldest) {
            if self.nonces.get(&nonce).is_some_and(|&(_, latest)| latest == id) {
                self.nonces.remove(&nonce);
            }
        }
    }

    fn forget_old_files(&mut self) {
        while self.file_bytes > self.options.file_bytes
            && let Some((id, (channel, message, size))) = self.files.pop_first()
        {
            self.file_bytes -= size;
            let message = self.channel_mut(channel).and_then(|channel| channel.messages.get_mut(&message));
            if let Some(file) = message.and_then(|message| message.attachments.iter_mut().find(|file| file.id == id)) {
                file.bytes = Bytes::new();
            }
        }
    }
}
