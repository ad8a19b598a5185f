//! Bids at the Off-Shore Bank.

use container_rules::{AFLOAT_VALUE, Money, Move, Prize};

use super::Force::{Decisive, General, Particular};
use super::{Reason, SALES, SHIPPING, Source, Study};
use crate::ledger::Line;

const BANK: Source = Source::Lines(&[Line::Bank]);
/// What a container usually costs in a harbor. More than that is dear at the Bank.
const HARBOR_PRICE: Money = 4;

impl Study<'_> {
    pub(super) fn bank(&mut self) {
        let bank = &self.view.board.bank;
        let prize = match self.own.action {
            Move::BidCash { lot, amount } => {
                let count = bank.containers[lot.index()].len();
                match self.other.action {
                    Move::BidCash { lot: same, amount: lower } if same == lot && lower < amount => {
                        self.merit(Particular, SHIPPING, Reason::HardToOutbid { amount, lower });
                    }
                    Move::BidCash { lot: same, amount: higher } if same == lot && higher > amount => {
                        self.merit(Particular, BANK, Reason::SavesAtBank { amount, higher });
                    }
                    _ if amount > HARBOR_PRICE * Money::from(count) => {}
                    _ => {
                        let floor = AFLOAT_VALUE * Money::from(count);
                        self.merit(Particular, SHIPPING, Reason::CheapLot { cost: amount, count, floor });
                    }
                }
                if amount > HARBOR_PRICE * Money::from(count) {
                    self.flaw(Decisive, BANK, Reason::DearLot { cost: amount, count });
                } else {
                    self.payment(BANK, amount);
                }
                Prize::Containers
            }
            Move::BidContainers { lot, offer } => {
                let cash = bank.cash[lot.index()];
                let asked = offer.factory.cost() + offer.harbor.cost();
                if asked > cash {
                    let force = if asked >= 2 * cash { Decisive } else { Particular };
                    self.flaw(force, SALES, Reason::GivesAway { cash, asked });
                }
                self.merit(Particular, BANK, Reason::CashLot { cash, count: offer.pile().len() });
                Prize::Cash
            }
            _ => return,
        };
        if let Some(rival) = bank.auction(prize).map(|auction| auction.seat) {
            self.merit(General, Source::Rival(rival), Reason::Outbids { rival });
        }
    }
}
