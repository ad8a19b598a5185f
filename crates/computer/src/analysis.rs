//! All that can be made of a game's public events.

use container_rules::{Board, BySeat, Event};

use super::appraisal::ByCard;
use super::cards::Cards;
use super::evaluation::Knowledge;
use super::habits::HABITS;
use super::memory::Memory;
use super::model::Model;

#[derive(Clone)]
pub struct HistoryAnalysis<'a> {
    pub model: &'a Model,
    pub memory: Memory,
    pub cards: Cards,
    pub habits: BySeat<[f32; HABITS]>,
    events_read: usize,
}

impl<'a> HistoryAnalysis<'a> {
    /// `history` is every event from the deal up to `board`.
    pub fn new(model: &'a Model, board: &Board, history: &[Event]) -> HistoryAnalysis<'a> {
        let memory = Memory::new(board);
        let cards = Cards::new(board.size.into());
        let mut analysis = HistoryAnalysis { model, memory, cards, habits: BySeat::default(), events_read: 0 };
        analysis.catch_up(history);
        analysis
    }

    /// Reads the events that are new in a longer history of the same game. Says whether they bear on the cards.
    pub fn catch_up(&mut self, history: &[Event]) -> bool {
        let before = self.memory.habits;
        history[self.events_read..].iter().for_each(|event| self.memory.note(event));
        self.events_read = history.len();
        for ((features, habits), before) in self.habits.0.iter_mut().zip(&self.memory.habits.0).zip(&before.0) {
            if habits != before {
                *features = habits.features();
            }
        }
        self.cards.read(&self.model.reader, &self.memory.clues)
    }

    pub fn knowledge<'b>(&'b self, odds: &'b BySeat<ByCard>) -> Knowledge<'b> {
        let accounts = &self.memory.accounts;
        Knowledge {
            cash: accounts.cash,
            payments: &accounts.payments,
            islands: &self.memory.islands,
            odds,
            habits: &self.habits,
        }
    }
}
