//! Which leagues a person may know of, and which of them a command means. Where that is in doubt, they are asked.

use super::actions::{NewLeague, Verb};
use super::screens;
use crate::commands::{Context, Outcome, Problem, refuse};
use crate::community::{League, Stage};
use crate::language::reading::fold;
use crate::language::t;
use crate::language::text::quote;
use crate::screen::{Screen, Tap};
use crate::table::LeagueId;

/// A league is there only for its organiser, its entrants and those who can see its channel. In a server, these are
/// that server's; those that have not ended come first.
pub async fn visible(cx: &Context) -> Outcome<Vec<League>> {
    let own = cx.service.store.leagues_of(cx.user()).await?;
    let Some(venue) = &cx.caller.venue else { return Ok(own) };
    let mut visible = Vec::new();
    for league in cx.service.store.leagues(venue.guild).await? {
        if own.iter().any(|it| it.id == league.id) || can_reach(cx, &league).await {
            visible.push(league);
        }
    }
    Ok(visible)
}

/// Nobody can see a deleted channel, and a league that has lost its own waits for someone to move it or end it.
async fn can_reach(cx: &Context, league: &League) -> bool {
    let may_rescue = league.stage == Stage::Running && cx.moderates(league.home());
    cx.can_see_home(league.home()).await || (may_rescue && cx.service.is_deleted(league.channel).await)
}

/// The one that a button names, which may be forged.
pub async fn by_id(cx: &Context, id: LeagueId) -> Outcome<League> {
    let store = &cx.service.store;
    match store.league(id).await? {
        Some(it) if can_reach(cx, &it).await || store.leagues_of(cx.user()).await?.iter().any(|own| own.id == id) => {
            Ok(it)
        }
        _ => refuse(t!(cx.lang, "league-gone")),
    }
}

/// Its organiser, its moderators, and in its server the role that may organise.
pub async fn may_run(cx: &Context, league: &League) -> Outcome<bool> {
    let role = cx.service.store.server(league.guild).await?.organisers;
    let venue = cx.caller.venue.as_ref().filter(|venue| venue.guild == league.guild);
    let has_role = venue.is_some_and(|it| role.is_some_and(|role| it.roles.contains(&role)));
    Ok(has_role || cx.moderates(league.home()) || league.organiser == Some(cx.user()))
}

pub async fn find(cx: &Context, verb: Verb, typed: Option<&str>) -> Outcome<League> {
    let store = &cx.service.store;
    if let (None, Some(id)) = (typed, store.league_of_thread(cx.caller.channel).await?) {
        return by_id(cx, id).await;
    }
    let all = visible(cx).await?;
    let name = typed.map(fold);
    let mut meant = all.clone();
    meant.retain(|it| name.as_ref().is_none_or(|name| fold(&it.name).contains(name)));
    let exact = narrow(&mut meant, |it| name.as_ref().is_none_or(|name| fold(&it.name) == *name));
    narrow(&mut meant, |it| it.stage != Stage::Ended);
    let entries = store.entries(cx.user()).await?;
    let mut fitting = Vec::new();
    for league in &meant {
        let entered = entries.contains(&league.id);
        let signing_up = league.stage == Stage::SignUp;
        let fits = match verb {
            Verb::Join => signing_up && !entered,
            Verb::Leave => entered,
            Verb::Start => signing_up && may_run(cx, league).await?,
            Verb::End | Verb::Kick { .. } | Verb::Move => may_run(cx, league).await?,
            Verb::Show => true,
        };
        fitting.extend((fits && (verb == Verb::Show || league.stage != Stage::Ended)).then_some(league.id));
    }
    let possible = narrow(&mut meant, |it| fitting.contains(&it.id));
    // A part of a name is not enough for what cannot be undone.
    let certain = exact || !possible || matches!(verb, Verb::Join | Verb::Show);
    let screen = match (meant.len(), typed) {
        (1, _) if certain => return Ok(meant.remove(0)),
        (0, Some(typed)) => listing(cx, &all).with_outcome(t!(cx.lang, "league-none-named", name = quote(typed))),
        (0, None) => listing(cx, &all).with_outcome(t!(cx.lang, "league-none")),
        _ if possible => screens::choice(cx.lang, t!(cx.lang, "league-which"), &meant, verb),
        _ => listing(cx, &meant).with_outcome(t!(cx.lang, "league-none-fits", verb = verb.into_str())),
    };
    Err(Problem::RefusedWith(screen.into()))
}

/// Keeps those that pass the test, if any does, and says whether any did.
fn narrow(leagues: &mut Vec<League>, test: impl Fn(&League) -> bool) -> bool {
    let any = leagues.iter().any(&test);
    leagues.retain(|it| !any || test(it));
    any
}

fn listing(cx: &Context, leagues: &[League]) -> Screen {
    let headline = t!(cx.lang, if leagues.is_empty() { "league-about" } else { "league-list" });
    let new = cx.caller.venue.as_ref().map(|_| Tap::default().button(t!(cx.lang, "button-league-new"), NewLeague {}));
    screens::choice(cx.lang, headline, leagues, Verb::Show).with_buttons(new)
}

pub async fn list(cx: &Context) -> Outcome {
    Ok(listing(cx, &visible(cx).await?).into())
}
