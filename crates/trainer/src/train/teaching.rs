//! The search teaches the policy: each likely answer to one question is played out in the same world, as a search
//! would, and the policy is moved toward those that the value likes.
//!
//! The world is the real one, which is a fair draw from what the seat cannot see. The slopes are linear in what it
//! gives, so the policy learns the mean over many such draws, and nothing that depends on a secret.

use container_computer::Dice;
use container_computer::candidates::Decider;
use container_computer::model::Policy;
use container_computer::playout::World;
use container_computer::style::Style;
use container_rules::{Game, Seat};

use super::questions::Questions;
use super::returns::Position;
use super::settings::Teaching;
use crate::table::Table;

/// Answers are tried, and weighed, by the policy's odds to this power. Below 1, an unlikely one can be rediscovered.
const FLATNESS: f32 = 0.5;
/// No single trial counts for more dollars than this.
const MOST_DOLLARS: f32 = 8.0;

pub fn teach(
    settings: &Teaching,
    (net, style): (&Policy, &Style),
    (table, seat): (&Table, Seat),
    position: &Position,
    questions: &mut Questions,
    mut dice: Dice,
) {
    // The first question is what to do, and matters most.
    let number =
        dice.below(2 * questions.asked.len() as u32 - 1).saturating_sub(questions.asked.len() as u32 - 1) as usize;
    let mut path: Vec<usize> = questions.asked[..=number].iter().map(|question| question.picked).collect();
    let options = &mut questions.options[questions.asked[number].range.clone()];
    let mut tried: Vec<(f32, usize)> =
        (0..options.len()).map(|at| (FLATNESS * libm::logf(options[at].chance) + dice.sample_gumbel(), at)).collect();
    tried.sort_by(|a, b| b.0.total_cmp(&a.0));
    tried.truncate(settings.options);

    let evaluation = table.evaluation(seat);
    let mut decider = Decider::new(net, &evaluation, table.game.view(seat), Some(style), table.analysis.memory.repaid);
    let world = World::new(&table.analysis, table.game, table.odds, dice).for_seat(seat, style);
    let start = world.start();
    let turn = table.game.board().turn.number;
    let turns = settings.turns.min(table.game.board().size.into());
    let mut seen = Vec::<(Game, f32)>::new();
    let mut merits = Vec::new();
    for &(_, at) in &tried {
        path[number] = at;
        let mut playout = start.clone();
        playout.play(seat, &table.funds(seat).plan(table.game.view(seat), decider.complete(&path).action));
        world.finish_auction(&mut playout);
        let known = seen.iter().find(|(game, _)| *game == playout.game).map(|&(_, dollars)| dollars);
        let dollars = known.unwrap_or_else(|| {
            let game = playout.game;
            world.play_until(&mut playout, turn + turns.max(game.board().turn_is_spent().into()));
            let dollars = position.dollars(seat, world.forecast(&mut playout)[seat].win);
            seen.push((game, dollars));
            dollars
        });
        merits.push((libm::powf(options[at].chance, FLATNESS), dollars + options[at].bonus));
    }

    let total: f32 = merits.iter().map(|(weight, _)| weight).sum();
    let mean = |merits: &[(f32, f32)]| merits.iter().map(|(weight, merit)| weight * merit).sum::<f32>() / total;
    let middle = mean(&merits);
    merits.iter_mut().for_each(|(_, merit)| *merit = (*merit - middle).clamp(-MOST_DOLLARS, MOST_DOLLARS));
    let middle = mean(&merits);
    for (&(_, at), (weight, merit)) in tried.iter().zip(merits) {
        options[at].slope += settings.weight * weight / total * (merit - middle);
    }
}
