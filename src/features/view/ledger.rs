//! The public accounts of a game: every auction with its bids, and what has sold at which price.

use std::collections::BTreeMap;

use container_rules::{Color, District, Event, Money, Pile, Price};

use crate::commands::Access::Anyone;
use crate::commands::Handler::Look;
use crate::commands::links::{ShowLedger, button};
use crate::commands::paging::{back, pager, pages};
use crate::commands::{ButtonRoute, Context, Feature, Outcome, Pool, Reply, Scope, Slash};
use crate::language::text::money;
use crate::language::{Words, t};
use crate::screen::{Button, Screen, actions, small};
use crate::table::{Public, Table};

actions! {
    "sales" ShowSales {}
    "auctions" ShowAuctions { page: u32, slot: u8 }
}

pub const FEATURE: Feature = Feature {
    commands: &[ledger],
    buttons: &[
        ButtonRoute::new::<ShowLedger>(Anyone, Look(auctions)),
        ButtonRoute::new::<ShowAuctions>(Anyone, Look(auctions)),
        ButtonRoute::new::<ShowSales>(Anyone, Look(sales)),
    ],
    ..Feature::NONE
};

#[poise::command(slash_command)]
async fn ledger(slash: Slash<'_>) -> Outcome<()> {
    slash.look(Scope::of(Anyone).among(Pool::Watching), auctions).await
}

/// Leaves room for the heading, the cash and two rows of buttons.
const PAGE_HEIGHT: usize = 340;

/// Each cargo that has changed hands, with its price.
pub fn deliveries(history: &[Event]) -> impl DoubleEndedIterator<Item = (Pile, Money)> {
    history.iter().filter_map(|event| match *event {
        Event::Accepted { amount, cargo, .. } | Event::BoughtOut { amount, cargo, .. } => Some((cargo, amount)),
        _ => None,
    })
}

/// An entry of a few lines for each delivery, and for each auction that was won at the Bank.
fn entries(table: &Public, words: &Words) -> Vec<String> {
    let lang = words.lang;
    let mut round = 1;
    let mut entries = Vec::<String>::new();
    for (index, event) in table.history.iter().enumerate() {
        let words = || words.as_of(table, index);
        match *event {
            Event::TurnBegan { number, .. } => round = number.div_ceil(table.info.chairs.len() as u32),
            Event::DeliveryOpened { seat, cargo } => {
                entries.push(t!(
                    lang,
                    "ledger-delivery",
                    round,
                    name = words().name(seat),
                    goods = words().pile(cargo)
                ));
            }
            Event::WonContainers { .. } | Event::WonCash { .. } => {
                entries.extend(words().event(event).map(|won| small(t!(lang, "ledger-bank", round, won))));
            }
            Event::BidsRevealed { .. } | Event::Accepted { .. } | Event::BoughtOut { .. } => {
                let line = match *event {
                    Event::Accepted { winner, amount, .. } => {
                        t!(lang, "ledger-accepted", name = words().name(winner), amount)
                    }
                    Event::BoughtOut { seat, amount, .. } => {
                        t!(lang, "ledger-bought-out", name = words().name(seat), amount)
                    }
                    _ => words().event(event).unwrap_or_default(),
                };
                entries.last_mut().into_iter().for_each(|entry| *entry += &format!("\n{}", small(&line)));
            }
            _ => {}
        }
    }
    entries
}

/// A page of the ledger. It ends in everyone's cash where that is no secret.
fn sheet(cx: &Context, table: &Table, headline: String, other: Button) -> Screen {
    let public = table.public();
    let words = cx.words(table);
    let mut screen = Screen::new(headline);
    if let Some(cash) = public.game.and_then(|game| game.cash) {
        let each = public.info.seats().iter().map(|seat| format!("{} {}", words.name(seat), money(cash[seat])));
        screen.add_status(t!(cx.lang, "ledger-cash", cash = Vec::from_iter(each).join(" · ")));
    }
    screen.with_buttons([back(&public, cx.lang), other])
}

/// The latest page, unless another is asked for.
fn auctions(cx: &Context, table: &Table) -> Outcome {
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    if public.game.is_none() {
        return Ok(Reply::State(String::new()));
    }
    let mut pages = pages(&entries(&public, &words), PAGE_HEIGHT);
    if pages.is_empty() {
        pages.push(t!(lang, "ledger-no-auctions"));
    }
    let at = cx.tapped.read().map_or(usize::MAX, |ShowAuctions { page, .. }| page as usize).min(pages.len() - 1);
    let headline = t!(lang, "ledger-auctions", title = words.title(&public), page = at + 1, pages = pages.len());
    let mut screen =
        sheet(cx, table, headline, button(&public, lang, "button-sales", ShowSales {})).with_line(&pages[at]);
    screen.groups.splice(0..0, pager(&public, at, pages.len(), |page, slot| ShowAuctions { page, slot }.into()));
    Ok(screen.into())
}

fn sales(cx: &Context, table: &Table) -> Outcome {
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let headline = t!(lang, "ledger-sales", title = words.title(&public));
    let other = ShowLedger { page: None };
    let mut screen = sheet(cx, table, headline, button(&public, lang, "button-auctions", other));
    for district in District::BOTH {
        let mut sold = BTreeMap::<Color, BTreeMap<Price, usize>>::new();
        for event in public.history {
            if let (Event::BoughtFromFactory { take, .. }, District::Factory)
            | (Event::BoughtFromHarbor { take, .. }, District::Harbor) = (event, district)
            {
                take.iter().for_each(|it| *sold.entry(it.color).or_default().entry(it.price).or_default() += 1);
            }
        }
        screen.line(t!(lang, &format!("ledger-{}", district.id()), any = u8::from(!sold.is_empty())));
        for (color, prices) in sold {
            let prices = Vec::from_iter(prices.into_iter().map(|(price, count)| format!("${price} ×{count}")));
            screen.line(format!("{}: {}", words.color(color), prices.join(", ")));
        }
    }
    let domestic = public.history.iter().filter_map(|event| match event {
        Event::SoldDomestic { take, .. } => Some(take.color),
        _ => None,
    });
    let goods = Some(Pile::from_iter(domestic)).filter(|pile| !pile.is_empty());
    screen.lines(goods.map(|goods| small(t!(lang, "ledger-domestic", goods = words.pile(goods)))));
    Ok(screen.into())
}
