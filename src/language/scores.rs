//! A score, and the end of a game, in words.

use container_rules::{Outcome, Score, Seats};

use super::text::money;
use super::{Words, t};

impl Words<'_> {
    pub fn score(&self, score: &Score) -> String {
        let discarded = score.discarded.map_or_else(|| t!(self.lang, "nothing"), |color| self.color(color));
        let cash = money(score.cash);
        let island = money(score.island);
        let leftovers = money(score.leftovers);
        let loans = money(score.loans);
        t!(self.lang, "score-parts", cash, island, leftovers, loans, discarded, set = u8::from(score.full_set))
    }

    /// Who won, and by which tie-break if it took one.
    pub fn winners(&self, outcome: &Outcome, seats: Seats) -> Vec<String> {
        let totals = || seats.iter().map(|seat| outcome.scores[seat].total);
        let best = totals().max().unwrap_or(0);
        let count = outcome.winners.len();
        let tie_break = (totals().filter(|&total| total == best).count() > count)
            .then(|| t!(self.lang, "end-tie-break", island = u8::from(self.rules.island_breaks_ties())));
        [t!(self.lang, "end-winners", names = self.names(outcome.winners), count, total = money(best))]
            .into_iter()
            .chain(tie_break)
            .collect()
    }

    /// Who won, and each player's score and card, best first.
    pub fn outcome(&self, outcome: &Outcome, seats: Seats) -> Vec<String> {
        let mut ranked: Vec<_> = seats.iter().collect();
        ranked.sort_by_key(|&seat| outcome.places[seat]);
        let mut lines = self.winners(outcome, seats);
        for seat in ranked {
            let score = &outcome.scores[seat];
            let parts = self.score(score);
            let card = self.card(outcome.cards[seat]);
            lines.push(t!(self.lang, "end-player", name = self.name(seat), total = money(score.total), parts, card));
        }
        lines
    }
}
