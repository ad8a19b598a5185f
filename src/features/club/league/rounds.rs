//! What a league does by itself: it hears of its games, pairs each round when the last has ended, and names a champion.

use super::screens;
use crate::community::{Fixture, League, SIGN_UP_LIFE, Season, Stage, awards};
use crate::features::setup::openings::promise;
use crate::language::t;
use crate::language::text::escape;
use crate::screen::Screen;
use crate::service::{ASK_AGAIN_AFTER, Absentee, Change, Delivery, Error, Job, Letter, Result, Service, Work};
use crate::store::Search;
use crate::table::{Address, ChannelId, LeagueId, Status, Table, Time, UserId};

/// Its key is a league.
pub static ADVANCE: Job =
    Job { kind: "league", at_once: 4, run: |service, key| Box::pin(advance(service, LeagueId(key.cast_unsigned()))) };

/// Has the league look at once whether it has something to do.
pub async fn wake(work: &mut Work<'_>, id: LeagueId) -> Result<()> {
    work.schedule(&ADVANCE, id.0.cast_signed(), Some(work.now)).await
}

fn sign_up_letter(league: &League, screen: Screen, delivery: fn(String) -> Delivery) -> Letter {
    Letter::new(Address::Channel(league.channel), screen).by(delivery(format!("league:{}", league.id)))
}

/// Makes the sign-up's post, or brings it up to date.
pub async fn update_post(work: &mut Work<'_>, id: LeagueId) -> Result<()> {
    let Some(season) = work.tx.season(id).await? else { return Ok(()) };
    let delivery = if season.league.stage == Stage::SignUp { Delivery::Keep } else { Delivery::Edit };
    let screen = screens::sign_up(season.league.settings.lang, &season);
    work.send(None, &sign_up_letter(&season.league, screen, delivery)).await
}

/// The sign-up's post in the channel that the league is leaving says where it went.
pub async fn leave_post(work: &mut Work<'_>, league: &League, moved: String) -> Result<()> {
    work.send(None, &sign_up_letter(league, Screen::new(moved), Delivery::Edit)).await
}

pub async fn delete(work: &mut Work<'_>, id: LeagueId) -> Result<()> {
    work.tx.delete_league(id).await?;
    work.schedule(&ADVANCE, id.0.cast_signed(), None).await
}

/// A league that never began leaves nothing behind but the reason.
pub async fn call_off(work: &mut Work<'_>, league: &League, why: String) -> Result<()> {
    delete(work, league.id).await?;
    work.send(None, &sign_up_letter(league, Screen::new(why), Delivery::Keep)).await
}

/// Someone who loses their seat is out of later rounds, and a game that ends is counted.
pub async fn hear(work: &mut Work<'_>, change: &Change<'_>) -> Result<()> {
    let table = change.after;
    let info = change.after.info();
    let Some(id) = info.league else { return Ok(()) };
    let Some(before) = change.before.map(|it| it.info()) else { return Ok(()) };
    let left = Vec::from_iter(before.users(before.people()).filter(|&user| info.seat_of(user).is_none()));
    if !before.is_running() || (left.is_empty() && info.is_running()) {
        return Ok(());
    }
    let Some(Season { league, .. }) = work.tx.season(id).await?.filter(|it| it.league.stage == Stage::Running) else {
        return Ok(());
    };
    for user in left {
        if work.tx.drop_entrant(id, user).await? && league.round < league.rounds {
            let lang = work.tx.person(user).await?.lang().unwrap_or(league.settings.lang);
            let screen = Screen { silent: true, ..Screen::new(t!(lang, "league-out", name = escape(&league.name))) };
            work.send(Some(table.id()), &Letter::new(Address::User(user), screen)).await?;
        }
    }
    if !info.is_running() {
        let awards = (info.status == Status::Finished && info.counts().league)
            .then(|| awards(&table.finishers(), info.chairs.len()));
        work.tx.end_league_game(table.id(), awards.as_deref()).await?;
        wake(work, id).await?;
    }
    Ok(())
}

/// What comes after a round. It takes too long to work out within a transaction.
struct Plan {
    /// Those whom it was made for.
    players: Vec<UserId>,
    absent: Vec<Absentee>,
    /// None if the league is over.
    tables: Vec<Vec<UserId>>,
    results: Option<ChannelId>,
}

/// `None` if Discord did not say who can still play.
async fn plan(service: &Service, mut season: Season) -> Result<Option<Plan>> {
    let players = season.players();
    let called = if season.has_another_round() { &players[..] } else { &[] };
    let Ok(absent) = service.roll_call(season.league.home(), called).await else { return Ok(None) };
    mark_dropped(&mut season, &absent);
    let results = results_channel(service, &season.league).await?;
    crate::features::club::results::post_first(service, |table| table.info().league == Some(season.league.id)).await?;
    let pairing =
        tokio::task::spawn_blocking(move || if season.has_another_round() { season.pair() } else { Vec::new() });
    let tables = pairing.await.map_err(|_| Error::Internal("pairing a round panicked".into()))?;
    Ok(Some(Plan { players, absent, tables, results }))
}

