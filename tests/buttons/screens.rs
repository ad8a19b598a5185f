//! The panel's screens over many positions, without a bot: they fit Discord, and offer only what the rules accept.

use std::collections::HashSet;

use container_bot::internals::Lang;
use container_bot::internals::present::code::Code;
use container_bot::internals::present::panel::Panel;
use container_bot::internals::present::screen::{Row, Screen};
use container_bot::internals::present::tap::Action;
use container_bot::internals::present::text::length;
use container_bot::internals::rules::{Deal, Event, Game, Kind, Length, Move, Options, Seat};
use container_bot::internals::table::Table;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::panels::{controls, private, table};
use crate::support::case;
use crate::thumb::{HOSTILE, forge};

/// Discord's limits, written out apart from the code that keeps them.
pub fn assert_fits(screen: &Screen) {
    let (text, detail) = screen.fitted();
    assert!((1..=2000).contains(&length(&text)) && length(&detail) < 4096, "{screen:?}");
    assert!((1..=5).contains(&screen.rows.len()), "{screen:?}");
    let mut ids = HashSet::new();
    let mut is_new = |id: &str| id.len() <= 100 && ids.insert(id.to_owned());
    for row in &screen.rows {
        let fits = match row {
            Row::Buttons(buttons) => {
                (1..=5).contains(&buttons.len())
                    && buttons.iter().all(|button| is_new(&button.id) && (1..=80).contains(&length(&button.label)))
            }
            Row::Menu(menu) => {
                let values: HashSet<_> = menu.options.iter().map(|option| &option.value).collect();
                is_new(&menu.id)
                    && length(&menu.placeholder) <= 150
                    && (1..=25).contains(&values.len())
                    && values.len() == menu.options.len()
                    && menu.options.iter().all(|it| it.value.len() <= 100 && (1..=100).contains(&length(&it.label)))
            }
        };
        assert!(fits, "{row:?} in {screen:?}");
    }
}

/// Visits every screen of a seat's panel that is not a draft, and `drafts` of those at random, since they are
/// countless. Returns the moves that each final press would make.
pub fn explore(
    table: &Table,
    (game, history): (&Game, &[Event]),
    seat: Seat,
    lang: Lang,
    mut drafts: usize,
    rng: &mut StdRng,
) -> Vec<Vec<Move>> {
    let me = private(table, game, history, seat);
    let panel = Panel::new(&me, lang);
    let (mut open, mut seen, mut offered) = (vec![Action::Open], HashSet::new(), Vec::new());
    while !open.is_empty() {
        let action = open.swap_remove(rng.random_range(0..open.len()));
        if matches!(action, Action::Draft { .. } | Action::Depositing { .. }) {
            let Some(left) = drafts.checked_sub(1) else { continue };
            drafts = left;
            if let Some(forged) = Action::decode(&forge(&action.encode(), rng)).and_then(|it| panel.navigate(it)) {
                assert_fits(&forged);
            }
        }
        let moves = match (panel.navigate(action), action) {
            (Some(screen), _) => {
                assert_fits(&screen);
                assert!(!screen.text.contains('⚠'), "{action:?} was offered, and then: {}", screen.text);
                let next = controls(&screen).into_iter().map(|control| control.tap.action);
                open.extend(next.filter(|action| seen.insert(action.encode())));
                continue;
            }
            (None, Action::Play { action, loans, then_end, .. }) => {
                [vec![Move::TakeLoan; loans.into()], vec![action], vec![Move::EndTurn; then_end.into()]].concat()
            }
            (None, Action::Bid { amount, extra, .. }) => vec![Move::Bid { amount: amount.or(extra).unwrap() }],
            _ => continue,
        };
        let mut after = *game;
        for action in &moves {
            after.play(seat, action, &mut |_| {}).unwrap_or_else(|why| panic!("{moves:?} was offered: {why:?}"));
        }
        offered.push(moves);
    }
    offered
}

#[test]
fn every_screen_of_a_random_walk_fits_and_offers_only_legal_moves() {
    for players in 3..=5 {
        let (table, mut rng) = (table(&HOSTILE[..players]), StdRng::seed_from_u64(players as u64));
        let options = Options { length: Length::Extended, ..Options::default() };
        let mut game = Game::new(options, &Deal::random(players, None, &mut rng)).unwrap();
        let mut history = Vec::new();
        for step in 0..150 {
            let Some((_, awaited)) = game.board().waiting() else { break };
            let (seat, lang) = (awaited.iter().next().unwrap(), Lang::ALL[step % 2]);
            let rival = game.board().after(seat);
            explore(&table, (&game, &history), rival, lang, 0, &mut rng);
            let offered = explore(&table, (&game, &history), seat, lang, 8, &mut rng);
            let weight = |moves: &Vec<Move>| match moves.last().unwrap().kind() {
                Kind::Sail | Kind::BuyFactory | Kind::Produce | Kind::BuyHarbor | Kind::Load => 6,
                _ => 1,
            };
            for action in offered.choose_weighted(&mut rng, weight).expect("the awaited player has a move") {
                game.play(seat, action, &mut |event| history.push(event)).unwrap();
            }
        }
    }
}

#[test]
fn every_kind_of_move_is_offered_in_both_languages() {
    let names = [
        "bank-restock-then-deposit-order",
        "bank-cash-bid-outbid-won-loaded",
        "default-seizes-from-ship",
        "buy-out-with-loan",
    ];
    let (table, mut rng) = (table(&HOSTILE[..3]), StdRng::seed_from_u64(0));
    for lang in Lang::ALL {
        let mut missing = Kind::ALL.to_vec();
        for record in names.map(case) {
            let (mut game, mut history) = (record.start(), Vec::new());
            for played in &record.moves {
                let offered = explore(&table, (&game, &history), played.seat, lang, 6, &mut rng).concat();
                missing.retain(|&kind| offered.iter().all(|action| action.kind() != kind));
                game.play(played.seat, &played.action, &mut |event| history.push(event)).unwrap();
            }
        }
        assert_eq!(missing, [Kind::Finish], "only a vote plays `finish`");
    }
}
