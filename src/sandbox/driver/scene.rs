//! Starting a sandbox, setting the scene, and watching what happens in it.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::ops::Bound;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::{ChannelId, GuildId, MessageId, UserId};

use super::{Actor, Failure};
use crate::sandbox::model::{ChannelInfo, ChannelKind, Guild, Message, Person, User, World};
use crate::sandbox::server::{self, Server};
use crate::sandbox::{Counters, Options, Request, Violation};

/// A running sandbox. Clones share it, and it stops when the last clone and the last [`Actor`] are dropped.
#[derive(Clone)]
pub struct Sandbox {
    pub(in crate::sandbox) server: Arc<Server>,
}

/// Starting.
impl Sandbox {
    pub async fn start(options: Options) -> io::Result<Self> {
        Ok(Self { server: Arc::new(Server::start(options, |shared, _| server::router(shared)).await?) })
    }

    /// The base URL, such as `http://127.0.0.1:3000`. The API is under `/api/v10`.
    pub fn url(&self) -> String {
        self.read(|world| world.url.clone())
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address
    }

    /// The bot's token.
    pub fn token(&self) -> String {
        self.read(|world| world.options.token.clone())
    }

    /// The same API, to serve on another listener, such as one that speaks TLS. It does not look at the host's name,
    /// so a TLS front may as well copy bytes to [`address`](Self::address).
    pub fn router(&self) -> axum::Router {
        server::router(&self.server.shared)
    }

    pub(in crate::sandbox) fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        self.server.shared.read(look)
    }

    pub(in crate::sandbox) fn write<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.server.shared.write(change)
    }
}

/// Setting the scene, before or after the bot connects.
impl Sandbox {
    /// Adds a server that has the bot in it.
    pub fn add_guild(&self, name: &str, locale: &str) -> GuildId {
        self.add_guild_on_shard(name, locale, 0)
    }

    /// Like [`add_guild`](Self::add_guild), with an id that belongs to that one of [`Options::shards`].
    pub fn add_guild_on_shard(&self, name: &str, locale: &str, shard: u32) -> GuildId {
        self.write(|world| {
            let id = GuildId::new(world.ids.on_shard(shard.into(), world.options.shards.max(1).into()));
            let guild = Guild { id, name: name.to_owned(), locale: locale.to_owned(), has_bot: true };
            let data = world.guild_json(&guild);
            world.gateway.dispatch(Some(id), GatewayIntents::GUILDS, "GUILD_CREATE", &data);
            world.guilds.insert(id, guild);
            world.unsaved.people = true;
            id
        })
    }

    /// Adds a text channel.
    pub fn add_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.add_top_channel(guild, name, ChannelKind::Text)
    }

    pub fn add_forum(&self, guild: GuildId, name: &str) -> ChannelId {
        self.add_top_channel(guild, name, ChannelKind::Forum)
    }

    fn add_top_channel(&self, guild: GuildId, name: &str, kind: ChannelKind) -> ChannelId {
        self.write(|world| {
            let id = ChannelId::new(world.ids.public());
            world.add_channel(ChannelInfo::new(id, kind, name, Some(guild)))
        })
    }

    /// Adds a member to a server. If the person has the id of a known user, that user joins, or changes their name.
    pub fn add_user(&self, guild: GuildId, person: Person) -> Actor {
        let Person { id, name, locale, member } = person;
        self.actor(self.write(|world| {
            let id = id.unwrap_or_else(|| UserId::new(world.ids.public()));
            let mut user = User { id, name, locale, dms_open: true, dm: None, guilds: BTreeMap::new() };
            if let Some(known) = world.users.remove(&id) {
                (user.dms_open, user.dm, user.guilds) = (known.dms_open, known.dm, known.guilds);
            }
            user.guilds.insert(guild, member);
            world.users.insert(id, user);
            world.unsaved.people = true;
            id
        }))
    }

    /// Acts as a user who was added earlier.
    pub fn actor(&self, id: UserId) -> Actor {
        Actor { sandbox: self.clone(), id }
    }
}

