//! The commands that need no game.

use serenity::all::CreateAutocompleteResponse;

use super::choices::{One, Someone, TextBoards};
use super::{Context, Done, Slash, run, suggestions};
use crate::lang::Lang;
use crate::present::guide::Topic;
use crate::present::preferences::suggest_zones;
use crate::service::{Command, Preferences};
use crate::table::Notify;

pub fn all() -> Vec<Slash> {
    vec![help(), rules(), settings(), away(), stats(), leaderboard(), privacy()]
}

#[poise::command(slash_command)]
async fn help(context: Context<'_>) -> Done {
    run(context, Command::Help).await
}

#[poise::command(slash_command)]
async fn rules(context: Context<'_>, topic: Option<One<Topic>>) -> Done {
    run(context, Command::Rules(topic.map(|One(topic)| topic))).await
}

async fn zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(suggest_zones(typed))
}

#[poise::command(slash_command)]
async fn settings(
    context: Context<'_>,
    language: Option<One<Option<Lang>>>,
    #[autocomplete = "zones"] time_zone: Option<String>,
    quiet_hours: Option<String>,
    notify: Option<One<Notify>>,
    boards: Option<One<TextBoards>>,
) -> Done {
    let (language, notify, text_boards) = (language.map(|it| it.0), notify.map(|it| it.0), boards.map(|it| it.0.0));
    run(context, Command::Settings(Preferences { language, time_zone, quiet_hours, notify, text_boards })).await
}

#[poise::command(slash_command)]
async fn away(context: Context<'_>, days: Option<i64>, starts_in: Option<i64>) -> Done {
    run(context, Command::Away { days, starts_in }).await
}

#[poise::command(slash_command)]
async fn stats(context: Context<'_>, player: Option<Someone>) -> Done {
    run(context, Command::Stats(player.map(|Someone(user)| user))).await
}

#[poise::command(slash_command)]
async fn leaderboard(context: Context<'_>) -> Done {
    run(context, Command::Leaderboard).await
}

#[poise::command(slash_command)]
async fn privacy(context: Context<'_>) -> Done {
    run(context, Command::Privacy).await
}
