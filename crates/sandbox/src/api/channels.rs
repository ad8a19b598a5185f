//! The bot's requests about a channel's messages.

use std::collections::HashMap;

use serde_json::Value;
use serenity::model::Permissions;
use serenity::model::id::{ChannelId, MessageId};

use super::draft::Payload;
use super::error::{
    BLOCKED_BY_AUTOMOD, DMS_CLOSED, MISSING_ACCESS, MISSING_PERMISSIONS, NO_MUTUAL_GUILD, NOT_THE_AUTHOR,
    POST_IN_FORUM, Result, THREAD_ARCHIVED, THREAD_LOCKED, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, invalid,
};
use super::limits::{count, length};
use crate::model::{BOT, ChannelInfo, ChannelKind, Message};
use crate::state::{SandboxState, without};

impl SandboxState {
    /// A channel that the bot can see.
    pub(super) fn accessible(&self, channel: ChannelId) -> Result<&ChannelInfo> {
        let info = self.info(channel).ok_or(UNKNOWN_CHANNEL)?;
        if self.can_see(BOT, info) { Ok(info) } else { Err(MISSING_ACCESS) }
    }

    pub(super) fn need(&self, channel: &ChannelInfo, needed: Permissions) -> Result<()> {
        let missing = needed - self.permissions(BOT, channel);
        if missing.is_empty() { Ok(()) } else { Err(MISSING_PERMISSIONS.because(missing.to_string())) }
    }

    pub(super) fn need_unlocked(&self, channel: &ChannelInfo) -> Result<()> {
        if channel.locked && !self.permissions(BOT, channel).manage_threads() { Err(THREAD_LOCKED) } else { Ok(()) }
    }

    pub(super) fn need_open(&self, channel: &ChannelInfo) -> Result<()> {
        if channel.archived { Err(THREAD_ARCHIVED) } else { self.need_unlocked(channel) }
    }

    /// The permissions that the files, embeds and reply of a message call for.
    pub(super) fn need_for_parts(&self, channel: &ChannelInfo, payload: &Payload) -> Result<()> {
        let mut needed = Permissions::empty();
        needed.set(Permissions::ATTACH_FILES, !payload.uploads.is_empty());
        needed.set(Permissions::EMBED_LINKS, !payload.json["embeds"][0].is_null());
        needed.set(Permissions::READ_MESSAGE_HISTORY, !payload.json["message_reference"].is_null());
        self.need(channel, needed)
    }

    pub(super) fn pass_automod(&self, channel: &ChannelInfo, text: &str) -> Result<()> {
        let mut words =
            channel.guild.and_then(|guild| self.guilds.get(&guild)).into_iter().flat_map(|it| &it.blocked_words);
        if words.any(|word| text.to_lowercase().contains(word)) { Err(BLOCKED_BY_AUTOMOD) } else { Ok(()) }
    }

    fn need_to_send(&self, channel: &ChannelInfo) -> Result<()> {
        match channel.kind {
            ChannelKind::Forum => Err(POST_IN_FORUM),
            ChannelKind::Text | ChannelKind::Announcement => self.need(channel, Permissions::SEND_MESSAGES),
            ChannelKind::PublicThread | ChannelKind::PrivateThread | ChannelKind::AnnouncementThread => {
                self.need(channel, Permissions::SEND_MESSAGES_IN_THREADS)?;
                self.need_unlocked(channel)
            }
            ChannelKind::Dm => match channel.members.first().and_then(|user| self.users.get(user)) {
                Some(user) if !self.shares_a_guild_with_bot(user.id) => Err(NO_MUTUAL_GUILD),
                Some(user) if user.dms_open && !user.bot => Ok(()),
                _ => Err(DMS_CLOSED),
            },
        }
    }

    pub(super) fn create_message(&mut self, channel: ChannelId, payload: &Payload) -> Result<Value> {
        let info = self.accessible(channel)?;
        self.need_to_send(info)?;
        self.need_for_parts(info, payload)?;
        let mut message = self.draft(channel, payload, None)?;
        self.pass_automod(self.accessible(channel)?, &message.text())?;
        message.nonce = match &payload.json["nonce"] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => return Err(invalid("nonce", "it is a string or an integer")),
        };
        if let Some(nonce) = &message.nonce {
            length("nonce", nonce, 0..=25)?;
            if payload.json["enforce_nonce"] == true
                && let Some(earlier) = self.recent_with_nonce(nonce).cloned()
            {
                self.traffic.counters.deduplicated += 1;
                return Ok(self.message_json(&earlier));
            }
        }
        let message = self.post(message);
        Ok(self.message_json(&message))
    }

    /// Ephemeral messages do not exist for the channel routes.
    pub(super) fn public_message(&self, channel: ChannelId, id: MessageId) -> Result<&Message> {
        self.accessible(channel)?;
        match self.message(channel, id) {
            Some(message) if !message.ephemeral => Ok(message),
            Some(_) => {
                let refusal = UNKNOWN_MESSAGE.because("an ephemeral message is reached only through its interaction");
                Err(super::error::ApiError { bots_fault: true, ..refusal })
            }
            None => Err(UNKNOWN_MESSAGE),
        }
    }

    /// Discord does not keep a message's nonce, so a bot cannot look for it in the history.
    fn history_json(&self, message: &Message) -> Value {
        without(self.message_json(message), &["nonce"])
    }

    pub(super) fn get_message(&self, channel: ChannelId, id: MessageId) -> Result<Value> {
        self.need(self.accessible(channel)?, Permissions::READ_MESSAGE_HISTORY)?;
        Ok(self.history_json(self.public_message(channel, id)?))
    }

    pub(super) fn edit_message(&mut self, channel: ChannelId, id: MessageId, payload: &Payload) -> Result<Value> {
        let message = self.public_message(channel, id)?.clone();
        if !message.is_from_bot() {
            return Err(NOT_THE_AUTHOR);
        }
        let info = self.accessible(channel)?;
        self.need_open(info)?;
        self.need_for_parts(info, payload)?;
        let message = self.revise(message, payload)?;
        Ok(self.message_json(&message))
    }

    pub(super) fn remove_message(&mut self, channel: ChannelId, id: MessageId) -> Result<()> {
        let info = self.accessible(channel)?;
        if !self.public_message(channel, id)?.is_from_bot() {
            self.need(info, Permissions::MANAGE_MESSAGES)?;
        }
        if info.archived {
            self.need_unlocked(info)?;
        }
        self.delete_message(channel, id);
        Ok(())
    }

    /// Always newest first. With `after`, the page is the one right after that message.
    pub(super) fn list_messages(&self, channel: ChannelId, query: &HashMap<String, String>) -> Result<Value> {
        let number = |name: &str| {
            let parsed = query.get(name).map(|text| text.parse::<u64>()).transpose();
            parsed.map_err(|_| invalid(name, "it is not a number"))
        };
        let after = number("after")?;
        let before = number("before")?;
        let limit = usize::try_from(number("limit")?.unwrap_or(50)).unwrap_or(usize::MAX);
        count("limit", limit, 1..=100)?;
        let readable = self.permissions(BOT, self.accessible(channel)?).read_message_history();
        let mut page: Vec<_> = (self.channels[&channel].messages.values())
            .filter(|message| readable && !message.ephemeral)
            .filter(|message| after.is_none_or(|id| message.id.get() > id))
            .filter(|message| before.is_none_or(|id| message.id.get() < id))
            .collect();
        if after.is_some() {
            page.truncate(limit);
        }
        Ok(page.into_iter().rev().take(limit).map(|message| self.history_json(message)).collect())
    }
}
