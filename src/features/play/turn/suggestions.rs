//! Autocomplete for a move: whole legal answers, with their cost.

use container_rules::District;

use crate::commands::{OneOf, Slash, Suggestions, chosen, given, suggestions};
use crate::features::play::awaited;
use crate::language::reading::{self, Focus, Typed};

pub async fn suggest(slash: Slash<'_>, text: &str) -> Suggestions {
    let Some(typed) = so_far(slash) else { return Suggestions::new() };
    let Some((cx, table)) = slash.likely_game(awaited::scope(typed.kind())).await else { return Suggestions::new() };
    let focus = match slash.focus() {
        Some("prices") => Focus::Prices,
        Some("from") => Focus::From,
        Some("take") => Focus::Take,
        Some("factory") => Focus::District(District::Factory),
        Some("harbor") => Focus::District(District::Harbor),
        _ => Focus::Other,
    };
    let found = cx.panel(&table, |panel| Ok(reading::suggest(panel.me, &panel.words, &typed, focus, text)));
    suggestions(found.unwrap_or_default())
}

/// The move as far as it has been filled in. poise parses only a command that is complete.
fn so_far(slash: Slash<'_>) -> Option<Typed> {
    let arguments = slash.arguments();
    let optional = |name| given(arguments.get(name)?.as_str().map(str::to_owned));
    let text = |name| optional(name).unwrap_or_default();
    Some(match slash.path() {
        "build factory" => Typed::BuildFactory { color: text("color") },
        "produce" => Typed::Produce { prices: text("prices"), make: optional("make") },
        "buy factory" => Typed::BuyFactory { from: text("from"), take: text("take"), prices: text("prices") },
        "buy harbor" => Typed::BuyHarbor { take: text("take") },
        "reprice" => {
            let district = chosen(OneOf::named(&text("district"))).unwrap_or(District::Factory);
            Typed::Reprice { district, prices: text("prices") }
        }
        "sell" => Typed::Sell { take: text("take") },
        "sail" => Typed::Sail { to: text("to") },
        "load" => Typed::Load { take: optional("take") },
        "bank bid-containers" => {
            let lot = arguments.get("lot").and_then(|lot| lot.as_i64()).unwrap_or(0);
            Typed::BidContainers { lot, factory: optional("factory"), harbor: optional("harbor") }
        }
        "bank restock" => Typed::Restock { factory: optional("factory"), harbor: optional("harbor") },
        "bank seize" => Typed::Seize { take: text("take") },
        "bank deposit" => Typed::Deposit { order: text("order") },
        "delivery accept" => Typed::Accept { winner: optional("winner") },
        _ => return None,
    })
}
