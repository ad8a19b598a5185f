//! Sealed bids for a cargo: by button, form, command or DM.

mod direct;
mod place;
mod screens;

use container_rules::{Kind, Money};
pub use direct::{DirectMessage, direct_message};
pub use place::placed;

use super::kit::Handler::Change;
use super::kit::links::{Bid, BidForm};
use super::kit::{Access, ButtonRoute, Command, Context, Feature, Opt, Outcome, Reply};
use crate::language::reading::{Answer, TextRefusal, read_answer};
use crate::table::Table;

pub const FEATURE: Feature = Feature {
    commands: &[Command::new("bid", Access::Player, Change(command))
        .with(&[Opt::integer("amount"), Opt::integer("runoff")])
        .when(|cx, table| cx.panel(table, |panel| Ok(panel.view.check_moment(Kind::Bid)?)).is_ok())],
    buttons: &[
        ButtonRoute::new::<Bid>(Access::Owner, Change(|cx, table| place::bid(cx, table, cx.action()?))),
        ButtonRoute::new::<BidForm>(Access::Player, Change(|cx, table| bid_or_ask(cx, table, form_amounts(cx)?))),
    ],
    ..Feature::NONE
};

/// A bid and an extra, of which one may be left out.
type Amounts = (Option<Money>, Option<Money>);

/// What a bid form was submitted with. `None` for the tap that opens it.
pub fn form_amounts(cx: &Context) -> Outcome<Option<Amounts>> {
    let read = |id| cx.options.text(id).map(|text| read_answer(text).map(Answer::dollars).ok_or(TextRefusal::NoAmount));
    match (read(screens::AMOUNT).transpose()?, read(screens::RUNOFF).transpose()?) {
        _ if cx.options.0.is_empty() => Ok(None),
        (None, None) => Err(TextRefusal::NoAmount.into()),
        amounts => Ok(Some(amounts)),
    }
}

fn command(cx: &Context, table: &mut Table) -> Outcome {
    let amounts = (cx.options.dollars("amount"), cx.options.dollars("runoff"));
    bid_or_ask(cx, table, Some(amounts).filter(|&amounts| amounts != (None, None)))
}

fn bid_or_ask(cx: &Context, table: &mut Table, amounts: Option<Amounts>) -> Outcome {
    match amounts {
        Some((amount, extra)) => place::bid(cx, table, Bid { amount, extra, loans: 0 }),
        None => cx.fresh_panel(table, |panel| {
            panel.view.check_moment(Kind::Bid)?;
            Ok(Reply::Form(panel.bid_form()))
        }),
    }
}
