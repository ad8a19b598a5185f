//! The board as it stood earlier, redrawn from events, so that a rival's old moves can be judged in their setting.
//!
//! Events leave out two things: the order of a deposit, and which district a Bank bid came from. So the colors in a
//! Bank lot can be wrong, and so can a district until it is next priced. No move is ever made on a sketch.

use crate::rules::{
    Bank, BankAuction, Board, Color, Container, District, Districts, Event, Lot, Phase, Pile, Place, Player, Prize,
    Seat, Stock, Storage, Turn,
};

/// The board before the first of these events.
pub fn rewind(board: &Board, history: &[Event]) -> Board {
    let mut start = Board { phase: Phase::Turn, bids: Default::default(), closing: false, ..*board };
    for event in history {
        match *event {
            Event::BuiltFactory { seat, color, .. } => start.players[seat].factories -= Pile::one(color),
            Event::Produced { made, .. } => start.supply += made,
            _ => {}
        }
    }
    let mut in_bank = Pile::of_each(board.options.length.containers_per_color(board.size.into())) - start.supply;
    for seat in board.seats().iter() {
        let factories = start.players[seat].factories;
        start.players[seat] = Player { factories, warehouses: 1, ..Player::default() };
        start.players[seat].stock.factory = Stock::priced(factories, |_| 2);
        in_bank -= factories;
    }
    let single: Pile = in_bank.iter().take(1).collect();
    start.bank = Bank::new([in_bank - single, single, Pile::EMPTY]);
    let first = history.iter().find_map(|event| if let Event::TurnEnded { seat } = event { Some(*seat) } else { None });
    start.turn = Turn::new(first.unwrap_or(board.turn.seat), 1);
    start
}

/// Whether the event used up one of the turn's actions.
pub fn took_action(board: &Board, event: Event) -> bool {
    use Event::{BidCash, BidContainers, BoughtFromFactory, BuiltFactory, BuiltWarehouse, Produced, Repriced, Sailed};
    match event {
        BuiltFactory { .. } | BuiltWarehouse { .. } | Produced { .. } | BoughtFromFactory { .. } => true,
        Repriced { .. } | Sailed { .. } | BidCash { .. } | BidContainers { .. } => true,
        Event::BoughtFromHarbor { .. } => !board.turn.docked,
        _ => false,
    }
}

pub fn advance(board: &mut Board, event: Event) {
    board.turn.actions -= u8::from(took_action(board, event));
    if took_action(board, event) || matches!(event, Event::BoughtFromHarbor { .. } | Event::Loaded { .. }) {
        board.turn.docked = matches!(event, Event::Sailed { to: Place::Bank | Place::Harbor(_), .. });
    }
    advance_bank(board, event);
    let players = &mut board.players;
    match event {
        Event::TurnBegan { seat, number } => board.turn = Turn::new(seat, number),
        Event::DeliveryOpened { .. } => board.turn.actions = 0,
        Event::LoanTaken { seat, .. } => players[seat].loans += 1,
        Event::LoanRepaid { seat } => players[seat].loans -= 1,
        Event::BuiltFactory { seat, color, .. } => players[seat].factories += Pile::one(color),
        Event::BuiltWarehouse { seat, .. } => players[seat].warehouses += 1,
        Event::Produced { seat, made, prices, .. } => {
            players[seat].stock.factory = prices;
            board.supply -= made;
            board.turn.produced = true;
        }
        Event::BoughtFromFactory { seat, from, take, prices } => {
            players[seat].stock.harbor = prices;
            sell(&mut players[from].stock.factory, take);
        }
        Event::BoughtFromHarbor { seat, from, take } => {
            players[seat].cargo += take.pile();
            sell(&mut players[from].stock.harbor, take);
        }
        Event::Repriced { seat, district, prices } => players[seat].stock[district] = prices,
        Event::Sailed { seat, to } => players[seat].ship = to,
        Event::Loaded { seat, take } => {
            players[seat].holding -= take;
            players[seat].cargo += take;
        }
        Event::Seized { seat, from, take } => match from {
            Storage::Island => players[seat].island -= Pile::one(take.color),
            Storage::Ship => players[seat].cargo -= Pile::one(take.color),
            Storage::Holding => players[seat].holding -= Pile::one(take.color),
            Storage::District(district) => _ = remove(&mut players[seat].stock[district], Pile::one(take.color)),
        },
        Event::Accepted { seat, winner, cargo, .. } => unload(board, seat, winner, cargo),
        Event::BoughtOut { seat, cargo, .. } => unload(board, seat, seat, cargo),
        _ => {}
    }
}

fn unload(board: &mut Board, seat: Seat, owner: Seat, cargo: Pile) {
    board.players[seat].cargo = Pile::EMPTY;
    board.players[owner].island += cargo;
}

fn advance_bank(board: &mut Board, event: Event) {
    let Board { bank, players, turn, .. } = board;
    let deposit = |bank: &mut Bank, pile: Pile| {
        pile.iter().fold(Lot::FIRST, |next, color: Color| bank.take_container(color, next));
    };
    match event {
        Event::InterestPaid { amount, .. } | Event::BoughtOut { amount, .. } => bank.take_cash(amount),
        Event::Seized { take, .. } => deposit(bank, Pile::one(take.color)),
        Event::BidCash { seat, lot, amount, .. } => {
            bank.set_auction(Prize::Containers, Some(BankAuction { prize: Prize::Containers, lot, seat, amount }));
            turn.called_bank = true;
        }
        Event::BidContainers { seat, lot, offer, .. } => {
            let amount = offer.len().into();
            bank.set_auction(Prize::Cash, Some(BankAuction { prize: Prize::Cash, lot, seat, amount }));
            turn.called_bank = true;
            let Player { stock, away, .. } = &mut players[seat];
            away.factory = remove(&mut stock.factory, offer);
            away.harbor = remove(&mut stock.harbor, offer - away.factory.pile());
        }
        Event::Restocked { seat, prices } => {
            let player = &mut players[seat];
            player.away = Districts::default();
            for district in District::BOTH {
                let all = prices[district].iter().chain(player.stock[district].iter());
                player.stock[district] = all.take(player.capacity(district).into()).collect();
            }
        }
        Event::WonContainers { seat, lot, paid, prize } => {
            bank.take_cash(paid);
            bank.set_auction(Prize::Containers, None);
            bank.containers[lot.index()] = Pile::EMPTY;
            players[seat].holding += prize;
            turn.won_auction = true;
        }
        Event::WonCash { seat, lot, paid, .. } => {
            bank.set_auction(Prize::Cash, None);
            deposit(bank, paid);
            bank.cash[lot.index()] = 0;
            players[seat].away = Districts::default();
            turn.won_auction = true;
        }
        _ => {}
    }
}

fn sell(stock: &mut Stock, take: Stock) {
    if stock.contains(&take) {
        *stock = *stock - take;
    } else {
        remove(stock, take.pile());
    }
}

/// Takes out as many of these containers as are there, cheapest first, and returns them.
fn remove(stock: &mut Stock, pile: Pile) -> Stock {
    let mut removed = Stock::EMPTY;
    for color in pile.iter() {
        if let Some(price) = stock.cheapest(color) {
            *stock = *stock - Stock::one(Container { color, price });
            removed.push(Container { color, price });
        }
    }
    removed
}
