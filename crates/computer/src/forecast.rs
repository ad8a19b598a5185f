//! How a seat is expected to finish, or did.

use container_rules::{BySeat, Game, LOAN, Money, STARTING_CASH};

use super::ledger::{Accounts, Ledger, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// From 0 to 1. A shared win is split.
    pub win: f32,
    /// The final lead over the best rival, in dollars.
    pub margin: f32,
    pub ledger: Ledger,
}

impl Forecast {
    /// What came true, once the game is over.
    pub fn settled(game: &Game, accounts: &Accounts) -> Option<BySeat<Forecast>> {
        let outcome = game.outcome()?;
        Some(BySeat::from_fn(|seat| {
            let best = game.board().rivals(seat).iter().map(|rival| outcome.scores[rival].total).max().unwrap_or(0);
            let score = outcome.scores[seat];
            let mut ledger = accounts.payments[seat];
            ledger[Line::Island] = score.island as f32;
            ledger[Line::Leftovers] = score.leftovers as f32;
            ledger[Line::Interest] += (score.loans + LOAN * Money::from(game.view(seat).loans())) as f32;
            let win = f32::from(outcome.winners.contains(seat)) / outcome.winners.len() as f32;
            Forecast { win, margin: (score.total - best) as f32, ledger }
        }))
    }

    #[inline]
    pub fn score(&self) -> f32 {
        STARTING_CASH as f32 + self.ledger.total()
    }

    /// With a multiple of `other` added, for means and differences.
    #[inline]
    pub fn plus(&self, factor: f32, other: &Forecast) -> Forecast {
        Forecast {
            win: self.win + factor * other.win,
            margin: self.margin + factor * other.margin,
            ledger: self.ledger.plus(factor, &other.ledger),
        }
    }
}
