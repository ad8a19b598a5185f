//! The moves open to a seat, for menus and autocomplete.

use super::{Color, District, Districts, Kind, Lot, Move, Phase, Pile, Place, Prize, Refusal, SeatView, Stock};

impl SeatView<'_> {
    /// Every legal move of one kind.
    ///
    /// Prices are a free choice, so an offer keeps old prices and gives new containers the district's lowest. A deposit
    /// is offered in one order. Apart from that, the offers are exactly the legal moves.
    pub fn offers(&self, kind: Kind) -> Vec<Move> {
        if self.check_moment(kind).is_err() {
            return Vec::new();
        }
        let mut moves = self.candidates(kind);
        moves.retain(|action| self.check(action).is_ok());
        moves
    }

    /// Whether any move of that kind is legal; if none is, the obstacle that is easiest to remove.
    pub fn availability(&self, kind: Kind) -> Result<(), Refusal> {
        self.check_moment(kind)?;
        let mut obstacle = None;
        for action in self.candidates(kind) {
            let Err(refusal) = self.check(&action) else { return Ok(()) };
            if obstacle.is_none_or(|known| difficulty(refusal) < difficulty(known)) {
                obstacle = Some(refusal);
            }
        }
        Err(obstacle.unwrap_or(match kind {
            Kind::BuyFactory => Refusal::NothingForSale { district: District::Factory },
            Kind::BuyHarbor => Refusal::NothingForSale { district: District::Harbor },
            _ => Refusal::NotInHolding { holding: Pile::EMPTY },
        }))
    }

    fn with_new(&self, district: District, new: Pile) -> Stock {
        let added = Stock::priced(new, |_| *district.prices().start());
        self.player().stock[district].iter().chain(added.iter()).collect()
    }

    /// Every move of the kind that could be legal, and at least one that is not wherever that explains why.
    fn candidates(&self, kind: Kind) -> Vec<Move> {
        let board = self.board;
        let player = self.player();
        let rivals = board.rivals(self.seat).iter();
        let purchases = |stock: Stock| stock.parts().into_iter().skip(1);
        match kind {
            Kind::BuildFactory => Color::ALL.map(|color| Move::BuildFactory { color }).into(),
            Kind::Produce => {
                let (colors, count) = board.production(self.seat);
                let choices = colors.parts().into_iter().filter(|make| make.len() == count);
                choices.map(|make| Move::Produce { make, prices: self.with_new(District::Factory, make) }).collect()
            }
            Kind::BuyFactory => rivals
                .flat_map(|from| purchases(board.players[from].stock.factory).map(move |take| (from, take)))
                .map(|(from, take)| Move::BuyFactory {
                    from,
                    take,
                    prices: self.with_new(District::Harbor, take.pile()),
                })
                .collect(),
            Kind::BuyHarbor => rivals
                .filter(|&owner| player.ship == Place::Harbor(owner))
                .flat_map(|owner| purchases(board.players[owner].stock.harbor))
                .map(|take| Move::BuyHarbor { take })
                .collect(),
            Kind::Reprice => {
                District::BOTH.map(|district| Move::Reprice { district, prices: player.stock[district] }).into()
            }
            Kind::SellDomestic => {
                player.stock[player.sells_from()].groups().map(|(take, _)| Move::SellDomestic { take }).collect()
            }
            Kind::Sail => {
                let places = rivals.map(Place::Harbor).chain([Place::Bank, Place::Island, Place::Ocean]);
                places.map(|to| Move::Sail { to }).collect()
            }
            Kind::Load => player.holding.parts().into_iter().skip(1).map(|take| Move::Load { take }).collect(),
            Kind::BidCash => {
                let least = board.bank.least_bid(Prize::Containers);
                let bids = |lot| (least..=self.hand.cash.max(least)).map(move |amount| Move::BidCash { lot, amount });
                Lot::ALL.into_iter().flat_map(bids).collect()
            }
            Kind::BidContainers => {
                let harbors = player.stock.harbor.parts();
                let with_harbor = |factory| harbors.iter().map(move |&harbor| Districts { factory, harbor });
                let offers = player.stock.factory.parts().into_iter().flat_map(with_harbor);
                offers.flat_map(|offer| Lot::ALL.map(|lot| Move::BidContainers { lot, offer })).collect()
            }
            Kind::Restock => vec![Move::Restock { prices: player.away }],
            Kind::Bid => (0..=self.hand.cash).map(|amount| Move::Bid { amount }).collect(),
            Kind::Accept => match board.phase {
                Phase::Verdict { top, .. } => top.iter().map(|winner| Move::Accept { winner }).collect(),
                _ => Vec::new(),
            },
            Kind::Seize => {
                let choices = board.seizable().into_iter().flat_map(|(_, choices)| choices);
                choices.map(|take| Move::Seize { take }).collect()
            }
            Kind::Deposit => vec![Move::Deposit { order: player.away.pile().iter().collect() }],
            Kind::BuildWarehouse => vec![Move::BuildWarehouse],
            Kind::BuyOut => vec![Move::BuyOut],
            Kind::TakeLoan => vec![Move::TakeLoan],
            Kind::RepayLoan => vec![Move::RepayLoan],
            Kind::EndTurn => vec![Move::EndTurn],
            Kind::Finish => vec![Move::Finish],
        }
    }
}

/// Orders obstacles by how much help it is to name them: first the least money missing.
fn difficulty(refusal: Refusal) -> (u8, i32) {
    match refusal {
        Refusal::CannotAfford { cost, .. } => (0, cost),
        Refusal::FactoryOwned { .. } | Refusal::AuctionRunning { .. } => (2, 0),
        _ => (1, 0),
    }
}
