//! Amounts of money: the sealed bid, the verdict on it, and a bid at the Bank.

use container_rules::{Lot, Money, Move, Phase, Pile, Prize, Seats};

use super::{Answer, Head, MOST_OPTIONS, Menu, Offers};
use crate::features::{flag, squash};

/// No container is worth more at the Bank.
const MOST_FOR_A_CONTAINER: Money = 7;
/// How many amounts are weighed for a Bank bid, and for the extra in a runoff.
const BANK_AMOUNTS: Money = 16;
const EXTRAS: Money = 8;

impl Menu<'_> {
    /// The most that it would bid for a container lot.
    pub(super) fn most_for(&self, goods: Pile) -> Money {
        self.funds.budget().min(MOST_FOR_A_CONTAINER * Money::from(goods.len()))
    }

    pub(super) fn bank_amount(&mut self, lot: Lot) -> Money {
        let board = self.view.board;
        let seat = self.view.seat;
        let goods = board.bank.containers[lot.index()];
        let least = board.bank.least_bid(Prize::Containers);
        let worths = self.evaluation.worths(seat, goods);
        let count = goods.len() as f32;
        let richest = board.rivals(seat).iter().map(|rival| self.evaluation.standings[rival].means).max().unwrap_or(0);
        let mut offers = Offers::default();
        for amount in least..=self.most_for(goods).min(least + BANK_AMOUNTS - 1) {
            let paid = amount as f32;
            let features = [
                flag(amount == least),
                paid / count / 2.0 - 1.5,
                (paid - 3.0 * count).max(-20.0) / 4.0,
                (paid - worths[0]).max(-40.0) / 10.0,
                (paid - worths[1]).max(-40.0) / 10.0,
                flag(amount + 2 >= richest),
            ];
            offers.add(Head::Amount, Answer::Amount(amount), &[&features, &self.funds.features(amount)]);
        }
        if let Some(Answer::Amount(amount)) = self.ask(&offers) { amount } else { least }
    }

    /// The whole bid, of which a runoff's extra is a part.
    pub(super) fn bid(&mut self, runoff: bool) -> Money {
        let board = self.view.board;
        let seat = self.view.seat;
        let standings = &self.evaluation.standings;
        let Phase::Bidding { bidders, .. } = board.phase else { return 0 };
        let own = &standings[seat];
        let deliverer = &standings[board.turn.seat];
        let first = board.bids[seat];
        // The most that another bidder could pay, would gain, and is in the habit of bidding.
        let mut richest = 0;
        let mut keenest = 0.0_f32;
        let mut likeliest = 0.0_f32;
        for rival in bidders.without(seat).iter() {
            let standing = &standings[rival];
            let share = crate::habits::bid_share(&self.evaluation.known.habits[rival]);
            richest = richest.max(standing.means - 2);
            keenest = keenest.max(standing.worth.min(standing.means as f32));
            likeliest = likeliest.max((share * standing.worth).min(standing.means as f32 - 2.0));
        }
        let worth = own.worth.max(own.worth_now).max(0.6 * keenest);
        let most = if runoff { first + EXTRAS } else { (worth as Money + 4).min(MOST_OPTIONS as Money - 1) };
        let mut offers = Offers::default();
        for amount in first..=most.min(self.funds.budget()).max(first) {
            let paid = amount as f32;
            let features = [
                flag(amount == first),
                if runoff { (amount - first) as f32 / 2.0 } else { 0.0 },
                (paid - own.worth) / 8.0,
                (paid - own.worth_now) / 8.0,
                (paid / own.worth.max(2.0)).min(2.0) * 2.0 - 1.0,
                (paid - 0.6 * keenest) / 6.0,
                squash(paid - likeliest, 2.0),
                (paid - likeliest) / 6.0,
                flag(amount > richest),
                flag(amount > deliverer.means - 2),
                squash(3.0 * paid - deliverer.worth, 6.0),
                paid / board.active().cargo.len() as f32 / 2.0 - 1.0,
                paid / 10.0 * squash(deliverer.lead + 2.0 * paid, 10.0),
            ];
            offers.add(Head::Bid, Answer::Amount(amount), &[&features, &self.funds.features(amount)]);
        }
        if let Some(Answer::Amount(amount)) = self.ask(&offers) { amount } else { first }
    }

    pub(super) fn verdict(&mut self, top: Seats, amount: Money) -> Move {
        let board = self.view.board;
        let seat = self.view.seat;
        let standings = &self.evaluation.standings;
        let own = &standings[seat];
        let paid = amount as f32;
        let aboard = 3.0 * board.active().cargo.len() as f32;
        // The lead afterwards, by each total, if the deliverer gains so much and the winner so much.
        let leads = |gain: [f32; 2], winner| {
            let best = |of: &dyn Fn(_) -> f32| board.rivals(seat).iter().map(of).fold(f32::MIN, f32::max);
            let won = |rival, worth: f32| flag(Some(rival) == winner) * (worth - paid);
            let lead = own.total + gain[0] - aboard - best(&|it| standings[it].total + won(it, standings[it].worth));
            let best_now = best(&|it| standings[it].total_now + won(it, standings[it].worth_now));
            let lead_now = own.total_now + gain[1] - aboard - best_now;
            [
                gain[0] / 10.0,
                gain[1] / 10.0,
                (lead - own.lead) / 8.0,
                (lead_now - own.lead_now) / 8.0,
                squash(lead_now, 3.0),
            ]
        };
        let mut offers = Offers::default();
        for winner in top.iter() {
            let rival = &standings[winner];
            let features = [0.0, (rival.worth - paid) / 8.0, (rival.worth_now - paid) / 8.0];
            let leads = leads([2.0 * paid; 2], Some(winner));
            offers.add(Head::Verdict, Answer::Accept(winner), &[&features, &self.seller(winner), &leads, &[0.0; 3]]);
        }
        if amount <= self.funds.budget() {
            let leads = leads([own.worth - paid, own.worth_now - paid], None);
            offers.add(
                Head::Verdict,
                Answer::BuyOut,
                &[&[1.0, 0.0, 0.0, 0.0, 0.0], &leads, &self.funds.features(amount)],
            );
        }
        if let Some(Answer::Accept(winner)) = self.ask(&offers) { Move::Accept { winner } } else { Move::BuyOut }
    }
}
