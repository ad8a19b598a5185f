//! An interaction as a request to the features. poise reads a command; a tap is read from its `custom_id`.

use serenity::all::{ActionRowComponent, ComponentInteractionDataKind, Interaction, Message, MessageFlags};

use super::caller::Asked;
use super::double_tap::Mark;
use super::respond::Placement;
use super::{Bot, caller};
use crate::commands::Fields;
use crate::commands::framework::Shard;
use crate::features::dispatch::Request;
use crate::screen::Tap;
use crate::service::Layout;
use crate::table::EventId;

pub async fn answer(bot: &Bot, shard: Shard<'_>, interaction: &Interaction) {
    let directory = &bot.client.directory;
    let result = match interaction {
        Interaction::Command(it) => {
            bot.respond(shard, &it.asked(directory), Placement::New, Request::Command(it)).await
        }
        Interaction::Autocomplete(it) => bot.suggest(shard, &it.asked(directory), it).await,
        Interaction::Component(it) => {
            let chosen = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
                _ => None,
            };
            let (asked, placement, request) =
                tapped(it.asked(directory), &it.data.custom_id, chosen, Fields::default(), Some(&it.message));
            bot.respond(shard, &asked, placement, request).await
        }
        Interaction::Modal(it) => {
            let fields = it.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
                ActionRowComponent::InputText(input) => {
                    Some((input.custom_id.clone(), input.value.clone().unwrap_or_default()))
                }
                _ => None,
            });
            let (asked, placement, request) =
                tapped(it.asked(directory), &it.data.custom_id, None, Fields(fields.collect()), it.message.as_deref());
            bot.respond(shard, &asked, placement, request).await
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
    fields: Fields,
    message: Option<&Message>,
) -> (caller::Interaction, Placement, Request<'static>) {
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
