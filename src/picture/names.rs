//! Turns whatever people call themselves into one short line that the fonts can draw.

use container_rules::{BySeat, Seat};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts;
use crate::lang::Lang;
use crate::language::t;

/// Far more than fits anywhere. It bounds the work that a name can cause.
const MOST_CHARS: usize = 400;
const MOST_GRAPHEMES: usize = 100;
/// Vietnamese stacks two accents on a letter. More is decoration that would climb into the next line.
const MOST_ACCENTS: usize = 2;
/// The longest emoji, a kiss with two skin tones, has ten.
const MOST_CHARS_IN_GRAPHEME: usize = 10;

/// The names as a picture shows them.
pub fn drawn(names: &[String], lang: Lang) -> BySeat<String> {
    tidy(names, lang, drawable)
}

/// The names as alt text gives them: in their own script, whatever the fonts have.
pub fn for_alt(names: &[String], lang: Lang) -> BySeat<String> {
    tidy(names, lang, str::to_owned)
}

fn tidy(names: &[String], lang: Lang, spell: fn(&str) -> String) -> BySeat<String> {
    BySeat::from_fn(|seat: Seat| {
        or_numbered(one_line(names.get(seat.index()).map_or("", String::as_str), spell), seat.number(), lang)
    })
}

/// Any typed text as a picture shows it.
pub fn drawn_line(text: &str) -> String {
    one_line(text, drawable)
}

/// Any typed text as alt text gives it.
pub fn alt_line(text: &str) -> String {
    one_line(text, str::to_owned)
}

/// The name, or "Player 3" if it is blank.
pub fn or_numbered(name: String, seat: usize, lang: Lang) -> String {
    if name.is_empty() { t!(lang, "picture-player", seat) } else { name }
}

fn one_line(text: &str, spell: fn(&str) -> String) -> String {
    let raw = text.chars().take(MOST_CHARS);
    let visible: String = raw.map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !is_hidden(c)).collect();
    let spelled: String = visible.trim().graphemes(true).take(MOST_GRAPHEMES).map(|g| spell(&plain(g))).collect();
    spelled.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Controls, direction overrides, and the blanks that people use for an invisible name.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}')
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}')
        || matches!(c, '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{ffff}')
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{483}'..='\u{489}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}')
}

/// A grapheme without a pile of marks on it. Marks that stand on nothing leave a space.
fn plain(grapheme: &str) -> String {
    if grapheme.starts_with(|c| c == ' ' || is_accent(c) || fonts::is_modifier(c)) {
        return " ".to_owned();
    }
    let piled = grapheme.chars().filter(|&c| is_accent(c)).count() > MOST_ACCENTS
        || grapheme.chars().count() > MOST_CHARS_IN_GRAPHEME;
    grapheme.chars().take(if piled { 1 } else { MOST_CHARS_IN_GRAPHEME }).collect()
}

/// The grapheme, or else its bare letter, or else its sound in Latin letters, or else nothing.
fn drawable(grapheme: &str) -> String {
    let bare = &grapheme[..grapheme.chars().next().map_or(0, char::len_utf8)];
    match [grapheme, bare].into_iter().find(|form| fonts::covering(form).is_some()) {
        Some(form) => form.to_owned(),
        None => deunicode::deunicode_with_tofu(grapheme, "").replace("[?]", "").replace(char::is_control, ""),
    }
}
