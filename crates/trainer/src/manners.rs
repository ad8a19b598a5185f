//! What makes a good table: its length, how much is traded, and who ends it.

use container_rules::*;

use crate::records::Finished;
use crate::report::{mean, share};

/// For each turn that was played to its end, the share of its actions that went unused.
fn unused_actions(game: &Finished) -> Vec<f32> {
    let mut unused = Vec::new();
    let mut position = game.record.start();
    for Played { seat, action } in &game.record.moves {
        let left = position.board().turn.actions;
        match action {
            Move::EndTurn => unused.push(f32::from(left) / f32::from(ACTIONS_PER_TURN)),
            // A delivery ends the turn.
            Move::Sail { to: Place::Island } => unused.push(f32::from(left - 1) / f32::from(ACTIONS_PER_TURN)),
            _ => {}
        }
        position.apply(*seat, action, &mut |_| {});
    }
    unused
}

/// 1 if the seat whose turn ended the game did not win it.
fn ended_by_a_loser(game: &Finished) -> Option<f32> {
    let board = game.end.board();
    board.end_triggered().then(|| f32::from(game.results[board.turn.seat].win == 0.0))
}

pub fn print(games: &[Finished]) {
    let mut rounds = Vec::from_iter(games.iter().map(|game| game.end.board().round()));
    rounds.sort_unstable();
    let each = |measure: fn(Event) -> Option<f32>| {
        Vec::from_iter(games.iter().flat_map(|game| &game.history).copied().filter_map(measure))
    };
    let made = each(|event| if let Event::Produced { made, .. } = event { Some(made.len().into()) } else { None });
    let loads =
        each(|event| if let Event::DeliveryOpened { cargo, .. } = event { Some(cargo.len().into()) } else { None });
    let bought_out = each(|event| match event {
        Event::Accepted { .. } => Some(0.0),
        Event::BoughtOut { .. } => Some(1.0),
        _ => None,
    });
    let paid = each(|event| match event {
        Event::Accepted { amount, cargo, .. } | Event::BoughtOut { amount, cargo, .. } => {
            Some(amount as f32 / f32::from(cargo.len()))
        }
        _ => None,
    });
    let least_raises = each(|event| match event {
        Event::BidCash { amount, outbid: Some((_, before)), .. } => Some(f32::from(amount == before + 1)),
        _ => None,
    });
    println!(
        "{} games of {} rounds at the median, {} at most",
        games.len(),
        rounds[rounds.len() / 2],
        rounds[rounds.len() - 1]
    );
    println!("Ended by the supply: {}", share(games.iter().map(|game| f32::from(game.end.board().end_triggered()))));
    println!("Containers a Produce: {:.2}", mean(made));
    println!("Deliveries a game: {:.1}", loads.len() as f32 / games.len() as f32);
    println!("Containers a delivery: {:.2}, at ${:.2} each", mean(loads), mean(paid));
    println!("Actions unused: {}", share(games.iter().flat_map(unused_actions)));
    println!("Auctions bought out: {}", share(bought_out));
    println!(
        "Cash raises at the Bank of exactly $1, of {}: {}",
        least_raises.len(),
        share(least_raises.iter().copied())
    );
    println!("Ended by a seat that loses: {}", share(games.iter().filter_map(ended_by_a_loser)));
}
