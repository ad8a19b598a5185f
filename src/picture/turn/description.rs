//! The turn's picture in words.

use container_rules::{BySeat, District, Pile, Seat, SeatView, Stock};

use crate::lang::Lang;
use crate::language::t;
use crate::picture::alt::{self, color_name};
use crate::picture::large::card_value;
use crate::picture::pieces::dollars;

/// How the districts are told. A crowded table gets less, so that every rival is still covered.
type StockWords = fn(Stock, Lang) -> String;

pub fn of(view: SeatView, names: &BySeat<String>, lang: Lang) -> String {
    let levels: [(StockWords, StockWords); 3] = [(alt::stock, alt::stock), (summary, alt::stock), (summary, summary)];
    alt::first_that_fits(levels.into_iter().map(|(factory, harbor)| {
        let districts = |seat: Seat| {
            let stock = view.board.players[seat].stock;
            [factory(stock.factory, lang), harbor(stock.harbor, lang)]
        };
        let mut parts = vec![own(view, districts(view.seat), lang), scoring_area(view, lang)];
        parts.extend(view.board.rivals(view.seat).iter().map(|seat| {
            let [factory, harbor] = districts(seat);
            let name = alt::short_name(&names[seat]);
            t!(lang, "picture-alt-turn-rival", seat = seat.number(), name, factory, harbor)
        }));
        parts
    }))
}

/// How many, and the lowest price.
fn summary(stock: Stock, lang: Lang) -> String {
    match stock.iter().map(|container| container.price).min() {
        Some(price) => t!(lang, "picture-alt-turn-from", count = stock.len(), price = dollars(price)),
        None => alt::stock(stock, lang),
    }
}

fn own(view: SeatView, [factory, harbor]: [String; 2], lang: Lang) -> String {
    let player = view.player();
    let with_room = |stock: String, district| t!(lang, "picture-alt-turn-room", stock, room = player.room(district));
    let makes: Vec<_> = player.factories.iter().map(|color| color_name(color, 1, lang)).collect();
    let mut facts = vec![
        t!(lang, "picture-alt-turn-makes", what = makes.join(", ")),
        t!(lang, "picture-alt-factory", what = with_room(factory, District::Factory)),
        t!(lang, "picture-alt-harbor", what = with_room(harbor, District::Harbor)),
        t!(lang, "picture-alt-ship", what = alt::place(player.ship, lang)),
    ];
    for (key, pile) in [("picture-alt-cargo", player.cargo), ("picture-alt-holding", player.holding)] {
        facts.extend((pile != Pile::EMPTY).then(|| t!(lang, key, what = alt::pile(pile, lang))));
    }
    t!(lang, "picture-alt-turn", facts = facts.join("; "))
}

fn scoring_area(view: SeatView, lang: Lang) -> String {
    let card = view.hand.card;
    let pile = view.player().island;
    let island = view.island(pile);
    let colors = card.colors().map(|color| {
        let value = if island.full_set { dollars(card.value(color, true)) } else { card_value(card, color) };
        alt::scored(pile.count(color), color, &value, island.discarded == Some(color), lang)
    });
    t!(lang, "picture-alt-turn-scoring", colors = colors.join(", "), value = dollars(island.value))
}
