//! Loans, their interest, and the seizures that follow a default.

use arrayvec::ArrayVec;

use super::{Container, District, Event, Game, Lot, Money, Phase, Pile, Player, Seat, Seizure, Sink, Stock};

/// What a loan gives, and what it costs to repay.
pub const LOAN: Money = 10;
/// What a loan costs at the end of the game.
pub const LOAN_PENALTY: Money = 11;
pub const MAX_LOANS: u8 = 2;

/// A place that the Bank seizes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Island,
    Ship,
    Holding,
    District(District),
}

impl Player {
    /// The first place that has anything to seize, and the different containers there.
    pub fn seizable(&self) -> Option<(Storage, ArrayVec<Seizure, 8>)> {
        let piles = [(Storage::Island, self.island), (Storage::Ship, self.cargo), (Storage::Holding, self.holding)];
        if let Some((from, pile)) = piles.into_iter().find(|(_, pile)| !pile.is_empty()) {
            return Some((from, pile.colors().map(|color| Seizure { color, price: None }).collect()));
        }
        let district = [District::Harbor, District::Factory].into_iter().find(|&it| !self.stock[it].is_empty())?;
        let choices = self.stock[district].groups().map(|(container, _)| container.into());
        Some((Storage::District(district), choices.collect()))
    }

    fn give_up(&mut self, from: Storage, Seizure { color, price }: Seizure) {
        match from {
            Storage::Island => self.island -= Pile::one(color),
            Storage::Ship => self.cargo -= Pile::one(color),
            Storage::Holding => self.holding -= Pile::one(color),
            Storage::District(district) => {
                let taken: Stock = price.map(|price| Container { color, price }).into_iter().collect();
                self.stock[district] = self.stock[district] - taken;
            }
        }
    }
}

impl Game {
    pub(super) fn take_loan(&mut self, seat: Seat, events: &mut impl Sink) {
        if matches!(self.board.phase, Phase::Bidding { .. }) {
            self.hands[seat].cash += LOAN;
            self.hands[seat].secret_loans += 1;
        } else {
            self.borrow(seat, false, events);
        }
    }

    fn borrow(&mut self, seat: Seat, forced: bool, events: &mut impl Sink) {
        self.hands[seat].cash += LOAN;
        self.board.players[seat].loans += 1;
        events(Event::LoanTaken { seat, forced });
    }

    pub(super) fn repay_loan(&mut self, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        self.hands[seat].cash -= LOAN;
        self.board.players[seat].loans -= 1;
        events(Event::LoanRepaid { seat });
    }

    /// The turn's first step.
    pub(super) fn pay_interest(&mut self, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let loans = self.board.players[seat].loans;
        let due = Money::from(loans);
        if self.hands[seat].cash < due && loans < MAX_LOANS {
            self.borrow(seat, true, events);
        }
        let amount = due.min(self.hands[seat].cash);
        if amount > 0 {
            self.hands[seat].cash -= amount;
            self.board.bank.take_cash(amount);
            events(Event::InterestPaid { seat, amount });
        }
        if amount < due {
            events(Event::Defaulted { seat, unpaid: due - amount });
        }
        self.collect((due - amount) as u8, Lot::FIRST, None, events);
    }

    pub(super) fn seize(&mut self, take: Seizure, events: &mut impl Sink) {
        if let Phase::Seize { unpaid, next } = self.board.phase {
            self.collect(unpaid, next, Some(take), events);
        }
    }

    /// Seizes a container for each unpaid dollar, `picked` first, and stops wherever there is a choice.
    fn collect(&mut self, mut unpaid: u8, mut next: Lot, mut picked: Option<Seizure>, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        while unpaid > 0 {
            let Some((from, choices)) = self.board.players[seat].seizable() else {
                events(Event::InterestForgiven { seat, amount: unpaid.into() });
                break;
            };
            let Some(take) = picked.take().or((choices.len() == 1).then(|| choices[0])) else {
                self.board.phase = Phase::Seize { unpaid, next };
                return;
            };
            self.board.players[seat].give_up(from, take);
            next = self.board.bank.take_container(take.color, next);
            unpaid -= 1;
            events(Event::Seized { seat, from, take });
        }
        self.after_interest(events);
    }
}
