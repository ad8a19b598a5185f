//! Makes the weights, in one loop: play a batch of games, step every network, and tell the league how its members did.
//! `docs/contributors/computer.md` explains the method.

mod answers;
mod curves;
mod episode;
mod files;
mod gradient;
mod league;
mod optimizer;
mod questions;
mod returns;
mod seating;
mod settings;
mod teaching;

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use container_computer::Dice;
use container_computer::layer::{Layer, add};
use container_computer::model::{Model, Policy, Value};
use curves::{Curves, Tally};
pub use files::WEIGHTS;
use gradient::Backward;
use league::League;
use optimizer::Optimizer;
use rayon::prelude::*;
use seating::TableKind;
use serde::{Deserialize, Serialize};
pub use settings::Settings;

use crate::report::parallel;

/// A batch is split this many ways on any machine, so that its sums are always the same.
const SHARDS: u64 = 6;
/// Copying is the easier task, and takes smaller batches and larger steps.
const IMITATION_BATCHES: u64 = 4;
const IMITATION_RATE: f32 = 1.5;
/// The size of the first weights, in the hidden layers and in the value's outputs.
const HIDDEN_GAIN: f32 = 1.2;
const OUTPUT_GAIN: f32 = 0.05;

/// The whole state of a run.
#[derive(Serialize, Deserialize)]
pub struct Trainer {
    settings: Settings,
    /// Those played so far.
    pub games: u64,
    pub model: Model,
    /// The policy as it was when it had copied the club players.
    anchor: Policy,
    league: League,
    /// In the order of [`nets`].
    optimizers: Vec<Optimizer>,
    curves: Curves,
    /// Whether the policy is a fresh exploiter of the anchor.
    challenges: bool,
}

/// What the games of one batch share.
struct Step<'a> {
    settings: &'a Settings,
    model: &'a Model,
    anchor: &'a Policy,
    anchor_weight: f32,
    league: &'a League,
    backward: Backwards,
    /// The kind of every table, if there is only one.
    only: Option<TableKind>,
}

struct Backwards {
    policy: Backward,
    rival: Backward,
    value: Backward,
    hunter: Backward,
}

struct Gradients {
    model: Model,
    hunter: Policy,
}

fn nets<'a>(model: &'a mut Model, hunter: &'a mut Policy) -> [&'a mut Vec<Layer>; 5] {
    [&mut model.policy.0, &mut model.rival.0, &mut model.value.0, &mut model.reader.0, &mut hunter.0]
}

impl Gradients {
    fn nets(&mut self) -> [&mut Vec<Layer>; 5] {
        nets(&mut self.model, &mut self.hunter)
    }

    fn plus(mut self, mut other: Gradients) -> Gradients {
        for (sum, layer) in self.nets().into_iter().flatten().zip(other.nets().into_iter().flatten()) {
            for (sum, row) in sum.rows.iter_mut().zip(&layer.rows) {
                add(std::slice::from_mut(&mut sum.0), 1.0, &[row.0]);
            }
        }
        self
    }
}

impl Trainer {
    pub fn new(settings: Settings) -> Trainer {
        let mut model = Model::zero();
        let mut dice = Dice::new(settings.seed);
        model.layers().for_each(|layer| optimizer::randomize(layer, HIDDEN_GAIN, &mut dice));
        optimizer::randomize(&mut model.value.0[Value::OUTPUT], OUTPUT_GAIN, &mut dice);
        Trainer::from(settings, model, false)
    }

    /// A run whose policy starts as the model's, and learns only to beat tables of it.
    pub fn challenger(settings: Settings, model: &Model) -> Trainer {
        Trainer::from(Settings { imitation_games: 0, ..settings }, model.clone(), true)
    }

    fn from(settings: Settings, mut model: Model, challenges: bool) -> Trainer {
        let anchor = model.policy.clone();
        let mut league = League::new(anchor.clone());
        let optimizers = nets(&mut model, &mut league.policy).map(|net| Optimizer::new(net)).into();
        Trainer { settings, games: 0, model, anchor, league, optimizers, curves: Curves::default(), challenges }
    }

