//! Judging a playout: by its result if the game ended, or else by a forecast of the final scores.

use super::fitted::FITTED;
use crate::computer::Memory;
use crate::computer::appraisal::total;
use crate::rules::{BySeat, District, Game, Money, Place, Prize, Seat};

const FACTS: usize = 28;
/// Each fact counts three times: as it is, by the rounds left, and by the nearness of the end.
pub const TERMS: usize = 3 * FACTS;
/// Dollars of doubt about a margin: at the end, and more by the root of the rounds left.
const LAST_DOUBT: f32 = 2.0;
const DOUBT_GROWTH: f32 = 1.6;
/// What a dollar of margin counts for beside the chance of winning, so that a lost or won game is still played well.
const PER_DOLLAR: f32 = 0.003;

/// A seat's score as things stand, and the terms that forecast what it has yet to gain.
pub fn terms(game: &Game, memory: &Memory, seat: Seat) -> (f32, [f32; TERMS]) {
    let (board, view, known) = (game.board(), game.view(seat), &memory.players[seat]);
    let (player, card, score) = (view.player(), view.hand.card, view.score());
    let island = memory.appraiser().area(card, player.island);
    let net = (score.cash + score.loans) as f32;
    let (cargo, at_sea) = (f32::from(player.cargo.len()), f32::from(player.ship == Place::Ocean));
    let mut bids = [0.0_f32; 2];
    for rival in board.rivals(seat).iter() {
        let other = &memory.players[rival];
        let taste = &other.margins[game.hand(rival).card.0];
        for (bid, pile) in bids.iter_mut().zip([player.cargo, player.holding]) {
            *bid = bid.max((other.share * total(taste, pile)).min((other.cash + 6) as f32));
        }
    }
    let at_bank = |prize| board.bank.led_by(seat).filter(|auction| auction.prize == prize);
    let wait = (seat.index() + usize::from(board.size) - board.turn.seat.index()) % usize::from(board.size);
    let (factory, harbor) = (player.stock.factory, player.stock.harbor);
    let facts: [f32; FACTS] = [
        net.min(0.0),
        net.clamp(0.0, 10.0),
        (net - 10.0).clamp(0.0, 15.0),
        f32::from(player.loans),
        island - score.island as f32,
        f32::from(player.island.len()),
        known.margins[card.0].0.iter().sum(),
        cargo,
        cargo * at_sea,
        at_sea,
        bids[0],
        total(&known.margins[card.0], player.cargo + player.holding),
        f32::from(player.holding.len().min(5)),
        bids[1],
        f32::from(factory.len()),
        factory.cost() as f32,
        f32::from(harbor.len()),
        harbor.cost() as f32,
        f32::from(player.factories.shared_colors(board.supply).len()),
        f32::from(player.factories.len() > 1),
        f32::from(player.warehouses),
        f32::from(player.warehouses > 1),
        known.trade(District::Factory).sells,
        known.trade(District::Harbor).sells,
        wait as f32 / f32::from(board.size),
        at_bank(Prize::Cash).map_or(0, |it| board.bank.cash[it.lot.index()] - 2 * it.amount) as f32,
        at_bank(Prize::Containers)
            .map_or(0, |it| 4 * Money::from(board.bank.containers[it.lot.index()].len()) - it.amount) as f32,
        f32::from(player.ship == Place::Island),
    ];
    let scales = [1.0, memory.rounds_left.min(14.0) / 7.0 - 1.0, (1.0 - memory.rounds_left / 3.5).max(0.0)];
    let mut terms = [0.0; TERMS];
    for (row, scale) in terms.chunks_exact_mut(FACTS).zip(scales) {
        row.iter_mut().zip(facts).for_each(|(term, fact)| *term = fact * scale);
    }
    (score.total as f32, terms)
}

/// Roughly the chance that `me` wins.
pub fn prospects(game: &Game, memory: &Memory, me: Seat) -> f32 {
    let (board, outcome) = (game.board(), game.outcome());
    let mut scores = BySeat::<f32>::default();
    for seat in board.seats().iter() {
        scores[seat] = match &outcome {
            Some(outcome) => (outcome.scores[seat].total + Money::from(outcome.winners.contains(seat))) as f32,
            None => {
                let (score, terms) = terms(game, memory, seat);
                score + terms.iter().zip(FITTED).map(|(term, weight)| term * weight).sum::<f32>()
            }
        };
    }
    let doubt = LAST_DOUBT + if outcome.is_some() { 0.0 } else { DOUBT_GROWTH * (memory.rounds_left + 1.0).sqrt() };
    let gaps = board.rivals(me).iter().map(|rival| scores[rival] - scores[me]);
    let odds_against: f32 = gaps.clone().map(|gap| growth(gap / doubt)).sum();
    1.0 / (1.0 + odds_against) - PER_DOLLAR * gaps.fold(f32::MIN, f32::max)
}

/// Close to `exp`, in arithmetic that is the same on every platform.
pub fn growth(power: f32) -> f32 {
    (0..4).fold((1.0 + power / 16.0).clamp(0.0, 4.0), |base, _| base * base)
}
