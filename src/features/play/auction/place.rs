//! Placing a bid, and confirming the game and the amount.

use container_rules::{LOAN, Money, Move};

use super::screens;
use crate::commands::links::Bid;
use crate::commands::{Context, Outcome, Reply};
use crate::language::t;
use crate::screen::{small, text_height};
use crate::table::{Table, TableRefusal};

pub fn bid(cx: &Context, table: &mut Table, bid @ Bid { amount, extra, loans }: Bid) -> Outcome {
    let (first, sealed, dropped) = cx.fresh_panel(table, |panel| {
        cx.check_loans(panel, loans > 0)?;
        let view = panel.view;
        let runoff = screens::in_runoff(panel);
        let first = if runoff { view.board.bids[view.seat] } else { amount.or(view.hand.sealed).unwrap_or(0) };
        let orders = panel.me.orders;
        let spare = (view.hand.cash + LOAN * Money::from(loans)).saturating_sub(first);
        let held = orders.extra.filter(|_| !runoff && extra.is_none());
        let kept = orders.extra_within(spare).filter(|_| held.is_some());
        let sealed = screens::sealed(panel, if runoff { extra.unwrap_or(0) } else { first }, extra.or(kept));
        Ok((first, sealed, held.filter(|_| kept.is_none())))
    })?;
    let step = table.info().step;
    let start = table.public().history.len();
    let result = table.bid(cx.seat(table)?, amount, extra, loans, cx.caller.event);
    if let Err(TableRefusal::Rules(refusal)) = result {
        let cost = first.saturating_add(extra.unwrap_or(0));
        let retry = |loans| Bid { loans, ..bid }.into();
        return cx.panel(table, |panel| Err(panel.offer_loans(refusal, cost, retry)));
    }
    result?;
    let note = dropped.map(|extra| t!(cx.lang, "dm-extra-dropped", extra)).unwrap_or_default();
    Ok(match placed(cx, table, sealed, (step, start))? {
        Reply::Screen(screen) => screen.with_outcome(note).into(),
        Reply::State(outcome) => Reply::State(format!("{outcome}\n{note}")),
        form => form,
    })
}

/// The answer to a bid that has been accepted. `step` and `start` are the table's step and number of events before it.
pub fn placed(cx: &Context, table: &Table, sealed: String, (step, start): (u32, usize)) -> Outcome {
    if table.info().step == step {
        // While the round is open, the panel itself shows the bid.
        return Ok(Reply::State(String::new()));
    }
    let outcome = cx.outcome(table, start, Move::Bid { amount: 0 });
    let next = cx.panel(table, |panel| {
        Ok(if panel.view.board.waits_for(panel.me.seat) { screens::receipt(panel) } else { panel.home() })
    });
    let Ok(mut screen) = next else { return Ok(Reply::State(format!("{sealed}\n{outcome}"))) };
    screen.headline = format!("{sealed}\n{}", screen.headline);
    let crowded = screen.room() < text_height(&outcome);
    Ok(screen.with_outcome(if crowded { small(outcome) } else { outcome }).into())
}
