//! Whose phone the bot has rung, and the lines that Discord has added of its own accord.

use serenity::model::id::{ChannelId, UserId};

use super::SandboxState;
use crate::model::{BOT, ChannelInfo, ChannelKind, Message};

/// A line that Discord shows in a channel because of something that the bot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemLine {
    /// In the parent of a thread that was not started from a message.
    ThreadStarted(ChannelId),
    /// In a thread. It pings that person.
    MemberAdded(UserId),
}

/// Kept only along with the log of requests.
#[derive(Default)]
pub struct Notifications {
    pub rings: Vec<(UserId, ChannelId)>,
    pub lines: Vec<(ChannelId, SystemLine)>,
}

impl SandboxState {
    pub(super) fn ring_for(&mut self, message: &Message) {
        let rings = self.options.log_requests && message.is_from_bot() && !message.silent && !message.ephemeral;
        let Some(info) = self.info(message.channel).filter(|_| rings) else { return };
        let hears = |user: &UserId| message.pinged.contains(user) || self.follows(*user, info);
        let rung = self.users.keys().copied().filter(|&user| user != BOT && self.can_see(user, info)).filter(hears);
        let rung = Vec::from_iter(rung.map(|user| (user, message.channel)));
        self.notifications.rings.extend(rung);
    }

    /// Whether someone who can see a channel is rung by a message that does not mention them.
    fn follows(&self, user: UserId, info: &ChannelInfo) -> bool {
        let all = info.guild.and_then(|guild| self.guilds.get(&guild)).is_some_and(|it| it.rings_for_all_messages);
        info.kind == ChannelKind::Dm || (all && (!info.kind.is_thread() || info.members.contains(&user)))
    }

    pub fn add_system_line(&mut self, channel: ChannelId, line: SystemLine) {
        if !self.options.log_requests {
            return;
        }
        self.notifications.lines.push((channel, line));
        if let SystemLine::MemberAdded(user) = line {
            self.notifications.rings.push((user, channel));
        }
    }
}
