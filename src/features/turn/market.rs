//! All that is on sale, by seller, each with the button that buys the most that fits.

use container_rules::{District, Kind, Lot, Money, Move, Pile, Place, Prize, Seat, Stock};

use super::bar::Page;
use super::taps::{Draft, Make, Voyage};
use crate::features::kit::Panel;
use crate::features::kit::links::{Activity, Play};
use crate::language::t;
use crate::language::text::{clip, gain};
use crate::screen::{Action, Item, Screen, Style, small};
use crate::table::prices;

/// Leaves room in a label for what follows.
pub(super) const NAME_IN_LABEL: usize = 12;

impl Panel<'_> {
    /// What these containers would add to the player's score, with those that their ship has already.
    pub(super) fn adds(&self, goods: Pile) -> String {
        let cargo = self.view.player().cargo;
        gain(self.view.cargo_worth(cargo + goods) - self.view.cargo_worth(cargo))
    }

    /// Those with something on sale: the factories, then the harbors.
    fn sellers(&self) -> impl Iterator<Item = (District, Seat, Stock)> {
        let board = self.view.board;
        let seat = self.me.seat;
        let of =
            move |district| board.rivals(seat).iter().map(move |it| (district, it, board.players[it].stock[district]));
        District::BOTH.into_iter().flat_map(of).filter(|(_, _, stock)| !stock.is_empty())
    }

    fn can_sail_to(&self, owner: Seat) -> bool {
        self.view.check(&Move::Sail { to: Place::Harbor(owner) }).is_ok() && self.view.player().ship_room() > 0
    }

    pub(super) fn can_sail_and_buy(&self) -> bool {
        self.sellers().any(|(district, owner, _)| district == District::Harbor && self.can_sail_to(owner))
    }

    /// For a harbor it says what `take` would add.
    fn seller_line(&self, district: District, owner: Seat, stock: Stock, take: Stock) -> String {
        let name = self.words.name(owner);
        let goods = self.words.stock(stock);
        match district {
            District::Factory => t!(self.lang, "market-factory", name, goods),
            District::Harbor => t!(self.lang, "market-harbor", name, goods, worth = self.adds(take.pile())),
        }
    }

    /// The container lots that could be bid for now, if it is the moment to call the Bank.
    fn bank_line(&self) -> Option<String> {
        self.view.check_moment(Kind::BidCash).ok()?;
        let bank = &self.view.board.bank;
        let open = Lot::ALL.into_iter().filter(|&lot| self.view.check_lot(Prize::Containers, lot).is_ok());
        let lots = open.map(|lot| bank.containers[lot.index()]).filter(|lot| !lot.is_empty());
        let lots = Vec::from_iter(lots.map(|lot| format!("{} ({})", self.words.pile(lot), self.adds(lot))));
        let least = bank.least_bid(Prize::Containers);
        (!lots.is_empty()).then(|| t!(self.lang, "market-bank", least, lots = lots.join(" · ")))
    }

    /// The list without its buttons.
    pub(super) fn on_sale(&self) -> Vec<String> {
        let lines = self.sellers().map(|(district, owner, stock)| self.seller_line(district, owner, stock, stock));
        let lines = Vec::from_iter(lines.chain(self.bank_line()).map(small));
        (!lines.is_empty()).then(|| t!(self.lang, "market-title")).into_iter().chain(lines).collect()
    }

    /// What the seller's button takes, and does. Without the cash for even one container, it leads to a loan.
    fn purchase(&self, district: District, owner: Seat, stock: Stock) -> Option<(Stock, String, Action)> {
        let lang = self.lang;
        let player = self.view.player();
        let room = if district == District::Factory { player.room(District::Harbor) } else { player.ship_room() };
        let paid = cheapest(stock, room, self.view.hand.cash);
        let take = if paid.is_empty() { cheapest(stock, room.min(1), self.credit.cash) } else { paid };
        let label = t!(lang, "label-basket", count = take.len(), cost = take.cost());
        let action = match district {
            District::Factory => Move::BuyFactory {
                from: owner,
                take,
                prices: prices::after_buying(self.view, player.stock.harbor, take),
            },
            District::Harbor if player.ship == Place::Harbor(owner) => Move::BuyHarbor { take },
            District::Harbor if !self.can_sail_to(owner) => return None,
            District::Harbor if paid.is_empty() => {
                return Some((
                    stock,
                    t!(lang, "action-sail"),
                    Play::of(Move::Sail { to: Place::Harbor(owner) }).into(),
                ));
            }
            District::Harbor => {
                return Some((take, t!(lang, "label-voyage", basket = label), Voyage { owner, take }.into()));
            }
        };
        self.on_credit().check(&action).ok()?;
        Some((take, label, if paid.is_empty() { Draft { action }.into() } else { Make::new(action).into() }))
    }

    pub(super) fn market(&self) -> Screen {
        let lang = self.lang;
        let mut screen = self.page(Page::Of(Activity::BuyFactory));
        for (district, owner, stock) in self.sellers() {
            let Some((take, label, action)) = self.purchase(district, owner, stock) else {
                screen.line(small(self.seller_line(district, owner, stock, stock)));
                continue;
            };
            let sign = if district == District::Factory { "🏭" } else { "⚓" };
            let alone = format!("{sign} {} · {label}", clip(&self.plain.name(owner), NAME_IN_LABEL));
            let button = self.pick_button((label, action)).styled(Style::Confirm);
            screen.items.push(Item { text: self.seller_line(district, owner, stock, take), button, alone });
        }
        let why_not = self.obstacle(Activity::BuyFactory).map(|refusal| self.words.refusal(refusal));
        let how = (!screen.items.is_empty()).then(|| t!(lang, "market-how"));
        [self.bank_line(), why_not, how].into_iter().flatten().for_each(|line| screen.add_outcome(small(line)));
        shrink(screen)
    }
}

/// The most containers, cheapest first, that fit the room and the cash.
fn cheapest(stock: Stock, room: u8, mut cash: Money) -> Stock {
    let mut containers = Vec::from_iter(stock.iter());
    containers.sort_by_key(|it| it.price);
    let affordable = containers.into_iter().take(room.into()).take_while(|it| {
        cash -= Money::from(it.price);
        cash >= 0
    });
    affordable.collect()
}

/// A list that would scroll goes into small print, and then loses its heading and the lines that have no button.
pub(super) fn shrink(mut screen: Screen) -> Screen {
    if screen.room() == 0 {
        screen.items.iter_mut().for_each(|item| item.text = small(&item.text));
    }
    if screen.room() == 0 && !screen.items.is_empty() {
        screen.facts.clear();
        screen.headline.clear();
    }
    screen
}
