//! The computer's judgment of a finished game.

use container_computer as computer;
use container_rules::{Move, Seat};
use serde::{Deserialize, Serialize};

use super::each;

#[derive(Serialize, Deserialize)]
pub struct Review {
    decisions: Vec<Decision>,
    chances: Vec<Chances>,
    #[serde(default)]
    turning_points: Vec<TurningPoint>,
    #[serde(default)]
    judge: u64,
}

impl From<computer::Review> for Review {
    fn from(it: computer::Review) -> Self {
        Self {
            decisions: each(it.decisions),
            chances: each(it.chances),
            turning_points: each(it.turning_points),
            judge: it.judge,
        }
    }
}

impl From<Review> for computer::Review {
    fn from(it: Review) -> Self {
        Self {
            decisions: each(it.decisions),
            chances: each(it.chances),
            turning_points: each(it.turning_points),
            judge: it.judge,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Decision {
    index: usize,
    seat: Seat,
    best: Move,
    best_loans: u8,
    loss: f32,
    #[serde(default)]
    lost_chance: f32,
    gain: f32,
    /// By name. One that this release does not know counts as none.
    #[serde(default)]
    habit: Option<String>,
}

impl From<computer::Decision> for Decision {
    fn from(it: computer::Decision) -> Self {
        Self {
            index: it.index,
            seat: it.seat,
            best: it.best,
            best_loans: it.best_loans,
            loss: it.loss,
            lost_chance: it.lost_chance,
            gain: it.gain,
            habit: it.habit.map(|habit| <&str>::from(habit).into()),
        }
    }
}

impl From<Decision> for computer::Decision {
    fn from(it: Decision) -> Self {
        Self {
            index: it.index,
            seat: it.seat,
            best: it.best,
            best_loans: it.best_loans,
            loss: it.loss,
            lost_chance: it.lost_chance,
            gain: it.gain,
            habit: it.habit.and_then(|name| name.parse().ok()),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Chances {
    index: usize,
    win: Vec<f32>,
}

impl From<computer::Chances> for Chances {
    fn from(it: computer::Chances) -> Self {
        Self { index: it.index, win: it.win }
    }
}

impl From<Chances> for computer::Chances {
    fn from(it: Chances) -> Self {
        Self { index: it.index, win: it.win }
    }
}

#[derive(Serialize, Deserialize)]
struct TurningPoint {
    turn: usize,
    seat: Seat,
    index: usize,
}

impl From<computer::TurningPoint> for TurningPoint {
    fn from(it: computer::TurningPoint) -> Self {
        Self { turn: it.turn, seat: it.seat, index: it.index }
    }
}

impl From<TurningPoint> for computer::TurningPoint {
    fn from(it: TurningPoint) -> Self {
        Self { turn: it.turn, seat: it.seat, index: it.index }
    }
}
