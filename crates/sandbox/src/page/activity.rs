//! Where a person last acted, and where they have been called and have not yet answered.

use serenity::model::id::{ChannelId, UserId};

use crate::model::{Channel, Component};
use crate::state::SandboxState;

pub fn last_channel(state: &SandboxState, user: UserId) -> Option<ChannelId> {
    latest_action(state, user).map(|(_, channel)| channel)
}

fn latest_action(state: &SandboxState, user: UserId) -> Option<(u64, ChannelId)> {
    state.channels.values().filter_map(|channel| Some((*channel.acted.get(&user)?, channel.info.id))).max()
}

/// In a server: the channel's latest ping is for this person, who has done nothing there since.
///
/// In a DM: the bot has sent something to tap, other than in answer to them, and they have done nothing since.
/// Acting anywhere counts, because a bot may ask the same thing in a DM and in a thread.
pub fn waits_for(state: &SandboxState, channel: &Channel, user: UserId) -> bool {
    let mut newest_first = channel.messages.values().rev().filter(|message| !message.ephemeral);
    if channel.info.guild.is_some() {
        let ping = newest_first.find(|message| !message.pinged.is_empty());
        return ping.is_some_and(|ping| ping.pinged.contains(&user) && channel.acted.get(&user) < Some(&ping.id.get()));
    }
    let Some(last) = newest_first.next() else { return false };
    let is_answer = last.invocation.is_some() || newest_first.next().is_some_and(|before| !before.is_from_bot());
    last.components().any(Component::is_live)
        && !is_answer
        && latest_action(state, user).is_none_or(|(acted, _)| acted < last.id.get())
}
