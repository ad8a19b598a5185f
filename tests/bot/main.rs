//! The real bot, played through the sandbox's sockets.

#[path = "../support/mod.rs"]
mod support;

mod whole_games;
