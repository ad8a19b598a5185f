//! Each delivery auction laid open: what its cargo finally proved worth to each player, what each bid, and who gained.

use container_rules::{BySeat, Event, Money, Pile, PublicView, Seat};

use super::{ShowAuction, back, finished, title};
use crate::commands::{Context, Outcome};
use crate::language::t;
use crate::language::text::{gain, money};
use crate::screen::{MOST_CHOICES, Screen, Tap};
use crate::table::Table;

#[derive(Clone, Copy, Debug)]
pub struct Auction {
    pub round: u32,
    pub deliverer: Seat,
    /// The deliverer, after a buy-out.
    pub holder: Seat,
    pub price: Money,
    pub cargo: Pile,
    /// With any runoff's extra.
    pub bids: BySeat<Money>,
    /// What the cargo adds to the holder's final scoring area, and would have added to each other player's.
    pub worth: BySeat<Money>,
}

/// None until the game is scored.
pub fn auctions(history: &[Event], end: &PublicView) -> Vec<Auction> {
    let Some(cards) = end.cards else { return Vec::new() };
    let value = |seat: Seat, area| cards[seat].island(area, end.board.rules.options.tie_discard).value;
    let mut auctions = Vec::new();
    let mut round = 1;
    let mut bids = BySeat::default();
    for &event in history {
        let (deliverer, holder, price, cargo) = match event {
            Event::Accepted { seat, winner, amount, cargo } => (seat, winner, amount, cargo),
            Event::BoughtOut { seat, amount, cargo } => (seat, seat, amount, cargo),
            Event::TurnBegan { number, .. } => {
                round = number.div_ceil(end.board.size.into());
                continue;
            }
            Event::BidsRevealed { bidders, bids: revealed, .. } => {
                bidders.iter().for_each(|seat| bids[seat] = revealed[seat]);
                continue;
            }
            _ => continue,
        };
        let worth = BySeat::from_fn(|seat| {
            let area = end.board.players[seat].island;
            // Some of the cargo may have been seized since.
            let kept = cargo.colors().map(|color| Pile::of(color, cargo.count(color).min(area.count(color))));
            match seat == holder {
                true => value(seat, area) - value(seat, kept.fold(area, |rest, part| rest - part)),
                false => value(seat, area + cargo) - value(seat, area),
            }
        });
        auctions.push(Auction { round, deliverer, holder, price, cargo, bids: std::mem::take(&mut bids), worth });
    }
    auctions
}

pub fn show(cx: &Context, table: &Table) -> Outcome {
    finished(cx, table)?;
    let lang = cx.lang;
    let words = cx.words(table);
    let public = table.public();
    let all = public.game.map(|end| auctions(public.history, &end)).unwrap_or_default();
    let mut screen = Screen::new(title(lang, &public));
    let tap = Tap::public(&public);
    let count = all.len();
    let at = (cx.action::<ShowAuction>()?.number as usize).min(count).saturating_sub(1);
    let Some(&Auction { round, deliverer, holder, price, cargo, bids, worth }) = all.get(at) else {
        return Ok(screen.with_line(t!(lang, "review-no-auctions")).with_buttons([back(&public, lang)]).into());
    };
    let name = words.name(deliverer);
    let goods = words.pile(cargo);
    let number = at + 1;
    screen.line(t!(lang, "review-auction", number, count, round, name = &name, goods));
    for seat in table.info().seats().iter() {
        let key = if seat == deliverer { "review-auction-deliverer" } else { "review-auction-bidder" };
        screen.line(t!(lang, key, name = words.name(seat), bid = bids[seat], worth = money(worth[seat])));
    }
    screen.line(t!(lang, "review-auction-note"));
    let net = gain(worth[holder] - price);
    let income = gain(2 * price);
    screen.add_status(match holder == deliverer {
        true => t!(lang, "review-auction-kept", name, price, net, income),
        false => t!(lang, "review-auction-sold", name, buyer = words.name(holder), price, net, income),
    });

    let show = |at: usize| ShowAuction { number: at as u32 + 1 };
    let step =
        |label, to: Option<usize>| to.map_or_else(|| tap.disabled(label, label), |to| tap.button(label, show(to)));
    screen.buttons([
        step("◀", at.checked_sub(1)),
        step("▶", Some(number).filter(|&it| it < count)),
        back(&public, lang),
    ]);
    let nearby =
        all.iter().enumerate().skip(at.saturating_sub(MOST_CHOICES / 2).min(count.saturating_sub(MOST_CHOICES)));
    let pick = |(at, it): (usize, &Auction)| {
        let name = words.plain().name(it.holder);
        let goods = words.squares(it.cargo.iter());
        let net = gain(it.worth[it.holder] - it.price);
        (t!(lang, "review-auction-pick", number = at + 1, goods, name, price = it.price, net), show(at).into())
    };
    screen.menu(tap.clone(), t!(lang, "review-auction-menu"), nearby.take(MOST_CHOICES).map(pick));
    Ok(screen.into())
}
