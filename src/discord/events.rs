//! Everything that the gateway sends. poise parses the commands; buttons and forms are routed by their `custom_id`.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, FullEvent, Interaction, InteractionId, Message,
    MessageFlags, Ready, ShardManager,
};
use tokio::sync::Mutex;
use tokio::task::{JoinSet, unconstrained};
use tokio::time::{MissedTickBehavior, interval, timeout};

use super::caller::Asked;
use super::gateway::Link;
use super::respond::Placement;
use super::rest::Gateway;
use super::{Bot, commands};
use crate::present::tap::Tap;
use crate::service::guarded;
use crate::table::{ChannelId, GuildId};

/// Interactions remembered here are not even answered twice. Beyond that the database keeps them from applying twice.
const REMEMBERED: usize = 1024;
/// How long timers and computers wait for the search for missed bids.
const CATCH_UP_TIME: Duration = Duration::from_secs(5);
const EXAMINE_EVERY: Duration = Duration::from_secs(1);

/// Takes events in order, and gives each a task of its own.
pub struct Listener {
    handler: Arc<Handler>,
    link: Option<Link>,
    seen: VecDeque<InteractionId>,
    registered: bool,
    /// What a shutdown waits for.
    in_hand: JoinSet<()>,
    /// What it does not.
    background: JoinSet<()>,
}

struct Handler {
    bot: Arc<Bot>,
    options: poise::FrameworkOptions<Arc<Bot>, anyhow::Error>,
    /// Keeps changes to servers and channels in order, so that a removal cannot overtake the return.
    places: Mutex<()>,
}

impl Listener {
    pub fn new(bot: Arc<Bot>) -> Listener {
        let handler = Arc::new(Handler { bot, options: commands::options(), places: Mutex::new(()) });
        let (seen, in_hand, background) = Default::default();
        Listener { handler, link: None, seen, registered: false, in_hand, background }
    }

    /// Stays connected, starting afresh whenever serenity cannot.
    pub async fn listen(&mut self, mut gateway: Gateway) -> Result<Infallible> {
        let bot = self.handler.bot.clone();
        loop {
            self.link = Some(Link::open(bot.rest.connection(), &gateway).await?);
            let outcome = self.follow(gateway.spare_sessions()).await;
            self.link = None;
            outcome?;
            tracing::warn!("the gateway does not hold, so the bot connects afresh");
            bot.service.set_online(false);
            gateway = bot.rest.gateway().await?;
        }
    }

    pub async fn finish(mut self) {
        if let Some(link) = self.link.take() {
            link.close().await;
        }
        while self.in_hand.join_next().await.is_some() {}
    }

    /// Returns when the link is stuck, or has started more than that many sessions.
    async fn follow(&mut self, mut spare_sessions: u32) -> Result<()> {
        let (mut catching_up, mut examination) = (JoinSet::new(), interval(EXAMINE_EVERY));
        examination.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while let Some(link) = &mut self.link {
            // The bot is online while all its shards are.
            self.handler.bot.service.set_online(link.is_whole());
            tokio::select! {
                event = link.next() => match event? {
                    (_, FullEvent::Ready { .. }) if spare_sessions == 0 => break,
                    (context, FullEvent::Ready { data_about_bot }) => {
                        let (shard, shards) = (context.shard_id.0, link.shards());
                        spare_sessions -= 1;
                        let caught_up = self.ready(&data_about_bot, shard, shards);
                        catching_up.spawn(caught_up.map(move |()| shard));
                    }
                    (context, FullEvent::Resume { .. }) => link.mark_up(context.shard_id.0),
                    (context, event) => {
                        let manager = link.manager.clone();
                        self.take(context, event, manager);
                    }
                },
                Some(Ok(shard)) = catching_up.join_next() => link.mark_up(shard),
                _ = examination.tick() => if !link.examine() {
                    break;
                },
            }
            while self.in_hand.try_join_next().or_else(|| self.background.try_join_next()).is_some() {}
        }
        Ok(())
    }

    fn take(&mut self, context: Context, event: FullEvent, manager: Arc<ShardManager>) {
        let handler = self.handler.clone();
        if let FullEvent::InteractionCreate { interaction } = event {
            if self.is_new(interaction.id()) {
                self.in_hand.spawn(async move {
                    let work = handler.interact(&context, interaction, &manager).map(Ok);
                    handler.guard(work).await;
                });
            }
            return;
        }
        // Tasks start in any order, so this one takes its place in its queue before it becomes a task.
        let mut work = Box::pin(async move { handler.guard(handler.note(event)).await });
        if unconstrained(&mut work).now_or_never().is_none() {
            self.in_hand.spawn(work);
        }
    }

