//! The hint for a sealed bid: the cargo's worth, the other bidders, and what a few amounts would bring.

use std::mem::discriminant;

use container_computer::reasons::{Comparison, Reason};
use container_computer::{Bidder, Ranked};
use container_rules::{Money, Move, Pile, SeatView};

use crate::features::coach::judgment::Judgment;
use crate::language::text::gain;
use crate::language::{Words, t};
use crate::screen::{Screen, small};

/// The dollars by which another amount must look better, on its figures alone, for that to need a word.
const LOOKS_BETTER: f32 = 0.5;

/// What a cargo would score if none of it were discarded.
fn face_value(view: SeatView, cargo: Pile) -> Money {
    let full_set = view.island(view.player().island + cargo).full_set;
    cargo.iter().map(|color| view.hand.card.value(color, full_set)).sum()
}

fn worth(view: SeatView, words: &Words) -> String {
    let lang = words.lang;
    let cargo = view.board.active().cargo;
    let area = view.player().island;
    let before = view.island(area);
    let after = view.island(area + cargo);
    let goods = words.pile(cargo);
    let worth = gain(after.value - before.value);
    let face = face_value(view, cargo);
    let color = after.discarded.map(|color| words.color(color)).unwrap_or_default();
    if after.full_set && !before.full_set {
        t!(lang, "hint-worth-set", goods, worth)
    } else if !area.is_empty() && after.discarded != before.discarded {
        t!(lang, "hint-worth-new-discard", goods, color, worth, face)
    } else if after.discarded.is_some_and(|color| cargo.has(color)) {
        t!(lang, "hint-worth-discarded", goods, color, worth, face)
    } else {
        t!(lang, "hint-worth", goods, worth)
    }
}

fn bidder(words: &Words, &Bidder { seat, cash, means, worth, favorite }: &Bidder) -> String {
    let lang = words.lang;
    let name = words.name(seat);
    let worth = worth.round().max(0.0) as i32;
    let loans = u8::from(means > cash);
    match favorite {
        Some(color) => t!(lang, "hint-bidder-read", name, cash, means, loans, worth, color = words.color(color)),
        None => t!(lang, "hint-bidder", name, cash, means, loans, worth),
    }
}

/// With any first bid that a runoff adds to.
fn total(view: SeatView, option: &Ranked) -> Money {
    view.board.bids[view.seat] + if let Move::Bid { amount } = option.action { amount } else { 0 }
}

/// What a reader would expect of an amount, from its line alone.
fn apparent_gain(view: SeatView, option: &Ranked) -> f32 {
    option.takes.unwrap_or(0.0) * (view.cargo_worth(view.board.active().cargo) - total(view, option)) as f32
}

/// Whether an amount looks better than the best on its figures alone.
fn tempts(judgment: &Judgment, option: &Ranked) -> bool {
    let view = judgment.me.view;
    apparent_gain(view, option) > apparent_gain(view, judgment.best) + LOOKS_BETTER
}

/// Where a lower amount looks better, the case for the best must rest on something that the figures leave out.
fn merits(judgment: &Judgment) -> Vec<Reason> {
    let view = judgment.me.view;
    let mut merits = judgment.merits();
    let is_lower = |option: &&Ranked| total(view, option) < total(view, judgment.best);
    if let Some(lower) = judgment.advice.options.iter().filter(is_lower).find(|option| tempts(judgment, option)) {
        merits = judgment.beside(lower).merits;
        merits.retain(|it| !matches!(it, Reason::WinsMoreOften { .. }));
        merits.extend(merits.is_empty().then_some(Reason::WiderView));
    }
    merits
}

/// The same for a higher amount, under its own line.
fn flaw(judgment: &Judgment, option: &Ranked, comparison: &Comparison) -> Option<Reason> {
    let view = judgment.me.view;
    let amount = total(view, option);
    let mut flaws = comparison.flaws.iter().copied();
    if amount < total(view, judgment.best) || !tempts(judgment, option) {
        return flaws.next();
    }
    let doubled = Reason::PaysDeliverer { rival: view.board.turn.seat, amount, income: 2 * amount };
    flaws.find(|it| !matches!(it, Reason::ThinGain { .. })).or(Some(doubled))
}

pub fn add(judgment: &Judgment, screen: &mut Screen) {
    let words = judgment.words;
    let lang = words.lang;
    let view = judgment.me.view;
    let worth_now = view.cargo_worth(view.board.active().cargo);
    screen.line(worth(view, words));
    screen.lines(judgment.advice.bidders.iter().map(|it| small(bidder(words, it))));
    let mut told = None;
    for (number, option) in (1..).zip(&judgment.advice.options) {
        let amount = total(view, option);
        let what = judgment.what(option);
        let chance = (100.0 * option.takes.unwrap_or(0.0)).round() as i32;
        let odds =
            t!(lang, if chance == 0 { "hint-no-odds" } else { "hint-odds" }, chance, net = gain(worth_now - amount));
        screen.line(format!("**{number} · {what}**"));
        if number == 1 {
            screen.line(small(odds));
            judgment.add_case(screen, &merits(judgment));
        } else {
            let comparison = judgment.beside(option);
            let flaw = flaw(judgment, option, &comparison).filter(|it| told != Some(discriminant(it)));
            told = flaw.as_ref().map(discriminant);
            let why = words.reasons(flaw.as_slice());
            screen.line(small(format!("{} {odds} {why}", judgment.standing(&comparison)).trim_end()));
        }
    }
}
