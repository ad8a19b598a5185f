//! Which game a command means. Where that is in doubt, the caller is asked.

use anyhow::Result;

use super::{Desk, GameCommand, Reply};
use crate::present::dashboard::{self, Listed};
use crate::present::fluent::t;
use crate::present::screen::{MENU_OPTIONS, Screen};
use crate::rules::{Kind, MAX_PLAYERS};
use crate::store::Search;
use crate::table::{Status, Table, Time, UserId};

/// Of the lobbies in a server, the dashboard shows a few.
const OPEN_GAMES_LISTED: usize = 5;

pub(super) enum Found {
    One(Box<Table>),
    Several(Vec<Table>),
    Nothing(Reply),
}

impl GameCommand {
    fn looks_back(&self) -> bool {
        matches!(self, GameCommand::Export | GameCommand::Replay)
    }

    /// Whether it makes sense for someone without a seat.
    fn open_to_onlookers(&self) -> bool {
        self.looks_back() || matches!(self, GameCommand::Board | GameCommand::Log)
    }

    fn applies(&self, table: &Table, user: UserId) -> bool {
        let (info, me) = (table.info(), table.private_for(user));
        let (lobby, running) = (info.status == Status::Lobby, info.status == Status::Running);
        let may = |kind| running && me.as_ref().is_some_and(|me| me.view.check_moment(kind).is_ok());
        match self {
            GameCommand::Join => {
                info.seat_of(user).is_none() && (lobby && info.chairs.len() < MAX_PLAYERS || info.vacancy().is_some())
            }
            GameCommand::Leave => lobby,
            GameCommand::Start { .. } | GameCommand::Computer { .. } => lobby && info.host == Some(user),
            GameCommand::Export | GameCommand::Replay => !info.status.is_active() && table.public().game.is_some(),
            GameCommand::End { .. } | GameCommand::Move => true,
            GameCommand::Turn => me.is_some_and(|me| table.waited_for().contains(me.seat)),
            GameCommand::Undo => running && me.is_some_and(|me| me.undoable.is_some()),
            GameCommand::Bid { .. } => may(Kind::Bid),
            GameCommand::Play(typed) => may(typed.kind()),
            GameCommand::Vote { .. } | GameCommand::Resign | GameCommand::Orders => running,
            GameCommand::Board | GameCommand::Hand | GameCommand::Log => running,
        }
    }
}

impl<P> Desk<'_, P> {
    pub(super) async fn resolve(&self, command: &GameCommand) -> Result<Found> {
        if let Some(table) = self.game_of_this_thread(command).await? {
            return Ok(Found::One(table.into()));
        }
        let pool = match (command, self.caller.venue) {
            (GameCommand::Join | GameCommand::End { .. } | GameCommand::Move, None) => {
                return Ok(Found::Nothing(self.say("only-in-server")));
            }
            (GameCommand::End { .. }, Some(venue)) if !venue.moderator => {
                return Ok(Found::Nothing(self.say("only-moderators")));
            }
            // Ending someone else's game is never done on a guess, even if there is only one.
            (GameCommand::End { name }, Some(venue)) => {
                let ids =
                    self.service.store.find(Search::Server(venue.guild, name.clone().unwrap_or_default())).await?;
                let tables = self.service.load_all(ids.into_iter().take(MENU_OPTIONS + 1).collect()).await?;
                return Ok(if tables.is_empty() {
                    Found::Nothing(self.say("no-game-to-end"))
                } else {
                    Found::Several(tables)
                });
            }
            (GameCommand::Join, Some(venue)) => {
                let open = self.service.tables(Search::Joinable(venue.guild, self.caller.channel)).await?;
                preferring(open, |table| table.info().home.parent == self.caller.channel)
            }
            (GameCommand::Move, _) => preferring(self.my_games().await?, |table| table.info().homeless),
            _ => self.pool(command).await?,
        };
        let several = pool.len() > 1;
        let mut pool = preferring(pool, |table| command.applies(table, self.user()));
        Ok(match pool.first() {
            None => Found::Nothing(self.say(if *command == GameCommand::Join { "no-lobby" } else { "no-game" })),
            Some(first) if several && !command.applies(first, self.user()) && first.info().status.is_active() => {
                Found::Nothing(self.dashboard().await?.led_by(t!(self.lang, "no-game-applies")).into())
            }
            Some(_) if pool.len() == 1 => Found::One(pool.remove(0).into()),
            Some(_) => Found::Several(pool),
        })
    }

    /// The game that this thread is for. After a rematch it is the new one, except for looking back.
    async fn game_of_this_thread(&self, command: &GameCommand) -> Result<Option<Table>> {
        let Some(venue) = self.caller.venue else { return Ok(None) };
        let ids = self.service.store.find(Search::Channel(self.caller.channel)).await?;
        let Some(&newest) = ids.first() else { return Ok(None) };
        let Some(table) = self.service.table(newest).await? else { return Ok(None) };
        let (info, alone) = (table.info(), ids.len() == 1);
        let moving_in =
            *command == GameCommand::Move && (info.seat_of(self.user()).is_none() || !info.status.is_active());
        if moving_in || !(info.home.has_own_thread() || venue.in_thread && alone && info.status.is_active()) {
            return Ok(None);
        }
        match info.rematch_of.filter(|_| command.looks_back() && !command.applies(&table, self.user())) {
            Some(earlier) => Ok(self.service.table(earlier).await?.or(Some(table))),
            None => Ok(Some(table)),
        }
    }

    async fn my_games(&self) -> Result<Vec<Table>> {
        self.service.tables(Search::Active(self.user(), Time::MAX)).await
    }

    /// The games that the caller could mean. Those played in this very channel rule out all others.
    async fn pool(&self, command: &GameCommand) -> Result<Vec<Table>> {
        let here = |table: &Table| table.info().home.channel == self.caller.channel;
        let mut mine = self.my_games().await?;
        let viewing = command.open_to_onlookers() || *command == GameCommand::Hand;
        if command.looks_back() || (viewing && mine.is_empty()) {
            mine.extend(self.service.tables(Search::Ended(self.user())).await?);
        }
        if command.open_to_onlookers() && !mine.iter().any(|table| here(table) && command.applies(table, self.user())) {
            let mut watched = self.service.tables(Search::Channel(self.caller.channel)).await?;
            watched.retain(|table| command.applies(table, self.user()));
            if !watched.is_empty() {
                return Ok(watched);
            }
        }
        Ok(preferring(mine, here))
    }

    pub(super) async fn dashboard(&self) -> Result<Screen> {
        let (user, mine) = (self.user(), self.my_games().await?);
        let mut open = Vec::new();
        if let Some(venue) = self.caller.venue {
            let ids = self.service.store.find(Search::Joinable(venue.guild, self.caller.channel)).await?;
            let others = ids.into_iter().filter(|&id| mine.iter().all(|table| table.id() != id));
            open = self.service.load_all(others.take(OPEN_GAMES_LISTED).collect()).await?;
        }
        let listed = mine.iter().filter_map(|table| {
            let seat = table.info().seat_of(user)?;
            Some(Listed { table: table.public(), seat, deadline: table.deadline(seat) })
        });
        Ok(dashboard::list(self.lang, listed.collect(), &open.iter().map(Table::public).collect::<Vec<_>>()))
    }
}

/// Those that pass the test, or all of them if none does.
fn preferring(mut tables: Vec<Table>, test: impl Fn(&Table) -> bool) -> Vec<Table> {
    if tables.iter().any(&test) {
        tables.retain(test);
    }
    tables
}
