//! A move that is being put together: its containers and prices can be changed until it is confirmed.

use super::{Panel, Pick, amounts};
use crate::present::fluent::t;
use crate::present::pricing;
use crate::present::screen::{Button, MENU_OPTIONS, ROWS, Screen, Style};
use crate::present::tap::{Action, Errand};
use crate::present::text::money;
use crate::rules::{Container, District, Districts, LOAN, Money, Move, Pile, Price, Prize, Refusal, Stock};

/// Two containers' worth, each with a button down and a button up.
const STEPS_IN_ROW: usize = 4;
/// The menu of prices, and the buttons that change them all.
const ROWS_BELOW_STEPS: usize = 2;

/// The prices that a move sets.
fn prices(action: &Move) -> Districts {
    let mut set = Districts::default();
    match *action {
        Move::Produce { prices, .. } => set.factory = prices,
        Move::BuyFactory { prices, .. } => set.harbor = prices,
        Move::Reprice { district, prices } => set[district] = prices,
        Move::Restock { prices } => set = prices,
        _ => {}
    }
    set
}

fn with_prices(mut action: Move, set: Districts) -> Move {
    match &mut action {
        Move::Produce { prices, .. } => *prices = set.factory,
        Move::BuyFactory { prices, .. } => *prices = set.harbor,
        Move::Reprice { district, prices } => *prices = set[*district],
        Move::Restock { prices } => *prices = set,
        _ => {}
    }
    action
}

/// The draft with one container at another price.
fn repriced(action: Move, district: District, old: Container, price: Price) -> Action {
    let mut set = prices(&action);
    set[district] = set[district] - Stock::one(old) + Stock::one(Container { price, ..old });
    Action::Draft { action: with_prices(action, set) }
}