/// They keep their points, and play no further round.
pub async fn drop_absent(work: &mut Work<'_>, league: &League, absent: &[Absentee]) -> Result<()> {
    for &absentee in absent {
        if work.tx.drop_entrant(league.id, absentee.user).await? {
            let text = |lang| t!(lang, "league-shut-out", name = escape(&league.name));
            work.tell_absentee(absentee, league.settings.lang, text).await?;
        }
    }
    Ok(())
}

fn mark_dropped(season: &mut Season, absent: &[Absentee]) {
    for entrant in &mut season.entrants {
        entrant.dropped |= absent.iter().any(|it| it.user == entrant.member.user);
    }
}

/// The server's channel for results, unless someone there could not see the league.
pub async fn results_channel(service: &Service, league: &League) -> Result<Option<ChannelId>> {
    let Some(results) = service.store.server(league.guild).await?.results else { return Ok(None) };
    Ok(service.platform.is_as_public(league.guild, league.channel, results).await.then_some(results))
}

async fn advance(service: &Service, id: LeagueId) -> Result<()> {
    let plan = match service.store.season(id).await?.filter(Season::is_between_rounds) {
        Some(season) => match plan(service, season).await? {
            None => {
                let later = service.clock.now() + ASK_AGAIN_AFTER;
                return service.reschedule(&ADVANCE, id.0.cast_signed(), Some(later)).await;
            }
            plan => plan,
        },
        None => None,
    };
    let mut work = service.begin().await?;
    let due = match (work.tx.season(id).await?, plan) {
        (Some(season), _) if season.league.stage == Stage::SignUp => expire(&mut work, season.league).await?,
        (Some(season), Some(plan)) if season.is_between_rounds() && season.players() == plan.players => {
            follow(&mut work, season, plan).await.map(|()| None)?
        }
        // Something changed while the plan was made.
        (season, _) => season.is_some_and(|it| it.is_between_rounds()).then_some(work.now),
    };
    work.schedule(&ADVANCE, id.0.cast_signed(), due).await?;
    work.commit().await
}

/// Closes a sign-up that has lain idle, or says when it will have.
async fn expire(work: &mut Work<'_>, mut league: League) -> Result<Option<Time>> {
    // It lies ahead only if the clock was fast.
    league.touched = league.touched.min(work.now);
    let end = work.tx.calendar(work.now).await?.after_uptime(league.touched, SIGN_UP_LIFE);
    if end > work.now {
        return Ok(work.tx.save_league(&league).await.map(|()| Some(end))?);
    }
    let why = t!(league.settings.lang, "league-expired", name = escape(&league.name));
    call_off(work, &league, why).await.map(|()| None)
}

async fn follow(work: &mut Work<'_>, mut season: Season, plan: Plan) -> Result<()> {
    let League { id, round, rounds, settings, channel, .. } = season.league;
    mark_dropped(&mut season, &plan.absent);
    drop_absent(work, &season.league, &plan.absent).await?;
    if plan.tables.is_empty() {
        // Otherwise whoever led could leave, cut the league short by it, and be crowned.
        let seated = Vec::from_iter(season.round().flat_map(|table| &table.seats).filter_map(|seat| seat.0));
        let left_now = season.entrants.iter_mut().filter(|it| it.dropped && seated.contains(&it.member.user));
        for entrant in left_now.filter(|_| round < rounds) {
            entrant.conceded = true;
            work.tx.concede(id, entrant.member.user).await?;
        }
        let why = if round < rounds { t!(settings.lang, "league-too-few-left") } else { String::new() };
        return finish(work, &mut season, why, plan.results).await;
    }
    work.send(None, &Letter::new(Address::Channel(channel), screens::new_round(&season, plan.tables.len()))).await?;
    season.league.round += 1;
    work.tx.save_league(&season.league).await?;
    for (number, users) in (1..).zip(&plan.tables) {
        let at = Fixture { league: id, round: season.league.round, number };
        work.tx.add_league_table(at, users).await?;
        promise(work, season.league.home(), settings, Some(at), &Vec::from_iter(users.iter().copied().map(Some)))
            .await?;
    }
    Ok(())
}

/// Games that are still under way go on, but no longer count.
pub async fn finish(work: &mut Work<'_>, season: &mut Season, why: String, results: Option<ChannelId>) -> Result<()> {
    season.league.stage = Stage::Ended;
    work.tx.save_league(&season.league).await?;
    work.tx.cancel_openings(season.league.id).await?;
    if season.round().any(|table| !table.ended) {
        let service = work.service;
        for id in service.store.find(Search::League(season.league.id)).await? {
            service.unless_corrupt("ending a game's league", work.update(id, Table::outlive_league).await)?;
        }
    }
    announce(work, &season.league, screens::champion(season).with_outcome(why), results).await
}

/// Posts in the league's channel, and without pings in the channel for `results`.
pub async fn announce(work: &mut Work<'_>, league: &League, screen: Screen, results: Option<ChannelId>) -> Result<()> {
    let home = league.channel;
    if let Some(results) = results.filter(|&it| it != home) {
        work.send(None, &Letter::new(Address::Channel(results), Screen { pings: Vec::new(), ..screen.clone() }))
            .await?;
    }
    work.send(None, &Letter::new(Address::Channel(home), screen)).await
}
