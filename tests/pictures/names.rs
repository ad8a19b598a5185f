//! Whatever a name holds, it is drawn as text, in its own place.

use std::collections::HashSet;
use std::ops::Range;

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, board, chances, result, standings, turn};
use container_rules::Seat;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::image::Image;
use crate::positions::{end, league, mixed_names, whole_game};

/// The opening position, with this name for the third seat, who is to play.
fn named(name: &str) -> Picture {
    board(&whole_game(3).start().public(), &with_third(name), &[], Lang::default()).unwrap()
}

/// Everything but the room for that name, in the header and on its plate.
fn surroundings(image: &Image) -> [Vec<u8>; 6] {
    [
        image.crop(0..44, 0..image.height),
        image.crop(640..800, 0..45),
        image.crop(0..800, 45..416),
        image.crop(345..800, 416..452),
        image.crop(0..800, 452..image.height),
        image.height.to_le_bytes().to_vec(),
    ]
}

fn assert_stays_in_place(names: impl IntoIterator<Item = String>) {
    let expected = surroundings(&Image::checked(&named("Cy")));
    for name in names {
        assert!(surroundings(&Image::checked(&named(&name))) == expected, "{name:?}");
    }
}

fn hostile_names() -> impl Iterator<Item = String> {
    let hostile = [
        "W".repeat(100_000),
        "﷽".repeat(32),
        "🚢".repeat(32),
        "漢".repeat(32),
        format!("a{}", "\u{301}\u{316}".repeat(500)),
        format!("ก{}", "\u{e49}".repeat(9)),
        "</text></svg><script>&amp;]]>'\"".to_owned(),
        "{ $name } { picture-ocean }".to_owned(),
        "a\0b\r\nc\u{1b}[31m\u{2028}d\u{202e}e\u{ffff}".to_owned(),
    ];
    hostile.into_iter().chain(mixed_names())
}

#[test]
fn a_hostile_name_touches_nothing_around_it() {
    assert_stays_in_place(hostile_names());
}

/// Whatever the text, the picture changes inside these boxes of columns and rows alone.
fn assert_confined(boxes: &[(Range<usize>, Range<usize>)], draw: impl Fn(&str) -> Picture) {
    let plain = Image::checked(&draw("Cy"));
    for text in hostile_names() {
        let image = Image::checked(&draw(&text));
        let inside = boxes.iter().map(|(columns, rows)| image.gray_difference(&plain, columns.clone(), rows.clone()));
        let inside: usize = inside.sum();
        assert!(inside > 0, "{text:?}");
        assert!(inside == image.gray_difference(&plain, 0..plain.width, 0..plain.height), "{text:?}");
    }
}

fn with_third(name: &str) -> [String; 3] {
    ["Ana", "Bo", name].map(String::from)
}

#[test]
fn a_hostile_name_keeps_to_its_place_in_a_turn() {
    let game = whole_game(3).start();
    let draw = |name: &str| turn(game.view(Seat::new(0)), &with_third(name), Lang::default()).unwrap();
    assert_confined(&[(44..540, 336..384)], draw);
}

#[test]
fn a_hostile_name_keeps_to_its_places_in_a_result() {
    let view = end(&whole_game(3));
    let draw = |name: &str| result(&view, &with_third(name), Lang::default()).unwrap();
    assert_confined(&[(100..800, 0..60), (96..348, 130..175)], draw);
}

#[test]
fn a_hostile_name_keeps_to_its_place_beside_its_line() {
    let series = [1.0, 2.0].map(|round| (round, vec![0.0, 0.0, 1.0]));
    let draw = |name: &str| chances(&with_third(name), &series, &[], Lang::default()).unwrap();
    assert_confined(&[(664..800, 100..140)], draw);
}

#[test]
fn hostile_titles_names_and_points_keep_to_their_places_in_a_table() {
    assert_confined(&[(16..784, 0..96), (84..434, 180..224), (440..548, 180..224)], |text| {
        let mut rows = league(3);
        rows[1].name = text.to_owned();
        rows[1].points = text.to_owned();
        standings(text, text, &rows, Lang::default()).unwrap()
    });
}

#[test]
fn a_name_of_random_characters_touches_nothing_around_it() {
    let mut rng = StdRng::seed_from_u64(1);
    let blocks = [0..0x700, 0x900..0x1000, 0x2000..0x3200, 0x4e00..0xd7ff, 0xfb00..0x1_0000, 0x1_f000..0x1_fb00];
    let mut character = || {
        let block = blocks[rng.random_range(0..blocks.len())].clone();
        char::from_u32(rng.random_range(block))
    };
    assert_stays_in_place((0..30).map(|_| (0..32).filter_map(|_| character()).collect()));
}

#[test]
fn each_covered_script_is_drawn_with_glyphs_of_its_own() {
    let names = ["é", "e\u{323}\u{302}", "Ж", "Ω", "山", "龍", "龙", "さ", "カ", "김", "م", "ש", "प", "ก", "🚢", "🎲"];
    let mut seen = HashSet::from([named("").png]);
    for name in names {
        let png = named(name).png;
        assert!(png != named(&deunicode::deunicode(name)).png, "{name} is transliterated");
        assert!(seen.insert(png), "{name} looks like another");
    }
}

#[test]
fn what_the_fonts_lack_is_transliterated_or_dropped() {
    let pairs = [
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("ნინო", "nino"),
        ("C\u{e000}y\u{10ffff}", "Cy"),
        ("C\u{202e}\u{200b}y\0", "Cy"),
        ("C\u{334}\u{322}\u{31b}\u{356}y", "Cy"),
        (" C\n\ty ", "C y"),
    ];
    for (typed, shown) in pairs {
        assert!(named(typed).png == named(shown).png, "{typed:?}");
    }
}

#[test]
fn a_blank_or_missing_name_becomes_the_seat_number() {
    let expected = named("Player 3");
    for blank in ["", "  ", "\u{3164}", "\u{200d}\u{fe0f}", "\u{301}"] {
        assert!(named(blank) == expected, "{blank:?}");
    }
    let names = ["Ana", "Bo"].map(String::from);
    assert!(board(&whole_game(3).start().public(), &names, &[], Lang::default()).unwrap() == expected);
}

#[test]
fn right_to_left_text_starts_on_the_right() {
    let plate = |name, columns| Image::checked(&named(name)).crop(columns, 418..448);
    // The two names end alike, so they look alike at the left.
    assert!(plate("אשש", 44..70) == plate("בשש", 44..70));
    assert!(plate("אשש", 70..120) != plate("בשש", 70..120));
}
