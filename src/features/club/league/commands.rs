//! The slash commands of a league.

use container_rules::{DomesticSale, Edition, Length};

use super::actions::Verb;
use super::founding::{self, Founding};
use super::verbs;
use crate::commands::Access::{Anyone, InServer};
use crate::commands::table_options::TableOptions;
use crate::commands::{OneOf, Outcome, Slash, SlashCommand, given};
use crate::table::{Pace, UserId};

pub const ALL: &[fn() -> SlashCommand] = &[new, join, leave, start, standings, end, kick, relocate];

#[poise::command(slash_command, rename = "league new")]
#[allow(clippy::too_many_arguments, reason = "they are the command's options")]
async fn new(
    slash: Slash<'_>,
    name: String,
    rounds: Option<i64>,
    seats: Option<i64>,
    pace: Option<OneOf<Pace>>,
    length: Option<OneOf<Length>>,
    edition: Option<OneOf<Edition>>,
    domestic_sale: Option<OneOf<DomesticSale>>,
) -> Outcome<()> {
    let options = TableOptions { pace, length, edition, domestic_sale, ..TableOptions::default() };
    slash.reply(founding::create(slash.admit(InServer)?, Founding { name: &name, rounds, seats, options }).await)
}

#[poise::command(slash_command, rename = "league join")]
async fn join(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(InServer)?, Verb::Join, given(name)).await)
}

#[poise::command(slash_command, rename = "league leave")]
async fn leave(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(Anyone)?, Verb::Leave, given(name)).await)
}

#[poise::command(slash_command, rename = "league start")]
async fn start(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(Anyone)?, Verb::Start, given(name)).await)
}

#[poise::command(slash_command, rename = "league standings")]
async fn standings(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(Anyone)?, Verb::Show, given(name)).await)
}

#[poise::command(slash_command, rename = "league end")]
async fn end(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(Anyone)?, Verb::End, given(name)).await)
}

#[poise::command(slash_command, rename = "league kick")]
async fn kick(slash: Slash<'_>, player: UserId, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(InServer)?, Verb::Kick { user: player.0 }, given(name)).await)
}

#[poise::command(slash_command, rename = "league move")]
async fn relocate(slash: Slash<'_>, name: Option<String>) -> Outcome<()> {
    slash.reply(verbs::command(slash.admit(InServer)?, Verb::Move, given(name)).await)
}
