//! The embedded fonts, and which of them can draw what.

use std::sync::LazyLock;

use harfrust::Font;

/// In order of preference. They are read in place, so only the pages in use take memory.
const FILES: [&[u8]; 7] = [
    include_bytes!("../../assets/fonts/text.ttf"),
    include_bytes!("../../assets/fonts/arabic.ttf"),
    include_bytes!("../../assets/fonts/hebrew.ttf"),
    include_bytes!("../../assets/fonts/devanagari.ttf"),
    include_bytes!("../../assets/fonts/thai.ttf"),
    include_bytes!("../../assets/fonts/cjk.otf"),
    include_bytes!("../../assets/fonts/emoji.ttf"),
];

static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| FILES.into_iter().filter_map(|file| Font::new(file, 0)).collect());

/// Joiners, variation selectors and flag tags steer their neighbors, and need no glyph.
pub fn is_modifier(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
}

/// The first font that has all of a grapheme.
pub fn covering(grapheme: &str) -> Option<&'static Font> {
    FONTS.iter().find(|font| grapheme.chars().all(|c| is_modifier(c) || font.charmap().map_unicode(c).is_some()))
}
