//! Rivals with a style: sound players bent in one way, as people and exploiters are. The benchmark uses them too.

use container_bot::internals::computer::{Dice, Level, TUNED, Weights, choose, choose_by_weights, choose_with_work};
use container_bot::internals::rules::*;

use crate::table::Table;

/// The bend in a player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    None,
    /// Asks $4 and $6 for everything.
    TopPrices,
    /// Asks $1 and $2 for everything.
    BottomPrices,
    BidsZero,
    BidsOne,
    /// Bids three fifths of what it otherwise would.
    Underbids,
    /// Bids half as much again, borrowing to do so.
    Overbids,
    /// Bids $3 a container, whatever they are.
    FlatBids,
    /// Delivers at once whatever is cheapest, in one color.
    ShipsJunk,
    /// Is shown every hand, works out the rivals' bids with its own dice, and bids a dollar more if that pays.
    Snipes,
    NeverProduces,
    NeverBuys,
    /// Buys but never delivers.
    Hoards,
    /// Makes the least bid at the Bank whenever that gains.
    WorksTheBank,
    /// Builds factories and produces whenever it can.
    Rushes,
    /// Keeps every cargo that is worth twice the bid.
    BuysOut,
    /// Builds three factories and four warehouses, borrowing to do so.
    Expands,
    /// Never calls the Bank.
    ShunsTheBank,
    /// Delivers only four containers or more, and never calls the Bank.
    FillsTheShip,
    /// Bids four fifths of what the cargo would add to its score now.
    BidsByScore,
    /// Takes no action and bids nothing.
    Passes,
    Random,
}

impl Quirk {
    pub const ALL: [Quirk; 22] = [
        Quirk::None,
        Quirk::TopPrices,
        Quirk::BottomPrices,
        Quirk::BidsZero,
        Quirk::BidsOne,
        Quirk::Underbids,
        Quirk::Overbids,
        Quirk::FlatBids,
        Quirk::ShipsJunk,
        Quirk::Snipes,
        Quirk::NeverProduces,
        Quirk::NeverBuys,
        Quirk::Hoards,
        Quirk::WorksTheBank,
        Quirk::Rushes,
        Quirk::BuysOut,
        Quirk::Expands,
        Quirk::ShunsTheBank,
        Quirk::FillsTheShip,
        Quirk::BidsByScore,
        Quirk::Passes,
        Quirk::Random,
    ];
}

/// The sound player under a quirk.
#[derive(Clone, Copy)]
pub enum Brain<'a> {
    Level(Level),
    Weights(&'a Weights),
    /// `hard`, on a budget of its own.
    #[allow(dead_code, reason = "the tests use it, and the benchmark does not")]
    Search(u32),
}

#[derive(Clone, Copy)]
pub struct Style<'a>(pub Brain<'a>, pub Quirk);

impl Brain<'_> {
    fn choose(self, table: &Table, view: SeatView, mut dice: Dice) -> Move {
        match self {
            Brain::Level(level) => choose(level, view, &table.history, dice.roll()),
            Brain::Search(work) => choose_with_work(view, &table.history, dice.roll(), work),
            Brain::Weights(weights) => choose_by_weights(weights, view, &table.memory, dice),
        }
    }
}

