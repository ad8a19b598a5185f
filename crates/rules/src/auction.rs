//! The delivery auction: sealed bids, one runoff, and the verdict.

use super::{BySeat, Event, Game, Money, Phase, Pile, Seat, Seats, Sink};

impl Game {
    pub(super) fn open_delivery(&mut self, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let bidders = self.board.rivals(seat);
        self.board.phase = Phase::Bidding { runoff: false, bidders, missing: bidders };
        events(Event::DeliveryOpened { seat, cargo: self.board.active().cargo });
    }

    pub(super) fn seal_bid(&mut self, seat: Seat, amount: Money, events: &mut impl Sink) {
        let Phase::Bidding { runoff, bidders, missing } = self.board.phase else { return };
        self.hands[seat].sealed = Some(amount);
        if missing.contains(seat) {
            events(Event::BidSealed { seat });
        }
        let missing = missing.without(seat);
        self.board.phase = Phase::Bidding { runoff, bidders, missing };
        if missing.is_empty() {
            self.reveal(runoff, bidders, events);
        }
    }

    fn reveal(&mut self, runoff: bool, bidders: Seats, events: &mut impl Sink) {
        for seat in self.board.seats().iter() {
            let hand = &mut self.hands[seat];
            self.board.bids[seat] += hand.sealed.take().unwrap_or(0);
            for _ in 0..std::mem::take(&mut hand.secret_loans) {
                self.board.players[seat].loans += 1;
                events(Event::LoanTaken { seat, forced: false });
            }
        }
        let bids = self.board.bids;
        events(Event::BidsRevealed { runoff, bidders, bids });
        let amount = bidders.iter().map(|seat| bids[seat]).max().unwrap_or(0);
        let top: Seats = bidders.iter().filter(|&seat| bids[seat] == amount).collect();
        self.board.phase = if top.len() > 1 && !runoff {
            events(Event::RunoffOpened { bidders: top, amount });
            Phase::Bidding { runoff: true, bidders: top, missing: top }
        } else {
            Phase::Verdict { top, amount }
        };
    }

    pub(super) fn accept(&mut self, winner: Seat, events: &mut impl Sink) {
        let Phase::Verdict { amount, .. } = self.board.phase else { return };
        let seat = self.board.turn.seat;
        self.pay(winner, seat, amount);
        let subsidy = amount;
        self.hands[seat].cash += subsidy;
        let cargo = self.unload_for(winner);
        events(Event::Accepted { seat, winner, amount, cargo });
        self.end_turn(events);
    }

    pub(super) fn buy_out(&mut self, events: &mut impl Sink) {
        let Phase::Verdict { amount, .. } = self.board.phase else { return };
        let seat = self.board.turn.seat;
        self.hands[seat].cash -= amount;
        self.board.pay_out(amount);
        let cargo = self.unload_for(seat);
        events(Event::BoughtOut { seat, amount, cargo });
        self.end_turn(events);
    }

    fn unload_for(&mut self, owner: Seat) -> Pile {
        let cargo = std::mem::take(&mut self.board.players[self.board.turn.seat].cargo);
        self.board.players[owner].island += cargo;
        self.board.bids = BySeat::default();
        cargo
    }
}
