//! Whether a review can be believed.

use container_computer::model::Model;
use container_computer::{Level, decisions_of, judge_move, review};
use container_rules::*;
use strum::VariantArray;

use crate::blunders::Blunder;
use crate::measure::computer;
use crate::players::Seated;
use crate::report::{FIRST_SEED, parallel, spread, timed};
use crate::setting::Setting;
use crate::table::Table;

/// The first chance for a blunder after some rounds of a club players' game, with the loans for it taken.
fn planted(blunder: Blunder, seed: u64) -> Option<(Table<'static>, Seat, Move)> {
    let (size, options) = Setting::all()[seed as usize % Setting::COUNT].table();
    let mut found = None;
    Table::new(Model::shipped(), size, options, seed).finish(|table, seat| {
        let due = found.is_none() && u64::from(table.game.board().round()) > seed % 13;
        if let Some(action) = blunder.at(table, seat).filter(|_| due) {
            let mut then = table.clone();
            let view = table.game.view(seat);
            (0..view.loans_needed(view.cost(&action)).unwrap_or(0)).for_each(|_| then.play(seat, Move::TakeLoan));
            found = Some((then, seat, action));
        }
        Seated::AnyMember.step(table, seat, seed);
    });
    found
}

pub fn blunders(count: u64) {
    println!("| planted blunder | cases | called a mistake | and given its cause |");
    for &blunder in Blunder::VARIANTS {
        let seeds = FIRST_SEED..FIRST_SEED + 200 * count;
        let cases = Vec::from_iter(seeds.filter_map(|seed| planted(blunder, seed)).take(count as usize));
        let habits = parallel(cases.len() as u64, |at| {
            let (table, seat, action) = &cases[at as usize];
            judge_move(table.game.view(*seat), &table.history, 0, *action).and_then(|decision| decision.habit)
        });
        let found = habits.iter().flatten().count();
        let named = habits.iter().filter(|&&habit| habit == Some(blunder.cause())).count();
        println!("| {blunder:?} | {} | {found} | {named} |", cases.len());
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
