//! What a server's moderators set: the defaults for new games, where they may be opened, and who organises.

mod results;
mod settings;

use settings::{Adjust, SetDefault, adjust, command, set_default};

use super::kit::Access::Moderator;
use super::kit::Handler::Plain;
use super::kit::{ButtonRoute, Command, Context, Feature, Opt, OptKind, Options, Outcome, refuse};
use super::table_options;
use crate::language::text::link;
use crate::language::{Words, t};
use crate::store::Server;
use crate::table::Settings;

const OPTIONS: [Opt; 3 + table_options::ALL.len()] = table_options::after(&[
    Opt::new("channel", OptKind::Channel),
    Opt::new("organisers", OptKind::Role),
    Opt::new("results", OptKind::Channel),
]);

pub const FEATURE: Feature = Feature {
    commands: &[Command::new("server settings", Moderator, Plain(|cx| Box::pin(command(cx)))).with(&OPTIONS)],
    buttons: &[
        ButtonRoute::new::<SetDefault>(Moderator, Plain(|cx| Box::pin(set_default(cx)))).acting(),
        ButtonRoute::new::<Adjust>(Moderator, Plain(|cx| Box::pin(adjust(cx)))).acting(),
    ],
    jobs: &[&results::POST],
    listener: Some(|work, change| Box::pin(results::queue(work, change))),
    ..Feature::NONE
};

/// The settings of the server that the caller is in.
pub async fn load(cx: &Context) -> Outcome<Server> {
    Ok(cx.service.store.server(cx.venue()?.guild).await?)
}

/// The settings of a new table: the command's own options, and the server's defaults for the rest.
pub fn defaults(cx: &Context, server: &Server) -> Outcome<Settings> {
    table_options::settings(&table_options::merged(&Options(server.defaults.clone()), &cx.options), cx.venue()?.lang)
}

/// Whether games may be opened where the caller is. A channel's threads count as the channel.
pub async fn check_channel(cx: &Context, server: &Server) -> Outcome<()> {
    let venue = cx.venue()?;
    let mut seen = Vec::new();
    if server.channels.is_empty()
        || server.channels.iter().any(|&it| it == cx.caller.channel || Some(it) == venue.above)
    {
        return Ok(());
    }
    for &channel in &server.channels {
        if cx.service.platform.can_see(venue.guild, cx.user(), &venue.roles, channel).await {
            seen.push(link(channel));
        }
    }
    refuse(t!(cx.lang, "server-not-here", count = seen.len(), channels = Words::new(cx.lang, []).list(seen)))
}

/// Until a server names a role for it, anyone may organise. A moderator always may.
pub fn check_organiser(cx: &Context, server: &Server) -> Outcome<()> {
    let venue = cx.venue()?;
    // The role of everyone has the server's id, and is not listed among a member's own.
    match server.organisers.filter(|role| !venue.moderator && !venue.roles.contains(role) && *role != venue.guild.0) {
        Some(role) => refuse(t!(cx.lang, "server-only-organisers", role = format!("<@&{role}>"))),
        None => Ok(()),
    }
}
