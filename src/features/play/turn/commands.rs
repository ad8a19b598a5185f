//! The slash commands that make a move.

use container_rules::{District, Move, Wait};

use super::play;
use super::suggestions::suggest;
use crate::commands::links::Play;
use crate::commands::{Access, Context, OneOf, Outcome, Scope, Slash, SlashCommand, given};
use crate::features::play::awaited;
use crate::language::reading::{Typed, dollars};
use crate::table::Table;

pub const ALL: &[fn() -> SlashCommand] = &[
    build_factory,
    build_warehouse,
    produce,
    buy_factory,
    buy_harbor,
    reprice,
    sell,
    sail,
    load,
    bank_bid_cash,
    bank_bid_containers,
    bank_restock,
    bank_seize,
    bank_deposit,
    loan_take,
    loan_repay,
    delivery_accept,
    delivery_buyout,
    end,
    undo,
];

async fn submit(slash: Slash<'_>, typed: Typed) -> Outcome<()> {
    let change = |cx: &Context, table: &mut Table| {
        let action = cx.fresh_panel(table, |panel| Ok(typed.read(panel.me)?))?;
        play::make(cx, table, Play::of(action))
    };
    slash.change(awaited::scope(typed.kind()), change).await
}

#[poise::command(slash_command, rename = "build factory")]
async fn build_factory(slash: Slash<'_>, #[autocomplete = "suggest"] color: String) -> Outcome<()> {
    submit(slash, Typed::BuildFactory { color }).await
}

#[poise::command(slash_command, rename = "build warehouse")]
async fn build_warehouse(slash: Slash<'_>) -> Outcome<()> {
    submit(slash, Typed::Plain(Move::BuildWarehouse)).await
}

#[poise::command(slash_command)]
async fn produce(
    slash: Slash<'_>,
    #[autocomplete = "suggest"] prices: String,
    #[autocomplete = "suggest"] make: Option<String>,
) -> Outcome<()> {
    submit(slash, Typed::Produce { prices, make: given(make) }).await
}

#[poise::command(slash_command, rename = "buy factory")]
async fn buy_factory(
    slash: Slash<'_>,
    #[autocomplete = "suggest"] from: String,
    #[autocomplete = "suggest"] take: String,
    #[autocomplete = "suggest"] prices: String,
) -> Outcome<()> {
    submit(slash, Typed::BuyFactory { from, take, prices }).await
}

#[poise::command(slash_command, rename = "buy harbor")]
async fn buy_harbor(slash: Slash<'_>, #[autocomplete = "suggest"] take: String) -> Outcome<()> {
    submit(slash, Typed::BuyHarbor { take }).await
}

#[poise::command(slash_command)]
async fn reprice(
    slash: Slash<'_>,
    district: OneOf<District>,
    #[autocomplete = "suggest"] prices: String,
) -> Outcome<()> {
    submit(slash, Typed::Reprice { district: district.0, prices }).await
}

#[poise::command(slash_command)]
async fn sell(slash: Slash<'_>, #[autocomplete = "suggest"] take: String) -> Outcome<()> {
    submit(slash, Typed::Sell { take }).await
}

#[poise::command(slash_command)]
async fn sail(slash: Slash<'_>, #[autocomplete = "suggest"] to: String) -> Outcome<()> {
    submit(slash, Typed::Sail { to }).await
}

#[poise::command(slash_command)]
async fn load(slash: Slash<'_>, #[autocomplete = "suggest"] take: Option<String>) -> Outcome<()> {
    submit(slash, Typed::Load { take: given(take) }).await
}

#[poise::command(slash_command, rename = "bank bid-cash")]
async fn bank_bid_cash(slash: Slash<'_>, lot: i64, amount: i64) -> Outcome<()> {
    submit(slash, Typed::BidCash { lot, amount: dollars(amount)? }).await
}

#[poise::command(slash_command, rename = "bank bid-containers")]
async fn bank_bid_containers(
    slash: Slash<'_>,
    lot: i64,
    #[autocomplete = "suggest"] factory: Option<String>,
    #[autocomplete = "suggest"] harbor: Option<String>,
) -> Outcome<()> {
    submit(slash, Typed::BidContainers { lot, factory: given(factory), harbor: given(harbor) }).await
}

#[poise::command(slash_command, rename = "bank restock")]
async fn bank_restock(
    slash: Slash<'_>,
    #[autocomplete = "suggest"] factory: Option<String>,
    #[autocomplete = "suggest"] harbor: Option<String>,
) -> Outcome<()> {
    submit(slash, Typed::Restock { factory: given(factory), harbor: given(harbor) }).await
}

#[poise::command(slash_command, rename = "bank seize")]
async fn bank_seize(slash: Slash<'_>, #[autocomplete = "suggest"] take: String) -> Outcome<()> {
    submit(slash, Typed::Seize { take }).await
}

#[poise::command(slash_command, rename = "bank deposit")]
async fn bank_deposit(slash: Slash<'_>, #[autocomplete = "suggest"] order: String) -> Outcome<()> {
    submit(slash, Typed::Deposit { order }).await
}

#[poise::command(slash_command, rename = "loan take")]
async fn loan_take(slash: Slash<'_>) -> Outcome<()> {
    submit(slash, Typed::Plain(Move::TakeLoan)).await
}

#[poise::command(slash_command, rename = "loan repay")]
async fn loan_repay(slash: Slash<'_>) -> Outcome<()> {
    submit(slash, Typed::Plain(Move::RepayLoan)).await
}

#[poise::command(slash_command, rename = "delivery accept")]
async fn delivery_accept(slash: Slash<'_>, #[autocomplete = "suggest"] winner: Option<String>) -> Outcome<()> {
    submit(slash, Typed::Accept { winner: given(winner) }).await
}

#[poise::command(slash_command, rename = "delivery buyout")]
async fn delivery_buyout(slash: Slash<'_>) -> Outcome<()> {
    submit(slash, Typed::Plain(Move::BuyOut)).await
}

#[poise::command(slash_command)]
async fn end(slash: Slash<'_>) -> Outcome<()> {
    submit(slash, Typed::Plain(Move::EndTurn)).await
}

#[poise::command(slash_command)]
async fn undo(slash: Slash<'_>) -> Outcome<()> {
    let meant = |cx: &Context, table: &Table| {
        awaited::waits(cx, table, Wait::Turn)
            || cx.panel(table, |panel| Ok(panel.me.undoable.is_some())).unwrap_or(false)
    };
    slash.change(Scope::of(Access::Player).when(meant), play::undo).await
}
