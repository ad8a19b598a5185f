//! The verdict, a seizure and a deposit.

use container_rules::{
    AFLOAT_VALUE, DepositOrder, Event, Kind, LOAN, LOAN_PENALTY, Lot, Money, Move, Pile, Prize, Seats,
};

use super::taps::Depositing;
use crate::commands::Panel;
use crate::commands::links::Open;
use crate::features::play::areas::show_areas;
use crate::language::t;
use crate::language::text::{gain, money};
use crate::screen::{Screen, Style, small};

/// Both outcomes, in dollars and in score.
pub fn verdict(panel: &Panel, top: Seats, amount: Money) -> Screen {
    let lang = panel.lang;
    let view = panel.view;
    let cargo = panel.view.player().cargo;
    let mut screen = panel.screen();
    show_areas(panel, &mut screen, cargo);
    screen.lines(revealed_bids(panel).into_iter().map(small));
    screen.add_outcome(t!(
        lang,
        "verdict",
        goods = if panel.me.text_only { panel.words.pile(cargo) } else { panel.words.squares(cargo.iter()) },
        names = panel.words.names(top),
        count = top.len(),
        amount
    ));
    // Either way the cargo leaves the ship, so the two are compared with each other and not with now.
    let unloaded = view.score().total - AFLOAT_VALUE * Money::from(cargo.len());
    let income = 2 * amount;
    let cash = view.hand.cash;
    screen.add_outcome(t!(
        lang,
        "verdict-accept",
        amount,
        income,
        cash = cash + income,
        score = money(unloaded + income)
    ));
    let mut buttons: Vec<_> = (top.iter())
        .map(|winner| {
            let label = t!(lang, "button-accept", name = panel.plain.name(winner), income);
            panel.play_button(label, Move::Accept { winner }).styled(Style::Confirm)
        })
        .collect();
    match view.loans_needed(amount).map(Money::from) {
        Some(loans) => {
            let worth = view.cargo_worth(cargo);
            let score = money(unloaded - amount + worth + loans * (LOAN - LOAN_PENALTY));
            screen.add_outcome(t!(
                lang,
                "verdict-buy-out",
                bank = panel.words.bank(),
                amount,
                worth = gain(worth),
                cash = cash + loans * LOAN - amount,
                score,
                loans
            ));
            screen.add_outcome(panel.default_warning("default-if-paid", amount).map(small).unwrap_or_default());
            buttons.push(panel.play_button(t!(lang, "button-buy-out", amount), Move::BuyOut).styled(Style::Primary));
        }
        None => screen.add_outcome(t!(lang, "verdict-no-buy-out", amount)),
    }
    screen.buttons(buttons);
    screen.with_buttons([panel.more_button()])
}

/// As the ledger gives them: the first round, and then a runoff's totals.
fn revealed_bids(panel: &Panel) -> Vec<String> {
    let auction = panel.me.table.history.rsplit(|event| matches!(event, Event::DeliveryOpened { .. })).next();
    let reveals = auction.unwrap_or_default().iter().filter(|event| matches!(event, Event::BidsRevealed { .. }));
    reveals.filter_map(|event| panel.words.event(event)).collect()
}

pub fn seizure(panel: &Panel, unpaid: u8) -> Screen {
    let board = panel.view.board;
    let mut screen = panel.screen();
    if let Some((from, _)) = board.seizable() {
        screen.line(t!(
            panel.lang,
            "seize",
            bank = panel.words.bank(),
            name = panel.words.name(board.turn.seat),
            from = panel.words.storage(from),
            unpaid
        ));
    }
    let picks =
        panel.view.offers(Kind::Seize).into_iter().map(|offer| panel.play(panel.plain.action(&offer), offer, false));
    panel.menu(&mut screen, &t!(panel.lang, "menu-seize"), picks);
    screen.with_buttons([panel.more_button()])
}

/// The order starts with `first`, and the rest follow by color unless the player goes on choosing.
pub fn deposit(panel: &Panel, first: DepositOrder) -> Screen {
    let lang = panel.lang;
    let owed = panel.view.player().away.pile();
    let first = if owed.contains(first.pile()) { first } else { DepositOrder::default() };
    let rest = owed - first.pile();
    let then = |more: Pile| first.colors().iter().copied().chain(more.iter()).collect::<DepositOrder>();
    let order = then(rest);

    let mut bank = panel.view.board.bank;
    let mut next_choice = Lot::FIRST;
    order.colors().iter().enumerate().fold(Lot::FIRST, |next, (index, &color)| {
        if index == first.colors().len() {
            next_choice = bank.open_lot(Prize::Containers, next);
        }
        bank.take_container(color, next)
    });
    let mut screen = panel.screen();
    screen.line(t!(lang, "deposit", goods = panel.words.pile(owed)));
    for lot in Lot::ALL {
        let had = panel.view.board.bank.containers[lot.index()];
        let has = bank.containers[lot.index()];
        screen.line(t!(
            lang,
            "deposit-lot",
            number = lot.number(),
            had = panel.words.pile(had),
            gets = panel.words.pile(has - had)
        ));
    }
    if rest.distinct().len() > 1 {
        let pick = |color| (panel.plain.color(color), Depositing { first: then(Pile::one(color)) }.into());
        let placeholder = t!(lang, "menu-deposit", place = first.colors().len() + 1, number = next_choice.number());
        panel.menu(&mut screen, &placeholder, rest.colors().map(pick));
    }
    screen.buttons([panel.play_button(t!(lang, "button-confirm"), Move::Deposit { order }).styled(Style::Confirm)]);
    let restart = (!first.colors().is_empty()).then(|| panel.button("button-start-over", Open {}));
    screen.with_buttons([panel.more_button()].into_iter().chain(restart))
}
