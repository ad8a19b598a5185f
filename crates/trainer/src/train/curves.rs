//! The learning curves: means over the games between two checkpoints.

use std::collections::BTreeMap;
use std::fmt::Write;

use container_computer::forecast::Forecast;
use container_rules::{BySeat, Event};
use serde::{Deserialize, Serialize};

use super::returns::Position;
use super::seating::{Seating, TableKind};
use crate::table::Table;

/// A sum and a count for each measure.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, [f64; 2]>);

impl Tally {
    pub fn add(&mut self, name: &'static str, value: f32) {
        let [sum, count] = self.0.entry(name).or_default();
        *sum += f64::from(value);
        *count += 1.0;
    }

    pub fn merge(&mut self, other: Tally) {
        for (name, [more, counted]) in other.0 {
            let [sum, count] = self.0.entry(name).or_default();
            *sum += more;
            *count += counted;
        }
    }

    /// Under a kind of table's name go the wins of the seat that is unlike the rest, as a multiple of an even share.
    pub fn game(&mut self, seating: &Seating, table: &Table, positions: &[Position], outcome: &BySeat<Forecast>) {
        let seat = seating.odd_one;
        if let Some(halfway) = positions.get(positions.len() / 2) {
            self.add("halfway_error", (outcome[seat].margin - halfway.forecasts[seat].margin).abs());
        }
        match seating.kind {
            TableKind::SelfPlay | TableKind::Imitation => self.style(table, outcome),
            TableKind::Watched => {}
            kind => self.add(kind.into(), outcome[seat].win * seating.roles.len() as f32),
        }
    }

    fn style(&mut self, table: &Table, outcome: &BySeat<Forecast>) {
        self.add("rounds", table.game.board().round() as f32);
        self.add("unfinished", f32::from(!table.game.board().end_triggered()));
        self.add("score", outcome.0[0].score());
        for event in &table.history {
            match event {
                Event::Produced { made, .. } => self.add("made", made.len().into()),
                Event::Accepted { .. } => self.add("bought_out", 0.0),
                Event::BoughtOut { .. } => self.add("bought_out", 1.0),
                _ => {}
            }
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Curves(Vec<(u64, BTreeMap<String, f64>)>);

impl Curves {
    /// Adds a point to each, and returns it as a line of progress.
    pub fn push(&mut self, games: u64, tally: Tally) -> String {
        let means: BTreeMap<_, _> =
            tally.0.into_iter().map(|(name, [sum, count])| (name.to_owned(), sum / count)).collect();
        let line = Vec::from_iter(means.iter().map(|(name, mean)| format!("{name} {mean:.2}"))).join(", ");
        self.0.push((games, means));
        line
    }

    pub fn to_csv(&self) -> String {
        let mut csv = String::from("games,measure,mean\n");
        for (games, means) in &self.0 {
            means.iter().for_each(|(name, mean)| _ = writeln!(csv, "{games},{name},{mean:.4}"));
        }
        csv
    }
}
