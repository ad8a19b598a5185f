//! The whole state, secrets included, and the course of a turn.

use super::{Board, BySeat, Card, Event, Money, Move, Phase, Refusal, Seat, Sink, Turn};

/// What only one seat knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// Never negative. A sealed bid stays in it until the verdict.
    pub cash: Money,
    /// What each color in the seat's scoring area is worth.
    pub card: Card,
    /// The bid or the extra in the present round of bidding.
    pub sealed: Option<Money>,
    /// Loans taken in the present round of bidding, already counted in `cash`.
    pub secret_loans: u8,
}

/// A whole position, secrets included. It is `Copy`, so trying a move on a copy is cheap.
///
/// ```
/// use container_rules::{Deal, Game, Move, Refusal, Ruleset, Seat};
///
/// let first = Seat::new(0);
/// let deal = Deal::random(Ruleset::default(), 3, Some(first), &mut rand::rng());
/// let mut game = Game::new(Ruleset::default(), &deal)?;
/// game.play(first, &Move::BuildWarehouse, &mut |_event| {})?;
/// assert_eq!(game.hand(first).cash, 16);
///
/// let out_of_turn = game.play(Seat::new(1), &Move::EndTurn, &mut |_event| {});
/// assert_eq!(out_of_turn, Err(Refusal::NotYourTurn { active: first }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) board: Board,
    pub(super) hands: BySeat<Hand>,
}

impl Game {
    /// A game as a player imagines it, from the board and a guess at every hand. Each seat that the board shows as
    /// having bid needs a `sealed` amount within its cash.
    pub fn imagine(board: Board, hands: BySeat<Hand>) -> Game {
        Game { board, hands }
    }

    /// The part that anyone may be shown.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// That seat's secrets, which no other player may be shown.
    #[inline]
    pub fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat]
    }

    /// Makes a move and all that the rules then do unasked. A refused move changes nothing.
    #[inline]
    pub fn play(&mut self, seat: Seat, action: &Move, events: &mut impl Sink) -> Result<(), Refusal> {
        self.view(seat).check(action)?;
        self.apply(seat, action, events);
        Ok(())
    }

    /// As [`Game::play`], for a move that is known to be legal.
    pub fn apply(&mut self, seat: Seat, action: &Move, events: &mut impl Sink) {
        debug_assert_eq!(self.view(seat).check(action), Ok(()), "{action:?}");
        match *action {
            Move::BuildFactory { color } => self.build_factory(color, events),
            Move::BuildWarehouse => self.build_warehouse(events),
            Move::Produce { make, prices } => self.produce(make, prices, events),
            Move::BuyFactory { from, take, prices } => self.buy_from_factory(from, take, prices, events),
            Move::BuyHarbor { take } => self.buy_from_harbor(take, events),
            Move::Reprice { district, prices } => self.reprice(district, prices, events),
            Move::SellDomestic { take } => self.sell_domestic(take, events),
            Move::Sail { to } => self.sail(to, events),
            Move::Load { take } => self.load(take, events),
            Move::BidCash { lot, amount } => self.bid_cash(lot, amount, events),
            Move::BidContainers { lot, offer } => self.bid_containers(lot, offer, events),
            Move::Restock { prices } => self.restock(seat, prices, events),
            Move::Bid { amount } => self.seal_bid(seat, amount, events),
            Move::Accept { winner } => self.accept(winner, events),
            Move::BuyOut => self.buy_out(events),
            Move::Seize { take } => self.seize(take, events),
            Move::Deposit { order } => self.deposit(seat, order, events),
            Move::TakeLoan => self.take_loan(seat, events),
            Move::RepayLoan => self.repay_loan(events),
            Move::EndTurn => self.end_turn(events),
            Move::Finish => {
                events(Event::FinishAgreed);
                self.close(events);
            }
        }
    }

    #[inline]
    pub(super) fn pay(&mut self, from: Seat, to: Seat, amount: Money) {
        self.hands[from].cash -= amount;
        self.hands[to].cash += amount;
    }

    pub(super) fn end_turn(&mut self, events: &mut impl Sink) {
        let Turn { seat, number, .. } = self.board.turn;
        events(Event::TurnEnded { seat });
        if self.board.end_triggered() {
            return self.close(events);
        }
        let seat = self.board.after(seat);
        let number = number + 1;
        self.board.turn = Turn::new(seat, number);
        events(Event::TurnBegan { seat, number });
        self.pay_interest(events);
    }

    /// The turn's second step, once the interest is settled.
    pub(super) fn after_interest(&mut self, events: &mut impl Sink) {
        self.board.phase = Phase::Turn;
        if let Some(auction) = self.board.bank.led_by(self.board.turn.seat) {
            self.board.turn.won_auction = true;
            self.win_auction(auction, events);
        }
    }

    /// Settles the Bank's auctions in playing order, then ends the game. A deposit interrupts it and calls it again.
    pub(super) fn close(&mut self, events: &mut impl Sink) {
        self.board.closing = true;
        self.board.phase = Phase::Turn;
        let mut seat = self.board.turn.seat;
        for _ in 0..self.board.size {
            seat = self.board.after(seat);
            if let Some(auction) = self.board.bank.led_by(seat) {
                self.win_auction(auction, events);
                if matches!(self.board.phase, Phase::Deposit { .. }) {
                    return;
                }
            }
        }
        self.board.phase = Phase::Over;
        events(Event::GameOver);
    }
}