impl Panel<'_> {
    pub(super) fn draft(&self, action: Move) -> Screen {
        let (lang, words) = (self.lang, &self.words);
        let problem = match self.on_credit().check(&action) {
            Ok(()) => None,
            // A basket that is still being filled.
            Err(refusal @ (Refusal::NothingChosen | Refusal::BidTooLow { .. })) => Some(refusal),
            Err(refusal) => return self.home().led_by(format!("⚠️ {}", words.refusal(refusal))),
        };
        let mut screen = self.screen();
        let (what, cost) = (words.action(&action), self.view.cost(&action));
        let adds_news = cost > 0 && !matches!(action, Move::BidCash { .. });
        screen.line(format!("\n**{}**", if adds_news { t!(lang, "label-cost", what, cost) } else { what }));
        screen.lines(self.explanation(&action));
        if let Some(loans @ 1..) = self.view.loans_needed(cost) {
            screen.line(t!(
                lang,
                "draft-borrows",
                cost,
                cash = self.view.hand.cash,
                amount = LOAN * Money::from(loans)
            ));
            screen.line(t!(lang, "loan-terms"));
        }
        screen.lines(problem.map(|refusal| words.refusal(refusal)));

        let mut confirm = Vec::new();
        if problem.is_none() {
            let play =
                |label, then_end| self.pick_button(self.play(t!(lang, label), action, then_end)).styled(Style::Confirm);
            confirm.push(play("button-confirm", false));
            confirm.extend(self.leaves_nothing_to_do(&action).then(|| play("button-confirm-end", true)));
        }
        confirm.extend(self.ways_out(action.kind()));
        screen.buttons(confirm);
        self.offer(&mut screen, if prices(&action).pile().is_empty() { 3 } else { 2 }, self.additions(action));
        let steps = self.price_steps(action, (ROWS - ROWS_BELOW_STEPS).saturating_sub(screen.rows.len()));
        for row in steps.chunks(STEPS_IN_ROW) {
            screen.buttons(row.iter().cloned().map(|pick| self.pick_button(pick)));
        }
        for district in District::BOTH {
            self.price_list(&mut screen, action, district);
        }
        if let Move::BidCash { lot, amount: now } = action {
            let others = amounts(self.view.board.bank.least_bid(Prize::Containers), self.credit.cash, MENU_OPTIONS);
            let pick = |amount| (money(amount), Action::Draft { action: Move::BidCash { lot, amount } });
            self.menu(&mut screen, &t!(lang, "menu-amount"), others.into_iter().filter(|&it| it != now).map(pick));
        }
        screen.with_buttons(self.adjustments(action, &steps))
    }

    fn explanation(&self, action: &Move) -> Option<String> {
        let (lang, board, player) = (self.lang, self.view.board, self.view.player());
        Some(match *action {
            Move::Produce { .. } => t!(lang, "draft-produce", name = self.words.name(board.on_right(self.me.seat))),
            Move::BuyFactory { take, .. } => {
                t!(lang, "draft-buy-factory", room = player.room(District::Harbor) - take.len())
            }
            Move::Load { .. } => {
                t!(lang, "draft-load", goods = self.words.pile(player.holding), room = player.ship_room())
            }
            Move::BidCash { lot, .. } => {
                t!(lang, "draft-bid-cash", goods = self.words.pile(board.bank.containers[lot.index()]))
            }
            Move::BidContainers { lot, .. } => t!(lang, "draft-bid-containers", cash = board.bank.cash[lot.index()]),
            Move::Restock { .. } => t!(lang, "draft-restock"),
            _ => return None,
        })
    }

    /// Whether ending the turn along with this move can lose nothing on the board.
    fn leaves_nothing_to_do(&self, action: &Move) -> bool {
        let board = self.view.board;
        let outbids = matches!(action, Move::BidContainers { .. }) && board.bank.auction(Prize::Cash).is_some();
        let spent = u8::from(self.view.takes_action(action.kind()));
        board.turn.actions == spent && !outbids && !matches!(action, Move::Restock { .. })
    }

    /// The draft with one more container, for each that could be added.
    fn additions(&self, action: Move) -> Vec<Pick> {
        let (board, player) = (self.view.board, self.view.player());
        let more: Vec<(String, Move)> = match action {
            Move::BuyFactory { from, take, prices } => {
                let add = |(it, _): (Container, u8)| {
                    let (take, prices) =
                        (take + Stock::one(it), pricing::after_buying(self.view, prices, Stock::one(it)));
                    (self.plain.container(it), Move::BuyFactory { from, take, prices })
                };
                (board.players[from].stock.factory - take).groups().map(add).collect()
            }
            Move::Load { take } => {
                let add = |color| (self.plain.color(color), Move::Load { take: take + Pile::one(color) });
                (player.holding - take).colors().map(add).collect()
            }
            Move::BidContainers { lot, offer } => {
                let add = |district: District, it: Container| {
                    let mut offer = offer;
                    offer[district].push(it);
                    let place = if district == District::Factory { "🏭" } else { "⚓" };
                    (format!("{} {place}", self.plain.container(it)), Move::BidContainers { lot, offer })
                };
                let left = |district: District| {
                    (player.stock[district] - offer[district]).groups().map(move |(it, _)| add(district, it))
                };
                District::BOTH.into_iter().flat_map(left).collect()
            }
            _ => Vec::new(),
        };
        let possible =
            |action: &Move| matches!(self.on_credit().check(action), Ok(()) | Err(Refusal::BidTooLow { .. }));
        more.into_iter()
            .filter(|(_, action)| possible(action))
            .map(|(label, action)| (format!("+ {label}"), Action::Draft { action }))
            .collect()
    }

    /// The commonest change in one tap: one container by $1. All of them if they fit that many rows, or else none.
    fn price_steps(&self, action: Move, rows: usize) -> Vec<Pick> {
        let set = prices(&action);
        // A single container is served by the buttons that change them all, and two districts leave no room.
        let only = |&district: &District| set[district].len() > 1 && set[district].pile() == set.pile();
        let Some(district) = District::BOTH.into_iter().find(only) else { return Vec::new() };
        let steps = set[district].groups().flat_map(|(old, _)| {
            district.prices().filter(move |price| price.abs_diff(old.price) == 1).map(move |price| {
                let label = format!("{} ${}→{price}", self.plain.squares([old.color].into_iter()), old.price);
                (label, repriced(action, district, old, price))
            })
        });
        Some(steps.collect::<Vec<_>>()).filter(|steps| steps.len() <= rows * STEPS_IN_ROW).unwrap_or_default()
    }

    /// One district's prices beside the rivals', and a menu that changes any one of them.
    fn price_list(&self, screen: &mut Screen, action: Move, district: District) {
        let (stock, words) = (prices(&action)[district], &self.words);
        if stock.is_empty() {
            return;
        }
        screen.line(t!(self.lang, "draft-prices", district = words.district(district)));
        for color in stock.pile().colors() {
            let mine = words.stock(stock.iter().filter(|it| it.color == color).collect());
            let asks = pricing::rival_prices(self.view, district, color)
                .map(|(rival, price)| format!("{} ${price}", words.name(rival)));
            let rivals = asks.collect::<Vec<_>>().join(", ");
            let key = if rivals.is_empty() { "draft-no-rivals" } else { "draft-rivals" };
            screen.line(t!(self.lang, key, mine, rivals));
        }
        let change = |old: Container, price| {
            (format!("{} → ${price}", self.plain.container(old)), repriced(action, district, old, price))
        };
        let changes = stock.groups().flat_map(|(old, _)| {
            district.prices().filter(move |&it| it != old.price).map(move |price| change(old, price))
        });
        self.menu(screen, &t!(self.lang, "menu-price", district = words.district(district)), changes);
    }

    /// Buttons that change the whole draft at once, unless one of `steps` does the same.
    fn adjustments(&self, action: Move, steps: &[Pick]) -> Vec<Button> {
        let shifted = |by: i8| {
            let mut set = prices(&action);
            for district in District::BOTH {
                let (low, high) = district.prices().into_inner();
                let shift =
                    |it: Container| Container { price: it.price.saturating_add_signed(by).clamp(low, high), ..it };
                set[district] = set[district].iter().map(shift).collect();
            }
            with_prices(action, set)
        };
        let mut drafts = vec![("button-all-cheaper", shifted(-1)), ("button-all-dearer", shifted(1))];
        match action {
            Move::Load { .. } => drafts.push(("button-start-over", Move::Load { take: Pile::EMPTY })),
            Move::BidContainers { lot, .. } => {
                drafts.push(("button-start-over", Move::BidContainers { lot, offer: Districts::default() }));
            }
            Move::BidCash { lot, amount } if amount < self.credit.cash => {
                drafts.push(("button-raise", Move::BidCash { lot, amount: amount + 1 }));
            }
            _ => {}
        }
        let is_step = |action: Move| steps.iter().any(|(_, step)| *step == Action::Draft { action });
        let changed = drafts.into_iter().filter(|&(_, draft)| draft != action && !is_step(draft));
        let mut buttons: Vec<Button> =
            changed.map(|(label, action)| self.button(label, Action::Draft { action })).collect();
        if matches!(action, Move::BuyFactory { .. }) {
            buttons.push(self.button("button-start-over", Action::Choose { errand: Errand::BuyFactory }));
        }
        buttons
    }
}
