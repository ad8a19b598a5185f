//! The slash commands of a lobby.

use container_computer::Level;
use container_rules::{CashRule, DomesticSale, Edition, Length, TieDiscard};

use super::opening::NewGame;
use super::{guests, hosting, opening};
use crate::commands::Access::{AtTable, Host, InServer};
use crate::commands::table_options::TableOptions;
use crate::commands::{Context, OneOf, Outcome, Pool, Scope, Slash, SlashCommand, Suggestions, chosen, given, players};
use crate::lang::Lang;
use crate::table::{Pace, Seating, Status, Table, UserId};

pub const ALL: &[fn() -> SlashCommand] = &[new, join, leave, start, computer, kick, invite, uninvite];

const HOSTING: Scope = Scope::of(AtTable).when(hosts_lobby);
const KICKING: Scope = Scope::of(Host).when(hosts_lobby);
const INVITING: Scope =
    Scope::of(Host).when(|_, table| table.info().room() > 0 || !table.info().vacancies().is_empty());
const UNINVITING: Scope = Scope::of(Host).when(|_, table| !table.info().awaited().is_empty());

fn hosts_lobby(cx: &Context, table: &Table) -> bool {
    table.info().status == Status::Lobby && table.info().host.is_none_or(|host| host == cx.user())
}

#[poise::command(slash_command, rename = "game new")]
#[allow(clippy::too_many_arguments, reason = "they are the command's options")]
async fn new(
    slash: Slash<'_>,
    name: Option<String>,
    invite: Option<String>,
    seats: Option<i64>,
    play: Option<bool>,
    pace: Option<OneOf<Pace>>,
    length: Option<OneOf<Length>>,
    edition: Option<OneOf<Edition>>,
    domestic_sale: Option<OneOf<DomesticSale>>,
    cash: Option<OneOf<CashRule>>,
    tie_discard: Option<OneOf<TieDiscard>>,
    language: Option<OneOf<Lang>>,
    seating: Option<OneOf<Seating>>,
    strict: Option<bool>,
    rated: Option<bool>,
    coach: Option<bool>,
) -> Outcome<()> {
    let options = TableOptions {
        pace,
        length,
        edition,
        domestic_sale,
        cash,
        tie_discard,
        language,
        seating,
        strict,
        rated,
        coach,
    };
    let game = NewGame { name, invite: given(invite), seats, plays: play.unwrap_or(true), options };
    slash.reply(opening::new_game(slash.admit(InServer)?, game).await)
}

#[poise::command(slash_command, rename = "game join")]
async fn join(slash: Slash<'_>) -> Outcome<()> {
    let scope = Scope::of(InServer).among(Pool::Joinable).when(|cx, table| table.check_join(cx.user(), None).is_ok());
    let (cx, mut table) = slash.game(scope).await?;
    slash.reply(opening::join(&cx, &mut table).await)
}

#[poise::command(slash_command, rename = "game leave")]
async fn leave(slash: Slash<'_>) -> Outcome<()> {
    let scope = Scope::of(AtTable).when(|cx, table| table.info().status == Status::Lobby || cx.seat(table).is_err());
    slash.change(scope, opening::leave).await
}

#[poise::command(slash_command, rename = "game start")]
async fn start(slash: Slash<'_>, first: Option<UserId>) -> Outcome<()> {
    let (cx, mut table) = slash.game(HOSTING).await?;
    slash.reply(hosting::start(&cx, &mut table, first).await)
}

#[poise::command(slash_command, rename = "game computer")]
async fn computer(slash: Slash<'_>, level: Option<OneOf<Level>>) -> Outcome<()> {
    let (cx, mut table) = slash.game(HOSTING).await?;
    slash.reply(hosting::add_computer(&cx, &mut table, chosen(level).unwrap_or_default()).await)
}

#[poise::command(slash_command, rename = "game kick")]
async fn kick(slash: Slash<'_>, #[autocomplete = "seated"] player: String) -> Outcome<()> {
    slash.change(KICKING, |cx, table| hosting::kick_named(cx, table, &player)).await
}

#[poise::command(slash_command, rename = "game invite")]
async fn invite(slash: Slash<'_>, player: String) -> Outcome<()> {
    let (cx, mut table) = slash.game(INVITING).await?;
    slash.reply(guests::invite_mentioned(&cx, &mut table, &player).await)
}

#[poise::command(slash_command, rename = "game uninvite")]
async fn uninvite(slash: Slash<'_>, player: UserId) -> Outcome<()> {
    let (cx, mut table) = slash.game(UNINVITING).await?;
    slash.reply(guests::withdraw(&cx, &mut table, player).await)
}

async fn seated(slash: Slash<'_>, typed: &str) -> Suggestions {
    players::suggest(slash, KICKING, false, typed).await
}
