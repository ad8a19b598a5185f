//! One game of training, and what each network learns from it.

use container_computer::evaluation::Evaluation;
use container_computer::features::{PolicyInput, ValueInput};
use container_computer::layer::{LANES, softmax};
use container_computer::menu::{Answer, Head, Menu, Offer};
use container_computer::model::policy::Scores;
use container_computer::model::{Forecast, Model, Policy, policy, value};
use container_computer::style::Style;
use container_computer::{Dice, cards};
use container_rules::*;

use super::answers::AnswerMatcher;
use super::gradient::Backward;
use super::heuristic::Heuristic;
use super::{Batch, Goal, gradient};
use crate::opponents::{Biased, Opponent, forced, random_setting};
use crate::script::Script;
use crate::table::Table;

/// The share of positions that the value learns from. Those of one game are much alike.
const VALUE_SAMPLES: f32 = 0.25;
/// How much a dollar's error in the margin or the score counts, beside the error in the chance to win.
const DOLLAR_WEIGHT: f32 = 0.05;
/// The share of a learner's moves that leave its policy, and the log-odds that the rarest answers are then treated as having.
const OFF_POLICY_SHARE: f32 = 0.08;
const RAREST: f32 = -12.0;
/// The lambda that a building is judged with. It pays over the whole game, which the value alone is slow to see.
const BUILDING_LAMBDA: f32 = 0.995;
/// How much a dollar of the lead over an exploiter counts.
const EXPLOITER_LEAD_WEIGHT: f32 = 2.0;

/// What the policy is rewarded for, in dollars. The lead over the mean rival is a steadier guide than the margin.
/// Against an exploiter it is the others' mean lead over that one: rivals who are each too wary to trade both lose to it.
fn utility(forecasts: &BySeat<Forecast>, (board, exploiter): (&Board, Option<Seat>), seat: Seat) -> f32 {
    let lead = |seat: Seat| {
        let rivals = board.rivals(seat).iter().map(|rival| forecasts[rival].score).sum::<f32>();
        forecasts[seat].score - rivals / f32::from(board.size - 1)
    };
    let own = forecasts[seat];
    let lead = exploiter.map_or_else(|| lead(seat), |it| -EXPLOITER_LEAD_WEIGHT * lead(it));
    0.5 * own.margin + 0.5 * lead + 0.05 * own.score + 30.0 * own.win
}

/// A small reward for an answer that suits the style, and a small cost for an action that changes little.
/// `production_reward` rewards production, which brings the end nearer.
fn style_reward((style, production_reward): (&Style, f32), offer: &Offer) -> f32 {
    let [factories, warehouses, prices, cargo, bank] = style.0;
    match offer.answer {
        Answer::Factory(_) => 10.0 * factories + 1.5,
        Answer::Warehouse => 8.0 * warehouses + 0.5,
        Answer::Price(_, container) => 0.25 * prices * f32::from(container.price),
        Answer::Amount(amount) if offer.head == Head::Bid => 0.1 * cargo * amount as f32,
        Answer::BuyOut => 1.5 * cargo,
        Answer::CallForCash(_) | Answer::CallForGoods(_) => 0.7 * bank - 0.2,
        Answer::Produce(make) => (0.3 + production_reward) * f32::from(make.len()),
        Answer::Sell(_) => -0.7,
        Answer::Pass => -0.2,
        Answer::Reprice(_) => -0.4,
        _ => 0.0,
    }
}

/// The questions of one move.
struct Questions {
    policy_input: PolicyInput,
    activations: policy::Activations,
    offers: Vec<Offer>,
    /// For each offer: the slope of the move's log-likelihood, and the slope that needs no outcome.
    slopes: Vec<[f32; 2]>,
}

