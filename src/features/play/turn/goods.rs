//! Who has goods on sale, and what they would add to the player's score.

use container_rules::{District, Move, Pile, Place, Seat, Stock};

use crate::commands::Panel;
use crate::language::text::gain;

/// Those with something on sale: the factories, then the harbors.
pub fn sellers(panel: &Panel) -> impl Iterator<Item = (District, Seat, Stock)> {
    let board = panel.view.board;
    let seat = panel.me.seat;
    let of = move |district| board.rivals(seat).iter().map(move |it| (district, it, board.players[it].stock[district]));
    District::BOTH.into_iter().flat_map(of).filter(|(_, _, stock)| !stock.is_empty())
}

pub fn can_sail_to(panel: &Panel, owner: Seat) -> bool {
    panel.view.check(&Move::Sail { to: Place::Harbor(owner) }).is_ok() && panel.view.player().ship_room() > 0
}

pub fn can_sail_and_buy(panel: &Panel) -> bool {
    sellers(panel).any(|(district, owner, _)| district == District::Harbor && can_sail_to(panel, owner))
}

/// What these containers would add to the player's score, with those that their ship has already.
pub fn adds(panel: &Panel, goods: Pile) -> String {
    let cargo = panel.view.player().cargo;
    gain(panel.view.cargo_worth(cargo + goods) - panel.view.cargo_worth(cargo))
}
