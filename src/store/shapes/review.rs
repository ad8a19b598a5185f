//! The computer's judgment of a finished game.

use container_computer as computer;
use container_rules::{Move, Seat};
use serde::{Deserialize, Serialize};

use super::each;

#[derive(Serialize, Deserialize)]
pub struct Review {
    decisions: Vec<Decision>,
    chances: Vec<Chances>,
}

impl From<computer::Review> for Review {
    fn from(it: computer::Review) -> Self {
        Self { decisions: each(it.decisions), chances: each(it.chances) }
    }
}

impl From<Review> for computer::Review {
    fn from(it: Review) -> Self {
        Self { decisions: each(it.decisions), chances: each(it.chances) }
    }
}

#[derive(Serialize, Deserialize)]
struct Decision {
    index: usize,
    seat: Seat,
    best: Move,
    best_loans: u8,
    loss: f32,
    gain: f32,
}

impl From<computer::Decision> for Decision {
    fn from(it: computer::Decision) -> Self {
        Self { index: it.index, seat: it.seat, best: it.best, best_loans: it.best_loans, loss: it.loss, gain: it.gain }
    }
}

impl From<Decision> for computer::Decision {
    fn from(it: Decision) -> Self {
        Self { index: it.index, seat: it.seat, best: it.best, best_loans: it.best_loans, loss: it.loss, gain: it.gain }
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
