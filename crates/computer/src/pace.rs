//! Brings a stalled game to its end.
//!
//! Nothing in the rules makes anyone produce, and whoever trails gains by waiting. So once a table stops moving, every
//! level sets its own judgment aside, and works to empty the supply.

use container_rules::{
    Board, Color, District, Districts, Event, Kind, Lot, Move, Phase, Pile, Place, Price, Prize, Seat, SeatView, Stock,
};

use super::funds::Funds;
use super::goods;

/// The rounds that a game may go without production, and without an action by any rival.
const IDLE_ROUNDS: u32 = 4;
const PASSIVE_ROUNDS: u32 = 2;
/// No ordinary game is longer.
const LONG_GAME: u32 = 36;

/// The rounds without production after which even the forced pace has failed.
const DEAD_ROUNDS: u32 = 2 * IDLE_ROUNDS;

/// Why a seat forces the pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// Nothing is being made, so it pays any price to make room.
    Idle,
    /// The game still moves. It buys only cheap goods, or a rival could drag a game out just to sell it dear ones.
    Long,
}

impl Stall {
    fn dearest(self, district: District) -> Price {
        if self == Stall::Long { cheap_limit(district) } else { Price::MAX }
    }
}

/// The most that cheap goods cost: the district's second-lowest price.
fn cheap_limit(district: District) -> Price {
    district.prices().start() + 1
}

/// `None` unless `seat` should force the pace in its turn.
#[inline]
pub fn stall(board: &Board, seat: Seat, history: &[Event]) -> Option<Stall> {
    let size = u32::from(board.size);
    if board.phase != Phase::Turn || board.turn.number <= size || board.end_triggered() {
        return None;
    }
    let mut turns = 0;
    let mut produced = false;
    let mut rival_acted = false;
    for event in history.iter().rev() {
        match *event {
            Event::TurnBegan { .. } => turns += 1,
            Event::Produced { seat: by, .. } => {
                produced = true;
                rival_acted |= by != seat;
            }
            Event::BuiltFactory { seat: by, .. }
            | Event::BuiltWarehouse { seat: by, .. }
            | Event::BoughtFromFactory { seat: by, .. }
            | Event::BoughtFromHarbor { seat: by, .. }
            | Event::Repriced { seat: by, .. }
            | Event::Sailed { seat: by, .. }
            | Event::BidCash { seat: by, .. }
            | Event::BidContainers { seat: by, .. } => rival_acted |= by != seat,
            _ => {}
        }
        if produced && rival_acted {
            return (board.turn.number > LONG_GAME * size).then_some(Stall::Long);
        }
        if (!rival_acted && turns > PASSIVE_ROUNDS * size) || (!produced && turns > IDLE_ROUNDS * size) {
            return Some(Stall::Idle);
        }
    }
    (!rival_acted).then_some(Stall::Idle)
}

/// The whole rounds since anything was produced, if they are so many that the game may never end by the supply.
pub fn dead_rounds(board: &Board, history: &[Event]) -> Option<u32> {
    let idle = history.iter().rev().take_while(|event| !matches!(event, Event::Produced { .. }));
    let turns = idle.filter(|event| matches!(event, Event::TurnEnded { .. })).count() as u32;
    Some(turns / u32::from(board.size)).filter(|&rounds| rounds >= DEAD_ROUNDS)
}

/// The move of its turn that does most to end the game. It may need loans first.
pub fn force_pace(view: SeatView, funds: &Funds, stall: Stall) -> Move {
    let turn = &view.board.turn;
    let free = if turn.docked { take_aboard(view, funds, stall) } else { None };
    let action = || {
        let at_home = [build, produce, bid_goods, sell, cut_prices].into_iter().find_map(|step| step(view, funds));
        at_home.or_else(|| stock_harbor(view, funds, stall)).or_else(|| sail(view, funds, stall))
    };
    free.or_else(|| if turn.actions > 0 { action() } else { None }).unwrap_or(Move::EndTurn)
}

fn scarcest_first(board: &Board, colors: Pile) -> impl Iterator<Item = Color> + use<> {
    let mut sorted = Color::ALL;
    sorted.sort_by_key(|&color| board.supply.count(color));
    sorted.into_iter().filter(move |&color| colors.has(color))
}

fn cheap(district: District, goods: Pile) -> Stock {
    Stock::priced(goods, |_| *district.prices().start())
}