/// `answer` is given the offers with their chances. It returns its pick, and the two slopes of each offer.
fn ask(
    net: &Policy,
    (table, seat): (&Table, Seat),
    (style, own_habits): (&Style, bool),
    mut answer: impl FnMut(&[Offer], &Scores, &mut Vec<[f32; 2]>) -> usize,
) -> (Move, Option<Questions>) {
    let view = table.game.view(seat);
    let evaluation = table.evaluation(seat);
    let mut questions = None;
    let pick = &mut |offers: &[Offer]| {
        let questions = questions.get_or_insert_with(|| {
            let policy_input =
                evaluation.policy_input(seat, view.hand.card, style, own_habits, table.analysis.memory.repaid);
            Questions {
                activations: net.read(&policy_input),
                policy_input,
                offers: Vec::with_capacity(32),
                slopes: Vec::with_capacity(32),
            }
        });
        let mut chances = net.scores(&mut questions.activations, offers);
        softmax(&mut chances);
        questions.offers.extend_from_slice(offers);
        answer(offers, &chances, &mut questions.slopes)
    };
    let action = Menu { evaluation: &evaluation, view, funds: table.funds(seat), pick }.compose();
    (action, questions)
}

/// How a learner departs from its policy in one move, to find out about answers that it has all but given up.
#[derive(Clone, Copy, PartialEq)]
enum Exploration {
    None,
    /// At the question of this number, it draws by much flatter odds.
    FlatOdds(u32),
    /// It builds, if it can. Without this it never learns to use a building that it has come to shun.
    Build,
}

/// Plays by chance, and says whether it left its policy. `entropy` is the reward, in dollars, for keeping the options
/// open: it makes an answer's score tend to its worth in units of that many dollars.
fn explore(
    net: &Policy,
    at: (&Table, Seat),
    (style, production_reward, entropy): (&Style, f32, f32),
    exploration: Exploration,
    mut dice: Dice,
) -> (Move, Option<Questions>, bool) {
    let mut question = 0;
    let mut off_policy = false;
    let (action, questions) = ask(net, at, (style, false), |offers, chances, slopes| {
        let logs: Scores = chances.iter().map(|&chance| libm::logf(chance)).collect();
        let bonuses: Scores = offers
            .iter()
            .zip(&logs)
            .map(|(offer, log)| style_reward((style, production_reward), offer) - entropy * log)
            .collect();
        let mean: f32 = bonuses.iter().zip(chances).map(|(bonus, chance)| bonus * chance).sum();
        let builds = |offer: &Offer| matches!(offer.head, Head::Factory | Head::Warehouse);
        let building = exploration == Exploration::Build && offers.iter().any(builds);
        let explores = building || exploration == Exploration::FlatOdds(question);
        let mut odds = chances.clone();
        if explores {
            for ((odds, log), offer) in odds.iter_mut().zip(&logs).zip(offers) {
                *odds = match offer.head {
                    Head::Warehouse if building => 1.5,
                    _ if building => f32::from(builds(offer)) * 40.0 - 40.0,
                    _ => log.max(RAREST) / 4.0,
                };
            }
            softmax(&mut odds);
            // What follows says nothing of the earlier answers.
            slopes.iter_mut().for_each(|slope| slope[0] = 0.0);
        }
        let mut left = dice.sample_uniform();
        let passes = |odds: &f32| {
            left -= odds;
            left < 0.0
        };
        let picked = odds.iter().position(passes).unwrap_or(offers.len() - 1);
        slopes.extend((0..offers.len()).map(|at| {
            let likelihood = f32::from(at == picked) - chances[at];
            let bonus =
                if explores { likelihood * (bonuses[picked] - mean) } else { chances[at] * (bonuses[at] - mean) };
            // A bad answer is rare enough already, and to learn just how bad would waste the network.
            let weight = if explores && !building { (logs[picked] / RAREST).max(1.0).powi(-4) } else { 1.0 };
            [weight * likelihood, weight * bonus]
        }));
        question += 1;
        off_policy = off_policy || explores;
        picked
    });
    (action, questions, off_policy)
}

/// Makes a move likelier. Returns its log-likelihood.
fn imitate(
    net: (&Policy, &Backward),
    gradient: &mut Policy,
    at: (&Table, Seat),
    own_habits: bool,
    action: Move,
) -> f32 {
    let mut matcher = AnswerMatcher::new(at.0.game.view(at.1), action);
    let mut lost = false;
    let mut likelihood = 0.0;
    let (_, questions) = ask(net.0, at, (&Style::default(), own_habits), |offers, chances, slopes| {
        let right = matcher.right(offers);
        lost |= right.is_empty();
        let total: f32 = right.iter().map(|&at| chances[at]).sum();
        let slope =
            |at: usize| if lost { 0.0 } else { f32::from(right.contains(&at)) * chances[at] / total - chances[at] };
        slopes.extend((0..offers.len()).map(|at| [slope(at), 0.0]));
        let picked = right.into_iter().max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0);
        likelihood += if lost { 0.0 } else { libm::logf(total) };
        matcher.answered(offers[picked].answer);
        picked
    });
    if let Some(mut questions) = questions {
        questions.learn(net, gradient, 1.0);
    }
    likelihood
}

