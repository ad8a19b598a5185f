//! What a careful spectator knows: everyone's cash, their habits, and the clues to their cards.
//!
//! It is built from public events alone, so one memory serves every seat.

use container_rules::{ACTIONS_PER_TURN, Board, BySeat, District, Event, Money, Pile, Place, Seat, Seats, Storage};

use super::appraisal::Appraisal;
use super::clues::{Choice, Clue, Fit, Source};
use super::habits::{Activity, Habits};
use super::ledger::Accounts;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub accounts: Accounts,
    pub islands: BySeat<Appraisal>,
    pub habits: BySeat<Habits>,
    pub clues: Vec<Clue>,
    /// Whether the active player has repaid a loan in this turn.
    pub repaid: bool,
    loans: BySeat<u8>,
    fits: BySeat<Fit>,
    /// Of the delivery under way.
    cargo: Pile,
    actions_used: u8,
    docked: bool,
    supply: f32,
    first_supply: f32,
}

impl Memory {
    /// As at the deal of the game that `board` belongs to.
    pub fn new(board: &Board) -> Memory {
        let supply = 5.0 * f32::from(board.containers_per_color()) - f32::from(board.size);
        Memory {
            accounts: Accounts::default(),
            islands: BySeat([Appraisal::new(Pile::EMPTY, board.rules.options.tie_discard); 5]),
            habits: BySeat::default(),
            clues: Vec::new(),
            repaid: false,
            loans: BySeat::default(),
            fits: BySeat::default(),
            cargo: Pile::EMPTY,
            actions_used: 0,
            docked: false,
            supply,
            first_supply: supply,
        }
    }

    pub fn note(&mut self, event: &Event) {
        self.note_choice(event);
        self.accounts.note(event);
        self.note_loan(event);
        self.note_action(event);
    }

    /// Comes first, since a choice is judged by the cash and the scoring area that the player had then.
    fn note_choice(&mut self, event: &Event) {
        match *event {
            Event::DeliveryOpened { cargo, .. } => self.cargo = cargo,
            Event::BidsRevealed { runoff, bidders, bids } => self.note_bids(runoff, bidders, &bids),
            Event::Accepted { seat, winner, amount, cargo } => {
                self.note_clue(seat, Source::Accept, cargo, amount);
                self.habits[seat].delivered(cargo.len(), false);
                self.add_to_island(winner, cargo);
            }
            Event::BoughtOut { seat, amount, cargo } => {
                self.note_clue(seat, Source::BuyOut, cargo, amount);
                self.habits[seat].delivered(cargo.len(), true);
                self.add_to_island(seat, cargo);
            }
            Event::Seized { seat, from: Storage::Island, take } => {
                let island = &mut self.islands[seat];
                island.update(island.area - Pile::one(take.color));
            }
            Event::BoughtFromHarbor { seat, take, .. } => {
                self.note_clue(seat, Source::HarborPurchase, take.pile(), take.cost());
                self.habits[seat].bought(District::Harbor, &take);
            }
            Event::BoughtFromFactory { seat, take, prices, .. } => {
                self.note_clue(seat, Source::FactoryPurchase, take.pile(), take.cost());
                self.habits[seat].bought(District::Factory, &take);
                self.habits[seat].asked(District::Harbor, &prices);
            }
            Event::BuiltFactory { seat, color, cost } => {
                self.note_clue(seat, Source::NewFactory, Pile::one(color), cost)
            }
            Event::WonContainers { seat, paid, prize, .. } => self.note_clue(seat, Source::BankLot, prize, paid),
            Event::Produced { seat, made, prices, .. } => {
                self.supply -= f32::from(made.len());
                self.habits[seat].asked(District::Factory, &prices);
            }
            Event::SoldDomestic { .. } => self.supply += 1.0,
            Event::Repriced { seat, district, prices } => self.habits[seat].asked(district, &prices),
            _ => {}
        }
    }

    fn note_loan(&mut self, event: &Event) {
        match *event {
            Event::LoanTaken { seat, .. } => self.loans[seat] += 1,
            Event::LoanRepaid { seat } => {
                self.loans[seat] -= 1;
                self.repaid = true;
            }
            Event::BuildingSeized { seat, .. } => self.loans[seat] -= 1,
            _ => {}
        }
    }

    fn note_action(&mut self, event: &Event) {
        let (seat, activity) = match *event {
            Event::Produced { seat, .. } => (seat, Some(Activity::Produce)),
            Event::BoughtFromFactory { seat, .. } => (seat, Some(Activity::StockHarbor)),
            Event::BoughtFromHarbor { seat, .. } => (seat, Some(Activity::LoadShip)),
            Event::Sailed { seat, to } => (seat, (to == Place::Island).then_some(Activity::Deliver)),
            Event::BidCash { seat, .. } | Event::BidContainers { seat, .. } => (seat, Some(Activity::CallBank)),
            Event::Repriced { seat, .. } => (seat, Some(Activity::Reprice)),
            Event::BuiltFactory { seat, .. } | Event::BuiltWarehouse { seat, .. } => (seat, None),
            Event::TurnEnded { seat } => {
                self.habits[seat].ended_turn(ACTIONS_PER_TURN.saturating_sub(self.actions_used), self.loans[seat]);
                self.actions_used = 0;
                self.docked = false;
                self.repaid = false;
                return;
            }
            _ => return,
        };
        self.actions_used += u8::from(!(self.docked && activity == Some(Activity::LoadShip)));
        self.docked = matches!(event, Event::Sailed { to: Place::Harbor(_), .. });
        activity.into_iter().for_each(|activity| self.habits[seat].did(activity));
    }

    fn add_to_island(&mut self, seat: Seat, cargo: Pile) {
        let island = &mut self.islands[seat];
        island.update(island.area + cargo);
    }

    fn choice(&self, seat: Seat, source: Source, goods: Pile, amount: Money) -> Choice {
        let cash = self.accounts.cash[seat];
        let loans = self.loans[seat];
        let supply_left = self.supply / self.first_supply;
        Choice { source, goods, amount, cash, loans, others: [0.0; 2], supply_left }
    }

    fn note_clue(&mut self, seat: Seat, source: Source, goods: Pile, amount: Money) {
        let choice = self.choice(seat, source, goods, amount);
        self.clues.push(self.fits[seat].clue(seat, &choice, &self.islands[seat]));
    }

    fn note_bids(&mut self, runoff: bool, bidders: Seats, bids: &BySeat<Money>) {
        for seat in bidders.iter() {
            let others = bidders.without(seat).iter().map(|other| bids[other] as f32);
            let others = [others.clone().sum::<f32>() / (bidders.len() - 1) as f32, others.fold(0.0, f32::max)];
            let source = if runoff { Source::Runoff } else { Source::Bid };
            let choice = Choice { others, ..self.choice(seat, source, self.cargo, bids[seat]) };
            self.clues.push(self.fits[seat].clue(seat, &choice, &self.islands[seat]));
            if !runoff {
                let worth = self.islands[seat].adds(self.cargo).iter().sum::<f32>() / 5.0;
                self.habits[seat].bid(bids[seat], worth, choice.is_capped());
            }
        }
    }
}
