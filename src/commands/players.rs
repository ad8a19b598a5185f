//! Suggestions for an argument that names a player.

use super::{Scope, Slash, Suggestions, suggestions};
use crate::language::reading::suggest_players;

/// The people at the game, without the caller unless they may name `themselves`.
pub async fn suggest(slash: Slash<'_>, scope: Scope<'_>, themselves: bool, typed: &str) -> Suggestions {
    let Some((cx, table)) = slash.likely_game(scope).await else { return Suggestions::new() };
    let seats = table.info().people().iter().filter(|&seat| themselves || cx.seat(&table).ok() != Some(seat));
    suggestions(suggest_players(&cx.words(&table), seats.collect(), typed))
}
