//! Who cannot play at a place. Whatever seats or invites someone asks here first.

use futures_util::future::join_all;

use super::{Letter, Membership, Result, Service, Work};
use crate::lang::Lang;
use crate::screen::Screen;
use crate::table::{Address, Home, Time, UserId};

/// How long a job waits after a roll call that went unanswered.
pub const ASK_AGAIN_AFTER: Time = 15;
/// A whole table is asked about together, and a league stays within the route's rate limit.
const AT_ONCE: usize = container_rules::MAX_PLAYERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Absence {
    Bot,
    Gone,
    ShutOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absentee {
    pub user: UserId,
    pub why: Absence,
}

/// Discord did not say, so nobody may be seated, and nobody turned away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unanswered;

impl Service {
    /// Those of `users` who are not in the server, or cannot see the channel.
    pub async fn roll_call(&self, home: Home, users: &[UserId]) -> Result<Vec<Absentee>, Unanswered> {
        let mut absent = Vec::new();
        if home.is_dm() || users.is_empty() {
            return Ok(absent);
        }
        // A server that has removed the bot would refuse every request.
        if !matches!(self.store.has_departed(home.guild).await, Ok(false)) {
            return Err(Unanswered);
        }
        for group in users.chunks(AT_ONCE) {
            let ask = |&user: &UserId| self.platform.membership(home.guild, user, home.parent);
            for (&user, membership) in group.iter().zip(join_all(group.iter().map(ask)).await) {
                let why = match membership {
                    Membership::Person => continue,
                    Membership::Unknown => return Err(Unanswered),
                    Membership::Bot => Absence::Bot,
                    Membership::Gone => Absence::Gone,
                    Membership::ShutOut => Absence::ShutOut,
                };
                absent.push(Absentee { user, why });
            }
        }
        Ok(absent)
    }
}

impl Work<'_> {
    /// A silent DM, in the person's language or else in `lang`.
    pub async fn tell(&mut self, user: UserId, lang: Lang, text: impl FnOnce(Lang) -> String + Send) -> Result<()> {
        let lang = self.tx.person(user).await?.lang().unwrap_or(lang);
        self.send(None, &Letter::new(Address::User(user), Screen { silent: true, ..Screen::new(text(lang)) })).await
    }

    /// Someone who has left the server is not followed with a DM, which Discord would most likely refuse.
    pub async fn tell_absentee(
        &mut self,
        absentee: Absentee,
        lang: Lang,
        text: impl FnOnce(Lang) -> String + Send,
    ) -> Result<()> {
        if absentee.why == Absence::ShutOut { self.tell(absentee.user, lang, text).await } else { Ok(()) }
    }
}
