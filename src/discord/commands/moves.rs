//! The commands that make a move.

use super::choices::One;
use super::complete::complete;
use super::{Context, Done, Slash, group, in_game};
use crate::present::typed::Typed;
use crate::rules::{District, Money, Move};
use crate::service::GameCommand;

pub fn all() -> Vec<Slash> {
    vec![
        group("build", vec![build_factory(), build_warehouse()]),
        produce(),
        group("buy", vec![buy_factory(), buy_harbor()]),
        reprice(),
        sail(),
        load(),
        group("bank", vec![bid_cash(), bid_containers(), restock(), seize(), deposit()]),
        group("loan", vec![take_loan(), repay_loan()]),
        bid(),
        group("delivery", vec![accept(), buy_out()]),
        end(),
    ]
}

async fn play(context: Context<'_>, typed: Typed) -> Done {
    in_game(context, GameCommand::Play(typed)).await
}

/// Any number is taken, so that one too large is refused with the player's cash rather than by the client.
fn dollars(amount: i64) -> Money {
    amount.clamp(Money::MIN.into(), Money::MAX.into()) as Money
}

without_options! {
    build_warehouse "warehouse" => GameCommand::Play(Typed::Plain(Move::BuildWarehouse)),
    take_loan "take" => GameCommand::Play(Typed::Plain(Move::TakeLoan)),
    repay_loan "repay" => GameCommand::Play(Typed::Plain(Move::RepayLoan)),
    buy_out "buyout" => GameCommand::Play(Typed::Plain(Move::BuyOut)),
    end "end" => GameCommand::Play(Typed::Plain(Move::EndTurn)),
}

#[poise::command(slash_command, rename = "factory")]
async fn build_factory(context: Context<'_>, #[autocomplete = "complete"] color: String) -> Done {
    play(context, Typed::BuildFactory { color }).await
}

#[poise::command(slash_command)]
async fn produce(
    context: Context<'_>,
    #[autocomplete = "complete"] prices: String,
    #[autocomplete = "complete"] make: Option<String>,
) -> Done {
    play(context, Typed::Produce { prices, make }).await
}

#[poise::command(slash_command, rename = "factory")]
async fn buy_factory(
    context: Context<'_>,
    #[autocomplete = "complete"] from: String,
    #[autocomplete = "complete"] take: String,
    #[autocomplete = "complete"] prices: String,
) -> Done {
    play(context, Typed::BuyFactory { from, take, prices }).await
}

#[poise::command(slash_command, rename = "harbor")]
async fn buy_harbor(context: Context<'_>, #[autocomplete = "complete"] take: String) -> Done {
    play(context, Typed::BuyHarbor { take }).await
}

#[poise::command(slash_command)]
async fn reprice(context: Context<'_>, district: One<District>, #[autocomplete = "complete"] prices: String) -> Done {
    play(context, Typed::Reprice { district: district.0, prices }).await
}

#[poise::command(slash_command)]
async fn sail(context: Context<'_>, #[autocomplete = "complete"] to: String) -> Done {
    play(context, Typed::Sail { to }).await
}

#[poise::command(slash_command)]
async fn load(context: Context<'_>, #[autocomplete = "complete"] take: Option<String>) -> Done {
    play(context, Typed::Load { take }).await
}

#[poise::command(slash_command, rename = "bid-cash")]
async fn bid_cash(context: Context<'_>, lot: i64, amount: i64) -> Done {
    play(context, Typed::BidCash { lot, amount: dollars(amount) }).await
}

#[poise::command(slash_command, rename = "bid-containers")]
async fn bid_containers(
    context: Context<'_>,
    lot: i64,
    #[autocomplete = "complete"] factory: Option<String>,
    #[autocomplete = "complete"] harbor: Option<String>,
) -> Done {
    play(context, Typed::BidContainers { lot, factory, harbor }).await
}

#[poise::command(slash_command)]
async fn restock(
    context: Context<'_>,
    #[autocomplete = "complete"] factory: Option<String>,
    #[autocomplete = "complete"] harbor: Option<String>,
) -> Done {
    play(context, Typed::Restock { factory, harbor }).await
}

#[poise::command(slash_command)]
async fn seize(context: Context<'_>, #[autocomplete = "complete"] take: String) -> Done {
    play(context, Typed::Seize { take }).await
}

#[poise::command(slash_command)]
async fn deposit(context: Context<'_>, #[autocomplete = "complete"] order: String) -> Done {
    play(context, Typed::Deposit { order }).await
}

#[poise::command(slash_command)]
async fn bid(context: Context<'_>, amount: Option<i64>, runoff: Option<i64>) -> Done {
    in_game(context, GameCommand::Bid { amount: amount.map(dollars), runoff: runoff.map(dollars) }).await
}

#[poise::command(slash_command)]
async fn accept(context: Context<'_>, #[autocomplete = "complete"] winner: Option<String>) -> Done {
    play(context, Typed::Accept { winner }).await
}
