//! The computer players, through whole seeded games.

mod coaching;
mod endgame;
mod judgment;
mod play;
mod secrecy;
mod stand_in;
mod tournament;

use container_computer::Level;
use container_computer::model::Model;
use container_rules::{Chosen, DomesticSale, Edition, Length, Options};
use container_trainer::players::Seated;
use container_trainer::table::Table;

const EASY: Seated = Seated::Computer(Level::Easy, 1.0);
const NORMAL: Seated = Seated::Computer(Level::Normal, 1.0);
const HARD: Seated = Seated::Computer(Level::Hard, 1.0);

/// Twelve consecutive seeds go through every size in both editions, with and without the domestic sale.
fn setting(seed: u64, length: Length) -> (usize, Options) {
    let edition = (seed % 2 == 1 && length != Length::Extended).then_some(Edition::Classic);
    let domestic_sale = (seed % 4 >= 2).then_some(DomesticSale::On);
    (3 + seed as usize % 3, Chosen { length: Some(length), edition, domestic_sale, ..Chosen::default() }.into())
}

fn short_game(seed: u64) -> Table<'static> {
    let (size, options) = setting(seed, Length::Short);
    Table::new(Model::shipped(), size, options, seed)
}
