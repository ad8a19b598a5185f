//! One seat's reading of the position, which each of its rules starts from.

use container_rules::{Board, BySeat, LOAN, MAX_LOANS, Money, Phase, Player, Prize, Seat, SeatView, Seats};

use super::Memory;
use super::weights::{LinearWeight, Situation, Weights};

pub struct Context<'a> {
    pub weights: &'a Weights,
    pub view: SeatView<'a>,
    pub board: &'a Board,
    pub me: &'a Player,
    pub memory: &'a Memory,
    pub rivals: Seats,
    /// Each seat's likely score so far.
    pub standing: BySeat<f32>,
    /// Dollars ahead of the best rival.
    pub lead: f32,
    pub last_turn: bool,
    /// What spending a dollar costs, counting what else it could have done.
    pub dollar: f32,
    situation: Situation,
    loan_cost: f32,

    credit: Money,
}

impl<'a> Context<'a> {
    pub fn new(weights: &'a Weights, view: SeatView<'a>, memory: &'a Memory) -> Context<'a> {
        let board = view.board;
        let seat = view.seat;
        let rivals = board.rivals(seat);
        let last_turn = board.end_triggered();
        let rounds = memory.rounds_left;
        let mut standing = BySeat::default();
        let mut best = f32::MIN;
        let mut share = 0.0;
        let mut rival_cash = 0;
        for other in board.seats().iter() {
            standing[other] = standing_of(weights, board, memory, other);
            if other != seat {
                best = best.max(standing[other]);
                share += memory.players[other].share;
                rival_cash += memory.players[other].cash.min(30);
            }
        }
        let own = &memory.players[seat];
        standing[seat] += own.island_values[view.hand.card.0] - own.island_value;
        let lead = standing[seat] - best;
        let count = f32::from(board.size - 1);
        let net = view.hand.cash - LOAN * Money::from(view.loans());
        let situation = [
            1.0,
            rounds.min(14.0) / 7.0 - 1.0,
            (1.0 - rounds / 3.5).max(0.0),
            (net as f32 / 12.0 - 1.0).clamp(-2.0, 1.5),
            (lead / 20.0).clamp(-1.5, 1.5),
            count - 3.0,
            ((share / count - 0.6) * 4.0).clamp(-2.0, 2.0),
            rival_cash as f32 / count / 8.0 - 1.5,
        ];
        let may_borrow = !memory.repaid.contains(seat) || board.phase != Phase::Turn;
        Context {
            weights,
            view,
            board,
            me: view.player(),
            memory,
            rivals,
            standing,
            lead,
            last_turn,
            dollar: if last_turn { 1.0 } else { weights.dollar.at(&situation).max(0.8) },
            situation,
            loan_cost: if last_turn { 1.0 } else { weights.loan.at(&situation).max(0.5) },

            credit: if may_borrow { LOAN * Money::from(MAX_LOANS - view.loans()) } else { 0 },
        }
    }

    #[inline]
    pub fn read(&self, dial: &LinearWeight) -> f32 {
        dial.at(&self.situation)
    }

    /// The most that it would spend: all that it can raise, less the next interest if that takes both loans.
    #[inline]
    pub fn budget(&self) -> Money {
        let interest = if self.last_turn { 0 } else { Money::from(MAX_LOANS) };
        let with_one_loan = self.view.hand.cash + if self.view.loans() == 0 { self.credit.min(LOAN) } else { 0 };
        (self.view.hand.cash + self.credit - interest).max(if self.view.loans() < MAX_LOANS {
            with_one_loan
        } else {
            0
        })
    }

    /// What the loans for a payment would cost.
    #[inline]
    pub fn borrowing(&self, cost: Money) -> f32 {
        let short = cost - self.view.hand.cash;
        if short <= 0 {
            return 0.0;
        }
        let loans = 1 + u8::from(short > LOAN);
        let second = self.view.loans() + loans == MAX_LOANS && !self.last_turn;
        f32::from(loans) * self.loan_cost + if second { self.weights.second_loan.max(0.0) } else { 0.0 }
    }

    /// How much a dollar in a rival's hands hurts.
    #[inline]
    pub fn spite(&self, rival: Seat) -> f32 {
        let best = self.standing[self.view.seat] - self.lead;
        let threat = (1.0 - (best - self.standing[rival]) / 25.0).max(0.0);
        let known = &self.memory.players[rival];
        self.weights.spite
            + self.read(&self.weights.spite_at_leader) * threat
            + self.weights.spite_at_miser * (0.5 - known.share).max(0.0)
    }

    /// What a rival could be expected to raise for a cargo.
    #[inline]
    pub fn purse(&self, rival: Seat) -> f32 {
        let rival = &self.memory.players[rival];
        rival.cash as f32 + self.weights.rival_credit * rival.credit() as f32
    }
}

fn standing_of(weights: &Weights, board: &Board, memory: &Memory, seat: Seat) -> f32 {
    let player = &board.players[seat];
    let known = &memory.players[seat];
    let future = memory.rounds_left.min(10.0) / 10.0;
    let soon = memory.rounds_left.min(2.0) / 2.0;
    let at_bank = board.bank.led_by(seat).map_or(0, |auction| match auction.prize {
        Prize::Cash => board.bank.cash[auction.lot.index()],
        Prize::Containers => 3 * Money::from(board.bank.containers[auction.lot.index()].len()),
    });
    (known.cash + at_bank - 11 * Money::from(known.loans)) as f32
        + known.island_value
        + f32::from((player.cargo + player.holding).len()) * (3.0 + weights.standing_afloat * soon)
        + f32::from(player.stock.harbor.len()) * (2.0 + soon)
        + f32::from(player.stock.factory.len()) * soon
        + f32::from(2 * player.factories.len() + player.warehouses) * weights.standing_building * future
}
