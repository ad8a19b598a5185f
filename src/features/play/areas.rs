//! The scoring areas, as a bid, a verdict and a turn show them.

use container_rules::Pile;

use crate::commands::Panel;
use crate::language::t;
use crate::picture::ScoringAreas;
use crate::screen::{Art, Screen, small};

/// Everyone's scoring area and the player's card, beside a cargo.
pub fn show_areas(panel: &Panel, screen: &mut Screen, cargo: Pile) {
    let lang = panel.lang;
    let board = panel.view.board;
    let seat = panel.me.seat;
    let card = panel.view.hand.card;
    if !panel.me.text_only {
        let areas = board.seats().iter().map(|seat| board.players[seat].island);
        let players = panel.me.table.info.names().into_iter().zip(areas).collect();
        screen.picture = Some(Art::Areas { areas: ScoringAreas { seat, card, cargo, players }, lang });
        return;
    }
    screen.line(small(t!(lang, "hand-card", card = panel.words.card(card))));
    screen.line(small(scoring_area(panel)));
    for rival in board.rivals(seat).iter() {
        let name = panel.words.name(rival);
        let goods = panel.words.pile(board.players[rival].island);
        screen.line(small(t!(lang, "bid-rival", name, goods)));
    }
}

pub fn scoring_area(panel: &Panel) -> String {
    let pile = panel.view.player().island;
    let words = &panel.words;
    let island = panel.view.island(pile);
    let goods = words.pile(pile);
    match island.discarded {
        Some(color) => t!(panel.lang, "turn-island", goods, value = island.value, color = words.color(color)),
        None => t!(panel.lang, "hand-island", goods),
    }
}
