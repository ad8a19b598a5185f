//! The board shows how near the end is, and every card once the game is over.

use container_bot::internals::Lang;
use container_bot::internals::picture::{Picture, board};
use container_rules::*;

use crate::image::{Image, assert_all_differ, languages};
use crate::positions::{classic_game, crowded, end, mixed_names, plain_names, steps, stock, whole_game};

fn draw(view: &PublicView) -> Picture {
    board(view, &plain_names(), &[], Lang::default()).unwrap()
}

/// No white is left and this much blue, which only Bo can make.
fn nearly_over(blue: u8) -> PublicView {
    let mut view = whole_game(5).start().public();
    view.board.supply = [(Color::Blue, blue), (Color::Yellow, 9), (Color::Red, 9), (Color::Green, 9)]
        .into_iter()
        .fold(Pile::EMPTY, |supply, (color, count)| supply + Pile::of(color, count));
    view
}

#[test]
fn the_board_names_the_scarcest_colors_and_who_could_end_the_game() {
    let mut no_room = nearly_over(1);
    no_room.board.players[Seat::new(1)].stock.factory = stock("blue@2 blue@2");
    let mut two_could = nearly_over(1);
    two_could.board.players[Seat::new(3)].factories += Pile::one(Color::Blue);
    let positions = [
        (nearly_over(2), "(scarcest: white, blue)."),
        (no_room, "(scarcest: white, blue)."),
        (nearly_over(1), "(scarcest: white, blue; Bo could end the game by producing)."),
        (two_could, "(scarcest: white, blue; Bo, Di could end the game by producing)."),
        (nearly_over(0), "(Last turn!)."),
    ];
    let mut strips = Vec::new();
    for (view, words) in positions {
        let picture = draw(&view);
        assert!(picture.alt.ends_with(words), "{}", picture.alt);
        let strip = Image::checked(&picture).grays(0..800, 114..156);
        assert!(!strips.contains(&strip), "{words}");
        strips.push(strip);
    }
}

#[test]
fn a_look_back_at_a_finished_game_shows_each_players_card() {
    for record in [whole_game(3), whole_game(5), classic_game(5)] {
        let running = steps(&record)[40].0.public();
        let cards = end(&record).cards.unwrap();
        let known = draw(&PublicView { cards: Some(cards), ..running });
        Image::checked(&known);
        assert_eq!([&draw(&running), &known].map(|it| it.alt.matches(" card;").count()), [0, record.players.len()]);
        let swapped = running.board.seats().iter().map(|seat| {
            let mut other = cards;
            other[seat] = cards[running.board.after(seat)];
            (Some(seat), draw(&PublicView { cards: Some(other), ..running }))
        });
        assert_all_differ(swapped.chain([(None, known)]));
    }
}

#[test]
fn a_crowded_board_has_room_for_the_cards_and_for_everyone_who_could_end_it() {
    let mut view = PublicView { cards: end(&whole_game(5)).cards, ..crowded(Place::Bank) };
    view.board.supply = Pile::of_each(1);
    for player in &mut view.board.players.0 {
        player.stock.factory = Stock::EMPTY;
        player.away.factory = Stock::EMPTY;
    }
    for lang in languages() {
        let picture = board(&view, &mixed_names(), &[], lang).unwrap();
        Image::checked(&picture);
        assert!(picture.alt.contains("1, 2, 3, 4, 5"), "{}", picture.alt);
        assert!(picture.alt.ends_with(")."), "{}", picture.alt);
    }
}
