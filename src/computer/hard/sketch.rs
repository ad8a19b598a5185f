//! The board as it stood earlier, redrawn from events, so that a rival's old moves can be judged in their setting.
//!
//! It keeps what bids and prices depend on. The Bank, the ships' places and the scoring areas are left as they are.

use crate::rules::{Board, Container, Districts, Event, Phase, Pile, Player, Stock, Storage};

/// The board before the first of these events.
pub fn rewind(board: &Board, history: &[Event]) -> Board {
    let mut start = Board { phase: Phase::Turn, bank: board.bank.without_auctions(), ..*board };
    for player in &mut start.players.0 {
        *player = Player { factories: player.factories, warehouses: 1, ..Player::default() };
    }
    for event in history {
        match *event {
            Event::BuiltFactory { seat, color, .. } => start.players[seat].factories -= Pile::one(color),
            Event::Produced { made, .. } => start.supply += made,
            _ => {}
        }
    }
    start
}

pub fn advance(board: &mut Board, event: Event) {
    let players = &mut board.players;
    match event {
        Event::LoanTaken { seat, .. } => players[seat].loans += 1,
        Event::LoanRepaid { seat } => players[seat].loans -= 1,
        Event::BuiltFactory { seat, color, .. } => players[seat].factories += Pile::one(color),
        Event::BuiltWarehouse { seat, .. } => players[seat].warehouses += 1,
        Event::Produced { seat, made, prices, .. } => {
            players[seat].stock.factory = prices;
            board.supply -= made;
        }
        Event::BoughtFromFactory { seat, from, take, prices } => {
            players[seat].stock.harbor = prices;
            remove(&mut players[from].stock.factory, take.pile());
        }
        Event::BoughtFromHarbor { seat, from, take } => {
            players[seat].cargo += take.pile();
            remove(&mut players[from].stock.harbor, take.pile());
        }
        Event::Repriced { seat, district, prices } => players[seat].stock[district] = prices,
        Event::WonContainers { seat, prize, .. } => players[seat].holding += prize,
        Event::WonCash { seat, paid, .. } => {
            let Districts { factory, harbor } = &mut players[seat].stock;
            remove(harbor, remove(factory, paid));
        }
        Event::Loaded { seat, take } => {
            players[seat].holding -= take;
            players[seat].cargo += take;
        }
        Event::Seized { seat, from, take } => match from {
            Storage::Ship => players[seat].cargo -= Pile::one(take.color),
            Storage::Holding => players[seat].holding -= Pile::one(take.color),
            Storage::District(district) => _ = remove(&mut players[seat].stock[district], Pile::one(take.color)),
            Storage::Island => {}
        },
        Event::DeliveryOpened { seat, .. } => board.turn.seat = seat,
        Event::Accepted { seat, .. } | Event::BoughtOut { seat, .. } => players[seat].cargo = Pile::EMPTY,
        _ => {}
    }
}

/// Takes out as many of these containers as are there, and returns the rest. An event does not say which district a
/// Bank bid came from, so a district here can be off until it is next priced.
fn remove(stock: &mut Stock, mut pile: Pile) -> Pile {
    let keep = |container: &Container| {
        let gone = pile.has(container.color);
        pile -= Pile::of(container.color, gone.into());
        !gone
    };
    *stock = stock.iter().filter(keep).collect();
    pile
}
