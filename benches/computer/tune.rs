//! Tunes `normal`'s weights by evolution strategies.
//!
//! Each trial nudges every weight at random and plays one deal twice, with the nudge and with its opposite. The
//! weights then move toward the nudges that won. The rivals are drawn anew for every deal: the weights themselves,
//! earlier and scrambled copies of them, and `easy`, each of which may have a quirk.

use container_bot::internals::computer::{Dice, Level, Weights};
use container_bot::internals::rules::{Length, Options, Outcome, Seat, TieDiscard};

use crate::styles::{Brain, Quirk, Style};
use crate::table::Table;

const TRIALS_PER_STEP: u64 = 1500;
/// The size of a nudge, and of a move, in each weight's own step.
const NUDGE: f32 = 0.4;
const FIRST_RATE: f32 = 0.08;
const LAST_RATE: f32 = 0.01;
/// Draws each weight back to where it began, so that one that games rarely test does not wander off.
const PULL: f32 = 0.015;
/// A margin of this many dollars counts as three quarters of a win.
const MARGIN_SCALE: f32 = 10.0;
/// What each round of a game costs, since people wait for it.
const PER_ROUND: f32 = 0.012;
/// What a second warehouse earns. Left to itself a player relies on the others' harbors, and then no ship fills.
const SECOND_WAREHOUSE: f32 = 0.08;

fn moved(mut weights: Weights, by: &[f32], scale: f32) -> Weights {
    let mut by = by.iter();
    weights.visit(|_, number, step| *number += scale * step * by.next().unwrap());
    weights
}

fn in_steps(mut weights: Weights) -> Vec<f32> {
    let mut numbers = Vec::new();
    weights.visit(|_, number, step| numbers.push(*number / step));
    numbers
}

/// The weights, each moved at random by about `distance` of its steps.
pub fn scrambled(mut weights: Weights, distance: f32, dice: &mut Dice) -> Weights {
    weights.visit(|_, number, step| *number += distance * step * dice.bell());
    weights
}

/// A smooth stand-in for winning, from about -1 to 1.
fn success(outcome: &Outcome, seat: usize, size: usize) -> f32 {
    let score = |seat| outcome.scores[Seat::new(seat)].total;
    let margin = (score(seat) - (0..size).filter(|&other| other != seat).map(score).max().unwrap()) as f32;
    margin / (margin.abs() + MARGIN_SCALE) + margin / 600.0
}

fn rival<'a>(pool: &'a [Weights], current: &'a Weights, dice: &mut Dice) -> Style<'a> {
    let brain = match dice.below(10) {
        0..2 => Brain::Level(Level::Easy),
        2..7 => Brain::Weights(&pool[dice.below(pool.len() as u32) as usize]),
        _ => Brain::Weights(current),
    };
    let quirk = Quirk::ALL[dice.below(Quirk::ALL.len() as u32) as usize];
    Style(brain, if dice.below(2) == 0 { quirk } else { Quirk::None })
}

fn nudge(count: usize, dice: &mut Dice) -> Vec<f32> {
    (0..count).map(|_| dice.bell()).collect()
}

