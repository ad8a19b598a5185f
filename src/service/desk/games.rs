//! Making, joining, moving and ending games, and votes.

use anyhow::Result;

use super::{Changed, Desk, NewGame, Platform, Proposal, Refused, Reply, Venue};
use crate::present::fluent::t;
use crate::present::screen::Screen;
use crate::present::text::{link, tidy};
use crate::present::typed::{Mistake, read_player};
use crate::present::{Words, lobby};
use crate::rules::Seats;
use crate::store::Search;
use crate::table::{Denial, EventId, GameId, Home, Motion, Request, Settings, Status, Table, Time, World};

/// A thread's name may have 100 characters, but a phone shows far fewer.
const LONGEST_GAME_NAME: usize = 60;

impl<P: Platform> Desk<'_, P> {
    fn over_limit(&self, (mine, servers): (u32, u32)) -> Option<Reply> {
        let limits = self.service.limits;
        let text = if mine >= limits.games_per_person {
            t!(self.lang, "too-many-games", limit = limits.games_per_person)
        } else if servers >= limits.games_per_server {
            t!(self.lang, "too-many-server-games", limit = limits.games_per_server)
        } else {
            return None;
        };
        Some(Screen::new(text).into())
    }

    /// A new thread under this channel if the bot can make one, else the channel itself.
    async fn find_home(&self, venue: Venue, name: &str) -> Option<Home> {
        let parent = self.caller.channel;
        let thread = if venue.can_open_thread && !venue.in_thread {
            self.platform.open_thread(parent, name).await
        } else {
            None
        };
        let channel = thread.or(venue.can_post.then_some(parent))?;
        Some(Home { guild: venue.guild, channel, parent })
    }

    pub(super) async fn new_game(&self, game: NewGame) -> Result<Reply> {
        let (store, Some(venue)) = (&self.service.store, self.caller.venue) else {
            return Ok(self.say("only-in-server"));
        };
        // Both are checked again in the transaction. Here they spare the server an empty thread.
        if store.was_handled(self.caller.event).await? {
            return Ok(self.say("no-repeated"));
        }
        if let Some(refusal) = self.over_limit(store.count_active(self.user(), venue.guild).await?) {
            return Ok(refusal);
        }
        let settings = Settings {
            options: game.options,
            lang: game.lang.unwrap_or(venue.lang),
            pace: game.pace,
            strict: game.strict,
        };
        let name = match game.name.and_then(|name| tidy(&name, LONGEST_GAME_NAME)) {
            Some(name) => name,
            None => {
                let mine = self.service.tables(Search::Active(self.user(), Time::MAX)).await?;
                let mut names =
                    (1..).map(|number| t!(settings.lang, "game-name", host = &self.caller.member.name, number));
                names.find(|name| mine.iter().all(|table| table.info().name != *name)).unwrap_or_default()
            }
        };
        let Some(home) = self.find_home(venue, &name).await else { return Ok(self.say("cannot-post-here")) };
        Ok(self.open_lobby(name, settings, home, None).await?.unwrap_or_else(|| self.say("no-repeated")))
    }

    /// `None` if this lobby exists already.
    async fn open_lobby(
        &self,
        name: String,
        settings: Settings,
        home: Home,
        earlier: Option<&Table>,
    ) -> Result<Option<Reply>> {
        let (mut work, person) = self.begin().await?;
        let rematched = match earlier {
            Some(earlier) => work.tx.has_rematch(earlier.id()).await?,
            None => false,
        };
        if rematched || !work.tx.claim(self.caller.event, work.now).await? {
            return Ok(None);
        }
        if let Some(refusal) = self.over_limit(work.tx.count_active(self.user(), home.guild).await?) {
            return Ok(Some(refusal));
        }
        let world = World { now: work.now, people: [(self.user(), person)].into(), downtime: Vec::new() };
        let mut table =
            Table::open(work.tx.next_game_id().await?, name, settings, home, &self.caller.member, earlier, world);
        work.save(&mut table, None).await?;
        work.commit().await?;
        let name = Words::at(self.lang, table.info()).typed(&table.info().name);
        Ok(Some(Screen::new(t!(self.lang, "done-new", name, thread = link(home.channel))).into()))
    }

    /// The first to press opens the lobby, and those after them join it.
    pub(super) async fn rematch(&self, table: &Table) -> Result<Reply> {
        let info = table.info();
        if info.seat_of(self.user()).is_none() {
            return Ok(self.explain(table, &Denial::NotSeated.into()).into());
        }
        if info.status.is_active() {
            return Ok(self.explain(table, &Denial::Stale.into()).into());
        }
        if let Some(opened) = self.open_lobby(info.name.clone(), info.settings, info.home, Some(table)).await? {
            return Ok(opened);
        }
        match self.service.store.find(Search::Rematch(table.id())).await?.first() {
            Some(&id) => self.join(id, self.caller.event).await,
            None => Ok(self.say("no-repeated")),
        }
    }

    pub(super) async fn join(&self, id: GameId, event: EventId) -> Result<Reply> {
        let guild = self.caller.venue.map(|venue| venue.guild);
        let (mine, _) = self.service.store.count_active(self.user(), guild.unwrap_or_default()).await?;
        let join = |table: &mut Table| {
            if mine >= self.service.limits.games_per_person && table.info().seat_of(self.user()).is_none() {
                return Err(Refused::TooManyGames);
            }
            Ok(table.handle(&self.caller.member, Request::Join)?)
        };
        self.request(id, event, join, |changed| {
            let (info, lang) = (changed.after.info(), self.lang);
            let (name, thread) = (Words::at(lang, info).typed(&info.name), link(info.home.channel));
            match info.status {
                Status::Lobby => Screen::new(t!(lang, "done-joined", name, thread)),
                _ => self.present_state(&changed.after).led_by(t!(lang, "card-seen")),
            }
        })
        .await
    }

    /// A request about the table rather than the game. With a `step`, it holds only for the table as it then was.
    pub(super) async fn arrange(
        &self,
        id: GameId,
        event: EventId,
        step: Option<u32>,
        request: Request,
    ) -> Result<Reply> {
        let done = match request {
            Request::Leave | Request::Resign => "done-left",
            Request::Start { .. } => "done-started",
            Request::AddComputer(_) => "done-computer",
            Request::RemoveComputer => "done-computer-removed",
            Request::MoveOn => "done-moved-on",
            Request::End => "done-ended",
            Request::Move(_) => "done-moved",
            _ => "done-voted",
        };
        let with_state = matches!(request, Request::Start { .. } | Request::AddComputer(_) | Request::RemoveComputer);
        let decide = |table: &mut Table| match step {
            Some(step) if step != table.info().step => Err(Denial::Stale.into()),
            _ => Ok(table.handle(&self.caller.member, request)?),
        };
        self.request(id, event, decide, |Changed { after, .. }| {
            let (name, thread) =
                (Words::at(self.lang, after.info()).typed(&after.info().name), link(after.info().home.channel));
            let lead = t!(self.lang, done, name, thread);
            match after.info().status {
                Status::Lobby if with_state => lobby::seats(&after.public(), self.lang).led_by(lead),
                _ if with_state => self.present_state(after).led_by(lead),
                _ => Screen::new(lead),
            }
        })
        .await
    }

    pub(super) async fn vote(
        &self,
        table: &Table,
        event: EventId,
        to: Proposal,
        player: Option<String>,
    ) -> Result<Reply> {
        let info = table.info();
        let motion = match to {
            Proposal::Pause => Motion::Pause,
            Proposal::Resume => Motion::Resume,
            Proposal::Abandon => Motion::Abandon,
            Proposal::Finish => Motion::Finish,
            Proposal::Replace => {
                let absent: Seats = info.people().iter().filter(|&seat| table.timeouts(seat) > 0).collect();
                let only = absent.iter().next().filter(|_| absent.len() == 1).ok_or(Mistake::WhoToReplace);
                match player.map_or(only, |text| read_player(&text, info)) {
                    Ok(seat) => Motion::Replace { seat },
                    Err(mistake) => return Ok(self.explain(table, &mistake.into()).into()),
                }
            }
        };
        let absentee = match motion {
            Motion::Replace { seat } if table.timeouts(seat) > 0 => info.chair(seat).user(),
            _ => None,
        };
        let left_server = match absentee {
            Some(user) => self.platform.has_left(info.home.guild, user).await,
            None => false,
        };
        self.arrange(table.id(), event, None, Request::Vote { motion, left_server }).await
    }

    fn moderates(&self, table: &Table) -> bool {
        self.caller.venue.is_some_and(|venue| venue.moderator && venue.guild == table.info().home.guild)
    }

    pub(super) async fn end_game(&self, table: &Table, event: EventId) -> Result<Reply> {
        if !self.moderates(table) {
            return Ok(self.say("only-moderators"));
        }
        self.arrange(table.id(), event, None, Request::End).await
    }

    /// Any player may give a home to a game that has lost its own, in any server. Otherwise it takes the host.
    pub(super) async fn move_game(&self, table: &Table, event: EventId) -> Result<Reply> {
        let (info, Some(venue)) = (table.info(), self.caller.venue) else { return Ok(self.say("only-in-server")) };
        let rescuing = info.homeless && info.seat_of(self.user()).is_some();
        let in_charge = venue.guild == info.home.guild && (info.host == Some(self.user()) || venue.moderator);
        if !info.status.is_active() {
            return Ok(self.explain(table, &Denial::Ended.into()).into());
        }
        if !rescuing && !in_charge {
            return Ok(self.say("only-host-moves"));
        }
        let staying = (info.home.channel == self.caller.channel).then_some(info.home);
        let home = if staying.is_some() { staying } else { self.find_home(venue, &info.name).await };
        match home {
            Some(home) => self.arrange(table.id(), event, None, Request::Move(home)).await,
            None => Ok(self.say("cannot-post-here")),
        }
    }
}
