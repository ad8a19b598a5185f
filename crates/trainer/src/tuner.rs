//! Tunes a club player's dials to beat some rival, by an evolution strategy: each generation is drawn around the best
//! of the last.

use container_computer::Dice;
use container_computer::forecast::Forecast;
use serde::{Deserialize, Serialize};

use crate::club::Club;

/// How far a generation lies from its centre, as a share of each dial's range.
const SPREAD: f32 = 0.13;
/// The share of a generation that the next is drawn around.
const ELITE: f32 = 0.15;
/// Past the elite's mean, since one game for each member says little and the mean moves slowly.
const STEP: f32 = 1.3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tuner {
    pub centre: Club,
    /// The generation so far, with each member's merit.
    tried: Vec<(f32, Club)>,
}

impl Tuner {
    pub fn new(centre: Club) -> Tuner {
        Tuner { centre, tried: Vec::new() }
    }

    pub fn draw(&self, dice: &mut Dice) -> Club {
        self.centre.varied(SPREAD, dice)
    }

    /// Notes one game of a member, and moves on once `generation` have played.
    pub fn note(&mut self, member: Club, result: &Forecast, generation: usize) {
        self.tried.push((result.margin, member));
        if self.tried.len() < generation {
            return;
        }
        self.tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.tried.truncate((ELITE * generation as f32).ceil() as usize);
        let mut centre = self.centre.dials();
        let before = centre;
        for (_, member) in &self.tried {
            for ((dial, before), tried) in centre.iter_mut().zip(before).zip(member.dials()) {
                *dial += STEP * (tried - before) / self.tried.len() as f32;
            }
        }
        *self = Tuner::new(Club::from_dials(centre));
    }
}
