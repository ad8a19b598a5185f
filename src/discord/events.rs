//! Everything that the gateway sends. poise parses the commands; buttons and forms are routed by their `custom_id`.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::Result;
use serenity::all::{
    ActionRowComponent, Client, ComponentInteractionDataKind, ConnectionStage, Context, FullEvent, Interaction,
    InteractionId, Message, MessageFlags, Ready, ShardManager,
};

use super::caller::Asked;
use super::respond::Placement;
use super::{Bot, commands};
use crate::present::tap::Tap;
use crate::service::guarded;
use crate::table::{ChannelId, GuildId};

/// Interactions remembered here are not even answered twice. Beyond that the database keeps them from applying twice.
const REMEMBERED: usize = 1024;
/// How long timers and computers wait for the search for missed bids.
const CATCH_UP_TIME: Duration = Duration::from_secs(5);

/// Stands in for poise's own framework, whose `setup` leaves the bot deaf if it fails.
pub struct Dispatcher {
    bot: Arc<Bot>,
    options: poise::FrameworkOptions<Arc<Bot>, anyhow::Error>,
    manager: OnceLock<Arc<ShardManager>>,
    registration: OnceLock<tokio::task::JoinHandle<()>>,
    seen: Mutex<VecDeque<InteractionId>>,
    shards: u32,
    connected: Mutex<HashSet<u32>>,
}

#[serenity::async_trait]
impl serenity::all::Framework for Dispatcher {
    async fn init(&mut self, client: &Client) {
        self.manager.get_or_init(|| client.shard_manager.clone());
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let Err(error) = guarded(self.handle(&context, event)).await {
            self.bot.service.failed("handling an event", &error);
        }
    }
}

impl Drop for Dispatcher {
    fn drop(&mut self) {
        self.registration.get().inspect(|task| task.abort());
    }
}

impl Dispatcher {
    pub fn new(bot: Arc<Bot>, shards: u32) -> Dispatcher {
        let (manager, registration, seen, connected) = Default::default();
        Dispatcher { bot, options: commands::options(), manager, registration, seen, shards, connected }
    }

    async fn handle(&self, context: &Context, event: FullEvent) -> Result<()> {
        let (bot, service, shard) = (&self.bot, &self.bot.service, context.shard_id.0);
        if let FullEvent::Ready { data_about_bot } = &event {
            return self.ready(data_about_bot, shard).await;
        }
        // The guard is refused once the bot is shutting down, and the player sees that nothing happened.
        let Ok(_in_hand) = bot.in_hand.try_read() else { return Ok(()) };
        match event {
            FullEvent::InteractionCreate { interaction } if self.is_new(interaction.id()) => {
                self.interact(context, interaction).await
            }
            FullEvent::Message { new_message } if new_message.guild_id.is_none() => {
                bot.direct_message(&new_message).await
            }
            FullEvent::Resume { .. } => self.set_connected(shard, true),
            FullEvent::ShardStageUpdate { event } if event.new != ConnectionStage::Connected => {
                if event.old == ConnectionStage::Connected {
                    tracing::warn!(shard = event.shard_id.0, "the gateway dropped");
                    self.set_connected(event.shard_id.0, false);
                }
            }
            FullEvent::GuildCreate { guild, .. } => service.server_found(GuildId(guild.id.get())).await?,
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                service.server_lost(GuildId(incomplete.id.get())).await?;
            }
            FullEvent::ChannelDelete { channel, .. } => service.channel_lost(ChannelId(channel.id.get())).await?,
            FullEvent::ThreadDelete { thread, .. } => service.channel_lost(ChannelId(thread.id.get())).await?,
            _ => {}
        }
        Ok(())
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let new = !seen.contains(&id);
        seen.push_front(id);
        seen.truncate(REMEMBERED);
        new
    }

    /// The bot is online while all its shards are.
    fn set_connected(&self, shard: u32, up: bool) {
        let mut connected = self.connected.lock().unwrap_or_else(PoisonError::into_inner);
        if up {
            connected.insert(shard)
        } else {
            connected.remove(&shard)
        };
        self.bot.service.set_online(connected.len() >= self.shards as usize);
    }

    /// A new session, at the start or after a drop that could not be resumed. Events may have been missed.
    async fn ready(&self, ready: &Ready, shard: u32) -> Result<()> {
        tracing::info!(shard, servers = ready.guilds.len(), "connected to Discord");
        let bot = self.bot.clone();
        self.registration.get_or_init(|| tokio::spawn(commands::register(bot.clone(), ready.application.id)));
        let listed: HashSet<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
        let shards = u64::from(self.shards);
        let recover = tokio::spawn(async move {
            let is_member =
                |guild: GuildId| ((guild.0 >> 22) % shards == u64::from(shard)).then(|| listed.contains(&guild.0));
            // DMs come through the first shard alone.
            let missed_bids = async { if shard == 0 { bot.catch_up(None).await } else { Ok(()) } };
            if let Err(error) = tokio::try_join!(bot.service.reconcile_servers(is_member), missed_bids) {
                bot.service.failed("catching up", &error);
            }
        });
        // A long search goes on in the background.
        let _ = tokio::time::timeout(CATCH_UP_TIME, recover).await;
        self.set_connected(shard, true);
        Ok(())
    }

    async fn interact(&self, context: &Context, interaction: Interaction) {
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
                let Some(shard_manager) = self.manager.get() else { return };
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
        let work = bot.service.tap(&**bot, &asked.caller, tap, fields.as_deref());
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
