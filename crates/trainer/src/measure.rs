//! Win rates, as rows of Markdown tables.

use std::path::Path;

use anyhow::Result;
use container_computer::forecast::Forecast;
use container_computer::model::Model;
use container_computer::{Dice, Level};
use container_rules::*;
use strum::VariantArray;

use crate::players::{Seated, duel, idle_loans};
use crate::quirks::Quirk;
use crate::report::{FIRST_SEED, mean, parallel, share};
use crate::setting::Setting;
use crate::table::Table;

pub fn computer(level: Level) -> Seated {
    Seated::Computer(level, 1.0)
}

/// Writes a game's record into `out`, with names that say who played.
pub fn keep(out: Option<&Path>, table: &Table, name: &str, player: impl Fn(Seat) -> String) -> Result<()> {
    let Some(folder) = out else { return Ok(()) };
    let mut record = table.record.clone();
    record.players =
        table.game.board().seats().iter().map(|seat| format!("{} {}", player(seat), seat.number())).collect();
    std::fs::create_dir_all(folder)?;
    Ok(std::fs::write(folder.join(format!("{name}.json")), record.to_json())?)
}

/// The wins and the mean margin of `one`.
pub fn result([one, others]: [Seated; 2], setting: &Setting, games: u64, out: Option<&Path>) -> Result<String> {
    let results = parallel(games, |game| {
        let seed = FIRST_SEED + game;
        let (table, result) = duel(one, others, setting.table(), seed);
        let player = |seat: Seat| if seat.index() == seed as usize % setting.size { one } else { others }.name().into();
        keep(out, &table, &format!("{}-{}-{setting}-{game:05}", one.name(), others.name()), player).map(|()| result)
    });
    Ok(summary(&results.into_iter().collect::<Result<Vec<_>>>()?))
}

pub fn summary(results: &[Forecast]) -> String {
    format!("{} | {:+.1}", share(results.iter().map(|it| it.win)), mean(results.iter().map(|it| it.margin)))
}

pub fn strength(players: [Seated; 2], games: u64, settings: &[Setting], out: Option<&Path>) -> Result<()> {
    println!("| one {}, the rest {} | games | wins | margin |", players[0].name(), players[1].name());
    for setting in settings {
        println!("| {setting} | {games} | {} |", result(players, setting, games, out)?);
    }
    Ok(())
}

pub fn quirks(level: Level, games: u64, setting: &Setting) -> Result<()> {
    println!("| quirk | one such among {level:?} wins | margin | one {level:?} among such wins | margin |");
    let named = Quirk::VARIANTS.iter().map(|&quirk| (format!("{quirk:?}"), Seated::Quirk(quirk)));
    for (name, odd) in named.chain([("Random".into(), Seated::Random), ("Club".into(), Seated::AnyMember)]) {
        let [visitor, host] =
            [[odd, computer(level)], [computer(level), odd]].map(|pair| result(pair, setting, games, None));
        println!("| {name} | {} | {} |", visitor?, host?);
    }
    Ok(())
}

/// Games of every size and ruleset. `share` scales the work of a search.
pub fn ends(level: Level, games: u64, share: f32) {
    println!("| {level:?} | edition | ended by the supply | rounds | most | defaults a seat | loans repaid at once |");
    for (name, computers) in [("every seat", 5), ("two, the rest pass", 2), ("one, the rest pass", 1)] {
        let results = parallel(games, |game| {
            let (size, options) =
                Setting::all()[game as usize % Setting::COUNT].varied(&mut Dice::new(FIRST_SEED + game));
            let mut table = Table::new(Model::shipped(), size, options, FIRST_SEED + game);
            let player = |seat: Seat| {
                if seat.index() < computers { Seated::Computer(level, share) } else { Seated::Quirk(Quirk::Passes) }
            };
            table.finish(|table, seat| player(seat).step(table, seat, game));
            let defaults = table.history.iter().filter(|event| matches!(event, Event::Defaulted { .. })).count();
            (*table.game.board(), defaults as f32 / computers.min(size) as f32, idle_loans(&table.history))
        });
        for &edition in Edition::VARIANTS {
            let results = Vec::from_iter(results.iter().filter(|(board, ..)| board.rules.options.edition == edition));
            let rounds = Vec::from_iter(results.iter().filter(|it| it.0.end_triggered()).map(|it| it.0.round() as f32));
            let usual = mean(rounds.iter().copied());
            let most = rounds.iter().copied().fold(0.0, f32::max);
            let defaults = mean(results.iter().map(|it| it.1));
            let idle = results.iter().map(|it| it.2).sum::<usize>();
            println!(
                "| {name} | {edition:?} | {} of {} | {usual:.1} | {most} | {defaults:.3} | {idle} |",
                rounds.len(),
                results.len()
            );
        }
    }
}
