//! The foot of a running game's board: the latest moves, in as few words as will do.

use container_rules::{Building, DOMESTIC_PRICE, Event, Money, Pile, Place, Seat};

use super::{MARGIN, Scene};
use crate::language::t;
use crate::picture::alt::numeral;
use crate::picture::canvas::Anchor::Left;
use crate::picture::canvas::{Canvas, area};
use crate::picture::drawings::Drawing;
use crate::picture::pieces::{BADGE, dollars, pile_width};
use crate::picture::text::Style;
use crate::picture::theme::{MIST, NIGHT, WHITE, WIDTH};

const LINES: usize = 2;
const LINE: i32 = 30;
pub const HEIGHT: i32 = LINES as i32 * LINE + 6;
const START: i32 = MARGIN + 30;
const GAP: i32 = 18;
const PILE_ROOM: i32 = 180;
const STYLE: Style = Style::new(21, WHITE);

/// Read as: who, did what, with whom, which containers.
struct Item {
    seat: Seat,
    words: String,
    other: Option<Seat>,
    pile: Pile,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, recent: &[Event]) {
    let top = scene.footer_top();
    canvas.fill(area(0, top, WIDTH, HEIGHT), NIGHT);
    let mut shown: Vec<(Item, i32)> = Vec::new();
    for item in recent.iter().rev().filter_map(|event| item(event, scene)) {
        let width = width(canvas, &item);
        shown.insert(0, (item, width));
        if flow(&shown).last().is_some_and(|&(_, line)| line >= LINES as i32) {
            shown.remove(0);
            break;
        }
    }
    if shown.is_empty() {
        for (line, key) in (0..).zip(["picture-hint-route", "picture-hint-end"]) {
            let style = Style::new(21, MIST).within(WIDTH - 2 * MARGIN);
            canvas.text(Left(MARGIN), top + 18 + line * LINE, &t!(scene.lang, key), style);
        }
        return;
    }
    canvas.icon(MARGIN, top + 18, Drawing::Star);
    for ((item, _), (x, line)) in shown.iter().zip(flow(&shown)) {
        let middle = top + 18 + line * LINE;
        let x = canvas.badge(x, middle, item.seat) + 5;
        let x = canvas.text(Left(x), middle, &item.words, STYLE) + 5;
        let x = item.other.map_or(x, |other| canvas.badge(x, middle, other) + 5);
        canvas.pile(x, middle, item.pile, PILE_ROOM, WHITE);
    }
}

fn width(canvas: &mut Canvas, item: &Item) -> i32 {
    let badges = 1 + i32::from(item.other.is_some());
    badges * (BADGE + 5) + canvas.measure(&item.words, STYLE) + 5 + pile_width(item.pile, PILE_ROOM)
}

/// Each item's x and line.
fn flow(items: &[(Item, i32)]) -> Vec<(i32, i32)> {
    let mut x = START;
    let mut line = 0;
    let place = |&(_, width): &(Item, i32)| {
        if x + width > WIDTH - MARGIN {
            x = START;
            line += 1;
        }
        x += width + GAP;
        (x - width - GAP, line)
    };
    items.iter().map(place).collect()
}

fn item(event: &Event, scene: &Scene) -> Option<Item> {
    let lang = scene.lang;
    let bank = scene.board.rules.has_bank();
    let say = |key: &str| t!(lang, &format!("picture-news-{key}"));
    let sum = |key: &str, amount: Money| t!(lang, &format!("picture-news-{key}"), amount = dollars(amount));
    let none = Pile::EMPTY;
    let (seat, words, other, pile) = match *event {
        Event::LoanTaken { seat, .. } => (seat, say("loan"), None, none),
        Event::LoanRepaid { seat } => (seat, say("repaid"), None, none),
        Event::InterestPaid { seat, amount } => (seat, sum("interest", amount), None, none),
        Event::Defaulted { seat, unpaid } => (seat, sum("default", unpaid), None, none),
        Event::Seized { seat, take, .. } => {
            (seat, say(if bank { "seized" } else { "forfeited" }), None, Pile::one(take.color))
        }
        Event::BuildingSeized { seat, building: Building::Warehouse } => (seat, say("lost-warehouse"), None, none),
        Event::BuildingSeized { seat, building: Building::Factory(color) } => {
            (seat, say("lost-factory"), None, Pile::one(color))
        }
        Event::SoldDomestic { seat, take, .. } => (seat, sum("sold", DOMESTIC_PRICE), None, Pile::one(take.color)),
        Event::InterestForgiven { seat, amount } => (seat, sum("forgiven", amount), None, none),
        Event::WonContainers { seat, prize, .. } => (seat, say("won-containers"), None, prize),
        Event::WonCash { seat, prize, .. } => (seat, sum("won-cash", prize), None, none),
        Event::BuiltFactory { seat, color, .. } => (seat, say("factory"), None, Pile::one(color)),
        Event::BuiltWarehouse { seat, .. } => (seat, say("warehouse"), None, none),
        Event::Produced { seat, made, .. } => (seat, say("produced"), None, made),
        Event::BoughtFromFactory { seat, from, take, .. } | Event::BoughtFromHarbor { seat, from, take } => {
            (seat, sum("bought", take.cost()), Some(from), take.pile())
        }
        Event::Repriced { seat, .. } => (seat, say("repriced"), None, none),
        Event::Sailed { seat, to: Place::Harbor(host) } => (seat, say("harbor"), Some(host), none),
        Event::Sailed { seat, to } => (seat, say(&to.to_string()), None, none),
        Event::Loaded { seat, take } => (seat, say("loaded"), None, take),
        Event::BidCash { seat, amount, .. } => (seat, sum("bid-cash", amount), None, none),
        Event::BidContainers { seat, lot, offer, .. } => {
            (seat, t!(lang, "picture-news-bid-containers", lot = numeral(lot)), None, offer)
        }
        Event::Restocked { seat, prices } => (seat, say("restocked"), None, prices.pile()),
        Event::Accepted { seat, winner, amount, cargo } => (winner, sum("bought", amount), Some(seat), cargo),
        Event::BoughtOut { seat, amount, cargo } => (seat, sum("bought-out", amount), None, cargo),
        // The header and the name plates show these.
        Event::TurnBegan { .. }
        | Event::TurnEnded { .. }
        | Event::DeliveryOpened { .. }
        | Event::BidSealed { .. }
        | Event::BidsRevealed { .. }
        | Event::RunoffOpened { .. }
        | Event::EndTriggered
        | Event::FinishAgreed
        | Event::GameOver => return None,
    };
    Some(Item { seat, words, other, pile })
}