impl Style<'_> {
    pub fn choose(self, table: &Table, seat: Seat, mut dice: Dice) -> Move {
        let (Style(brain, quirk), view) = (self, table.game.view(seat));
        if quirk == Quirk::Random {
            return random(view, &mut dice);
        }
        let sound = brain.choose(table, view, dice.fork(1));
        let bent = match view.board.phase {
            _ if quirk == Quirk::None => None,
            Phase::Bidding { runoff, .. } => self.bid(table, view, sound, runoff, dice),
            Phase::Verdict { amount, .. } if quirk == Quirk::BuysOut => {
                (view.cargo_worth(view.player().cargo) >= 2 * amount).then_some(Move::BuyOut)
            }
            Phase::Turn => self.turn(table, view, sound, dice),
            _ => None,
        };
        match bent.filter(|action| view.check(action).is_ok()).unwrap_or(sound) {
            // A quirk and its brain could otherwise borrow and repay for ever.
            Move::TakeLoan
                if quirk != Quirk::None && view.board.phase == Phase::Turn && table.memory.repaid.contains(seat) =>
            {
                Move::EndTurn
            }
            action => action,
        }
    }

    fn bid(self, table: &Table, view: SeatView, sound: Move, runoff: bool, dice: Dice) -> Option<Move> {
        let (board, cargo) = (view.board, view.board.active().cargo);
        let usual = if let Move::Bid { amount } = sound { amount } else { view.hand.cash };
        let amount = match self.1 {
            Quirk::BidsZero | Quirk::Passes => 0,
            Quirk::BidsOne => Money::from(!runoff),
            Quirk::Underbids => usual * 3 / 5,
            Quirk::Overbids if usual * 3 / 2 > view.hand.cash && view.loans() == 0 => return Some(Move::TakeLoan),
            Quirk::Overbids => usual * 3 / 2,
            Quirk::FlatBids if !runoff => 3 * Money::from(cargo.len()),
            Quirk::BidsByScore if !runoff => view.cargo_worth(cargo).max(0) * 4 / 5,
            Quirk::Snipes if !runoff => {
                let guess = |rival| match self.0.choose(table, table.game.view(rival), dice.fork(2)) {
                    Move::Bid { amount } => amount,
                    _ => table.game.hand(rival).cash + 3,
                };
                let over = board.rivals(view.seat).without(board.turn.seat).iter().map(guess).max()? + 1;
                let worth = table.memory.players[view.seat].cargo_worth[view.hand.card.0];
                if over as f32 > 0.85 * worth || sound == Move::TakeLoan {
                    return None;
                }
                over
            }
            _ => return None,
        };
        Some(Move::Bid { amount: amount.min(view.hand.cash - board.bids[view.seat]) })
    }

    fn turn(self, table: &Table, view: SeatView, sound: Move, dice: Dice) -> Option<Move> {
        let (me, free) = (view.player(), view.board.turn.docked);
        let refuses = |action: Move| match self.1 {
            Quirk::NeverProduces => matches!(action.kind(), Kind::Produce | Kind::BuildFactory),
            Quirk::NeverBuys => matches!(action.kind(), Kind::BuyFactory | Kind::BuyHarbor | Kind::BuildWarehouse),
            Quirk::ShunsTheBank | Quirk::FillsTheShip
                if matches!(action.kind(), Kind::BidCash | Kind::BidContainers) =>
            {
                true
            }
            Quirk::FillsTheShip => {
                action == Move::Sail { to: Place::Island } && me.cargo.len() < 4 && table.memory.rounds_left > 3.0
            }
            Quirk::Hoards => action == Move::Sail { to: Place::Island },
            _ => false,
        };
        match (self.1, sound) {
            (Quirk::Passes, _) => Some(Move::EndTurn),
            (Quirk::TopPrices, _) => Some(repriced(sound, |district| *district.prices().end())),
            (Quirk::BottomPrices, _) => Some(repriced(sound, |district| *district.prices().start())),
            (Quirk::ShipsJunk, Move::BuyHarbor { take }) => {
                let color = take.iter().min_by_key(|it| it.price)?.color;
                Some(Move::BuyHarbor { take: take.iter().filter(|it| it.color == color).collect() })
            }
            (Quirk::ShipsJunk, Move::Sail { to: Place::Harbor(_) }) => Some(Move::Sail { to: Place::Island }),
            (Quirk::WorksTheBank, _) if !free => least_bank_bid(view),
            (Quirk::Expands, _) if !free && view.board.round() < 8 && view.board.turn.actions == 2 => {
                let wants = [(Kind::BuildWarehouse, me.warehouses < 4), (Kind::BuildFactory, me.factories.len() < 3)];
                let (kind, _) = wants.into_iter().cycle().skip(view.board.round() as usize).take(2).find(|it| it.1)?;
                let loan = (me.loans == 0 && table.memory.repaid.is_empty()).then_some(Move::TakeLoan);
                view.offers(kind).first().copied().or(loan)
            }
            (Quirk::Rushes, _) if !free => {
                let build = (me.factories.len() < 3 && view.board.round() < 8).then(|| view.offers(Kind::BuildFactory));
                let rush = build.into_iter().flatten().chain(view.offers(Kind::Produce)).next()?;
                Some(repriced(rush, |_| 2))
            }
            _ if refuses(sound) => {
                let mut weights = match self.0 {
                    Brain::Weights(weights) => *weights,
                    _ => TUNED,
                };
                let dials = match self.1 {
                    Quirk::NeverProduces => vec![&mut weights.produce, &mut weights.factory],
                    Quirk::NeverBuys => vec![&mut weights.restock, &mut weights.call, &mut weights.warehouse],
                    Quirk::Hoards => vec![&mut weights.deliver],
                    Quirk::FillsTheShip if me.cargo.len() < 4 => {
                        vec![&mut weights.deliver, &mut weights.lot, &mut weights.pawn]
                    }
                    _ => vec![&mut weights.lot, &mut weights.pawn],
                };
                dials.into_iter().for_each(|dial| dial.0[0] = -100.0);
                let other = Brain::Weights(&weights).choose(table, view, dice);
                Some(if refuses(other) { Move::EndTurn } else { other })
            }
            _ => None,
        }
    }
}

fn repriced(action: Move, mut price: impl FnMut(District) -> Price) -> Move {
    let mut anew = |stock: Stock, district| Stock::priced(stock.pile(), |_| price(district));
    match action {
        Move::Produce { make, prices } => Move::Produce { make, prices: anew(prices, District::Factory) },
        Move::BuyFactory { from, take, prices } => {
            Move::BuyFactory { from, take, prices: anew(prices, District::Harbor) }
        }
        Move::Reprice { district, prices } => Move::Reprice { district, prices: anew(prices, district) },
        other => other,
    }
}

fn least_bank_bid(view: SeatView) -> Option<Move> {
    let bank = &view.board.bank;
    let (amount, count) = (bank.least_bid(Prize::Containers), bank.least_bid(Prize::Cash));
    let factory = view.player().stock.factory.iter().take(count as usize).collect();
    let bids = Lot::ALL.into_iter().flat_map(|lot| {
        let offer = Districts { factory, harbor: Stock::EMPTY };
        [
            (3 * Money::from(bank.containers[lot.index()].len()) - amount, Move::BidCash { lot, amount }),
            (bank.cash[lot.index()] - count, Move::BidContainers { lot, offer }),
        ]
    });
    let legal = bids.filter(|(gain, action)| *gain > 1 && view.check(action).is_ok());
    legal.max_by_key(|(gain, _)| *gain).map(|(_, action)| action)
}

fn random(view: SeatView, dice: &mut Dice) -> Move {
    loop {
        let kind = Kind::ALL[dice.below(Kind::ALL.len() as u32) as usize];
        let rare = matches!(kind, Kind::TakeLoan | Kind::EndTurn | Kind::BidContainers | Kind::BidCash | Kind::Reprice);
        if kind == Kind::Finish || (rare && dice.below(if kind == Kind::TakeLoan { 30 } else { 4 }) > 0) {
            continue;
        }
        let offers = view.offers(kind);
        if let Some(&action) = offers.get(dice.below(offers.len() as u32) as usize) {
            return repriced(action, |district| district.prices().start() + dice.below(4) as Price);
        }
    }
}
