//! The chart of one person's rating.

use container_bot::internals::Lang;
use container_bot::internals::picture::rating;

use crate::image::{Image, assert_all_differ, languages};
use crate::positions::ratings;

#[test]
fn a_rating_takes_any_number_of_games_and_any_range() {
    let extremes = [vec![1000; 9], vec![-40, 0, 40], vec![i64::MAX], vec![i64::MIN], vec![i64::MIN, i64::MAX]];
    for points in [1, 2, 41, 301, 20_000].map(ratings).into_iter().chain(extremes) {
        for lang in languages() {
            assert!(Image::checked(&rating(&points, lang).unwrap()).height <= 340);
        }
    }
}

#[test]
fn a_change_in_any_game_changes_the_chart() {
    assert_all_differ((0..=8).map(|game| {
        let mut points = ratings(8);
        points.iter_mut().skip(game).take(1).for_each(|point| *point += 2);
        (game, rating(&points, Lang::default()).unwrap())
    }));
}

#[test]
fn one_game_among_thousands_still_shows_if_it_stands_out() {
    let with = |point| {
        let mut points = vec![1000; 5000];
        points[0] = 900;
        points[1] = 1100;
        points[2501] = point;
        Image::checked(&rating(&points, Lang::default()).unwrap())
    };
    for point in [920, 1080] {
        assert!(with(1000).gray_difference(&with(point), 400..450, 88..268) > 100, "{point}");
    }
}

#[test]
fn the_alt_text_gives_the_first_the_lowest_the_highest_and_the_latest() {
    let alt = |points: &[i64], lang| rating(points, Lang::named(lang)).unwrap().alt;
    assert!(alt(&[1010, 980, 1040, 1025], "en").contains("4 games: first 1010, lowest 980, highest 1040, now 1025."));
    assert!(alt(&[1010], "es").contains("1 partida:"));
}

#[test]
fn a_rating_without_games_is_refused() {
    assert!(rating(&[], Lang::default()).unwrap_err().to_string().contains("needs a game"));
}
