//! One game of training, and what each network learns from it.

use container_computer::features::{Overview, Sight};
use container_computer::layer::{LANES, softmax};
use container_computer::menu::{Answer, Head, Menu, Offer};
use container_computer::model::policy::Scores;
use container_computer::model::{Forecast, Model, Policy, policy, value};
use container_computer::scene::Scene;
use container_computer::style::Style;
use container_computer::{Dice, cards};
use container_rules::*;

use super::answers::Teacher;
use super::gradient::Backward;
use super::heuristic::Heuristic;
use super::{Goal, Lesson, gradient};
use crate::script::Script;
use crate::sparring::{Bent, Partner, forced, random_setting};
use crate::table::Table;

/// The share of positions that the value learns from. Those of one game are much alike.
const VALUE_SAMPLES: f32 = 0.25;
/// How much a dollar's error in the margin or the score counts, beside the error in the chance to win.
const DOLLAR_WEIGHT: f32 = 0.05;
/// The share of a learner's moves that stray, and the log-odds that the rarest answers are then treated as having.
const STRAYS: f32 = 0.08;
const RAREST: f32 = -12.0;
/// The lambda that a building is judged with. It pays over the whole game, which the value alone is slow to see.
const BUILDING_PATIENCE: f32 = 0.995;
/// How much a dollar of the lead over an exploiter counts.
const SOLIDARITY: f32 = 2.0;

/// What the policy is rewarded for, in dollars. The lead over the mean rival is a steadier guide than the margin.
/// Against an exploiter it is the others' mean lead over that one: rivals who are each too wary to trade both lose to it.
fn utility(forecasts: &BySeat<Forecast>, (board, exploiter): (&Board, Option<Seat>), seat: Seat) -> f32 {
    let lead = |seat: Seat| {
        let rivals = board.rivals(seat).iter().map(|rival| forecasts[rival].score).sum::<f32>();
        forecasts[seat].score - rivals / f32::from(board.size - 1)
    };
    let own = forecasts[seat];
    let lead = exploiter.map_or_else(|| lead(seat), |it| -SOLIDARITY * lead(it));
    0.5 * own.margin + 0.5 * lead + 0.05 * own.score + 30.0 * own.win
}

/// A small reward for an answer that suits the style, and a small cost for an action that changes little.
/// `haste` rewards production, which brings the end nearer.
fn liking((style, haste): (&Style, f32), offer: &Offer) -> f32 {
    let [factories, warehouses, prices, cargo, bank] = style.0;
    match offer.answer {
        Answer::Factory(_) => 10.0 * factories + 1.5,
        Answer::Warehouse => 8.0 * warehouses + 0.5,
        Answer::Price(_, container) => 0.25 * prices * f32::from(container.price),
        Answer::Amount(amount) if offer.head == Head::Bid => 0.1 * cargo * amount as f32,
        Answer::BuyOut => 1.5 * cargo,
        Answer::CallForCash(_) | Answer::CallForGoods(_) => 0.7 * bank - 0.2,
        Answer::Produce(make) => (0.3 + haste) * f32::from(make.len()),
        Answer::Sell(_) => -0.7,
        Answer::Pass => -0.2,
        Answer::Reprice(_) => -0.4,
        _ => 0.0,
    }
}

/// The questions of one move.
struct Asked {
    sight: Sight,
    reading: policy::Reading,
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
) -> (Move, Option<Asked>) {
    let view = table.game.view(seat);
    let scene = table.scene(seat);
    let mut asked = None;
    let pick = &mut |offers: &[Offer]| {
        let asked = asked.get_or_insert_with(|| {
            let sight = scene.sight(seat, view.hand.card, style, own_habits, table.insight.memory.repaid);
            Asked { reading: net.read(&sight), sight, offers: Vec::with_capacity(32), slopes: Vec::with_capacity(32) }
        });
        let mut chances = net.scores(&mut asked.reading, offers);
        softmax(&mut chances);
        asked.offers.extend_from_slice(offers);
        answer(offers, &chances, &mut asked.slopes)
    };
    let action = Menu { scene: &scene, view, funds: table.funds(seat), pick }.compose();
    (action, asked)
}

