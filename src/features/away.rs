//! Holidays, in which no deadline runs.

use super::clocks;
use super::kit::Handler::Plain;
use super::kit::{Access, Command, Context, Feature, Opt, Outcome, refuse};
use crate::lang::Lang;
use crate::language::t;
use crate::language::text::moment;
use crate::screen::Screen;
use crate::store::Search;
use crate::table::{DAY, HOLIDAY_DAYS, Person, Span, Time};

/// How far ahead a holiday may be set, in days.
const FURTHEST_HOLIDAY: i64 = 365;

pub const FEATURE: Feature = Feature {
    commands: &[Command::new("away", Access::Anyone, Plain(|cx| Box::pin(away(cx))))
        .with(&[Opt::integer("days"), Opt::integer("starts_in")])],
    ..Feature::NONE
};

async fn away(cx: &Context) -> Outcome {
    let lang = cx.lang;
    let user = cx.user();
    let Some(days) = cx.options.integer("days") else { return Ok(holidays(lang, &cx.person, cx.now()).into()) };
    let ahead @ 0..=FURTHEST_HOLIDAY = cx.options.integer("starts_in").unwrap_or(0) else {
        return refuse(t!(lang, "away-bad-start", most = FURTHEST_HOLIDAY));
    };
    let (mut work, mut person) = cx.begin().await?;
    let now = work.now;
    let start = work.now + DAY * ahead;
    let (dropped, added) = if days == 0 {
        // The one that is under way then, or else the next.
        let meant = person.coming_holidays(start).next();
        (person.cancel_holidays(now, |&span| Some(span) == meant), None)
    } else {
        match person.add_holiday(now, start, days) {
            Ok(replaced) => (replaced, Some(Span { from: start, until: start + days * DAY })),
            Err(left) => return refuse(t!(lang, "away-too-long", left, most = HOLIDAY_DAYS)),
        }
    };
    clocks::save_person(&mut work, user, &person).await?;
    if added.is_some() || !dropped.is_empty() {
        for id in cx.service.store.find(Search::Active(user, Time::MAX)).await? {
            let told = work.update(id, |table| table.announce_holiday(user, added)).await;
            cx.service.unless_corrupt("announcing a holiday", told)?;
        }
    }
    work.commit().await?;
    let dropped =
        dropped.iter().map(|span| t!(lang, "away-dropped", from = moment(span.from), until = moment(span.until)));
    Ok(holidays(lang, &person, now).with_outcome(Vec::from_iter(dropped).join("\n")).into())
}

fn holidays(lang: Lang, person: &Person, now: Time) -> Screen {
    let Some(last) = person.coming_holidays(now).last() else {
        return Screen::new(t!(lang, "away-none", left = person.holiday_days_left(now)));
    };
    let each =
        person.coming_holidays(now).map(|it| t!(lang, "away-set", from = moment(it.from), until = moment(it.until)));
    Screen::new(Vec::from_iter(each).join("\n")).with_line(t!(
        lang,
        "away-left",
        left = person.holiday_days_left(last.until)
    ))
}