    fn is_new(&mut self, id: InteractionId) -> bool {
        let new = !self.seen.contains(&id);
        self.seen.push_front(id);
        self.seen.truncate(REMEMBERED);
        new
    }

    /// A new session, at the start or after a drop that could not be resumed. Events may have been missed.
    fn ready(&mut self, ready: &Ready, shard: u32, shards: u32) -> impl Future<Output = ()> + use<> {
        tracing::info!(shard, servers = ready.guilds.len(), "connected to Discord");
        if !std::mem::replace(&mut self.registered, true) {
            self.background.spawn(commands::register(self.handler.bot.clone(), ready.application.id));
        }
        let listed: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
        let is_member = move |guild: GuildId| {
            ((guild.0 >> 22) % u64::from(shards) == u64::from(shard)).then(|| listed.contains(&guild.0))
        };
        let (handler, (done, finished)) = (self.handler.clone(), tokio::sync::oneshot::channel::<()>());
        let mut recover = Box::pin(async move {
            let servers = async {
                let _turn = handler.places.lock().await;
                handler.bot.service.reconcile_servers(is_member).await
            };
            // DMs come through the first shard alone.
            let missed_bids = async { if shard == 0 { handler.bot.catch_up(None).await } else { Ok(()) } };
            tokio::join!(handler.guard(servers), handler.guard(missed_bids));
            drop(done);
        });
        if unconstrained(&mut recover).now_or_never().is_none() {
            self.background.spawn(recover);
        }
        // A long search goes on in the background.
        timeout(CATCH_UP_TIME, finished).map(drop)
    }
}

impl Handler {
    async fn guard(&self, work: impl Future<Output = Result<()>>) {
        if let Err(error) = guarded(work).await {
            self.bot.service.failed("handling an event", &error);
        }
    }

    /// Anything but an interaction.
    async fn note(&self, event: FullEvent) -> Result<()> {
        let service = &self.bot.service;
        if let FullEvent::Message { new_message } = &event {
            if new_message.guild_id.is_none() && !new_message.author.bot {
                self.bot.direct_message(new_message).await;
            }
            return Ok(());
        }
        let _turn = self.places.lock().await;
        match event {
            FullEvent::GuildCreate { guild, .. } => service.server_found(GuildId(guild.id.get())).await,
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                service.server_lost(GuildId(incomplete.id.get())).await
            }
            FullEvent::ChannelDelete { channel, .. } => {
                service.channel_deleted(GuildId(channel.guild_id.get()), ChannelId(channel.id.get())).await
            }
            FullEvent::ThreadDelete { thread, .. } => service.channel_lost(ChannelId(thread.id.get())).await,
            FullEvent::ChannelUpdate { new, .. } | FullEvent::ThreadUpdate { new, .. } => {
                service.channel_changed(GuildId(new.guild_id.get()), ChannelId(new.id.get())).await
            }
            _ => Ok(()),
        }
    }

    async fn interact(&self, context: &Context, interaction: Interaction, shard_manager: &Arc<ShardManager>) {
        let bot = &self.bot;
        let (asked, tap, fields, message) = match &interaction {
            Interaction::Component(it) => {
                let chosen = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
                    _ => None,
                };
                (Asked::from(it), Tap::read(&it.data.custom_id, chosen), None, Some(&*it.message))
            }
            Interaction::Modal(it) => {
                let fields =
                    it.data.components.iter().flat_map(|row| &row.components).filter_map(|component| match component {
                        ActionRowComponent::InputText(input) => Some((input.custom_id.clone(), input.value.clone()?)),
                        _ => None,
                    });
                (
                    Asked::from(it),
                    Tap::read(&it.data.custom_id, None),
                    Some(fields.collect::<Vec<_>>()),
                    it.message.as_deref(),
                )
            }
            _ => {
                // The bot's id serves only prefix commands, of which there are none.
                let framework = poise::FrameworkContext {
                    serenity_context: context,
                    bot_id: Default::default(),
                    options: &self.options,
                    user_data: bot,
                    shard_manager,
                };
                return poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
            }
        };
        let work = Box::pin(bot.service.tap(&**bot, &asked.caller, tap, fields.as_deref()));
        bot.respond(&asked, placement(&asked, tap, message), work).await;
    }
}

/// Only a message that nobody else can see is ever edited, whatever the `custom_id` claims. Of the bot's DMs, that
/// is a panel; a card or a reminder stays as it is.
fn placement(asked: &Asked, tap: Option<Tap>, message: Option<&Message>) -> Placement {
    let Some(message) = message else { return Placement::New };
    let ephemeral = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let panel_in_dm = asked.caller.venue.is_none() && tap.is_some_and(|tap| tap.owner.is_some());
    if ephemeral || panel_in_dm { Placement::InPlace } else { Placement::New }
}
