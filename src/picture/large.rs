//! The shared pieces at a size that a phone shows well, for pictures that have the room.

use container_rules::{Card, Color, Container, Pile, Seat};

use super::canvas::Anchor::{Center, Left, Right};
use super::canvas::{Canvas, area};
use super::drawings::{Drawing, LARGE_CUBE, TILE_WIDTH};
use super::pieces::dollars;
use super::text::Style;
use super::theme::{INK, LEGIBLE, MIST, NIGHT, Rgb, WHITE, WIDTH, container_colors, seat_colors};

pub const LARGE_BADGE: i32 = 34;
pub const TITLE_HEIGHT: i32 = 60;

/// What a card gives for a color: one sum, or both for its two-value color.
pub fn card_value(card: Card, color: Color) -> String {
    let low = card.value(color, false);
    let high = card.value(color, true);
    if low == high { dollars(low) } else { format!("{}/{high}", dollars(low)) }
}

/// Those that return a number return the x at which they end.
impl Canvas {
    /// The dark bar at the top of a picture, with a note at its right. Returns where the note starts.
    pub fn title(&mut self, title: &str, note: &str) -> i32 {
        self.fill(area(0, 0, WIDTH, TITLE_HEIGHT), NIGHT);
        let end = self.text(Right(WIDTH - 16), TITLE_HEIGHT / 2 + 1, note, Style::new(28, MIST).within(WIDTH / 2));
        self.text(Left(16), TITLE_HEIGHT / 2, title, Style::new(34, WHITE).within(end - 56));
        end
    }

    pub fn large_badge(&mut self, x: i32, middle: i32, seat: Seat) -> i32 {
        let colors = seat_colors(seat);
        self.icon(x, middle, Drawing::Disc(LARGE_BADGE / 2, WHITE));
        self.icon(x + 2, middle, Drawing::Disc(LARGE_BADGE / 2 - 2, colors.fill));
        self.text(Center(x + LARGE_BADGE / 2), middle, &seat.number().to_string(), Style::new(LEGIBLE, colors.ink));
        x + LARGE_BADGE
    }

    /// One container, struck out if its color is the discarded one.
    pub fn large_cube(&mut self, x: i32, middle: i32, color: Color, discarded: bool) -> i32 {
        self.large_icon(x, middle, Drawing::Cube(color));
        if discarded {
            self.large_icon(x - 7, middle, Drawing::Strike);
        }
        x + LARGE_CUBE
    }

    pub fn large_tally(&mut self, x: i32, middle: i32, color: Color, count: u8, ink: Rgb) -> i32 {
        let x = self.large_icon(x, middle, Drawing::Cube(color));
        self.text(Left(x + 3), middle, &count.to_string(), Style::new(LEGIBLE, ink))
    }

    /// Every container if `room` allows, else one of each color with its count.
    pub fn large_pile(&mut self, x: i32, middle: i32, pile: Pile, room: i32, ink: Rgb) -> i32 {
        if i32::from(pile.len()) * LARGE_CUBE <= room {
            pile.iter().fold(x, |x, color| self.large_icon(x, middle, Drawing::Cube(color)))
        } else {
            pile.colors().fold(x, |x, color| self.large_tally(x, middle, color, pile.count(color), ink) + 4)
        }
    }

    /// The least room in which [`Canvas::large_pile`] can show a pile.
    pub fn least_pile_width(&mut self, pile: Pile) -> i32 {
        let tally = |color| LARGE_CUBE + 7 + self.measure(&pile.count(color).to_string(), Style::new(LEGIBLE, INK));
        pile.colors().map(tally).sum::<i32>().min(i32::from(pile.len()) * LARGE_CUBE)
    }

    /// A container on sale, with its price on it.
    pub fn tile(&mut self, x: i32, middle: i32, container: Container) -> i32 {
        self.icon(x, middle, Drawing::Tile(container.color));
        let style = Style::new(LEGIBLE, container_colors(container.color).ink);
        self.text(Center(x + 34), middle, &dollars(container.price), style);
        x + TILE_WIDTH
    }
}
