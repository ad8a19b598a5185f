//! The most that a screen ever holds: 8 containers to price, 13 to bid, restock or deposit, and 4 rivals.

use container_bot::internals::commands::Panel;
use container_bot::internals::table::{AdvanceBid, Orders, Private, VerdictOrder};
use container_bot::internals::{Lang, features};
use container_rules::{
    BySeat, Color, Container, Districts, Game, Lot, Move, Phase, Pile, Place, Played, Player, Record, Refusal, Seat,
    Stock,
};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

use crate::buttons::panels::{Sitting, private, table};
use crate::buttons::route::{Prices, route};
use crate::buttons::screens::{assert_fits, explore};
use crate::buttons::thumb::{HOSTILE, tap};
use crate::support::taps::{Action, Activity, controls};
use crate::support::{Scene, assert_says, case};

const ME: Seat = Seat::new(0);

fn stock(containers: &str) -> Stock {
    containers.split_whitespace().map(|container| container.parse::<Container>().unwrap()).collect()
}

/// No two containers alike, so that each needs its own button or option.
fn full() -> Districts {
    Districts {
        factory: stock("blue@1 blue@2 white@2 white@3 yellow@3 yellow@4 red@4 red@1"),
        harbor: stock("blue@6 white@5 yellow@4 red@3 green@2"),
    }
}

/// Five players with every building and full districts, the rivals' ships laden. `change` sets up the first player.
fn crowded(change: impl FnOnce(&mut Player)) -> Game {
    let start = case("setup-five-players-extended").start();
    let mut board = *start.board();
    board.turn.seat = ME;
    for seat in board.seats().iter() {
        let factories = Pile::of_each(1) - Pile::one(Color::Green);
        let cargo = Pile::of_each(1);
        let holding = Pile::of_each(2);
        board.players[seat] = Player { factories, warehouses: 5, stock: full(), cargo, holding, ..board.players[seat] };
    }
    change(&mut board.players[ME]);
    Game::imagine(board, BySeat::from_fn(|seat| *start.hand(seat)))
}

/// Every screen on the way fits, in both languages, and buttons lead to exactly this move.
fn assert_playable(game: &Game, goal: Move) {
    let table = table(&HOSTILE);
    for lang in ["en", "es"].map(Lang::named) {
        let sitting = Sitting { table: &table, game, history: &[], seat: ME, lang };
        explore(sitting, 40, &mut StdRng::seed_from_u64(0), |_, _, _| {});
        let (start, mut made) = sitting.press(&[], Action::Open).unwrap();
        for press in route(sitting, &start, &[goal], Prices::Exact).expect("a way to make the move").presses {
            let (screen, moves) = sitting.press(&made, press).unwrap();
            assert_fits(&screen);
            made = moves;
        }
        assert_eq!(made, [goal]);
    }
}

/// The first player has bid all 13 containers.
fn after_bidding_everything() -> Game {
    let mut game = crowded(|_| {});
    game.play(ME, &Move::BidContainers { lot: Lot::ALL[2], offer: full() }, &mut |_| {}).unwrap();
    game
}

#[test]
fn eight_containers_are_priced_beside_four_rivals() {
    let game = crowded(|me| me.stock.factory = stock("blue@1 white@2 yellow@3 red@4"));
    let make = game.board().players[ME].factories;
    assert_playable(&game, Move::Produce { make, prices: full().factory });
}

#[test]
fn any_of_four_full_factories_can_fill_an_empty_harbor() {
    let game = crowded(|me| me.stock.harbor = Stock::EMPTY);
    let take = stock("blue@1 blue@2 white@2 yellow@3 red@1");
    let prices = stock("blue@3 blue@4 white@4 yellow@4 red@2");
    assert_playable(&game, Move::BuyFactory { from: Seat::new(4), take, prices });
}

#[test]
fn each_of_the_31_purchases_in_a_full_harbor_can_be_made_with_either_of_two_of_a_color() {
    let game = crowded(|me| (me.cargo, me.ship) = (Pile::EMPTY, Place::Harbor(Seat::new(1))));
    let mut board = *game.board();
    let harbor = stock("blue@2 blue@6 red@3 red@4 green@2");
    board.players[Seat::new(1)].stock.harbor = harbor;
    let table = table(&HOSTILE);
    let game = Game::imagine(board, BySeat::from_fn(|seat| *game.hand(seat)));
    let sitting = Sitting { table: &table, game: &game, history: &[], seat: ME, lang: Lang::named("es") };
    let start = sitting.press(&[], Action::Open).unwrap().0;
    let found = harbor.parts().into_iter().filter_map(|take| {
        route(sitting, &start, &[Move::BuyHarbor { take }], Prices::Exact).filter(|_| !take.is_empty())
    });
    assert_eq!(found.count(), 31);
}

