//! The front desk: a command, a tap or a DM comes in, and the private reply goes out.

mod commands;
mod direct;
mod games;
mod moves;
mod personal;
mod resolve;
mod taps;

use std::time::Instant;

use anyhow::Result;

pub use commands::{Command, GameCommand, NewGame, Preferences, Proposal};
pub use direct::Incoming;

use super::Service;
use super::throttle::Admission;
use super::work::{Changed, Work};
use crate::lang::Lang;
use crate::present::fluent::t;
use crate::present::panel::Panel;
use crate::present::screen::{Form, Screen};
use crate::present::typed::Mistake;
use crate::present::{Words, lobby, results, views};
use crate::table::{ChannelId, Denial, EventId, GameId, GuildId, Member, Person, Status, Table, UserId};

/// Who is asking, and from where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub member: Member,
    /// A plain DM does not say.
    pub locale: Option<Lang>,
    /// The interaction or message. Each changes a game at most once.
    pub event: EventId,
    pub channel: ChannelId,
    /// `None` in a DM.
    pub venue: Option<Venue>,
}

/// A channel of a server.
#[derive(Clone, Copy, Debug)]
pub struct Venue {
    pub guild: GuildId,
    pub lang: Lang,
    pub in_thread: bool,
    /// About the caller.
    pub moderator: bool,
    /// About the bot.
    pub can_post: bool,
    pub can_open_thread: bool,
}

/// The two things that the desk has to ask of the chat service while someone waits.
pub trait Platform: Sync {
    /// `None` if the thread could not be made.
    fn open_thread(&self, parent: ChannelId, name: &str) -> impl Future<Output = Option<ChannelId>> + Send;

    /// `false` unless the server says so.
    fn has_left(&self, guild: GuildId, user: UserId) -> impl Future<Output = bool> + Send;
}

#[derive(Clone, Debug)]
pub enum Reply {
    Screen(Screen),
    Form(Form),
}

impl From<Screen> for Reply {
    fn from(screen: Screen) -> Reply {
        Reply::Screen(screen)
    }
}

/// A caller's mistake. Unlike an internal failure, it is explained to them.
#[derive(Clone, Debug)]
enum Refused {
    Table(Denial),
    Typed(Mistake),
    /// This very event has been applied before.
    Repeated,
    TooManyGames,
}

impl From<Denial> for Refused {
    fn from(denial: Denial) -> Refused {
        Refused::Table(denial)
    }
}

impl From<Mistake> for Refused {
    fn from(mistake: Mistake) -> Refused {
        match mistake {
            Mistake::Rules(refusal) => Refused::Table(refusal.into()),
            other => Refused::Typed(other),
        }
    }
}

struct Desk<'a, P> {
    service: &'a Service,
    platform: &'a P,
    caller: &'a Caller,
    person: Person,
    lang: Lang,
}

impl Service {
    async fn desk<'a, P>(&'a self, platform: &'a P, caller: &'a Caller) -> Result<Desk<'a, P>> {
        let person = self.store.person(caller.member.user).await?;
        let lang = person.language.or(caller.locale).or(person.locale).unwrap_or_default();
        Ok(Desk { service: self, platform, caller, person, lang })
    }

    fn admit(&self, caller: &Caller) -> Admission {
        self.throttle.admit(caller.member.user, Instant::now())
    }

    fn too_fast(&self, lang: Lang) -> Screen {
        Screen::new(t!(lang, "too-fast", limit = self.limits.commands_per_second))
    }
}

impl<P> Desk<'_, P> {
    fn user(&self) -> UserId {
        self.caller.member.user
    }

    fn say(&self, key: &str) -> Reply {
        Screen::new(t!(self.lang, key)).into()
    }

    /// Starts a transaction on the caller's behalf, and notes their language for later DMs.
    async fn begin(&self) -> Result<(Work<'_>, Person)> {
        let mut work = self.service.begin().await?;
        let mut person = work.tx.person(self.user()).await?;
        if self.caller.locale.is_some_and(|locale| person.locale != Some(locale)) {
            person.locale = self.caller.locale;
            work.tx.save_person(self.user(), &person).await?;
        }
        Ok((work, person))
    }

    /// Changes a game, once for each `event`. `None` if the game is gone.
    async fn change(
        &self,
        id: GameId,
        event: EventId,
        decide: impl FnOnce(&mut Table) -> Result<(), Refused>,
    ) -> Result<Option<Changed<Refused>>> {
        let (mut work, person) = self.begin().await?;
        let fresh = work.tx.claim(event, work.now).await?;
        let changed = work.change(id, |table| {
            table.meet(self.user(), person);
            if fresh { decide(table) } else { Err(Refused::Repeated) }
        });
        // Boxed, or every request that can get here would carry room for two tables.
        let changed = Box::pin(changed).await?;
        if changed.as_ref().is_some_and(|changed| changed.result.is_ok()) {
            work.commit().await?;
        }
        Ok(changed)
    }

    /// A game as it stands, for this caller.
    fn present_state(&self, table: &Table) -> Screen {
        let public = table.public();
        match (table.private_for(self.user()), table.info().status) {
            (Some(me), _) => Panel::new(&me, self.lang).home(),
            (None, Status::Lobby) => lobby::lobby(&public, self.lang),
            (None, Status::Running) => views::onlooker(&public, self.lang),
            (None, _) => results::summary(&public, self.lang),
        }
    }

    /// Why nothing happened, above the game as it stands.
    fn explain(&self, table: &Table, refused: &Refused) -> Screen {
        let words = Words::at(self.lang, table.info());
        let reason = match refused {
            Refused::Table(denial) => words.denial(*denial),
            Refused::Typed(mistake) => words.mistake(mistake),
            Refused::Repeated => t!(self.lang, "no-repeated"),
            Refused::TooManyGames => t!(self.lang, "too-many-games", limit = self.service.limits.games_per_person),
        };
        self.present_state(table).led_by(format!("⚠️ {reason}"))
    }

    /// Changes a game and replies with `done`, or with why not.
    async fn request(
        &self,
        id: GameId,
        event: EventId,
        decide: impl FnOnce(&mut Table) -> Result<(), Refused>,
        done: impl FnOnce(&Changed<Refused>) -> Screen,
    ) -> Result<Reply> {
        Ok(match self.change(id, event, decide).await? {
            None => self.say("game-gone"),
            Some(Changed { result: Err(refused), after, .. }) => self.explain(&after, &refused).into(),
            Some(changed) => done(&changed).into(),
        })
    }
}