/// How a learner departs from its policy in one move, to find out about answers that it has all but given up.
#[derive(Clone, Copy, PartialEq)]
enum Venture {
    None,
    /// At the question of this number, it draws by much flatter odds.
    Stray(u32),
    /// It builds, if it can. Without this it never learns to use a building that it has come to shun.
    Build,
}

/// Plays by chance, and says whether it left its policy. `entropy` is the reward, in dollars, for keeping the options
/// open: it makes an answer's score tend to its worth in units of that many dollars.
fn explore(
    net: &Policy,
    at: (&Table, Seat),
    (style, haste, entropy): (&Style, f32, f32),
    venture: Venture,
    mut dice: Dice,
) -> (Move, Option<Asked>, bool) {
    let mut question = 0;
    let mut strayed = false;
    let (action, asked) = ask(net, at, (style, false), |offers, chances, slopes| {
        let logs: Scores = chances.iter().map(|&chance| libm::logf(chance)).collect();
        let bonuses: Scores =
            offers.iter().zip(&logs).map(|(offer, log)| liking((style, haste), offer) - entropy * log).collect();
        let mean: f32 = bonuses.iter().zip(chances).map(|(bonus, chance)| bonus * chance).sum();
        let builds = |offer: &Offer| matches!(offer.head, Head::Factory | Head::Warehouse);
        let building = venture == Venture::Build && offers.iter().any(builds);
        let ventures = building || venture == Venture::Stray(question);
        let mut odds = chances.clone();
        if ventures {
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
        let mut left = dice.share();
        let passes = |odds: &f32| {
            left -= odds;
            left < 0.0
        };
        let picked = odds.iter().position(passes).unwrap_or(offers.len() - 1);
        slopes.extend((0..offers.len()).map(|at| {
            let likelihood = f32::from(at == picked) - chances[at];
            let bonus =
                if ventures { likelihood * (bonuses[picked] - mean) } else { chances[at] * (bonuses[at] - mean) };
            // A bad answer is rare enough already, and to learn just how bad would waste the network.
            let weight = if ventures && !building { (logs[picked] / RAREST).max(1.0).powi(-4) } else { 1.0 };
            [weight * likelihood, weight * bonus]
        }));
        question = question + 1;
        strayed = strayed || ventures;
        picked
    });
    (action, asked, strayed)
}

/// Makes a move likelier. Returns its log-likelihood.
fn imitate(
    net: (&Policy, &Backward),
    gradient: &mut Policy,
    at: (&Table, Seat),
    own_habits: bool,
    action: Move,
) -> f32 {
    let mut teacher = Teacher::new(at.0.game.view(at.1), action);
    let mut lost = false;
    let mut likelihood = 0.0;
    let (_, asked) = ask(net.0, at, (&Style::default(), own_habits), |offers, chances, slopes| {
        let right = teacher.right(offers);
        lost |= right.is_empty();
        let total: f32 = right.iter().map(|&at| chances[at]).sum();
        let slope =
            |at: usize| if lost { 0.0 } else { f32::from(right.contains(&at)) * chances[at] / total - chances[at] };
        slopes.extend((0..offers.len()).map(|at| [slope(at), 0.0]));
        let picked = right.into_iter().max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0);
        likelihood += if lost { 0.0 } else { libm::logf(total) };
        teacher.answered(offers[picked].answer);
        picked
    });
    if let Some(mut asked) = asked {
        asked.learn(net, gradient, 1.0);
    }
    likelihood
}

impl Asked {
    fn learn(&mut self, net: (&Policy, &Backward), gradient: &mut Policy, advantage: f32) {
        let slopes: Vec<f32> = self.slopes.iter().map(|[likelihood, bonus]| advantage * likelihood + bonus).collect();
        gradient::policy(net, gradient, &self.sight, &mut self.reading, &self.offers, &slopes);
    }
}

