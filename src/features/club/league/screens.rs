//! A league's sign-up, its table, and the posts between its rounds.

use container_rules::MIN_PLAYERS;

use super::actions::{Ask, Consent, ShowStandings, Verb};
use crate::commands::table_options::summary;
use crate::community::{League, LeagueTable, SIGN_UP_LIFE, Season, Stage, WINNERS_POINTS};
use crate::features::club::ranking::{Ranked, Ranking};
use crate::lang::Lang;
use crate::language::text::{escape, link, mention};
use crate::language::{Words, t};
use crate::screen::{Button, Screen, Style, Tap};
use crate::table::{DAY, LeagueId, UserId};

/// A post that named 200 would not fit.
const MOST_NAMED: usize = 30;
const MOST_CHAMPIONS_NAMED: usize = 10;
/// As many as a server can have under way.
const MOST_LISTED: usize = 10;

fn button(lang: Lang, label: &str, league: LeagueId, verb: Verb) -> Button {
    Tap::default().button(t!(lang, label), Ask { league, verb, consent: Consent::None })
}

fn progress(lang: Lang, league: &League) -> String {
    t!(lang, "league-progress", stage = league.stage.into_str(), round = league.round.max(1), rounds = league.rounds)
}

fn title(lang: Lang, league: &League) -> String {
    format!("🏆 **{}** · {}", escape(&league.name), progress(lang, league))
}

/// The first few of a list, and how many more there are.
fn some_of(lang: Lang, mut names: Vec<String>, most: usize) -> String {
    let more = names.split_off(most.min(names.len())).len();
    Words::new(lang, []).list(names.into_iter().chain((more > 0).then(|| t!(lang, "league-more", more))))
}

/// Leagues to pick from, each with a button that does `verb` to it.
pub fn choice(lang: Lang, headline: String, leagues: &[League], verb: Verb) -> Screen {
    let mut screen = Screen::new(headline);
    let listed = (1..).zip(leagues).take(MOST_LISTED);
    screen.lines(listed.clone().map(|(number, it)| format!("{number} · {} · {}", title(lang, it), link(it.channel))));
    screen.lines((leagues.len() > MOST_LISTED).then(|| t!(lang, "league-list-more")));
    screen.with_buttons(listed.map(|(number, it): (u8, _)| {
        Tap::default().button(format!("{number} · {}", it.name), Ask { league: it.id, verb, consent: Consent::None })
    }))
}

pub fn sign_up_buttons(lang: Lang, id: LeagueId) -> Vec<Button> {
    vec![
        button(lang, "button-join", id, Verb::Join).styled(Style::Primary),
        button(lang, "button-leave", id, Verb::Leave),
        button(lang, "button-start", id, Verb::Start),
        button(lang, "button-league-call-off", id, Verb::End),
    ]
}

pub fn sign_up(lang: Lang, season: &Season) -> Screen {
    let league = &season.league;
    let count = season.entrants.len();
    let signing_up = league.stage == Stage::SignUp;
    let mut screen = Screen::new(t!(lang, "league-post", name = escape(&league.name), open = u8::from(signing_up)));
    screen.line(t!(lang, "league-format", rounds = league.rounds, seats = league.seats));
    screen.line(format!("-# {}", summary(&league.settings, lang)));
    let names = some_of(lang, season.entrants.iter().map(|it| escape(&it.member.name)).collect(), MOST_NAMED);
    screen.lines((count > 0).then(|| t!(lang, "league-entrants", count, names)));
    if !signing_up {
        return screen.with_buttons([button(lang, "button-standings", league.id, Verb::Show)]);
    }
    let organiser = league.organiser.map_or_else(|| t!(lang, "league-a-moderator"), mention);
    screen.add_status(t!(lang, "league-needs", missing = MIN_PLAYERS.saturating_sub(count), organiser));
    screen.add_status(t!(lang, "league-expires", days = SIGN_UP_LIFE / DAY));
    screen.with_buttons(sign_up_buttons(lang, league.id))
}

/// Asks before what cannot be undone, and says what is lost. With `concedes`, that is the caller's own place too.
pub fn confirm(lang: Lang, season: &Season, verb: Verb, concedes: bool) -> Screen {
    let league = &season.league;
    let key = match (verb, league.stage) {
        (Verb::Kick { .. }, _) => "league-confirm-kick",
        (Verb::Leave, Stage::SignUp) => "league-confirm-withdraw",
        (Verb::Leave, _) => "league-confirm-leave",
        (_, Stage::SignUp) => "league-confirm-call-off",
        _ => "league-confirm-end",
    };
    let kicked = if let Verb::Kick { user } = verb { season.entrant(UserId(user)) } else { None };
    let who = kicked.map(|it| escape(&it.member.name)).unwrap_or_default();
    let mut screen = Screen::new(t!(lang, key, name = escape(&league.name), who));
    let rounds_remain = league.stage == Stage::Running && league.round < league.rounds;
    let ends_it = season.players().len() <= MIN_PLAYERS;
    let warning = if ends_it { "league-confirm-too-few" } else { "league-confirm-if-too-few" };
    screen.lines((verb == Verb::Leave && rounds_remain).then(|| t!(lang, warning)));
    screen.lines(concedes.then(|| t!(lang, "league-confirm-concede")));
    let consent = Consent::given_in(league.stage);
    let yes = Tap::default().button(t!(lang, "button-yes"), Ask { league: league.id, verb, consent });
    screen.with_buttons([yes.styled(Style::Danger), button(lang, "button-no", league.id, Verb::Show)])
}

