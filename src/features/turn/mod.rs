//! Taking a turn, and the decisions that interrupt one.
//!
//! Every screen of a turn ends in the same bar of buttons, and whatever a tap brings up appears above it. A move lies
//! where the screen before it had text or a picture, so the second tap of a double tap finds nothing to press.

mod bar;
mod choose;
mod commands;
mod decisions;
mod draft;
mod editor;
mod market;
mod more;
mod overview;
mod play;
mod questions;
mod taps;

use container_rules::{Kind, Move};
pub use taps::{Decline, Depositing, Draft, Make, Redraft, Voyage};

use super::kit::Access::Owner;
use super::kit::Handler::{Change, Look};
use super::kit::links::{Choose, Play, ShowMore, Undo};
use super::kit::{ButtonRoute, Context, Feature, Outcome, Reply};
use crate::table::Table;

pub const FEATURE: Feature = Feature {
    commands: commands::ALL,
    buttons: &[
        ButtonRoute::new::<Choose>(
            Owner,
            Look(|cx, table| cx.fresh_panel(table, |panel| Ok(panel.choose(cx.action::<Choose>()?.activity)?.into()))),
        ),
        ButtonRoute::new::<ShowMore>(Owner, Look(|cx, table| cx.panel(table, |panel| Ok(panel.more().into())))),
        ButtonRoute::new::<Draft>(Owner, Look(|cx, table| draft(cx, table, cx.action::<Draft>()?.action))),
        ButtonRoute::new::<Redraft>(Owner, Look(|cx, table| draft(cx, table, cx.action::<Redraft>()?.action))),
        ButtonRoute::new::<Decline>(Owner, Look(|_, _| Ok(Reply::State(String::new())))),
        ButtonRoute::new::<Depositing>(Owner, Look(depositing)),
        ButtonRoute::new::<Play>(Owner, Change(play_tapped)),
        ButtonRoute::new::<Make>(Owner, Change(play::make_or_amend)),
        ButtonRoute::new::<Voyage>(Owner, Change(play::sail_and_buy)),
        ButtonRoute::new::<Undo>(Owner, Change(play::undo)),
    ],
    ..Feature::NONE
};

fn draft(cx: &Context, table: &Table, action: Move) -> Outcome {
    cx.fresh_panel(table, |panel| Ok(panel.draft(action)?.into()))
}

fn depositing(cx: &Context, table: &Table) -> Outcome {
    cx.fresh_panel(table, |panel| {
        panel.view.check_moment(Kind::Deposit)?;
        Ok(panel.deposit(cx.action::<Depositing>()?.first).into())
    })
}

fn play_tapped(cx: &Context, table: &mut Table) -> Outcome {
    let play @ Play { action, loans, then_end, sure } = cx.action()?;
    match cx.fresh_panel(table, |panel| Ok(panel.caution(action, loans, then_end).filter(|_| !sure)))? {
        Some(question) => Ok(question.into()),
        None => play::make(cx, table, play),
    }
}
