//! The Off-Shore Bank: its lots, payments into it, and its auctions.

use serde::{Deserialize, Serialize};

use super::{Color, DepositOrder, District, Districts, Event, Game, Money, Phase, Pile, Seat, Sink};

/// One of the three lots of a kind. People and records number them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Lot(u8);

impl Lot {
    /// In the order in which a payment fills them.
    pub const ALL: [Lot; 3] = [Lot(0), Lot(1), Lot(2)];
    /// Where every payment into the Bank starts.
    pub const FIRST: Lot = Lot(0);

    /// From 0, for [`Bank::cash`] and [`Bank::containers`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1, as people and records count.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    #[inline]
    const fn next(self) -> Lot {
        Lot(if self.0 == 2 { 0 } else { self.0 + 1 })
    }
}

impl TryFrom<i64> for Lot {
    type Error = String;

    fn try_from(number: i64) -> Result<Lot, String> {
        let lot = Lot::ALL.into_iter().find(|lot| i64::from(lot.number()) == number);
        lot.ok_or_else(|| format!("no lot {number}: lots go from 1 to 3"))
    }
}

impl From<Lot> for i64 {
    fn from(lot: Lot) -> i64 {
        lot.number().into()
    }
}

/// What a Bank auction is for. The bids are of the other kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    /// A container lot, won with dollars.
    Containers,
    /// A cash lot, won with containers from the bidder's districts.
    Cash,
}

/// The leading bid for a lot. It wins if it still leads when the bidder's next turn begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct BankAuction {
    /// Which row of lots it is in.
    pub prize: Prize,
    /// Which of that row's three. No payment goes into it while the auction runs.
    pub lot: Lot,
    /// The leader.
    pub seat: Seat,
    /// Dollars, or a count of containers.
    pub amount: Money,
}

/// The Off-Shore Bank, which takes in interest, buy-outs and seizures, and auctions them off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bank {
    /// The dollars in each cash lot, by [`Lot::index`].
    pub cash: [Money; 3],
    /// What lies in each container lot, by [`Lot::index`].
    pub containers: [Pile; 3],
    auctions: [Option<BankAuction>; 2],
}

impl Bank {
    /// Without a deal for it, the Bank is empty and stays so.
    pub fn new(dealt: Option<[Pile; 3]>) -> Bank {
        Bank { cash: dealt.map_or([0; 3], |_| [1, 2, 3]), containers: dealt.unwrap_or_default(), auctions: [None; 2] }
    }

    /// For redrawing an earlier board. A game's own Bank changes only by moves.
    pub fn set_auction(&mut self, prize: Prize, auction: Option<BankAuction>) {
        self.auctions[prize as usize] = auction;
    }

    /// The running auction for that kind of prize. There is never more than one.
    #[inline]
    pub fn auction(&self, prize: Prize) -> Option<BankAuction> {
        self.auctions[prize as usize]
    }

    /// All that are running: one at most, or two at a table of five.
    #[inline]
    pub fn auctions(&self) -> impl Iterator<Item = BankAuction> + use<> {
        self.auctions.into_iter().flatten()
    }

    /// A player leads one auction at most, since they win it before they can Call Bank again.
    #[inline]
    pub fn led_by(&self, seat: Seat) -> Option<BankAuction> {
        self.auctions().find(|auction| auction.seat == seat)
    }

    /// The least that opens or raises an auction for this kind of prize.
    #[inline]
    pub fn least_bid(&self, prize: Prize) -> Money {
        self.auction(prize).map_or(1, |auction| auction.amount + 1)
    }

    /// Where the next piece of a payment goes: `lot`, unless that is under auction.
    #[inline]
    pub fn open_lot(&self, prize: Prize, lot: Lot) -> Lot {
        if self.auction(prize).is_some_and(|auction| auction.lot == lot) { lot.next() } else { lot }
    }

