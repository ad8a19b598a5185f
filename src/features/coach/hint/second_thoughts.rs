//! The question before a plain blunder. Only a button or a form is asked: a complete command applies at once.

use container_computer::Ranked;
use container_rules::{Move, Phase, Seat};

use super::{FULL_SEARCH, QUICK_SEARCH, offer, rank, reasons};
use crate::commands::links::{Bid, Play};
use crate::commands::{Context, Handler, Outcome, Problem, refuse};
use crate::features::coach::exercise::move_made;
use crate::features::play::turn::Make;
use crate::language::t;
use crate::screen::code::fields;
use crate::screen::{Action, Screen, Style, Tagged, Tap};
use crate::table::Table;

/// A move that a quick search finds this many dollars behind the best gets a full one.
const SUSPECT: f32 = 4.0;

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
    let (best, chosen) = match blunder(cx, table, seat, action, loans).await {
        Ok(Some(moves)) => moves,
        // A coach who is too busy holds up no move.
        Ok(None) | Err(Problem::Refused(_)) => return Ok(None),
        Err(problem) => return Err(problem),
    };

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
        let words = &panel.words;
        let cost = container_computer::loss(&best, &chosen).round() as i32;
        let mut screen = Screen::new(t!(lang, "hint-sure", what = words.action_in_full(&action, loans)));
        screen.line(reasons::reason(panel.me, words, &action));
        let (what, why, better) = offer(panel, t!(lang, "hint-button-better"), &best);
        screen.line(t!(lang, "hint-sure-cost", cost, what, why = reasons::after(&screen.facts, why)));
        screen.add_status(t!(lang, "hint-sure-status"));
        let anyway = Tap::private(panel.me).button(t!(lang, "hint-button-anyway"), Insist { action: again });
        Ok(Some(
            screen
                .with_buttons([better.styled(Style::Confirm), anyway.styled(Style::Danger)])
                .with_buttons([panel.back()]),
        ))
    })
}

/// The best move and the chosen one, if that is plainly worse.
async fn blunder(
    cx: &Context,
    table: &Table,
    seat: Seat,
    action: Move,
    loans: u8,
) -> Outcome<Option<(Ranked, Ranked)>> {
    let mut borrowed = Box::new(table.clone());
    borrowed.play(seat, &vec![Move::TakeLoan; loans.into()])?;
    let pair = |ranking: Vec<Ranked>| Some((*ranking.first()?, *ranking.iter().find(|it| it.action == action)?));
    let mut found = pair(rank(cx, &borrowed, seat, vec![action], QUICK_SEARCH).await?);
    let suspect = found.is_some_and(|(best, chosen)| best.margin - chosen.margin >= SUSPECT);
    if suspect && cx.service.throttle.hints.admit(cx.user()).is_ok() {
        found = pair(rank(cx, &borrowed, seat, vec![action], FULL_SEARCH).await?);
    }
    Ok(found.filter(|(best, chosen)| container_computer::is_blunder(best, chosen)))
}
