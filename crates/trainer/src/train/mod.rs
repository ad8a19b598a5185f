//! Makes the weights.

mod answers;
mod episode;
mod exploiters;
mod gradient;
pub mod heuristic;
mod optimizer;
mod stages;

use std::path::Path;

use anyhow::Context;
use container_computer::Dice;
use container_computer::layer::{Layer, add};
use container_computer::model::{Model, Policy, Value};
use episode::Tally;
use exploiters::Exploiters;
use gradient::Backward;
use optimizer::Optimizer;
pub use stages::{COURSES, Goal, Stage};

use crate::report::{THREADS, parallel};

/// What the games of one step share.
pub struct Batch<'a> {
    stage: Stage,
    model: &'a Model,
    /// Of the policy that learns, and of the value.
    back: [Backward; 2],
    exploiters: &'a Exploiters,
    policies: Vec<&'a Policy>,
    /// The stage's, at this step.
    entropy: f32,
}

pub struct Trainer {
    pub model: Model,
    pub exploiters: Exploiters,
    pub earlier: Vec<Policy>,
    pub dice: Dice,
}

impl Trainer {
    fn open(course: u8, file: &Path) -> anyhow::Result<Trainer> {
        let mut model = Model::zero();
        let mut dice = Dice::new(course.into());
        if course == 1 {
            model.layers().for_each(|layer| optimizer::randomize(layer, 1.2, &mut dice));
            optimizer::randomize(&mut model.value.0[Value::OUTPUT], 0.1, &mut dice);
        } else {
            let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            model = Model::from_bytes(&bytes).with_context(|| format!("{} holds no weights", file.display()))?;
        }
        Ok(Trainer { model, exploiters: Exploiters::new(), earlier: Vec::new(), dice })
    }

    pub fn run(&mut self, stage: Stage, mut save: impl FnMut(&Trainer)) {
        let mut optimizers = nets(&mut self.model).map(|net| Optimizer::new(net));
        let steps = stage.games / stage.batch;
        let mut total = Tally::default();
        for step in 0..steps {
            let due = |every: u64| (step + 1) * stage.batch % every < stage.batch;
            let along = |[first, last]: [f32; 2]| first + (last - first) * step as f32 / steps as f32;
            let model = &self.model;
            let first_seed = self.dice.roll() >> 1;
            let policies = self.earlier.iter().chain([&model.policy; 4]).collect();
            let goal = stage.goal;
            let entropy = along(stage.entropy);
            let learner = if goal == Goal::Observe { &model.rival } else { &model.policy };
            let back = [Backward::of(&learner.0), Backward::of(&model.value.0)];
            let batch = Batch { stage, model, back, exploiters: &self.exploiters, policies, entropy };
            let shares = parallel(THREADS, |thread| {
                let mut gradient = Model::zero();
                let mut tally = Tally::default();
                for game in (thread..stage.batch).step_by(THREADS as usize) {
                    episode::play(&batch, first_seed + game, &mut gradient, &mut tally);
                }
                (gradient, tally)
            });
            let mut sum = Model::zero();
            for (mut gradient, tally) in shares {
                for (sum, layer) in sum.layers().zip(gradient.layers()) {
                    sum.rows
                        .iter_mut()
                        .zip(&layer.rows)
                        .for_each(|(sum, row)| add(std::slice::from_mut(&mut sum.0), 1.0, &[row.0]));
                }
                total
                    .sums
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(tally.sums.as_flattened())
                    .for_each(|(sum, it)| *sum += it);
            }
            let learns = [goal != Goal::Observe, goal == Goal::Observe, true, true];
            let pairs = nets(&mut self.model).into_iter().zip(nets(&mut sum));
            for ((net, gradient), (optimizer, learns)) in pairs.zip(optimizers.iter_mut().zip(learns)) {
                if learns {
                    optimizer.step(net, gradient, along(stage.rate));
                }
            }
            if goal != Goal::Observe {
                self.model.rival.clone_from(&self.model.policy);
            }
            if due(stage.exploit_every) {
                self.exploiters.find(&self.model, stage.rematches > 0.0, &mut self.dice);
                self.earlier.push(self.model.policy.clone());
            }
            if due(10_000) {
                let means =
                    Tally::NAMES.iter().zip(std::mem::take(&mut total).sums).filter(|(_, [_, count])| *count > 0.0);
                let means: Vec<_> = means.map(|(name, [sum, count])| format!("{name} {:.3}", sum / count)).collect();
                eprintln!("{goal:?} {}: {}", (step + 1) * stage.batch, means.join(", "));
                save(self);
            }
        }
        save(self);
    }
}

fn nets(model: &mut Model) -> [&mut Vec<Layer>; 4] {
    [&mut model.policy.0, &mut model.rival.0, &mut model.value.0, &mut model.reader.0]
}

/// The file that [`Model::from_bytes`] reads.
pub fn to_bytes(model: &Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    for layer in model.clone().layers() {
        let weights = layer.rows.iter().flat_map(|row| row.0);
        let scale =
            weights.clone().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / f32::from(i16::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(weights.flat_map(|weight| ((weight / scale).round() as i16).to_le_bytes()));
    }
    bytes
}

/// Writes the weights as they improve, so that a run that is stopped still leaves some.
pub fn course(course: u8, file: &Path) -> anyhow::Result<()> {
    let mut trainer = Trainer::open(course, file)?;
    let mut written = Ok(());
    for &stage in COURSES[usize::from(course) - 1] {
        trainer.run(stage, |trainer| written = std::fs::write(file, to_bytes(&trainer.model)));
        std::mem::replace(&mut written, Ok(())).with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