    /// Plays on to the end of the run, with a checkpoint in `folder` every so often.
    pub fn run(&mut self, folder: &Path) -> Result<()> {
        let started = Instant::now();
        let first = self.games;
        while self.games < self.settings.games {
            let line = self.train_to_checkpoint();
            self.save(folder)?;
            let pace = started.elapsed().as_secs_f64() / 60.0 / (self.games - first) as f64;
            let left = pace * self.settings.games.saturating_sub(self.games) as f64;
            eprintln!("{} of {} games, {left:.0} min left: {line}", self.games, self.settings.games);
        }
        Ok(())
    }

    /// Returns a line of progress.
    pub fn train_to_checkpoint(&mut self) -> String {
        let every = self.settings.checkpoint_games;
        let until = ((self.games / every + 1) * every).min(self.settings.games);
        let mut tally = Tally::default();
        while self.games < until {
            self.step(&mut tally);
        }
        tally.add("weakest_table", self.league.weakness.into_iter().fold(0.0, f32::max));
        self.curves.push(self.games, tally)
    }

    fn step(&mut self, tally: &mut Tally) {
        let imitates = self.games < self.settings.imitation_games;
        let batch = self.settings.batch.div_ceil(if imitates { IMITATION_BATCHES } else { 1 });
        let (mut gradients, reports) = self.play(batch, imitates, tally);
        let rate = self.settings.after(self.games, self.settings.rate) * if imitates { IMITATION_RATE } else { 1.0 };
        let nets = nets(&mut self.model, &mut self.league.policy).into_par_iter().zip(gradients.nets());
        nets.zip(&mut self.optimizers).for_each(|((net, gradient), optimizer)| optimizer.step(net, gradient, rate));
        for report in reports {
            if matches!(report.kind, TableKind::League | TableKind::ScriptHunt | TableKind::PolicyHunt) {
                self.league.note(report.member, report.setting, report.result.win);
            } else if report.kind == TableKind::Challenge {
                self.league.note(None, report.setting, report.result.win);
            }
            if let Some(script) = report.script.filter(|_| report.kind == TableKind::ScriptHunt) {
                self.league.script.note(script, &report.result, self.settings.league.generation);
            }
        }
        self.games += batch;
        if imitates {
            self.anchor.clone_from(&self.model.policy);
            self.league.policy.clone_from(&self.model.policy);
        } else if self.games % self.settings.league.season_games < batch {
            self.league.next_season(&self.model.policy, &mut Dice::new(self.settings.seed).fork(!self.games));
        }
    }

    fn play(&self, batch: u64, imitates: bool, tally: &mut Tally) -> (Gradients, Vec<episode::Report>) {
        let Trainer { settings, model, anchor, league, .. } = self;
        let backward = Backwards {
            policy: Backward::of(&model.policy.0),
            rival: Backward::of(&model.rival.0),
            value: Backward::of(&model.value.0),
            hunter: Backward::of(&league.policy.0),
        };
        let only = if self.challenges { Some(TableKind::Challenge) } else { imitates.then_some(TableKind::Imitation) };
        let anchor_weight = settings.after(self.games, settings.policy.anchor);
        let step = Step { settings, model, anchor, anchor_weight, league, backward, only };
        let shard_count = if imitates { 2 } else { SHARDS };
        let shards = parallel(shard_count, |shard| {
            let mut gradients = Gradients { model: Model::zero(), hunter: Policy::zero() };
            let mut tally = Tally::default();
            let games = (self.games + shard..self.games + batch).step_by(shard_count as usize);
            // Above every seed that a test or a measurement uses.
            let seeds = games.map(|game| Dice::new(settings.seed).fork(game).roll() | 1 << 63);
            let reports: Vec<_> = seeds.map(|seed| episode::play(&step, seed, &mut gradients, &mut tally)).collect();
            (gradients, reports, tally)
        });
        let mut all = Vec::new();
        let gradients = shards.into_iter().map(|(gradients, reports, part)| {
            all.extend(reports);
            tally.merge(part);
            gradients
        });
        (gradients.reduce(Gradients::plus).expect("there is a shard"), all)
    }
}
