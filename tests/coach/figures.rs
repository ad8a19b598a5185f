//! The figures of reasons and reviews, against the engine's own over whole games.

use std::collections::HashSet;

use container_bot::internals::Lang;
use container_bot::internals::features::coach::hint::reasons::reason;
use container_bot::internals::features::coach::review::auctions::auctions;
use container_bot::internals::features::coach::review::money::flows;
use container_bot::internals::language::Words;
use container_bot::internals::language::text::gain;
use container_bot::internals::table::{Calendar, GameId, Settings, Setup, Sitter, Table};
use container_rules::{Event, Kind, Money, Move, STARTING_CASH, Seat};
use strum::VariantArray;

use super::{lesson_game, names_a_bank, whole_games};
use crate::support::tables::members;
use crate::support::{NAMES, case};

#[test]
fn what_came_in_and_went_out_adds_up_to_each_players_cash() {
    let ends_in_debt = ["end-leftovers-and-loans", "end-settles-two-auctions", "default-rest-is-forgiven"].map(case);
    for record in whole_games().into_iter().chain(ends_in_debt) {
        let mut history = Vec::new();
        let game = record.replay(|_, event| history.push(event)).unwrap();
        for seat in game.board().seats().iter() {
            assert_eq!(STARTING_CASH + flows(&history, seat).values().sum::<Money>(), game.hand(seat).cash);
        }
    }
}

#[test]
fn an_auction_shows_what_its_cargo_finally_proved_worth() {
    let mut history: Vec<Event> = Vec::new();
    let end = lesson_game().replay(|_, event| history.push(event)).unwrap().public();
    let all = auctions(&history, &end);
    let ana = Seat::new(0);
    assert_eq!((all[0].round, all[0].price, &all[0].bids.0[..3]), (5, 6, &[0, 6, 4][..]));
    // Her two reds are $8 and complete her set, for $5 more. Two more yellows would have made that her discard.
    let reds = all.iter().find(|it| it.holder == ana && it.price == 9).unwrap();
    let yellows = all.iter().find(|it| it.round == 14 && it.deliverer == Seat::new(1)).unwrap();
    assert_eq!((reds.worth[ana], yellows.worth[ana]), (13, -16));
}

#[test]
fn every_kind_of_move_has_a_reason_in_both_languages_and_a_bids_is_its_worth() {
    let mut seen = HashSet::new();
    let rare = ["default-seizes-scoring-area-first", "bank-restock-then-deposit-order", "end-finish-by-agreement"];
    let bank = case("bank-cash-bid-outbid-won-loaded");
    for record in whole_games().into_iter().chain(rare.map(case)).chain([bank, lesson_game()]) {
        let rules = record.start().board().rules;
        let seats = members(&NAMES[..record.players.len()]).into_iter().map(Sitter::Person).collect();
        let setup =
            Setup { seats, settings: Settings { options: rules.options, ..Settings::default() }, ..Setup::default() };
        let lobby = Table::open(GameId(1), setup, Calendar::default());
        for (index, played) in record.moves.iter().enumerate() {
            let mut table = lobby.clone();
            table.start_from(rules.version, record.deal(), &record.moves[..index], 0).unwrap();
            let me = table.private(played.seat).unwrap();
            for lang in [Lang::default(), Lang::named("es")] {
                let text = reason(&me, &Words::at(lang, table.info()), &played.action);
                assert!(text.ends_with('.'), "{text}");
                assert!(rules.has_bank() || !names_a_bank(&text), "{text}");
                if let Move::Bid { .. } = played.action {
                    assert!(text.contains(&gain(me.view.cargo_worth(me.view.board.active().cargo))), "{text}");
                }
            }
            seen.insert(played.action.kind());
        }
    }
    assert_eq!(Vec::from_iter(Kind::VARIANTS.iter().filter(|kind| !seen.contains(kind))), Vec::<&Kind>::new());
}