fn ranking(lang: Lang, season: &Season, page: u32) -> Ranking<'_> {
    let rows = season.standings().into_iter().map(|row| Ranked {
        place: row.place,
        member: &row.entrant.member,
        points: row.points.into(),
        games: row.played,
        wins: row.wins,
        dropped: row.entrant.dropped,
    });
    Ranking::new(lang, rows.collect(), page)
}

/// The table as a picture and as text, with links to the latest round's games.
fn standings(lang: Lang, season: &Season, ranking: &Ranking, reader: Option<UserId>) -> Screen {
    let league = &season.league;
    let mut screen = Screen::new(title(lang, league));
    screen.picture = Some(ranking.picture(league.name.clone(), progress(lang, league)));
    // The links come first, since what does not fit a post goes into a box that a channel may forbid.
    for (key, ended) in [("league-games-running", false), ("league-games-over", true)] {
        let games = season.round().filter(|table| table.ended == ended).filter_map(|table| table.channel.map(link));
        let games = Vec::from_iter(games).join(" ");
        screen.lines((!games.is_empty()).then(|| t!(lang, key, round = league.round, games)));
    }
    let count = season.round().filter(|table| table.channel.is_none() && !table.ended).count();
    screen.lines((count > 0 && league.stage == Stage::Running).then(|| t!(lang, "league-games-opening", count)));
    screen.lines(ranking.lines(reader));
    let conceded = Vec::from_iter(season.entrants.iter().filter(|it| it.conceded).map(|it| escape(&it.member.name)));
    if !conceded.is_empty() {
        screen.line(t!(
            lang,
            "league-conceded",
            count = conceded.len(),
            names = some_of(lang, conceded, MOST_CHAMPIONS_NAMED)
        ));
    }
    screen.line(t!(lang, "league-scoring", most = WINNERS_POINTS));
    screen
}

pub fn standings_for(lang: Lang, season: &Season, page: u32, reader: UserId, may_run: bool) -> Screen {
    let league = &season.league;
    let ranking = ranking(lang, season, page);
    let mut screen = standings(lang, season, &ranking, Some(reader));
    screen.buttons(ranking.turners(|page| ShowStandings { league: league.id, page }.into()));
    if league.stage == Stage::Running {
        let is_mine = |table: &&LeagueTable| !table.ended && table.seats.iter().any(|seat| seat.0 == Some(reader));
        if let Some(channel) = season.round().find(is_mine).and_then(|table| table.channel) {
            screen.add_status(t!(lang, "league-your-game", thread = link(channel)));
        }
        let leave =
            season.players().contains(&reader).then(|| button(lang, "button-league-leave", league.id, Verb::Leave));
        screen
            .buttons(leave.into_iter().chain(may_run.then(|| button(lang, "button-league-end", league.id, Verb::End))));
    }
    screen
}

pub fn public_standings(season: &Season) -> Screen {
    let lang = season.league.settings.lang;
    let show = button(lang, "button-standings", season.league.id, Verb::Show);
    standings(lang, season, &ranking(lang, season, 0), None).with_buttons([show])
}

/// The round that has ended, if there was one, and then the next.
pub fn new_round(season: &Season, tables: usize) -> Screen {
    let League { round, rounds, settings, ref name, .. } = season.league;
    let next = t!(settings.lang, "league-round-begins", name = escape(name), round = round + 1, rounds, tables);
    if round == 0 { Screen::new(next) } else { public_standings(season).with_outcome(next) }
}

pub fn champion(season: &Season) -> Screen {
    let lang = season.league.settings.lang;
    let rows = season.standings();
    let best = Vec::from_iter(
        rows.iter()
            .filter(|row| row.place == 1 && row.points > 0 && !row.entrant.conceded)
            .map(|row| &row.entrant.member),
    );
    let named = best.iter().map(|it| match it.user.is_placeholder() {
        true => format!("**{}**", escape(&it.name)),
        false => format!("**{}** ({})", escape(&it.name), mention(it.user)),
    });
    let who = some_of(lang, named.collect(), MOST_CHAMPIONS_NAMED);
    let name = escape(&season.league.name);
    let headline = t!(lang, "league-champion", count = best.len(), who, name);
    let pings =
        best.iter().take(MOST_CHAMPIONS_NAMED).map(|it| it.user).filter(|user| !user.is_placeholder()).collect();
    // A league ends whenever its last game does, which may be in the champion's night.
    Screen { headline, pings, silent: true, ..public_standings(season) }
}
