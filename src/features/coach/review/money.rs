//! Where a player's money came from, and where it went.

use std::collections::BTreeMap;

use container_rules::{DOMESTIC_PRICE, Event, LOAN, Money, STARTING_CASH, Seat, WAGE};
use strum::IntoStaticStr;

use super::{ShowMoney, back, finished, title};
use crate::commands::{Context, Outcome, Reply};
use crate::language::t;
use crate::language::text::{clip, gain, money};
use crate::screen::{Screen, Style, Tap};
use crate::table::Table;

const NAME_IN_LABEL: usize = 12;

/// Its words are the message `review-flow-factory`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Flow {
    Factory,
    Harbor,
    Deliveries,
    WagesIn,
    CashLots,
    DomesticSales,
    Loans,
    Buildings,
    WagesOut,
    Stock,
    Cargo,
    Bids,
    BuyOuts,
    ContainerLots,
    Interest,
    Repaid,
}

/// With the starting cash, these add up to the seat's cash at the end. What went out is negative.
pub fn flows(history: &[Event], me: Seat) -> BTreeMap<Flow, Money> {
    let mut flows = BTreeMap::new();
    let mut add = |seat: Seat, flow, amount: Money| {
        if seat == me && amount != 0 {
            *flows.entry(flow).or_default() += amount;
        }
    };
    for &event in history {
        match event {
            Event::LoanTaken { seat, .. } => add(seat, Flow::Loans, LOAN),
            Event::LoanRepaid { seat } => add(seat, Flow::Repaid, -LOAN),
            Event::InterestPaid { seat, amount } => add(seat, Flow::Interest, -amount),
            Event::WonContainers { seat, paid, .. } => add(seat, Flow::ContainerLots, -paid),
            Event::WonCash { seat, prize, .. } => add(seat, Flow::CashLots, prize),
            Event::BuiltFactory { seat, cost, .. } | Event::BuiltWarehouse { seat, cost } => {
                add(seat, Flow::Buildings, -cost);
            }
            Event::SoldDomestic { seat, .. } => add(seat, Flow::DomesticSales, DOMESTIC_PRICE),
            Event::BoughtOut { seat, amount, .. } => add(seat, Flow::BuyOuts, -amount),
            Event::Produced { seat, wage_to, .. } => {
                add(seat, Flow::WagesOut, -WAGE);
                add(wage_to, Flow::WagesIn, WAGE);
            }
            Event::BoughtFromFactory { seat, from, take, .. } => {
                add(seat, Flow::Stock, -take.cost());
                add(from, Flow::Factory, take.cost());
            }
            Event::BoughtFromHarbor { seat, from, take } => {
                add(seat, Flow::Cargo, -take.cost());
                add(from, Flow::Harbor, take.cost());
            }
            Event::Accepted { seat, winner, amount, .. } => {
                add(winner, Flow::Bids, -amount);
                add(seat, Flow::Deliveries, 2 * amount);
            }
            _ => {}
        }
    }
    flows
}

/// The caller's own first, or a winner's for someone who watched.
pub fn show(cx: &Context, table: &Table) -> Outcome {
    finished(cx, table)?;
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let seats = table.info().seats();
    let Some(outcome) = public.game.and_then(|game| game.outcome) else { return Ok(Reply::State(String::new())) };
    let asked = cx.action::<ShowMoney>()?.seat.filter(|&seat| seats.contains(seat));
    let seat = asked.or(cx.seat(table).ok()).or(outcome.winners.iter().next()).unwrap_or(Seat::new(0));
    let mut flows = Vec::from_iter(flows(public.history, seat));
    let score = outcome.scores[seat];
    flows.sort_by_key(|&(_, amount)| -amount.abs());

    let mut screen = Screen::new(title(lang, &public));
    screen.line(t!(lang, "review-money", name = words.name(seat), start = STARTING_CASH));
    for (heading, sign) in [("review-money-in", 1), ("review-money-out", -1)] {
        let part = flows.iter().filter(|&&(_, amount)| amount.signum() == sign);
        screen.line(t!(lang, heading, total = part.clone().map(|&(_, amount)| amount.abs()).sum::<Money>()));
        let named = |flow: Flow| t!(lang, &format!("review-flow-{}", flow.into_str()));
        screen.lines(part.map(|&(flow, amount)| format!("{} · {}", gain(amount), named(flow))));
    }
    screen.add_status(t!(lang, "review-money-end", total = money(score.total), parts = words.score(&score)));
    let page = |it: Seat| {
        let button =
            Tap::public(&public).button(clip(&words.plain().name(it), NAME_IN_LABEL), ShowMoney { seat: Some(it) });
        button.styled(if it == seat { Style::Disabled } else { Style::Plain })
    };
    Ok(screen.with_buttons(seats.iter().map(page)).with_buttons([back(&public, lang)]).into())
}
