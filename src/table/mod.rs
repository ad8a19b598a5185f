//! People at a game: the lobby, seats, undo, standing orders, clocks and votes.
//!
//! A [`Table`] takes a [`Request`] and decides what to store and whom to tell. It does no I/O: the time and the
//! players' preferences come in with the [`World`].

mod calendar;
mod clock;
mod ids;
mod info;
mod lobby;
mod notice;
mod orders;
mod past;
mod person;
mod plan;
mod play;
mod request;
mod results;
mod seats;
mod undo;
mod view;
mod votes;

use serde::{Deserialize, Serialize};

pub use calendar::{DAY, HOUR, MINUTE, Span, Time, World};
pub use clock::{END_TURN_AFTER, LOBBY_LIFE};
pub use ids::{ChannelId, EventId, GameId, GuildId, Member, UserId};
pub use info::{Chair, Holder, Home, Info, Pace, Pause, Settings, Status};
pub use notice::{Ending, Note, Notice};
pub use orders::{AdvanceBid, Lapse, OrderChange, Orders, VerdictOrder};
pub use person::{Footprint, HOLIDAY_DAYS, MOST_QUIET_HOURS, Notify, Person, QuietHours};
pub use play::fallback_move;
pub use request::{Denial, Request};
pub use results::{Finisher, Rating, Standing, Statistics};
pub use view::{Private, Public};
pub use votes::{Motion, TIMEOUTS_TO_REPLACE, Vote};

use crate::rules::{BySeat, Deal, Event, Game, Illegal, Played, RULES_VERSION, Record, RecordError, Seat};

/// Who made a move on a seat's behalf. Only a stand-in is ever made public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Agent {
    Person,
    Order,
    StandIn,
    Computer,
}

/// One move of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(rename = "move")]
    pub played: Played,
    pub by: Agent,
    pub at: Time,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Secrets {
    deal: Option<Deal>,
    /// Seeds the computer players, so that nobody can rerun their thinking to learn a card.
    seed: u64,
    orders: BySeat<Orders>,
}

/// All that is stored about a game besides its moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    rules: u32,
    info: Info,
    secrets: Secrets,
}

#[derive(Debug, thiserror::Error)]
pub enum Corrupt {
    #[error("it was played under version {0} of the rules, which this release does not know")]
    Rules(u32),
    #[error("its deal is broken: {0}")]
    Deal(#[from] RecordError),
    #[error("its move {0} is illegal")]
    Move(usize),
    #[error("its seats, status and moves do not agree")]
    Shape,
}

#[derive(Clone, Debug)]
pub struct Table {
    id: GameId,
    state: State,
    world: World,
    log: Vec<Entry>,
    /// How much of the log is as it was loaded.
    unchanged: usize,
    game: Option<Game>,
    history: Vec<Event>,
    /// For each move of the log, where its events start in the history.
    starts: Vec<usize>,
    notices: Vec<Notice>,
}

impl Table {
    /// A stored game, replayed.
    pub fn restore(id: GameId, state: State, log: Vec<Entry>, world: World) -> Result<Table, Corrupt> {
        if state.rules != RULES_VERSION {
            return Err(Corrupt::Rules(state.rules));
        }
        let mut table = Table { unchanged: log.len(), log, ..Table::blank(id, state, world) };
        table.replay()?;
        let info = table.info();
        let fits = match (info.status, table.game) {
            (Status::Lobby, game) => game.is_none(),
            (Status::Running, game) => game.is_some_and(|game| game.outcome().is_none()),
            (Status::Finished, game) => game.is_some_and(|game| game.outcome().is_some()),
            (Status::Abandoned, _) => true,
        };
        if !fits || info.told > table.history.len() || info.chairs.len() > crate::rules::MAX_PLAYERS {
            return Err(Corrupt::Shape);
        }
        Ok(table)
    }

    fn blank(id: GameId, state: State, world: World) -> Table {
        let (log, history, starts, notices) = Default::default();
        Table { id, state, world, log, unchanged: 0, game: None, history, starts, notices }
    }

    /// Rebuilds the game and its history from the log.
    fn replay(&mut self) -> Result<(), Corrupt> {
        let Some(record) = self.record().transpose()? else { return Ok(()) };
        let (mut history, mut moves) = (Vec::new(), Vec::new());
        let game = record.replay(|index, event| {
            history.push(event);
            moves.push(index);
        });
        self.game = Some(game.map_err(|Illegal { index, .. }| Corrupt::Move(index))?);
        self.starts = (0..self.log.len()).map(|index| moves.partition_point(|&of| of < index)).collect();
        self.history = history;
        Ok(())
    }

    /// The whole record, secrets included. `None` before the deal.
    pub fn record(&self) -> Option<Result<Record, RecordError>> {
        let moves = self.log.iter().map(|entry| entry.played).collect();
        let deal = self.state.secrets.deal.clone()?;
        Some(Record::new(self.info().names(), self.info().settings.options, deal, moves))
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn info(&self) -> &Info {
        &self.state.info
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Makes known the preferences of someone who may be about to sit down.
    pub fn meet(&mut self, user: UserId, person: Person) {
        self.world.people.insert(user, person);
    }

    /// The index from which the stored log must be rewritten, and the moves from there on.
    pub fn new_moves(&self) -> (usize, &[Entry]) {
        (self.unchanged, &self.log[self.unchanged..])
    }

    /// What the requests so far have given to tell.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    fn note(&mut self, note: Note) {
        self.notices.push(Notice::Note(note));
    }

    fn orders(&mut self, seat: Seat) -> &mut Orders {
        &mut self.state.secrets.orders[seat]
    }
}
