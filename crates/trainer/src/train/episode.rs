//! One game of training, and what each network learns from it.

use container_computer::evaluation::Evaluation;
use container_computer::forecast::Forecast;
use container_computer::{Dice, cards, endgame, pace};
use container_rules::*;

use super::curves::Tally;
use super::questions::{self, ANCHORED_SHARE, Anchor, Questions};
use super::returns::{self, Position};
use super::seating::{Role, Seating, TableKind};
use super::{Gradients, Step, gradient, teaching};
use crate::club::Club;
use crate::opponents::{Opponent, forced};
use crate::quirks;
use crate::setting::Setting;
use crate::table::Table;

/// An odd opening lasts up to this many rounds. So many of its moves are random, and the rest are a stranger's.
const OPENING_ROUNDS: u32 = 5;
const RANDOM_IN_OPENING: f32 = 0.3;
/// The share of seats whose card is read from all of their clues, and not from some first part.
const ALL_CLUES: f32 = 0.4;

/// How a game went for the seat that was unlike the rest.
pub struct Report {
    pub kind: TableKind,
    pub setting: Setting,
    pub member: Option<usize>,
    pub script: Option<Club>,
    pub result: Forecast,
}

struct Episode<'a> {
    step: &'a Step<'a>,
    seating: Seating<'a>,
    table: Table<'a>,
    dice: Dice,
    /// The last round of an odd opening, and how the learners play until then.
    opening: Option<(u32, Club)>,
    positions: Vec<Position>,
    /// Moves to be copied by the policy, and by the network that predicts rivals.
    copied: Vec<Questions>,
    predicted: Vec<Questions>,
    tally: &'a mut Tally,
}

pub fn play(step: &Step, seed: u64, gradients: &mut Gradients, tally: &mut Tally) -> Report {
    let mut dice = Dice::new(seed);
    let seating = Seating::draw(step, &mut dice);
    let (size, options) = seating.setting.varied(&mut dice);
    let opens_oddly = dice.sample_uniform() < step.settings.policy.odd_openings;
    let opening = opens_oddly.then(|| (1 + dice.below(OPENING_ROUNDS), Club::stranger(&mut dice)));
    let table = Table::new(step.model, size, options, seed);
    let mut episode = Episode {
        step,
        seating,
        table,
        dice,
        opening,
        positions: Vec::new(),
        copied: Vec::new(),
        predicted: Vec::new(),
        tally,
    };
    let mut turn = 0;
    while let Some(seat) = episode.table.next() {
        let number = episode.table.game.board().turn.number;
        episode.make_move(seat, std::mem::replace(&mut turn, number) != number);
    }
    episode.learn(gradients)
}