/// Plays one deal both ways, and returns each nudge with what it gained over its opposite.
fn trial(weights: &Weights, pool: &[Weights], wealth: f32, count: usize, dice: &mut Dice) -> Vec<(Vec<f32>, f32)> {
    let size = [3, 4, 4, 5][dice.below(4) as usize];
    let options = Options {
        length: [Length::Short, Length::Standard, Length::Standard, Length::Extended][dice.below(4) as usize],
        tie_discard: if dice.below(4) == 0 { TieDiscard::Force } else { TieDiscard::Protect },
        ..Options::default()
    };
    let mut rivals: Vec<Style> = (0..size).map(|_| rival(pool, weights, dice)).collect();
    let (kind, other) = (dice.below(10), 1 + dice.below(size as u32 - 1) as usize);
    // The seats that each nudge plays.
    let teams = match kind {
        // A table of computers, and one visitor who must not profit by a quirk.
        0..2 => {
            rivals[0].1 = Quirk::ALL[1 + dice.below(9) as usize];
            vec![(1..size).collect()]
        }
        // A table of one style, which bends the whole economy.
        2..4 => {
            let quirk = Quirk::ALL[dice.below(Quirk::ALL.len() as u32) as usize];
            rivals = vec![if dice.below(3) == 0 { rivals[0] } else { Style(rivals[0].0, quirk) }; size];
            vec![vec![0]]
        }
        4..6 => vec![vec![0]],
        _ => vec![vec![0], vec![other]],
    };
    let (nudges, deal): (Vec<_>, _) = (teams.iter().map(|_| nudge(count, dice)).collect(), dice.roll());
    let [with, against] = [NUDGE, -NUDGE].map(|scale| {
        let tried: Vec<Weights> = nudges.iter().map(|by| moved(*weights, by, scale)).collect();
        let (mut styles, mut table) = (rivals.clone(), Table::new(size, options, deal));
        for (team, weights) in teams.iter().zip(&tried) {
            team.iter().for_each(|&seat| styles[seat] = Style(Brain::Weights(weights), Quirk::None));
        }
        let outcome = table.finish(&styles, deal, |_, _, _| {});
        let rounds = table.game.board().round() as f32;
        let fitness = |team: &Vec<usize>| {
            let result =
                if team.len() > 1 { -0.5 * success(&outcome, 0, size) } else { success(&outcome, team[0], size) };
            let income = outcome.scores[Seat::new(team[0])].total as f32 / rounds.max(15.0);
            let built = table.game.board().players[Seat::new(team[0])].warehouses > 1;
            result + wealth * income - PER_ROUND * rounds + SECOND_WAREHOUSE * f32::from(built)
        };
        teams.iter().map(fitness).collect::<Vec<f32>>()
    });
    nudges.into_iter().zip(with.iter().zip(against).map(|(with, against)| with - against)).collect()
}

/// `others` are further rivals for the pool, and the first is what weights are drawn back to.
/// `wealth` rewards each dollar a round of its own score, whoever wins.
pub fn tune(mut weights: Weights, others: &[Weights], wealth: f32, steps: u32, seed: u64) -> Weights {
    let (mut dice, mut count) = (Dice::new(seed), 0);
    weights.visit(|_, _, _| count += 1);
    let mut ancestors = [others, &[weights]].concat();
    let anchor = in_steps(ancestors[0]);
    for step in 0..steps {
        if step % (steps / 4).max(1) == 0 {
            ancestors.push(weights);
        }
        let relative = |(index, &it): (usize, &Weights)| scrambled(it, 0.4 * (index % 4) as f32, &mut dice);
        let pool: Vec<Weights> = ancestors.iter().flat_map(|it| [it; 8]).enumerate().map(relative).collect();
        let (mut gradient, mut squares) = (vec![0.0; count], 0.0);
        for _ in 0..TRIALS_PER_STEP {
            for (by, gain) in trial(&weights, &pool, wealth, count, &mut dice) {
                squares += gain * gain;
                gradient.iter_mut().zip(by).for_each(|(sum, by)| *sum += gain * by);
            }
        }
        // In standard errors, and capped so that no weight leaps.
        let signal = gradient.iter().map(|sum| (sum / f32::sqrt(squares)).clamp(-4.0, 4.0));
        let drift = in_steps(weights).into_iter().zip(&anchor).map(|(now, anchor)| now - anchor);
        let signal: Vec<f32> = signal.zip(drift).map(|(signal, drift)| signal - PULL * drift).collect();
        weights = moved(weights, &signal, FIRST_RATE + (LAST_RATE - FIRST_RATE) * step as f32 / steps as f32);
    }
    weights
}
