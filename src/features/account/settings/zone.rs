//! Choosing a time zone: by its name, from suggestions, or by the time that it is now.

use arrayvec::ArrayString;

use crate::commands::{Context, Outcome, Problem, refuse};
use crate::language::reading::zones::{
    Doubt, Place, {self},
};
use crate::language::t;
use crate::language::text::quote;
use crate::screen::code::Code;
use crate::screen::{Button, Choice, MOST_CHOICES, Screen, Tap, actions};
use crate::table::zone_named;

const MOST_OFFERED: usize = 10;
const DAY_MINUTES: i32 = 24 * 60;

actions! {
    "time" AskTime {}
    /// The zones that are now that many hours ahead of UTC, or else those that are no whole number of hours ahead.
    "zones" AskPlace { hours: Option<i32> }
    "zone" SetZone { zone: ZoneName }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZoneName(ArrayString<40>);

/// An offset's colon is the separator of a `custom_id`.
impl Code for ZoneName {
    fn put(&self, words: &mut Vec<String>) {
        words.push(self.0.replace(':', "."));
    }

    fn take(words: &mut std::str::Split<char>) -> Option<ZoneName> {
        words.next()?.replace('.', ":").parse().ok().map(ZoneName)
    }
}

/// It can be typed back: what follows the dot is a note.
fn label(cx: &Context, place: &Place) -> String {
    format!("{} · {}", place.name, place.local_time(cx.now()))
}

fn button(cx: &Context, place: &Place) -> Option<Button> {
    Some(Tap::default().button(label(cx, place), SetZone { zone: ZoneName(place.zone.parse().ok()?) }))
}

/// A name that stands for several zones does not tell them apart, so each gets its own.
fn told_apart(mut places: Vec<Place>) -> Vec<Place> {
    let names = Vec::from_iter(places.iter().map(|it| crate::language::reading::fold(&it.name)));
    for (place, name) in places.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() > 1 {
            *place = Place::of(&place.zone);
        }
    }
    places
}

pub fn suggest(cx: &Context, typed: &str) -> Vec<Choice> {
    let places = told_apart(zones::suggest(typed).into_iter().take(MOST_CHOICES).collect());
    places.into_iter().map(|place| Choice { label: label(cx, &place), value: place.zone }).collect()
}

pub fn read(cx: &Context, typed: &str) -> Outcome<String> {
    let (key, places) = match zones::read(typed, cx.now()) {
        Ok(place) => return Ok(place.zone),
        Err(Doubt::Several(places)) => ("zone-several", places),
        Err(Doubt::Unknown(places)) => ("zone-unknown", places),
    };
    let screen = Screen::default()
        .with_outcome(t!(cx.lang, key, text = quote(typed)))
        .with_buttons(told_apart(places).iter().take(MOST_OFFERED).filter_map(|place| button(cx, place)))
        .with_buttons([Tap::default().button(t!(cx.lang, "zone-by-clock"), AskTime {})]);
    Err(Problem::RefusedWith(screen.into()))
}

pub fn tapped(cx: &Context) -> Outcome<String> {
    let SetZone { zone: ZoneName(zone) } = cx.action()?;
    if zone_named(&zone).is_some() { Ok(zone.to_string()) } else { refuse(t!(cx.lang, "unknown-button")) }
}

pub fn ask_time(cx: &Context) -> Screen {
    let mut times =
        Vec::from_iter((-11..=12).map(|hours| (Place::fixed(60 * hours).local_time(cx.now()), Some(hours))));
    times.sort();
    times.push((t!(cx.lang, "zone-other"), None));
    let buttons = times.into_iter().map(|(label, hours)| Tap::default().button(label, AskPlace { hours }));
    Screen::new(t!(cx.lang, "zone-ask")).with_buttons(buttons)
}

pub fn ask_place(cx: &Context) -> Outcome {
    let AskPlace { hours } = cx.action()?;
    let offset = hours.map(|hours| 60 * hours.clamp(-11, 12));
    // Honolulu and Kiritimati have the same time, a day apart.
    let fits = |it: i32| offset.map_or(it % 60 != 0, |offset| (it - offset) % DAY_MINUTES == 0);
    let places = zones::clocks(cx.lang, cx.now(), fits).into_iter().chain(offset.map(Place::fixed));
    let screen = Screen::new(t!(cx.lang, "zone-which")).with_buttons(places.filter_map(|place| button(cx, &place)));
    Ok(screen.with_buttons([Tap::default().button(t!(cx.lang, "button-back"), AskTime {})]).into())
}
