//! The second tap of a double tap lands on whatever the first has put under the finger, and must not make a move.
//!
//! So each button of a private screen carries its place. When a tap leads to a screen with a move in that same place,
//! that button also carries the time, and is deaf until a person could have read it.

use std::ops::Range;

use crate::language::text::length;
use crate::screen::SUFFIX;

const DEAF_MILLIS: u32 = 800;
/// Times are kept modulo this, as four digits of base 36: about half an hour.
const CYCLE: u32 = 36 * 36 * 36 * 36;

/// Where a button is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    from_top: u32,
    from_bottom: u32,
    column: u32,
    /// Roughly, in pairs of letters from the left. A phone's screen has about 20.
    left: u32,
    right: u32,
    drawn_at: Option<u32>,
}

fn now() -> u32 {
    jiff::Timestamp::now().as_millisecond().rem_euclid(CYCLE.into()) as u32
}

impl Mark {
    /// The places of one row's buttons, from their labels. One that stands `beside` a line is at the right edge.
    pub fn row<'a>(labels: impl Iterator<Item = &'a str>, from_top: usize, rows: usize, beside: bool) -> Vec<Mark> {
        let mut right = 0;
        let mark = |(column, label): (u32, &str)| {
            let width = 2 + length(label) as u32 / 2;
            let Range { start: left, end } =
                if beside { 20u32.saturating_sub(width)..20 } else { right..right + width };
            right = end;
            let from_bottom = (rows - 1 - from_top) as u32;
            let from_top = from_top as u32;
            Mark { from_top, from_bottom, column, left: left.min(34), right: right.min(35), drawn_at: None }
        };
        (0..).zip(labels).map(mark).collect()
    }

    /// A phone keeps the bottom of a message still, and a desktop that has scrolled up keeps the top.
    pub fn guarded_after(self, tapped: Mark) -> Mark {
        let same_row = self.from_bottom == tapped.from_bottom || self.from_top == tapped.from_top;
        let under_finger =
            same_row && (self.column == tapped.column || (self.left < tapped.right && tapped.left < self.right));
        Mark { drawn_at: (under_finger && !tapped.is_too_soon()).then(now), ..self }
    }

    pub fn is_too_soon(self) -> bool {
        self.drawn_at.is_some_and(|at| (now() + CYCLE - at) % CYCLE < DEAF_MILLIS)
    }

    /// To follow a `custom_id`.
    pub fn suffix(self) -> String {
        let time = self.drawn_at.into_iter().flat_map(|at| [3, 2, 1, 0].map(|power| at / 36u32.pow(power)));
        let digits = [self.from_top, self.from_bottom, self.column, self.left, self.right].into_iter().chain(time);
        [SUFFIX].into_iter().chain(digits.filter_map(|digit| char::from_digit(digit % 36, 36))).collect()
    }

    pub fn read(id: &str) -> Option<Mark> {
        let digits: Vec<u32> =
            id.split_once(SUFFIX)?.1.chars().map(|digit| digit.to_digit(36)).collect::<Option<_>>()?;
        let (&[from_top, from_bottom, column, left, right], time) = digits.split_first_chunk()?;
        let drawn_at = (time.len() == 4).then(|| time.iter().fold(0, |sum, digit| sum * 36 + digit));
        Some(Mark { from_top, from_bottom, column, left, right, drawn_at })
    }
}
