//! What a move does, in a player's terms. Every figure is read off the position, and none is an estimate.

use container_rules::{
    AFLOAT_VALUE, Color, DOMESTIC_PRICE, District, Event, Kind, LOAN_PENALTY, Money, Move, Phase, Pile, Place, Player,
    Seat, SeatView, Stock, WAGE,
};

use crate::features::view::ledger;
use crate::language::text::{gain, money};
use crate::language::{Words, t};
use crate::table::Private;
use crate::table::prices::rival_prices;

/// The going rate is that of so many auctions.
const RECENT_AUCTIONS: usize = 3;

pub fn reason(me: &Private, words: &Words, action: &Move) -> String {
    let sentences = Position { view: me.view, history: me.table.history, words }.sentences(action);
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// A reason without its first sentence, if one above it on the screen has said that.
pub fn after(told: &str, reason: String) -> String {
    match reason.split_once(". ") {
        Some((first, rest)) if told.contains(first) => rest.to_owned(),
        _ => reason,
    }
}

struct Position<'a> {
    view: SeatView<'a>,
    history: &'a [Event],
    words: &'a Words<'a>,
}

impl Position<'_> {
    fn sentences(&self, action: &Move) -> [Option<String>; 2] {
        let lang = self.words.lang;
        let words = self.words;
        let view = self.view;
        let board = view.board;
        let player = view.player();
        let cost = view.cost(action);
        let (first, second) = match *action {
            Move::BuildFactory { color } => {
                let makers = self.rivals().filter(|(_, rival)| rival.factories.has(color)).map(|(seat, _)| seat);
                let count = makers.clone().count();
                let names = words.names(makers.collect());
                let left = board.supply.count(color);
                let color = words.color(color);
                let makes = t!(lang, "why-factory", cost, makes = player.factories.len() + 1);
                (makes, Some(t!(lang, "why-makers", count, names, color, left)))
            }
            Move::BuildWarehouse => {
                let offered: u8 = self.rivals().map(|(_, rival)| rival.stock.factory.len()).sum();
                (t!(lang, "why-warehouse", cost, room = player.warehouses + 1, offered), None)
            }
            Move::Produce { make, .. } if board.would_end(make) => {
                (t!(lang, "why-ends", score = money(view.score().total - WAGE)), None)
            }
            Move::Produce { make, prices } => {
                let room: u8 = self.rivals().map(|(_, rival)| rival.room(District::Harbor)).sum();
                let stocked = t!(lang, "why-produce", cost, count = prices.len(), total = prices.cost(), room);
                (stocked, self.competition(District::Factory, make, prices))
            }
            Move::BuyFactory { take, prices, .. } => {
                let resale = t!(lang, "why-resale", cost, total = prices.cost(), had = player.stock.harbor.cost());
                (resale, self.competition(District::Harbor, take.pile(), prices))
            }
            Move::Reprice { district, prices } => {
                let had = player.stock[district];
                let changed = prices.iter().filter(|&it| had.count(it) < prices.count(it)).map(|it| it.color).collect();
                let total = t!(lang, "why-reprice", total = prices.cost(), had = had.cost());
                (total, self.competition(district, changed, prices))
            }
            Move::BuyHarbor { take } => {
                let cargo = player.cargo + take.pile();
                let free = u8::from(!view.takes_action(Kind::BuyHarbor));
                (t!(lang, "why-buy-harbor", cost, free, count = cargo.len()), Some(self.prospect(cargo)))
            }
            Move::Load { take } => {
                let cargo = player.cargo + take;
                (t!(lang, "why-load", count = cargo.len()), Some(self.prospect(cargo)))
            }
            Move::SellDomestic { take } => {
                (t!(lang, "why-sell", cash = view.hand.cash + DOMESTIC_PRICE, price = take.price), None)
            }
            Move::Sail { to } => self.voyage(to),
            Move::BidCash { lot, amount } => {
                let prize = board.bank.containers[lot.index()];
                let least = AFLOAT_VALUE * Money::from(prize.len());
                (t!(lang, "why-bid-cash", goods = words.pile(prize), amount, least), None)
            }
            Move::BidContainers { lot, offer } => {
                let asked = offer.factory.cost() + offer.harbor.cost();
                (t!(lang, "why-bid-containers", cash = board.bank.cash[lot.index()], asked), None)
            }
            Move::Bid { amount } => self.bid(amount),
            Move::Accept { .. } | Move::BuyOut => {
                let amount = if let Phase::Verdict { amount, .. } = board.phase { amount } else { 0 };
                let income = gain(2 * amount);
                let kept = gain(view.cargo_worth(player.cargo) - amount);
                match action {
                    Move::BuyOut => (self.worth(player.cargo), Some(t!(lang, "why-buy-out", amount, income, kept))),
                    _ => (t!(lang, "why-accept", amount, income, kept), None),
                }
            }
            Move::Seize { take } => {
                let there = board.seizable().map(|(from, _)| words.storage(from)).unwrap_or_default();
                (t!(lang, "why-seize", name = words.name(board.turn.seat), goods = words.seizure(take), there), None)
            }
            Move::Deposit { order } => {
                (t!(lang, "why-deposit", order = words.list(order.colors().iter().map(|&it| words.color(it)))), None)
            }
            Move::Restock { prices } => {
                let total = prices.factory.cost() + prices.harbor.cost();
                (t!(lang, "why-reprice", total, had = player.away.factory.cost() + player.away.harbor.cost()), None)
            }
            Move::TakeLoan => (t!(lang, "why-loan", cash = view.hand.cash), None),
            Move::RepayLoan => (t!(lang, "why-repay", penalty = LOAN_PENALTY, cash = view.hand.cash - cost), None),
            Move::EndTurn | Move::Finish => {
                let interest = (view.loans() > 0).then(|| t!(lang, "why-interest", amount = view.loans()));
                (t!(lang, "why-end", cash = view.hand.cash, actions = board.turn.actions), interest)
            }
        };
        [Some(first), second]
    }

    fn rivals(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        self.view.board.rivals(self.view.seat).iter().map(|seat| (seat, &self.view.board.players[seat]))
    }

    /// How one of these colors is priced against the rivals': one that they sell too, if there is any.
    fn competition(&self, district: District, colors: Pile, prices: Stock) -> Option<String> {
        let lang = self.words.lang;
        let words = self.words;
        let cheapest = |color| Some((color, rival_prices(self.view, district, color).min_by_key(|&(_, price)| price)?));
        let Some((color, (rival, theirs))) = colors.colors().find_map(cheapest) else {
            return (!colors.is_empty()).then(|| t!(lang, "why-alone", goods = words.pile(colors.distinct())));
        };
        let mine = prices.cheapest(color)?;
        let name = words.name(rival);
        Some(t!(
            lang,
            "why-against",
            color = words.color(color),
            mine,
            theirs,
            name,
            order = mine.cmp(&theirs) as i8 + 1
        ))
    }

    fn voyage(&self, to: Place) -> (String, Option<String>) {
        let lang = self.words.lang;
        let words = self.words;
        let board = self.view.board;
        let player = self.view.player();
        match to {
            Place::Harbor(owner) => {
                let goods = words.stock(board.players[owner].stock.harbor);
                (t!(lang, "why-harbor", name = words.name(owner), goods, room = player.ship_room()), None)
            }
            Place::Bank => (t!(lang, "why-bank", goods = words.pile(player.holding)), None),
            Place::Island => (t!(lang, "why-island", count = player.cargo.len()), Some(self.prospect(player.cargo))),
            Place::Ocean => {
                let others = self.rivals().filter(|&(seat, _)| player.ship != Place::Harbor(seat));
                let offered: u8 = others.map(|(_, rival)| rival.stock.harbor.len()).sum();
                (t!(lang, "why-ocean", count = player.cargo.len(), offered), None)
            }
        }
    }

    /// What a cargo would fetch at the latest auctions' rate or, before the first, what it is worth to the seat.
    fn prospect(&self, cargo: Pile) -> String {
        let add = |(paid, count): (Money, Money), (sold, amount): (Pile, Money)| {
            (paid + amount, count + Money::from(sold.len()))
        };
        match ledger::deliveries(self.history).rev().take(RECENT_AUCTIONS).fold((0, 0), add) {
            (_, 0) => t!(self.words.lang, "why-first-cargo", worth = gain(self.view.cargo_worth(cargo))),
            (paid, count) => {
                let bid = (paid * Money::from(cargo.len()) + count / 2) / count;
                t!(self.words.lang, "why-rate", paid, count, income = 2 * bid)
            }
        }
    }

    /// What a cargo adds to the seat's score, and the rule that makes it so.
    fn worth(&self, cargo: Pile) -> String {
        let lang = self.words.lang;
        let words = self.words;
        let area = self.view.player().island;
        let before = self.view.island(area);
        let after = self.view.island(area + cargo);
        let goods = words.pile(cargo);
        let worth = gain(after.value - before.value);
        let color = after.discarded.map(|color| words.color(color)).unwrap_or_default();
        if after.full_set && !before.full_set {
            let missing = Color::ALL.into_iter().filter(|&color| !area.has(color)).collect();
            t!(lang, "why-full-set", goods = words.pile(missing), worth)
        } else if !area.is_empty() && after.discarded != before.discarded {
            t!(lang, "why-new-discard", goods, color, worth)
        } else if after.discarded.is_some_and(|color| cargo.has(color)) {
            let face = self.face_value(cargo);
            t!(lang, "why-discarded", goods, color, worth, face)
        } else {
            t!(lang, "why-adds", goods, worth)
        }
    }

    /// What a cargo would score if none of it were discarded.
    fn face_value(&self, cargo: Pile) -> Money {
        let full_set = self.view.island(self.view.player().island + cargo).full_set;
        cargo.iter().map(|color| self.view.hand.card.value(color, full_set)).sum()
    }

    fn bid(&self, extra: Money) -> (String, Option<String>) {
        let lang = self.words.lang;
        let board = self.view.board;
        let runoff = matches!(board.phase, Phase::Bidding { runoff: true, .. });
        let amount = extra + if runoff { board.bids[self.view.seat] } else { 0 };
        let cargo = board.active().cargo;
        let name = self.words.name(board.turn.seat);
        let net = gain(self.view.cargo_worth(cargo) - amount);
        let face = self.face_value(cargo);
        let cash = self.view.hand.cash;
        let later = gain(face - amount);
        let net = if face > self.view.cargo_worth(cargo) { t!(lang, "why-net-later", net, later) } else { net };
        let price = t!(lang, "why-bid", amount, net, name, income = 2 * amount, cash);
        (self.worth(cargo), Some(price))
    }
}
