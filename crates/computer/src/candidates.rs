//! The moves that the policy thinks worth weighing: its best way to do each likely thing, and close variations.

use container_rules::{Move, SeatView};

use super::Dice;
use super::evaluation::Evaluation;
use super::funds::{Funds, Plan};
use super::menu::{Answer, Menu, Offer};
use super::model::policy::{Activations, Policy, Scores};
use super::style::Style;

/// The logarithm of the odds, against the policy's favorite, below which an answer is hardly worth a thought.
pub const UNLIKELY: f32 = -8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub plan: Plan,
    /// The logarithm of the policy's odds for it, against its favorite.
    pub prior: f32,
}

/// An answer to the first question, with its prior.
pub type FirstAnswer = (usize, f32);

/// One seat's decision, as a policy sees it.
pub struct Decider<'a> {
    policy: &'a Policy,
    evaluation: &'a Evaluation<'a>,
    view: SeatView<'a>,
    funds: Funds,
    /// `None` to predict a rival by their habits.
    style: Option<&'a Style>,
    repaid: bool,
    activations: Option<Activations>,
}

impl<'a> Decider<'a> {
    #[inline]
    pub fn new(
        policy: &'a Policy,
        evaluation: &'a Evaluation,
        view: SeatView<'a>,
        style: Option<&'a Style>,
        repaid: bool,
    ) -> Self {
        Decider { policy, evaluation, view, funds: Funds::of(view, repaid), style, repaid, activations: None }
    }

    /// `pick` is given the offers, and a way to score them.
    fn compose(&mut self, mut pick: impl FnMut(&[Offer], &mut dyn FnMut() -> Scores) -> usize) -> Move {
        let Decider { policy, evaluation, view, funds, style, repaid, .. } = *self;
        let policy_input = || {
            evaluation.policy_input(
                view.seat,
                view.hand.card,
                style.unwrap_or(&Style::default()),
                style.is_none(),
                repaid,
            )
        };
        let pick = &mut |offers: &[Offer]| {
            pick(offers, &mut || {
                policy.scores(self.activations.get_or_insert_with(|| policy.read(&policy_input())), offers)
            })
        };
        Menu { evaluation, view, funds, may_concede: style.is_none(), pick }.compose()
    }

    /// A move drawn by the policy's odds, with `bias` added to their logarithms. At a temperature of 0 it is the
    /// favorite. An answer's luck depends on `dice` and on that answer alone, so like positions give like moves.
    pub fn sample(&mut self, temperature: f32, dice: Dice, bias: impl Fn(&Offer) -> f32) -> Move {
        let mut question = 0;
        self.compose(|offers, scores| {
            question += 1;
            let noise = |answer: Answer| temperature * dice.fork(answer.key() << 8 | question).sample_gumbel();
            let mut scores = scores();
            scores.iter_mut().zip(offers).for_each(|(score, offer)| *score += noise(offer.answer) + bias(offer));
            favorite(&scores)
        })
    }

    /// Gives the first answers as listed, and the favorite to each question after those, which `note` is told of.
    fn follow(&mut self, path: &[usize], prior: f32, mut note: impl FnMut(usize, Scores)) -> Candidate {
        let mut given = path.iter();
        let action = self.compose(|_, scores| {
            given.next().copied().unwrap_or_else(|| {
                let mut scores = scores();
                let best = favorite(&scores);
                let top = scores[best];
                scores.iter_mut().for_each(|score| *score -= top);
                note(best, scores);
                best
            })
        });
        Candidate { plan: Plan { action, loans: self.funds.loans_before(self.view, &action) }, prior }
    }

    /// The move that begins with these answers, and takes the favorite after them.
    pub fn complete(&mut self, path: &[usize]) -> Plan {
        self.follow(path, 0.0, |_, _| {}).plan
    }

    /// Likeliest first. There is always one.
    pub fn first_answers(&mut self) -> Vec<FirstAnswer> {
        let mut first = None;
        // Only the first question is scored; any answers will do for the rest.
        self.compose(|_, scores| {
            first.get_or_insert_with(scores);
            0
        });
        let scores = first.unwrap_or_else(|| [0.0].into_iter().collect());
        let top = scores[favorite(&scores)];
        let mut first_answers: Vec<FirstAnswer> = scores.iter().map(|score| score - top).enumerate().collect();
        first_answers.sort_by(|a, b| b.1.total_cmp(&a.1));
        first_answers
    }

    /// The favorite move with that first answer, then up to `variations` that depart from it at one question.
    pub fn moves(&mut self, (first, prior): FirstAnswer, variations: usize) -> Vec<Candidate> {
        let mut path = vec![first];
        let mut departures = Vec::new();
        let mut moves = vec![self.follow(&[first], prior, |best, scores| {
            let others = scores.into_iter().enumerate().filter(|&(at, score)| at != best && score > UNLIKELY);
            departures.extend(others.map(|(at, score)| (path.len(), at, score)));
            path.push(best);
        })];
        departures.sort_by(|a, b| b.2.total_cmp(&a.2));
        for (depth, answer, score) in departures.into_iter().take(2 * variations) {
            if moves.len() > variations {
                break;
            }
            let other = self.follow(&[&path[..depth], &[answer]].concat(), prior + score, |_, _| {});
            if moves.iter().all(|known| known.plan != other.plan) {
                moves.push(other);
            }
        }
        moves
    }
}

fn favorite(scores: &[f32]) -> usize {
    (1..scores.len()).fold(0, |best, at| if scores[at] > scores[best] { at } else { best })
}