impl Questions {
    fn learn(&mut self, net: (&Policy, &Backward), gradient: &mut Policy, advantage: f32) {
        let slopes: Vec<f32> = self.slopes.iter().map(|[likelihood, bonus]| advantage * likelihood + bonus).collect();
        gradient::policy(net, gradient, &self.policy_input, &mut self.activations, &self.offers, &slopes);
    }
}

struct Position {
    forecasts: BySeat<Forecast>,
    sample: Option<Box<(ValueInput, value::Activations)>>,
    /// The learners' moves from here. The bids of one round share a position.
    moves: Vec<(Seat, Kind, Box<Questions>)>,
    /// Whether one of them left the policy, so that its effect must not count for the earlier positions.
    off_policy: bool,
}

/// Sums over games, for the progress report.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// A sum and a count for each of [`Tally::NAMES`].
    pub sums: [[f32; 2]; 8],
}

impl Tally {
    pub const NAMES: [&str; 8] =
        ["rounds", "score", "alone wins", "error", "card", "imitation", "stalled", "advantage"];

    fn add(&mut self, name: &str, value: f32) {
        let sum = &mut self.sums[Tally::NAMES.iter().position(|&it| it == name).unwrap()];
        *sum = [sum[0] + value, sum[1] + 1.0];
    }
}

/// Who is not a learner, and which learners the value is told of.
fn seat_players<'a>(
    batch: &'a Batch,
    size: usize,
    exploiter: Option<Script>,
    dice: &mut Dice,
) -> (Vec<Option<Opponent<'a>>>, Seats) {
    let [learners, visited] = batch.stage.tables;
    let opponents = match (batch.stage.goal, dice.below(10)) {
        (Goal::Imitate, _) => size,
        _ if exploiter.is_some() => 1,
        (_, tenth) if tenth < learners => 0,
        (_, tenth) if tenth < learners + visited => 1,
        (Goal::Observe, 4..6) => size,
        (_, 9) => 1 + dice.below(size as u32 - 1) as usize,
        _ => size - 1,
    };
    let all_heuristic = batch.stage.heuristic_share > 0.0 && dice.sample_uniform() < batch.stage.heuristic_share;
    let draw = |dice: &mut Dice| match (exploiter, batch.stage.goal) {
        (Some(script), _) => Opponent::Script(script),
        _ if all_heuristic => Opponent::Heuristic(Box::new(Heuristic::random(dice))),
        (_, Goal::Imitate) if dice.sample_uniform() < 0.5 => Opponent::Heuristic(Box::new(Heuristic::random(dice))),
        (_, Goal::Imitate) => Opponent::Script(Script::any_size(dice)),
        _ => Opponent::random(&batch.exploiters.scripts, &batch.policies, dice),
    };
    let usual = draw(dice);
    let alike = dice.sample_uniform() < 0.5;
    let mut seats: Vec<_> =
        (0..size).map(|at| (at < opponents).then(|| if alike { usual.clone() } else { draw(dice) })).collect();
    (1..size).for_each(|at| seats.swap(at, dice.below(at as u32 + 1) as usize));
    let mut trusted: Seats = (0..size).filter(|&at| seats[at].is_none()).map(Seat::new).collect();
    if batch.stage.goal == Goal::Observe {
        // A search trusts its own seat alone, and a review's chances trust none.
        let first = trusted.iter().next().filter(|_| dice.sample_uniform() < 0.6);
        trusted = first.into_iter().collect();
        for (at, seat) in seats.iter_mut().enumerate().filter(|(_, seat)| seat.is_none()) {
            let temperature =
                if trusted.contains(Seat::new(at)) { 0.2 } else { dice.sample_uniform() * dice.sample_uniform() * 1.5 };
            *seat =
                Some(Opponent::Biased(Biased::unbiased(&batch.model.policy, Style::random(dice, 0.7), temperature)));
        }
    }
    (seats, trusted)
}

