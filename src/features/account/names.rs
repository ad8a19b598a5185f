//! Keeps up with what players are called. Discord tells a bot of a new nickname only when its owner next does something.

use crate::commands::{Context, Feature};
use crate::service::{Change, Result, Work};
use crate::store::Search;
use crate::table::Time;

pub const FEATURE: Feature =
    Feature { listener: Some(|work, change, _| Box::pin(note(work, change))), ..Feature::NONE };

/// A name is stored once its owner sits down.
async fn note(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let info = change.after.info();
    let is_new = |user| !info.home.is_dm() && change.before.is_none_or(|before| before.info().seat_of(user).is_none());
    for chair in &info.chairs {
        if let Some(user) = chair.user().filter(|&user| is_new(user)) {
            work.tx.set_member_name(info.home.guild, user, &chair.name).await?;
        }
    }
    Ok(())
}

/// A failure here stops nothing: the old name still serves.
pub async fn refresh(cx: &Context) {
    if let Err(error) = rename(cx).await {
        cx.service.failed("noting a new nickname", &error);
    }
}

async fn rename(cx: &Context) -> Result<()> {
    let service = &cx.service;
    let member = &cx.caller.member;
    let Some(guild) = cx.caller.venue.as_ref().map(|venue| venue.guild) else { return Ok(()) };
    if service.store.member_name(guild, member.user).await?.is_none_or(|known| known == member.name) {
        return Ok(());
    }
    let mut work = service.begin().await?;
    work.tx.set_member_name(guild, member.user, &member.name).await?;
    for id in service.store.find(Search::Active(member.user, Time::MAX)).await? {
        let renamed = work.update(id, |table| table.info().home.guild == guild && table.rename(member)).await;
        service.unless_corrupt("renaming a player", renamed)?;
    }
    work.commit().await
}
