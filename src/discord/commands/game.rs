//! `/game`, and the commands that show a game.

use super::choices::{One, Someone, or_default};
use super::complete::complete;
use super::{Context, Done, Slash, in_game, run};
use crate::computer::Level;
use crate::lang::Lang;
use crate::rules::{CashRule, Length, Options, TieDiscard};
use crate::service::{Command, GameCommand, NewGame, Proposal};
use crate::table::Pace;

pub fn all() -> Vec<Slash> {
    let subcommands =
        vec![new(), join(), leave(), start(), computer(), list(), export(), vote(), resign(), end(), relocate()];
    vec![super::group("game", subcommands), turn(), board(), hand(), log(), undo(), orders(), replay()]
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise takes each option as an argument")]
async fn new(
    context: Context<'_>,
    name: Option<String>,
    length: Option<One<Length>>,
    cash: Option<One<CashRule>>,
    tie_discard: Option<One<TieDiscard>>,
    language: Option<One<Lang>>,
    pace: Option<One<Pace>>,
    strict: Option<bool>,
) -> Done {
    let options = Options { length: or_default(length), tie_discard: or_default(tie_discard), cash: or_default(cash) };
    let (lang, pace, strict) = (language.map(|One(lang)| lang), or_default(pace), strict.unwrap_or(false));
    run(context, Command::New(NewGame { name, options, lang, pace, strict })).await
}

#[poise::command(slash_command)]
async fn start(context: Context<'_>, first: Option<Someone>) -> Done {
    in_game(context, GameCommand::Start { first: first.map(|Someone(user)| user) }).await
}

#[poise::command(slash_command)]
async fn computer(context: Context<'_>, level: Option<One<Level>>) -> Done {
    in_game(context, GameCommand::Computer { level: or_default(level) }).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    run(context, Command::List).await
}

#[poise::command(slash_command)]
async fn vote(context: Context<'_>, to: One<Proposal>, #[autocomplete = "complete"] player: Option<String>) -> Done {
    in_game(context, GameCommand::Vote { to: to.0, player }).await
}

#[poise::command(slash_command)]
async fn end(context: Context<'_>, name: Option<String>) -> Done {
    in_game(context, GameCommand::End { name }).await
}

without_options! {
    join "join" => GameCommand::Join,
    leave "leave" => GameCommand::Leave,
    export "export" => GameCommand::Export,
    resign "resign" => GameCommand::Resign,
    relocate "move" => GameCommand::Move,
    turn "turn" => GameCommand::Turn,
    board "board" => GameCommand::Board,
    hand "hand" => GameCommand::Hand,
    log "log" => GameCommand::Log,
    undo "undo" => GameCommand::Undo,
    orders "orders" => GameCommand::Orders,
    replay "replay" => GameCommand::Replay,
}
