//! The question before a plain blunder. Only a button or a form is asked: a complete command applies at once.

use container_computer::{Advice, Effort, Ranked, alike};
use container_rules::{Move, Phase, Seat};

use super::play_button;
use crate::commands::links::{Bid, Play};
use crate::commands::{Context, Handler, Outcome, Problem, refuse};
use crate::features::coach::exercise::move_made;
use crate::features::coach::judgment::{self, Judgment};
use crate::features::play::turn::Make;
use crate::language::t;
use crate::screen::code::fields;
use crate::screen::{Action, Screen, Style, Tagged, Tap};
use crate::table::Table;

/// A move that may be this many dollars behind the best, at a glance, gets a close look.
const SUSPECT: f32 = 5.0;

/// Another action, about which the coach has had its say.
pub struct Insist {
    pub action: Action,
}

fields!(Insist { action });

impl Tagged for Insist {
    const TAG: &str = "ok";
}

pub fn insist(cx: &Context, table: &mut Table) -> Outcome {
    let tapped = cx.action::<Insist>()?.action;
    let route = cx.features.route(&tapped).filter(|route| route.tag != Insist::TAG);
    let Some((access, Handler::Change(change))) = route.map(|route| (route.access, route.handler)) else {
        return refuse(t!(cx.lang, "unknown-button"));
    };
    cx.check(access, Some(table))?;
    change(&Context { access, tapped, ..cx.clone() }, table)
}

/// The question to ask instead of letting `handler` have this tap, if the move that it would make is a blunder.
pub async fn question(cx: &Context, handler: Handler, table: &Table) -> Outcome<Option<Screen>> {
    let Handler::Change(change) = handler else { return Ok(None) };
    let Some(me) = table.private_for(cx.user()) else { return Ok(None) };
    // A basket that is filled one container at a time is not yet the player's choice.
    let settled = cx.tapped.tag() == Insist::TAG || cx.tapped.read().is_some_and(|Make { slot, .. }| slot > 0);
    if settled || !me.can_ask_coach() || cx.check(cx.access, Some(table)).is_err() {
        return Ok(None);
    }
    let mut after = Box::new(table.clone());
    let seat = me.seat;
    let board = me.view.board;
    let accepted = change(cx, &mut after).is_ok();
    let Some(Play { action, loans, .. }) = move_made(table, &after).filter(|_| accepted) else { return Ok(None) };
    // Ending a turn early has a question of its own, and one is enough.
    if matches!(action, Move::TakeLoan | Move::RepayLoan | Move::EndTurn) {
        return Ok(None);
    }
    let (borrowed, advice) = match look(cx, table, seat, action, loans).await {
        Ok(Some(found)) => found,
        // A coach who is too busy holds up no move.
        Ok(None) | Err(Problem::Refused(_)) => return Ok(None),
        Err(problem) => return Err(problem),
    };
    let words = cx.words(table);
    let Some(me) = borrowed.private(seat) else { return Ok(None) };
    let Some((judgment, played)) = Judgment::new(&me, &words, &advice).zip(advice.played) else { return Ok(None) };
    let comparison = judgment.beside(&played);
    // The first tap of a move that has a screen of its own only opens that, with suggested prices.
    let amendable = cx.tapped.tag() == Make::TAG && alike(&action, &judgment.best.action);
    if !comparison.is_blunder || amendable {
        return Ok(None);
    }
    // The advice was worked out after the move's loans, which are not taken yet.
    let needed = table.private(seat).and_then(|me| me.view.loans_needed(me.view.cost(&judgment.best.action)));
    let best = Ranked { loans: judgment.best.loans.max(needed.unwrap_or(0)), ..*judgment.best };

    // A form's fields are in no `custom_id`, so the bid is spelled out.
    let again = match (action, board.phase) {
        (Move::Bid { amount }, Phase::Bidding { runoff, .. }) if !cx.fields.0.is_empty() => {
            let extra = if runoff { Some(amount) } else { after.private(seat).and_then(|me| me.orders.extra) };
            Bid { amount: (!runoff).then_some(amount), extra, loans }.into()
        }
        _ => cx.tapped.clone(),
    };
    cx.panel(table, |panel| {
        let lang = cx.lang;
        let mut screen = Screen::new(t!(lang, "hint-sure", what = judgment.name(&action, loans)));
        judgment.add_verdict(&mut screen, &comparison, &best);
        let better = play_button(panel, t!(lang, "hint-button-better"), &best);
        screen.add_status(t!(lang, "hint-sure-status"));
        let anyway = Tap::private(panel.me).button(t!(lang, "hint-button-anyway"), Insist { action: again });
        Ok(Some(
            screen
                .with_buttons([better.styled(Style::Confirm), anyway.styled(Style::Danger)])
                .with_buttons([panel.back()]),
        ))
    })
}

/// The table after the move's loans and the hint's own advice there, unless a glance clears the move.
async fn look(
    cx: &Context,
    table: &Table,
    seat: Seat,
    action: Move,
    loans: u8,
) -> Outcome<Option<(Box<Table>, Advice)>> {
    let mut borrowed = Box::new(table.clone());
    borrowed.play(seat, &vec![Move::TakeLoan; loans.into()])?;
    if !judgment::advice(cx, &borrowed, seat, Some(action), Effort::SCREENING).await?.suspects(SUSPECT) {
        return Ok(None);
    }
    let advice = judgment::advice(cx, &borrowed, seat, Some(action), Effort::FULL).await?;
    Ok(Some((borrowed, advice)))
}
