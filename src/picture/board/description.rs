//! The board in words: its alt text, and the line of its header that says what the game waits for.

use container_rules::{BySeat, District, Phase, Pile, Place, Prize, PublicView, Seat, Stock};

use crate::lang::Lang;
use crate::language::t;
use crate::picture::alt::{self, color_name, numeral};
use crate::picture::pieces::dollars;

/// What the game waits for, or that it is over.
pub fn task(view: &PublicView, lang: Lang) -> String {
    let board = &view.board;
    match board.phase {
        Phase::Turn => {
            let turn = board.turn;
            let notes = [
                (turn.docked && board.active().ship == Place::Bank, "picture-free-load"),
                (turn.docked && matches!(board.active().ship, Place::Harbor(_)), "picture-free-purchase"),
                (turn.sold, "picture-has-sold"),
                (turn.produced, "picture-has-produced"),
                (turn.called_bank || turn.won_auction, "picture-has-banked"),
            ];
            let notes = notes.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t!(lang, key));
            notes.fold(t!(lang, "picture-wait-turn", actions = turn.actions), |all, note| format!("{all} · {note}"))
        }
        Phase::Bidding { runoff: false, .. } => t!(lang, "picture-wait-bid"),
        Phase::Bidding { runoff: true, .. } => t!(lang, "picture-wait-runoff"),
        Phase::Verdict { amount, .. } => t!(lang, "picture-wait-verdict", amount = dollars(amount)),
        Phase::Seize(debt) if board.rules.has_bank() => t!(lang, "picture-wait-seize", unpaid = debt.unpaid),
        Phase::Seize(debt) => t!(lang, "picture-wait-forfeit", unpaid = debt.unpaid),
        Phase::Deposit { .. } => t!(lang, "picture-wait-deposit"),
        Phase::Restock { .. } => t!(lang, "picture-wait-restock"),
        Phase::Over => view.outcome.map(|outcome| alt::win(board, &outcome, lang)).unwrap_or_default(),
    }
}

/// How much is said of each group of containers. A crowded board gets less, so that every player is still covered.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    /// Counts, and nothing of buildings or the Bank's lots.
    Least,
    Counts,
    /// Colors and prices in harbors and on ships, and counts elsewhere.
    Trade,
    Full,
}

struct Describer<'a> {
    view: &'a PublicView,
    names: &'a BySeat<String>,
    lang: Lang,
    detail: Detail,
}

pub fn of(view: &PublicView, names: &BySeat<String>, lang: Lang) -> String {
    let names = &BySeat::from_fn(|seat| alt::short_name(&names[seat]));
    let details = [Detail::Full, Detail::Trade, Detail::Counts, Detail::Least];
    alt::first_that_fits(details.into_iter().map(|detail| Describer { view, names, lang, detail }.position()))
}

impl Describer<'_> {
    fn position(&self) -> Vec<String> {
        let board = &self.view.board;
        let lang = self.lang;
        let seats = self.view.outcome.map(|outcome| outcome.winners).or(board.waiting().map(|(_, seats)| seats));
        let who: Vec<_> = seats.iter().flat_map(|seats| seats.iter()).map(|seat| self.names[seat].as_str()).collect();
        let task = task(self.view, lang);
        let key = if self.view.outcome.is_some() { "picture-alt-over" } else { "picture-alt-board" };
        let mut parts = vec![t!(lang, key, round = board.round(), who = who.join(", "), task)];
        parts.extend(board.seats().iter().map(|seat| self.player(seat)));
        if self.view.outcome.is_some() {
            return parts;
        }
        parts.extend(board.bank.auctions().map(|auction| {
            let name = self.names[auction.seat].as_str();
            let lot = numeral(auction.lot);
            let amount = auction.amount;
            let key = if auction.prize == Prize::Cash { "picture-alt-for-cash" } else { "picture-alt-for-containers" };
            t!(lang, key, name, lot, amount)
        }));
        if self.detail > Detail::Least && board.rules.has_bank() {
            let cash = board.bank.cash.map(dollars).join(", ");
            let containers = board.bank.containers.map(|lot| self.pile(lot, Detail::Full)).join(" / ");
            parts.push(t!(lang, "picture-alt-bank", cash, containers));
        }
        let supply = self.pile(board.supply, Detail::Counts);
        parts.push(t!(lang, "picture-alt-supply", supply, ending = self.ending()));
        parts
    }

    fn ending(&self) -> String {
        let board = &self.view.board;
        let lang = self.lang;
        if board.end_triggered() || board.closing {
            return t!(lang, "picture-last-turn");
        }
        let colors: Vec<_> = board.scarcest().into_iter().map(|color| color_name(color, 1, lang)).collect();
        let name = |seat: Seat| match self.detail {
            Detail::Least => seat.number().to_string(),
            _ => self.names[seat].clone(),
        };
        let who: Vec<_> = board.could_end().iter().map(name).collect();
        let could_end = t!(lang, "picture-alt-could-end", who = who.join(", "), count = who.len());
        let scarcest = t!(lang, "picture-alt-scarcest", colors = colors.join(", "));
        match self.detail {
            _ if who.is_empty() => scarcest,
            Detail::Least => could_end,
            _ => format!("{scarcest}; {could_end}"),
        }
    }

    fn player(&self, seat: Seat) -> String {
        let board = &self.view.board;
        let lang = self.lang;
        let player = &board.players[seat];
        let mut facts = Vec::new();
        let mut add = |holds: bool, key: &str, what: String| {
            if holds {
                facts.push(t!(lang, &format!("picture-alt-{key}"), what));
            }
        };
        if let Some(outcome) = self.view.outcome {
            add(true, "score", dollars(outcome.scores[seat].total));
        }
        if let Some(cards) = self.view.outcome.map(|outcome| outcome.cards).or(self.view.cards) {
            add(true, "card", color_name(cards[seat].0, 1, lang));
        }
        let revealed = matches!(board.phase, Phase::Verdict { .. } | Phase::Bidding { runoff: true, .. });
        add(revealed && seat != board.turn.seat, "bid", dollars(board.bids[seat]));
        if let Some(cash) = self.view.cash {
            add(true, "cash", dollars(cash[seat]));
        }
        add(player.loans > 0, "loans", player.loans.to_string());
        for (district, needs) in [(District::Factory, Detail::Full), (District::Harbor, Detail::Trade)] {
            let stock = self.stock(player.stock[district], needs);
            let room = if self.detail > Detail::Least { player.capacity(district) } else { 0 };
            add(true, district.id(), if room > 0 { t!(lang, "picture-alt-room", stock, room) } else { stock });
        }
        add(true, "ship", alt::place(player.ship, lang));
        add(!player.cargo.is_empty(), "cargo", self.pile(player.cargo, Detail::Trade));
        add(!player.holding.is_empty(), "holding", self.pile(player.holding, Detail::Full));
        add(!player.island.is_empty(), "island", self.pile(player.island, Detail::Full));
        format!("{} {}: {}.", seat.number(), self.names[seat], facts.join("; "))
    }

    /// By color if the detail reaches `needs`, else as a count.
    fn pile(&self, pile: Pile, needs: Detail) -> String {
        if self.detail < needs { pile.len().to_string() } else { alt::pile(pile, self.lang) }
    }

    fn stock(&self, stock: Stock, needs: Detail) -> String {
        if self.detail < needs { stock.len().to_string() } else { alt::stock(stock, self.lang) }
    }
}
