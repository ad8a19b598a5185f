//! Where a screen's buttons lie on a phone, which keeps the bottom of a message still.

use container_bot::internals::screen::{Button, Group, Screen, Style, text_height};

use crate::support::taps::{Action, Tap};

const WIDTH: usize = 314;
const GAP: usize = 8;
const HEIGHT: usize = 32;
const MENU_HEIGHT: usize = 48;

/// In pixels from the left, and up from the bottom.
pub struct Spot {
    left: usize,
    width: usize,
    bottom: usize,
    pub label: String,
    pub action: Action,
}

impl Spot {
    pub fn is_under_the_middle_of(&self, other: &Spot) -> bool {
        (self.left..self.left + self.width).contains(&(other.left + other.width / 2))
            && (self.bottom..self.bottom + HEIGHT).contains(&(other.bottom + HEIGHT / 2))
    }
}

fn width(button: &Button) -> usize {
    let letters: usize = button.label.chars().map(|c| if c > '\u{2300}' { 180 } else { 68 }).sum();
    (24 + letters / 10).clamp(60, WIDTH)
}

/// Those that can be pressed.
pub fn spots(screen: &Screen) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut bottom = 0;
    let mut place = |button: &Button, left, bottom| {
        let label = button.label.clone();
        let action = Tap::read(&button.id, None).unwrap().action;
        spots.extend((button.style != Style::Disabled).then(|| Spot {
            left,
            width: width(button),
            bottom,
            label,
            action,
        }));
    };
    for group in Vec::from_iter(screen.all_groups()).into_iter().rev() {
        let Group::Buttons(buttons) = group else {
            bottom += MENU_HEIGHT + GAP;
            continue;
        };
        let mut placed = Vec::new();
        let mut left = 0;
        let mut line = 0;
        for button in buttons {
            if left + width(button) > WIDTH {
                left = 0;
                line += 1;
            }
            placed.push((button, left, line));
            left += width(button) + GAP;
        }
        placed.into_iter().for_each(|(button, left, at)| place(button, left, bottom + (line - at) * (HEIGHT + GAP)));
        bottom += (line + 1) * (HEIGHT + GAP);
    }
    bottom += text_height(&screen.outcome) + text_height(&screen.status) + GAP;
    for item in screen.items.iter().rev() {
        // At the least: beside a button, a line may wrap once more.
        bottom += text_height(&item.text).max(HEIGHT) + GAP;
        place(&item.button, WIDTH - width(&item.button), bottom - GAP - HEIGHT);
    }
    spots
}
