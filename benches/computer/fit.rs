//! Fits `hard`'s forecast: by least squares, what each seat has yet to gain on the table's mean.

use container_bot::internals::computer::{Dice, Level, TERMS, TUNED, Weights, terms};
use container_bot::internals::rules::Options;

use crate::styles::{Brain, Quirk, Style};
use crate::table::Table;

/// Keeps terms that move together from growing against each other.
const RIDGE: f64 = 50.0;

/// All seats of a game play alike, so that a term cannot stand for skill, and impartially, since a forecast that
/// counts on the leader being held back would teach `hard` to throw a lead away. One game in three starts with mixed
/// styles, for the positions that they lead to.
pub fn fit(others: &[Weights], games: u64) -> [f64; TERMS] {
    let mut equations = vec![[0.0; TERMS + 1]; TERMS];
    for seed in 0..games {
        let (size, mut dice) = ([3, 4, 4, 5][seed as usize % 4], Dice::new(seed));
        let mut table = Table::new(size, Options::default(), seed);
        let mut brains = vec![Brain::Level(Level::Easy), Brain::Weights(&TUNED)];
        brains.extend(others.iter().map(Brain::Weights));
        let mut style = || Style(brains[dice.below(brains.len() as u32) as usize], Quirk::ALL[dice.below(9) as usize]);
        let styles: Vec<Style> = (0..size).map(|_| style()).collect();
        table.play_until(if seed % 3 == 0 { dice.below(14) } else { 0 }, &styles, seed, |_, _, _| {});
        let (mut samples, mut turn) = (Vec::new(), 0);
        let weights = others.get(seed as usize / 12 % (others.len() + 2)).unwrap_or(&TUNED).impartial();
        let outcome = table.finish(&vec![Style(Brain::Weights(&weights), Quirk::None); size], seed, |table, _, _| {
            let board = table.game.board();
            if std::mem::replace(&mut turn, board.turn.number) != turn && dice.below(8) == 0 {
                samples.push(board.seats().iter().map(|it| terms(&table.game, &table.memory, it)).collect::<Vec<_>>());
            }
        });
        for sample in samples {
            let rows = sample.iter().zip(outcome.scores.0).map(|((now, terms), end)| {
                let gain = end.total as f32 - now;
                std::array::from_fn(|at| f64::from(*terms.get(at).unwrap_or(&gain)))
            });
            add(&mut equations, &rows.collect::<Vec<_>>());
        }
    }
    solve(equations)
}

/// Adds one position's rows, each less their mean, to the normal equations.
fn add(equations: &mut [[f64; TERMS + 1]], rows: &[[f64; TERMS + 1]]) {
    let mean: [f64; TERMS + 1] = std::array::from_fn(|at| rows.iter().map(|row| row[at] / rows.len() as f64).sum());
    for row in rows {
        let row: [f64; TERMS + 1] = std::array::from_fn(|at| row[at] - mean[at]);
        for (equation, factor) in equations.iter_mut().zip(row) {
            equation.iter_mut().zip(&row).for_each(|(sum, term)| *sum += factor * term);
        }
    }
}

/// Gauss-Jordan elimination, which needs no pivoting on these positive definite equations.
fn solve(mut equations: Vec<[f64; TERMS + 1]>) -> [f64; TERMS] {
    equations.iter_mut().enumerate().for_each(|(at, equation)| equation[at] += RIDGE);
    for at in 0..TERMS {
        let pivot = equations[at].map(|term| term / equations[at][at]);
        for equation in &mut equations {
            let factor = equation[at];
            equation.iter_mut().zip(pivot).for_each(|(term, by)| *term -= factor * by);
        }
        equations[at] = pivot;
    }
    std::array::from_fn(|at| equations[at][TERMS])
}