/// Looking.
impl Sandbox {
    /// What everyone in a channel sees, oldest first. For one user's view, see [`Actor::messages`].
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.messages_after(channel, None)
    }

    /// What everyone sees after the given message.
    pub fn messages_after(&self, channel: ChannelId, after: Option<MessageId>) -> Vec<Message> {
        self.read(|world| world.visible(channel, None, after).cloned().collect())
    }

    /// The latest message that everyone sees.
    pub fn last_message(&self, channel: ChannelId) -> Option<Message> {
        self.read(|world| world.visible(channel, None, None).next_back().cloned())
    }

    /// The present version of a message, ephemeral or not, unless it is gone.
    pub fn refresh(&self, message: &Message) -> Option<Message> {
        self.read(|world| world.message(message.channel, message.id).cloned())
    }

    pub fn channel(&self, id: ChannelId) -> Option<ChannelInfo> {
        self.read(|world| world.info(id).cloned())
    }

    /// The threads of a channel, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelInfo> {
        self.read(|world| {
            let channels = world.channels.values().map(|channel| &channel.info);
            channels.filter(|info| info.parent == Some(parent)).cloned().collect()
        })
    }

    /// The registered commands, as the API lists them.
    pub fn commands(&self) -> Value {
        self.read(World::commands_json)
    }

    /// Every HTTP request so far, unless [`Options::log_requests`] is off.
    pub fn requests(&self) -> Vec<Request> {
        self.read(|world| world.traffic.requests.clone())
    }

    pub fn counters(&self) -> Counters {
        self.read(|world| world.traffic.counters)
    }

    /// The bot's own faults: broken limits, misuse of the protocol, and interactions left unanswered. Refusals that
    /// come from the scene, such as closed DMs, or from injected faults are not among them.
    pub fn violations(&self) -> Vec<Violation> {
        self.read(|world| world.traffic.violations.clone())
    }

    #[track_caller]
    pub fn assert_no_violations(&self) {
        let lines: Vec<_> = self.violations().iter().map(Violation::to_string).collect();
        assert!(lines.is_empty(), "the bot broke Discord's rules:\n{}", lines.join("\n"));
    }
}

/// Waiting. Each wait wakes when the sandbox changes, and gives up after [`Options::patience`].
impl Sandbox {
    /// Waits until `check` finds something. It may call the sandbox's methods that look, but none that change it.
    pub async fn wait_for<T>(&self, what: &str, check: impl FnMut() -> Option<T>) -> Result<T, Failure> {
        let patience = self.read(|world| world.options.patience);
        self.wait_within(patience, check).await.ok_or_else(|| {
            let violations = self.violations().iter().map(|violation| format!("; {violation}")).collect::<String>();
            Failure::TimedOut(format!("{what}{violations}"))
        })
    }

    /// Like [`wait_for`](Self::wait_for), with a time limit of its own.
    pub async fn wait_within<T>(&self, limit: Duration, mut check: impl FnMut() -> Option<T>) -> Option<T> {
        let mut changes = self.server.shared.changes();
        let waiting = async {
            loop {
                if let Some(found) = check() {
                    return Some(found);
                }
                changes.changed().await.ok()?;
            }
        };
        tokio::time::timeout(limit, waiting).await.ok().flatten()
    }

    /// Waits for the first public message after `after` that passes `test`, which must not call the sandbox.
    pub async fn wait_for_message(
        &self,
        channel: ChannelId,
        after: Option<MessageId>,
        test: impl FnMut(&Message) -> bool,
    ) -> Result<Message, Failure> {
        self.wait_as(None, channel, after, test).await
    }

    pub(super) async fn wait_as(
        &self,
        reader: Option<UserId>,
        channel: ChannelId,
        after: Option<MessageId>,
        mut test: impl FnMut(&Message) -> bool,
    ) -> Result<Message, Failure> {
        let find =
            || self.read(|world| world.visible(channel, reader, after).find(|it| !it.loading && test(it)).cloned());
        self.wait_for("a message", find).await.map_err(|failure| {
            let last = self.read(|world| world.visible(channel, reader, None).next_back().map(Message::text));
            match failure {
                Failure::TimedOut(what) => Failure::TimedOut(format!("{what}; the channel's last is {last:?}")),
                other => other,
            }
        })
    }

    /// Waits until a channel has a thread newer than `after`, and returns the first such.
    pub async fn wait_for_thread(&self, parent: ChannelId, after: Option<ChannelId>) -> Result<ChannelId, Failure> {
        let find = || self.threads(parent).into_iter().map(|thread| thread.id).find(|&id| Some(id) > after);
        self.wait_for("a thread", find).await
    }

    /// Waits until every shard is connected and commands are registered. For a restart, stop the bot, call
    /// [`bot_stopped`](Self::bot_stopped), start it, and wait again.
    pub async fn wait_until_ready(&self) -> Result<(), Failure> {
        self.wait_for("the bot to connect and register its commands", || self.read(World::is_ready).then_some(())).await
    }

    /// Waits until no shard is connected.
    pub async fn wait_until_offline(&self) -> Result<(), Failure> {
        self.wait_for("the bot to disconnect", || self.read(|world| world.gateway.is_offline()).then_some(())).await
    }
}

impl World {
    pub fn is_ready(&self) -> bool {
        self.gateway.has_every_shard() && !self.commands.is_empty()
    }

    /// A channel's messages as one reader, or the public, sees them.
    pub fn visible(
        &self,
        channel: ChannelId,
        reader: Option<UserId>,
        after: Option<MessageId>,
    ) -> impl DoubleEndedIterator<Item = &Message> {
        let range = (after.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded);
        let channel = self.channels.get(&channel).filter(|it| reader.is_none_or(|user| self.can_see(user, &it.info)));
        let messages = channel.into_iter().flat_map(move |channel| channel.messages.range(range));
        messages.map(|(_, message)| message).filter(move |message| message.is_visible_to(reader))
    }
}
