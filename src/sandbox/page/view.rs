//! What the page shows. It asks again as soon as it is answered, and is answered when something changes.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::id::{ChannelId, UserId};

use super::{Page, people};
use crate::sandbox::model::{BOT, ChannelInfo, World};

const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// A badge shows no more than "9+".
const PINGS_LISTED: usize = 10;

#[derive(Deserialize)]
pub struct Wanted {
    user: Option<UserId>,
    channel: Option<ChannelId>,
    /// The version that the page already has.
    after: Option<u64>,
}

pub async fn view(State(page): State<Arc<Page>>, Query(wanted): Query<Wanted>) -> Result<Json<Value>, StatusCode> {
    let mut changes = page.stage().ok_or(StatusCode::SERVICE_UNAVAILABLE)?.0.server.shared.changes();
    let _ = tokio::time::timeout(LONGEST_WAIT, changes.wait_for(|&version| Some(version) != wanted.after)).await;
    let version = *changes.borrow();
    let (sandbox, scene) = page.stage().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    Ok(Json(sandbox.read(|world| {
        let user = wanted.user.filter(|user| people().contains(user)).unwrap_or(people()[0]);
        let channel = match wanted.channel.and_then(|id| world.info(id)) {
            Some(info) if world.can_see(user, info) => Some(info.id),
            // Someone else's DM stands for one's own, so that switching person stays in the DMs.
            Some(info) if info.guild.is_none() => world.users.get(&user).and_then(|user| user.dm),
            _ => None,
        };
        let channel = channel.unwrap_or(scene.home);
        json!({
            "version": version, "ready": world.is_ready(), "user": user, "channel": channel, "home": scene.home,
            "bot": { "id": BOT, "name": page.options.name }, "welcome": page.options.welcome,
            "starters": page.options.starters.iter().map(|starter| &starter.label).collect::<Vec<_>>(),
            "people": people().map(|id| person(world, id)),
            "messages": world.visible(channel, Some(user), None).collect::<Vec<_>>(),
        })
    })))
}

fn person(world: &World, id: UserId) -> Value {
    let channels = world.channels.values().map(|channel| &channel.info).filter(|info| world.can_see(id, info));
    json!({
        "id": id, "name": world.users.get(&id).map(|user| &user.name),
        "channels": channels.map(|info| listing(world, id, info)).collect::<Value>(),
    })
}

/// A channel, with the ids that the page compares with what this person has read.
fn listing(world: &World, user: UserId, info: &ChannelInfo) -> Value {
    let news = || world.visible(info.id, Some(user), None).rev().filter(|it| it.author != user && !it.ephemeral);
    let pings = news().filter(|message| info.guild.is_none() || message.pinged.contains(&user));
    json!({
        "id": info.id, "kind": info.kind, "name": info.name, "archived": info.archived,
        "latest": news().next().map(|message| message.id),
        "pings": pings.take(PINGS_LISTED).map(|message| message.id).collect::<Vec<_>>(),
    })
}

pub async fn commands(State(page): State<Arc<Page>>) -> Result<Json<Value>, StatusCode> {
    Ok(Json(page.stage().ok_or(StatusCode::SERVICE_UNAVAILABLE)?.0.commands()))
}
