//! The classic edition's pictures have no Bank, and tell of its sales and defaults.

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, board, result, turn};
use container_rules::*;

use crate::image::{Change, Image, assert_all_differ, assert_each_shows, languages};
use crate::positions::{cases, classic_game, plain_names, steps};

const BO: Seat = Seat::new(1);
const RED: Pile = Pile::one(Color::Red);

fn draw(view: &PublicView, recent: &[Event]) -> Picture {
    board(view, &plain_names(), recent, Lang::default()).unwrap()
}

#[test]
fn no_alt_text_of_a_classic_game_mentions_a_bank() {
    let mut seizures = 0;
    for record in cases().iter().filter(|record| !record.start().board().rules.has_bank()) {
        let steps = steps(record);
        let seizing = steps.iter().find(|(game, _)| matches!(game.board().phase, Phase::Seize(_)));
        seizures += usize::from(seizing.is_some());
        for ((game, events), lang) in
            seizing.into_iter().chain(steps.last()).flat_map(|it| languages().map(|lang| (it, lang)))
        {
            let view = game.public();
            let names = &record.players;
            let pictures = [board(&view, names, events, lang), turn(game.view(BO), names, lang)].map(Result::unwrap);
            for picture in pictures.into_iter().chain(result(&view, names, lang)) {
                assert!(
                    !["Bank", "Banco", "holding", "retención"].iter().any(|it| picture.alt.contains(it)),
                    "{}",
                    picture.alt
                );
            }
        }
    }
    assert!(seizures > 2);
}

#[test]
fn a_classic_board_draws_nothing_of_a_bank() {
    let mut view = classic_game(4).start().public();
    let plain = draw(&view, &[]);
    view.board.bank.cash = [7; 3];
    view.board.bank.containers = [RED; 3];
    assert!(draw(&view, &[]) == plain);
}

#[test]
fn whole_classic_games_are_drawn_within_the_limits() {
    for record in (3..=5).map(classic_game) {
        for ((game, events), lang) in steps(&record).iter().rev().step_by(45).zip(languages().into_iter().cycle()) {
            Image::checked(&board(&game.public(), &record.players, events, lang).unwrap());
        }
    }
}

#[test]
fn a_classic_board_shows_the_supply_and_every_scoring_area() {
    let changes: &[Change<PublicView>] = &[
        ("a color that is not scarce", |v| v.board.supply -= RED),
        ("another", |v| v.board.supply -= Pile::one(Color::Green)),
        ("island", |v| v.board.players[BO].island = RED),
        ("more on the island", |v| v.board.players[BO].island = RED + RED),
        ("another color", |v| v.board.players[BO].island = Pile::one(Color::Green)),
        ("the last seat's", |v| v.board.players[Seat::new(4)].island = RED),
        ("seize", |v| v.board.phase = Phase::Seize(Debt::of(1))),
        ("seize for two loans", |v| v.board.phase = Phase::Seize(Debt::of(2))),
    ];
    let mut view = classic_game(5).start().public();
    view.board.supply = Pile::of_each(3) + Pile::of(Color::Red, 9) + Pile::of(Color::Green, 9);
    assert_each_shows(&view, changes, |view| draw(view, &[]));
}

#[test]
fn a_sale_and_a_lost_building_are_marked_in_their_district_and_told_in_the_footer() {
    let view = classic_game(3).start().public();
    let take = Container { color: Color::Red, price: 2 };
    let events = [
        (Event::SoldDomestic { seat: BO, from: District::Factory, take }, District::Factory),
        (Event::SoldDomestic { seat: BO, from: District::Harbor, take }, District::Harbor),
        (Event::BuildingSeized { seat: BO, building: Building::Factory(Color::Red) }, District::Factory),
        (Event::BuildingSeized { seat: BO, building: Building::Factory(Color::Blue) }, District::Factory),
        (Event::BuildingSeized { seat: BO, building: Building::Warehouse }, District::Harbor),
    ];
    let plain = Image::checked(&draw(&view, &[]));
    for (event, district) in events {
        let marked = Image::checked(&draw(&view, &[event]));
        let changed = [0..210, 210..470].map(|columns| plain.gray_difference(&marked, columns, 286..376) > 30);
        assert_eq!(changed, District::BOTH.map(|it| it == district), "{event:?}");
    }
    assert_all_differ(events.map(|(event, _)| (event, draw(&view, &[event]))));
}

#[test]
fn a_container_seized_without_a_bank_is_not_told_as_lost_to_one() {
    let seized = Event::Seized { seat: BO, from: Storage::Island, take: Seizure { color: Color::Red, price: None } };
    let mut view = classic_game(3).start().public();
    let [classic, offshore] = [Edition::Classic, Edition::Offshore].map(|edition| {
        view.board.rules.options.edition = edition;
        let image = Image::checked(&draw(&view, &[seized]));
        image.crop(0..800, image.height - 66..image.height)
    });
    assert!(classic != offshore);
}
