//! One move as a network saw it, and which way each of its scores should go.

use container_computer::Dice;
use container_computer::features::PolicyInput;
use container_computer::layer::softmax;
use container_computer::menu::{Menu, Offer};
use container_computer::model::Policy;
use container_computer::model::policy::{Activations, Scores};
use container_computer::style::Style;
use container_rules::{Move, Seat};

use super::answers::AnswerMatcher;
use super::gradient::{self, Backward};
use crate::report::draw;
use crate::table::Table;

/// The KL penalty has no noise, so it is enough to work it out for this share of the moves, and weigh it the more.
pub const ANCHORED_SHARE: f32 = 0.35;
/// An unlikely answer is tried by the odds of the policy to this power.
const FLAT_ODDS: f32 = 0.25;

pub struct Questions {
    policy_input: PolicyInput,
    activations: Activations,
    offers: Vec<Offer>,
    /// One for each offer.
    pub options: Vec<Choice>,
    pub asked: Vec<Question>,
}

#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub chance: f32,
    /// What the KL penalty makes of it, in dollars.
    pub bonus: f32,
    /// The slope of the log-likelihood of the answer that was given.
    pub likelihood: f32,
    /// The slope that needs no result.
    pub slope: f32,
}

pub struct Question {
    /// Into the options.
    pub range: std::ops::Range<usize>,
    /// Within the range.
    pub picked: usize,
}

/// How a learner is held near the anchor.
#[derive(Clone, Copy)]
pub struct Anchor<'a> {
    pub policy: &'a Policy,
    /// In dollars.
    pub weight: f32,
    pub least_odds: f32,
}

/// `style` is `None` for the network that predicts a rival. `answer` fills in the options, and returns its pick.
fn ask(
    net: &Policy,
    (table, seat): (&Table, Seat),
    style: Option<&Style>,
    mut answer: impl FnMut(&PolicyInput, &[Offer], &mut [Choice]) -> usize,
) -> (Move, Option<Box<Questions>>) {
    let view = table.game.view(seat);
    let evaluation = table.evaluation(seat);
    let mut questions = None;
    let pick = &mut |offers: &[Offer]| {
        let questions = questions.get_or_insert_with(|| {
            let repaid = table.analysis.memory.repaid;
            let policy_input = evaluation.policy_input(
                seat,
                view.hand.card,
                style.unwrap_or(&Style::default()),
                style.is_none(),
                repaid,
            );
            Box::new(Questions {
                activations: net.read(&policy_input),
                policy_input,
                offers: Vec::with_capacity(24),
                options: Vec::with_capacity(24),
                asked: Vec::new(),
            })
        });
        let mut chances = net.scores(&mut questions.activations, offers);
        softmax(&mut chances);
        let range = questions.offers.len()..questions.offers.len() + offers.len();
        questions.offers.extend_from_slice(offers);
        questions.options.extend(chances.into_iter().map(|chance| Choice { chance, ..Choice::default() }));
        let picked = answer(&questions.policy_input, offers, &mut questions.options[range.clone()]);
        questions.asked.push(Question { range, picked });
        picked
    };
    let funds = table.funds(seat);
    let action = Menu { evaluation: &evaluation, view, funds, may_concede: style.is_none(), pick }.compose();
    (action, questions)
}

/// Plays by the policy's odds, but by much flatter ones at the question of the number `explored`. Also says whether
/// that question came up.
pub fn play(
    net: &Policy,
    anchor: Option<Anchor>,
    at: (&Table, Seat),
    style: &Style,
    explored: Option<usize>,
    mut dice: Dice,
) -> (Move, Option<Box<Questions>>, bool) {
    let mut anchors_view = None;
    let mut number = 0;
    let (action, mut questions) = ask(net, at, Some(style), |policy_input, offers, options| {
        if let Some(Anchor { policy, weight, least_odds }) = anchor {
            let mut anchors: Scores =
                policy.scores(anchors_view.get_or_insert_with(|| policy.read(policy_input)), offers);
            softmax(&mut anchors);
            for (option, anchors) in options.iter_mut().zip(anchors) {
                option.bonus = weight * libm::logf((anchors + least_odds) / option.chance);
            }
        }
        let mean: f32 = options.iter().map(|option| option.chance * option.bonus).sum();
        let explores = explored == Some(number);
        let odds = |option: &Choice| if explores { libm::powf(option.chance + 1e-6, FLAT_ODDS) } else { option.chance };
        let picked = draw(options.iter().map(odds), &mut dice);
        for (at, option) in options.iter_mut().enumerate() {
            option.slope = option.chance * (option.bonus - mean) / ANCHORED_SHARE;
            option.likelihood = f32::from(at == picked) - option.chance;
        }
        number += 1;
        picked
    });
    let explored = explored.zip(questions.as_mut()).and_then(|(number, questions)| {
        // What follows says nothing of the policy's own answers so far.
        let end = questions.asked.get(number)?.range.end;
        questions.options[..end].iter_mut().for_each(|option| option.likelihood = 0.0);
        Some(())
    });
    (action, questions, explored.is_some())
}

/// The slopes that make a move likelier, and its log-likelihood.
pub fn imitate(net: &Policy, at: (&Table, Seat), style: Option<&Style>, action: Move) -> Option<(Box<Questions>, f32)> {
    let mut matcher = AnswerMatcher::new(at.0.game.view(at.1), action);
    let mut lost = false;
    let mut likelihood = 0.0;
    let (_, questions) = ask(net, at, style, |_, offers, options| {
        let right = matcher.right(offers);
        lost |= right.is_empty();
        if !lost {
            let total: f32 = right.iter().map(|&at| options[at].chance).sum();
            for (at, option) in options.iter_mut().enumerate() {
                option.slope = f32::from(right.contains(&at)) * option.chance / total - option.chance;
            }
            likelihood += libm::logf(total);
        }
        let picked = right.into_iter().max_by(|&a, &b| options[a].chance.total_cmp(&options[b].chance)).unwrap_or(0);
        matcher.answered(offers[picked].answer);
        picked
    });
    questions.map(|questions| (questions, likelihood))
}

impl Questions {
    /// `advantage` is what the move turned out to bring beyond the forecast, in dollars.
    pub fn learn(&mut self, net: (&Policy, &Backward), gradient: &mut Policy, advantage: f32) {
        let slopes: Vec<f32> = self.options.iter().map(|it| advantage * it.likelihood + it.slope).collect();
        gradient::policy(net, gradient, &self.policy_input, &mut self.activations, &self.offers, &slopes);
    }

    /// The KL divergence from the anchor, times its weight.
    pub fn penalty(&self) -> f32 {
        -self.options.iter().map(|option| option.chance * option.bonus).sum::<f32>()
    }
}
