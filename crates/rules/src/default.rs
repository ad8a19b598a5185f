//! A default: what a debtor loses for interest that they cannot pay.

use arrayvec::ArrayVec;

use super::{Color, Container, District, Event, Game, Lot, Phase, Pile, Player, Seizure, Sink, Stock};

/// Without a Bank, a default leaves a player this many buildings of each kind.
const PROTECTED_BUILDINGS: u8 = 2;

/// A place that containers are seized from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// The scoring area, which is taken from first.
    Island,
    /// The cargo, which only a Bank takes.
    Ship,
    /// The holding area at the Bank.
    Holding,
    /// Goods on sale, which go last: the harbor's, then the factory's.
    District(District),
}

/// What a default takes, in an edition without a Bank, from a debtor who has no containers left to seize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    /// Taken first, down to the last two.
    Warehouse,
    /// The one built last, down to the last two.
    Factory(Color),
}

/// A default that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Debt {
    /// Dollars, one for each loan.
    pub unpaid: u8,
    /// Where the payment into the Bank goes on.
    next: Lot,
    /// Without a Bank, a dollar costs two containers from the districts, and the first has gone.
    half_paid: bool,
}

impl Debt {
    /// Before anything has been seized for it.
    pub const fn of(unpaid: u8) -> Debt {
        Debt { unpaid, next: Lot::FIRST, half_paid: false }
    }
}

impl Player {
    /// The first place that has anything to seize, and the different containers there. Only a Bank takes cargo.
    pub(super) fn seizable(&self, bank: bool) -> Option<(Storage, ArrayVec<Seizure, 8>)> {
        let piles = [(Storage::Island, self.island), (Storage::Ship, self.cargo), (Storage::Holding, self.holding)];
        if let Some((from, pile)) = piles.into_iter().take(if bank { 3 } else { 1 }).find(|(_, it)| !it.is_empty()) {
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

    /// Whether the rest of a default without a Bank takes everything in the place that it has reached.
    fn loses_all(&self, from: Storage, debt: Debt) -> bool {
        match from {
            Storage::District(district) => self.stock[district].len() <= 2 * debt.unpaid - u8::from(debt.half_paid),
            _ => self.island.len() <= debt.unpaid,
        }
    }

    fn give_up_building(&mut self) -> Option<Building> {
        if self.warehouses > PROTECTED_BUILDINGS {
            self.warehouses -= 1;
            return Some(Building::Warehouse);
        }
        let color = self.latest_factories.iter_mut().rev().find_map(Option::take)?;
        self.factories -= Pile::one(color);
        Some(Building::Factory(color))
    }

    /// Notes a new factory, if it is one that a default can take.
    pub(super) fn note_factory(&mut self, color: Color) {
        if let Some(index) = self.factories.len().checked_sub(PROTECTED_BUILDINGS + 1) {
            self.latest_factories[usize::from(index)] = Some(color);
        }
    }
}

impl Game {
    pub(super) fn seize(&mut self, take: Seizure, events: &mut impl Sink) {
        if let Phase::Seize(debt) = self.board.phase {
            self.collect(debt, Some(take), events);
        }
    }

    /// Collects each unpaid dollar, `picked` first, and stops wherever there is a choice.
    pub(super) fn collect(&mut self, mut debt: Debt, mut picked: Option<Seizure>, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let bank = self.board.rules.has_bank();
        while debt.unpaid > 0 {
            let debtor = &mut self.board.players[seat];
            let Some((from, choices)) = debtor.seizable(bank) else {
                let Some(building) = (!bank).then(|| debtor.give_up_building()).flatten() else {
                    events(Event::InterestForgiven { seat, amount: debt.unpaid.into() });
                    break;
                };
                debtor.loans -= 1;
                debt.unpaid -= 1;
                events(Event::BuildingSeized { seat, building });
                continue;
            };
            let unasked = choices.len() == 1 || (!bank && debtor.loses_all(from, debt));
            let Some(take) = picked.take().or(unasked.then(|| choices[0])) else {
                self.board.phase = Phase::Seize(debt);
                return;
            };
            debtor.give_up(from, take);
            if bank {
                debt.next = self.board.bank.take_container(take.color, debt.next);
            } else {
                debt.half_paid = !debt.half_paid && from != Storage::Island && !debtor.stock.pile().is_empty();
            }
            debt.unpaid -= u8::from(!debt.half_paid);
            events(Event::Seized { seat, from, take });
        }
        self.after_interest(events);
    }
}
