//! Roughly how tall a screen is on a phone, in its pixels, so that it can leave out what would make it scroll.

use super::{Group, Screen};

/// What a phone of 390 by 720 has left for the body of a message.
pub const PHONE_HEIGHT: usize = 520;
const SMALL: &str = "-# ";
const GAP: usize = 8;
const BUTTON: usize = 32;
const MENU: usize = 48;
/// The share of a line, in percent, that an item's button leaves.
const BESIDE_BUTTON: usize = 66;
/// About what a timestamp or a channel's link comes to.
const TAG_LETTERS: usize = 12;

/// Every line of it in small print.
pub fn small(text: impl AsRef<str>) -> String {
    Vec::from_iter(text.as_ref().lines().map(|line| format!("{SMALL}{}", line.trim_start_matches(SMALL)))).join("\n")
}

fn letters(line: &str) -> usize {
    let width = |c: char| match c {
        '*' | '`' | '\\' | '\u{200b}' | '\u{fe0f}' => 0,
        '\u{2300}'.. => 3,
        _ => 1,
    };
    let word = |word: &str| if word.starts_with('<') { TAG_LETTERS } else { word.chars().map(width).sum() };
    line.split(' ').map(|it| word(it) + 1).sum()
}

fn height_within(text: &str, percent: usize) -> usize {
    let line = |line: &str| match line.strip_prefix(SMALL) {
        Some(line) => 18 * letters(line).div_ceil(51 * percent / 100),
        None => 22 * letters(line).div_ceil(42 * percent / 100),
    };
    text.lines().map(line).sum()
}

pub fn text_height(text: &str) -> usize {
    height_within(text, 100)
}

/// As many of the last lines as fit that height, and the very last in any case.
pub fn last_lines_within(lines: &[String], height: usize) -> &[String] {
    let mut used = 0;
    let fits = lines.iter().rev().take_while(|line| {
        used += text_height(line);
        used <= height
    });
    &lines[lines.len().saturating_sub(fits.count().max(1))..]
}

impl Screen {
    /// What is left of [`PHONE_HEIGHT`], not counting the picture. Each group is taken to be one row.
    pub fn room(&self) -> usize {
        let texts = [&self.headline, &self.facts, &self.detail, &self.outcome, &self.status];
        let items = self.items.iter().map(|item| GAP + height_within(&item.text, BESIDE_BUTTON).max(BUTTON));
        let rows = self.all_groups().map(|group| GAP + if let Group::Menu(_) = group { MENU } else { BUTTON });
        PHONE_HEIGHT
            .saturating_sub(GAP + texts.map(|it| text_height(it)).into_iter().chain(items).chain(rows).sum::<usize>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_lines_are_kept_and_a_long_one_counts_as_it_wraps() {
        let lines = ["one".to_owned(), small("long ".repeat(15)), "three".to_owned()];
        assert_eq!([0, 57, 58, 80].map(|height| last_lines_within(&lines, height).len()), [1, 1, 2, 3]);
        assert!(last_lines_within(&[], 80).is_empty());
    }
}
