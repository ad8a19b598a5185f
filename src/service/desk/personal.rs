//! What is about a person rather than a game: settings, holidays, statistics and their data.

use anyhow::Result;

use super::{Desk, Preferences, Reply};
use crate::present::fluent::t;
use crate::present::screen::Screen;
use crate::present::text::quote;
use crate::present::{preferences, results};
use crate::store::{DEPARTED_SERVER_LIFE, Search, is_database_error};
use crate::table::{DAY, HOLIDAY_DAYS, MOST_QUIET_HOURS, Person, Request, Time, UserId};

/// How far ahead a holiday may be set, in days.
const FURTHEST_HOLIDAY: i64 = 365;

impl<P> Desk<'_, P> {
    /// Changes the caller's preferences, unless `change` gives a reason not to. Their deadlines move with them.
    async fn change_person(
        &self,
        change: impl FnOnce(&mut Person, Time) -> Result<(), String>,
    ) -> Result<Result<Person, Reply>> {
        let (mut work, mut person) = self.begin().await?;
        if let Err(reason) = change(&mut person, work.now) {
            return Ok(Err(Screen::new(format!("⚠️ {reason}")).into()));
        }
        work.tx.save_person(self.user(), &person).await?;
        work.tx.wake_games_of(self.user(), work.now).await?;
        work.wake_at = work.now;
        work.commit().await?;
        Ok(Ok(person))
    }

    pub(super) async fn settings(&self, changes: Preferences) -> Result<Reply> {
        if changes == Preferences::default() {
            return Ok(preferences::settings(self.lang, &self.person).into());
        }
        let changed = self.change_person(|person, _| {
            if let Some(typed) = &changes.time_zone {
                let unknown = || t!(self.lang, "settings-bad-zone", text = quote(typed));
                person.time_zone = Some(preferences::read_zone(typed).ok_or_else(unknown)?);
            }
            if let Some(typed) = &changes.quiet_hours {
                let unreadable = || t!(self.lang, "settings-bad-quiet", most = MOST_QUIET_HOURS);
                person.quiet = preferences::read_quiet_hours(typed).ok_or_else(unreadable)?;
            }
            person.language = changes.language.unwrap_or(person.language);
            person.notify = changes.notify.unwrap_or(person.notify);
            person.text_boards = changes.text_boards.unwrap_or(person.text_boards);
            Ok(())
        });
        Ok(changed.await?.map_or_else(std::convert::identity, |person| {
            let lang = person.lang().unwrap_or(self.lang);
            preferences::settings(lang, &person).led_by(t!(lang, "done-saved")).into()
        }))
    }

    pub(super) async fn away(&self, days: Option<i64>, starts_in: Option<i64>) -> Result<Reply> {
        let show = |person: Person| preferences::holiday(self.lang, &person, self.service.clock.now()).into();
        let Some(days) = days else { return Ok(show(self.person.clone())) };
        let changed = self.change_person(|person, now| {
            let ahead = Some(starts_in.unwrap_or(0)).filter(|ahead| (0..=FURTHEST_HOLIDAY).contains(ahead));
            let start = now + DAY * ahead.ok_or_else(|| t!(self.lang, "away-bad-start", most = FURTHEST_HOLIDAY))?;
            person
                .set_holiday(now, start, days)
                .map_err(|left| t!(self.lang, "away-too-long", left, most = HOLIDAY_DAYS))
        });
        Ok(changed.await?.map_or_else(std::convert::identity, show))
    }

    /// In a server, of that server's games. In a DM, of all the caller's own.
    pub(super) async fn statistics(&self, of: Option<UserId>) -> Result<Reply> {
        let (user, guild) = (of.unwrap_or(self.user()), self.caller.venue.map(|venue| venue.guild));
        if guild.is_none() && user != self.user() {
            return Ok(self.say("only-in-server"));
        }
        Ok(results::statistics(self.lang, user, &self.service.store.statistics(user, guild).await?, guild.is_some())
            .into())
    }

    pub(super) async fn leaderboard(&self) -> Result<Reply> {
        let Some(venue) = self.caller.venue else { return Ok(self.say("only-in-server")) };
        Ok(results::leaderboard(self.lang, &self.service.store.leaderboard(venue.guild).await?, self.user()).into())
    }

    pub(super) async fn privacy(&self) -> Result<Reply> {
        let stored = self.service.store.footprint(self.user()).await?;
        Ok(preferences::privacy(self.lang, &self.person, stored, DEPARTED_SERVER_LIFE / DAY).into())
    }

    pub(super) async fn erase(&self, sure: bool) -> Result<Reply> {
        let (user, store) = (self.user(), &self.service.store);
        if !sure {
            return Ok(preferences::confirm_erase(self.lang, store.footprint(user).await?).into());
        }
        let mut work = self.service.begin().await?;
        // First, while the games still name the person: their undelivered posts go too.
        work.tx.erase_person(user).await?;
        for id in store.find(Search::Naming(user)).await? {
            match work.change(id, |table| table.handle(&self.caller.member, Request::Erase)).await {
                Err(error) if is_database_error(&error) => return Err(error),
                Err(error) => self.service.failed("erasing a person from a game", &error),
                Ok(_) => {}
            }
        }
        work.commit().await?;
        if let Err(error) = store.scrub().await {
            self.service.failed("emptying the write-ahead log", &error);
        }
        Ok(self.say("done-erased"))
    }
}
