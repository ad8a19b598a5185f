//! Autocomplete for the options of a game's commands.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use super::{Context, suggestions};
use crate::discord::caller::Asked;
use crate::present::typed::{Blank, Typed};
use crate::rules::District;
use crate::service::{GameCommand, Proposal, guarded};

/// The command as it has been filled in so far.
fn unfinished(context: Context<'_>) -> GameCommand {
    let value = |name: &str| context.args.iter().find(|option| option.name == name).map(|option| &option.value);
    let given = |name: &str| match value(name)? {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
            Some((*text).to_owned()).filter(|text| !text.trim().is_empty())
        }
        _ => None,
    };
    let text = |name| given(name).unwrap_or_default();
    GameCommand::Play(match (context.interaction.data.name.as_str(), &*context.command().name) {
        ("build", _) => Typed::BuildFactory { color: text("color") },
        ("produce", _) => Typed::Produce { prices: text("prices"), make: given("make") },
        ("buy", "factory") => Typed::BuyFactory { from: text("from"), take: text("take"), prices: text("prices") },
        ("buy", _) => Typed::BuyHarbor { take: text("take") },
        ("reprice", _) => {
            let district = if text("district") == District::Harbor.id() { District::Harbor } else { District::Factory };
            Typed::Reprice { district, prices: text("prices") }
        }
        ("sail", _) => Typed::Sail { to: text("to") },
        ("load", _) => Typed::Load { take: given("take") },
        ("bank", "bid-containers") => {
            let lot = if let Some(&ResolvedValue::Integer(lot)) = value("lot") { lot } else { 0 };
            Typed::BidContainers { lot, factory: given("factory"), harbor: given("harbor") }
        }
        ("bank", "restock") => Typed::Restock { factory: given("factory"), harbor: given("harbor") },
        ("bank", "seize") => Typed::Seize { take: text("take") },
        ("bank", _) => Typed::Deposit { order: text("order") },
        ("delivery", _) => Typed::Accept { winner: given("winner") },
        _ => return GameCommand::Vote { to: Proposal::Replace, player: None },
    })
}

pub async fn complete(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let blank = match context.interaction.data.autocomplete().map(|option| option.name) {
        Some("prices") => Blank::Prices,
        Some("from") => Blank::From,
        Some("take") => Blank::Take,
        Some("factory") => Blank::District(District::Factory),
        Some("harbor") => Blank::District(District::Harbor),
        _ => Blank::Other,
    };
    let (service, caller) = (&context.data().service, Asked::from(context.interaction).caller);
    let found = guarded(service.suggest(&caller, &unfinished(context), blank, typed)).await;
    suggestions(found.inspect_err(|error| service.failed("suggesting", error)).unwrap_or_default())
}