struct Position {
    forecasts: BySeat<Forecast>,
    sample: Option<Box<(Overview, value::Reading)>>,
    /// The learners' moves from here. The bids of one round share a position.
    moves: Vec<(Seat, Kind, Box<Asked>)>,
    /// Whether one of them left the policy, so that its effect must not count for the earlier positions.
    strayed: bool,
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
    lesson: &'a Lesson,
    size: usize,
    exploiter: Option<Script>,
    dice: &mut Dice,
) -> (Vec<Option<Partner<'a>>>, Seats) {
    let [learners, visited] = lesson.stage.tables;
    let partners = match (lesson.stage.goal, dice.below(10)) {
        (Goal::Start, _) => size,
        _ if exploiter.is_some() => 1,
        (_, luck) if luck < learners => 0,
        (_, luck) if luck < learners + visited => 1,
        (Goal::Observe, 4..6) => size,
        (_, 9) => 1 + dice.below(size as u32 - 1) as usize,
        _ => size - 1,
    };
    let thrifty = lesson.stage.thrifty > 0.0 && dice.share() < lesson.stage.thrifty;
    let draw = |dice: &mut Dice| match (exploiter, lesson.stage.goal) {
        (Some(script), _) => Partner::Script(script),
        _ if thrifty => Partner::Heuristic(Box::new(Heuristic::random(dice))),
        (_, Goal::Start) if dice.share() < 0.5 => Partner::Heuristic(Box::new(Heuristic::random(dice))),
        (_, Goal::Start) => Partner::Script(Script::any_size(dice)),
        _ => Partner::random(&lesson.exploiters.scripts, &lesson.policies, dice),
    };
    let usual = draw(dice);
    let alike = dice.share() < 0.5;
    let mut seats: Vec<_> =
        (0..size).map(|at| (at < partners).then(|| if alike { usual.clone() } else { draw(dice) })).collect();
    (1..size).for_each(|at| seats.swap(at, dice.below(at as u32 + 1) as usize));
    let mut trusted: Seats = (0..size).filter(|&at| seats[at].is_none()).map(Seat::new).collect();
    if lesson.stage.goal == Goal::Observe {
        // A search trusts its own seat alone, and a review's chances trust none.
        let first = trusted.iter().next().filter(|_| dice.share() < 0.6);
        trusted = first.into_iter().collect();
        for (at, seat) in seats.iter_mut().enumerate().filter(|(_, seat)| seat.is_none()) {
            let temperature = if trusted.contains(Seat::new(at)) { 0.2 } else { dice.share() * dice.share() * 1.5 };
            *seat = Some(Partner::Bent(Bent::straight(&lesson.model.policy, Style::random(dice, 0.7), temperature)));
        }
    }
    (seats, trusted)
}

