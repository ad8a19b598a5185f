//! What the desk asks of Discord while a player waits.

use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Request, Route};

use super::Bot;
use super::rest::{self, Created, Failure, Rest, snowflake};
use crate::service::Platform;
use crate::table::{ChannelId, GuildId, UserId};

const ATTEMPTS: u32 = 3;
const PUBLIC_THREAD: u8 = 11;
/// A week, the longest that Discord keeps an idle thread listed.
const ARCHIVE_AFTER_MINUTES: u32 = 10_080;
const UNKNOWN_MEMBER: u32 = 10007;
const UNKNOWN_USER: u32 = 10013;

impl Platform for Bot {
    async fn open_thread(&self, parent: ChannelId, name: &str) -> Option<ChannelId> {
        let route = Route::ChannelThreads { channel_id: snowflake(parent.0) };
        let body = json!({"name": name, "type": PUBLIC_THREAD, "auto_archive_duration": ARCHIVE_AFTER_MINUTES});
        let thread =
            Rest::persist(ATTEMPTS, || self.rest.send::<Created>(rest::json(LightMethod::Post, route, &body))).await;
        let thread = thread
            .inspect_err(|failure| tracing::warn!(%failure, "no thread could be made, so a game stays in its channel"));
        thread.ok().map(|thread| ChannelId(thread.id.get()))
    }

    async fn has_left(&self, guild: GuildId, user: UserId) -> bool {
        let route = Route::GuildMember { guild_id: snowflake(guild.0), user_id: snowflake(user.0) };
        let member =
            Rest::persist(ATTEMPTS, || self.rest.send::<IgnoredAny>(Request::new(route, LightMethod::Get))).await;
        matches!(member, Err(Failure::Refused { code: UNKNOWN_MEMBER | UNKNOWN_USER, .. }))
    }
}
