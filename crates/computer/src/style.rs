//! What makes one computer play unlike the next: a liking for some kinds of move, which lasts for one game.

use container_rules::{Event, Pile, SeatView};

use super::Dice;

/// Each trait goes from -1 to 1: a liking for factories, for warehouses, for high prices, for winning cargo, and for
/// the Bank. The policy was held near a club player of the same style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style(pub [f32; Style::TRAITS]);

impl Style {
    pub const TRAITS: usize = 5;

    pub fn random(dice: &mut Dice, strength: f32) -> Style {
        Style(std::array::from_fn(|_| strength * (2.0 * dice.sample_uniform() - 1.0)))
    }

    /// Follows from the seat, its card and the public deal, since the seed changes with every decision.
    pub fn of(view: SeatView, history: &[Event], strength: f32) -> Style {
        let board = view.board;
        let mut factories = board.players.0.map(|player| player.factories);
        for event in history.iter().rev() {
            match *event {
                Event::BuiltFactory { seat, color, .. } => factories[seat.index()] -= Pile::one(color),
                Event::BuildingSeized { seat, building: container_rules::Building::Factory(color) } => {
                    factories[seat.index()] += Pile::one(color);
                }
                _ => {}
            }
        }
        let size = u64::from(board.size);
        let first = (board.turn.seat.index() as u64 + size - u64::from(board.turn.number - 1) % size) % size;
        let colors = factories.into_iter().flat_map(Pile::iter).chain([view.hand.card.0]).map(|color| color as u64);
        let mut dice = colors.chain([first, view.seat.index() as u64]).fold(Dice::new(size), Dice::fork);
        Style::random(&mut dice, strength)
    }
}