pub fn play(lesson: &Lesson, seed: u64, gradient: &mut Model, tally: &mut Tally) {
    let model = lesson.model;
    let mut dice = Dice::new(seed);
    let rematch = lesson.stage.rematches > 0.0 && dice.share() < lesson.stage.rematches;
    let (exploiter, setting) = rematch.then(|| lesson.exploiters.rematch(&mut dice)).unzip();
    let (size, options) = setting.unwrap_or_else(|| random_setting(&mut dice));
    let (partners, trusted) = seat_players(lesson, size, exploiter, &mut dice);
    let styles = BySeat::from_fn(|_| {
        let strength = dice.share().sqrt();
        Style::random(&mut dice, strength)
    });
    let builders = BySeat::from_fn(|_| dice.share() < 0.25 * lesson.stage.daring);
    let mut table = Table::new(model, size, options, seed);
    let cards = BySeat::from_fn(|seat| table.game.hand(seat).card);
    let certain = cards::certain(&cards);
    let mut positions = Vec::<Position>::new();
    let mut turn = 0;
    while let Some(seat) = table.next() {
        let board = table.game.board();
        let partner = &partners[seat.index()];
        let forced = forced(&table, seat, matches!(partner, None | Some(Partner::Bent(_))));
        let new_turn = std::mem::replace(&mut turn, board.turn.number) != board.turn.number;
        let sealed = matches!(board.phase, Phase::Bidding { bidders, missing, .. } if bidders != missing);
        if new_turn || (!sealed && forced.is_none() && (partner.is_none() || board.phase != Phase::Turn)) {
            let overview = Scene::new(board, table.insight.knowledge(&certain)).overview(&cards, trusted);
            let reading = model.value.read(&overview);
            let share = if lesson.stage.goal == Goal::Observe { 0.5 } else { VALUE_SAMPLES };
            let forecasts = reading.forecasts;
            let kept = dice.share() < share;
            positions.push(Position {
                forecasts,
                sample: kept.then(|| Box::new((overview, reading))),
                moves: Vec::new(),
                strayed: false,
            });
        }
        let action = match (forced, partner) {
            (Some(action), _) => action,
            (None, Some(partner)) => partner.plan(&table, seat, table.dice(seed)),
            (None, None) => {
                let venture = match dice.share() {
                    luck if builders[seat] && board.round() <= 8 && luck > 0.97 - 0.3 / board.round() as f32 => {
                        Venture::Build
                    }
                    luck if luck < STRAYS * lesson.stage.daring => Venture::Stray(dice.below(5).saturating_sub(2)),
                    _ => Venture::None,
                };
                let position = positions.last_mut().unwrap();
                let haste = lesson.stage.haste * ((position.forecasts[seat].win - 0.6) / 0.3).clamp(0.0, 1.0);
                let taste = (&styles[seat], haste, lesson.entropy);
                let (action, asked, strayed) = explore(&model.policy, (&table, seat), taste, venture, table.dice(seed));
                position.moves.extend(asked.map(|asked| (seat, action.kind(), Box::new(asked))));
                position.strayed |= strayed;
                action
            }
        };
        match lesson.stage.goal {
            _ if forced.is_some() || action == Move::TakeLoan => {}
            Goal::Start => tally.add(
                "imitation",
                imitate((&model.policy, &lesson.back[0]), &mut gradient.policy, (&table, seat), false, action),
            ),
            Goal::Observe if dice.share() < 0.4 || board.phase != Phase::Turn => {
                tally.add(
                    "imitation",
                    imitate((&model.rival, &lesson.back[0]), &mut gradient.rival, (&table, seat), true, action),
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
    let exploiter = partners.iter().position(|it| rematch && matches!(it, Some(Partner::Script(_)))).map(Seat::new);
    learn_from_outcome(lesson, (board, exploiter), positions, outcome, gradient, tally);
    for seat in board.seats().iter() {
        let clues: Vec<_> = table.insight.memory.clues.iter().filter(|clue| clue.seat == seat).collect();
        let count = if dice.share() < 0.4 { clues.len() } else { dice.below(clues.len() as u32 + 1) as usize };
        let odds = gradient::reader(&model.reader, &mut gradient.reader, &clues[..count], cards[seat].0 as usize);
        tally.add("card", odds);
    }
    if partners.iter().all(Option::is_none) {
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
    lesson: &Lesson,
    table @ (board, _): (&Board, Option<Seat>),
    positions: Vec<Position>,
    outcome: BySeat<Forecast>,
    gradient: &mut Model,
    tally: &mut Tally,
) {
    let model = lesson.model;
    let mut targets = [outcome; 4];
    let mut next = outcome;
    let mut judged = Vec::new();
    for Position { forecasts, sample, moves, strayed } in positions.into_iter().rev() {
        let [for_policy, for_value, for_auctions, for_buildings] = targets;
        for (seat, kind, mut asked) in moves {
            let target = match kind {
                Kind::BuildFactory | Kind::BuildWarehouse => &for_buildings,
                Kind::Bid | Kind::Accept | Kind::BuyOut => &for_auctions,
                _ => &for_policy,
            };
            let advantage = utility(target, table, seat) - utility(&forecasts, table, seat);
            tally.add("advantage", advantage.abs());
            if matches!(kind, Kind::BuildFactory | Kind::BuildWarehouse) {
                asked.slopes.as_flattened_mut().iter_mut().for_each(|slope| *slope *= lesson.stage.daring);
            }
            judged.push((asked, advantage.clamp(-60.0, 60.0)));
        }
        if strayed {
            targets = targets.map(|target| shifted(&target, 1.0, [&next, &forecasts]));
        } else if let Some((overview, reading)) = sample.as_deref() {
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
            gradient::value(&lesson.back[1], &mut gradient.value, overview, reading, &slopes);
            tally.add("error", (outcome.0[0].margin - forecasts.0[0].margin).abs());
        }
        for (target, patience) in targets.iter_mut().zip(lesson.stage.patience.into_iter().chain([BUILDING_PATIENCE])) {
            *target = shifted(&forecasts, patience, [&forecasts, target]);
        }
        next = forecasts;
    }
    // One network at a time fits the processor's cache.
    for (mut asked, advantage) in judged {
        asked.learn((&model.policy, &lesson.back[0]), &mut gradient.policy, advantage);
    }
}
