//! Who sent an interaction or a DM, and from where.

use serenity::all::{
    ChannelType, CommandInteraction, ComponentInteraction, Member, Message, ModalInteraction, PartialChannel,
    Permissions, User,
};

use crate::lang::Lang;
use crate::present::text::{LONGEST_NAME, tidy};
use crate::service::{Caller, Venue};
use crate::table::{self, ChannelId, EventId, GuildId, UserId};

const MODERATORS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS);

/// An interaction that is waiting for its answer.
pub struct Asked {
    pub caller: Caller,
    pub id: serenity::all::InteractionId,
    pub application: serenity::all::ApplicationId,
    pub token: String,
}

fn member(user: &User, in_server: Option<&Member>) -> table::Member {
    let names = [in_server.and_then(|member| member.nick.as_ref()), user.global_name.as_ref(), Some(&user.name)];
    let name = names.into_iter().flatten().find_map(|name| tidy(name, LONGEST_NAME));
    table::Member { user: UserId(user.id.get()), name: name.unwrap_or_else(|| "?".to_owned()) }
}

fn venue(
    guild: GuildId,
    locale: &str,
    channel: Option<&PartialChannel>,
    own: Option<Permissions>,
    member: Option<&Member>,
) -> Venue {
    let in_thread = channel.is_some_and(|channel| {
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
    });
    // Where Discord does not say, the bot tries.
    let may = |needed| {
        own.is_none_or(|own| own.is_empty() || own.administrator() || own.contains(Permissions::VIEW_CHANNEL | needed))
    };
    Venue {
        guild,
        lang: Lang::from_locale(locale),
        in_thread,
        moderator: member.and_then(|member| member.permissions).is_some_and(|held| held.intersects(MODERATORS)),
        can_post: may(if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }),
        can_open_thread: may(Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS),
    }
}

/// serenity's three kinds of interaction have the same fields, but no trait for them.
macro_rules! asked_from {
    ($($interaction:ty),*) => {$(
        impl From<&$interaction> for Asked {
            fn from(it: &$interaction) -> Asked {
                let in_server: Option<&Member> = it.member.as_ref().map(std::borrow::Borrow::borrow);
                let server_locale = it.guild_locale.as_deref().unwrap_or(&it.locale);
                let caller = Caller {
                    member: member(&it.user, in_server),
                    locale: Some(Lang::from_locale(&it.locale)),
                    event: EventId(it.id.get()),
                    channel: ChannelId(it.channel_id.get()),
                    venue: it.guild_id.map(|guild| {
                        venue(GuildId(guild.get()), server_locale, it.channel.as_ref(), it.app_permissions, in_server)
                    }),
                };
                Asked { caller, id: it.id, application: it.application_id, token: it.token.clone() }
            }
        }
    )*};
}

asked_from!(CommandInteraction, ComponentInteraction, ModalInteraction);

pub fn sender(message: &Message) -> Caller {
    let (event, channel) = (EventId(message.id.get()), ChannelId(message.channel_id.get()));
    Caller { member: member(&message.author, None), locale: None, event, channel, venue: None }
}