pub fn play(batch: &Batch, seed: u64, gradient: &mut Model, tally: &mut Tally) {
    let model = batch.model;
    let mut dice = Dice::new(seed);
    let rematch = batch.stage.rematches > 0.0 && dice.sample_uniform() < batch.stage.rematches;
    let (exploiter, setting) = rematch.then(|| batch.exploiters.rematch(&mut dice)).unzip();
    let (size, options) = setting.unwrap_or_else(|| random_setting(&mut dice));
    let (opponents, trusted) = seat_players(batch, size, exploiter, &mut dice);
    let styles = BySeat::from_fn(|_| {
        let strength = dice.sample_uniform().sqrt();
        Style::random(&mut dice, strength)
    });
    let builders = BySeat::from_fn(|_| dice.sample_uniform() < 0.25 * batch.stage.exploration_scale);
    let mut table = Table::new(model, size, options, seed);
    let cards = BySeat::from_fn(|seat| table.game.hand(seat).card);
    let certain = cards::certain(&cards);
    let mut positions = Vec::<Position>::new();
    let mut turn = 0;
    while let Some(seat) = table.next() {
        let board = table.game.board();
        let opponent = &opponents[seat.index()];
        let forced = forced(&table, seat, matches!(opponent, None | Some(Opponent::Biased(_))));
        let new_turn = std::mem::replace(&mut turn, board.turn.number) != board.turn.number;
        let sealed = matches!(board.phase, Phase::Bidding { bidders, missing, .. } if bidders != missing);
        if new_turn || (!sealed && forced.is_none() && (opponent.is_none() || board.phase != Phase::Turn)) {
            let value_input = Evaluation::new(board, table.analysis.knowledge(&certain)).value_input(&cards, trusted);
            let activations = model.value.read(&value_input);
            let share = if batch.stage.goal == Goal::Observe { 0.5 } else { VALUE_SAMPLES };
            let forecasts = activations.forecasts;
            let kept = dice.sample_uniform() < share;
            positions.push(Position {
                forecasts,
                sample: kept.then(|| Box::new((value_input, activations))),
                moves: Vec::new(),
                off_policy: false,
            });
        }
        let action = match (forced, opponent) {
            (Some(action), _) => action,
            (None, Some(opponent)) => opponent.plan(&table, seat, table.dice(seed)),
            (None, None) => {
                let exploration = match dice.sample_uniform() {
                    draw if builders[seat] && board.round() <= 8 && draw > 0.97 - 0.3 / board.round() as f32 => {
                        Exploration::Build
                    }
                    draw if draw < OFF_POLICY_SHARE * batch.stage.exploration_scale => {
                        Exploration::FlatOdds(dice.below(5).saturating_sub(2))
                    }
                    _ => Exploration::None,
                };
                let position = positions.last_mut().unwrap();
                let production_reward =
                    batch.stage.production_reward * ((position.forecasts[seat].win - 0.6) / 0.3).clamp(0.0, 1.0);
                let rewards = (&styles[seat], production_reward, batch.entropy);
                let (action, questions, off_policy) =
                    explore(&model.policy, (&table, seat), rewards, exploration, table.dice(seed));
                position.moves.extend(questions.map(|questions| (seat, action.kind(), Box::new(questions))));
                position.off_policy |= off_policy;
                action
            }
        };
        match batch.stage.goal {
            _ if forced.is_some() || action == Move::TakeLoan => {}
            Goal::Imitate => tally.add(
                "imitation",
                imitate((&model.policy, &batch.back[0]), &mut gradient.policy, (&table, seat), false, action),
            ),
            Goal::Observe if dice.sample_uniform() < 0.4 || board.phase != Phase::Turn => {
                tally.add(
                    "imitation",
                    imitate((&model.rival, &batch.back[0]), &mut gradient.rival, (&table, seat), true, action),
                );
            }
            _ => {}
        }
        if trusted.contains(seat) {
            tally.add("stalled", f32::from(forced.is_some() && board.turn.actions > 0));
        }
        table.carry_out(seat, action);
    }
    let board = table.game.board();
    let outcome = Forecast::settled(&table.game).unwrap();
    let exploiter = opponents.iter().position(|it| rematch && matches!(it, Some(Opponent::Script(_)))).map(Seat::new);
    learn_from_outcome(batch, (board, exploiter), positions, outcome, gradient, tally);
    for seat in board.seats().iter() {
        let clues: Vec<_> = table.analysis.memory.clues.iter().filter(|clue| clue.seat == seat).collect();
        let count = if dice.sample_uniform() < 0.4 { clues.len() } else { dice.below(clues.len() as u32 + 1) as usize };
        let odds = gradient::reader(&model.reader, &mut gradient.reader, &clues[..count], cards[seat].0 as usize);
        tally.add("card", odds);
    }
    if opponents.iter().all(Option::is_none) {
        tally.add("rounds", board.round() as f32);
        tally.add("score", outcome.0[0].score);
    } else if let [seat] = trusted.iter().collect::<Vec<_>>()[..] {
        tally.add("alone wins", outcome[seat].win);
    }
}

