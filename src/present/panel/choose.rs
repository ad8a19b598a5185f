//! The first screen of each action: what there is to choose from.

use std::cmp::Reverse;

use super::{Panel, Pick};
use crate::present::fluent::t;
use crate::present::pricing;
use crate::present::screen::Screen;
use crate::present::tap::{Action, Errand};
use crate::present::text::{clip, gain};
use crate::rules::{District, Districts, Kind, Lot, Move, Pile, Place, Prize, Stock};

/// Leaves room in a label for the container after it.
const NAME_IN_LABEL: usize = 14;

impl Panel<'_> {
    pub(super) fn choose(&self, errand: Errand) -> Screen {
        if let Some(refusal) = self.obstacle(errand) {
            return self.home().led_by(format!("⚠️ {}", self.words.refusal(refusal)));
        }
        let (lines, picks) = match errand {
            Errand::Build => self.buildings(),
            Errand::Produce => self.productions(),
            Errand::BuyFactory => self.factories(),
            Errand::BuyHarbor => self.harbor(),
            Errand::Reprice => self.repricings(),
            Errand::Sail => self.destinations(),
            Errand::Bank => self.lots(),
            Errand::Load => {
                let player = self.view.player();
                let fits = player.holding.len() <= player.ship_room();
                return self.draft(Move::Load { take: if fits { player.holding } else { Pile::EMPTY } });
            }
        };
        if let (Errand::Produce | Errand::Reprice | Errand::BuyFactory, &[(_, Action::Draft { action })]) =
            (errand, &picks[..])
        {
            return self.draft(action);
        }
        let mut screen = self.screen();
        screen.line("");
        screen.lines(lines);
        let borrows = picks.iter().any(|(_, action)| matches!(action, Action::Play { loans: 1.., .. }));
        screen.lines(borrows.then(|| t!(self.lang, "loan-terms")));
        self.offer(&mut screen, 4, picks);
        screen.with_buttons(self.ways_out(errand.kinds()[0]))
    }

    fn buildings(&self) -> (Vec<String>, Vec<Pick>) {
        let (lang, view) = (self.lang, self.on_credit());
        let mut lines = vec![t!(lang, "choose-build")];
        let mut picks = Vec::new();
        for kind in [Kind::BuildWarehouse, Kind::BuildFactory] {
            if let (Err(_), Err(refusal)) = (view.availability(kind), self.view.availability(kind)) {
                lines.push(format!("-# {}", self.words.refusal(refusal)));
            }
            picks.extend(view.offers(kind).into_iter().map(|offer| {
                let what = match offer {
                    Move::BuildFactory { color } => t!(lang, "label-factory", color = self.plain.color(color)),
                    _ => t!(lang, "label-warehouse"),
                };
                self.play(t!(lang, "label-cost", what, cost = view.cost(&offer)), offer, false)
            }));
        }
        (lines, picks)
    }

    fn productions(&self) -> (Vec<String>, Vec<Pick>) {
        let picks = self.on_credit().offers(Kind::Produce).into_iter().filter_map(|offer| match offer {
            Move::Produce { make, .. } => {
                Some((self.plain.pile(make), Action::Draft { action: pricing::produce(self.view, make) }))
            }
            _ => None,
        });
        (vec![t!(self.lang, "choose-produce", count = self.view.board.production(self.me.seat).1)], picks.collect())
    }

    /// The first container to buy, or a factory's whole stock. The draft offers more from the same factory.
    fn factories(&self) -> (Vec<String>, Vec<Pick>) {
        let (board, harbor) = (self.view.board, self.view.player().stock.harbor);
        let mut lines = vec![t!(self.lang, "choose-buy-factory", room = self.view.player().room(District::Harbor))];
        let mut picks = Vec::new();
        for from in board.rivals(self.me.seat).iter() {
            let stock = board.players[from].stock.factory;
            lines.push(format!("{}: {}", self.words.name(from), self.words.stock(stock)));
            let name = clip(&self.plain.name(from), NAME_IN_LABEL);
            let one = |(it, _)| (format!("{} · {name}", self.plain.container(it)), Stock::one(it));
            let all = t!(self.lang, "label-everything", count = stock.len(), name = name.as_str(), cost = stock.cost());
            for (label, take) in stock.groups().map(one).chain((stock.len() > 1).then_some((all, stock))) {
                let action = Move::BuyFactory { from, take, prices: pricing::after_buying(self.view, harbor, take) };
                if self.on_credit().check(&action).is_ok() {
                    picks.push((label, Action::Draft { action }));
                }
            }
        }
        (lines, picks)
    }

    /// Every purchase whole, the largest first.
    fn harbor(&self) -> (Vec<String>, Vec<Pick>) {
        let (lang, board, player) = (self.lang, self.view.board, self.view.player());
        let Place::Harbor(owner) = player.ship else { return Default::default() };
        let (name, goods) = (self.words.name(owner), self.words.stock(board.players[owner].stock.harbor));
        let (free, cargo) = (u8::from(board.turn.docked), self.words.pile(player.cargo));
        let lines = vec![
            t!(lang, "choose-buy-harbor", name, goods, free, cargo, room = player.ship_room()),
            format!("-# {}", t!(lang, "hand-card", card = self.words.card(self.view.hand.card))),
        ];
        let mut takes: Vec<Stock> = board.players[owner].stock.harbor.parts();
        takes.retain(|&take| self.on_credit().check(&Move::BuyHarbor { take }).is_ok());
        // Nobody wants the dearer of two containers of one color.
        takes.sort_by_key(|take| (Reverse(take.len()), take.cost()));
        let mut seen = std::collections::HashSet::new();
        takes.retain(|take| seen.insert(take.pile()));
        let pick = |take: Stock| {
            let what =
                if take.len() > 2 { self.plain.squares(take.pile().iter()) } else { self.plain.pile(take.pile()) };
            self.play(t!(lang, "label-cost", what, cost = take.cost()), Move::BuyHarbor { take }, false)
        };
        (lines, takes.into_iter().map(pick).collect())
    }

    fn repricings(&self) -> (Vec<String>, Vec<Pick>) {
        let stock = self.view.player().stock;
        let pick = |district: District| {
            let action = Move::Reprice { district, prices: stock[district] };
            (t!(self.lang, &format!("label-district-{}", district.id())), Action::Draft { action })
        };
        let stocked =
            District::BOTH.into_iter().filter(|&district| !stock[district].is_empty() || stock.pile().is_empty());
        (vec![t!(self.lang, "choose-reprice")], stocked.map(pick).collect())
    }

    fn destinations(&self) -> (Vec<String>, Vec<Pick>) {
        let (lang, board, player) = (self.lang, self.view.board, self.view.player());
        let mut lines = vec![t!(lang, "choose-sail")];
        let mut picks = Vec::new();
        for offer in self.view.offers(Kind::Sail) {
            let Move::Sail { to } = offer else { continue };
            let label = match to {
                Place::Harbor(owner) => {
                    let goods = self.words.stock(board.players[owner].stock.harbor);
                    lines.push(t!(lang, "sail-harbor", name = self.words.name(owner), goods));
                    format!("⚓ {}", self.plain.name(owner))
                }
                Place::Bank => {
                    lines.push(t!(lang, "sail-bank", goods = self.words.pile(player.holding)));
                    t!(lang, "label-bank")
                }
                Place::Island => {
                    let worth = gain(self.view.cargo_worth(player.cargo));
                    lines.push(t!(lang, "sail-island", goods = self.words.pile(player.cargo), worth));
                    t!(lang, "label-island")
                }
                Place::Ocean => t!(lang, "errand-sail-ocean"),
            };
            picks.push(self.play(label, offer, false));
        }
        if player.cargo.is_empty() {
            lines.push(t!(lang, "sail-no-island"));
        }
        (lines, picks)
    }

    fn lots(&self) -> (Vec<String>, Vec<Pick>) {
        let (board, stock) = (self.view.board, self.view.player().stock);
        let lines = [t!(self.lang, "choose-bank")].into_iter().chain(self.words.lots(board)).collect();
        let cash_bid = |lot| Move::BidCash { lot, amount: board.bank.least_bid(Prize::Containers) };
        // The least that leads, from the factory first, where containers score nothing.
        let mut offer = Districts::default();
        let goods =
            District::BOTH.into_iter().flat_map(|district| stock[district].iter().map(move |it| (district, it)));
        goods.take(board.bank.least_bid(Prize::Cash) as usize).for_each(|(district, it)| offer[district].push(it));
        let for_containers = Lot::ALL.map(|lot| {
            (
                self.plain.squares(board.bank.containers[lot.index()].iter().take(8)),
                Prize::Containers,
                lot,
                cash_bid(lot),
            )
        });
        let for_cash = Lot::ALL.map(|lot| {
            (format!("${}", board.bank.cash[lot.index()]), Prize::Cash, lot, Move::BidContainers { lot, offer })
        });
        let open = for_containers
            .into_iter()
            .chain(for_cash)
            .filter(|(_, _, _, action)| self.on_credit().check(action).is_ok());
        let pick = |(content, prize, lot, action): (String, Prize, Lot, Move)| {
            let key = if prize == Prize::Cash { "board-cash-lot" } else { "board-container-lot" };
            let content = if content.is_empty() { t!(self.lang, "nothing") } else { content };
            (t!(self.lang, key, number = lot.number(), content), Action::Draft { action })
        };
        (lines, open.map(pick).collect())
    }
}
