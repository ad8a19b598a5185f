//! How a level plays, beyond winning: its variety, the habits that a person would notice, its time and its steadiness.

use std::collections::BTreeMap;

use container_computer::{Level, advise, choose};
use container_rules::*;

use crate::players::idle_loans;
use crate::records::Finished;
use crate::report::{mean, parallel, share, timed};

/// Each value with its share of them all.
fn shares<T: Ord + std::fmt::Debug>(values: impl Iterator<Item = T>) -> String {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0.0) += 1.0);
    let total: f32 = counts.values().sum();
    let common = counts.iter().filter(|(_, count)| **count >= total / 100.0);
    Vec::from_iter(common.map(|(value, count)| format!("{value:?} {:.0}%", 100.0 * count / total))).join(", ")
}

/// The events of each turn that the level played, with its game.
fn turns(games: &[Finished], level: Level) -> impl Iterator<Item = (&Finished, Seat, &[Event])> {
    let ends = |event: &Event| matches!(event, Event::TurnEnded { .. });
    let all = games.iter().flat_map(move |game| game.history.split_inclusive(ends).map(move |turn| (game, turn)));
    all.filter_map(move |(game, turn)| match turn.last() {
        Some(&Event::TurnEnded { seat }) if game.player(seat) == level.id() => Some((game, seat, turn)),
        _ => None,
    })
}

pub fn habits(games: &[Finished], level: Level) {
    let seats = games.iter().flat_map(|game| game.end.board().seats().iter().map(move |seat| (game, seat)));
    let seats = Vec::from_iter(seats.filter(|&(game, seat)| game.player(seat) == level.id()));
    let players = || seats.iter().map(|(game, seat)| &game.end.board().players[*seat]);
    let events = || turns(games, level).flat_map(|(.., turn)| turn);
    let each =
        |counts: &dyn Fn(&Event) -> bool| events().filter(|event| counts(event)).count() as f32 / seats.len() as f32;
    println!(
        "{} seats of {level:?}, in games of {:.1} rounds",
        seats.len(),
        mean(games.iter().map(|it| it.end.board().round() as f32))
    );
    println!("Factories and warehouses: {}", shares(players().map(|it| (it.factories.len(), it.warehouses))));
    for district in District::BOTH {
        let asked = events().filter_map(|event| match (*event, district) {
            (Event::Produced { prices, .. }, District::Factory)
            | (Event::BoughtFromFactory { prices, .. }, District::Harbor) => Some(prices),
            _ => None,
        });
        println!("{district:?} prices: {}", shares(asked.flat_map(|prices| prices.iter()).map(|it| it.price)));
    }
    let first_delivery = |game: &Finished| {
        let before = game.history.iter().take_while(|event| !matches!(event, Event::DeliveryOpened { .. }));
        (before.filter(|event| matches!(event, Event::TurnEnded { .. })).count() / game.record.players.len() + 1) as f32
    };
    println!("First delivery in round {:.1}", mean(games.iter().map(first_delivery)));
    println!(
        "Nothing scored on the island: {}",
        share(seats.iter().map(|(game, seat)| f32::from(game.end.view(*seat).score().island == 0)))
    );
    let acts = |event: &Event| {
        !matches!(
            event,
            Event::TurnBegan { .. } | Event::InterestPaid { .. } | Event::LoanRepaid { .. } | Event::TurnEnded { .. }
        )
    };
    println!("Whole turns passed: {}", share(turns(games, level).map(|(.., turn)| f32::from(!turn.iter().any(acts)))));
    let sold = events().filter_map(|event| {
        if let Event::WonCash { paid, prize, .. } = *event { Some((paid.len(), prize)) } else { None }
    });
    let sold = Vec::from_iter(sold).into_iter();
    let cheap = sold.clone().map(|(count, prize)| f32::from(count >= 4 && 2 * prize < 3 * Money::from(count)));
    if sold.len() > 0 {
        println!(
            "Bank cash: ${:.2} a container; four or more for under $1.50 each: {}",
            mean(sold.clone().map(|it| it.1 as f32)) / mean(sold.map(|it| it.0.into())),
            share(cheap)
        );
    }
    println!(
        "Loans repaid in the turn they were taken: {}",
        turns(games, level).map(|(.., turn)| idle_loans(turn)).sum::<usize>()
    );
    let defaults = each(&|it| matches!(it, Event::Defaulted { .. }));
    let sales = each(&|it| matches!(it, Event::SoldDomestic { .. }));
    println!(
        "For each seat: {defaults:.3} defaults, {sales:.1} domestic sales, {:.2} buy-outs",
        each(&|it| matches!(it, Event::BoughtOut { .. }))
    );
    let ended = turns(games, level).filter(|(.., turn)| turn.contains(&Event::EndTriggered));
    println!("Wins of the games that it ends: {}", share(ended.map(|(game, seat, _)| game.results[seat].win)));
}

/// Asks the level again at each of its seats' moves, with two seeds at a sealed bid.
pub fn decisions(games: &[Finished], level: Level) {
    let all = parallel(games.len() as u64, |at| {
        let game = &games[at as usize];
        let mut times = Vec::new();
        let mut hints = Vec::new();
        let mut gaps = Vec::new();
        game.walk(|now| {
            let view = now.game.view(now.played.seat);
            if game.player(view.seat) != level.id() || view.board.turn_is_spent() {
                return;
            }
            times.push(timed(|| choose(level, view, now.history, now.index as u64)).1 as f32);
            if now.index % 10 == 0 {
                hints.push(timed(|| advise(view, now.history, Some(now.played.action))).1 as f32);
            }
            let bid = |seed| match level.think(now.analysis, view, now.history, seed, 1.0).action {
                Move::Bid { amount } => amount,
                _ => 0,
            };
            if matches!(view.board.phase, Phase::Bidding { runoff: false, .. }) && view.hand.secret_loans == 0 {
                gaps.push(f32::from((bid(1) - bid(2)).abs() <= 2));
            }
        });
        [times, hints, gaps]
    });
    let [times, hints, gaps] = [0, 1, 2].map(|at| Vec::from_iter(all.iter().flat_map(|game| game[at].iter().copied())));
    for (name, times) in [("A decision", times), ("A hint", hints)] {
        let worst = times.iter().copied().fold(0.0, f32::max);
        println!("{name}: {} timed, mean {:.2} ms, worst {worst:.0} ms", times.len(), mean(times.iter().copied()));
    }
    println!("Two seeds' bids within $2, of {}: {}", gaps.len(), share(gaps.iter().copied()));
}