impl Episode<'_> {
    fn make_move(&mut self, seat: Seat, begins_turn: bool) {
        let board = self.table.game.board();
        let role = self.seating.roles[seat.index()];
        let learns = matches!(role, Role::Learner | Role::Hunter);
        // A table that nobody can bring to an end takes the offer to finish.
        let dead = begins_turn && board.phase == Phase::Turn && pace::dead_rounds(board, &self.table.history).is_some();
        let is_computer = learns || matches!(role, Role::Opponent(Opponent::Biased(_), _));
        let forced = if dead { Some(Move::Finish) } else { forced(&self.table, seat, is_computer) };
        let sealed = matches!(board.phase, Phase::Bidding { bidders, missing, .. } if bidders != missing);
        if begins_turn || (!sealed && forced.is_none() && (learns || board.phase != Phase::Turn)) {
            self.note_position();
        }
        let action = forced.unwrap_or_else(|| match role {
            Role::Opponent(opponent, mistakes) => self.opponents_move(seat, &opponent, mistakes),
            Role::Learner | Role::Hunter => self.learners_move(seat, matches!(role, Role::Hunter)),
        });
        self.table.carry_out(seat, action);
    }

    fn note_position(&mut self) {
        let table = &self.table;
        let cards = BySeat::from_fn(|seat| table.game.hand(seat).card);
        let certain = cards::certain(&cards);
        let board = table.game.board();
        let learners = board.seats().iter().filter(|seat| matches!(self.seating.roles[seat.index()], Role::Learner));
        let input = Evaluation::new(board, table.analysis.knowledge(&certain)).value_input(&cards, learners.collect());
        let activations = self.step.model.value.read(&input);
        let kept = self.dice.sample_uniform() < self.step.settings.value.share;
        self.positions.push(Position {
            forecasts: activations.forecasts,
            sharpness: activations.sharpness,
            sample: kept.then(|| Box::new((input, activations))),
            moves: Vec::new(),
            off_policy: false,
        });
    }

    /// The move of an odd opening, or a mistake, if this is the time for one.
    fn odd_move(&mut self, seat: Seat, mistakes: f32) -> Option<Move> {
        let view = self.table.game.view(seat);
        let stranger = self.opening.filter(|&(last, _)| view.board.round() <= last).map(|(_, club)| club);
        let dice = Dice::new(self.dice.roll());
        if self.dice.sample_uniform() < if stranger.is_some() { RANDOM_IN_OPENING } else { mistakes } {
            return Some(quirks::random(view, dice));
        }
        stranger.map(|club| Opponent::Club(club).plan(&self.table, seat, dice))
    }

    fn opponents_move(&mut self, seat: Seat, opponent: &Opponent, mistakes: f32) -> Move {
        if let Some(action) = self.odd_move(seat, mistakes) {
            return action;
        }
        let action = opponent.plan(&self.table, seat, Dice::new(self.dice.roll()));
        let style = &self.seating.styles[seat.index()];
        if self.seating.kind == TableKind::Imitation
            && let Some((questions, likelihood)) =
                questions::imitate(&self.step.model.policy, (&self.table, seat), Some(style), action)
        {
            self.copied.push(*questions);
            self.tally.add("imitation", likelihood);
        }
        self.predict(seat, action);
        action
    }

    fn learners_move(&mut self, seat: Seat, hunts: bool) -> Move {
        let step = self.step;
        let settings = step.settings;
        let odd = self.odd_move(seat, settings.policy.mistakes);
        let table = &self.table;
        let position = self.positions.last_mut().expect("a turn begins with a position");
        if let Some(action) = odd {
            position.off_policy = true;
            return action;
        }
        let known = table.analysis.knowledge(&table.odds[seat]);
        let action = endgame::winning_move(table.game.view(seat), &known, table.analysis.memory.repaid).map_or_else(
            || {
                let net = if hunts { &step.league.policy } else { &step.model.policy };
                let weight = if hunts { settings.league.anchor } else { step.anchor_weight };
                let luck = self.dice.sample_uniform();
                let anchor = Anchor { policy: step.anchor, weight, least_odds: settings.policy.least_odds };
                let anchor = (luck < ANCHORED_SHARE).then_some(anchor);
                let style = &self.seating.styles[seat.index()];
                let explores = self.dice.sample_uniform() < settings.policy.exploration;
                let explored = explores.then(|| self.dice.below(5).saturating_sub(2) as usize);
                let (action, questions, off_policy) =
                    questions::play(net, anchor, (table, seat), style, explored, Dice::new(self.dice.roll()));
                position.off_policy |= off_policy;
                if let Some(mut questions) = questions {
                    if luck < settings.teaching.share {
                        let dice = Dice::new(self.dice.roll());
                        teaching::teach(
                            &settings.teaching,
                            (net, style),
                            (table, seat),
                            position,
                            &mut questions,
                            dice,
                        );
                    }
                    if anchor.is_some() {
                        self.tally.add("divergence", questions.penalty() / weight);
                    }
                    position.moves.push((seat, action.kind(), questions));
                }
                action
            },
            |plan| plan.action,
        );
        self.predict(seat, action);
        action
    }

    /// Auctions are few, and decide most, so they are learned from more often.
    fn predict(&mut self, seat: Seat, action: Move) {
        let more = if self.table.game.board().phase == Phase::Turn { 1.0 } else { 2.0 };
        if self.dice.sample_uniform() < more * self.step.settings.rival.share
            && let Some((questions, likelihood)) =
                questions::imitate(&self.step.model.rival, (&self.table, seat), None, action)
        {
            self.predicted.push(*questions);
            self.tally.add("prediction", likelihood);
        }
    }

    /// One network at a time, which fits the processor's cache.
    fn learn(mut self, gradients: &mut Gradients) -> Report {
        let Step { model, backward, league, settings, .. } = self.step;
        let outcome = self.table.results();
        self.tally.game(&self.seating, &self.table, &self.positions, &outcome);
        let returns = returns::work_back(settings, self.positions, outcome);
        for (sample, slopes) in returns.samples {
            gradient::value(&backward.value, &mut gradients.model.value, &sample.0, &sample.1, &slopes);
        }
        for (seat, mut questions, advantage) in returns.moves {
            match self.seating.roles[seat.index()] {
                Role::Hunter => questions.learn((&league.policy, &backward.hunter), &mut gradients.hunter, advantage),
                _ => questions.learn((&model.policy, &backward.policy), &mut gradients.model.policy, advantage),
            }
        }
        for questions in &mut self.copied {
            questions.learn((&model.policy, &backward.policy), &mut gradients.model.policy, 0.0);
        }
        for questions in &mut self.predicted {
            questions.learn((&model.rival, &backward.rival), &mut gradients.model.rival, 0.0);
        }
        // Clues are many, so one seat's are enough.
        let seat = Seat::new(self.dice.below(self.seating.roles.len() as u32) as usize);
        let mut clues: Vec<_> = self.table.analysis.memory.clues.iter().filter(|clue| clue.seat == seat).collect();
        if self.dice.sample_uniform() > ALL_CLUES {
            clues.truncate(self.dice.below(clues.len() as u32 + 1) as usize);
        }
        let card = self.table.game.hand(seat).card.0 as usize;
        self.tally.add("card", gradient::reader(&model.reader, &mut gradients.model.reader, &clues, card));

        let Seating { kind, setting, member, odd_one, ref roles, .. } = self.seating;
        let script =
            if let Role::Opponent(Opponent::Club(club), _) = roles[odd_one.index()] { Some(club) } else { None };
        Report { kind, setting, member, script, result: outcome[odd_one] }
    }
}
