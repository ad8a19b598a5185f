//! Prices to suggest, from what is on the board.

use container_rules::{Color, Container, District, Move, Pile, Price, Seat, SeatView, Stock};

/// A middling price in each district.
const FACTORY_PRICE: Price = 2;
const HARBOR_PRICE: Price = 4;

/// Each rival's lowest price for a color in that kind of district.
pub fn rival_prices(view: SeatView<'_>, district: District, color: Color) -> impl Iterator<Item = (Seat, Price)> {
    let rivals = view.board.rivals(view.seat).iter();
    rivals.filter_map(move |rival| Some((rival, view.board.players[rival].stock[district].cheapest(color)?)))
}

/// The factory district with `make` added at suggested prices: the middling one, or $1 more for a color that is not
/// going unsold there and for which every rival who sells it asks more.
pub fn after_producing(view: SeatView, make: Pile) -> Stock {
    let price = |color| {
        let rivals = rival_prices(view, District::Factory, color).map(|(_, price)| price).min();
        let dear = rivals.is_some_and(|it| it > FACTORY_PRICE) && !view.player().stock.factory.pile().has(color);
        FACTORY_PRICE + Price::from(dear)
    };
    let new = Stock::priced(make, price);
    view.player().stock.factory.iter().chain(new.iter()).collect()
}

/// A harbor district with containers that were bought at these prices added at suggested ones: what the player asks for
/// that color already, or else the middling price, and at least $1 above their cost.
pub fn after_buying(view: SeatView, harbor: Stock, bought: Stock) -> Stock {
    let resale = |Container { color, price }| {
        let own = view.player().stock.harbor.iter().filter(|it| it.color == color).map(|it| it.price).max();
        Container { color, price: own.unwrap_or(HARBOR_PRICE).max(price + 1).min(*District::Harbor.prices().end()) }
    };
    harbor.iter().chain(bought.iter().map(resale)).collect()
}

pub fn produce(view: SeatView, make: Pile) -> Move {
    Move::Produce { make, prices: after_producing(view, make) }
}