/// A factory, if those that it has cannot empty two colors.
fn build(view: SeatView, funds: &Funds) -> Option<Move> {
    let board = view.board;
    let me = view.player();
    let still_to_empty = board.supply.distinct().len().saturating_sub(3);
    if board.production(view.seat).0.len() >= still_to_empty || me.factory_cost()? > funds.budget() {
        return None;
    }
    let open = |&color: &Color| !me.factories.has(color) && board.factories_left(color) != Some(0);
    scarcest_first(board, board.supply).find(open).map(|color| Move::BuildFactory { color })
}

fn produce(view: SeatView, funds: &Funds) -> Option<Move> {
    let board = view.board;
    let (colors, count) = view.board.production(view.seat);
    let make: Pile = scarcest_first(board, colors).take(count.into()).collect();
    let allowed = count > 0 && !board.turn.produced && !(board.turn.called_bank && board.would_end(make));
    (allowed && funds.can_produce())
        .then(|| Move::Produce { make, prices: view.player().stock.factory + Stock::priced(make, |_| 2) })
}

/// The Bank takes what nobody buys, and gives back the interest.
fn bid_goods(view: SeatView, _: &Funds) -> Option<Move> {
    let bank = &view.board.bank;
    let me = view.player();
    let open = Lot::ALL.into_iter().filter(|&lot| view.check_lot(Prize::Cash, lot).is_ok());
    let lot = open.max_by_key(|lot| bank.cash[lot.index()])?;
    let bid = Move::BidContainers { lot, offer: Districts { factory: me.stock.factory, harbor: Stock::EMPTY } };
    // Outbidding would only hand another player's containers back.
    let wanted = me.room(District::Factory) < me.factories.len() && bank.auction(Prize::Cash).is_none();
    (wanted && view.check(&bid).is_ok()).then_some(bid)
}

/// A sale refills the supply, so it is only for a player who cannot otherwise pay the wage.
fn sell(view: SeatView, funds: &Funds) -> Option<Move> {
    if funds.budget() > 0 { None } else { view.offers(Kind::SellDomestic).pop() }
}

fn cut_prices(view: SeatView, _: &Funds) -> Option<Move> {
    let me = view.player();
    let too_dear = |&district: &District| {
        me.room(district) == 0 && me.stock[district].dearest().is_some_and(|price| price > cheap_limit(district))
    };
    let district = District::BOTH.into_iter().find(too_dear)?;
    Some(Move::Reprice { district, prices: cheap(district, me.stock[district].pile()) })
}

/// The purchase that takes most out of one rival's district.
fn largest_purchase(
    view: SeatView,
    funds: &Funds,
    stall: Stall,
    district: District,
    room: u8,
) -> Option<(Seat, Stock)> {
    let most = stall.dearest(district);
    let basket = |seat: Seat| goods::cheapest(view.board.players[seat].stock[district], room, most, funds.budget());
    let baskets = view.board.rivals(view.seat).iter().map(|seat| (seat, basket(seat)));
    // A rival who has stopped playing would not use the room.
    let merit =
        |(seat, take): &(Seat, Stock)| (view.board.players[*seat].room(district) == 0, take.len(), -take.cost());
    baskets.filter(|(_, take)| !take.is_empty()).max_by_key(merit).filter(|it| merit(it).0)
}

fn stock_harbor(view: SeatView, funds: &Funds, stall: Stall) -> Option<Move> {
    let me = view.player();
    let (from, take) = largest_purchase(view, funds, stall, District::Factory, me.room(District::Harbor))?;
    let prices = Stock::priced(me.stock.harbor.pile() + take.pile(), |_| 3);
    Some(Move::BuyFactory { from, take, prices })
}

fn take_aboard(view: SeatView, funds: &Funds, stall: Stall) -> Option<Move> {
    let me = view.player();
    if let Place::Harbor(owner) = me.ship {
        let most = stall.dearest(District::Harbor);
        let take = goods::cheapest(view.board.players[owner].stock.harbor, me.ship_room(), most, funds.budget());
        return (!take.is_empty()).then_some(Move::BuyHarbor { take });
    }
    let take = goods::some_of(me.holding, me.ship_room());
    (!take.is_empty()).then_some(Move::Load { take })
}

fn sail(view: SeatView, funds: &Funds, stall: Stall) -> Option<Move> {
    let me = view.player();
    let harbor =
        largest_purchase(view, funds, stall, District::Harbor, me.ship_room()).map(|(owner, _)| Place::Harbor(owner));
    let to = harbor.filter(|_| me.cargo.len() < 3).or((!me.cargo.is_empty()).then_some(Place::Island))?;
    if me.ship == to && to != Place::Island {
        return take_aboard(view, funds, stall);
    }
    Some(Move::Sail { to: if me.ship == Place::Ocean { to } else { Place::Ocean } })
}
