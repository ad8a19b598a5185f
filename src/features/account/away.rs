//! Holidays, in which no deadline runs.

use crate::commands::{Access, Context, Feature, Outcome, Slash, refuse};
use crate::features::play::clocks;
use crate::lang::Lang;
use crate::language::t;
use crate::language::text::moment;
use crate::screen::Screen;
use crate::store::Search;
use crate::table::{DAY, HOLIDAY_DAYS, Person, Span, Time};

/// How far ahead a holiday may be set, in days.
const FURTHEST_HOLIDAY: i64 = 365;

pub const FEATURE: Feature = Feature { commands: &[away], ..Feature::NONE };

#[poise::command(slash_command)]
async fn away(slash: Slash<'_>, days: Option<i64>, starts_in: Option<i64>) -> Outcome<()> {
    let cx = slash.admit(Access::Anyone)?;
    slash.reply(match days {
        Some(days) => set(cx, days, starts_in.unwrap_or(0)).await,
        None if starts_in.is_some() => refuse(t!(cx.lang, "away-needs-days")),
        None => Ok(holidays(cx.lang, &cx.person, cx.now()).into()),
    })
}

async fn set(cx: &Context, days: i64, starts_in: i64) -> Outcome {
    let lang = cx.lang;
    let user = cx.user();
    let ahead @ 0..=FURTHEST_HOLIDAY = starts_in else {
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
