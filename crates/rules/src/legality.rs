//! Whether a move is legal, judged from the mover's view alone.

use super::{
    ACTIONS_PER_TURN, Color, District, Districts, Kind, LOAN, Lot, MAX_LOANS, MAX_PLAYERS, Money, Move, Phase, Pile,
    Place, Prize, Refusal, Seat, SeatView, Stock, WAGE, Wait,
};

type Checked = Result<(), Refusal>;

#[inline]
fn require(condition: bool, otherwise: impl FnOnce() -> Refusal) -> Checked {
    if condition { Ok(()) } else { Err(otherwise()) }
}

/// New prices must cover exactly the expected containers, within the district's range.
fn check_prices(district: District, expected: Pile, prices: &Stock) -> Checked {
    require(prices.pile() == expected, || Refusal::WrongContainers { district, expected })?;
    require(prices.suits(district), || Refusal::PriceOutOfRange { district })
}

impl SeatView<'_> {
    /// Whether this seat may make the move now. Cash is checked last, so
    /// `CannotAfford` means that money alone is missing.
    pub fn check(&self, action: &Move) -> Checked {
        self.check_moment(action.kind())?;
        let player = self.player();
        match *action {
            Move::BuildFactory { color } => self.check_factory(color),
            Move::BuildWarehouse => {
                let cost = player.warehouse_cost().ok_or(Refusal::WarehouseLimit)?;
                require(self.board.warehouses_left() != Some(0), || Refusal::WarehousesSoldOut)?;
                self.check_cash(cost)
            }
            Move::Produce { make, ref prices } => self.check_produce(make, prices),
            Move::BuyFactory { from, ref take, ref prices } => {
                require(from != self.seat, || Refusal::OwnFactory)?;
                self.check_goods(from, District::Factory, take)?;
                self.check_room(District::Harbor, take.len())?;
                check_prices(District::Harbor, player.stock.harbor.pile() + take.pile(), prices)?;
                self.check_cash(take.cost())
            }
            Move::BuyHarbor { ref take } => {
                let Place::Harbor(from) = player.ship else { return Err(Refusal::NotInHarbor) };
                self.check_goods(from, District::Harbor, take)?;
                self.check_ship_room(take.len())?;
                self.check_cash(take.cost())
            }
            Move::Reprice { district, ref prices } => check_prices(district, player.stock[district].pile(), prices),
            Move::SellDomestic { take } => self.check_goods(self.seat, player.sells_from(), &Stock::one(take)),
            Move::Sail { to } => self.check_sail(to),
            Move::Load { take } => {
                require(player.holding.contains(take), || Refusal::NotInHolding { holding: player.holding })?;
                require(!take.is_empty(), || Refusal::NothingChosen)?;
                self.check_ship_room(take.len())
            }
            Move::BidCash { lot, amount } => {
                self.check_bank_bid(Prize::Containers, lot, amount)?;
                self.check_cash(amount)
            }
            Move::BidContainers { lot, ref offer } => self.check_container_bid(lot, offer),
            Move::Restock { ref prices } => District::BOTH
                .into_iter()
                .try_for_each(|district| check_prices(district, player.away[district].pile(), &prices[district])),
            Move::Bid { amount } => self.check_bid(amount),
            Move::Accept { winner } => match self.board.phase {
                Phase::Verdict { top, .. } if !top.contains(winner) => Err(Refusal::NotHighest { top }),
                _ => Ok(()),
            },
            Move::BuyOut => self.check_cash(self.cost(action)),
            Move::Seize { take } => match self.board.seizable() {
                Some((from, choices)) if !choices.contains(&take) => Err(Refusal::NotSeizable { from }),
                _ => Ok(()),
            },
            Move::Deposit { order } => {
                let expected = player.away.pile();
                require(order.pile() == expected, || Refusal::WrongDeposit { expected })
            }
            Move::TakeLoan => require(self.loans() < MAX_LOANS, || Refusal::LoanLimit),
            Move::RepayLoan => {
                require(player.loans > 0, || Refusal::NoLoan)?;
                self.check_cash(LOAN)
            }
            Move::EndTurn => Ok(()),
            Move::Finish => require(!self.board.turn.called_bank, || Refusal::FinishAfterCallBank),
        }
    }

    /// Whether this is a moment for that kind of move, whatever its details.
    pub fn check_moment(&self, kind: Kind) -> Checked {
        let board = self.board;
        let turn = &self.board.turn;
        let (wait, seats) = board.waiting().ok_or(Refusal::GameOver)?;
        require(board.seats().contains(self.seat), || Refusal::NoSuchSeat)?;
        require(
            board.rules.allows(kind),
            || if kind == Kind::SellDomestic { Refusal::NoSales } else { Refusal::NoBank },
        )?;
        let answers = match kind {
            Kind::TakeLoan => return Ok(()),
            Kind::Bid => match board.phase {
                // Unlike other answers, a bid may be given again.
                Phase::Bidding { bidders, .. } if bidders.contains(self.seat) => return Ok(()),
                _ => Wait::Bid,
            },
            Kind::Accept | Kind::BuyOut => Wait::Verdict,
            Kind::Seize => Wait::Seize,
            Kind::Deposit => Wait::Deposit,
            Kind::Restock => Wait::Restock,
            _ => Wait::Turn,
        };
        if answers != wait || !seats.contains(self.seat) {
            return Err(match (wait, answers) {
                (Wait::Turn, Wait::Turn) => Refusal::NotYourTurn { active: turn.seat },
                (Wait::Turn, _) => Refusal::NotAsked { wait: answers },
                _ => Refusal::Waiting { wait, seats },
            });
        }
        match kind {
            Kind::Produce => require(!turn.produced, || Refusal::AlreadyProduced)?,
            Kind::BuyHarbor => require(matches!(self.player().ship, Place::Harbor(_)), || Refusal::NotInHarbor)?,
            Kind::Load => require(turn.docked && self.player().ship == Place::Bank, || Refusal::NotDockedAtBank)?,
            Kind::SellDomestic => {
                require(board.round() > 1, || Refusal::SaleInFirstTurn)?;
                require(!turn.sold, || Refusal::AlreadySold)?;
                require(turn.actions == ACTIONS_PER_TURN, || Refusal::SaleAfterAction)?;
                require(!self.player().stock.pile().is_empty(), || Refusal::NothingToSell)?;
            }
            Kind::BidCash | Kind::BidContainers => {
                require(!turn.called_bank, || Refusal::AlreadyCalledBank)?;
                require(!turn.won_auction, || Refusal::WonAuctionThisTurn)?;
                require(!board.end_triggered(), || Refusal::LastTurn)?;
            }
            _ => {}
        }
        require(turn.actions > 0 || !self.takes_action(kind), || Refusal::NoActionsLeft)
    }

    /// Whether that kind of move would use up one of the turn's actions now.
    #[inline]
    pub fn takes_action(&self, kind: Kind) -> bool {
        use Kind::{BidCash, BidContainers, BuildFactory, BuildWarehouse, BuyFactory, Produce, Reprice, Sail};
        matches!(kind, BuildFactory | BuildWarehouse | Produce | BuyFactory | Reprice | Sail | BidCash | BidContainers)
            || (kind == Kind::BuyHarbor && !self.board.turn.docked)
    }

    /// The cash that a move needs in hand.
    pub fn cost(&self, action: &Move) -> Money {
        match (action, self.board.phase) {
            (Move::BuildFactory { .. }, _) => self.player().factory_cost().unwrap_or_default(),
            (Move::BuildWarehouse, _) => self.player().warehouse_cost().unwrap_or_default(),
            (Move::Produce { .. }, _) => WAGE,
            (Move::BuyFactory { take, .. } | Move::BuyHarbor { take }, _) => take.cost(),
            (&Move::BidCash { amount, .. }, _) | (Move::BuyOut, Phase::Verdict { amount, .. }) => amount,
            (Move::Bid { amount }, _) => self.board.bids[self.seat].saturating_add(*amount),
            (Move::RepayLoan, _) => LOAN,
            _ => 0,
        }
    }

    /// How many loans would make a move affordable, if the seat may take that many.
    pub fn loans_needed(&self, cost: Money) -> Option<u8> {
        (0..=MAX_LOANS - self.loans()).find(|&loans| self.hand.cash + LOAN * Money::from(loans) >= cost)
    }

    #[inline]
    fn check_cash(&self, cost: Money) -> Checked {
        let cash = self.hand.cash;
        require(cost <= cash, || Refusal::CannotAfford { cost, cash, loans: self.loans() })
    }

    fn check_room(&self, district: District, count: u8) -> Checked {
        let room = self.player().room(district);
        require(count <= room, || Refusal::NoRoom { district, room, away: self.player().away[district].len() })
    }

    fn check_ship_room(&self, count: u8) -> Checked {
        let room = self.player().ship_room();
        require(count <= room, || Refusal::ShipFull { room })
    }

    fn check_goods(&self, owner: Seat, district: District, take: &Stock) -> Checked {
        require(self.board.seats().contains(owner), || Refusal::NoSuchSeat)?;
        let stock = self.board.players[owner].stock[district];
        require(stock.contains(take), || Refusal::NotInStock { owner, district, stock })?;
        require(!take.is_empty(), || Refusal::NothingChosen)
    }

    fn check_factory(&self, color: Color) -> Checked {
        let cost = self.player().factory_cost().ok_or(Refusal::FactoryLimit)?;
        require(!self.player().factories.has(color), || Refusal::FactoryOwned { color })?;
        require(self.board.factories_left(color) != Some(0), || Refusal::FactorySoldOut { color })?;
        self.check_cash(cost)
    }

    fn check_produce(&self, make: Pile, prices: &Stock) -> Checked {
        let (from, count) = self.board.production(self.seat);
        require(!from.is_empty(), || Refusal::NothingToProduce)?;
        self.check_room(District::Factory, 1)?;
        require(from.contains(make) && make.len() == count, || Refusal::MustMake { count, from })?;
        require(!(self.board.turn.called_bank && self.board.would_end(make)), || Refusal::EndAfterCallBank)?;
        check_prices(District::Factory, self.player().stock.factory.pile() + make, prices)?;
        self.check_cash(WAGE)
    }

    fn check_sail(&self, to: Place) -> Checked {
        let from = self.player().ship;
        if let Place::Harbor(owner) = to {
            require(self.board.seats().contains(owner), || Refusal::NoSuchSeat)?;
            require(owner != self.seat, || Refusal::OwnHarbor)?;
        }
        require(to != Place::Bank || self.board.rules.has_bank(), || Refusal::NoBank)?;
        require(to != from, || Refusal::AlreadyThere { place: to })?;
        require(from == Place::Ocean || to == Place::Ocean, || Refusal::MustCrossOcean { from })?;
        require(to != Place::Island || !self.player().cargo.is_empty(), || Refusal::EmptyShip)
    }

    /// Whether the lot may be bid for at all.
    pub fn check_lot(&self, prize: Prize, lot: Lot) -> Checked {
        let two_at_once = usize::from(self.board.size) == MAX_PLAYERS;
        let mut running = self.board.bank.auctions();
        match running.find(|other| if other.prize == prize { other.lot != lot } else { !two_at_once }) {
            Some(auction) => Err(Refusal::AuctionRunning { auction }),
            None => Ok(()),
        }
    }

    fn check_bank_bid(&self, prize: Prize, lot: Lot, amount: Money) -> Checked {
        self.check_lot(prize, lot)?;
        let least = self.board.bank.least_bid(prize);
        require(amount >= least, || Refusal::BidTooLow { prize, least })
    }

    fn check_container_bid(&self, lot: Lot, offer: &Districts) -> Checked {
        for district in District::BOTH {
            if !offer[district].is_empty() {
                self.check_goods(self.seat, district, &offer[district])?;
            }
        }
        self.check_bank_bid(Prize::Cash, lot, offer.pile().len().into())
    }

    fn check_bid(&self, amount: Money) -> Checked {
        require(amount >= 0, || Refusal::NegativeBid)?;
        let first = self.board.bids[self.seat];
        let cash = self.hand.cash;
        if matches!(self.board.phase, Phase::Bidding { runoff: true, .. }) {
            require(amount <= cash - first, || Refusal::ExtraTooHigh { first, cash, loans: self.loans() })
        } else {
            self.check_cash(amount)
        }
    }
}
