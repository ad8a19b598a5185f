//! Starting one person's coached game against computers, with no lobby.

use container_rules::Options;

use crate::commands::{Context, Outcome, Reply, refuse, server};
use crate::features::setup::lobby::opening::{check_limits, check_rate, find_home};
use crate::language::t;
use crate::table::{GuildId, Home, Pace, Settings, Setup, Sitter, Table, TableRefusal};

/// `begin` deals. The reply is the caller's first screen.
pub async fn start(
    cx: &Context,
    name: String,
    options: Options,
    seats: Vec<Sitter>,
    begin: impl FnOnce(&mut Table) -> Result<(), TableRefusal> + Send,
) -> Outcome {
    let store = &cx.service.store;
    let user = cx.user();
    let guild = cx.caller.venue.as_ref().map_or(GuildId::NONE, |venue| venue.guild);
    // Both are checked again in the transaction. Here they spare the server an empty thread.
    if store.was_handled(cx.caller.event).await? {
        return refuse(t!(cx.lang, "no-repeated"));
    }
    check_limits(cx, store.count_active(user, guild).await?)?;
    check_rate(cx)?;
    let home = home(cx, &name).await?;
    let settings = Settings { options, lang: cx.lang, pace: Pace::None, coach: Some(true), ..Settings::default() };
    let (mut work, _) = cx.begin().await?;
    check_limits(cx, work.tx.count_active(user, guild).await?)?;
    let host = Some(user);
    let founder = Some(user);
    let mut table = work.new_table(Setup { name, settings, home, host, founder, seats, ..Setup::default() }).await?;
    // Nobody is invited, so the lobby is not announced.
    table.take_notices();
    begin(&mut table)?;
    work.save(&mut table, None).await?;
    work.commit().await?;
    let done = cx.done(if home.is_dm() { "solo-started-dm" } else { "solo-started" }, &table);
    Ok(cx.screen_for(Ok(Reply::State(done)), Some(&table))?.into())
}

/// From within a thread, which may be another game's, it is a new one beside it. Where the server allows no games, it
/// is the caller's DMs.
async fn home(cx: &Context, name: &str) -> Outcome<Home> {
    let platform = &cx.service.platform;
    let dm = |channel| Home { guild: GuildId::NONE, channel, parent: channel };
    let Some(venue) = &cx.caller.venue else { return Ok(dm(cx.caller.channel)) };
    if let Err(refusal) = server::check_channel(cx, &server::load(cx).await?).await {
        return platform.open_dm(cx.user()).await.map(dm).map_err(|_| refusal);
    }
    if let Some(parent) = venue.above.filter(|_| venue.in_thread && !venue.is_private_thread)
        && let Ok(channel) = platform.open_thread(parent, name, None).await
    {
        return Ok(Home { guild: venue.guild, channel, parent });
    }
    find_home(cx, venue, name).await
}
