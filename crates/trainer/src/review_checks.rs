//! Whether a review can be believed.

use container_computer::model::Model;
use container_computer::{Level, decisions_of, review};
use container_rules::*;
use strum::VariantArray;

use crate::blunders::Blunder;
use crate::measure::computer;
use crate::report::{FIRST_SEED, parallel, share, spread, timed};
use crate::table::Table;

/// A four-player game of `normal` with one blunder in it, after some rounds, and that move's index.
fn planted(blunder: Blunder, seed: u64) -> Option<(Record, usize)> {
    let mut table = Table::new(Model::shipped(), 4, Options::default(), seed);
    let mut index = None;
    table.finish(|table, seat| {
        let due = index.is_none() && u64::from(table.game.board().round()) > seed % 14;
        match blunder.at(table, seat).filter(|_| due) {
            Some(action) => {
                table.carry_out(seat, action);
                index = Some(table.record.moves.len() - 1);
            }
            None => computer(Level::Normal).step(table, seat, seed),
        }
    });
    index.map(|index| (table.record, index))
}

pub fn blunders(games: u64) {
    println!("| planted blunder | games | among that seat's two costliest |");
    for &blunder in Blunder::VARIANTS {
        let records: Vec<_> = (FIRST_SEED..FIRST_SEED + 200 * games)
            .filter_map(|seed| planted(blunder, seed))
            .take(games as usize)
            .collect();
        let games = records.len() as u64;
        let found = parallel(games, |game| {
            let (record, index) = &records[game as usize];
            let own = decisions_of(record, record.moves[*index].seat).unwrap();
            let loss = own.iter().find(|it| it.index == *index).map_or(0.0, |it| it.loss);
            f32::from(loss > 0.0 && own.iter().filter(|it| it.loss > loss).count() < 2)
        });
        println!("| {blunder:?} | {games} | {} |", share(found));
    }
}

/// Games with one seat of each level. The first few are reviewed again with the rivals' cards changed.
pub fn levels(games: u64) {
    let results = parallel(games, |game| {
        let seed = FIRST_SEED + game;
        let level = |seat: Seat| Level::ALL[(seat.index() + game as usize) % 4];
        let mut table = Table::new(Model::shipped(), 4, Options::default(), seed);
        table.finish(|table, seat| computer(level(seat)).step(table, seat, seed));
        let all = review(&table.record).unwrap().decisions;
        let losses =
            Level::ALL.map(|of| spread(all.iter().filter(|it| level(it.seat) == of).map(|it| it.loss)).0 as f32);
        let seat = Seat::new(0);
        let mut deal = table.record.deal().clone();
        deal.cards[1..].rotate_left(1);
        let other =
            Record::new(table.record.players.clone(), table.game.board().rules, deal, table.record.moves).unwrap();
        let before = all.into_iter().filter(|it| it.seat == seat);
        (
            losses,
            if game < 3 {
                Vec::from_iter(before.zip(decisions_of(&other, seat).unwrap()).map(|(a, b)| a == b))
            } else {
                Vec::new()
            },
        )
    });
    println!("| level | mean loss a decision, over {games} games |");
    for level in Level::ALL {
        let (mean, reach) = spread(results.iter().map(|(losses, _)| losses[level as usize]));
        println!("| {level:?} | ${mean:.3} ± {reach:.3} |");
    }
    let same = Vec::from_iter(results.iter().flat_map(|(_, same)| same));
    println!(
        "With the rivals' cards changed, {} of {} judgments differ.",
        same.iter().filter(|it| !***it).count(),
        same.len()
    );
}

/// The longest of some five-player games of the extended length, and a record far longer than any game.
pub fn time() {
    let options = Options { length: Length::Extended, domestic_sale: DomesticSale::On, ..Options::default() };
    let play = |seed| {
        let mut table = Table::new(Model::shipped(), 5, options, seed);
        table.finish(|table, seat| computer(Level::Normal).step(table, seat, seed));
        table.record
    };
    let longest = (FIRST_SEED..FIRST_SEED + 50).map(play).max_by_key(|record| record.moves.len()).unwrap();
    let mut endless = Table::new(Model::shipped(), 5, options, FIRST_SEED);
    while let Some(seat) = endless.next().filter(|_| endless.record.moves.len() < 100_000) {
        let to = if endless.game.view(seat).player().ship == Place::Ocean { Place::Bank } else { Place::Ocean };
        endless.play(seat, if endless.game.board().turn.actions > 0 { Move::Sail { to } } else { Move::EndTurn });
    }
    for record in [longest, endless.record] {
        println!("A review of {} moves takes {:.1} s.", record.moves.len(), timed(|| review(&record)).1 / 1e3);
    }
}
