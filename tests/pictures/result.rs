//! The result of a finished game.

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, result};
use container_rules::*;

use crate::image::{Change, Image, assert_each_shows, languages};
use crate::positions::{case, cases, crowded_end, end, mixed_names, plain_names, steps, stock, whole_game};

const ANA: Seat = Seat::new(0);
const BO: Seat = Seat::new(1);

fn draw(view: &PublicView) -> Picture {
    result(view, &plain_names(), Lang::default()).unwrap()
}

#[test]
fn every_finished_case_fits_a_phone_and_its_alt_text_opens_with_the_winners() {
    let ends = cases().into_iter().filter_map(|record| Some(steps(&record).pop()?.0.public()));
    let ends: Vec<_> = ends.filter(|view| view.outcome.is_some()).collect();
    assert!(ends.len() > 15);
    for view in ends {
        let picture = draw(&view);
        let outcome = view.outcome.unwrap();
        let names = plain_names();
        assert!(Image::checked(&picture).height <= 640);
        let winners: Vec<_> = outcome.winners.iter().map(|seat| names[seat.index()].as_str()).collect();
        assert!(picture.alt.starts_with(&format!("First place: {}.", winners.join(", "))), "{}", picture.alt);
    }
}

#[test]
fn a_crowded_results_alt_text_reaches_the_last_place() {
    for lang in languages() {
        let picture = result(&crowded_end(), &mixed_names(), lang).unwrap();
        assert_eq!(Image::checked(&picture).height, 640);
        assert!(picture.alt.contains("$96:"), "{}", picture.alt);
        assert!(picture.alt.ends_with("−$22."), "{}", picture.alt);
    }
}

#[test]
fn a_change_in_any_fact_changes_a_result() {
    fn outcome(view: &mut PublicView) -> &mut Outcome {
        view.outcome.as_mut().unwrap()
    }
    let changes: &[Change<PublicView>] = &[
        ("winners", |v| outcome(v).winners = Seats::first(3)),
        ("place", |v| outcome(v).places[ANA] = 2),
        ("card", |v| outcome(v).cards[ANA] = outcome(v).cards[BO]),
        ("cash", |v| outcome(v).scores[BO].cash += 1),
        ("island", |v| outcome(v).scores[BO].island += 1),
        ("leftovers", |v| outcome(v).scores[BO].leftovers += 1),
        ("loans", |v| outcome(v).scores[BO].loans -= 11),
        ("total", |v| outcome(v).scores[BO].total += 1),
        ("full set", |v| outcome(v).scores[BO].full_set ^= true),
        ("discard", |v| outcome(v).scores[BO].discarded = None),
        ("scoring area", |v| v.board.players[ANA].island += Pile::one(Color::Red)),
        ("another color there", |v| v.board.players[ANA].island += Pile::one(Color::Blue)),
        ("cargo", |v| v.board.players[ANA].cargo += Pile::one(Color::Red)),
        ("holding", |v| v.board.players[ANA].holding += Pile::of(Color::Red, 2)),
        ("harbor", |v| v.board.players[ANA].stock.harbor = stock("red@2 red@3 red@4 red@5")),
    ];
    assert_each_shows(&end(&whole_game(3)), changes, draw);
}

#[test]
fn a_results_alt_text_adds_up_each_score_by_place() {
    let [en, es] = languages().map(|lang| result(&end(&whole_game(5)), &plain_names(), lang).unwrap().alt);
    let second = "2nd Cy, $48: cash $3, island $52 (3 red at $10, 1 yellow at $6, 4 white at $4, \
                  4 green at $2 discarded), leftovers $4, loans −$11. 3rd Ed";
    assert!(en.contains(second), "{en}");
    assert!(es.contains("1.º Ana, $55: dinero $46, isla $0, sobrantes $9, préstamos $0."), "{es}");
}

#[test]
fn a_tie_is_explained_by_the_editions_own_rule() {
    let alt = |name| draw(&end(&case(name))).alt;
    assert!(alt("end-tie-goes-to-fuller-factory").contains("by more containers in the factory"));
    assert!(alt("end-classic-tie-goes-to-fuller-island").contains("by more containers on the island"));
    assert!(alt("end-tie-is-shared").contains("they share the win"));
}

#[test]
fn a_running_game_has_no_result() {
    let refusal = result(&whole_game(3).start().public(), &plain_names(), Lang::default()).unwrap_err();
    assert!(refusal.to_string().contains("not been scored"));
}
