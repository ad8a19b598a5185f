//! A person's settings, holidays and stored data.

use super::fluent::t;
use super::screen::{Choice, MENU_OPTIONS, Screen, Style};
use super::tap::{Action, Tap};
use super::text::{escape, moment};
use crate::lang::Lang;
use crate::table::{Footprint, Notify, Person, QuietHours, Time};

fn fold_zone(name: &str) -> String {
    deunicode::deunicode(name.trim()).to_lowercase().replace(' ', "_")
}

/// Zones whose name holds the text, by name.
fn zones(typed: &str) -> Vec<String> {
    let typed = fold_zone(typed);
    let names = jiff::tz::db().available().map(|name| name.to_string());
    let mut found: Vec<String> = names.filter(|name| name.to_lowercase().contains(&typed)).collect();
    found.sort();
    found
}

/// A zone by its whole name, or by a city that only one zone has.
pub fn read_zone(typed: &str) -> Option<String> {
    let (found, wanted) = (zones(typed), fold_zone(typed));
    let cities: Vec<&String> =
        found.iter().filter(|name| name.to_lowercase().ends_with(&format!("/{wanted}"))).collect();
    // Some cities have an old name beside the present one, for the same clock.
    let offset =
        |name: &str| jiff::tz::TimeZone::get(name).ok().map(|zone| zone.to_offset(jiff::Timestamp::UNIX_EPOCH));
    let city = cities.first().filter(|first| cities.iter().all(|other| offset(other) == offset(first)));
    found.iter().find(|name| name.to_lowercase() == wanted).or(city.copied()).cloned()
}

pub fn suggest_zones(typed: &str) -> Vec<Choice> {
    zones(typed).into_iter().take(MENU_OPTIONS).map(|name| Choice::new(name.replace('_', " "), name)).collect()
}

/// `23-8` or `23:00 to 08:00`; `Some(None)` for `off`.
pub fn read_quiet_hours(typed: &str) -> Option<Option<QuietHours>> {
    let typed = typed.trim().to_lowercase().replace(":00", "");
    if ["off", "none", "no", "ninguna", "ninguno"].contains(&typed.as_str()) {
        return Some(None);
    }
    let (from, until) = ["-", "–", " to ", " a "].into_iter().find_map(|dash| typed.split_once(dash))?;
    QuietHours::new(from.trim().parse().ok()?, until.trim().parse().ok()?).map(Some)
}

pub fn settings(lang: Lang, person: &Person) -> Screen {
    let language = t!(lang, &format!("choice-language-{}", person.language.map_or("auto", Lang::id)));
    let zone = person.time_zone.as_deref().map_or_else(|| "UTC".to_owned(), escape);
    let quiet =
        person.quiet.map_or_else(|| t!(lang, "settings-no-quiet"), |it| format!("{}:00–{}:00", it.from, it.until));
    let notify = match person.notify {
        Notify::Ping => t!(lang, "choice-notify-ping"),
        Notify::Dm => t!(lang, "choice-notify-dm"),
        Notify::Both => t!(lang, "choice-notify-both"),
    };
    let boards = t!(lang, if person.text_boards { "choice-boards-text" } else { "choice-boards-picture" });
    let mut screen = Screen::new(t!(lang, "settings", language, zone, quiet, notify, boards));
    if person.quiet.is_some() && person.time_zone.is_none() {
        screen.line(t!(lang, "settings-zone-missing"));
    }
    screen
}

pub fn holiday(lang: Lang, person: &Person, now: Time) -> Screen {
    Screen::new(match person.holiday(now) {
        Some(span) => {
            let left = person.holiday_days_left(span.until, span.until);
            t!(lang, "away-set", from = moment(span.from), until = moment(span.until), left)
        }
        None => t!(lang, "away-none", left = person.holiday_days_left(now, now)),
    })
}

pub fn privacy(lang: Lang, person: &Person, stored: Footprint, server_days: i64) -> Screen {
    let Footprint { active_games: active, ended_games: ended, ratings } = stored;
    let known = u8::from(*person != Person::default());
    let mut screen =
        Screen::new(t!(lang, "privacy", active, ended, ratings, known, holidays = person.holidays.len(), server_days));
    screen.detail = settings(lang, person).text;
    screen.with_buttons([Tap::anywhere(Action::Erase { sure: false })
        .button(t!(lang, "button-erase"))
        .styled(Style::Danger)])
}

pub fn confirm_erase(lang: Lang, stored: Footprint) -> Screen {
    let erase = Tap::anywhere(Action::Erase { sure: true }).button(t!(lang, "button-erase-sure")).styled(Style::Danger);
    Screen::new(t!(lang, "privacy-confirm", active = stored.active_games)).with_buttons([erase])
}
