//! A league's table.

use container_bot::internals::Lang;
use container_bot::internals::picture::{StandingRow, standings};

use crate::image::{Change, Image, assert_each_shows, languages};
use crate::positions::{league, mixed_names};

#[test]
fn a_table_grows_to_twenty_rows_and_then_says_how_many_more_there_are() {
    for (size, rows, ending) in [
        (0, 0, "After round 3."),
        (3, 3, "3. Captain 3: 0.5, won 1 of 4."),
        (20, 20, "20. Captain 20: 0.5, won 0 of 4."),
        (21, 21, "And 1 more player."),
        (200, 21, "And 180 more players."),
    ] {
        let picture = standings("Autumn", "After round 3", &league(size), Lang::default()).unwrap();
        assert_eq!(Image::checked(&picture).height, 136 + rows * 44);
        assert!(picture.alt.ends_with(ending), "{}", picture.alt);
    }
}

#[test]
fn a_change_in_any_fact_changes_a_table() {
    let changes: &[Change<(&str, &str, Vec<StandingRow>)>] = &[
        ("title", |it| it.0 = "Spring"),
        ("subtitle", |it| it.1 = "Final"),
        ("place", |it| it.2[19].place = 19),
        ("name", |it| it.2[19].name = "Ana".to_owned()),
        ("points", |it| it.2[19].points = "7".to_owned()),
        ("played", |it| it.2[19].played = 3),
        ("wins", |it| it.2[19].wins = 1),
        ("how many more", |it| it.2.truncate(24)),
    ];
    assert_each_shows(&("Autumn", "After round 3", league(25)), changes, |(title, subtitle, rows)| {
        standings(title, subtitle, rows, Lang::default()).unwrap()
    });
}

#[test]
fn alt_text_that_cannot_hold_every_row_counts_those_that_it_leaves_out() {
    let name = &mixed_names()[0];
    let row = |row| StandingRow { name: name.clone(), played: u32::MAX, wins: u32::MAX, ..row };
    let rows: Vec<_> = league(200).into_iter().map(row).collect();
    for lang in languages() {
        let picture = standings(&name.repeat(9), &name.repeat(9), &rows, lang).unwrap();
        Image::checked(&picture);
        let told = picture.alt.matches("…:").count();
        assert!((5..20).contains(&told), "{}", picture.alt);
        assert!(picture.alt.contains(&format!(" {} ", 200 - told)), "{}", picture.alt);
    }
}
