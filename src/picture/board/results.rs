//! The foot of a finished game's board: every card, and how each score adds up.

use container_rules::{Board, Outcome};

use super::{MARGIN, Scene};
use crate::language::t;
use crate::picture::canvas::Anchor::{Left, Right};
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::pieces::{by_place, dollars};
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, GOLD, MIST, NIGHT, WHITE, WIDTH};

const ROW: i32 = 29;
const CARD_X: i32 = 196;
const COLUMN: i32 = 76;
const HEADINGS: [&str; 5] =
    ["picture-score-island", "picture-score-cash", "picture-score-leftovers", "picture-score-loans", "picture-score"];

pub fn height(board: &Board) -> i32 {
    (i32::from(board.size) + 1) * ROW + 2
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, outcome: &Outcome) {
    let top = scene.footer_top();
    let column_right = |column: i32| WIDTH - MARGIN - (4 - column) * COLUMN;
    canvas.fill(area(0, top, WIDTH, height(scene.board)), NIGHT);
    canvas.text(Left(MARGIN), top + 15, &t!(scene.lang, "picture-cards"), Style::new(19, MIST).within(170));
    canvas.card_heading(CARD_X, top + 15, MIST);
    for (column, key) in (0..).zip(HEADINGS) {
        let style = Style::new(19, MIST).within(COLUMN - 6);
        canvas.text(Right(column_right(column)), top + 15, &t!(scene.lang, key), style);
    }
    for (row, seat) in (1..).zip(by_place(scene.board.seats(), outcome)) {
        let middle = top + 15 + row * ROW;
        let score = outcome.scores[seat];
        let won = outcome.winners.contains(seat);
        if row % 2 == 1 {
            canvas.fill(area(0, middle - ROW / 2 - 1, WIDTH, ROW + 1), DUSK);
        }
        let ink = if won { GOLD } else { WHITE };
        let x = canvas.badge(MARGIN, middle, seat) + 5;
        let x = if won { canvas.icon(x, middle, Drawing::Crown) + 3 } else { x };
        canvas.text(Left(x), middle, &scene.names[seat], Style::new(22, ink).within(CARD_X - x - 14));
        canvas.small_card(CARD_X, middle, outcome.cards[seat], score.discarded);
        if score.full_set {
            canvas.icon(CARD_X + 58, middle - 3, Drawing::Star);
        }
        for (column, amount) in (0..).zip([score.island, score.cash, score.leftovers, score.loans]) {
            canvas.text(Right(column_right(column)), middle, &dollars(amount), Style::new(21, WHITE));
        }
        canvas.text(Right(column_right(4)), middle, &dollars(score.total), Style::new(25, ink).within(COLUMN - 6));
    }
}
