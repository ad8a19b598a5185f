//! The world's things as Discord's JSON objects.

use serde_json::{Value, json};
use serenity::model::id::{GuildId, UserId};

use super::{
    APPLICATION, Attachment, BOT, BOT_PERMISSIONS, ChannelInfo, ChannelKind, Command, Guild, Message, World, command_id,
};

/// When every server, membership and thread is said to have begun.
const LONG_AGO: &str = "2026-01-01T00:00:00Z";
const BOT_NAME: &str = "Bot";
const DEFAULT_MESSAGE: u8 = 0;
const REPLY_MESSAGE: u8 = 19;
const COMMAND_MESSAGE: u8 = 20;

fn iso_time(ms: i64) -> String {
    jiff::Timestamp::from_millisecond(ms).map_or_else(|_| LONG_AGO.to_owned(), |time| time.to_string())
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replacen("http", "ws", 1))
    }

    pub fn user_json(&self, id: UserId) -> Value {
        let name = self.users.get(&id).map_or(BOT_NAME, |user| &user.name);
        json!({
            "id": id, "username": name.to_lowercase(), "global_name": name, "discriminator": "0", "avatar": null,
            "bot": id == BOT,
        })
    }

    pub fn member_json(&self, guild: GuildId, user: UserId) -> Option<Value> {
        let (nick, permissions) = match self.member(guild, user) {
            Some(member) => (member.nick.as_deref(), member.permissions()),
            None if user == BOT => (None, BOT_PERMISSIONS),
            None => return None,
        };
        Some(json!({
            "user": self.user_json(user), "nick": nick, "roles": [], "joined_at": LONG_AGO, "deaf": false,
            "mute": false, "flags": 0, "permissions": permissions,
        }))
    }

    pub fn application_json(&self) -> Value {
        json!({
            "id": APPLICATION, "name": BOT_NAME, "icon": null, "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "", "flags": 0, "team": null, "bot": self.user_json(BOT),
        })
    }

    pub fn commands_json(&self) -> Value {
        let registered = |command: &Command| {
            let mut json = json!(command);
            json["id"] = json!(command_id(&command.name));
            json["version"] = json!(command_id(&command.name));
            json["application_id"] = json!(APPLICATION);
            json["type"] = json!(1);
            json
        };
        self.commands.iter().map(registered).collect()
    }

    /// The body of `GUILD_CREATE`. Without the privileged intent, the only member listed is the bot.
    pub fn guild_json(&self, guild: &Guild) -> Value {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for info in self.channels.values().map(|channel| &channel.info).filter(|info| info.guild == Some(guild.id)) {
            if !info.kind.is_thread() {
                channels.push(self.channel_json(info));
            } else if !info.archived {
                threads.push(self.channel_json(info));
            }
        }
        let people: Vec<_> = self.users.values().filter(|user| user.guilds.contains_key(&guild.id)).collect();
        json!({
            "id": guild.id, "name": guild.name, "preferred_locale": guild.locale,
            "owner_id": people.first().map_or(BOT, |user| user.id), "member_count": people.len() + 1,
            "members": [self.member_json(guild.id, BOT)], "channels": channels, "threads": threads,
            "joined_at": LONG_AGO, "large": false, "unavailable": false, "verification_level": 0,
            "default_message_notifications": 1, "explicit_content_filter": 0, "mfa_level": 0, "nsfw_level": 0,
            "system_channel_flags": 0, "premium_tier": 0, "premium_progress_bar_enabled": false, "roles": [],
            "emojis": [], "stickers": [], "features": [], "voice_states": [], "presences": [], "stage_instances": [],
            "guild_scheduled_events": [],
        })
    }

    pub fn channel_json(&self, info: &ChannelInfo) -> Value {
        let last = self.channels.get(&info.id).and_then(|channel| channel.messages.values().rfind(|it| !it.ephemeral));
        let mut json =
            json!({ "id": info.id, "type": info.kind.code(), "flags": 0, "last_message_id": last.map(|it| it.id) });
        if info.kind == ChannelKind::Dm {
            json["recipients"] = info.members.iter().map(|&user| self.user_json(user)).collect();
            return json;
        }
        json["guild_id"] = json!(info.guild);
        json["name"] = json!(info.name);
        json["parent_id"] = json!(info.parent);
        if info.kind.is_thread() {
            json["owner_id"] = json!(info.owner);
            json["thread_metadata"] = json!({
                "archived": info.archived, "locked": info.locked, "auto_archive_duration": info.auto_archive_minutes,
                "archive_timestamp": LONG_AGO,
            });
        }
        json
    }

    /// A message as the bot sees it: what people write in a server is hidden, for want of the privileged intent.
    pub fn message_json(&self, message: &Message) -> Value {
        let mut json = self.lone_message_json(message);
        if let Some(id) = message.reply_to {
            json["message_reference"] = json!({ "type": 0, "channel_id": message.channel, "message_id": id });
            json["referenced_message"] = json!(self.message(message.channel, id).map(|it| self.lone_message_json(it)));
        }
        json
    }

    fn lone_message_json(&self, message: &Message) -> Value {
        let guild = self.info(message.channel).and_then(|info| info.guild);
        let readable = guild.is_none() || message.is_from_bot();
        let kind = match &message.invocation {
            Some(invocation) if invocation.command.is_some() => COMMAND_MESSAGE,
            _ if message.reply_to.is_some() => REPLY_MESSAGE,
            _ => DEFAULT_MESSAGE,
        };
        let mut embeds = message.embeds.clone();
        for picture in embeds.iter_mut().flat_map(|embed| embed.image.iter_mut().chain(&mut embed.thumbnail)) {
            if let Some(file) = message.attachments.iter().find(|file| picture.filename() == Some(&file.filename)) {
                picture.url = self.attachment_url(message, file);
            }
        }
        let attachment = |file: &Attachment| {
            let url = self.attachment_url(message, file);
            json!({
                "id": file.id, "filename": file.filename, "description": file.description, "size": file.size,
                "content_type": file.content_type, "url": url, "proxy_url": url, "ephemeral": message.ephemeral,
                "width": file.dimensions.map(|size| size.0), "height": file.dimensions.map(|size| size.1),
            })
        };
        json!({
            "id": message.id, "channel_id": message.channel, "guild_id": guild, "type": kind,
            "author": self.user_json(message.author), "content": if readable { message.content.as_str() } else { "" },
            "timestamp": iso_time(message.sent_at), "edited_timestamp": message.edited_at.map(iso_time),
            "tts": false, "pinned": false, "mention_everyone": message.pinged_crowd, "mention_roles": [],
            "mentions": message.pinged.iter().map(|&user| self.user_json(user)).collect::<Value>(),
            "attachments": message.attachments.iter().map(attachment).collect::<Value>(),
            "embeds": embeds, "components": message.rows, "nonce": message.nonce,
            "flags": crate::sandbox::api::flags_of(message),
        })
    }

    fn attachment_url(&self, message: &Message, file: &Attachment) -> String {
        format!("{}/attachments/{}/{}/{}", self.url, message.channel, file.id, file.filename)
    }
}
