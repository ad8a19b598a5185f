//! The chart of everyone's worth.

use container_bot::internals::Lang;
use container_bot::internals::picture::chart;
use container_rules::{BySeat, Money, Seat};

use crate::image::Image;
use crate::positions::{mixed_names, whole_game, worth_by_round};

#[test]
fn a_games_chart_names_its_winner_and_every_score() {
    for record in (3..=5).map(whole_game) {
        let (worth, outcome) = worth_by_round(&record);
        for (lang, wins) in [(Lang::default(), "wins with"), (Lang::named("es"), "gana con")] {
            let picture = chart(&record.players, &worth, &outcome, lang).unwrap();
            Image::checked(&picture);
            for (name, seat) in record.players.iter().zip((0..).map(Seat::new)) {
                let total = outcome.scores[seat].total;
                assert!(picture.alt.contains(&format!("${total}")));
                assert_eq!(picture.alt.contains(&format!("{name} {wins} ${total}")), outcome.winners.contains(seat));
            }
        }
    }
}

#[test]
fn a_chart_takes_any_length_of_game_and_any_range_of_worth() {
    let (_, outcome) = worth_by_round(&whole_game(5));
    let wandering = |round: Money| BySeat::from_fn(|seat| round * (seat.index() as Money - 2) / 3 + round * 7 % 11);
    let games = [
        vec![BySeat([20; 5])],
        vec![BySeat([0; 5]); 2],
        vec![BySeat([-22; 5]); 3],
        vec![BySeat([Money::MIN; 5]), BySeat([Money::MAX; 5])],
        (0..600).map(wandering).collect(),
    ];
    for worth in games {
        Image::checked(&chart(&mixed_names(), &worth, &outcome, Lang::named("es")).unwrap());
    }
}

#[test]
fn a_chart_shows_each_players_worth_and_card() {
    let record = whole_game(4);
    let (worth, outcome) = worth_by_round(&record);
    let plain = chart(&record.players, &worth, &outcome, Lang::default()).unwrap().png;
    for seat in (0..4).map(Seat::new) {
        let mut richer = worth.clone();
        let mut swapped = outcome;
        richer[6][seat] += 3;
        swapped.cards[seat] = outcome.cards[Seat::new((seat.index() + 1) % 4)];
        assert!(chart(&record.players, &richer, &outcome, Lang::default()).unwrap().png != plain);
        assert!(chart(&record.players, &worth, &swapped, Lang::default()).unwrap().png != plain);
    }
}

#[test]
fn any_two_lines_differ_in_grayscale() {
    let (_, outcome) = worth_by_round(&whole_game(5));
    let alone_on_top = |top| {
        let worth = [BySeat::from_fn(|seat| if seat.index() == top { 80 } else { 0 }); 2];
        Image::checked(&chart(&mixed_names(), &worth, &outcome, Lang::default()).unwrap())
    };
    let images: Vec<Image> = (0..5).map(alone_on_top).collect();
    for (index, first) in images.iter().enumerate() {
        for second in &images[..index] {
            assert!(first.gray_difference(second, 100..700, 90..110) > 500, "seat {index}");
        }
    }
}

#[test]
fn a_chart_without_rounds_or_players_is_refused() {
    let (worth, outcome) = worth_by_round(&whole_game(5));
    assert!(
        chart(&mixed_names(), &[], &outcome, Lang::default()).unwrap_err().to_string().contains("worth at the start")
    );
    for names in [Vec::new(), vec![String::new(); 6]] {
        assert!(chart(&names, &worth, &outcome, Lang::default()).unwrap_err().to_string().contains("1 to 5 names"));
    }
}
