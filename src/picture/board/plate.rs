//! A player's name plate: name, loans, part in the present wait, and cash if it is known.

use container_rules::{Phase, Seat};

use super::{MARGIN, PAVING_X, Scene};
use crate::language::t;
use crate::picture::canvas::Anchor::{Left, Right};
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::pieces::dollars;
use crate::picture::text::Style;
use crate::picture::theme::{ALARM, GOLD, INK, NIGHT, PAPER, WHITE, seat_colors};

/// Filled from the right, so that the name gets whatever is left.
pub fn draw(canvas: &mut Canvas, scene: &Scene, seat: Seat, top: i32) {
    let middle = top + 16;
    let winner = scene.view.outcome.is_some_and(|outcome| outcome.winners.contains(seat));
    let lit = winner || scene.board.waits_for(seat);
    let (plate, ink) = if lit { (NIGHT, WHITE) } else { (seat_colors(seat).fill.mix(PAPER, 68), INK) };
    canvas.fill(area(6, top, PAVING_X - 6, 31), plate);
    let left = canvas.badge(MARGIN, middle, seat) + 6;
    let mut right = PAVING_X - 6;
    if let Some(cash) = scene.view.cash {
        right = canvas.text(Right(right), middle, &dollars(cash[seat]), Style::new(24, ink)) - 23;
        canvas.icon(right, middle, Drawing::Coin);
        right -= 8;
    }
    if let Some(tag) = status_tag(scene, seat) {
        let style = Style::new(21, INK);
        let width = canvas.measure(&tag.words, style) + if tag.icon.is_some() { 46 } else { 18 };
        right -= width;
        canvas.panel(area(right, top + 3, width, 26), 6, if tag.stands_out { GOLD } else { WHITE });
        let x = tag.icon.map_or(right + 9, |icon| canvas.icon(right + 7, middle, icon) + 4);
        canvas.text(Left(x), middle, &tag.words, style);
        right -= 8;
    }
    let name = Style::new(25, ink);
    let loans = scene.board.players[seat].loans;
    let spare = right - left - canvas.measure(&scene.names[seat], name) - 6;
    if loans > 0 {
        // On a ground of their own, or the cash beside them would read as the debt. The word gives way to the name.
        let word = t!(scene.lang, "picture-loans", loans);
        let style = Style::new(20, WHITE);
        let notes = 22 * i32::from(loans) + 6;
        let worded = Some(notes + canvas.measure(&word, style) + 5).filter(|&width| width <= spare);
        right -= worded.unwrap_or(notes);
        canvas.panel(area(right, top + 3, worded.unwrap_or(notes), 26), 6, ALARM);
        let x = (0..loans).fold(right + 4, |x, _| canvas.icon(x, middle, Drawing::Loan) + 2);
        if worded.is_some() {
            canvas.text(Left(x), middle, &word, style);
        }
    }
    canvas.text(Left(left), middle, &scene.names[seat], name.within(right - left - 6));
}

struct Tag {
    words: String,
    icon: Option<Drawing>,
    stands_out: bool,
}

/// A seat's part in what is going on.
fn status_tag(scene: &Scene, seat: Seat) -> Option<Tag> {
    let Scene { board, lang, .. } = *scene;
    let active = seat == board.turn.seat;
    let bid = dollars(board.bids[seat]);
    let (words, icon, stands_out) = match board.phase {
        Phase::Over => return None,
        Phase::Bidding { .. } | Phase::Verdict { .. } if active => {
            (t!(lang, "picture-tag-delivers"), None, board.waits_for(seat))
        }
        Phase::Bidding { runoff: false, missing, .. } if missing.contains(seat) => {
            (t!(lang, "picture-tag-to-bid"), None, true)
        }
        Phase::Bidding { runoff: false, .. } => (t!(lang, "picture-tag-sealed"), Some(Drawing::Envelope), false),
        Phase::Bidding { missing, .. } if missing.contains(seat) => (format!("{bid} + ?"), Some(Drawing::Gavel), true),
        Phase::Bidding { bidders, .. } if bidders.contains(seat) => {
            (format!("{bid} + ?"), Some(Drawing::Envelope), false)
        }
        Phase::Bidding { .. } => (t!(lang, "picture-tag-bid", bid), None, false),
        Phase::Verdict { top, .. } => {
            (t!(lang, "picture-tag-bid", bid), top.contains(seat).then_some(Drawing::Gavel), top.contains(seat))
        }
        Phase::Seize(_) if active => (t!(lang, "picture-tag-default"), None, false),
        _ if active && !board.closing => (t!(lang, "picture-tag-turn"), None, board.waits_for(seat)),
        _ if board.waits_for(seat) => (t!(lang, "picture-tag-decides"), None, true),
        _ => return None,
    };
    Some(Tag { words, icon, stands_out })
}
