//! The question before a move that cannot be undone, or is almost surely a slip.

use container_rules::{Move, Place};

use super::bar;
use super::bar::Page;
use super::taps::Decline;
use crate::commands::links::Play;
use crate::commands::{Panel, Spot};
use crate::language::t;
use crate::language::text::gain;
use crate::screen::{Screen, Style};

pub fn caution(panel: &Panel, action: Move, loans: u8, then_end: bool) -> Option<Screen> {
    let lang = panel.lang;
    let board = panel.view.board;
    let player = panel.view.player();
    panel.on_credit().check(&action).ok()?;
    let question = match action {
        Move::Sail { to: Place::Island } => {
            let goods = panel.words.pile(player.cargo);
            let worth = gain(panel.view.cargo_worth(player.cargo));
            t!(lang, "ask-island", goods, worth, actions = board.turn.actions - 1)
        }
        Move::EndTurn if panel.me.free_move_open() => t!(lang, "ask-free-move"),
        Move::EndTurn if board.turn.actions > 0 => t!(lang, "ask-actions", count = board.turn.actions),
        Move::BidCash { lot, .. } if board.bank.containers[lot.index()].is_empty() => t!(lang, "ask-empty-lot"),
        Move::BidContainers { lot, .. } if board.bank.cash[lot.index()] == 0 => t!(lang, "ask-empty-lot"),
        Move::Produce { make, .. } if board.would_end(make) => t!(lang, "ask-last-produce"),
        Move::Reprice { district, prices } if prices == player.stock[district] => t!(lang, "ask-same-prices"),
        _ => return None,
    };
    let mut screen = bar::page(panel, Page::Other);
    screen.add_outcome(question);
    if action == (Move::Sail { to: Place::Island }) && !panel.me.planning && !panel.is_exercise() {
        panel.add(Spot::BeforeDelivery, &mut screen);
    }
    let yes = t!(lang, "button-yes-do", what = t!(lang, verb(action)));
    screen
        .buttons([panel.pick_button((yes, Play { action, loans, then_end, sure: true }.into())).styled(Style::Danger)]);
    // The No lies where a draft has its Confirm.
    Some(screen.with_buttons([panel.button("button-no-back", Decline {})]))
}

fn verb(action: Move) -> &'static str {
    match action {
        Move::Sail { .. } => "verb-sail",
        Move::EndTurn => "verb-end",
        Move::Produce { .. } => "verb-produce",
        Move::Reprice { .. } => "verb-reprice",
        _ => "verb-bid",
    }
}
