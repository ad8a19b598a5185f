//! A game looked over: what each decision cost, and how everyone's chances went.

use container_rules::{Event, Game, Illegal, Kind, Move, Phase, Played, Record, Seat, SeatView};

use super::Dice;
use super::analysis::HistoryAnalysis;
use super::candidates::chances;
use super::funds::{Funds, Plan};
use super::model::Model;
use super::player::Player;
use super::playout::{Beliefs, World};
use super::ranking::loss;
use super::style::Style;

/// The playout decisions spent on each decision of a game.
pub const REVIEW_WORK: u32 = 4_000;
/// Those spent on the chances at the start of each turn.
pub const CHANCES_WORK: u32 = REVIEW_WORK / CHANCES_SHARE;
const CHANCES_SHARE: u32 = 8;
/// After this many turns the work for each falls, so that its sum has a bound. It depends on nothing that comes
/// later, and so a longer record of the same game gives the same judgments.
const ORDINARY_TURNS: u32 = 110;
/// No decision is judged after this turn, and the chances are given with no playout.
const LAST_JUDGED_TURN: u32 = 500;
/// How far an ordinary player strays from the policy's favorite.
const ORDINARY_TEMPERATURE: f32 = 2.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the record's order.
    pub decisions: Vec<Decision>,
    pub chances: Vec<Chances>,
}

/// One real choice, judged from the view that its seat had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// Into the record's moves.
    pub index: usize,
    pub seat: Seat,
    pub best: Move,
    /// The loans to take before `best`.
    pub best_loans: u8,
    /// Dollars of margin given up. It is 0 for a difference within the estimate's noise.
    pub loss: f32,
    /// Dollars of margin won over the mean of what an ordinary player would do there. It is 0 for an obvious move.
    pub gain: f32,
}

/// At the start of a turn, for someone who sees every card.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// Of the turn's first move, which an unfinished record may not have yet.
    pub index: usize,
    /// By seat. They sum to 1.
    pub win: Vec<f32>,
}

pub fn review(record: &Record) -> Result<Review, Illegal> {
    review_with(record, REVIEW_WORK)
}

/// With `work` in the place of [`REVIEW_WORK`].
pub fn review_with(record: &Record, work: u32) -> Result<Review, Illegal> {
    Ok(review_until(record, work, &|| false)?.unwrap_or_default())
}

/// The same, but `None` as soon as `stop` says so. It is asked before every move.
pub fn review_until(record: &Record, work: u32, stop: &dyn Fn() -> bool) -> Result<Option<Review>, Illegal> {
    walk(record, work, None, stop)
}

/// One seat's decisions of [`review`], for that seat's share of the work.
pub fn decisions_of(record: &Record, seat: Seat) -> Result<Vec<Decision>, Illegal> {
    Ok(walk(record, REVIEW_WORK, Some(seat), &|| false)?.unwrap_or_default().decisions)
}

fn walk(record: &Record, work: u32, only: Option<Seat>, stop: &dyn Fn() -> bool) -> Result<Option<Review>, Illegal> {
    record.replay(|_, _| {})?;
    let mut game = record.start();
    let mut history = Vec::new();
    let mut review = Review::default();
    let mut analysis = HistoryAnalysis::new(Model::shipped(), game.board(), &[]);
    let mut turn = 0;
    for index in 0..=record.moves.len() {
        if stop() {
            return Ok(None);
        }
        let number = game.board().turn.number;
        let share = (ORDINARY_TURNS as f32 / number as f32).min(1.0);
        let work = if number > LAST_JUDGED_TURN { 0 } else { (work as f32 * share * share * share) as u32 };
        analysis.catch_up(&history);
        if std::mem::replace(&mut turn, number) != number && only.is_none() {
            review.chances.push(Chances { index, win: win_chances(&analysis, &game, work / CHANCES_SHARE) });
        }
        let Some(&Played { seat, action }) = record.moves.get(index) else { break };
        if only.is_none_or(|only| only == seat)
            && number <= LAST_JUDGED_TURN
            && is_choice(game.view(seat), &action)
            && !is_replaced(&game, &record.moves[index..])
        {
            review.decisions.extend(judge(&analysis, game.view(seat), &history, (index, action), work));
        }
        game.apply(seat, &action, &mut |event| history.push(event));
    }
    Ok(Some(review))
}

/// A loan is judged with the move that it pays for, and a repayment with the end of the turn.
fn is_choice(view: SeatView, action: &Move) -> bool {
    let turn = &view.board.turn;
    let funds = Funds::of(view, false);
    match action.kind() {
        Kind::TakeLoan | Kind::RepayLoan | Kind::Finish => false,
        Kind::EndTurn => turn.actions > 0 || turn.docked || funds.can_repay() || funds.loans_before(view, action) > 0,
        _ => true,
    }
}

/// Whether the first of these moves is a sealed bid that its maker changed in time.
fn is_replaced(game: &Game, moves: &[Played]) -> bool {
    let Phase::Bidding { mut missing, .. } = game.board().phase else { return false };
    for (at, played) in moves.iter().enumerate().filter(|(_, played)| played.action.kind() == Kind::Bid) {
        if at > 0 && played.seat == moves[0].seat {
            return true;
        }
        missing = missing.without(played.seat);
        if missing.is_empty() {
            break;
        }
    }
    false
}

/// `None` if there was nothing else worth doing.
fn judge(
    analysis: &HistoryAnalysis,
    view: SeatView,
    history: &[Event],
    (index, action): (usize, Move),
    work: u32,
) -> Option<Decision> {
    // The move's index would tell of the rivals' secret loans and replaced bids.
    let turn = &view.board.turn;
    let dice = Dice::new(turn.number.into()).fork(u64::from(turn.actions) << 3 | view.seat.index() as u64);
    let plan = Plan { action, loans: 0 };
    let ranking = Player { analysis, view, history, style: Style::default(), dice }.rank(&[plan], work);
    let (best, _) = ranking.first().filter(|_| ranking.len() > 1)?;
    let (played, _) = ranking.iter().find(|(it, _)| it.plan() == plan)?;
    let odds = chances(ranking.iter().map(|&(_, prior)| prior), ORDINARY_TEMPERATURE);
    let ordinary: f32 = ranking.iter().zip(odds).map(|((it, _), odds)| odds * it.margin).sum();
    let loss = loss(best, played);
    let gain = if loss > 0.0 { 0.0 } else { (played.margin - ordinary).max(0.0) };
    Some(Decision { index, seat: view.seat, best: best.action, best_loans: best.loans, loss, gain })
}

/// The mean forecast after a round of play, which settles what the forecast alone would have to guess.
pub fn win_chances(analysis: &HistoryAnalysis, game: &Game, work: u32) -> Vec<f32> {
    let board = game.board();
    let beliefs = Beliefs::of(analysis, game.board().seats());
    let mut wins = vec![0.0; board.size.into()];
    let mut spent = 0;
    let mut worlds = 0_u16;
    while worlds == 0 || (spent < work && worlds < u16::MAX) {
        let world = World::known(analysis, &beliefs, *game, Dice::new(board.turn.number.into()).fork(worlds.into()));
        let mut playout = world.start();
        if work > 0 {
            world.play_until(&mut playout, board.turn.number + u32::from(board.size));
        }
        wins.iter_mut().zip(world.forecast(&mut playout).0).for_each(|(win, forecast)| *win += forecast.win);
        spent += playout.work;
        worlds += 1;
    }
    wins.into_iter().map(|sum| sum / f32::from(worlds)).collect()
}