#[test]
fn eight_sellers_and_the_bank_make_one_list() {
    let game = crowded(|me| (me.cargo, me.stock.harbor) = (Pile::EMPTY, Stock::EMPTY));
    let table = table(&HOSTILE);
    let sitting = Sitting { table: &table, game: &game, history: &[], seat: ME, lang: Lang::default() };
    let (list, _) = sitting.press(&[], Action::Choose { activity: Activity::BuyFactory }).unwrap();
    assert_fits(&list);
    assert_eq!((list.items.len(), list.outcome.contains("Bank")), (8, true));
}

#[test]
fn thirteen_containers_can_be_bid_one_by_one() {
    let table = table(&HOSTILE);
    let game = crowded(|_| {});
    for lang in ["en", "es"].map(Lang::named) {
        let me = private(&table, &game, &[], ME);
        let mut offer = Districts::default();
        for count in 1..=13 {
            let action = Move::BidContainers { lot: Lot::ALL[2], offer };
            let screen =
                crate::support::taps::navigate(&Panel::new(features::ALL, &me, lang), Action::Draft { action })
                    .unwrap();
            assert_fits(&screen);
            let larger = controls(&screen).into_iter().filter_map(|control| match control.tap.action {
                Action::Redraft { action: Move::BidContainers { offer, .. }, .. } if offer.pile().len() == count => {
                    Some(offer)
                }
                _ => None,
            });
            let larger: Vec<_> = larger.collect();
            assert_eq!(larger.len(), usize::from(14 - count));
            offer = larger[0];
        }
        assert_eq!(offer, full());
        let action = Move::BidContainers { lot: Lot::ALL[2], offer };
        assert_fits(
            &crate::support::taps::navigate(&Panel::new(features::ALL, &me, lang), Action::Draft { action }).unwrap(),
        );
    }
}

#[test]
fn thirteen_containers_can_be_restocked_at_new_prices() {
    let game = after_bidding_everything();
    let mut board = *game.board();
    board.turn.seat = Seat::new(1);
    board.phase = Phase::Restock { seat: ME };
    let game = Game::imagine(board, BySeat::from_fn(|seat| *game.hand(seat)));
    let factory = stock("blue@4 blue@2 white@2 white@3 yellow@3 yellow@4 red@4 red@1");
    let harbor = stock("blue@6 white@5 yellow@4 red@3 green@6");
    assert_playable(&game, Move::Restock { prices: Districts { factory, harbor } });
}

#[test]
fn thirteen_containers_can_be_deposited_in_any_order() {
    let mut game = after_bidding_everything();
    while game.board().phase == Phase::Turn {
        game.play(game.board().turn.seat, &Move::EndTurn, &mut |_| {}).unwrap();
    }
    let mut colors: Vec<Color> = full().pile().iter().collect();
    colors.reverse();
    assert_playable(&game, Move::Deposit { order: colors.into_iter().collect() });
}

#[test]
fn advance_bids_for_four_rivals_fit_with_every_other_order() {
    let table = table(&HOSTILE);
    let game = crowded(|_| {});
    let seat = Seat::new(1);
    let bid = |ship| AdvanceBid { ship, cargo: Pile::of_each(1), amount: 9, extra: Some(2), borrow: true, keep: true };
    let mut orders = Orders {
        bids: game.board().rivals(seat).iter().map(|ship| (bid(ship), Pile::EMPTY)).collect(),
        ..Orders::default()
    };
    orders.extra = Some(2);
    orders.verdict = Some(VerdictOrder::default());
    assert_eq!(orders.bids().count(), 4);
    let me = Private { orders: &orders, ..private(&table, &game, &[], seat) };
    for lang in ["en", "es"].map(Lang::named) {
        for action in [Action::Open, Action::Orders, Action::Advance { ship: ME }] {
            assert_fits(&crate::support::taps::navigate(&Panel::new(features::ALL, &me, lang), action).unwrap());
        }
    }
}

