//! Prices to suggest, from what is on the board.

use crate::rules::{Color, Container, District, Move, Pile, Price, Seat, SeatView, Stock};

/// What a factory asks when nobody else sells the color, and the least that it is advised to ask.
const FACTORY_ALONE: Price = 3;
const FACTORY_FLOOR: Price = 2;
/// What a harbor adds to its cost when nobody else sells the color. It is never advised to add less than $1.
const HARBOR_MARGIN: Price = 2;

/// Each rival's lowest price for a color in that kind of district.
pub fn rival_prices(view: SeatView<'_>, district: District, color: Color) -> impl Iterator<Item = (Seat, Price)> {
    let rivals = view.board.rivals(view.seat).iter();
    rivals.filter_map(move |rival| Some((rival, view.board.players[rival].stock[district].cheapest(color)?)))
}

/// The seller's own price for the color, else the rivals' best, within bounds.
fn suggest(view: SeatView, district: District, color: Color, floor: Price, alone: Price) -> Price {
    let own = view.player().stock[district].cheapest(color);
    let going = own.into_iter().chain(rival_prices(view, district, color).map(|(_, price)| price)).min();
    going.map_or(alone, |price| price.clamp(floor, alone)).min(*district.prices().end())
}

/// The factory district with `make` added at suggested prices.
pub fn after_producing(view: SeatView, make: Pile) -> Stock {
    let new = Stock::priced(make, |color| suggest(view, District::Factory, color, FACTORY_FLOOR, FACTORY_ALONE));
    view.player().stock.factory.iter().chain(new.iter()).collect()
}

/// A harbor district with containers that were bought at these prices added at suggested ones.
pub fn after_buying(view: SeatView, harbor: Stock, bought: Stock) -> Stock {
    let resale = |Container { color, price }| Container {
        color,
        price: suggest(view, District::Harbor, color, price + 1, price + HARBOR_MARGIN),
    };
    harbor.iter().chain(bought.iter().map(resale)).collect()
}

pub fn produce(view: SeatView, make: Pile) -> Move {
    Move::Produce { make, prices: after_producing(view, make) }
}
