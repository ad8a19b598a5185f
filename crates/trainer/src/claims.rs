//! The claims of the strategy chapters, each checked by playing the same deals with one lapse and without it.

use container_computer::appraisal::face;
use container_computer::candidates::Decider;
use container_computer::evaluation::Evaluation;
use container_computer::funds::Funds;
use container_computer::menu::{Answer, Head, Offer};
use container_computer::model::Model;
use container_computer::style::Style;
use container_computer::{NORMAL_TEMPERATURE, endgame, goods};
use container_rules::*;
use strum::VariantArray;

use crate::opponents::forced;
use crate::players::Seated;
use crate::quirks::ALWAYS;
use crate::report::{FIRST_SEED, mean, parallel, spread};
use crate::setting::Setting;
use crate::table::Table;

/// With no more rounds than this likely to be left, a building is late.
const LATE_ROUNDS: f32 = 4.0;
/// The share of a cargo's value that a bid by rule of thumb comes to.
const BID_SHARE: f32 = 0.6;

/// One way to play worse than `normal`. Each is compared with no lapse, unless [`Lapse::baseline`] names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Lapse {
    TopPrices,
    BottomPrices,
    NoThirdFactory,
    NoSecondFactory,
    NoSecondWarehouse,
    BuildsLate,
    BidsTheWholeWorth,
    BidsVeryLittle,
    BidsByWorth,
    BidsByPrintedValues,
    ReadsNoCards,
    NeverBorrows,
    HoldsALoan,
    NeverEnds,
    EndsAtOnce,
    /// No lesson, but what it would cost to buy out more often.
    KeepsAtTwiceTheBid,
}

impl Lapse {
    fn baseline(self) -> Option<Lapse> {
        match self {
            Lapse::BidsByPrintedValues => Some(Lapse::BidsByWorth),
            Lapse::NoSecondFactory => Some(Lapse::NoThirdFactory),
            _ => None,
        }
    }

    fn bias(self, view: SeatView, rounds_left: f32, offer: &Offer) -> f32 {
        match (self, offer.head, offer.answer) {
            (Lapse::TopPrices, _, Answer::Price(_, container)) => ALWAYS * f32::from(container.price),
            (Lapse::BottomPrices, _, Answer::Price(_, container)) => -ALWAYS * f32::from(container.price),
            (Lapse::TopPrices | Lapse::BottomPrices, Head::Reprice, _)
            | (Lapse::NoSecondFactory, Head::Factory, _)
            | (Lapse::NoSecondWarehouse, Head::Warehouse, _) => -ALWAYS,
            (Lapse::NoThirdFactory, Head::Factory, _) if view.player().factories.len() > 1 => -ALWAYS,
            (Lapse::BuildsLate, Head::Factory, _)
                if rounds_left <= LATE_ROUNDS && view.player().factories.len() < 3 =>
            {
                ALWAYS
            }
            (Lapse::NeverEnds, _, Answer::Produce(make)) if view.board.would_end(make) => -ALWAYS,
            _ => 0.0,
        }
    }

    fn bid(self, evaluation: &Evaluation, view: SeatView) -> Option<f32> {
        let cargo = view.board.active().cargo;
        let worth = evaluation.standings[view.seat].worth;
        Some(match self {
            Lapse::BidsTheWholeWorth => worth,
            Lapse::BidsVeryLittle => 0.2 * worth,
            Lapse::BidsByWorth => BID_SHARE * worth,
            // Less the share that the discard takes on average, so that both bid as much in all.
            Lapse::BidsByPrintedValues => 0.85 * BID_SHARE * face(cargo)[view.hand.card.0 as usize],
            _ => return None,
        })
    }
}