    /// Spreads a payment over the cash lots, a dollar at a time from the first.
    pub fn take_cash(&mut self, amount: Money) {
        let mut next = Lot::FIRST;
        for _ in 0..amount {
            let lot = self.open_lot(Prize::Cash, next);
            self.cash[lot.index()] += 1;
            next = lot.next();
        }
    }

    /// Places one container of a payment, and says where the payment goes on.
    pub fn take_container(&mut self, color: Color, next: Lot) -> Lot {
        let lot = self.open_lot(Prize::Containers, next);
        self.containers[lot.index()] += Pile::one(color);
        lot.next()
    }
}

impl Game {
    /// Puts the active player in the lead, and returns the bid that this beats.
    fn call_bank(&mut self, prize: Prize, lot: Lot, amount: Money) -> Option<BankAuction> {
        let (seat, _) = self.spend_action();
        self.board.turn.called_bank = true;
        self.board.bank.auctions[prize as usize].replace(BankAuction { prize, lot, seat, amount })
    }

    pub(super) fn bid_cash(&mut self, lot: Lot, amount: Money, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let outbid = self.call_bank(Prize::Containers, lot, amount).map(|old| (old.seat, old.amount));
        self.hands[seat].cash -= amount;
        if let Some((rival, refund)) = outbid {
            self.hands[rival].cash += refund;
        }
        events(Event::BidCash { seat, lot, amount, outbid });
    }

    pub(super) fn bid_containers(&mut self, lot: Lot, offer: Districts, events: &mut impl Sink) {
        let seat = self.board.turn.seat;
        let pile = offer.pile();
        let outbid = self.call_bank(Prize::Cash, lot, pile.len().into()).map(|old| old.seat);
        let player = &mut self.board.players[seat];
        player.away = offer;
        for district in District::BOTH {
            player.stock[district] = player.stock[district] - offer[district];
        }
        if let Some(seat) = outbid {
            self.board.phase = Phase::Restock { seat };
        }
        events(Event::BidContainers { seat, lot, offer: pile, outbid });
    }

    pub(super) fn restock(&mut self, seat: Seat, prices: Districts, events: &mut impl Sink) {
        let player = &mut self.board.players[seat];
        player.away = Districts::default();
        for district in District::BOTH {
            player.stock[district] = player.stock[district] + prices[district];
        }
        self.board.phase = Phase::Turn;
        events(Event::Restocked { seat, prices });
    }

    /// Pays the bid and takes the lot, unless the winner must first choose a deposit order.
    pub(super) fn win_auction(&mut self, auction: BankAuction, events: &mut impl Sink) {
        let BankAuction { prize, lot, seat, amount } = auction;
        if prize == Prize::Cash {
            let bid = self.board.players[seat].away.pile();
            if bid.distinct().len() > 1 {
                self.board.phase = Phase::Deposit { seat };
            } else {
                self.win_cash(seat, bid.iter().collect(), events);
            }
            return;
        }
        let bank = &mut self.board.bank;
        bank.take_cash(amount);
        let won = std::mem::take(&mut bank.containers[lot.index()]);
        bank.auctions[prize as usize] = None;
        self.board.players[seat].holding += won;
        events(Event::WonContainers { seat, lot, paid: amount, prize: won });
    }

    pub(super) fn deposit(&mut self, seat: Seat, order: DepositOrder, events: &mut impl Sink) {
        self.win_cash(seat, order, events);
        self.board.phase = Phase::Turn;
        if self.board.closing {
            self.close(events);
        }
    }

    fn win_cash(&mut self, seat: Seat, order: DepositOrder, events: &mut impl Sink) {
        let bank = &mut self.board.bank;
        let Some(BankAuction { lot, .. }) = bank.auctions[Prize::Cash as usize].take() else { return };
        order.colors().iter().fold(Lot::FIRST, |next, &color| bank.take_container(color, next));
        let prize = std::mem::take(&mut bank.cash[lot.index()]);
        self.hands[seat].cash += prize;
        let paid = std::mem::take(&mut self.board.players[seat].away).pile();
        events(Event::WonCash { seat, lot, paid, prize });
    }
}
