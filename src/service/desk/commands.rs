//! Slash commands as values, and where each goes.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::moves::{Bid, Guard};
use super::resolve::Found;
use super::{Admission, Caller, Desk, Platform, Reply, Service};
use crate::computer::Level;
use crate::lang::Lang;
use crate::present::guide::{self, Topic};
use crate::present::screen::Choice;
use crate::present::tap::Action;
use crate::present::typed::{Blank, Typed, suggest, suggest_players};
use crate::present::{Words, dashboard};
use crate::rules::{Money, Options};
use crate::table::{EventId, Notify, Pace, Request, Table, UserId};

#[derive(Clone, Debug)]
pub enum Command {
    New(NewGame),
    List,
    Help,
    Rules(Option<Topic>),
    Settings(Preferences),
    Away { days: Option<i64>, starts_in: Option<i64> },
    Stats(Option<UserId>),
    Leaderboard,
    Privacy,
    Game(GameCommand),
}

#[derive(Clone, Debug)]
pub struct NewGame {
    pub name: Option<String>,
    pub options: Options,
    pub lang: Option<Lang>,
    pub pace: Pace,
    pub strict: bool,
}

/// The settings to change; `None` leaves one as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub language: Option<Option<Lang>>,
    pub time_zone: Option<String>,
    pub quiet_hours: Option<String>,
    pub notify: Option<Notify>,
    pub text_boards: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Pause,
    Resume,
    Abandon,
    Finish,
    Replace,
}

/// A command about one game. It is stored while its caller is asked which.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameCommand {
    Join,
    Leave,
    Start { first: Option<UserId> },
    Computer { level: Level },
    Export,
    Vote { to: Proposal, player: Option<String> },
    Resign,
    End { name: Option<String> },
    Move,
    Turn,
    Board,
    Hand,
    Log,
    Orders,
    Replay,
    Undo,
    Bid { amount: Option<Money>, runoff: Option<Money> },
    Play(Typed),
}

impl Service {
    pub async fn command(&self, platform: &impl Platform, caller: &Caller, command: Command) -> Result<Reply> {
        if self.admit(caller) != Admission::Granted {
            return Ok(self.too_fast(caller.locale.unwrap_or_default()).into());
        }
        let desk = self.desk(platform, caller).await?;
        match command {
            Command::New(game) => desk.new_game(game).await,
            Command::List => Ok(desk.dashboard().await?.into()),
            Command::Help => Ok(guide::help(desk.lang).into()),
            Command::Rules(topic) => Ok(guide::rules(desk.lang, topic.unwrap_or_default(), None).into()),
            Command::Settings(changes) => desk.settings(changes).await,
            Command::Away { days, starts_in } => desk.away(days, starts_in).await,
            Command::Stats(user) => desk.statistics(user).await,
            Command::Leaderboard => desk.leaderboard().await,
            Command::Privacy => desk.privacy().await,
            Command::Game(command) => match desk.resolve(&command).await? {
                Found::One(table) => desk.run(&table, command, caller.event, None).await,
                Found::Several(tables) => desk.ask_which(&tables, &command).await,
                Found::Nothing(reply) => Ok(reply),
            },
        }
    }

    /// Autocomplete. Where the game is in doubt there are no suggestions.
    pub async fn suggest(
        &self,
        caller: &Caller,
        command: &GameCommand,
        blank: Blank,
        typed: &str,
    ) -> Result<Vec<Choice>> {
        let desk = self.desk(&(), caller).await?;
        let Found::One(table) = desk.resolve(command).await? else { return Ok(Vec::new()) };
        let (words, Some(me)) = (Words::at(desk.lang, table.info()), table.private_for(desk.user())) else {
            return Ok(Vec::new());
        };
        Ok(match command {
            GameCommand::Play(command) => suggest(&me, &words, command, blank, typed),
            _ => suggest_players(&words, table.info().people().without(me.seat), typed),
        })
    }
}

impl<P: Platform> Desk<'_, P> {
    async fn ask_which(&self, tables: &[Table], command: &GameCommand) -> Result<Reply> {
        let mut work = self.service.begin().await?;
        work.tx.keep_command(self.caller.event, self.user(), &serde_json::to_string(command)?, work.now).await?;
        work.commit().await?;
        let games: Vec<_> = tables.iter().map(Table::public).collect();
        Ok(dashboard::which(self.lang, &games, self.caller.event).into())
    }

    /// Runs a command in one game. A move that was stored is made only if the table is still at its `step`.
    pub(super) async fn run(
        &self,
        table: &Table,
        command: GameCommand,
        event: EventId,
        step: Option<u32>,
    ) -> Result<Reply> {
        let id = table.id();
        let show = |action| Ok(self.view(table, action).into());
        match command {
            GameCommand::Join => self.join(id, event).await,
            GameCommand::Leave => self.arrange(id, event, None, Request::Leave).await,
            GameCommand::Start { first } => {
                self.arrange(id, event, None, Request::Start { first, entropy: rand::random() }).await
            }
            GameCommand::Computer { level } => self.arrange(id, event, None, Request::AddComputer(level)).await,
            GameCommand::Resign => self.arrange(id, event, None, Request::Resign).await,
            GameCommand::Vote { to, player } => self.vote(table, event, to, player).await,
            GameCommand::End { .. } => self.end_game(table, event).await,
            GameCommand::Move => self.move_game(table, event).await,
            GameCommand::Export => show(Action::Export),
            GameCommand::Turn => show(Action::Open),
            GameCommand::Board => show(Action::Board),
            GameCommand::Hand => show(Action::Hand),
            GameCommand::Log => show(Action::Log { page: None }),
            GameCommand::Orders => show(Action::Orders),
            GameCommand::Replay => show(Action::Replay { turn: 0 }),
            GameCommand::Undo => self.undo(id, event, Guard::at(step)).await,
            GameCommand::Bid { amount: None, runoff: None } => Ok(self.bid_form(table, Guard::at(step))),
            GameCommand::Bid { amount, runoff } => {
                self.bid(id, event, Guard::at(step), Bid { amount, extra: runoff, loans: 0 }).await
            }
            GameCommand::Play(typed) => self.play(id, event, Guard::at(step), 0, false, |me| typed.read(me)).await,
        }
    }
}
