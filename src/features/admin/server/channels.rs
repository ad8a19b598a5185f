//! A channel is tried before a setting names it, so that no setting stops games or results in silence.

use crate::commands::{Context, Outcome, refuse};
use crate::language::t;
use crate::language::text::link;
use crate::screen::Screen;
use crate::service::{ChannelKind, Fault, Layout};
use crate::table::ChannelId;

/// A forum will do, since a game can live in one of its posts.
pub async fn check_for_games(cx: &Context, channel: ChannelId) -> Outcome<()> {
    match kind(cx, channel).await? {
        ChannelKind::Category => no(cx, "server-category", channel),
        ChannelKind::Forum => Ok(()),
        ChannelKind::Chat => try_posting(cx, channel, "g").await,
    }
}

pub async fn check_for_results(cx: &Context, channel: ChannelId) -> Outcome<()> {
    match kind(cx, channel).await? {
        ChannelKind::Category => no(cx, "server-category", channel),
        ChannelKind::Forum => no(cx, "server-forum", channel),
        ChannelKind::Chat => try_posting(cx, channel, "r").await,
    }
}

async fn kind(cx: &Context, channel: ChannelId) -> Outcome<ChannelKind> {
    match cx.service.platform.channel_kind(channel).await {
        Ok(Some(kind)) => Ok(kind),
        Err(Fault::Transient(_)) => no(cx, "check-transient", channel),
        Ok(None) | Err(_) => no(cx, "server-cannot-post", channel),
    }
}

/// Only a try tells of a locked or private thread. `mark` keeps the nonces of one command apart.
async fn try_posting(cx: &Context, channel: ChannelId, mark: &str) -> Outcome<()> {
    let platform = &cx.service.platform;
    let sample = Screen { silent: true, ..Screen::new(t!(cx.lang, "check-sample")) };
    match platform.send(channel, &sample, None, Layout::Classic, &format!("{}{mark}", cx.caller.event)).await {
        Ok(message) => {
            // If this fails, a moderator can delete it.
            drop(platform.delete(channel, message).await);
            Ok(())
        }
        Err(Fault::Transient(_)) => no(cx, "check-transient", channel),
        Err(_) => no(cx, "server-cannot-post", channel),
    }
}

fn no<T>(cx: &Context, key: &str, channel: ChannelId) -> Outcome<T> {
    refuse(t!(cx.lang, key, channel = link(channel)))
}
