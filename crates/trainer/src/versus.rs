//! Games against another build of the program, which is asked through its `advise`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use container_computer::Level;
use container_computer::forecast::Forecast;
use container_computer::model::Model;
use container_rules::{Move, Options, Played, Seat};

use crate::measure::{computer, keep, summary};
use crate::report::{FIRST_SEED, parallel};
use crate::table::Table;

/// Any program whose `advise` takes a record, `--level`, `--seat` and `--seed`, and prints a move.
pub struct Rival {
    pub program: PathBuf,
    pub level: String,
}

fn advise(Rival { program, level }: &Rival, file: &Path, table: &Table, seat: Seat, seed: u64) -> Result<Move> {
    std::fs::write(file, table.record.to_json())?;
    let seat = seat.index().to_string();
    let seed = seed.to_string();
    let output = Command::new(program)
        .arg("advise")
        .arg(file)
        .args(["--level", level, "--seat", &seat, "--seed", &seed])
        .output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "advise failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice::<Played>(&output.stdout)?.action)
}

fn play(rival: &Rival, level: Level, size: usize, seed: u64, out: Option<&Path>) -> Result<Forecast> {
    let mut table = Table::new(Model::shipped(), size, Options::default(), seed);
    let own = Seat::new(seed as usize % size);
    let file = tempfile::NamedTempFile::new()?;
    while let Some(seat) = table.next() {
        if table.is_overdue() {
            table.play(seat, Move::Finish);
        } else if seat == own {
            computer(level).step(&mut table, seat, seed);
        } else {
            table.play(seat, advise(rival, file.path(), &table, seat, table.dice(seed).roll())?);
        }
    }
    let player = |seat| if seat == own { level.id() } else { "rival" }.into();
    keep(out, &table, &format!("{}-versus-{size}-{seed}", level.id()), player)?;
    Ok(table.results()[own])
}

pub fn compare(rival: &Rival, level: Level, games: u64, sizes: &[u8], out: Option<&Path>) -> Result<()> {
    println!("| one {level:?}, the rest the other program's {} | games | wins | margin |", rival.level);
    for &size in sizes {
        let results = parallel(games, |game| play(rival, level, size.into(), FIRST_SEED + game, out));
        println!("| {size} | {games} | {} |", summary(&results.into_iter().collect::<Result<Vec<_>>>()?));
    }
    Ok(())
}
