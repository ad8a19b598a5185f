//! Positions in words: the alt text of a board, and the phrases that the picture shares with it.

use unicode_segmentation::UnicodeSegmentation;

use super::pieces::dollars;
use crate::lang::Lang;
use crate::present::fluent::t;
use crate::rules::{Board, BySeat, Color, District, Lot, Outcome, Phase, Pile, Place, Prize, PublicView, Seat, Stock};

/// Discord's limit. Counting UTF-16 units keeps within it however Discord counts.
const LIMIT: usize = 1024;
const NAME_LIMIT: usize = 20;

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn shortened(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += length(grapheme);
        used < limit
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

pub fn short_name(name: &str) -> String {
    shortened(name, NAME_LIMIT)
}

pub fn sentences(sentences: &[String]) -> String {
    shortened(&sentences.join(" "), LIMIT)
}

pub fn numeral(lot: Lot) -> &'static str {
    ["I", "II", "III"][lot.index()]
}

pub fn color_name(color: Color, count: u8, lang: Lang) -> String {
    t!(lang, &format!("picture-{}", color.id()), count)
}

/// What the game waits for, or that it is over.
pub fn task(view: &PublicView, lang: Lang) -> String {
    let board = &view.board;
    match board.phase {
        Phase::Turn => {
            let turn = board.turn;
            let notes = [
                (turn.docked && board.active().ship == Place::Bank, "picture-free-load"),
                (turn.docked && matches!(board.active().ship, Place::Harbor(_)), "picture-free-purchase"),
                (turn.produced, "picture-has-produced"),
                (turn.called_bank || turn.won_auction, "picture-has-banked"),
            ];
            let notes = notes.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t!(lang, key));
            notes.fold(t!(lang, "picture-wait-turn", actions = turn.actions), |all, note| format!("{all} · {note}"))
        }
        Phase::Bidding { runoff: false, .. } => t!(lang, "picture-wait-bid"),
        Phase::Bidding { runoff: true, .. } => t!(lang, "picture-wait-runoff"),
        Phase::Verdict { amount, .. } => t!(lang, "picture-wait-verdict", amount = dollars(amount)),
        Phase::Seize { unpaid, .. } => t!(lang, "picture-wait-seize", unpaid),
        Phase::Deposit { .. } => t!(lang, "picture-wait-deposit"),
        Phase::Restock { .. } => t!(lang, "picture-wait-restock"),
        Phase::Over => view.outcome.map(|outcome| result(board, &outcome, lang)).unwrap_or_default(),
    }
}

fn result(board: &Board, outcome: &Outcome, lang: Lang) -> String {
    let totals = board.seats().iter().map(|seat| outcome.scores[seat].total);
    let best = totals.clone().max().unwrap_or(0);
    let tie_broken = totals.filter(|&total| total == best).count() > outcome.winners.len();
    let words = t!(lang, "picture-over", winners = outcome.winners.len(), total = dollars(best));
    if tie_broken { t!(lang, "picture-tie-broken", words) } else { words }
}

/// How near the end is: the fewest containers whose production would empty two colors.
pub fn ending(board: &Board, lang: Lang) -> String {
    if board.end_triggered() || board.closing {
        return t!(lang, "picture-last-turn");
    }
    let mut left = Color::ALL.map(|color| board.supply.count(color));
    left.sort_unstable();
    t!(lang, "picture-end-in", count = left[0] + left[1])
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

struct Teller<'a> {
    view: &'a PublicView,
    names: BySeat<String>,
    lang: Lang,
    detail: Detail,
}

pub fn board(view: &PublicView, names: &BySeat<String>, lang: Lang) -> String {
    let mut teller =
        Teller { view, names: BySeat::from_fn(|seat| short_name(&names[seat])), lang, detail: Detail::Full };
    let mut told = Vec::new();
    for detail in [Detail::Full, Detail::Trade, Detail::Counts, Detail::Least] {
        teller.detail = detail;
        told = teller.position();
        if length(&told.join(" ")) <= LIMIT {
            break;
        }
    }
    sentences(&told)
}

impl Teller<'_> {
    fn position(&self) -> Vec<String> {
        let (board, lang) = (&self.view.board, self.lang);
        let seats = self.view.outcome.map(|outcome| outcome.winners).or(board.waiting().map(|(_, seats)| seats));
        let who: Vec<_> = seats.iter().flat_map(|seats| seats.iter()).map(|seat| self.names[seat].as_str()).collect();
        let task = task(self.view, lang);
        let key = if self.view.outcome.is_some() { "picture-alt-over" } else { "picture-alt-board" };
        let mut told = vec![t!(lang, key, round = board.round(), who = who.join(", "), task)];
        told.extend(board.seats().iter().map(|seat| self.player(seat)));
        if self.view.outcome.is_some() {
            return told;
        }
        told.extend(board.bank.auctions().map(|auction| {
            let (name, lot, amount) = (self.names[auction.seat].as_str(), numeral(auction.lot), auction.amount);
            let key = if auction.prize == Prize::Cash { "picture-alt-for-cash" } else { "picture-alt-for-containers" };
            t!(lang, key, name, lot, amount)
        }));
        if self.detail > Detail::Least {
            let cash = board.bank.cash.map(dollars).join(", ");
            let containers = board.bank.containers.map(|lot| self.pile(lot, Detail::Full)).join(" / ");
            told.push(t!(lang, "picture-alt-bank", cash, containers));
        }
        let supply = self.pile(board.supply, Detail::Counts);
        told.push(t!(lang, "picture-alt-supply", supply, ending = ending(board, lang)));
        told
    }

    fn player(&self, seat: Seat) -> String {
        let (board, lang) = (&self.view.board, self.lang);
        let player = &board.players[seat];
        let mut facts = Vec::new();
        let mut add = |holds: bool, key: &str, what: String| {
            if holds {
                facts.push(t!(lang, &format!("picture-alt-{key}"), what));
            }
        };
        if let Some(outcome) = self.view.outcome {
            add(true, "score", dollars(outcome.scores[seat].total));
            add(true, "card", color_name(outcome.cards[seat].0, 1, lang));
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
        let place = match player.ship {
            Place::Harbor(host) => t!(lang, "picture-alt-at-harbor", seat = host.number()),
            place => t!(lang, &format!("picture-alt-at-{place}")),
        };
        add(true, "ship", place);
        add(!player.cargo.is_empty(), "cargo", self.pile(player.cargo, Detail::Trade));
        add(!player.holding.is_empty(), "holding", self.pile(player.holding, Detail::Full));
        add(!player.island.is_empty(), "island", self.pile(player.island, Detail::Full));
        format!("{} {}: {}.", seat.number(), self.names[seat], facts.join("; "))
    }

    /// By color if the detail reaches `needs`, else as a count.
    fn pile(&self, pile: Pile, needs: Detail) -> String {
        if self.detail < needs || pile.is_empty() {
            return pile.len().to_string();
        }
        let group = |color| format!("{} {}", pile.count(color), color_name(color, pile.count(color), self.lang));
        pile.colors().map(group).collect::<Vec<_>>().join(", ")
    }

    fn stock(&self, stock: Stock, needs: Detail) -> String {
        if self.detail < needs || stock.is_empty() {
            return stock.len().to_string();
        }
        let groups = stock.groups().map(|(container, count)| {
            format!("{count} {} {}", color_name(container.color, count, self.lang), dollars(container.price))
        });
        groups.collect::<Vec<_>>().join(", ")
    }
}
