//! Sealed bids for a cargo: by button, form, command or DM.

mod direct;
mod place;
pub mod screens;

use container_rules::{Kind, Money};
pub use direct::{DirectMessage, direct_message};
pub use place::placed;

use crate::commands::Handler::Change;
use crate::commands::links::{Bid, BidForm};
use crate::commands::{Access, ButtonRoute, Context, Feature, Outcome, Panel, PanelPart, Reply, Slash, Spot};
use crate::features::play::awaited;
use crate::language::reading::{TextRefusal, dollars, read_answer};
use crate::screen::Screen;
use crate::table::Table;

pub const FEATURE: Feature = Feature {
    commands: &[bid],
    buttons: &[
        ButtonRoute::new::<Bid>(Access::Owner, Change(|cx, table| place::bid(cx, table, cx.action()?))),
        ButtonRoute::new::<BidForm>(Access::Player, Change(|cx, table| bid_or_ask(cx, table, form_amounts(cx)?))),
    ],
    panel: PanelPart { home, ..PanelPart::NONE },
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn bid(slash: Slash<'_>, amount: Option<i64>, runoff: Option<i64>) -> Outcome<()> {
    let amounts = Some((amount.map(dollars).transpose()?, runoff.map(dollars).transpose()?))
        .filter(|&amounts| amounts != (None, None));
    slash.change(awaited::scope(Kind::Bid), |cx, table| bid_or_ask(cx, table, amounts)).await
}

fn home(panel: &Panel) -> Option<Screen> {
    let bids = panel.can_decide() && panel.view.check_moment(Kind::Bid).is_ok();
    bids.then(|| panel.with(Spot::Decision, screens::bidding(panel)))
}

/// A bid and an extra, of which one may be left out.
type Amounts = (Option<Money>, Option<Money>);

/// What a bid form was submitted with. `None` for the tap that opens it.
pub fn form_amounts(cx: &Context) -> Outcome<Option<Amounts>> {
    let read = |id| cx.fields.text(id).map(|text| dollars(read_answer(text).ok_or(TextRefusal::NoAmount)?.dollars()));
    match (read(screens::AMOUNT).transpose()?, read(screens::RUNOFF).transpose()?) {
        _ if cx.fields.0.is_empty() => Ok(None),
        (None, None) => Err(TextRefusal::NoAmount.into()),
        amounts => Ok(Some(amounts)),
    }
}

fn bid_or_ask(cx: &Context, table: &mut Table, amounts: Option<Amounts>) -> Outcome {
    match amounts {
        Some((amount, extra)) => place::bid(cx, table, Bid { amount, extra, loans: 0 }),
        None => cx.fresh_panel(table, |panel| {
            panel.view.check_moment(Kind::Bid)?;
            Ok(Reply::Form(screens::bid_form(panel)))
        }),
    }
}
