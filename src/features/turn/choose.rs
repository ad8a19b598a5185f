//! The screen of each action: what there is to choose from.

use container_rules::{District, Districts, Kind, Lot, Move, Pile, Place, Prize, Refusal, Stock};

use super::bar::Page;
use super::market::{NAME_IN_LABEL, shrink};
use super::taps::{Draft, Make};
use crate::features::kit::Panel;
use crate::features::kit::links::{Activity, Choose, Play};
use crate::language::t;
use crate::language::text::{clip, gain};
use crate::screen::{Action, Item, Screen, Style, Tap, small};
use crate::table::prices;

impl Panel<'_> {
    /// An action that is not possible now says why.
    pub fn choose(&self, activity: Activity) -> Result<Screen, Refusal> {
        self.view.check_moment(Kind::EndTurn)?;
        let player = self.view.player();
        let mut screen = self.page(Page::Of(activity));
        match (activity, self.obstacle(activity)) {
            (Activity::BuyFactory, _) => return Ok(self.market()),
            (Activity::Bank, _) if self.view.board.rules.has_bank() => self.lots(&mut screen),
            (_, Some(refusal)) => screen.add_outcome(self.words.refusal(refusal)),
            (Activity::BuyHarbor, _) => return Ok(self.editor(Move::BuyHarbor { take: Stock::EMPTY })),
            (Activity::Load, _) => {
                let fits = player.holding.len() <= player.ship_room();
                return self.draft(Move::Load { take: if fits { player.holding } else { Pile::EMPTY } });
            }
            (Activity::Build, _) => self.buildings(&mut screen),
            (Activity::Produce, _) => self.productions(&mut screen),
            (Activity::Reprice, _) => self.repricings(&mut screen),
            (Activity::Sell, _) => self.sales(&mut screen),
            (Activity::Sail | Activity::Bank, _) => self.destinations(&mut screen),
        }
        if let (Activity::Produce | Activity::Reprice, [only]) = (activity, &screen.items[..])
            && let Some(Draft { action }) = Tap::read(&only.button.id, None).and_then(|tap| tap.action.read())
        {
            return self.draft(action);
        }
        Ok(shrink(screen))
    }

    /// On docking, the free purchase or load follows at once.
    pub fn after(&self, action: Move) -> Option<Screen> {
        let activity = if self.view.player().ship == Place::Bank { Activity::Load } else { Activity::BuyHarbor };
        let docked = action.kind() == Kind::Sail && self.me.free_move_open() && self.obstacle(activity).is_none();
        docked.then(|| self.choose(activity).ok())?
    }

    fn item(&self, text: String, label: String, action: impl Into<Action>) -> Item {
        Item::new(text, self.pick_button((label, action.into())).styled(Style::Primary))
    }

    fn buildings(&self, screen: &mut Screen) {
        let lang = self.lang;
        let view = self.on_credit();
        screen.line(t!(lang, "choose-build"));
        for kind in [Kind::BuildWarehouse, Kind::BuildFactory] {
            if let (Err(_), Err(refusal)) = (view.availability(kind), self.view.availability(kind)) {
                screen.line(small(self.words.refusal(refusal)));
            }
        }
        let offers = [Kind::BuildWarehouse, Kind::BuildFactory].map(|kind| view.offers(kind)).concat();
        if offers.iter().any(|offer| self.view.check(offer).is_err()) {
            screen.line(t!(lang, "loan-terms"));
        }
        for offer in offers {
            let what = match offer {
                Move::BuildFactory { color } => t!(lang, "label-factory", color = self.plain.color(color)),
                _ => t!(lang, "label-warehouse"),
            };
            let label = t!(lang, "label-cost", what, cost = view.cost(&offer));
            let build = self.play_button(label, offer).styled(Style::Confirm);
            // With a loan in the label, the row has no room for a second button.
            screen.buttons(
                [build]
                    .into_iter()
                    .chain(self.and_end(offer, "button-and-end").filter(|_| self.view.check(&offer).is_ok())),
            );
        }
    }

    /// A choice is made at once, unless it needs a loan or ends the game.
    fn productions(&self, screen: &mut Screen) {
        let lang = self.lang;
        let board = self.view.board;
        screen.line(t!(lang, "choose-produce", count = board.production(self.me.seat).1));
        screen.add_outcome(small(t!(lang, "choose-produce-how", name = self.words.name(board.on_right(self.me.seat)))));
        for offer in self.on_credit().offers(Kind::Produce) {
            let Move::Produce { make, .. } = offer else { continue };
            let action = prices::produce(self.view, make);
            let label = self.plain.squares(make.iter());
            let plain = self.view.check(&action).is_ok() && !board.would_end(make);
            let tap: Action = if plain { Make::new(action).into() } else { Draft { action }.into() };
            screen.items.push(Item { alone: self.plain.pile(make), ..self.item(self.words.pile(make), label, tap) });
        }
    }

    fn repricings(&self, screen: &mut Screen) {
        let lang = self.lang;
        let stock = self.view.player().stock;
        screen.line(t!(lang, if stock.pile().is_empty() { "choose-reprice-nothing" } else { "choose-reprice" }));
        for district in District::BOTH.into_iter().filter(|&district| !stock[district].is_empty()) {
            let label = t!(lang, &format!("label-district-{}", district.id()));
            let prices = stock[district];
            screen.items.push(self.item(
                self.words.stock(prices),
                label,
                Draft { action: Move::Reprice { district, prices } },
            ));
        }
    }

    fn sales(&self, screen: &mut Screen) {
        let district = self.view.player().sells_from();
        screen.line(t!(self.lang, "choose-sell", district = self.words.district(district)));
        let sale = |(take, _)| {
            self.play_button(self.plain.container(take), Move::SellDomestic { take }).styled(Style::Confirm)
        };
        Vec::from_iter(self.view.player().stock[district].groups().map(sale))
            .chunks(2)
            .for_each(|row| screen.buttons(row.to_vec()));
    }

    fn destinations(&self, screen: &mut Screen) {
        let lang = self.lang;
        let words = &self.words;
        let board = self.view.board;
        let player = self.view.player();
        for offer in self.view.offers(Kind::Sail) {
            let Move::Sail { to } = offer else { continue };
            let (text, label) = match to {
                Place::Harbor(owner) => {
                    let stock = board.players[owner].stock.harbor;
                    let key = if stock.is_empty() { "sail-empty-harbor" } else { "sail-harbor" };
                    let text = t!(lang, key, goods = words.stock(stock), worth = self.adds(stock.pile()));
                    (text, format!("⚓ {}", clip(&self.plain.name(owner), NAME_IN_LABEL)))
                }
                Place::Bank => (t!(lang, "sail-bank", goods = words.pile(player.holding)), t!(lang, "label-bank")),
                Place::Island => {
                    let worth = gain(self.view.cargo_worth(player.cargo));
                    (t!(lang, "sail-island", goods = words.pile(player.cargo), worth), t!(lang, "label-island"))
                }
                Place::Ocean => (words.action(&offer), t!(lang, "action-sail-ocean")),
            };
            screen.items.push(self.item(text, label, Play::of(offer)));
        }
        screen.add_outcome(small(t!(lang, "choose-sail", laden = u8::from(!player.cargo.is_empty()))));
    }

    fn lots(&self, screen: &mut Screen) {
        let lang = self.lang;
        let bank = &self.view.board.bank;
        let player = self.view.player();
        if self.obstacle(Activity::Load).is_none() {
            let text = t!(lang, "sail-bank", goods = self.words.pile(player.holding));
            screen.items.push(self.item(text, t!(lang, "action-load"), Choose { activity: Activity::Load }));
        }
        // The least that leads, from the factory first, where containers score nothing.
        let mut offer = Districts::default();
        let goods =
            District::BOTH.into_iter().flat_map(|district| player.stock[district].iter().map(move |it| (district, it)));
        goods.take(bank.least_bid(Prize::Cash) as usize).for_each(|(district, it)| offer[district].push(it));
        let lots = [Prize::Containers, Prize::Cash].into_iter().flat_map(|prize| Lot::ALL.map(|lot| (prize, lot)));
        for ((prize, lot), line) in lots.zip(self.words.lots(self.view.board)) {
            let goods = bank.containers[lot.index()];
            let (text, key, action) = match prize {
                Prize::Cash => (line, "label-cash-lot", Move::BidContainers { lot, offer }),
                Prize::Containers => {
                    let text =
                        if goods.is_empty() { line } else { t!(lang, "lot-worth", line, worth = self.adds(goods)) };
                    (text, "label-container-lot", Move::BidCash { lot, amount: bank.least_bid(prize) })
                }
            };
            match self.on_credit().check(&action) {
                Ok(()) => screen.items.push(self.item(text, t!(lang, key, number = lot.number()), Draft { action })),
                Err(_) => screen.line(small(text)),
            }
        }
        screen.add_outcome(match self.obstacle(Activity::Bank) {
            Some(refusal) => self.words.refusal(refusal),
            None => small(t!(lang, "choose-bank")),
        });
    }
}
