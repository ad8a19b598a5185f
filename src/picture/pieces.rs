//! The pieces that several pictures share: seat badges, piles, ships and sums of money.

use container_rules::{Card, Color, Container, Outcome, Pile, Seat, Seats, Stock};

use super::canvas::Anchor::{Center, Left};
use super::canvas::Canvas;
use super::drawings::{CUBE, Drawing, SHIP_WIDTH};
use super::text::Style;
use super::theme::{Rgb, WHITE, seat_colors};

pub const BADGE: i32 = 28;
/// The width of a container with a count of two digits beside it.
pub const TALLY: i32 = 50;
/// From one container of a small scoring card to the next.
pub const CARD_STEP: i32 = 42;

pub fn dollars(amount: impl Into<i64>) -> String {
    let amount = amount.into();
    format!("{}${}", if amount < 0 { "−" } else { "" }, amount.unsigned_abs())
}

pub fn cheapest_first(stock: Stock) -> impl Iterator<Item = Container> {
    let mut containers: Vec<_> = stock.iter().collect();
    containers.sort_by_key(|container| container.price);
    containers.into_iter()
}

pub fn by_place(seats: Seats, outcome: &Outcome) -> Vec<Seat> {
    let mut seats: Vec<_> = seats.iter().collect();
    seats.sort_by_key(|&seat| outcome.places[seat]);
    seats
}

/// The width of [`Canvas::pile`], which exceeds `room` if even the counts do not fit.
pub fn pile_width(pile: Pile, room: i32) -> i32 {
    let spread = i32::from(pile.len()) * CUBE;
    if spread <= room { spread } else { pile.colors().map(|color| tally_width(pile.count(color))).sum() }
}

fn tally_width(count: u8) -> i32 {
    if count < 10 { TALLY - 8 } else { TALLY }
}

/// Those that return a number return the x at which they end.
impl Canvas {
    /// A seat is always a numbered disc, and a container never is.
    pub fn badge(&mut self, x: i32, middle: i32, seat: Seat) -> i32 {
        let colors = seat_colors(seat);
        self.icon(x, middle, Drawing::Disc(BADGE / 2, WHITE));
        self.icon(x + 2, middle, Drawing::Disc(BADGE / 2 - 2, colors.fill));
        self.text(Center(x + BADGE / 2), middle, &seat.number().to_string(), Style::new(22, colors.ink));
        x + BADGE
    }

    /// Every container if `room` allows, else one of each color with its count.
    pub fn pile(&mut self, x: i32, middle: i32, pile: Pile, room: i32, ink: Rgb) -> i32 {
        if i32::from(pile.len()) * CUBE <= room {
            pile.iter().fold(x, |x, color| self.icon(x, middle, Drawing::Cube(color)))
        } else {
            pile.colors().fold(x, |x, color| self.tally(x, middle, color, pile.count(color), ink))
        }
    }

    pub fn tally(&mut self, x: i32, middle: i32, color: Color, count: u8, ink: Rgb) -> i32 {
        self.icon(x, middle, Drawing::Cube(color));
        self.text(Left(x + CUBE + 3), middle, &count.to_string(), Style::new(22, ink));
        x + tally_width(count)
    }

    /// By its top left corner.
    pub fn ship(&mut self, x: i32, y: i32, seat: Seat, cargo: Pile) {
        self.draw(x, y, Drawing::Ship(seat));
        self.pile(x + 29, y + 17, cargo, SHIP_WIDTH, WHITE);
        self.badge(x + 1, y + 33, seat);
    }

    /// The values that stand above a column of small cards.
    pub fn card_heading(&mut self, x: i32, middle: i32, ink: Rgb) {
        let card = Card::default();
        for (rank, color) in (0..).zip(card.colors()) {
            let low = card.value(color, false);
            let high = card.value(color, true);
            let value = if low == high { dollars(low) } else { format!("{low}/{high}") };
            self.text(Center(x + rank * CARD_STEP + CUBE / 2), middle, &value, Style::new(19, ink));
        }
    }

    /// A scoring card in one line, with the discarded color struck out.
    pub fn small_card(&mut self, x: i32, middle: i32, card: Card, discarded: Option<Color>) {
        for (rank, color) in (0..).zip(card.colors()) {
            self.icon(x + rank * CARD_STEP, middle, Drawing::Cube(color));
            if discarded == Some(color) {
                self.icon(x + rank * CARD_STEP - 5, middle, Drawing::Strike);
            }
        }
    }
}