fn plan(lapse: Option<Lapse>, table: &Table, seat: Seat, seed: u64) -> Move {
    let is = |it: Lapse| lapse == Some(it);
    let mut board = *table.game.board();
    let hand = table.game.hand(seat);
    let unread = BySeat::from_fn(|it| {
        Color::ALL
            .map(|card| if it == seat { f32::from(card == hand.card.0) } else { 0.25 * f32::from(card != hand.card.0) })
    });
    let known = table.analysis.knowledge(if is(Lapse::ReadsNoCards) { &unread } else { &table.odds[seat] });
    let repaid = table.analysis.memory.repaid;
    if let Some(plan) = endgame::winning_move(table.game.view(seat), &known, repaid).filter(|_| !is(Lapse::NeverEnds)) {
        return plan.action;
    }
    let evaluation = Evaluation::new(table.game.board(), known);
    if is(Lapse::NeverBorrows) {
        // It is offered only what it can pay for with no loan left to take.
        board.players[seat].loans = MAX_LOANS;
    }
    let view = SeatView { board: &board, seat, hand };
    let funds = Funds::of(view, repaid);
    let ending = goods::producible(&board)
        .filter(|&make| board.would_end(make) && board.turn.actions > 0 && funds.can_produce());
    let style = Style::default();
    let mut decider = Decider::new(&table.analysis.model.policy, &evaluation, view, Some(&style), repaid);
    let bias = |offer: &Offer| lapse.map_or(0.0, |it| it.bias(view, evaluation.rounds_left, offer));
    match (decider.sample(NORMAL_TEMPERATURE, table.dice(seed), bias), board.phase, ending) {
        (_, Phase::Turn, Some(make)) if is(Lapse::EndsAtOnce) => {
            Move::Produce { make, prices: view.player().stock.factory + Stock::priced(make, |_| 2) }
        }
        (_, Phase::Verdict { amount, .. }, _)
            if is(Lapse::KeepsAtTwiceTheBid)
                && amount <= funds.budget()
                && evaluation.standings[seat].worth >= 2.0 * amount as f32 =>
        {
            Move::BuyOut
        }
        (Move::RepayLoan, ..) if is(Lapse::NeverBorrows) || is(Lapse::HoldsALoan) => Move::Sail { to: Place::Island },
        (usual, Phase::Bidding { runoff: false, .. }, _) => lapse
            .and_then(|it| it.bid(&evaluation, view))
            .map_or(usual, |bid| Move::Bid { amount: (bid.round() as Money).clamp(0, funds.budget()) }),
        (usual, ..) => usual,
    }
}

/// The seat's win and margin.
fn play(lapse: Option<Lapse>, others: Seated, game: u64) -> [f32; 2] {
    let seed = FIRST_SEED + game;
    let (size, options) = Setting::all()[game as usize % Setting::COUNT].table();
    let own = Seat::new((game as usize / Setting::COUNT) % size);
    let result = Table::new(Model::shipped(), size, options, seed).finish(|table, seat| {
        let view = table.game.view(seat);
        let holds = lapse == Some(Lapse::HoldsALoan) && !view.board.end_triggered();
        if seat != own {
            others.step(table, seat, seed);
        } else if holds && view.loans() == 0 && view.board.phase == Phase::Turn {
            table.play(seat, Move::TakeLoan);
        } else {
            match forced(table, seat, true).unwrap_or_else(|| plan(lapse, table, seat, seed)) {
                Move::EndTurn if holds && view.loans() == 1 => table.play(seat, Move::EndTurn),
                action => table.carry_out(seat, action),
            }
        }
    })[own];
    [result.win, result.margin]
}

pub fn check(others: Seated, games: u64) {
    let sound = parallel(games, |game| play(None, others, game));
    println!("With no lapse the seat wins {:.1}% of {games} games.", 100.0 * mean(sound.iter().map(|it| it[0])));
    println!("| lapse | points of wins | dollars of margin |");
    for &lapse in Lapse::VARIANTS {
        let results = parallel(games, |game| play(Some(lapse), others, game));
        let baseline = lapse.baseline().map(|other| parallel(games, |game| play(Some(other), others, game)));
        let baseline = baseline.as_ref().unwrap_or(&sound);
        let [wins, margin] =
            [0, 1].map(|at| spread(results.iter().zip(baseline).map(|(with, without)| with[at] - without[at])));
        println!("| {lapse:?} | {:+.1} ± {:.1} | {:+.1} ± {:.1} |", 100.0 * wins.0, 100.0 * wins.1, margin.0, margin.1);
    }
}
