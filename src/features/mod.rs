//! One module to each thing that a person does, holding its commands, buttons, handlers and screens.
//!
//! `kit` is what they are made from, and `dispatch` takes each command and tap to its handler.

pub mod auction;
mod away;
mod bid_requests;
mod board;
mod check;
mod clocks;
mod computers;
pub mod dispatch;
mod exercise;
mod guide;
pub mod hint;
mod history;
mod home;
pub mod kit;
mod league;
pub mod learn;
mod ledger;
mod listing;
pub mod lobby;
mod moderation;
mod names;
mod openings;
pub mod orders;
mod paging;
mod posts;
mod privacy;
mod queue;
mod ranking;
mod relocation;
mod result;
pub mod review;
pub mod server;
mod settings;
mod solo;
mod stats;
mod table_menu;
pub mod table_options;
pub mod turn;
mod void;
pub mod votes;
pub mod which_game;

use crate::service::Hooks;

/// Commands are registered, and listeners called, in this order.
static ALL: &[&kit::Feature] = &[
    &lobby::FEATURE,
    &listing::FEATURE,
    &votes::FEATURE,
    &moderation::FEATURE,
    &table_menu::FEATURE,
    &server::FEATURE,
    &relocation::FEATURE,
    &home::FEATURE,
    &board::FEATURE,
    &history::FEATURE,
    &ledger::FEATURE,
    &result::FEATURE,
    &turn::FEATURE,
    &auction::FEATURE,
    &bid_requests::FEATURE,
    &orders::FEATURE,
    &guide::FEATURE,
    &learn::FEATURE,
    &hint::FEATURE,
    &review::FEATURE,
    &settings::FEATURE,
    &check::FEATURE,
    &away::FEATURE,
    &stats::FEATURE,
    &void::FEATURE,
    &queue::FEATURE,
    &league::FEATURE,
    &openings::FEATURE,
    &privacy::FEATURE,
    &names::FEATURE,
    &posts::FEATURE,
    &clocks::FEATURE,
    &computers::FEATURE,
];

pub fn commands() -> impl Iterator<Item = &'static kit::Command> {
    ALL.iter().flat_map(|feature| feature.commands)
}

pub fn buttons() -> impl Iterator<Item = &'static kit::ButtonRoute> {
    ALL.iter().flat_map(|feature| feature.buttons)
}

fn personal() -> Vec<kit::Personal> {
    ALL.iter().filter_map(|feature| feature.personal).collect()
}

pub fn hooks() -> Hooks {
    let jobs = ALL.iter().flat_map(|feature| feature.jobs).copied().collect();
    Hooks { listeners: ALL.iter().filter_map(|feature| feature.listener).collect(), jobs }
}
