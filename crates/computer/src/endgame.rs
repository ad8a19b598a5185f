//! The last turn, by arithmetic. Cash is known exactly, so all that is left to chance is the rivals' cards.

use container_rules::{BySeat, Card, Color, Game, Hand, Kind, Move, Phase, Pile, Seat, SeatView, Stock};

use super::appraisal::ByCard;
use super::evaluation::Knowledge;
use super::funds::{Funds, Plan};
use super::goods;

/// A chance that is as good as certain: the odds of a card never fall to nothing, since a person may bluff.
pub const SURE: f32 = 0.97;
/// No Produce takes more than one container of a color.
const MOST_OF_A_COLOR: Pile = Pile::of_each(1);
const FACTORY_PRICE: u8 = 2;

/// The first move of a turn that ends the game with a sure win, if there is one. It may make room by a domestic sale or
/// build a factory first.
pub fn winning_move(view: SeatView, known: &Knowledge, repaid: bool) -> Option<Plan> {
    let board = view.board;
    if board.phase != Phase::Turn
        || board.turn.seat != view.seat
        || !board.would_end(board.supply.shared_colors(MOST_OF_A_COLOR))
    {
        return None;
    }
    let mut hands = BySeat::from_fn(|seat| Hand { cash: known.cash[seat], ..Hand::default() });
    hands[view.seat] = *view.hand;
    let (plan, chance) = best_ending(Game::imagine(*board, hands), known.odds, repaid)?;
    (chance >= SURE).then_some(plan)
}

/// The active player's best way to end the game in this turn without a delivery, and its chance to win.
fn best_ending(game: Game, odds: &BySeat<ByCard>, repaid: bool) -> Option<(Plan, f32)> {
    let view = game.view(game.board().turn.seat);
    let mut best: Option<(Plan, f32)> = None;
    for action in steps(view) {
        let plan = Funds::of(view, repaid).plan(view, action);
        let mut next = game;
        let mut moves = std::iter::repeat_n(Move::TakeLoan, plan.loans.into()).chain([plan.action]);
        if moves.any(|action| next.play(view.seat, &action, &mut |_| {}).is_err()) {
            continue;
        }
        let chance = match plan.action {
            Move::EndTurn => Some(chance(next, view.seat, odds)),
            played => best_ending(next, odds, repaid || played == Move::RepayLoan).map(|(_, chance)| chance),
        };
        if let Some(chance) = chance.filter(|&chance| best.is_none_or(|(_, most)| chance > most)) {
            best = Some((plan, chance));
        }
    }
    best
}

/// The moves that can lead to the end, most direct first.
fn steps(view: SeatView) -> Vec<Move> {
    let board = view.board;
    if board.end_triggered() {
        return vec![Move::EndTurn];
    }
    let (colors, count) = board.production(view.seat);
    let makes = colors.parts().into_iter().filter(|&make| make.len() == count && board.would_end(make));
    let prices = |make| view.player().stock.factory + Stock::priced(make, |_| FACTORY_PRICE);
    let mut steps: Vec<Move> = makes.map(|make| Move::Produce { make, prices: prices(make) }).collect();
    if board.turn.actions > 1 {
        steps.extend(view.offers(Kind::SellDomestic));
        steps.extend(board.supply.colors().map(|color| Move::BuildFactory { color }));
    }
    steps
}

/// The seat's share of the win, once the Bank's last auctions are settled.
fn chance(mut game: Game, seat: Seat, odds: &BySeat<ByCard>) -> f32 {
    while let Phase::Deposit { seat } = game.board().phase {
        game.apply(seat, &goods::any_deposit(game.board(), seat), &mut |_| {});
    }
    let beats = |rival: Seat, card: Color| {
        let mut hands = BySeat::from_fn(|seat| *game.hand(seat));
        hands[rival].card = Card(card);
        let places = Game::imagine(*game.board(), hands).outcome().map(|outcome| outcome.places);
        places.map_or(0.0, |places| {
            f32::from(places[seat] < places[rival]) + 0.5 * f32::from(places[seat] == places[rival])
        })
    };
    let ahead_of =
        |rival| Color::ALL.into_iter().map(|card| odds[rival][card as usize] * beats(rival, card)).sum::<f32>();
    game.board().rivals(seat).iter().map(ahead_of).product()
}