/// `base`, moved by a share of the way from one forecast to another.
fn shifted(base: &BySeat<Forecast>, share: f32, [from, to]: [&BySeat<Forecast>; 2]) -> BySeat<Forecast> {
    BySeat::from_fn(|seat| {
        let moved = |of: fn(Forecast) -> f32| of(base[seat]) + share * (of(to[seat]) - of(from[seat]));
        Forecast { win: moved(|it| it.win), margin: moved(|it| it.margin), score: moved(|it| it.score) }
    })
}

/// Works back from the end. Each position's target blends the later forecasts with the outcome (TD-lambda).
fn learn_from_outcome(
    batch: &Batch,
    table @ (board, _): (&Board, Option<Seat>),
    positions: Vec<Position>,
    outcome: BySeat<Forecast>,
    gradient: &mut Model,
    tally: &mut Tally,
) {
    let model = batch.model;
    let mut targets = [outcome; 4];
    let mut next = outcome;
    let mut judged = Vec::new();
    for Position { forecasts, sample, moves, off_policy } in positions.into_iter().rev() {
        let [for_policy, for_value, for_auctions, for_buildings] = targets;
        for (seat, kind, mut questions) in moves {
            let target = match kind {
                Kind::BuildFactory | Kind::BuildWarehouse => &for_buildings,
                Kind::Bid | Kind::Accept | Kind::BuyOut => &for_auctions,
                _ => &for_policy,
            };
            let advantage = utility(target, table, seat) - utility(&forecasts, table, seat);
            tally.add("advantage", advantage.abs());
            if matches!(kind, Kind::BuildFactory | Kind::BuildWarehouse) {
                questions
                    .slopes
                    .as_flattened_mut()
                    .iter_mut()
                    .for_each(|slope| *slope *= batch.stage.exploration_scale);
            }
            judged.push((questions, advantage.clamp(-60.0, 60.0)));
        }
        if off_policy {
            targets = targets.map(|target| shifted(&target, 1.0, [&next, &forecasts]));
        } else if let Some((value_input, activations)) = sample.as_deref() {
            let slope = |seat: Seat| {
                let target = for_value[seat];
                let given = forecasts[seat];
                let mut slope = [0.0; LANES];
                let miss = |dollars: f32| DOLLAR_WEIGHT * dollars.clamp(-40.0, 40.0);
                slope[..3].copy_from_slice(&[
                    target.win - given.win,
                    miss(target.margin - given.margin),
                    miss(target.score - given.score),
                ]);
                slope
            };
            let slopes: Vec<_> = board.seats().iter().map(slope).collect();
            gradient::value(&batch.back[1], &mut gradient.value, value_input, activations, &slopes);
            tally.add("error", (outcome.0[0].margin - forecasts.0[0].margin).abs());
        }
        for (target, lambda) in targets.iter_mut().zip(batch.stage.lambdas.into_iter().chain([BUILDING_LAMBDA])) {
            *target = shifted(&forecasts, lambda, [&forecasts, target]);
        }
        next = forecasts;
    }
    // One network at a time fits the processor's cache.
    for (mut questions, advantage) in judged {
        questions.learn((&model.policy, &batch.back[0]), &mut gradient.policy, advantage);
    }
}
