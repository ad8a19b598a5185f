//! Container Island with its scoring areas, and the Off-Shore Bank with its lots and bids.

use container_rules::{BankAuction, Board, Color, Lot, Place, Prize, Storage};

use super::Scene;
use crate::language::t;
use crate::picture::alt::numeral;
use crate::picture::canvas::Anchor::{Center, Left};
use crate::picture::canvas::{Area, Canvas, area};
use crate::picture::drawings::{Drawing, ISLAND_WIDTH};
use crate::picture::pieces::{TALLY, dollars, pile_width};
use crate::picture::text::Style;
use crate::picture::theme::{DUSK, GLOW, GOLD, INK, MIST, MUTED, NIGHT, PAPER, SAND, STEEL, TIMBER, WHITE};

const ROW: i32 = 29;
/// From the top to the middle of the first row.
const FIRST_ROW: i32 = 56;
const BANK_X: i32 = 364;
const BANK_WIDTH: i32 = 428;
const CASH_WIDTH: i32 = 112;

/// A row for each player on the island; at the Bank, one for each lot and each auction that can be open.
pub fn height(board: &Board) -> i32 {
    FIRST_ROW + i32::from(board.size.max(4)) * ROW + 2
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    island(canvas, scene);
    bank(canvas, scene);
}

fn island(canvas: &mut Canvas, scene: &Scene) {
    let top = scene.offshore_top();
    let height = height(scene.board);
    canvas.draw(2, top - 2, Drawing::Island(ISLAND_WIDTH, height));
    let title = Style::new(22, INK).within(230);
    canvas.text(Center(ISLAND_WIDTH / 2 - 8), top + 26, &t!(scene.lang, "picture-island"), title);
    canvas.draw(296, top - 2, Drawing::Palm);
    if scene.board.seats().iter().any(|seat| scene.board.players[seat].ship == Place::Island) {
        // The causeway to the ships crosses the surf.
        canvas.fill(area(56, top - 4, 110, 22), SAND);
    }
    let step = if scene.board.size < 4 { ROW + 8 } else { ROW };
    for (row, seat) in (0..).zip(scene.board.seats().iter()) {
        let middle = top + FIRST_ROW + row * step - 1;
        let pile = scene.board.players[seat].island;
        let changed = scene.changes.touched(seat, Storage::Island);
        canvas.panel(area(44, middle - 13, 284, 26), 5, if changed { WHITE } else { SAND.mix(TIMBER, 18) });
        canvas.badge(34, middle, seat);
        for (column, color) in (0..).zip(Color::ALL).filter(|&(_, color)| pile.has(color)) {
            let x = 70 + column * (TALLY + 2);
            canvas.tally(x, middle, color, pile.count(color), INK);
            if scene.view.outcome.is_some_and(|outcome| outcome.scores[seat].discarded == Some(color)) {
                canvas.icon(x - 5, middle, Drawing::Strike);
            }
        }
        if changed {
            canvas.icon(322, middle, Drawing::Star);
        }
    }
}

fn bank(canvas: &mut Canvas, scene: &Scene) {
    let bank = &scene.board.bank;
    let top = scene.offshore_top();
    let deck = area(BANK_X, top + 6, BANK_WIDTH, height(scene.board) - 20);
    for x in (deck.x + 24..deck.right()).step_by(122) {
        canvas.fill(area(x, deck.bottom(), 16, 9), NIGHT);
        canvas.panel(area(x - 6, deck.bottom() + 7, 28, 4), 2, MIST);
    }
    canvas.panel(deck, 8, DUSK);
    canvas.fill(area(deck.x + 3, deck.y + 32, deck.width - 6, deck.height - 38), STEEL.mix(WHITE, 72));
    let x = canvas.icon(deck.x + 12, deck.y + 16, Drawing::Bank);
    canvas.text(Left(x + 8), deck.y + 17, &t!(scene.lang, "picture-bank"), Style::new(22, WHITE));
    for (row, lot) in (0..).zip(Lot::ALL) {
        let middle = top + FIRST_ROW + row * ROW - 1;
        let cash = area(deck.x + 7, middle - 13, CASH_WIDTH, 26);
        let x = shelf(canvas, cash, lot, bank.auction(Prize::Cash));
        let x = canvas.icon(x, middle, Drawing::Coin);
        let style = Style::new(23, INK).within(cash.right() - x - 5);
        canvas.text(Left(x + 3), middle, &dollars(bank.cash[lot.index()]), style);
        let goods = area(cash.right() + 10, cash.y, deck.width - CASH_WIDTH - 24, cash.height);
        let x = shelf(canvas, goods, lot, bank.auction(Prize::Containers));
        canvas.pile(x, middle, bank.containers[lot.index()], goods.right() - x, INK);
    }
    let middle = top + FIRST_ROW + 3 * ROW - 1;
    for (row, auction) in (0..).zip(bank.auctions()) {
        bid(canvas, scene, auction, middle + row * ROW);
    }
    if bank.auctions().next().is_none() {
        let middle = (middle + deck.bottom() - 20) / 2;
        let words = t!(scene.lang, "picture-no-auction");
        canvas.text(Center(deck.x + deck.width / 2), middle, &words, Style::new(20, MUTED));
    }
}

/// A lot's place, lit while it is under auction. Returns where its contents start.
fn shelf(canvas: &mut Canvas, at: Area, lot: Lot, auction: Option<BankAuction>) -> i32 {
    let open = auction.is_some_and(|auction| auction.lot == lot);
    if open {
        canvas.panel(at.grown(2), 5, INK);
    }
    canvas.panel(at, 4, if open { GLOW } else { PAPER });
    canvas.panel(area(at.x, at.y, 28, at.height), 4, if open { GOLD } else { STEEL });
    canvas.text(Center(at.x + 14), at.y + at.height / 2, numeral(lot), Style::new(20, if open { INK } else { WHITE }));
    at.x + 34
}

fn bid(canvas: &mut Canvas, scene: &Scene, auction: BankAuction, middle: i32) {
    let x = canvas.icon(BANK_X + 8, middle, Drawing::Gavel);
    let x = canvas.badge(x + 2, middle, auction.seat) + 6;
    let right = BANK_X + BANK_WIDTH - 6;
    let style = Style::new(21, INK);
    if auction.prize == Prize::Containers {
        let words = t!(scene.lang, "picture-bid-cash", amount = dollars(auction.amount), lot = numeral(auction.lot));
        canvas.text(Left(x), middle, &words, style.within(right - x));
        return;
    }
    let offer = scene.board.players[auction.seat].away.pile();
    let verb = t!(scene.lang, "picture-bids");
    let prize = t!(scene.lang, "picture-bid-for", amount = dollars(scene.board.bank.cash[auction.lot.index()]));
    let room = right - x - canvas.measure(&verb, style) - canvas.measure(&prize, style) - 12;
    let x = if pile_width(offer, room) <= room { canvas.text(Left(x), middle, &verb, style) + 6 } else { x };
    let x = canvas.pile(x, middle, offer, room, INK) + 6;
    canvas.text(Left(x), middle, &prize, style.within(right - x));
}
