//! The chart of everyone's chance to win.

use container_bot::internals::Lang;
use container_bot::internals::picture::chances;

use crate::image::{Change, Image, assert_each_shows, languages};
use crate::positions::{chances_by_turn, mixed_names, plain_names, whole_game};

type Series = Vec<(f32, Vec<f32>)>;

fn short_game() -> Series {
    vec![(1.0, vec![0.3, 0.3, 0.4]), (2.5, vec![0.7, 0.2, 0.1]), (4.0, vec![0.0, 1.0, 0.0])]
}

#[test]
fn a_games_chances_fit_a_phone() {
    for record in (3..=5).map(whole_game) {
        for lang in languages() {
            let picture = chances(&record.players, &chances_by_turn(&record), &[4, 20, 21], lang).unwrap();
            assert!(Image::checked(&picture).height <= 480);
        }
    }
}

#[test]
fn a_change_in_any_chance_round_or_turning_point_changes_the_chart() {
    let changes: &[Change<(Series, Vec<usize>)>] = &[
        ("first seat", |(series, _)| series[1].1[0] -= 0.02),
        ("second seat", |(series, _)| series[1].1[1] += 0.02),
        ("third seat", |(series, _)| series[1].1[2] += 0.02),
        ("round", |(series, _)| series[1].0 += 0.2),
        ("no turning point", |(_, marks)| marks.clear()),
        ("another one", |(_, marks)| marks[0] = 0),
        ("their order", |(_, marks)| marks.reverse()),
        ("two in one place", |(_, marks)| marks.push(2)),
    ];
    assert_each_shows(&(short_game(), vec![1, 2]), changes, |(series, marks)| {
        chances(&plain_names()[..3], series, marks, Lang::default()).unwrap()
    });
}

#[test]
fn turning_points_in_one_place_do_not_cover_each_other() {
    for mark in [0, 2] {
        let draw = |count| chances(&plain_names()[..3], &short_game(), &vec![mark; count], Lang::default()).unwrap();
        let gold = |count| {
            Image::checked(&draw(count))
                .crop(0..800, 72..73)
                .chunks(4)
                .filter(|it| it[..3] == [0xff, 0xcf, 0x4d])
                .count()
        };
        assert!(gold(1) > 20);
        assert_eq!([gold(3), gold(13), gold(40)], [3, 13, 13].map(|count| count * gold(1)));
    }
}

#[test]
fn the_alt_text_gives_each_ending_each_peak_and_the_turning_points() {
    let [en, es] = languages().map(|lang| chances(&plain_names()[..3], &short_game(), &[2, 1], lang).unwrap().alt);
    for part in ["round. Bo ends at 100%", "Ana ends at 0%; highest 70%, in round 2.", "1, in round 4; 2, in round 2."]
    {
        assert!(en.contains(part), "{en}");
    }
    assert!(es.contains("Momentos decisivos: 1, en la ronda 4; 2, en la ronda 2."), "{es}");
}

#[test]
fn a_chart_takes_any_length_of_game_and_any_finite_number() {
    let long =
        (0..900).map(|turn| (turn as f32 / 5.0, (0..5).map(|it| ((turn + it * 9) % 70) as f32 / 70.0).collect()));
    let wild = vec![(f32::MAX, vec![f32::MAX; 5]), (f32::MIN, vec![-3.0; 5])];
    for series in [vec![(1.0, vec![0.2; 5])], long.collect(), wild] {
        let picture = chances(&mixed_names(), &series, &[0; 13], Lang::named("es")).unwrap();
        Image::checked(&picture);
    }
}

#[test]
fn what_cannot_be_charted_is_refused() {
    let refusal = |names: usize, series: &[(f32, Vec<f32>)], marks: &[usize]| {
        chances(&vec![String::new(); names], series, marks, Lang::default()).unwrap_err().to_string()
    };
    assert!(refusal(0, &short_game(), &[]).contains("1 to 5 names"));
    assert!(refusal(6, &short_game(), &[]).contains("1 to 5 names"));
    assert!(refusal(3, &[], &[]).contains("at the start"));
    assert!(refusal(4, &short_game(), &[]).contains("lacks a chance"));
    assert!(refusal(3, &short_game(), &[3]).contains("outside the game"));
    assert!(refusal(1, &[(f32::NAN, vec![0.5])], &[]).contains("lacks a number"));
    assert!(refusal(1, &[(1.0, vec![f32::INFINITY])], &[]).contains("lacks a number"));
}
