//! How a feature declares its commands, buttons, jobs and interest in changes.

use futures_util::future::BoxFuture;

use super::{Access, Context, Opt, Outcome};
use crate::screen::{Choice, Tagged};
use crate::service::{Job, Listener, Result, Work};
use crate::store::Shelf;
use crate::table::Table;

pub struct Feature {
    pub commands: &'static [Command],
    pub buttons: &'static [ButtonRoute],
    pub jobs: &'static [&'static Job],
    pub listener: Option<Listener>,
    pub personal: Option<Personal>,
}

/// For a feature that stores something about people outside their games.
#[derive(Clone, Copy)]
pub struct Personal {
    /// A line for `/privacy`, unless it has nothing about the caller.
    pub describe: for<'a> fn(&'a Context) -> BoxFuture<'a, Result<Option<String>>>,
    /// Runs in the erasure's transaction, before the caller's games are changed.
    pub erase: for<'a> fn(&'a mut Work<'_>, &'a Context) -> BoxFuture<'a, Result<()>>,
}

impl Feature {
    pub const NONE: Feature = Feature { commands: &[], buttons: &[], jobs: &[], listener: None, personal: None };
}

#[derive(Clone, Copy)]
pub enum Handler {
    /// About no game.
    Plain(for<'a> fn(&'a Context) -> BoxFuture<'a, Outcome>),
    /// Shows something of a game.
    Look(fn(&Context, &Table) -> Outcome),
    /// Changes a game, within its transaction. After an error nothing of the change is kept.
    Change(fn(&Context, &mut Table) -> Outcome),
    /// About a game, but must wait for something. It calls [`Context::change`] itself.
    Task(for<'a> fn(&'a Context, &'a mut Table) -> BoxFuture<'a, Outcome>),
}

/// The games that a command could mean, outside a game's own thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// The caller's lobbies and running games.
    Playing,
    /// Those, the games in this channel, or else the caller's that are over.
    Watching,
    /// Games that are over: in this channel, or the caller's.
    Over,
    /// Those with a free seat in this server.
    Joinable,
    /// The caller's, those that have lost their channel first.
    Moving,
    /// This server's of that kind, by the option `name`. Unless that names just one in full, the caller is asked.
    Named(Shelf),
}

/// Its description is the message `command-game-new`, and an option's is `command-game-new-pace`.
pub struct Command {
    /// Such as `game new`.
    pub path: &'static str,
    pub options: &'static [Opt],
    pub access: Access,
    pub handler: Handler,
    pub pool: Pool,
    /// Whether a game could take the command now.
    pub fits: fn(&Context, &Table) -> bool,
    pub suggest: Suggest,
    /// Outside a game's own thread it names the game and asks first, even if there is only one.
    pub asks_first: bool,
}

/// Takes the game, if just one could be meant, and the option in focus.
pub type Suggest = fn(&Context, Option<&Table>, &str) -> Vec<Choice>;

impl Command {
    pub const fn new(path: &'static str, access: Access, handler: Handler) -> Command {
        let fits: fn(&Context, &Table) -> bool = |_, table| table.info().is_running();
        let suggest: Suggest = |_, _, _| Vec::new();
        Command { path, options: &[], access, handler, pool: Pool::Playing, fits, suggest, asks_first: false }
    }

    pub const fn with(self, options: &'static [Opt]) -> Command {
        Command { options, ..self }
    }

    pub const fn among(self, pool: Pool) -> Command {
        Command { pool, ..self }
    }

    pub const fn when(self, fits: fn(&Context, &Table) -> bool) -> Command {
        Command { fits, ..self }
    }

    pub const fn asking_first(self) -> Command {
        Command { asks_first: true, ..self }
    }

    pub const fn suggesting(self, suggest: Suggest) -> Command {
        Command { suggest, ..self }
    }
}

pub struct ButtonRoute {
    pub tag: &'static str,
    pub access: Access,
    pub handler: Handler,
    /// It changes something, so the second tap of a double tap must not reach it.
    pub acts: bool,
}

impl ButtonRoute {
    /// The handler gets the action from [`Context::action`].
    pub const fn new<T: Tagged>(access: Access, handler: Handler) -> ButtonRoute {
        ButtonRoute { tag: T::TAG, access, handler, acts: matches!(handler, Handler::Change(_) | Handler::Task(_)) }
    }

    /// For a plain handler that changes something.
    pub const fn acting(self) -> ButtonRoute {
        ButtonRoute { acts: true, ..self }
    }
}
