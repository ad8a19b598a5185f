//! An interaction as a request to the features. poise finds a command; a tap is read from its `custom_id`.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, Interaction, Message, MessageFlags, ShardManager,
};

use super::double_tap::Mark;
use super::respond::Placement;
use super::{Bot, caller, commands};
use crate::features::dispatch::Request;
use crate::features::kit::Options;
use crate::screen::Tap;
use crate::service::Layout;
use crate::table::EventId;

pub async fn answer(
    bot: &Bot,
    commands: &commands::Commands,
    context: &Context,
    manager: &Arc<ShardManager>,
    interaction: &Interaction,
) {
    let result = match interaction {
        Interaction::Command(it) => {
            let (path, options, _) = commands::read(commands, context, manager, it).await;
            bot.respond(&it.into(), Placement::New, Request::Command { path, options }).await
        }
        Interaction::Autocomplete(it) => {
            let (path, options, focus) = commands::read(commands, context, manager, it).await;
            bot.suggest(&it.into(), &path, options, &focus).await
        }
        Interaction::Component(it) => {
            let chosen = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
                _ => None,
            };
            let (asked, placement, request) =
                tapped(it.into(), &it.data.custom_id, chosen, Options::default(), Some(&it.message));
            bot.respond(&asked, placement, request).await
        }
        Interaction::Modal(it) => {
            let fields = it.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                ActionRowComponent::InputText(input) => Some((input.custom_id.clone(), input.value.clone().into())),
                _ => None,
            });
            let (asked, placement, request) =
                tapped(it.into(), &it.data.custom_id, None, Options(fields.collect()), it.message.as_deref());
            bot.respond(&asked, placement, request).await
        }
        _ => Ok(()),
    };
    if let Err(error) = result {
        tracing::warn!(%error, "an answer did not reach its player");
    }
}

/// Only a message that nobody else can see is ever edited, whatever the `custom_id` claims. Of the bot's DMs, that
/// is a panel; a card or a reminder stays as it is.
fn tapped(
    mut asked: caller::Interaction,
    id: &str,
    chosen: Option<&str>,
    fields: Options,
    message: Option<&Message>,
) -> (caller::Interaction, Placement, Request) {
    let tap = Tap::read(id, chosen);
    let mark = Mark::read(id);
    let panel_in_dm = asked.caller.venue.is_none() && tap.as_ref().is_some_and(|tap| tap.owner.is_some());
    let message =
        message.filter(|it| panel_in_dm || it.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)));
    asked.caller.message = message.map(|message| EventId(message.id.get()));
    // serenity drops the flag that marks the layout, but only a classic message has content.
    let layout = |message: &Message| if message.content.is_empty() { Layout::Rich } else { Layout::Classic };
    let placement = message.map_or(Placement::New, |message| Placement::InPlace(layout(message), mark));
    (asked, placement, Request::Tap { tap, fields, too_soon: mark.is_some_and(Mark::is_too_soon) })
}
