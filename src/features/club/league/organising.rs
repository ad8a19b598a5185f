//! What those who run a league can do to it, and what that costs one who also plays in it.

use super::actions::Verb;
use super::{founding, rounds};
use crate::commands::{Context, Outcome, refuse};
use crate::community::{League, Season, Stage};
use crate::features::setup::lobby::attendance::lost_by_move;
use crate::features::setup::openings;
use crate::language::t;
use crate::language::text::{escape, link};
use crate::screen::Screen;
use crate::service::{Letter, Work};
use crate::table::{Address, ChannelId, Home, UserId};

/// Whether the caller must give up their own place for it: an entrant could pick the moment to stop, or their rivals.
pub fn costs_place(cx: &Context, season: &Season, verb: Verb) -> bool {
    let has_place = season.entrant(cx.user()).is_some_and(|it| !it.conceded);
    has_place && season.league.stage == Stage::Running && matches!(verb, Verb::End | Verb::Kick { .. })
}

pub async fn concede(cx: &Context, work: &mut Work<'_>, season: &mut Season) -> Outcome<()> {
    season.entrants.iter_mut().filter(|it| it.member.user == cx.user()).for_each(|it| it.conceded = true);
    Ok(work.tx.concede(season.league.id, cx.user()).await?)
}

pub async fn end(
    cx: &Context,
    work: &mut Work<'_>,
    season: &mut Season,
    results: Option<ChannelId>,
) -> Outcome<&'static str> {
    let league = &season.league;
    let by = escape(&cx.caller.member.name);
    if league.stage == Stage::SignUp {
        let why = t!(league.settings.lang, "league-called-off", name = escape(&league.name), by);
        rounds::call_off(work, league, why).await?;
        return Ok("league-cancelled");
    }
    let why = t!(league.settings.lang, "league-ended-by", by);
    rounds::finish(work, season, why, results).await?;
    Ok("league-ended")
}

pub async fn kick(cx: &Context, work: &mut Work<'_>, season: &Season, user: UserId) -> Outcome<&'static str> {
    let league = &season.league;
    let name = escape(&league.name);
    let lang = league.settings.lang;
    let by = escape(&cx.caller.member.name);
    let who = season.entrant(user).map(|it| escape(&it.member.name)).unwrap_or_default();
    let mut post = Screen { silent: true, ..Screen::new(t!(lang, "league-kick-post", by = &by, who, name = &name)) };
    if season.entrant(cx.user()).is_some_and(|it| it.conceded) {
        post.line(t!(lang, "league-conceded", count = 1, names = &by));
    }
    work.send(None, &Letter::new(Address::Channel(league.channel), post)).await?;

    let (told, done) = if league.stage == Stage::SignUp {
        work.tx.bar_entrant(league.id, user).await?;
        ("league-barred-dm", "league-barred-done")
    } else {
        work.tx.drop_entrant(league.id, user).await?;
        ("league-kick-dm", "league-kick-done")
    };
    work.tell(user, lang, |lang| t!(lang, told, by, name)).await?;
    Ok(done)
}

/// Someone who could not see the new channel would be left out of the next round.
pub async fn check_move(cx: &Context, league: &League) -> Outcome<()> {
    let here = cx.caller.channel;
    if here == league.channel {
        return refuse(t!(cx.lang, "league-already-here", name = escape(&league.name)));
    }
    founding::check_channel(cx).await?;
    // It spares a large league a request for each entrant.
    if cx.service.platform.is_as_public(league.guild, here, league.channel).await {
        return Ok(());
    }
    let players = cx.service.store.season(league.id).await?.map(|season| season.players()).unwrap_or_default();
    let to = Home { channel: here, parent: here, ..league.home() };
    let count = lost_by_move(cx, players, league.home(), to).await?.len();
    if count > 0 {
        return refuse(t!(cx.lang, "league-move-hidden", name = escape(&league.name), count));
    }
    Ok(())
}

/// Games that are under way keep their threads.
pub async fn relocate(cx: &Context, work: &mut Work<'_>, season: &mut Season) -> Outcome<&'static str> {
    let league = &mut season.league;
    let lang = league.settings.lang;
    let here = cx.caller.channel;
    let moved = t!(
        lang,
        "league-move-post",
        name = escape(&league.name),
        by = escape(&cx.caller.member.name),
        channel = link(here)
    );
    rounds::leave_post(work, league, moved.clone()).await?;
    league.channel = here;
    work.tx.save_league(league).await?;
    openings::redirect(work, league.id, here).await?;
    work.send(None, &Letter::new(Address::Channel(here), Screen { silent: true, ..Screen::new(moved) })).await?;
    Ok("league-move-done")
}
