//! A club player at a delivery auction.

use container_computer::habits;
use container_rules::{Money, Move, Seat, Seats};

use super::Member;

impl Member<'_> {
    /// What the cargo is worth to it. The discard can still be steered early on, and not at the end.
    fn worth(&self) -> f32 {
        let own = self.standing();
        own.worth + self.evaluation.lateness().powi(2) * (own.worth_now - own.worth)
    }

    pub(super) fn bid(&mut self, runoff: bool) -> Money {
        let club = self.club;
        let board = self.view.board;
        let seat = self.view.seat;
        let expected = |rival: Seat| {
            let standing = &self.evaluation.standings[rival];
            (habits::bid_share(&self.evaluation.known.habits[rival]) * standing.worth).min(standing.means as f32)
        };
        let others = board.rivals(seat).without(board.turn.seat).iter().map(expected).fold(0.0, f32::max);
        let share = club.bid_share * (1.0 + club.bid_to_leader * self.leads(board.turn.seat));
        let first = share * self.worth() + club.bid_each * f32::from(board.active().cargo.len());
        let wish = if runoff {
            club.runoff.min(self.worth() - board.bids[seat] as f32)
        } else {
            first.min(others + club.bid_over)
        };
        let wish = wish + club.bid_noise.max(0.0) * self.dice.sample_normal();
        (wish.round() as Money).min(self.budget(club.bid_loans) - board.bids[seat]).max(0)
    }

    /// A cheap cargo is bought out. Of tied bidders, the one who trails gets it.
    pub(super) fn verdict(&self, top: Seats, amount: Money) -> Move {
        let standings = &self.evaluation.standings;
        let keeps = self.worth() > self.club.keep * amount as f32 && amount <= self.budget(self.club.bid_loans);
        let last = top.iter().min_by(|&a, &b| standings[a].total.total_cmp(&standings[b].total));
        last.filter(|_| !keeps).map_or(Move::BuyOut, |winner| Move::Accept { winner })
    }
}