/// A record of these moves in order. Turns are ended, and loans taken, wherever the next move needs it.
fn scripted(moves: serde_json::Value) -> Record {
    let mut record = case("setup-five-players-extended");
    let mut game = record.start();
    for Played { seat, action } in serde_json::from_value::<Vec<Played>>(moves).unwrap() {
        loop {
            assert!(game.board().round() < 20, "{action:?} never becomes legal");
            let next = match game.view(seat).check(&action) {
                Ok(()) => Played { seat, action },
                Err(Refusal::CannotAfford { .. }) => Played { seat, action: Move::TakeLoan },
                Err(_) => Played { seat: game.board().turn.seat, action: Move::EndTurn },
            };
            game.play(next.seat, &next.action, &mut |_| {}).unwrap();
            record.moves.push(next);
            if next.action == action {
                break;
            }
        }
    }
    record
}

#[tokio::test]
async fn the_bot_takes_eight_prices_and_a_bid_and_a_deposit_of_thirteen_by_buttons() {
    let buy = |from: u8, take: &str, prices: &str| json!({"seat": 0, "do": "buy_factory", "from": from, "take": [take], "prices": prices.split(' ').collect::<Vec<_>>()});
    let factory = |color| json!({"seat": 0, "do": "build_factory", "color": color});
    let sail = |to| json!({"seat": 0, "do": "sail", "to": to});
    let bid = |seat, amount| json!({"seat": seat, "do": "bid", "amount": amount});
    let warehouse = json!({"seat": 0, "do": "build_warehouse"});
    let record = scripted(json!([
        {"seat": 1, "do": "buy_factory", "from": 2, "take": ["white@2"], "prices": ["white@2"]},
        {"seat": 1, "do": "produce", "make": ["blue"], "prices": ["blue@1", "blue@1"]},
        {"seat": 2, "do": "produce", "make": ["white"], "prices": ["white@1"]},
        sail("harbor:1"), {"seat": 0, "do": "buy_harbor", "take": ["white@2"]}, sail("ocean"), sail("island"),
        bid(1, 0), bid(2, 0), bid(3, 0), bid(4, 20), {"seat": 0, "do": "accept", "winner": 4},
        factory("blue"), factory("white"), factory("yellow"), warehouse, warehouse, warehouse, warehouse,
        {"seat": 0, "do": "produce", "make": ["red", "blue", "white", "yellow"],
            "prices": ["red@1", "red@4", "blue@1", "white@2", "yellow@4"]},
        buy(1, "blue@1", "blue@2"),
        buy(1, "blue@1", "blue@2 blue@3"),
        buy(2, "white@1", "blue@2 blue@3 white@4"),
        buy(3, "yellow@2", "blue@2 blue@3 white@4 yellow@5"),
        buy(4, "green@2", "blue@2 blue@3 white@4 yellow@5 green@6"),
        {"seat": 0, "do": "produce", "make": ["blue", "white", "yellow"], "prices": full().factory},
    ]));
    let scene = Scene::new().await;
    let last = record.moves.len() - 1;
    let game = scene.stage(&record, last, &[]).await;
    let ana = &scene.people[0];
    scene.tap_out(game, ME, scene.panel(game, 0).await, &[record.moves[last].action]).await;
    assert_eq!(scene.position(game).await.board().players[ME].stock.factory, full().factory);

    let end_round = async || {
        for seat in (1..5).map(Seat::new) {
            scene.play(game, &Played { seat, action: Move::EndTurn }).await;
        }
    };
    scene.play(game, &Played { seat: ME, action: Move::EndTurn }).await;
    end_round().await;
    let everything =
        Move::BidContainers { lot: Lot::ALL[2], offer: scene.position(game).await.board().players[ME].stock };
    let (panel, _) = scene.tap_out(game, ME, scene.panel(game, 0).await, &[everything]).await;
    tap(ana, &panel, &["End turn", "Yes"]).await;
    assert_eq!(scene.position(game).await.board().players[ME].away.pile().len(), 13);
    end_round().await;
    assert_says(tap(ana, &scene.panel(game, 0).await, &["Confirm"]).await.text(), "2 actions left");
    assert!(scene.position(game).await.board().players[ME].away.pile().is_empty());
    scene.finish().await;
}
